//! A program in a package is a file or a folder. This finds the file to build, and tells `Languages` the rest.

use super::entries;
use crate::base::files::{self, name_of};
use crate::base::text::{decode, regex};
use crate::lang::{Dialect, OwnFolder, is_python_2};
use crate::model::{Feature, MIB, Oversight, Result};
use crate::problem::Languages;
use crate::run::os;
use std::path::{Path, PathBuf};

/// Where the format's table of languages differs from banrye's.
pub const LANGUAGES: [(&str, &str); 7] = [
    ("cc", "cpp23"),
    ("cpp", "cpp23"),
    ("cxx", "cpp23"),
    ("c++", "cpp23"),
    ("C", "cpp23"),
    ("py3", "python"),
    ("py2", "python2"),
];

type Found = std::result::Result<PathBuf, Oversight>;

/// The same as `main_file`, in a language that banrye runs.
pub fn runnable(program: &Path, languages: &mut Languages) -> Result<Found> {
    Ok(main_file(program, languages)?.and_then(|main| languages.of(&main).map(|_| main)))
}

pub fn main_file(program: &Path, languages: &mut Languages) -> Result<Found> {
    if !program.is_dir() {
        note_language(program, languages);
        return Ok(Ok(program.into()));
    }
    let unsupported = |feature| Ok(Err(Oversight::Unsupported { path: program.into(), feature }));
    let (all, run) = (entries(program)?, program.join("run"));
    match &all[..] {
        _ if program.join("build").is_file() => return unsupported(Feature::BuildScript),
        _ if os::is_executable(&run) => {
            note_folder(&run, languages);
            return Ok(Ok(run));
        }
        [only] => return main_file(only, languages),
        _ => {}
    }
    let sources = Vec::from_iter(all.iter().filter(|path| languages.is_source(path)));
    let (Some(main), true) = (entry_point(&sources).or(all.first().filter(|_| sources.is_empty())), !run.exists())
    else {
        return unsupported(Feature::UnclearProgram);
    };
    note_language(main, languages);
    note_folder(main, languages);
    let options = languages.options(main, Default::default());
    let dialect = options.dialect.or_else(|| Dialect::of_file(main));
    if dialect.is_some_and(|dialect| dialect.language.driver.takes_other_sources()) {
        let others = sources.into_iter().filter(|&other| other != main && other.extension() == main.extension());
        languages.other_sources.extend(languages.within(main).map(|name| (name, others.cloned().collect())));
    }
    Ok(Ok(main.clone()))
}

/// An input validator starts in its own folder. That costs it the fast engine, so it is only done for one that has more
/// there than source.
pub fn run_beside_its_files(main: &Path, languages: &mut Languages) -> Result<()> {
    let Some(name) = languages.within(main).filter(|name| languages.own_folders.contains_key(name)) else {
        return Ok(());
    };
    let is_header = |path: &Path| ["h", "hh", "hpp"].iter().any(|end| path.extension() == Some(end.as_ref()));
    if entries(files::folder_of(main))?.iter().any(|path| !languages.is_source(path) && !is_header(path)) {
        languages.own_folders.insert(name, OwnFolder::RunsThere);
    }
    Ok(())
}

fn note_folder(main: &Path, languages: &mut Languages) {
    languages.own_folders.extend(languages.within(main).map(|name| (name, OwnFolder::BuiltFromThere)));
}

/// The only source, the one that is named as the main one, or the only one that defines `main`.
fn entry_point<'a>(sources: &[&'a PathBuf]) -> Option<&'a PathBuf> {
    let main = regex(r"\bmain\s*\(|__main__");
    let is_named =
        |path: &Path| name_of(path).to_lowercase().trim_start_matches('_').split(['.', '_']).next() == Some("main");
    let tests: [&dyn Fn(&Path) -> bool; 3] = [&|_| true, &is_named, &|path| main.is_match(&text_of(path))];
    tests.into_iter().find_map(|test| match Vec::from_iter(sources.iter().filter(|path| test(path)))[..] {
        [only] => Some(*only),
        _ => None,
    })
}

/// Names the language of a file that would otherwise be taken for Python 3, or for an executable.
fn note_language(path: &Path, languages: &mut Languages) {
    let is_old = || match text_of(path) {
        text if text.starts_with("#!") && text.lines().next().is_some_and(|line| line.contains("python2")) => true,
        text => languages.may_be_python_2 && is_python_2(&text),
    };
    let language = match path.extension().unwrap_or_default().to_string_lossy() {
        extension if extension == "py" && is_old() => "python2".into(),
        extension if !(languages.is_source(path) || (extension.is_empty() && os::is_executable(path))) => {
            format!(".{extension}")
        }
        _ => return,
    };
    languages.by_name.extend(languages.within(path).map(|name| (name, language)));
}

fn text_of(path: &Path) -> String {
    decode(&files::read(path, MIB).unwrap_or_default()).text
}
