//! C and C++.

mod choice;
mod compile;
mod compiler;
mod dependencies;
mod headers;
mod libcxx;
mod libraries;
mod long;
mod precompile;
mod runtime;
mod sanitizers;
mod wider;
mod x86;

use super::anchor::PathOptions;
use super::build::{Build, Commands, Runner};
use super::cache::Entry;
use super::code::Code;
use super::grammar::Grammar;
use super::language::{Driver, Language};
use super::program::Program;
use super::repair::form::{EITHER, Form, READS, WRITES};
use super::repair::mask::Syntax;
use super::traced::{Aim, Traced};
use crate::format::shapes::Shape;
use crate::model::{Install, Result, StoredAs, Warning};
use crate::run::os::ABILITIES;
use compile::{EMPTY, OLD_INLINE, Variant, compile, link, link_parts};
use compiler::{Compiler, Family};

pub use compiler::missing_header;
pub use headers::with_header_replaced;
pub use runtime::Runtime;
pub use sanitizers::SANITIZER_EXIT;

const TRACING: [&str; 6] =
    ["-O0", "-g1", "-w", "-fsanitize-coverage=trace-pc,trace-cmp", "-fno-builtin-memcmp", "-fno-builtin-strcmp"];

pub const C: Language = Language {
    name: "c",
    dialects: &[("c11", "-std=gnu11"), ("c99", "-std=gnu99")],
    extensions: &["c"],
    tools: &["gcc", "clang"],
    install: Install::Apt { name: "GCC", package: "gcc" },
    commands: Commands { compile: "{tool} -O2 {judge} -c -o main.o {flags} {source}", run: "{built}/main" },
    least_megabytes: 4,
    empty: EMPTY,
    may_vary: r"\b(?:s?rand|random_device|time|clock|chrono)\b",
    syntax: Syntax::LIKE_C,
    shrink_runs: 16_000,
    driver: &CFamily { is_cpp: false },
};

pub const CPP: Language = Language {
    name: "cpp",
    dialects: &[
        ("c++", ""),
        ("cpp14", "-std=gnu++14"),
        ("cpp17", "-std=gnu++17"),
        ("cpp20", "-std=gnu++20"),
        ("cpp23", "-std=gnu++2b"),
    ],
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++"],
    install: Install::Apt { name: "G++", package: "g++" },
    commands: Commands { compile: "{tool} -O2 {judge} -c -o main.o {flags} {source}", run: "{built}/main" },
    // With streams it needs the standard library, as a solution does. They come second, so that
    // nothing is precompiled for it.
    empty: "#include <cstdio>\n#include <iostream>\nint main() { std::cout << 0; }\n",
    driver: &CFamily { is_cpp: true },
    ..C
};

struct CFamily {
    is_cpp: bool,
}

impl Driver for CFamily {
    fn accepts(&self, stored: StoredAs, _: &str) -> bool {
        stored != StoredAs::Utf16
    }

    fn prepare(&self, code: &mut Code) -> Option<Warning> {
        // A judge with such a `long` runs on Windows.
        if code.judge.has_narrow_long && ABILITIES.has_wide_long {
            code.text = long::with_standard_long_long(&code.text);
        }
        None
    }

    fn has_optional_neighbours(&self, code: &Code) -> bool {
        Syntax::LIKE_C.code_only(&code.text).contains("__has_include")
    }

    fn path_options(&self) -> PathOptions {
        PathOptions {
            flags: &[
                "-I",
                "-L",
                "-B",
                "-iquote",
                "-isystem",
                "-idirafter",
                "-include",
                "-imacros",
                "--include-directory",
                "--sysroot",
                "-Wl,-L,",
                "-Wl,-L",
                "-Wl,-rpath,",
            ],
            variables: &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"],
        }
    }

    fn find_neighbours(&self, code: &mut Code) {
        headers::find(code);
    }

    fn redirects(&self, code: &str) -> Vec<Form> {
        let mut forms = vec![
            Form::file(r"\b(?:freopen|fopen)\s*\(", EITHER),
            Form::file(r"\bifstream\s+\w+\s*[({]", READS),
            Form::file(r"\bofstream\s+\w+\s*[({]", WRITES),
            Form::file(r"\bfstream\s+\w+\s*[({]", EITHER),
        ];
        forms.extend(code.contains("fstream").then(|| Form::file(r"\.\s*open\s*\(", EITHER)));
        forms
    }

    fn chosen_tool(&self) -> Option<String> {
        choice::compiler(self.is_cpp)
    }

    /// The entry holds `main.o` too, for the resident runner.
    fn compile(&self, build: &Build) -> Result<Entry> {
        compile(build, Variant { is_cpp: self.is_cpp, flags: &[], link_flags: ABILITIES.link_flags })
    }

    fn line_with_long(&self, text: &str) -> Option<usize> {
        long::first_line(text)
    }

    fn with_narrow_long(&self, text: &str) -> Option<String> {
        long::narrowed(text)
    }

    fn runner_part(&self, build: &Build) -> Option<Result<Entry>> {
        ABILITIES.can_fork.then(|| Runtime::runner_object(build))
    }

    fn runner(&self, build: &Build, part: Result<Entry>, program: &Program) -> Option<Result<Runner>> {
        Some(part.and_then(|object| link_with_runner(build, object, program)))
    }

    fn runner_talks(&self) -> bool {
        true
    }

    fn sanitized(&self, build: &Build) -> Option<Result<Program>> {
        Some(sanitizers::build(build, self.is_cpp))
    }

    /// A signed overflow is undefined behaviour. What is left is narrowing, for which only Clang has a check.
    fn watching_wraps(&self, build: &Build) -> Option<Result<Program>> {
        match Compiler::of(build) {
            Ok(compiler) if compiler.family == Family::Clang => self.sanitized(build),
            Ok(_) => None,
            Err(error) => Some(Err(error)),
        }
    }

    fn widened(&self, build: &Build, _: Option<u32>) -> Option<Result<Program>> {
        let code = Code { text: wider::widened(&build.code.text)?, ..build.code.clone() };
        Some(self.compile(&build.of(&code)).map(|entry| build.program(entry)))
    }

    fn weak_tables(&self, code: &str) -> &'static [Shape] {
        if code.contains("unordered_") { &[Shape::AntiUnorderedMap] } else { &[] }
    }

    /// Without optimisation, each condition keeps its branch and each line its code. That serves both aims.
    fn traced(&self, build: &Build, _: Aim) -> Option<Result<Traced>> {
        Some(Runtime::traced(build).and_then(|runtime| runtime.without_pauses(build)).and_then(|runtime| {
            let flags: Vec<_> = TRACING.into_iter().chain((!self.is_cpp).then_some(OLD_INLINE)).collect();
            let link_flags = &runtime.with_system_flags();
            Traced::native(build, compile(build, Variant { is_cpp: self.is_cpp, flags: &flags, link_flags })?)
        }))
    }

    fn grammar(&self) -> Option<Grammar> {
        Some(Grammar::C)
    }

    fn with_wide_integers(&self, text: &str) -> Option<String> {
        wider::widened(text)
    }

    fn takes_other_sources(&self) -> bool {
        true
    }

    fn takes_exit_code_from_main(&self) -> bool {
        true
    }
}

fn link_with_runner(build: &Build, object: Entry, program: &Program) -> Result<Runner> {
    let runtime = Runtime::of_runner(build, object)?.without_pauses(build)?;
    let parts = link_parts(&program.entries[0].path().join("main.o"), &runtime.with_system_flags());
    build.entry(&parts, &[], |folder| link(build, folder, &parts)).map(Runner::of_executable)
}
