//! Trying a file on a problem's samples, to learn whether it belongs to that problem.

use crate::base::control::Control;
use crate::base::files;
use crate::base::text::as_on_judge;
use crate::judge::{Judge, LARGEST_TEXT, Tokens, Tolerance, Tool, request};
use crate::lang::{Builder, Options, Source};
use crate::model::{Case, End, Origin, Result};
use crate::problem::Validator;
use crate::problem::package::editors::EditorTests;
use crate::problem::package::files::{Package, SpecSource};
use crate::problem::package::spec::Specified;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Ample for a brute force on a sample, and all that is lost on a program that hangs on a foreign one.
const PATIENCE: Duration = Duration::from_secs(5);
/// Only which problem it solves is asked, so the last digits do not count.
const TOLERANCE: f64 = 1e-6;

#[derive(Default)]
pub struct Samples {
    /// Those that have an answer.
    cases: Vec<Case>,
    /// How the problem's judge builds and runs a file, as far as that is known.
    options: Options,
}

impl Samples {
    /// From its editors, its statement and `--sample`.
    pub fn of(package: &Package) -> Result<Self> {
        let mut samples = Self::kept_by(&package.editors)?;
        samples.options.judge = package.languages.judge;
        samples.options.stream_files = package.languages.stream_files.clone();
        for sample in &package.stated_samples {
            if let Some(answer) = &sample.answer {
                samples.add(&sample.input, answer);
            }
        }
        for fixed in &package.fixed {
            let Some(answer) = &fixed.answer else { continue };
            let read = |path: &PathBuf| files::read(path, LARGEST_TEXT);
            samples.add(&read(&fixed.path)?, &read(answer)?);
        }
        Ok(samples)
    }

    /// A damaged file holds none.
    pub fn kept_by(editors: &[EditorTests]) -> Result<Self> {
        let mut samples = Self::default();
        for kept in editors {
            for sample in kept.read()?.unwrap_or_default().samples {
                if let Some(answer) = &sample.answer {
                    samples.add(&sample.input, answer);
                }
            }
        }
        Ok(samples)
    }

    fn add(&mut self, input: &[u8], answer: &[u8]) {
        self.cases
            .push(Case { expected: Some(as_on_judge(answer)), ..Case::unanswered(as_on_judge(input), Origin::Given) });
    }

    pub fn overlap(&self, others: &Self) -> bool {
        self.cases
            .iter()
            .any(|one| others.cases.iter().any(|other| one.input == other.input && one.expected == other.expected))
    }

    /// False if there are none, since that shows nothing.
    pub fn are_all_passed_by(&self, program: &Path, control: &Control) -> Result<bool> {
        let Some(tool) = self.build(program, control)? else { return Ok(false) };
        for sample in &self.cases {
            if !passes(&tool, sample)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn is_any_passed_by(&self, program: &Path, control: &Control) -> Result<bool> {
        let Some(tool) = self.build(program, control)? else { return Ok(false) };
        for sample in &self.cases {
            if passes(&tool, sample)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the spec in this file rejects one of them. A fault in the spec itself is told when it is used.
    pub fn contradict(&self, spec: &Path) -> Result<bool> {
        let Ok(spec) = Specified::read(&SpecSource::File(spec.into())) else { return Ok(false) };
        let inputs: Vec<_> = self.cases.iter().map(|sample| &sample.input[..]).collect();
        Ok(spec.complaints(&inputs)?.iter().any(Option::is_some))
    }

    /// `None` if there is nothing to run it on, or it cannot be built.
    fn build(&self, program: &Path, control: &Control) -> Result<Option<Tool>> {
        if self.cases.is_empty() {
            return Ok(None);
        }
        let limits = Package::empty(String::new()).generous_limits();
        let source = Source::read(program, &self.options);
        let built = source.and_then(|source| Builder::new(control).build(&source, limits, false));
        control.cancel.check()?;
        Ok(built.ok().map(Tool::new))
    }
}

fn passes(tool: &Tool, sample: &Case) -> Result<bool> {
    let judge = Tokens {
        tolerance: Some(Tolerance { absolute: TOLERANCE, relative: 0.0 }),
        ignore_case: true,
        ..Tokens::default()
    };
    let outcome = tool.fresh_within(request(&sample.input, &[]), PATIENCE)?;
    Ok(outcome.end == End::CLEAN && judge.accepts(sample, &outcome.stdout)?)
}
