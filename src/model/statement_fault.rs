//! Why a file gave no statement.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementFault {
    TooLarge,
    TooDeep,
    Pdf,
    /// It has no section on the input, and no sample.
    NoSections,
}
