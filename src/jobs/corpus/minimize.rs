//! Making a corpus smaller while it still catches everything that it caught.

use super::catches::Catalogue;
use super::folder::Folder;
use crate::base::cancel::Cancel;
use crate::base::control::Control;
use crate::base::text::tokens;
use crate::model::{Case, Phase, Result, Verdict};
use crate::shrink::{Bounds, Shrinker, Trial, Weight};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

/// No time bound and a fixed seed, so that a second run changes nothing.
const BOUNDS: Bounds = Bounds { runs: 6_000, time: Duration::MAX };
const SEED: u64 = 0;

struct Member<'a> {
    name: String,
    case: Case,
    /// The variants that it catches.
    caught: BTreeMap<usize, Verdict>,
    /// The mistake that it is named for and does catch. Only such entries are changed.
    purpose: Option<&'a str>,
}

pub enum Change {
    Dropped(PathBuf),
    /// With its tokens before and after, which are the same if only its numbers are smaller.
    Shrank {
        path: PathBuf,
        from: usize,
        to: usize,
    },
}

pub fn minimize(folder: &Folder, control: &Control) -> Result<Vec<Change>> {
    if !folder.path.is_dir() {
        return Ok(Vec::new());
    }
    control.progress.begin(Phase::Minimizing { problem: &folder.problem.name });
    let _lock = folder.lock(&control.cancel)?;
    let catalogue = Catalogue::of(folder.problem)?;
    let mut members = Vec::new();
    for entry in folder.read()? {
        // A faulty entry is for `corpus check` to report.
        if let (Some(case), None) = (entry.case, entry.fault) {
            let member = Member::new(entry.name, case, &catalogue)?;
            members.push(Member { purpose: member.purpose.filter(|_| entry.is_ours), ..member });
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
            control.cancel.check()?;
            let member = members.remove(at);
            let kept = reduce(folder, &catalogue, member, &members, &mut changes, &control.cancel)?;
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

impl<'a> Member<'a> {
    fn new(name: String, case: Case, catalogue: &'a Catalogue) -> Result<Self> {
        let mut caught = BTreeMap::new();
        for variant in 0..catalogue.variants.len() {
            caught.extend(catalogue.catches(&case, variant)?.map(|verdict| (variant, verdict)));
        }
        let is_caught = |id: &&str| caught.keys().any(|&variant| catalogue.variants[variant].is_called(id));
        Ok(Self { purpose: catalogue.purpose(&name).filter(is_caught), name, case, caught })
    }
}

/// Drops or shrinks one entry, given the others. Returns what is left of it.
fn reduce<'a>(
    folder: &Folder,
    catalogue: &'a Catalogue,
    member: Member<'a>,
    others: &[Member],
    changes: &mut Vec<Change>,
    cancel: &Cancel,
) -> Result<Option<Member<'a>>> {
    let Some(purpose) = member.purpose else { return Ok(Some(member)) };
    let path = folder.input_path(&member.name);
    // Each variant keeps an entry that is named for its mistake, even if another happens to catch it too.
    let is_own = |&variant: &usize| catalogue.variants[variant].is_called(purpose);
    let covered = |variant: &usize| {
        others
            .iter()
            .any(|other| other.caught.contains_key(variant) && (!is_own(variant) || other.purpose == Some(purpose)))
    };
    let mut needed: Vec<usize> = member.caught.keys().copied().filter(|variant| !covered(variant)).collect();
    if needed.is_empty() {
        folder.remove(&member.name)?;
        changes.push(Change::Dropped(path));
        return Ok(None);
    }
    if !needed.iter().any(is_own) {
        needed.extend(member.caught.keys().copied().find(is_own));
    }

    let problem = folder.problem;
    // An input that only just breaks a limit here would catch nothing on a faster machine.
    if !problem.can_edit() || needed.iter().any(|variant| member.caught[variant].is_limit()) {
        return Ok(Some(member));
    }
    let keeps = |case: &Case| {
        let catches =
            |&variant: &usize| matches!(catalogue.catches(case, variant), Ok(Some(verdict)) if !verdict.is_limit());
        case.expected.is_some() == member.case.expected.is_some() && needed.iter().all(catches)
    };
    let mut smallest = None;
    let mut test = |input: &[u8]| match problem.edited(input) {
        _ if cancel.is_requested() => Trial::Stop,
        Ok(Some(case)) if keeps(&case) => {
            smallest = Some(case);
            Trial::Fails
        }
        _ => Trial::Passes,
    };
    problem.shrink(&mut Shrinker::new(member.case.input.clone(), BOUNDS, &mut test), SEED)?;
    let Some(case) = smallest else { return Ok(Some(member)) };
    problem.vouch(&case)?;
    folder.replace(&member.name, purpose, &case)?;
    let [from, to] = [&member.case, &case].map(|case| tokens(&case.input).count());
    changes.push(Change::Shrank { path, from, to });
    Member::new(member.name, case, catalogue).map(Some)
}
