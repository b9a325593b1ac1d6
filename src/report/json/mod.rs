//! One JSON object per submission. Keys may be added, but none is ever removed.

mod why;

use super::{dialogue, fuzzing, words};
use crate::jobs::verify::{BlindSpot, Counterexample, Pass, Reached, Report, Strayed};
use crate::model::{Doubt, Verdict, Warning};
use serde_json::{Value, json};
use std::borrow::Cow;
use std::path::PathBuf;
use std::time::Duration;

pub const SCHEMA: u32 = 1;

pub fn report(report: &Report) -> Value {
    let sole = report.diagnosis.as_ref().and_then(|diagnosis| Some((diagnosis.sole.as_ref()?, diagnosis)));
    let diagnosis = sole.map(|(mistake, diagnosis)| {
        json!({"explanation": words::explanation(mistake), "tried": diagnosis.tried, "failed": diagnosis.failed})
    });
    let named = report.diagnosis.iter().flat_map(|diagnosis| &diagnosis.named);
    let warnings = report.suspects.iter().map(suspect).chain(report.warnings.iter().map(warning));
    let mut object = json!({
        "schema": SCHEMA,
        "problem": report.problem,
        "submission": report.submission,
        "verdict": report.verdict(),
        "suspected": report.suspected(),
        "judge": report.judge.title.map(|_| report.judge.name),
        "limit_seconds": seconds(report.limits.time),
        "limit_bytes": report.limits.memory,
        "seed": report.seed,
        "tests": report.tally.tests,
        "seconds": seconds(report.elapsed),
        "engine": if report.resident { "resident" } else { "process" },
        "counterexample": report.failed_on().map(counterexample),
        "suspect": report.shown().filter(|_| report.verdict() == Verdict::Suspect).map(counterexample),
        "mistake": sole.map(|(mistake, _)| &mistake.id),
        "mistakes": named.map(|mistake| &mistake.id).collect::<Vec<_>>(),
        "warnings": warnings.collect::<Vec<_>>(),
        "diagnosis": diagnosis,
        "coverage": report.pass.as_ref().map(|pass| coverage(report, pass)),
        "fuzz": report.fuzzing.as_ref().map(fuzzing::json),
        "compiler_output": report.compile_error.as_ref().map(words::compile_error),
        "interrupted": report.interrupted,
        "groups": report.groups.iter().map(|(name, has_passed)| json!({"name": name, "passed": has_passed})).collect::<Vec<_>>(),
    });
    for (key, value) in why::keys(report) {
        object[key] = value;
    }
    object
}

fn counterexample(found: &Counterexample) -> Value {
    let (saved, path) = (found.saved.as_ref(), |path: &PathBuf| path.display().to_string());
    let (case, failure) = (&found.finding.case, &found.finding.failure);
    let dispute = found.doubt.as_ref().filter(|doubt| !doubt.makes_a_suspect());
    json!({
        "input": text(&case.input),
        "expected": case.expected.as_deref().map(trimmed),
        "actual": trimmed(&failure.output),
        "disputed": dispute.is_some(),
        "path": saved.map(|saved| path(&saved.path)),
        "original_path": saved.and_then(|saved| saved.original.as_ref()).map(path),
        "actual_path": saved.map(|saved| path(&saved.output)),
        "origin": words::origin(&found.origin),
        "shrunk": found.is_shrunk,
        "detail": failure.detail.as_ref().map(words::detail),
        "dispute": dispute.map(words::doubt),
        "doubt": found.doubt.as_ref().map(words::doubt),
        "verdict": failure.verdict,
        "derived": found.origin.is_derived(),
        "stderr": failure.stderr,
        "dialogue": failure.dialogue.as_ref().map(dialogue::json),
        "dialogue_path": saved.and_then(|saved| saved.dialogue.as_ref()).map(path),
        "outside_generator": found.strayed.as_ref().map(strayed),
    })
}

fn strayed(Strayed { shortfall, shows_inside, other }: &Strayed) -> Value {
    json!({
        "message": words::strayed(shortfall, *shows_inside),
        "other_is_inside": !shows_inside,
        "input": text(&other.case.input),
        "expected": trimmed(other.case.answer()),
        "actual": trimmed(&other.failure.output),
    })
}

/// A submission may be suspect in several ways, so each is listed among the warnings.
fn suspect(found: &Counterexample) -> Value {
    let kind = match found.finding.failure.doubt.as_ref().or(found.doubt.as_ref()) {
        Some(Doubt::WhiteSpace) => "white_space",
        Some(Doubt::OutputIsRight) => "undefined_behaviour",
        Some(Doubt::WithinMargin | Doubt::SlowReference) => "slow",
        Some(Doubt::NoHacking) => "no_hacking",
        Some(Doubt::NoAnswer) => "no_answer",
        Some(Doubt::Unrepeated { .. }) => "unrepeated_failure",
        Some(Doubt::ShellLimit(_)) => "shell_limit",
        Some(Doubt::EarlierGenerator(_)) => "earlier_generator",
        Some(Doubt::NarrowLong) => "narrow_long",
        Some(Doubt::NearlyEqual) => "nearly_equal",
        Some(
            Doubt::UnsoundReference(_)
            | Doubt::ReferenceMayWrap { .. }
            | Doubt::UnusedChecker(_)
            | Doubt::SeveralAnswers,
        ) => "doubtful_answer",
        _ => "doubtful_input",
    };
    json!({"kind": kind, "message": words::suspect_in_brief(found)})
}

fn coverage(report: &Report, pass: &Pass) -> Value {
    let tally = &report.tally;
    json!({
        "saved": tally.saved,
        "fixed": tally.fixed,
        "shapes": tally.shapes,
        "sizes": tally.scales,
        "derived": tally.derived(),
        "derived_shapes": tally.derived_shapes,
        "derived_dropped": tally.dropped,
        "main_count": pass.reached.first().map(|Reached { quantity, run, checked }| json!({
            "name": quantity.name,
            "is_length": quantity.is_length,
            "reached": run,
            "checked": checked,
            "allowed": quantity.allowed,
        })),
        "blind_spot": pass.blind_spot.as_ref().map(|blind_spot| match blind_spot {
            BlindSpot::NoAnswers => "no_answers",
            BlindSpot::OwnReference => "own_reference",
            BlindSpot::SameAnswer => "same_answer",
            BlindSpot::CheckedUpTo(_) | BlindSpot::LargerUnchecked => "large_answers",
            BlindSpot::NoLargeInputs => "large_inputs",
        }),
        "compared": tally.compared,
        "largest_compared_tokens": tally.largest_compared.tokens,
        "largest_tokens": tally.largest.tokens,
        "skipped_disputed": tally.skipped,
        "mistakes_caught": pass.mistakes.map(|(caught, _)| caught),
        "mistakes_known": pass.mistakes.map(|(_, known)| known),
        "slowest_input": pass.measured.slowest.as_ref().map(words::origin),
        "slowest_seconds": seconds(pass.measured.time),
        "peak_bytes": pass.measured.memory,
        "limit_seconds": seconds(report.limits.time),
        "limit_bytes": report.limits.memory,
    })
}

/// The kinds are listed in docs/one-page.md.
pub fn warning(warning: &Warning) -> Value {
    let kind = match warning {
        Warning::NeedsRepair(_) => "needs_repair",
        Warning::Encoding { .. } => "encoding",
        Warning::OtherFiles { .. } => "other_files",
        Warning::JavaTooNew { .. } | Warning::NewerMain { .. } => "java_version",
        Warning::StaticData { .. } => "static_memory",
        Warning::UndefinedBehaviourBehind(_) => "undefined_behaviour",
        Warning::WrapsBehind(_) => "overflow",
        Warning::SanitizerUnavailable(_) | Warning::OnlyUbsan(_) => "sanitizer_unavailable",
        Warning::SanitizerTooSlow => "sanitizer_too_slow",
        Warning::RustEdition(_) => "rust_edition",
        Warning::Timing(_) => "timing",
        Warning::LimitsUntested { .. } => "limits_untested",
        Warning::SameAnswer(_) => "same_answer",
        Warning::Unguided { .. } => "fuzz_unguided",
        Warning::DrawsRejected { .. } => "draws_rejected",
        Warning::Unmutated => "fuzz_unmutated",
        Warning::DebugPrints(_) => "debug_output",
        Warning::NoOutput => "no_output",
        Warning::FailsAfterAnswer { .. } => "fails_after_answer",
        Warning::FailsSimplest(_) => "fails_simplest",
        Warning::ShrinkIncomplete => "shrink_incomplete",
        Warning::DiagnosisIncomplete => "diagnosis_incomplete",
        Warning::EngineFallback { .. } => "engine_fallback",
        Warning::MemoryLimitRaised { .. } => "memory_limit_raised",
        Warning::NarrowLong { .. } | Warning::JudgesLong { .. } => "narrow_long",
        Warning::NoContainment(_) => "no_containment",
        Warning::InputNotSaved(_) | Warning::CacheUnusable(_) => "storage",
        Warning::TooMuchSaved { .. } | Warning::SavedSkipped { .. } | Warning::LeftOut(_) => "skipped_file",
        Warning::MisnamedMetadata(_) => "misnamed_file",
        Warning::FromEarlierGenerator { .. } => "earlier_generator",
        Warning::SeedsSkipped(crate::model::JudgeFault::InvalidGenerated { .. }) => "invalid_generated",
        Warning::SeedsSkipped(_) => "generator_crashed",
        Warning::OutOfReach { .. } => "reference_out_of_reach",
        Warning::NoReference | Warning::SampleUnanswered(_) => "no_reference",
        Warning::OwnReference => "own_reference",
        Warning::ReferencesDiffer { .. } => "references_differ",
        Warning::DifferenceVaries | Warning::VariesUnexplained => "nondeterministic",
        Warning::NoValidator => "no_validator",
        Warning::ValidatorOnly { .. } => "validator_only",
        Warning::GeneratorIgnoresSeed { .. } => "generator_ignores_seed",
        Warning::Drafted(_) => "drafted_inputs",
        Warning::SeveralAnswers(_) => "several_answers",
        Warning::LargestTrimmed { .. } => "largest_trimmed",
        Warning::UnreadOutput { .. } => "unread_output",
        Warning::MeasuredTimeLimit { .. } => "measured_time_limit",
        Warning::OwnTestsOnly => "own_tests_only",
        Warning::Interrupted => "interrupted",
    };
    json!({"kind": kind, "message": words::warning(warning)})
}

pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// An output, without the white space at its end.
pub fn trimmed(bytes: &[u8]) -> Cow<'_, str> {
    text(bytes.trim_ascii_end())
}

/// To the millisecond.
pub fn seconds(duration: Duration) -> f64 {
    duration.as_millis() as f64 / 1000.0
}
