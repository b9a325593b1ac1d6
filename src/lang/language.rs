//! What banrye needs to know of a language: how it is built and run. What differs between judges is theirs to say.

use super::anchor::PathOptions;
use super::build::{Build, Commands, Runner};
use super::cache::{Cache, Entry};
use super::code::Code;
use super::grammar::Grammar;
use super::libraries::Libraries;
use super::program::Program;
use super::repair::form::Form;
use super::repair::mask::Syntax;
use super::traced::{Aim, Traced};
use super::uncalled;
use crate::format::shapes::Shape;
use crate::model::{End, Idle, Install, Result, StoredAs, Warning};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Language {
    /// The name for `--lang`.
    pub name: &'static str,
    /// Other names, each with the compiler flag that it stands for, if any.
    pub dialects: &'static [(&'static str, &'static str)],
    /// The first is given to the copy in the cache.
    pub extensions: &'static [&'static str],
    /// The commands to look for, best first.
    pub tools: &'static [&'static str],
    pub install: Install,
    pub commands: Commands,
    /// A memory limit below this is mostly taken by the runtime, as it is measured here.
    pub least_megabytes: u64,
    /// A program that does nothing.
    pub empty: &'static str,
    /// Matches code that may depend on the order of a hash table, on addresses, on chance or on the clock.
    pub may_vary: &'static str,
    pub syntax: Syntax,
    /// How many runs a search for a smaller failure is worth. It follows how quick the language
    /// usually is, but never the engine or the machine, so that results can be repeated.
    pub shrink_runs: u64,
    pub driver: &'static dyn Driver,
}

/// What a language does in a way of its own. Each default is the plain way.
pub trait Driver: Sync {
    /// Whether the judge takes this text when it is stored so.
    fn accepts(&self, stored: StoredAs, _text: &str) -> bool {
        stored == StoredAs::MarkedUtf8
    }

    /// Makes the copy fit to be built, and says what the judge would have rejected.
    fn prepare(&self, _code: &mut Code) -> Option<Warning> {
        None
    }

    fn path_options(&self) -> PathOptions;

    /// Finds the user's other files that the code names, and lets the copy reach them.
    fn find_neighbours(&self, code: &mut Code);

    /// Whether the code may run without some of those, since it asks for them only in some cases.
    fn has_optional_neighbours(&self, _code: &Code) -> bool {
        false
    }

    /// The calls that may stand in for a standard stream. `code` has its comments and strings blanked.
    fn redirects(&self, code: &str) -> Vec<Form>;

    /// The function that the file was written for, if nothing calls it. `code` is blanked likewise.
    fn uncalled(&self, code: &str) -> Option<Idle> {
        uncalled::without_main(code)
    }

    /// For a language that looks for its libraries only as the program runs.
    fn libraries(&self) -> Option<Libraries> {
        None
    }

    /// The tool that the user has asked for in place of the usual ones.
    fn chosen_tool(&self) -> Option<String> {
        None
    }

    /// The real tool, where the one on PATH may only stand for it.
    fn locate(&self, tool: PathBuf, _cache: Option<&Cache>) -> Option<PathBuf> {
        Some(tool)
    }

    /// What runs the built program, where the run command names `{runtime}`.
    fn runtime(&self, tool: &Path) -> PathBuf {
        tool.to_owned()
    }

    /// Builds the file, or checks its syntax.
    fn compile(&self, build: &Build) -> Result<Entry>;

    /// What a finished build shows that the judge would not like.
    fn remark(&self, _build: &Build, _entry: &Entry) -> Option<Warning> {
        None
    }

    /// Builds as much of the resident runner as can be built while the program is, if the language has a runner.
    fn runner_part(&self, _build: &Build) -> Option<Result<Entry>> {
        None
    }

    /// The runner that is made of that part, unless it cannot serve this program.
    fn runner(&self, _build: &Build, part: Result<Entry>, _program: &Program) -> Option<Result<Runner>> {
        Some(part.map(Runner::of_executable))
    }

    /// Whether that runner can take one side of a dialogue.
    fn runner_talks(&self) -> bool {
        false
    }

    /// The same program, built to stop at undefined behaviour.
    fn sanitized(&self, _build: &Build) -> Option<Result<Program>> {
        None
    }

    /// The same for a reference, in which an overflow counts even where the language defines it.
    fn checked(&self, build: &Build) -> Option<Result<Program>> {
        self.sanitized(build)
    }

    /// The same program, built to report on standard error each wrap of an integer that its language allows.
    fn watching_wraps(&self, _build: &Build) -> Option<Result<Program>> {
        None
    }

    /// A copy with 64-bit integers for its 32-bit ones, if one can be made. `line` is known to overflow.
    fn widened(&self, _build: &Build, _line: Option<u32>) -> Option<Result<Program>> {
        None
    }

    /// The worst cases against the hash tables that this code may use. `code` has its comments and strings blanked.
    fn weak_tables(&self, _code: &str) -> &'static [Shape] {
        &[]
    }

    /// Whether an integer in this text may wrap round in silence.
    fn may_wrap(&self, _text: &str) -> bool {
        true
    }

    /// Whether this text does its whole numbers in floating point.
    fn counts_in_doubles(&self, _text: &str) -> bool {
        false
    }

    /// The number of the first line that depends on the width of `long`, in a language where that varies.
    fn line_with_long(&self, _text: &str) -> Option<usize> {
        None
    }

    /// The same text with a `long` of 32 bits, if that would be true to it.
    fn with_narrow_long(&self, _text: &str) -> Option<String> {
        None
    }

    /// The same program, built to report the code that it runs and the values that it compares.
    fn traced(&self, _build: &Build, _aim: Aim) -> Option<Result<Traced>> {
        None
    }

    /// Changes the run command so that a full heap shows in how the run ends.
    ///
    /// Returns that end, unless it is simply that of a process over its memory limit.
    fn expose_full_heap(&self, _argv: &mut Vec<OsString>) -> Option<End> {
        None
    }

    /// How its source is parsed, if it can be.
    fn grammar(&self) -> Option<Grammar> {
        None
    }

    /// The same text with 64-bit integers for its 32-bit ones, if that is a matter of text.
    fn with_wide_integers(&self, _text: &str) -> Option<String> {
        None
    }

    /// The exception that its runtime throws when the stack is full, if there is one.
    fn stack_overflow(&self) -> Option<&'static str> {
        None
    }

    /// Whether a careless `main` ends the program with an exit code other than 0.
    fn takes_exit_code_from_main(&self) -> bool {
        false
    }

    /// Whether a program runs from a copy of its source, beside the copies of its neighbours.
    fn runs_beside_copies(&self) -> bool {
        false
    }

    /// Whether a program's other source files are named among its flags, and not found from its text.
    fn takes_other_sources(&self) -> bool {
        false
    }

    /// Whether a problem's programs in it are left out where it is not installed, so that the others still serve.
    fn is_seldom_installed(&self) -> bool {
        false
    }

    /// Whether PyPy could run the same file faster.
    fn is_faster_in_pypy(&self) -> bool {
        false
    }
}
