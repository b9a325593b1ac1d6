//! What every kind of file is read into: headings, lines of prose and preformatted text.

#[derive(Debug, PartialEq)]
pub enum Block {
    Heading(Heading),
    /// A paragraph, an item of a list or a row of a table.
    Line(String),
    Preformatted(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Story,
    Input,
    Constraints,
    Output,
    Interaction,
    Notes,
    /// Under it, `Input` and `Output` are a sample's.
    Samples,
    SampleInput,
    SampleOutput,
    /// The head of a table that has an input and its answer side by side.
    SamplePair,
    /// What says nothing about every input: subtasks, credits, the site's own sections.
    Other,
}

/// In small letters, with no digits or punctuation.
const HEADINGS: &[(Heading, &[&str])] = &[
    (Heading::Story, &["problem statement", "statement", "description", "problem description", "문제", "문제 설명"]),
    (Heading::Input, &["input", "input format", "input specification", "입력", "입력 형식", "입력 설명"]),
    (
        Heading::Constraints,
        &["constraints", "constraint", "constrains", "limits", "제한", "제한 사항", "제한사항", "제약 조건"],
    ),
    (
        Heading::Output,
        &["output", "outputs", "output format", "output specification", "출력", "출력 형식", "출력 설명"],
    ),
    (Heading::Interaction, &["interaction", "interaction protocol", "sample interaction", "인터랙션"]),
    (Heading::Notes, &["note", "notes", "hint", "explanation", "sample explanation", "힌트", "노트"]),
    (Heading::Samples, &["example", "examples", "sample", "samples", "sample tests", "예제", "입출력 예"]),
    (Heading::SampleInput, &["sample input", "example input", "input example", "예제 입력", "입력 예", "입력 예시"]),
    (
        Heading::SampleOutput,
        &["sample output", "example output", "output example", "예제 출력", "출력 예", "출력 예시"],
    ),
    (Heading::SamplePair, &["sample input sample output", "standard input standard output"]),
    (
        Heading::Other,
        &[
            "scoring",
            "subtask",
            "subtasks",
            "subscores",
            "partial score",
            "partial scores",
            "서브태스크",
            "서브태스크 점",
            "출처",
            "알고리즘 분류",
            "채점 및 기타 정보",
            "성능 요약",
            "분류",
            "제출 일자",
        ],
    ),
];

/// The labels of the button that sites put beside a sample.
pub const COPY_BUTTONS: [&str; 2] = ["copy", "복사"];
const LONGEST_HEADING: usize = 60;

impl Heading {
    pub fn named(text: &str) -> Option<Self> {
        // With a full stop it is the end of a sentence that was wrapped, and `input()` is code.
        if text.len() > LONGEST_HEADING || text.ends_with('.') || text.contains(['$', '`']) || text.contains("()") {
            return None;
        }
        let text = text.to_lowercase();
        let words: Vec<_> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let words = words.join(" ");
        let name = COPY_BUTTONS.iter().fold(words.as_str(), |name, label| name.trim_end_matches(label).trim_end());
        HEADINGS.iter().find(|(_, names)| names.contains(&name)).map(|(heading, _)| *heading)
    }
}

impl Block {
    /// A heading is known by its words, since many pages mark theirs only in bold, or not at all.
    pub fn of_line(text: &str) -> Option<Self> {
        let text = text.replace(is_invisible, "");
        let words: Vec<_> = text.split_whitespace().collect();
        let line = words.join(" ");
        if line.is_empty() {
            return None;
        }
        Some(match Heading::named(&line) {
            Some(heading) => Self::Heading(heading),
            None => Self::Line(with_single_dollars(&line)),
        })
    }
}

/// A zero-width space, a byte-order mark, or one of MathML's unseen operators.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{feff}' | '\u{2061}'..='\u{2064}')
}

/// Puts each formula between single dollars, whether it had two, Codeforces' three, or `\(` and `\)`.
fn with_single_dollars(line: &str) -> String {
    let mut result = String::new();
    let (mut rest, mut open_dollars, mut is_in_code) = (line, 0, false);
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if first == '`' && open_dollars == 0 {
            is_in_code = !is_in_code;
        }
        if is_in_code {
            result.push(first);
        } else if first == '$' {
            // In `$a$$b$` one formula ends and the next begins.
            let most = if open_dollars == 0 { 6 } else { open_dollars };
            length = rest.bytes().take(most).take_while(|&byte| byte == b'$').count();
            open_dollars = if open_dollars == 0 { length } else { 0 };
            result.push('$');
        } else if open_dollars == 0 && [r"\(", r"\)", r"\[", r"\]"].iter().any(|mark| rest.starts_with(mark)) {
            length = 2;
            result.push('$');
        } else if rest.starts_with(r"\\") || rest.starts_with(r"\$") {
            length = 2;
            result.push_str(&rest[..length]);
        } else {
            result.push(first);
        }
        rest = &rest[length..];
    }
    result
}

/// Whether `next` goes on with a sentence that was broken at the margin, in a file where a line may also be a paragraph.
pub fn is_wrapped(line: &str, next: &str) -> bool {
    const NARROWEST_MARGIN: usize = 50;
    let is_unfinished = line.trim_end().ends_with(|c: char| c.is_ascii_lowercase() || c == ',');
    let goes_on = next.trim_start().starts_with(|c: char| c.is_ascii_lowercase() || c == '(');
    line.len() >= NARROWEST_MARGIN && (is_unfinished || goes_on) && Heading::named(next).is_none()
}
