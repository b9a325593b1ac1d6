//! Where GCC and Clang differ, from each other and from the judge's compiler.

use crate::base::files;
use crate::base::text::regex;
use crate::lang::build::Build;
use crate::lang::repair::mask::Syntax;
use crate::model::{MIB, Result};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// From this version on, GCC refuses old habits of C, such as a call with no declaration, that the judge's allows.
const STRICT_GCC: u32 = 14;

/// What the judge's GCC only warns of.
const LENIENT_CLANG: [&str; 12] = [
    "-Wno-unknown-warning-option",
    "-Wno-c++11-narrowing",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
    "-Wno-return-type",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-parentheses",
    // As many as GCC allows, for tables that are filled in at compile time.
    "-fconstexpr-steps=33554432",
];

#[derive(Clone, Copy)]
pub struct Compiler {
    pub family: Family,
    pub is_for_x86: bool,
    pub is_for_x86_64: bool,
    pub is_for_apple: bool,
    is_for_windows: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Gcc { major: u32 },
    Clang,
}

impl Compiler {
    /// It goes by the compiler's macros, since `gcc` may be a name for Clang.
    pub fn of(build: &Build) -> Result<Self> {
        let macros = Macros::of(build, &build.tool_with("-x c -E -dM -"), "")?;
        let has = |name| macros.number(name).is_some();
        let major = macros.number("__GNUC__").unwrap_or_default();
        Ok(Self {
            family: if has("__clang__") { Family::Clang } else { Family::Gcc { major } },
            is_for_x86: has("__x86_64__") || has("__i386__"),
            is_for_x86_64: has("__x86_64__"),
            is_for_apple: has("__APPLE__"),
            is_for_windows: has("_WIN32"),
        })
    }

    /// A word of a command as this compiler takes it. Old MinGW is common, and gets the newest standard that it has.
    pub fn spelling(self, word: &OsStr) -> OsString {
        match (self.family, word.to_str().and_then(|word| word.strip_prefix("-std=gnu++"))) {
            (Family::Gcc { major: ..8 }, Some("17" | "20" | "2b")) => "-std=gnu++1z".into(),
            (Family::Gcc { major: ..11 }, Some("20" | "2b")) => "-std=gnu++2a".into(),
            _ => word.into(),
        }
    }

    /// Whether it can be asked to touch the stack as that grows. Programs for a Mac bring a stack of their own.
    pub fn needs_stack_probes(self) -> bool {
        !self.is_for_apple && !matches!(self.family, Family::Gcc { major: ..8 })
    }

    /// The flags with which it takes what the judge's compiler takes, and makes the same of it.
    pub fn like_the_judges(self, is_cpp: bool) -> Vec<&'static str> {
        let mut flags = match self.family {
            Family::Gcc { major } if !is_cpp && major >= STRICT_GCC => vec!["-fpermissive"],
            // The <filesystem> of this MinGW does not compile, and <bits/stdc++.h> includes it. This is its guard.
            Family::Gcc { major: 8 } if is_cpp && self.is_for_windows => vec!["-D_GLIBCXX_FILESYSTEM"],
            Family::Gcc { .. } => Vec::new(),
            Family::Clang => LENIENT_CLANG.to_vec(),
        };
        if !self.is_for_x86 {
            // Arm would round a * b + c once, where the judge rounds twice.
            flags.push("-ffp-contract=off");
        }
        flags
    }
}

/// GCC takes a `main` with no type in C++, and no flag makes Clang. `int` may be a macro for `long long`.
pub fn with_typed_main(text: &str) -> String {
    let untyped = regex(r"(?:^|[;}]|#\s*(?:include|define|pragma).*\n)\s*(main)\s*\([^()]*\)\s*\{");
    let (code, mut text) = (Syntax::LIKE_C.code_only(text), text.to_owned());
    if let Some(main) = untyped.captures(&code).and_then(|found| found.get(1)) {
        text.insert_str(main.start(), "signed ");
    }
    text
}

/// What is defined once the preprocessor has run.
pub struct Macros(String);

impl Macros {
    /// `command` prints them, and may read `text` from the file `macros.hpp`.
    pub fn of(build: &Build, command: &[OsString], text: &str) -> Result<Self> {
        let keep = |folder: &Path| {
            files::write(&folder.join("macros.hpp"), text.as_bytes())?;
            files::write(&folder.join("macros"), build.ask(command, folder)?.as_bytes())
        };
        let macros = files::read(&build.entry(command, &[text.as_bytes()], keep)?.path().join("macros"), MIB)?;
        Ok(Self(String::from_utf8_lossy(&macros).into_owned()))
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        let start = format!("#define {name} ");
        self.0.lines().find_map(|line| line.strip_prefix(&start)?.parse().ok())
    }
}

/// The line in which either compiler says that it cannot find a header. Both indent the source that they quote.
pub fn missing_header(output: &str) -> Option<&str> {
    let says_so =
        |line: &str| [": No such file or directory", "' file not found"].iter().any(|end| line.ends_with(end));
    output.lines().find(|line| !line.starts_with(' ') && line.contains(" fatal error: ") && says_so(line))
}
