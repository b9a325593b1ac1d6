//! Builds a valid input that is as near as it can be to what is wished for.
//!
//! The generator, the mutator and the shrinker differ only in their wishes. Each value is moved to
//! the nearest one that keeps the goals within reach, and a row that still breaks a promise is tried again.

use super::expr::{FieldId, LoopId};
use super::implied::{Width, row_bytes};
use super::interval::Interval;
use super::outline::{Domain, Goal, LoopKind, Order, Outline, ROOT, Rule, Span, Step};
use super::outlook::{Outlook, nearest};
use super::print::{Input, print};
use super::read::read;
use super::terminator::{Likeness, likeness};
use super::walk::Walk;
use super::witnesses::Witnesses;

/// How often a row is tried. Cheap rows get them all, and any row gets two.
const MOST_TRIES: usize = 48;
const CHEAP_WORK: u64 = 30_000;
/// Moving a value that must be distinct takes another's place, so this many other wishes are heard first.
const TRIES_BEFORE_MOVING: usize = 12;

pub trait Wishes {
    /// Whether a row that failed may turn out otherwise when it is tried again.
    const VARIES: bool;

    /// A row has begun, after `tries` that failed.
    fn begin_row(&mut self, walk: &Walk, of: LoopId, tries: usize);

    /// The value that a field should have. It need not be within `range`.
    fn value(&mut self, walk: &Walk, field: FieldId, range: Interval) -> i128;

    /// The whole of a word, or of a value that must repeat an earlier one, as `Values::item` gives it. Without it, a
    /// word is asked for its length and then for each letter.
    fn whole(&mut self, walk: &Walk, field: FieldId) -> Option<Vec<i128>>;

    /// A second wish, when the first cannot be met.
    fn instead(&mut self, _field: FieldId, _range: Interval) -> Option<i128> {
        None
    }

    /// Whether the latest wish is known to keep the goals within reach. The promises are checked all the same.
    fn is_sure(&self, _walk: &Walk, _field: FieldId) -> bool {
        false
    }

    /// Whether no further row is wanted.
    fn gives_up(&self) -> bool {
        false
    }
}

/// Why nothing was built.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stuck {
    /// The promise or the range that could not be kept.
    pub at: (usize, usize),
    pub is_too_large: bool,
}

impl Stuck {
    fn at(span: &Span) -> Self {
        Self { at: (span.start, span.end), is_too_large: false }
    }

    fn too_large(span: &Span) -> Self {
        Self { is_too_large: true, ..Self::at(span) }
    }

    fn missing(goal: &Goal) -> Self {
        Self { is_too_large: goal.is_room, ..Self::at(&goal.span) }
    }
}

/// What building needs to know of an outline, worked out once.
#[derive(Debug)]
pub struct Blueprint {
    pub outline: Outline,
    /// For each loop, the least bytes of a row.
    row_bytes: Vec<usize>,
    /// Whether a text could be read otherwise than it was meant.
    is_ambiguous: bool,
    /// Only a spec with hidden fields has any.
    pub witnesses: Option<Witnesses>,
}

impl Blueprint {
    pub fn new(outline: Outline) -> Self {
        let row_bytes = (0..outline.loops.len()).map(|of| row_bytes(&outline, of, Width::Least)).collect();
        let is_ambiguous = outline.loops.iter().any(|inner| {
            let may_be_unwritten = inner.kind == LoopKind::Word && outline.hull(&inner.count).low <= 0;
            let is_uncounted = inner.kind != LoopKind::Word && inner.length.is_some();
            may_be_unwritten || is_uncounted || inner.body.iter().any(may_be_misread)
        });
        let witnesses = outline.fields.iter().any(|field| field.is_hidden).then(Witnesses::default);
        Self { outline, row_bytes, is_ambiguous, witnesses }
    }

    /// Adds the work that it took to `work`.
    pub fn build<W: Wishes>(&self, wishes: &mut W, work: &mut u64) -> Result<Input, Stuck> {
        let outline = &self.outline;
        let mut builder =
            Builder { blueprint: self, walk: Walk::new(outline), wishes, bytes: 0, tries: 0, spelling: None };
        let built = builder.row(ROOT, 0, 1);
        *work += builder.walk.work.get();
        built?;
        let mut input = print(outline, builder.walk.values, outline.most_bytes).ok_or(Stuck::too_large(&(0..0)))?;
        if self.is_ambiguous {
            // The reader has the last word on what a text means.
            *work += input.text.len() as u64;
            let values =
                read(outline, &String::from_utf8_lossy(&input.text), Likeness::None).map_err(|_| self.misread())?;
            // What is read has no hidden values, and so always differs from a build that has some.
            if values != input.values && self.witnesses.is_none() {
                input = print(outline, values, outline.most_bytes).ok_or_else(|| self.misread())?;
            }
        }
        if let Some(witnesses) = &self.witnesses {
            witnesses.keep(&input);
        }
        Ok(input)
    }

    fn misread(&self) -> Stuck {
        let uncounted = self.outline.loops.iter().find(|inner| inner.length.is_some());
        Stuck::at(&uncounted.map_or(0..self.outline.text.trim_end().len(), |inner| inner.span.clone()))
    }
}

/// Alternatives are told apart for certain when each starts with a fixed token of its own. The parts of a token never are.
fn may_be_misread(step: &Step) -> bool {
    match step {
        Step::Either(_, alternatives) => {
            let mut seen = std::collections::BTreeSet::new();
            let are_apart =
                alternatives.iter().all(|steps| matches!(&steps[0], Step::Fixed(token) if seen.insert(token)));
            !are_apart || alternatives.iter().flatten().any(may_be_misread)
        }
        Step::Joined(_) => true,
        _ => false,
    }
}

struct Builder<'a, W> {
    blueprint: &'a Blueprint,
    walk: Walk<'a>,
    wishes: &'a mut W,
    /// The input will have at least this many.
    bytes: usize,
    /// How often the present row has failed.
    tries: usize,
    /// The word that is under way, if it was wished for as a whole.
    spelling: Option<Vec<i128>>,
}

impl<W: Wishes> Builder<'_, W> {
    fn run(&mut self, of: LoopId) -> Result<(), Stuck> {
        let (declared, tries) = (&self.walk.outline.loops[of], self.tries);
        let count = self.walk.count(of).ok_or_else(|| Stuck::at(&declared.span))?;
        if count == 0 && declared.is_never_empty {
            return Err(Stuck::at(&declared.span));
        }
        self.bytes = self.bytes.saturating_add(count.saturating_mul(self.blueprint.row_bytes[of]));
        if self.bytes > self.walk.outline.most_bytes {
            return Err(Stuck::too_large(&declared.span));
        }
        for position in 0..count {
            self.row(of, position, count)?;
        }
        self.walk.end_run(of);
        self.tries = tries;
        Ok(())
    }

    fn row(&mut self, of: LoopId, position: usize, count: usize) -> Result<(), Stuck> {
        let (outline, bytes, work) = (self.walk.outline, self.bytes, self.walk.work.get());
        let declared = &outline.loops[of];
        let has_gaps = declared.adds_to.iter().any(|&total| outline.totals[total].has_gaps);
        // Otherwise nothing is added to a total until the row can no longer fail.
        let totals = (has_gaps || !declared.children.is_empty()).then(|| self.walk.totals.clone());
        let mut tries = 0;
        loop {
            if self.walk.is_out_of_work() || self.wishes.gives_up() {
                return Err(Stuck::at(&declared.span));
            }
            self.walk.begin_row(of, position, count);
            self.wishes.begin_row(&self.walk, of, tries);
            self.tries = tries;
            let Err(stuck) = self.fill_row(of, has_gaps) else { return Ok(()) };
            tries += 1;
            let is_cheap = self.walk.work.get() - work < CHEAP_WORK;
            if !W::VARIES || of == ROOT || tries >= MOST_TRIES || (tries >= 2 && !is_cheap) {
                return Err(stuck);
            }
            self.walk.drop_row(of);
            self.bytes = bytes;
            if let Some(totals) = &totals {
                self.walk.totals.clone_from(totals);
            }
        }
    }

    fn fill_row(&mut self, of: LoopId, has_gaps: bool) -> Result<(), Stuck> {
        let outline = self.walk.outline;
        self.steps(&outline.loops[of].body)?;
        if likeness(outline, &self.walk.values, of) != Likeness::None {
            return Err(Stuck::at(&outline.loops[of].span));
        }
        self.walk.end_row(of).map_err(|promise| Stuck::at(&outline.promises[promise].span))?;
        if has_gaps { self.look_past_row(of) } else { Ok(()) }
    }

    /// Only when a row is complete is it known which totals its alternative has left out.
    fn look_past_row(&mut self, of: LoopId) -> Result<(), Stuck> {
        let (outline, run) = (self.walk.outline, self.walk.runs[of]);
        self.walk.runs[of] = run.after_row();
        self.walk.inside = outline.loops[of].parent();
        let goals = outline.loops[of].fields.iter().flat_map(|&field| &outline.fields[field].goals);
        let mut later_goals = goals.map(|&goal| &outline.goals[goal]).filter(|goal| !outline.encloses(of, goal.home));
        let missed = later_goals.find(|goal| !Outlook::new(&self.walk).may_meet(goal));
        (self.walk.runs[of], self.walk.inside) = (run, of);
        missed.map_or(Ok(()), |goal| Err(Stuck::missing(goal)))
    }

    fn steps(&mut self, steps: &[Step]) -> Result<(), Stuck> {
        let outline = self.walk.outline;
        for (at, step) in steps.iter().enumerate() {
            match step {
                Step::Value(field) => {
                    let wish = self.wish_from_whole(*field, steps.get(at + 1));
                    self.value(*field, wish)?;
                }
                Step::Loop(inner) => {
                    let declared = &outline.loops[*inner];
                    if declared.kind == LoopKind::Word && declared.length.is_none() {
                        self.spelling = self.whole(declared.fields[0]);
                    }
                    self.run(*inner)?;
                }
                Step::Either(selector, alternatives) => {
                    let chosen = self.value(*selector, None)?;
                    self.steps(&alternatives[chosen as usize])?;
                }
                Step::Joined(inner) | Step::Hidden(inner) => self.steps(inner)?,
                Step::Check(promise) if !self.walk.keeps(*promise) => {
                    return Err(Stuck::at(&outline.promises[*promise].span));
                }
                Step::Check(_) | Step::Fixed(_) | Step::EndLine => {}
            }
        }
        Ok(())
    }

    fn whole(&mut self, field: FieldId) -> Option<Vec<i128>> {
        if let Some(promise) = self.walk.outline.fields[field].among {
            self.walk.remember_earlier(promise);
        }
        self.wishes.whole(&self.walk, field)
    }

    /// What a wish for a whole word or an earlier value means for this field. A word's length comes just before it.
    fn wish_from_whole(&mut self, field: FieldId, next: Option<&Step>) -> Option<i128> {
        let outline = self.walk.outline;
        let declared = &outline.fields[field];
        match (&declared.domain, next) {
            (Domain::Length, Some(&Step::Loop(word))) if outline.loops[word].kind == LoopKind::Word => {
                self.spelling = self.whole(outline.loops[word].fields[0]);
                Some(self.spelling.as_ref()?.len() as i128)
            }
            (Domain::Letter { .. }, _) if self.tries == 0 => {
                declared.value_meaning(*self.spelling.as_ref()?.get(self.walk.position(declared.home))?)
            }
            (Domain::Letter { .. }, _) => None,
            _ if declared.among.is_some() => declared.value_meaning(self.whole(field)?[0]),
            _ => None,
        }
    }

    fn value(&mut self, field: FieldId, wish: Option<i128>) -> Result<i128, Stuck> {
        let range = self.walk.range(field).ok_or_else(|| Stuck::at(&self.walk.outline.fields[field].span))?;
        let wished = wish.unwrap_or_else(|| self.wishes.value(&self.walk, field, range));
        let mut value = self.walk.fitted(field, range.nearest(wished));
        if !self.wishes.is_sure(&self.walk, field)
            && let Some(goal) = missed_goal(&self.walk, field, Interval::point(value))
        {
            let stuck = Stuck::missing(goal);
            value = self.second_best(field, range, value).ok_or(stuck)?;
        }
        self.walk.set(field, value);
        Ok(value)
    }

    fn second_best(&mut self, field: FieldId, range: Interval, wanted: i128) -> Option<i128> {
        let (walk, outline) = (&self.walk, self.walk.outline);
        let allows = |values: Interval| {
            let fits_pattern = values.only_value().is_none_or(|value| walk.fitted(field, value) == value);
            fits_pattern && !walk.is_out_of_work() && missed_goal(walk, field, values).is_none()
        };
        let order = outline.fields[field].ordered_by.map(|promise| &outline.promises[promise].rule);
        let is_distinct = matches!(order, Some(Rule::Order { order: Order::Distinct, .. }));
        if W::VARIES && is_distinct && self.tries < TRIES_BEFORE_MOVING {
            return None;
        }
        // The value just below is what the search would find first, and for a parity it saves the search.
        let instead = self.wishes.instead(field, range);
        let mut likely = instead.into_iter().chain([wanted - 1]).map(|value| range.nearest(value));
        likely.find(|&value| allows(Interval::point(value))).or_else(|| nearest(range, wanted, allows))
    }
}

/// A goal that none of these values of a field can meet.
fn missed_goal<'a>(walk: &Walk<'a>, field: FieldId, values: Interval) -> Option<&'a Goal> {
    let outline = walk.outline;
    let goals = &outline.fields[field].goals;
    if goals.is_empty() {
        return None;
    }
    let outlook = Outlook::new(walk).choosing(field, values);
    goals.iter().map(|&goal| &outline.goals[goal]).find(|goal| !outlook.may_meet(goal))
}
