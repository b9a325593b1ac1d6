//! What can be seen against an output where there is no answer to compare it with.

use super::SanitizerFinding;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sign {
    /// An integer wraps round, in a language that allows that.
    Wraps(SanitizerFinding),
    /// It prints this number, and none of so many `checked` answers had a negative one.
    Negative { printed: String, checked: u64 },
    /// The same for a number that is not below the modulus which the reference uses.
    PastModulus { printed: String, modulus: i128, checked: u64 },
    /// The test cases after the first so many get other answers without those.
    CasesInterfere { before: usize },
    /// The build without optimisation prints something else.
    BuildsDiffer(Parting),
}

/// The first tokens in which another program's output and the submission's differ. An empty one is the output's end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    pub other: String,
    pub own: String,
}

/// A copy of the submission with wider integers is right on so many checked inputs, and prints something else here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WiderDiffers {
    pub agreed: usize,
    pub parting: Parting,
}
