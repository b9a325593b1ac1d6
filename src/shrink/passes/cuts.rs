//! The passes that make an input shorter.

use super::{InputEditor, Passes};

/// With more items than this, bisecting for the ends that matter takes fewer runs than trying runs of them.
const LONG: usize = 128;
/// With more items than this, only `COARSE` runs of each length are tried, since single items would take thousands.
const VERY_LONG: usize = 2_000;
const COARSE: usize = 16;
/// Neighbours are merged along this many axes. An input of many test cases has far more, which are all alike.
const MERGED_AXES: usize = 16;

impl<E: InputEditor> Passes<'_, '_, E> {
    /// Drops cases, queries, rows, columns and nodes: of 50 commands, often one matters.
    pub(super) fn drop_items(&mut self) {
        let mut axes = self.editor.axes(&self.best);
        let mut at = 0;
        while at < axes.len() && !self.shrinker.spent() {
            while count::<E>(&axes, at) > VERY_LONG && self.keep_a_half(&axes[at]) {
                axes = self.editor.axes(&self.best);
            }
            for from_front in [|kept| kept, |_| 0, |kept| kept / 2] {
                if count::<E>(&axes, at) > LONG {
                    self.trim(&axes[at], from_front);
                    axes = self.editor.axes(&self.best);
                }
            }
            self.drop_runs(&mut axes, at);
            at += 1;
        }
    }

    /// One item among a million is found in two readings of the input this way, where bisecting for it takes twenty.
    fn keep_a_half(&mut self, axis: &E::Axis) -> bool {
        let (least, count) = E::items(axis).into_inner();
        let mut halves = [0..count / 2, count / 2..count].into_iter().filter(|half| half.len() >= least);
        halves.any(|half| self.consider(self.editor.select(&self.best, axis, &half.collect::<Vec<_>>())))
    }

    /// Finds by bisection how few items at the ends still fail: an array that is too short needs just its length.
    ///
    /// `from_front` says how many of those that are kept are first items. The rest are last ones.
    fn trim(&mut self, axis: &E::Axis, from_front: fn(usize) -> usize) {
        let (start, (least, count)) = (self.best.clone(), E::items(axis).into_inner());
        let (mut fewest, mut enough) = (least, count);
        while fewest < enough && !self.shrinker.spent() {
            // Short inputs are the cheapest to try, so the first steps are to the geometric mean.
            let kept =
                if enough > 4 * (fewest + 1) { ((fewest + 1) * enough).isqrt() } else { fewest.midpoint(enough) };
            let items = (0..from_front(kept)).chain(count - (kept - from_front(kept))..count);
            if self.consider(self.editor.select(&start, axis, &Vec::from_iter(items))) {
                enough = kept;
            } else {
                fewest = kept + 1;
            }
        }
    }

    /// Drops runs of items, the long ones first.
    fn drop_runs(&mut self, axes: &mut Vec<E::Axis>, at: usize) {
        let least = axes.get(at).map_or(0, |axis| *E::items(axis).start());
        let mut run = count::<E>(axes, at).saturating_sub(least);
        while run > 0 && (count::<E>(axes, at) <= VERY_LONG || run >= count::<E>(axes, at) / COARSE) {
            let mut end = count::<E>(axes, at);
            while end > 0 && !self.shrinker.spent() {
                let start = end.saturating_sub(run);
                let kept: Vec<_> = (0..start).chain(end..count::<E>(axes, at)).collect();
                if kept.len() >= least && self.consider(self.editor.select(&self.best, &axes[at], &kept)) {
                    *axes = self.editor.axes(&self.best);
                }
                end = start.min(count::<E>(axes, at));
            }
            // Rounding up visits runs of 2, which keep the parity of what follows.
            run = if run == 1 { 0 } else { run.div_ceil(2) };
        }
    }

    /// Drops a value and adds it to the one before: 3 4 9 keeps its exact sum as 7 9.
    pub(super) fn merge_neighbours(&mut self) {
        let mut axes = self.editor.axes(&self.best);
        for at in 0..axes.len().min(MERGED_AXES) {
            let items = count::<E>(&axes, at);
            for item in (1..items).rev().filter(|_| items <= LONG) {
                if item < count::<E>(&axes, at) && !self.shrinker.spent() && self.consider(self.merged(&axes[at], item))
                {
                    axes = self.editor.axes(&self.best);
                }
            }
        }
    }

    /// `None` unless the item is a single value.
    fn merged(&self, axis: &E::Axis, item: usize) -> Option<E::Value> {
        let (least, count) = E::items(axis).into_inner();
        let kept =
            Some((0..count).filter(|&other| other != item).collect::<Vec<_>>()).filter(|kept| kept.len() >= least)?;
        let cut = self.editor.select(&self.best, axis, &kept)?;
        let [before, mut after] = [&self.best, &cut]
            .map(|input| self.editor.slots(input).into_iter().map(|slot| slot.value).collect::<Vec<_>>());
        let gap = before.iter().zip(&after).take_while(|(one, other)| one == other).count();
        if gap == 0 || before.get(gap + 1..) != Some(&after[gap..]) {
            return None;
        }
        after[gap - 1] += before[gap];
        self.editor.refill(&cut, &after)
    }

    pub(super) fn apply_moves(&mut self) {
        while !self.shrinker.spent()
            && self.editor.moves(&self.best).into_iter().any(|moved| self.consider(Some(moved)))
        {}
    }
}

fn count<E: InputEditor>(axes: &[E::Axis], at: usize) -> usize {
    axes.get(at).map_or(0, |axis| *E::items(axis).end())
}
