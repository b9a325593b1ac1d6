//! Things worth knowing that no one input shows.

use super::{
    Drafted, Error, Fallback, JudgeFault, Obstacle, Oversight, Quantity, SanitizerFinding, Size, Untested, Verdict,
};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug)]
pub enum Warning {
    /// The judge would reject the file as it stands.
    NeedsRepair(Repair),
    /// The file is not plain UTF-8. People paste their code into the judge, so this is never held against it.
    Encoding {
        stored: StoredAs,
        /// Whether the language's own tools would refuse the file as it is stored.
        is_refused: bool,
    },
    /// The user's other files that the program is made of.
    OtherFiles {
        paths: Vec<PathBuf>,
        /// Whether the judge is known to lack them.
        is_refused: bool,
    },
    /// With what javac says against the file when it compiles for the judge's version.
    JavaTooNew {
        release: u32,
        complaint: String,
    },
    /// The judge's version would not start the `main` on this line.
    NewerMain {
        release: u32,
        line: usize,
        code: String,
    },
    StaticData {
        bytes: u64,
        limit: u64,
    },
    /// Found on the counterexample.
    UndefinedBehaviourBehind(SanitizerFinding),
    /// The same for an integer that wraps round, in a language that allows it.
    WrapsBehind(SanitizerFinding),
    SanitizerUnavailable(Error),
    /// AddressSanitizer could not be used, for this reason.
    OnlyUbsan(Error),
    /// For the largest inputs.
    SanitizerTooSlow,
    /// The file compiles in this edition, and not in the one that was tried first.
    RustEdition(String),
    /// Runs on one input differ, and the sanitizers have not said why.
    VariesUnexplained,
    /// Of an input that took too long.
    Timing(Timing),
    /// `tokens` is the size of the largest input.
    LimitsUntested {
        why: Untested,
        tokens: usize,
    },
    /// Every input had this answer.
    SameAnswer(Vec<u8>),
    /// Fuzzing went without this program's coverage. With no `cause`, its language cannot be traced.
    Unguided {
        program: String,
        cause: Option<Untraced>,
    },
    /// Nothing says which mutations are valid, so fuzzing ran only generated inputs.
    Unmutated,
    DebugPrints(DebugPrints),
    NoOutput,
    /// `from_main` says that the language takes its exit code from `main`.
    FailsAfterAnswer {
        from_main: bool,
    },
    FailsSimplest(Option<SimplestCause>),
    ShrinkIncomplete,
    DiagnosisIncomplete,
    EngineFallback {
        program: String,
        cause: Fallback,
    },
    /// The language's runtime has no room in the problem's `limit`, so the `generous` one is used.
    MemoryLimitRaised {
        limit: u64,
        generous: u64,
    },
    /// It uses C's `long`, which has fewer bits here than on the judge.
    NarrowLong {
        line: usize,
    },
    /// It uses C's `long`, which has only 32 bits on the judge.
    JudgesLong {
        line: usize,
        /// Whether it was built with that width here too.
        is_imitated: bool,
    },
    NoContainment(ContainmentGap),
    InputNotSaved(Error),
    CacheUnusable(Error),
    TooMuchSaved {
        skipped: usize,
    },
    SavedSkipped {
        path: PathBuf,
        why: Error,
    },
    LeftOut(Oversight),
    MisnamedMetadata(PathBuf),
    /// The counterexample comes from an input that is saved in this folder.
    FromEarlierGenerator {
        folder: PathBuf,
    },
    /// A generator crashed or printed an invalid input for a few seeds, for the first of them in this way.
    SeedsSkipped(JudgeFault),
    /// Of so many inputs that were drawn, each obstacle was in the way of so many. The commonest is first.
    DrawsRejected {
        drawn: u64,
        by: Vec<(Obstacle, u64)>,
    },
    /// A solution gave no answer to an input of this size, and was spared the larger ones.
    OutOfReach {
        size: Size,
        why: JudgeFault,
    },
    NoReference,
    /// The submission and its references are one program.
    OwnReference,
    /// References differ on an input that banrye has made, which was then left out. It is the shortest such.
    ReferencesDiffer {
        fault: JudgeFault,
        input: Vec<u8>,
    },
    /// Solutions differed on an input, and then agreed on it.
    DifferenceVaries,
    SampleUnanswered(PathBuf),
    NoValidator,
    ValidatorOnly {
        validator: String,
        /// The reference that gave the expected answer, if nothing confirms it.
        lone_reference: Option<String>,
    },
    GeneratorIgnoresSeed {
        generator: String,
        fault: SeedFault,
    },
    /// The inputs that passed came from a draft.
    Drafted(Drafted),
    /// This sentence of the statement allows several answers, and there is no checker.
    SeveralAnswers(String),
    /// A spec allows inputs of more than `most_bytes`.
    LargestTrimmed {
        most_bytes: usize,
    },
    /// A Kattis package states none, so it follows from what its `slowest` solution took here.
    MeasuredTimeLimit {
        limit: Duration,
        slowest: Option<(String, Duration)>,
    },
    /// A Kattis package has no way to answer an input that is not one of its tests.
    OwnTestsOnly,
    /// The interactor writes to OUTPUT, and there is no checker to read it.
    UnreadOutput {
        interactor: String,
    },
    Interrupted,
}

impl Warning {
    /// What the judge may say of the file as it stands, whatever the input.
    pub fn suspected(&self) -> Option<Verdict> {
        match self {
            Self::NeedsRepair(_)
            | Self::JavaTooNew { .. }
            | Self::NewerMain { .. }
            | Self::OtherFiles { is_refused: true, .. } => Some(Verdict::NeedsRepair),
            Self::StaticData { .. } => Some(Verdict::MemoryLimit),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Untraced {
    NotBuilt(Error),
    /// The traced build never reached the point at which it reports.
    Silent,
    Interactive,
    OnThisSystem,
}

#[derive(Clone, Debug, Default)]
pub struct Timing {
    /// The greatest count of the input that is too slow, and its value there.
    pub main: Option<(Quantity, i64)>,
    /// Its value in each smaller input of the same shape, and the time that this took. The smallest is first.
    pub smaller: Vec<(i64, Duration)>,
    /// The power of that count with which the time grows, if it is near a whole one.
    pub power: Option<u32>,
    /// For a shape that is known to slow some method down: the names of the messages on it, and on the usual cure.
    pub shape: Option<(&'static str, &'static str)>,
    pub reference: Option<Duration>,
}

#[derive(Clone, Debug)]
pub enum Repair {
    /// At least one of the two is there.
    JavaNames { package: Option<String>, class: Option<ClassFix> },
    /// The judge demands this file, and a run shows that the program does without it.
    UnusedFile(String),
    /// It imports this, which the judge has not installed.
    AbsentLibrary(String),
    /// `pasted` says that the line reads a text in the source, and not a file.
    Redirect { line: usize, code: String, stream: Stream, pasted: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredAs {
    MarkedUtf8,
    Utf16,
    Cp949,
    OtherLegacy,
}

#[derive(Clone, Debug)]
pub enum ClassFix {
    Rename(String),
    RemovePublic(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Input,
    Output,
}

/// What a search with the debug prints overlooked came to.
#[derive(Clone, Debug)]
pub enum DebugPrints {
    NothingElse {
        place: AnswerPlace,
        tests: u64,
    },
    OnlyDoubtful {
        place: AnswerPlace,
    },
    /// Prints that run into the answer cannot be told from a wrong number for `certain`.
    FailureBeneath {
        place: AnswerPlace,
        verdict: Verdict,
        certain: bool,
    },
}

/// Where the answer stands in an output that holds more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerPlace {
    Last,
    /// At the end, with a debug print running into it.
    Glued,
    First,
    /// At the end of the line that has this many after it.
    Above(usize),
}

#[derive(Clone, Debug)]
pub enum SimplestCause {
    Solves { other: String },
    NeverReads,
    StopsBeforeReading,
    MaybeAnotherProblem { problem: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ContainmentGap {
    NoLandlock,
    Tcp,
    /// A program that needs /dev/shm was given the machine's.
    SharedMemory,
    /// On any system but Linux.
    NoSandbox,
}

#[derive(Clone, Copy, Debug)]
pub enum SeedFault {
    SameForEverySeed,
    DiffersForOneSeed,
}
