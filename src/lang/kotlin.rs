//! Kotlin, on the JVM.

use super::anchor::PathOptions;
use super::build::{Build, Commands, Runner, on_path};
use super::cache::Entry;
use super::code::Code;
use super::java::copies::{self, Rewrite};
use super::java::{self, JAVA, run_on_jvm};
use super::language::{Driver, Language};
use super::program::Program;
use super::repair::form::{EITHER, Form, Part, READS, WRITES};
use crate::model::{End, Install, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub const KOTLIN: Language = Language {
    name: "kotlin",
    dialects: &[("kt", "")],
    extensions: &["kt"],
    tools: &["kotlinc", "kotlinc-jvm"],
    install: Install::Site { name: "Kotlin", site: "kotlinlang.org/docs/command-line.html" },
    commands: Commands {
        compile: "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Xmx1920m -J-Xss512m \
                  -nowarn -include-runtime -d main.jar {flags} {source}",
        run: run_on_jvm!("-jar {built}/main.jar"),
    },
    empty: "fun main() {}\n",
    may_vary: r"\b(?:[hH]ash(?:Set|Map)|\w*[rR]andom|shuffle|nanoTime|currentTimeMillis)",
    driver: &Kotlin,
    ..JAVA
};

struct Kotlin;

impl Driver for Kotlin {
    fn path_options(&self) -> PathOptions {
        PathOptions::default()
    }

    fn find_neighbours(&self, _: &mut Code) {}

    fn redirects(&self, _: &str) -> Vec<Form> {
        let path = Form::file(r"\b(?:File|Paths\.get|Path(?:\.of)?)\s*\(", EITHER);
        vec![
            Form::file(r"\b(?:FileInputStream|FileReader)\s*\(", READS),
            Form::file(r"\b(?:FileOutputStream|FileWriter|PrintStream|PrintWriter)\s*\(", WRITES),
            Form { part: Part::Arguments, ..path },
        ]
    }

    fn runtime(&self, _: &Path) -> PathBuf {
        JAVA.driver.runtime(&javac())
    }

    fn compile(&self, build: &Build) -> Result<Entry> {
        build.compile(|command, folder| {
            build.record_given_files(folder)?;
            build.run(command, folder)
        })
    }

    fn expose_full_heap(&self, argv: &mut Vec<OsString>) -> Option<End> {
        JAVA.driver.expose_full_heap(argv)
    }

    fn watching_wraps(&self, build: &Build) -> Option<Result<Program>> {
        Some(
            self.compile(build).and_then(|built| copies::rewritten(build, &build.by(javac()), built, Rewrite::Checked)),
        )
    }

    fn widened(&self, build: &Build, _: Option<u32>) -> Option<Result<Program>> {
        Some(self.compile(build).and_then(|built| copies::rewritten(build, &build.by(javac()), built, Rewrite::Wide)))
    }

    fn runner_part(&self, build: &Build) -> Option<Result<Entry>> {
        JAVA.driver.runner_part(&build.by(javac()))
    }

    fn runner(&self, _: &Build, part: Result<Entry>, program: &Program) -> Option<Result<Runner>> {
        Some(part.map(|entry| java::runner_for_jar(entry, program)))
    }

    fn takes_other_sources(&self) -> bool {
        true
    }

    fn is_seldom_installed(&self) -> bool {
        true
    }
}

/// It builds the runner, and so picks the JVM.
fn javac() -> PathBuf {
    on_path("javac").unwrap_or_else(|| "javac".into())
}
