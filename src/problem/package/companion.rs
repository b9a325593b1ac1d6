//! A problem as Competitive Companion sends it, and the directory that is made of one.

use super::metadata;
use crate::base::files;
use crate::format::learn::sampled::draft;
use crate::model::{Action, Context, MIB, OnlineJudge, Result, StatedLimits, StreamFiles};
use serde::Deserialize;
use serde_json::Value;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A directory reads only input.spec, so a guess is used only once somebody has looked at it.
pub const DRAFT: &str = "draft.spec";
const LONGEST_NAME: usize = 48;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    #[serde(default)]
    pub name: String,
    url: Option<String>,
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    pub tests: Vec<SentTest>,
    #[serde(default)]
    input: Value,
    #[serde(default)]
    output: Value,
    #[serde(default)]
    batch: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SentTest {
    pub input: String,
    pub output: String,
}

pub struct Written {
    pub folder: PathBuf,
    pub has_draft: bool,
}

impl Task {
    pub fn is_interactive(&self) -> bool {
        self.interactive == Some(true)
    }

    pub fn judge(&self) -> Option<&'static OnlineJudge> {
        OnlineJudge::of_url(self.url.as_deref()?)
    }

    pub fn limits(&self) -> StatedLimits {
        let placeholder = self.judge().and_then(|judge| judge.placeholder_time);
        StatedLimits {
            time: whole(self.time_limit).map(Duration::from_millis).filter(|&time| Some(time) != placeholder),
            memory: whole(self.memory_limit).map(|megabytes| megabytes * MIB),
        }
    }

    /// The files that the judge demands in place of the standard streams.
    pub fn stream_files(&self) -> Option<StreamFiles> {
        let name = |stream: &Value| {
            let name = stream["fileName"].as_str()?;
            (stream["type"] == "file" && StreamFiles::is_plain_name(name)).then(|| name.to_owned())
        };
        StreamFiles::of(name(&self.input), name(&self.output))
    }

    /// How many problems are sent with this one, itself among them.
    pub fn batch_size(&self) -> u64 {
        self.batch["size"].as_u64().unwrap_or(1)
    }

    /// Writes it to a new folder in `root`.
    pub fn write(&self, root: &Path) -> Result<Written> {
        let mut contents = vec![(metadata::NAME.to_owned(), self.metadata())];
        for (number, SentTest { input, output }) in (1..).zip(&self.tests) {
            let number: u32 = number;
            // The sides of a sample dialogue are no hidden input and no answer.
            let ends = if self.is_interactive() { ["_judge.txt", "_solution.txt"] } else { [".in", ".out"] };
            contents.extend(
                ends.into_iter()
                    .zip([input, output])
                    .map(|(end, text)| (format!("sample_{number}{end}"), text.clone())),
            );
        }
        let inputs: Vec<_> = self.tests.iter().map(|test| test.input.as_bytes()).collect();
        let spec = (!self.is_interactive() && !inputs.is_empty()).then(|| draft(&inputs)).flatten();
        let has_draft = spec.is_some();
        contents.extend(spec.map(|spec| (DRAFT.to_owned(), spec)));

        let folder = new_folder(root, &self.folder_name())?;
        files::write_new(
            &contents.iter().map(|(name, text)| (folder.join(name), text.as_bytes())).collect::<Vec<_>>(),
        )?;
        Ok(Written { folder, has_draft })
    }

    fn metadata(&self) -> String {
        let quoted = |text: &str| {
            Value::from(text.replace(|c: char| c.is_control() || "\u{2028}\u{2029}\u{feff}".contains(c), " "))
                .to_string()
        };
        let (limits, files) = (self.limits(), self.stream_files().unwrap_or_default());
        let entries = [
            ("title", Some(quoted(&self.name))),
            ("url", self.url.as_deref().map(quoted)),
            ("timeLimitMs", limits.time.map(|time| time.as_millis().to_string())),
            ("memoryLimitMb", limits.memory.map(|bytes| (bytes / MIB).to_string())),
            ("inputFile", files.input.as_deref().map(quoted)),
            ("outputFile", files.output.as_deref().map(quoted)),
            ("isInteractive", self.is_interactive().then(|| "true".into())),
        ];
        entries.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
    }

    /// Nothing but letters, digits and single hyphens, so it can lead nowhere else.
    fn folder_name(&self) -> String {
        let name = self.name.to_lowercase();
        let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let name = String::from_iter(words.join("-").chars().take(LONGEST_NAME));
        if name.is_empty() { "problem".into() } else { name.trim_end_matches('-').into() }
    }
}

fn whole(limit: Option<f64>) -> Option<u64> {
    limit.filter(|limit| (1.0..1e9).contains(limit)).map(|limit| limit.round() as u64)
}

/// With a number after the name, if that is taken.
fn new_folder(root: &Path, name: &str) -> Result<PathBuf> {
    fs::create_dir_all(root).on(Action::Create, root)?;
    let (mut folder, mut number) = (root.join(name), 1);
    loop {
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => return Ok(made.on(Action::Create, &folder).map(|()| folder)?),
        }
        folder = root.join(format!("{name}-{number}"));
    }
}
