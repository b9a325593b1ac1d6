//! What becomes of each mutant, and which inputs would catch those that get through.

use super::Hole;
use crate::jobs::contestant::InProcess;
use crate::jobs::edited::{Bench, Changes};
use crate::jobs::jury::is_accepted;
use crate::judge::{Tool, request};
use crate::lang::{Copying, Edit, optional};
use crate::model::{Case, End, Failure, Result, Verdict};
use crate::problem::Problem;
use crate::run::Outcome;
use crate::search::{Finding, Plan, minimise_briefly};
use std::collections::BTreeSet;
use std::sync::OnceLock;
use std::time::Duration;

/// So many holes, each on another line, get their input shrunk.
const SHRUNK: usize = 8;
/// A mutant that is only slower is not wrong, so a failure must stay with this much time.
const AMPLE: Duration = Duration::from_millis(500);
/// A case is quick if a mutant gets at most this much longer for it than for the smallest. Hundreds of mutants run on each such.
const QUICK: Duration = Duration::from_millis(80);
/// Of banrye's inputs that are not quick, so many are used. Once there have been so many, the longer ones are not tried.
const SLOW_KEPT: usize = 4;
const ENOUGH_SLOW: usize = 12;
/// Where a mutant would get longer than this for the slow tests together, a build of its own takes less.
const WORTH_A_BUILD: Duration = Duration::from_secs(4);

/// A case, and the time that a mutant gets for it.
type Timed = (Case, Duration);

pub enum Fate {
    Killed,
    Unfailed,
    /// With the position of the smallest input on which it fails.
    Hole(usize),
}

pub struct Trial<'a> {
    problem: &'a Problem,
    bench: &'a Bench<'a>,
    copy: Copying<'a>,
    edits: &'a [Edit],
    /// Each list has its smallest first.
    quick_tests: Vec<Timed>,
    slow_tests: Vec<Timed>,
    /// The build that holds all the mutants is not optimised, and too slow for these.
    slowest_tests: Vec<Timed>,
    pool: Vec<Timed>,
    /// For each of those, whether the references stand behind it. Asking them takes fresh processes.
    vouched: Vec<OnceLock<Result<bool>>>,
}

impl<'a> Trial<'a> {
    /// With it comes a case on which the solution is wrong as it stands, if there is one.
    pub fn new(
        problem: &'a Problem,
        bench: &'a Bench,
        copy: Copying<'a>,
        edits: &'a [Edit],
        tests: Vec<Case>,
        inputs: Vec<Case>,
    ) -> Result<(Self, Option<Case>)> {
        // The first run also starts the runner.
        bench.timed(&inputs[0])?;
        let quick = bench.timed(&inputs[0])?.1 + QUICK;
        let plain = Tool::new(copy.builder.build(copy.source, copy.limits, false)?);
        let mut trial = Self {
            problem,
            bench,
            copy,
            edits,
            quick_tests: Vec::new(),
            slow_tests: Vec::new(),
            slowest_tests: Vec::new(),
            pool: Vec::new(),
            vouched: Vec::new(),
        };
        let wrong_input = trial.fill_pool(inputs, &plain, quick)?;
        let wrong_test = trial.sort_tests(tests, &plain, quick)?;
        Ok((trial, wrong_input.or(wrong_test)))
    }

    /// Returns the first input on which the `plain` build of the solution is wrong.
    fn fill_pool(&mut self, inputs: Vec<Case>, plain: &Tool, quick: Duration) -> Result<Option<Case>> {
        let (mut slow, mut wrong) = (0, None);
        for case in inputs {
            let (mut passes, mut time) = self.bench.timed(&case)?;
            // A busy machine may have held it up.
            if time > quick && time < 4 * AMPLE {
                (passes, time) = self.bench.timed(&case)?;
            }
            slow += usize::from(time > quick);
            if time > quick && (slow > SLOW_KEPT || time > AMPLE) {
                if slow >= ENOUGH_SLOW {
                    break;
                }
            } else if passes {
                self.pool.push((case, time));
                self.vouched.push(OnceLock::new());
            } else if wrong.is_none()
                && !is_accepted(&*self.problem.judge, &case, &self.run_patiently(plain, &case)?)?
                && self.problem.may_report(&case)?
            {
                wrong = Some(case);
            }
        }
        Ok(wrong)
    }

    /// Returns the first test that the `plain` build of the solution fails.
    fn sort_tests(&mut self, tests: Vec<Case>, plain: &Tool, quick: Duration) -> Result<Option<Case>> {
        let (mut together, mut wrong) = (Duration::ZERO, None);
        for test in tests {
            if together <= WORTH_A_BUILD {
                let (passes, time) = self.bench.timed(&test)?;
                together += if time > quick { time } else { Duration::ZERO };
                if passes && together <= WORTH_A_BUILD {
                    if time > quick { &mut self.slow_tests } else { &mut self.quick_tests }.push((test, time));
                    continue;
                }
            }
            let outcome = self.run_patiently(plain, &test)?;
            if is_accepted(&*self.problem.judge, &test, &outcome)? {
                self.slowest_tests.push((test, 2 * outcome.time.max(self.copy.limits.time)));
            } else if !matches!(outcome.end, End::TimeUp { .. }) {
                wrong.get_or_insert(test);
            }
        }
        Ok(wrong)
    }

    fn run_patiently(&self, program: &Tool, case: &Case) -> Result<Outcome> {
        program.fresh_within(request(&case.input, &[]), 10 * self.copy.limits.time)
    }

    pub fn inputs(&self) -> usize {
        self.pool.len()
    }

    fn fails(&self, (case, time): &Timed, edit: usize) -> Result<bool> {
        Ok(!self.bench.passes(case, *time, &[edit])?)
    }

    fn fails_any(&self, cases: &[Timed], edit: usize) -> Result<bool> {
        for case in cases {
            if self.fails(case, edit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// One that does not compile alone would not get past a judge either.
    fn fails_a_slowest_test(&self, edit: usize) -> Result<bool> {
        if self.slowest_tests.is_empty() {
            return Ok(false);
        }
        let copy = Copying { resident: false, ..self.copy };
        let Some(program) = optional(copy.build(self.edits[edit].applied_to(copy.parsed.text)))? else {
            return Ok(true);
        };
        let mutant = Tool::new(program);
        for (test, time) in &self.slowest_tests {
            if !is_accepted(&*self.problem.judge, test, &mutant.fresh_within(request(&test.input, &[]), *time)?)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_wrong_on(&self, at: usize, edit: usize) -> Result<bool> {
        let timed = &self.pool[at];
        Ok(self.fails(timed, edit)?
            && !self.bench.passes(&timed.0, AMPLE.max(timed.1), &[edit])?
            && self.vouched[at].get_or_init(|| self.problem.may_report(&timed.0)).clone()?)
    }

    pub fn fate(&self, edit: usize) -> Result<Fate> {
        if self.fails_any(&self.quick_tests, edit)? {
            return Ok(Fate::Killed);
        }
        for at in 0..self.pool.len() {
            if self.is_wrong_on(at, edit)? {
                let is_killed = self.fails_any(&self.slow_tests, edit)? || self.fails_a_slowest_test(edit)?;
                return Ok(if is_killed { Fate::Killed } else { Fate::Hole(at) });
            }
        }
        Ok(Fate::Unfailed)
    }

    pub fn describe(&self, holes: &[(usize, usize)], changes: &Changes, plan: &Plan) -> Result<Vec<Hole>> {
        let (mut described, mut lines) = (Vec::new(), BTreeSet::new());
        for &(edit, at) in holes {
            let (mut case, time) = self.pool[at].clone();
            let is_shrunk = lines.len() < SHRUNK && lines.insert(self.edits[edit].line);
            if is_shrunk {
                let wrong = || Failure::new(Verdict::WrongAnswer, "");
                let fails = |case: &Case| {
                    Ok((!self.bench.passes(case, time, &[edit])? && self.bench.passes(case, time, &[])?).then(wrong))
                };
                case = minimise_briefly(plan, &mut InProcess(fails), Finding { case, failure: wrong() })?.finding.case;
            }
            described.extend(changes.describe(&self.edits[edit]).map(|change| Hole { change, case, is_shrunk }));
        }
        Ok(described)
    }

    /// Again and again, the input that closes the most of those that are left.
    pub fn closing(&self, holes: &[(usize, usize)]) -> Result<Vec<Case>> {
        let mut closes = Vec::new();
        for at in holes.iter().map(|&(_, at)| at).collect::<BTreeSet<_>>() {
            let mut edits = BTreeSet::new();
            for &(edit, own) in holes {
                if own == at || (own < at && self.fails(&self.pool[at], edit)?) {
                    edits.insert(edit);
                }
            }
            closes.push((at, edits));
        }
        let mut chosen = Vec::new();
        while let Some((at, closed)) =
            closes.iter().rev().max_by_key(|(_, edits)| edits.len()).filter(|(_, edits)| !edits.is_empty()).cloned()
        {
            chosen.push(self.pool[at].0.clone());
            closes.iter_mut().for_each(|(_, edits)| edits.retain(|edit| !closed.contains(edit)));
        }
        Ok(chosen)
    }
}
