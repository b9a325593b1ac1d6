//! One JSON object per submission. Keys may be added, but none is ever changed or removed.

use crate::verify::{Counterexample, Pass, Report};
use serde_json::{Value, json};
use std::borrow::Cow;
use std::path::PathBuf;
use std::time::Duration;

pub const SCHEMA: u32 = 1;

pub fn report(report: &Report) -> Value {
    let diagnosis = report.diagnosis.map(|diagnosis| {
        json!({"explanation": diagnosis.variant.explanation, "tried": diagnosis.tried, "failed": diagnosis.failed})
    });
    json!({
        "schema": SCHEMA,
        "problem": report.problem,
        "submission": report.submission,
        "verdict": report.verdict,
        "seed": report.seed,
        "tests": report.tally.tests,
        "seconds": seconds(report.elapsed),
        "engine": if report.resident { "resident" } else { "process" },
        "counterexample": report.counterexample.as_ref().map(counterexample),
        "mistake": report.diagnosis.map(|diagnosis| diagnosis.variant.id),
        "warnings": report.warnings,
        "diagnosis": diagnosis,
        "coverage": report.pass.as_ref().map(|pass| coverage(report, pass)),
        "compiler_output": report.compiler_output,
        "interrupted": report.interrupted,
    })
}

fn counterexample(found: &Counterexample) -> Value {
    let path = |path: &Option<PathBuf>| path.as_ref().map(|path| path.display().to_string());
    let (case, failure) = (&found.finding.case, &found.finding.failure);
    json!({
        "input": text(&case.input),
        "expected": text(case.expected.trim_ascii_end()),
        "actual": text(failure.output.trim_ascii_end()),
        "disputed": found.dispute.is_some(),
        "path": path(&found.path),
        "original_path": path(&found.original),
        "detail": failure.detail,
        "dispute": found.dispute,
        "stderr": failure.stderr,
    })
}

fn coverage(report: &Report, pass: &Pass) -> Value {
    let tally = &report.tally;
    json!({
        "saved": tally.saved,
        "fixed": tally.fixed,
        "shapes": tally.shapes,
        "sizes": tally.scales,
        "skipped_disputed": tally.skipped,
        "mistakes_caught": pass.mistakes.map(|(caught, _)| caught),
        "mistakes_known": pass.mistakes.map(|(_, known)| known),
        "slowest_input": pass.measured.slowest,
        "slowest_seconds": seconds(pass.measured.time),
        "peak_bytes": pass.measured.memory,
        "limit_seconds": seconds(report.limits.time),
        "limit_bytes": report.limits.memory,
    })
}

pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// To the millisecond.
pub fn seconds(duration: Duration) -> f64 {
    duration.as_millis() as f64 / 1000.0
}
