//! `banrye crosscheck DIR`

use super::flags::{Engine, Judging, Search};
use super::target::{Target, Tools};
use super::{Exit, output};
use crate::error::Result;
use crate::files::name_of;
use crate::interrupt;
use crate::problem::directory::Layout;
use crate::program::Builder;
use crate::report::style::{BAD, GOOD};
use crate::report::{headline, json, terminal};
use crate::text::{counted, printable, printable_line};
use crate::verdict::Verdict;
use crate::verify::{Settings, verify};
use serde_json::json;
use std::path::PathBuf;

/// The first reference is the oracle, and every other solution is a submission. A lone reference faces itself.
pub fn run(layout: Layout, search: &mut Search, tools: &Tools, engine: Engine) -> Result<Exit> {
    let can_run = |path: &&PathBuf| {
        layout.dialect(path).map_err(|why| output::aside(&printable(&format!("Skipped: {why}.")))).is_ok()
    };
    let [references, rejected] =
        [&layout.references, &layout.rejected].map(|paths| Vec::from_iter(paths.iter().filter(can_run).cloned()));
    let mut judge = layout.clone();
    judge.references.retain(|path| references.first().is_none_or(|first| path == first));
    let target = Target::Own(Box::new(judge));
    let usual = Judging::with_engine(engine).settings(search, tools.includes(&target))?;
    let usual = Settings { sanitize: false, hints: false, ..usual };
    let generous = layout.generous_limits();
    let lenient = Settings { time_limit: Some(generous.time), memory_limit: Some(generous.memory), ..usual.clone() };
    let builder = &Builder::new();
    let problem = &*tools.open(target, builder, usual.resident, usual.jobs)?;

    if !search.json {
        problem
            .warnings()
            .iter()
            .for_each(|warning| output::aside(&format!("warning: {}", printable(&warning.message))));
    }

    let others = references.iter().skip(usize::from(references.len() > 1));
    let mut exit = Exit::Fine;
    for (path, must_pass) in others.map(|path| (path, true)).chain(rejected.iter().map(|path| (path, false))) {
        interrupt::check()?;
        let report = verify(problem, path, builder, if must_pass { &lenient } else { &usual })?;
        let as_expected = if must_pass { report.verdict == Verdict::Passed } else { report.counterexample.is_some() };
        exit = exit.max(if as_expected { Exit::Fine } else { Exit::JudgeAtFault });
        if search.json {
            let mut line = json::report(&report);
            (line["role"], line["as_expected"]) =
                (json!(if must_pass { "reference" } else { "rejected" }), json!(as_expected));
            output::json(&line)?;
            continue;
        }
        let (oracle, tests) = (name_of(&references[0]), counted(report.tally.tests, "input"));
        let outcome = match (must_pass, as_expected) {
            (true, true) if references.len() == 1 => format!("is the only reference, and runs cleanly on {tests}"),
            (true, true) => format!("agrees with {oracle} on {tests}"),
            (true, false) => format!("disagrees with {oracle}"),
            (false, true) => format!("is caught, as it should be: {}", headline(&report)),
            (false, false) => format!("should be caught, but is not: {} after {tests}", headline(&report)),
        };
        let style = if as_expected { GOOD } else { BAD };
        output::print(&format!(
            "{style}{}{style:#} {} (seed {})\n",
            printable_line(&name_of(path)),
            printable_line(&outcome),
            report.seed
        ))?;
        if must_pass && !as_expected {
            output::print(&terminal::render(&report, None, None))?;
        }
    }
    Ok(exit)
}
