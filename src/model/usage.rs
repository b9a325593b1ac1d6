//! What can be wrong with a command, or with a file that it names.

use super::{Call, Idle, Invalid, StatementFault};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub enum Usage {
    UnknownProblem {
        name: String,
        hint: ProblemHint,
    },
    NotBuiltIn {
        name: String,
        suggestion: Suggestion,
    },
    UnknownMistake {
        problem: String,
        name: String,
        suggestion: Suggestion,
    },
    UnknownShape {
        name: String,
        suggestion: Suggestion,
    },
    UnknownReference {
        problem: String,
        name: String,
        choices: Vec<String>,
    },
    UnknownLanguage {
        path: PathBuf,
        choices: Vec<&'static str>,
    },
    /// The problem lacks what the command needs.
    Lacks {
        problem: String,
        lack: Lack,
        oversights: Vec<Oversight>,
    },
    /// `words` are the arguments of `stress` for it.
    OtherLayout {
        folder: PathBuf,
        layout: &'static str,
        words: Vec<String>,
    },
    NeedsOut,
    DirectoryFlagsOnBuiltIn {
        problem: String,
    },
    UnclosedQuote {
        flags: String,
    },
    NothingToRun {
        problem: String,
    },
    NoSources(PathBuf),
    NoCorpus(PathBuf),
    EmptyCorpus {
        corpus: PathBuf,
        problem: String,
    },
    InvalidEntry {
        path: PathBuf,
        why: Invalid,
    },
    /// A `path` of `None` is standard input.
    InvalidInput {
        path: Option<PathBuf>,
        problem: String,
        why: Invalid,
    },
    FileTooLarge {
        path: Option<PathBuf>,
        most: u64,
    },
    OutputTooLarge {
        call: Call,
        most: u64,
    },
    NoDraft,
    Idle {
        program: String,
        why: Idle,
    },
    NoSubmission,
    Exists(PathBuf),
    /// A file that the problem cannot do without.
    Unusable(Oversight),
    TwoOfRole {
        role: &'static str,
        paths: [PathBuf; 2],
    },
    BadMetadata {
        path: PathBuf,
        fault: MetadataFault,
    },
    /// A Kattis package needs something without which a verdict could be false.
    Unsupported {
        path: PathBuf,
        feature: Feature,
    },
    /// With what its reader says.
    Malformed {
        path: PathBuf,
        complaint: String,
    },
    /// No flag gives inputs, and none were found for this file.
    NothingFound {
        path: PathBuf,
        oversights: Vec<Oversight>,
    },
    NoEditor(PathBuf),
    NotText,
    NeedsTestlib {
        program: String,
    },
    NeedsHeader {
        program: String,
        complaint: String,
    },
}

#[derive(Clone, Debug)]
pub enum ProblemHint {
    /// The name is that of a file.
    ProblemComesFirst,
    Suggestion(Suggestion),
    NotInCheckout(PathBuf),
    NeedsCheckout,
}

/// What to try in place of a name that was not found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Closest(String),
    Choices(Vec<String>),
}

#[derive(Clone, Debug)]
pub enum Lack {
    Reference,
    Inputs,
    /// It is marked as having a special judge. The file is given if it is not the usual one.
    Checker {
        declared_in: Option<PathBuf>,
    },
    Interactor,
    /// Its checker can only compare an output with an answer, and there is none.
    AnswersForChecker,
    /// It is interactive.
    Answers,
    /// Nothing can make the answer file that a Kattis package needs beside a new test.
    AnswerFile,
    Generator,
    Shapes,
    Mistakes,
    Drawing,
    TwoImplementations,
    Mutants,
    InputsForMutants,
}

/// Something in a folder that looks meant for use, and cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Oversight {
    Misnamed {
        path: PathBuf,
        name: String,
    },
    MistypedKey {
        path: PathBuf,
        key: String,
        meant: &'static str,
    },
    OtherLanguage {
        path: PathBuf,
        language: String,
    },
    /// The `tool` that builds or runs it is missing.
    NotInstalled {
        path: PathBuf,
        tool: &'static str,
    },
    NotSource(PathBuf),
    EmptyFolder(PathBuf),
    Unsupported {
        path: PathBuf,
        feature: Feature,
    },
    Malformed {
        path: PathBuf,
        complaint: String,
    },
    /// Any of these could be the one that is meant.
    Ambiguous(Vec<PathBuf>),
    /// Nothing ties it to the submission rather than to the `other` solution. The `flag` would.
    MayBeAnothers {
        path: PathBuf,
        other: PathBuf,
        flag: &'static str,
    },
    /// The samples name no source file, and this one passes none of them.
    NoSampleFits {
        samples: PathBuf,
        source: PathBuf,
    },
    NoStatement {
        path: PathBuf,
        fault: StatementFault,
    },
    /// No spec could be drafted from this statement.
    Undrafted(PathBuf),
}

/// What a Kattis package may have, and banrye does not support.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feature {
    Version(String),
    /// Such as multi-pass.
    ProblemType(String),
    Scoring,
    IncludedFiles,
    BuildScript,
    /// An output validator in a legacy package that asks for the default comparison.
    UndeclaredValidator,
    /// A folder in which the main file cannot be told.
    UnclearProgram,
    /// A flag of the default comparison.
    Flag(String),
    /// A test gives a submission arguments or files.
    MoreThanInput,
    StaticValidator,
    /// None of the commands in `generators.yaml` takes a seed.
    NoSeededCommand,
    UnrunGenerator,
    SubmissionRules,
    /// Its name stands for no verdict.
    SubmissionFolder,
    /// The answer of an interactive test is missing.
    Unanswered,
}

#[derive(Clone, Debug)]
pub enum MetadataFault {
    NotYaml { line: Option<u64> },
    NoKeys,
    Value { key: &'static str, kind: MetadataKind, found: String },
}

/// What a key of the metadata takes.
#[derive(Clone, Copy, Debug)]
pub enum MetadataKind {
    Milliseconds,
    Megabytes,
    Switch,
    Languages,
    Judge,
    FileName,
}

/// What a flag's value should have been.
#[derive(Clone, Copy, Debug)]
pub enum BadValue {
    Seconds,
    PositiveSeconds,
    Megabytes {
        least: u32,
        most: u32,
    },
    Tolerance,
    /// It is 1 or more, where one of so many `digits` was probably meant.
    HugeTolerance {
        digits: u32,
    },
    PageName,
    TableName,
    EntryName,
    Locale,
    Command,
}
