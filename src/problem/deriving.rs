//! The capability to learn a spec from a problem's validator, and to make inputs beyond its own from that.

use super::inputs::Validator;
use super::usual_answers::UsualAnswers;
use super::{OwnRange, Problem};
use crate::base::control::Control;
use crate::format::derive::Deriver;
use crate::format::learn::{Known, learn};
use crate::format::spec::Accepts;
use crate::model::{Case, Origin, Phase, Result, Warning};
use std::slice;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// More examples show rarer exceptions to a promise, and take longer to learn from.
const GENERATED_EXAMPLES: u64 = 96;
const FIXED_EXAMPLES: usize = 24;
const EXAMPLE_BYTES: usize = 400 << 10;
/// Where even the smallest is longer than that, it is the only one. Beyond this, learning would take minutes.
const LONE_EXAMPLE_BYTES: usize = 1 << 20;
/// Under a budget in time, a slow generator gives as many as it can in this time.
const EXAMPLE_TIME: Duration = Duration::from_secs(2);
const AT_ONCE: u64 = 16;

/// It is a function, since a tracer takes a build.
type FindKnown = Box<dyn Fn() -> Result<Known> + Send + Sync>;

/// Nothing is learnt until it is needed.
pub struct Deriving {
    validator: Arc<dyn Validator>,
    /// Another validator of the problem's, which banrye cannot run.
    unrun: Option<String>,
    find_known: FindKnown,
    /// Whether it may learn from fewer examples to save time.
    is_timed: bool,
    control: Control,
    /// What `build_ahead` has found, until learning takes it.
    known: Mutex<Option<Result<Known>>>,
    examples: OnceLock<Result<Arc<[Vec<u8>]>>>,
    usual_answers: Mutex<UsualAnswers>,
    deriver: OnceLock<Result<Option<Deriver>>>,
}

impl Deriving {
    pub fn new(
        validator: Arc<dyn Validator>,
        unrun: Option<String>,
        find_known: FindKnown,
        is_timed: bool,
        control: Control,
    ) -> Self {
        Self {
            validator,
            unrun,
            find_known,
            is_timed,
            control,
            known: Mutex::default(),
            examples: OnceLock::new(),
            usual_answers: Mutex::default(),
            deriver: OnceLock::new(),
        }
    }

    /// Builds what learning needs. Learning waits for that, and reports any fault.
    pub fn build_ahead(&self) {
        if self.deriver.get().is_none() {
            self.known().get_or_insert_with(&self.find_known);
        }
    }

    fn known(&self) -> MutexGuard<'_, Option<Result<Known>>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn deriver(&self, examples: &Arc<[Vec<u8>]>) -> Result<Option<&Deriver>> {
        let learn = || {
            let known = self.known().take().unwrap_or_else(&self.find_known)?;
            Ok(learn(&known, examples, &accepts_of(&self.validator))?.map(Deriver::new))
        };
        self.deriver.get_or_init(learn).as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    /// The warning of a deriver that has been used.
    pub fn warning(&self) -> Option<Warning> {
        self.deriver.get()?.as_ref().ok()?.as_ref()?.warning()
    }
}

pub(super) fn accepts_of(validator: &Arc<dyn Validator>) -> Accepts {
    let validator = Arc::clone(validator);
    Arc::new(move |input| validator.allows_edit(input))
}

impl Problem {
    /// The first call builds and learns. `None` without a validator, or if nothing can be learnt of the inputs.
    pub fn deriver(&self) -> Result<Option<&Deriver>> {
        let Some(deriving) = &self.deriving else { return Ok(None) };
        deriving.deriver(self.examples(deriving)?)
    }

    /// The name of a validator of its own that banrye cannot run.
    pub fn unrun_validator(&self) -> Option<&str> {
        self.deriving.as_ref()?.unrun.as_deref()
    }

    /// Learns what `shrink` will need, so that this need not come out of a shrinker's time.
    pub fn prepare_to_shrink(&self) -> Result<()> {
        let is_needed = |deriving: &&Deriving| self.format.is_none() && deriving.deriver.get().is_none();
        if let Some(deriving) = self.deriving.as_ref().filter(is_needed) {
            self.deriver()?;
            deriving.control.progress.begin(Phase::Shrinking);
        }
        Ok(())
    }

    /// The range of the problem's own inputs, of which `found` is one. `None` unless shrinking can leave it.
    pub fn own_range(&self, found: &[u8]) -> Result<Option<OwnRange>> {
        let Some(deriving) = self.deriving.as_ref().filter(|_| self.generator.is_some()) else { return Ok(None) };
        let examples: Vec<_> = self.examples(deriving)?.iter().map(Vec::as_slice).chain([found]).collect();
        Ok(Some(OwnRange::of(&examples)))
    }

    /// A token of the case's answer that is unlike any in the answers to the problem's own inputs.
    ///
    /// A reference may be slow, so those are answered smallest first, and only until one has the like. A reference
    /// that fails is for the search to report.
    pub(super) fn unusual_token(&self, case: &Case) -> Option<String> {
        let deriving = self.deriving.as_ref()?;
        let examples = self.examples(deriving).ok()?;
        let mut usual = deriving.usual_answers.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            let token = usual.unusual_token(case)?;
            let Some(input) = examples.get(usual.inputs) else { return usual.has_answers.then_some(token) };
            let mut own = Case::unanswered(input.clone(), Origin::Given);
            // After Ctrl-C, a doubt that could not be learnt would turn a suspect into proof.
            _ = deriving.control.cancel.deferred(|| self.answer(slice::from_mut(&mut own)));
            usual.add(own.expected.as_deref());
        }
    }

    fn examples<'a>(&self, deriving: &'a Deriving) -> Result<&'a Arc<[Vec<u8>]>> {
        let make = || Ok(self.own_inputs(deriving.is_timed, &deriving.control)?.into());
        deriving.examples.get_or_init(make).as_ref().map_err(Clone::clone)
    }

    /// Some of the problem's own inputs, the smallest first. Any fault in making them is left for the search to report.
    pub fn own_inputs(&self, is_timed: bool, control: &Control) -> Result<Vec<Vec<u8>>> {
        control.progress.begin(Phase::Deriving);
        let admitted = |file: Vec<u8>| Some(self.validated(&file).ok()?.ok()?.input);
        let mut fixed: Vec<_> =
            self.fixed.iter().take(FIXED_EXAMPLES).filter_map(|fixed| fixed.content.read().ok()).collect();
        fixed.sort_by_key(Vec::len);
        let fitting = fixed.partition_point(|file| file.len() <= EXAMPLE_BYTES).max(1);
        let mut examples: Vec<_> = fixed.into_iter().take(fitting).filter_map(admitted).collect();
        let started = Instant::now();
        let has_time = |_: &u64| !is_timed || started.elapsed() < EXAMPLE_TIME;
        for first in (0..GENERATED_EXAMPLES).step_by(AT_ONCE as usize).take_while(has_time) {
            let cases = self.generator.iter().flat_map(|generator| generator.generate(0, first..first + AT_ONCE));
            examples.extend(cases.flatten().map(|case| case.input));
        }
        control.cancel.check()?;
        examples.retain(|example| !example.trim_ascii().is_empty());
        examples.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        examples.dedup();
        let mut bytes = 0;
        examples.retain(|example| {
            let is_first = bytes == 0;
            bytes += example.len();
            bytes <= if is_first { LONE_EXAMPLE_BYTES } else { EXAMPLE_BYTES }
        });
        Ok(examples)
    }
}
