//! A package's problem.yaml.

use crate::base::files;
use crate::base::text::decode;
use crate::model::{Feature, MIB, Result, Usage};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

const LEGACY: [&str; 2] = ["legacy", "legacy-icpc"];
/// The last two are drafts of the first.
const NEWER: [&str; 3] = ["2025-09", "2023-07-draft", "2023-07"];
/// The format's typical limits, in MiB.
const MEMORY: u32 = 2048;
const OUTPUT: u32 = 8;

pub struct Settings {
    pub is_legacy: bool,
    pub is_interactive: bool,
    pub is_scored: bool,
    /// An output validator may accept an output, and give it a part of the points.
    pub validator_may_score: bool,
    /// `None` leaves it to whether there is one.
    pub has_own_validator: Option<bool>,
    pub validator_flags: Vec<String>,
    pub time_limit: Option<Duration>,
    pub time_multiplier: f64,
    pub time_step: Duration,
    pub memory_limit: u64,
    pub output_limit: u64,
    /// Each as it is written in a file, with its value.
    pub constants: Vec<(String, String)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    problem_format_version: Option<String>,
    #[serde(rename = "type")]
    kind: Value,
    validation: Value,
    validator_flags: Value,
    limits: Option<Limits>,
    constants: Option<BTreeMap<String, Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Limits {
    time_limit: Option<f64>,
    time_multiplier: Option<f64>,
    time_multipliers: Option<BTreeMap<String, f64>>,
    time_resolution: Option<f64>,
    memory: Option<u32>,
    output: Option<u32>,
}

impl Settings {
    pub fn read(path: &Path) -> Result<Self> {
        let written: Written = yaml(path, &[])?;
        let refuse = |feature| Err(Usage::Unsupported { path: path.into(), feature }.into());
        let version = written.problem_format_version.as_deref().unwrap_or(LEGACY[0]);
        let is_legacy = LEGACY.contains(&version);
        if !is_legacy && !NEWER.contains(&version) {
            return refuse(Feature::Version(version.into()));
        }
        let traits = [words(&written.kind), words(&written.validation)].concat();
        let known = ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
        if let Some(other) = traits.iter().find(|word| !known.contains(&&word[..])) {
            return refuse(Feature::ProblemType(other.clone()));
        }
        let is = |word: &str| traits.iter().any(|other| other == word);

        let limits = written.limits.unwrap_or_default();
        let seconds = |number: f64| (1e-3..1e6).contains(&number).then(|| Duration::from_secs_f64(number));
        let multiplier = limits.time_multipliers.and_then(|all| all.get("ac_to_time_limit").copied());
        let bytes = |written: Option<u32>, usual| u64::from(written.filter(|&mib| mib > 0).unwrap_or(usual)) * MIB;
        Ok(Self {
            is_legacy,
            is_interactive: is("interactive"),
            is_scored: is("scoring") || is("score"),
            validator_may_score: is(if is_legacy { "score" } else { "scoring" }),
            has_own_validator: if is("interactive") { Some(true) } else { is_legacy.then(|| is("custom")) },
            validator_flags: words(&written.validator_flags),
            time_limit: limits.time_limit.or_else(|| settled_time_limit(path)).and_then(seconds),
            time_multiplier: multiplier.or(limits.time_multiplier).unwrap_or(if is_legacy { 5.0 } else { 2.0 }),
            time_step: limits.time_resolution.and_then(seconds).unwrap_or(Duration::from_secs(1)),
            memory_limit: bytes(limits.memory, MEMORY),
            output_limit: bytes(limits.output, OUTPUT),
            constants: written.constants.iter().flatten().flat_map(|(name, value)| spellings(name, value)).collect(),
        })
    }
}

/// From the files in which problemtools and DOMjudge keep it.
fn settled_time_limit(beside: &Path) -> Option<f64> {
    let text = |name| Some(decode(&files::read(&beside.with_file_name(name), MIB).ok()?).text);
    let number = |text: &str| text.trim().trim_matches(['"', '\'']).parse().ok();
    let in_line = |line: &str| number(line.split_once('=').filter(|(key, _)| key.trim() == "timelimit")?.1);
    text(".timelimit")
        .and_then(|text| number(&text))
        .or_else(|| text("domjudge-problem.ini")?.lines().find_map(in_line))
}

/// `{{name}}`, and `{{name.variant}}` for each variant.
fn spellings(name: &str, value: &Value) -> Vec<(String, String)> {
    let variants =
        value.as_object().cloned().unwrap_or_else(|| [("value".to_owned(), value.clone())].into_iter().collect());
    let plain = variants.get("value").map(|value| (name.to_owned(), value));
    let named = variants.iter().map(|(variant, value)| (format!("{name}.{variant}"), value));
    plain.into_iter().chain(named).map(|(name, value)| (["{{", &name, "}}"].concat(), scalar(value))).collect()
}

/// A file with nothing but comments gives the default.
pub fn yaml<T: DeserializeOwned + Default>(path: &Path, constants: &[(String, String)]) -> Result<T> {
    let text =
        constants.iter().fold(decode(&files::read(path, MIB)?).text, |text, (name, value)| text.replace(name, value));
    let malformed = |error: serde_saphyr::Error| Usage::Malformed { path: path.into(), complaint: error.to_string() };
    Ok(serde_saphyr::from_str::<Option<T>>(&text).map_err(malformed)?.unwrap_or_default())
}

/// The legacy format parts them by spaces, and the newer one lists them.
pub fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::Array(words) => words.iter().map(scalar).collect(),
        other => scalar(other).split_whitespace().map(String::from).collect(),
    }
}

fn scalar(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
