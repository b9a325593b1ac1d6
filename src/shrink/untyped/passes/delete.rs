//! Passes that delete items together with the number that counts them.

use super::thin::Thinner;
use crate::shrink::untyped::doc::Doc;
use crate::shrink::untyped::format::mend::Mend;
use crate::shrink::untyped::format::readings::{Reading, readings};
use crate::shrink::untyped::format::repairs::mends;
use crate::shrink::untyped::search::{Effort, Search};

/// Below this many bytes, trials are cheap enough for finer passes to take over.
pub const LARGE: usize = 4096;
/// Mending a large input is slow, so only the likeliest mends are tried on it.
const MOST_MENDS_FOR_CUTS: usize = 8;

/// `1000000 / a b c ...` becomes `2 / a b`, or else loses a half.
///
/// Each list gets one cut a round, so that no list is searched while another keeps
/// every trial slow. Cuts that need no mending are the cheapest, and come first.
pub fn cut_lists_short(search: &mut Search) {
    search.repeat(|search| {
        for most_mends in [1, MOST_MENDS_FOR_CUTS] {
            if search.best().len() > LARGE {
                let find = |doc: &Doc| readings(doc, Effort::Quick);
                search.sweep(find, |search, doc, reading| cut_short(search, doc, reading, most_mends));
            }
        }
        if search.best().len() > LARGE {
            super::loose::cut_uncounted_short(search);
        }
    });
}

fn cut_short(search: &mut Search, doc: &Doc, reading: &Reading, most_mends: usize) {
    for mend in mends(doc, reading, Effort::Quick).iter().take(most_mends) {
        let mut thinner = Thinner::new(doc, reading, mend);
        if reading.list.len > 8 && deletes_something(reading, mend) {
            thinner.cut_short(search);
        }
        if thinner.was_valid || search.spent() {
            break;
        }
    }
}

fn deletes_something(reading: &Reading, mend: &Mend) -> bool {
    !reading.list.blocks.is_empty() || !mend.fields.is_empty()
}

/// `3 1 / 5 6 7 / 2 3` becomes `2 1 / 6 7 / 1 2`: an item goes, and the query follows.
pub fn drop_counted_items(search: &mut Search, effort: Effort) {
    let find = |doc: &Doc| readings(doc, effort);
    search.sweep(find, |search, doc, reading| {
        let mut valid_mends = 0;
        for mend in &mends(doc, reading, effort) {
            let gained = search.gains_from(|search| {
                valid_mends += usize::from(thin(search, doc, reading, mend, effort));
            });
            if gained || valid_mends == effort.pick(2, 12) || search.spent() {
                break;
            }
        }
    });
}

/// Thins a list, first by pairs of brackets, and says whether any candidate was valid.
pub fn thin(search: &mut Search, doc: &Doc, reading: &Reading, mend: &Mend, effort: Effort) -> bool {
    if !deletes_something(reading, mend) {
        return false;
    }
    if let Some(mut paired) = Thinner::paired(doc, reading, mend)
        && search.gains_from(|search| paired.thin(search, effort))
    {
        return true;
    }
    let mut thinner = Thinner::new(doc, reading, mend);
    thinner.thin(search, effort);
    thinner.was_valid
}
