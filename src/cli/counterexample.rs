//! `banrye counterexample`

use super::flags::Search;
use super::{Exit, output};
use crate::error::{Error, Result};
use crate::problem::builtin::Known;
use crate::problem::builtin::mistake::{Prediction, Variant};
use crate::problem::registry;
use crate::report::json;
use crate::report::style::{FAINT, LABEL, wrapped};
use crate::search::{Finding, Searched};
use crate::text::counted;
use crate::{catalogue, interrupt, progress};
use serde_json::json;

/// Print a minimal input, with its answer, for each known mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye counterexample disk
  banrye counterexample election overlap-first-wins --no-corpus --json")]
pub struct Args {
    /// gears, disk or election
    problem: String,
    /// Only this mistake; `banrye list` names them
    mistake: Option<String>,
    /// One input for each natural variant of a mistake, and not just the most common
    #[arg(long)]
    every_variant: bool,
    #[command(flatten)]
    search: Search,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        let known = registry::require(&self.problem)?;
        let plan = self.search.plan(known);
        let mut exit = Exit::Fine;
        for variant in self.chosen(known)?.into_iter().take_while(|_| !interrupt::requested()) {
            progress::counting(&format!("inputs for {}", variant.id));
            let Searched { finding, tally } = catalogue::counterexample(known, variant, &plan, self.search.jobs())?;
            exit = exit.max(if finding.is_some() { Exit::Fine } else { Exit::NotDone });
            let text = |bytes: &[u8]| json::text(bytes.trim_ascii_end()).into_owned();
            if self.search.json {
                let found = finding.as_ref().map(|found @ Finding { case, failure }| {
                    json!({
                        "input": json::text(&case.input), "expected": text(&case.expected), "actual": text(&failure.output),
                        "verdict": failure.verdict, "disputed": found.dispute(known).is_some(),
                    })
                });
                output::json(&json!({
                    "schema": json::SCHEMA, "problem": known.name(), "mistake": variant.id,
                    "explanation": variant.explanation, "seed": plan.seed, "tests": tally.tests, "counterexample": found,
                }))?;
                continue;
            }
            let body = finding.map_or(
                format!("None of {} shows it. Give the search a larger budget.", counted(tally.tests, "input")),
                |found| {
                    let mistaken = Prediction::of_failure(&found.failure).unwrap_or(Prediction::Crash);
                    let note = if found.dispute(known).is_some() { " (a disputed input)" } else { "" };
                    format!(
                        "{}\nright answer {}, mistaken {mistaken}{note}",
                        text(&found.case.input),
                        text(&found.case.expected)
                    )
                },
            );
            output::print(&format!("{LABEL}{}{LABEL:#}\n{}\n{body}\n\n", variant.id, wrapped(variant.explanation, 0)))?;
        }
        if !self.search.json {
            output::print(&format!("{FAINT}seed {}{FAINT:#}\n", plan.seed))?;
        }
        Ok(exit)
    }

    fn chosen(&self, known: &dyn Known) -> Result<Vec<Variant>> {
        let mut variants = if self.every_variant { known.variants() } else { known.mistakes() };
        let Some(id) = &self.mistake else { return Ok(variants) };
        variants.retain(|variant| variant.id == id);
        if variants.is_empty() {
            let ids: Vec<_> = known.mistakes().iter().map(|mistake| mistake.id).collect();
            return Err(Error::Usage(format!(
                "{} has no mistake '{id}'. {}",
                known.name(),
                registry::suggest(id, &ids, &ids)
            )));
        }
        Ok(variants)
    }
}
