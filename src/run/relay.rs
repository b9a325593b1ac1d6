//! Passing words between a solution and an interactor, and recording them.
//!
//! Who is to blame must not depend on a race. So neither side ever meets a broken pipe, and the interactor learns of
//! the solution's end only once it has dealt with all that was said and waits for more.

use super::launch::Outcome;
use super::os::{self, ABILITIES, Activity, POLL};
use super::running_side::{RunningSide, Side};
use crate::model::{Dialogue, End, Result, Speaker};
use std::time::{Duration, Instant};

/// After so long a silence the two sides are first looked at. Each further look waits twice as long, up to `POLL`.
const FIRST_LOOK: Duration = Duration::from_millis(1);
/// For how long both sides must be seen reading, where that is to be a verdict.
const STALEMATE: Duration = Duration::from_millis(if ABILITIES.sees_reading { 60 } else { 2000 });
/// Where reading looks like sleep, a look would settle nothing in a silence that is shorter than this.
const BLIND: Duration = Duration::from_millis(if ABILITIES.sees_reading { 0 } else { 100 });
const READING: Activity = if ABILITIES.sees_reading { Activity::Reading } else { Activity::Asleep };
/// A side that is asleep for this long after the other has fallen silent is taken to be reading.
const SURELY_WAITING: Duration = Duration::from_millis(300);
/// A side whose result no longer counts may take this long to end, since stopping a resident runner costs more.
const GRACE: Duration = Duration::from_millis(30);
/// A solution that was stopped may have said far more than the interactor can read. That gets this long to find a
/// fault in it, and otherwise the broken limit is the verdict.
const CATCHING_UP: Duration = Duration::from_millis(300);
const WAITED: End = End::TimeUp { asleep: true };

pub struct EndedDialogue {
    pub solution: Outcome,
    pub interactor: Outcome,
    pub dialogue: Dialogue,
    pub closing: Closing,
}

/// What the interactor knew when it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    /// Nothing but what the solution had said.
    OnWordsAlone,
    /// That the solution had no more to say. Only fresh processes show whether it `still_waited` for more.
    AfterSilence { still_waited: bool },
    /// Each side waited for the other.
    Stalemate { interactor_had_more: bool },
}

/// Once the interactor has ended in a way that cannot be an acceptance, the solution is stopped.
pub fn talk(solution: Side, interactor: Side, may_accept: &dyn Fn(End) -> bool) -> Result<EndedDialogue> {
    let interactor = RunningSide::take(interactor)?;
    let mut relay = Relay {
        solution: RunningSide::take(solution)?,
        interactor,
        dialogue: Dialogue::default(),
        closing: Closing::OnWordsAlone,
        buffer: vec![0; 16 << 10],
    };
    relay.run(may_accept)?;
    Ok(EndedDialogue {
        solution: relay.solution.outcome(relay.dialogue.said_by(Speaker::Solution))?,
        interactor: relay.interactor.outcome(Vec::new())?,
        dialogue: relay.dialogue,
        closing: relay.closing,
    })
}

struct Relay<'a, 'b> {
    solution: RunningSide<'a>,
    interactor: RunningSide<'b>,
    dialogue: Dialogue,
    closing: Closing,
    buffer: Vec<u8>,
}

/// A stretch of time in which nothing was said.
struct Silence {
    began: Instant,
    next_look: Duration,
    both_reading_since: Option<Instant>,
}

impl Silence {
    fn new() -> Self {
        Self { began: Instant::now(), next_look: FIRST_LOOK, both_reading_since: None }
    }
}

impl Relay<'_, '_> {
    fn run(&mut self, may_accept: &dyn Fn(End) -> bool) -> Result<()> {
        let (started, mut silence, mut stopped) = (Instant::now(), Silence::new(), None);
        loop {
            self.solution.side.party.launch().cancel.check()?;
            self.interactor.side.party.launch().cancel.check()?;
            match (self.solution.end(), self.interactor.end()) {
                (Some(_), Some(_)) => return Ok(()),
                (None, Some(end)) if may_accept(end) => self.solution.close_input(),
                (None, Some(_)) if self.closing == Closing::OnWordsAlone => {
                    self.solution.close_input();
                    return see_out(&mut self.solution, &mut self.buffer).map(drop);
                }
                (Some(End::CLEAN), None) if !self.solution.side.party.is_fresh() => self.close_interactors_input(false),
                (Some(end), None) if end != End::CLEAN && self.interactor.is_input_closed() => {
                    return see_out(&mut self.interactor, &mut self.buffer).map(drop);
                }
                (Some(End::TimeUp { .. } | End::TooMuchOutput), None)
                    if stopped.get_or_insert_with(Instant::now).elapsed() > CATCHING_UP =>
                {
                    self.closing = Closing::AfterSilence { still_waited: false };
                    return self.interactor.finish(None);
                }
                _ => {}
            }
            if self.pass_words(silence.next_look)? {
                silence = Silence::new();
            } else if self.is_stalemate(&mut silence) {
                self.solution.finish(Some(WAITED))?;
                self.interactor.close_input();
                let interactor_had_more = see_out(&mut self.interactor, &mut self.buffer)?;
                self.closing = Closing::Stalemate { interactor_had_more };
                return Ok(());
            }
            hold_to_limits(&mut self.solution, started)?;
            hold_to_limits(&mut self.interactor, started)?;
        }
    }

    /// Waits at most `timeout` for anything to happen, and says whether it did.
    fn pass_words(&mut self, timeout: Duration) -> Result<bool> {
        let ([spoke, ended, has_room], [answered, judged, takes_more]) =
            (self.solution.signals()?, self.interactor.signals()?);
        let ready = os::ready(&[spoke, ended, answered, judged], &[has_room, takes_more], timeout);
        let Self { solution, interactor, dialogue, buffer, .. } = self;
        pass(solution, interactor, [ready[0], ready[1]], buffer, |text| dialogue.add(Speaker::Solution, text))?;
        pass(interactor, solution, [ready[2], ready[3]], buffer, |text| dialogue.add(Speaker::Interactor, text))?;
        Ok(ready.contains(&true))
    }

    fn close_interactors_input(&mut self, still_waited: bool) {
        self.interactor.close_input();
        if self.interactor.is_input_closed() && self.closing == Closing::OnWordsAlone {
            self.closing = Closing::AfterSilence { still_waited };
        }
    }

    /// Looks at both sides after a wait in vain. One that waits for a side that has fallen silent is told so.
    fn is_stalemate(&mut self, silence: &mut Silence) -> bool {
        let is_early = silence.began.elapsed() < BLIND;
        let look = |seat: &RunningSide| if is_early { Activity::Running } else { seat.side.party.activity() };
        let activity = |seat: &RunningSide| seat.end().is_none().then(|| look(seat));
        let (solution, interactor) = (activity(&self.solution), activity(&self.interactor));
        let waits = |activity| match activity {
            Some(Activity::Asleep) => silence.began.elapsed() > SURELY_WAITING,
            other => other == Some(Activity::Reading),
        };
        if waits(interactor) && self.solution.has_fallen_silent() {
            self.close_interactors_input(true);
        } else if waits(solution) && self.interactor.has_fallen_silent() {
            self.solution.close_input();
        }
        if ![solution, interactor].contains(&Some(Activity::Running)) {
            let slept = |activity| if activity == Some(Activity::Asleep) { silence.next_look } else { Duration::ZERO };
            self.solution.slept += slept(solution);
            self.interactor.slept += slept(interactor);
            if solution != interactor {
                self.solution.slept_alone += slept(solution);
                self.interactor.slept_alone += slept(interactor);
            }
        }
        silence.next_look = POLL.min(2 * silence.next_look);

        // Words may have been on their way during one look, but not during two with a silence between them.
        let both_read = [solution, interactor] == [Some(READING); 2] && !self.interactor.is_input_closed();
        let since = silence.both_reading_since.filter(|_| both_read);
        silence.both_reading_since = since.or(both_read.then(Instant::now));
        since.is_some_and(|since| !self.solution.side.party.is_fresh() || since.elapsed() > STALEMATE)
    }
}

/// Passes on what a side has said. If it has ended, that is all that it has said.
fn pass(
    speaker: &mut RunningSide,
    listener: &mut RunningSide,
    [has_spoken, has_ended]: [bool; 2],
    buffer: &mut [u8],
    mut record: impl FnMut(&[u8]),
) -> Result<()> {
    listener.tell(&[]);
    while (has_spoken || has_ended) && !speaker.has_said_too_much() {
        let text = speaker.listen(buffer);
        if !text.is_empty() {
            record(text);
            listener.tell(text);
        }
        if text.is_empty() || !has_ended {
            break;
        }
    }
    if has_ended { speaker.finish(None) } else { Ok(()) }
}

/// A warden holds a fresh process to its processor time. A fork has only the clock on the wall.
fn hold_to_limits(seat: &mut RunningSide, started: Instant) -> Result<()> {
    let end = match () {
        () if seat.has_said_too_much() => End::TooMuchOutput,
        () if seat.slept > seat.side.cutoff => WAITED,
        () if !seat.side.party.is_fresh() && started.elapsed() > seat.side.cutoff => End::TimeUp { asleep: false },
        () => return Ok(()),
    };
    seat.finish(Some(end))
}

/// Lets a side end that no longer matters. Says whether it had anything more to say.
fn see_out(seat: &mut RunningSide, buffer: &mut [u8]) -> Result<bool> {
    os::ready(&[seat.signals()?[1]], &[], GRACE);
    seat.finish(None)?;
    Ok(seat.has_more_to_say(buffer))
}
