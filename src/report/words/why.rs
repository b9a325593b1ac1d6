//! What experiments have shown about a failure.

use super::failure::detail;
use super::warning::warning;
use crate::base::text::clip;
use crate::model::{Cause, Claim, Detail, Lead, Mending, Mismatch, NotSought, Rule};
use crate::report::locale::say;
use crate::report::text::{counted, grouped};

/// A piece of code in a sentence is cut to so many letters.
const CODE: usize = 60;

fn inputs(count: usize) -> String {
    counted(count as u64, "count-input")
}

pub fn cause(cause: &Cause) -> String {
    match cause {
        Cause::Warned(said) => warning(said),
        Cause::UndefinedBehaviour(found) => detail(&Detail::Sanitizer(found.clone())),
        Cause::CasesInterfere => say!("cause-cases").into(),
        Cause::Output { mismatch: how, wrong } => {
            let seen = if *wrong == 1 {
                say!("cause-seen-once").into()
            } else {
                say!("cause-seen-on", inputs = inputs(*wrong))
            };
            format!("{} {seen}", mismatch(*how))
        }
        Cause::DebugPrints { lines, mended } => match &lines[..] {
            [line] => say!("cause-print", line, inputs = inputs(*mended)),
            _ => say!(
                "cause-prints",
                lines = Vec::from_iter(lines.iter().map(u32::to_string)).join(", "),
                inputs = inputs(*mended)
            ),
        },
        Cause::Recursion { line, depth } => say!("cause-recursion", line, depth = grouped(*depth as u64)),
        Cause::OnlyOnFailures { line, code, failing, passing } => {
            say!("cause-line", line, code = clip(code.lines().next().unwrap_or_default(), CODE), failing, passing)
        }
    }
}

/// In a few words, for a table.
pub fn cause_in_brief(cause: &Cause) -> Option<&'static str> {
    Some(match cause {
        Cause::Warned(_) | Cause::UndefinedBehaviour(_) => return None,
        Cause::CasesInterfere => say!("brief-cases"),
        Cause::DebugPrints { .. } => say!("brief-prints"),
        Cause::Recursion { .. } => say!("brief-recursion"),
        Cause::OnlyOnFailures { .. } => say!("brief-line"),
        Cause::Output { mismatch, .. } => match mismatch {
            Mismatch::Wrapped { .. } => say!("brief-overflow"),
            Mismatch::LacksModulo(_) | Mismatch::OffByModulus(_) => say!("brief-modulo"),
            Mismatch::OffBy(1 | -1) => say!("brief-off-by-one"),
            Mismatch::OffBy(2..) | Mismatch::TooHigh => say!("brief-too-high"),
            Mismatch::OffBy(_) | Mismatch::TooLow => say!("brief-too-low"),
            Mismatch::Precision => say!("brief-precision"),
            Mismatch::Order => say!("brief-order"),
            Mismatch::Case => say!("brief-case"),
            Mismatch::Spacing => say!("brief-spacing"),
            Mismatch::StopsShort => say!("brief-stops-short"),
            Mismatch::GoesOn => say!("brief-goes-on"),
        },
    })
}

fn mismatch(mismatch: Mismatch) -> String {
    match mismatch {
        Mismatch::Wrapped { bits } => say!("mismatch-wrapped", bits),
        Mismatch::LacksModulo(modulus) => say!("mismatch-lacks-modulo", modulus),
        Mismatch::OffByModulus(modulus) => say!("mismatch-off-by-modulus", modulus),
        Mismatch::OffBy(amount @ 1..) => say!("mismatch-above", amount),
        Mismatch::OffBy(amount) => say!("mismatch-below", amount = amount.unsigned_abs()),
        Mismatch::TooHigh => say!("mismatch-too-high").into(),
        Mismatch::TooLow => say!("mismatch-too-low").into(),
        Mismatch::Precision => say!("mismatch-precision").into(),
        Mismatch::Order => say!("mismatch-order").into(),
        Mismatch::Case => say!("mismatch-case").into(),
        Mismatch::Spacing => say!("mismatch-spacing").into(),
        Mismatch::StopsShort => say!("mismatch-stops-short").into(),
        Mismatch::GoesOn => say!("mismatch-goes-on").into(),
    }
}

pub fn rule(&Rule { ref claim, failing, passing_with, passing_without, has_learnt_names }: &Rule) -> String {
    let when = match claim {
        Claim::Always => return say!("rule-always", failing),
        Claim::Holds(formula) => formula.clone(),
        Claim::Somewhere(formula) => say!("claim-somewhere", formula),
        Claim::Throughout(formula) => say!("claim-throughout", formula),
        Claim::AllEqual(name) => say!("claim-all-equal", name),
        Claim::Repeats(name) => say!("claim-repeats", name),
        Claim::Sorted(name) => say!("claim-sorted", name),
        Claim::Unsorted(name) => say!("claim-unsorted", name),
        Claim::HasLetter { name, letter } => say!("claim-has-letter", name, letter),
        Claim::HasOnly { name, letter } => say!("claim-has-only", name, letter),
        Claim::AnswerIs(answer) => say!("claim-answer", answer),
    };
    let rule = say!("rule-only-when", when, failing, with = failing + passing_with, without = passing_without);
    if has_learnt_names { format!("{rule} {}", say!("rule-names")) } else { rule }
}

/// What stands above the diff, or above the leads.
pub fn mending(mending: &Mending, cause: Option<&Cause>) -> String {
    // Any other cause points to a slip, which speaks against blaming the approach.
    let may_be_approach =
        matches!(cause, None | Some(Cause::Output { mismatch: Mismatch::TooHigh | Mismatch::TooLow, .. }));
    match *mending {
        Mending::Edit { tests, .. } => {
            say!("edit-found", tests = counted(tests, "count-test"))
        }
        Mending::Leads(_) => say!("edit-leads").into(),
        Mending::Nothing { tried, is_complete } => {
            let tried = grouped(tried as u64);
            let none = if is_complete { say!("edit-none", tried) } else { say!("edit-none-in-time", tried) };
            let doubt = if is_complete { say!("edit-approach") } else { say!("edit-approach-or-untried") };
            if may_be_approach { format!("{none} {doubt}") } else { none }
        }
        Mending::NotSought(NotSought::Language) => say!("edit-language").into(),
        Mending::NotSought(NotSought::Interactive) => say!("edit-interactive").into(),
        Mending::NotSought(NotSought::KindOfFailure) => say!("edit-kind-of-failure").into(),
        Mending::NotSought(NotSought::NoCopy) => say!("edit-no-copy").into(),
    }
}

pub fn lead(Lead { change, mended, failing }: &Lead) -> String {
    let code = clip(&change.after.split_whitespace().collect::<Vec<_>>().join(" "), 2 * CODE);
    if code.is_empty() {
        say!("lead-without", line = change.line, mended, failing)
    } else {
        say!("lead", line = change.line, code, mended, failing)
    }
}
