//! What `stress` says of the files that it has found or added to, and what `listen` says.

use super::commands::command_line;
use super::locale::say;
use super::text::{counted, printable, printable_line};
use crate::base::text::clip;
use crate::model::{Discovery, Editor, MIB, Refusal, ShownPath, StatedLimits};
use crate::problem::builtin;
use crate::problem::package::companion::{DRAFT, Task, Written};
use std::net::SocketAddr;
use std::path::Path;

pub fn discovery(found: &Discovery) -> String {
    printable_line(&match found {
        Discovery::Samples { editor, place, count, limits } => {
            let parts = [(*count > 0).then(|| counted(*count as u64, "count-sample")), self::limits(*limits)];
            let parts = Vec::from_iter(parts.into_iter().flatten()).join(say!("and"));
            say!("found-samples", parts, place = place.shown(), editor = name(*editor))
        }
        Discovery::StreamFiles(files) => {
            let names: Vec<_> = files.links().into_iter().map(|(name, _)| name).collect();
            say!("found-stream-files", names = names.join(say!("and")))
        }
        Discovery::Checker(path) => say!("found-checker", path = path.shown()),
        Discovery::Reference(path) => say!("found-reference", path = path.shown()),
        Discovery::Generator(path) => say!("found-generator", path = path.shown()),
        Discovery::Spec(path) => say!("found-spec", path = path.shown()),
        Discovery::Statement(path) => say!("found-statement", path = path.shown()),
        Discovery::Interactor(path) => say!("found-interactor", path = path.shown()),
    })
}

/// `written` is the file, unless the editor had the test already.
pub fn test_added(editor: Editor, written: Option<&Path>) -> String {
    printable_line(&match written {
        Some(path) => say!("test-added", editor = name(editor), path = path.shown()),
        None => say!("test-present", editor = name(editor)),
    })
}

fn name(editor: Editor) -> &'static str {
    match editor {
        Editor::Cph => "CPH",
        Editor::Cp => "CP Editor",
        Editor::Competitest => "competitest.nvim",
        Editor::OnlineJudgeTools => "online-judge-tools",
        Editor::Directory => say!("problem-directory"),
    }
}

fn limits(limits: StatedLimits) -> Option<String> {
    match (limits.time.map(|time| time.as_secs_f64()), limits.memory.map(|bytes| bytes / MIB)) {
        (Some(time), Some(memory)) => Some(say!("limits", time, memory)),
        (Some(time), None) => Some(say!("limit-of-time", time)),
        (None, Some(memory)) => Some(say!("limit-of-memory", memory)),
        (None, None) => None,
    }
}

pub fn listening(address: SocketAddr) -> String {
    say!("listening", address)
}

pub fn task_written(task: &Task, Written { folder, has_draft }: &Written) -> String {
    let folder =
        folder.strip_prefix(".").ok().filter(|bare| builtin::find(&bare.to_string_lossy()).is_none()).unwrap_or(folder);
    let folder = folder.shown();
    let parts = [Some(counted(task.tests.len() as u64, "count-sample")), limits(task.limits())];
    let mut lines = vec![say!("task-written", folder, parts = Vec::from_iter(parts.into_iter().flatten()).join(", "))];
    if task.is_interactive() {
        lines.push(say!("task-interactive").into());
    } else if *has_draft {
        lines.push(say!("task-draft", DRAFT));
    }
    lines.push(format!("  {}", command_line(&["verify", &folder, "a.cpp"])));
    String::from_iter(lines.iter().map(|line| printable_line(line) + "\n"))
}

pub fn refusal(refusal: &Refusal) -> String {
    printable(&match refusal {
        Refusal::NotHttp => say!("refused-not-http").into(),
        Refusal::NotPost => say!("refused-not-post").into(),
        Refusal::FromWebPage(origin) => say!("refused-web-page", origin = clip(origin, 80)),
        Refusal::NoLength => say!("refused-no-length").into(),
        Refusal::TooLarge { most } => {
            say!("refused-too-large", most = most / MIB)
        }
        Refusal::NotAProblem(complaint) => say!("refused-no-problem", complaint = clip(complaint, 200)),
    })
}
