//! Candidates about grids, words and lists of a few symbols.

use super::lists::is_position;
use super::noticer::{Noticer, SURPRISE, Support, test_cases};
use crate::format::learn::text::quoted;
use crate::format::spec::Input;
use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::outline::{Domain, Outline, ROOT};
use std::collections::BTreeMap;

/// A field with more different values or letters than this does not use them as symbols.
const MOST_SYMBOLS: usize = 12;
/// A symbol that is never more frequent than this, in grids several times as large, is a mark such as a start.
const MOST_MARKS: usize = 15;

/// The loop of lines, if the field fills a rectangle.
fn lines_of(outline: &Outline, field: FieldId) -> Option<LoopId> {
    let columns = &outline.loops[outline.fields[field].home];
    let lines = columns.parent();
    let is_of_cases = test_cases(outline).is_some_and(|(cases, _)| cases == lines);
    (lines != ROOT && !is_of_cases && outline.is_steady(&columns.count, outline.loops[lines].parent())).then_some(lines)
}

/// A value as a promise writes it.
fn symbol(outline: &Outline, field: FieldId, value: i128) -> Option<String> {
    match &outline.fields[field].domain {
        Domain::Number { places: 0 } => Some(value.to_string()),
        Domain::Letter { letters, .. } => quoted(&letters[value as usize].to_string()),
        Domain::Choice(words) => quoted(&words[value as usize].0),
        _ => None,
    }
}

/// The values of each grid, word or list that has any.
fn blocks(noticer: &Noticer, field: FieldId) -> Vec<Vec<i128>> {
    let (outline, home) = (noticer.outline, noticer.outline.fields[field].home);
    let around = outline.loops[lines_of(outline, field).unwrap_or(home)].parent();
    let mut blocks: Vec<Vec<i128>> = Vec::new();
    for Input { values, .. } in noticer.inputs {
        for row in 0..values.rows(around) {
            let cells = values.cells(field, values.rows_within(outline, (around, row), home));
            blocks.push(cells.map(|(_, value)| value).collect());
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}

pub fn regions(noticer: &mut Noticer, field: FieldId) {
    let (outline, declared) = (noticer.outline, &noticer.outline.fields[field]);
    if declared.home == ROOT || declared.is_size || declared.optional {
        return;
    }
    let blocks = blocks(noticer, field);
    let Some(example) = blocks.iter().find(|block| block.len() >= SURPRISE) else { return };
    let [Some(first), Some(last)] = [example[0], example[example.len() - 1]].map(|value| symbol(outline, field, value))
    else {
        return;
    };
    let name = noticer.name(field);
    let Some(lines) = lines_of(outline, field) else {
        let block = noticer.block_for(declared.home);
        if declared.is_word() && noticer.consider(format!("balanced({name})"), block, Support::Unusual) {
            return;
        }
        let starts = [format!("{name}[1] == {first}"), format!("{name}[1] != \"0\"")];
        noticer.consider_first(
            starts.into_iter().take(if declared.is_word() { 2 } else { 1 }),
            block,
            Support::Surprising,
        );
        noticer.consider(format!("{name}[len({name})] == {last}"), block, Support::Surprising);
        return;
    };

    let block = noticer.block_for(lines);
    let is_square = outline.loops[lines].count == outline.loops[declared.home].count;
    let is_diagonal = is_square && noticer.consider(format!("diagonal({name}) == {first}"), block, Support::Unusual);
    if is_diagonal {
        // As a bound, it spares the generator from drawing a value only to move it.
        let is_least = !declared.is_symbolic() && example[0] == declared.hull.low;
        let sign = if is_least { ">" } else { "!=" };
        noticer.consider(format!("off_diagonal({name}) {sign} {first}"), block, Support::Unusual);
    } else if !noticer.consider(format!("border({name}) == {first}"), block, Support::Unusual) {
        noticer.consider(format!("first_cell({name}) == {first}"), block, Support::Surprising);
        noticer.consider(format!("last_cell({name}) == {last}"), block, Support::Surprising);
    }
    if is_square {
        noticer.consider(format!("symmetric({name})"), block, Support::Unusual);
    }
}

/// How often each symbol occurs.
pub fn counts(noticer: &mut Noticer, narrowed: &Outline, field: FieldId) {
    let (outline, declared, name) = (noticer.outline, &noticer.outline.fields[field], noticer.name(field));
    let is_settled =
        ["distinct", "increasing", "balanced"].iter().any(|promise| noticer.has(&format!("{promise}({name})")));
    let is_in_cases = test_cases(outline).is_some_and(|(cases, _)| cases == declared.home);
    if declared.home == ROOT
        || declared.is_size
        || declared.optional
        || is_settled
        || is_in_cases
        || declared.pattern().is_some()
        || is_position(narrowed, field)
    {
        return;
    }
    let blocks = blocks(noticer, field);
    let largest = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let mut times = BTreeMap::<i128, Vec<usize>>::new();
    for (at, block) in blocks.iter().enumerate() {
        for &cell in block {
            times.entry(cell).or_insert_with(|| vec![0; blocks.len()])[at] += 1;
            if times.len() > MOST_SYMBOLS {
                return;
            }
        }
    }
    if times.len() < 2 || largest < SURPRISE {
        return;
    }
    let block = noticer.block_for(lines_of(outline, field).unwrap_or(declared.home));
    let (symbols, all) = (times.len(), blocks.iter().map(Vec::len).sum::<usize>());
    for (value, times) in times {
        let (Some(symbol), Some(&least), Some(&most)) =
            (symbol(outline, field, value), times.iter().min(), times.iter().max())
        else {
            continue;
        };
        // In a few samples any count is the same by chance, but a lone letter is still likely to be a start or an exit.
        let are_enough = blocks.len() >= SURPRISE;
        // Among many symbols, as among digits, some are rare for no reason.
        let is_rare = (least > 0 || symbols <= MOST_SYMBOLS / 2)
            && SURPRISE * times.iter().sum::<usize>() * symbols < 2 * all
            && largest >= SURPRISE * most;
        let count = format!("count({name}, {symbol})");
        let text = if least == most && (are_enough || (most == 1 && declared.is_word())) {
            format!("{count} == {most}")
        } else if is_rare && are_enough && most <= MOST_MARKS {
            format!("{} <= {count} <= {most}", least.min(2))
        } else if least > 0 && are_enough {
            format!("{count} >= {}", least.min(2))
        } else {
            continue;
        };
        noticer.consider(text, block, Support::Kept);
    }
}
