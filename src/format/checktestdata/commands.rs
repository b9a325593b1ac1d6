//! The commands of a checktestdata program, with their arguments as text.

use crate::base::text::regex;
use std::iter::Peekable;

/// A spec nests less deeply than this.
const DEEPEST: usize = 16;

#[derive(Clone)]
pub struct Command {
    pub name: String,
    pub arguments: Vec<String>,
    /// Of a loop.
    pub body: Vec<Command>,
}

impl Command {
    /// What a loop reads between its rounds.
    pub fn separator(&self) -> Option<&str> {
        let position = if self.name == "REPI" { 2 } else { 1 };
        self.arguments.get(position).map(String::as_str).filter(|_| self.name.starts_with("REP"))
    }
}

pub fn commands(program: &str) -> Option<Vec<Command>> {
    let token = regex(r#""(?:\\.|[^"\\])*"|#.*|\w+|\S"#);
    let mut tokens =
        token.find_iter(program).map(|found| found.as_str()).filter(|token| !token.starts_with('#')).peekable();
    sequence(&mut tokens, 0)
}

/// Up to the `END` of a loop, or at depth 0 to the end of the program.
fn sequence<'a>(tokens: &mut Peekable<impl Iterator<Item = &'a str>>, depth: usize) -> Option<Vec<Command>> {
    let mut all = Vec::new();
    while let Some(name) = tokens.next() {
        if name == "END" {
            return (depth > 0).then_some(all);
        }
        let arguments = if tokens.next_if_eq(&"(").is_some() { arguments(tokens)? } else { Vec::new() };
        let has_body = ["REP", "REPI"].contains(&name) && depth < DEEPEST;
        all.push(Command {
            name: name.into(),
            arguments,
            body: if has_body { sequence(tokens, depth + 1)? } else { Vec::new() },
        });
    }
    (depth == 0).then_some(all)
}

fn arguments<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Option<Vec<String>> {
    let (mut all, mut open) = (vec![String::new()], 0);
    loop {
        match tokens.next()? {
            ")" if open == 0 => return Some(all),
            "," if open == 0 => all.push(String::new()),
            token => {
                open += i32::from(["(", "["].contains(&token)) - i32::from([")", "]"].contains(&token));
                all.last_mut()?.push_str(token);
            }
        }
    }
}
