//! Passes that know no format. They keep the input's own white space, about which validators are strict.

use crate::base::text::token_spans;
use crate::shrink::Shrinker;
use std::ops::Range;

/// A pass gives up on one length of run after so many places in a row have gained nothing.
const PATIENCE: usize = 48;
/// With more pieces than this, only long runs are tried, since each try is slow.
const MOST_PIECES: usize = 2_000;
/// Pairs are quadratic, so they wait until this few letters are left.
const MOST_PAIRED: usize = 48;
/// So many of the numbers before a deletion are each tried as its count: the nearest, and those of the first line.
const MOST_COUNTS: usize = 3;
/// A longer input only loses lines, since a list of its letters would take many times its size.
const MOST_BYTES: usize = 4 << 20;

pub fn shrink(shrinker: &mut Shrinker) {
    while !shrinker.spent() {
        let before = shrinker.best().to_vec();
        drop_runs(shrinker, lines, drop_and_count);
        if shrinker.best().len() <= MOST_BYTES {
            drop_runs(shrinker, lines, drop_named_line);
            drop_runs(shrinker, spaced_tokens, drop_and_count);
            drop_runs(shrinker, letters, drop_and_count);
            drop_runs(shrinker, letters, drop_columns);
            drop_pairs(shrinker);
            lower_numbers(shrinker);
        }
        if shrinker.best() == before {
            return;
        }
    }
}

fn lines(input: &[u8]) -> Vec<Range<usize>> {
    let mut start = 0;
    let span = |line: &[u8]| {
        start += line.len();
        start - line.len()..start
    };
    input.split_inclusive(|&byte| byte == b'\n').map(span).collect()
}

/// Each token that is not the first of its line, with the space before it.
fn spaced_tokens(input: &[u8]) -> Vec<Range<usize>> {
    token_spans(input)
        .filter(|span| span.start > 0 && input[span.start - 1] == b' ')
        .map(|span| span.start - 1..span.end)
        .collect()
}

/// The characters of the words. Those of several bytes go whole.
fn letters(input: &[u8]) -> Vec<Range<usize>> {
    let mut letters: Vec<Range<usize>> = Vec::new();
    for at in token_spans(input).filter(|span| span.len() > 1 && number(input, span).is_none()).flatten() {
        match letters.last_mut() {
            Some(last) if input[at] & 0xc0 == 0x80 && last.end == at => last.end += 1,
            _ => letters.push(at..at + 1),
        }
    }
    letters
}

fn number(input: &[u8], span: &Range<usize>) -> Option<i64> {
    let token = str::from_utf8(&input[span.clone()]).ok()?;
    token.parse().ok().filter(|number: &i64| number.to_string() == token)
}

/// Tries to do without some bytes, which hold so many pieces.
type Deletion = fn(&mut Shrinker, Range<usize>, usize) -> bool;

/// Deletes ever shorter runs of pieces, from the back, where less depends on them.
fn drop_runs(shrinker: &mut Shrinker, pieces_of: fn(&[u8]) -> Vec<Range<usize>>, delete: Deletion) {
    let mut pieces = pieces_of(shrinker.best());
    let mut run = pieces.len().div_ceil(2);
    while run > 0 {
        let is_worthwhile = pieces.len() / run <= PATIENCE || (run <= 2 && pieces.len() <= MOST_PIECES);
        let (mut end, mut misses) = (pieces.len(), 0);
        while is_worthwhile && end >= run && misses < PATIENCE && !shrinker.spent() {
            let dropped = &pieces[end - run..end];
            let are_adjacent = dropped.windows(2).all(|pair| pair[0].end == pair[1].start);
            if are_adjacent && delete(shrinker, dropped[0].start..dropped[run - 1].end, run) {
                (pieces, misses) = (pieces_of(shrinker.best()), 0);
            } else {
                misses += 1;
            }
            // A pair such as `()` may start anywhere.
            end = (end - if run == 2 { 1 } else { run }).min(pieces.len());
        }
        run = if run == 3 { 2 } else { run / 2 };
    }
}

/// Deletes two letters that are apart, such as the brackets around others.
fn drop_pairs(shrinker: &mut Shrinker) {
    loop {
        let input = shrinker.best().to_vec();
        let letters = letters(&input);
        if letters.len() > MOST_PAIRED {
            return;
        }
        let mut pairs = (0..letters.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let is_gain = pairs.any(|(first, second)| {
            let (first, second) = (&letters[first], &letters[second]);
            let is_pair = input[first.start].is_ascii_punctuation() && input[first.clone()] != input[second.clone()];
            is_pair
                && shrinker
                    .consider([&input[..first.start], &input[first.end..second.start], &input[second.end..]].concat())
        });
        if !is_gain {
            return;
        }
    }
}

/// Deletes the same places of every word that is as long as the one with these bytes.
fn drop_columns(shrinker: &mut Shrinker, bytes: Range<usize>, _: usize) -> bool {
    let input = shrinker.best();
    let Some(word) = token_spans(input).find(|span| span.contains(&bytes.start)) else { return false };
    let (mut kept, mut copied) = (Vec::new(), 0);
    for other in token_spans(input).filter(|other| other.len() == word.len() && bytes.len() < word.len()) {
        kept.extend(&input[copied..other.start + bytes.start - word.start]);
        copied = other.start + bytes.end - word.start;
    }
    kept.extend(&input[copied..]);
    shrinker.consider(kept)
}

/// Deletes a line that starts with a name, as `D . .` does in a tree. Where else the name stood, the line's last token does.
fn drop_named_line(shrinker: &mut Shrinker, line: Range<usize>, lines: usize) -> bool {
    let mut input = shrinker.best().to_vec();
    let spans: Vec<_> = token_spans(&input).filter(|span| line.contains(&span.start)).collect();
    let (1, [name, .., last]) = (lines, &spans[..]) else { return false };
    if number(&input, name).is_some() || name.len() != last.len() {
        return false;
    }
    let mention = token_spans(&input).find(|span| span != name && input[span.clone()] == input[name.clone()]);
    let Some(mention) = mention else { return false };
    input.copy_within(last.clone(), mention.start);
    drop_from(shrinker, &input, line, 1)
}

/// Deletes some bytes, alone or with `items` taken from a number that may count them.
fn drop_and_count(shrinker: &mut Shrinker, bytes: Range<usize>, items: usize) -> bool {
    let input = shrinker.best().to_vec();
    drop_from(shrinker, &input, bytes, items)
}

fn drop_from(shrinker: &mut Shrinker, input: &[u8], bytes: Range<usize>, items: usize) -> bool {
    let (before, after) = (&input[..bytes.start], &input[bytes.end..]);
    if shrinker.consider([before, after].concat()) {
        return true;
    }
    // A count is no less than what it counts, and no more than the input holds.
    let counts = token_spans(before).filter_map(|span| Some((number(before, &span)?, span)));
    let counts: Vec<_> = counts.filter(|(count, _)| (items as i64..=input.len() as i64).contains(count)).collect();
    let mut likely = counts.iter().take(MOST_COUNTS).chain(counts.iter().skip(MOST_COUNTS).rev().take(MOST_COUNTS));
    likely.any(|(count, span)| {
        let fewer = (count - items as i64).to_string();
        shrinker.consider([&before[..span.start], fewer.as_bytes(), &before[span.end..], after].concat())
    })
}

/// Moves each number towards zero, by bisection once a small step has been seen to work.
fn lower_numbers(shrinker: &mut Shrinker) {
    for token in 0..PATIENCE {
        let input = shrinker.best().to_vec();
        let Some(span) = token_spans(&input).nth(token) else { return };
        let Some(value) = number(&input, &span) else { continue };
        let mut keeps = |magnitude: u64| {
            let lower = (i128::from(value.signum()) * i128::from(magnitude)).to_string();
            shrinker.consider([&input[..span.start], lower.as_bytes(), &input[span.end..]].concat())
        };
        let size = value.unsigned_abs();
        let steps = [0, 1, 2, size / 2, size.saturating_sub(1)];
        let Some(mut works) = steps.into_iter().find(|&lower| lower < size && keeps(lower)) else { continue };
        let mut too_low = 2;
        while works > too_low + 1 {
            let middle = too_low.midpoint(works);
            *(if keeps(middle) { &mut works } else { &mut too_low }) = middle;
        }
    }
}
