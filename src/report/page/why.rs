//! Why a submission fails, as the page shows it.

use crate::jobs::verify::Counterexample;
use crate::model::Mending;
use crate::report::locale::say;
use crate::report::text::{printable, printable_line};
use crate::report::{excerpt, why, words};

const LINES: usize = 200;
/// Of a longer source, so many lines around the marked one are shown.
const SOURCE_LINES: usize = 400;

#[derive(Default)]
pub struct Reasons {
    pub sentences: Vec<String>,
    /// Each under its heading.
    pub texts: Vec<(String, String)>,
    /// Each line with a class in `page.css`.
    pub diff: Vec<(&'static str, String)>,
    /// Each line with its number, and whether it is marked.
    pub source: Vec<(u32, bool, String)>,
}

impl Reasons {
    pub fn of(found: &Counterexample) -> Self {
        let (why, mut reasons) = (&found.why, Self::default());
        let mut sentences: Vec<_> =
            why.cause.iter().filter(|cause| words::cause_in_brief(cause).is_some()).map(words::cause).collect();
        sentences.extend(why.rule.as_ref().map(words::rule));
        sentences.extend(why.mending.as_ref().map(|mending| words::mending(mending, why.cause.as_ref())));
        match &why.mending {
            Some(Mending::Leads(leads)) => sentences.extend(leads.iter().map(words::lead)),
            Some(Mending::Edit { change, .. }) => {
                let class = |line: &str| {
                    if line.starts_with('-') {
                        "bad"
                    } else if line.starts_with('+') {
                        "good"
                    } else {
                        ""
                    }
                };
                reasons.diff =
                    why::hunks(&change.diff).take(LINES).map(|line| (class(&line), printable(&line))).collect();
            }
            _ => {}
        }
        reasons.sentences = sentences.iter().map(|sentence| printable_line(sentence)).collect();
        if let Some((marked, mark)) = why::marked(found) {
            reasons.texts.push((say!("free-values", mark), excerpt::head(&marked, LINES)));
        }
        if let Some(neighbour) = &why.neighbour {
            reasons.texts.push((say!("page-passes").into(), excerpt::head(&neighbour.input, LINES)));
            reasons.texts.extend(
                neighbour
                    .expected
                    .as_ref()
                    .map(|answer| (say!("page-other-expected").into(), excerpt::ends(answer, LINES))),
            );
        }
        let marked = why.lines();
        if let Some((source, &first)) = why.source.as_ref().zip(marked.first()) {
            let lines =
                (1..).zip(source.lines()).skip((first as usize).saturating_sub(SOURCE_LINES / 2)).take(SOURCE_LINES);
            reasons.source = lines
                .map(|(number, line)| (number, marked.contains(&number), excerpt::head(line.as_bytes(), 1)))
                .collect();
        }
        reasons
    }
}
