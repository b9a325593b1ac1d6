//! Which test catches which of a package's rejected solutions.

use super::checked::Checked;
use crate::jobs::corpus::Catalogue;
use crate::lang::optional;
use crate::model::{Case, Origin, Result, Verdict};
use crate::problem::Problem;

/// An input, and what it does to each rejected solution.
pub struct Row {
    pub test: Test,
    pub cells: Vec<Cell>,
}

pub enum Test {
    Fixed(String),
    /// The counterexample of the rejected solution at this position, which no fixed input catches.
    FoundFor(usize),
}

#[derive(Clone, Copy)]
pub enum Cell {
    NotRun,
    Passes,
    Fails(Verdict),
}

impl Cell {
    fn of(verdict: Option<Verdict>) -> Self {
        verdict.map_or(Self::Passes, Self::Fails)
    }
}

pub fn rows(problem: &Problem, rejected: &[&Checked]) -> Result<Vec<Row>> {
    let tests = rejected.iter().map(|checked| checked.on_tests.len()).max().unwrap_or(0);
    let row = |index: usize| {
        let cell =
            |checked: &&Checked| checked.on_tests.get(index).map_or(Cell::NotRun, |&(_, verdict)| Cell::of(verdict));
        Row { test: Test::Fixed(problem.fixed[index].name.clone()), cells: rejected.iter().map(cell).collect() }
    };
    let mut rows: Vec<_> = (0..tests).map(row).collect();
    for (column, checked) in rejected.iter().enumerate() {
        let is_caught = rows.iter().any(|row| matches!(row.cells[column], Cell::Fails(_)));
        let Some(found) = checked.report.shown().filter(|_| !is_caught) else { continue };
        let (case, mut cells) = (Case { origin: Origin::Given, ..found.finding.case.clone() }, Vec::new());
        for other in rejected {
            // One that cannot be built has said so itself.
            let catalogue = optional(Catalogue::of_one(problem, &other.name))?.filter(|one| !one.variants.is_empty());
            cells.push(match catalogue {
                _ if other.name == checked.name => Cell::Fails(found.finding.failure.verdict),
                Some(catalogue) => Cell::of(catalogue.catches(&case, 0)?),
                None => Cell::NotRun,
            });
        }
        rows.push(Row { test: Test::FoundFor(column), cells });
    }
    Ok(rows)
}
