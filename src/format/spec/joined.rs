//! Where one part of a token such as `12/31` ends.

use super::number;
use super::outline::{Domain, Step};
use super::walk::Walk;

/// How many bytes of `text` belong to a part that has the `later` ones after it. It takes all that it could be.
pub fn part_length(walk: &Walk, part: &Step, later: &[Step], text: &str) -> usize {
    let longest = match part {
        Step::Fixed(fixed) if text.starts_with(fixed) => return fixed.len(),
        Step::Value(field) => match &walk.outline.fields[*field].domain {
            Domain::Length => return 0,
            Domain::Choice(words) => {
                words.iter().filter(|(word, _)| text.starts_with(word)).map(|(word, _)| word.len()).max().unwrap_or(0)
            }
            domain => number_length(text, matches!(domain, Domain::Number { places: 1.. })),
        },
        Step::Loop(word) => word_length(walk, *word, text),
        _ => 0,
    };
    // A word of any letters must still leave the "ing" that follows it, or the two letters of the next word.
    let needed_later = later.iter().map(|step| least_length(walk, step)).sum();
    let room = text.floor_char_boundary(text.len().saturating_sub(needed_later));
    // A part that matches nothing is given it all, so that the fault shows what stands there.
    if longest == 0 && !matches!(part, Step::Loop(_)) { text.len() } else { longest.min(room) }
}

fn least_length(walk: &Walk, part: &Step) -> usize {
    let outline = walk.outline;
    match part {
        Step::Fixed(fixed) => fixed.len(),
        Step::Value(field) => match &outline.fields[*field].domain {
            Domain::Length => 0,
            Domain::Choice(words) => words.iter().map(|(word, _)| word.len()).min().unwrap_or(0),
            _ => number::written(outline.fields[*field].hull.nearest(0), outline.fields[*field].places()).len(),
        },
        Step::Loop(word) => outline.hull(&outline.loops[*word].count).low.clamp(0, u32::MAX.into()) as usize,
        _ => 0,
    }
}

fn number_length(text: &str, has_places: bool) -> usize {
    let digits_from = |start: usize| start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits_from(usize::from(text.starts_with('-')));
    if has_places && text[whole..].starts_with('.') { digits_from(whole + 1) } else { whole }
}

fn word_length(walk: &Walk, word: usize, text: &str) -> usize {
    let word = &walk.outline.loops[word];
    let Domain::Letter { letters, .. } = &walk.outline.fields[word.fields[0]].domain else { return 0 };
    let most = word.length.map_or(&word.count, |length| &walk.outline.fields[length].declared[1]);
    let most = usize::try_from(walk.value(most).unwrap_or(0)).unwrap_or(0);
    text.chars().take(most).take_while(|letter| letters.binary_search(letter).is_ok()).map(char::len_utf8).sum()
}
