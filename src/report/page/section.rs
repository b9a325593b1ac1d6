//! What the page says of one submission, cut to a size that a browser shows with ease.

use super::figure::Figure;
use super::why::Reasons;
use crate::base::text::{last_lines, tokens};
use crate::jobs::verify::{Counterexample, Report, Strayed};
use crate::model::{Error, Verdict};
use crate::problem::Drawing;
use crate::report::locale::say;
use crate::report::text::{counted, printable, printable_line};
use crate::report::{coverage, dialogue, draw, excerpt, judges, outputs, words};

/// A larger input is shown in part.
const INPUT_BYTES: usize = 100_000;
const LINES: usize = 200;

#[derive(Default)]
pub struct Section {
    pub name: String,
    pub verdict: String,
    /// A class in `page.css`.
    pub mood: &'static str,
    pub run: String,
    /// The mistakes that it behaves like: in short, as a claim with its grounds, and explained.
    pub mistakes: String,
    pub diagnosis: Option<[String; 2]>,
    pub explanations: Vec<String>,
    pub input: Option<Input>,
    /// What programs printed, each under its heading.
    pub outputs: Vec<(&'static str, String)>,
    pub remarks: Vec<String>,
    pub why: Reasons,
    pub picture: Option<Figure>,
    pub picture_left_out: bool,
    /// What a pass covered.
    pub coverage: Vec<(&'static str, String)>,
    pub warnings: Vec<String>,
    /// Paths and commands.
    pub pointers: Vec<(&'static str, String)>,
}

pub struct Input {
    pub text: String,
    pub size: String,
    /// Whether the text is the input to the byte, and so worth copying.
    pub exact: bool,
}

impl Section {
    /// `again` is the command that repeats the run.
    pub fn new(report: &Report, drawing: Option<Drawing>, again: &str) -> Self {
        let (tests, seconds) = (counted(report.tally.tests, "count-test"), report.elapsed.as_secs_f64());
        let mut section = Self {
            name: printable_line(&report.submission),
            verdict: words::headline(report),
            mood: match report.verdict() {
                Verdict::Passed => "good",
                Verdict::Suspect | Verdict::Interrupted => "caution",
                _ => "bad",
            },
            run: say!("page-run", tests, seconds = format!("{seconds:.1}"), seed = report.seed),
            mistakes: words::mistakes(report.diagnosis.as_ref()),
            diagnosis: report.diagnosis.as_ref().map(words::behaves_like),
            explanations: report.diagnosis.iter().flat_map(words::explanations).collect(),
            picture: drawing.and_then(|drawing| draw::picture_of_failure(drawing, report)).map(Figure::new),
            warnings: report.warnings.iter().map(|warning| printable(&words::warning(warning))).collect(),
            coverage: coverage::rows(report, true),
            pointers: vec![judges::row(report)],
            ..Self::default()
        };
        if let Some(output) = report.compile_error.as_ref().map(words::compile_error) {
            section.outputs.push((say!("page-compiler-output"), excerpt::head(output.as_bytes(), LINES)));
        }
        if let Some(found) = report.shown() {
            section.add_failure(found);
        }
        section.remarks.extend(report.suspects.iter().skip(1).map(|found| printable(&words::suspect_in_brief(found))));
        section.pointers.push((say!("page-again"), printable_line(again)));
        section
    }

    pub fn untested(name: &str, error: &Error) -> Self {
        let outputs = vec![(say!("page-error"), excerpt::head(words::error(error).as_bytes(), LINES))];
        Self {
            name: printable_line(name),
            verdict: say!("page-not-tested").into(),
            mood: "caution",
            outputs,
            ..Self::default()
        }
    }

    fn add_failure(&mut self, found: &Counterexample) {
        let (case, failure) = (&found.finding.case, &found.finding.failure);
        self.input = Some(Input::new(&case.input));
        self.why = Reasons::of(found);
        let (expected, actual) = outputs::both(found, LINES);
        match &failure.dialogue {
            Some(said) => self.outputs.push((say!("page-dialogue"), dialogue::text(said, LINES))),
            None => self.outputs.extend(
                expected
                    .map(|expected| (say!("page-expected"), expected))
                    .into_iter()
                    .chain([(say!("page-actual"), actual)]),
            ),
        }
        if !failure.stderr.trim().is_empty() {
            self.outputs.push((say!("page-stderr"), printable(&last_lines(&failure.stderr, LINES))));
        }

        if let Some(Strayed { other, .. }) = &found.strayed {
            self.outputs.push((say!("page-other-input"), excerpt::head(&other.case.input, LINES)));
            self.outputs.push((say!("page-other-expected"), excerpt::ends(other.case.answer(), LINES)));
            self.outputs.push((say!("page-other-actual"), excerpt::ends(&other.failure.output, LINES)));
        }

        let strayed = found.strayed.as_ref().map(|strayed| words::strayed(&strayed.shortfall, strayed.shows_inside));
        let remarks = [outputs::remark(found), found.doubt.as_ref().map(words::doubt), strayed];
        self.remarks = remarks.into_iter().flatten().map(|remark| printable(&remark)).collect();
        self.pointers.push((say!("page-from"), printable_line(&words::provenance(found))));
        let Some(saved) = &found.saved else { return };
        let paths = [
            (say!("page-saved"), Some(&saved.path)),
            (say!("page-unshrunk"), saved.original.as_ref()),
            (say!("page-whole-output"), Some(&saved.output)),
            (say!("page-whole-dialogue"), saved.dialogue.as_ref()),
        ];
        for (label, path) in paths {
            self.pointers.extend(path.map(|path| (label, printable_line(&path.display().to_string()))));
        }
    }
}

impl Input {
    fn new(input: &[u8]) -> Self {
        let text = if input.len() <= INPUT_BYTES {
            printable(&String::from_utf8_lossy(input))
        } else {
            excerpt::head(input, LINES)
        };
        Self { exact: text.as_bytes() == input, text, size: counted(tokens(input).count() as u64, "count-token") }
    }
}
