//! What was and was not read from a statement.

use crate::base::text::clip;
use crate::model::{Drafted, ShownPath, StatementFault};
use crate::report::locale::say;
use crate::run::os;
use std::path::Path;

/// The printed draft has them all, in full.
const MOST_SENTENCES: usize = 6;
const LONGEST_SENTENCE: usize = 240;

pub fn no_statement(path: &Path, fault: StatementFault) -> String {
    let path = path.shown();
    match fault {
        StatementFault::TooLarge => say!("statement-too-large", path),
        StatementFault::TooDeep => say!("statement-too-deep", path),
        StatementFault::Pdf => say!("statement-is-pdf", path),
        StatementFault::NoSections => say!("statement-has-no-sections", path),
    }
}

pub fn several_answers(sentence: &str) -> String {
    say!("several-answers", sentence = clip(sentence, LONGEST_SENTENCE))
}

/// Why a failure on one of a draft's inputs is no proof.
pub fn doubt(drafted: &Drafted) -> String {
    say!("doubt-draft", command = command(drafted), open = left_open(drafted))
}

/// For a pass.
pub fn inputs_were_drafted(drafted: &Drafted) -> String {
    say!("inputs-were-drafted", command = command(drafted), open = left_open(drafted))
}

/// For a draft that has just been printed.
pub fn check_the_draft(drafted: &Drafted) -> String {
    say!("check-the-draft", open = left_open(drafted))
}

fn command(drafted: &Drafted) -> String {
    format!("banrye spec --statement {}", os::quoted(&drafted.statement))
}

/// Starts with a line end, unless all was understood.
fn left_open(Drafted { open, is_read, .. }: &Drafted) -> String {
    let mut lines = vec![String::new()];
    if !is_read {
        lines.push(say!("layout-from-samples").into());
    }
    if !open.is_empty() {
        lines.push(say!("left-open").into());
    }
    lines.extend(open.iter().take(MOST_SENTENCES).map(|sentence| format!("- {}", clip(sentence, LONGEST_SENTENCE))));
    if open.len() > MOST_SENTENCES {
        lines.push(say!("left-open-more", number = open.len() - MOST_SENTENCES));
    }
    lines.join("\n")
}
