//! New inputs of a given size, for the shrinker's search when no cut keeps the failure.

use super::editing::{Editing, Expert};
use super::mutate::{MOST_GROWTH, borrow_values, resize, tweak};
use crate::format::dice::Dice;
use crate::format::spec::attempt::attempt;
use crate::format::spec::expr::{Expr, Lookup, LoopId};
use crate::format::spec::generate::Recipe;
use crate::format::spec::generate::sizes::Extent;
use crate::format::spec::interval::Interval;
use crate::format::spec::outline::{Domain, LoopKind, ROOT, Step};
use crate::format::spec::{Input, Spec};
use crate::shrink::passes::{Bulk, InputEditor, InputMaker};
use std::ops::RangeInclusive;

pub struct Fresh<'a> {
    spec: &'a Spec,
    expert: Option<&'a dyn Expert>,
    dice: Dice<'static>,
    /// The shape that last gave a failure, and that of the latest input if it was of one shape.
    lucky: Option<usize>,
    latest: Option<usize>,
}

impl<'a> Fresh<'a> {
    pub fn new(Editing { spec, expert }: Editing<'a>, seed: u64) -> Self {
        // No search reaches this index, so these are not the inputs that it has run.
        Self { spec, expert, dice: Dice::seeded(seed, 1 << 63), lucky: None, latest: None }
    }

    fn shaped(&mut self, size: &[usize], shape: usize, most_magnitude: i128) -> Option<Input> {
        if let Some(expert) = self.expert {
            return self.spec.read(&expert.shaped(shape, size, &mut self.dice)).ok();
        }
        let (spec, schedule) = (self.spec, &self.spec.schedule);
        let mut sizes = vec![0; spec.outline().fields.len()];
        for (&field, &count) in schedule.sizes.iter().zip(size) {
            sizes[field] = count as i128;
        }
        let shape = schedule.shapes[shape];
        let magnitude = schedule.magnitude(&mut self.dice, shape).min(most_magnitude);
        let recipe = Recipe { magnitude, is_mixed: true, ..Recipe::new(shape, Extent::Exactly(sizes)) };
        attempt(&spec.blueprint, &spec.profiles, &recipe, &mut self.dice, &mut 0).built.ok()
    }

    /// The failing input, cut down to a size and with a few values changed.
    fn resized(&mut self, failing: &Input, size: &[usize]) -> Option<Input> {
        let (mut input, editing) = (failing.clone(), Editing { spec: self.spec, expert: self.expert });
        for (&field, &count) in self.spec.schedule.sizes.iter().zip(size) {
            let axes = self.spec.axes(&input);
            if let Some(axis) = axes.iter().find(|axis| axis.field == field && axis.count != count) {
                if count > axis.count + MOST_GROWTH {
                    return None;
                }
                input = editing.select(&input, axis, &resize(axis, count, &mut self.dice))?;
            }
        }
        (0..self.dice.below(3)).try_fold(input, |input, _| tweak(self.spec, &input, &mut self.dice))
    }

    fn estimate(&self, expr: &Expr, size: &[usize]) -> Interval {
        expr.estimate(&|lookup| {
            let is_it = |&field: &usize| *lookup == Lookup::Name(field);
            let given = self.spec.schedule.sizes.iter().position(is_it);
            given.map_or_else(|| self.spec.outline().hull_of(lookup), |at| Interval::point(size[at] as i128))
        })
    }

    fn bulk_of_run(&self, of: LoopId, size: &[usize]) -> Bulk {
        let declared = &self.spec.outline().loops[of];
        let rows = usize::try_from(self.estimate(&declared.count, size).low.max(0)).unwrap_or(usize::MAX);
        if declared.kind == LoopKind::Word {
            // A word of a fixed length is the same at every size.
            let varies = !declared.count.lookups().is_empty();
            return Bulk { tokens: rows.min(1), letters: if varies { rows } else { 0 } };
        }
        let row = self.bulk_of_steps(&declared.body, size);
        Bulk { tokens: row.tokens.saturating_mul(rows), letters: row.letters.saturating_mul(rows) }
    }

    fn bulk_of_steps(&self, steps: &[Step], size: &[usize]) -> Bulk {
        let of_step = |step: &Step| match step {
            Step::Value(field) if matches!(self.spec.outline().fields[*field].domain, Domain::Length) => None,
            Step::Value(_) | Step::Fixed(_) | Step::Joined(_) => Some(Bulk { tokens: 1, letters: 0 }),
            Step::Loop(inner) => Some(self.bulk_of_run(*inner, size)),
            Step::Either(_, alternatives) => alternatives.iter().map(|steps| self.bulk_of_steps(steps, size)).min(),
            Step::EndLine | Step::Check(_) | Step::Hidden(_) => None,
        };
        steps.iter().filter_map(of_step).fold(Bulk::default(), |sum, more| Bulk {
            tokens: sum.tokens.saturating_add(more.tokens),
            letters: sum.letters.saturating_add(more.letters),
        })
    }
}

impl InputMaker<Input> for Fresh<'_> {
    fn limits(&self) -> Vec<RangeInclusive<usize>> {
        let limits = self.spec.schedule.sizes.iter().map(|&size| self.spec.outline().fields[size].hull);
        limits.map(|hull| as_count(hull.low)..=as_count(hull.high)).collect()
    }

    fn size(&self, input: &Input) -> Vec<usize> {
        let greatest = |&size| input.values.all_cells(self.spec.outline(), size).map(|(_, count)| count).max();
        self.spec.schedule.sizes.iter().map(|size| as_count(greatest(size).unwrap_or(0))).collect()
    }

    fn bulk(&self, size: &[usize]) -> Option<Bulk> {
        let outline = self.spec.outline();
        let is_allowed = |(&field, &count): (&usize, &usize)| {
            let [low, high] =
                [&outline.fields[field].low, &outline.fields[field].high].map(|bound| self.estimate(bound, size));
            (low.low..=high.high).contains(&(count as i128))
        };
        self.spec.schedule.sizes.iter().zip(size).all(is_allowed).then(|| self.bulk_of_run(ROOT, size))
    }

    fn cost(&self, size: &[usize]) -> usize {
        let by_bulk = || self.bulk(size).map_or(1, |bulk| 1 + bulk.tokens + bulk.letters);
        self.expert.map_or_else(by_bulk, |expert| expert.cost(size))
    }

    /// A third are made from `failing`, in case the fault needs its special values.
    fn draw(&mut self, failing: &Input, size: &[usize]) -> Option<Input> {
        let shapes = self.expert.map_or(self.spec.schedule.shapes.len(), Expert::shapes);
        let shape = self.lucky.filter(|_| self.dice.flip()).unwrap_or_else(|| self.dice.below(shapes));
        self.latest = None;
        match self.dice.below(9) {
            0 | 1 if failing.text.len() < SMALL_TEXT => self.resized(failing, size),
            2 if failing.text.len() < SMALL_TEXT => {
                let input = self.shaped(size, shape, i128::MAX)?;
                borrow_values(self.spec, &input, failing, &mut self.dice)
            }
            _ => {
                self.latest = Some(shape);
                self.shaped(size, shape, i128::MAX)
            }
        }
    }

    /// An expert's shapes take no magnitude.
    fn draw_lower(&mut self, failing: &Input) -> Option<Input> {
        if self.expert.is_some() {
            return None;
        }
        let bits = self.spec.greatest_magnitude(failing).max(2).ilog2() as usize;
        let (shape, most) = (self.dice.below(self.spec.schedule.shapes.len()), 1 << self.dice.range(1..=bits));
        self.shaped(&self.size(failing), shape, most)
    }

    /// An expert's problem has moves of its own for this.
    fn draw_cut(&mut self, failing: &Input) -> Option<Input> {
        let axes = Some(self.spec.axes(failing)).filter(|axes| self.expert.is_none() && !axes.is_empty())?;
        let axis = &axes[self.dice.below(axes.len())];
        let fewer = axis.count.checked_sub(1).filter(|&fewer| fewer >= axis.least)?;
        let cut = self.spec.select(failing, axis, &resize(axis, fewer, &mut self.dice))?;
        tweak(self.spec, &cut, &mut self.dice)
    }

    fn note_success(&mut self) {
        self.lucky = self.latest.or(self.lucky);
    }
}

/// Editing a longer input costs more than running the small one that results.
const SMALL_TEXT: usize = 20_000;

fn as_count(number: i128) -> usize {
    number.clamp(0, u32::MAX.into()) as usize
}
