//! Builds programs with the toolchains on PATH, in the user's cache or, once that has failed, in a temporary one.

use super::build::{Build, Runner, on_path};
use super::cache::Cache;
use super::code::Code;
use super::language::{Driver, Language};
use super::libraries::Libraries;
use super::other_files;
use super::program::{BuiltFrom, Program};
use super::reads::Reads;
use super::source::{Kind, Source};
use super::static_data;
use super::traced::{Aim, Traced};
use crate::base::control::Control;
use crate::base::files;
use crate::model::{
    Action, CompileError, Context, End, Error, Fallback, Idle, Limits, MIB, MachineFault, Result, Usage, Warning,
};
use crate::run::{Launch, os};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};
use std::thread;

pub struct Builder {
    control: Control,
    cache: Result<Cache>,
    fallback: OnceLock<(Cache, Warning)>,
    /// By the name of the language.
    toolchains: Mutex<BTreeMap<&'static str, Option<PathBuf>>>,
    /// By the path of the source file.
    reads: Mutex<BTreeMap<PathBuf, Reads>>,
}

impl Builder {
    /// Its builds answer to `control`, and so does every run of a program that it has built.
    pub fn new(control: &Control) -> Self {
        Self {
            control: control.clone(),
            cache: Cache::of_user(),
            fallback: OnceLock::new(),
            toolchains: Mutex::default(),
            reads: Mutex::default(),
        }
    }

    /// A job that is given a builder goes by this too, so that it and its programs stop together.
    pub fn control(&self) -> &Control {
        &self.control
    }

    /// Says so if the user's cache could not be used.
    pub fn warning(&self) -> Option<Warning> {
        self.fallback.get().map(|(_, warning)| warning.clone())
    }

    /// The user's files that each source has needed since the last call, whether or not it could be built.
    pub fn take_reads(&self) -> BTreeMap<PathBuf, Reads> {
        std::mem::take(&mut self.reads.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Counts a file that is not source among the `take_reads`.
    pub fn note_file(&self, path: &Path) {
        let mut reads = Reads::default();
        reads.look(path);
        self.note(path, &reads);
    }

    fn note(&self, source: &Path, reads: &Reads) {
        self.reads.lock().unwrap_or_else(PoisonError::into_inner).entry(source.into()).or_default().merge(reads);
    }

    /// What `work` gave when it was last asked with these ingredients, if the cache still has that.
    pub fn remembered(&self, ingredients: &[&[u8]], work: impl Fn() -> Result<String>) -> Result<String> {
        const NAME: &str = "result";
        let Ok(cache) = &self.cache else { return work() };
        match cache.entry(ingredients, |folder| files::write(&folder.join(NAME), work()?.as_bytes())) {
            Err(error) if error.machine_fault().is_some_and(is_of_storage) => work(),
            entry => Ok(String::from_utf8_lossy(&files::read(&entry?.path().join(NAME), MIB)?).into_owned()),
        }
    }

    /// The language's compiler or interpreter, if it is installed.
    pub fn toolchain(&self, language: &Language) -> Option<PathBuf> {
        let search = || {
            let chosen = language.driver.chosen_tool();
            let mut tools = chosen.as_deref().into_iter().chain(language.tools.iter().copied()).filter_map(on_path);
            tools.find_map(|tool| language.driver.locate(tool, self.cache.as_ref().ok()))
        };
        let mut found = self.toolchains.lock().unwrap_or_else(PoisonError::into_inner);
        found.entry(language.name).or_insert_with(search).clone()
    }

    /// `limits` are final: they include the language's allowance.
    ///
    /// Where no resident runner can be built, the program runs as a plain process.
    pub fn build(&self, source: &Source, limits: Limits, resident: bool) -> Result<Arc<Program>> {
        let (language, code) = match &source.kind {
            Kind::Code(language, code) => (language, code),
            Kind::Executable(path) => {
                self.note(path, &source.reads);
                let argv = vec![path::absolute(path).on(Action::Read, path)?.into()];
                let mut program = Program::new(source.name(), argv, limits, &self.control);
                program.can_be_hacked = source.judge().has_hacking;
                source.connect(&mut program.plain);
                program.warnings.extend(static_data::over_the_limit(path, limits.memory));
                return Ok(Arc::new(program));
            }
        };
        self.note(&code.path, &source.reads);
        // A submission that only forgets to call its `main` is built, since it fails on the judge as it does here.
        if let Some(why @ (Idle::FunctionStyle { .. } | Idle::NoMain { .. })) = source.uncalled() {
            return Err(Usage::Idle { program: source.name(), why }.into());
        }
        self.attempt(language, code, limits, |build| {
            let resident = resident && !source.runs_in_own_folder();
            let can_talk = os::ABILITIES.can_fork && language.driver.runner_talks();
            let resident = resident && (!source.talks() || can_talk);
            let runner_part = LazyLock::new(|| language.driver.runner_part(build));
            let entry = thread::scope(|scope| {
                if resident {
                    // With no thread to be had, it is only built later.
                    _ = thread::Builder::new().spawn_scoped(scope, || LazyLock::force(&runner_part));
                }
                language.driver.compile(build)
            });
            let entry =
                entry.map_err(|error| if source.is_experiment { error } else { blame(error, language, build) })?;
            let reads = Reads::of_build(entry.path()).only_own();
            self.note(&code.path, &reads);
            let mut program = build.program(entry.clone());
            source.connect(&mut program.plain);
            program.warnings.extend(other_files::warning(language, code, entry.path(), reads));
            program.warnings.extend(language.driver.remark(build, &entry));
            if let Some(line) = line_with_narrower_long(source) {
                program.has_narrower_long = true;
                program.warnings.push(Warning::NarrowLong { line });
            }
            let executable = PathBuf::from(&program.plain.argv[0]);
            if executable.starts_with(entry.path()) {
                if os::forbids_running(entry.path()) {
                    return Err(MachineFault::CacheForbidsRunning(build.cache.root().into()).into());
                }
                program.warnings.extend(static_data::over_the_limit(&executable, limits.memory));
                program.plain.stack = Some(build.stack().min(limits.memory));
            }
            let part = resident.then(|| runner_part.clone()).flatten();
            match part.and_then(|part| language.driver.runner(build, part, &program)) {
                Some(Ok(Runner { entry, argv })) => {
                    program.resident = Some(Launch { argv, ..program.plain.clone() });
                    program.entries.push(entry);
                }
                Some(Err(Error::Interrupted)) => return Err(Error::Interrupted),
                Some(Err(cause)) => program.fall_back(Fallback::RunnerNotBuilt(cause)),
                None => {}
            }
            program.source = Some(Box::new(source.clone()));
            Ok(Arc::new(program))
        })
    }

    /// The same program built to stop at undefined behaviour, if its language has such a build.
    pub fn build_sanitized(&self, source: &Source, limits: Limits) -> Result<Option<Program>> {
        self.build_variant(source, roomy(limits), |driver, build| driver.sanitized(build))
    }

    /// The same for a reference, which is also stopped at an overflow that its language defines.
    pub fn build_checked(&self, source: &Source, limits: Limits) -> Result<Option<Program>> {
        self.build_variant(source, limits, |driver, build| driver.checked(build))
    }

    /// The same built to report each wrap that its language allows.
    pub fn build_watching_wraps(&self, source: &Source, limits: Limits) -> Result<Option<Program>> {
        self.build_variant(source, roomy(limits), |driver, build| driver.watching_wraps(build))
    }

    /// A copy of it with wider integers. `line` is known to overflow.
    pub fn build_widened(&self, source: &Source, limits: Limits, line: Option<u32>) -> Result<Option<Program>> {
        self.build_variant(source, roomy(limits), |driver, build| driver.widened(build, line))
    }

    fn build_variant(
        &self,
        source: &Source,
        limits: Limits,
        variant: impl Fn(&dyn Driver, &Build) -> Option<Result<Program>>,
    ) -> Result<Option<Program>> {
        let Kind::Code(language, code) = &source.kind else { return Ok(None) };
        let mut built = self.attempt(language, code, limits, |build| variant(language.driver, build).transpose())?;
        built.iter_mut().for_each(|program| source.connect(&mut program.plain));
        Ok(built)
    }

    /// The same program built to be traced, if its language has such a build.
    pub fn build_traced(&self, source: &Source, limits: Limits, aim: Aim) -> Result<Option<Traced>> {
        // A trace would be said to the other side of a dialogue.
        let can_trace = os::ABILITIES.can_fork && !source.talks();
        let (Kind::Code(language, code), true) = (&source.kind, can_trace) else { return Ok(None) };
        let mut built = self.attempt(language, code, limits, |build| language.driver.traced(build, aim).transpose())?;
        built.iter_mut().for_each(|traced| source.connect(&mut traced.launch));
        Ok(built)
    }

    fn attempt<T>(
        &self,
        language: &Language,
        code: &Code,
        limits: Limits,
        make: impl Fn(&Build) -> Result<T>,
    ) -> Result<T> {
        let missing = MachineFault::NoToolchain { tool: language.tools[0], install: language.install };
        let tool = self.toolchain(language).ok_or(missing)?;
        let make_in = |cache| {
            let runtime = language.driver.runtime(&tool);
            let control = &self.control;
            make(&Build { cache, control, code, commands: language.commands, tool: tool.clone(), runtime, limits })
        };
        if self.fallback.get().is_none() {
            let cause = match self.cache.as_ref().map(make_in) {
                Ok(Err(error)) if error.machine_fault().is_some_and(is_of_storage) => error,
                Ok(result) => return result,
                Err(error) => error.clone(),
            };
            _ = self.fallback.set((Cache::temporary()?, Warning::CacheUnusable(cause)));
        }
        make_in(&self.fallback.wait().0)
    }
}

impl BuiltFrom for Source {
    fn may_vary(&self) -> bool {
        self.hints_at_variation()
    }

    fn expose_full_heap(&self, argv: &mut Vec<OsString>) -> Option<End> {
        self.language()?.driver.expose_full_heap(argv)
    }

    fn uncalled(&self) -> Option<Idle> {
        Source::uncalled(self)
    }

    fn libraries(&self) -> Option<Libraries> {
        self.language()?.driver.libraries()
    }

    fn has_beside_it(&self, module: &str) -> bool {
        let path = self.path().with_file_name(module);
        path.is_dir() || self.path().extension().is_some_and(|extension| path.with_extension(extension).is_file())
    }

    fn build_empty(&self, limits: Limits, control: &Control) -> Option<Result<Arc<Program>>> {
        Some(Builder::new(control).build(&self.emptied()?, limits, false))
    }
}

/// Shadow memory, guard zones and wider integers take several times what the program does.
fn roomy(limits: Limits) -> Limits {
    Limits { memory: 3 * limits.memory + 1024 * MIB, ..limits }
}

/// Where it uses C's `long`, if that has fewer bits here than on its judge.
fn line_with_narrower_long(source: &Source) -> Option<usize> {
    if os::ABILITIES.has_wide_long || source.judge().has_narrow_long {
        return None;
    }
    source.line_with_long()
}

/// A toolchain that cannot build an empty program with the same flags has said nothing about the source.
fn blame(error: Error, language: &Language, build: &Build) -> Error {
    if !matches!(error, Error::Compile(_)) {
        return error;
    }
    let empty = build.code.stand_in(language.empty);
    // A cache would answer for the machine as it once was.
    let built =
        Cache::temporary().and_then(|cache| language.driver.compile(&Build { cache: &cache, ..build.of(&empty) }));
    match built {
        Ok(_) => error,
        Err(Error::Compile(CompileError::Rejected(output) | CompileError::Overwhelmed { output, .. })) => {
            let (tool, file) = (files::name_of(&build.tool), build.code.name());
            let output = output.strip_prefix(&format!("{file}:\n")).unwrap_or(&output).to_owned();
            MachineFault::ToolFailed { tool, file, output, limits: os::shell_limits() }.into()
        }
        Err(Error::Compile(CompileError::NoMain { .. })) => error,
        Err(other) => other,
    }
}

fn is_of_storage(fault: &MachineFault) -> bool {
    matches!(fault, MachineFault::Io(fault) if matches!(fault.action, Action::Write(_) | Action::Create(_)))
}
