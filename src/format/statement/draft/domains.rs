//! Each field's values as a spec writes them. What no sentence gave is taken from the samples, and is a guess.

use super::bounds::{ceiling, stated, suppose_marks};
use super::formula::Expr;
use super::layout::FieldId;
use super::plan::Plan;
use super::sentence::{Mark, Section, Sentence};
use super::words;
use crate::format::learn::text::round;
use std::collections::BTreeSet;

/// A count with no stated bound goes this far, which next to no statement forbids.
const MODEST_COUNT: i128 = 10;
/// A value with no stated bound and no more kinds than this in the samples has just those.
const FEW_KINDS: usize = 4;

/// What follows the colon, for each field.
pub fn all(plan: &mut Plan, sentences: &[Sentence]) -> Vec<String> {
    plan.ids()
        .map(
            |id| {
                if plan.values[id].is_word {
                    words::domain(plan, id, sentences)
                } else {
                    of_number(plan, id, sentences)
                }
            },
        )
        .collect()
}

fn of_number(plan: &mut Plan, id: FieldId, sentences: &[Sentence]) -> String {
    let Some(numbers) = plan.numbers(id) else { return of_decimal(plan, id) };
    let mut listed: Vec<i128> = plan.values[id].listed.iter().filter_map(|token| token.parse().ok()).collect();
    if listed.is_empty() && plan.values[id].highs.is_empty() && !plan.is_a_count(id) {
        listed = explained(plan, id, &numbers, sentences);
    }
    listed.sort_unstable();
    listed.dedup();
    if let [first, .., last] = listed[..] {
        let words: Vec<_> = listed.iter().map(i128::to_string).collect();
        suppose_marks(plan, id, words.clone());
        return if last.saturating_sub(first) < listed.len() as i128 {
            format!("{first}..{last}")
        } else {
            format!("{{{}}}", words.join(","))
        };
    }
    let (least, most) = (numbers.iter().min().copied().unwrap_or(1), numbers.iter().max().copied().unwrap_or(1));
    let high = stated(plan, id, false).or_else(|| ceiling(plan, id));
    let low = stated(plan, id, true).or_else(|| plan.values[id].floor.map(round));
    if low.is_none() && least < 0 && high.is_some() {
        plan.guesses.push(format!("{} >= {least}", plan.names[id]));
    }
    let low = low.unwrap_or_else(|| round(least.min(1)));
    let high = high.unwrap_or_else(|| {
        let is_few = numbers.iter().collect::<BTreeSet<_>>().len() <= FEW_KINDS && numbers.len() > 2 * FEW_KINDS;
        let mut high = round(if plan.is_a_count(id) && !is_few { most.max(MODEST_COUNT) } else { most });
        // It may well be a position, which has to shrink with its count.
        let is_above = |&count: &FieldId| {
            plan.is_a_count(count)
                && !plan.counts_cases(count)
                && plan.can_see(id, count)
                && plan.holds(id, None, Some(&plan.name_of(count)))
        };
        if let Some(count) =
            plan.ids().find(is_above).filter(|_| !plan.is_a_count(id) && plan.values[id].lows.is_empty() && most > 1)
        {
            high = format!("min({high},{})", plan.names[count]);
        }
        plan.guesses.push(format!("{} <= {high}", plan.names[id]));
        high
    });
    if low == high { low } else { format!("{low}..{high}") }
}

/// The values of a field that the statement gives one by one, as in "0 is a floor and 1 is a wall".
fn explained(plan: &mut Plan, id: FieldId, numbers: &[i128], sentences: &[Sentence]) -> Vec<i128> {
    let own = plan.layout.fields[id].sentence;
    let next = plan.layout.fields.iter().filter_map(|field| field.sentence).find(|&other| Some(other) > own);
    let about_it = sentences.iter().take(next.unwrap_or(usize::MAX)).skip(own.unwrap_or(0));
    let marks = about_it.filter(|sentence| sentence.section == Section::Input).flat_map(|sentence| &sentence.marks);
    let given: BTreeSet<_> =
        marks.filter_map(|mark| if let Mark::Expr(expr) = mark { expr.constant() } else { None }).collect();
    let seen: BTreeSet<_> = numbers.iter().copied().collect();
    if seen.len() < 2 || !seen.is_subset(&given) {
        return Vec::new();
    }
    if seen != given {
        plan.guesses.push(format!("{} has only the values of the samples", plan.names[id]));
    }
    seen.into_iter().collect()
}

fn of_decimal(plan: &mut Plan, id: FieldId) -> String {
    let tokens = || plan.seen[id].iter().map(|seen| seen.token);
    let places = tokens().filter_map(|token| Some(token.split_once('.')?.1.len())).max().unwrap_or(1);
    let number = |bound: &Expr| {
        if let Expr::Decimal(text) = bound { text.parse().ok() } else { bound.constant().map(|whole| whole as f64) }
    };
    let seen = || tokens().filter_map(|token| token.parse::<f64>().ok());
    let low = plan.values[id].lows.iter().filter_map(number).chain(seen()).fold(f64::INFINITY, f64::min);
    let high = plan.values[id].highs.iter().filter_map(number).chain(seen()).fold(f64::NEG_INFINITY, f64::max);
    let range = format!("{low:.places$}..{high:.places$}");
    plan.guesses.push(format!("{}:{range}", plan.names[id]));
    range
}
