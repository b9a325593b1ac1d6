//! One source file on its way through a toolchain: the steps that every language's build is made of.

use super::blame;
use super::cache::{Cache, Entry};
use super::code::Code;
use super::program::Program;
use super::reads::Reads;
use crate::base::control::Control;
use crate::base::files;
use crate::model::{Action, CompileError, Context, End, Error, Limits, MIB, MachineFault, Result};
use crate::run::{Launch, Process, Request, os};
use include_dir::{Dir, File};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

const COMPILER_TIME: Duration = Duration::from_secs(120);
const COMPILER_MEMORY: u64 = 4096 * MIB;
const COMPILER_OUTPUT: u64 = 16 * MIB;
/// Neither Node nor a JVM starts with a stack of 2 GiB.
const LARGEST_STACK: u64 = 1024 * MIB;

/// Where a tool is asked to list the files that it read.
pub const LIST: &str = "banrye-read.d";

/// How a language is built and run.
///
/// `{tool}` is the compiler, `{runtime}` what runs its result, `{judge}` the judge's flags, `{flags}` the user's,
/// `{source}` the source file, `{built}` the build folder, `{class}` the main class and `{libraries}` the rest of the
/// class path. `{stack_kib}` is the judge's stack, and sizes such as `{mib}` come from the memory limit.
#[derive(Clone, Copy)]
pub struct Commands {
    /// An interpreter gets the flags here too, so that one it refuses is not taken for the program's crash.
    pub compile: &'static str,
    pub run: &'static str,
}

pub struct Build<'a> {
    pub cache: &'a Cache,
    pub control: &'a Control,
    pub code: &'a Code,
    pub commands: Commands,
    pub tool: PathBuf,
    pub runtime: PathBuf,
    pub limits: Limits,
}

/// A built resident runner, and the command that starts one program under it.
pub struct Runner {
    pub entry: Entry,
    pub argv: Vec<OsString>,
}

impl Runner {
    /// For an entry whose `main` is the program and its runner in one.
    pub fn of_executable(entry: Entry) -> Self {
        Self { argv: vec![entry.path().join("main").into()], entry }
    }

    /// For an entry with a `script` that the program's interpreter runs, and that is given the program.
    pub fn of_script(entry: Entry, script: &str, program: &Program) -> Self {
        let mut argv = program.plain.argv.clone();
        argv.insert(argv.len() - 1, entry.path().join(script).into());
        Self { entry, argv }
    }
}

impl Build<'_> {
    /// The same build of other code.
    pub fn of<'a>(&'a self, code: &'a Code) -> Build<'a> {
        Build { code, tool: self.tool.clone(), runtime: self.runtime.clone(), ..*self }
    }

    /// The same build by another tool.
    pub fn by(&self, tool: PathBuf) -> Build<'_> {
        Build { tool, ..self.of(self.code) }
    }

    /// Makes the entry in `folder` depend on each file that the user's flags name.
    pub fn record_given_files(&self, folder: &Path) -> Result<()> {
        let mut reads = Reads::default();
        self.code.given.paths.iter().for_each(|(_, path)| _ = reads.look(path));
        reads.record(folder)
    }

    /// An entry that holds the source, and what `run` makes of the compile command in its folder.
    pub fn compile(&self, run: impl Fn(&[OsString], &Path) -> Result<()>) -> Result<Entry> {
        let command = self.compile_command();
        let copies = self.code.neighbours.copies.iter();
        let copies = copies.flat_map(|(name, copy)| [name.as_os_str().as_encoded_bytes(), &copy.bytes]);
        let release = self.code.judge.java_release.unwrap_or_default().to_le_bytes();
        let own: [&[u8]; 2] = [self.code.text.as_bytes(), &release];
        self.entry(&command, &own.into_iter().chain(copies).collect::<Vec<_>>(), |folder| {
            self.write_source(folder)?;
            run(&command, folder)
        })
    }

    /// Tries the file alone, as a judge would, so that a neighbour that it does not need cannot break it.
    ///
    /// `compile` is given the names of the neighbours that are in the folder.
    pub fn alone_or_with_copies(&self, folder: &Path, compile: impl Fn(&[&PathBuf]) -> Result<()>) -> Result<()> {
        let neighbours = &self.code.neighbours;
        match compile(&[]) {
            Err(Error::Compile(CompileError::Rejected(_))) if !neighbours.copies.is_empty() => {
                neighbours.write_copies(folder)?;
                compile(&neighbours.copies.keys().collect::<Vec<_>>())
            }
            alone => alone,
        }
    }

    /// An entry that holds a runner's files, compiled.
    pub fn unpack(&self, sources: &Dir, compile: &[OsString]) -> Result<Entry> {
        self.unpack_files(&sources.files().collect::<Vec<_>>(), compile)
    }

    pub fn unpack_files(&self, sources: &[&File], compile: &[OsString]) -> Result<Entry> {
        let contents = sources.iter().flat_map(|file| [file.path().as_os_str().as_encoded_bytes(), file.contents()]);
        self.entry(compile, &contents.collect::<Vec<_>>(), |folder| {
            sources.iter().try_for_each(|file| files::write(&folder.join(file.path()), file.contents()))?;
            self.run(compile, folder)
        })
    }

    /// A cache entry that depends on the toolchain, on `command`, on `inputs` and on what `build` records in it.
    pub fn entry(&self, command: &[OsString], inputs: &[&[u8]], build: impl Fn(&Path) -> Result<()>) -> Result<Entry> {
        // A tool that has been replaced must not get its old builds.
        let version = self.tool.metadata().ok().map(|tool| (tool.len(), tool.modified().ok()));
        let tool = format!("{:?} {version:?} {:?}", self.tool, self.code.given.env);
        let words = command.iter().map(|word| word.as_encoded_bytes());
        let ingredients: Vec<_> = [tool.as_bytes()].into_iter().chain(words).chain(inputs.iter().copied()).collect();
        self.cache.entry(&ingredients, build)
    }

    pub fn write_source(&self, folder: &Path) -> Result<()> {
        files::write(&folder.join(&self.code.file_name), self.code.text.as_bytes())
    }

    pub fn compile_command(&self) -> Vec<OsString> {
        self.expand(self.commands.compile, Path::new(""))
    }

    /// The compiler with these arguments, which are parted by spaces.
    pub fn tool_with(&self, arguments: &str) -> Vec<OsString> {
        [self.tool.clone().into()].into_iter().chain(arguments.split(' ').map(Into::into)).collect()
    }

    pub fn program(&self, entry: Entry) -> Program {
        let argv = self.expand(self.commands.run, entry.path());
        let mut program = Program::new(self.code.name(), argv, self.limits, self.control);
        program.can_be_hacked = self.code.judge.has_hacking;
        program.plain.env.extend(self.code.given.env.iter().cloned());
        (program.cached_name, program.entries) = (Some(self.code.file_name.clone()), vec![entry]);
        program
    }

    /// The stack that the judge gives the program, in bytes.
    pub fn stack(&self) -> u64 {
        self.code.terms.stack_megabytes.map_or(self.limits.memory, |megabytes| megabytes * MIB)
    }

    /// Runs a build command. A compile error from it stands only if an empty program builds.
    pub fn run(&self, command: &[OsString], folder: &Path) -> Result<()> {
        self.ask(command, folder).map(drop)
    }

    /// The same, for what the command prints.
    pub fn ask(&self, command: &[OsString], folder: &Path) -> Result<String> {
        self.run_with(command, folder, folder, Vec::new())
    }

    /// Runs a command in the folder `place`, and takes the `LIST` that it leaves there.
    pub fn run_for_list(&self, command: &[OsString], place: &Path, folder: &Path) -> Result<String> {
        self.run_with(command, place, folder, Vec::new())?;
        let path = place.join(LIST);
        let text = fs::read(&path).on(Action::Read, &path)?;
        fs::remove_file(&path).on(Action::Remove, &path)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// The command runs in `place`, and writes to `folder`.
    pub fn run_with(
        &self,
        command: &[OsString],
        place: &Path,
        folder: &Path,
        mut env: Vec<(String, OsString)>,
    ) -> Result<String> {
        let argv = command.to_vec();
        env.extend(self.code.given.env.iter().cloned());
        let cancel = self.control.cancel.clone();
        let launch =
            Launch { argv, env, folder: Some(place.into()), memory: COMPILER_MEMORY, cancel, ..Launch::default() };
        let request = Request { output_limit: COMPILER_OUTPUT, ..Request::default() };
        let outcome = Process::of_compiler(launch).run(request, COMPILER_TIME)?;
        let said = String::from_utf8_lossy(&outcome.stdout).replace(&format!("{}/", folder.display()), "");
        if outcome.end == End::CLEAN {
            return Ok(said);
        }

        blame::check_room(folder)?;
        let (tool, file, copy) = (files::name_of(Path::new(&command[0])), self.code.name(), &self.code.file_name);
        let output = said.replace(&format!("./{copy}"), copy).replace(copy, &file);
        Err(match outcome.end {
            _ if blame::may_be_a_refusal(&outcome) => {
                // A linker knows only the object file.
                let heading = if output.contains(&file) { String::new() } else { format!("{file}:\n") };
                Error::Compile(CompileError::Rejected(heading + &output))
            }
            End::Exit(_) | End::Crash(_) => {
                MachineFault::ToolFailed { tool, file, output, limits: os::shell_limits() }.into()
            }
            end => Error::Compile(CompileError::Overwhelmed { tool, end, output }),
        })
    }

    fn expand(&self, template: &str, built: &Path) -> Vec<OsString> {
        let mut words = Vec::new();
        let libraries: String =
            self.code.libraries.iter().map(|path| format!("{}{}", os::LIST_SEPARATOR, path.display())).collect();
        // A JVM refuses to start with a smaller heap.
        let heap = |bytes: u64| (bytes / MIB).max(8).to_string();
        for word in template.split(' ') {
            let word = word
                .replace("{source}", &self.code.file_name)
                .replace("{libraries}", &libraries)
                .replace("{class}", &self.code.class)
                .replace("{mib}", &(self.limits.memory / MIB).to_string())
                .replace("{eighth_mib}", &heap(self.limits.memory / 8))
                .replace("{half_mib}", &heap(self.limits.memory / 2))
                .replace("{double_mib}", &heap((2 * self.limits.memory).max(64 * MIB)))
                .replace("{stack_kib}", &(self.stack().min(LARGEST_STACK) >> 10).to_string());
            match (&*word, word.strip_prefix("{built}")) {
                ("{tool}", _) => words.push(self.tool.clone().into()),
                ("{runtime}", _) => words.push(self.runtime.clone().into()),
                ("{judge}", _) => words.extend(self.code.terms.flags.split_whitespace().map(Into::into)),
                ("{flags}", _) => words.extend(self.code.given.flags.iter().map(Into::into)),
                (_, Some(rest)) => words.push([built.as_os_str(), rest.as_ref()].into_iter().collect()),
                _ => words.push(word.into()),
            }
        }
        words
    }
}

/// For a build step that only saves time: its failure is no reason to stop.
pub fn optional<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Interrupted) => Err(Error::Interrupted),
        result => Ok(result.ok()),
    }
}

pub fn on_path(tool: &str) -> Option<PathBuf> {
    path::absolute(which::which(tool).ok()?).ok()
}
