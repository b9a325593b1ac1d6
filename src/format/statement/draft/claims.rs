//! Fitting what a phrase claims to the fields that it is about.

use super::facts::{Claim, Fact};
use super::formula::Expr;
use super::layout::FieldId;
use super::phrases::Phrase;
use super::plan::{Plan, Promise};
use super::relations;

/// How surely a fact has been taken in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fitted {
    Not,
    /// It names no field, and has gone to the likeliest.
    ByGuess,
    Surely,
}

/// Marks the fields that hold words, on which it depends what `|s|` and "at most 100" mean.
pub fn find_words(plan: &mut Plan, facts: &[Fact]) {
    for id in plan.ids() {
        let tokens: Vec<_> = plan.seen[id].iter().map(|seen| seen.token).collect();
        let is_number = |token: &&str| {
            token.parse::<f64>().is_ok()
                && token.ends_with(|last: char| last.is_ascii_digit())
                && !token.contains(['e', 'E', '+'])
        };
        let is_padded = |token: &&str| token.len() > 1 && token.starts_with('0') && !token.contains('.');
        let is_of_it = |fact: &&Fact| fact.subjects.iter().any(|name| plan.called(name).contains(&id));
        let is_spelt = facts
            .iter()
            .filter(is_of_it)
            .any(|fact| matches!(fact.claim, Claim::Letters(_)) || (fact.is_of_length && fact.lead.contains("string")));
        let has_length = facts.iter().any(|fact| {
            let Claim::Relations(chain) = &fact.claim else { return false };
            let is_length = |expr: &Expr| matches!(expr, Expr::Bars(inner) if inner.as_name().is_some_and(|name| plan.called(name).contains(&id)));
            chain.groups.iter().skip(1).flatten().any(is_length) && chain.groups[0][0].constant().is_some_and(|least| least > 0)
        });
        let is_bounded = facts.iter().any(|fact| matches!(&fact.claim, Claim::Relations(chain) if chain.groups.iter().flatten().filter_map(Expr::as_name).any(|name| plan.called(name).contains(&id))));
        let is_alone = plan.places.iter().filter(|other| other.path == plan.places[id].path).count() == 1
            && plan.places[id].list.is_none();
        let is_said = is_alone
            && !is_bounded
            && !plan.is_a_count(id)
            && (Phrase::Word.is_in(&plan.layout.fields[id].clause) || length_in_samples(plan, id).is_some());
        plan.values[id].is_word |= !tokens.iter().all(is_number)
            || tokens.iter().any(|token| is_padded(token) || token.len() > 36)
            || (!plan.is_a_count(id) && !is_bounded && is_spelt)
            || has_length
            || is_said;
    }
}

/// An earlier field that is the length of each of a field's tokens.
pub fn length_in_samples(plan: &Plan, id: FieldId) -> Option<FieldId> {
    let seen = &plan.seen[id];
    let fits = |other: &FieldId| {
        seen.iter().all(|seen| seen.numbers.get(*other) == Some(&Some(seen.token.chars().count() as i128)))
    };
    let all: Vec<_> = plan.ids().filter(|&other| plan.can_see(id, other)).filter(fits).collect();
    let has_long = seen.iter().any(|seen| seen.token.len() > 2);
    all.iter().copied().rfind(|&other| !plan.is_a_count(other)).or(all.last().copied()).filter(|_| has_long)
}

pub fn fit(plan: &mut Plan, fact: &Fact) -> Fitted {
    let sure = |is_sure| if is_sure { Fitted::Surely } else { Fitted::Not };
    let is_word = |plan: &Plan, id: FieldId| plan.values[id].is_word;
    match &fact.claim {
        Claim::Relations(chain) => sure(relations::fit(plan, chain, fact.sentence)),
        Claim::Range { low, high } => {
            let lacks = |plan: &Plan, id: FieldId| {
                let values = &plan.values[id];
                (low.is_some() && values.lows.is_empty()) || (high.is_some() && values.highs.is_empty())
            };
            let usable =
                |plan: &Plan, id| [low, high].into_iter().flatten().all(|bound| plan.bound_for(id, bound).is_some());
            let suits = |plan: &Plan, id| {
                (!is_word(plan, id) || fact.is_of_length) && usable(plan, id) && holds(plan, id, low, high)
            };
            let (ids, fitted) = targets(plan, fact, &suits, &lacks);
            for id in ids {
                plan.values[id].lows.extend(low.clone());
                plan.values[id].highs.extend(high.clone());
                plan.values[id].sentences.insert(fact.sentence);
            }
            fitted
        }
        Claim::Floor(floor) => {
            let suits = |plan: &Plan, id| holds(plan, id, &Some(Expr::Number(*floor)), &None);
            for id in targets(plan, &Fact { is_of_all: true, ..fact.clone() }, &suits, &|plan, id| {
                plan.values[id].lows.is_empty()
            })
            .0
            {
                plan.values[id].floor.get_or_insert(*floor);
            }
            Fitted::Surely
        }
        Claim::Letters(class) => {
            let (ids, fitted) = targets(plan, &Fact { is_of_all: true, ..fact.clone() }, &is_word, &|_, _| true);
            for id in ids {
                plan.values[id].classes.insert(class);
                plan.values[id].sentences.insert(fact.sentence);
            }
            fitted
        }
        Claim::OneOf(tokens) => {
            let has = |plan: &Plan, id: FieldId, token: &str| {
                let is_spelt = is_word(plan, id) && token.chars().all(|letter| tokens.contains(&letter.to_string()));
                is_spelt
                    || tokens.iter().any(|known| known == token)
                    || (is_word(plan, id) && !plan.values[id].classes.is_empty())
            };
            let are_numbers = tokens.iter().all(|token| token.parse::<i128>().is_ok());
            let suits = |plan: &Plan, id: FieldId| {
                (are_numbers || is_word(plan, id)) && plan.seen[id].iter().all(|seen| has(plan, id, seen.token))
            };
            let (ids, fitted) =
                targets(plan, fact, &suits, &|plan, id| is_word(plan, id) || plan.values[id].highs.is_empty());
            for id in ids {
                plan.values[id].listed.extend(tokens.iter().cloned());
                plan.values[id].sentences.insert(fact.sentence);
            }
            fitted
        }
        Claim::SumAtMost(most) => sum_at_most(plan, fact, most),
        Claim::ExactlyOnce(letter) => {
            let (ids, fitted) = targets(plan, fact, &is_word, &|_, _| true);
            let Some((&id, letter)) = ids.first().zip(plan.written(&Expr::Text(letter.clone()))) else {
                return Fitted::Not;
            };
            promise(plan, fact, format!("count({}, {letter}) == 1", plan.names[id]), plan.scope_of_all(id));
            fitted
        }
        Claim::Has(
            phrase @ (Phrase::Tree
            | Phrase::Simple
            | Phrase::Connected
            | Phrase::Acyclic
            | Phrase::NoLoops
            | Phrase::NoRepeatedEdges),
        ) => sure(of_graph(plan, fact, *phrase)),
        Claim::Has(phrase) => of_list(plan, fact, *phrase),
    }
}

/// Whether the samples keep to these bounds.
fn holds(plan: &Plan, id: FieldId, low: &Option<Expr>, high: &Option<Expr>) -> bool {
    plan.seen[id].iter().all(|seen| {
        let own =
            if plan.values[id].is_word { Some(seen.token.chars().count() as i128) } else { seen.token.parse().ok() };
        let [low, high] = [low, high].map(|bound| plan.layout.value(bound.as_ref()?, &seen.numbers));
        own.is_none_or(|own| low.is_none_or(|low| own >= low) && high.is_none_or(|high| own <= high))
    })
}

type Test<'a> = &'a dyn Fn(&Plan, FieldId) -> bool;

/// The fields that a fact is about, of those that it `suits`. Unless it names them, they are also ones that `need` it.
fn targets(plan: &Plan, fact: &Fact, suits: Test, needs: Test) -> (Vec<FieldId>, Fitted) {
    let named: Vec<_> = fact.subjects.iter().flat_map(|name| plan.called(name)).filter(|&id| suits(plan, id)).collect();
    // In "the length of the n words", the name is not the subject.
    let named: Vec<_> =
        named.into_iter().filter(|&id| !fact.is_of_length || plan.values[id].is_word || needs(plan, id)).collect();
    if !named.is_empty()
        && (named.iter().any(|&id| needs(plan, id)) || plan.ids().all(|id| !suits(plan, id) || !needs(plan, id)))
    {
        return (named, Fitted::Surely);
    }
    let mut open: Vec<_> = plan.ids().filter(|&id| suits(plan, id) && needs(plan, id)).collect();
    let mut narrow = |keeps: &dyn Fn(FieldId) -> bool| {
        if open.iter().any(|&id| keeps(id)) {
            open.retain(|&id| keeps(id));
        }
    };
    if fact.is_of_length {
        narrow(&|id| plan.values[id].is_word);
    }
    narrow(&|id| fact.other_names.iter().any(|name| plan.layout.fields[id].is_called(name)) && !plan.is_a_count(id));
    narrow(&|id| plan.layout.fields[id].sentence == Some(fact.sentence));
    // A Korean noun is its word without the particle.
    let nouns: Vec<_> = fact
        .lead
        .split_whitespace()
        .map(|word| word.trim_end_matches(['은', '는', '의', '이', '가', '과', '와', '들', ',']))
        .filter(|noun| noun.len() > 3)
        .collect();
    let shared = |id: FieldId| nouns.iter().filter(|noun| plan.layout.fields[id].clause.contains(*noun)).count();
    let most = plan.ids().filter(|&id| suits(plan, id) && needs(plan, id)).map(shared).max().unwrap_or(0);
    narrow(&|id| shared(id) == most);
    let latest = plan
        .ids()
        .filter(|&id| suits(plan, id) && needs(plan, id))
        .filter_map(|id| plan.layout.fields[id].sentence)
        .filter(|&its| its <= fact.sentence)
        .max();
    if !fact.is_of_all {
        narrow(&|id| plan.layout.fields[id].sentence == latest);
    }
    let is_one_line = open.iter().all(|&id| plan.places[id].path == plan.places[open[0]].path);
    let fitted = match open.len() {
        0 => Fitted::Not,
        1 => Fitted::Surely,
        _ if fact.is_of_all && (is_one_line || matches!(fact.claim, Claim::Letters(_))) => Fitted::Surely,
        _ => Fitted::ByGuess,
    };
    (open, fitted)
}

fn sum_at_most(plan: &mut Plan, fact: &Fact, most: &Expr) -> Fitted {
    let repeats = |plan: &Plan, id: FieldId| plan.has_many(id) || plan.places[id].is_in_cases;
    let mut ids: Vec<_> =
        fact.subjects.iter().flat_map(|name| plan.called(name)).filter(|&id| repeats(plan, id)).collect();
    if ids.is_empty() {
        ids = plan.ids().filter(|&id| fact.is_of_length && plan.values[id].is_word && repeats(plan, id)).collect();
    }
    ids.dedup();
    let (Some(&last), Some(most)) = (ids.last(), plan.written(most)) else { return Fitted::Not };
    let term = |&id: &FieldId| {
        if plan.values[id].is_word { format!("len({})", plan.names[id]) } else { plan.names[id].clone() }
    };
    let terms = match fact.summed.as_ref().and_then(|summed| plan.written(summed)) {
        Some(summed) => vec![summed],
        None => ids.iter().map(term).collect(),
    };
    let is_over_cases = plan.places[last].is_in_cases
        && (!plan.has_many(last) || fact.lead.contains("test") || fact.lead.contains("테스트"));
    let scope = if is_over_cases { Vec::new() } else { plan.scope_of_all(last) };
    for term in terms {
        promise(plan, fact, format!("sum({term}) <= {most}"), scope.clone());
    }
    Fitted::Surely
}

/// The first two neighbours in repeated lines whose values go up to a count, or may.
pub fn edges(plan: &Plan) -> Option<[FieldId; 2]> {
    let is_end = |id: FieldId| {
        let (place, values) = (&plan.places[id], &plan.values[id]);
        let is_node = values.highs.is_empty() || values.highs.iter().any(|high| high.constant().is_none());
        place.rows.is_some()
            && place.list.is_none()
            && place.form.is_none()
            && !values.is_word
            && is_node
            && plan.numbers(id).is_some()
    };
    plan.ids()
        .skip(1)
        .map(|id| [id - 1, id])
        .find(|&[u, v]| is_end(u) && is_end(v) && plan.places[u].path == plan.places[v].path)
}

fn of_graph(plan: &mut Plan, fact: &Fact, phrase: Phrase) -> bool {
    let Some([u, v]) = edges(plan) else {
        // Parents that come before their children make a tree of themselves.
        let follows_index =
            |id: FieldId| plan.values[id].highs.iter().flat_map(Expr::names).any(|name| name.base == "i");
        return phrase == Phrase::Tree && plan.ids().any(follows_index);
    };
    let has_one_edge_less = matches!(&plan.places[u].rows, Some(rows) if matches!(rows.count, Expr::Binary('-', ..)));
    let (ends, scope) = (format!("{}, {}", plan.names[u], plan.names[v]), plan.scope_of_all(u));
    let text = match phrase {
        Phrase::Tree if !has_one_edge_less => return false,
        Phrase::Tree | Phrase::Connected if has_one_edge_less => format!("tree({ends})"),
        Phrase::Connected => format!("connected({ends})"),
        Phrase::Acyclic => format!("acyclic({ends})"),
        Phrase::NoLoops => ends.replace(",", " !="),
        _ => format!("simple({ends})"),
    };
    promise(plan, fact, text, scope);
    true
}

fn of_list(plan: &mut Plan, fact: &Fact, phrase: Phrase) -> Fitted {
    let needs_many = matches!(
        phrase,
        Phrase::Distinct | Phrase::Permutation | Phrase::Increasing | Phrase::Sorted | Phrase::Decreasing
    );
    let alone: Vec<_> =
        fact.subjects.iter().flat_map(|name| plan.called(name)).filter(|&id| !plan.has_many(id)).collect();
    if phrase == Phrase::Distinct && alone.len() > 1 {
        for (at, &one) in alone.iter().enumerate() {
            for &other in &alone[..at] {
                promise(
                    plan,
                    fact,
                    format!("{} != {}", plan.names[other], plan.names[one]),
                    plan.scope_of_line(one.max(other)),
                );
            }
        }
        return Fitted::Surely;
    }
    let suits = |plan: &Plan, id: FieldId| match phrase {
        Phrase::Balanced => plan.values[id].is_word,
        Phrase::NoLeadingZero => true,
        Phrase::Distinct => plan.has_many(id),
        _ => !plan.values[id].is_word && (plan.has_many(id) || !needs_many),
    };
    let (ids, mut fitted) = targets(plan, fact, &suits, &|_, _| true);
    let is_one_row = ids.len() > 1
        && ids.iter().all(|&id| plan.places[id].path == plan.places[ids[0]].path && plan.places[id].list.is_none());
    if phrase == Phrase::Distinct && is_one_row {
        // It may be the rows that differ, or the values within each. The first is the commoner.
        let names: Vec<_> = ids.iter().map(|&id| &*plan.names[id]).collect();
        let is_of_rows =
            ["pair", "point", "position", "cell", "좌표", "위치", "점"].iter().any(|noun| fact.lead.contains(noun));
        promise(plan, fact, format!("distinct({})", names.join(", ")), plan.scope_of_all(ids[0]));
        return if is_of_rows { Fitted::Surely } else { Fitted::ByGuess };
    }
    for id in ids {
        let name = plan.names[id].clone();
        let text = match phrase {
            Phrase::Distinct => format!("distinct({name})"),
            Phrase::Permutation => {
                let Some(count) = plan.places[id].list.clone().or(plan.places[id].rows.clone()) else { continue };
                let from_zero = plan.numbers(id).is_some_and(|numbers| numbers.contains(&0));
                let values = &mut plan.values[id];
                if values.highs.is_empty() {
                    (values.lows, values.highs) =
                        (vec![Expr::Number((!from_zero).into())], vec![count.count.plus(-i128::from(from_zero))]);
                }
                format!("distinct({name})")
            }
            Phrase::Increasing if has_neighbours_alike(plan, id) => format!("sorted({name})"),
            Phrase::Increasing => format!("increasing({name})"),
            Phrase::Sorted => format!("sorted({name})"),
            Phrase::Decreasing => format!("sorted(-{name})"),
            Phrase::Even => format!("{name} % 2 == 0"),
            Phrase::Odd => format!("{name} % 2 == 1"),
            Phrase::Prime => format!("prime({name})"),
            Phrase::Balanced => format!("balanced({name})"),
            Phrase::NoLeadingZero if plan.values[id].is_word => format!("{name}[1] != \"0\""),
            _ => {
                fitted = Fitted::Surely;
                continue;
            }
        };
        let is_of_rows = needs_many && plan.places[id].list.is_none();
        promise(plan, fact, text, if is_of_rows { plan.scope_of_all(id) } else { plan.scope_of_line(id) });
    }
    fitted
}

fn has_neighbours_alike(plan: &Plan, id: FieldId) -> bool {
    plan.seen[id].windows(2).any(|two| two[0].token == two[1].token)
}

fn promise(plan: &mut Plan, fact: &Fact, text: String, scope: Vec<usize>) {
    plan.promises.push(Promise { text, scope, sentence: Some(fact.sentence) });
}
