//! Finds how large an input can be, by asking the validator.
//!
//! A declared bound is tried first. But one of the `sizes` may have none, or a lower one, and a limit may be on `totals`.

mod prober;
mod sizes;
mod totals;

use super::farthest::Probe;
use super::learnt::Learnt;
use super::promises::{Promise, Strength};
use super::text::{Edit, added_lines, edited, name_of, round};
use crate::format::spec::Vetted;
use crate::format::spec::expr::{Expr, FieldId};
use crate::model::Result;
use prober::{Limit, SizeProber, Stop};
use std::collections::BTreeMap;

/// The bytes for an input whose every size is at its declared bound, and for one whose size is up to us.
const ROOM: usize = 48 << 20;
const MODEST_ROOM: usize = 12 << 20;

/// What the validator lets the sizes be, where that is less than the base of a learnt spec says.
pub struct SizeLimits {
    sizes: BTreeMap<FieldId, Limit>,
    /// Each is of an expression such as `sum(n)`.
    totals: Vec<(String, Limit)>,
    pub(in crate::format) room: usize,
}

/// The promises that the largest inputs keep.
pub fn is_kept_when_large(promise: &Promise) -> bool {
    promise.strength == Strength::Firm
}

impl SizeLimits {
    pub fn find(learnt: &Learnt) -> Result<Self> {
        let is_open = learnt.base.schedule.sizes.iter().any(|size| learnt.guessed.contains(size));
        let mut limits = Self { sizes: BTreeMap::new(), totals: Vec::new(), room: ROOM };
        if is_open || limits.vetted(learnt, &[]).spec().is_trimmed() {
            limits.room = MODEST_ROOM;
        }
        let mut prober = SizeProber::new(learnt, limits.vetted(learnt, &[]));
        if prober.vetted.spec().schedule.sizes.is_empty() {
            return Ok(limits);
        }

        // Most validators accept every size at its declared bound, and then no size need be tried alone.
        let takes_all_at_once = !is_open && prober.accepts(&prober.largest_case())? == Probe::Accepted;
        if !takes_all_at_once {
            limits.sizes = sizes::find(&prober)?;
        }
        limits.totals = totals::find(&mut prober, takes_all_at_once, &|totals| limits.vetted(learnt, totals))?;
        Ok(limits)
    }

    /// The greatest value that the validator allows a size, if that is less than the base says and is known for sure.
    pub(in crate::format) fn of_validator(&self, size: FieldId) -> Option<i128> {
        self.sizes.get(&size).filter(|limit| limit.stop == Stop::ValidatorsLimit).map(|limit| limit.most)
    }

    /// Whether the validator has refused no value of a size, however great.
    pub(in crate::format) fn is_unchecked(&self, size: FieldId) -> bool {
        self.sizes.get(&size).is_some_and(|limit| limit.stop == Stop::Untried)
    }

    /// The edits that write the limits into the base.
    pub(in crate::format) fn edits(&self, learnt: &Learnt) -> Vec<Edit> {
        self.edits_with(learnt, &self.totals)
    }

    fn edits_with(&self, learnt: &Learnt, totals: &[(String, Limit)]) -> Vec<Edit> {
        let (outline, mut edits, mut lines) = (learnt.outline(), Vec::new(), Vec::new());
        for (&size, limit) in &self.sizes {
            let (field, name) = (&outline.fields[size], name_of(outline, size));
            let is_rewritable = !learnt.is_typed && matches!(field.high, Expr::Number(_));
            match with_high(&outline.text[field.span.clone()], limit.most).filter(|_| is_rewritable) {
                Some(text) => edits.push(Edit { span: field.span.clone(), text }),
                None => lines.extend(name.as_ref().map(|name| limit.promise(name))),
            }
            lines.extend(limit.caveat(name.as_deref().unwrap_or("the number of lines")));
        }
        for (total, limit) in totals {
            lines.push(limit.promise(total));
            lines.extend(limit.caveat(total));
        }
        // The promises are added where the text ends, and these go after them.
        let end = outline.text.len();
        if !lines.is_empty() && !outline.text.ends_with('\n') {
            lines.insert(0, String::new());
        }
        edits.extend(lines.into_iter().map(|line| Edit { span: end..end, text: line + "\n" }));
        edits
    }

    /// The learnt spec as a person would save it. A promise that may be chance is left for them to decide on.
    pub fn text(&self, learnt: &Learnt) -> String {
        let line = |promise: &Promise| match promise.strength {
            Strength::Firm => (promise.block, format!("where {}  # learnt", promise.text)),
            _ => (promise.block, format!("# where {}  # learnt, and perhaps by chance", promise.text)),
        };
        let lines: Vec<_> = learnt.promises.iter().map(line).collect();
        edited(&learnt.outline().text, [added_lines(learnt.outline(), &lines), self.edits(learnt)].concat())
    }

    fn vetted(&self, learnt: &Learnt, totals: &[(String, Limit)]) -> Vetted {
        learnt.vetted(learnt.spec(|_, promise| is_kept_when_large(promise), self.edits_with(learnt, totals), self.room))
    }
}

/// A range such as `1..9` or `{1,9}`, with another upper bound.
fn with_high(range: &str, high: i128) -> Option<String> {
    if let Some((least, _)) = range.strip_prefix('{').and_then(|inside| inside.split_once(',')) {
        return Some(format!("{{{least},{}}}", round(high)));
    }
    let (least, _) = range.rsplit_once("..").filter(|_| !range.contains('['))?;
    Some(format!("{least}..{}", round(high)))
}
