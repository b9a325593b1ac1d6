//! Rust.

mod cargo;
mod crates;
mod edition;
mod modules;
mod wider;

use super::anchor::PathOptions;
use super::build::{Build, Commands, LIST, on_path};
use super::c::Runtime;
use super::cache::Entry;
use super::code::Code;
use super::language::{Driver, Language};
use super::program::Program;
use super::reads::{Reads, prerequisites};
use super::repair::form::{Form, READS, WRITES};
use super::repair::mask::Syntax;
use super::traced::{Aim, Traced};
use crate::base::files;
use crate::model::{Action, Context, Install, Result, Warning};
use crate::run::os;
use std::ffi::OsString;
use std::path::Path;
use std::time::SystemTime;

pub const RUST: Language = Language {
    name: "rust",
    dialects: &[("rust2021", "--edition=2021"), ("rust2024", "--edition=2024"), ("rs", "")],
    extensions: &["rs"],
    tools: &["rustc"],
    install: Install::Site { name: "Rust", site: "rustup.rs" },
    commands: Commands { compile: "{tool} {judge} -O --cap-lints allow {flags} {source}", run: "{built}/main" },
    least_megabytes: 8,
    empty: "fn main() {}\n",
    may_vary: r"\b(?:HashMap|HashSet|RandomState|time)\b",
    syntax: Syntax::LIKE_C,
    shrink_runs: 16_000,
    driver: &Rust,
};

/// The hooks that GCC calls too, in every block, with no conditions merged.
const TRACING: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-trace-pc -Cllvm-args=-sanitizer-coverage-trace-compares \
    -Cllvm-args=-sanitizer-coverage-prune-blocks=0 -Cllvm-args=-simplifycfg-branch-fold-threshold=0 \
    -Cno-vectorize-loops -Cno-vectorize-slp -Ccodegen-units=1 -Cdebuginfo=1 -Cdebug-assertions=off -Cpanic=abort";
const STATIC: [&str; 3] = ["-Ctarget-feature=+crt-static", "-Crelocation-model=static", "-Clink-arg=-l:libc.a"];

struct Rust;

impl Driver for Rust {
    fn path_options(&self) -> PathOptions {
        PathOptions { flags: &["-L", "--extern", "--sysroot"], variables: &[] }
    }

    fn find_neighbours(&self, code: &mut Code) {
        modules::find(code);
    }

    fn redirects(&self, _: &str) -> Vec<Form> {
        vec![
            Form::file(r"\b(?:File::open|fs::read_to_string|fs::read)\s*\(", READS),
            Form::file(r"\b(?:File::create|fs::write)\s*\(", WRITES),
        ]
    }

    fn compile(&self, build: &Build) -> Result<Entry> {
        let crates = cargo::build_crates(build)?;
        let mut code = build.code.clone();
        code.given.flags.extend(os::ABILITIES.stack_flag.map(|flag| format!("-Clink-arg={flag}")));
        code.given.flags.extend(crates.iter().flat_map(|crates| crates.flags.iter().cloned()));
        let build = &build.of(&code);
        let compile = |command: &[OsString], place: &Path, folder: &Path| {
            if let Some(crates) = &crates {
                Reads::of_build(crates.entry.path()).record(folder)?;
            }
            edition::compile(build, command, folder, |command| run(build, command, place, folder))
                .map_err(|error| crates::blame(error, &code))
        };
        if !modules::may_need_other_files(&code) {
            return build.compile(|command, folder| compile(command, folder, folder));
        }
        let command = build.compile_command();
        build.entry(&command, &[code.text.as_bytes(), code.folder().as_os_str().as_encoded_bytes()], |folder| {
            let root = files::temporary_folder("mirror")?;
            let place = modules::mirror(&code, &root.path().join("mirror"))?;
            build.write_source(&place)?;
            code.neighbours.looked_at.record(folder)?;
            compile(&command, &place, folder)
        })
    }

    fn remark(&self, _: &Build, entry: &Entry) -> Option<Warning> {
        edition::remark(entry)
    }

    fn runner_part(&self, build: &Build) -> Option<Result<Entry>> {
        os::ABILITIES.can_fork.then(|| with_runtime(build, Runtime::resident_for_rust, &[]))
    }

    fn runner_talks(&self) -> bool {
        true
    }

    fn checked(&self, build: &Build) -> Option<Result<Program>> {
        let mut code = build.code.clone();
        code.given.flags.push("-Coverflow-checks=on".into());
        Some(self.compile(&build.of(&code)).map(|entry| build.program(entry)))
    }

    /// It stops at the first. A backtrace leads from an overflow in the library, as in a `sum`, to the user's line.
    fn watching_wraps(&self, build: &Build) -> Option<Result<Program>> {
        let mut code = build.code.clone();
        code.given.flags.push("-Cdebuginfo=1".into());
        let with_backtrace = |mut program: Program| {
            program.plain.env.push(("RUST_BACKTRACE".into(), "1".into()));
            program
        };
        Some(self.checked(&build.of(&code))?.map(with_backtrace))
    }

    /// It has overflow checks, so that it gives no answer where it would wrap too.
    fn widened(&self, build: &Build, line: Option<u32>) -> Option<Result<Program>> {
        let code = Code { text: wider::widened(&build.code.text, line)?, ..build.code.clone() };
        self.checked(&build.of(&code))
    }

    /// Unoptimised Rust is too slow to guide a search, and optimised Rust loses its lines, so there are two builds.
    fn traced(&self, build: &Build, aim: Aim) -> Option<Result<Traced>> {
        let flags = Vec::from_iter(TRACING.split_whitespace().chain((aim == Aim::Lines).then_some("-Copt-level=0")));
        Some(with_runtime(build, Runtime::traced_for_rust, &flags).and_then(|entry| Traced::native(build, entry)))
    }
}

/// Another build of the program, linked with the C runner.
fn with_runtime(build: &Build, runtime: fn(&Build) -> Result<Runtime>, flags: &[&str]) -> Result<Entry> {
    // rustc links with this compiler.
    let runtime = runtime(&build.by(on_path("cc").unwrap_or_else(|| "cc".into())))?;
    let mut code = build.code.clone();
    code.given.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
    code.given.flags.extend(runtime.link_flags.iter().map(|flag| format!("-Clink-arg={flag}")));
    if cfg!(target_os = "linux") {
        code.given.flags.extend(STATIC.map(String::from));
    }
    Rust.compile(&build.of(&code))
}

/// Runs rustc in `place`, and records what it read.
fn run(build: &Build, command: &[OsString], place: &Path, folder: &Path) -> Result<()> {
    let (code, started) = (build.code, SystemTime::now());
    let outputs = [format!("--emit=link,dep-info={LIST}").into(), "-o".into(), folder.join("main").into()];
    let list = build.run_for_list(&[command, &outputs].concat(), place, folder)?;
    os::widen_stack(&folder.join("main")).on(Action::Write, folder)?;

    let sources = prerequisites(&list).into_iter().filter(|path| *path != *code.file_name);
    let mut reads = Reads::default();
    for path in sources.map(|path| code.folder().join(path)).chain(code.given.named_by(&["--extern"]).cloned()) {
        reads.add(&path, started);
        reads.own.insert(path);
    }
    // rustc does not list the libraries that it found by a search.
    let searched = code.given.named_by(&["-L"]).flat_map(|folder| files::list(folder).unwrap_or_default());
    searched.filter(|path| files::name_of(path).starts_with("lib")).for_each(|path| reads.add(&path, started));
    let variables = list.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split('=').next());
    variables.for_each(|name| reads.add_variable(name));
    reads.record(folder)
}
