//! What the sanitizers have found in a program.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SanitizerFinding {
    pub file: String,
    /// A build may lack the means to name it.
    pub line: Option<u32>,
    pub fault: SanitizerFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SanitizerFault {
    /// In the sanitizer's own words.
    Reported(String),
    /// The standard library's assertion that failed.
    ContainerMisused(String),
}

impl SanitizerFinding {
    pub fn is_at_line_of(&self, other: &Self) -> bool {
        (&self.file, self.line) == (&other.file, other.line)
    }

    /// Whether it is known to be a 64-bit integer that has overflowed.
    pub fn has_64_bits(&self) -> bool {
        matches!(&self.fault, SanitizerFault::Reported(what) if what.ends_with("in type 'long'"))
    }

    /// In UBSan's words, or in Rust's.
    pub fn is_integer_overflow(&self) -> bool {
        matches!(&self.fault, SanitizerFault::Reported(what) if what.contains("integer overflow") || what.ends_with("with overflow"))
    }
}
