//! The samples that an editor keeps for a source file, and adding one to them.

mod competitest;
mod cph;
mod directory;
mod pairs;

use crate::base::cancel::Cancel;
use crate::base::files;
use crate::base::text::{as_on_judge, tokens};
use crate::model::{Editor, Error, OnlineJudge, Oversight, Result, StatedLimits, StreamFiles, Usage};
use crate::run::os;
use pairs::Pairs;
use std::path::{Path, PathBuf};

/// Where one editor keeps the tests of one source file.
#[derive(Clone)]
pub struct EditorTests {
    pub editor: Editor,
    store: Store,
}

#[derive(Clone)]
enum Store {
    Cph(PathBuf),
    Packed(PathBuf),
    Pairs(Pairs),
    Directory { metadata: PathBuf, samples: Pairs },
}

#[derive(Clone)]
pub struct Sample {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
}

/// What a store holds now.
#[derive(Default)]
pub struct Held {
    pub samples: Vec<Sample>,
    pub limits: StatedLimits,
    pub judge: Option<&'static OnlineJudge>,
    pub stream_files: Option<StreamFiles>,
    pub is_interactive: bool,
    pub has_own_checker: bool,
}

impl EditorTests {
    /// The folder of online-judge-tools names no source file, so it counts only where nothing else does.
    pub fn all_for(source: &Path) -> Vec<Self> {
        let pairs = |pairs: Pairs| (!pairs.inputs().is_empty()).then_some(Store::Pairs(pairs));
        let directory = |metadata| Store::Directory { metadata, samples: Pairs::of_directory(source) };
        let stores = [
            (Editor::Cph, cph::file_for(source).map(Store::Cph)),
            (Editor::Cp, pairs(Pairs::of_cp_editor(source))),
            (
                Editor::Competitest,
                pairs(Pairs::of_competitest(source)).or(competitest::file_for(source).map(Store::Packed)),
            ),
            // It comes last, so that what its metadata says outranks the others.
            (Editor::Directory, directory::metadata_for(source).map(directory)),
        ];
        let kept = |(editor, store): (Editor, Option<Store>)| Some(Self { editor, store: store? });
        let mut all: Vec<_> = stores.into_iter().filter_map(kept).collect();
        if all.is_empty() {
            all.extend(kept((Editor::OnlineJudgeTools, pairs(Pairs::of_online_judge_tools(source)))));
        }
        all
    }

    /// A file, or a pattern of files.
    pub fn place(&self) -> PathBuf {
        match &self.store {
            Store::Cph(path) | Store::Packed(path) => path.clone(),
            Store::Pairs(pairs) => pairs.pair("*")[0].clone(),
            Store::Directory { metadata, .. } => metadata.clone(),
        }
    }

    /// Those that change when a test is edited or added.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        match &self.store {
            Store::Pairs(pairs) | Store::Directory { samples: pairs, .. } => pairs.files(),
            Store::Cph(path) | Store::Packed(path) => vec![path.clone()],
        }
    }

    /// An editor's empty boxes are no test, and no answer.
    pub(super) fn read(&self) -> Result<std::result::Result<Held, Oversight>> {
        let held = match &self.store {
            Store::Cph(path) => cph::read(path),
            Store::Packed(path) => competitest::read(path).map(|samples| Held { samples, ..Held::default() }),
            Store::Pairs(pairs) => pairs.read().map(|samples| Held { samples, ..Held::default() }),
            Store::Directory { metadata, samples } => directory::read(metadata, samples),
        };
        let mut held = match held {
            Err(Error::Usage(usage)) => match *usage {
                Usage::Malformed { path, complaint } => return Ok(Err(Oversight::Malformed { path, complaint })),
                other => return Err(other.into()),
            },
            held => held?,
        };
        for sample in &mut held.samples {
            sample.answer.take_if(|answer| answer.trim_ascii().is_empty());
        }
        held.samples.retain(|sample| sample.answer.is_some() || !sample.input.trim_ascii().is_empty());
        Ok(Ok(held))
    }

    /// Returns the file that was written, or `None` if the input is there already.
    pub fn add(&self, input: &[u8], answer: Option<&[u8]>, cancel: &Cancel) -> Result<Option<PathBuf>> {
        // Another run must not add a test between this one's reading and writing. Some network folders have no locks,
        // and there the test is still added.
        let place = files::behind_links(&self.place());
        let _lock = cancel.fatal(|| os::lock_folder(files::folder_of(&place))).ok();
        let held = self.read()?.map_err(Usage::Unusable)?;
        if held.samples.iter().any(|sample| tokens(&as_on_judge(&sample.input)).eq(tokens(input))) {
            return Ok(None);
        }
        match &self.store {
            Store::Cph(path) => cph::add(path, input, answer.unwrap_or_default()).map(|()| path.clone()),
            Store::Packed(path) => competitest::add(path, input, answer).map(|()| path.clone()),
            Store::Pairs(pairs) | Store::Directory { samples: pairs, .. } => pairs.add(input, answer),
        }
        .map(Some)
    }
}

/// What these hold between them, with each input once.
pub fn samples(editors: &[EditorTests]) -> Result<Vec<Sample>> {
    let mut all: Vec<Sample> = Vec::new();
    for kept in editors {
        for sample in kept.read()?.map_err(Usage::Unusable)?.samples {
            all.extend(all.iter().all(|known| known.input != sample.input).then_some(sample));
        }
    }
    Ok(all)
}

fn malformed(path: &Path, complaint: impl ToString) -> Error {
    Usage::Malformed { path: path.into(), complaint: complaint.to_string() }.into()
}

/// The file's name, without its last extension.
fn stem(source: &Path) -> String {
    source.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
