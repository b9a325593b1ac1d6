//! A statement's sections as sentences, with the layouts that they draw set apart.

use super::Sections;
use super::formula::Expr;
use super::phrases::Phrase;
use super::picture::{self, Cell, Row};
use super::sentence::{Mark, Section, Sentence};
use super::tokens::Lexer;
use crate::base::text::regex;

/// No statement has more in one section. The reading takes time for each.
const MOST_BYTES: usize = 12 << 10;

#[derive(Default)]
pub struct Text {
    pub sentences: Vec<Sentence>,
    /// The blocks of the input section that draw lines.
    pub pictures: Vec<Vec<Row>>,
    /// The kinds of query that are drawn anywhere: a fixed token, and then names.
    pub forms: Vec<Row>,
    pub guesses: Vec<String>,
    lexer: Lexer,
}

impl Text {
    pub fn of(sections: &Sections) -> Self {
        let Sections { story, input, constraints, output } = *sections;
        let about_input = [input, constraints].map(|part| &part[..part.floor_char_boundary(MOST_BYTES)]);
        let mut text = Self { lexer: Lexer::of(about_input.into_iter().flat_map(str::lines)), ..Self::default() };
        let has_powers = [story, input, constraints].iter().any(|part| part.contains(['^', '⁴', '⁵', '⁶', '⁹', '¹']));
        // Of the output, only a promise such as "an answer always exists" is about the input.
        let promises: Vec<_> = output
            .lines()
            .flat_map(|line| Sentence::all_in(line, Section::Story, &text.lexer))
            .filter(|sentence| Phrase::Guarantees.is_in(&sentence.pattern))
            .collect();
        for (part, section) in [(input, Section::Input), (constraints, Section::Constraints), (story, Section::Story)] {
            let read = &part[..part.floor_char_boundary(MOST_BYTES)];
            if read.len() < part.len() {
                text.guesses.push("all that follows the first 12 KB of a section".to_owned());
            }
            let read = if has_powers { read.to_owned() } else { text.with_powers(read, section) };
            // A grid may be drawn with no comma between a row and a column.
            let is_grid = section == Section::Input && read.contains("_{11}");
            text.take_in(
                &if is_grid { regex(r"_\{(\w)(\w)\}").replace_all(&read, "_{$1,$2}").into_owned() } else { read },
                section,
            );
        }
        text.sentences.extend(promises);
        text
    }

    /// Copying from a browser makes 10^5 into 105.
    fn with_powers(&mut self, part: &str, section: Section) -> String {
        let flattened = regex(
            r"((?:[<≤=·⋅∙×*-]|\\leq?|\\times|\\cdot) ?)10([4-9]|1[0-8])\b|\b10([4-9]|1[0-8])( ?(?:보다|이하|을 넘|를 넘))",
        );
        let restored = flattened.replace_all(part, |found: &regex_lite::Captures| {
            let part = |at| found.get(at).map_or("", |part| part.as_str());
            let exponent = format!("{}{}", part(2), part(3));
            let guess = format!("10{exponent} stands for 10^{exponent}");
            if section != Section::Story && !self.guesses.contains(&guess) {
                self.guesses.push(guess);
            }
            format!("{}10^{{{exponent}}}{}", part(1), part(4))
        });
        restored.into_owned()
    }

    fn take_in(&mut self, part: &str, section: Section) {
        let mut is_drawing = false;
        for line in part.lines().map(str::trim).filter(|line| !line.is_empty() && *line != ">") {
            let drawn = match line.strip_prefix("> ") {
                Some(drawn) => picture::row(&self.lexer.tokens(drawn)),
                // Some statements draw their lines as paragraphs of nothing but names.
                None => picture::row(&self.lexer.tokens(line))
                    .filter(|row| section == Section::Input && row.iter().all(|cell| !matches!(cell, Cell::Fixed(_)))),
            };
            match drawn.filter(|row| !row.is_empty()) {
                Some(row) if section == Section::Input => {
                    self.note_form(&row);
                    if !is_drawing {
                        self.pictures.push(Vec::new());
                    }
                    self.pictures.last_mut().into_iter().for_each(|picture| picture.push(row.clone()));
                    is_drawing = true;
                }
                Some(row) => self.note_form(&row),
                None => {
                    is_drawing = false;
                    self.take_prose(line, section);
                }
            }
        }
    }

    fn take_prose(&mut self, line: &str, section: Section) {
        let sentences = Sentence::all_in(line, section, &self.lexer);
        let quoted = sentences
            .iter()
            .flat_map(|sentence| &sentence.marks)
            .filter_map(|mark| if let Mark::Quoted(text) = mark { Some(&**text) } else { None });
        // An item of a list may start with a form, as in "1 x y: add y to item x".
        let opening = line.split([':', '—', '–']).next().filter(|opening| opening.len() < line.len());
        let rows: Vec<_> = quoted
            .filter(|text| text.contains(' '))
            .chain(opening)
            .filter_map(|form| picture::row(&self.lexer.tokens(form)))
            .collect();
        rows.iter().for_each(|row| self.note_form(row));
        for row in sentences.iter().filter(|_| section == Section::Input).filter_map(form_in_prose) {
            self.note_form(&row);
        }
        self.sentences.extend(sentences);
    }

    fn note_form(&mut self, row: &Row) {
        let [Cell::Fixed(kind), rest @ ..] = &row[..] else { return };
        let is_known = self.forms.iter().any(|form| matches!(&form[0], Cell::Fixed(known) if known == kind));
        if !is_known && !kind.contains(' ') && rest.iter().all(|cell| matches!(cell, Cell::Name(_))) {
            self.forms.push(row.clone());
        }
    }
}

/// "If t = 1, two integers x and y follow."
fn form_in_prose(sentence: &Sentence) -> Option<Row> {
    let pattern =
        sentence.pattern.strip_prefix("if ").filter(|rest| rest.contains("follow") || rest.contains("next"))?;
    let (kind, start) = match sentence.marks_in(pattern).collect::<Vec<_>>()[..] {
        [(Mark::Relations(chains), end), ..] if chains[0].signs == ["="] => (chains[0].groups[1][0].constant()?, end),
        [(Mark::Expr(Expr::Name(_)), _), (Mark::Expr(kind), end), ..] => (kind.constant()?, end),
        _ => return None,
    };
    let before_bounds = pattern[start..].split(['(', '—']).next()?;
    Some(
        [Cell::Fixed(kind.to_string())]
            .into_iter()
            .chain(sentence.names_in(before_bounds).into_iter().map(Cell::Name))
            .collect(),
    )
}
