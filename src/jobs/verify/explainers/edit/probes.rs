//! The inputs that each edit is tried on.

use crate::jobs::edited::Bench;
use crate::jobs::verify::explainers::survey::Survey;
use crate::model::{Case, Result};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// So many of either kind. More tell a true edit from a lucky one better, and take longer for each that mends one.
const FAILING: usize = 16;
const PASSING: usize = 24;
/// Timing them may take this long, and so may watching them.
const PATIENCE: Duration = Duration::from_secs(2);
/// Being watched slows a script about so many times.
const WATCHED: u32 = 10;

pub struct Probes {
    /// The counterexample is the first.
    pub failing: Vec<Case>,
    pub passing: Vec<Case>,
    /// What an edit may take on each.
    pub time: Duration,
    /// All that were surveyed, for an edit that has done well on the above: those that fail, and those that pass.
    pub rest: [Vec<Case>; 2],
}

impl Probes {
    /// `None` if the copy on the bench passes the counterexample, as it may where undefined behaviour is the cause.
    pub fn of(survey: &Survey, bench: &Bench) -> Result<Option<Self>> {
        let (counterexample, until) = (&survey.tried[0].case, Instant::now() + PATIENCE);
        let hangs = survey.verdict().is_limit();
        // The first run also starts the runner.
        if bench.timed(counterexample)?.0 {
            return Ok(None);
        }
        let mut timed = Vec::new();
        let (failing, passing) = (spread(survey.failing().skip(1), FAILING), spread(survey.passing(), PASSING));
        for tried in (0..PASSING).flat_map(|at| [passing.get(at), failing.get(at)]).flatten() {
            if Instant::now() > until {
                break;
            }
            match tried.failure.as_ref() {
                Some(failure) if failure.verdict.is_limit() => timed.push((&tried.case, false, Duration::ZERO)),
                failure => {
                    let (passes, time) = bench.timed(&tried.case)?;
                    if passes == failure.is_none() {
                        timed.push((&tried.case, passes, time));
                    }
                }
            }
        }
        // One slow input would make every endless loop as dear.
        let mut times: Vec<_> = timed.iter().map(|&(.., time)| time).filter(|time| !time.is_zero()).collect();
        times.sort();
        let usual = times.get(times.len() * 3 / 4).map_or(Duration::from_millis(100), |&time| time * 3 / 2);
        let time = if hangs { usual } else { usual.max(bench.timed(counterexample)?.1) };
        timed.retain(|&(.., own)| own <= time);
        let of_kind = |wanted: bool| {
            timed.iter().filter(move |&&(_, passes, _)| passes == wanted).map(|&(case, ..)| case.clone())
        };
        Ok(Some(Self {
            failing: [counterexample.clone()].into_iter().chain(of_kind(false)).collect(),
            passing: of_kind(true).collect(),
            time,
            rest: [true, false].map(|fails| {
                survey
                    .tried
                    .iter()
                    .filter(|tried| tried.failure.is_some() == fails)
                    .map(|tried| tried.case.clone())
                    .collect()
            }),
        }))
    }

    /// For each site that a failing input reaches, how far only failing ones do, from 0 to 1. It is Ochiai's measure.
    pub fn suspicion(&self, bench: &Bench) -> Result<BTreeMap<usize, f64>> {
        let (mut reached, until) = (BTreeMap::<usize, [f64; 2]>::new(), Instant::now() + PATIENCE);
        let mut failing = 0.0;
        for (kind, case) in (0..PASSING).flat_map(|at| [(0, self.failing.get(at)), (1, self.passing.get(at))]) {
            let Some(case) = case.filter(|_| reached.is_empty() || Instant::now() < until) else { continue };
            failing += f64::from(u8::from(kind == 0));
            for site in bench.reached(case, WATCHED * self.time)?.0 {
                reached.entry(site).or_default()[kind] += 1.0;
            }
        }
        reached.retain(|_, [failed, _]| *failed > 0.0);
        Ok(reached
            .into_iter()
            .map(|(site, [failed, passed])| (site, failed / (failing * (failed + passed)).sqrt()))
            .collect())
    }
}

/// So many, from all over the list.
fn spread<T>(items: impl Iterator<Item = T>, most: usize) -> Vec<T> {
    let all: Vec<_> = items.collect();
    let step = all.len().div_ceil(most).max(1);
    all.into_iter().step_by(step).collect()
}
