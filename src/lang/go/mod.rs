//! Go.

mod packages;

use super::anchor::PathOptions;
use super::build::{Build, Commands, Runner, optional};
use super::cache::Entry;
use super::code::Code;
use super::language::{Driver, Language};
use super::program::Program;
use super::repair::form::{EITHER, Form, READS, WRITES};
use super::repair::mask::Syntax;
use crate::base::files;
use crate::model::{Error, Install, Result};
use crate::run::os::ABILITIES;
use include_dir::{Dir, include_dir};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

static RUNNER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/go/runner");

pub const GO: Language = Language {
    name: "go",
    dialects: &[("golang", "")],
    extensions: &["go"],
    tools: &["go"],
    install: Install::Apt { name: "Go", package: "golang-go" },
    commands: Commands {
        compile: "{tool} build -buildmode=exe -trimpath -o main {judge} {flags} {source}",
        run: "{built}/main",
    },
    least_megabytes: 8,
    empty: "package main\n\nfunc main() {}\n",
    may_vary: r"\b(?:map|rand|time|go)\b",
    syntax: Syntax { quotes: &["\"", "'", "`"], ..Syntax::LIKE_C },
    shrink_runs: 16_000,
    driver: &Go,
};

struct Go;

impl Driver for Go {
    fn path_options(&self) -> PathOptions {
        PathOptions { flags: &["-overlay", "-modfile", "-pgo"], variables: &[] }
    }

    fn find_neighbours(&self, code: &mut Code) {
        packages::find(code);
    }

    fn redirects(&self, _: &str) -> Vec<Form> {
        let forms = [
            Form::file(r"\b(?:os\.Open|(?:os|ioutil)\.ReadFile)\s*\(", READS),
            Form::file(r"\b(?:os\.Create|(?:os|ioutil)\.WriteFile)\s*\(", WRITES),
            Form::file(r"\bos\.OpenFile\s*\(", EITHER),
        ];
        // Go refuses a variable or an import that is no longer used.
        forms.map(|form| Form { replacement: "({old})[:0] + {device}", ..form }).into()
    }

    fn compile(&self, build: &Build) -> Result<Entry> {
        build.compile(|command, folder| {
            build.alone_or_with_copies(folder, |copies| {
                let beside = copies.iter().filter(|name| name.iter().count() == 1 && !name.ends_with("go.mod"));
                run(build, &Vec::from_iter(command.iter().cloned().chain(beside.map(Into::into))), folder)
            })
        })
    }

    fn runner_part(&self, build: &Build) -> Option<Result<Entry>> {
        ABILITIES.can_rewind.then(|| with_runner(build))
    }

    /// The runner can reset only the one file.
    fn runner(&self, build: &Build, part: Result<Entry>, program: &Program) -> Option<Result<Runner>> {
        let is_alone = !build.code.neighbours.copies.keys().any(|name| program.entries[0].path().join(name).exists());
        is_alone.then(|| part.map(Runner::of_executable))
    }
}

/// Another build of the program, rewritten to start again for each test.
fn with_runner(build: &Build) -> Result<Entry> {
    let tools = build.unpack(&RUNNER, &build.tool_with("build -o rewrite rewrite.go survey.go"))?;
    let mut command = build.compile_command();
    command.pop();
    let rewrite = [tools.path().join("rewrite").into(), (&build.code.file_name).into()];
    build.entry(&[&rewrite, &*command].concat(), &[build.code.text.as_bytes()], |folder| {
        build.write_source(folder)?;
        build.run(&rewrite, folder)?;
        build.run(&[&*command, &["resident.go".into()]].concat(), folder)
    })
}

/// Go will not build without a cache of its own, which it keeps in the home folder.
fn run(build: &Build, command: &[OsString], folder: &Path) -> Result<()> {
    match build.run(command, folder) {
        Err(Error::Compile(_)) if !has_a_cache(build, folder)? => {
            let cache = files::temporary_folder("go")?;
            build.run_with(command, folder, folder, vec![("GOCACHE".into(), cache.path().join("go").into())]).map(drop)
        }
        ran => ran,
    }
}

fn has_a_cache(build: &Build, folder: &Path) -> Result<bool> {
    let answer = optional(build.ask(&build.tool_with("env GOCACHE"), folder))?.unwrap_or_default();
    let cache = Path::new(answer.lines().last().unwrap_or_default());
    Ok(cache.is_absolute() && fs::create_dir_all(cache).and_then(|()| tempfile::tempfile_in(cache)).is_ok())
}
