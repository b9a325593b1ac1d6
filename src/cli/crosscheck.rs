//! `banrye crosscheck`

use super::flags::{Engine, Search};
use super::target::{Own, Target};
use super::{Exit, crosscheck_directory, output};
use crate::crosscheck::{Compared, exhaust, sample};
use crate::error::{Error, Result};
use crate::problem::builtin::Known;
use crate::problem::builtin::compare::Disagreement;
use crate::problem::registry::BUILT_IN;
use crate::report::style::{BAD, GOOD, LABEL, wrapped};
use crate::report::{excerpt, json};
use crate::text::counted;
use crate::{interrupt, progress};
use serde_json::json;
use std::path::PathBuf;
use std::time::Instant;

/// Run a problem's implementations against each other
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye crosscheck --tests 100000
  banrye crosscheck election --exhaustive
  banrye crosscheck my-problem/

For a directory, the references must agree and each rejected solution must be caught.")]
pub struct Args {
    /// gears, disk or election, or a problem directory [default: all three built-ins]
    problem: Option<PathBuf>,
    /// Compare every case of a class, in place of a sample. For gears this takes minutes
    #[arg(long)]
    exhaustive: bool,
    /// How a problem directory's programs are run
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    own: Own,
}

impl Args {
    pub fn run(mut self) -> Result<Exit> {
        let problems = match self.problem.as_deref().map(|name| self.own.find(name)).transpose()? {
            None => BUILT_IN.to_vec(),
            Some(Target::BuiltIn(known)) => vec![known],
            Some(Target::Own(_)) if self.exhaustive => {
                return Err(Error::Usage("--exhaustive is for built-in problems".into()));
            }
            Some(Target::Own(layout)) => {
                return crosscheck_directory::run(*layout, &mut self.search, &self.own.tools, self.engine);
            }
        };
        let mut exit = Exit::Fine;
        for known in problems.into_iter().take_while(|_| !interrupt::requested()) {
            exit = exit.max(self.built_in(known)?);
        }
        Ok(exit)
    }

    fn built_in(&mut self, known: &'static dyn Known) -> Result<Exit> {
        let (name, started, jobs, exhaustive) = (known.name(), Instant::now(), self.search.jobs(), known.exhaustive());
        let seed = (!self.exhaustive).then(|| self.search.seed());
        let Compared { cases, counter } = if self.exhaustive {
            progress::towards(exhaustive.parts, name);
            exhaust(&exhaustive, jobs)
        } else {
            progress::counting(&format!("inputs of {name}"));
            sample(&self.search.plan(known), jobs, |input| {
                known.compare(input).unwrap_or_else(|error| Some(Disagreement::unreadable(&error)))
            })?
        };

        let (seconds, interrupted) = (json::seconds(started.elapsed()), interrupt::requested());
        if self.search.json {
            let disagreement = counter
                .as_ref()
                .map(|counter| json!({"message": counter.message, "input": counter.input.as_deref().map(json::text)}));
            output::json(&json!({
                "schema": json::SCHEMA, "problem": name, "exhaustive": self.exhaustive, "seed": seed, "tests": cases,
                "seconds": seconds, "disagreement": disagreement, "interrupted": interrupted,
            }))?;
        } else {
            let [first, second] = known.info().implementations;
            let cases = counted(cases, if self.exhaustive { exhaustive.case } else { "input" });
            let run = seed.map_or(format!("{seconds:.1} s"), |seed| format!("{seconds:.1} s, seed {seed}"));
            output::print(&match &counter {
                Some(counter) => {
                    let input = counter
                        .input
                        .iter()
                        .map(|input| format!("{LABEL}input{LABEL:#}\n{}\n", excerpt::head(input, usize::MAX)));
                    format!(
                        "{BAD}{name}{BAD:#}: {first} and {second} disagree ({run})\n{}{}\n",
                        input.collect::<String>(),
                        counter.message
                    )
                }
                None if self.exhaustive && !interrupted => {
                    let meaning = wrapped(&format!("{} {}", exhaustive.proves, exhaustive.leaves_open), 2);
                    format!("{GOOD}{name}{GOOD:#}: {first} and {second} agree on all {cases} ({run})\n  {meaning}\n")
                }
                None => format!("{GOOD}{name}{GOOD:#}: {first} and {second} agree on {cases} ({run})\n"),
            })?;
        }
        Ok(if counter.is_some() { Exit::JudgeAtFault } else { Exit::Fine })
    }
}
