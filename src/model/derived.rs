//! What is known of an input that banrye has derived from a problem's validator.

#[derive(Clone, Debug)]
pub struct Derivation {
    pub shape: &'static str,
    pub scale: Option<String>,
}

/// What keeps an input from being used as it was drawn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    /// As the spec has it.
    Promise(String),
    Validator,
}

/// Why a pass says little about time and memory.
#[derive(Clone, Debug)]
pub enum Untested {
    NoValidator,
    TurnedOff,
    /// No large input could be made that the validator accepts.
    NotMade,
    /// The references could not answer the large ones within the limits, or differed on them.
    Dropped,
}
