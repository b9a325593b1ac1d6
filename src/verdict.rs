//! What can be said of a submission: verdicts, failures and warnings.

use serde::Serialize;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    Nondeterministic,
    UndefinedBehaviour,
    NeedsRepair,
}

impl Verdict {
    /// Whether it is about resources, and so may differ between two runs of a deterministic program.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong answer",
            Self::RuntimeError => "runtime error",
            Self::TimeLimit => "time limit exceeded",
            Self::MemoryLimit => "memory limit exceeded",
            Self::OutputLimit => "output limit exceeded",
            Self::CompileError => "compile error",
            Self::Nondeterministic => "nondeterministic",
            Self::UndefinedBehaviour => "undefined behaviour",
            Self::NeedsRepair => "needs repair",
        }
    }
}

/// How a contestant failed on one input.
#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub output: Vec<u8>,
    /// The end of standard error.
    pub stderr: String,
    /// What was seen, where the verdict and the output do not say it all.
    pub detail: Option<String>,
    /// Processor time, which tells the shrinker how long to wait for smaller inputs.
    pub time: Duration,
    /// Whether it was seen in a fresh process, and not in a fast engine.
    pub fresh: bool,
}

impl Failure {
    pub fn new(verdict: Verdict, output: impl Into<Vec<u8>>) -> Self {
        Self { verdict, output: output.into(), stderr: String::new(), detail: None, time: Duration::ZERO, fresh: true }
    }

    pub fn because(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }
}

/// Something worth knowing that is not the verdict. The kinds are listed in docs/commands.md.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Warning {
    pub kind: WarningKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WarningKind {
    NeedsRepair,
    Encoding,
    UndefinedBehaviour,
    SanitizerUnavailable,
    Slow,
    DebugOutput,
    NoOutput,
    FailsAfterAnswer,
    FailsSimplest,
    ShrinkIncomplete,
    DiagnosisIncomplete,
    EngineFallback,
    NoContainment,
    Storage,
    SkippedFile,
    NoValidator,
    ValidatorOnly,
    GeneratorIgnoresSeed,
    LenientChecker,
    Interrupted,
}

impl WarningKind {
    pub fn says(self, message: impl Into<String>) -> Warning {
        Warning { kind: self, message: message.into() }
    }
}
