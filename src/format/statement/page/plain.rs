//! Plain text, as it comes when a page is copied from a browser. Nothing in it marks where a sample ends.

use super::block::{Block, COPY_BUTTONS, Heading, is_wrapped};
use super::copied::Copied;

/// Codeforces names the streams above a statement, under the same words as its sections.
const STREAMS: [&str; 4] = ["standard input", "standard output", "stdin", "stdout"];
/// What follows this line on AtCoder is the layout of the input.
const BEFORE_LAYOUT: &str = "in the following format:";

/// The blocks, and the lines in which a number may have been printed twice.
pub fn blocks(text: &str) -> (Vec<Block>, Vec<String>) {
    let copied = Copied::new(text);
    let (mut blocks, mut unsure, mut is_in_samples) = (Vec::new(), Vec::new(), false);
    for (heading, lines) in under_headings(text) {
        blocks.extend(heading.map(Block::Heading));
        is_in_samples |= heading == Some(Heading::Samples);
        match (heading, is_in_samples) {
            (Some(Heading::SampleInput), _) | (Some(Heading::Input), true) => blocks.push(preformatted(&lines)),
            (Some(Heading::SampleOutput), _) | (Some(Heading::Output), true) => blocks.extend(answer(&lines, &copied)),
            (Some(Heading::SamplePair), _) => {
                if let [input, answer] = paragraphs(&lines)[..] {
                    blocks.extend([preformatted(input), preformatted(answer)]);
                }
            }
            _ => {
                let lines = copied.mend(&lines);
                if matches!(heading, Some(Heading::Input | Heading::Constraints)) {
                    unsure.extend(lines.iter().filter(|line| copied.may_double_a_number(line)).cloned());
                }
                blocks.extend(prose(&lines));
            }
        }
    }
    (blocks, unsure)
}

fn under_headings(text: &str) -> Vec<(Option<Heading>, Vec<&str>)> {
    let (mut sections, mut current) = (Vec::new(), (None, Vec::new()));
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        let names_a_stream = lines.peek().is_some_and(|next| STREAMS.contains(&next.trim()));
        if let Some(heading) = Heading::named(line.trim()).filter(|_| !names_a_stream) {
            sections.push(current);
            current = (Some(heading), Vec::new());
            while lines.next_if(|next| COPY_BUTTONS.contains(&next.trim().to_lowercase().as_str())).is_some() {}
        } else if !names_a_stream {
            current.1.push(line);
        }
    }
    sections.push(current);
    sections
}

fn paragraphs<'a>(lines: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    lines.split(|line| line.trim().is_empty()).filter(|paragraph| !paragraph.is_empty()).collect()
}

fn preformatted(lines: &[&str]) -> Block {
    Block::Preformatted(lines.join("\n").trim_start_matches('\n').into())
}

/// An explanation may follow an answer. Where no blank line parts them the answer is left out, since one that
/// is misread would get a right solution blamed.
fn answer(lines: &[&str], copied: &Copied) -> Option<Block> {
    let first = lines.iter().position(|line| !line.trim().is_empty())?;
    let is_prose = |line: &str| reads_like_prose(line) || copied.breaks_off(line);
    let Some(prose) = (first + 1..lines.len()).find(|&index| is_prose(lines[index])) else {
        return Some(preformatted(lines));
    };
    let blank = (first..prose).find(|&index| lines[index].trim().is_empty())?;
    let is_one_gap = lines[blank..prose].iter().all(|line| line.trim().is_empty());
    is_one_gap.then(|| preformatted(&lines[..blank]))
}

fn reads_like_prose(line: &str) -> bool {
    let words = line.split_whitespace().filter(|word| word.chars().filter(char::is_ascii_lowercase).count() > 1);
    words.count() >= 3 || !line.is_ascii() || line.trim_end().ends_with(':')
}

fn prose(lines: &[String]) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut lines = lines.iter().peekable();
    while let Some(line) = lines.next() {
        let (mut paragraph, mut last) = (line.clone(), line);
        while let Some(next) = lines.next_if(|next| !next.trim().is_empty() && is_wrapped(last, next)) {
            paragraph += &format!(" {next}");
            last = next;
        }
        blocks.extend(Block::of_line(&paragraph));
        if paragraph.trim_end().ends_with(BEFORE_LAYOUT) {
            let mut layout = String::new();
            while let Some(row) = lines.next_if(|row| !row.split_whitespace().any(is_ordinary_word)) {
                layout += &format!("{row}\n");
            }
            blocks.push(Block::Preformatted(layout));
        }
    }
    blocks
}

/// A layout has only names, and the rows that stand for a query or a case are numbered.
fn is_ordinary_word(word: &str) -> bool {
    word.len() > 2 && word.chars().all(|c| c.is_ascii_lowercase()) && !["query", "case", "test"].contains(&word)
}
