//! The edits of a right solution that a problem's tests let through.

use crate::jobs::crosscheck::mutants::{Hole, Measured};
use crate::report::locale::say;
use crate::report::style::{BAD, GOOD, styled, wrapped};
use crate::report::text::{counted, printable, printable_line};
use crate::report::{json, terminal};
use serde_json::{Value, json};

pub fn measured_text(measured: &Measured) -> String {
    let Measured { mutants, killed, unfailed, .. } = *measured;
    let (solution, holes, inputs) =
        (printable_line(&measured.solution), measured.holes.len(), counted(measured.inputs as u64, "count-input"));
    let mut blocks = vec![wrapped(&say!("mutants-counted", solution, mutants, killed, holes, unfailed, inputs), 0)];
    blocks.extend((measured.untried > 0).then(|| say!("mutants-untried", untried = measured.untried)));
    if let Some(case) = &measured.fails_unedited {
        let sentence = say!("mutants-unedited-fails", solution = printable_line(&measured.solution));
        blocks.push(format!("{}\n{}", wrapped(&sentence, 0), terminal::input_block(&case.input)));
    }
    let shown: Vec<_> = measured.holes.iter().filter(|hole| hole.is_shrunk).collect();
    for Hole { change, case, .. } in &shown {
        let mut lines = vec![say!("mutants-hole", line = change.line)];
        lines.extend(change.before.lines().map(|line| styled(BAD, printable(&format!("-{line}")))));
        lines.extend(change.after.lines().map(|line| styled(GOOD, printable(&format!("+{line}")))));
        lines.push(terminal::input_block(&case.input));
        blocks.push(lines.join("\n"));
    }
    blocks.extend((holes > shown.len()).then(|| say!("mutants-more", more = holes - shown.len())));
    blocks.extend(
        (holes > 0).then(|| say!("mutants-closing", inputs = counted(measured.closing.len() as u64, "count-input"))),
    );
    format!("\n{}\n", blocks.join("\n\n"))
}

pub fn measured_json(measured: &Measured) -> Value {
    let hole = |Hole { change, case, .. }: &Hole| json!({"line": change.line, "before": change.before, "after": change.after, "diff": change.diff, "input": json::text(&case.input)});
    json!({
        "schema": json::SCHEMA,
        "role": "mutants",
        "submission": measured.solution,
        "mutants": measured.mutants,
        "untried": measured.untried,
        "killed": measured.killed,
        "unfailed": measured.unfailed,
        "fails_unedited": measured.fails_unedited.as_ref().map(|case| json::text(&case.input)),
        "holes": measured.holes.iter().map(hole).collect::<Vec<_>>(),
        "closing": measured.closing.iter().map(|case| json::text(&case.input)).collect::<Vec<_>>(),
    })
}
