//! How far a spec that was drafted from a statement can be trusted.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drafted {
    /// The statement's file, as `--statement` takes it.
    pub statement: String,
    /// The sentences that were not understood, and the bounds that were guessed.
    pub open: Vec<String>,
    /// False if the layout came from the samples alone.
    pub is_read: bool,
}

impl Drafted {
    /// Whether its inputs may break a promise of the statement.
    pub fn is_unsure(&self) -> bool {
        !self.is_read || !self.open.is_empty()
    }
}
