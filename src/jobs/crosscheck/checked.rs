//! What has become of one of a package's solutions, and what that says of the package.

use crate::jobs::jury::Side;
use crate::jobs::verify::Report;
use crate::model::{Doubt, Failure, Origin, Verdict};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It faces itself, for want of another.
    OnlyReference,
    Reference,
    Rejected,
}

/// In the order of their weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    AsExpected,
    /// Something is probably wrong with the package, or this machine differs from the judge's.
    Suspect,
    Faulty,
}

pub struct Checked {
    pub name: String,
    /// `None` for the problem's answer files or its interactor.
    pub oracle: Option<String>,
    pub role: Role,
    pub report: Report,
    /// Whether it was run in PyPy, after it had been too slow in CPython.
    pub needed_pypy: bool,
    /// Whether it is too slow in CPython, and PyPy is not there to try.
    pub lacks_pypy: bool,
    /// For an accepted solution that fails: what they all do on that input. Those that agree are together, the most first.
    pub sides: Vec<Side>,
    /// For a rejected one, its verdict on each of the fixed inputs that it was run on.
    pub on_tests: Vec<(String, Option<Verdict>)>,
    /// The verdicts of which it is said to earn one. With none, any failure will do.
    pub declared: &'static [Verdict],
    /// A failure with such a verdict: the one that was shown, or else one on a fixed input.
    pub earned: Option<(Verdict, Origin)>,
    /// Whether it is caught, and by none of the package's own tests.
    pub slips_through: bool,
}

impl Checked {
    pub fn standing(&self) -> Standing {
        let verdict = self.report.verdict();
        match self.role {
            Role::Rejected if self.slips_through => Standing::Suspect,
            Role::Rejected if self.earned.is_some() || self.only_just_too_slow().is_some() => Standing::AsExpected,
            // The judge may be slower than this machine, or its limit lower than the one that was measured.
            Role::Rejected if self.lacks_pypy || (self.report.shown().is_none() && self.may_be_meant_to_be_slow()) => {
                Standing::Suspect
            }
            Role::Rejected => Standing::Faulty,
            // A reference is never submitted, so the form that the judge demands of a file does not bind it.
            _ if verdict == Verdict::Passed || self.report.suspected() == Some(Verdict::NeedsRepair) => {
                Standing::AsExpected
            }

            _ if verdict == Verdict::Suspect || self.lacks_pypy => Standing::Suspect,
            _ => Standing::Faulty,
        }
    }

    fn may_be_meant_to_be_slow(&self) -> bool {
        self.declared.contains(&Verdict::TimeLimit) || (self.declared.is_empty() && !self.report.groups.is_empty())
    }

    /// Those that agree, if they are several and more than all the others.
    pub fn majority(&self) -> Option<&Side> {
        let all: usize = self.sides.iter().map(|side| side.votes.len()).sum();
        self.sides.first().filter(|side| side.votes.len() > 1 && 2 * side.votes.len() > all && self.sides.len() > 1)
    }

    pub fn outvotes(&self, name: &str) -> bool {
        self.majority().is_some() && self.sides[1..].iter().any(|side| side.has(name) && !side.touches_the_first)
    }

    /// Its time, if it is to be too slow, and is so by less than the margin that banrye leaves.
    pub fn only_just_too_slow(&self) -> Option<Duration> {
        let is_slow = |failure: &&Failure| failure.doubt == Some(Doubt::WithinMargin);
        let slow = self.report.suspects.iter().map(|suspect| &suspect.finding.failure).find(is_slow);
        slow.map(|failure| failure.time).filter(|_| self.declared.contains(&Verdict::TimeLimit))
    }
}
