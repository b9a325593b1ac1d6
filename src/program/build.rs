//! Building a source file with the judge's flags.

use super::cache::{Cache, Entry};
use super::language::Family;
use super::source::{Code, Source};
use super::{Program, native, runners, toolchain};
use crate::error::{Context, Error, Result};
use crate::files::{self, MIB};
use crate::run::{End, Launch, Limits, Process, Request};
use crate::verdict::{Warning, WarningKind};
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

const COMPILER_TIME: Duration = Duration::from_secs(120);
const COMPILER_MEMORY: u64 = 4096 * MIB;
const COMPILER_OUTPUT: u64 = 16 * MIB;
const RUNTIME_START: Duration = Duration::from_millis(200);

/// Builds programs in the user's cache or, once that has failed, in a temporary one.
pub struct Builder {
    cache: Result<Cache>,
    fallback: OnceLock<(Cache, Warning)>,
}

/// One source file on its way through the toolchain.
pub(super) struct Build<'a> {
    pub cache: &'a Cache,
    pub source: &'a Source,
    pub code: &'a Code,
    pub tool: PathBuf,
    pub limits: Limits,
}

impl Builder {
    pub fn new() -> Self {
        Self { cache: Cache::of_user(), fallback: OnceLock::new() }
    }

    /// Says so if the user's cache could not be used.
    pub fn warning(&self) -> Option<Warning> {
        self.fallback.get().map(|(_, warning)| warning.clone())
    }

    /// `limits` are final: they include the language's allowance.
    pub fn build(&self, source: &Source, limits: Limits, resident: bool) -> Result<Program> {
        let Some(code) = &source.code else {
            let path = std::path::absolute(&source.path).on("find", &source.path)?;
            return Ok(Program::new(source, vec![path.into()], limits, Vec::new()));
        };
        self.attempt(source, code, limits, |build| {
            let entry = match code.dialect.language.family {
                Family::Native => native::build(build)?,
                _ => build.compile()?,
            };
            let mut program = build.program(entry);
            if resident {
                runners::attach(build, &mut program)?;
            }
            Ok(program)
        })
    }

    /// The same C or C++ program with ASan, UBSan and library assertions. `None` for other languages.
    pub fn build_sanitized(&self, source: &Source, limits: Limits) -> Option<Result<Program>> {
        let code = source.code.as_ref().filter(|_| source.family() == Some(Family::Native))?;
        Some(self.attempt(source, code, limits, native::build_sanitized).and_then(check_runtime))
    }

    fn attempt(
        &self,
        source: &Source,
        code: &Code,
        limits: Limits,
        make: impl Fn(&Build) -> Result<Program>,
    ) -> Result<Program> {
        let tool = toolchain::require(code.dialect.language)?;
        let make_in = |cache| make(&Build { cache, source, code, tool: tool.clone(), limits });
        if self.fallback.get().is_none() {
            let problem = match self.cache.as_ref().map(make_in) {
                Ok(Err(error @ Error::Io { .. })) => error.to_string(),
                Ok(result) => return result,
                Err(error) => error.to_string(),
            };
            let message = format!("The build cache cannot be used, so this build will not be kept ({problem}).");
            _ = self.fallback.set((Cache::temporary()?, WarningKind::Storage.says(message)));
        }
        make_in(&self.fallback.wait().0)
    }
}

impl Build<'_> {
    /// Builds or checks a file in one step.
    fn compile(&self) -> Result<Entry> {
        let command = self.compile_command();
        self.entry(&command, &[self.code.text.as_bytes()], |folder| {
            self.write_source(folder)?;
            if self.source.family() == Some(Family::JavaScript) {
                // Without this, a package.json in any folder above could turn the file into a module.
                files::write(&folder.join("package.json"), b"{}")?;
            }
            match self.run(&command, folder) {
                // Go will not build without a cache of its own, which it keeps in the home folder.
                Err(Error::Usage(complaint)) if complaint.contains("build cache") => {
                    let shell = ["/bin/sh", "-c", "GOCACHE=\"$TMPDIR/go\" exec \"$@\"", "sh"].map(OsString::from);
                    self.run(&[&shell, &command[..]].concat(), folder)?;
                }
                ran => ran?,
            }
            if self.source.family() == Some(Family::Java) && !has_main(folder, &self.code.class) {
                let message = "error: no class has `public static void main(String[] args)`";
                return Err(Error::Compile(format!("{}: {message}", self.source.name())));
            }
            Ok(())
        })
    }

    pub fn write_source(&self, folder: &Path) -> Result<()> {
        files::write(&folder.join(&self.code.file_name), self.code.text.as_bytes())
    }

    /// The table's compile command, with the user's flags.
    pub fn compile_command(&self) -> Vec<OsString> {
        let mut command = self.expand(self.code.dialect.language.compile, Path::new(""));
        // An interpreter gets them here too, so that one it refuses is not taken for the program's crash.
        let place = if self.is_interpreted() { 1 } else { command.len() - 1 };
        command.splice(place..place, self.code.flags.iter().map(Into::into));
        command
    }

    fn is_interpreted(&self) -> bool {
        matches!(self.source.family(), Some(Family::Python | Family::JavaScript))
    }

    /// A cache entry that depends on the toolchain, on `command` and on `inputs`.
    pub fn entry(&self, command: &[OsString], inputs: &[&[u8]], build: impl Fn(&Path) -> Result<()>) -> Result<Entry> {
        let identity = toolchain::identity(&self.tool);
        let words = command.iter().map(|word| word.as_bytes());
        let ingredients: Vec<_> =
            [identity.as_bytes()].into_iter().chain(words).chain(inputs.iter().copied()).collect();
        self.cache.entry(&ingredients, build)
    }

    /// Runs a build command. Only a complaint about the source is a compile error.
    pub fn run(&self, command: &[OsString], folder: &Path) -> Result<()> {
        // The shell sends both streams to one file, of which the start is kept: the first errors matter most.
        let shell = ["/bin/sh", "-c", "exec \"$@\" 2>&1", "sh"].map(OsString::from);
        let argv = shell.into_iter().chain(command.iter().cloned()).collect();
        let launch = Launch { argv, folder: Some(folder.into()), memory: COMPILER_MEMORY, ..Launch::default() };
        let request = Request { output_limit: COMPILER_OUTPUT, ..Request::default() };
        let outcome = Process::unconfined(launch).run_one(request, COMPILER_TIME)?;
        if outcome.end == End::CLEAN {
            return Ok(());
        }

        let output = String::from_utf8_lossy(&outcome.stdout).replace(&format!("{}/", folder.display()), "");
        let lowered = output.to_lowercase();
        if ["no space left on device", "quota exceeded"].iter().any(|full| lowered.contains(full)) {
            return Err(std::io::Error::from(std::io::ErrorKind::StorageFull)).on("write to", folder);
        }
        let tool = files::name_of(Path::new(&command[0]));
        let name = self.source.name();
        let own_words = output
            .replace(&format!("./{}", self.code.file_name), &self.code.file_name)
            .replace(&self.code.file_name, &name);
        Err(match outcome.end {
            End::Exit(_) if blames_the_source(&output, &self.code.file_name) => {
                // A linker knows only the object file.
                let heading = if own_words.contains(&name) { String::new() } else { format!("{name}:\n") };
                Error::Compile(heading + &own_words)
            }
            End::Exit(_) | End::Signal(_) => {
                Error::Usage(format!("{tool} could not build {name}:\n{}", own_words.trim_end()))
            }
            end => Error::Compile(format!("{own_words}{tool} {}", end.describe())),
        })
    }

    pub fn program(&self, entry: Entry) -> Program {
        let mut argv = self.expand(self.code.dialect.language.run, entry.path());
        if self.is_interpreted() {
            argv.splice(1..1, self.code.flags.iter().map(Into::into));
        }
        Program::new(self.source, argv, self.limits, vec![entry])
    }

    fn expand(&self, template: &str, built: &Path) -> Vec<OsString> {
        let expand = |word: &str| -> OsString {
            let word = word
                .replace("{source}", &self.code.file_name)
                .replace("{class}", &self.code.class)
                .replace("{mib}", &(self.limits.memory / MIB).to_string())
                .replace("{half_kib}", &(self.limits.memory >> 11).to_string());
            match (&*word, word.strip_prefix("{built}")) {
                ("{tool}", _) => self.tool.clone().into(),
                ("{java}", _) => toolchain::java_beside(&self.tool).into(),
                (_, Some(rest)) => [built.as_os_str(), rest.as_ref()].into_iter().collect(),
                _ => word.into(),
            }
        };
        template.split(' ').map(expand).collect()
    }
}

/// Whether the Java class was built, and it or a class that it may inherit from names `main`.
fn has_main(folder: &Path, class: &str) -> bool {
    let class = folder.join(class.replace('.', "/") + ".class");
    let names_main = |path| std::fs::read(path).is_ok_and(|class| class.windows(6).any(|name| name == b"\0\x04main"));
    let package = std::fs::read_dir(class.parent().unwrap_or(folder)).into_iter().flatten().flatten();
    class.exists() && package.map(|entry| entry.path()).any(names_main)
}

/// A sanitizer runtime that links but cannot start would seem to find nothing.
fn check_runtime(program: Program) -> Result<Program> {
    let outcome = Process::new(program.plain.clone()).run_one(Request::default(), RUNTIME_START)?;
    let symptoms = ["error while loading shared libraries", "ReserveShadowMemoryRange", "Shadow memory range"];
    let stderr = program.in_users_terms(&outcome.stderr);
    match stderr.lines().find(|line| symptoms.iter().any(|symptom| line.contains(symptom))) {
        Some(complaint) => Err(Error::Usage(complaint.to_owned())),
        None => Ok(program),
    }
}

/// A broken toolchain, a bad flag or a missing system library says nothing about the source.
fn blames_the_source(output: &str, file_name: &str) -> bool {
    let symptoms =
        [file_name, "main.o:", "main.o)", "undefined reference", "main package", "main is undeclared", "Sorry: "];
    symptoms.iter().any(|symptom| output.contains(symptom))
}
