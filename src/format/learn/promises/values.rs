//! Candidates about one number, and about two.

use super::noticer::{Noticer, SURPRISE, Strength, Support, test_cases};
use crate::format::shapes::numbers::is_prime;
use crate::format::spec::expr::FieldId;
use crate::format::spec::number::Op;
use crate::format::spec::outline::{Domain, LoopKind, ROOT};
use std::collections::BTreeSet;

/// Every statement allows this many test cases, if it has them at all.
const USUAL_CASES: i128 = 10;
/// With fewer different values than this, they may all be even by chance.
const ENOUGH_VALUES: usize = 8;

fn is_number(noticer: &Noticer, field: FieldId) -> bool {
    matches!(noticer.outline.fields[field].domain, Domain::Number { .. } | Domain::Length)
}

pub fn alone(noticer: &mut Noticer, field: FieldId) {
    let (outline, values) = (noticer.outline, noticer.meanings(field));
    let different: BTreeSet<_> = values.iter().copied().collect();
    let (true, Some(&least), Some(&most)) = (is_number(noticer, field), different.first(), different.last()) else {
        return;
    };
    let (declared, name) = (&outline.fields[field], noticer.name(field));
    let block = noticer.block_for(declared.home);
    let learn = |noticer: &mut Noticer, text: String| noticer.consider(text, block, Support::Kept);
    let counts_cases = test_cases(outline).is_some_and(|(_, count)| count == field);
    let is_word_length = outline.loops.iter().any(|inner| inner.length == Some(field) && inner.kind == LoopKind::Word);

    // Zero and the signs are more than a range: statements promise "positive" more often than validators check it.
    // One test case is fair wherever there can be several, and one item may not be.
    let floor = least.min(if declared.is_size && !counts_cases && !is_word_length { 2 } else { 1 });
    if least >= 0 && declared.meanings.low < floor {
        learn(
            noticer,
            if declared.places() > 0 && floor > 0 { format!("{name} > 0") } else { format!("{name} >= {floor}") },
        );
    } else if least < 0 && most > 0 {
        learn(noticer, format!("{name} != 0"));
    }
    if counts_cases {
        let few = most.max(USUAL_CASES);
        if few < declared.hull.high && learn(noticer, format!("{name} <= {few}")) {
            noticer.promises.last_mut().expect("it was just learnt").strength = Strength::FewCases;
        }
        return;
    }
    if declared.places() > 0 {
        return;
    }

    let are_powers = different.len() >= SURPRISE && values.len() >= 4 * SURPRISE;
    if are_powers && different.iter().all(|value| value.count_ones() == 1) {
        learn(noticer, format!("{name} == 2^log2({name})"));
    } else if different.len() >= ENOUGH_VALUES {
        let divisor = different.iter().fold(0, |divisor, &value| Op::Gcd.apply(divisor, value).unwrap_or(1));
        if divisor > 1 {
            learn(noticer, format!("{name} % {divisor} == 0"));
        } else if declared.home == ROOT && different.iter().all(|&value| is_prime(value)) {
            // A long list of primes would take too long to make. Those are borrowed from the examples.
            learn(noticer, format!("prime({name})"));
        } else if different.iter().all(|value| value % 2 != 0) {
            learn(noticer, format!("{name} % 2 == 1"));
        }
    }
    // The root of a tree is never a child.
    let twos = values.iter().filter(|&&value| value == 2).count();
    if twos >= SURPRISE && !declared.is_size && declared.meanings.low <= 1 {
        learn(noticer, if least > 1 { format!("{name} >= 2") } else { format!("{name} != 1") });
    }
}

/// `other` comes earlier: on the same line, in a line that counts this one, or at the same place in another list.
pub fn beside(noticer: &mut Noticer, field: FieldId, other: FieldId) {
    let outline = noticer.outline;
    let [ours, theirs] = [field, other].map(|field| outline.fields[field].home);
    let [our_list, their_list] = [ours, theirs].map(|home| &outline.loops[home]);
    let are_parallel = our_list.parent() == their_list.parent() && our_list.count == their_list.count;
    if !is_number(noticer, field) || !is_number(noticer, other) || !(outline.encloses(theirs, ours) || are_parallel) {
        return;
    }
    let (name, other_name, block) = (noticer.name(field), noticer.name(other), noticer.block_for(ours));
    // A header that is far above a value says something of the generator's ranges, and nothing of the statement.
    let is_pair = are_parallel && ours != ROOT;
    let are_lengths = [field, other].iter().all(|&length| matches!(outline.fields[length].domain, Domain::Length));
    let mut is_related = are_lengths && noticer.consider(format!("{name} == {other_name}"), block, Support::Surprising);
    for (sign, far) in [(">", "+ 1"), ("<", "- 1")] {
        let mut candidates = vec![format!("{name} {sign} {other_name}"), format!("{name} {sign}= {other_name}")];
        if sign == ">" && outline.fields[field].is_size {
            candidates.push(format!("{name} >= {other_name} - 1"));
        }
        let is_far = |noticer: &Noticer| !is_pair && noticer.holds(&format!("{name} {sign} {other_name} {far}"), block);
        if !is_related && !is_far(noticer) {
            is_related = noticer.consider_first(candidates, block, Support::Surprising);
        }
    }
    if !is_related {
        // Even in one sample, edges that are never loops are likely promised not to be.
        let are_nodes = ours == theirs && ours != ROOT && !outline.fields[field].high.lookups().is_empty();
        let support = if are_nodes { Support::Unusual } else { Support::Surprising };
        noticer.consider(format!("{other_name} != {name}"), block, support);
    }
}
