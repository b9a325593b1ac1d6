//! A validator in DOMjudge's checktestdata language, as a spec that accepts the same inputs.
//!
//! What a spec cannot say exactly, such as `IF`, `WHILE` or a real number with any count of digits, gives no spec at all.

mod commands;

use crate::base::text::regex;
use crate::format::spec::Spec;
use commands::{Command, commands};
use std::collections::BTreeMap;

pub fn spec_of(program: &str) -> Option<String> {
    let mut writer = Writer::default();
    let lines = writer.lines(&commands(program)?)?.join("\n");
    Spec::parse(&lines).is_ok().then_some(lines)
}

#[derive(Default)]
struct Writer {
    /// What `SET` has given each name.
    constants: BTreeMap<String, String>,
    /// The counters of the loops that are open.
    indices: Vec<String>,
    /// For each number that has been read, a value that it is not below.
    floors: BTreeMap<String, i128>,
    unnamed: usize,
    /// The promises that wait for the end of the line.
    promises: Vec<String>,
}

impl Writer {
    /// `None` unless they end with a line.
    fn lines(&mut self, commands: &[Command]) -> Option<Vec<String>> {
        let (mut lines, mut fields, mut has_space) = (Vec::new(), Vec::<String>::new(), false);
        let mut commands = commands.iter().peekable();
        while let Some(command) = commands.next() {
            match (&*command.name, command.separator()) {
                ("EOF" | "UNSET", _) => {}
                ("SET" | "ASSERT", _) => self.note(command)?,
                ("SPACE", _) if !has_space && !fields.is_empty() => has_space = true,
                ("NEWLINE", _) if !has_space && !fields.is_empty() => lines.push(std::mem::take(&mut fields).join(" ")),
                ("REP" | "REPI", None) if fields.is_empty() => lines.push(self.block(command, &command.body)?),
                // The line end after the loop is that of its last round.
                ("REP" | "REPI", Some("NEWLINE")) if fields.is_empty() => {
                    let line_end = commands.next_if(|next| next.name == "NEWLINE")?;
                    lines.push(self.block(command, &[&command.body[..], std::slice::from_ref(line_end)].concat())?);
                }
                _ if has_space == fields.is_empty() => return None,
                _ => {
                    fields.push(self.field(command)?);
                    has_space = false;
                }
            }
            if fields.is_empty() {
                lines.extend(self.promises.drain(..).map(|promise| format!("where {promise}")));
            }
        }
        fields.is_empty().then_some(lines)
    }

    fn block(&mut self, repeat: &Command, body: &[Command]) -> Option<String> {
        let count = self.open(repeat)?;
        let lines = self.lines(body)?.join("\n");
        self.indices.pop();
        Some(format!("repeat {count} {{\n{lines}\n}}"))
    }

    /// Returns how a spec counts the rounds of this loop.
    fn open(&mut self, repeat: &Command) -> Option<String> {
        let is_indexed = repeat.name == "REPI";
        let count = self.expression(repeat.arguments.get(usize::from(is_indexed))?)?;
        let index = if is_indexed { repeat.arguments[0].clone() } else { String::new() };
        // A counter may be used again, and a spec's names may not.
        self.unnamed += 1;
        let own = format!("{index}_{}", self.unnamed);
        self.constants.extend(is_indexed.then(|| (index.clone(), own.clone())));
        self.indices.push(index);
        Some(if is_indexed { format!("{own}=0..({count}-1)") } else { count })
    }

    fn field(&mut self, command: &Command) -> Option<String> {
        let arguments = &command.arguments;
        match (&*command.name, &arguments[..]) {
            ("INT", [low, high, name @ ..]) => {
                let (low, high) = (self.expression(low)?, self.expression(high)?);
                let (name, floor) = (self.name(name.first())?, if self.may_be_negative(&low) { -1 } else { 0 });
                self.floors.insert(name.clone(), low.parse().unwrap_or(floor));
                Some(format!("{name}:{low}..{high}"))
            }
            ("REGEX", [pattern, name @ ..]) => Some(format!("{}:{}", self.name(name.first())?, word(pattern)?)),
            ("STRING", [text]) => regex(r#"\A"[!#-\[\]-~]+"\z"#).is_match(text).then(|| text.clone()),
            ("REP" | "REPI", _) if command.separator() == Some("SPACE") => {
                let count = self.open(command)?;
                let (item, notes) = command.body.split_first()?;
                let (name, values) =
                    self.field(item).and_then(|item| Some((item.split_once(':')?.0.to_owned(), item)))?;
                notes.iter().try_for_each(|note| self.note(note).filter(|()| note.name == "ASSERT"))?;
                self.indices.pop();
                Some(format!("{name}[{count}]{}", &values[name.len()..]))
            }
            _ => None,
        }
    }

    fn name(&mut self, given: Option<&String>) -> Option<String> {
        self.unnamed += 1;
        let Some(given) = given else { return Some(format!("x_{}", self.unnamed)) };
        let name = self.without_indices(given)?;
        self.constants.remove(&name);
        Some(name)
    }

    fn note(&mut self, command: &Command) -> Option<()> {
        match &*command.name {
            // In a loop it may add something up.
            "SET" if self.indices.is_empty() => {
                for assignment in &command.arguments {
                    let (name, value) = assignment.split_once('=').filter(|(name, _)| !name.contains('['))?;
                    self.constants.insert(name.trim().into(), self.expression(value)?);
                }
            }
            "ASSERT" => {
                let test = command.arguments.first()?;
                let promise = match test.strip_prefix("UNIQUE") {
                    Some(names) if self.indices.is_empty() && !names.contains(['&', '|']) => {
                        format!("distinct{}", names.trim())
                    }
                    _ => self.expression(test)?.replace("&&", " and ").replace("||", " or "),
                };
                self.promises.push(promise);
            }
            _ => return None,
        }
        Some(())
    }

    /// `a[i]` is `a` inside the loop that `i` counts. Any other index has no like in a spec.
    fn without_indices(&self, text: &str) -> Option<String> {
        let own: Vec<_> = self.indices.iter().filter(|index| !index.is_empty()).map(String::as_str).collect();
        let text = text.replace(' ', "");
        let plain = (0..own.len()).fold(text, |text, first| text.replace(&format!("[{}]", own[first..].join(",")), ""));
        (!plain.contains('[')).then_some(plain)
    }

    /// Whether that is so of an expression, or of any part of it.
    fn may_be_negative(&self, text: &str) -> bool {
        let floor = |name: &str| self.floors.get(name).copied().unwrap_or(0);
        let without_harmless =
            regex(r"(?:(\w+)\*)?\((\w+)-(\d+)\)").replace_all(text, |found: &regex_lite::Captures| {
                let counts_pairs = found.get(1).is_some_and(|factor| factor.as_str() == &found[2]) && &found[3] == "1";
                let is_harmless = counts_pairs || found[3].parse().is_ok_and(|less: i128| floor(&found[2]) >= less);
                if is_harmless { "" } else { "-" }
            });
        without_harmless.contains('-') || regex(r"\w+").find_iter(text).any(|name| floor(name.as_str()) < 0)
    }

    /// One that is more than a name or a number is in brackets. Its `/` and `%` agree with a spec's only above zero.
    fn expression(&self, text: &str) -> Option<String> {
        let text = self.without_indices(text)?.replace("STRLEN(", "len(");
        let is_other = text.contains(|letter: char| letter.is_ascii_uppercase() || "\".".contains(letter))
            || regex(r"![^=]").is_match(&text);
        if is_other {
            return None;
        }
        let known =
            |name: &regex_lite::Captures| self.constants.get(&name[0]).cloned().unwrap_or_else(|| name[0].to_owned());
        let text = regex(r"\b[a-z][a-z0-9]*\b").replace_all(&text, known);
        // What is taken off at the very end is no part of a quotient.
        let divided = regex(r"(?:[-+]\w+)+\z").replace(&text, "");
        if text.contains(['/', '%']) && self.may_be_negative(&divided) {
            return None;
        }
        Some(if regex(r"\A-?\w+\z").is_match(&text) { text.into() } else { format!("({text})") })
    }
}

/// For a choice of plain words, or a row of classes that each have a count.
fn word(quoted: &str) -> Option<String> {
    let pattern = quoted.strip_prefix('"')?.strip_suffix('"')?;
    let bare = pattern.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(pattern);
    if regex(r"\A\w+(?:\|\w+)*\z").is_match(bare) {
        return Some(format!("{{{}}}", bare.replace('|', ",")));
    }
    regex(r"\A(?:\[[^\]\[^\\ ]+\](?:\{\d+(?:,\d+)?\})?)+\z").is_match(pattern).then(|| pattern.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_parts(program: &str, valid: &[&str], invalid: &[&str]) {
        let spec = Spec::parse(&spec_of(program).expect("it has a spec")).unwrap();
        for (inputs, expected) in [(valid, true), (invalid, false)] {
            for input in inputs {
                assert_eq!(spec.check(input.as_bytes()).is_ok(), expected, "{input:?} by {}", spec.text());
            }
        }
    }

    #[test]
    fn lines_lists_and_promises_keep_their_meaning() {
        let list = "SET(most = 10^2) # the bound\nINT(1, most, n) NEWLINE\nREPI(i, n, SPACE) INT(i, most - 1, a[i]) END NEWLINE\nASSERT(UNIQUE(a)) EOF";
        assert_parts(list, &["2\n0 1\n", "1\n99\n"], &["2\n1 1\n", "2\n1 0\n", "1\n100\n", "2\n5\n"]);
        let rows =
            "INT(1,3,n) NEWLINE REP(n, NEWLINE) INT(-5,5,l) SPACE INT(-5,5,r) ASSERT(l < r || l == 0) END NEWLINE";
        assert_parts(rows, &["2\n-5 1\n0 0\n"], &["1\n2 2\n", "2\n1 2\n"]);
        let halves = "INT(1, 9, n) SPACE INT((n-1)/2, n*(n-1)/2+3) SPACE INT(-1, n/2-1) NEWLINE";
        assert_parts(halves, &["4 1 1\n", "4 9 -1\n"], &["4 0 1\n", "4 10 1\n", "4 1 2\n"]);
        let words = r#"REGEX("(yes|no)") SPACE STRING("to") SPACE REGEX("[A-Z][a-z]{0,2}", s) NEWLINE"#;
        assert_parts(words, &["no to Bob\n"], &["maybe to Bob\n", "no to bob\n", "no to Bobs\n"]);
    }

    #[test]
    fn what_a_spec_cannot_say_gives_none() {
        for program in [
            "FLOAT(0, 1) NEWLINE",
            "WHILE(!ISEOF) INT(1, 9) NEWLINE END",
            "INT(1, 9) INT(1, 9) NEWLINE",
            "INT(1, 9)",
            r#"REGEX("[a-z]+") NEWLINE"#,
            "SET(s = 0) REP(3) INT(1, 9, x) SET(s = s + x) NEWLINE END ASSERT(s < 9)",
            "REPI(i, 3, SPACE) INT(1, 9, a[i]) END NEWLINE ASSERT(a[0] < a[2])",
            "REP(3) INT(1, 9) NEWLINE",
            "INT(1, 9",
            "INT(-9, 9, a) NEWLINE INT(a/2, 9) NEWLINE",
            "INT(0, 9, a) NEWLINE INT((a-1)/2, 9) NEWLINE",
            "INT(0, 9, a) SPACE INT(a-5, 9, b) NEWLINE ASSERT(b % 2 == 1)",
        ] {
            assert_eq!(spec_of(program), None, "{program}");
        }
    }
}
