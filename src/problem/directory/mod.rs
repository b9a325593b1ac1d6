//! Problems that the user brings: a directory in testcase.ac's layout, or the same as loose files.

mod checker;
mod compare;
mod layout;
mod metadata;
mod oracle;
pub mod template;
mod tool;
mod toolbox;
mod validator;

pub use layout::Layout;
pub use toolbox::Setup;

use super::{Oracle, Problem, Validity};
use crate::error::Result;
use crate::files::{self, MIB};
use crate::interrupt;
use crate::program::Builder;
use crate::program::language::Dialect;
use crate::run::Limits;
use crate::shrink::{Shrinker, Weight, untyped};
use crate::verdict::Warning;
use oracle::Judge;
use std::path::Path;
use tool::Tool;
use toolbox::Toolbox;
use validator::Approval;

pub const LARGEST_INPUT: u64 = 64 * MIB;

/// How many more inputs are generated in search of a smaller failure: with a validator, and without.
const REGENERATED: (u64, u64) = (16, 2_000);
/// With a validator, cutting large inputs down is quicker than making more of them.
const REGENERATED_BYTES: usize = MIB as usize;
const REGENERATED_AT_ONCE: u64 = 4;

pub struct Directory {
    layout: Layout,
    tools: Toolbox,
    tolerance: Option<f64>,
    approval: Approval,
}

impl Directory {
    /// Builds the problem's programs.
    pub fn open(layout: Layout, setup: &Setup, builder: &Builder) -> Result<Self> {
        let tools = Toolbox::build(&layout, setup, builder)?;
        let mut problem = Self { tools, layout, tolerance: setup.tolerance, approval: Approval::default() };
        let warning = problem.examine_checker()?;
        problem.tools.warnings.extend(warning);
        Ok(problem)
    }

    /// Tries the checker on the first case. A fault in making that is left for the search to report.
    fn examine_checker(&self) -> Result<Option<Warning>> {
        let Some(checker) = &mut self.tools.checker.as_ref().map(Tool::new) else { return Ok(None) };
        let Ok(case) = self.first_case() else { return interrupt::check().map(|()| None) };
        checker::accepts_the_answer(checker, &case)?;
        checker::rejects_nonsense(checker, &case)
    }

    /// Tries further generated inputs, of which the smaller ones may fail too.
    fn regenerate(&self, shrinker: &mut Shrinker, seed: u64) -> Result<()> {
        let validated = self.tools.validator.is_some();
        let count = if validated { REGENERATED.0 } else { REGENERATED.1 };
        let (mut judge, mut bytes) = (Judge::new(self), shrinker.best().len());
        for start in (0..count).step_by(REGENERATED_AT_ONCE as usize) {
            if shrinker.spent() || (validated && bytes > REGENERATED_BYTES) {
                break;
            }
            let mut inputs = judge.generate_inputs(seed, start..start + REGENERATED_AT_ONCE)?;
            bytes += inputs.iter().map(Vec::len).sum::<usize>();
            inputs.sort_by_cached_key(|input| Weight::of(input));
            _ = inputs.into_iter().any(|input| shrinker.consider(input));
        }
        Ok(())
    }
}

impl Problem for Directory {
    fn name(&self) -> &str {
        &self.layout.name
    }

    /// A saved input is run again only where something vouches for it: this problem's
    /// validator, or else the very generators that made it.
    fn storage_name(&self) -> String {
        let identity = match &self.layout.validator {
            Some(validator) => validator.canonicalize().unwrap_or_default().into_os_string().into_encoded_bytes(),
            None => self
                .layout
                .input_sources()
                .flat_map(|path| files::fingerprint(&std::fs::read(path).unwrap_or_default()).into_bytes())
                .collect(),
        };
        format!("{}-{}", self.layout.name, files::fingerprint(&identity))
    }

    fn limits(&self) -> Limits {
        self.layout.limits
    }

    fn dialect(&self, file: &Path) -> Option<Dialect> {
        self.layout.dialect(file).ok().flatten()
    }

    fn largest_file(&self) -> u64 {
        LARGEST_INPUT
    }

    fn fixed_cases(&self) -> u64 {
        if self.layout.output_only { 1 } else { (self.layout.fixed.len() + self.tools.singlegens.len()) as u64 }
    }

    fn required_inputs(&self) -> Option<u64> {
        Some(self.tools.generators.len() as u64).filter(|&generators| generators > 0)
    }

    fn oracle(&self) -> Box<dyn Oracle + '_> {
        Box::new(Judge::new(self))
    }

    fn shrink(&self, shrinker: &mut Shrinker, seed: u64) -> Result<()> {
        if !self.tools.generators.is_empty() {
            self.regenerate(shrinker, seed)?;
        }
        // Without a validator, nothing says whether an edited input is still a fair one.
        if self.tools.validator.is_some() {
            untyped::shrink(shrinker);
        }
        Ok(())
    }

    fn validity(&self) -> Validity {
        match &self.layout.validator {
            _ if self.layout.output_only => Validity::Certain,
            Some(validator) => Validity::Validator(files::name_of(validator)),
            None => Validity::Unchecked,
        }
    }

    fn has_checker(&self) -> bool {
        self.tools.checker.is_some()
    }

    fn warnings(&self) -> Vec<Warning> {
        self.tools.warnings.clone()
    }
}
