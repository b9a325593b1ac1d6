//! What a page says of how solutions are judged: the judge, the limits, and which outputs are right.

use super::block::Block;
use super::sections::Sorted;
use crate::base::text::{clip, regex};
use crate::model::{MIB, OnlineJudge, StatedLimits};
use regex_lite::Regex;
use std::time::Duration;

/// Words that only one judge's pages have. A page may link to any judge, so a host alone is not among them.
const JUDGE_MARKS: &[(&str, &[&str])] = &[
    ("boj", &["Baekjoon Online Judge", "acmicpc.net/problem/", "맞힌 사람"]),
    ("codeforces", &["time limit per test", "class=\"input-specification\""]),
    ("atcoder", &["from Standard Input in the following format", "img.atcoder.jp/public"]),
    ("cses", &["<title>CSES", "CSES Problem Set"]),
    ("kattis", &["Kattis</title>", "kattis.com/problems/", r"\problemname"]),
];

/// Each has the number and then its unit. BOJ has them in the row under their names.
const TIME_LIMITS: &[&str] = &[
    r"(?:time limit(?: per test)?|시간 제한)[\s:|]*(\d+(?:\.\d+)?) ?(ms|millisecond|s|초)",
    r"시간 제한.*메모리 제한.*\n(\d+(?:\.\d+)?) ?(초)",
];
const MEMORY_LIMITS: &[&str] = &[
    r"(?:memory limit(?: per test)?|메모리 제한)[\s:|]*(\d+(?:\.\d+)?) ?([kmg])(?:i?b|ilo|e[gb]|i[gb])",
    r"시간 제한.*메모리 제한.*\n.*?(\d+) ?(m)b",
];

// The phrases are patterns for a sentence in small letters.
const SEVERAL_ANSWERS: &[&str] = &[
    r"(print|output) any\b( one| of| valid| such| one of|\.|$| answer| solution| possible| correct| suitable| optimal)",
    r"(multiple|several|many|more than one)\b.*\b(print|output|choose|find) (any|one of|either|an arbitrary)\b",
    r"any (of them|one of them|of these|of those|such \w+|valid \w+|one|\w+ \w+) (will be|is|are) (accepted|considered correct|acceptable)",
    r"any (one )?of (them|these) (may|can) be|any such \w+ if",
    r"(printed|print|output)\b.* in (any|arbitrary|either) order",
    r"아무\s?(거나|것이나|것을|거|순서)",
    r"여러\s?(가지|개).*(아무|그 ?중 하나|하나만|임의|한 가지만)",
    r"순서는 (상관|관계)\s?없",
];
const INTERACTIVE: &[&str] =
    &[r"this (problem|task) is (an )?interactive", r"this is an? \W*interactive\W* (problem|task)", r"인터랙티브 문제"];
const ANY_CASE: &[&str] = &[
    r"(print|output|answer|letter).* in (any|either|arbitrary) (letter )?(case|register)",
    r"(judge|checker|output|answer) is case.insensitive",
    r"(출력|정답).*대소문자[를는]? (구분|구별)하지 않",
];
const ERROR: &[&str] = &[
    r"(absolute|relative)\b.*\b(error|difference|precision)",
    r"error.* (at most|exceed)",
    r"(accepted|correct).* within",
    "오차",
];
/// Each has the number of decimal places that must be right.
const PLACES: &str = r"10\s*\^?[\s{(]*[-−–]\s*(\d{1,2})|1e-(\d{1,2})|\b0\.(0*)1\b";

/// BOJ's labels beside a title.
const CHECKER_LABEL: &str = "스페셜 저지";
const INTERACTOR_LABEL: &str = "인터랙티브";

#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub judge: Option<&'static OnlineJudge>,
    pub limits: StatedLimits,
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
    /// The sentence that says that several answers are right.
    pub several_answers: Option<String>,
    /// The sentence that says that the problem is interactive.
    pub interactive: Option<String>,
}

pub fn read(file: &str, blocks: &[Block], sorted: &Sorted) -> Terms {
    let judge = JUDGE_MARKS.iter().find(|(_, marks)| marks.iter().any(|mark| file.contains(mark)));
    let output: Vec<_> = sentences(&sorted.output).collect();
    let all: Vec<_> = [&sorted.output, &sorted.story, &sorted.input, &sorted.constraints]
        .into_iter()
        .flat_map(|lines| sentences(lines))
        .collect();
    let label = |label: &str| sorted.header.iter().any(|line| line.contains(label)).then(|| label.to_owned());

    let tolerance = tolerance(&all);
    // BOJ also needs a checker to allow a tolerance, which then is all that the label means.
    let checker_label = label(CHECKER_LABEL).filter(|_| tolerance.is_none());
    let interaction_heading = sorted.has_interaction.then(|| "Interaction".to_owned());
    Terms {
        judge: judge.and_then(|(name, _)| OnlineJudge::named(name)),
        limits: limits(blocks),
        tolerance,
        ignores_case: saying(ANY_CASE, &output).is_some(),
        several_answers: saying(SEVERAL_ANSWERS, &all).or(checker_label),
        interactive: saying(INTERACTIVE, &all).or(label(INTERACTOR_LABEL)).or(interaction_heading),
    }
}

fn sentences(lines: &[String]) -> impl Iterator<Item = &str> {
    lines.iter().flat_map(|line| line.split_inclusive(". ")).map(str::trim)
}

fn any_of(phrases: &[&str]) -> Regex {
    regex(&phrases.join("|"))
}

fn saying(phrases: &[&str], sentences: &[&str]) -> Option<String> {
    let phrases = any_of(phrases);
    sentences.iter().find(|sentence| phrases.is_match(&sentence.to_lowercase())).map(|&sentence| sentence.into())
}

fn tolerance(sentences: &[&str]) -> Option<f64> {
    let (error, places) = (any_of(ERROR), regex(PLACES));
    let mut about_errors = sentences.iter().filter(|sentence| error.is_match(&sentence.to_lowercase()));
    let found = about_errors.find_map(|sentence| places.captures(sentence))?;
    let places = match found.get(3) {
        Some(zeros) => zeros.len() + 1,
        None => found.get(1).or(found.get(2))?.as_str().parse().ok()?,
    };
    format!("1e-{places}").parse().ok()
}

fn limits(blocks: &[Block]) -> StatedLimits {
    /// A page names its limits early, and a story may go on about others.
    const MOST_MENTIONS: usize = 8;
    let lines: Vec<_> =
        blocks.iter().map(|block| if let Block::Line(line) = block { line.as_str() } else { "" }).collect();
    let mentions = (0..lines.len())
        .filter(|&at| lines[at].len() < 200 && ["imit", "제한"].iter().any(|word| lines[at].contains(word)));
    let with_next = |at: usize| format!("{}\n{}\n", lines[at], clip(lines.get(at + 1).unwrap_or(&""), 200));
    let text = mentions.take(MOST_MENTIONS).map(with_next).collect::<String>().to_lowercase();

    let seconds =
        amount(TIME_LIMITS, &text).map(|(number, unit)| if unit.starts_with('m') { number / 1e3 } else { number });
    let megabytes = amount(MEMORY_LIMITS, &text).map(|(number, unit)| match unit {
        "k" => number / 1024.0,
        "g" => number * 1024.0,
        _ => number,
    });
    // Anything else was misread.
    StatedLimits {
        time: seconds.filter(|seconds| (0.01..=600.0).contains(seconds)).map(Duration::from_secs_f64),
        memory: megabytes.filter(|size| (1.0..=65536.0).contains(size)).map(|size| (size * MIB as f64) as u64),
    }
}

fn amount<'a>(patterns: &[&str], text: &'a str) -> Option<(f64, &'a str)> {
    let found = patterns.iter().find_map(|pattern| regex(pattern).captures(text))?;
    Some((found[1].parse().ok()?, found.get(2)?.as_str()))
}
