//! Trying the edits in their order, until one passes a whole search or the time is up.

use super::check::{Checked, check};
use super::probes::Probes;
use crate::base::parallel;
use crate::jobs::contestant::{Record, Submission};
use crate::jobs::edited::{Bench, Changes};

use crate::jobs::trial::Round;
use crate::judge::Judge;
use crate::lang::{Copying, Edit, Effect, Odds, Sites, Switched, optional};
use crate::model::{Case, Lead, Mending, NotSought, Result};
use crate::search::Contestant;
use rayon::prelude::*;
use std::time::{Duration, Instant};

/// The edits in one build. Java allows a method 64 KB of code, and an earlier build may find the edit sooner.
const IN_A_BUILD: usize = 600;
/// The edits that are tried side by side before any of them is checked.
const AT_ONCE: usize = 32;
/// An edit that has mended every probe is tried on the other surveyed inputs for this long.
const FOR_THE_REST: Duration = Duration::from_secs(1);
/// So many of the edits that need a build of their own come before all others, if they are likely.
const EARLY_BUILDS: usize = 4;
/// An edit that does not mend the counterexample is tried on so many other failing inputs, for a lead.
const FOR_A_LEAD: usize = 3;
const LEADS: usize = 3;
/// A lead must mend one in so many of the failing inputs.
const WEAKEST_LEAD: usize = 5;

/// Says whether an edited program passes a case in this time.
type Passes<'a> = &'a mut dyn FnMut(&Case, Duration) -> Result<bool>;

pub struct Search<'a> {
    round: &'a Round<'a>,
    judge: &'a dyn Judge,
    copy: Copying<'a>,
    changes: Changes<'a>,
    probes: Probes,
    deadline: Instant,
    /// The inputs on which an earlier edit has failed its check.
    traps: Vec<Case>,
    /// Whether a check has shown that no edit would pass one.
    is_hopeless: bool,

    harmless: Vec<Harmless>,
    tried: usize,
}

/// An edit that broke no passing probe.
struct Harmless {
    edit: Edit,
    mended: usize,
    /// The build that holds it among others, and its number there.
    place: Option<(usize, usize)>,
}

/// One build, and the edits in it that are still to be tried for a lead.
struct Batch {
    switched: Switched,
    edits: Vec<Edit>,
    unhelpful: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(
        round: &'a Round,
        judge: &'a dyn Judge,
        copy: Copying<'a>,
        changes: Changes<'a>,
        probes: Probes,
        deadline: Instant,
    ) -> Self {
        Self {
            round,
            judge,
            copy,
            changes,
            probes,
            deadline,
            traps: Vec::new(),
            is_hopeless: false,
            harmless: Vec::new(),
            tried: 0,
        }
    }

    /// The likeliest edit is the first.
    pub fn run(mut self, edits: Vec<Edit>, mut sites: Sites) -> Result<Mending> {
        let (shared, mut apart): (Vec<_>, Vec<_>) = edits.into_iter().partition(|edit| sites.can_switch(edit));
        // Each of these takes a build, so only the likelier kinds are worth it.
        apart.retain(|edit| edit.odds < Odds::Rare && ![Effect::OnFlow, Effect::DropsPrint].contains(&edit.effect));
        apart.sort_by_key(|edit| edit.odds);
        // Widening one declaration says more, and widening them all is surer.
        if let Some(whole) = apart.iter().position(|edit| edit.effect == Effect::WidensAll) {
            apart[whole.min(EARLY_BUILDS - 1)..=whole].rotate_right(1);
        }
        let early = apart
            .iter()
            .take(EARLY_BUILDS)
            .take_while(|edit| {
                edit.odds == Odds::Usual && [Effect::WidensOne, Effect::WidensAll].contains(&edit.effect)
            })
            .count();
        let mut batches = Vec::new();
        if let Some(found) = self.try_apart(&apart[..early])? {
            return Ok(found);
        }
        for edits in shared.chunks(IN_A_BUILD) {
            if self.has_time()
                && let Some(found) = self.try_together(edits, &mut sites, &mut batches)?
            {
                return Ok(found);
            }
        }
        // These cost a second each and can take all the time that is left, so they share it with the leads.
        let whole = self.deadline;
        self.deadline = whole - whole.saturating_duration_since(Instant::now()) / 4;
        if let Some(found) = self.try_apart(&apart[early..])? {
            return Ok(found);
        }
        let is_complete = self.has_time();
        self.deadline = whole;
        if !self.harmless.iter().any(|harmless| harmless.mended == self.probes.failing.len()) {
            batches.iter().enumerate().try_for_each(|(build, batch)| self.seek_leads(build, batch))?;
        }
        let leads = self.leads(&batches)?;
        if self.tried == 0 && !shared.is_empty() {
            return Ok(Mending::NotSought(NotSought::NoCopy));
        }
        Ok(if leads.is_empty() { Mending::Nothing { tried: self.tried, is_complete } } else { Mending::Leads(leads) })
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline && !self.is_hopeless
    }

    fn try_together(
        &mut self,
        in_order: &[Edit],
        sites: &mut Sites,
        batches: &mut Vec<Batch>,
    ) -> Result<Option<Mending>> {
        // A site tests one range of numbers for its edits, so they are numbered by their place.
        let mut places: Vec<_> = (0..in_order.len()).collect();
        places.sort_by_key(|&rank| in_order[rank].span.start);
        let edits: Vec<_> = places.iter().map(|&rank| in_order[rank].clone()).collect();
        let Some(mut switched) = Switched::build(self.copy, sites, &edits)? else { return Ok(None) };
        switched.kept.sort_by_key(|&number| places[number]);

        let (bench, mut unhelpful) = (Bench::new(&switched, self.judge), Vec::new());
        for numbers in switched.kept.chunks(AT_ONCE) {
            let scores =
                self.each(numbers, |number| self.score(0..1, &mut |case, time| bench.passes(case, time, &[number])))?;
            self.tried += scores.len();
            for (number, score) in scores {
                if score == Some(0) {
                    unhelpful.push(number);
                }
                if let Some(found) =
                    self.follow_up(&edits[number], Some((batches.len(), number)), score, &mut |case, time| {
                        bench.passes(case, time, &[number])
                    })?
                {
                    return Ok(Some(found));
                }
            }
        }
        drop(bench);
        batches.push(Batch { switched, edits, unhelpful });
        Ok(None)
    }

    fn try_apart(&mut self, edits: &[Edit]) -> Result<Option<Mending>> {
        let (record, copy) = (Record::default(), Copying { resident: false, ..self.copy });
        for edits in edits.chunks(self.round.trial.settings.jobs) {
            let numbers: Vec<_> = (0..edits.len()).collect();
            for (number, program) in
                self.each(&numbers, |number| optional(copy.build(edits[number].applied_to(copy.parsed.text))))?
            {
                let Some(program) = program else { continue };
                let mut submission = Submission::new(&program, self.judge, &record);
                let passes: Passes =
                    &mut |case, _| Ok(matches!(optional(submission.attempt_one(case, None))?, Some(None)));
                self.tried += 1;
                let score = self.score(0..1, passes)?;
                if let Some(found) = self.follow_up(&edits[number], None, score, passes)? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    /// On all cores, for as long as there is time.
    fn each<T: Send>(&self, numbers: &[usize], work: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<(usize, T)>> {
        let progress = &self.round.trial.control.progress;
        let one = |&number: &usize| {
            progress.advance(1);
            work(number).map(|result| (number, result))
        };
        parallel::on_threads(self.round.trial.settings.jobs, || {
            numbers.par_iter().filter(|_| self.has_time()).map(one).collect()
        })?
    }

    /// How many failing inputs an edit mends, or `None` if it breaks a passing one. It is 0 unless it mends one of the `first`.
    fn score(&self, first: std::ops::Range<usize>, passes: Passes) -> Result<Option<usize>> {
        let (Probes { failing, passing, time, .. }, mut mended) = (&self.probes, 0);
        for case in failing.iter().take(first.end).skip(first.start) {
            mended += usize::from(passes(case, *time)?);
        }
        if mended == 0 {
            return Ok(Some(0));
        }
        for case in passing {
            if !passes(case, *time)? {
                return Ok(None);
            }
        }
        // It is known to fail those before the `first`.
        for case in failing.iter().skip(first.end) {
            mended += usize::from(passes(case, *time)?);
        }
        Ok(Some(mended))
    }

    /// Keeps an edit as a lead, and checks it if it has mended everything.
    fn follow_up(
        &mut self,
        edit: &Edit,
        place: Option<(usize, usize)>,
        score: Option<usize>,
        passes: Passes,
    ) -> Result<Option<Mending>> {
        let Some(mended) = score.filter(|&mended| mended > 0) else { return Ok(None) };
        self.harmless.push(Harmless { edit: edit.clone(), mended, place });
        // The first check is made even if the time ran out while its edit was tried.
        let may_check = self.has_time() || (self.traps.is_empty() && !self.is_hopeless);
        if mended < self.probes.failing.len() || !may_check {
            return Ok(None);
        }
        let (ample, started) = (2 * self.copy.limits.time, Instant::now());
        for case in
            self.traps.iter().chain(self.probes.rest.iter().flatten().take_while(|_| started.elapsed() < FOR_THE_REST))
        {
            if !passes(case, ample)? {
                return Ok(None);
            }
        }
        match check(self.round, self.copy, edit)? {
            Checked::Passes { tests } => {
                return Ok(self.changes.describe(edit).map(|change| Mending::Edit { change, tests }));
            }
            Checked::Fails(case) => self.traps.push(*case),
            Checked::IsNoUse => self.is_hopeless = true,
            Checked::DoesNotCompile => {
                self.harmless.pop();
                return Ok(None);
            }
        }
        // It has come further than any other.
        self.harmless.rotate_right(1);
        Ok(None)
    }

    fn seek_leads(&mut self, build: usize, batch: &Batch) -> Result<()> {
        if self.probes.failing.len() == 1 || !self.has_time() {
            return Ok(());
        }
        let bench = Bench::new(&batch.switched, self.judge);
        let score = |number| self.score(1..1 + FOR_A_LEAD, &mut |case, time| bench.passes(case, time, &[number]));
        for (number, score) in self.each(&batch.unhelpful, score)? {
            self.harmless.extend(score.map(|mended| Harmless {
                edit: batch.edits[number].clone(),
                mended,
                place: Some((build, number)),
            }));
        }
        Ok(())
    }

    /// An edit may be harmless on the probes by luck, so each faces the other passing inputs too.
    fn leads(&mut self, batches: &[Batch]) -> Result<Vec<Lead>> {
        let (failing, mut leads) = (self.probes.failing.len(), Vec::<Lead>::new());
        let benches: Vec<_> = batches.iter().map(|batch| Bench::new(&batch.switched, self.judge)).collect();
        let (started, [_, passing]) = (Instant::now(), &self.probes.rest);
        self.harmless.sort_by_key(|harmless| std::cmp::Reverse(harmless.mended));
        'edits: for Harmless { edit, mended, place } in
            self.harmless.iter().filter(|harmless| harmless.mended * WEAKEST_LEAD >= failing)
        {
            let change =
                self.changes.describe(edit).filter(|change| leads.iter().all(|lead| lead.change.line != change.line));
            let Some(change) = change.filter(|_| leads.len() < LEADS) else { continue };
            if let Some((build, number)) = *place {
                for case in passing.iter().take_while(|_| started.elapsed() < LEADS as u32 * FOR_THE_REST) {
                    if !benches[build].passes(case, self.copy.limits.time, &[number])? {
                        continue 'edits;
                    }
                }
            }
            leads.push(Lead { change, mended: *mended, failing });
        }
        Ok(leads)
    }
}
