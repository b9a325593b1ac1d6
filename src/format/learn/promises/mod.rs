//! What holds in all of a problem's own inputs. Sizes and ranges are left out: going beyond those is the point.
//!
//! A validator can miss a promise of the statement that the generator keeps, so each of these may be one. A candidate
//! is the text of a promise, and the spec's own reader says whether the examples keep it.

mod cells;
mod decoys;
mod lists;
mod noticer;
mod values;

pub use noticer::{Promise, Strength, test_cases, with_promises};

use crate::format::spec::{Checker, Input, Spec};
use noticer::Noticer;

pub fn notice(base: &Spec, inputs: &[Input]) -> Vec<Promise> {
    let mut noticer = Noticer::new(base.outline(), inputs, decoys::decoys(base, inputs));
    let fields = noticer.named_fields();
    for &field in &fields {
        values::alone(&mut noticer, field);
        for &other in fields.iter().filter(|&&other| other < field) {
            values::beside(&mut noticer, field, other);
        }
    }
    // Only now is it known which fields stay within a count, and so may be nodes.
    let narrowed = Checker::of(&with_promises(base.outline(), noticer.promises.iter(), Vec::new()));
    let narrowed = narrowed.as_ref().map_or(base.outline(), |narrowed| &narrowed.outline);
    for &field in &fields {
        lists::pairs(&mut noticer, narrowed, field);
    }
    for &field in &fields {
        lists::order(&mut noticer, narrowed, field);
        cells::regions(&mut noticer, field);
        cells::counts(&mut noticer, narrowed, field);
        for &other in fields.iter().filter(|&&other| other != field) {
            lists::members(&mut noticer, narrowed, field, other);
        }
    }
    noticer.promises
}
