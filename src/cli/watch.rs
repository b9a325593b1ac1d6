//! `--watch`: verifying again whenever a submission, one of the judge's programs, or a file that either uses is saved.
//!
//! Paths are polled and not subscribed to. That also works for editors that replace
//! the file, and on a Windows drive under WSL, which sends no events.

use super::batch::Batch;
use super::exit::Exit;
use super::output;
use crate::base::cancel::Cancel;
use crate::jobs::submissions::submissions;
use crate::lang::Reads;
use crate::model::Result;
use crate::report::commands;
use crate::run::os::Stamp;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(80);

/// Everything that is watched, as it stood at one moment.
#[derive(Clone, PartialEq)]
struct Watched {
    /// For each submission that is there.
    submissions: BTreeMap<PathBuf, Stamp>,
    /// What each submission needs. A failed build may not know it all, so nothing is ever dropped.
    needs: BTreeMap<PathBuf, Reads>,
    judge: Reads,
}

pub fn watch(mut batch: Batch, named: &[PathBuf]) -> Result<Exit> {
    let mut verified = Watched { submissions: stamps(named), needs: BTreeMap::new(), judge: Reads::default() };
    let cancel = batch.builder.control().cancel.clone();
    let (mut due, mut opened) = (submissions(named)?, Ok(()));
    loop {
        batch.builder.take_reads().values().for_each(|reads| verified.judge.merge(reads));
        match &opened {
            Ok(()) => verify(&mut batch, &due)?,
            Err(error) => _ = output::error(error),
        }
        for (path, reads) in batch.builder.take_reads() {
            verified.needs.entry(path).or_default().merge(&reads);
        }
        if !cancel.is_requested() {
            output::aside(commands::watching());
        }

        let Some(now) = next_save(named, &verified, &cancel) else { return Ok(Exit::Interrupted) };
        due = now.changed_since(&verified).cloned().collect();
        // The page is written anew each round, and must still show every file.
        if batch.page.is_some() {
            due.extend(now.submissions.keys().filter(|path| !due.contains(path)).cloned().collect::<Vec<_>>());
        }
        if now.judge != verified.judge || opened.is_err() {
            // These were made and answered by the programs as they were.
            batch.settings.given.clear();
            opened = batch.reopen();
        }
        verified = now;
    }
}

fn verify(batch: &mut Batch, paths: &[PathBuf]) -> Result<()> {
    let (_, reports) = batch.run(paths)?;
    // The last failures go first, even where they could not be saved.
    let failures: Vec<_> = reports.iter().filter_map(|report| Some(report.shown()?.again.clone())).collect();
    // An input of one problem is no test for another's solution.
    let is_one_problem = batch.discovered.as_ref().is_none_or(|discovered| discovered.is_one_problem());
    if !failures.is_empty() && is_one_problem {
        batch.settings.given = failures;
    }
    Ok(())
}

/// Waits until a file has changed and then stayed as it is for a moment, or until Ctrl-C.
fn next_save(named: &[PathBuf], verified: &Watched, cancel: &Cancel) -> Option<Watched> {
    let mut before = verified.now(named);
    while !cancel.is_requested() {
        thread::sleep(POLL);
        let now = verified.now(named);
        if now == before && now.changed_since(verified).next().is_some() {
            return Some(now);
        }
        before = now;
    }
    None
}

impl Watched {
    fn now(&self, named: &[PathBuf]) -> Self {
        let needs = self.needs.iter().map(|(path, reads)| (path.clone(), reads.now())).collect();
        Self { submissions: stamps(named), needs, judge: self.judge.now() }
    }

    /// The submissions whose verdict may be another now.
    fn changed_since<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = &'a PathBuf> {
        let all = self.judge != before.judge;
        self.submissions.keys().filter(move |&path| {
            all || self.submissions.get(path) != before.submissions.get(path)
                || self.needs.get(path) != before.needs.get(path)
        })
    }
}

fn stamps(named: &[PathBuf]) -> BTreeMap<PathBuf, Stamp> {
    let stamp = |path: PathBuf| Stamp::of(&path).map(|stamp| (path, stamp));
    submissions(named).unwrap_or_default().into_iter().filter_map(stamp).collect()
}
