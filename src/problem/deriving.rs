//! The capability to make inputs beyond a problem's own, from its validator.

use super::answer_habits::AnswerHabits;
use super::inputs::Validator;
use crate::base::control::Control;
use crate::format::derive::calls::CallOrder;
use crate::format::derive::{Accepts, Deriver, Guessed};
use crate::model::Result;
use std::sync::{Arc, OnceLock};

/// The layout that the validator's own calls give, if it can be run backwards, or else the spec's.
type Declared = Box<dyn Fn() -> Result<Option<Box<dyn CallOrder>>> + Send + Sync>;

/// Nothing is built or learnt until it is needed, since most wrong solutions fail before that.
pub struct Deriving {
    validator: Arc<dyn Validator>,
    /// Another validator of the problem's, which banrye cannot run.
    pub(super) unrun: Option<String>,
    declared: Declared,
    /// Whether it may learn from fewer examples to save time.
    pub(super) is_timed: bool,
    pub(super) control: Control,
    pub(super) examples: OnceLock<Result<Vec<Vec<u8>>>>,
    pub(super) answer_habits: OnceLock<Option<AnswerHabits>>,
    learned: OnceLock<Result<Option<Deriver>>>,
}

impl Deriving {
    pub fn new(
        validator: Arc<dyn Validator>,
        unrun: Option<String>,
        declared: Declared,
        is_timed: bool,
        control: Control,
    ) -> Self {
        Self {
            validator,
            unrun,
            declared,
            is_timed,
            control,
            examples: OnceLock::new(),
            answer_habits: OnceLock::new(),
            learned: OnceLock::new(),
        }
    }

    pub(super) fn deriver(&self, examples: &[Vec<u8>]) -> Result<Option<&Deriver>> {
        let learned = self.learned.get_or_init(|| self.learn(examples));
        learned.as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    fn learn(&self, examples: &[Vec<u8>]) -> Result<Option<Deriver>> {
        let examples = Vec::from_iter(examples.iter().map(Vec::as_slice));
        let learn = |layout: Option<Box<dyn CallOrder>>| {
            let validator = Arc::clone(&self.validator);
            let accepts: Accepts = Box::new(move |input| validator.allows_edit(input));
            layout.map_or(Ok(None), |layout| Deriver::learn(layout, &examples, accepts))
        };
        let declared = learn((self.declared)()?)?;
        if declared.as_ref().is_some_and(Deriver::can_make) {
            return Ok(declared);
        }
        let guessed = learn(Guessed::from(&examples).map(|guessed| Box::new(guessed) as _))?;
        Ok(if guessed.as_ref().is_some_and(Deriver::can_make) { guessed } else { declared.or(guessed) })
    }
}
