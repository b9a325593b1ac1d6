//! Python, under CPython or PyPy.

mod definitions;
mod environment;
mod imports;
mod old;
mod shim;

pub use old::is_python_2;

use super::anchor::PathOptions;
use super::build::{Build, Commands, Runner};
use super::cache::{Cache, Entry};
use super::code::Code;
use super::grammar::Grammar;
use super::language::{Driver, Language};
use super::libraries::Libraries;
use super::line_table::LineTable;
use super::program::Program;
use super::repair::form::{EITHER, Form, Part, READS};
use super::repair::mask::Syntax;
use super::traced::{Aim, Traced};
use super::uncalled;
use crate::base::text::regex;
use crate::format::shapes::Shape;
use crate::model::{Idle, Install, Repair, Result, ShownPath, StoredAs, Takes, Warning};
use crate::run::Launch;
use include_dir::{Dir, include_dir};
use std::ops::Range;
use std::path::{Path, PathBuf};

static RUNNER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/python/runner");

/// The variable, and its value, that give a set of strings the same order in every process.
pub const FIXED_HASH_SEED: (&str, &str) = ("PYTHONHASHSEED", "0");

/// The libraries that pip knows by another name. Under the first, it would fetch somebody else's package or none.
const PACKAGES: [(&str, &str); 7] = [
    ("atcoder", "ac-library-python"),
    ("cv2", "opencv-python"),
    ("dateutil", "python-dateutil"),
    ("PIL", "pillow"),
    ("sklearn", "scikit-learn"),
    ("yaml", "pyyaml"),
    ("z3", "z3-solver"),
];

pub const PYTHON: Language = Language {
    name: "python",
    dialects: &[("python3", ""), ("py", "")],
    extensions: &["py"],
    tools: &["python3", "python", "py"],
    install: Install::Apt { name: "Python 3", package: "python3" },
    commands: Commands {
        compile: "{tool} {flags} -W ignore -m py_compile {source}",
        run: "{runtime} {judge} {flags} -W ignore {built}/{source}",
    },
    least_megabytes: 32,
    empty: "",
    // Braces without a colon make a set, and so does an operator on the keys of a dictionary.
    may_vary: r"\b(?:set|frozenset|hash|id)\s*[(.),]|\b(?:random|time)\b|\{\s*[^\s:{}][^:{}]*(?:\}|\[)|(?:keys|items)\(\)\s*[-&|^]",
    syntax: Syntax { line_comment: "#", block_comments: false, quotes: &["\"\"\"", "'''", "\"", "'"] },
    shrink_runs: 6_000,
    driver: &Python { is_pypy: false },
};

pub const PYPY: Language = Language {
    name: "pypy",
    dialects: &[("pypy3", "")],
    tools: &["pypy3", "pypy"],
    install: Install::Apt { name: "PyPy 3", package: "pypy3" },
    least_megabytes: 128,
    driver: &Python { is_pypy: true },
    ..PYTHON
};

struct Python {
    is_pypy: bool,
}

impl Driver for Python {
    fn accepts(&self, stored: StoredAs, text: &str) -> bool {
        match stored {
            StoredAs::MarkedUtf8 => true,
            StoredAs::Utf16 => false,
            StoredAs::Cp949 | StoredAs::OtherLegacy => {
                declared_encoding(text).is_some_and(|name| !text[name].to_lowercase().starts_with("utf"))
            }
        }
    }

    /// Makes a coding line say UTF-8, as the copy is, and names a library that the judge lacks.
    fn prepare(&self, code: &mut Code) -> Option<Warning> {
        if let Some(name) = declared_encoding(&code.text) {
            code.text.replace_range(name, "utf-8");
        }
        if code.judge.takes != Takes::OneFile || code.judge.libraries.contains(&"site-packages") {
            return None;
        }
        let library = imports::everyday_library(&code.text)?;
        Some(Warning::NeedsRepair(Repair::AbsentLibrary(library)))
    }

    fn weak_tables(&self, code: &str) -> &'static [Shape] {
        let may_have_one = ["{", "dict", "set", "Counter", "cache"].iter().any(|sign| code.contains(sign));
        if may_have_one { &[Shape::AntiPythonDict, Shape::AntiPythonSet] } else { &[] }
    }

    /// Python's own integers have no bound.
    fn may_wrap(&self, text: &str) -> bool {
        ["numpy", "numba", "ctypes"].iter().any(|library| text.contains(library))
    }

    fn path_options(&self) -> PathOptions {
        PathOptions { flags: &[], variables: &imports::SEARCHED }
    }

    fn find_neighbours(&self, code: &mut Code) {
        imports::find(code);
    }

    /// An import under `try` or `if` is often of a module for debugging.
    fn has_optional_neighbours(&self, code: &Code) -> bool {
        let inner_import = regex(r"(?m)(?:^[ \t]+|:[ \t]*)(?:import|from)[ \t]");
        inner_import.is_match(&PYTHON.syntax.code_only(&code.text))
    }

    fn redirects(&self, code: &str) -> Vec<Form> {
        let mut forms = vec![
            Form::file(r"\b(?:io|codecs)\.open\s*\(", READS),
            Form { part: Part::Arguments, ..Form::file(r"\bPath\s*\(", EITHER) },
            Form::pasted(r"\b(?:io\.)?StringIO\s*\(", "__import__('io').open(0)"),
        ];
        // Joining an absolute path to a `Path` discards what came before.
        if code.contains("Path") {
            forms.push(Form { part: Part::String, ..Form::file(r#"/\s*[rf]?["']"#, EITHER) });
        }
        // Neither a method nor a function of the program's own is the built-in `open`.
        if !code.lines().any(|line| line.starts_with("def open(")) {
            forms.push(Form::file(r"(?m)(?:^|[^.\w \t]|\b(?:with|in|if|else|or|return))[ \t]*\bopen\s*\(", READS));
        }
        forms
    }

    fn uncalled(&self, code: &str) -> Option<Idle> {
        uncalled::in_script(code, definitions::find(code))
    }

    fn libraries(&self) -> Option<Libraries> {
        Some(Libraries {
            sign: "ModuleNotFoundError",
            watcher: ["-c", include_str!("missing.py")],
            install: pip_install,
        })
    }

    fn chosen_tool(&self) -> Option<String> {
        environment::interpreter(if self.is_pypy { "pypy3" } else { "python" })
    }

    fn locate(&self, tool: PathBuf, cache: Option<&Cache>) -> Option<PathBuf> {
        shim::python_behind(tool, cache)
    }

    /// The check comes first, since a copy could hide a module that it needs.
    fn compile(&self, build: &Build) -> Result<Entry> {
        build.compile(|command, folder| {
            build.run(command, folder)?;
            build.code.neighbours.write_copies(folder)
        })
    }

    fn runner_part(&self, build: &Build) -> Option<Result<Entry>> {
        Some(unpack_runner(build))
    }

    fn runner(&self, _: &Build, part: Result<Entry>, program: &Program) -> Option<Result<Runner>> {
        Some(part.map(|entry| Runner::of_script(entry, "runner.py", program)))
    }

    fn grammar(&self) -> Option<Grammar> {
        Some(Grammar::Python)
    }

    fn stack_overflow(&self) -> Option<&'static str> {
        Some("RecursionError")
    }

    fn runs_beside_copies(&self) -> bool {
        true
    }

    fn runner_talks(&self) -> bool {
        true
    }

    fn traced(&self, build: &Build, _: Aim) -> Option<Result<Traced>> {
        Some(self.compile(build).and_then(|entry| traced(build, entry)))
    }

    fn is_faster_in_pypy(&self) -> bool {
        !self.is_pypy
    }
}

fn pip_install(python: &Path, library: &str) -> Vec<String> {
    let package = PACKAGES.iter().find(|(name, _)| *name == library).map_or(library, |(_, package)| package);
    [&python.shown(), "-m", "pip", "install", package].map(String::from).into()
}

/// The runner goes just before the source file.
fn unpack_runner(build: &Build) -> Result<Entry> {
    build.unpack(&RUNNER, &build.tool_with("-m compileall -q ."))
}

/// The runner adds the tracing itself. Its module for that, run alone, lists the lines and their blocks.
fn traced(build: &Build, built: Entry) -> Result<Traced> {
    let source = built.path().join(&build.code.file_name);
    let mut program = build.program(built);
    let Runner { entry, argv } = Runner::of_script(unpack_runner(build)?, "runner.py", &program);
    let listed =
        build.ask(&[build.tool_with("-W ignore runner_trace.py"), vec![source.into()]].concat(), entry.path())?;
    let pair = |line: &str| line.split_once(' ').and_then(|(line, block)| line.parse().ok().zip(block.parse().ok()));
    let table = LineTable::of_script(listed.lines().filter_map(pair).collect());
    program.plain.env.extend([FIXED_HASH_SEED, ("BANRYE_TRACE", "1")].map(|(name, value)| (name.into(), value.into())));
    program.entries.push(entry);
    Ok(Traced { launch: Launch { argv, ..program.plain }, table, _entries: program.entries })
}

/// Where a coding line, which must be the first or the second, names the encoding.
fn declared_encoding(text: &str) -> Option<Range<usize>> {
    let coding_line = regex(r"\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)");
    let head = text.split_inclusive('\n').take(2).map(str::len).sum();
    Some(coding_line.captures(&text[..head])?.get(1)?.range())
}
