//! A few headers are most of the compile time of the files that include them, so each is compiled once for each set of flags.

use super::{dependencies, headers};
use crate::base::files;
use crate::lang::build::{Build, optional};
use crate::lang::cache::Entry;
use crate::lang::code::Code;
use crate::lang::neighbours::LARGEST_SOURCE;
use crate::lang::repair::mask::Syntax;
use crate::model::{Action, CompileError, Context, Error, Phase, Result};
use std::ffi::OsString;
use std::fs;

const EVERYTHING: &str = "bits/stdc++.h";
const STREAMS: &str = "iostream";
const TESTLIB: &str = "testlib.h";
/// testlib defines hundreds of functions, of which a program uses a few. These flags drop the rest before they are
/// optimised. Nothing that includes it is on trial, so it need not be built as the judge would.
const WITH_TESTLIB: [&str; 2] = ["-O1", "-fwhole-program"];
const GUARD: &[u8] = b"#ifndef _TESTLIB_H_";

pub struct Precompiled {
    pub entry: Entry,
    /// What makes the compiler use it.
    pub flags: Vec<OsString>,
}

/// Where the compiler says that a precompiled header was included, this names the program's own line.
pub fn in_users_terms(error: Error, code: &Code) -> Error {
    let Error::Compile(CompileError::Rejected(said)) = error else { return error };
    let text = Syntax::LIKE_C.without_comments(&code.text);
    let line = text.lines().position(|line| line.contains("include")).unwrap_or(0) + 1;
    Error::Compile(CompileError::Rejected(said.replace("from first.hpp:1", &format!("from {}:{line}", code.name()))))
}

/// `command` gives the compile command for another source and output. `is_awaited` is false in the background.
pub fn precompile(
    build: &Build,
    command: impl Fn(&str, &str) -> Vec<OsString>,
    is_awaited: bool,
) -> Result<Option<Precompiled>> {
    let code = Syntax::LIKE_C.without_comments(&build.code.text);
    let compile = |header: &'static str, text: &[u8], command: &[OsString]| {
        let alone = build.code.stand_in("");
        optional(build.entry(command, &[text], |folder| {
            if is_awaited && [EVERYTHING, TESTLIB].contains(&header) {
                build.control.progress.begin(Phase::Precompiling { header });
            }
            files::write(&folder.join("first.hpp"), text)?;
            fs::create_dir(folder.join("bits")).on(Action::Create, folder)?;
            dependencies::compile(&build.of(&alone), command, folder)
        }))
    };
    // The compiler looks for a precompiled header wherever it looks for the real one.
    if let Some(header) = [EVERYTHING, STREAMS].into_iter().find(|header| headers::starts_with(&code, header)) {
        let text = format!("#include <{header}>\n");
        let entry = compile(header, text.as_bytes(), &command("first.hpp", &format!("{header}.gch")))?;
        return Ok(entry.map(|entry| Precompiled { flags: vec!["-I".into(), entry.path().into()], entry }));
    }
    // These two are included before the source, and their guards then hide its own copy.
    let (header, text, flags) = if let Some(text) = headers::replacement_at_start(&build.code.text, &code) {
        ("", text.as_bytes().to_vec(), Vec::new())
    } else if let Some(text) = testlib_at_start(build, &code)? {
        (TESTLIB, text, WITH_TESTLIB.map(OsString::from).into())
    } else {
        return Ok(None);
    };
    let entry = compile(header, &text, &[&command("first.hpp", "first.hpp.gch")[..], &flags].concat())?;
    Ok(entry.map(|entry| {
        let included = vec!["-include".into(), entry.path().join("first.hpp").into()];
        Precompiled { flags: [flags, included].concat(), entry }
    }))
}

/// It goes by the text, since many problems bring a copy of their own.
fn testlib_at_start(build: &Build, code: &str) -> Result<Option<Vec<u8>>> {
    let is_plain = build.code.given.flags.iter().all(|flag| flag.starts_with("-std="));
    let testlib = build.code.neighbours.found.iter().find(|path| path.ends_with(TESTLIB));
    let Some(testlib) = testlib.filter(|_| is_plain && headers::starts_with(code, TESTLIB)) else { return Ok(None) };
    let text = files::read(testlib, LARGEST_SOURCE)?;
    Ok(text.windows(GUARD.len()).any(|window| window == GUARD).then_some(text))
}
