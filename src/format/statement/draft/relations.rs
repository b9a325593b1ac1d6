//! Fitting a chain such as `1 <= l <= r <= n` to the fields: as bounds where a spec can have it so, and else as promises.

use super::formula::{Chain, Expr, Name};
use super::layout::FieldId;
use super::plan::Plan;
use std::collections::BTreeSet;

/// Whether all that it says has been taken in.
pub fn fit(plan: &mut Plan, chain: &Chain, sentence: usize) -> bool {
    let is_index = |name: &&Name| plan.called(name).is_empty();
    let inner = chain.groups.get(1..chain.groups.len() - 1).unwrap_or_default();
    // `1 <= i <= n` and `i != j` only say which items are meant.
    let subjects: Vec<_> =
        if inner.is_empty() { &chain.groups[..1] } else { inner }.iter().flatten().flat_map(Expr::names).collect();
    if !subjects.is_empty() && subjects.iter().all(|name| is_index(name) && name.is_an_index()) {
        return true;
    }
    let mut chain = chain.clone();
    // In `p_v < v`, the index has another letter than usual.
    let index = subjects.first().and_then(|subject| subject.indices.last()?.as_name()).filter(is_index).cloned();
    for expr in chain.groups.iter_mut().flatten() {
        index.iter().for_each(|index| expr.rename(index, &Name::plain("i")));
        let product = expr.as_name().filter(|name| plan.called(name).is_empty()).and_then(Name::as_product);
        *expr = product.unwrap_or_else(|| expr.clone());
    }
    if chain.signs.iter().all(|sign| sign.starts_with('>')) {
        chain.groups.reverse();
        chain.signs = chain.signs.iter().rev().map(|sign| sign.replace('>', "<")).collect();
    }
    let mut fitter = Fitter { plan, sentence };
    if fitter.take_as_word(&mut chain) {
        return true;
    }
    if let Some(is_whole) = fitter.take_neighbours(&chain) {
        return is_whole;
    }
    let mut is_whole = fitter.take_ends(&mut chain);
    is_whole &= fitter.take_order(&mut chain);
    for (at, sign) in chain.signs.iter().enumerate() {
        for (left, right) in pairs(&chain.groups[at], &chain.groups[at + 1]) {
            is_whole &= match &**sign {
                "<" | "<=" => fitter.is_a_bound(left, right) || fitter.compare(left, sign, right),
                "=" => fitter.equal(left, right),
                "!=" => fitter.unequal(left, right),
                "in" => fitter.member(left, right),
                _ => false,
            };
        }
    }
    for at in 0..chain.groups.len() {
        for subject in &chain.groups[at] {
            fitter.take_bounds(&chain, at, subject);
        }
    }
    is_whole
}

fn pairs<'a>(left: &'a [Expr], right: &'a [Expr]) -> impl Iterator<Item = (&'a Expr, &'a Expr)> {
    let items = |group: &'a [Expr]| group.iter().filter(|expr| **expr != Expr::Dots);
    items(left).flat_map(move |one| items(right).map(move |other| (one, other)))
}

/// Whether it is at least each of its names, as long as those are positive.
fn only_grows(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(sign, left, right) => "+*".contains(*sign) && only_grows(left) && only_grows(right),
        Expr::Sum(inner) => only_grows(inner),
        _ => true,
    }
}

struct Fitter<'p, 'a> {
    plan: &'p mut Plan<'a>,
    sentence: usize,
}

impl Fitter<'_, '_> {
    /// The fields whose value, or whose length as words, an expression is. `a_1` in `a_1, ..., a_n` is the list's too.
    fn fields(&self, expr: &Expr) -> Vec<FieldId> {
        match expr {
            Expr::Name(name) => {
                self.plan.called(name).into_iter().filter(|&id| !self.plan.values[id].is_word).collect()
            }
            Expr::Bars(inner) => {
                let all = inner.as_name().map(|name| self.plan.called(name)).unwrap_or_default();
                all.into_iter().filter(|&id| self.plan.values[id].is_word).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Numbers round a word's bare name bound its digits, its value, or its length. Returns whether that is all.
    fn take_as_word(&mut self, chain: &mut Chain) -> bool {
        if let [subjects, _] = &chain.groups[..]
            && let Some(name) = subjects[0].as_name()
        {
            return chain.signs[0].starts_with('<')
                && self.plan.called(name).iter().any(|&id| self.plan.values[id].digits.is_some());
        }
        let [lows, subjects, highs] = &mut chain.groups[..] else { return false };
        let ids: Vec<_> = subjects.iter().filter_map(Expr::as_name).flat_map(|name| self.plan.called(name)).collect();
        if ids.is_empty() || !ids.iter().all(|&id| self.plan.values[id].is_word) {
            return false;
        }
        let digit =
            |bound: &Expr| bound.constant().filter(|digit| (0..=9).contains(digit) && chain.signs == ["<=", "<="]);
        let digits = digit(&lows[0]).zip(digit(&highs[0])).filter(|_| self.plan.layout.fields[ids[0]].length.is_some());
        for &id in &ids {
            self.plan.values[id]
                .listed
                .extend(digits.into_iter().flat_map(|(low, high)| low..=high).map(|digit| digit.to_string()));
            self.plan.values[id].sentences.insert(self.sentence);
        }
        let has_letters = ids
            .iter()
            .all(|&id| self.plan.seen[id].iter().any(|seen| !seen.token.bytes().all(|byte| byte.is_ascii_digit())));
        if has_letters && lows[0].constant().is_some_and(|low| low >= 0) {
            *subjects = subjects.iter().map(|word| Expr::Bars(Box::new(word.clone()))).collect();
        }
        let is_huge =
            self.plan.values[ids[0]].digits.is_some() && lows[0].constant().is_some_and(|low| (0..=1).contains(&low));
        digits.is_some() || is_huge
    }

    /// A relation between an item and the next, as in `r_i < l_{i+1}`, or with its own index. `None` if it is no such.
    fn take_neighbours(&mut self, chain: &Chain) -> Option<bool> {
        let ([left, right], [sign]) = (&chain.groups[..], &chain.signs[..]) else { return None };
        let ([left], [right]) = (&left[..], &right[..]) else { return None };
        let offset = |name: &Name| match &name.indices[..] {
            [index] if matches!(index.names()[..], [letter] if letter.is_an_index()) => index.value(&|_| Some(0)),
            _ => None,
        };
        let names = chain.names();
        let offsets: BTreeSet<_> = names.iter().filter_map(|name| offset(name)).collect();
        let is_own_index = |name: &Name| name.is_an_index() && self.plan.called(name).is_empty();
        let is_plain_order = names.len() == 2
            && names[0].base == names[1].base
            && sign.starts_with('<')
            && left.as_name().and(right.as_name()).is_some();
        if is_plain_order || (offsets.len() < 2 && !(sign == "!=" && names.iter().any(|name| is_own_index(name)))) {
            return None;
        }
        let id = names.iter().filter(|name| offset(name).is_some()).flat_map(|name| self.plan.called(name)).max()?;
        let last = *offsets.last()?;
        let spelt = |name: &Name| {
            if is_own_index(name) {
                return (last == 0).then(|| ("i".to_owned(), false));
            }
            let own = *self.plan.called(name).first()?;
            let place = offset(name).map_or(String::new(), |offset| {
                if offset == last { "[i]".to_owned() } else { format!("[i{}]", offset - last) }
            });
            Some((format!("{}{place}", self.plan.names[own]), self.plan.values[own].is_word))
        };
        let (Some(one), Some(other)) = (left.written(&spelt), right.written(&spelt)) else { return Some(false) };
        self.promise(format!("{one} {} {other}", if sign == "=" { "==" } else { sign }), self.plan.scope_of_line(id));
        Some(true)
    }

    /// In `0 = a_1 < a_2 < ... < a_n = m`, an end is both a promise and a bound.
    fn take_ends(&mut self, chain: &mut Chain) -> bool {
        let (mut is_whole, last) = (true, chain.signs.len() - 1);
        for (sign, item, value) in [(0, 1, 0), (last, last, last + 1)] {
            if last > 1 && chain.signs[sign] == "=" {
                is_whole &= self.equal(&chain.groups[item][0], &chain.groups[value][0]);
                chain.signs[sign] = "<=".to_owned();
            }
        }
        is_whole
    }

    /// Whether one side is a field that can have the other for a bound.
    fn is_a_bound(&self, left: &Expr, right: &Expr) -> bool {
        let bounds = |subject, bound| {
            let fields = self.fields(subject);
            !fields.is_empty() && fields.iter().all(|&id| self.plan.bound_for(id, bound).is_some())
        };
        let is_magnitude =
            matches!(left, Expr::Bars(inner) if !self.fields(inner).is_empty()) && right.constant().is_some();
        bounds(left, right)
            || bounds(right, left)
            || is_magnitude
            || (left.constant().is_some() && right.constant().is_some())
    }

    /// On each side, a field's bound is the nearest part of the chain that comes before it in the input.
    fn take_bounds(&mut self, chain: &Chain, at: usize, subject: &Expr) {
        let magnitudes = if let Expr::Bars(inner) = subject { self.fields(inner) } else { Vec::new() };
        for id in self.fields(subject).into_iter().chain(magnitudes.clone()) {
            let lower = (0..at).rev().map(|other| (other, other));
            let upper = (at + 1..chain.groups.len()).map(|other| (other, other - 1));
            let [lows, highs] =
                [self.nearest(chain, id, lower.collect(), 1), self.nearest(chain, id, upper.collect(), -1)];
            let values = &mut self.plan.values[id];
            if magnitudes.contains(&id) {
                values.lows.extend(highs.iter().map(|high| Expr::binary('-', Expr::Number(0), high.clone())));
            } else {
                values.lows.extend(lows.into_iter().map(Expr::rounded_up));
            }
            values.highs.extend(highs);
            values.sentences.insert(self.sentence);
        }
    }

    /// `steps` has each further group, with the sign that leads to it. Each `<` on the way moves the bound by `step`.
    fn nearest(&self, chain: &Chain, id: FieldId, steps: Vec<(usize, usize)>, step: i128) -> Vec<Expr> {
        let is_whole = self.plan.values[id].is_word || self.plan.numbers(id).is_some();
        let (mut moved, mut found) = (0, Vec::new());
        for (group, sign) in steps {
            match &*chain.signs[sign] {
                "<" if is_whole => moved += step,
                "<" | "<=" => {}
                _ => break,
            }
            let usable: Vec<_> =
                chain.groups[group].iter().filter(|bound| self.plan.bound_for(id, bound).is_some()).collect();
            let has_unusable = usable.len() < chain.groups[group].len();
            found.extend(usable.into_iter().map(|bound| bound.clone().plus(moved)));
            if !has_unusable {
                break;
            }
        }
        found
    }

    /// `a_1 < a_2 < ... < a_n` and `a_i <= a_{i+1}` become a promise, and one group that stands for any item.
    fn take_order(&mut self, chain: &mut Chain) -> bool {
        let list_of = |expr: &Expr| {
            let name = expr.as_name().filter(|name| !name.indices.is_empty())?;
            let any = name.any();
            let is_whole_list = |id: &FieldId| {
                let indices = self.plan.layout.fields[*id].name.iter().flat_map(|own| &own.indices);
                self.plan.has_many(*id) && indices.filter_map(Expr::constant).count() == 0
            };
            Some((self.plan.called(&any).into_iter().find(is_whole_list)?, any))
        };
        let lists: Vec<_> = chain.groups.iter().map(|group| group.iter().find_map(list_of)).collect();
        for group in chain.groups.iter_mut().filter(|group| group.len() > 1 && group.contains(&Expr::Dots)) {
            *group = group.iter().map(|item| list_of(item).map_or(item.clone(), |(_, any)| Expr::Name(any))).collect();
            group.dedup();
        }
        let Some((first, (id, any))) = lists.iter().enumerate().find_map(|(at, list)| Some((at, list.clone()?))) else {
            return true;
        };
        let last = lists.iter().rposition(|list| list.as_ref().is_some_and(|(other, _)| *other == id)).unwrap_or(first);
        if last == first || !chain.signs[first].starts_with('<') {
            return true;
        }
        let is_plain = (first..=last).all(|at| lists[at].as_ref().is_none_or(|(other, _)| *other == id));
        if !is_plain {
            chain.groups.drain(first + 1..=last);
            chain.signs.drain(first..last);
            return false;
        }
        let is_falling =
            chain.groups[first][0].as_name().zip(chain.groups[last][0].as_name()).is_some_and(|(from, to)| {
                let at = |name: &Name| name.indices.last().and_then(|index| index.value(&|_| Some(50)));
                at(from) > at(to)
            });
        let order = if chain.signs[first] == "<" { "increasing" } else { "sorted" };
        let scope =
            if self.plan.places[id].list.is_some() { self.plan.scope_of_line(id) } else { self.plan.scope_of_all(id) };
        self.promise(format!("{order}({}{})", if is_falling { "-" } else { "" }, self.plan.names[id]), scope);
        chain.groups.splice(first..=last, [vec![Expr::Name(any)]]);
        chain.signs.drain(first..last);
        true
    }

    fn compare(&mut self, left: &Expr, sign: &str, right: &Expr) -> bool {
        let (Some(one), Some(other)) = (self.plan.written(left), self.plan.written(right)) else { return false };
        let names = || left.names().into_iter().chain(right.names());
        // Items at different places are not what a comparison of two lists means.
        let mut indices: Vec<_> = names()
            .filter(|name| self.plan.called(name).iter().any(|&id| self.plan.has_many(id)))
            .filter_map(|name| name.indices.first())
            .collect();
        indices.dedup();
        let ids: Vec<_> = names().flat_map(|name| self.plan.called(name)).collect();
        let Some(&last) = ids.iter().max().filter(|_| indices.len() <= 1) else {
            return indices.len() <= 1 && one.parse::<i128>().is_ok();
        };
        let is_sum = one.contains("sum(") || other.contains("sum(");
        let scope = match is_sum {
            true if self.plan.has_many(last) => self.plan.scope_of_all(last),
            true => Vec::new(),
            false => self.plan.scope_of_line(last),
        };
        self.promise(format!("{one} {sign} {other}"), scope);
        if sign != "!=" && only_grows(left) {
            for id in left.names().into_iter().flat_map(|name| self.plan.called(name)).collect::<Vec<_>>() {
                self.plan.values[id].ceiling.get_or_insert_with(|| right.clone());
                self.plan.values[id].has_a_total |= is_sum;
            }
        }
        true
    }

    /// One item of a list, or the first or last cell of a grid, with the field that has it.
    fn item(&self, expr: &Expr) -> Option<(String, FieldId)> {
        let name = expr.as_name().filter(|name| !name.indices.iter().flat_map(Expr::names).any(Name::is_an_index))?;
        let is_whole = |&id: &FieldId| self.plan.has_many(id) || self.plan.layout.fields[id].length.is_some();
        let id = self.plan.called(&name.any()).into_iter().find(is_whole)?;
        let (place, own) = (&self.plan.places[id], &self.plan.names[id]);
        let text = match &name.indices[..] {
            [at] => format!(
                "{own}[{}]",
                self.plan.written(&at.clone().plus(1 - place.count().map_or(1, |count| count.first)))?
            ),
            [Expr::Number(1), Expr::Number(1)] => format!("first_cell({own})"),
            [Expr::Name(_), Expr::Name(_)] => format!("last_cell({own})"),
            _ => return None,
        };
        Some((text, id))
    }

    fn equal(&mut self, left: &Expr, right: &Expr) -> bool {
        if let Some((item, id)) = self.item(left) {
            let is_a_letter = self.plan.values[id].is_word;
            let value = if is_a_letter { right.as_token().map(Expr::Text) } else { Some(right.clone()) };
            let value = self.item(right).map(|(other, _)| other).or_else(|| self.plan.written(&value?));
            return value.map(|value| self.promise(format!("{item} == {value}"), self.plan.scope_of_all(id))).is_some();
        }
        // In `|s| = |t|`, it is the later one that gets a bound.
        let (left, right) = if self.fields(left).first() < self.fields(right).first() && !self.fields(left).is_empty() {
            (right, left)
        } else {
            (left, right)
        };
        let fields = self.fields(left);
        if fields.is_empty() || !fields.iter().all(|&id| self.plan.bound_for(id, right).is_some()) {
            return self.compare(left, "==", right);
        }
        for id in fields {
            let values = &mut self.plan.values[id];
            values.lows.push(right.clone());
            values.highs.push(right.clone());
        }
        true
    }

    fn unequal(&mut self, left: &Expr, right: &Expr) -> bool {
        let [one, other] = [left, right].map(Expr::names);
        let is_same_list = one.len() == other.len()
            && one.iter().zip(&other).all(|(one, other)| one.base == other.base && one != other);
        let ids: Option<Vec<_>> = one.iter().map(|name| self.plan.called(name).first().copied()).collect();
        let is_swapped = one.len() == 2
            && one.iter().map(|name| &name.base).eq(other.iter().rev().map(|name| &name.base))
            && one[0].base != one[1].base;
        match (ids, left, right) {
            (Some(ids), ..) if ids.len() == 2 && (is_swapped || (is_same_list && matches!(left, Expr::Set(_)))) => {
                self.promise(
                    format!("simple({}, {})", self.plan.names[ids[0]], self.plan.names[ids[1]]),
                    self.plan.scope_of_all(ids[0]),
                );
                true
            }
            (Some(ids), ..) if is_same_list && !ids.is_empty() && self.plan.has_many(ids[0]) => {
                let names: Vec<_> = ids.iter().map(|&id| &*self.plan.names[id]).collect();
                let is_in_a_row = self.plan.places[ids[0]].list.is_some()
                    && one[0].indices.len() > 1
                    && one[0].indices.first() == other[0].indices.first();
                let scope = if is_in_a_row { self.plan.scope_of_line(ids[0]) } else { self.plan.scope_of_all(ids[0]) };
                self.promise(format!("distinct({})", names.join(", ")), scope);
                true
            }
            (Some(ids), Expr::Tuple(lefts), Expr::Tuple(rights)) if !ids.is_empty() && lefts.len() == rights.len() => {
                let differs =
                    |(one, other)| Some(format!("{} != {}", self.plan.written(one)?, self.plan.written(other)?));
                let Some(parts) = lefts.iter().zip(rights).map(differs).collect::<Option<Vec<_>>>() else {
                    return false;
                };
                self.promise(parts.join(" or "), self.plan.scope_of_line(ids[0]));
                true
            }
            _ => self.compare(left, "!=", right),
        }
    }

    fn member(&mut self, left: &Expr, right: &Expr) -> bool {
        let (Some(name), Expr::Set(members)) = (left.as_name(), right) else { return false };

        let (Some(tokens), ids) =
            (members.iter().map(Expr::as_token).collect::<Option<Vec<_>>>(), self.plan.called(name))
        else {
            return false;
        };
        for &id in &ids {
            self.plan.values[id].listed.clone_from(&tokens);
            self.plan.values[id].sentences.insert(self.sentence);
        }
        !ids.is_empty()
    }

    fn promise(&mut self, text: String, scope: Vec<usize>) {
        self.plan.promise(text, scope, Some(self.sentence));
    }
}
