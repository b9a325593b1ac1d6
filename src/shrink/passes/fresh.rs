//! When no cut keeps the failure, look for it afresh in smaller inputs.
//!
//! A wrong answer on a grid seldom survives the loss of a row, though another grid of that size
//! shows the same fault.

use super::{Bulk, FEW_SLOTS, InputEditor, InputMaker, Passes};
use std::collections::BTreeSet;

/// How many of the very smallest sizes are tried, and how many of those just below the present one.
const SMALLEST_SIZES: usize = 10;
/// Every size gets this many tries in the first round, and each later round gets four times more.
const FIRST_ROUND: usize = 6;
const TRIES_PER_TOKEN_SQUARED: usize = 24;
/// Thousands of tries at a greater size would take longer than anyone waits.
const MOST_BULK: usize = 3_000;
/// How many sizes are weighed. With many counts, each gets fewer values.
const MOST_SIZES: usize = 250_000;
/// How many of the cuts of the present size are tried, the smallest first.
const MOST_CUTS: usize = 125;
/// How many inputs of the same size are tried for smaller values.
const LOWER_TRIES: usize = 300;
/// How many changed cuts are tried, on an input of up to this many bytes.
const CUT_TRIES: usize = 300;
const SHORT_TEXT: usize = 200;

type Size = Vec<usize>;

impl<E: InputEditor> Passes<'_, '_, E> {
    /// Returns whether a failing input of a smaller size was found.
    pub(super) fn search_smaller_sizes(&mut self, source: &mut impl InputMaker<E::Value>) -> bool {
        if self.most_fresh == 0 {
            return false;
        }
        let sizes = smaller_sizes(source, &source.size(&self.best));
        let costs: Vec<_> = sizes.iter().map(|(_, size)| source.cost(size) as f64).collect();
        let cheapest = costs.iter().copied().fold(f64::INFINITY, f64::min);
        // Dearer sizes get fewer tries, but not in full proportion: they are the likelier to fail.
        let shares: Vec<_> = costs.iter().map(|cost| (cheapest / cost).sqrt()).collect();
        let all_shares: f64 = shares.iter().sum();
        // A small size has few different inputs, and is soon exhausted.
        let worthwhile: usize =
            sizes.iter().map(|(bulk, _)| TRIES_PER_TOKEN_SQUARED * (bulk.tokens + bulk.letters).pow(2)).sum();
        let budget = (self.shrinker.runs_left() as f64 * 0.75).min(worthwhile.min(self.most_fresh) as f64);

        let (mut tries, mut used) = (FIRST_ROUND as f64, 0.0);
        while used < budget {
            tries = tries.min((budget - used) / all_shares + 1.0);
            for ((_, size), share) in sizes.iter().zip(&shares) {
                for _ in 0..(tries * share).round() as usize {
                    if self.shrinker.spent() {
                        return false;
                    }
                    let candidate = source.draw(&self.best, size);
                    // An input that could not be brought to the size is no gain worth starting over for.
                    if self.consider(candidate.filter(|candidate| source.size(candidate) != source.size(&self.best))) {
                        source.note_success();
                        return true;
                    }
                }
            }
            used += tries * all_shares;
            tries *= 4.0;
        }
        false
    }

    /// One test case may be able to lose an item only if a value in another changes. Returns whether one could.
    pub(super) fn search_changed_cuts(&mut self, source: &mut impl InputMaker<E::Value>) -> bool {
        E::text(&self.best).len() <= SHORT_TEXT
            && (0..CUT_TRIES.min(self.most_fresh / 4)).any(|_| {
                let candidate = source.draw_cut(&self.best).filter(|_| !self.shrinker.spent());
                self.consider(candidate)
            })
    }

    /// Two numbers that must share a factor cannot be lowered a step at a time, but 2 4 may fail as well.
    pub(super) fn search_smaller_values(&mut self, source: &mut impl InputMaker<E::Value>) {
        if (1..=FEW_SLOTS).contains(&self.raised().len()) && E::text(&self.best).len() <= MOST_BULK {
            for _ in 0..LOWER_TRIES.min(self.most_fresh / 4) {
                if !self.shrinker.spent() {
                    let candidate = source.draw_lower(&self.best);
                    self.consider(candidate);
                }
            }
        }
    }
}

/// The smallest sizes of all, the cuts of `present`, and the sizes just below it.
///
/// The last are for faults that need enough cells in any arrangement: 7 by 3 may fail as 4 by 5 does.
fn smaller_sizes<V>(source: &impl InputMaker<V>, present: &[usize]) -> BTreeSet<(Bulk, Size)> {
    let limits = source.limits();
    let Some(present_bulk) = source.bulk(present) else { return BTreeSet::new() };
    let combinations = |counts: &dyn Fn(usize, usize) -> Vec<usize>| {
        let mut sizes = vec![Size::new()];
        for (limits, &now) in limits.iter().zip(present) {
            let counts: BTreeSet<_> =
                counts(*limits.start(), now).into_iter().filter(|count| limits.contains(count)).collect();
            let longer =
                counts.into_iter().flat_map(|count| sizes.iter().map(move |size| [size, &[count][..]].concat()));
            sizes = longer.take(MOST_SIZES).collect();
        }
        let weighed = sizes.into_iter().filter_map(|size| Some((source.bulk(&size)?, size)));
        let is_affordable = |bulk: &Bulk| bulk.tokens.saturating_add(bulk.letters) <= MOST_BULK;
        weighed.filter(|(bulk, _)| *bulk < present_bulk && is_affordable(bulk)).collect::<BTreeSet<_>>()
    };
    let cuts = combinations(&|least, now| vec![least, least + 1, now / 2, now.saturating_sub(1), now]);
    let per_count = (MOST_SIZES as f64).powf(1.0 / limits.len().max(3) as f64) as usize;
    let all = combinations(&|least, now| (least..=now + SMALLEST_SIZES).take(per_count).collect());

    let mut sizes: BTreeSet<_> = cuts.into_iter().take(MOST_CUTS).collect();
    sizes.extend(all.iter().take(SMALLEST_SIZES).cloned());
    if limits.len() > 1 {
        let trades = all.iter().rev().filter(|(_, size)| size.iter().zip(present).any(|(count, now)| count == now));
        sizes.extend(trades.take(SMALLEST_SIZES).cloned());
    }
    // Rows of letters are one token each, so 3 by 2 has more tokens than 2 by 3.
    let turned = all.iter().rev().filter(|(bulk, _)| {
        bulk.tokens < present_bulk.tokens && (1..=2 * present_bulk.letters).contains(&bulk.letters)
    });
    sizes.extend(turned.take(SMALLEST_SIZES).cloned());
    sizes
}
