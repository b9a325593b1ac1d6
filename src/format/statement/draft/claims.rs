//! Fitting what a phrase claims to the fields that it is about.

use super::facts::{Claim, Fact};
use super::formula::{Chain, Expr, Name};
use super::layout::FieldId;
use super::phrases::Phrase;
use super::plan::{KIND, Plan};
use super::targets::{Fitted, targets};
use super::{graphs, relations};
use crate::format::learn::text::quoted;

pub fn fit(plan: &mut Plan, fact: &Fact) -> Fitted {
    match &fact.claim {
        Claim::Relations(chain) => Fitted::sure_if(relations::fit(plan, chain, fact.sentence)),
        Claim::Either(chains) => either(plan, fact, chains),
        Claim::Range { low, high } => range(plan, fact, low.as_ref(), high.as_ref()),
        Claim::Floor(floor) => {
            let suits = |plan: &Plan, id| plan.holds(id, Some(&Expr::Number(*floor)), None);
            let of_all = Fact { is_of_all: true, ..fact.clone() };
            for id in targets(plan, &of_all, &suits, &|plan, id| plan.values[id].lows.is_empty()).0 {
                plan.values[id].floor.get_or_insert(*floor);
            }
            Fitted::Surely
        }
        Claim::Letters("0-9") if plan.ids().all(|id| !is_word(plan, id)) => Fitted::Surely,
        Claim::Letters(class) => {
            let is_bare = |plan: &Plan, id: FieldId| {
                plan.values[id].classes.is_empty() || plan.values[id].sentences.contains(&fact.sentence)
            };
            let (ids, fitted) = targets(plan, &Fact { is_of_all: true, ..fact.clone() }, &is_word, &is_bare);
            for id in ids {
                plan.values[id].classes.insert(class);
                plan.values[id].sentences.insert(fact.sentence);
            }
            fitted
        }
        Claim::OneOf(tokens) => one_of(plan, fact, tokens),
        Claim::SumAtMost(most) => sum_at_most(plan, fact, most),
        Claim::MultipleOf(factor) => {
            let (ids, fitted) = targets(plan, fact, &|plan, id| !is_word(plan, id), &|_, _| true);
            let Some(written) = plan.written(factor) else { return Fitted::Not };
            let factor = if written.contains(['+', '-', '*', '/']) { format!("({written})") } else { written };
            for id in ids {
                plan.promise(
                    format!("{} % {factor} == 0", plan.names[id]),
                    plan.scope_of_line(id),
                    Some(fact.sentence),
                );
            }
            fitted
        }
        Claim::Occurs(tokens, sign, times) => match plan.written(times) {
            Some(times) => occurs(plan, fact, tokens, &format!("{sign} {times}")),
            None => Fitted::Not,
        },
        Claim::OnTheBorder(letter) => {
            let (ids, fitted) = targets(plan, fact, &|plan, id| is_word(plan, id) && plan.has_many(id), &|_, _| true);
            let Some((&id, letter)) = ids.first().zip(quoted(letter)) else { return Fitted::Not };
            plan.promise(format!("border({}) == {letter}", plan.names[id]), plan.scope_of_all(id), Some(fact.sentence));
            fitted
        }
        Claim::Has(Phrase::SameLength) => {
            let words: Vec<_> = plan.ids().filter(|&id| is_word(plan, id)).collect();
            let [first, second] = words[..] else { return Fitted::Not };
            let lengths = |id: FieldId| plan.seen[id].iter().map(|seen| seen.token.len());
            if !lengths(first).eq(lengths(second)) {
                return Fitted::Not;
            }
            plan.set_range(second, [(); 2].map(|()| Expr::Bars(Box::new(plan.name_of(first)))));
            Fitted::sure_if(plan.can_see(second, first))
        }
        Claim::Has(phrase) if (Phrase::Tree..=Phrase::NoRepeatedEdges).contains(phrase) => {
            Fitted::sure_if(graphs::fit(plan, *phrase, fact.sentence))
        }
        Claim::Has(Phrase::Distinct) => distinct(plan, fact),
        Claim::Has(Phrase::Coprime) => {
            let (ids, _) = targets(plan, fact, &|plan, id| !is_word(plan, id) && !plan.is_a_count(id), &|_, _| true);
            let [one, other] = ids[..] else { return Fitted::Not };
            plan.promise(
                format!("gcd({}, {}) == 1", plan.names[one], plan.names[other]),
                plan.scope_of_line(other),
                Some(fact.sentence),
            );
            Fitted::Surely
        }
        Claim::Has(phrase) => of_values(plan, fact, *phrase),
    }
}

fn is_word(plan: &Plan, id: FieldId) -> bool {
    plan.values[id].is_word
}

fn either(plan: &mut Plan, fact: &Fact, chains: &[Chain]) -> Fitted {
    let with_signs = |signs: &[&str]| chains.iter().find(|chain| chain.signs == signs);
    if let (Some(range), Some(mark), 2) = (with_signs(&["<=", "<="]), with_signs(&["="]), chains.len()) {
        return Fitted::sure_if(range_or_mark(plan, fact, range, mark).is_some());
    }
    if chains.iter().any(|chain| chain.signs.len() != 1) {
        return Fitted::Not;
    }
    let side = |at: usize| chains.iter().flat_map(|chain| chain.groups[at].clone()).collect::<Vec<_>>();
    let are_all = |sign: &str| chains.iter().all(|chain| chain.signs[0] == sign);
    let joined = |left, sign: &str, right| Chain { groups: vec![left, vec![right]], signs: vec![sign.to_owned()] };
    let chain = if are_all("=") && chains.iter().all(|chain| chain.groups[0] == chains[0].groups[0]) {
        joined(chains[0].groups[0].clone(), "in", Expr::Set(side(1)))
    } else if are_all("!=") {
        joined(vec![Expr::Tuple(side(0))], "!=", Expr::Tuple(side(1)))
    } else {
        return Fitted::Not;
    };
    Fitted::sure_if(relations::fit(plan, &chain, fact.sentence))
}

/// `1 <= a <= n` or `a = -1`.
fn range_or_mark(plan: &mut Plan, fact: &Fact, range: &Chain, mark: &Chain) -> Option<()> {
    let (least, unknown) = (range.groups[0][0].constant()?, mark.groups[1][0].constant()?);
    let id = *plan
        .called(range.groups[1][0].as_name()?)
        .first()
        .filter(|_| range.groups[1] == mark.groups[0] && unknown < least)?;
    plan.set_range(id, [Expr::Number(unknown), range.groups[2][0].clone()]);
    plan.values[id].sentences.insert(fact.sentence);
    let name = &plan.names[id];
    plan.promise(format!("{name} == {unknown} or {name} >= {least}"), plan.scope_of_line(id), Some(fact.sentence));
    Some(())
}

fn range(plan: &mut Plan, fact: &Fact, low: Option<&Expr>, high: Option<&Expr>) -> Fitted {
    let lacks = |plan: &Plan, id: FieldId| {
        let values = &plan.values[id];
        // A field whose own sentence gave it only an upper bound starts at 1.
        let is_settled =
            !values.highs.is_empty() && !values.sentences.contains(&fact.sentence) && fact.subjects.is_empty();
        (low.is_some() && values.lows.is_empty() && !is_settled) || (high.is_some() && values.highs.is_empty())
    };
    if let ([subject], Some(Expr::Name(_)), None) | ([subject], None, Some(Expr::Name(_))) =
        (&fact.subjects[..], low, high)
        && plan.called(subject).iter().any(|&id| !is_word(plan, id) && !plan.has_many(id) && !fact.is_of_length)
    {
        let chain = Chain::between(low, &Expr::Name(subject.clone()), high);
        return Fitted::sure_if(relations::fit(plan, &chain, fact.sentence));
    }
    // It may only say again what a formula or a count of nodes has given.
    let is_known =
        |id: FieldId| high.is_some_and(|high| high.constant().is_none() && plan.values[id].highs.contains(high));
    if Phrase::Node.is_in(&fact.lead) && plan.ids().any(is_known) {
        return Fitted::Surely;
    }
    let suits = |plan: &Plan, id| {
        let is_usable = [low, high].into_iter().flatten().all(|bound| plan.bound_for(id, bound).is_some());
        (!is_word(plan, id) || fact.is_of_length) && is_usable && plan.holds(id, low, high)
    };
    let (ids, fitted) = targets(plan, fact, &suits, &lacks);
    // "The flights from A to B" bounds nothing.
    if ids.is_empty() && [low, high].iter().all(|bound| bound.is_some_and(|bound| bound.as_name().is_some())) {
        return Fitted::Surely;
    }
    for id in ids {
        plan.values[id].lows.extend(low.cloned());
        plan.values[id].highs.extend(high.cloned());
        plan.values[id].sentences.insert(fact.sentence);
    }
    fitted
}

fn one_of(plan: &mut Plan, fact: &Fact, tokens: &[String]) -> Fitted {
    // "Each character is one of `123+*`."
    let spelt: Vec<_> = tokens.concat().chars().map(String::from).collect();
    let tokens = if tokens.len() == 1 && fact.pattern.contains("character") { &spelt } else { tokens };
    let are_letters = tokens.iter().all(|token| token.chars().count() == 1);
    let are_numbers = tokens.iter().all(|token| token.parse::<i128>().is_ok());
    // A word's other letters may be in another phrase.
    let suits = |plan: &Plan, id: FieldId| {
        let is_listed = plan.seen[id].iter().all(|seen| tokens.iter().any(|token| token == seen.token));
        if is_word(plan, id) { are_letters || is_listed } else { are_numbers && is_listed }
    };
    let needs = |plan: &Plan, id: FieldId| {
        let is_seen = |token: &String| plan.seen[id].iter().any(|seen| seen.token.contains(token));
        if is_word(plan, id) {
            plan.seen[id].is_empty() || tokens.iter().any(is_seen)
        } else {
            plan.values[id].highs.is_empty()
        }
    };
    let (ids, fitted) =
        targets(plan, &Fact { is_of_all: fact.is_of_all || are_numbers, ..fact.clone() }, &suits, &needs);
    for id in ids {
        plan.values[id].listed.extend(tokens.iter().cloned());
        plan.values[id].sentences.insert(fact.sentence);
    }
    if tokens.is_empty() { Fitted::Not } else { fitted }
}

fn sum_at_most(plan: &mut Plan, fact: &Fact, most: &Expr) -> Fitted {
    let repeats = |plan: &Plan, id: FieldId| plan.has_many(id) || plan.places[id].is_in_cases;
    let mut ids: Vec<_> =
        fact.subjects.iter().flat_map(|name| plan.called(name)).filter(|&id| repeats(plan, id)).collect();
    if ids.is_empty() && fact.is_of_length {
        ids = plan.ids().filter(|&id| is_word(plan, id) && repeats(plan, id)).collect();
    }
    let mut fitted = Fitted::Surely;
    if ids.is_empty() {
        (ids, fitted) = targets(plan, fact, &|plan, id| plan.has_many(id) && !is_word(plan, id), &|_, _| true);
    }
    ids.sort_unstable();
    ids.dedup();
    let (Some(&last), Some(bound)) = (ids.last(), plan.written(most)) else { return Fitted::Not };
    let term =
        |&id: &FieldId| if is_word(plan, id) { format!("len({})", plan.names[id]) } else { plan.names[id].clone() };
    let terms = match fact.summed.as_ref().and_then(|summed| plan.written(summed)) {
        Some(summed) => vec![summed],
        None => ids.iter().map(term).collect(),
    };
    let is_over_cases = plan.places[last].is_in_cases
        && (!plan.has_many(last) || ["test", "테스트"].iter().any(|test| fact.pattern.contains(test)));
    let scope = if is_over_cases { Vec::new() } else { plan.scope_of_all(last) };
    for term in terms {
        plan.promise(format!("sum({term}) <= {bound}"), scope.clone(), Some(fact.sentence));
    }
    for id in ids {
        (plan.values[id].ceiling, plan.values[id].has_a_total) = (Some(most.clone()), true);
    }
    fitted
}

/// Of a letter in a word, a value in a list, or a kind of query.
fn occurs(plan: &mut Plan, fact: &Fact, tokens: &[String], how_often: &str) -> Fitted {
    let has_them = |plan: &Plan, id: FieldId| {
        let is_seen = |token: &String| {
            plan.seen[id].iter().any(|seen| seen.token == token || (is_word(plan, id) && seen.token.contains(token)))
        };
        tokens.iter().all(is_seen) && (is_word(plan, id) || plan.has_many(id))
    };
    let in_a_query = plan
        .ids()
        .find(|&id| plan.places[id].form.is_some())
        .filter(|_| fact.subjects.iter().all(|name| plan.called(name).is_empty()));
    let (ids, fitted) = match in_a_query {
        Some(id) => (vec![id], Fitted::Surely),
        None => targets(plan, fact, &has_them, &|_, _| true),
    };
    for (&id, token) in ids.iter().flat_map(|id| tokens.iter().map(move |token| (id, token))) {
        let name = if in_a_query.is_some() { KIND } else { &plan.names[id] };
        let is_number = token.parse::<i128>().is_ok() && (in_a_query.is_some() || !is_word(plan, id));
        let Some(token) = (if is_number { Some(token.clone()) } else { quoted(token) }) else { return Fitted::Not };
        plan.promise(format!("count({name}, {token}) {how_often}"), plan.scope_of_all(id), Some(fact.sentence));
    }
    if tokens.is_empty() { Fitted::Not } else { fitted }
}

fn distinct(plan: &mut Plan, fact: &Fact) -> Fitted {
    let mut named: Vec<_> =
        fact.subjects.iter().flat_map(|name| plan.called(name)).filter(|&id| !plan.is_a_count(id)).collect();
    if named.is_empty() && plan.ids().all(|id| !plan.has_many(id) && !is_word(plan, id)) {
        named = plan.ids().filter(|&id| !plan.counts_cases(id)).collect();
    }
    let is_of_a_line = named.iter().all(|&id| !plan.has_many(id)) || Phrase::Pair.is_in(&fact.pattern);
    if let Some([u, v]) = graphs::edges(plan)
        .filter(|_| named.len() < 2 && Phrase::Pair.is_in(&fact.pattern) && Phrase::Edge.is_in(&fact.pattern))
    {
        plan.promise(format!("{} != {}", plan.names[u], plan.names[v]), plan.scope_of_line(u), Some(fact.sentence));
        return Fitted::Surely;
    }
    if named.len() > 1 && is_of_a_line && !fact.is_of_a_tuple {
        for (at, &one) in named.iter().enumerate() {
            for &other in &named[..at] {
                plan.promise(
                    format!("{} != {}", plan.names[other], plan.names[one]),
                    plan.scope_of_line(one.max(other)),
                    Some(fact.sentence),
                );
            }
        }
        return Fitted::Surely;
    }
    let is_in_a_row = |plan: &Plan, id: FieldId| plan.places[id].list.is_none() && plan.places[id].rows.is_some();
    let coordinates =
        ["x", "y", "X", "Y"].into_iter().flat_map(|base| plan.called(&Name::plain(base))).collect::<Vec<_>>();
    if named.is_empty()
        && Phrase::Row.is_in(&fact.pattern)
        && coordinates.len() == 2
        && coordinates.iter().all(|&id| is_in_a_row(plan, id))
    {
        plan.promise(
            format!("distinct({}, {})", plan.names[coordinates[0]], plan.names[coordinates[1]]),
            plan.scope_of_all(coordinates[0]),
            Some(fact.sentence),
        );
        return Fitted::Surely;
    }
    let is_of_points =
        named.is_empty() && Phrase::Row.is_in(&fact.pattern) && plan.ids().any(|id| is_in_a_row(plan, id));
    let suits = |plan: &Plan, id: FieldId| {
        !plan.is_a_count(id)
            && if is_of_points { is_in_a_row(plan, id) } else { plan.has_many(id) || is_word(plan, id) }
    };
    let (ids, fitted) = targets(plan, fact, &suits, &|_, _| true);
    if ids.len() > 1
        && ids.iter().all(|&id| plan.places[id].path == plan.places[ids[0]].path && plan.places[id].list.is_none())
    {
        // It may be the rows that differ, or the values within each. The first is the commoner.
        let names: Vec<_> = ids.iter().map(|&id| &*plan.names[id]).collect();
        plan.promise(format!("distinct({})", names.join(", ")), plan.scope_of_all(ids[0]), Some(fact.sentence));
        let is_of_rows = fact.is_of_a_tuple || (Phrase::Row.is_in(&fact.pattern) && (ids.len() == 2 || ids == named));
        return if is_of_rows { Fitted::Surely } else { Fitted::ByGuess };
    }
    // No promise says that two lists have no value in common.
    let fitted = if ids.len() > 1 && !fact.pattern.contains("each") { Fitted::ByGuess } else { fitted };
    for id in ids {
        let is_in_a_line = plan.places[id].list.is_some() && (plan.places[id].rows.is_none() || !fact.is_of_all);
        let scope = if is_in_a_line { plan.scope_of_line(id) } else { plan.scope_of_all(id) };
        plan.promise(format!("distinct({})", plan.names[id]), scope, Some(fact.sentence));
    }
    fitted
}

fn of_values(plan: &mut Plan, fact: &Fact, phrase: Phrase) -> Fitted {
    let needs_many = matches!(phrase, Phrase::Permutation | Phrase::Increasing | Phrase::Sorted | Phrase::Decreasing);
    let is_named = |plan: &Plan, id: FieldId| fact.subjects.iter().any(|name| plan.called(name).contains(&id));
    let suits = |plan: &Plan, id: FieldId| match phrase {
        Phrase::Balanced => is_word(plan, id),
        Phrase::NoLeadingZero => true,
        Phrase::Permutation => {
            !is_word(plan, id)
                && plan.has_many(id)
                && (is_named(plan, id) || plan.values[id].highs.iter().all(|high| high.constant().is_none()))
        }
        _ => !is_word(plan, id) && (plan.has_many(id) || !needs_many),
    };
    let (ids, fitted) = targets(plan, fact, &suits, &|_, _| true);
    // "The length of the permutation" need not mean that the input has one.
    if phrase == Phrase::Permutation && plan.ids().all(|id| !plan.has_many(id)) {
        return Fitted::Surely;
    }
    for id in ids {
        let name = plan.names[id].clone();
        let has_neighbours_alike = plan.seen[id].windows(2).any(|two| two[0].token == two[1].token);
        let text = match phrase {
            Phrase::Permutation => {
                let count = plan.places[id].count().cloned();
                if let Some(count) = count.filter(|count| {
                    plan.values[id].highs.iter().all(|high| high.constant().is_some())
                        && plan.holds(id, None, Some(&count.count))
                }) {
                    let least = i128::from(plan.numbers(id).is_none_or(|numbers| !numbers.contains(&0)));
                    plan.set_range(id, [Expr::Number(least), count.count.plus(least - 1)]);
                }
                format!("distinct({name})")
            }
            Phrase::Increasing if !has_neighbours_alike => format!("increasing({name})"),
            Phrase::Increasing | Phrase::Sorted => format!("sorted({name})"),
            Phrase::Decreasing if !has_neighbours_alike && !fact.pattern.contains("non") => {
                format!("increasing(-{name})")
            }
            Phrase::Decreasing => format!("sorted(-{name})"),
            Phrase::NotZero => format!("{name} != 0"),
            Phrase::Even => format!("{name} % 2 == 0"),
            Phrase::Odd => format!("{name} % 2 == 1"),
            Phrase::Prime => format!("prime({name})"),
            Phrase::Balanced => format!("balanced({name})"),
            Phrase::NoLeadingZero if is_word(plan, id) => format!("{name}[1] != \"0\""),
            _ => continue,
        };
        let is_of_rows = needs_many && plan.places[id].list.is_none();
        let scope = if is_of_rows { plan.scope_of_all(id) } else { plan.scope_of_line(id) };
        // "Ascending" may or may not allow a tie.
        match text
            .strip_prefix("increasing")
            .filter(|_| !fact.pattern.contains("strict") && !Phrase::Distinct.is_in(&fact.pattern))
        {
            Some(list) => {
                plan.promise(format!("sorted{list}"), scope.clone(), Some(fact.sentence));
                plan.promise(text, scope, None);
            }
            None => plan.promise(text, scope, Some(fact.sentence)),
        }
    }
    if phrase == Phrase::NoLeadingZero { Fitted::Surely } else { fitted }
}
