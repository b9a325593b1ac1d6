//! An input to run, and the limits to run it under.

use super::Derivation;
use std::borrow::Cow;
use std::path::PathBuf;
use std::time::Duration;

/// Time and memory are measured on inputs of more bytes than this.
pub const LARGE_INPUT: usize = 64 << 10;

/// The scale of the inputs in which every size is at its greatest.
pub const LARGEST: &str = "largest";

/// The shape of an input that fuzzing made.
pub const FUZZED: &str = "fuzzed";

/// The shape of an input that was made by changing another, and not drawn afresh.
pub const MUTATED: &str = "mutated";

/// A valid input, in the judge's layout.
#[derive(Clone, Debug)]
pub struct Case {
    pub input: Vec<u8>,
    /// The answer, where there is one to compare with.
    pub expected: Option<Vec<u8>>,
    pub origin: Origin,
    /// Only a fresh process shows time and memory, so the inputs that test those run in one.
    pub needs_fresh_process: bool,
    /// The greatest magnitude of each of the problem's quantities, where whatever made the input knows them.
    pub quantities: Vec<i64>,
    /// Where a problem judges its tests by several sets of flags: the set of the test that this is, or was shrunk from.
    pub group: Option<usize>,
    /// Only a draft vouches for it, and the references cannot cope with it, so a search passes it over.
    pub is_unfair: bool,
}

/// In bytes.
const SHORT_INPUT: usize = 256;

impl Case {
    /// Whether a time-out on it is more likely an endless loop than slowness.
    pub fn is_short(&self) -> bool {
        self.input.len() <= SHORT_INPUT
    }

    pub fn unanswered(input: Vec<u8>, origin: Origin) -> Self {
        Self {
            input,
            expected: None,
            origin,
            needs_fresh_process: false,
            quantities: Vec::new(),
            group: None,
            is_unfair: false,
        }
    }

    /// The same, to be run in a fresh process if it is large.
    pub fn measured_if_large(input: Vec<u8>, origin: Origin) -> Self {
        Self { needs_fresh_process: input.len() > LARGE_INPUT, ..Self::unanswered(input, origin) }
    }

    /// The answer, or no bytes if there is none.
    pub fn answer(&self) -> &[u8] {
        self.expected.as_deref().unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub enum Origin {
    /// Brought by the user, or made by the shrinker.
    Given,
    Saved(SavedAs),
    /// From a corpus or a problem directory, with its name.
    Fixed(String),
    Generated {
        shape: Cow<'static, str>,
        scale: Option<Cow<'static, str>>,
    },
    /// Made by banrye from the validator.
    Derived(Derivation),
    /// The one case of a problem that has no input.
    NoInput,
}

impl Origin {
    /// Whether only a validator vouches for the input, however it has been shrunk or stored since.
    pub fn is_derived(&self) -> bool {
        matches!(self, Self::Derived(_) | Self::Saved(SavedAs { is_derived: true, .. }))
    }

    /// The name of its shape, or of the generator that made it.
    pub fn shape(&self) -> Option<&str> {
        match self {
            Self::Generated { shape, .. } => Some(shape),
            Self::Derived(derivation) => Some(derivation.shape),
            Self::Saved(saved) => saved.shape.as_deref(),
            Self::Given | Self::Fixed(_) | Self::NoInput => None,
        }
    }

    pub fn scale(&self) -> Option<&str> {
        match self {
            Self::Generated { scale, .. } => scale.as_deref(),
            Self::Derived(derivation) => derivation.scale.as_deref(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct SavedAs {
    pub path: PathBuf,
    /// The version of the generators that made it, if they did and that was recorded.
    pub generator_version: Option<String>,
    pub is_derived: bool,
    /// Its shape, if that is built against one library.
    pub shape: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Resident bytes. The stack may grow to this too.
    pub memory: u64,
}

/// What an editor or a problem's metadata says of its limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatedLimits {
    pub time: Option<Duration>,
    pub memory: Option<u64>,
}
