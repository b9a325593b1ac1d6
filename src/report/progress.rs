//! The progress line on standard error. It shows only on a terminal, and only once it is turned on.
//!
//! A failure stands above it until its report is ready. The input of a long wait is shown there too, with or without
//! a terminal.

use super::locale::say;
use super::text::printable_line;
use super::{excerpt, words};
use crate::base::progress::{Listener, Progress};
use crate::model::{Case, Failure, Hang, Phase, Verdict};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

const WAITING: &str = "{spinner} {wide_msg}";
const COUNTING: &str = "{spinner} {human_pos} {wide_msg}";
const INPUT_LINES: usize = 30;
/// A failure can be taken off the screen only if all of it is still there.
const EARLY_INPUT_LINES: usize = 6;
const EARLY_OUTPUT_LINES: usize = 2;

struct Line(ProgressBar);

/// A process has one standard error, and whatever prints must first take the line away. Jobs get it as a `Progress`.
static LINE: OnceLock<ProgressBar> = OnceLock::new();

pub fn turn_on() -> Progress {
    Progress::heard_by(Arc::new(Line(LINE.get_or_init(ProgressBar::no_length).clone())))
}

/// Takes the line away, so that a result can be printed.
pub fn clear() {
    if let Some(line) = LINE.get() {
        line.disable_steady_tick();
        line.set_prefix("");
        line.finish_and_clear();
    }
}

impl Listener for Line {
    fn begin(&self, phase: Phase) {
        if !io::stderr().is_terminal() {
            return;
        }
        let towards_an_end =
            format!("{{spinner}} {}", say!("stage-progress", percent = "{percent}", what = "{msg}", time = "{eta}"));
        let (template, message) = match phase {
            Phase::Building { file } => (WAITING, say!("stage-building", file)),
            Phase::BuildingProblem { problem } => (WAITING, say!("stage-building-problem", problem)),
            Phase::BuildingSanitized => (WAITING, say!("stage-building-sanitized").into()),
            Phase::Precompiling { header } => (WAITING, say!("stage-precompiling", header)),
            Phase::Testing { file } => (COUNTING, say!("stage-testing", file)),
            Phase::Deriving => (WAITING, say!("stage-deriving").into()),
            Phase::TestingDerived => (COUNTING, say!("stage-testing-derived").into()),
            Phase::TestingWorstCases => (COUNTING, say!("stage-testing-worst-cases").into()),
            Phase::TestingUnanswered => (WAITING, say!("stage-testing-unanswered").into()),
            Phase::BuildingTraced => (WAITING, say!("stage-building-traced").into()),
            Phase::Fuzzing => (COUNTING, say!("stage-fuzzing").into()),
            Phase::TestingSanitized => (COUNTING, say!("stage-testing-sanitized").into()),
            Phase::TestingPastPrints => (COUNTING, say!("stage-testing-past-prints").into()),
            Phase::Shrinking => (COUNTING, say!("stage-shrinking").into()),
            Phase::Explaining => (WAITING, say!("stage-explaining").into()),
            Phase::SeekingEdit => (COUNTING, say!("stage-seeking-edit").into()),
            Phase::SeekingMistake { id } => (COUNTING, say!("stage-seeking", id)),
            Phase::Sampling { problem } => (COUNTING, say!("stage-sampling", problem)),
            Phase::Exhausting { problem, .. } => (&*towards_an_end, problem.into()),
            Phase::Writing { .. } => (&*towards_an_end, say!("stage-writing").into()),
            Phase::WritingTests => (WAITING, say!("stage-writing-tests").into()),
            Phase::Minimizing { problem } => (WAITING, say!("stage-minimizing", problem)),
        };
        let Self(line) = self;
        // A search that starts again has given its failure up.
        if matches!(phase, Phase::Testing { .. } | Phase::Building { .. }) {
            line.set_prefix("");
        }
        let template = if line.prefix().is_empty() { template.into() } else { format!("{{prefix}}\n{template}") };
        line.set_style(ProgressStyle::with_template(&template).expect("the templates are valid"));
        line.set_message(printable_line(&message));
        line.set_length(match phase {
            Phase::Exhausting { parts: total, .. } | Phase::Writing { inputs: total } => total,
            _ => u64::MAX,
        });
        line.reset();
        line.enable_steady_tick(Duration::from_millis(100));
    }

    fn advance(&self, by: u64) {
        self.0.inc(by);
    }

    fn seems_to_fail(&self, case: &Case, failure: &Failure) {
        let heading = say!("seems-to-fail", verdict = words::verdict(failure.verdict));
        // An echoed Ctrl-C moves the cursor down, and the first row then stays on the screen. So that is a blank one.
        let mut parts = vec![" ".into(), heading, excerpt::head(&case.input, EARLY_INPUT_LINES)];
        if failure.verdict == Verdict::WrongAnswer && failure.dialogue.is_none() && case.expected.is_some() {
            let [expected, actual] =
                [case.answer(), &failure.output].map(|text| excerpt::head(text, EARLY_OUTPUT_LINES));
            parts.extend([say!("seems-to-fail-expected", expected), say!("seems-to-fail-actual", actual)]);
        }
        self.0.set_prefix(parts.join("\n"));
    }

    fn seems_to_hang(&self, hang: Hang) {
        let (heading, input) = (printable_line(&words::seems_to_hang(hang)), excerpt::head(hang.input, INPUT_LINES));
        self.0.suspend(|| _ = writeln!(io::stderr(), "{heading}\n{input}\n"));
    }
}
