//! The build with AddressSanitizer, UBSan and the standard library's assertions.

use super::compile::{EMPTY, OLD_INLINE, Variant, compile};
use super::compiler::{Compiler, Family};
use super::{choice, libcxx};
use crate::lang::build::{Build, optional};
use crate::lang::program::Program;
use crate::model::{End, Error, MIB, MachineFault, Result, Warning};
use crate::run::os::ABILITIES;
use crate::run::{Process, Request};
use std::time::{Duration, SystemTime};

const BOTH: &str = "-fsanitize=address,undefined";
const ONLY_UBSAN: &str = "-fsanitize=undefined";
/// Without optimisation the build is quick, and no faulty access is optimised away.
const FLAGS: [&str; 5] = ["-O0", "-g1", "-w", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
/// Narrowing is defined, and often meant, so it is only reported.
const NARROWING: [&str; 2] =
    ["-fsanitize=implicit-signed-integer-truncation", "-fsanitize-recover=implicit-signed-integer-truncation"];

/// The exit code with which the sanitizers end a program. It is one that no solution would choose.
pub const SANITIZER_EXIT: i32 = 213;

/// Leaks are harmless in a contest. An abort gets a stack trace, to place a failed assertion.
const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allocator_may_return_null=1:verify_asan_link_order=0:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// Only a runtime that hangs takes this long over an empty program.
const RUNTIME_START: Duration = Duration::from_secs(5);
/// A hang is remembered for at most this long, since an update of the system may end it.
const REMEMBERED: Duration = Duration::from_secs(7 * 24 * 60 * 60);

pub fn build(build: &Build, is_cpp: bool) -> Result<Program> {
    if !ABILITIES.has_sanitizers {
        return Err(MachineFault::NoSanitizers.into());
    }
    let built = with_those_that_start(build, is_cpp);
    // Homebrew's GCC may come without the runtimes, which the Mac's own Clang has.
    if matches!(built, Err(Error::Compile(_) | Error::Machine(_)))
        && let Some(clang) = choice::clang_under_gccs_name(is_cpp).filter(|clang| *clang != build.tool)
        && let Some(program) = optional(with_those_that_start(&build.by(clang), is_cpp))?
    {
        return Ok(program);
    }
    built
}

/// UBSan and the library's assertions go on where AddressSanitizer cannot.
fn with_those_that_start(build: &Build, is_cpp: bool) -> Result<Program> {
    let cause = match check_runtime(build, is_cpp, BOTH) {
        Ok(()) => return sanitized(build, is_cpp, BOTH),
        Err(Error::Interrupted) => return Err(Error::Interrupted),
        Err(cause) => cause,
    };
    if optional(check_runtime(build, is_cpp, ONLY_UBSAN))?.is_none() {
        return Err(cause);
    }
    let mut program = sanitized(build, is_cpp, ONLY_UBSAN)?;
    program.warnings.push(Warning::OnlyUbsan(cause));
    Ok(program)
}

fn sanitized(build: &Build, is_cpp: bool, sanitize: &str) -> Result<Program> {
    let mut flags = FLAGS.to_vec();
    flags.push(sanitize);
    if Compiler::of(build)?.family == Family::Clang {
        flags.extend(NARROWING);
    }
    flags.extend(if is_cpp { libcxx::assertions(build)? } else { Some(OLD_INLINE) });
    let entry = compile(build, Variant { is_cpp, flags: &flags, link_flags: &[sanitize] })?;
    let mut program = build.program(entry);
    program.plain.env =
        OPTIONS.map(|(name, value)| (name.into(), format!("{value}:exitcode={SANITIZER_EXIT}").into())).into();
    program.plain.fixed_addresses = true;
    Ok(program)
}

/// A runtime that links but cannot start would seem to find nothing.
fn check_runtime(build: &Build, is_cpp: bool, sanitize: &str) -> Result<()> {
    let empty = sanitized(&build.of(&build.code.stand_in(EMPTY)), is_cpp, sanitize)?;
    let period = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / REMEMBERED.as_secs();
    let hang = [b"hangs", empty.plain.argv[0].as_encoded_bytes(), &period.to_le_bytes()];
    if build.cache.has(&hang) {
        return Err(MachineFault::SanitizerHangs.into());
    }
    let outcome =
        Process::new(empty.plain.clone()).run(Request { output_limit: MIB, ..Request::default() }, RUNTIME_START)?;
    match outcome.end {
        End::CLEAN => Ok(()),
        End::TimeUp { .. } => {
            build.cache.entry(&hang, |_| Ok(()))?;
            Err(MachineFault::SanitizerHangs.into())
        }
        end => {
            let output = empty.in_users_terms(&outcome.stderr).trim().to_owned();
            Err(MachineFault::SanitizerCannotStart { end, output }.into())
        }
    }
}
