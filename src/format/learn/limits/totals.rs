//! Limits on a sum over the test cases, or on a product of sizes.

use super::prober::{Limit, SizeProber, Stop, is_round};
use crate::format::learn::farthest::Probe;
use crate::format::learn::text::name_of;
use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::outline::{Outline, ROOT};
use crate::format::spec::{Input, Vetted};
use crate::model::Result;

/// A sum over the test cases is tried up to this many items. An input of many cases never has more.
const MOST_TOTAL: i128 = 1_000_000;

type Totals = Vec<(String, Limit)>;
/// Gives the spec that keeps some limits.
type Keeping<'a> = &'a dyn Fn(&[(String, Limit)]) -> Vetted;

/// A sum or a product of sizes that says how many rows some loop has in all.
struct Candidate {
    text: String,
    of: LoopId,
    factors: Vec<FieldId>,
}

impl Candidate {
    fn value_in(&self, input: &Input) -> i128 {
        input.values.rows(self.of) as i128
    }
}

/// `takes_largest` says that the largest case is known to be accepted.
pub fn find(prober: &mut SizeProber, takes_largest: bool, keeping: Keeping) -> Result<Totals> {
    let candidates = candidates(prober.learnt.outline());
    if candidates.is_empty() {
        return Ok(Vec::new());
    }
    prober.vetted = keeping(&[]);
    let mut top = i128::MAX;
    if takes_largest || prober.accepts(&prober.largest_case())? == Probe::Accepted {
        // Only many test cases can be too much.
        top = MOST_TOTAL;
        let has_cases = prober.vetted.spec().schedule.sizes.iter().any(|&size| prober.counts_cases(size));
        let at_top = |total: &Candidate| (total.text.clone(), Limit { most: top, stop: Stop::Untried });
        let all_at_top: Totals = candidates.iter().map(at_top).collect();
        if !has_cases || accepts_largest(prober, keeping(&all_at_top))? != Probe::Refused {
            return Ok(Vec::new());
        }
    }

    let mut totals = Vec::new();
    for candidate in &candidates {
        let limit = limit_of(prober, candidate, top, &totals, keeping)?;
        totals.extend(limit.map(|limit| (candidate.text.clone(), limit)));
    }
    // The limit may be on the sum of two of them.
    if totals.len() > 1 && accepts_largest(prober, keeping(&totals))? == Probe::Refused {
        for (_, limit) in &mut totals {
            *limit = Limit { most: limit.most / 2, stop: Stop::Refusal };
        }
    }
    Ok(totals)
}

fn accepts_largest(prober: &mut SizeProber, vetted: Vetted) -> Result<Probe> {
    prober.vetted = vetted;
    prober.accepts(&prober.draw(Vec::new()))
}

/// How far one total can go while the other sizes are at their least. `None` if the validator does not stop it.
///
/// Inputs grow by whole cases or lines, so a limit cannot be found more closely than by round numbers.
fn limit_of(
    prober: &mut SizeProber,
    total: &Candidate,
    top: i128,
    earlier: &Totals,
    keeping: Keeping,
) -> Result<Option<Limit>> {
    let known = prober.learnt.inputs.iter().map(|input| total.value_in(input)).max().unwrap_or(0);
    let sizes = prober.vetted.spec().schedule.sizes.iter();
    let others = sizes.filter(|&&size| !total.factors.contains(&size) && !prober.counts_cases(size));
    let caps: Vec<_> = others.map(|&size| (size, 1)).collect();

    let mut good = known;
    let rounds = (0..30).flat_map(|digits| [1, 2, 3, 5].map(|times| times * 10_i128.pow(digits)));
    for most in rounds.filter(|&most| known < most && most <= top) {
        let tried = (total.text.clone(), Limit { most, stop: Stop::Untried });
        prober.vetted = keeping(&[earlier, &[tried][..]].concat());
        let drawn = prober.draw(caps.clone());
        // The bounds of the sizes keep it lower as it is.
        if total.value_in(&drawn.0) <= most / 4 {
            break;
        }
        match prober.accepts(&drawn)? {
            Probe::Accepted => good = most,
            Probe::Unknown => return Ok((good > known).then_some(Limit { most: good, stop: Stop::Untried })),
            // No gain on the examples shows a promise that is not understood, unless they are at a round limit.
            Probe::Refused if good == known && (known < 100 || !is_round(known)) => break,
            Probe::Refused => return Ok(Some(Limit { most: good, stop: Stop::ValidatorsLimit })),
        }
    }
    Ok(None)
}

/// Those of outer loops come first.
fn candidates(outline: &Outline) -> Vec<Candidate> {
    let mut totals: Vec<Candidate> = Vec::new();
    for (of, inner) in outline.loops.iter().enumerate().filter(|(_, inner)| !inner.is_hidden) {
        let sizes_of = |&outer: &LoopId| {
            let counted = &outline.loops[outer];
            let is_its_size = |&size: &FieldId| outline.fields[size].is_size && counted.count.mentions(size);
            // Both sizes of `a[n*m]` are factors, and those of `a[n+m]` are not.
            let most = if outline.text[counted.span.clone()].contains(['+', '-']) { 1 } else { usize::MAX };
            (0..outline.fields.len()).filter(is_its_size).take(most).map(move |size| (outer, size)).collect::<Vec<_>>()
        };
        let sizes: Vec<_> = inner.path.iter().flat_map(sizes_of).collect();
        // The sizes of one test case multiply, and the cases add up.
        let Some(scope) = sizes.iter().map(|&(_, size)| outline.fields[size].home).max() else { continue };
        let factors: Vec<_> = sizes.iter().filter(|&&(outer, _)| outer > scope).map(|&(_, size)| size).collect();
        let Some(names) = factors.iter().map(|&size| name_of(outline, size)).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let text = if scope == ROOT { names.join("*") } else { format!("sum({})", names.join("*")) };
        let is_product = factors.len() > 1 && factors[0] != factors[1];
        if (scope != ROOT || is_product) && !factors.is_empty() && totals.iter().all(|known| known.text != text) {
            totals.push(Candidate { text, of, factors });
        }
    }
    totals
}
