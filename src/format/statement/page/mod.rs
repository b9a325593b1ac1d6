//! From the bytes of a file to a statement's sections, its samples and the terms on which it is judged.
//!
//! Each kind of file is read into the same blocks. A section's text then has one paragraph, item or row on each
//! line, formulas as LaTeX between `$`, code between backticks, and `> ` before each preformatted line.

mod block;
mod copied;
mod html;
mod latex;
mod markdown;
mod plain;
mod sections;
mod terms;
#[cfg(test)]
mod tests;

use crate::base::text::decode;
use crate::model::{MIB, StatementFault};
use block::Block;
use unicode_normalization::UnicodeNormalization;

pub use sections::Sample;
pub use terms::Terms;

/// A saved page may hold its scripts, fonts and pictures.
pub const LARGEST_FILE: u64 = 8 * MIB;
/// Other files are all text, which takes longer to read.
const LARGEST_TEXT: usize = 256 << 10;
/// Each takes a run of every program, and no real page has a tenth as many.
const MOST_SAMPLES: usize = 300;
/// The bytes of prose in all sections. The longest real statements have a fifth of it.
const LONGEST_PROSE: usize = 64 << 10;

#[derive(Clone, Debug)]
pub struct Page {
    pub story: String,
    pub input: String,
    pub constraints: String,
    pub output: String,
    pub samples: Vec<Sample>,
    pub terms: Terms,
    /// The lines about the input that lost something on their way into the file.
    pub ambiguous: Vec<String>,
}

pub fn read(file: &[u8]) -> Result<Page, StatementFault> {
    if file.len() as u64 > LARGEST_FILE {
        return Err(StatementFault::TooLarge);
    }
    if file.starts_with(b"%PDF") {
        return Err(StatementFault::Pdf);
    }
    // macOS may save Korean with each syllable in its parts.
    let text: String = decode(file).text.nfc().collect();
    let (blocks, mut ambiguous) = blocks(&text)?;
    let sorted = sections::sort(&blocks);

    let sections = [&sorted.story, &sorted.input, &sorted.constraints, &sorted.output].map(|lines| lines.join("\n"));
    let has_sections = !sorted.input.is_empty() || !sorted.constraints.is_empty() || sorted.has_interaction;
    if !has_sections && sorted.samples.is_empty() {
        return Err(StatementFault::NoSections);
    }
    if sections.iter().map(String::len).sum::<usize>() > LONGEST_PROSE || sorted.samples.len() > MOST_SAMPLES {
        return Err(StatementFault::TooLarge);
    }
    let about_input = sorted.input.iter().chain(&sorted.constraints);
    ambiguous.extend(about_input.filter(|line| line.contains(html::PICTURE)).cloned());
    let terms = terms::read(&text, &blocks, &sorted);
    let [story, input, constraints, output] = sections;
    Ok(Page { story, input, constraints, output, samples: sorted.samples, terms, ambiguous })
}

/// The kind of a file is told by its text, since standard input has no name. With the blocks come any ambiguous lines.
fn blocks(text: &str) -> Result<(Vec<Block>, Vec<String>), StatementFault> {
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let blocks = if has(&["<!DOCTYPE", "<!doctype", "<html", "<HTML"]) {
        html::blocks(text)?
    } else if text.len() > LARGEST_TEXT {
        return Err(StatementFault::TooLarge);
    } else if markdown::is_markdown(text) {
        html::blocks(&markdown::to_html(text))?
    } else if latex::is_latex(text) {
        latex::blocks(text)
    } else if has(&["</p>", "</div>", "</pre>"]) {
        html::blocks(text)?
    } else {
        return Ok(plain::blocks(text));
    };
    Ok((blocks, Vec::new()))
}
