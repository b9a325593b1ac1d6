//! Writing the text of a spec, and editing one that has been parsed.

use crate::format::spec::expr::{FieldId, LoopId};
use crate::format::spec::number;
use crate::format::spec::outline::{Domain, LoopKind, Outline, ROOT, Span};
use std::collections::BTreeSet;

/// The bound of a size until the validator has been asked. No input that fits in memory is much longer.
pub const UNKNOWN_SIZE: i128 = 10_000_000;
pub const INDENT: &str = "  ";

/// The lines and counts of a format, as a spec with no promises.
pub struct Skeleton {
    pub text: String,
    /// The fields whose bounds are the validator's. The others only hold the examples.
    pub declared: BTreeSet<String>,
    /// Whether a number with no bounds may be read as an `int`, whose limits then say nothing of the statement.
    pub reads_ints: bool,
}

#[derive(Clone)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

/// The edits must not overlap. Those at one place keep their order.
pub fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| edit.span.start);
    let (mut result, mut copied) = (String::new(), 0);
    for edit in edits {
        result += &text[copied..edit.span.start];
        result += &edit.text;
        copied = edit.span.end;
    }
    result + &text[copied..]
}

/// The edits that add each line at the end of its block.
pub fn added_lines(outline: &Outline, lines: &[(LoopId, String)]) -> Vec<Edit> {
    let blocks: BTreeSet<_> = lines.iter().map(|&(block, _)| block).collect();
    let add = |block: LoopId| {
        let (end, depth) = (outline.loops[block].end, outline.loops[block].path.len() - 1);
        let own = lines.iter().filter(|&&(its_block, _)| its_block == block);
        let mut text: String = own.map(|(_, line)| format!("\n{}{line}", INDENT.repeat(depth))).collect();
        text += &format!("\n{}", INDENT.repeat(depth.saturating_sub(1)));
        Edit { span: outline.text[..end].trim_end().len()..end, text }
    };
    blocks.into_iter().map(add).collect()
}

/// The nearest block of lines that is, or encloses, a loop.
pub fn block_around(outline: &Outline, of: LoopId) -> LoopId {
    let mut outwards = outline.loops[of].path.iter().rev().copied();
    outwards.find(|&outer| outline.loops[outer].kind == LoopKind::Lines).unwrap_or(ROOT)
}

/// What an expression calls a field. A length is that of its word, or of a field in its loop.
pub fn name_of(outline: &Outline, field: FieldId) -> Option<String> {
    let is_name = |name: &&str| name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    let declared = &outline.fields[field];
    if !matches!(declared.domain, Domain::Length) {
        return Some(&declared.name[..]).filter(is_name).filter(|_| !declared.is_hidden).map(str::to_owned);
    }
    let counted = outline.loops.iter().find(|inner| inner.length == Some(field))?;
    let mut inside = counted.fields.iter().map(|&field| &outline.fields[field]);
    let item = inside.find(|item| !matches!(item.domain, Domain::Length) && is_name(&&item.name[..]))?;
    (!item.is_hidden).then(|| format!("len({})", item.name))
}

/// As people write it: `2e5`, not `200000`.
pub fn round(value: i128) -> String {
    let digits = value.to_string();
    let leading = digits.trim_end_matches('0');
    let zeros = digits.len() - leading.len();
    if zeros >= 4 && leading.trim_start_matches('-').len() == 1 { format!("{leading}e{zeros}") } else { digits }
}

/// A value with these decimal places.
pub fn bound(value: i128, places: u32) -> String {
    if places == 0 { round(value) } else { number::written(value, places) }
}

/// `name` plus a constant.
pub fn plus(name: &str, constant: i128) -> String {
    match constant {
        0 => name.to_owned(),
        ..0 => format!("{name}{}", round(constant)),
        _ => format!("{name}+{}", round(constant)),
    }
}

/// A token in quotes, unless it has both kinds of them.
pub fn quoted(token: &str) -> Option<String> {
    let quote = ['"', '\''].into_iter().find(|&quote| !token.contains(quote))?;
    Some(format!("{quote}{token}{quote}"))
}

/// Exactly these letters, such as `[#.A-Z]`.
pub fn letter_set(letters: &BTreeSet<char>) -> String {
    let letters: Vec<_> = letters.iter().copied().collect();
    let is_next =
        |one: &char, other: &char| one.is_alphanumeric() && other.is_alphanumeric() && *one as u32 + 1 == *other as u32;
    let mut written = String::new();
    for run in letters.chunk_by(is_next) {
        if let [first, _, .., last] = run {
            written.extend([*first, '-', *last]);
            continue;
        }
        for &letter in run {
            // Between other letters, some signs would read as a list or a range, and `^` at the start as a negation.
            if r"]\-,|:;~～…–—−".contains(letter) || (letter == '^' && written.is_empty()) {
                written.push('\\');
            }
            written.push(letter);
        }
    }
    format!("[{written}]")
}

/// Whether statements often end an input with this token.
pub fn is_ending_mark(token: &str) -> bool {
    let is_zeros = token.starts_with('0') && token.chars().all(|c| c == '0' || c.is_ascii_punctuation());
    is_zeros || ["-1", "#", "*", ".", "end"].contains(&token.to_lowercase().as_str())
}
