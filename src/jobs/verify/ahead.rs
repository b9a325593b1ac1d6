//! The builds that a failure is likely to need, started on the other cores while it is shrunk.

use super::prepare::Built;
use crate::jobs::trial::{Round, Trial};
use crate::lang::{Sites, Switched};
use crate::model::Verdict;
use crate::search::Finding;
use std::thread::{self, Scope};

/// Whoever needs one of them builds it again, which takes it from the cache or reports its fault. So a thread that
/// cannot be had, or a build that fails, is of no concern here.
pub fn build_for<'scope>(
    found: &Finding,
    round: &Round<'scope>,
    built: &'scope Built,
    scope: &'scope Scope<'scope, '_>,
) {
    let Trial { problem, settings, .. } = round.trial;
    if settings.jobs == 1 || !settings.shrinks(found) || found.failure.verdict != Verdict::WrongAnswer {
        return;
    }
    if let Some(references) = problem.references.as_ref().filter(|_| !found.case.origin.is_derived()) {
        _ = thread::Builder::new().spawn_scoped(scope, || references.prepare_to_be_trusted());
    }
    // The known mistakes mostly explain a failure, and then nothing else is sought.
    if settings.hints && !problem.answers_instantly() && !problem.is_interactive() {
        _ = thread::Builder::new().spawn_scoped(scope, || {
            let parsed = built.source.parsed()?;
            Switched::build(built.copying(&parsed, settings), &mut Sites::of(&parsed), &[]).ok()
        });
    }
}
