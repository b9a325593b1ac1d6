//! A dialogue, with the speaker before each line.

use super::excerpt;
use super::locale::say;
use super::text::padded;
use crate::model::{Dialogue, Speaker};
use serde_json::{Value, json};

const SPEAKER_COLUMNS: usize = 10;

/// Its start and its end, in about so many lines.
pub fn text(dialogue: &Dialogue, lines: usize) -> String {
    if dialogue.turns.is_empty() {
        return say!("dialogue-empty").into();
    }
    let labelled = |line: &str| match line.split_at_checked(1) {
        Some(("<", said)) => padded(say!("speaker-judge"), SPEAKER_COLUMNS) + said,
        Some((">", said)) => padded(say!("speaker-solution"), SPEAKER_COLUMNS) + said,
        _ => line.to_owned(),
    };
    Vec::from_iter(excerpt::ends(&dialogue.transcript(), lines).lines().map(labelled)).join("\n")
}

pub fn json(dialogue: &Dialogue) -> Value {
    let turns = dialogue.start(Dialogue::KEPT_BYTES).turns.into_iter().map(|turn| {
        let from = if turn.speaker == Speaker::Solution { "solution" } else { "interactor" };
        json!({"from": from, "text": String::from_utf8_lossy(&turn.text)})
    });
    turns.collect()
}
