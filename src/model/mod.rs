//! The plain data that every layer shares. It imports nothing, and holds no sentence: `report::words` has those.

mod case;
mod compile_error;
mod derived;
mod dialogue;
mod disagreement;
mod discovery;
mod doubt;
mod drafted;
mod end;
mod error;
mod excess;
mod failure;
mod fallback;
mod idle;
mod invalid;
mod judge_fault;
mod machine_fault;
mod online_judge;
mod phase;
mod quantity;
mod refusal;
mod sanitizer;
mod shell_limit;
mod shown_path;
mod sign;
mod size;
mod spec_fault;
mod statement_fault;
mod stream_files;
mod trace;
mod usage;
mod verdict;
mod warning;
mod why;

pub use case::{Case, FUZZED, LARGE_INPUT, LARGEST, Limits, MUTATED, Origin, SavedAs, StatedLimits};
pub use compile_error::CompileError;
pub use derived::{Derivation, Obstacle, Untested};
pub use dialogue::{Dialogue, Speaker};
pub use disagreement::{Disagreement, Step};
pub use discovery::{Discovery, Editor};
pub use doubt::{Doubt, Recurrence};
pub use drafted::Drafted;
pub use end::{Crash, End};
pub use error::{Context, Error, Result};
pub use excess::Excess;
pub use failure::{Detail, Difference, Failure, RunResult};
pub use fallback::Fallback;
pub use idle::Idle;
pub use invalid::{Allowed, Expectation, Found, InputFault, InputFaultKind, Invalid, Position};
pub use judge_fault::{Call, JudgeFault};
pub use machine_fault::{Action, Install, IoFault, MachineFault};
pub use online_judge::{
    Allowance, BOJ, DOMJUDGE, JUDGES, JavaClass, KATTIS, KnownLimits, LetterCase, OnlineJudge, Takes, Terms, UNKNOWN,
};
pub use phase::{Hang, Phase};
pub use quantity::{Quantity, Shortfall};
pub use refusal::Refusal;
pub use sanitizer::{SanitizerFault, SanitizerFinding};
pub use shell_limit::ShellLimit;
pub use shown_path::ShownPath;
pub use sign::{Parting, Sign, WiderDiffers};
pub use size::Size;
pub use spec_fault::{Slip, SpecFault, SpecFaultKind, SpecPart, SpecPlace};
pub use statement_fault::StatementFault;
pub use stream_files::StreamFiles;
pub use trace::{Comparison, Edge, Fuzzing, Operands, SourceLine, Trace};
pub use usage::{BadValue, Feature, Lack, MetadataFault, MetadataKind, Oversight, ProblemHint, Suggestion, Usage};
pub use verdict::{Evidence, Verdict};
pub use warning::{
    AnswerPlace, ClassFix, ContainmentGap, DebugPrints, Repair, SeedFault, SimplestCause, StoredAs, Stream, Timing,
    Untraced, Warning,
};
pub use why::{Cause, Change, Claim, Lead, Mending, Mismatch, NotSought, Rule, Why};

pub const MIB: u64 = 1 << 20;
