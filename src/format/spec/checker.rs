//! The validator of a spec alone, for trying many specs on the same inputs.

use super::analyse::analyse;
use super::outline::Outline;
use super::parse::parse_as_written;
use super::read::read;
use super::terminator::Likeness;
use crate::model::InputFault;

pub struct Checker {
    pub(in crate::format) outline: Outline,
}

impl Checker {
    pub fn of(text: &str) -> Option<Self> {
        let mut outline = parse_as_written(text).ok()?;
        outline.most_bytes = usize::MAX >> 8;
        analyse(&mut outline);
        Some(Self { outline })
    }

    pub fn fault(&self, input: &[u8]) -> Option<InputFault> {
        read(&self.outline, &String::from_utf8_lossy(input), Likeness::SameStart).err()
    }

    pub fn accepts(&self, input: &[u8]) -> bool {
        self.fault(input).is_none()
    }
}
