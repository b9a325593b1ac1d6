//! Compiling a C or C++ file once, and linking it for each use.

use super::compiler::{Compiler, Family, with_typed_main};
use super::precompile::{Precompiled, in_users_terms, precompile};
use super::{dependencies, headers, libcxx, libraries, x86};
use crate::base::files;
use crate::lang::build::{Build, optional};
use crate::lang::cache::Entry;
use crate::lang::reads::Reads;
use crate::lang::stack;
use crate::model::{Action, Context, Error, Result};
use crate::run::os::{self, ABILITIES};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;

/// In C, a plain `inline` function links only where the optimiser has inlined it, or with this flag.
pub const OLD_INLINE: &str = "-fgnu89-inline";

/// As on every judge. On Linux for Arm, `char` would have no sign.
const SIGNED_CHAR: &str = "-fsigned-char";
/// Makes a large local array touch the stack that it takes, so that an overflow shows in the memory that was used.
const STACK_PROBES: &str = "-fstack-clash-protection";

/// Valid as C and as C++.
pub const EMPTY: &str = "int main(void) { return 0; }\n";

#[derive(Clone, Copy)]
pub struct Variant<'a> {
    pub is_cpp: bool,
    /// Beyond the judge's and the user's. The ordinary build has none.
    pub flags: &'a [&'a str],
    pub link_flags: &'a [&'a str],
}

/// An entry with `main.o` and `main`.
pub fn compile(build: &Build, variant: Variant) -> Result<Entry> {
    let mut command = build.compile_command();
    command.retain(|word| !is_other_source(build, word));
    let source = command.len() - 1;
    let own_flags = [SIGNED_CHAR].iter().chain(ABILITIES.compile_flags).chain(variant.flags);
    command.splice(source..source, own_flags.map(Into::into));
    // Searching these after the system's folders keeps a stray file from hiding a standard header.
    let folders: Vec<OsString> =
        build.code.includes.iter().flat_map(|folder| ["-idirafter".into(), folder.into()]).collect();
    let is_stack_capped = stack::cap_below(build.limits.memory).is_some();

    let key = [&command[..], &folders].concat();
    let rest = format!("{:?} {:?} {is_stack_capped}", variant.link_flags, build.code.given.flags);
    build.entry(&key, &[&[build.code.text.as_bytes(), rest.as_bytes()], &libcxx::texts()[..]].concat(), |folder| {
        let compiler = Compiler::of(build)?;
        let mut code = build.code.clone();
        if !compiler.is_for_x86 {
            code.text = x86::without_requests(&code.text);
        }
        if variant.is_cpp && compiler.family == Family::Clang {
            code.text = with_typed_main(&code.text);
        }
        let build = &build.of(&code);
        build.write_source(folder)?;

        let mut command: Vec<_> = command.iter().map(|word| compiler.spelling(word)).collect();
        command.splice(1..1, compiler.like_the_judges(variant.is_cpp).into_iter().map(Into::into));
        if is_stack_capped && compiler.needs_stack_probes() {
            command.insert(1, STACK_PROBES.into());
        }
        compile_objects(build, compiler, variant, &command, &folders, folder)?;
        link_as_the_judge_does(build, folder, variant.link_flags)?;
        if compiler.is_for_apple && variant.flags.contains(&"-g1") {
            // There the lines stay in the object file, which is about to move. Without them a finding still counts.
            optional(build.run(&["dsymutil", "main"].map(Into::into), folder))?;
        }
        Ok(os::widen_stack(&folder.join("main")).on(Action::Write, folder)?)
    })
}

/// Makes `main.o` of all the sources. `folders` are the flags that lead to the user's headers.
fn compile_objects(
    build: &Build,
    compiler: Compiler,
    variant: Variant,
    command: &[OsString],
    folders: &[OsString],
    folder: &Path,
) -> Result<()> {
    let mut searching = [command, folders].concat();
    // Clang's precompiled headers hold the paths of their sources, which change as an entry is moved into place.
    let mut precompiled = None;
    if compiler.family == Family::Clang {
        searching.splice(1..1, libcxx::supply(build.code, folder, variant.is_cpp)?);
    } else if variant.is_cpp && ABILITIES.has_precompiled_headers {
        let for_header = |source: &str, output: &str| redirected(build, command, source.as_ref(), output);
        precompiled = precompile(build, for_header, variant.flags.is_empty())?;
    }
    if let Some(Precompiled { entry, flags }) = &precompiled {
        searching.extend(flags.iter().cloned());
        Reads::of_build(entry.path()).record(folder)?;
    }
    dependencies::compile(build, &searching, folder)
        .map_err(|error| if precompiled.is_some() { in_users_terms(error, build.code) } else { error })
        .map_err(|error| libraries::blame(error, build, compiler, &searching, folder))?;
    for other in headers::other_sources(&build.code.given) {
        dependencies::compile(build, &redirected(build, &searching, other.as_os_str(), "other.o"), folder)?;
        build.run(&build.tool_with("-r -nostdlib main.o other.o -o both.o"), folder)?;
        fs::rename(folder.join("both.o"), folder.join("main.o")).on(Action::Write, folder)?;
    }
    Ok(())
}

/// Such a file is compiled by itself, since GCC makes one object of one source.
fn is_other_source(build: &Build, word: &OsStr) -> bool {
    headers::other_sources(&build.code.given).any(|path| path == word)
}

/// The compile command for another source and another output.
fn redirected(build: &Build, command: &[OsString], source: &OsStr, output: &str) -> Vec<OsString> {
    let replaced = |word: &OsString| match word.to_str() {
        Some("main.o") => output.into(),
        Some(name) if name == build.code.file_name => source.into(),
        _ => word.clone(),
    };
    command.iter().map(replaced).collect()
}

/// Some systems ship no static C library, and some flags rule it out. An empty program then fails to link too.
fn link_as_the_judge_does(build: &Build, folder: &Path, flags: &[&str]) -> Result<()> {
    let link_with = |file: &str, flags: &[&str]| link(build, folder, &link_parts(file.as_ref(), flags));
    match link_with("main.o", flags) {
        Err(refused @ Error::Compile(_)) if flags == ABILITIES.link_flags => {
            files::write(&folder.join("empty.c"), EMPTY.as_bytes())?;
            optional(link_with("empty.c", flags))?.map_or_else(|| link_with("main.o", &[]), |()| Err(refused))
        }
        linked => linked,
    }
}

/// The `flags` may name a runner's object, whose constructor a Mac runs first only if it is linked first.
pub fn link_parts(program: &Path, flags: &[&str]) -> Vec<OsString> {
    flags.iter().map(OsString::from).chain([program.into()]).collect()
}

/// Links `parts` into `main`.
pub fn link(build: &Build, folder: &Path, parts: &[OsString]) -> Result<()> {
    let flags = build.code.given.flags.iter().filter(|word| !is_other_source(build, word.as_ref()));
    let compiler = Compiler::of(build)?;
    let flags = flags.map(String::as_str).chain(["-lm", "-o", "main"]).map(|word| compiler.spelling(word.as_ref()));
    let command = [build.tool.clone().into()].into_iter().chain(parts.iter().cloned()).chain(flags);
    dependencies::link(build, &command.collect::<Vec<_>>(), folder)
}
