//! What `gen --test-set` has written.

use super::locale::say;
use super::text::{counted, printable_line};
use super::{table, words};
use crate::base::text::clip;
use crate::jobs::jury::Unfit;
use crate::jobs::test_set::{Dropped, MOST_BYTES, Test, TestSet};
use crate::model::{Case, MIB, Origin, ShownPath};

pub fn text(set: &TestSet, seed: u64) -> String {
    let row = |test: &Test| {
        let origin = match &test.origin {
            Origin::Given if test.is_suspect => say!("set-suspect").into(),
            Origin::Given => say!("set-counterexample").into(),
            origin => words::origin(origin),
        };
        let catches = (!test.catches.is_empty()).then(|| say!("set-catches", catches = test.catches.join(", ")));
        let notes = catches.into_iter().chain((!test.is_answered).then(|| say!("set-unanswered").into()));
        [test.path.shown(), origin, Vec::from_iter(notes).join("; ")].map(|cell| printable_line(&cell))
    };
    let mut text = table::aligned(&Vec::from_iter(set.written.iter().map(row)), 0);
    let (written, duplicates) =
        (counted(set.written.len() as u64, "count-test"), counted(set.duplicates, "count-duplicate"));
    text += &say!("set-written", written, duplicates, seed);
    text.extend(set.dropped.iter().map(|(case, why)| left_out(case, why)));
    if set.too_large > 0 {
        text += &say!("set-too-large", megabytes = MOST_BYTES / MIB, inputs = counted(set.too_large, "count-input"));
    }
    text.extend(set.uncaught.iter().map(|id| say!("set-uncaught", id = printable_line(id))));
    text
}

pub fn left_out(case: &Case, why: &Dropped) -> String {
    let first_line = String::from_utf8_lossy(case.input.split(|&byte| byte == b'\n').next().unwrap_or_default());
    let start = printable_line(&clip(&first_line, 40));
    let origin = match &case.origin {
        Origin::Given => say!("set-counterexample").into(),
        origin => words::origin(origin),
    };
    match why {
        Dropped::Unfit(Unfit::MayBeUnfair) => say!("set-may-be-unfair", origin, start),
        Dropped::Unfit(Unfit::Unvalidated(name)) => say!("set-unvalidated", name = printable_line(name), origin, start),
        Dropped::Unfit(Unfit::Dissent(name)) => say!("set-dissent", name = printable_line(name), origin, start),
        Dropped::Objected(reference) => say!("set-objected", reference = printable_line(reference), origin, start),
        Dropped::Disputed => say!("set-disputed", origin, start),
    }
}
