//! Filling a package's empty roles from the problem's statement. All else that is given or found outranks it.

use super::files::{Package, SpecSource};
use crate::base::files;
use crate::judge::Tolerance;
use crate::model::{Oversight, StatedLimits};

/// A draft is fitted to the problem's own inputs too, but for larger ones, which would make that slow.
const SAMPLE_BYTES: u64 = 64 << 10;

impl Package {
    pub fn use_statement(&mut self) {
        self.take_terms_of_statement();
        self.draft_from_statement();
    }

    /// Takes the samples, the limits, the judge and the way in which outputs are compared.
    pub(super) fn take_terms_of_statement(&mut self) {
        let Some(statement) = &self.statement else { return };
        let terms = statement.terms().clone();
        self.is_interactive |= terms.interactive.is_some();
        // The sample of an interactive problem is a dialogue, and no hidden input.
        if self.fixed.is_empty() && self.samples.is_empty() && !self.is_interactive && self.interactor.is_none() {
            self.stated_samples = statement.samples();
        }

        let known = self.languages.known_limits;
        self.state_limits(StatedLimits {
            time: terms.limits.time.filter(|_| !known.time),
            memory: terms.limits.memory.filter(|_| !known.memory),
        });
        if self.languages.judge.is_none() || self.is_judge_assumed {
            self.languages.judge = terms.judge.or(self.languages.judge);
        }
        for group in self.groups.iter_mut().filter(|group| !group.comparison.is_judges_own) {
            group.comparison.tolerance = group.comparison.tolerance.or(terms.tolerance.map(Tolerance::either));
            group.comparison.ignore_case |= terms.ignores_case;
        }
    }

    /// Drafts a spec, unless something else makes the inputs.
    pub(super) fn draft_from_statement(&mut self) {
        let Some(statement) = &self.statement else { return };
        // What a solution reads in a dialogue is not the input that the interactor is given.
        if self.makes_inputs() || self.is_interactive || self.interactor.is_some() {
            return;
        }
        // A file that cannot be read is reported when it is run.
        let fixed = self.fixed.iter().filter_map(|fixed| files::read(&fixed.path, SAMPLE_BYTES).ok());
        let own: Vec<_> = self.samples.iter().map(|sample| sample.input.clone()).chain(fixed).collect();
        match statement.draft(&own) {
            Some((text, drafted)) => {
                (self.spec, self.drafted) = (Some(SpecSource::Text(text)), Some(drafted));
                self.spec_only_validates = false;
            }
            None => self.oversights.push(Oversight::Undrafted(statement.path.clone())),
        }
    }

    /// The sentence that allows several answers, if no program can tell which outputs are among them.
    pub(super) fn unjudged_answers(&self) -> Option<&String> {
        let has_judge = !self.checkers.is_empty() || self.interactor.is_some();
        self.statement.as_ref()?.terms().several_answers.as_ref().filter(|_| !has_judge)
    }
}
