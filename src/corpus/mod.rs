//! Corpora: folders of `<problem>/<name>.in` and `.out` pairs in the judge's own format.
//!
//! An entry named `<mistake>` or `<mistake>-<number>` is there to catch that mistake.
//! No other entry's purpose can be checked, so no other entry is ever changed.

mod catches;
mod check;
mod folder;
mod minimize;

pub use check::check;
pub use folder::{Added, Folder};
pub use minimize::minimize;

use include_dir::{Dir, include_dir};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

pub struct Entry {
    pub name: String,
    pub input: Vec<u8>,
}

/// The corpus that was built into this binary, smallest first.
pub fn embedded(problem: &str) -> Vec<Entry> {
    let files = EMBEDDED.get_dir(problem).into_iter().flat_map(Dir::files);
    let inputs =
        files.filter_map(|file| Some(Entry { name: entry_name(file.path())?, input: file.contents().to_vec() }));
    let mut entries: Vec<_> = inputs.collect();
    entries.sort_by(|a, b| (a.input.len(), &a.name).cmp(&(b.input.len(), &b.name)));
    entries
}

/// An entry exists once its `.in` file does.
fn entry_name(path: &std::path::Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.strip_suffix(".in")?.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::registry::BUILT_IN;
    use std::path::Path;

    #[test]
    fn the_projects_corpus_is_true_and_catches_every_mistake() {
        for known in BUILT_IN {
            let folder = Folder::of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus"), known);
            let checked = check(known, &folder).unwrap();
            assert_eq!(checked.faults, Vec::<String>::new());
            assert_eq!(checked.entries, embedded(known.name()).len());
        }
    }
}
