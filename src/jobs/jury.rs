//! All of a package's accepted solutions, asked about one input: before one is blamed, and before it becomes a test.
//! A search has time for only one or two of them.

use crate::judge::{Judge, Tool, request};
use crate::lang::{Builder, optional};
use crate::model::{Case, End, Origin, Result, Verdict};
use crate::problem::Problem;
use crate::problem::package::Package;
use crate::run::Outcome;
use std::cell::Cell;
use std::cmp::Reverse;
use std::path::PathBuf;

#[derive(Default)]
pub struct Jury {
    jurors: Vec<Juror>,
}

struct Juror {
    name: String,
    tool: Tool,
    /// The length of the shortest input that it was too slow for. It is asked about none as long.
    too_slow_from: Cell<usize>,
}

pub struct Vote {
    pub name: String,
    pub outcome: Outcome,
}

/// Solutions of which the judge would take each one's output, with any other's as the answer.
pub struct Side {
    pub votes: Vec<Vote>,
    /// Whether one of them agrees with some of the first side, as numbers may that are only nearly equal.
    pub touches_the_first: bool,
}

impl Jury {
    /// A solution that cannot be built has no say, and none has where there is a dialogue.
    pub fn of(package: &Package, includes: &[PathBuf], builder: &Builder) -> Result<Self> {
        let mut jurors = Vec::new();
        for path in package.references.iter().filter(|_| package.interactor.is_none()) {
            let source = package.read_solution(path, includes);
            let built = optional(source.and_then(|source| builder.build(&source, package.generous_limits(), false)))?;
            let (name, too_slow_from) = (package.name_of(path), Cell::new(usize::MAX));
            jurors.extend(built.map(|program| Juror { name, tool: Tool::new(program), too_slow_from }));
        }
        Ok(Self { jurors })
    }

    fn votes_on(&self, problem: &Problem, input: &[u8]) -> Result<Vec<Vote>> {
        let mut votes = Vec::new();
        for juror in self.jurors.iter().filter(|juror| input.len() < juror.too_slow_from.get()) {
            let outcome = juror.tool.fresh_within(request(input, &[]), 2 * problem.limits.time)?;
            match outcome.end {
                End::TimeUp { .. } => juror.too_slow_from.set(input.len()),
                _ => votes.push(Vote { name: juror.name.clone(), outcome }),
            }
        }
        Ok(votes)
    }

    /// The first that crashes on a case, or whose output is rejected. Such a case must not become a test.
    pub fn dissenter(&self, problem: &Problem, case: &Case) -> Result<Option<String>> {
        for vote in self.votes_on(problem, &case.input)? {
            if !is_accepted(&*problem.judge, case, &vote.outcome)? {
                return Ok(Some(vote.name));
            }
        }
        Ok(None)
    }

    /// The side with the most comes first.
    pub fn sides_on(&self, problem: &Problem, case: &Case) -> Result<Vec<Side>> {
        let takes = |answer: &Vote, output: &Vote| {
            let answered = Case { expected: Some(answer.outcome.stdout.clone()), ..case.clone() };
            is_accepted(&*problem.judge, &answered, &output.outcome)
        };
        // The only error is Ctrl-C, which is asked about at the end.
        let agree = |one: &Vote, other: &Vote| takes(one, other).unwrap_or(false) && takes(other, one).unwrap_or(false);
        let mut sides: Vec<Side> = Vec::new();
        for vote in self.votes_on(problem, &case.input)? {
            match sides.iter_mut().find(|side| side.votes.iter().all(|other| agree(other, &vote))) {
                Some(side) => side.votes.push(vote),
                None => sides.push(Side { votes: vec![vote], touches_the_first: false }),
            }
        }
        sides.sort_by_key(|side| Reverse(side.votes.len()));
        if let Some((first, others)) = sides.split_first_mut() {
            for side in others {
                side.touches_the_first =
                    side.votes.iter().any(|vote| first.votes.iter().any(|other| agree(other, vote)));
            }
        }
        self.jurors.iter().try_for_each(|juror| juror.tool.program.control.cancel.check())?;
        Ok(sides)
    }
}

impl Side {
    pub fn has(&self, name: &str) -> bool {
        self.votes.iter().any(|vote| vote.name == name)
    }
}

/// A checker that fails on an output has not accepted it.
pub fn is_accepted(judge: &dyn Judge, case: &Case, outcome: &Outcome) -> Result<bool> {
    Ok(outcome.end == End::CLEAN && optional(judge.accepts(case, &outcome.stdout))? == Some(true))
}

/// Why an input must not become one of a judge's tests.
pub enum Unfit {
    /// It may break a promise of the statement, or turn on how that is read.
    MayBeUnfair,
    /// The validator of this name cannot be run, and may reject it.
    Unvalidated(String),
    /// The accepted solution of this name fails on it.
    Dissent(String),
}

impl Unfit {
    /// What can be told without running a solution.
    pub fn of_input(problem: &Problem, case: &Case) -> Option<Self> {
        let is_our_making = case.origin.is_derived() || matches!(case.origin, Origin::Given);
        if let Some(validator) = problem.unrun_validator().filter(|_| is_our_making) {
            return Some(Self::Unvalidated(validator.into()));
        }
        let doubt = problem.doubt(case, Verdict::WrongAnswer)?;
        (doubt.breaks_a_learnt_promise() || !doubt.makes_a_suspect()).then_some(Self::MayBeUnfair)
    }

    pub fn of(problem: &Problem, case: &Case, jury: &Jury) -> Result<Option<Self>> {
        match Self::of_input(problem, case) {
            None => Ok(jury.dissenter(problem, case)?.map(Self::Dissent)),
            unfit => Ok(unfit),
        }
    }
}
