//! The commands in BAPCtools' `generators.yaml` that take a seed, and so can make new inputs.

use super::programs;
use super::settings::yaml;
use crate::base::text::regex;
use crate::model::{Error, Feature, Oversight, Result, Usage};
use crate::problem::package::files::{GeneratorFile, Package, SEED};
use serde_json::Value;
use std::path::Path;

pub const LIST: &str = "generators/generators.yaml";
/// Of more commands than this, so many are taken from all over the list. Each costs some runs before the search.
const MOST: usize = 8;

pub fn add_generators(package: &mut Package, folder: &Path) -> Result<()> {
    let path = folder.join(LIST);
    if !path.is_file() {
        return Ok(());
    }
    let list: Value = match yaml(&path, &package.languages.constants) {
        // The tests that it made are there all the same.
        Err(Error::Usage(usage)) => {
            let Usage::Malformed { path, complaint } = *usage else { return Err(Error::Usage(usage)) };
            package.oversights.push(Oversight::Malformed { path, complaint });
            return Ok(());
        }
        list => list?,
    };
    let mut commands = Vec::new();
    collect(&list["data"]["secret"], &mut commands);
    if commands.is_empty() {
        package.oversights.push(Oversight::Unsupported { path, feature: Feature::NoSeededCommand });
    }
    for words in commands.iter().step_by(commands.len().div_ceil(MOST).max(1)) {
        // A generator that is made of several files starts at the first.
        let name = list["generators"][&words[0]][0].as_str().unwrap_or(&words[0]);
        match programs::runnable(&folder.join("generators").join(name), &mut package.languages)? {
            Ok(path) => {
                // A validator that is written with BAPCtools' `validation.h` prints an input when it has this flag.
                let real = path.canonicalize().ok();
                let is_validator = package.validators.iter().any(|validator| validator.canonicalize().ok() == real);
                let flag = (is_validator && words.get(1).is_some_and(|word| word == SEED)).then(|| "--generate".into());
                let arguments = flag.into_iter().chain(words[1..].iter().cloned()).collect();
                package.generators.push(GeneratorFile { path, arguments });
            }
            Err(why) if package.oversights.contains(&why) => {}
            Err(why) => package.oversights.push(why),
        }
    }
    Ok(())
}

/// An entry is a command, a test that has one under `generate`, or a folder that has entries under `data`.
fn collect(entry: &Value, commands: &mut Vec<Vec<String>>) {
    if let Some(command) = entry.as_str().or(entry["generate"].as_str()) {
        let command = regex(r"\{seed(?::\d+)?\}").replace_all(command, SEED).replace("{name}", "test");
        let first_count = match &entry["count"] {
            Value::Array(counts) => counts.first().map(Value::to_string),
            Value::String(range) => range.split_once("..").map(|(first, _)| first.to_owned()),
            _ => None,
        };
        let command = command.replace("{count}", first_count.as_deref().unwrap_or("1"));
        let words: Vec<_> = command.split_whitespace().map(String::from).collect();
        if command.contains(SEED) && !commands.contains(&words) {
            commands.push(words);
        }
    }
    let data = &entry["data"];
    let tables = data.as_array().map_or(std::slice::from_ref(data), Vec::as_slice);
    for inner in tables.iter().filter_map(Value::as_object).flat_map(|table| table.values()) {
        collect(inner, commands);
    }
}
