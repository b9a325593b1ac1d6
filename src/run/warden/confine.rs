//! Landlock rules that keep a program's accidents inside its scratch folder.

use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, RestrictionStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use std::path::Path;

/// The newest Landlock version whose rights are asked for. Older kernels enforce what they know.
const WANTED: ABI = ABI::V6;

/// Confines this thread and its future children. Returns what the kernel could not stop.
pub fn to(scratch: &Path) -> Option<String> {
    gap(restrict(scratch).ok().and_then(|status| match status.landlock {
        LandlockStatus::Available { effective_abi, .. } => Some(effective_abi),
        _ => None,
    }))
}

fn restrict(scratch: &Path) -> Result<RestrictionStatus, RulesetError> {
    let writes = AccessFs::from_write(ABI::V3);
    Ruleset::default()
        .handle_access(writes)?
        .handle_access(AccessNet::from_all(WANTED))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], writes))?
        .restrict_self()
}

fn gap(version: Option<ABI>) -> Option<String> {
    let gap = match version {
        None => {
            "This kernel has no Landlock, so a submission can write outside its scratch folder and open network connections."
        }
        Some(version) if version < ABI::V4 => {
            "This kernel's Landlock cannot stop TCP connections. Linux 6.7 and later can."
        }
        Some(_) => return None,
    };
    Some(gap.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_gap_in_an_old_kernel_is_named() {
        assert!(gap(None).unwrap().contains("write outside"));
        assert!(gap(Some(ABI::V3)).unwrap().contains("TCP"));
        assert_eq!(gap(Some(ABI::V4)), None);
    }
}
