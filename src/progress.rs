//! The progress line on standard error. It shows only on a terminal, and only once it is turned on.

use crate::text::printable_line;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::sync::OnceLock;
use std::time::Duration;

static LINE: OnceLock<ProgressBar> = OnceLock::new();

pub fn turn_on() {
    if std::io::stderr().is_terminal() {
        LINE.get_or_init(ProgressBar::no_length);
    }
}

/// Names a stage whose work is not counted.
pub fn stage(name: &str) {
    show("{spinner} {wide_msg}", name, None);
}

/// Names a stage that counts its runs.
pub fn counting(name: &str) {
    show("{spinner} {human_pos} {wide_msg}", name, None);
}

/// Names a stage whose end is known.
pub fn towards(total: u64, name: &str) {
    show("{spinner} {percent}% of {msg}, {eta} to go", name, Some(total));
}

pub fn advance(by: u64) {
    if let Some(line) = LINE.get() {
        line.inc(by);
    }
}

/// Takes the line away, so that a result can be printed.
pub fn clear() {
    if let Some(line) = LINE.get() {
        line.disable_steady_tick();
        line.finish_and_clear();
    }
}

fn show(template: &str, name: &str, total: Option<u64>) {
    let Some(line) = LINE.get() else { return };
    line.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    line.set_message(printable_line(name));
    line.set_length(total.unwrap_or(u64::MAX));
    line.reset();
    line.enable_steady_tick(Duration::from_millis(100));
}
