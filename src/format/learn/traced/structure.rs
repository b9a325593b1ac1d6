//! Finds the blocks, the lists and the kinds of line among a validator's calls, and writes them as a spec.
//!
//! All the traces are walked side by side. A place that comes again before any has moved past it starts a loop, whose
//! rows are then walked side by side in turn. Lines make blocks, and calls make lists, in just the same way.

use super::calls::{Call, Place, PlaceKey, Trace};
use super::field::{self, Occurrence};
use super::formula::{Sample, formula};
use crate::format::learn::text::{INDENT, Skeleton, UNKNOWN_SIZE, is_ending_mark, quoted, round};
use std::collections::{BTreeMap, BTreeSet};

/// A list that always has at most this many items is so many fields, such as the two ends of an edge.
const MOST_UNROLLED: usize = 4;
/// A token with more different values than this does not name kinds of line.
const MOST_KINDS: usize = 12;
/// The kind of a line is among its first few tokens.
const KIND_COLUMNS: usize = 2;
/// So many examples do not end in the same line by chance.
const ENOUGH_ENDINGS: usize = 4;
const KEYWORDS: [&str; 8] = ["repeat", "where", "let", "or", "and", "not", "in", "to"];

/// One trace, or one row of a loop in it, from where the walk has come to.
#[derive(Clone)]
struct Stretch<'a> {
    /// Lines, or single calls.
    units: Vec<&'a [Call]>,
    taken: usize,
    /// The value of each name in reach.
    numbers: Vec<i128>,
    /// If not, it is a replay, whose words and values mean nothing.
    is_example: bool,
}

impl<'a> Stretch<'a> {
    fn rest(&self) -> &[&'a [Call]] {
        &self.units[self.taken..]
    }

    fn with(&self, units: Vec<&'a [Call]>) -> Self {
        Self { units, taken: 0, numbers: self.numbers.clone(), is_example: self.is_example }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Lines,
    /// The calls of one line. It may be the line of a square of fixed size, which stays a list however small.
    Tokens {
        is_in_table: bool,
    },
}

/// The rows that one loop has in one stretch.
type Run<'a> = Vec<Vec<&'a [Call]>>;

#[derive(Clone, Default)]
struct Writer<'o> {
    /// The first calls when every number is at its greatest, and the value of each name there.
    opening: &'o [Call],
    greatest: Vec<i128>,
    places: BTreeMap<PlaceKey, Place>,
    /// What an expression can use here, as in `Stretch::numbers`.
    names: Vec<String>,
    /// The positions in `names` that some formula has used.
    used: BTreeSet<usize>,
    taken: BTreeSet<String>,
    declared: BTreeSet<String>,
    /// Whether the present block has a fixed number of lines.
    is_fixed_block: bool,
}

pub fn skeleton(examples: &[Trace], replays: &[Trace], opening: &[Call]) -> Option<Skeleton> {
    let mut writer = Writer { opening, taken: KEYWORDS.map(str::to_owned).into(), ..Writer::default() };
    let mut stretches = Vec::new();
    for (at, trace) in examples.iter().chain(replays).enumerate() {
        for (key, place) in &trace.places {
            let known = writer.places.entry(*key).or_insert_with(|| place.clone());
            known
                .patterns
                .extend(place.patterns.iter().filter(|new| !known.patterns.contains(new)).cloned().collect::<Vec<_>>());
        }
        let units = trace.calls.chunk_by(|_, next| next.line_ends == 0).collect();
        stretches.push(Stretch { units, taken: 0, numbers: Vec::new(), is_example: at < examples.len() });
    }
    let lines = writer.sequence(&mut stretches, Level::Lines)?;
    Some(Skeleton { text: lines.join("\n") + "\n", declared: writer.declared, reads_ints: true })
}

impl Writer<'_> {
    /// The lines of a block, or the fields of a line, that take every stretch to its end.
    fn sequence(&mut self, stretches: &mut [Stretch], level: Level) -> Option<Vec<String>> {
        let mut written = Vec::new();
        while stretches.iter().any(|stretch| !stretch.rest().is_empty()) {
            let head = next_place(stretches)?;
            let body = places_in_loop(stretches, head);
            let runs: Vec<Run> = stretches.iter().map(|stretch| rows(stretch, head, &body)).collect::<Option<_>>()?;
            let count = runs[0].len();
            let is_fixed = runs.iter().all(|run| run.len() == count);
            let is_unrolled = count <= MOST_UNROLLED && level == Level::Tokens { is_in_table: false };
            if is_fixed && (count == 1 || is_unrolled) {
                written.extend(match level {
                    Level::Lines => self.line(stretches)?,
                    Level::Tokens { .. } => vec![self.field(stretches, head)?],
                });
            } else {
                written.extend(self.repeated(stretches, runs, level)?);
            }
        }
        Some(written)
    }

    /// Takes the next call of each stretch.
    fn field(&mut self, stretches: &mut [Stretch], place: PlaceKey) -> Option<String> {
        let name = self.name(&self.places[&place].name.clone());
        let occurrences = stretches.iter().map(|stretch| Occurrence {
            call: &stretch.rest()[0][0],
            numbers: &stretch.numbers,
            is_example: stretch.is_example,
        });
        let at_greatest = self.opening.iter().find(|call| call.place == place);
        let greatest = at_greatest.map(|call| Occurrence { call, numbers: &self.greatest, is_example: false });
        let field = field::write(&name, &self.places[&place], &self.names, &occurrences.collect::<Vec<_>>(), greatest)?;
        self.used.extend(field.uses);
        self.taken.extend(field.other_names.iter().cloned());
        if field.is_declared {
            self.declared.extend(field.other_names.into_iter().chain([name]));
        }
        for stretch in stretches {
            let text = &stretch.rest()[0][0].text;
            if let Some(number) = &field.number {
                stretch.numbers.push(if number.starts_with("len(") {
                    text.chars().count() as i128
                } else {
                    text.parse().unwrap_or(0)
                });
            }
            stretch.taken += 1;
        }
        self.names.extend(field.number);
        self.greatest.resize(self.names.len(), at_greatest.and_then(|call| call.text.parse().ok()).unwrap_or(0));
        Some(field.text)
    }

    /// Takes the next line of each stretch, with the blank lines that always come before it.
    fn line(&mut self, stretches: &mut [Stretch]) -> Option<Vec<String>> {
        // The first line of all has no line end before it.
        let blanks = |stretch: &Stretch| stretch.rest()[0][0].line_ends.saturating_sub(1);
        let blanks = stretches.iter().map(blanks).min()?;
        let mut written: Vec<_> = (0..blanks).map(|_| format!("{}:[.]{{0}}", self.name("blank"))).collect();

        let mut lines: Vec<_> =
            stretches.iter().map(|stretch| stretch.with(stretch.rest()[0].chunks(1).collect())).collect();
        let before = self.clone();
        match (0..KIND_COLUMNS).find_map(|column| Some((column, kinds(&lines, column)?))) {
            Some((column, kinds)) => written.push(self.alternatives(kinds, column)?),
            None => {
                written.push(self.sequence(&mut lines, Level::Tokens { is_in_table: before.is_fixed_block })?.join(" "))
            }
        }
        for (stretch, line) in stretches.iter_mut().zip(lines) {
            (stretch.numbers, stretch.taken) = (line.numbers, stretch.taken + 1);
        }
        Some(written)
    }

    /// Each alternative may use the same names, and none of them is in reach afterwards.
    fn alternatives(&mut self, kinds: BTreeMap<String, Vec<Stretch>>, column: usize) -> Option<String> {
        let (mut written, mut after) = (Vec::new(), self.clone());
        for (kind, lines) in kinds {
            let mut writer = self.clone();
            let part = |range: std::ops::Range<usize>, line: &Stretch<'_>| range.start..range.end.min(line.units.len());
            let mut starts: Vec<_> =
                lines.iter().map(|line| line.with(line.units[part(0..column, line)].to_vec())).collect();
            let mut fields = writer.sequence(&mut starts, Level::Tokens { is_in_table: false })?;
            let is_plain_start = column == 0 && kind.bytes().all(|byte| byte.is_ascii_digit());
            fields.push(if is_plain_start { kind } else { quoted(&kind)? });
            let mut ends: Vec<_> =
                starts.iter().zip(&lines).map(|(start, line)| start.with(line.units[column + 1..].to_vec())).collect();
            fields.extend(writer.sequence(&mut ends, Level::Tokens { is_in_table: false })?);
            written.push(fields.join(" "));
            after.taken.extend(writer.taken);
            after.declared.extend(writer.declared);
            after.used.extend(writer.used.into_iter().filter(|&name| name < self.names.len()));
        }
        *self = after;
        Some(written.join(" or "))
    }

    /// Takes the rows of a loop from each stretch.
    fn repeated(&mut self, stretches: &mut [Stretch], mut runs: Vec<Run>, level: Level) -> Option<Vec<String>> {
        for (stretch, run) in stretches.iter_mut().zip(&runs) {
            stretch.taken += run.iter().map(Vec::len).sum::<usize>();
        }
        let samples = stretches
            .iter()
            .zip(&runs)
            .map(|(stretch, run)| Sample { target: run.len() as i128, numbers: &stretch.numbers });
        let count = formula(&self.names, &samples.collect::<Vec<_>>());
        let is_steady = count.as_ref().is_none_or(|count| count.uses.is_empty());
        // One sample that ends in `0 0` has some fixed number of lines too.
        let ending = if is_steady { terminator(stretches, &mut runs) } else { None };
        let count = count.filter(|_| ending.is_none());
        let least = runs.iter().map(Vec::len).min()?.min(1);

        let (index, outer_names) = (self.name(if level == Level::Lines { "i" } else { "j" }), self.names.len());
        // In a list of n-1 parents, the items are those of the nodes from 2 on.
        let (first, last) = match count.as_ref().map(|count| &count.text[..]) {
            Some(count) => count.strip_suffix("-1").map_or((1, count), |last| (2, last)),
            None => (1, ""),
        };
        let mut rows = Vec::new();
        for (stretch, run) in stretches.iter().zip(runs) {
            for (position, row) in (first..).zip(run) {
                rows.push(stretch.with(row));
                rows.last_mut()?.numbers.extend(count.is_some().then_some(position));
            }
        }
        if rows.is_empty() {
            return None;
        }
        self.names.extend(count.is_some().then(|| index.clone()));
        self.greatest.resize(self.names.len(), first);
        let was_fixed_block =
            std::mem::replace(&mut self.is_fixed_block, level == Level::Lines && is_steady && count.is_some());
        let body = self.sequence(&mut rows, level)?;
        self.is_fixed_block = was_fixed_block;
        self.names.truncate(outer_names);
        self.greatest.truncate(outer_names);
        let has_index = self.used.split_off(&outer_names).contains(&outer_names) && count.is_some();
        if !has_index {
            self.taken.remove(&index);
        }

        let rows = match &count {
            Some(_) if has_index => format!("{index}={first}..{last}"),
            Some(count) => count.text.clone(),
            None => format!("{least}..{}", round(UNKNOWN_SIZE)),
        };
        self.used.extend(count.into_iter().flat_map(|count| count.uses));
        let mut written = match (level, &body[..]) {
            (Level::Lines, [line]) => vec![format!("repeat {rows} {{ {line} }}")],
            (Level::Lines, _) => {
                let inside = body.iter().map(|line| format!("{INDENT}{line}"));
                [format!("repeat {rows} {{")].into_iter().chain(inside).chain(["}".to_owned()]).collect()
            }
            (_, [field]) => {
                match field.split_once(':').filter(|(name, _)| !name.contains('[') && !field.contains(" & ")) {
                    Some((name, values)) => vec![format!("{name}[{rows}]:{values}")],
                    None => vec![format!("({field})[{rows}]")],
                }
            }
            _ => vec![format!("({})[{rows}]", body.join(" "))],
        };
        written.extend(ending);
        Some(written)
    }

    /// A name that is not in use, as near as can be to the validator's: `A_i` and `a[3]` become `A` and `a`.
    fn name(&mut self, given: &str) -> String {
        let stem = given.split(['[', '(', '{']).next().unwrap_or_default();
        let plain: String = stem.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        let mut stem = plain.trim_matches('_').trim_start_matches(|c: char| c.is_ascii_digit() || c == '_');
        while let Some(shorter) = ["_i", "_j", "_ij"].iter().find_map(|subscript| stem.strip_suffix(subscript)) {
            stem = shorter.trim_end_matches('_');
        }
        let stem = if stem.is_empty() { "x" } else { stem };
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        [stem.to_owned()].into_iter().chain(numbered).find(|name| self.taken.insert(name.clone())).unwrap_or_default()
    }
}

/// The place that comes next. Where a loop has no rows in some stretches, it is the one that those have left behind.
fn next_place(stretches: &[Stretch]) -> Option<PlaceKey> {
    let heads: BTreeSet<_> = stretches.iter().filter_map(|stretch| Some(stretch.rest().first()?[0].place)).collect();
    let waits_somewhere = |head: PlaceKey| {
        let waits = |rest: &[&[Call]]| {
            rest.first().is_some_and(|first| first[0].place != head) && rest.iter().any(|unit| unit[0].place == head)
        };
        stretches.iter().any(|stretch| waits(stretch.rest()))
    };
    heads.iter().copied().find(|&head| heads.len() == 1 || !waits_somewhere(head))
}

/// `head`, and every place that comes before some place of the loop comes again.
fn places_in_loop(stretches: &[Stretch], head: PlaceKey) -> BTreeSet<PlaceKey> {
    let mut places = BTreeSet::from([head]);
    loop {
        let known = places.len();
        for rest in stretches.iter().map(Stretch::rest) {
            let end = rest.iter().rposition(|unit| places.contains(&unit[0].place)).unwrap_or(0);
            places.extend(rest[..end].iter().map(|unit| unit[0].place));
        }
        if places.len() == known {
            return places;
        }
    }
}

/// `None` if the loop does not start at its head.
fn rows<'a>(stretch: &Stretch<'a>, head: PlaceKey, body: &BTreeSet<PlaceKey>) -> Option<Run<'a>> {
    let length = stretch.rest().iter().take_while(|unit| body.contains(&unit[0].place)).count();
    let rows = stretch.rest()[..length].chunk_by(|_, next| next[0].place != head);
    rows.map(|row| (row[0][0].place == head).then(|| row.to_vec())).collect()
}

/// Takes the last row from every run, if it is the same fixed tokens in each example.
fn terminator(stretches: &[Stretch], runs: &mut [Run]) -> Option<String> {
    let tokens = |row: &Vec<&[Call]>| -> Vec<String> {
        row.iter()
            .flat_map(|unit| unit.iter())
            .flat_map(|call| call.text.split_whitespace().map(str::to_owned))
            .collect()
    };
    let of_examples: Vec<_> =
        stretches.iter().zip(&*runs).filter(|(stretch, _)| stretch.is_example).map(|(_, run)| run).collect();
    let last_row = of_examples.first()?.last()?;
    let ending = tokens(last_row);
    let is_one_line = last_row[1..].iter().all(|unit| unit[0].line_ends == 0);
    let is_mark = ending.iter().all(|token| is_ending_mark(token));
    let ends = |run: &&Run| run.iter().position(|row| tokens(row) == ending).is_some_and(|at| at + 1 == run.len());
    let lengths: BTreeSet<_> = of_examples.iter().map(|run| run.len()).collect();
    let is_believed = if of_examples.len() >= ENOUGH_ENDINGS { lengths.len() > 1 } else { is_mark };
    if ending.is_empty() || !is_one_line || !is_believed || !of_examples.iter().all(ends) {
        return None;
    }
    let written = ending.iter().map(|token| if token == "0" { Some(token.clone()) } else { quoted(token) });
    let written = written.collect::<Option<Vec<_>>>()?.join(" ");
    for run in runs {
        run.pop();
    }
    Some(written)
}

/// The lines by their token in a column, if that decides which places read the rest. A count that decides only
/// whether its list has any items is no kind.
fn kinds<'a>(lines: &[Stretch<'a>], column: usize) -> Option<BTreeMap<String, Vec<Stretch<'a>>>> {
    let mut kinds = BTreeMap::<&str, (BTreeMap<PlaceKey, usize>, Vec<&Stretch>)>::new();
    for line in lines {
        let kind = &line.units.get(column)?[0].text;
        let (times, its_lines) = kinds.entry(kind).or_default();
        let mut own = BTreeMap::new();
        for unit in &line.units {
            *own.entry(unit[0].place).or_insert(0) += 1;
        }
        for (place, count) in own {
            let most = times.entry(place).or_insert(0);
            *most = count.max(*most);
        }
        its_lines.push(line);
        if kinds.len() > MOST_KINDS || kind.contains(char::is_whitespace) {
            return None;
        }
    }
    let all: BTreeSet<_> = kinds.values().flat_map(|(times, _)| times.keys()).collect();
    let is_own = |place: &&PlaceKey| kinds.values().any(|(times, _)| !times.contains_key(place));
    let is_list =
        |place: &&PlaceKey| kinds.values().filter_map(|(times, _)| times.get(place)).collect::<BTreeSet<_>>().len() > 1;
    let own: Vec<_> = all.into_iter().filter(is_own).collect();
    // Every line of a kind must read the places that are its own, or another column is the kind.
    let is_decided = kinds.values().all(|(times, lines)| {
        let reads = |line: &Stretch, place: PlaceKey| line.units.iter().any(|unit| unit[0].place == place);
        own.iter()
            .filter(|place| times.get(place) == Some(&1))
            .all(|&&place| lines.iter().all(|line| reads(line, place)))
    });
    if own.iter().all(is_list) || !is_decided {
        return None;
    }
    Some(kinds.into_iter().map(|(kind, (_, lines))| (kind.to_owned(), lines.into_iter().cloned().collect())).collect())
}
