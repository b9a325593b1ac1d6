//! LaTeX, as olymp.sty and Kattis's problem packages have it.

use super::block::{Block, Heading};
use std::mem::take;

const HEADINGS: &[(&str, Heading)] = &[
    ("InputFile", Heading::Input),
    ("OutputFile", Heading::Output),
    ("Constraints", Heading::Constraints),
    ("Interaction", Heading::Interaction),
    ("Example", Heading::Samples),
    ("Examples", Heading::Samples),
    ("Note", Heading::Notes),
    ("Notes", Heading::Notes),
    ("Explanation", Heading::Notes),
    ("Scoring", Heading::Other),
];

/// Commands that stand for some text. Any other is dropped, and the text of its arguments stays.
const SYMBOLS: &[(&str, &str)] =
    &[("ldots", "..."), ("dots", "..."), ("le", "≤"), ("leq", "≤"), ("ge", "≥"), ("geq", "≥"), ("times", "×")];

/// Commands whose arguments are not for reading, with the number of those.
const UNREAD: &[(&str, usize)] = &[
    ("documentclass", 1),
    ("usepackage", 1),
    ("includegraphics", 1),
    ("illustration", 3),
    ("label", 1),
    ("vspace", 1),
    ("hspace", 1),
    ("problemname", 1),
    ("exmpfile", 2),
];

pub fn is_latex(text: &str) -> bool {
    [r"\InputFile", r"\begin{problem}", r"\problemname", r"section*{", r"\section{"]
        .iter()
        .any(|mark| text.contains(mark))
}

struct Reader<'a> {
    rest: &'a str,
    line: String,
    blocks: Vec<Block>,
}

pub fn blocks(latex: &str) -> Vec<Block> {
    let mut reader = Reader { rest: latex, line: String::new(), blocks: Vec::new() };
    while let Some(first) = reader.next_char() {
        match first {
            '%' => _ = reader.until("\n"),
            '\n' if reader.rest.trim_start_matches([' ', '\t']).starts_with('\n') => reader.end_line(),
            '$' if reader.skip("$") => reader.formula("$$"),
            '$' => reader.formula("$"),
            '\\' => reader.command(),
            '~' => reader.line.push(' '),
            '&' => reader.line += " | ",
            '`' if reader.skip("`") => reader.line.push('"'),
            '\'' if reader.skip("'") => reader.line.push('"'),
            '`' => reader.line.push('\''),
            '-' if reader.skip("--") => reader.line.push('—'),
            '{' | '}' => {}
            other => reader.line.push(other),
        }
    }
    reader.end_line();
    reader.blocks
}

/// Text in which only the escapes of LaTeX's own characters mean anything.
fn unescaped(text: &str) -> String {
    ["#", "%", "&", "_", "$", "{", "}"].iter().fold(text.into(), |text, mark| text.replace(&format!(r"\{mark}"), mark))
}

impl<'a> Reader<'a> {
    fn next_char(&mut self) -> Option<char> {
        let first = self.rest.chars().next()?;
        self.rest = &self.rest[first.len_utf8()..];
        Some(first)
    }

    fn skip(&mut self, mark: &str) -> bool {
        let rest = self.rest.strip_prefix(mark);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn until(&mut self, mark: &str) -> &'a str {
        let (text, rest) = self.rest.split_once(mark).unwrap_or((self.rest, ""));
        self.rest = rest;
        text
    }

    /// What stands in the next pair of braces, after any options.
    fn argument(&mut self) -> &'a str {
        self.skip("*");
        if self.skip("[") {
            self.until("]");
        }
        self.rest = self.rest.trim_start();
        if !self.skip("{") {
            return "";
        }
        let (start, mut depth) = (self.rest, 1);
        while let Some(next) = self.next_char() {
            match next {
                '\\' => _ = self.next_char(),
                '{' => depth += 1,
                '}' if depth == 1 => return &start[..start.len() - self.rest.len() - 1],
                '}' => depth -= 1,
                _ => {}
            }
        }
        start
    }

    fn formula(&mut self, end: &str) {
        let formula = self.until(end);
        self.line += &format!("${formula}$");
    }

    fn command(&mut self) {
        let length = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, rest) = self.rest.split_at(length);
        self.rest = rest;
        match name {
            "" => self.escape(),
            "item" | "par" | "newline" => self.end_line(),
            "section" | "subsection" | "subsubsection" | "paragraph" => {
                self.end_line();
                self.line = self.argument().into();
                self.end_line();
            }
            "t" | "texttt" => {
                let code = unescaped(self.argument());
                self.line += &format!("`{code}`");
            }
            "verb" => {
                let Some(mark) = self.next_char() else { return };
                let code = self.until(&mark.to_string());
                self.line += &format!("`{code}`");
            }
            "begin" => self.environment(),
            "end" => {
                self.argument();
                self.end_line();
            }
            "exmp" => {
                for heading in [Heading::SampleInput, Heading::SampleOutput] {
                    self.add(Block::Heading(heading));
                    let text = unescaped(self.argument().trim_start_matches(['%', '\n']));
                    self.add(Block::Preformatted(text));
                }
            }
            _ => self.listed_command(name),
        }
    }

    fn escape(&mut self) {
        match self.next_char() {
            Some('\\') => self.end_line(),
            Some('(') => self.formula(r"\)"),
            Some('[') => self.formula(r"\]"),
            // The space in `200\,000` is inside one number.
            Some(',') | None => {}
            Some(other) => self.line.push(other),
        }
    }

    fn listed_command(&mut self, name: &str) {
        if let Some((_, heading)) = HEADINGS.iter().find(|(known, _)| *known == name) {
            self.add(Block::Heading(*heading));
        } else if let Some((_, text)) = SYMBOLS.iter().find(|(known, _)| *known == name) {
            self.line += text;
        } else if let Some((_, count)) = UNREAD.iter().find(|(known, _)| *known == name) {
            for _ in 0..*count {
                self.argument();
            }
        }
    }

    fn environment(&mut self) {
        self.end_line();
        match self.argument() {
            "problem" => {
                let [_title, _input_file, _output_file, time, memory] = [(); 5].map(|()| self.argument());
                self.add(Block::Line(format!("Time limit: {time}")));
                self.add(Block::Line(format!("Memory limit: {memory}")));
            }
            "tabular" => _ = self.argument(),
            name @ ("verbatim" | "lstlisting") => {
                let text = self.until(&format!(r"\end{{{name}}}"));
                self.add(Block::Preformatted(text.trim_start_matches('\n').into()));
            }
            name @ ("Input" | "Output" | "Interaction") => self.blocks.extend(Block::of_line(name)),
            _ => {}
        }
    }

    fn add(&mut self, block: Block) {
        self.end_line();
        self.blocks.push(block);
    }

    fn end_line(&mut self) {
        self.blocks.extend(Block::of_line(&take(&mut self.line)));
    }
}
