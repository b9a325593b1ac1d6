//! The inputs that a problem brings ready-made.

use crate::base::files;
use crate::judge::{LARGEST_TEXT, Tool, request};
use crate::model::{Error, JudgeFault, Result};
use std::borrow::Cow;
use std::path::PathBuf;

pub struct Fixed {
    pub name: String,
    pub content: Content,
    /// Its answer, after the name of where that is kept.
    pub answer: Option<(String, Content)>,
    /// As a case has it.
    pub group: Option<usize>,
}

impl Fixed {
    /// The group of a package's secret tests that it is in.
    pub fn subtask(&self) -> Option<&str> {
        let mut parts = self.name.split(['/', '\\']);
        let is_secret = parts.next() == Some("data") && parts.next() == Some("secret");
        parts.next().filter(|_| is_secret && parts.next().is_some())
    }

    /// Whether it has no answer file, or a blank one.
    pub fn has_no_answer_text(&self) -> bool {
        self.answer.as_ref().is_none_or(|(_, answer)| answer.read().is_ok_and(|text| text.trim_ascii().is_empty()))
    }
}

/// The group of the test that has this very input, so that a saved or given copy is judged as the test is.
pub(super) fn group_of(input: &[u8], tests: &[Fixed]) -> Option<usize> {
    let is_it = |test: &&Fixed| {
        let Content::File(path) = &test.content else { return false };
        let is_as_long = path.metadata().is_ok_and(|file| file.len() == input.len() as u64);
        is_as_long && test.content.read().is_ok_and(|bytes| bytes == input)
    };
    tests.iter().filter(|test| test.group.is_some()).find(is_it)?.group
}

pub enum Content {
    Embedded(Cow<'static, [u8]>),
    File(PathBuf),
    PrintedBy(Tool),
    /// The problem has no input.
    Nothing,
}

impl Content {
    /// Whether it is known to have at most so many bytes.
    pub fn fits(&self, most_bytes: usize) -> bool {
        match self {
            Self::Embedded(bytes) => bytes.len() <= most_bytes,
            Self::File(path) => path.metadata().is_ok_and(|file| file.len() <= most_bytes as u64),
            Self::PrintedBy(_) => false,
            Self::Nothing => true,
        }
    }

    /// The bytes as they are, not yet checked.
    pub fn read(&self) -> Result<Vec<u8>> {
        match self {
            Self::Embedded(bytes) => Ok(bytes.to_vec()),
            Self::File(path) => files::read(path, LARGEST_TEXT),
            Self::PrintedBy(tool) => match tool.output(request(&[], &[]))? {
                input if input.is_empty() => {
                    Err(Error::judge(JudgeFault::PrintedNothing(tool.call(request(&[], &[]))), &[]))
                }
                input => Ok(input),
            },
            Self::Nothing => Ok(Vec::new()),
        }
    }
}
