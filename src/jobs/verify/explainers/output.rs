//! What the output alone shows: that there is none, or that it is right and the crash came after it.

use super::{Clue, Explained, Failed};
use crate::judge::Answers;
use crate::model::{Cause, Detail, End, Result, Verdict, Warning};
use crate::search::Finding;

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    let (Finding { case, failure }, judge) = (failed.finding, &failed.round.trial.problem.judge);
    if failure.dialogue.is_some() {
        return Ok(None);
    }
    if failure.output.trim_ascii().is_empty() {
        // After a crash or at a limit, silence is no news.
        let ended_cleanly =
            failure.verdict == Verdict::WrongAnswer && !matches!(failed.why.cause, Some(Cause::Recursion { .. }));
        return Ok(ended_cleanly.then(|| Clue::warning(Warning::NoOutput, Explained::Partly)));
    }
    // A checker is not asked, since it need not cope with the output of a crash.
    let is_comparable = judge.answers() != Answers::Several && case.expected.is_some();
    if failure.verdict == Verdict::RuntimeError && is_comparable && judge.accepts(case, &failure.output)? {
        let language = failed.built.source.language();
        let has_exited = matches!(failure.detail, Some(Detail::Ended(End::Exit(_))));
        let from_main = has_exited && language.is_some_and(|language| language.driver.takes_exit_code_from_main());
        return Ok(Some(Clue::warning(Warning::FailsAfterAnswer { from_main }, Explained::Fully)));
    }
    Ok(None)
}
