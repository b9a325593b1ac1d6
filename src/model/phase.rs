//! What a job is busy with, for the progress line.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub enum Phase<'a> {
    Building { file: &'a str },
    BuildingProblem { problem: &'a str },
    BuildingSanitized,
    Precompiling { header: &'a str },
    Testing { file: &'a str },
    Deriving,
    TestingDerived,
    TestingWorstCases,
    TestingUnanswered,
    BuildingTraced,
    Fuzzing,
    TestingSanitized,
    TestingPastPrints,
    Shrinking,
    Explaining,
    SeekingEdit,
    SeekingMistake { id: &'a str },
    Sampling { problem: &'a str },
    Exhausting { problem: &'a str, parts: u64 },
    Writing { inputs: u64 },
    WritingTests,
    Minimizing { problem: &'a str },
}

/// A run on a short input that has gone on for long, and is no verdict until it has lasted for `cutoff`.
#[derive(Clone, Copy, Debug)]
pub struct Hang<'a> {
    pub file: &'a str,
    pub input: &'a [u8],
    pub cutoff: Duration,
}
