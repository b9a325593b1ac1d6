//! Compiling a Java file: alone and for the judge's version if that can be done, and else as by hand.
//!
//! Alone comes first, so that a `Stack.java` which lies beside the file, and which it does not need, cannot break it.

use super::classes::{CLASS_PATH, SOURCE_PATH};
use super::{EMPTY, main_class};
use crate::base::files;
use crate::lang::build::{Build, optional};
use crate::lang::cache::Entry;
use crate::model::{Action, CompileError, Context, Error, Result, Warning};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

/// Holds what javac said against the file for the judge's version.
const COMPLAINT: &str = "release.txt";
/// An error, its line of source, the mark under it, and the two lines that name a missing symbol.
const COMPLAINT_LINES: usize = 5;
/// The first release that starts a `main` which is not `public static`, without a flag (JEP 512).
const FIRST_WITH_NEWER_MAIN: u32 = 25;

pub fn compile(build: &Build) -> Result<Entry> {
    let code = build.code;
    build.compile(|command, folder| {
        build.record_given_files(folder)?;
        build.alone_or_with_copies(folder, |_| {
            let mut command = command.to_vec();
            // The copies stand for the sources on the user's paths, which the cache would not see change.
            if code.given.named_by(&CLASS_PATH).chain(code.given.named_by(&SOURCE_PATH)).next().is_some() {
                command.extend(["-sourcepath", ".", "-Xprefer:source"].map(Into::into));
            }
            match code.judge.java_release {
                Some(release) => for_release(release, build, &command, folder),
                None => build.run(&command, folder),
            }
        })?;
        if !has_main(folder, &code.class) {
            return Err(Error::Compile(CompileError::NoMain { file: code.name() }));
        }
        Ok(())
    })
}

fn for_release(release: u32, build: &Build, command: &[OsString], folder: &Path) -> Result<()> {
    let mut older = command.to_vec();
    older.splice(1..1, ["--release".into(), release.to_string().into()]);
    let complaint = match build.run(&older, folder) {
        Err(Error::Compile(CompileError::Rejected(complaint))) => complaint,
        ran => return ran,
    };
    build.run(command, folder)?;

    // This JDK may not know that version, or the user's flags may name another.
    let (trial, empty) = (tempfile::tempdir_in(folder).on(Action::Write, folder)?, build.code.stand_in(EMPTY));
    build.of(&empty).write_source(trial.path())?;
    older.iter_mut().filter(|word| **word == *build.code.file_name).for_each(|word| *word = (&empty.file_name).into());
    if optional(build.run(&older, trial.path()))?.is_some() {
        // The entry serves this text under any name.
        files::write(&folder.join(COMPLAINT), complaint.replace(&build.code.name(), "\0").as_bytes())?;
    }
    Ok(())
}

pub fn too_new(build: &Build, entry: &Entry) -> Option<Warning> {
    let Ok(complaint) = fs::read_to_string(entry.path().join(COMPLAINT)) else {
        // Any javac compiles such a `main`, and only a newer JVM starts it.
        let release = build.code.judge.java_release.filter(|&release| release < FIRST_WITH_NEWER_MAIN)?;
        let (line, code) = main_class::newer_main(&build.code.text)?;
        return Some(Warning::NewerMain { release, line, code: code.to_owned() });
    };
    let mut lines = complaint.lines();
    let first: Vec<_> =
        lines.next().into_iter().chain(lines.take_while(|line| line.starts_with([' ', '\t']))).collect();
    let complaint = first[..first.len().min(COMPLAINT_LINES)].join("\n").replace('\0', &build.code.name());
    Some(Warning::JavaTooNew { release: build.code.judge.java_release?, complaint })
}

/// Whether the class was built, and it or a class that it may inherit from names `main`.
fn has_main(folder: &Path, class: &str) -> bool {
    let class = folder.join(class.replace('.', "/") + ".class");
    let names_main = |path| fs::read(path).is_ok_and(|class| class.windows(6).any(|name| name == b"\0\x04main"));
    let package = fs::read_dir(class.parent().unwrap_or(folder)).into_iter().flatten().flatten();
    class.exists() && package.map(|entry| entry.path()).any(names_main)
}
