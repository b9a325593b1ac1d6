//! C, C++ and Java: each site becomes a choice between its own code and its edits.
//!
//! An edit may be ill-typed, so each gets lines of its own. Those that the compiler names are dropped, and the rest is
//! built again.

use super::sites::{Form, Sites};
use super::{Copying, Switched, edited};
use crate::base::text::regex;
use crate::lang::build::optional;
use crate::lang::edits::{Edit, Effect};
use crate::lang::grammar::{Grammar, Parsed, Role, children, line_of, role, within};
use crate::model::{CompileError, Error, Result};
use std::collections::BTreeSet;
use std::ops::Range;
use tree_sitter::Node;

/// javac reports faults of flow only once there are none of types.
const MOST_ROUNDS: usize = 6;
/// Optimising a thousand alternatives takes far longer than running them. A flag would cost the precompiled header.
const UNOPTIMISED: &str = "#pragma GCC optimize(\"O0\")\n";

pub fn build(copy: Copying, sites: &mut Sites, edits: &[Edit]) -> Result<Option<Switched>> {
    let mut kept: Vec<_> = (0..edits.len()).collect();
    for round in 0..MOST_ROUNDS {
        kept.retain(|&edit| sites.holding(&edits[edit]).is_some());
        let Some(frame) = frame(copy.parsed, UNOPTIMISED) else { return Ok(None) };
        let Written { text, owners } = Writer::write(copy.parsed, sites, edits, &kept, frame);
        let said = match copy.build(text) {
            Ok(program) => return Ok(Some(Switched { program, kept })),
            Err(Error::Compile(CompileError::Rejected(said))) => said,
            Err(error) => return optional(Err(error)),
        };
        let blamed: BTreeSet<_> = blamed_lines(&said).filter_map(|line| *owners.get(line.checked_sub(1)?)?).collect();
        let before = kept.len();
        // A name that the program has may be right in most edits, so those go only if the complaints do not end.
        let mut missing = missing_names(&said);
        missing.retain(|name| round > 0 || !has_word(copy.parsed.text, name));
        let brings_in = |edit: &Edit, name: &str| {
            has_word(&edit.new, name) && !has_word(&copy.parsed.text[edit.span.clone()], name)
        };
        kept.retain(|&edit| {
            !blamed.contains(&Owner::Edit(edit)) && !missing.iter().any(|name| brings_in(&edits[edit], name))
        });
        if kept.len() < before {
            continue;
        }
        kept.retain(|&edit| edits[edit].effect != Effect::OnFlow);
        if kept.len() < before && copy.parsed.grammar == Grammar::Java {
            continue;
        }
        for owner in &blamed {
            if let Owner::Site(site) = *owner {
                sites.0[site].is_broken = true;
            }
        }
        if blamed.is_empty() && kept.len() == before {
            break;
        }
    }
    Ok(None)
}

pub fn counting_calls(copy: Copying) -> Result<Option<Switched>> {
    let parsed = copy.parsed;
    let Some(mut insertions) = frame(parsed, "") else { return Ok(None) };
    for function in parsed.nodes().into_iter().filter(|&node| role(node) == Role::Function) {
        let Some(body) =
            function.child_by_field_name("body").filter(|body| matches!(body.kind(), "block" | "compound_statement"))
        else {
            continue;
        };
        let (line, inside) = (line_of(function), body.start_byte() + 1..body.end_byte() - 1);
        if parsed.grammar == Grammar::Java {
            insertions.push((inside.start..inside.start, format!(" Banrye.enter({line}); try {{ ")));
            insertions.push((inside.end..inside.end, " } finally { Banrye.depth--; } ".into()));
        } else if !parsed.text[function.start_byte()..body.start_byte()].contains("constexpr") && !body.has_error() {
            let guard = format!(" char banrye_call __attribute__((cleanup(banrye_leave))) = banrye_enter({line}); ");
            insertions.push((inside.start..inside.start, guard));
        }
    }
    insertions.sort_by_key(|(span, _)| span.start);
    let mut text = parsed.text.to_owned();
    for (span, new) in insertions.into_iter().rev() {
        text.replace_range(span, &new);
    }
    Ok(optional(copy.build(text))?.map(|program| Switched { program, kept: Vec::new() }))
}

/// The lines that errors are at, or that a macro or a template with an error was used at.
fn blamed_lines(said: &str) -> impl Iterator<Item = usize> {
    let place = regex(r":(\d+):(?:\d+:)?\s+(?:error|required from here|note: in (?:expansion|instantiation))");
    said.lines().filter_map(move |line| place.captures(line)?[1].parse().ok())
}

/// The names that the compiler could not find, such as `max` in C. It complains of each only once, and a linker at no
/// line.
fn missing_names(said: &str) -> BTreeSet<&str> {
    let complaint = regex(
        r"[‘'`](\w+)[’'] (?:undeclared|was not declared)|(?:member named|reference to|identifier|of function) [‘'`](\w+)[’']",
    );
    let faults = said.lines().filter(|line| !line.contains("note:") && !line.contains("warning:"));
    faults
        .filter_map(|line| complaint.captures(line)?.iter().skip(1).flatten().next())
        .map(|name| name.as_str())
        .collect()
}

fn has_word(text: &str, word: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|own| own == word)
}

/// What adds the helper to a program, and has `main` give it the arguments. `None` if `main` is not to be found.
fn frame(parsed: &Parsed, pragma: &str) -> Option<Vec<(Range<usize>, String)>> {
    let is_java = parsed.grammar == Grammar::Java;
    let mut changes = Vec::new();
    for function in parsed.nodes().into_iter().filter(|&node| role(node) == Role::Function) {
        let head = if is_java { Some(function) } else { function.child_by_field_name("declarator") };
        let Some(head) =
            head.filter(|&head| parsed.field(head, if is_java { "name" } else { "declarator" }) == Some("main"))
        else {
            continue;
        };
        let (parameters, body) = (head.child_by_field_name("parameters")?, function.child_by_field_name("body")?);
        let of_words = children(parameters).get(usize::from(!is_java)).map(|&words| within(words)).unwrap_or_default();
        let name = of_words.into_iter().rfind(|&part| role(part) == Role::Name).map(|name| parsed.of(name));
        let start = match name {
            Some(name) if is_java => format!(" Banrye.start({name}); "),
            None if is_java => continue,
            Some(name) => format!(" banrye_start((const char *const *){name}); "),
            None => {
                changes.push((parameters.byte_range(), "(signed banrye_count, char **banrye_words)".into()));
                " banrye_start((const char *const *)banrye_words); ".into()
            }
        };
        changes.push((body.start_byte() + 1..body.start_byte() + 1, start));
    }
    changes.first()?;
    if is_java {
        changes.push((parsed.text.len()..parsed.text.len(), format!("\n{}", include_str!("Banrye.java"))));
    } else {
        // It goes after the includes, since only a header that comes first can be a precompiled one.
        let has_code = |item: &Node| within(*item).into_iter().any(|part| role(part) == Role::Function);
        let start = children(parsed.root()).into_iter().find(has_code)?.start_byte();
        changes.insert(0, (start..start, format!("\n{pragma}{}", include_str!("banrye.h"))));
    }
    Some(changes)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Edit(usize),
    Site(usize),
}

struct Written {
    text: String,
    /// For each line.
    owners: Vec<Option<Owner>>,
}

struct Writer<'a> {
    parsed: &'a Parsed<'a>,
    sites: &'a Sites,
    edits: &'a [Edit],
    /// For each site, the edits that it holds.
    held: Vec<Vec<usize>>,
    /// The changes of the frame that are still to come, the next one last.
    frame: Vec<(Range<usize>, String)>,
    written: Written,
    /// How far the source has been copied.
    copied: usize,
}

impl<'a> Writer<'a> {
    fn write(
        parsed: &'a Parsed,
        sites: &'a Sites,
        edits: &'a [Edit],
        kept: &[usize],
        mut frame: Vec<(Range<usize>, String)>,
    ) -> Written {
        let mut held = vec![Vec::new(); sites.0.len()];
        for &edit in kept {
            held.get_mut(sites.holding(&edits[edit]).unwrap_or(usize::MAX))
                .into_iter()
                .for_each(|held| held.push(edit));
        }
        frame.reverse();
        let written = Written { text: String::new(), owners: vec![None] };
        let mut writer = Self { parsed, sites, edits, held, frame, written, copied: 0 };
        // The sites that have been opened, the innermost last.
        let mut open: Vec<usize> = Vec::new();
        for (number, site) in sites.0.iter().enumerate().filter(|(_, site)| !site.is_broken) {
            while let Some(outer) = open.pop_if(|outer| sites.0[*outer].span.end <= site.span.start) {
                writer.close(outer, open.last().copied());
            }
            writer.copy_to(site.span.start);
            writer.open(number);
            open.push(number);
        }
        while let Some(outer) = open.pop() {
            writer.close(outer, open.last().copied());
        }
        writer.copy_to(parsed.text.len());
        writer.written
    }

    fn push(&mut self, text: &str) {
        let owner = self.written.owners.last().copied().flatten();
        self.written.owners.extend(text.matches('\n').map(|_| owner));
        self.written.text.push_str(text);
    }

    fn new_line(&mut self, owner: Option<Owner>) {
        self.written.text.push('\n');
        self.written.owners.push(owner);
    }

    fn copy_to(&mut self, end: usize) {
        let source = self.parsed.text;
        while let Some((span, new)) = self.frame.pop_if(|(span, _)| span.start <= end) {
            self.push(&source[self.copied.min(span.start)..span.start]);
            self.push(&new);
            self.copied = span.end;
        }
        self.push(&source[self.copied.min(end)..end]);
        self.copied = self.copied.max(end);
    }

    /// A member of the helper.
    fn helper(&self, name: &str) -> String {
        format!("{}{name}", if self.parsed.grammar == Grammar::Java { "Banrye." } else { "banrye_" })
    }

    fn open(&mut self, site: usize) {
        let held = &self.held[site];
        let (first, last) = (held.first().map_or(1, |first| *first), held.last().map_or(0, |last| *last));
        let is_unedited = format!("!{}({site}, {first}, {last})", self.helper("at"));
        self.new_line(Some(Owner::Site(site)));
        self.push(&match self.sites.0[site].form {
            Form::Condition => format!("({is_unedited} ? !!("),
            Form::Value => format!("({is_unedited} ? ("),
            _ => format!("{{ if ({is_unedited}) {{ "),
        });
    }

    fn close(&mut self, number: usize, outer: Option<usize>) {
        let (site, source) = (&self.sites.0[number], self.parsed.text);
        self.copy_to(site.span.end);
        let (before, after, last) = match site.form {
            Form::Condition => ("!!(", ") :", ")"),
            Form::Value => ("(", ") :", ")"),
            _ => ("{ ", " } else", " } }"),
        };
        self.push(after);
        let is_statement = matches!(site.form, Form::Statement | Form::Opening);
        for edit in std::mem::take(&mut self.held[number]) {
            let is_chosen = format!("{}({edit})", self.helper("on"));
            let test = if is_statement { format!("if ({is_chosen})") } else { format!("{is_chosen} ?") };
            self.new_line(Some(Owner::Edit(edit)));
            self.push(&format!(
                "{test} {}{before}{}{after}",
                site.typed_by,
                edited(source, &site.span, &self.edits[edit])
            ));
        }
        // The range that was asked about may hold a chosen edit of another site.
        self.new_line(Some(Owner::Site(number)));
        self.push(&format!("{before}{}{}{last}", &source[site.span.clone()], if is_statement { "" } else { ")" }));
        self.new_line(outer.map(Owner::Site));
    }
}
