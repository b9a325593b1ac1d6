//! A problem's generator programs, taking turns.

use super::files::SEED;
use crate::base::files::name_of;
use crate::base::text::tidy;
use crate::format::dice::Dice;
use crate::judge::{Tool, request};
use crate::model::{Case, End, Error, JudgeFault, MIB, Origin, Result, SeedFault, Warning};
use crate::problem::{Generator, Validator};
use crate::run::{Outcome, Request};
use crate::shrink::{Shrinker, Weight};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// A generator that prints the same for this many seeds is taken to ignore its seed.
const SEEDS_COMPARED: u64 = 12;
/// Seeds that are tried in place of one that gives no input. A generator that prints one time in ten never runs out.
const MOST_REPLACEMENTS: u64 = 144;
/// With a validator, cutting an input down is quicker than making more, so only this few are made in search of
/// a smaller failure, and only up to so many bytes.
const REGENERATED_WITH_VALIDATOR: u64 = 16;
const REGENERATED_BYTES: usize = MIB as usize;
/// Without one, making more is the only way to a smaller failure.
const REGENERATED_WITHOUT_VALIDATOR: u64 = 2_000;
const REGENERATED_AT_ONCE: u64 = 4;
/// How many inputs run however short the budget is.
const REQUIRED: u64 = 30;
/// A seed that gives a crash or an invalid input is skipped, unless the generator fails on more than a third of this
/// many others. They are always the same seeds, so neither `--jobs` nor the length of a run has a say.
const SURVEYED_SEEDS: u64 = 36;
/// The required inputs run again under the sanitizers, and for each further solution. So much of them is kept.
const KEPT_BYTES: usize = 32 * MIB as usize;

pub struct Generators {
    programs: Vec<GeneratorProgram>,
    validator: Option<Arc<dyn Validator>>,
    /// One for each program, made when it first fails.
    surveys: Vec<OnceLock<Result<Survey>>>,
    /// What went wrong for the earliest seed that was skipped, after the input's index and that seed.
    first_skipped: Mutex<Option<((u64, u64), JudgeFault)>>,
    /// The clean runs that made required inputs, by seed and index.
    kept: Mutex<BTreeMap<(u64, u64), Outcome>>,
}

#[derive(Clone, Copy)]
enum Survey {
    SeldomFails,
    OftenFails { times: u64, tried: u64 },
}

/// What one run of a generator came to.
enum Drawn {
    Valid(Vec<u8>),
    /// Only a validator can say that no input at all is a fair one.
    Nothing,
    Failed {
        fault: JudgeFault,
        input: Vec<u8>,
    },
}

pub struct GeneratorProgram {
    pub tool: Tool,
    /// At least one of them holds `{seed}`.
    pub arguments: Vec<String>,
}

impl GeneratorProgram {
    /// For generated input `index`. The seed fits an `int`, which is what `atoi` can read.
    fn arguments(&self, seed: u64, index: u64) -> Vec<String> {
        let seed = Dice::seeded(seed, index).range(1..=i32::MAX as usize).to_string();
        self.arguments.iter().map(|argument| argument.replace(SEED, &seed)).collect()
    }
}

impl Generators {
    pub fn new(programs: Vec<GeneratorProgram>, validator: Option<Arc<dyn Validator>>) -> Self {
        let surveys = programs.iter().map(|_| OnceLock::new()).collect();
        Self { programs, validator, surveys, first_skipped: Mutex::default(), kept: Mutex::default() }
    }

    /// The position of the program that makes this input.
    fn turn(&self, index: u64) -> usize {
        (index % self.programs.len() as u64) as usize
    }

    /// There is a request for each of the `indices`.
    fn outcomes(&self, tool: &Tool, seed: u64, indices: &[u64], requests: &[Request]) -> Result<Vec<Outcome>> {
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let known: Option<Vec<_>> = indices.iter().map(|&index| kept().get(&(seed, index)).cloned()).collect();
        if let Some(known) = known {
            return Ok(known);
        }
        let outcomes = tool.all(requests)?;
        for (&index, outcome) in indices.iter().zip(&outcomes).filter(|(index, _)| **index < self.required()) {
            let mut kept = kept();
            let bytes: usize = kept.values().chain([outcome]).map(|outcome| outcome.stdout.len()).sum();
            if outcome.end == End::CLEAN && bytes <= KEPT_BYTES {
                kept.insert((seed, index), outcome.clone());
            }
        }
        Ok(outcomes)
    }

    /// Runs a program for each of these inputs, and has the validator read what it prints.
    fn draw(&self, program: &GeneratorProgram, seed: u64, indices: &[u64]) -> Result<Vec<Drawn>> {
        let arguments: Vec<_> = indices.iter().map(|&index| program.arguments(seed, index)).collect();
        let requests: Vec<_> = arguments.iter().map(|arguments| request(&[], arguments)).collect();
        let mut drawn = Vec::new();
        for (outcome, &request) in self.outcomes(&program.tool, seed, indices, &requests)?.into_iter().zip(&requests) {
            let has_ended = matches!(outcome.end, End::Exit(_) | End::Crash(_));
            drawn.push(match program.tool.clean(outcome, request) {
                Ok(input) if input.is_empty() && self.validator.is_none() => Drawn::Nothing,
                Ok(input) => Drawn::Valid(input),
                Err(Error::Judge { fault, .. }) if has_ended => Drawn::Failed { fault: *fault, input: Vec::new() },
                Err(error) => return Err(error),
            });
        }

        let Some(validator) = &self.validator else { return Ok(drawn) };
        let printed: Vec<&[u8]> = drawn.iter().filter_map(Drawn::input).collect();
        let mut complaints = validator.complaints(&printed)?.into_iter();
        for (drawn, &request) in drawn.iter_mut().zip(&requests) {
            let Drawn::Valid(input) = drawn else { continue };
            let Some(why) = complaints.next().flatten() else { continue };
            let tidied = tidy(input);
            let only_white_space =
                tidied != *input && matches!(validator.complaints(&[&tidied]).as_deref(), Ok([None]));
            let fault = JudgeFault::InvalidGenerated { call: program.tool.call(request), why, only_white_space };
            *drawn = Drawn::Failed { fault, input: std::mem::take(input) };
        }
        Ok(drawn)
    }

    /// The input that was `drawn`, or else what the same generator prints for another seed.
    fn or_another(&self, mut drawn: Drawn, seed: u64, index: u64) -> Result<Vec<u8>> {
        let program = &self.programs[self.turn(index)];
        for attempt in 1..=MOST_REPLACEMENTS {
            match drawn {
                Drawn::Valid(input) => return Ok(input),
                Drawn::Nothing => {}
                Drawn::Failed { fault, input } => self.skip(fault, &input, seed, index)?,
            }
            drawn = self.draw(program, seed.wrapping_add(attempt << 32), &[index])?.swap_remove(0);
        }
        let call = program.tool.call(request(&[], &program.arguments(seed, index)));
        Err(Error::judge(JudgeFault::PrintedNothing(call), &[]))
    }

    fn skip(&self, fault: JudgeFault, input: &[u8], seed: u64, index: u64) -> Result<()> {
        let turn = self.turn(index);
        let survey = self.surveys[turn].get_or_init(|| self.survey(&self.programs[turn])).clone()?;
        let mut first = self.first_skipped.lock().unwrap_or_else(PoisonError::into_inner);
        if first.as_ref().is_none_or(|(earliest, _)| (index, seed) < *earliest) {
            *first = Some(((index, seed), fault.clone()));
        }
        match survey {
            Survey::SeldomFails => Ok(()),
            Survey::OftenFails { times, tried } => {
                Err(Error::judge(JudgeFault::KeepsFailing { times, tried, example: Box::new(fault) }, input))
            }
        }
    }

    fn survey(&self, program: &GeneratorProgram) -> Result<Survey> {
        let mut times = 0;
        for tried in 1..=SURVEYED_SEEDS {
            if matches!(self.draw(program, 0, &[tried])?[..], [Drawn::Failed { .. }]) {
                times += 1;
            }
            if times > SURVEYED_SEEDS / 3 {
                return Ok(Survey::OftenFails { times, tried });
            }
        }
        Ok(Survey::SeldomFails)
    }
}

impl Drawn {
    fn input(&self) -> Option<&[u8]> {
        if let Self::Valid(input) = self { Some(input) } else { None }
    }
}

impl Generator for Generators {
    fn required(&self) -> u64 {
        REQUIRED.max(self.programs.len() as u64)
    }

    fn generate(&self, seed: u64, indices: Range<u64>) -> Result<Vec<Case>> {
        let mut cases = BTreeMap::new();
        for first in indices.clone().take(self.programs.len()) {
            let program = &self.programs[self.turn(first)];
            let turns: Vec<_> = (first..indices.end).step_by(self.programs.len()).collect();
            for (drawn, index) in self.draw(program, seed, &turns)?.into_iter().zip(turns) {
                let origin =
                    Origin::Generated { shape: name_of(Path::new(&program.tool.program.name)).into(), scale: None };
                cases.insert(index, Case::measured_if_large(self.or_another(drawn, seed, index)?, origin));
            }
        }
        Ok(cases.into_values().collect())
    }

    fn regenerate(&self, shrinker: &mut Shrinker, seed: u64) -> Result<Option<Case>> {
        let validated = self.validator.is_some();
        let count = if validated { REGENERATED_WITH_VALIDATOR } else { REGENERATED_WITHOUT_VALIDATOR };
        let (mut bytes, mut kept) = (shrinker.best().len(), None);
        for start in (0..count).step_by(REGENERATED_AT_ONCE as usize) {
            if shrinker.is_half_spent() || (validated && bytes > REGENERATED_BYTES) {
                break;
            }
            let mut cases = match self.generate(seed, start..start + REGENERATED_AT_ONCE) {
                // The failure that has been found stands, and a warning tells of the generator's.
                Err(Error::Judge { fault, .. }) if matches!(*fault, JudgeFault::KeepsFailing { .. }) => break,
                cases => cases?,
            };
            bytes += cases.iter().map(|case| case.input.len()).sum::<usize>();
            cases.sort_by_cached_key(|case| Weight::of(&case.input));
            kept = cases.into_iter().find(|case| shrinker.consider(case.input.clone())).or(kept);
        }
        Ok(kept)
    }

    fn warning(&self) -> Option<Warning> {
        let first = self.first_skipped.lock().unwrap_or_else(PoisonError::into_inner);
        first.as_ref().map(|(_, fault)| Warning::SeedsSkipped(fault.clone()))
    }
}

/// The output for the first of a few seeds that gives one, with the index of that seed.
pub fn first_output(program: &GeneratorProgram) -> Result<(u64, Vec<u8>)> {
    let (generator, mut first_error) = (&program.tool, None);
    for index in 0..SEEDS_COMPARED {
        let arguments = program.arguments(0, index);
        let outcome = generator.fresh(request(&[], &arguments))?;
        let ended = matches!(outcome.end, End::Exit(_) | End::Crash(_));
        match generator.clean(outcome, request(&[], &arguments)) {
            Ok(input) if input.trim_ascii().is_empty() => {}
            Err(error) if ended => first_error = first_error.or(Some(error)),
            output => return Ok((index, output?)),
        }
    }
    let call = generator.call(request(&[], &program.arguments(0, 0)));
    Err(first_error.unwrap_or(Error::judge(JudgeFault::PrintedNothing(call), &[])))
}

/// Also checks the generator in the fast engine, since without a validator nothing else would.
pub fn check_seeding(program: &GeneratorProgram) -> Result<Option<Warning>> {
    let generator = &program.tool;
    let warning = |fault| Ok(Some(Warning::GeneratorIgnoresSeed { generator: generator.name(), fault }));
    let quick = |index| generator.quick(request(&[], &program.arguments(0, index)), generator.program.limits.time);

    let (index, first) = first_output(program)?;
    if quick(index)?.stdout != first {
        generator.program.distrust_runner();
        if quick(index)?.stdout != first {
            return warning(SeedFault::DiffersForOneSeed);
        }
    }
    for other in (0..SEEDS_COMPARED).filter(|&other| other != index) {
        if quick(other)?.stdout != first {
            return Ok(None);
        }
    }
    warning(SeedFault::SameForEverySeed)
}
