//! What one stage has found, and what all the stages of a round come to.

use super::coverage::Coverage;
use crate::model::{Case, Fuzzing, Warning};
use crate::search::{Finding, Minimised, Plan, Tally};

#[derive(Default)]
pub struct Evidence {
    /// A confirmed failure, not yet shrunk. It is one that was held only if no other was found.
    pub finding: Option<Finding>,
    /// Failures of another build than the subject's own, such as the sanitizers'. They have been shrunk on that build,
    /// and do not stop the search.
    pub on_other_builds: Vec<Minimised>,
    pub tally: Tally,
    /// How many of the schedule's inputs the first search has got through.
    pub own_inputs: u64,
    /// A few inputs that passed and are not in the schedule, for later stages to run again or to start from.
    pub kept: Vec<Case>,
    pub coverage: Option<Coverage>,
    pub fuzzing: Option<Fuzzing>,
    /// About saved inputs that did not run.
    pub saved_warnings: Vec<Warning>,
    pub warnings: Vec<Warning>,
}

impl Evidence {
    /// Of two findings the more credible stays, and the earlier if they are alike in that.
    pub(super) fn add(&mut self, later: Self, plan: &Plan) {
        let Self { finding, on_other_builds, tally, own_inputs, kept, coverage, fuzzing, saved_warnings, warnings } =
            later;
        self.finding = plan.more_credible(self.finding.take(), finding);
        self.on_other_builds.extend(on_other_builds);
        self.tally.add(tally);
        self.own_inputs += own_inputs;
        self.kept.extend(kept);
        self.coverage = self.coverage.take().or(coverage);
        self.fuzzing = self.fuzzing.take().or(fuzzing);
        self.saved_warnings.extend(saved_warnings);
        self.warnings.extend(warnings);
    }
}
