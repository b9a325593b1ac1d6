//! The C runners and the tracing hooks, as objects to link with a program.

use super::compiler::Compiler;
use crate::lang::build::Build;
use crate::lang::cache::Entry;
use crate::model::Result;
use crate::run::os::ABILITIES;
use include_dir::{Dir, include_dir};

static RUNNER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/c/runner");
static TRACE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/c/trace");

/// The reasons for these flags are in `run/PROTOCOL.md`, and at the top of each C file.
const RUNNER_WRAP: &str = "-Wl,--wrap=main,--wrap=_exit,--wrap=_ZNSt8ios_base4InitC1Ev,--wrap=__register_frame_info";
const TRACE_WRAP: &str = "-Wl,--wrap=memcmp,--wrap=bcmp,--wrap=strcmp";
const RUST_WRAP: &str = "-Wl,--wrap=poll,--wrap=signal,--wrap=sigaction,--wrap=pthread_getattr_np";

#[derive(Default)]
pub struct Runtime {
    /// They hold the objects.
    pub entries: Vec<Entry>,
    pub link_flags: Vec<String>,
}

/// The tool of each `build` must compile C.
impl Runtime {
    pub fn runner_object(build: &Build) -> Result<Entry> {
        object(build, &RUNNER, if rewinds(build)? { "runner" } else { "fork_server" })
    }

    pub fn of_runner(build: &Build, object: Entry) -> Result<Self> {
        Ok(match rewinds(build)? {
            true => Self::default().holding(object, "runner", &[RUNNER_WRAP]),
            false => Self::default().holding(object, "fork_server", &[]),
        })
    }

    pub fn traced(build: &Build) -> Result<Self> {
        Self::of_runner(build, Self::runner_object(build)?)?.with_hooks(build)
    }

    pub fn resident_for_rust(build: &Build) -> Result<Self> {
        let runtime = Self::of_runner(build, Self::runner_object(build)?)?;
        if rewinds(build)? { runtime.with(build, &RUNNER, "rust_start", &[RUST_WRAP]) } else { Ok(runtime) }
    }

    pub fn traced_for_rust(build: &Build) -> Result<Self> {
        let runtime = Self::resident_for_rust(build)?.with_hooks(build)?;
        if Compiler::of(build)?.is_for_apple {
            return Ok(runtime);
        }
        runtime.with(build, &TRACE, "fixed_random", &["-Wl,--wrap=getrandom"])
    }

    /// Only a program that may call `system` gets this, which brings more of the C library with it.
    pub fn without_pauses(self, build: &Build) -> Result<Self> {
        if !build.code.text.contains("system") || Compiler::of(build)?.is_for_apple {
            return Ok(self);
        }
        self.with(build, &RUNNER, "no_pause", &["-Wl,--wrap=system"])
    }

    /// Its link flags, and those of any C or C++ program.
    pub fn with_system_flags(&self) -> Vec<&str> {
        self.link_flags.iter().map(String::as_str).chain(ABILITIES.link_flags.iter().copied()).collect()
    }

    fn with_hooks(self, build: &Build) -> Result<Self> {
        // Apple's linker neither wraps a function nor links statically.
        let flags: &[&str] = if Compiler::of(build)?.is_for_apple { &[] } else { &[TRACE_WRAP, "-static"] };
        self.with(build, &TRACE, "trace", flags)
    }

    fn with(self, build: &Build, sources: &Dir, name: &str, flags: &[&str]) -> Result<Self> {
        Ok(self.holding(object(build, sources, name)?, name, flags))
    }

    fn holding(mut self, entry: Entry, name: &str, flags: &[&str]) -> Self {
        self.link_flags.push(entry.path().join(name).with_extension("o").display().to_string());
        self.link_flags.extend(flags.iter().map(|&flag| flag.into()));
        self.entries.push(entry);
        self
    }
}

/// Whether the runner rewinds the program's memory after each test. If not, it forks for each.
fn rewinds(build: &Build) -> Result<bool> {
    Ok(ABILITIES.can_rewind && Compiler::of(build)?.is_for_x86_64)
}

fn object(build: &Build, sources: &Dir, name: &str) -> Result<Entry> {
    build.unpack(sources, &build.tool_with(&format!("-x c -std=c11 -O2 -c {name}.c")))
}
