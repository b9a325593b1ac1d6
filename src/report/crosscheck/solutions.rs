//! What has become of each solution in a package, and of its invalid inputs.

use crate::base::text::tokens;
use crate::jobs::crosscheck::checked::{Checked, Role, Standing};
use crate::jobs::crosscheck::invalid::InvalidInputs;
use crate::jobs::jury::Vote;
use crate::model::{Doubt, End, Verdict};
use crate::report::locale::say;
use crate::report::style::{BAD, CAUTION, GOOD, styled};
use crate::report::text::{counted, printable_line};
use crate::report::{excerpt, json, terminal, words};
use crate::run::Outcome;
use anstyle::Style;
use serde_json::{Value, json};

pub(super) fn style_of(standing: Standing) -> Style {
    match standing {
        Standing::AsExpected => GOOD,
        Standing::Suspect => CAUTION,
        Standing::Faulty => BAD,
    }
}

pub fn checked_text(checked: &Checked) -> String {
    let Checked { oracle, role, report, .. } = checked;
    let (tests, standing) = (counted(report.tally.tests, "count-input"), checked.standing());
    let name = styled(style_of(standing), printable_line(&checked.name));
    let sentence = match (role, oracle.as_deref().map(printable_line), standing) {
        (Role::Rejected, ..) => format!("{name} {}", catch(checked)),
        (_, Some(oracle), Standing::Suspect | Standing::Faulty) if checked.sides.len() > 1 => {
            say!("crosscheck-disagrees", name, oracle)
        }
        (_, _, Standing::Suspect) => say!("crosscheck-suspect", name),
        (_, _, Standing::Faulty) => say!("crosscheck-not-accepted", name),
        (_, None, _) => say!("crosscheck-accepted", name, tests),
        (Role::OnlyReference, ..) => say!("crosscheck-only-reference", name, tests),
        (_, Some(oracle), _) => say!("crosscheck-agrees", name, oracle, tests),
    };
    let mut text = format!("{sentence} ({})\n", say!("seed", seed = report.seed));
    let notes = [
        checked.needed_pypy.then(|| say!("crosscheck-in-pypy").to_owned()),
        checked.lacks_pypy.then(|| say!("crosscheck-lacks-pypy").to_owned()),
        (*role == Role::Rejected && !report.groups.is_empty())
            .then(|| say!("crosscheck-groups", groups = words::groups(report))),
    ];
    text.extend(notes.into_iter().flatten().map(|note| format!("  {note}\n")));
    if checked.slips_through
        && let Some(found) = report.shown()
    {
        text += &format!("{}\n\n", terminal::input_block(&found.finding.case.input));
    } else if *role != Role::Rejected && standing != Standing::AsExpected {
        text += &terminal::render(report, None, None, false);
        text.extend(outputs(checked).iter().map(|(names, outcome)| output_text(names, outcome)));
        text.push('\n');
    }
    text
}

/// Each output once, with the names of all that printed just that.
fn outputs(checked: &Checked) -> Vec<(Vec<&str>, &Outcome)> {
    let mut outputs: Vec<(Vec<&str>, &Outcome)> = Vec::new();
    for Vote { name, outcome } in checked.sides.iter().flat_map(|side| &side.votes) {
        let is_same = |other: &Outcome| other.end == outcome.end && tokens(&other.stdout).eq(tokens(&outcome.stdout));
        match outputs.iter_mut().find(|(_, other)| is_same(other)) {
            Some((names, _)) => names.push(name),
            None => outputs.push((vec![name], outcome)),
        }
    }
    outputs
}

fn output_text(names: &[&str], outcome: &Outcome) -> String {
    let output = if outcome.end == End::CLEAN {
        excerpt::ends(&outcome.stdout, terminal::OUTPUT_LINES)
    } else {
        words::verdict(Verdict::RuntimeError).to_owned()
    };
    format!("\n{}:\n{output}\n", printable_line(&names.join(", ")))
}

/// Whether a rejected solution has failed as it should.
fn catch(checked: &Checked) -> String {
    let (report, headline) = (&checked.report, words::headline(&checked.report));
    let on = |origin| printable_line(&words::origin(origin));
    if let Some(found) = report.shown().filter(|_| checked.slips_through) {
        let (verdict, origin) = (words::verdict(found.finding.failure.verdict), on(&found.origin));
        return match found.doubt {
            // The package's author has said that it is wrong, which makes up for a second reference.
            None | Some(Doubt::OneReference) => say!("crosscheck-slips-through", verdict, origin),
            Some(_) => say!("crosscheck-may-slip-through", verdict, origin),
        };
    }
    match (&checked.earned, checked.only_just_too_slow(), report.shown().zip(checked.declared.first())) {
        (Some((_, origin)), _, None) => say!("crosscheck-caught", headline, origin = on(origin)),
        (Some((verdict, origin)), ..) => {
            say!("crosscheck-earned", verdict = words::verdict(*verdict), origin = on(origin))
        }
        (None, Some(time), _) => say!(
            "crosscheck-too-slow",
            time = format!("{:.2}", time.as_secs_f64()),
            limit = report.limits.time.as_secs_f64()
        ),
        (None, None, Some((found, declared))) => {
            say!("crosscheck-other-verdict", declared = words::verdict(*declared), headline, origin = on(&found.origin))
        }
        (None, None, None) if checked.standing() == Standing::Suspect => {
            say!("crosscheck-fast-enough", limit = report.limits.time.as_secs_f64())
        }
        (None, None, None) => {
            say!("crosscheck-not-caught", headline, inputs = counted(report.tally.tests, "count-input"))
        }
    }
}

pub fn checked_json(checked: &Checked) -> Value {
    let output = |(names, outcome): (Vec<&str>, &Outcome)| json!({"solutions": names, "output": json::trimmed(&outcome.stdout), "crashed": outcome.end != End::CLEAN});
    let caught_by = checked.on_tests.iter().filter(|(_, verdict)| verdict.is_some()).map(|(name, _)| name);
    let mut line = json::report(&checked.report);
    line["role"] = json!(if checked.role == Role::Rejected { "rejected" } else { "reference" });
    line["caught_by"] = json!(caught_by.collect::<Vec<_>>());
    line["declared"] = json!(checked.declared);
    line["as_expected"] = json!(checked.standing() == Standing::AsExpected);
    line["missed_by_tests"] = json!(checked.slips_through);
    line["outputs"] = outputs(checked).into_iter().map(output).collect();
    line["needed_pypy"] = json!(checked.needed_pypy);
    line
}

pub fn invalid_text(invalid: &InvalidInputs) -> String {
    if invalid.accepted.is_empty() {
        return format!(
            "{}\n",
            say!("crosscheck-invalid-rejected", inputs = counted(invalid.count as u64, "count-input"))
        );
    }
    let line =
        |name: &String| format!("{}\n", say!("crosscheck-invalid-accepted", name = styled(BAD, printable_line(name))));
    invalid.accepted.iter().map(line).collect()
}

pub fn invalid_json(invalid: &InvalidInputs) -> Value {
    json!({"schema": json::SCHEMA, "role": "invalid_inputs", "inputs": invalid.count, "accepted": invalid.accepted})
}

pub fn how_to_add(count: usize, seed: u64) -> String {
    format!("\n{}\n", say!("crosscheck-how-to-add", inputs = counted(count as u64, "count-input"), seed))
}
