//! One submission's report, made to fit a screen.

use super::style::{BAD, CAUTION, FAINT, GOOD, LABEL, wrapped};
use super::{excerpt, headline};
use crate::files::MIB;
use crate::text::{counted, grouped, last_lines, printable, printable_line, tokens};
use crate::verdict::Verdict;
use crate::verify::{Counterexample, Pass, Report};
use std::fmt::Display;
use std::path::Path;

const INPUT_LINES: usize = 22;
const OUTPUT_LINES: usize = 8;
const STDERR_LINES: usize = 8;
const COMPILER_LINES: usize = 24;
/// Where the text after a label starts.
const GUTTER: usize = 10;

/// `trace` is the working on the counterexample, and `again` the command that repeats the run.
pub fn render(report: &Report, trace: Option<&str>, again: Option<&str>) -> String {
    let mut blocks = vec![title(report)];
    blocks.extend(report.compiler_output.as_ref().map(|output| excerpt::head(output.as_bytes(), COMPILER_LINES)));
    if let Some(found) = &report.counterexample {
        blocks.extend(failure(found));
    }
    if let Some(diagnosis) = &report.diagnosis {
        let (id, tried, failed) = (diagnosis.variant.id, diagnosis.tried, diagnosis.failed);
        blocks.push(format!(
            "{LABEL}It behaves like {id}{LABEL:#} on all {tried} inputs tried, of which {failed} fail.\n{}",
            wrapped(diagnosis.variant.explanation, 0)
        ));
    }
    blocks.extend(trace.map(|trace| trace.trim_end().to_owned()));
    blocks.extend(report.pass.as_ref().filter(|_| report.counterexample.is_none()).map(|pass| coverage(report, pass)));
    blocks.extend(
        report.warnings.iter().map(|warning| format!("{CAUTION}warning{CAUTION:#}   {}", prose(&warning.message))),
    );
    if let Some(found) = &report.counterexample {
        let place = |label, path: &Path| labelled(label, printable_line(&path.display().to_string()));
        let saved = found
            .path
            .iter()
            .map(|path| place("saved", path))
            .chain(found.original.iter().map(|path| place("unshrunk", path)));
        blocks.push(
            saved.chain(again.map(|again| labelled("again", printable_line(again)))).collect::<Vec<_>>().join("\n"),
        );
    }
    blocks.join("\n\n") + "\n"
}

fn title(report: &Report) -> String {
    let style = match report.verdict {
        Verdict::Passed if report.needs_repair() || report.interrupted => CAUTION,
        Verdict::Passed => GOOD,
        _ => BAD,
    };
    let [submission, problem] = [&report.submission, &report.problem].map(|name| printable_line(name));
    let (tests, seconds) = (counted(report.tally.tests, "test"), report.elapsed.as_secs_f64());
    format!(
        "{style}{}{style:#}: {submission} {FAINT}({problem}, {tests}, {seconds:.1} s, seed {}){FAINT:#}",
        headline(report),
        report.seed
    )
}

fn failure(found: &Counterexample) -> Vec<String> {
    let (case, failure) = (&found.finding.case, &found.finding.failure);
    let size = counted(tokens(&case.input).count() as u64, "token");
    // The input stands flush left, so that it can be copied as it is.
    let mut blocks =
        vec![format!("{LABEL}input{LABEL:#} {FAINT}({size}){FAINT:#}\n{}", excerpt::head(&case.input, INPUT_LINES))];

    let output = |bytes: &[u8]| {
        if bytes.trim_ascii().is_empty() {
            "(nothing)".to_owned()
        } else {
            indented(&excerpt::ends(bytes, OUTPUT_LINES))
        }
    };
    let mut outputs = vec![labelled("expected", output(&case.expected)), labelled("actual", output(&failure.output))];
    let is_wrong = failure.verdict == Verdict::WrongAnswer;
    // An exception in a Java thread leaves a clean exit and no output.
    if !failure.stderr.trim().is_empty() && (!is_wrong || failure.output.is_empty()) {
        outputs.push(labelled("stderr", indented(&printable(&last_lines(&failure.stderr, STDERR_LINES)))));
    }
    blocks.push(outputs.join("\n"));

    let difference = || is_wrong.then(|| excerpt::first_difference(&case.expected, &failure.output)).flatten();
    blocks.extend(failure.detail.clone().or_else(difference).map(|detail| wrapped(&printable(&detail), 0)));
    blocks.extend(found.dispute.iter().map(|dispute| {
        wrapped(&format!("{dispute} No undisputed input failed; --skip-disputed leaves such inputs out."), 0)
    }));
    blocks
}

fn coverage(report: &Report, pass: &Pass) -> String {
    let tally = &report.tally;
    let sources = [
        (tally.saved, "saved"),
        (tally.fixed, "fixed"),
        (tally.generated(), "generated"),
        (tally.skipped, "disputed and left out"),
    ];
    let rows = [
        ("inputs", listed(sources.into_iter().map(|(count, source)| (source, count)))),
        ("shapes", listed(tally.shapes.iter().map(|(shape, &count)| (shape, count)))),
        ("sizes", listed(tally.scales.iter().map(|(scale, &count)| (scale, count)))),
        (
            "mistakes",
            pass.mistakes.map_or(String::new(), |(caught, known)| {
                format!("these inputs would have caught {caught} of the {known} known mistakes")
            }),
        ),
        (
            "slowest",
            pass.measured.slowest.as_ref().map_or(String::new(), |input| {
                format!(
                    "{:.3} s of {} s, on {input}",
                    pass.measured.time.as_secs_f64(),
                    report.limits.time.as_secs_f64()
                )
            }),
        ),
        (
            "memory",
            pass.measured.slowest.as_ref().map_or(String::new(), |_| {
                format!("{} MB of {} MB", pass.measured.memory.div_ceil(MIB), report.limits.memory / MIB)
            }),
        ),
    ];
    let rows = rows.into_iter().filter(|(_, text)| !text.is_empty()).map(|(label, text)| labelled(label, prose(&text)));
    rows.chain([format!("{FAINT}A pass is evidence, not proof.{FAINT:#}")]).collect::<Vec<_>>().join("\n")
}

/// "3 saved, 1,200 generated". A no-break space keeps each count with its name until the text is wrapped.
fn listed(counts: impl Iterator<Item = (impl Display, u64)>) -> String {
    let present = counts.filter(|&(_, count)| count > 0);
    present.map(|(name, count)| format!("{}\u{a0}{name}", grouped(count))).collect::<Vec<_>>().join(", ")
}

fn prose(text: &str) -> String {
    wrapped(&printable(text), GUTTER).replace('\u{a0}', " ")
}

fn indented(text: &str) -> String {
    text.replace('\n', &format!("\n{:GUTTER$}", ""))
}

fn labelled(label: &str, text: String) -> String {
    format!("{LABEL}{label:GUTTER$}{LABEL:#}{text}")
}
