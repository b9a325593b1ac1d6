//! The headers outside the toolchain's that a C or C++ file may include.
//!
//! Which of them it does include is for the compiler to say. This finds where the compiler must look, and
//! the places where a header would be found if there were one, which no compiler reports.

use super::{C, CPP, libraries};
use crate::base::files::{self, RealPath};
use crate::base::text::regex;
use crate::lang::anchor::Anchored;
use crate::lang::code::Code;
use crate::run::os;
use regex_lite::{Captures, Regex};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// What gives folders that are searched before the system's.
pub const SEARCHED: [&str; 7] =
    ["-I", "-iquote", "-isystem", "--include-directory", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];
/// What gives headers that are read before the source.
const FORCED: [&str; 2] = ["-include", "-imacros"];

const OPENS_REPLACEMENT: &str = "#ifndef BANRYE_REPLACED\n#define BANRYE_REPLACED\n";
const ENDS_REPLACEMENT: &str = "\n#endif  // BANRYE_REPLACED\n";

/// The name is missing where a macro gives it.
static INCLUDE: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"(#\s*include(?:_next)?\b|__has_include\s*\()\s*(?:([<"])([^>"]+)[>"])?"#));

/// Leaves in `code.includes` the folders to search. A file that needs none shares its build with its copies elsewhere.
pub fn find(code: &mut Code) {
    code.includes.extend(libraries::atcoder_folder(code));
    let own = code.folder();
    let last = [&own].into_iter().chain(&code.includes).filter_map(|folder| folder.real().ok());
    let first: Vec<_> = code.given.named_by(&SEARCHED).filter_map(|folder| folder.real().ok()).collect();
    // GCC would move a folder that is given twice to the end of its search.
    let last: Vec<_> = last.filter(|folder| !first.contains(folder)).collect();
    let searched: Vec<_> =
        code.given.named_by(&SEARCHED).chain(code.given.named_by(&["-idirafter"])).chain(&last).collect();

    let mut pending = vec![(own.clone(), code.text.clone())];
    let mut visit = |path: &Path| {
        let text = (!os::is_executable(path)).then(|| code.neighbours.visit(path))??;
        Some((files::folder_of(path).to_owned(), text))
    };
    pending.extend(code.given.named_by(&FORCED).chain(other_sources(&code.given)).filter_map(|path| visit(path)));
    let mut has_computed_name = false;
    while let Some((beside, text)) = pending.pop() {
        for name in included(&text) {
            let Some(name) = name else {
                has_computed_name = true;
                continue;
            };
            pending.extend(
                [&beside].into_iter().chain(searched.iter().copied()).filter_map(|folder| visit(&folder.join(name))),
            );
        }
    }
    // The folders also show whether a library is there, when a header of it is not.
    let needs_folders = has_computed_name || !code.neighbours.found.is_empty() || libraries::names_any(&code.text);
    code.includes = if needs_folders { last } else { Vec::new() };
    if !code.neighbours.found.is_empty() {
        code.text = code.text.split_inclusive('\n').map(|line| pointed_at(&own, line)).collect();
    }
}

/// The source files among the user's flags.
pub fn other_sources(given: &Anchored) -> impl Iterator<Item = &PathBuf> {
    let is_source = |path: &&PathBuf| {
        C.extensions.iter().chain(CPP.extensions).any(|extension| path.extension() == Some(extension.as_ref()))
    };
    given.named_by(&[""]).filter(is_source)
}

/// A quoted name is first looked for beside the file that has it, and the copy is somewhere else.
fn pointed_at(folder: &Path, line: &str) -> String {
    let pointed = |found: &Captures| {
        let path = folder.join(found.get(3).filter(|_| &found[2] == "\"")?.as_str());
        let is_header = path.is_file() && !os::is_executable(&path);
        let path = path.to_str().filter(|path| is_header && !path.contains(['"', '\n']))?;
        Some(format!("{} \"{path}\"", &found[1]))
    };
    match line.trim_start().starts_with('#') {
        true => INCLUDE.replace(line, |found: &Captures| pointed(found).unwrap_or_else(|| found[0].into())).into(),
        false => line.into(),
    }
}

fn included(text: &str) -> impl Iterator<Item = Option<&str>> {
    let directives = text.lines().filter(|line| line.contains("include")).flat_map(|line| INCLUDE.captures_iter(line));
    directives.map(|found| found.get(3).map(|name| name.as_str()))
}

/// The lines after it keep their numbers.
pub fn with_header_replaced(code: &str, header: &str, text: &str) -> Option<String> {
    let mut lines = Vec::from_iter(code.lines());
    let at = lines.iter().position(|line| line.trim_start().starts_with('#') && includes(line, header))?;
    let replacement = format!("{OPENS_REPLACEMENT}{text}{ENDS_REPLACEMENT}#line {}", at + 2);
    lines[at] = &replacement;
    Some(lines.join("\n") + "\n")
}

/// What `with_header_replaced` has put in, with its guard, if nothing comes before that in `without_comments`.
pub fn replacement_at_start<'a>(code: &'a str, without_comments: &str) -> Option<&'a str> {
    let start =
        code.find(OPENS_REPLACEMENT).filter(|_| without_comments.trim_start().starts_with(OPENS_REPLACEMENT))?;
    Some(&code[start..start + code[start..].find(ENDS_REPLACEMENT)? + ENDS_REPLACEMENT.len()])
}

fn includes(line: &str, header: &str) -> bool {
    included(line).flatten().any(|name| Path::new(name).ends_with(header))
}

/// The places in `folder` where a new file could be taken for `header`, whichever end of its path was its name.
///
/// A missing subfolder stands for all that could be in it.
pub fn rivals<'a>(header: &'a Path, folder: &'a Path) -> impl Iterator<Item = PathBuf> + 'a {
    (1..header.iter().count()).map(move |skipped| {
        let mut place = folder.to_owned();
        for part in header.iter().skip(skipped) {
            place.push(part);
            if !place.is_dir() {
                break;
            }
        }
        place
    })
}

/// A precompiled header is only the same as the real one if nothing comes before it.
pub fn starts_with(code: &str, header: &str) -> bool {
    // Visual Studio users put this first, and it means nothing to GCC.
    let matters = |line: &&str| !line.trim().is_empty() && !line.contains("_CRT_SECURE_NO_WARNINGS");
    code.lines().find(matters).is_some_and(|line| !line.contains("__has_include") && includes(line, header))
}
