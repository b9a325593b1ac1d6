//! What a submission may be: a solution that makes some mistakes, under some reading of the statement.

use crate::base::cancel::Cancel;
use crate::model::Result;
use crate::problem::{Mistakes, Model, Variant};
use rayon::prelude::*;

/// A reading of the statement counts as one.
pub const MOST_MISTAKES: usize = 3;

pub struct Hypothesis {
    pub model: Model,
    pub members: Vec<Member>,
}

pub struct Member {
    pub variant: Variant,
    /// Whether it is a reading of the statement that comes with real mistakes, and so need not be proven.
    pub is_optional: bool,
    /// The same solution without it. `None` stands for a right one.
    pub control: Option<Model>,
    /// The failing inputs that it explains.
    pub evidence: Vec<Vec<u8>>,
    /// Whether enough of those have been looked for.
    pub is_hunted: bool,
}

/// All that have so many mistakes, and perhaps a reading as well. A reading alone is one mistake.
pub fn of_count(mistakes: &dyn Mistakes, count: usize, cancel: &Cancel) -> Result<Vec<Hypothesis>> {
    let (readings, variants) = (mistakes.readings(), mistakes.variants());
    let (alone, real): (Vec<_>, Vec<_>) = variants.iter().partition(|variant| readings.contains(variant));
    let mut sets: Vec<_> = alone.into_iter().filter(|_| count == 1).map(|reading| (vec![reading], None)).collect();
    for set in combinations(&real, count) {
        sets.push((set.clone(), None));
        sets.extend(readings.iter().filter(|_| count < MOST_MISTAKES).map(|reading| (set.clone(), Some(reading))));
    }
    // A rejected solution that cannot be built is for `crosscheck` to report.
    let made = |(set, reading): (Vec<&Variant>, _)| Hypothesis::new(mistakes, &set, reading).ok().flatten();
    let all = if mistakes.are_instant() {
        sets.into_iter().filter_map(made).collect()
    } else {
        sets.into_par_iter().filter_map(made).collect()
    };
    // A cancelled build looks like one that failed, so the list would be short of it.
    cancel.check()?;
    Ok(all)
}

/// The ways to choose variants of so many different mistakes.
fn combinations<'a>(variants: &[&'a Variant], count: usize) -> Vec<Vec<&'a Variant>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let starting_at = |(at, &first): (usize, &&'a Variant)| {
        let later: Vec<_> = variants[at..].iter().copied().filter(|other| other.id != first.id).collect();
        combinations(&later, count - 1).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    variants.iter().enumerate().flat_map(starting_at).collect()
}

impl Hypothesis {
    fn new(mistakes: &dyn Mistakes, set: &[&Variant], reading: Option<&Variant>) -> Result<Option<Self>> {
        let made: Vec<_> = set.iter().copied().chain(reading).cloned().collect();
        let Some(model) = mistakes.model(&made)? else { return Ok(None) };
        let member = |(at, variant): (usize, &Variant)| {
            let others = [&made[..at], &made[at + 1..]].concat();
            let control = if others.is_empty() { None } else { mistakes.model(&others)? };
            let (is_optional, is_hunted) = (at == set.len(), variant.id.is_empty());
            Ok(Member { variant: variant.clone(), is_optional, control, evidence: Vec::new(), is_hunted })
        };
        Ok(Some(Self { model, members: made.iter().enumerate().map(member).collect::<Result<_>>()? }))
    }

    /// Those that must be proven.
    pub fn mistakes(&self) -> impl Iterator<Item = &Variant> {
        self.members.iter().filter(|member| !member.is_optional).map(|member| &member.variant)
    }

    pub fn is_proven(&self, enough: usize) -> bool {
        self.members.iter().all(|member| member.is_optional || member.evidence.len() >= enough)
    }

    /// The reading that comes with its mistakes, if that is a known mistake too.
    pub fn proven_reading(&self, enough: usize) -> Option<&Variant> {
        let proven = self.members.iter().find(|member| member.is_optional && member.evidence.len() >= enough);
        proven.map(|member| &member.variant).filter(|reading| !reading.id.is_empty())
    }
}
