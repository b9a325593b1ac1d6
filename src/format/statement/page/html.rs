//! A web page, as it was served or as a browser saved it, with its formulas drawn.

use super::block::{Block, Heading};
use crate::model::StatementFault;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use std::mem::take;
use std::ops::Range;

/// Stands for a formula that the page only shows as a picture.
pub const PICTURE: &str = "[picture]";
/// No real page comes near it, and each end tag is looked for among all the open elements.
const DEEPEST: usize = 256;
/// Tags and runs of text. A drawn formula has about a hundred, and this many are read within a second.
const MOST_TOKENS: usize = 400_000;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Inline,
    Hidden,
    Paragraph,
    /// A part of the statement that has a class, and may have no heading.
    Section(Heading),
    Row,
    Preformatted,
    Code,
    Formula,
    /// The LaTeX of the formula that it lies in.
    Source,
    /// The LaTeX of the formula before it, as MathJax 2 keeps it.
    SourceAfter,
    Between(&'static str, &'static str),
}

const TAGS: &[(Role, &str)] = &[
    (Role::Hidden, "script style title button nav footer svg select textarea noscript iframe template del s strike"),
    (Role::Paragraph, "p div li ul ol dl dt dd h1 h2 h3 h4 h5 h6 section article table blockquote center summary"),
    (Role::Row, "tr"),
    (Role::Between("", " | "), "td th"),
    (Role::Preformatted, "pre"),
    (Role::Code, "code tt kbd samp"),
    (Role::Formula, "var math mjx-container"),
    (Role::Source, "annotation"),
    (Role::Between("^{", "}"), "sup"),
    (Role::Between("_{", "}"), "sub"),
    (Role::Between(r"\sqrt{", "}"), "msqrt"),
];

/// A class outranks its element's tag.
const CLASSES: &[(Role, &str)] = &[
    (Role::Hidden, "MathJax_Preview katex-html btn-copy div-btn-copy input-output-copier tex-font-style-striked"),
    (Role::Formula, "tex-span katex math MathJax MathJax_Display MathJax_SVG MathJax_CHTML"),
    (Role::Source, "mjx-copytext"),
    (Role::Code, "tex-font-style-tt"),
    (Role::Between("", ": "), "property-title"),
    (Role::Section(Heading::Story), "problem-statement problembody"),
    (Role::Section(Heading::Input), "input-specification"),
    (Role::Section(Heading::Output), "output-specification"),
];

/// What goes around each child of a MathML element.
const MATH_CHILDREN: &[(&str, &[Role])] = &[
    ("msup", &[Role::Inline, Role::Between("^{", "}")]),
    ("msub", &[Role::Inline, Role::Between("_{", "}")]),
    ("msubsup", &[Role::Inline, Role::Between("_{", "}"), Role::Between("^{", "}")]),
    ("munderover", &[Role::Inline, Role::Between("_{", "}"), Role::Between("^{", "}")]),
    ("mfrac", &[Role::Between(r"\frac{", "}"), Role::Between("{", "}")]),
];

const WITHOUT_END: &str = "area base br col embed hr img input link meta param source track wbr";
/// The next of its kind ends one of these.
const OPTIONAL_END: &str = "p li dt dd td th tr option";

struct Element {
    tag: String,
    role: Role,
    /// Where its text begins in the line.
    start: usize,
    children: usize,
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    line: String,
    open: Vec<Element>,
    last_formula: Range<usize>,
    /// AtCoder has the statement in Japanese too.
    has_english: bool,
}

pub fn blocks(html: &str) -> Result<Vec<Block>, StatementFault> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = Reader { has_english: html.contains("lang-en"), ..Reader::default() };
    for (count, Ok(token)) in Tokenizer::new_with_emitter(html, emitter).enumerate() {
        if count > MOST_TOKENS {
            return Err(StatementFault::TooLarge);
        }
        match token {
            Token::StartTag(tag) => reader.start(&tag),
            Token::EndTag(tag) => reader.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) if !reader.is_in(Role::Hidden) => reader.line += &String::from_utf8_lossy(&text),
            _ => {}
        }
        if reader.open.len() > DEEPEST {
            return Err(StatementFault::TooDeep);
        }
    }
    reader.close_down_to(0);
    reader.end_line();
    Ok(reader.blocks)
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn role_in(table: &[(Role, &str)], name: &str) -> Option<Role> {
    table.iter().find(|(_, names)| is_among(names, name)).map(|(role, _)| *role)
}

fn attribute<'a>(tag: &'a StartTag<()>, name: &str) -> &'a str {
    tag.attributes.get(name.as_bytes()).and_then(|value| str::from_utf8(value).ok()).unwrap_or_default()
}

impl Reader {
    fn is_in(&self, role: Role) -> bool {
        self.open.iter().any(|element| element.role == role)
    }

    fn start(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        if is_among(WITHOUT_END, &name) || tag.self_closing {
            return self.empty_element(&name, tag);
        }
        if is_among(OPTIONAL_END, &name) && self.open.last().is_some_and(|last| last.tag == name) {
            self.close_down_to(self.open.len() - 1);
        }
        let role = self.role_of(&name, tag);
        match role {
            Role::Paragraph => self.end_paragraph(),
            Role::Row | Role::Preformatted => self.end_line(),
            Role::Section(heading) => self.begin_section(heading),
            Role::Between(before, _) => self.line += before,
            Role::Source => {
                let formula = self.open.iter().find(|element| element.role == Role::Formula);
                self.cut_line(formula.map_or(self.line.len(), |formula| formula.start));
            }
            Role::SourceAfter if self.last_formula.end == self.line.len() => self.cut_line(self.last_formula.start),
            _ => {}
        }
        if let Some(parent) = self.open.last_mut() {
            parent.children += 1;
        }
        self.open.push(Element { tag: name, role, start: self.line.len(), children: 0 });
    }

    fn role_of(&self, name: &str, tag: &StartTag<()>) -> Role {
        if self.is_in(Role::Hidden) {
            return Role::Inline;
        }
        if let Some(parent) = self.open.last()
            && let Some((_, roles)) = MATH_CHILDREN.iter().find(|(known, _)| *known == parent.tag)
        {
            return roles.get(parent.children).copied().unwrap_or(Role::Inline);
        }
        let classes = attribute(tag, "class");
        let by_class = classes.split_whitespace().find_map(|class| role_in(CLASSES, class));
        let role = by_class.or_else(|| role_in(TAGS, name)).unwrap_or(Role::Inline);
        let is_in_formula = self.is_in(Role::Formula);
        let is_drawing = is_in_formula && attribute(tag, "aria-hidden") == "true" && role != Role::Source;
        let is_translation = self.has_english && is_among(classes, "lang-ja");
        let is_undisplayed = attribute(tag, "style").replace(' ', "").contains("display:none");
        // AtCoder displays one language at a time, and it may have been the other one.
        if is_drawing || is_translation || (is_undisplayed && !is_in_formula && !is_among(classes, "lang-en")) {
            return Role::Hidden;
        }
        match role {
            Role::Hidden if attribute(tag, "type").starts_with("math/tex") => Role::SourceAfter,
            Role::Source => role,
            Role::Formula | Role::Code | Role::Paragraph if is_in_formula => Role::Inline,
            Role::Code | Role::Preformatted if self.is_in(Role::Preformatted) || self.is_in(Role::Code) => Role::Inline,
            _ => role,
        }
    }

    fn empty_element(&mut self, name: &str, tag: &StartTag<()>) {
        if self.is_in(Role::Hidden) {
            return;
        }
        match name {
            "br" if self.is_in(Role::Preformatted) => self.line.push('\n'),
            "br" | "hr" => self.end_paragraph(),
            "img" if is_among(attribute(tag, "class"), "tex-formula") => self.line += PICTURE,
            _ => {}
        }
    }

    fn end(&mut self, name: &str) {
        if let Some(depth) = self.open.iter().rposition(|element| element.tag == name) {
            self.close_down_to(depth);
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(element) = self.open.pop()
        {
            match element.role {
                Role::Paragraph => self.end_paragraph(),
                Role::Section(_) => self.begin_section(Heading::Notes),
                Role::Row => self.end_line(),
                Role::Preformatted => {
                    // HTML ignores a line end just after `<pre>`.
                    let text = self.take_line();
                    self.blocks.push(Block::Preformatted(text.strip_prefix('\n').unwrap_or(&text).into()));
                }
                Role::Code => {
                    let code = self.line.split_off(element.start);
                    self.line += &format!("`{code}`");
                }
                Role::Formula | Role::SourceAfter => self.end_formula(element.start),
                Role::Between(_, after) => self.line += after,
                Role::Inline | Role::Hidden | Role::Source => {}
            }
        }
    }

    fn end_formula(&mut self, start: usize) {
        let text = self.line.split_off(start).replace('\n', " ");
        let formula = text.trim().trim_matches('$');
        let formula = formula.strip_prefix(r"\(").and_then(|rest| rest.strip_suffix(r"\)")).unwrap_or(formula);
        self.line += &if formula.is_empty() { PICTURE.into() } else { format!("${formula}$") };
        self.last_formula = start..self.line.len();
    }

    fn begin_section(&mut self, heading: Heading) {
        self.end_line();
        self.blocks.push(Block::Heading(heading));
    }

    fn end_paragraph(&mut self) {
        if self.is_in(Role::Preformatted) {
            // Codeforces has each line of a sample in an element of its own.
            if !self.line.is_empty() && !self.line.ends_with('\n') {
                self.line.push('\n');
            }
        } else if self.is_in(Role::Row) {
            self.line.push(' ');
        } else {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        let line = self.take_line();
        self.blocks.extend(Block::of_line(line.trim_end().trim_end_matches(" |")));
    }

    fn take_line(&mut self) -> String {
        let line = take(&mut self.line);
        self.cut_line(0);
        line
    }

    /// Keeps every remembered position within the line.
    fn cut_line(&mut self, length: usize) {
        self.line.truncate(length);
        self.last_formula = 0..0;
        for element in &mut self.open {
            element.start = element.start.min(length);
        }
    }
}
