//! Looking for an input on which solutions differ, when none of them is trusted.

use super::contestant::Record;
use super::saved;
use super::settings::Settings;
use super::trial::{self, Ending, Evidence, Programs, Round, Subject, Trial, stages};
use crate::judge::{Effort, Fairness, Judge, OutOfReach, Patience, Solver, Tool};
use crate::lang::{Builder, Source, undo_redirects};
use crate::model::{Case, Difference, Doubt, End, Failure, Fuzzing, Limits, Origin, Phase, Result, Verdict, Warning};
use crate::problem::{Problem, Validity};
use crate::run::Outcome;
use crate::search::{Confirmation, Contestant, Minimised, OnDoubt, Tally, minimise};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

pub struct Compared {
    pub names: Vec<String>,
    pub seed: u64,
    pub tally: Tally,
    /// How many inputs were too large for all of them but one.
    pub uncompared: u64,
    pub elapsed: Duration,
    pub interrupted: bool,
    pub split: Option<Split>,
    pub fuzzing: Option<Fuzzing>,
    pub warnings: Vec<Warning>,
}

/// An input on which they differ.
pub struct Split {
    pub input: Vec<u8>,
    pub origin: Origin,
    /// The largest first. A solution for which the input is too large is in none.
    pub sides: Vec<Agreeing>,
    /// Between the first two sides.
    pub difference: Option<Difference>,
    pub saved: Option<PathBuf>,
    /// Why the difference may not matter.
    pub doubt: Option<Doubt>,
}

/// Solutions that agree with each other.
pub struct Agreeing {
    /// The position of each among the names, and how it ended.
    pub members: Vec<(usize, Outcome)>,
    /// What the first said on standard error, if it did not end cleanly.
    pub remarks: String,
}

impl Compared {
    /// A difference counts as a wrong answer, though of no one solution.
    pub fn verdict(&self) -> Verdict {
        let evidence = self.split.as_ref().map(|split| Doubt::evidence(split.doubt.as_ref(), Verdict::WrongAnswer));
        Verdict::decide(evidence.as_slice(), false, self.interrupted)
    }

    pub fn has_compared_nothing(&self) -> bool {
        self.split.is_none() && self.uncompared >= self.tally.tests
    }
}

impl Split {
    /// The side that more than half of those who answered are on.
    pub fn majority(&self) -> Option<&Agreeing> {
        let all: usize = self.sides.iter().map(|side| side.members.len()).sum();
        self.sides.first().filter(|side| self.sides.len() > 1 && 2 * side.members.len() > all)
    }
}

/// The solutions get the judge's own `limits`, since none of them is on trial.
pub fn compare(
    problem: &Problem,
    paths: &[PathBuf],
    builder: &Builder,
    settings: &Settings,
    (limits, patience): (Limits, Patience),
) -> Result<Compared> {
    let started = Instant::now();
    // Only being slow, or short of memory, is what any brute force does. A crash is a difference at any size.
    let patience = Patience { excuses_crashes: false, ..patience };
    builder.control().progress.begin(Phase::BuildingProblem { problem: &problem.name });
    let build = |path: &PathBuf| -> Result<(Solver, Source)> {
        let source = Source::read(path, &problem.languages.options(path, settings.build.clone()))?;
        let source = undo_redirects(source, limits, builder, || Ok(problem.first_case()?.input))?;
        let tool = Tool::new(builder.build(&source, limits, settings.resident)?);
        let spec = problem.generator.as_ref().and_then(|generator| generator.spec()).cloned();
        Ok((Solver::new(tool, patience, spec), source))
    };
    let built: Vec<_> = paths.par_iter().map(build).collect();
    let (solvers, sources): (Vec<_>, Vec<_>) = built.into_iter().collect::<Result<_>>()?;

    // Nobody is blamed here, so a difference on a derived input is one like any other.
    let settings = &Settings { on_doubt: OnDoubt::Ignore, ..settings.clone() };
    let sources: Vec<_> = sources.iter().collect();
    let trial = Trial {
        problem,
        settings,
        control: builder.control(),
        name: &solvers[0].tool.name(),
        limits,
        programs: Some(Programs { sources: &sources, ordinary: None, builder, sanitizers: &[] }),
        with_saved_derived: false,
        shrink_runs: None,
    };
    let new_subject =
        || Comparison { solvers: &solvers, judge: &*problem.judge, uncompared: AtomicU64::new(0), started };
    trial::run(trial, stages::FOR_DIFFERENCES, new_subject)
}

/// The solutions as the subject of a trial.
struct Comparison<'a> {
    solvers: &'a [Solver],
    judge: &'a dyn Judge,
    uncompared: AtomicU64,
    started: Instant,
}

impl Comparison<'_> {
    fn panel(&self) -> Panel<'_> {
        Panel { solvers: self.solvers, judge: self.judge, uncompared: &self.uncompared }
    }
}

impl Subject for Comparison<'_> {
    type Report = Compared;

    fn contestant<'a>(&'a self, _: &'a Record) -> Box<dyn Contestant + 'a> {
        Box::new(self.panel())
    }

    fn conclude(&self, round: &Round, panel: &mut dyn Contestant, evidence: Evidence) -> Result<Ending<Compared>> {
        let Trial { problem, settings, control, .. } = round.trial;
        let Evidence { finding, tally, fuzzing, .. } = evidence;
        if tally.tests == 0 {
            control.cancel.check()?;
        }
        // It is read now, since the shrinker's runs are not among the tests.
        let uncompared = self.uncompared.load(Ordering::Relaxed);
        let mut warnings = [problem.warnings.clone(), evidence.warnings].concat();

        let mut split = None;
        if let Some(found) = finding {
            control.progress.begin(Phase::Shrinking);
            let minimised = minimise(&round.plan, panel, found)?;
            let describe = || self.panel().split(problem, &settings.saved_in, minimised, &mut warnings);
            split = Some(control.cancel.deferred(describe)?);
        } else {
            // A slow solution is no news, unless it has left nothing to compare.
            let is_news = |short: &OutOfReach| !short.is_for_slowness() || uncompared >= tally.tests;
            let short = self.solvers.iter().filter_map(Solver::out_of_reach);
            warnings.extend(short.filter(is_news).map(OutOfReach::into_warning));
            warnings.extend(problem.drafted.clone().map(Warning::Drafted));
        }
        warnings.extend(problem.generator.as_ref().and_then(|generator| generator.warning()));
        let interrupted = control.cancel.is_requested();
        warnings.extend(interrupted.then_some(Warning::Interrupted));
        Ok(Ending::Done(Compared {
            names: self.solvers.iter().map(|solver| solver.tool.name()).collect(),
            seed: settings.seed,
            tally,
            uncompared,
            elapsed: self.started.elapsed(),
            interrupted,
            split,
            fuzzing,
            warnings,
        }))
    }
}

/// All the solutions as one contestant, which fails where they take sides.
struct Panel<'a> {
    solvers: &'a [Solver],
    judge: &'a dyn Judge,
    uncompared: &'a AtomicU64,
}

impl Panel<'_> {
    /// A solution that does not end cleanly agrees with nobody, not even one that crashes too.
    fn sides(&self, input: &[u8], outcomes: impl Iterator<Item = Option<Outcome>>) -> Result<Vec<Agreeing>> {
        let mut sides: Vec<Agreeing> = Vec::new();
        'solvers: for (index, outcome) in outcomes.enumerate() {
            let Some(outcome) = outcome else { continue };
            for side in &mut sides {
                if self.agree(input, &side.members[0].1, &outcome)? {
                    side.members.push((index, outcome));
                    continue 'solvers;
                }
            }
            let remarks =
                if outcome.end == End::CLEAN { String::new() } else { self.solvers[index].tool.remarks(&outcome) };
            sides.push(Agreeing { members: vec![(index, outcome)], remarks });
        }
        sides.sort_by_key(|side| std::cmp::Reverse(side.members.len()));
        Ok(sides)
    }

    fn agree(&self, input: &[u8], one: &Outcome, another: &Outcome) -> Result<bool> {
        let accepts = |answer: &Outcome, output: &Outcome| self.judge.accepts(&answered(input, answer), &output.stdout);
        Ok(one.end == End::CLEAN
            && another.end == End::CLEAN
            && (one.stdout == another.stdout || (accepts(one, another)? && accepts(another, one)?)))
    }

    /// A crash is a difference even where no other solution has an answer.
    fn failure(&self, input: &[u8], sides: &[Agreeing]) -> Option<Failure> {
        let (first, others) = sides.split_first()?;
        let ends_cleanly = |side: &Agreeing| side.members[0].1.end == End::CLEAN;
        if !sides.iter().all(ends_cleanly) {
            return Some(Failure::new(Verdict::WrongAnswer, ""));
        }
        let case = (!others.is_empty()).then(|| answered(input, &first.members[0].1))?;
        let doubts = others.iter().map(|side| self.judge.doubt(&case, &side.members[0].1.stdout));
        let doubt = doubts.min_by_key(|doubt| Doubt::weight(doubt.as_ref())).flatten();
        Some(Failure { doubt, ..Failure::new(Verdict::WrongAnswer, "") })
    }

    fn fresh_sides(&self, input: &[u8]) -> Result<Vec<Agreeing>> {
        let outcomes = self.solvers.iter().map(|solver| solver.fresh(input, Fairness::Known));
        self.sides(input, outcomes.collect::<Result<Vec<_>>>()?.into_iter())
    }

    fn split(&self, problem: &Problem, root: &Path, found: Minimised, warnings: &mut Vec<Warning>) -> Result<Split> {
        let Minimised { finding, start, cut_short, .. } = found;
        problem.vouch(&finding.case)?;
        let sides = self.fresh_sides(&finding.case.input)?;
        let difference = match &sides[..] {
            [one, another, ..] => {
                self.judge.difference(&answered(&finding.case.input, &one.members[0].1), &another.members[0].1.stdout)
            }
            _ if self.failure(&finding.case.input, &sides).is_some() => None,
            _ => {
                warnings.push(Warning::DifferenceVaries);
                None
            }
        };
        warnings.extend(cut_short.then_some(Warning::ShrinkIncomplete));
        warnings.extend((problem.validity() == Validity::Unchecked).then_some(Warning::NoValidator));
        warnings.extend(saved::outdated(root, problem, &start.origin));
        let saved = saved::save(root, problem, &finding, &start)
            .and_then(|saved| saved::keep_as_latest(root, &finding).map(|()| saved));
        if let Err(error) = &saved {
            warnings.push(Warning::InputNotSaved(error.clone()));
        }
        // A crash is no matter of which answers are right.
        let has_crash = sides.iter().any(|side| side.members[0].1.end != End::CLEAN);
        let verdict = if has_crash { Verdict::RuntimeError } else { Verdict::WrongAnswer };
        let doubt = finding.failure.doubt.or(problem.doubt_of_statement(&start, verdict));
        Ok(Split {
            input: finding.case.input,
            origin: start.origin,
            sides,
            difference,
            doubt,
            saved: saved.ok().map(|saved| saved.path),
        })
    }
}

fn answered(input: &[u8], by: &Outcome) -> Case {
    Case { expected: Some(by.stdout.clone()), ..Case::unanswered(input.to_vec(), Origin::Given) }
}

impl Contestant for Panel<'_> {
    fn attempt(&mut self, cases: &[Case], cutoff: Option<Duration>) -> Result<Vec<Option<Failure>>> {
        let inputs: Vec<_> = cases.iter().map(|case| &case.input[..]).collect();
        let (fairness, effort) =
            if cutoff.is_some() { (Fairness::Unknown, Effort::Whole) } else { (Fairness::Known, Effort::Rationed) };
        let columns = self.solvers.iter().map(|solver| solver.outcomes(&inputs, fairness, effort).map(Vec::into_iter));
        let mut columns = columns.collect::<Result<Vec<_>>>()?;
        let judge = |input: &&[u8]| {
            let sides = self.sides(input, columns.iter_mut().map(|column| column.next().flatten()))?;
            if sides.iter().map(|side| side.members.len()).sum::<usize>() < 2 {
                self.uncompared.fetch_add(1, Ordering::Relaxed);
            }
            Ok(self.failure(input, &sides))
        };
        inputs.iter().map(judge).collect()
    }

    fn confirm(&mut self, case: &Case, _: Failure) -> Result<Confirmation> {
        Ok(self.failure(&case.input, &self.fresh_sides(&case.input)?).map_or(Confirmation::Passes, Confirmation::Fails))
    }
}
