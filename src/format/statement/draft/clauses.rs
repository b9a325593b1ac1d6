//! What prose says of each line of the input, in the order of the lines.

use super::formula::{Chain, Expr, Name};
use super::layout::Count;
use super::phrases::{self, Found, Phrase, number_spelt};
use super::sentence::{Mark, Section, Sentence};
use std::ops::Range;

/// So many items are fields of their own, and more are a list.
const FEW_ITEMS: i128 = 4;

#[derive(Clone, Default)]
pub struct Clause {
    pub sentence: Option<usize>,
    /// Its part of the sentence's pattern. The rest is also from the sentences before the next line is spoken of.
    pub pattern: String,
    /// How many lines it is about, if it says.
    pub lines: Option<Expr>,
    /// Whether it is about several in any case.
    pub has_many_lines: bool,
    /// How many items a line has, if it says.
    pub items: Option<Count>,
    /// The names that it puts forward, in order.
    pub names: Vec<Name>,
    /// How many of them its first sentence with names has.
    pub leading: usize,
    /// How many tokens a line has, if it gives a number.
    pub width: Option<usize>,
    pub counts_cases: bool,
}

/// Where a sentence turns to a line, with the count of lines if it gives one.
struct Turn {
    place: Range<usize>,
    lines: Option<Expr>,
    has_many_lines: bool,
    /// "The i-th line" is one of the last lines, if those are several.
    may_go_on: bool,
}

pub fn clauses(sentences: &[Sentence]) -> Vec<Clause> {
    let mut clauses = Vec::<Clause>::new();
    for (number, sentence) in sentences.iter().enumerate().filter(|(_, sentence)| sentence.section == Section::Input) {
        let mut turns = turns(sentence);
        if clauses.last().is_some_and(|last| last.has_many_lines) || turns.len() > 1 {
            turns.retain(|turn| !turn.may_go_on);
        }
        let pattern = &sentence.pattern;
        // The line that ends the input has no fields.
        if Phrase::Ending.is_in(pattern) {
            let is_last =
                |turn: &Turn| ["last", "마지막"].iter().any(|last| pattern[turn.place.clone()].contains(last));
            turns.retain(|turn| !is_last(turn) && !pattern.contains("ends with"));
        }
        let opening = &pattern[..turns.first().map_or(pattern.len(), |turn| turn.place.start)];
        if clauses.is_empty() && turns.is_empty() && Phrase::Gives.is_in(opening) {
            clauses.push(Clause { sentence: Some(number), ..Clause::default() });
        }
        match clauses.last_mut() {
            // The line of a test case may be described with no word for a line.
            Some(last)
                if last.counts_cases
                    && !last.names.is_empty()
                    && turns.is_empty()
                    && Phrase::EachCase.is_in(opening) =>
            {
                clauses.push(Clause { sentence: Some(number), ..Clause::default() });
            }
            Some(last)
                if turns.is_empty()
                    && last.leading > 0
                    && !last.has_many_lines
                    && last.items.is_none()
                    && starts_a_list(sentence) =>
            {
                clauses.push(Clause { sentence: Some(number), ..Clause::default() });
            }
            _ => {}
        }
        if let Some(last) = clauses.last_mut().filter(|_| turns.is_empty()) {
            last.take_in(sentence, opening, number);
        }
        for (at, turn) in turns.iter().enumerate() {
            let end = turns.get(at + 1).map_or(pattern.len(), |next| next.place.start);
            // "From the second line, n lines" turns twice to the same lines.
            let is_same = clauses.last().is_some_and(|last| {
                let is_open = last.has_many_lines && last.lines.is_none() && last.sentence == Some(number);
                turn.lines.is_some() && last.names.is_empty() && (is_open || last.lines == turn.lines)
            });
            if !is_same {
                clauses.push(Clause::default());
            }
            let Some(clause) = clauses.last_mut() else { continue };
            (clause.sentence, clause.lines) = (Some(number), turn.lines.clone());
            clause.has_many_lines |= turn.has_many_lines;

            clause.take_in(sentence, &pattern[turn.place.end..end], number);
            // Korean may name the values before it says which line they are on.
            if clause.names.is_empty() && at == 0 && !pattern.is_ascii() {
                clause.take_in(sentence, opening, number);
            }
        }
    }
    // "The first line and the second have a word" says the same of both.
    for at in (1..clauses.len()).rev() {
        if ["과", "와", "and the"].contains(&clauses[at - 1].pattern.trim()) {
            clauses[at - 1] = clauses[at].clone();
        }
    }
    let has_cases = sentences
        .iter()
        .any(|sentence| sentence.section == Section::Input && Phrase::LineOfACase.is_in(&sentence.pattern));
    if let Some(first) = clauses.first_mut().filter(|first| first.leading == 1 && (has_cases || first.counts_cases)) {
        // The next sentence may name the fields of a case, with no word for a line.
        let rest = first.names.split_off(1);
        first.counts_cases = true;
        if clauses.len() == 1 && !rest.is_empty() {
            clauses.push(Clause {
                leading: rest.len(),
                names: rest,
                sentence: clauses[0].sentence,
                ..Clause::default()
            });
        }
    }
    clauses
}

/// In "a string s of letters", `s` counts nothing.
fn is_a_count(pattern: &str, items: &Found) -> bool {
    ![" of ", " is ", " consist"].iter().any(|link| pattern[items.place.clone()].contains(link))
}

/// As "then n integers follow" does, with no word for a line.
fn starts_a_list(sentence: &Sentence) -> bool {
    let pattern = &sentence.pattern;
    let has_items = phrases::all(Phrase::Items, pattern).iter().any(|found| is_a_count(pattern, found));
    has_items && ["then", "next", "after", "다음", "이어"].iter().any(|start| pattern.starts_with(start))
}

pub fn speaks_of_a_line(sentence: &Sentence) -> bool {
    !turns(sentence).is_empty()
}

fn turns(sentence: &Sentence) -> Vec<Turn> {
    let mut turns = Vec::<Turn>::new();
    for phrase in
        [Phrase::SameLines, Phrase::LinesUpTo, Phrase::NthLine, Phrase::Lines, Phrase::LinesFrom, Phrase::Line]
    {
        for found in phrases::all(phrase, &sentence.pattern) {
            let place = found.place;
            if turns.iter().any(|turn| turn.place.start < place.end && place.start < turn.place.end) {
                continue;
            }
            let spelt = found.parts.first().and_then(|part| number_spelt(&sentence.pattern[part.clone()]));
            let count =
                sentence.expr_in(&sentence.pattern[place.clone()]).or(spelt.map(|lines| Expr::Number(lines as i128)));
            let has_index = count.iter().flat_map(Expr::names).any(Name::is_an_index);
            let lines = match phrase {
                Phrase::Lines => count,
                Phrase::LinesUpTo => count.map(|last| last.plus(-1)),

                // It only keeps the other phrases from this place.
                Phrase::SameLines => Some(Expr::Dots),
                _ => None,
            };
            let is_one = phrase == Phrase::Line || (phrase == Phrase::NthLine && !has_index);
            turns.push(Turn {
                place,
                lines,
                has_many_lines: !is_one,
                may_go_on: phrase == Phrase::NthLine && has_index,
            });
        }
    }
    turns.retain(|turn| turn.lines != Some(Expr::Dots));
    turns.sort_by_key(|turn| turn.place.start);
    turns
}

impl Clause {
    fn take_in(&mut self, sentence: &Sentence, part: &str, number: usize) {
        let is_first = self.names.is_empty();
        if self.sentence == Some(number) {
            self.pattern += &format!(" {part}");
        }

        // The counts and the letters in these places are not the names of this line.
        let mut passed_over: Vec<_> = phrases::all(Phrase::OneOf, part).into_iter().map(|found| found.place).collect();
        passed_over.retain(|place| !["정수 ", "자연수 "].iter().any(|numbers| part[..place.start].ends_with(numbers)));
        self.counts_cases |= self.names.len() <= 1 && Phrase::CountOfCases.is_in(part);
        if is_first {
            passed_over.extend(self.take_counts(sentence, part));
        }
        for (mark, end) in sentence.marks_in(part) {
            if let Mark::List(Expr::Name(first), Expr::Name(last)) = mark
                && is_first
                && let Some((from, to)) = first.indices.iter().zip(&last.indices).rfind(|(from, to)| from != to)
            {
                let listed = Count::between(from, to).filter(|listed| {
                    self.items.as_ref().is_none_or(|said| said.count == listed.count || said.count.constant().is_some())
                });
                self.items = listed.or(self.items.take());
            }
            if !passed_over.iter().any(|place| place.contains(&(end - 1))) && !Phrase::AfterAMention.is_in(&part[end..])
            {
                self.add_names(mark.names());
            }
        }
        // "One integer (1 <= n <= 9)" names it only in its bounds.
        if self.names.is_empty() {
            for (mark, _) in sentence.marks_in(part) {
                let Mark::Relations(chains) = mark else { continue };
                self.add_names(
                    chains.iter().filter(|chain| chain.groups.len() > 2).flat_map(Chain::subjects).cloned().collect(),
                );
            }
        }
        if is_first {
            self.leading = self.names.len();
        }
        self.has_many_lines |= self.names.len() < 3 && Phrase::OnePerLine.is_in(part);
    }

    /// How many items a line has. Returns where that is said.
    fn take_counts(&mut self, sentence: &Sentence, part: &str) -> Option<Range<usize>> {
        let spelt =
            phrases::all(Phrase::FewItems, part).first().and_then(|found| number_spelt(&part[found.parts[0].clone()]));
        self.width = self.width.or(spelt);
        let found = phrases::all(Phrase::Items, part)
            .into_iter()
            .find(|found| is_a_count(part, found))
            .filter(|_| self.items.is_none())?;
        let count = sentence.expr_in(&part[found.place.clone()])?;
        self.width = count.constant().and_then(|width| width.try_into().ok()).or(self.width);
        if count.constant().is_none_or(|count| count > FEW_ITEMS) {
            self.items = Some(Count::of(count));
        }
        let end = sentence.marks_in(&part[found.place.clone()]).next()?.1;
        Some(found.place.start..found.place.start + end)
    }

    fn add_names(&mut self, names: Vec<Name>) {
        for name in names {
            if !self.names.contains(&name) {
                self.names.push(name);
            }
        }
    }
}
