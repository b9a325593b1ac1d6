//! The file of a problem's statement.

use super::editors::Sample;
use crate::base::files::{self, name_of};
use crate::format::statement::page::{self, LARGEST_FILE, Page, Terms};
use crate::format::statement::{Draft, draft_of};
use crate::model::{Drafted, Oversight, Result, ShownPath, Usage};
use std::path::{Path, PathBuf};

/// The name of a statement in a problem directory, before its extension.
pub(super) const STEM: &str = "statement";

#[derive(Clone)]
pub struct Statement {
    pub path: PathBuf,
    page: Page,
}

impl Statement {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self> {
        let file =
            if path == "-" { files::read_standard_input(LARGEST_FILE)? } else { files::read(path, LARGEST_FILE)? };
        let refusal = |fault| Usage::Unusable(Oversight::NoStatement { path: path.into(), fault });
        Ok(Self { path: path.into(), page: page::read(&file).map_err(refusal)? })
    }

    /// The first of a problem directory's files that is named as a statement, and is one.
    pub(super) fn in_directory(paths: &[PathBuf]) -> Option<Self> {
        let is_named = |path: &&PathBuf| name_of(path).split_once('.').is_some_and(|(stem, _)| stem == STEM);
        paths.iter().filter(is_named).find_map(|path| Self::read(path).ok())
    }

    /// Notes and reports have a heading such as "Input" too, so a file that nobody has named needs a sample.
    pub(super) fn beside(paths: &[PathBuf]) -> Option<Self> {
        let is_whole = |statement: &Self| !statement.page.samples.is_empty() && !statement.page.input.is_empty();
        paths.iter().filter_map(|path| Self::read(path).ok()).find(is_whole)
    }

    /// The text of a spec that accepts its samples and the `others`.
    pub fn draft(&self, others: &[Vec<u8>]) -> Option<(String, Drafted)> {
        let Draft { text, open, is_read } = draft_of(&self.page, others)?;
        Some((text, Drafted { statement: self.path.shown(), open, is_read }))
    }

    pub fn terms(&self) -> &Terms {
        &self.page.terms
    }

    pub(super) fn samples(&self) -> Vec<Sample> {
        let sample = |(index, sample): (usize, &page::Sample)| Sample {
            name: format!("{}#{}", name_of(&self.path), index + 1),
            input: sample.input.clone().into_bytes(),
            answer: sample.answer.clone().map(String::into_bytes),
        };
        self.page.samples.iter().enumerate().map(sample).collect()
    }
}
