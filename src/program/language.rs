//! The table of languages: how the judge builds and runs each, and what it allows.
//!
//! In commands, `{tool}` is the toolchain, `{source}` the source file, `{built}` the build folder,
//! `{class}` Java's main class, and `{mib}` and `{half_kib}` come from the memory limit.

use crate::files::MIB;
use crate::run::Limits;
use std::path::Path;
use std::time::Duration;

/// Languages of one family share their syntax, repairs and resident runner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Native,
    Python,
    Java,
    Rust,
    JavaScript,
    Go,
}

#[derive(Debug)]
pub struct Language {
    /// The name for `--lang`.
    pub name: &'static str,
    /// Other names, each with the compiler flag that it stands for, if any.
    pub dialects: &'static [(&'static str, &'static str)],
    /// The first is given to the copy in the cache.
    pub extensions: &'static [&'static str],
    pub family: Family,
    /// The commands to look for, best first.
    pub tools: &'static [&'static str],
    pub install: &'static str,
    /// The user's flags go just before `{source}`, or just after an interpreter.
    pub compile: &'static str,
    pub run: &'static str,
    /// The judge allows `t * time.0 + time.1` seconds and `m * memory.0 + memory.1` MB.
    pub time: (u32, u64),
    pub memory: (u64, u64),
}

const PYTHON: Language = Language {
    name: "python",
    dialects: &[("python3", ""), ("py", "")],
    extensions: &["py"],
    family: Family::Python,
    tools: &["python3", "python"],
    install: "Python 3 (on Debian or Ubuntu: apt install python3)",
    compile: "{tool} -W ignore -m py_compile {source}",
    run: "{tool} -W ignore {built}/{source}",
    time: (3, 2),
    memory: (2, 32),
};

pub static LANGUAGES: [Language; 8] = [
    Language {
        name: "c",
        dialects: &[("c11", ""), ("c99", "-std=gnu99")],
        extensions: &["c"],
        family: Family::Native,
        tools: &["gcc"],
        install: "GCC (on Debian or Ubuntu: apt install gcc)",
        compile: "{tool} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -c -o main.o {source}",
        run: "{built}/main",
        time: (1, 0),
        memory: (1, 0),
    },
    Language {
        name: "cpp",
        dialects: &[
            ("c++", ""),
            ("cpp14", "-std=gnu++14"),
            ("cpp17", "-std=gnu++17"),
            ("cpp20", ""),
            ("cpp23", "-std=gnu++2b"),
        ],
        extensions: &["cpp", "cc", "cxx", "c++"],
        family: Family::Native,
        tools: &["g++"],
        install: "G++ (on Debian or Ubuntu: apt install g++)",
        compile: "{tool} -O2 -std=gnu++20 -DONLINE_JUDGE -DBOJ -c -o main.o {source}",
        run: "{built}/main",
        time: (1, 0),
        memory: (1, 0),
    },
    PYTHON,
    Language {
        name: "pypy",
        dialects: &[("pypy3", "")],
        tools: &["pypy3", "pypy"],
        install: "PyPy 3 (on Debian or Ubuntu: apt install pypy3)",
        memory: (2, 128),
        ..PYTHON
    },
    Language {
        name: "java",
        dialects: &[],
        extensions: &["java"],
        family: Family::Java,
        tools: &["javac"],
        install: "a JDK (on Debian or Ubuntu: apt install default-jdk-headless)",
        compile: "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -proc:none -d . {source}",
        run: "{java} -Xss512m -Xmx{mib}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp {built} {class}",
        time: (2, 1),
        memory: (2, 16),
    },
    Language {
        name: "rust",
        dialects: &[("rust2021", ""), ("rs", "")],
        extensions: &["rs"],
        family: Family::Rust,
        tools: &["rustc"],
        install: "Rust (see rustup.rs)",
        compile: "{tool} --edition 2021 -O --cap-lints allow -o main {source}",
        run: "{built}/main",
        time: (1, 0),
        memory: (1, 16),
    },
    Language {
        name: "javascript",
        dialects: &[("nodejs", ""), ("node", ""), ("js", "")],
        extensions: &["js", "cjs"],
        family: Family::JavaScript,
        tools: &["node", "nodejs"],
        install: "Node.js (on Debian or Ubuntu: apt install nodejs)",
        compile: "{tool} --check {source}",
        run: "{tool} --stack-size={half_kib} --max-old-space-size={mib} {built}/{source}",
        time: (3, 2),
        memory: (2, 0),
    },
    Language {
        name: "go",
        dialects: &[("golang", "")],
        extensions: &["go"],
        family: Family::Go,
        tools: &["go"],
        install: "Go (on Debian or Ubuntu: apt install golang-go)",
        compile: "{tool} build -buildmode=exe -trimpath -o main {source}",
        run: "{built}/main",
        time: (1, 2),
        memory: (1, 512),
    },
];

/// A language, with the flag that picks one of its versions.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub language: &'static Language,
    pub flag: &'static str,
}

impl Dialect {
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, dialect)| dialect)
    }

    /// Every name that `--lang` takes.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        LANGUAGES.iter().flat_map(|language| {
            let names = [(language.name, "")].into_iter().chain(language.dialects.iter().copied());
            names.map(move |(name, flag)| (name, Self { language, flag }))
        })
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let language = LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))?;
        Some(Self { language, flag: "" })
    }
}

impl Language {
    /// The problem's limits with this language's allowance.
    pub fn allowance(&self, limits: Limits) -> Limits {
        Limits {
            time: limits.time * self.time.0 + Duration::from_secs(self.time.1),
            memory: limits.memory * self.memory.0 + self.memory.1 * MIB,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gets_the_judges_allowance() {
        let problem = Limits { time: Duration::from_secs(2), memory: 512 * MIB };
        let expected = [
            ("cpp", 2, 512),
            ("java", 5, 1040),
            ("python", 8, 1056),
            ("pypy", 8, 1152),
            ("javascript", 8, 1024),
            ("rust", 2, 528),
            ("go", 4, 1024),
        ];
        for (name, seconds, mib) in expected {
            let limits = Dialect::named(name).unwrap().language.allowance(problem);
            assert_eq!((limits.time.as_secs(), limits.memory / MIB), (seconds, mib), "{name}");
        }
    }
}
