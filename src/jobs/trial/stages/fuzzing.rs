//! The guided search, if the user has asked for one.

use crate::jobs::fuzz::{self, Campaign, Fuzzed};
use crate::jobs::trial::evidence::Evidence;
use crate::jobs::trial::round::{Crew, Round, Trial};
use crate::model::Result;

pub fn run(round: &Round, crew: &mut Crew, earlier: &Evidence) -> Result<Evidence> {
    let Trial { settings, programs, limits, .. } = round.trial;
    let (Some(budget), Some(programs)) = (settings.fuzz, programs) else { return Ok(Evidence::default()) };
    let campaign = Campaign {
        sources: programs.sources,
        limits,
        builder: programs.builder,
        budget,
        saved_in: &settings.saved_in,
        resumes: settings.saved,
        with_derived: settings.derived,
        with_fixed: settings.corpus,
        passed: &earlier.kept,
    };
    // Told of a failure that is held, it does not stop to confirm others that are no more credible.
    let Fuzzed { finding, tally, summary, warnings } =
        fuzz::run(&campaign, &round.plan, crew, earlier.finding.clone())?;
    Ok(Evidence { finding, tally, fuzzing: Some(summary), warnings, ..Evidence::default() })
}
