//! Another number, string or truth value.

use super::Odds::{Common, Occasional, Rare, Usual};
use super::operators::operator;
use super::{Editor, distinct, nearest};
use crate::lang::grammar::{Grammar, Role, ancestors, children, role, within};
use tree_sitter::Node;

/// From here on a constant is more likely a bound, an infinity or a modulus than a part of a formula.
const LARGE: i128 = 50;
const MODULI: [i128; 2] = [998_244_353, 1_000_000_007];
/// How many of the file's other literals are tried in place of one.
const OTHERS: usize = 4;
const LONGEST_WORD: usize = 40;

pub fn propose(editor: &mut Editor) {
    let numbers = editor.all(Role::Number);
    for &number in &numbers {
        change_number(editor, number, &numbers);
    }
    for &node in editor.nodes {
        if node.parent().and_then(|parent| value(editor, parent)).is_none() {
            change_large_constant(editor, node);
        }
    }
    let texts = editor.all(Role::Text);
    for &text in &texts {
        change_text(editor, text, &texts);
    }
    for truth in editor.all(Role::Truth) {
        let pairs = [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
        for (_, new) in pairs.into_iter().filter(|(old, _)| *old == editor.text(truth)).collect::<Vec<_>>() {
            editor.replace(truth, new, Common);
        }
    }
    change_macros(editor);
}

/// A whole number, and the suffix that gives its type.
fn whole(literal: &str) -> Option<(i128, &str)> {
    let digits = literal.trim_end_matches(['l', 'L', 'u', 'U']);
    Some((digits.replace(['_', '\''], "").parse().ok()?, &literal[digits.len()..]))
}

/// The value of a constant such as `10**9 + 7`, `1e18` or `1 << 30`.
pub fn value(editor: &Editor, node: Node) -> Option<i128> {
    // A parser does not mind a sum of thousands of terms, but this recursion would.
    if node.byte_range().len() > LONGEST_WORD {
        return None;
    }
    match (role(node), &children(node)[..]) {
        (Role::Number, _) => number(editor.text(node)),
        (Role::Brackets, &[inner]) => value(editor, inner),
        (Role::Binary, &[left, right]) => {
            let (left, right) = (value(editor, left)?, value(editor, right)?);
            match operator(node) {
                "+" => left.checked_add(right),
                "-" => left.checked_sub(right),
                "*" => left.checked_mul(right),
                "**" => left.checked_pow(right.try_into().ok()?),
                "<<" => left.checked_mul(2_i128.checked_pow(right.try_into().ok()?)?),
                _ => None,
            }
        }
        _ => None,
    }
}

fn number(literal: &str) -> Option<i128> {
    let in_powers = || literal.parse::<f64>().ok().filter(|real| real.fract() == 0.0 && literal.contains(['e', 'E']));
    whole(literal).map(|(value, _)| value).or_else(|| Some(in_powers()? as i128)).filter(|value| value.abs() < 1 << 100)
}

fn change_number(editor: &mut Editor, node: Node, numbers: &[Node]) {
    let Some((old, suffix)) = whole(editor.text(node)).filter(|(old, _)| old.abs() < 1 << 100) else { return };
    let others = nearest(numbers, node).into_iter().filter_map(|other| whole(editor.text(other)));
    let others = distinct(others.map(|(other, _)| other).filter(|other| other.abs_diff(old) > 1), OTHERS);
    let near = [(old + 1, Usual), (old - 1, Usual), (0, Occasional), (1, Occasional), (old + 2, Occasional)];
    let scaled = [(2 * old, Occasional), (10 * old, Occasional), (old / 10, Rare), (old - 2, Rare), (-old, Rare)];
    for (new, odds) in near.into_iter().chain(scaled).chain(others.into_iter().map(|other| (other, Rare))) {
        // `a - -1` is better written by another edit.
        if new >= 0
            || node.parent().is_none_or(|parent| role(parent) != Role::Binary || super::operators::gives_truth(parent))
        {
            editor.replace(node, format!("{new}{suffix}"), odds);
        }
    }
    let is_initial =
        node.parent().is_some_and(|parent| parent.kind().ends_with("declarator") || role(parent) == Role::Assignment);
    // A maximum that starts from 0 misses negative values.
    if is_initial && (-1..=0).contains(&old) {
        for infinity in infinities(editor) {
            editor.replace(node, format!("-{infinity}"), Occasional);
        }
    }
}

/// The first fits an `int`, where the language has one.
fn infinities(editor: &Editor) -> &'static [&'static str] {
    match editor.parsed.grammar {
        Grammar::Python => &["10**18", "10**100"],
        Grammar::C => &["2000000000", "1000000000000000000LL", "4000000000000000000LL"],
        Grammar::Java => &["Integer.MAX_VALUE", "1000000000000000000L", "Long.MAX_VALUE"],
    }
}

fn change_large_constant(editor: &mut Editor, node: Node) {
    let text = editor.text(node);
    let is_limit = ["INT_MAX", "Integer.MAX_VALUE", "0x3f3f3f3f"].contains(&text);
    let Some(old) = value(editor, node).or(is_limit.then_some(i32::MAX.into())).filter(|&old| old >= LARGE) else {
        return;
    };
    for infinity in infinities(editor) {
        editor.replace(node, *infinity, Occasional);
    }
    if whole(text).is_none() && !is_limit && old < 1 << 62 {
        for new in [old + 1, 2 * old, 10 * old] {
            editor.replace(node, new.to_string(), Common);
        }
    }
    if (10_000_000..20_000_000_000).contains(&old) {
        for modulus in MODULI.into_iter().chain(editor.clues.modulus).filter(|&modulus| modulus != old) {
            editor.replace(node, modulus.to_string(), Common);
        }
    }
}

/// The body of a `#define` is not parsed, but many are only a number.
fn change_macros(editor: &mut Editor) {
    for &node in editor.nodes.iter().filter(|node| node.kind() == "preproc_def") {
        let Some(body) = node.child_by_field_name("value") else { continue };
        let text = editor.text(body).split("//").next().unwrap_or_default().trim_end();
        let Some(old) = number(text) else { continue };
        let moduli = MODULI.into_iter().filter(|_| old > 10_000_000);
        for (new, odds) in [(old + 1, Common), (2 * old, Occasional), (10 * old, Occasional)]
            .into_iter()
            .chain(moduli.map(|modulus| (modulus, Common)))
        {
            editor.add(
                body.start_byte()..body.start_byte() + text.len(),
                new.to_string(),
                odds,
                super::Effect::OnValue,
            );
        }
    }
}

/// A short literal in plain quotes, and what stands between them.
fn quoted<'a>(editor: &Editor<'a>, node: Node) -> Option<(char, &'a str)> {
    let text = editor.text(node);
    let quote = text.chars().next().filter(|quote| ['"', '\''].contains(quote))?;
    let inner = text[1..].strip_suffix(quote)?;
    (inner.len() <= LONGEST_WORD && !inner.contains(['"', '\''])).then_some((quote, inner))
}

fn change_text(editor: &mut Editor, node: Node, texts: &[Node]) {
    let Some((quote, old)) = quoted(editor, node) else { return };
    // Such a call is repaired by its text.
    let mut calls = ancestors(node).filter(|&outer| role(outer) == Role::Call);
    if old == "__main__" || calls.any(|call| within(call).iter().any(|&part| editor.text(part).ends_with("open"))) {
        return;
    }
    let (word, end) = old.strip_suffix("\\n").map_or((old, ""), |word| (word, "\\n"));
    let mut all = Vec::new();
    if word.contains('%') {
        all.extend(
            [old.replace("%d", "%lld"), old.replace("%f", "%.10f"), old.replace("%lf", "%.10lf")]
                .map(|new| (new, Common)),
        );
    } else if word.trim().is_empty() {
        all.extend(["", " ", "\\n"].map(|new| (new.to_owned(), Occasional)));
    } else {
        for answer in &editor.clues.words {
            let is_misspelt = strsim::damerau_levenshtein(&answer.to_lowercase(), &word.to_lowercase()) <= 2;
            all.push((format!("{answer}{end}"), if is_misspelt { Usual } else { Occasional }));
        }
        let others = nearest(texts, node).into_iter().filter_map(|other| quoted(editor, other));
        let others = others.map(|(_, other)| other).filter(|other| *other != old && !other.contains('%'));
        all.extend(distinct(others, OTHERS).into_iter().map(|other| (other.to_owned(), Occasional)));
    }
    if word.chars().count() <= 1 {
        all.extend(editor.clues.letters.iter().map(|letter| (letter.to_string(), Occasional)));
    }
    if end.is_empty() && !editor.is(Grammar::Python) {
        all.push((format!("{old}\\n"), Rare));
    }
    let is_character = quote == '\'' && !editor.is(Grammar::Python);
    for (new, odds) in all {
        let is_one_letter = new.trim_start_matches('\\').chars().count() == 1;
        if is_one_letter || !is_character {
            editor.replace(node, format!("{quote}{new}{quote}"), odds);
        }
    }
}
