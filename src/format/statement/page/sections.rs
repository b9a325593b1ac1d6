//! Sorting a page's blocks under its headings, and pairing its samples.

use super::block::{Block, Heading};

/// What stands above a story that has no heading. In small letters.
const HEADER_LINES: &[&str] = &["time limit", "memory limit", "standard output", "output: ", "outputst", "score :"];
const LONGEST_HEADER_LINE: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub input: String,
    pub answer: Option<String>,
}

#[derive(Default)]
pub struct Sorted {
    /// The title, the labels and whatever else comes before the story.
    pub header: Vec<String>,
    pub story: Vec<String>,
    pub input: Vec<String>,
    pub constraints: Vec<String>,
    pub output: Vec<String>,
    pub has_interaction: bool,
    pub samples: Vec<Sample>,
}

pub fn sort(blocks: &[Block]) -> Sorted {
    let mut sorted = Sorted::default();
    let (mut inputs, mut answers) = (Vec::new(), Vec::new());
    let (mut is_past_story, mut is_in_samples) = (false, false);
    for part in blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_))) {
        let (heading, body) = match part {
            [Block::Heading(heading), body @ ..] => (*heading, body),
            _ => (Heading::Story, part),
        };
        let mut texts = body.iter().filter_map(sample_text);
        match (heading, is_in_samples) {
            (Heading::SampleInput | Heading::SamplePair, _) | (Heading::Input, true) => {
                inputs.extend(texts.next());
                if heading == Heading::SamplePair {
                    answers.push(texts.next());
                }
            }
            // An explanation may be marked as one more answer.
            (Heading::SampleOutput, _) | (Heading::Output, true) if answers.len() == inputs.len() => {}
            (Heading::SampleOutput, _) | (Heading::Output, true) => answers.push(texts.next()),
            // A site's menu or footer may have the same word as the story's heading.
            (Heading::Story, _) if !is_past_story => sorted.begin_story(lines(body)),
            (Heading::Input, _) => add(&mut sorted.input, lines(body)),
            (Heading::Constraints, _) => add(&mut sorted.constraints, lines(body)),
            (Heading::Output, _) => add(&mut sorted.output, lines(body)),
            (Heading::Interaction, _) => sorted.has_interaction = true,
            (Heading::Notes, false) if inputs.is_empty() => sorted.story.extend(lines(body)),
            _ => {}
        }
        is_past_story |= matches!(heading, Heading::Input | Heading::Constraints | Heading::Output);
        is_in_samples |= is_past_story && heading == Heading::Samples;
    }
    // With one of them missing, nothing says which answer belongs to which input.
    if answers.len() != inputs.len() {
        answers = vec![None; inputs.len()];
    }
    sorted.samples = inputs.into_iter().zip(answers).map(|(input, answer)| Sample { input, answer }).collect();
    sorted
}

impl Sorted {
    fn begin_story(&mut self, mut lines: Vec<String>) {
        let is_header = |line: &String| {
            line.len() <= LONGEST_HEADER_LINE && HEADER_LINES.iter().any(|start| line.to_lowercase().starts_with(start))
        };
        let start = lines.iter().rposition(is_header).map_or(0, |last| last + 1);
        self.header.append(&mut self.story);
        self.story = lines.split_off(start);
        self.header.append(&mut lines);
    }
}

/// Some archives have a section twice: once within the story, and once under its heading.
fn add(section: &mut Vec<String>, lines: Vec<String>) {
    if *section != lines {
        section.extend(lines);
    }
}

fn lines(body: &[Block]) -> Vec<String> {
    let mut lines = Vec::new();
    for block in body {
        match block {
            Block::Line(line) => lines.push(line.clone()),
            Block::Preformatted(text) => {
                let rows = text.lines().map(str::trim).filter(|row| !row.is_empty());
                lines.extend(rows.map(|row| format!("> {row}")));
            }
            Block::Heading(_) => {}
        }
    }
    lines
}

fn sample_text(block: &Block) -> Option<String> {
    let Block::Preformatted(text) = block else { return None };
    let text = text.replace('\u{a0}', " ");
    Some(text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect())
}
