//! The headline of a report, and what keeps a suspect short of proof.

use super::derived::{self, reach};
use super::failure::{detail, sanitizer_finding, verdict};
use super::limits::shell_limit;
use super::statement;
use crate::jobs::verify::{BlindSpot, Counterexample, Report};
use crate::model::{Detail, Doubt, Recurrence, Shortfall, ShownPath, Sign, Verdict};
use crate::report::locale::say;
use crate::report::text::printable_line;
use crate::report::text::{counted, grouped};

/// The outcome in a few words. That of a pass names its blind spot.
pub fn headline(report: &Report) -> String {
    let blind_spot = report.pass.as_ref().and_then(|pass| pass.blind_spot.as_ref());
    let has_passed_inputs = report.pass.is_some() && !matches!(blind_spot, Some(BlindSpot::NoAnswers));
    let is_overflow = report.shown().is_some_and(|found| match &found.finding.failure.detail {
        Some(Detail::Sanitizer(finding)) => finding.is_integer_overflow(),
        Some(Detail::Unanswered(sign, wider)) => wider.is_some() || matches!(**sign, Sign::Wraps(_)),
        _ => false,
    });
    match (report.suspected(), report.verdict()) {
        (Some(Verdict::WrongAnswer), _) if is_overflow => say!("suspect-overflow").into(),
        (None, failed @ (Verdict::WrongAnswer | Verdict::UndefinedBehaviour)) if is_overflow => {
            say!("headline-overflow", verdict = verdict(failed))
        }
        (Some(Verdict::NeedsRepair), _) if has_passed_inputs && !report.interrupted => {
            say!("suspect-repair-passed").into()
        }
        (Some(suspected), _) => {
            suspect(suspected, report.shown().and_then(|found| found.finding.failure.doubt.as_ref())).into()
        }
        (None, Verdict::Passed) => blind_spot.map_or(say!("verdict-passed").into(), passed_with),
        (None, _) if report.shown().is_some_and(|found| matches!(found.doubt, Some(Doubt::Overlap { .. }))) => {
            say!("headline-disputed").into()
        }
        (None, other) => verdict(other).into(),
    }
}

fn suspect(suspected: Verdict, doubt: Option<&Doubt>) -> &'static str {
    match (suspected, doubt) {
        (_, Some(Doubt::WhiteSpace)) => say!("suspect-white-space"),
        (_, Some(Doubt::NearlyEqual)) => say!("suspect-nearly-equal"),
        (_, Some(Doubt::Unrepeated { .. })) => say!("suspect-unrepeated"),
        (_, Some(Doubt::UnsoundReference(_) | Doubt::ReferenceMayWrap { .. })) => say!("suspect-either"),
        (Verdict::UndefinedBehaviour, _) => say!("suspect-undefined"),
        (Verdict::NeedsRepair, _) => say!("suspect-repair"),
        (Verdict::TimeLimit, _) => say!("suspect-slow"),
        (Verdict::MemoryLimit, _) => say!("suspect-memory"),
        (Verdict::OutputLimit, _) => say!("suspect-output"),
        (Verdict::RuntimeError, _) => say!("suspect-crash"),
        _ => say!("suspect-wrong"),
    }
}

fn passed_with(blind_spot: &BlindSpot) -> String {
    match blind_spot {
        BlindSpot::NoAnswers => say!("passed-unchecked").into(),
        BlindSpot::OwnReference => say!("passed-against-itself").into(),
        BlindSpot::SameAnswer => say!("passed-same-answer").into(),
        BlindSpot::CheckedUpTo(reached) => say!("passed-up-to", checked = reach(&reached.quantity, reached.checked)),
        BlindSpot::LargerUnchecked => say!("passed-larger-unchecked").into(),
        BlindSpot::NoLargeInputs => say!("passed-small").into(),
    }
}

/// What is missing for proof, and how to settle it.
pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::Overlap { right, literal } => {
            let literal = literal.iter().map(i32::to_string).collect::<Vec<_>>().join(say!("either-or"));
            say!("doubt-overlap", right, literal)
        }
        Doubt::Breaks(promise) => derived::broken(promise),
        Doubt::NotCompared => say!("not-compared").into(),
        Doubt::UnusualAnswer(token) => say!("unusual-answer", token),
        Doubt::NoReference => say!("doubt-no-reference").into(),
        Doubt::UnrunValidator(name) => say!("doubt-unrun-validator", name),
        Doubt::EarlierGenerator(folder) => say!("from-earlier-generator", folder = folder.shown()),
        Doubt::Draft(drafted) => statement::doubt(drafted),
        Doubt::SeveralAnswers => say!("doubt-several-answers").into(),
        Doubt::OneReference => say!("doubt-one-reference").into(),
        Doubt::NoAnswer => say!("doubt-no-answer").into(),
        Doubt::SlowReference => say!("doubt-slow-reference").into(),
        Doubt::NoHacking => say!("doubt-no-hacking").into(),
        Doubt::UnsoundReference(finding) => say!("doubt-unsound-reference", finding = sanitizer_finding(finding)),
        Doubt::ReferenceMayWrap { bits } => say!("doubt-wraps", bits),
        Doubt::UnusedChecker(path) => say!("doubt-unused-checker", path = path.shown()),
        Doubt::NearlyEqual => say!("doubt-nearly-equal").into(),
        Doubt::WhiteSpace => say!("doubt-white-space").into(),
        Doubt::OutputIsRight => say!("doubt-output-is-right").into(),
        Doubt::WithinMargin => say!("doubt-within-margin").into(),
        Doubt::Unrepeated { fresh_runs, in_engine } => {
            let runs = counted(u64::from(*fresh_runs), "count-fresh-run");
            match in_engine {
                Some(Recurrence { failed, runs: tries }) => {
                    say!("doubt-rare", runs, failed = grouped(*failed), tries = grouped(*tries))
                }
                None => say!("doubt-unrepeated", runs),
            }
        }
        Doubt::NarrowLong => say!("doubt-narrow-long").into(),
        Doubt::ShellLimit(limit) => say!("crashed-under", limit = shell_limit(*limit)),
    }
}

/// All that there is to say of a suspect whose input is not shown.
pub fn suspect_in_brief(found: &Counterexample) -> String {
    let failure = &found.finding.failure;
    let seen = match (&failure.detail, &failure.doubt) {
        (Some(seen), doubt) if *doubt != Some(Doubt::WhiteSpace) => detail(seen),
        (_, Some(Doubt::WhiteSpace | Doubt::NearlyEqual)) => String::new(),
        _ => say!("wrong-output").into(),
    };
    let place = found.saved.as_ref().map(|saved| say!("input-is-in", path = saved.path.shown()));
    let parts = [Some(seen), found.doubt.as_ref().map(doubt), place];
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// How the smallest failing input leaves the generator's range.
pub fn strayed(Shortfall { token, line, least, is_word, examples }: &Shortfall, shows_inside: bool) -> String {
    let examples = counted(*examples as u64, "count-input");
    let how = match is_word {
        true => say!("strayed-word", token, line, least, examples),
        false => say!("strayed-number", token, line, least, examples),
    };
    if shows_inside { say!("strayed-smaller", how) } else { say!("strayed-shown", how) }
}

/// The groups of tests that it passes.
pub fn groups(report: &Report) -> String {
    let passed: Vec<_> =
        report.groups.iter().filter(|(_, has_passed)| *has_passed).map(|(name, _)| printable_line(name)).collect();
    if passed.is_empty() && !report.groups.is_empty() { say!("no-groups").into() } else { passed.join(" ") }
}
