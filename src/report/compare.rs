//! What `compare` prints. It calls no solution wrong.

use super::locale::say;
use super::style::{CAUTION, FAINT, GOOD, LABEL, wrapped};
use super::terminal::{OUTPUT_LINES, input_block, labelled, rows_block, warning_block};
use super::text::{counted, grouped, printable, printable_line};
use super::{excerpt, fuzzing, json, words};
use crate::jobs::compare::{Agreeing, Compared, Split};
use crate::model::{End, Verdict};
use serde_json::{Value, json};

/// `again` is the command that repeats the run.
pub fn text(comparison: &Compared, again: &str) -> String {
    let Compared { tally, seed, uncompared, .. } = comparison;
    let (style, headline) = match &comparison.split {
        Some(_) if comparison.verdict() == Verdict::Suspect => (CAUTION, say!("compare-suspect")),
        Some(_) => (CAUTION, say!("compare-differ")),
        None if comparison.has_compared_nothing() => (CAUTION, say!("compare-nothing")),
        None if comparison.interrupted => (CAUTION, say!("compare-interrupted")),
        None if *uncompared > 0 => (GOOD, say!("compare-agree-partly")),
        None => (GOOD, say!("compare-agree")),
    };
    let (names, tests) = (printable_line(&comparison.names.join(", ")), counted(tally.tests, "count-test"));
    let seconds = comparison.elapsed.as_secs_f64();
    let run = say!("time-and-seed", seconds = format!("{seconds:.1}"), seed);
    let mut blocks = vec![format!("{style}{headline}{style:#}: {names} {FAINT}({tests}, {run}){FAINT:#}")];
    match &comparison.split {
        Some(split) => blocks.extend(sides(comparison, split)),
        None => {
            blocks.push(wrapped(&coverage(comparison), 0));
            blocks.extend(comparison.fuzzing.iter().map(|fuzzing| rows_block(&fuzzing::rows(fuzzing, true))));
        }
    }
    blocks.extend(comparison.warnings.iter().map(warning_block));
    if let Some(split) = &comparison.split {
        let saved = split.saved.as_ref().map(|path| (say!("label-saved"), path.display().to_string()));
        let rows = [
            Some((say!("label-from"), words::origin(&split.origin))),
            saved,
            Some((say!("label-again"), again.to_owned())),
        ];
        blocks.push(
            Vec::from_iter(rows.into_iter().flatten().map(|(label, text)| labelled(label, printable_line(&text))))
                .join("\n"),
        );
    }
    blocks.join("\n\n") + "\n"
}

fn coverage(comparison: &Compared) -> String {
    let largest = counted(comparison.tally.largest.tokens as u64, "count-value");
    match comparison.uncompared {
        _ if comparison.has_compared_nothing() => say!("compare-covered-nothing").into(),
        0 => say!("compare-covered", largest),
        some => say!("compare-partly-covered", largest, some = grouped(some)),
    }
}

fn sides(comparison: &Compared, split: &Split) -> Vec<String> {
    let listed = |side| printable_line(&names(comparison, side).join(", "));
    let mut blocks = vec![input_block(&split.input)];
    for (index, side) in split.sides.iter().enumerate() {
        let outcome = &side.members[0].1;
        let place = split.difference.map_or(0, |at| if index == 0 { at.in_answer } else { at.in_output });
        let output = excerpt::around(&outcome.stdout, place.min(outcome.stdout.len()), OUTPUT_LINES, false);
        let mut lines = vec![
            format!("{LABEL}{}{LABEL:#}", listed(side)),
            if output.is_empty() { say!("nothing").into() } else { output },
        ];
        if outcome.end != End::CLEAN {
            lines.push(printable(format!("{}\n{}", words::ended(say!("it"), outcome.end), side.remarks).trim_end()));
        }
        blocks.push(lines.join("\n"));
    }
    blocks.extend(split.doubt.iter().map(|doubt| wrapped(&printable(&words::doubt(doubt)), 0)));
    blocks.extend(split.majority().map(|side| wrapped(&say!("compare-majority", side = listed(side)), 0)));
    blocks
}

fn names<'a>(comparison: &'a Compared, side: &Agreeing) -> Vec<&'a str> {
    side.members.iter().map(|&(index, _)| &*comparison.names[index]).collect()
}

pub fn json(comparison: &Compared) -> Value {
    let difference = comparison.split.as_ref().map(|split| {
        let mut members =
            Vec::from_iter(split.sides.iter().flat_map(|side| side.members.iter().map(move |member| (member, side))));
        members.sort_by_key(|((index, _), _)| *index);
        let outputs = members.into_iter().map(|((index, outcome), side)| {
            json!({
                "solution": comparison.names[*index],
                "output": json::trimmed(&outcome.stdout),
                "detail": (outcome.end != End::CLEAN).then(|| words::ended(say!("it"), outcome.end)),
                "stderr": side.remarks,
            })
        });
        json!({
            "input": json::text(&split.input),
            "outputs": Vec::from_iter(outputs),
            "majority": split.majority().map(|side| names(comparison, side)),
            "doubt": split.doubt.as_ref().map(words::doubt),
            "origin": words::origin(&split.origin),
            "path": split.saved.as_ref().map(|path| path.display().to_string()),
        })
    });
    json!({
        "schema": json::SCHEMA,
        "solutions": comparison.names,
        "seed": comparison.seed,
        "tests": comparison.tally.tests,
        "uncompared": comparison.uncompared,
        "seconds": json::seconds(comparison.elapsed),
        "difference": difference,
        "fuzz": comparison.fuzzing.as_ref().map(fuzzing::json),
        "warnings": Vec::from_iter(comparison.warnings.iter().map(json::warning)),
        "interrupted": comparison.interrupted,
    })
}
