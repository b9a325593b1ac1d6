//! The judge of an interactive problem, and who is to blame for how a dialogue ended.

mod trials;

use super::checker::Checker;
use super::convention::{Convention, FEEDBACK_FOLDER, JUDGE_MESSAGE};
use super::outcome::failure_of;
use super::output_validator::message;
use super::score::{FullMarks, may_be_a_score, score_of};
use super::tool::{LARGEST_TEXT, Tool, request};
use super::{Answers, Judge};
use crate::lang::{Instance, Program};
use crate::model::{Action, Case, Context, Detail, Dialogue, End, Error, Failure, JudgeFault, Result, Speaker};
use crate::run::os::{descriptor_path, memory_file};
use crate::run::{self, BROKEN_OFF, Closing, EndedDialogue, Outcome, Party, Side};
use std::fs::File;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use trials::UnreadOutput;

/// The descriptors at which an interactor finds its files.
const INPUT: usize = 3;
const OUTPUT: usize = 4;
const ANSWER: usize = 5;

pub struct Interactor {
    tool: Tool,
    convention: Convention,
    /// For each group of tests. They follow its files.
    arguments: Vec<Vec<String>>,
    /// It judges what the interactor has written to OUTPUT.
    checker: Option<Checker>,
    /// What the first reference earned on the first input.
    full_marks: OnceLock<FullMarks>,
    unread: Mutex<UnreadOutput>,
}

/// What one dialogue came to.
pub struct JudgedDialogue {
    /// Of the solution. Its end is clean if the interactor had rejected it first.
    pub outcome: Outcome,
    pub failure: Option<Failure>,
    /// The interactor's OUTPUT.
    pub written: Vec<u8>,
}

/// The solution's limits in one dialogue.
#[derive(Clone, Copy)]
pub struct RunLimits {
    pub cutoff: Duration,
    pub output_limit: u64,
    /// Whether both sides must be fresh processes.
    pub fresh: bool,
}

impl RunLimits {
    pub fn fresh(cutoff: Duration) -> Self {
        Self { cutoff, output_limit: LARGEST_TEXT, fresh: true }
    }

    pub fn quick(cutoff: Duration) -> Self {
        Self { fresh: false, ..Self::fresh(cutoff) }
    }
}

impl Interactor {
    pub fn new(tool: Tool, convention: Convention, arguments: Vec<Vec<String>>, checker: Option<Checker>) -> Self {
        let tool = match convention {
            Convention::Testlib => tool,
            Convention::Kattis => tool.launched(|launch| launch.links.push((JUDGE_MESSAGE.into(), OUTPUT))),
        };
        Self { tool, convention, arguments, checker, full_marks: OnceLock::new(), unread: Mutex::default() }
    }

    /// Whether it takes a reference's OUTPUT as the answer.
    pub fn needs_answers(&self) -> bool {
        self.checker.is_some()
    }

    /// One dialogue. Only fresh processes can show that the interactor is at fault.
    pub fn talk(&self, solution: &mut Instance, case: &Case, run_limits: RunLimits) -> Result<JudgedDialogue> {
        let program = &*solution.program.clone();
        let talked = self.talk_to(solution.party(run_limits.fresh)?, program, case, run_limits);
        let is_unsettled = match &talked {
            Ok(talked) => talked.outcome.end == BROKEN_OFF,
            Err(error) => matches!(error, Error::Judge { .. }),
        };
        if is_unsettled && !run_limits.fresh {
            self.talk(solution, case, RunLimits { fresh: true, ..run_limits })
        } else {
            talked
        }
    }

    /// The same in a given engine.
    pub fn talk_to(
        &self,
        party: &mut dyn Party,
        program: &Program,
        case: &Case,
        run_limits: RunLimits,
    ) -> Result<JudgedDialogue> {
        let (talk, written) = self.relay(party, case, run_limits)?;
        self.blame(talk, written, program, case, run_limits.output_limit)
    }

    /// How a dialogue ended, and what the interactor wrote to OUTPUT.
    fn relay(&self, party: &mut dyn Party, case: &Case, run_limits: RunLimits) -> Result<(EndedDialogue, Vec<u8>)> {
        let (files, args) = (files(case)?, self.args(case));
        let may_accept = |end| end == self.convention.success() || (self.gives_scores() && may_be_a_score(end));
        let solution =
            Side { party, args: &[], files: &[], cutoff: run_limits.cutoff, output_limit: run_limits.output_limit };
        let talk = self.tool.with_instance(|instance| {
            let (party, cutoff) = (instance.party(run_limits.fresh)?, self.tool.program.limits.time);
            let interactor = Side { party, args: &args, files: &files.each_ref(), cutoff, output_limit: LARGEST_TEXT };
            run::talk(solution, interactor, &may_accept)
        })?;
        Ok((talk, written(&files)?))
    }

    fn gives_scores(&self) -> bool {
        self.convention == Convention::Testlib
    }

    /// `None` unless it has given a score.
    fn has_given_full_marks(&self, interactor: &Outcome, case: &Case) -> Result<Option<bool>> {
        let Some(score) = score_of(interactor).filter(|_| self.gives_scores()) else { return Ok(None) };
        let full = self.full_marks.get().copied().unwrap_or_default();
        full.are_reached(score, &self.tool, &case.input).map(Some)
    }

    fn args(&self, case: &Case) -> Vec<String> {
        let [input, output, answer] = [INPUT, OUTPUT, ANSWER].map(descriptor_path);
        let files = match self.convention {
            Convention::Testlib if case.expected.is_none() => vec![input, output],
            Convention::Testlib => vec![input, output, answer],
            Convention::Kattis => vec![input, answer, FEEDBACK_FOLDER.into()],
        };
        [files, self.arguments[case.group.unwrap_or(0)].clone()].concat()
    }

    fn blame(
        &self,
        talk: EndedDialogue,
        written: Vec<u8>,
        program: &Program,
        case: &Case,
        limit: u64,
    ) -> Result<JudgedDialogue> {
        let EndedDialogue { solution: mut outcome, interactor, dialogue, closing } = talk;
        let still_waited = closing == Closing::AfterSilence { still_waited: true };
        let has_full_marks = self.has_given_full_marks(&interactor, case)?;
        let is_accepted = has_full_marks.unwrap_or(interactor.end == self.convention.success());
        // Few interactors take care over a solution that stops in the middle.
        let is_excused = still_waited && self.tool.has_thrown_at_end_of_input(&interactor);
        let is_rejected = match has_full_marks {
            Some(has_full_marks) => !has_full_marks,
            None => self.convention.is_rejection(interactor.end) && (is_excused || !self.tool.has_thrown(&interactor)),
        };
        let has_failed_first = outcome.end != End::CLEAN && closing != Closing::OnWordsAlone;
        let remarks = || match self.convention {
            Convention::Testlib => self.tool.remarks(&interactor),
            Convention::Kattis => message(&self.tool, &interactor, &written),
        };

        let mut detail = None;
        if let Closing::Stalemate { interactor_had_more } = closing {
            detail = Some(Detail::BothWait { interactor_had_more });
        } else if has_failed_first || (is_accepted && outcome.end != End::CLEAN) {
            if outcome.fresh {
                program.check_start(request(&dialogue.said_by(Speaker::Interactor), &[]), &outcome)?;
            }
        } else if is_rejected {
            (outcome.end, detail) = (End::CLEAN, Some(Detail::InteractorSays { remarks: remarks(), still_waited }));
        } else if !is_accepted {
            self.tool.program.check_libraries(request(&[], &[]), &interactor)?;
            let (name, end) = (self.tool.name(), interactor.end);
            let fault = JudgeFault::InteractorFailed { interactor: name, end, remarks: remarks(), dialogue };
            return Err(Error::judge(fault, &case.input));
        } else if self.accepts(case, &written)? {
            self.check_unread_output(case, &dialogue.said_by(Speaker::Solution), &written)?;
            return Ok(JudgedDialogue { outcome, failure: None, written });
        } else {
            detail = self.objection(case, &written)?;
        }
        let mut failure = failure_of(program, outcome.clone(), limit);
        failure.output.truncate(Dialogue::KEPT_BYTES);
        let failure = Failure { detail: detail.or(failure.detail.clone()), dialogue: Some(dialogue), ..failure };
        Ok(JudgedDialogue { outcome, failure: Some(failure), written })
    }
}

fn files(case: &Case) -> Result<[File; 3]> {
    let holding = |bytes| memory_file::holding(bytes).doing(Action::ConnectStreams);
    Ok([holding(&case.input)?, holding(&[])?, holding(case.answer())?])
}

fn written(files: &[File; 3]) -> Result<Vec<u8>> {
    Ok(memory_file::head(&files[OUTPUT - INPUT], LARGEST_TEXT).doing(Action::ConnectStreams)?)
}

/// The output that it judges is its own OUTPUT.
impl Judge for Interactor {
    fn answers(&self) -> Answers {
        Answers::Several
    }

    fn accepts(&self, case: &Case, output: &[u8]) -> Result<bool> {
        self.checker.as_ref().map_or(Ok(true), |checker| checker.accepts(case, output))
    }

    fn objection(&self, case: &Case, output: &[u8]) -> Result<Option<Detail>> {
        self.checker.as_ref().map_or(Ok(None), |checker| checker.objection(case, output))
    }

    fn interactor(&self) -> Option<&Interactor> {
        Some(self)
    }
}
