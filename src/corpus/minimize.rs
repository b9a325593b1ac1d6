//! Making a corpus smaller while it still catches everything that it caught.

use super::Folder;
use super::catches::Catalogue;
use crate::error::Result;
use crate::interrupt;
use crate::problem::Case;
use crate::problem::builtin::Known;
use crate::shrink::{Bounds, Shrinker, Trial, Weight};
use crate::text::tokens;
use std::collections::BTreeSet;
use std::time::Duration;

/// No time bound and a fixed seed, so that a second run changes nothing.
const BOUNDS: Bounds = Bounds { runs: 6_000, time: Duration::MAX };
const SEED: u64 = 0;

struct Member {
    name: String,
    case: Case,
    /// The variants that it catches.
    caught: BTreeSet<usize>,
    /// The mistake that it is named for and does catch. Only such entries are changed.
    purpose: Option<&'static str>,
}

/// Returns a line for each change.
pub fn minimize(known: &dyn Known, folder: &Folder) -> Result<Vec<String>> {
    let _lock = folder.lock()?;
    let catalogue = Catalogue::of(known);
    let mut members = Vec::new();
    for entry in folder.read()? {
        // A faulty entry is for `corpus check` to report.
        if let (Ok(case), true, None) = (entry.case, entry.has_answer, entry.wrong_answer) {
            members.push(Member::new(entry.name, case, &catalogue));
        }
    }

    let mut changes = Vec::new();
    loop {
        let before = changes.len();
        // The largest go first, and of equals the one with the higher number.
        members.sort_by_cached_key(|member| {
            std::cmp::Reverse((Weight::of(&member.case.input), member.name.len(), member.name.clone()))
        });
        let mut at = 0;
        while at < members.len() {
            interrupt::check()?;
            let member = members.remove(at);
            let kept = reduce(known, folder, &catalogue, member, &members, &mut changes)?;
            if let Some(member) = kept {
                members.insert(at, member);
                at += 1;
            }
        }
        if changes.len() == before {
            return Ok(changes);
        }
    }
}

impl Member {
    fn new(name: String, case: Case, catalogue: &Catalogue) -> Self {
        let caught: BTreeSet<_> =
            (0..catalogue.variants.len()).filter(|&variant| catalogue.catches(&case, variant)).collect();
        let purpose =
            catalogue.purpose(&name).filter(|&id| caught.iter().any(|&variant| catalogue.variants[variant].id == id));
        Self { name, case, caught, purpose }
    }
}

/// Drops or shrinks one entry, given the others. Returns what is left of it.
fn reduce(
    known: &dyn Known,
    folder: &Folder,
    catalogue: &Catalogue,
    member: Member,
    others: &[Member],
    changes: &mut Vec<String>,
) -> Result<Option<Member>> {
    let Some(purpose) = member.purpose else { return Ok(Some(member)) };
    let path = folder.input_path(&member.name);
    // Each variant keeps an entry that is named for its mistake, even if another happens to catch it too.
    let is_own = |&variant: &usize| catalogue.variants[variant].id == purpose;
    let covered = |variant: &usize| {
        others
            .iter()
            .any(|other| other.caught.contains(variant) && (!is_own(variant) || other.purpose == Some(purpose)))
    };
    let mut needed: Vec<usize> = member.caught.iter().copied().filter(|variant| !covered(variant)).collect();
    if needed.is_empty() {
        folder.remove(&member.name)?;
        changes.push(format!("dropped {}: other entries catch all that it did", path.display()));
        return Ok(None);
    }
    if !needed.iter().any(is_own) {
        needed.extend(member.caught.iter().copied().find(is_own));
    }

    let mut oracle = known.oracle();
    let mut smallest = None;
    let mut test = |input: &[u8]| match oracle.candidate(input) {
        _ if interrupt::requested() => Trial::Stop,
        Ok(Some(case)) if needed.iter().all(|&variant| catalogue.catches(&case, variant)) => {
            smallest = Some(case);
            Trial::Fails
        }
        _ => Trial::Passes,
    };
    known.shrink(&mut Shrinker::new(member.case.input.clone(), BOUNDS, &mut test), SEED)?;
    let Some(case) = smallest else { return Ok(Some(member)) };
    oracle.vouch(&case)?;
    folder.replace(&member.name, purpose, &case)?;
    let [from, to] = [&member.case, &case].map(|case| tokens(&case.input).count());
    let gain = if from > to { format!("from {from} to {to} tokens") } else { "to smaller numbers".to_owned() };
    changes.push(format!("shrank {} {gain}", path.display()));
    Ok(Some(Member::new(member.name, case, catalogue)))
}
