//! A package's tests, and the arguments that their groups give to the validators.

use super::entries;
use super::settings::{Settings, words, yaml};
use crate::base::files::name_of;
use crate::model::{Feature, Oversight, Result, Usage};
use crate::problem::package::files::{Answered, Group, Package};
use serde::Deserialize;
use serde_json::Value;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
/// Only a loop of links goes deeper.
const DEEPEST: usize = 8;

/// What a group or a test says. What it leaves out is inherited.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Arguments {
    args: Option<Value>,
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Option<Value>,
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Value>,
}

impl Arguments {
    fn overridden_by(self, file: &Path, settings: &Settings) -> Result<Self> {
        let own: Self = if file.is_file() { yaml(file, &settings.constants)? } else { Self::default() };
        Ok(Self {
            args: own.args.or(self.args),
            input_validator_args: own.input_validator_args.or(self.input_validator_args),
            output_validator_args: own.output_validator_args.or(self.output_validator_args),
        })
    }

    fn within(self, group: &Path, settings: &Settings) -> Result<Self> {
        GROUP_FILES.iter().try_fold(self, |so_far, name| so_far.overridden_by(&group.join(name), settings))
    }

    fn of_input_validator(&self, name: &str) -> Vec<String> {
        let is_named = |key: &str| is_called(name, key);
        match self.input_validator_args.as_ref().unwrap_or_default() {
            // The legacy format's way to single one out.
            Value::Object(one) if one.contains_key("flags") => {
                let is_meant = one.get("name").and_then(Value::as_str).is_none_or(is_named);
                if is_meant { words(&one["flags"]) } else { Vec::new() }
            }
            Value::Object(each) => {
                each.iter().filter(|(key, _)| is_named(key)).flat_map(|(_, args)| words(args)).collect()
            }
            all => words(all),
        }
    }

    /// The position of the one output validator that is singled out, if any, and the arguments.
    fn of_output_validator(&self, names: &[String]) -> (Option<usize>, Vec<String>) {
        let position = |key: &str| names.iter().position(|name| is_called(name, key));
        match self.output_validator_args.as_ref().unwrap_or_default() {
            Value::Object(one) => {
                let named = one.get("name").and_then(Value::as_str).and_then(position);
                (named, words(one.get("flags").unwrap_or_default()))
            }
            // The legacy format says that a string names a validator, and its tools take it for flags.
            Value::String(key) if names.len() > 1 && position(key).is_some() => (position(key), Vec::new()),
            all => (None, words(all)),
        }
    }
}

/// A package knows a program by the name of its folder, or of its file without the extension.
fn is_called(program: &str, key: &str) -> bool {
    key == program || Path::new(program).file_stem() == Some(key.as_ref())
}

/// `input_validators` and `output_validators` are the names of those that the package has.
pub fn add_tests(
    package: &mut Package,
    data: &Path,
    settings: &Settings,
    input_validators: &[String],
    output_validators: &[String],
) -> Result<()> {
    let (mut tests, root) = (Vec::new(), Arguments::default().within(data, settings)?);
    for group in ["sample", "secret"] {
        collect(&data.join(group), root.clone(), settings, DEEPEST, &mut tests)?;
    }
    let judged_by: Vec<_> =
        tests.iter().map(|(_, arguments)| arguments.of_output_validator(output_validators)).collect();
    let mut groups = judged_by.clone();
    groups.sort();
    groups.dedup();
    groups.sort_by_cached_key(|group| Reverse(judged_by.iter().filter(|&other| other == group).count()));
    if groups.is_empty() {
        groups.push(root.of_output_validator(output_validators));
    }

    for ((path, arguments), judged_by) in tests.into_iter().zip(judged_by) {
        // To run such a test would fail a right submission, and to leave it out would pass a wrong one.
        if path.with_extension("files").is_dir() || !words(arguments.args.as_ref().unwrap_or_default()).is_empty() {
            return Err(Usage::Unsupported { path, feature: Feature::MoreThanInput }.into());
        }
        let answer = Some(path.with_extension("ans")).filter(|answer| answer.is_file());
        // A reference can stand in for a missing answer, but not for what an interactor would read there.
        if answer.is_none() && settings.is_interactive {
            package.oversights.push(Oversight::Unsupported { path, feature: Feature::Unanswered });
            continue;
        }
        let for_validators: Vec<_> = input_validators.iter().map(|name| arguments.of_input_validator(name)).collect();
        if !package.validator_arguments.contains(&for_validators) {
            package.validator_arguments.push(for_validators);
        }
        let group = groups.iter().position(|group| *group == judged_by).filter(|_| groups.len() > 1);
        package.fixed.push(Answered { path, answer, group });
    }
    let group = |(only_checker, own): (_, Vec<String>)| Group {
        arguments: [settings.validator_flags.clone(), own].concat(),
        only_checker,
        ..Group::default()
    };
    package.groups = groups.into_iter().map(group).collect();
    package.tests_folder = Some(folder_for_new_tests(&data.join("secret"), settings)?);
    package.put_small_inputs_first();
    Ok(())
}

/// A test beside groups would be in none of them, and the newer format allows none. The last group is most often the one with no further constraints.
fn folder_for_new_tests(secret: &Path, settings: &Settings) -> Result<PathBuf> {
    let mut groups = entries(secret)?;
    let folders_are_groups = settings.is_scored && !groups.iter().any(|path| path.extension() == Some("in".as_ref()));
    groups.retain(|path| path.join("test_group.yaml").is_file() || (path.is_dir() && folders_are_groups));
    // `group10` comes after `group9`.
    groups.sort_by_key(|path| name_of(path).matches(|letter: char| letter.is_ascii_digit()).count());
    Ok(groups.pop().unwrap_or_else(|| secret.into()))
}

fn collect(
    group: &Path,
    inherited: Arguments,
    settings: &Settings,
    depth: usize,
    tests: &mut Vec<(PathBuf, Arguments)>,
) -> Result<()> {
    let arguments = inherited.within(group, settings)?;
    for path in entries(group)? {
        let has = |extension: &str| path.extension() == Some(extension.as_ref());
        if path.is_dir() && !has("files") && depth > 0 {
            collect(&path, arguments.clone(), settings, depth - 1, tests)?;
        } else if has("in") {
            let own = arguments.clone().overridden_by(&path.with_extension("yaml"), settings)?;
            tests.push((path, own));
        }
    }
    Ok(())
}
