//! Two headers are most of the compile time of the files that include them, so each is compiled once for each set of flags.

use super::{dependencies, headers};
use crate::base::files;
use crate::lang::build::{Build, optional};
use crate::lang::cache::Entry;
use crate::lang::neighbours::LARGEST_SOURCE;
use crate::lang::repair::mask::Syntax;
use crate::model::{Action, Context, Phase, Result};
use std::ffi::OsString;
use std::fs;

const EVERYTHING: &str = "bits/stdc++.h";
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
            if is_awaited {
                build.control.progress.begin(Phase::Precompiling { header });
            }
            files::write(&folder.join("first.hpp"), text)?;
            fs::create_dir(folder.join("bits")).on(Action::Create, folder)?;
            dependencies::compile(&build.of(&alone), command, folder)
        }))
    };
    if headers::starts_with(&code, EVERYTHING) {
        let entry = compile(EVERYTHING, b"#include <bits/stdc++.h>\n", &command("first.hpp", "bits/stdc++.h.gch"))?;
        return Ok(entry.map(|entry| Precompiled { flags: vec!["-I".into(), entry.path().into()], entry }));
    }
    let is_plain = build.code.given.flags.iter().all(|flag| flag.starts_with("-std="));
    let testlib = build.code.neighbours.found.iter().find(|path| path.ends_with(TESTLIB));
    let Some(testlib) = testlib.filter(|_| is_plain && headers::starts_with(&code, TESTLIB)) else { return Ok(None) };
    // It goes by the text, since many problems bring a copy of their own. Its guard then hides that copy.
    let text = files::read(testlib, LARGEST_SOURCE)?;
    if !text.windows(GUARD.len()).any(|window| window == GUARD) {
        return Ok(None);
    }
    let flags = WITH_TESTLIB.map(OsString::from);
    let entry = compile(TESTLIB, &text, &[&command("first.hpp", "first.hpp.gch")[..], &flags].concat())?;
    Ok(entry.map(|entry| {
        let included = ["-include".into(), entry.path().join("first.hpp").into()];
        Precompiled { flags: [flags, included].concat(), entry }
    }))
}
