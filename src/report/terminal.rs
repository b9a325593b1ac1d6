//! One submission's report, made to fit a screen.

use super::locale::say;
use super::style::{BAD, CAUTION, FAINT, GOOD, LABEL, styled, wrapped};
use super::text::{counted, padded, printable, printable_line};
use super::why::{self, Part};
use super::{coverage, dialogue, excerpt, judges, outputs, words};
use crate::base::text::{last_lines, tokens};
use crate::jobs::verify::{Counterexample, Diagnosis, Report, Strayed};
use crate::model::{Verdict, Warning};

const INPUT_LINES: usize = 22;
pub const OUTPUT_LINES: usize = 8;
const DIALOGUE_LINES: usize = 20;
const STDERR_LINES: usize = 8;
const COMPILER_LINES: usize = 24;
/// Where the text after a label starts.
const GUTTER: usize = 10;

/// `trace` is the working on the counterexample, and `again` the command that repeats the run.
pub fn render(report: &Report, trace: Option<&str>, again: Option<&str>, is_verbose: bool) -> String {
    let mut blocks = vec![title(report)];
    blocks.extend(
        report
            .compile_error
            .as_ref()
            .map(|error| excerpt::head(words::compile_error(error).as_bytes(), COMPILER_LINES)),
    );
    if let Some(found) = report.shown() {
        blocks.extend(failure(found));
    }
    blocks.extend(report.shown().and_then(why_block));
    blocks.extend(report.diagnosis.as_ref().map(|diagnosis| diagnosis_block(diagnosis, true)));
    blocks.extend(trace.map(|trace| trace.trim_end().to_owned()));
    blocks.extend(report.suspects.iter().skip(1).map(suspect_block));
    // What must change is the point of such a report, so it comes before what has passed.
    let (against, others): (Vec<_>, Vec<_>) = report.warnings.iter().partition(|warning| warning.suspected().is_some());
    blocks.extend(against.into_iter().map(warning_block));
    let mut rows = coverage::rows(report, is_verbose);
    if report.shown().is_none() {
        rows.push(judges::row(report));
    }
    let mut covered = rows_block(&rows);
    if report.verdict() == Verdict::Passed {
        covered += &format!("\n{}", styled(FAINT, say!("pass-is-evidence")));
    }
    blocks.extend((!covered.is_empty()).then_some(covered));
    blocks.extend(others.into_iter().map(warning_block));
    if let Some(found) = report.shown() {
        blocks.push(pointers(report, found, again));
    }
    blocks.join("\n\n") + "\n"
}

/// The report of a submission that fails on the same input as the `earlier` ones, whose first has shown it.
pub fn render_briefly(report: &Report, earlier: &[&Report]) -> String {
    let mut lines = vec![title(report)];
    if let Some((found, first)) = report.shown().zip(earlier.first()) {
        lines.push(labelled(say!("label-input"), say!("same-input", submission = printable_line(&first.submission))));
        lines.extend(actual_rows(found, outputs::both(found, OUTPUT_LINES).1));
        lines.extend(outputs::remark(found).map(|remark| wrapped(&printable(&remark), 0)));
        lines.extend(doubt_block(found));
        lines.extend(why_block(found));
        lines.extend(report.suspects.iter().skip(1).map(suspect_block));
    }
    let mistakes = |report: &Report| words::mistakes(report.diagnosis.as_ref());
    let is_new = earlier.iter().all(|other| mistakes(other) != mistakes(report));
    lines.extend(report.diagnosis.as_ref().map(|diagnosis| diagnosis_block(diagnosis, is_new)));
    let said = Vec::from_iter(
        earlier
            .iter()
            .flat_map(|other| &other.warnings)
            .filter(|warning| matches!(warning, Warning::ValidatorOnly { .. } | Warning::NoValidator))
            .map(warning_block),
    );
    lines.extend(report.warnings.iter().map(warning_block).filter(|warning| !said.contains(warning)));
    lines.join("\n") + "\n"
}

fn why_block(found: &Counterexample) -> Option<String> {
    let text = |part: &Part| match part {
        Part::Prose(sentence) => prose(sentence),
        Part::Text(text) => indented(text),
    };
    let row = |(label, parts): (&str, Vec<Part>)| {
        labelled(label, parts.iter().map(text).collect::<Vec<_>>().join(&indented("\n")))
    };
    let rows: Vec<_> = why::rows(found).into_iter().map(row).collect();
    (!rows.is_empty()).then(|| rows.join("\n"))
}

fn diagnosis_block(diagnosis: &Diagnosis, is_explained: bool) -> String {
    let [claim, grounds] = words::behaves_like(diagnosis);
    let explanations = words::explanations(diagnosis).into_iter().filter(|_| is_explained);
    let paragraphs = [format!("{LABEL}{claim}{LABEL:#} {grounds}")].into_iter().chain(explanations);
    Vec::from_iter(paragraphs.map(|paragraph| wrapped(&paragraph, 0))).join("\n")
}

fn title(report: &Report) -> String {
    let style = match report.verdict() {
        Verdict::Passed => GOOD,
        Verdict::Suspect | Verdict::Interrupted => CAUTION,
        _ => BAD,
    };
    let [submission, problem] = [&report.submission, &report.problem].map(|name| printable_line(name));
    let (tests, seconds) = (counted(report.tally.tests, "count-test"), report.elapsed.as_secs_f64());
    let run = say!("time-and-seed", seconds = format!("{seconds:.1}"), seed = report.seed);
    format!("{style}{}{style:#}: {submission} {FAINT}({problem}, {tests}, {run}){FAINT:#}", words::headline(report))
}

fn failure(found: &Counterexample) -> Vec<String> {
    let (expected, actual) = outputs::both(found, OUTPUT_LINES);
    let expected = expected.filter(|_| found.finding.failure.dialogue.is_none());
    let outputs = expected
        .map(|expected| output_row(say!("label-expected"), expected))
        .into_iter()
        .chain(actual_rows(found, actual));
    let mut blocks = vec![input_block(&found.finding.case.input), Vec::from_iter(outputs).join("\n")];
    blocks.extend(outputs::remark(found).map(|remark| wrapped(&printable(&remark), 0)));
    blocks.extend(doubt_block(found));
    if let Some(Strayed { shortfall, shows_inside, other }) = &found.strayed {
        blocks.push(wrapped(&printable(&words::strayed(shortfall, *shows_inside)), 0));
        let outputs =
            [(say!("label-expected"), other.case.answer()), (say!("label-actual"), &other.failure.output[..])];
        let rows = outputs.map(|(label, text)| output_row(label, excerpt::ends(text, OUTPUT_LINES)));
        blocks.extend([input_block(&other.case.input), rows.join("\n")]);
    }
    blocks
}

fn doubt_block(found: &Counterexample) -> Option<String> {
    let doubt = found.doubt.as_ref()?;
    let advice = if doubt.makes_a_suspect() { "" } else { say!("on-disputes") };
    Some(wrapped(&printable(format!("{} {advice}", words::doubt(doubt)).trim_end()), 0))
}

fn suspect_block(found: &Counterexample) -> String {
    padded(&styled(CAUTION, say!("verdict-suspect")), GUTTER) + &prose(&words::suspect_in_brief(found))
}

fn output_row(label: &str, text: String) -> String {
    labelled(label, if text.is_empty() { say!("nothing").into() } else { indented(&text) })
}

fn actual_rows(found: &Counterexample, actual: String) -> Vec<String> {
    let failure = &found.finding.failure;
    let mut rows = vec![match &failure.dialogue {
        Some(said) => format!("{}\n{}", styled(LABEL, say!("label-dialogue")), dialogue::text(said, DIALOGUE_LINES)),
        None => output_row(say!("label-actual"), actual),
    }];
    // An exception in a Java thread leaves a clean exit and no output.
    if !failure.stderr.trim().is_empty() && (failure.verdict != Verdict::WrongAnswer || failure.output.is_empty()) {
        rows.push(output_row(say!("label-stderr"), printable(&last_lines(&failure.stderr, STDERR_LINES))));
    }
    rows
}

/// What it was judged by, where the input came from, where it is now, and how to run it again.
fn pointers(report: &Report, found: &Counterexample, again: Option<&str>) -> String {
    let mut rows = vec![judges::row(report), (say!("label-from"), words::provenance(found))];
    if let Some(saved) = &found.saved {
        rows.push((say!("label-saved"), saved.path.display().to_string()));

        rows.extend(saved.original.iter().map(|path| (say!("label-unshrunk"), path.display().to_string())));
        let output = &found.finding.failure.output;
        let is_whole = outputs::both(found, OUTPUT_LINES).1.as_bytes() == output.trim_ascii_end();
        let whole = saved
            .dialogue
            .as_ref()
            .map(|path| (say!("label-dialogue"), path))
            .or((!is_whole).then_some((say!("label-output"), &saved.output)));
        rows.extend(whole.map(|(label, path)| (label, path.display().to_string())));
    }
    rows.extend(again.map(|again| (say!("label-again"), again.to_owned())));
    Vec::from_iter(rows.iter().map(|(label, text)| labelled(label, printable_line(text)))).join("\n")
}

/// The input stands flush left, so that it can be copied as it is.
pub fn input_block(input: &[u8]) -> String {
    let size = counted(tokens(input).count() as u64, "count-token");
    format!("{} {FAINT}({size}){FAINT:#}\n{}", styled(LABEL, say!("label-input")), excerpt::head(input, INPUT_LINES))
}

pub fn rows_block(rows: &[(&str, String)]) -> String {
    Vec::from_iter(rows.iter().map(|(label, text)| labelled(label, prose(text)))).join("\n")
}

pub fn warning_block(warning: &Warning) -> String {
    let label = if warning.suspected().is_some() { say!("verdict-suspect") } else { say!("label-warning") };
    padded(&styled(CAUTION, label), GUTTER) + &prose(&words::warning(warning))
}

fn prose(text: &str) -> String {
    wrapped(&printable(text), GUTTER).replace('\u{a0}', " ")
}

fn indented(text: &str) -> String {
    text.replace('\n', &format!("\n{:GUTTER$}", ""))
}

pub fn labelled(label: &str, text: String) -> String {
    styled(LABEL, padded(label, GUTTER)) + &text
}
