//! A set of tests for a judge: the problem's own, one for each known mistake, and boundary and largest inputs.

use super::corpus::Catalogue;
use super::counterexample::counterexample;
use super::generate::numbered_pairs;
use super::jury::{Jury, Unfit};
use super::settings::Settings;
use crate::base::cancel::Cancel;
use crate::base::files;
use crate::format::derive::Deriver;
use crate::lang::Builder;
use crate::model::{Case, Doubt, MIB, Origin, Phase, Result};
use crate::problem::Problem;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// How many come from a generator that has no boundary inputs of its own, and how many small ones are derived.
const ORDINARY: u64 = 10;
/// So many are drawn for each of those, to choose the ones whose answers differ.
const DRAWN_FOR_EACH: u64 = 10;

/// The inputs that are new come to at most this, but for the first large one.
pub const MOST_BYTES: u64 = 50 * MIB;

#[derive(Default)]
pub struct TestSet {
    pub written: Vec<Test>,
    /// How many inputs were left out because they repeat one in the folder.
    pub duplicates: u64,
    /// The known mistakes that none of them catches.
    pub uncaught: Vec<String>,
    /// The inputs that were left out: those at the bounds, those that catch a mistake, and any that a solution fails.
    pub dropped: Vec<(Case, Dropped)>,
    /// How many did not fit in `MOST_BYTES`.
    pub too_large: u64,
}

impl TestSet {
    pub fn has_dissent(&self) -> bool {
        self.dropped.iter().any(|(_, why)| matches!(why, Dropped::Unfit(Unfit::Dissent(_)) | Dropped::Disputed))
    }
}

pub enum Dropped {
    /// By the reference of this name.
    Objected(String),
    Disputed,
    Unfit(Unfit),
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
    jury: &'a Jury,
    folder: &'a Path,
    of_answer: &'a str,
    is_in_package: bool,
    /// Of the inputs that banrye has made.
    bytes: u64,
    cancel: &'a Cancel,
    catalogue: Catalogue<'a>,
    /// The positions of the variants that are still to be caught.
    wanted: Vec<usize>,
    fingerprints: HashSet<String>,
    set: TestSet,
}

pub struct Place<'a> {
    pub folder: &'a Path,
    /// The extension of an answer.
    pub of_answer: &'a str,
    /// Whether the folder is among the problem's own tests.
    pub is_in_package: bool,
}

/// Writes `1.in` and so on, under the first numbers that are free.
pub fn write(problem: &Problem, jury: &Jury, place: Place, settings: &Settings, builder: &Builder) -> Result<TestSet> {
    let Place { folder, of_answer, is_in_package } = place;
    let earlier =
        files::list(folder).unwrap_or_default().into_iter().filter(|path| path.extension() == Some("in".as_ref()));
    let fingerprints = earlier
        .filter_map(|path| files::read(&path, problem.largest_file).ok())
        .map(|input| files::fingerprint(&input));
    let catalogue = Catalogue::of(problem)?;
    let wanted = (0..catalogue.variants.len()).collect();
    let mut writer = Writer {
        problem,
        jury,
        folder,
        of_answer,
        is_in_package,
        bytes: 0,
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
        let mut small = Vec::new();
        for index in 0..ORDINARY * DRAWN_FOR_EACH {
            small.extend(deriver.small(seed, index)?.map_or(Ok(None), |case| problem.answer_derived(case))?);
        }
        small.retain(|case| Unfit::of_input(problem, case).is_none());
        for case in with_varied_answers(small).into_iter().take(ORDINARY as usize) {
            if problem.may_report(&case)? {
                self.add(case, None)?;
            }
        }

        for sketch in Deriver::bounds(seed) {
            let Some(made) = deriver.make(&sketch)? else { continue };
            if let Some(why) = self.add_derived(made.clone())? {
                self.set.dropped.push((made, why));
            }
        }
        for index in 0..deriver.tour_length() {
            if let Some(made) = deriver.make(&deriver.large(seed, index))? {
                self.add_derived(made)?;
            }
        }
        Ok(())
    }

    /// Says why not, if it is left out.
    fn add_derived(&mut self, made: Case) -> Result<Option<Dropped>> {
        let (problem, input) = (self.problem, made.input.clone());
        match problem.answer_derived(made)? {
            Some(case) if problem.may_report(&case)? => {
                if let Some(unfit) = Unfit::of_input(problem, &case) {
                    return Ok(Some(Dropped::Unfit(unfit)));
                }
                self.add(case, None).map(|()| None)
            }
            _ => {
                let objector =
                    problem.references.as_ref().map_or(Ok(None), |references| references.objector(&input))?;
                Ok(Some(objector.map_or(Dropped::Disputed, Dropped::Objected)))
            }
        }
    }

    /// A counterexample that only may be unfair is written, and marked as a suspect.
    fn unfit(&self, case: &Case) -> Result<Option<Unfit>> {
        match Unfit::of_input(self.problem, case) {
            Some(Unfit::MayBeUnfair) | None => Ok(self.jury.dissenter(self.problem, case)?.map(Unfit::Dissent)),
            unfit => Ok(unfit),
        }
    }

    /// `found_for` is the variant whose counterexample it is, with any doubt about that.
    fn add(&mut self, case: Case, found_for: Option<(usize, Option<Doubt>)>) -> Result<()> {
        self.cancel.check()?;
        // A package's own tests are in its other folders already.
        let is_in_package = matches!(case.origin, Origin::Fixed(_)) && self.is_in_package;
        let fingerprint = files::fingerprint(&case.input);
        let is_duplicate = is_in_package || self.fingerprints.contains(&fingerprint);
        if !is_duplicate && let Some(unfit) = self.unfit(&case)? {
            self.set.dropped.push((case, Dropped::Unfit(unfit)));
            return Ok(());
        }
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
        self.fingerprints.insert(fingerprint);
        if is_duplicate {
            self.set.duplicates += 1;
            return Ok(());
        }
        if !matches!(case.origin, Origin::Fixed(_)) {
            let bytes = self.bytes + case.input.len() as u64;
            if bytes > MOST_BYTES && catches.is_empty() && self.bytes > MIB {
                self.set.too_large += 1;
                return Ok(());
            }
            self.bytes = bytes;
        }
        self.problem.vouch(&case)?;
        let path =
            files::write_new_pair(numbered_pairs(self.folder, self.of_answer), &case.input, case.expected.as_deref())?;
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

/// First an input for each answer, then a second for each, and so on.
fn with_varied_answers(mut cases: Vec<Case>) -> Vec<Case> {
    let mut seen = HashMap::<Vec<u8>, usize>::new();
    cases.sort_by_cached_key(|case| {
        let count = seen.entry(case.answer().to_vec()).or_default();
        *count += 1;
        *count
    });
    cases
}
