//! How far a number can go before a validator refuses it.

use crate::model::Result;

/// What became of one try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Probe {
    Accepted,
    Refused,
    /// No input with that number could be made, or none is worth the cost any more.
    Unknown,
}

impl From<bool> for Probe {
    fn from(is_accepted: bool) -> Self {
        if is_accepted { Self::Accepted } else { Self::Refused }
    }
}

pub struct Farthest {
    pub value: i128,
    /// Whether the next number was refused.
    pub is_edge: bool,
}

/// The greatest number up to `top` that is accepted, from one that is `known` to be.
///
/// Limits are round as a rule, and a great number may be dear to try. So this climbs by round numbers, and bisects only
/// if the one after the last of those is accepted too.
pub fn farthest(known: i128, top: i128, mut try_one: impl FnMut(i128) -> Result<Probe>) -> Result<Farthest> {
    let (mut good, mut bad, mut is_edge) = (known, top + 1, false);
    let mut step = |number: i128, good: &mut i128, bad: &mut i128| -> Result<Probe> {
        let tried = try_one(number)?;
        match tried {
            Probe::Accepted => *good = number,
            _ => (*bad, is_edge) = (number, tried == Probe::Refused),
        }
        Ok(tried)
    };
    let mut power = 10_i128.pow(good.max(0).checked_ilog10().map_or(0, |digits| digits + 1));
    while good < top && step(power.min(top), &mut good, &mut bad)? == Probe::Accepted {
        power *= 10;
    }
    for round in [5, 3, 2].map(|times| times * power / 10) {
        if good < round && round < bad {
            step(round, &mut good, &mut bad)?;
        }
    }
    let mut next = good + 1;
    while next < bad && step(next, &mut good, &mut bad)? != Probe::Unknown {
        next = good.midpoint(bad).max(good + 1);
    }
    Ok(Farthest { value: good, is_edge: is_edge && bad == good + 1 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_limit_is_found_and_a_round_one_in_few_tries() {
        for (limit, most_tries) in [(7, 7), (200_000, 10), (1_000_000_000, 14), (1_234, 20), (i32::MAX.into(), 45)] {
            let mut tries = 0;
            let found = farthest(3, 10_i128.pow(18), |number| {
                tries += 1;
                Ok((number <= limit).into())
            });
            let found = found.unwrap();
            assert!(found.value == limit && found.is_edge && tries <= most_tries, "{limit}: {tries}");
        }
    }

    #[test]
    fn a_number_that_could_not_be_tried_is_no_edge() {
        let found = farthest(3, 1 << 40, |number| Ok(if number <= 1000 { Probe::Accepted } else { Probe::Unknown }));
        assert!(matches!(found, Ok(Farthest { value: 1000, is_edge: false })));
        assert!(matches!(farthest(3, 500, |_| Ok(Probe::Accepted)), Ok(Farthest { value: 500, is_edge: false })));
    }
}
