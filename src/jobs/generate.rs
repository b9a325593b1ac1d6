//! Making inputs for their own sake.

use crate::base::control::Control;
use crate::base::files;
use crate::base::suggest::suggest;
use crate::format::dice::Dice;
use crate::model::{Case, Lack, Phase, Result, Usage};
use crate::problem::{MATURE, Problem, ShapeChoice};
use std::path::{Path, PathBuf};

pub struct Series<'a> {
    problem: &'a Problem,
    seed: u64,
    choice: ShapeChoice,
}

impl<'a> Series<'a> {
    /// `names` may hold that of a shape, of a scale, or one of each.
    pub fn new(problem: &'a Problem, seed: u64, names: &[String]) -> Result<Self> {
        let mut choice = ShapeChoice::default();
        for name in names {
            let offered = problem.shapes.as_ref().ok_or_else(|| problem.lacks(Lack::Shapes))?;
            let (shapes, scales) = (offered.shapes().iter().map(|shape| shape.0).collect::<Vec<_>>(), offered.scales());
            if let Some(shape) = shapes.iter().position(|shape| shape == name) {
                choice.shape = Some(shape);
            } else if let Some(scale) = scales.iter().position(|scale| scale == name) {
                choice.scale = Some(scale);
            } else {
                let all = [shapes, scales].concat();
                let suggestion = suggest(name, &all, &all);
                return Err(Usage::UnknownShape { name: name.clone(), suggestion }.into());
            }
        }
        Ok(Self { problem, seed, choice })
    }

    pub fn nth(&self, index: u64) -> Result<Case> {
        let mut cases = match &self.problem.shapes {
            Some(shapes) => vec![shapes.draw(&mut Dice::seeded(self.seed, index), MATURE, self.choice)],
            None => self.problem.generated(self.seed, index..index + 1)?,
        };
        if cases[0].expected.is_none() {
            self.problem.answer(&mut cases)?;
        }
        let case = cases.swap_remove(0);
        self.problem.vouch(&case)?;
        Ok(case)
    }

    /// Writes `1.in`, `1.out` and so on, under the first numbers that are free.
    pub fn write(&self, folder: &Path, count: u64, control: &Control) -> Result<()> {
        control.progress.begin(Phase::Writing { inputs: count });
        let mut names = numbered_pairs(folder, "out");
        for index in 0..count {
            control.cancel.check()?;
            let case = self.nth(index)?;
            files::write_new_pair(&mut names, &case.input, case.expected.as_deref())?;
            control.progress.advance(1);
        }
        Ok(())
    }
}

/// The paths for an input and its answer, by each number from 1.
pub fn numbered_pairs<'a>(folder: &'a Path, of_answer: &'a str) -> impl Iterator<Item = [PathBuf; 2]> {
    (1..).map(move |number: u64| ["in", of_answer].map(|extension| folder.join(format!("{number}.{extension}"))))
}
