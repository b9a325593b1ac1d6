//! Each field's values as a spec writes them. What no sentence gave is taken from the samples, and is a guess.

use super::claims::{edges, length_in_samples};
use super::formula::Expr;
use super::layout::FieldId;
use super::plan::Plan;
use crate::format::learn::text::{letter_set, quoted, round};
use std::collections::BTreeSet;

/// A count with no stated bound goes this far, which next to no statement forbids.
const MODEST_COUNT: i128 = 10;
/// A value with no stated bound and no more kinds than this in the samples has just those.
const FEW_KINDS: usize = 4;
/// With so many different letters of a class in the samples, it is taken to have them all.
const MANY_LETTERS: usize = 6;

/// What follows the colon, for each field.
pub fn all(plan: &mut Plan) -> Vec<String> {
    plan.ids().map(|id| if plan.values[id].is_word { of_word(plan, id) } else { of_number(plan, id) }).collect()
}

fn of_number(plan: &mut Plan, id: FieldId) -> String {
    let Some(numbers) = plan.numbers(id) else { return of_decimal(plan, id) };
    let mut listed: Vec<i128> = plan.values[id].listed.iter().filter_map(|token| token.parse().ok()).collect();
    listed.sort_unstable();
    listed.dedup();
    if let [first, .., last] = listed[..] {
        let words: Vec<_> = listed.iter().map(i128::to_string).collect();
        return if last - first < listed.len() as i128 {
            format!("{first}..{last}")
        } else {
            format!("{{{}}}", words.join(","))
        };
    }
    let (least, most) = (numbers.iter().min().copied().unwrap_or(1), numbers.iter().max().copied().unwrap_or(1));
    let high = stated(plan, id, false).or_else(|| through_later_field(plan, id)).or_else(|| of_node(plan, id, least));
    let low = stated(plan, id, true).or_else(|| plan.values[id].floor.map(round));
    if low.is_none() && least < 0 && high.is_some() {
        plan.guesses.push(format!("{} >= {least}", plan.names[id]));
    }
    let low = low.unwrap_or_else(|| round(least.min(1)));
    let high = high.unwrap_or_else(|| {
        let is_few = numbers.iter().collect::<BTreeSet<_>>().len() <= FEW_KINDS && numbers.len() > 2 * FEW_KINDS;
        let high = round(if plan.is_a_count(id) && !is_few { most.max(MODEST_COUNT) } else { most });
        plan.guesses.push(format!("{} <= {high}", plan.names[id]));
        high
    });
    if low == high { low } else { format!("{low}..{high}") }
}

/// All of a field's lower or upper bounds in one, less any that a sample breaks.
fn stated(plan: &mut Plan, id: FieldId, is_low: bool) -> Option<String> {
    let values = &plan.values[id];
    let (mut constant, mut others, mut broken) = (None::<i128>, Vec::new(), Vec::new());
    for bound in if is_low { &values.lows } else { &values.highs } {
        let Some(text) = plan.bound_for(id, bound) else { continue };
        let is_kept = plan.seen[id].iter().all(|seen| {
            let own = if values.is_word { Some(seen.token.chars().count() as i128) } else { seen.token.parse().ok() };
            own.zip(plan.layout.value(bound, &seen.numbers))
                .is_none_or(|(own, bound)| if is_low { own >= bound } else { own <= bound })
        });
        match bound.constant() {
            _ if !is_kept => broken.push(format!("{} {} {text}", plan.names[id], if is_low { "<" } else { ">" })),
            Some(number) => {
                constant =
                    Some(constant.map_or(number, |known| if is_low { known.max(number) } else { known.min(number) }))
            }
            None if others.contains(&text) => {}
            None => others.push(text),
        }
    }
    plan.guesses.extend(broken);
    let function = if is_low { "max" } else { "min" };
    constant.map(round).into_iter().chain(others).reduce(|all, next| format!("{function}({all},{next})"))
}

/// In `k n` with `k <= n` and `n <= 100`, the greatest `k` is known only from the field after it.
fn through_later_field(plan: &Plan, id: FieldId) -> Option<String> {
    let is_above = |later: &FieldId| {
        plan.values[*later].lows.iter().flat_map(Expr::names).any(|name| plan.layout.fields[id].is_called(name))
    };
    let later = plan.ids().filter(|&later| later > id).find(is_above)?;
    plan.values[later].highs.iter().find_map(|high| plan.bound_for(id, high))
}

/// The ends of edges that have no bounds of their own go up to the count of nodes.
fn of_node(plan: &mut Plan, id: FieldId, least: i128) -> Option<String> {
    let ends = edges(plan).filter(|ends| ends.contains(&id));
    let fits = |count: &FieldId| {
        plan.seen[id].iter().all(|seen| {
            seen.token.parse().ok().zip(seen.numbers[*count]).is_some_and(|(own, count): (i128, _)| own <= count)
        })
    };
    let is_place = ends.is_some()
        || ["번호", "정점", "vertex", "index", "node"].iter().any(|noun| plan.layout.fields[id].clause.contains(noun));
    let count = plan
        .ids()
        .filter(|&count| {
            plan.can_see(id, count) && !plan.has_many(count) && !(count == 0 && plan.places[id].is_in_cases)
        })
        .find(fits);
    let high = plan.name_of(count.filter(|_| is_place && least >= 0)?).plus(if least == 0 { -1 } else { 0 });
    let text = plan.bound_for(id, &high)?;
    let is_promised = plan.promises.iter().any(|promise| promise.text.starts_with("tree("));
    if !(is_promised && ends.is_some()) {
        plan.guesses.push(format!("{} <= {text}", plan.names[id]));
    }
    let holds =
        plan.seen[id].iter().all(|seen| seen.token.parse::<i128>().ok() <= plan.layout.value(&high, &seen.numbers));
    if holds { Some(text) } else { plan.bound_for(id, &high.plus(1)) }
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

fn of_word(plan: &mut Plan, id: FieldId) -> String {
    let values = plan.values[id].clone();
    let seen: BTreeSet<_> = plan.seen[id].iter().map(|seen| seen.token).collect();
    if values.classes.is_empty() && values.listed.iter().any(|word| word.chars().count() > 1) {
        let words: BTreeSet<_> = values.listed.iter().filter_map(|word| quoted(word)).collect();
        return format!("{{{}}}", words.into_iter().collect::<Vec<_>>().join(","));
    }
    let class = |class: &str| {
        class
            .as_bytes()
            .chunks(3)
            .flat_map(|range| range[0]..=range[range.len() - 1])
            .map(char::from)
            .collect::<Vec<_>>()
    };
    let mut letters: BTreeSet<char> = values.classes.iter().flat_map(|letters| class(letters)).collect();
    letters.extend(values.listed.iter().flat_map(|word| word.chars()).filter(|letter| !letter.is_whitespace()));
    let unstated: BTreeSet<_> =
        seen.iter().flat_map(|word| word.chars()).filter(|letter| !letters.contains(letter)).collect();
    if !unstated.is_empty() || letters.is_empty() {
        for whole in ["a-z", "A-Z", "0-9"].map(class) {
            if seen.is_empty() && letters.is_empty()
                || whole.iter().filter(|letter| unstated.contains(letter)).count() >= MANY_LETTERS
            {
                letters.extend(whole);
            }
        }
        letters.extend(unstated);
        plan.guesses.push(format!("{}:{}", plan.names[id], letter_set(&letters)));
    }
    format!("{}{}", letter_set(&letters), length(plan, id, &seen))
}

fn length(plan: &mut Plan, id: FieldId, seen: &BTreeSet<&str>) -> String {
    if let Some(drawn) = plan.layout.fields[id].length.as_ref().and_then(|length| plan.bound_for(id, &length.count)) {
        return format!("{{{drawn}}}");
    }
    let [low, high] = [true, false].map(|is_low| stated(plan, id, is_low));
    let lengths = || seen.iter().map(|word| word.chars().count());
    let (least, most) = (lengths().min().unwrap_or(1), lengths().max().unwrap_or(1));
    if let Some(high) = high.or_else(|| through_later_field(plan, id)) {
        let low = low.unwrap_or_else(|| "1".to_owned());
        return if low == high { format!("{{{high}}}") } else { format!("{{{low},{high}}}") };
    }
    if let Some(other) = length_in_samples(plan, id) {
        return format!("{{{}}}", plan.names[other]);
    }
    let sum = format!("sum(len({})) <= ", plan.names[id]);
    if let Some(total) = plan.promises.iter().find_map(|promise| promise.text.strip_prefix(&sum)) {
        return format!("{{1,{total}}}");
    }
    if most == 1 {
        return String::new();
    }
    let range = if least == most { format!("{{{most}}}") } else { format!("{{{least},{most}}}") };
    plan.guesses.push(format!("len({}) in {range}", plan.names[id]));
    range
}
