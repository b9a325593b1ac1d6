//! A user's file, read and made ready to build.

use super::anchor::Anchored;
use super::c;
use super::code::Code;
use super::edits::Edit;
use super::grammar::Parsed;
use super::language::Language;
use super::modulus;
use super::neighbours::{LARGEST_SOURCE, Neighbours};
use super::own_folder::{self, OwnFolder, ReplacedCopy};
use super::reads::Reads;
use super::repair::encoding;
use super::table::{Dialect, LANGUAGES};
use crate::base::files::{self, RealPath};
use crate::base::text::regex;
use crate::format::shapes::Shape;
use crate::model::{
    Action, Context, Idle, KnownLimits, Limits, MIB, OnlineJudge, Operands, Result, ShownPath, StoredAs, Stream,
    StreamFiles, UNKNOWN, Usage, Warning,
};
use crate::run::{Launch, os};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

/// A generous memory limit is this many times a language's least. BOJ gives Java 384 MB on a problem of 12 MB.
const GENEROUS: u64 = 4;
/// The names by which a program comes to use named semaphores or shared memory.
const SHARING_MEMORY: [&str; 4] = ["multiprocessing", "ProcessPoolExecutor", "shm_open", "sem_open"];

/// How to build a file, beyond what its name says.
#[derive(Clone, Default)]
pub struct Options {
    pub dialect: Option<Dialect>,
    pub flags: Vec<String>,
    /// Folders in which to look for C and C++ headers.
    pub includes: Vec<PathBuf>,
    /// The files that the judge has it read and write.
    pub stream_files: Option<StreamFiles>,
    /// Whether it is one side of a dialogue.
    pub talks: bool,
    /// `None` until something says which it is.
    pub judge: Option<&'static OnlineJudge>,
    pub known_limits: KnownLimits,
    pub own_folder: Option<OwnFolder>,
    /// Texts in the source and in its own folder, each with what takes its place.
    pub replacements: Vec<(String, String)>,
}

#[derive(Clone)]
pub struct Source {
    pub(super) kind: Kind,
    /// One for each repair.
    pub warnings: Vec<Warning>,
    /// The file itself, and what it is known to depend on before it is built.
    pub(super) reads: Reads,
    pub(super) options: Options,
    /// What it is built from, where texts are replaced in its other files.
    copy: Option<Arc<ReplacedCopy>>,
    /// The text of the user's file, before any repair.
    written: Arc<str>,
    /// Whether its lines end in CR LF there.
    has_returns: bool,
    /// Whether it is a text of banrye's own making, which may well not compile.
    pub(super) is_experiment: bool,
}

#[derive(Clone)]
pub(super) enum Kind {
    Code(&'static Language, Box<Code>),
    /// It is run as it is.
    Executable(PathBuf),
}

impl Source {
    pub fn read(path: &Path, options: &Options) -> Result<Self> {
        path.metadata().on(Action::Read, path)?;
        let mut reads = Reads::default();
        reads.look(path);
        match options.dialect.or_else(|| Dialect::of_file(path)) {
            Some(dialect) => Self::read_code(path, dialect, options, reads),
            None if os::is_executable(path) => Ok(Self {
                kind: Kind::Executable(path.into()),
                warnings: Vec::new(),
                reads,
                options: options.clone(),
                copy: None,
                written: "".into(),
                has_returns: false,
                is_experiment: false,
            }),
            None => {
                let choices = LANGUAGES.iter().map(|language| language.name).collect();
                Err(Usage::UnknownLanguage { path: path.into(), choices }.into())
            }
        }
    }

    fn read_code(
        path: &Path,
        Dialect { language, flag }: Dialect,
        options: &Options,
        mut reads: Reads,
    ) -> Result<Self> {
        let bytes = files::read(path, LARGEST_SOURCE)?;
        let (text, stored) = encoding::to_utf8(&bytes);
        let written = text.as_str().into();
        let text = options.replacements.iter().fold(text, |text, (old, new)| text.replace(old, new));
        let judge = options.judge.unwrap_or(&UNKNOWN);
        let text = if judge.has_relative_dev { with_absolute_devices(&text) } else { text };
        let text = os::without_pauses(os::with_own_stream_paths(text));
        let mut warnings = Vec::new();
        if let Some(stored) = stored {
            warnings.push(Warning::Encoding { stored, is_refused: !language.driver.accepts(stored, &text) });
        }
        let dialect_flag = (!flag.is_empty()).then(|| flag.to_owned());
        let copy = if options.own_folder.is_some() { ReplacedCopy::of(path, &options.replacements)? } else { None };
        let place = |path: &Path| copy.as_ref().map_or(path.into(), |copy| copy.in_place_of(path));
        let own_flags = options.flags.iter().map(|flag| place(flag.as_ref()).display().to_string());
        let flags: Vec<_> = dialect_flag.into_iter().chain(own_flags).collect();
        let given = Anchored::new(&flags, language.driver.path_options());
        given.paths.iter().for_each(|(_, path)| _ = reads.look(path));
        let mut code = Code {
            path: place(path),
            text,
            file_name: format!("Main.{}", language.extensions[0]),
            class: String::new(),
            libraries: Vec::new(),
            given,
            includes: options.includes.clone(),
            neighbours: Neighbours::default(),
            judge,
            terms: judge.terms(language.name),
        };
        warnings.extend(language.driver.prepare(&mut code));
        language.driver.find_neighbours(&mut code);
        if options.own_folder.is_some() && language.driver.runs_beside_copies() {
            own_folder::copy_beside(&mut code)?;
        }
        // Its neighbours have been found, and from here on it goes by the user's name for it.
        code.path = path.into();
        reads.merge(&code.neighbours.looked_at);
        Ok(Self {
            kind: Kind::Code(language, Box::new(code)),
            warnings,
            reads,
            options: options.clone(),
            copy: copy.map(Arc::new),
            written,
            has_returns: bytes.contains(&b'\r'),
            is_experiment: false,
        })
    }

    pub fn judge(&self) -> &'static OnlineJudge {
        self.options.judge.unwrap_or(&UNKNOWN)
    }

    pub(super) fn line_with_long(&self) -> Option<usize> {
        self.language()?.driver.line_with_long(self.text())
    }

    pub fn name(&self) -> String {
        match &self.kind {
            Kind::Code(_, code) => code.name(),
            Kind::Executable(path) => path.shown(),
        }
    }

    pub fn path(&self) -> &Path {
        match &self.kind {
            Kind::Code(_, code) => &code.path,
            Kind::Executable(path) => path,
        }
    }

    pub fn talks(&self) -> bool {
        self.options.talks
    }

    /// Gives a build of it the streams that the judge would.
    pub(super) fn connect(&self, launch: &mut Launch) {
        launch.links = self.options.stream_files.as_ref().map(StreamFiles::links).unwrap_or_default();
        let streams =
            [(Stream::Input, 0), (Stream::Output, 1)].map(|(stream, number)| (os::stream_path(stream), number));
        let named = streams.into_iter().filter(|(path, _)| !path.starts_with('/') && self.text().contains(path));
        launch.links.extend(named.map(|(path, number)| (path.into(), number)));
        launch.talks = self.talks();
        launch.shares_memory = self.may_share_memory();
        if self.runs_in_own_folder() {
            let own = self.copy.as_ref().map_or(files::folder_of(self.path()).into(), |copy| copy.folder());
            launch.folder = path::absolute(own).ok().map(Into::into);
        }
    }

    /// A resident runner treats its working folder as scratch, so such a program cannot have one.
    pub(super) fn runs_in_own_folder(&self) -> bool {
        self.options.own_folder == Some(OwnFolder::RunsThere)
    }

    fn may_share_memory(&self) -> bool {
        let names_it = |file: &[u8]| {
            let text = String::from_utf8_lossy(file);
            SHARING_MEMORY.iter().any(|name| text.contains(name))
        };
        match &self.kind {
            Kind::Code(_, code) => {
                names_it(code.text.as_bytes()) || code.neighbours.copies.values().any(|copy| names_it(&copy.bytes))
            }
            Kind::Executable(path) => files::read(path, LARGEST_SOURCE).is_ok_and(|file| names_it(&file)),
        }
    }

    /// An executable has none.
    pub fn language(&self) -> Option<&'static Language> {
        if let Kind::Code(language, _) = self.kind { Some(language) } else { None }
    }

    /// The problem's limits with the judge's allowance for this file. Where that leaves the runtime no real room, as
    /// it is measured here, the memory is a generous amount instead, with a warning.
    pub fn limits(&self, of_problem: Limits) -> (Limits, Option<Warning>) {
        let language = self.language().unwrap_or(&c::C);
        let usual = self.judge().limits(language.name, of_problem, self.options.known_limits);
        let least = language.least_megabytes * MIB;
        if usual.memory >= least {
            return (usual, None);
        }
        let generous = GENEROUS * least;
        (Limits { memory: generous, ..usual }, Some(Warning::MemoryLimitRaised { limit: usual.memory, generous }))
    }

    /// The same C++ file with `text` in place of a header, and one more flag. `None` if it does not include that.
    pub fn with_header_replaced(&self, header: &str, text: &str, flag: &str) -> Option<Self> {
        let Kind::Code(language, code) = &self.kind else { return None };
        let mut code = code.stand_in(&c::with_header_replaced(&code.text, header, text)?);
        code.given.flags.push(flag.into());
        Some(Self { kind: Kind::Code(language, Box::new(code)), warnings: Vec::new(), ..self.clone() })
    }

    /// Its text, which has the lines of the user's file. An executable has none.
    pub fn text(&self) -> &str {
        if let Kind::Code(_, code) = &self.kind { &code.text } else { "" }
    }

    pub fn written(&self) -> &str {
        &self.written
    }

    /// A text with the line ends and the byte-order mark of the user's file.
    pub fn as_saved(&self, text: &str) -> String {
        let is_marked = self
            .warnings
            .iter()
            .any(|warning| matches!(warning, Warning::Encoding { stored: StoredAs::MarkedUtf8, .. }));
        let text = if self.has_returns { text.replace('\n', "\r\n") } else { text.into() };
        if is_marked { format!("\u{feff}{text}") } else { text }
    }

    /// `None` for a language that has no parser here.
    pub fn parsed(&self) -> Option<Parsed<'_>> {
        self.language()?.driver.grammar()?.parse(self.text())
    }

    /// The same file with another text, to be built in the same way.
    pub fn with_text(&self, text: String) -> Self {
        let mut copy = self.clone();
        if let Kind::Code(_, code) = &mut copy.kind {
            code.text = text;
        }
        copy
    }

    /// The same with more flags, where it does not matter what the judge would say of the file.
    pub(super) fn as_experiment(&self, text: String, flags: &[&str]) -> Self {
        let mut copy = Self { is_experiment: true, ..self.with_text(text) };
        if let Kind::Code(_, code) = &mut copy.kind {
            code.judge = &UNKNOWN;
            code.given.flags.extend(flags.iter().map(|&flag| flag.into()));
        }
        copy
    }

    /// The edit that widens all of its integers.
    pub fn widening(&self) -> Option<Edit> {
        Some(Edit::widening_all(self.text(), self.language()?.driver.with_wide_integers(self.text())?))
    }

    /// The numbers and short strings that are written in it.
    pub fn constants(&self) -> Vec<Operands> {
        let Kind::Code(language, code) = &self.kind else { return Vec::new() };
        let literal = regex(r#"\b(\d[\d_]+)|["'](\w{2,32})["']"#);
        let code = language.syntax.without_comments(&code.text);
        let constants = literal.captures_iter(&code).filter_map(|found| match (found.get(1), found.get(2)) {
            (Some(digits), _) => {
                let wanted = digits.as_str().replace('_', "").parse().ok()?;
                Some(Operands::Numbers { seen: 0, wanted, is_constant: true })
            }
            (_, word) => Some(Operands::Words { seen: Vec::new(), wanted: word?.as_str().into() }),
        });
        constants.collect()
    }

    /// A program that does nothing, to be built in the same way.
    pub(super) fn emptied(&self) -> Option<Self> {
        let Kind::Code(language, code) = &self.kind else { return None };
        Some(Self {
            kind: Kind::Code(language, Box::new(code.stand_in(language.empty))),
            warnings: Vec::new(),
            options: Options { talks: false, ..self.options.clone() },
            ..self.clone()
        })
    }

    /// The function that the file was written for, if nothing calls it.
    pub fn uncalled(&self) -> Option<Idle> {
        let Kind::Code(language, code) = &self.kind else { return None };
        // Another of the user's files, such as a grader, may make the call.
        if !code.neighbours.found.is_empty() || !code.given.paths.is_empty() {
            return None;
        }
        language.driver.uncalled(&language.syntax.code_only(&code.text))
    }

    /// Whether the two are one file, or have one text.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let is_same_text = !self.text().is_empty() && self.text().trim_end() == other.text().trim_end();
        is_same_text || self.path().real().ok() == other.path().real().ok()
    }

    /// Whether an integer in it may wrap round in silence.
    pub fn may_wrap(&self) -> bool {
        self.language().is_none_or(|language| language.driver.may_wrap(self.text()))
    }

    /// Whether it may use the library that this worst case is built against. Of an executable nothing is known.
    pub fn is_open_to(&self, shape: Shape) -> bool {
        let Kind::Code(language, code) = &self.kind else { return true };
        let is_open = |text: &String| language.driver.weak_tables(&language.syntax.code_only(text)).contains(&shape);
        code.all_texts().iter().any(is_open)
    }

    pub fn reduces_by(&self, modulus: i128) -> bool {
        self.has_in_code(|code| modulus::reduces_by(code, modulus))
    }

    pub fn names_unsigned_edge(&self) -> bool {
        self.has_in_code(modulus::names_unsigned_edge)
    }

    pub fn names_signed_edge(&self) -> bool {
        self.has_in_code(modulus::names_signed_edge)
    }

    fn has_in_code(&self, has: impl Fn(&str) -> bool) -> bool {
        self.language().is_some_and(|language| has(&language.syntax.code_only(self.text())))
    }

    pub fn counts_in_doubles(&self) -> bool {
        self.language().is_some_and(|language| language.driver.counts_in_doubles(self.text()))
    }

    pub(super) fn hints_at_variation(&self) -> bool {
        let Kind::Code(language, code) = &self.kind else { return true };
        regex(language.may_vary).is_match(&language.syntax.code_only(&code.text))
    }
}

/// `"dev/stdin"` and `"./dev/stdin"` become `"/dev/stdin"`, and likewise for the output.
fn with_absolute_devices(text: &str) -> String {
    let relative = regex(r#"(["'`])(?:\./)?(dev/std(?:in|out)["'`])"#);
    relative.replace_all(text, "$1/$2").into_owned()
}
