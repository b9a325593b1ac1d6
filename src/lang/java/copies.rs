//! Copies of a program's bytecode: one that reports overflow, and one with wider integers. `overflow/` makes both.

use super::RUNNER;
use crate::base::files;
use crate::lang::build::Build;
use crate::lang::cache::Entry;
use crate::lang::program::Program;
use crate::model::{MIB, Result};
use crate::run::os::LIST_SEPARATOR;
use include_dir::{Dir, include_dir};
use std::ffi::OsString;

static REWRITER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/java/overflow");
/// Holds the name of a jar's main class.
const MAIN_CLASS: &str = "main.txt";

#[derive(Clone, Copy)]
pub enum Rewrite {
    Checked,
    Wide,
}

/// `javac` is the same build by that tool. `built` has the program's classes, or its jar.
pub fn rewritten(build: &Build, javac: &Build, built: Entry, rewrite: Rewrite) -> Result<Program> {
    let sources: Vec<_> = REWRITER.files().chain(RUNNER.get_file("ClassFile.java")).collect();
    let mut compile = javac.tool_with("-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -d .");
    compile.extend(sources.iter().map(|file| file.path().into()));
    let rewriter = javac.unpack_files(&sources, &compile)?;

    let mut program = build.program(built);
    // The command ends in `-cp CLASSES MAIN` or in `-jar JAR`.
    let argv = &mut program.plain.argv;
    let is_jar = argv[argv.len() - 2] == "-jar";
    let ending = argv.split_off(argv.len() - if is_jar { 2 } else { 3 });
    let own = if is_jar { ending[1].clone() } else { program.entries[0].path().into() };
    let mode = match rewrite {
        Rewrite::Checked => "checked",
        Rewrite::Wide => "wide",
    };
    let flags = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-cp"].map(OsString::from);
    let arguments = [rewriter.path().into(), "Overflow".into(), mode.into(), own, ".".into()];
    let command = [&argv[..1], &flags, &arguments].concat();
    let entry = javac.entry(&command, &[], |folder| {
        let said = javac.ask(&command, folder)?;
        files::write(&folder.join(MAIN_CLASS), said.lines().last().unwrap_or_default().as_bytes())
    })?;

    let main = match ending.get(2) {
        Some(main) => main.clone(),
        None => String::from_utf8_lossy(&files::read(&entry.path().join(MAIN_CLASS), MIB)?).into_owned().into(),
    };
    let class_path = [entry.path().as_os_str(), LIST_SEPARATOR.to_string().as_ref(), &ending[1]].into_iter().collect();
    argv.extend(["-cp".into(), class_path, main]);
    program.entries.push(entry);
    Ok(program)
}
