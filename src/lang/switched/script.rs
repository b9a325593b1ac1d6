//! Python needs no switches: a host edits the text, and runs that.

use super::{Copying, Switched};
use crate::lang::build::optional;
use crate::lang::edits::Edit;

use crate::model::Result;

const HOST: &str = include_str!("host.py");
/// The resident runner surveys this text in place of the host's, and so mostly need not fork for each run.
const SURVEYED: &str = "__banrye_surveyed__";

pub fn build(copy: Copying, edits: &[Edit]) -> Result<Option<Switched>> {
    let parsed = copy.parsed;
    let listed: Vec<_> =
        edits.iter().map(|edit| format!("{} {} {}", edit.span.start, edit.span.end, edit.new)).collect();
    // A string in JSON is one in Python too.
    let [source, listed] = [parsed.text, &listed.join("\0")].map(serde_json::Value::from);
    let mut text = format!("{HOST}\n\nif False:\n    pass\n");
    // The resident runner loads what it sees imported, once for all runs.
    for import in parsed
        .root()
        .named_children(&mut parsed.root().walk())
        .filter(|node| matches!(node.kind(), "import_statement" | "import_from_statement"))
    {
        text += &format!("    {}\n", parsed.of(import));
    }
    if edits.is_empty() {
        // Such a build is watched, and only a fork leaves its marks behind when it is stopped.
        text += &format!("run({source}, {listed})\n");
    } else {
        text += &format!("{SURVEYED} = {source}\nrun({SURVEYED}, {listed})\n");
    }
    Ok(optional(copy.build(text))?.map(|program| Switched { program, kept: (0..edits.len()).collect() }))
}
