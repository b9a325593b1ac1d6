//! Markdown, which may hold HTML and formulas. It is turned into HTML, so that one reader serves both.

use super::block::{Heading, is_wrapped};
use crate::base::text::regex;
use regex_lite::{Captures, Regex};
use std::sync::LazyLock;

/// A line that starts with one of these is HTML, and so is all up to the next blank line.
static HTML_BLOCK: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^</?(p|div|ul|ol|li|pre|table|section|center|blockquote|h\d)[ >]"));
static LIST_MARK: LazyLock<Regex> = LazyLock::new(|| regex(r"^(?:(?:[-*+]|\d{1,2}[.)])\s+)+"));
/// The parts of a line that are not plain prose. The first that matches wins, so no mark counts within a formula.
static INLINE: LazyLock<Regex> = LazyLock::new(|| {
    let parts = [
        r"`+(?<code>[^`]+)`+",
        r"(?<kept>\$+[^$]+\$+|\\\((?:[^\\]|\\[^()])+\\\)|\d\*\*\d)",
        r"\\(?<escaped>[*_#.>-])",
        r"!\[[^\[\]]*\]\([^()]*\)",
        r"\[(?<link>[^\[\]]+)\]\(https?:[^()]*\)",
        r"\*\*|__",
        r"\B\*(?<emphasised>[A-Za-z][A-Za-z -]*)\*\B",
        r"(?<tag></?(?:a|b|i|u|em|strong|br|sup|sub|var|code|span|font|img|p|div|ul|ol|li|details|summary)(?: [^<>]*=[^<>]*| ?/)?>)",
        r"(?<less><)",
    ];
    regex(&parts.join("|"))
});

pub fn is_markdown(text: &str) -> bool {
    let is_marked = |line: &str| line.starts_with('#') || line.starts_with("**");
    text.lines().any(|line| line.starts_with("```") || (is_marked(line) && Heading::named(line).is_some()))
}

pub fn to_html(markdown: &str) -> String {
    let mut html = String::new();
    let mut lines = markdown.lines().peekable();
    while let Some(line) = lines.next() {
        let text = line.trim();
        if let Some(label) = text.strip_prefix("```").filter(|label| !label.contains('`')) {
            let body: Vec<_> = lines.by_ref().take_while(|line| line.trim() != "```").collect();
            html += &fenced(label, &body);
        } else if HTML_BLOCK.is_match(text) {
            html += line;
            let mut is_preformatted = ends_preformatted(line, false);
            while let Some(line) = lines.next_if(|line| is_preformatted || !line.trim().is_empty()) {
                is_preformatted = ends_preformatted(line, is_preformatted);
                html.push('\n');
                html += line;
            }
        } else if let Some(first) = line.strip_prefix('>') {
            html += &format!("<pre>{}\n", inline(first.trim()));
            while let Some(line) = lines.next_if(|line| line.starts_with('>')) {
                html += &format!("{}\n", inline(line[1..].trim()));
            }
            html += "</pre>";
        } else if !text.chars().all(|c| "-=|:* ".contains(c)) {
            let (mut paragraph, mut last) = (LIST_MARK.replace(text, "").into_owned(), line);
            while let Some(next) = lines.next_if(|next| !starts_block(next) && is_wrapped(last, next)) {
                paragraph += &format!(" {}", next.trim());
                last = next;
            }
            let is_row = paragraph.starts_with('|') && paragraph.ends_with('|') && paragraph.contains(" | ");
            let text = if is_row { paragraph.trim_matches('|') } else { paragraph.trim_start_matches('#') };
            html += &format!("<p>{}</p>", inline(text));
        }
    }
    html
}

fn starts_block(line: &str) -> bool {
    let line = line.trim();
    line.is_empty() || line.starts_with(['#', '>', '|', '<']) || line.starts_with("```") || LIST_MARK.is_match(line)
}

/// Whether a `<pre>` is open after this line.
fn ends_preformatted(line: &str, was_open: bool) -> bool {
    match (line.rfind("<pre"), line.rfind("</pre>")) {
        (None, None) => was_open,
        (opened, closed) => opened > closed,
    }
}

/// Archives of statements label a sample's fences `input1` and `output1`, and keep some of the site's HTML in them.
fn fenced(label: &str, body: &[&str]) -> String {
    let side = ["input", "output"].into_iter().find(|side| label.starts_with(side));
    let text = body.join("\n");
    match side {
        Some(side) => {
            let text = text.replace("<br>", "").replace('<', "&lt;");
            format!("<h3>Sample {side}</h3><pre>\n{text}</pre>")
        }
        None => format!("<pre>\n{}</pre>", text.replace('&', "&amp;").replace('<', "&lt;")),
    }
}

fn inline(text: &str) -> String {
    let replace = |found: &Captures| {
        let part = |name| found.name(name).map(|part| part.as_str());
        if let Some(code) = part("code") {
            return format!("<code>{}</code>", code.replace('<', "&lt;"));
        }
        let text = ["kept", "escaped", "link", "emphasised", "less"].into_iter().find_map(part);
        part("tag").map_or_else(|| text.unwrap_or_default().replace('<', "&lt;"), String::from)
    };
    INLINE.replace_all(text, replace).into_owned()
}
