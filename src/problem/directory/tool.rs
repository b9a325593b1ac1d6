//! Running one of the judge's own programs, whose failures are never the submission's.

use super::LARGEST_INPUT;
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::problem::builtin::dice::Dice;
use crate::program::{Instance, Program};
use crate::run::{End, Engine, Outcome, Request};
use crate::text::last_lines;
use std::path::PathBuf;
use std::time::Duration;

pub struct Tool<'a> {
    instance: Instance<'a>,
}

/// The seed of generated input `index`. It fits an `int`, which is what `atoi` can read.
pub fn seed_argument(seed: u64, index: u64) -> [String; 1] {
    [Dice::seeded(seed, index).range(1..=i32::MAX as usize).to_string()]
}

pub fn request<'a>(input: &'a [u8], args: &'a [String]) -> Request<'a> {
    Request { input, args, output_limit: LARGEST_INPUT }
}

impl<'a> Tool<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { instance: Instance::new(program) }
    }

    pub fn program(&self) -> &'a Program {
        self.instance.program
    }

    pub fn spare_folder(&mut self) -> Result<PathBuf> {
        self.instance.plain.spare_folder()
    }

    pub fn fresh(&mut self, request: Request) -> Result<Outcome> {
        self.instance.plain.run_one(request, self.instance.program.limits.time)
    }

    /// One run in the fastest engine.
    pub fn quick(&mut self, request: Request, cutoff: Duration) -> Result<Outcome> {
        Ok(self.instance.run(&[request], cutoff)?.swap_remove(0))
    }

    /// Runs them all in the fastest engine. A run that does not end cleanly is repeated in a fresh process.
    pub fn all(&mut self, requests: &[Request]) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::with_capacity(requests.len());
        while outcomes.len() < requests.len() {
            for outcome in self.instance.run(&requests[outcomes.len()..], self.instance.program.limits.time)? {
                let doubtful = outcome.end != End::CLEAN && !outcome.fresh;
                outcomes.push(if doubtful { self.fresh(requests[outcomes.len()])? } else { outcome });
            }
        }
        Ok(outcomes)
    }

    /// The output of a fresh run, which must end cleanly.
    pub fn output(&mut self, input: &[u8], args: &[String]) -> Result<Vec<u8>> {
        let outcome = self.fresh(request(input, args))?;
        self.clean(outcome, request(input, args))
    }

    /// Whether the fastest engine prints `output` for these arguments.
    pub fn gives_quickly(&mut self, output: &[u8], args: &[String]) -> Result<bool> {
        Ok(self.quick(request(&[], args), self.instance.program.limits.time)?.stdout == output)
    }

    /// The output of a run that must have ended cleanly.
    pub fn clean(&self, outcome: Outcome, request: Request) -> Result<Vec<u8>> {
        match outcome.end {
            End::CLEAN => Ok(outcome.stdout),
            End::TooMuchOutput => {
                let limit = LARGEST_INPUT / MIB;
                Err(Error::Usage(format!(
                    "{} printed more than {limit} MiB, which is the most that banrye handles",
                    self.call(request)
                )))
            }
            _ => Err(self.fault(&outcome, request)),
        }
    }

    pub fn fault(&self, outcome: &Outcome, request: Request) -> Error {
        let circumstance = match (outcome.end, request.input, request.args) {
            (End::TimeUp { .. }, ..) => {
                format!(
                    " ({} s). A brute force needs a generator of small inputs",
                    self.program().limits.time.as_secs()
                )
            }
            (_, [], []) => " on an empty input".to_owned(),
            _ => String::new(),
        };
        let message =
            format!("{} {}{circumstance}\n{}", self.call(request), outcome.end.describe(), self.remarks(outcome));
        Error::Judge {
            message: message.trim_end().to_owned(),
            input: Some(request.input.to_vec()).filter(|input| !input.is_empty()),
        }
    }

    /// The end of what it said on standard error.
    pub fn remarks(&self, outcome: &Outcome) -> String {
        last_lines(&self.program().in_users_terms(&outcome.stderr), 6)
    }

    /// The program's name, with its seed if it has one.
    fn call(&self, request: Request) -> String {
        match request.args {
            [seed] => format!("{} with seed {seed}", self.program().name),
            _ => self.program().name.clone(),
        }
    }
}
