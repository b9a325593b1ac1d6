//! A batch of submissions: which fail on the same input, and a row for each, on a terminal or in a spreadsheet.

use super::locale::say;
use super::text::{counted, grouped, printable_line};
use super::{table, why, words};
use crate::base::text::tokens;
use crate::jobs::verify::Report;
use crate::model::ShownPath;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// A batch's files, in the order in which they were given.
#[derive(Default)]
pub struct Summary {
    pub files: Vec<(PathBuf, Option<Report>)>,
}

impl Summary {
    /// The files that fail, by their input. The largest group comes first.
    pub fn groups(&self) -> Vec<Vec<(&PathBuf, &Report)>> {
        let mut groups: Vec<Vec<(&PathBuf, &Report)>> = Vec::new();
        for (path, report) in self.files.iter().filter_map(|(path, report)| Some((path, report.as_ref()?))) {
            match groups.iter_mut().find(|group| input(group[0].1) == input(report)) {
                Some(group) => group.push((path, report)),
                None => groups.extend(input(report).map(|_| vec![(path, report)])),
            }
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups
    }

    /// For each file, the number of its group.
    fn numbers(&self) -> Vec<Option<usize>> {
        let groups = self.groups();
        let number =
            |report: &Report| groups.iter().position(|group| input(group[0].1) == input(report)).map(|at| at + 1);
        self.files.iter().map(|(_, report)| report.as_ref().and_then(number)).collect()
    }

    /// `with_inputs` adds where each group's input is saved, for when the reports are not shown.
    pub fn table(&self, with_inputs: bool) -> String {
        let header = [
            say!("column-submission"),
            say!("column-verdict"),
            say!("column-tests"),
            say!("column-counterexample"),
            say!("column-group"),
            say!("column-mistakes"),
            say!("column-cause"),
            if self.has_groups() { say!("column-groups") } else { "" },
        ];
        let row = |((path, report), group): (&(PathBuf, Option<Report>), Option<usize>)| match report {
            None => vec![printable_line(&path.shown()), say!("not-tested-above").into()],
            Some(report) => vec![
                printable_line(&report.submission),
                words::headline(report),
                grouped(report.tally.tests),
                input(report).map(|input| counted(tokens(input).count() as u64, "count-token")).unwrap_or_default(),
                text(group),
                words::mistakes(report.diagnosis.as_ref()),
                why::cause_in_brief(report).unwrap_or_default().into(),
                words::groups(report),
            ],
        };
        let rows = [header.map(String::from).into()].into_iter().chain(self.files.iter().zip(self.numbers()).map(row));
        let place = |(number, group): (usize, Vec<(&PathBuf, &Report)>)| {
            let files = counted(group.len() as u64, "count-file");
            Some(say!("group-input", number, files, path = printable_line(&saved(group[0].1)?)))
        };
        let places = String::from_iter((1..).zip(self.groups()).filter(|_| with_inputs).filter_map(place));
        let places = places + &self.by_cause();
        let gap = if places.is_empty() { "" } else { "\n" };
        format!("{}{gap}{places}", table::aligned(&Vec::from_iter(rows), 0))
    }

    fn has_groups(&self) -> bool {
        self.files.iter().filter_map(|(_, report)| report.as_ref()).any(|report| !report.groups.is_empty())
    }

    /// A line for each cause that several files share, the most common first.
    fn by_cause(&self) -> String {
        let mut causes: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for report in self.files.iter().filter_map(|(_, report)| report.as_ref()) {
            if let Some(cause) = why::cause_in_brief(report) {
                causes.entry(cause).or_default().push(printable_line(&report.submission));
            }
        }
        let mut shared: Vec<_> = causes.into_iter().filter(|(_, names)| names.len() > 1).collect();
        shared.sort_by_key(|(_, names)| std::cmp::Reverse(names.len()));
        let line = |(cause, names): (&str, Vec<String>)| {
            say!("group-cause", cause, files = counted(names.len() as u64, "count-file"), names = names.join(", "))
        };
        shared.into_iter().map(line).collect()
    }

    pub fn csv(&self) -> Vec<u8> {
        let header = [
            "submission",
            "verdict",
            "suspect",
            "tests",
            "group",
            "tokens",
            "mistakes",
            "warnings",
            "input_path",
            "cause",
            "groups_passed",
        ];
        let row = |((path, report), group): (&(PathBuf, Option<Report>), Option<usize>)| {
            let name = as_text(&path.shown());
            let Some(report) = report else {
                return std::array::from_fn(|column| {
                    [&*name, "not_tested"].get(column).map_or(String::new(), |&cell| cell.into())
                });
            };
            let json = super::json::report(report);
            let word = |value: &serde_json::Value| value.as_str().unwrap_or_default().to_owned();
            let kinds = json["warnings"].as_array().into_iter().flatten().map(|warning| word(&warning["kind"]));
            [
                name,
                word(&json["verdict"]),
                word(&json["suspected"]),
                report.tally.tests.to_string(),
                text(group),
                text(input(report).map(|input| tokens(input).count())),
                words::mistakes(report.diagnosis.as_ref()),
                Vec::from_iter(kinds).join(" "),
                saved(report).as_deref().map(as_text).unwrap_or_default(),
                word(&json["cause"]["kind"]),
                groups_cell(report),
            ]
        };
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        for record in [header.map(String::from)].into_iter().chain(self.files.iter().zip(self.numbers()).map(row)) {
            writer.write_record(record).expect("memory takes any record");
        }
        writer.into_inner().expect("memory takes any record")
    }
}

fn input(report: &Report) -> Option<&[u8]> {
    report.shown().map(|found| &found.finding.case.input[..])
}

fn saved(report: &Report) -> Option<String> {
    Some(report.shown()?.saved.as_ref()?.path.display().to_string())
}

/// Each name is a folder's, which a spreadsheet must not work out either.
fn groups_cell(report: &Report) -> String {
    let passed: Vec<_> =
        report.groups.iter().filter(|(_, has_passed)| *has_passed).map(|(name, _)| name.as_str()).collect();
    if passed.is_empty() {
        String::new()
    } else {
        format!("[{}]", printable_line(&passed.join(" ")).replace(';', "\\u{3b}"))
    }
}

fn text(number: Option<usize>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// A spreadsheet takes `=x.py` for a formula, and `0123` or `mar-1` for a number or a date. After `./` it is text,
/// and still the same path. Where cells are also split at `;`, one inside a name must not start a formula either.
fn as_text(path: &str) -> String {
    let path = printable_line(path).replace(';', "\\u{3b}");
    let is_plain = path.starts_with('/') || path.starts_with("./") || path.starts_with("../");
    let is_word = path.starts_with(char::is_alphabetic)
        && path.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    if is_plain || is_word { path } else { format!("./{path}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_a_spreadsheet_would_work_out_stays_text() {
        for name in ["=1+1.py", "+a.py", "-a.py", "@a.py", "0123", "1e5", "mar-1", "TRUE", " =a.py"] {
            assert_eq!(as_text(name), format!("./{name}"));
        }
        assert_eq!(["김철수.py", "a/b.cpp", "a;=1.py"].map(as_text), ["김철수.py", "a/b.cpp", "a\\u{3b}=1.py"]);
    }
}
