//! What prose says of each line of the input, in the order of the lines.

use super::formula::{Expr, Name};
use super::layout::Count;
use super::phrases::{self, Phrase};
use super::sentence::{Mark, Section, Sentence};
use std::ops::Range;

#[derive(Clone, Default)]
pub struct Clause {
    pub sentence: Option<usize>,
    /// Its part of the sentence's pattern, and of those that follow it before the next line is spoken of.
    pub pattern: String,
    /// How many lines it is about, if it says.
    pub lines: Option<Expr>,
    /// Whether it is about several in any case.
    pub has_many_lines: bool,
    /// How many items a line has, if it says.
    pub items: Option<Count>,
    /// The names that it puts forward, in order.
    pub names: Vec<Name>,
    pub counts_cases: bool,
}

/// Where a sentence turns to a line, with the count of lines if it gives one.
struct Turn {
    place: Range<usize>,
    lines: Option<Expr>,
    has_many_lines: bool,
}

pub fn clauses(sentences: &[Sentence]) -> Vec<Clause> {
    let mut clauses = Vec::<Clause>::new();
    for (number, sentence) in sentences.iter().enumerate().filter(|(_, sentence)| sentence.section == Section::Input) {
        let turns = turns(sentence);
        let pattern = &sentence.pattern;
        let opening = &pattern[..turns.first().map_or(pattern.len(), |turn| turn.place.start)];
        if clauses.is_empty() && turns.is_empty() && !sentence.names_in(opening).is_empty() {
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
            _ => {}
        }
        if let Some(last) = clauses.last_mut().filter(|_| turns.is_empty()) {
            last.take_in(sentence, opening);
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
            // Korean may name the values before it says which line they are on.
            if at == 0 && !is_same && clause.names.is_empty() && !pattern.is_ascii() && !opening.contains('V') {
                clause.pattern += opening;
            }
            clause.take_in(sentence, &pattern[turn.place.end..end]);
        }
    }
    clauses
}

pub fn speaks_of_a_line(sentence: &Sentence) -> bool {
    !turns(sentence).is_empty()
}

fn turns(sentence: &Sentence) -> Vec<Turn> {
    let mut turns = Vec::<Turn>::new();
    for phrase in [Phrase::SameLines, Phrase::LinesUpTo, Phrase::Lines, Phrase::LinesFrom, Phrase::Line] {
        for found in phrases::all(phrase, &sentence.pattern) {
            let place = found.place;
            if turns.iter().any(|turn| turn.place.start < place.end && place.start < turn.place.end) {
                continue;
            }
            let count = sentence.expr_in(&sentence.pattern[place.clone()]);
            let lines = match phrase {
                Phrase::Lines => count,
                Phrase::LinesUpTo => count.map(|last| last.plus(-1)),
                // It only keeps the other phrases from this place.
                Phrase::SameLines => Some(Expr::Dots),
                _ => None,
            };
            turns.push(Turn { place, lines, has_many_lines: phrase != Phrase::Line });
        }
    }
    turns.retain(|turn| turn.lines != Some(Expr::Dots));
    turns.sort_by_key(|turn| turn.place.start);
    turns
}

impl Clause {
    fn take_in(&mut self, sentence: &Sentence, part: &str) {
        let is_first = self.names.is_empty();
        if is_first {
            self.counts_cases |= Phrase::CountOfCases.is_in(part);
        }
        self.pattern += &format!(" {part}");
        let mut counting = None;
        if self.items.is_none() && is_first {
            let counts = phrases::all(Phrase::Items, part)
                .into_iter()
                .filter_map(|found| Some((sentence.expr_in(&part[found.place.clone()])?, found.place)));
            if let Some((count, place)) =
                counts.into_iter().find(|(count, _)| count.constant().is_none_or(|count| count > 4))
            {
                (self.items, counting) = (Some(Count::of(count)), Some(place));
            }
        }
        for (mark, end) in sentence.marks_in(part) {
            if let Mark::List(Expr::Name(first), Expr::Name(last)) = mark
                && is_first
                && let Some((from, to)) = first.indices.iter().zip(&last.indices).rfind(|(from, to)| from != to)
            {
                self.items = Count::between(from, to).or(self.items.take());
            }
            let is_a_count = counting.as_ref().is_some_and(|place| place.contains(&(end - 1)));
            if !is_a_count && !Phrase::AfterAMention.is_in(&part[end..]) {
                self.add_names(mark.names());
            }
        }
        // "One integer (1 <= n <= 9)" names it only in its bounds.
        if self.names.is_empty() {
            for (mark, _) in sentence.marks_in(part) {
                let Mark::Relations(chains) = mark else { continue };
                let inner = chains
                    .iter()
                    .filter(|chain| chain.groups.len() >= 3)
                    .flat_map(|chain| &chain.groups[1..chain.groups.len() - 1]);
                self.add_names(inner.flatten().flat_map(Expr::names).cloned().collect());
            }
        }
    }

    fn add_names(&mut self, names: Vec<Name>) {
        for name in names {
            if !self.names.contains(&name) {
                self.names.push(name);
            }
        }
    }
}
