//! Which test catches which solution, and a row for each package of a folder.

use super::solutions::style_of;
use crate::jobs::crosscheck::checked::{Checked, Role, Standing};
use crate::jobs::crosscheck::table::{Cell, Row, Test};
use crate::model::Verdict;
use crate::report::locale::say;
use crate::report::style::{LABEL, styled};
use crate::report::table;
use crate::report::text::printable_line;
use std::time::Duration;

/// The columns are numbered, since names are wider than verdicts.
pub fn catches_text(rejected: &[&Checked], rows: &[Row]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let header =
        [say!("column-test").to_owned()].into_iter().chain((1..=rejected.len()).map(|number| number.to_string()));
    let cells = |Row { test, cells }: &Row| {
        let name = match test {
            Test::Fixed(name) => printable_line(name),
            Test::FoundFor(column) => match rejected[*column].report.shown().and_then(|found| found.saved.as_ref()) {
                Some(saved) => printable_line(&saved.path.display().to_string()),
                None => say!("crosscheck-found-for", column = column + 1),
            },
        };
        [name].into_iter().chain(cells.iter().map(|&cell| initials(cell).into())).collect()
    };
    let lines: Vec<Vec<String>> = [header.collect()].into_iter().chain(rows.iter().map(cells)).collect();
    let key =
        (1..).zip(rejected).map(|(number, checked): (u32, _)| format!("{number}  {}\n", printable_line(&checked.name)));
    format!("\n{}\n{}", table::aligned(&lines, 0), key.collect::<String>())
}

/// As judges abbreviate them.
fn initials(cell: Cell) -> &'static str {
    match cell {
        Cell::NotRun => "",
        Cell::Passes => ".",
        Cell::Fails(Verdict::TimeLimit) => "TLE",
        Cell::Fails(Verdict::MemoryLimit) => "MLE",
        Cell::Fails(Verdict::OutputLimit) => "OLE",
        Cell::Fails(Verdict::RuntimeError | Verdict::UndefinedBehaviour) => "RE",
        Cell::Fails(_) => "WA",
    }
}

/// One package of a folder.
#[derive(Default)]
pub struct PackageRow {
    pub name: String,
    /// `None` if it could not be checked.
    pub standing: Option<Standing>,
    pub solutions: Vec<(Role, Standing)>,
    pub missed_by_tests: usize,
    pub holes: Option<usize>,
    pub time: Duration,
}

pub fn package_heading(name: &str) -> String {
    format!("\n{}\n", styled(LABEL, printable_line(name)))
}

pub fn packages_text(rows: &[PackageRow]) -> String {
    let mut header =
        vec![say!("column-package"), say!("column-accepted"), say!("column-rejected"), say!("column-missed")];
    let has_holes = rows.iter().any(|row| row.holes.is_some());
    header.extend(
        has_holes.then(|| say!("column-holes")).into_iter().chain([say!("column-seconds"), say!("column-verdict")]),
    );
    let cells = |row: &PackageRow| {
        let share = |is_rejected: bool| {
            let all: Vec<_> =
                row.solutions.iter().filter(|(role, _)| (*role == Role::Rejected) == is_rejected).collect();
            format!("{}/{}", all.iter().filter(|(_, standing)| *standing == Standing::AsExpected).count(), all.len())
        };
        let verdict = match row.standing {
            Some(Standing::AsExpected) => say!("package-fine"),
            Some(Standing::Suspect) => say!("verdict-suspect"),
            Some(Standing::Faulty) => say!("package-faulty"),
            None => say!("not-tested-above"),
        };
        let mut cells = vec![printable_line(&row.name), share(false), share(true), row.missed_by_tests.to_string()];
        cells.extend(has_holes.then(|| row.holes.map(|holes| holes.to_string()).unwrap_or_default()));
        cells.extend([
            row.time.as_secs().to_string(),
            styled(style_of(row.standing.unwrap_or(Standing::Suspect)), verdict),
        ]);
        cells
    };
    let lines: Vec<Vec<String>> =
        [header.into_iter().map(String::from).collect()].into_iter().chain(rows.iter().map(cells)).collect();
    format!("\n{}", table::aligned(&lines, 0))
}
