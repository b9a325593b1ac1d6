//! The text of a draft. Above each line stand the sentences that it comes from.

use super::layout::{Block, Count, FieldId, Item, Repeats};
use super::plan::{KIND, Plan, Promise};
use super::sentence::Sentence;
use crate::base::text::{clip, regex};
use crate::format::learn::text::{INDENT, quoted};
use std::collections::BTreeSet;

/// A spec may have only so many bytes, and most of a draft's are comments.
const SHOWN_LETTERS: usize = 140;
const MOST_COMMENTS: usize = 24;
/// Statements that end their input with a mark seldom say how many cases come before it.
const UNCOUNTED: &str = "1..10";

pub struct Writer<'a> {
    pub plan: &'a Plan<'a>,
    pub domains: &'a [String],
    pub promises: &'a [Promise],
    /// With none, there are no comments.
    pub sentences: &'a [Sentence],
}

impl Writer<'_> {
    pub fn text(&self) -> Option<String> {
        let mut lines = Vec::new();
        self.blocks(&self.plan.layout.blocks, &[], &mut lines, &mut BTreeSet::new())?;
        Some(lines.into_iter().map(|line| line + "\n").collect())
    }

    fn blocks(
        &self,
        blocks: &[Block],
        path: &[usize],
        lines: &mut Vec<String>,
        quoted: &mut BTreeSet<usize>,
    ) -> Option<()> {
        let indent = INDENT.repeat(path.len());
        for (at, block) in blocks.iter().enumerate() {
            let path = &[path, &[at]].concat();
            let inside: Vec<_> = self.plan.ids().filter(|&id| self.plan.places[id].path.starts_with(path)).collect();
            match block {
                Block::Line(forms) => {
                    let sources = |&id: &FieldId| {
                        self.plan.layout.fields[id].sentence.into_iter().chain(self.plan.values[id].sentences.clone())
                    };
                    lines.extend(self.comments(inside.iter().flat_map(sources).collect(), &indent, quoted));
                    let forms = forms.iter().map(|form| self.form(form)).collect::<Option<Vec<_>>>()?;
                    lines.push(format!("{indent}{}", forms.join(" or ")));
                }
                Block::Repeat(repeats, body) => {
                    let count = match repeats {
                        Repeats::Counted(count) | Repeats::Cases(count) => {
                            let alone: Vec<_> =
                                inside.iter().copied().filter(|&id| self.plan.places[id].list.is_none()).collect();
                            self.count(count, &alone)?
                        }
                        Repeats::Until(_) => UNCOUNTED.to_owned(),
                    };
                    lines.push(format!("{indent}repeat {count} {{"));
                    self.blocks(body, path, lines, quoted)?;
                    lines.push(format!("{indent}}}"));
                    if let Repeats::Until(last) = repeats {
                        lines.extend(
                            (!last.is_empty())
                                .then(|| last.iter().map(|token| fixed(token)).collect::<Vec<_>>().join(" ")),
                        );
                    }
                }
            }
        }
        for promise in self.promises.iter().filter(|promise| promise.scope == path) {
            lines.extend(self.comments(promise.sentence.into_iter().collect(), &indent, quoted));
            lines.push(format!("{indent}where {}", promise.text));
        }
        Some(())
    }

    /// A sentence that has been quoted already is not quoted again.
    fn comments(&self, sources: BTreeSet<usize>, indent: &str, quoted: &mut BTreeSet<usize>) -> Vec<String> {
        let mut comments = Vec::new();
        for (number, sentence) in sources.into_iter().filter_map(|number| Some((number, self.sentences.get(number)?))) {
            if quoted.len() < MOST_COMMENTS && quoted.insert(number) {
                comments.push(format!("{indent}{}", comment(&sentence.text)));
            }
        }
        comments
    }

    fn form(&self, items: &[Item]) -> Option<String> {
        let field = |&id: &FieldId| format!("{}:{}", self.plan.names[id], self.domains[id]);
        let is_kind_named = self.promises.iter().any(|promise| promise.text.starts_with(&format!("count({KIND},")));
        let item = |item: &Item| {
            Some(match item {
                Item::One(id) => field(id),
                Item::Fixed(token) if is_kind_named && token.parse::<u8>().is_ok() => format!("{KIND}:{token}"),
                Item::Fixed(token) if is_kind_named => format!("{KIND}:{{{}}}", fixed(token)),
                Item::Fixed(token) => fixed(token),
                Item::List(ids, count) => match &ids[..] {
                    [id] => format!("{}[{}]:{}", self.plan.names[*id], self.count(count, ids)?, self.domains[*id]),
                    _ => format!(
                        "({})[{}]",
                        ids.iter().map(field).collect::<Vec<_>>().join(" "),
                        self.count(count, ids)?
                    ),
                },
            })
        };
        Some(items.iter().map(item).collect::<Option<Vec<_>>>()?.join(" "))
    }

    /// With an index, if one of these fields has that in its bounds.
    fn count(&self, count: &Count, fields: &[FieldId]) -> Option<String> {
        let index = regex(r"\bi\b");
        let is_in_bounds = |id: FieldId| !self.plan.values[id].is_word && index.is_match(&self.domains[id]);
        let is_in_promises = |id: FieldId| {
            self.promises.iter().any(|promise| promise.text.contains(&format!("{}[i", self.plan.names[id])))
        };
        let has_index = !self.plan.names.iter().any(|name| name == "i")
            && fields.iter().any(|&id| is_in_bounds(id) || is_in_promises(id));
        if !has_index {
            return self.plan.written(&count.count);
        }
        Some(format!("i={}..{}", count.first, self.plan.written(&count.count.clone().plus(count.first - 1))?))
    }
}

fn fixed(token: &str) -> String {
    if token.bytes().all(|byte| byte.is_ascii_digit()) { token.to_owned() } else { quoted(token).unwrap_or_default() }
}

pub fn comment(text: &str) -> String {
    let words: Vec<_> = text
        .split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    format!("# {}", clip(&words.join(" "), SHOWN_LETTERS))
}
