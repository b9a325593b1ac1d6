//! Writes each part of a frame as a line of a spec, and charges for whatever it cannot explain.

use super::block_size::BlockSize;
use super::doc::Doc;
use super::frame::{CaseCount, Frame, Part, SampleCase, TokenAt};
use super::layout::WIDEST_HEADER;
use super::{joined, values};
use crate::format::graph::is_connected;
use crate::format::learn::text::is_ending_mark;
use std::collections::{BTreeMap, BTreeSet};

/// A first column with more different values than this does not name kinds of query.
const MOST_KINDS: usize = 8;
/// `1 2 3` is everybody's first array, so a shorter one is not taken for a permutation.
const SHORTEST_PERMUTATION: usize = 5;

const PART: u32 = 20;
const FIELD: u32 = 10;
/// Less than a field, since a header that explains values is likelier to have been read rightly.
const INDEX: u32 = 4;
const UNCOUNTED: u32 = 80;
const OUT_OF_ORDER: u32 = 1;
/// For a small number in a header that counts and bounds nothing. It outweighs one more block.
const UNUSED_COUNT: u32 = 30;
/// Pairs seldom make a tree by chance, so one that they do make speaks for its reading.
const TREE: u32 = 12;

const HEADER_NAMES: &str = "n m k q r c d";
const LIST_NAMES: &str = "a b c d e f";
const COLUMN_NAMES: &str = "x y z w p r c d e f g h";
const INDEX_NAMES: &str = "u v i j";
const WORD_NAMES: &str = "s w z";

#[derive(Default)]
pub struct Draft {
    pub cost: u32,
    /// The lines of one case. Those marked `true` are promises, which the samples may turn out to break.
    body: Vec<(String, bool)>,
    /// What stands before and after the block of cases, if there is one.
    around: Option<[String; 2]>,
}

impl Draft {
    pub fn text(&self, with_promises: bool) -> String {
        let lines = self.body.iter().filter(|(_, is_promise)| with_promises || !is_promise).map(|(line, _)| &line[..]);
        match &self.around {
            None => lines.flat_map(|line| [line, "\n"]).collect(),
            Some([before, after]) => format!("{before} {{ {} }}\n{after}", lines.collect::<Vec<_>>().join("; ")),
        }
    }
}

/// A line of a sample, with the case that it is in.
struct Line<'a> {
    case: &'a SampleCase<'a>,
    tokens: Vec<&'a str>,
}

fn tokens(doc: &Doc, line: usize) -> Vec<&str> {
    doc.line(line).map(|token| str::from_utf8(doc.token(token)).unwrap_or_default()).collect()
}

/// `None` unless every sample fits the frame.
pub fn write(frame: &Frame, docs: &[Doc]) -> Option<Draft> {
    let by_sample: Vec<_> = docs.iter().map(|doc| frame.follow(doc)).collect::<Option<_>>()?;
    let most_cases = values::bound(by_sample.iter().map(Vec::len).max()? as u128);
    let cases: Vec<_> = by_sample.into_iter().flatten().collect();
    let mut writer = Writer::default();
    (writer.draft.around, writer.draft.cost) = match frame.cases {
        CaseCount::One => (None, 0),
        CaseCount::Counted => (Some([format!("t:1..{most_cases}\nrepeat t"), String::new()]), PART + FIELD),
        CaseCount::UntilTheEnd => (Some([format!("repeat 1..{most_cases}"), String::new()]), UNCOUNTED),
        CaseCount::UntilTheLastLine => (Some([format!("repeat 1..{most_cases}"), terminator(docs)? + "\n"]), 2 * PART),
    };
    for (at, part) in frame.parts.iter().enumerate() {
        let lines = cases.iter().flat_map(|case| case.parts[at].clone().map(move |line| (case, line)));
        writer.part(
            at,
            part,
            &lines.map(|(case, line)| Line { case, tokens: tokens(case.doc, line) }).collect::<Vec<_>>(),
        )?;
    }
    // A number beyond the size of its sample is a parameter, and could count nothing in any reading.
    let could_count = |place: &&TokenAt| {
        cases.iter().all(|case| case.count(**place).is_some_and(|count| (1..=case.doc.lines()).contains(&count)))
    };
    let is_unused = |place: &&TokenAt| !writer.used.contains(place) && !writer.limits.contains(place);
    let has_blocks = frame.parts.iter().any(|part| *part != Part::Line);
    let unused =
        writer.headers.keys().filter(|place| has_blocks && place.part == 0).filter(is_unused).filter(could_count);
    writer.draft.cost += UNUSED_COUNT * unused.count() as u32;
    Some(writer.draft)
}

/// The last line, if all samples end in one that is made of a mark such as 0 or END, and have it nowhere else.
fn terminator(docs: &[Doc]) -> Option<String> {
    let last = tokens(&docs[0], docs[0].lines() - 1);
    let ends = |doc: &Doc| (0..doc.lines()).find(|&line| tokens(doc, line) == last) == Some(doc.lines() - 1);
    let written = last.iter().map(|token| values::fixed(token));
    (last.iter().all(|token| is_ending_mark(token)) && docs.iter().all(ends)).then(|| Vec::from_iter(written).join(" "))
}

#[derive(Default)]
struct Writer {
    draft: Draft,
    taken: BTreeSet<String>,
    /// The numbers on lone lines so far, which may count or bound what follows.
    headers: BTreeMap<TokenAt, String>,
    /// Those that have counted something.
    used: BTreeSet<TokenAt>,
    /// Those that have bounded something.
    limits: BTreeSet<TokenAt>,
    /// What counts the lines of the present part.
    counts: Vec<(TokenAt, BlockSize)>,
    /// The fields of the present part that lie between 1 and a header number.
    indices: Vec<String>,
    promise: Option<String>,
}

impl Writer {
    fn part(&mut self, at: usize, part: &Part, lines: &[Line]) -> Option<()> {
        self.counts = if let Part::Counted(counts) = part { counts.clone() } else { Vec::new() };
        self.used.extend(self.counts.iter().map(|&(place, _)| place));
        self.indices.clear();
        let (count, cost) = match part {
            Part::Line => (None, 0),
            Part::Counted(counts) => {
                let factors = counts.iter().map(|(place, rule)| Some(values::count(self.headers.get(place)?, *rule)));
                let rarity = BlockSize::USUAL.iter().find(|(rule, _)| *rule == counts[0].1)?.1;
                (Some(factors.collect::<Option<Vec<_>>>()?.join("*")), rarity + FIELD * (counts.len() as u32 - 1))
            }
            Part::Fixed(size) => (Some(size.to_string()), PART),
            Part::Rest => (Some(format!("1..{}", values::bound(lines.len() as u128))), UNCOUNTED),
        };
        self.draft.cost += PART + cost;
        let fields = self.fields(&Vec::from_iter(lines), count.is_none().then_some(at))?;
        if let ([(_, BlockSize { times: 1, plus: -1 })], [u, v, ..]) = (&self.counts[..], &self.indices[..])
            && lines.chunk_by(|one, other| std::ptr::eq(one.case, other.case)).all(makes_a_tree)
        {
            self.promise = Some(format!("tree({u}, {v})"));
            self.draft.cost -= TREE;
        }
        let mut firsts = lines.chunk_by(|one, other| std::ptr::eq(one.case, other.case)).map(|lines| lines[0].case);
        if firsts.all(|case| case.doc.follows_blank_line(case.parts[at].start)) {
            let blank = self.name("blank", 0);
            self.draft.body.push((format!("{blank}:[.]{{0}}"), false));
        }
        self.draft.body.push((count.map_or(fields.clone(), |count| format!("repeat {count} {{ {fields} }}")), false));
        self.draft.body.extend(self.promise.take().map(|promise| (format!("where {promise}"), true)));
        Some(())
    }

    /// `lone` is the number of the part, if it is one line.
    fn fields(&mut self, lines: &[&Line], lone: Option<usize>) -> Option<String> {
        let width = lines.first()?.tokens.len();
        let is_even = lines.iter().all(|line| line.tokens.len() == width);
        // Two or three numbers on each line of a block are more often a pair or an edge than a row of a table.
        let may_be_list = match lone {
            Some(_) => width > 1,
            None => width > 3 || (width == 3 && !self.has_edges(lines)),
        };
        if (!is_even || may_be_list)
            && let Some(count) = self.size(lines, |line| line.tokens.len())
        {
            return Some(self.list(lines, 0, &count));
        }
        if (!is_even || width > 4) && lines.iter().all(|line| line.tokens[0].parse() == Ok(line.tokens.len() - 1)) {
            let (name, counts) =
                (self.name(HEADER_NAMES, FIELD), lines.iter().map(|line| line.tokens[0]).collect::<Vec<_>>());
            return Some(format!("{name}:{} {}", values::numbers(&counts)?, self.list(lines, 1, &name)));
        }
        if is_even && width <= WIDEST_HEADER {
            return Some((0..width).map(|column| self.column(lines, column, lone)).collect::<Vec<_>>().join(" "));
        }
        if !is_even && let Some(kinds) = self.kinds(lines) {
            return Some(kinds);
        }
        self.draft.cost += if is_even { PART } else { UNCOUNTED };
        let widest = values::bound(lines.iter().map(|line| line.tokens.len()).max()? as u128);
        Some(self.list(lines, 0, &if is_even { width.to_string() } else { format!("1..{widest}") }))
    }

    /// An alternative for each first token, if that settles how many follow.
    fn kinds(&mut self, lines: &[&Line]) -> Option<String> {
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for &line in lines {
            kinds.entry(line.tokens[0]).or_default().push(line);
        }
        let is_even = |lines: &Vec<&Line>| lines.iter().all(|line| line.tokens.len() == lines[0].tokens.len());
        let is_narrow = lines.iter().all(|line| line.tokens.len() <= WIDEST_HEADER);
        let can_be_quoted = kinds.keys().all(|kind| !kind.contains('"'));
        if kinds.len() > MOST_KINDS || !can_be_quoted || !is_narrow || !kinds.values().all(is_even) {
            return None;
        }
        let alternative = |(kind, lines): (&str, Vec<&Line>)| {
            self.draft.cost += FIELD;
            let fields = (1..lines[0].tokens.len()).map(|column| self.column(&lines, column, None));
            [values::fixed(kind)].into_iter().chain(fields).collect::<Vec<_>>().join(" ")
        };
        let written = kinds.into_iter().map(alternative).collect::<Vec<_>>().join(" or ");
        self.indices.clear();
        Some(written)
    }

    fn list(&mut self, lines: &[&Line], skip: usize, count: &str) -> String {
        let tokens: Vec<_> = lines.iter().flat_map(|line| &line.tokens[skip..]).copied().collect();
        let name = self.name(LIST_NAMES, FIELD);
        let sorted =
            |line: &&Line| BTreeSet::from_iter(line.tokens.iter().filter_map(|token| token.parse::<usize>().ok()));
        let is_permutation = |line: &&Line| sorted(line).into_iter().eq(1..=line.tokens.len());
        let is_shuffled = |line: &&Line| {
            line.tokens.len() >= SHORTEST_PERMUTATION && !line.tokens.is_sorted_by_key(|token| (token.len(), *token))
        };
        let is_lone = self.counts.is_empty() && self.taken.contains(count);
        if is_lone && lines.iter().all(is_permutation) && lines.iter().any(is_shuffled) {
            self.promise = Some(format!("distinct({name})"));
            return format!("{name}[{count}]:1..{count}");
        }
        let values = values::numbers(&tokens).or_else(|| values::choice(&tokens)).unwrap_or_else(|| any_words(&tokens));
        format!("{name}[{count}]:{values}")
    }

    fn column(&mut self, lines: &[&Line], column: usize, lone: Option<usize>) -> String {
        let tokens: Vec<_> = lines.iter().map(|line| line.tokens[column]).collect();
        let numbers = values::numbers(&tokens);
        if numbers.is_none()
            && let Some(fields) = joined::fields(&tokens, || self.name(COLUMN_NAMES, INDEX))
        {
            return fields;
        }
        // Digits may be a row of a grid too, but few numbers stand alone and are that long by chance.
        let is_long = lines.iter().all(|line| line.tokens.len() == 1) && tokens.iter().any(|token| token.len() > 2);
        if (is_long || (numbers.is_none() && tokens.iter().any(|token| token.len() > 1)))
            && let Some(length) = self.size(lines, |line| line.tokens[column].chars().count())
        {
            return format!("{}:{}{{{length}}}", self.name(WORD_NAMES, FIELD), values::letters(&tokens));
        }
        let Some(numbers) = numbers else {
            let words = values::choice(&tokens).unwrap_or_else(|| any_words(&tokens));
            return format!("{}:{words}", self.name(WORD_NAMES, 2 * FIELD));
        };
        if let Some(part) = lone {
            let name = self.name(HEADER_NAMES, FIELD);
            self.headers.insert(TokenAt { part, column }, name.clone());
            return format!("{name}:{numbers}");
        }
        // The third number of an edge is its weight, however small it is in a sample.
        let Some(limit) = self.limit(lines, column).filter(|_| self.indices.len() < 2 || self.is_after_kind(lines))
        else {
            return format!("{}:{numbers}", self.name(COLUMN_NAMES, FIELD));
        };
        // Nodes are counted before edges.
        let is_late = self.counts.iter().any(|&(count, _)| count < limit);
        let name = self.name(INDEX_NAMES, INDEX + OUT_OF_ORDER * u32::from(is_late));
        self.indices.push(name.clone());
        self.limits.insert(limit);
        format!("{name}:1..{}", self.headers[&limit])
    }

    fn is_after_kind(&self, lines: &[&Line]) -> bool {
        lines.iter().all(|line| line.tokens[0] == lines[0].tokens[0]) && lines[0].tokens.len() <= 3
    }

    /// The first header number that a column stays within, other than the count of its own lines.
    fn limit(&self, lines: &[&Line], column: usize) -> Option<TokenAt> {
        let is_within = |line: &Line, place| {
            line.case
                .count(place)
                .zip(line.tokens[column].parse().ok())
                .is_some_and(|(most, at)| (1..=most).contains(&at))
        };
        let mut others =
            self.headers.keys().copied().filter(|&place| !self.counts.contains(&(place, BlockSize::PLAIN)));
        others.find(|&place| lines.iter().all(|line| is_within(line, place)))
    }

    fn has_edges(&self, lines: &[&Line]) -> bool {
        lines.iter().all(|line| line.tokens.len() > 1 && line.tokens[0] != line.tokens[1])
            && self.limit(lines, 0).is_some_and(|nodes| self.limit(lines, 1) == Some(nodes))
    }

    /// The count that gives a size of every line. A header number that has counted nothing yet is the likelier.
    fn size(&mut self, lines: &[&Line], size: impl Fn(&Line) -> usize) -> Option<String> {
        let mut places: Vec<_> = self.headers.keys().copied().collect();
        places.sort_by_key(|place| self.used.contains(place));
        // Small sizes match some rare rule nearly always.
        let rules =
            if lines.iter().any(|line| size(line) > 3) { &BlockSize::USUAL[..] } else { &BlockSize::USUAL[..1] };
        let mut pairs = rules.iter().flat_map(|&(rule, rarity)| places.iter().map(move |&place| (place, rule, rarity)));
        let gives = |line: &Line, place, rule: BlockSize| {
            line.case.count(place).map(|count| rule.size(count)) == Some(size(line))
        };
        let (place, rule, rarity) =
            pairs.find(|&(place, rule, _)| lines.iter().all(|line| gives(line, place, rule)))?;
        self.draft.cost += rarity + OUT_OF_ORDER * u32::from(self.used.last() > Some(&place));
        self.used.insert(place);
        Some(values::count(&self.headers[&place], rule))
    }

    fn name(&mut self, liked: &str, cost: u32) -> String {
        self.draft.cost += cost;
        let numbered = (2..).map(|number| format!("{}{number}", &liked[..1]));
        let mut names = liked.split(' ').map(str::to_owned).chain(numbered);
        names.find(|name| self.taken.insert(name.clone())).unwrap_or_default()
    }
}

/// Whether the first two numbers of these n-1 lines join all of n nodes.
fn makes_a_tree(lines: &[Line]) -> bool {
    let node = |line: &Line, end: usize| {
        line.tokens.get(end)?.parse::<i128>().ok().filter(|node| (1..=lines.len() as i128 + 1).contains(node))
    };
    let edges: Option<Vec<_>> = lines.iter().map(|line| Some((node(line, 0)? - 1, node(line, 1)? - 1))).collect();
    edges.is_some_and(|edges| is_connected(lines.len() + 1, edges.into_iter()))
}

/// Words whose length no header gives.
fn any_words(tokens: &[&str]) -> String {
    let (letters, lengths) =
        (values::letters(tokens), tokens.iter().map(|token| token.chars().count()).collect::<BTreeSet<_>>());
    match lengths.last() {
        Some(1) if tokens.len() > 1 => letters,
        Some(length) if lengths.len() == 1 && tokens.len() > 2 => format!("{letters}{{{length}}}"),
        longest => format!("{letters}{{1,{}}}", values::bound(longest.map_or(0, |&length| length as u128))),
    }
}
