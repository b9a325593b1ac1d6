//! How a slow submission's time grows, and about the least size at which it is still too slow.

use crate::base::cancel::unless_cancelled;
use crate::format::shapes::Shape;
use crate::format::spec::{Input, Sketch, Spec};
use crate::jobs::trial::Round;
use crate::judge::Effort;
use crate::model::{Case, Quantity, Result, Timing, Verdict, Warning};
use crate::problem::{Problem, Sketcher};
use crate::search::{Contestant, Finding, Minimised};
use std::time::Duration;

/// The sizes that are timed start at this share of the input, and double.
const LEAST_SHARE: f64 = 1.0 / 128.0;
/// They go on until one has taken one part in this many of the limit.
const LONG_ENOUGH: u32 = 6;
const SHOWN: usize = 4;
/// A shorter time is mostly that of starting, or noise.
const TOO_SHORT: Duration = Duration::from_millis(5);
/// Each try at a smaller input that is too slow costs twice the limit. It aims at this many times the limit.
const TRIES: u32 = 3;
const AIM: f64 = 2.5;
/// Only the tries that fit in this time are made. A smaller input that is still large is not worth a longer wait.
const FOR_TRIES: Duration = Duration::from_secs(4);
/// A size that is within this factor of a known one is not worth a try.
const NEAR: f64 = 1.25;

/// For a time-out that is plain slowness, this takes the place of shrinking to the last token.
pub fn growth(round: &Round, minimised: &mut Minimised, submission: &mut dyn Contestant) -> Result<Option<Warning>> {
    if !minimised.is_slow {
        return Ok(None);
    }
    minimised.cut_short = false;
    let shape = minimised.start.origin.shape().and_then(Shape::named);
    let mut timing = Timing::default();
    if let Some(resizer) = Resizer::of(round, minimised)? {
        let Some(rungs) = unless_cancelled(resizer.climb(submission))? else { return Ok(None) };
        let power = power_of(&rungs);
        unless_cancelled(resizer.lower(&mut minimised.finding, rungs.last(), power, submission))?;
        let size = resizer.size_of(&minimised.finding.case);
        let shown = rungs.iter().filter(|rung| rung.time >= TOO_SHORT && rung.size < size);
        timing.smaller = shown.map(|rung| (rung.size, rung.time)).collect();
        timing.smaller.drain(..timing.smaller.len().saturating_sub(SHOWN));
        // One time shows no growth to the reader.
        timing.power = power.and_then(named_power).filter(|_| timing.smaller.len() > 1);
        timing.main = Some((resizer.quantity, size));
    }
    // The first of the largest inputs is a random one, so with any other shape it is the shape that does it.
    timing.shape = shape.and_then(|shape| Some((shape.about(), shape.cure()?)));
    timing.reference = of_reference(round.trial.problem, &minimised.finding.case.input)?;
    Ok((timing.main.is_some() || timing.reference.is_some()).then_some(Warning::Timing(timing)))
}

pub fn of_reference(problem: &Problem, input: &[u8]) -> Result<Option<Duration>> {
    let Some(references) = &problem.references else { return Ok(None) };
    Ok(unless_cancelled(references.time_on(input))?.flatten())
}

/// A smaller input like the slow one, and how long it took.
struct Rung {
    share: f64,
    size: i64,
    time: Duration,
}

/// Makes inputs like a slow one at a share of its size.
struct Resizer<'a> {
    round: &'a Round<'a>,
    spec: &'a Spec,
    way: Way<'a>,
    start: Case,
    /// Its greatest count, and where that is among the spec's quantities.
    quantity: Quantity,
    main: usize,
}

enum Way<'a> {
    /// A part of a worst case is seldom one, so it is made again.
    Remake(Sketcher<'a>, Sketch),
    Cut(Input),
}

impl<'a> Resizer<'a> {
    /// `None` if no spec describes the input, or it has no count.
    fn of(round: &'a Round<'a>, minimised: &Minimised) -> Result<Option<Self>> {
        let (problem, start) = (round.trial.problem, minimised.start.clone());
        let spec = match problem.format.as_ref().and_then(|format| format.spec()) {
            Some(spec) => Some(spec),
            None => unless_cancelled(problem.deriver())?.flatten().map(|deriver| &*deriver.learnt().base),
        };
        let Some((spec, input)) = spec.and_then(|spec| Some((spec, spec.read(&start.input).ok()?))) else {
            return Ok(None);
        };
        let quantities = spec.quantities().into_iter().zip(spec.quantities_of(&input)).enumerate();
        let greatest =
            quantities.filter(|(_, (quantity, _))| quantity.is_size).rev().max_by_key(|(_, (_, size))| *size);
        let Some((main, (quantity, _))) = greatest else { return Ok(None) };

        let mut way = Way::Cut(input);
        if let Some((shape, scale)) = start.origin.shape().zip(start.origin.scale())
            && let Some(sketcher) = problem.sketcher(start.origin.is_derived())?
            && let Some(sketch) = sketcher.spec.sketch_named(shape, scale, round.trial.settings.seed)
        {
            way = Way::Remake(sketcher, sketch);
        }
        Ok(Some(Self { round, spec, way, start, quantity, main }))
    }

    fn size_of(&self, case: &Case) -> i64 {
        self.spec.quantities_of_text(&case.input).map_or(0, |quantities| quantities[self.main])
    }

    fn at(&self, share: f64) -> Result<Option<Case>> {
        let case = match &self.way {
            Way::Remake(sketcher, sketch) => sketcher.make(&sketch.at_share(share))?,
            Way::Cut(input) => {
                let text = self.spec.cut_to_share(input, share).into_text();
                let validator = self.round.trial.problem.validator.as_ref();
                let is_valid = validator.map_or(Ok(false), |validator| validator.allows_edit(&text))?;
                is_valid.then(|| Case::unanswered(text, self.start.origin.clone()))
            }
        };
        let smaller = case.filter(|case| case.input.len() < self.start.input.len());
        Ok(smaller.map(|case| Case { needs_fresh_process: true, group: self.start.group, ..case }))
    }

    fn climb(&self, submission: &mut dyn Contestant) -> Result<Vec<Rung>> {
        let (mut rungs, mut share) = (Vec::<Rung>::new(), LEAST_SHARE);
        while share < 1.0 && rungs.last().is_none_or(|last| last.time < self.round.trial.limits.time / LONG_ENOUGH) {
            if let Some(case) = self.at(share)? {
                let Some(time) = submission.time_on(&case)? else { break };
                let size = self.size_of(&case);
                rungs.retain(|rung| rung.size < size);
                rungs.push(Rung { share, size, time });
            }
            share *= 2.0;
        }
        Ok(rungs)
    }

    /// Bisects between the `last` size that was quick and the whole. The first try is where the growth points.
    fn lower(
        &self,
        slow: &mut Finding,
        last: Option<&Rung>,
        power: Option<f64>,
        submission: &mut dyn Contestant,
    ) -> Result<()> {
        let (plan, limit) = (&self.round.plan, self.round.trial.limits.time);
        let (mut quick, mut too_slow) = (last.map_or(LEAST_SHARE / 2.0, |last| last.share), 1.0);
        let mut aimed = last
            .zip(power)
            .map(|(last, power)| last.share * (AIM * limit.div_duration_f64(last.time)).powf(1.0 / power.max(1.0)));
        for _ in 0..TRIES.min(FOR_TRIES.div_duration_f64(2 * limit) as u32) {
            let share = aimed.unwrap_or((quick * too_slow).sqrt());
            if share * NEAR > too_slow {
                break;
            }
            let Some(mut case) = self.at(share)?.filter(|case| case.input.len() < slow.case.input.len()) else {
                // The slow input was itself only a share of the largest.
                (too_slow, aimed) = (share, None);
                continue;
            };
            let failure = submission.attempt_one(&case, Some(2 * limit))?;
            let Some(failure) = failure.filter(|failure| failure.verdict == Verdict::TimeLimit) else {
                (quick, aimed) = (share, aimed.map(|_| share * NEAR));
                continue;
            };
            if !self.is_fair(&mut case)? {
                break;
            }
            let smaller = Finding { case, failure };
            if plan.weight_of_doubt(&smaller) > plan.weight_of_doubt(slow) {
                break;
            }
            (*slow, too_slow) = (smaller, share);
        }
        Ok(())
    }

    /// Gives it its answer too, if the references can.
    fn is_fair(&self, case: &mut Case) -> Result<bool> {
        let problem = self.round.trial.problem;
        let answered = match &self.way {
            Way::Remake(sketcher, _) => sketcher.answer(vec![case.clone()], Effort::Whole)?.pop(),
            Way::Cut(_) => problem.edited(&case.input)?,
        };
        let Some(answered) = answered else { return Ok(false) };
        case.expected = answered.expected;
        problem.may_report(case)
    }
}

/// The caches make a large input slower for each step, so a time that is quadratic often seems somewhat more.
fn named_power(power: f64) -> Option<u32> {
    match power {
        1.6..2.8 => Some(2),
        2.8..3.6 => Some(3),
        _ => None,
    }
}

/// The power of the size with which the time grows at the last two rungs. The quickest rung stands for the start-up.
fn power_of(rungs: &[Rung]) -> Option<f64> {
    let [earlier @ .., before, last] = rungs else { return None };
    let start = earlier.iter().map(|rung| rung.time).min().unwrap_or_default();
    let [shorter, longer] = [before, last].map(|rung| rung.time.saturating_sub(start));
    let factor = last.size as f64 / before.size as f64;
    (shorter >= TOO_SHORT && longer > shorter).then(|| longer.div_duration_f64(shorter).ln() / factor.ln())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn power(milliseconds: &[u64]) -> Option<i64> {
        let rung = |(at, &time): (u32, _)| Rung { share: 0.0, size: 1_000 << at, time: Duration::from_millis(time) };
        let rungs: Vec<_> = (0..).zip(milliseconds).map(rung).collect();
        power_of(&rungs).map(|power| power.round() as i64)
    }

    #[test]
    fn the_power_is_read_past_the_start_up_and_not_from_noise() {
        assert_eq!(power(&[101, 104, 116, 164, 356]), Some(2));
        assert_eq!(power(&[1, 8, 64, 512]), Some(3));
        assert_eq!(power(&[100, 101, 103, 400]), None);
    }
}
