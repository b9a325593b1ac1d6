//! What `gen --test-set` has written.

use super::locale::say;
use super::text::{counted, printable_line};
use super::{table, words};
use crate::base::text::clip;
use crate::jobs::test_set::{Dropped, MOST_BYTES, Test, TestSet};
use crate::model::{MIB, Origin, ShownPath};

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
    for (case, why) in &set.dropped {
        let (origin, start) = (
            words::origin(&case.origin),
            printable_line(&clip(String::from_utf8_lossy(&case.input).lines().next().unwrap_or_default(), 40)),
        );
        text += &match why {
            Dropped::MayBeUnfair => say!("set-may-be-unfair", origin, start),
            Dropped::Objected(reference) => say!("set-objected", reference = printable_line(reference), origin, start),
            Dropped::Disputed => say!("set-disputed", origin, start),
        };
    }
    if set.too_large > 0 {
        text += &say!("set-too-large", megabytes = MOST_BYTES / MIB, inputs = counted(set.too_large, "count-input"));
    }
    text.extend(set.uncaught.iter().map(|id| say!("set-uncaught", id = printable_line(id))));
    text
}
