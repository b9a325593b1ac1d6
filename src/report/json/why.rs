//! Why a submission fails, as keys of its object.

use super::{text, trimmed};
use crate::jobs::verify::Report;
use crate::model::{Cause, Mending, Mismatch, Why};
use crate::report::why::marked;
use crate::report::words;
use serde_json::{Value, json};

/// The kinds are listed in docs/why.md.
fn kind(cause: &Cause) -> Value {
    json!(match cause {
        Cause::Warned(warning) => return super::warning(warning)["kind"].take(),
        Cause::UndefinedBehaviour(_) => "undefined_behaviour",
        Cause::CasesInterfere => "state_between_cases",
        Cause::DebugPrints { .. } => "debug_print",
        Cause::Recursion { .. } => "recursion",
        Cause::OnlyOnFailures { .. } => "failing_line",
        Cause::Output { mismatch, .. } => match mismatch {
            Mismatch::Wrapped { .. } => "overflow",
            Mismatch::LacksModulo(_) => "missing_modulo",
            Mismatch::OffByModulus(_) => "off_by_modulus",
            Mismatch::OffBy(1 | -1) => "off_by_one",
            Mismatch::OffBy(2..) | Mismatch::TooHigh => "too_high",
            Mismatch::OffBy(_) | Mismatch::TooLow => "too_low",
            Mismatch::Precision => "precision",
            Mismatch::Order => "order",
            Mismatch::Case => "case",
            Mismatch::Spacing => "spacing",
            Mismatch::StopsShort => "stops_short",
            Mismatch::GoesOn => "extra_output",
        },
    })
}

/// The keys that a report's object gets.
pub fn keys(report: &Report) -> [(&'static str, Value); 7] {
    let (shown, blank) = (report.shown(), Why::default());
    let why = shown.map_or(&blank, |found| &found.why);
    let cause = why
        .cause
        .as_ref()
        .map(|cause| json!({"kind": kind(cause), "message": words::cause(cause), "line": cause.line()}));
    let rule = why.rule.as_ref().map(|rule| json!({"message": words::rule(rule)}));
    let pattern = shown.and_then(marked).map(|(input, mark)| json!({"input": text(&input), "mark": mark}));
    let neighbour = why
        .neighbour
        .as_ref()
        .map(|case| json!({"input": text(&case.input), "expected": case.expected.as_deref().map(trimmed)}));
    let (mut edit, mut leads) = (Value::Null, Vec::new());
    match &why.mending {
        Some(Mending::Edit { change, tests }) => {
            edit = json!({"line": change.line, "before": change.before, "after": change.after, "diff": change.diff, "tests": tests});
        }
        Some(Mending::Leads(all)) => {
            leads.extend(all.iter().map(|lead| json!({"line": lead.change.line, "message": words::lead(lead), "mended": lead.mended, "failing": lead.failing})));
        }
        _ => {}
    }
    [
        ("cause", json!(cause)),
        ("rule", json!(rule)),
        ("pattern", json!(pattern)),
        ("passes", json!(neighbour)),
        ("edit", edit),
        ("leads", json!(leads)),
        ("edit_message", json!(why.mending.as_ref().map(|mending| words::mending(mending, why.cause.as_ref())))),
    ]
}
