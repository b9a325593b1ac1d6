//! A set of tests for a judge: the problem's own, one for each known mistake, and boundary and largest inputs.

use super::corpus::Catalogue;
use super::counterexample::counterexample;
use super::generate::numbered_pairs;
use super::settings::Settings;
use crate::base::cancel::Cancel;
use crate::base::files;
use crate::lang::Builder;
use crate::model::{Case, Doubt, Origin, Phase, Result, Verdict};
use crate::problem::Problem;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// How many come from a generator that has no boundary inputs of its own, and how many small ones are derived.
const ORDINARY: u64 = 10;

#[derive(Default)]
pub struct TestSet {
    pub written: Vec<Test>,
    /// How many inputs were left out because they repeat one in the folder.
    pub duplicates: u64,
    /// The known mistakes that none of them catches.
    pub uncaught: Vec<String>,
}

pub struct Test {
    pub path: PathBuf,
    pub origin: Origin,
    pub is_answered: bool,
    /// The mistakes that no earlier test catches.
    pub catches: Vec<String>,
    pub is_suspect: bool,
}

struct Writer<'a> {
    problem: &'a Problem,
    folder: &'a Path,
    cancel: &'a Cancel,
    catalogue: Catalogue<'a>,
    /// The positions of the variants that are still to be caught.
    wanted: Vec<usize>,
    fingerprints: HashSet<String>,
    set: TestSet,
}

/// Writes `1.in`, `1.out` and so on, under the first numbers that are free.
pub fn write(problem: &Problem, folder: &Path, settings: &Settings, builder: &Builder) -> Result<TestSet> {
    let earlier =
        files::list(folder).unwrap_or_default().into_iter().filter(|path| path.extension() == Some("in".as_ref()));
    let fingerprints = earlier
        .filter_map(|path| files::read(&path, problem.largest_file).ok())
        .map(|input| files::fingerprint(&input));
    let catalogue = Catalogue::of(problem)?;
    let wanted = (0..catalogue.variants.len()).collect();
    let mut writer = Writer {
        problem,
        folder,
        cancel: &builder.control().cancel,
        catalogue,
        wanted,
        fingerprints: fingerprints.collect(),
        set: TestSet::default(),
    };

    (0..problem.fixed.len()).try_for_each(|index| writer.add(problem.fixed_case(index)?, None))?;
    while let Some(&variant) = writer.wanted.first() {
        let example = counterexample(problem, writer.catalogue.variants[variant].clone(), settings, builder)?;
        builder.control().cancel.check()?;
        match example.finding {
            Some(found) => writer.add(Case { origin: Origin::Given, ..found.case }, Some((variant, example.doubt)))?,
            None => writer.set.uncaught.push(example.variant.id.into()),
        }
        writer.wanted.retain(|&other| other != variant);
    }
    builder.control().progress.begin(Phase::WritingTests);
    writer.add_boundaries(settings.seed)?;
    writer.set.uncaught.dedup();
    Ok(writer.set)
}

impl Writer<'_> {
    fn add_boundaries(&mut self, seed: u64) -> Result<()> {
        let problem = self.problem;
        for index in 0..problem.generator.as_ref().map_or(0, |generator| generator.required().max(ORDINARY)) {
            problem.generated(seed, index..index + 1)?.into_iter().try_for_each(|case| self.add(case, None))?;
        }
        let Some(deriver) = problem.deriver()? else { return Ok(()) };
        let small = (0..ORDINARY).map(|index| deriver.small(seed, index));
        let large = (0..deriver.tour_length()).map(|index| deriver.make(&deriver.large(seed, index)));
        for case in small.chain(large) {
            let case = case?.map(|case| problem.answer_derived(case)).transpose()?.flatten();
            // A judge's test must not break what may be a promise of the statement.
            if let Some(case) = case.filter(|case| {
                !problem.doubt(case, Verdict::WrongAnswer).is_some_and(|doubt| doubt.breaks_a_learnt_promise())
            }) && problem.may_report(&case)?
            {
                self.add(case, None)?;
            }
        }
        Ok(())
    }

    /// `found_for` is the variant whose counterexample it is, with any doubt about that.
    fn add(&mut self, case: Case, found_for: Option<(usize, Option<Doubt>)>) -> Result<()> {
        self.cancel.check()?;
        let mut catches = Vec::new();
        for variant in std::mem::take(&mut self.wanted) {
            if found_for.as_ref().is_some_and(|found| found.0 == variant)
                || self.catalogue.catches(&case, variant)?.is_some()
            {
                catches.push(self.catalogue.variants[variant].id.to_string());
            } else {
                self.wanted.push(variant);
            }
        }
        catches.dedup();
        if !self.fingerprints.insert(files::fingerprint(&case.input)) {
            self.set.duplicates += 1;
            return Ok(());
        }
        self.problem.vouch(&case)?;
        let path = files::write_new_pair(numbered_pairs(self.folder), &case.input, case.expected.as_deref())?;
        let is_suspect = found_for.and_then(|found| found.1).is_some_and(|doubt| doubt.makes_a_suspect());
        self.set.written.push(Test {
            path,
            is_answered: case.expected.is_some(),
            origin: case.origin,
            catches,
            is_suspect,
        });
        Ok(())
    }
}
