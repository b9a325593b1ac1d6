//! How far each size can go while the others are small.

use super::prober::{Limit, SMALL, SizeProber, Stop, is_round};
use crate::format::dice::Dice;
use crate::format::learn::farthest::{Probe, farthest};
use crate::format::learn::text::UNKNOWN_SIZE;
use crate::format::spec::expr::FieldId;
use crate::model::Result;
use std::collections::BTreeMap;

/// Up to this size, one draw says little. A limit is believed if so many more are all accepted at it.
const LUCKY_SIZE: i128 = 100;
const SURE_DRAWS: usize = 6;

/// A size that goes as far as the base says is left out.
pub fn find(prober: &SizeProber) -> Result<BTreeMap<FieldId, Limit>> {
    let (learnt, spec) = (prober.learnt, prober.vetted.spec());
    let mut limits = BTreeMap::new();
    for &size in &spec.schedule.sizes {
        let known = learnt.greatest_seen(size);
        let top = spec.outline().fields[size].hull.high.min(UNKNOWN_SIZE);
        let mut raised = Raised { prober, size, known, top, others: 1, earlier: &limits };
        if spec.schedule.sizes.len() > 1 && raised.accepts_alone(known)? != Probe::Accepted {
            raised.others = SMALL;
        }
        let limit = raised.limit()?;
        limits.extend(limit.map(|limit| (size, limit)));
    }
    Ok(limits)
}

/// The size that is being raised.
struct Raised<'a> {
    prober: &'a SizeProber<'a>,
    size: FieldId,
    /// Its greatest value in the examples, and in the base.
    known: i128,
    top: i128,
    /// What the other sizes are meanwhile.
    others: i128,
    earlier: &'a BTreeMap<FieldId, Limit>,
}

impl Raised<'_> {
    fn limit(&self) -> Result<Option<Limit>> {
        let is_open = self.prober.learnt.guessed.contains(&self.size);
        if !is_open && self.probe(self.top)? == Probe::Accepted {
            return Ok(None);
        }
        let found = farthest(self.known, self.top, |value| self.probe(value))?;
        if found.is_edge && self.is_sharp_edge(found.value)? {
            return Ok(Some(Limit { most: found.value, stop: Stop::ValidatorsLimit }));
        }
        // A declared bound stays where our own inputs were only too careless: a shape or a repair may still reach it.
        if !is_open {
            return Ok(None);
        }
        if found.is_edge
            && let Some(pumped) = self.pumped_beyond(found.value)?
        {
            return Ok(Some(pumped));
        }
        Ok(Some(Limit { most: found.value, stop: if found.is_edge { Stop::Refusal } else { Stop::Untried } }))
    }

    fn is_sharp_edge(&self, value: i128) -> Result<bool> {
        if !is_round(value) || self.probe(value + 2)? != Probe::Refused {
            return Ok(false);
        }
        // Where each row may break a promise, fewer and fewer draws are accepted, and a small size stops by bad luck.
        for _ in 0..if value <= LUCKY_SIZE { SURE_DRAWS } else { 0 } {
            if self.accepts_alone(value)? != Probe::Accepted {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// How far an example gets by repeating a few of its items, if that is further than the draws got.
    fn pumped_beyond(&self, drawn: i128) -> Result<Option<Limit>> {
        let (vetted, mut most) = (&self.prober.vetted, drawn);
        let Some(pump) = vetted.pump_for(self.size, &mut Dice::seeded(0, 0))? else { return Ok(None) };
        let found = farthest(drawn, self.top, |value| {
            let Some(input) = pump.with_items(value as usize).filter(|input| self.prober.spend(input)) else {
                return Ok(Probe::Unknown);
            };
            let is_accepted = vetted.accepts(&input)?;
            if is_accepted {
                most = most.max(vetted.spec().greatest(&input, self.size));
            }
            Ok(is_accepted.into())
        })?;
        Ok((most > drawn).then_some(Limit { most, stop: if found.is_edge { Stop::Refusal } else { Stop::Untried } }))
    }

    fn accepts_alone(&self, value: i128) -> Result<Probe> {
        self.prober.accepts(&self.prober.draw(self.caps(value, true)))
    }

    /// Unless it `is_alone`, the sizes before it are as great as they can be.
    fn caps(&self, value: i128, is_alone: bool) -> Vec<(FieldId, i128)> {
        let cap = |other: FieldId| {
            if other == self.size {
                value
            } else if is_alone || other > self.size || self.prober.counts_cases(other) {
                self.others
            } else {
                self.earlier.get(&other).map_or(UNKNOWN_SIZE, |limit| limit.most)
            }
        };
        self.prober.vetted.spec().schedule.sizes.iter().map(|&other| (other, cap(other))).collect()
    }

    fn probe(&self, value: i128) -> Result<Probe> {
        let (prober, spec) = (self.prober, self.prober.vetted.spec());
        // A small input may break a promise by chance.
        for _ in 0..if value <= LUCKY_SIZE { 3 } else { 1 } {
            let mut drawn = prober.draw(self.caps(value, true));
            // Edges need enough nodes.
            if spec.greatest(&drawn.0, self.size) < value && spec.schedule.sizes[0] != self.size {
                drawn = prober.draw(self.caps(value, false));
            }
            // A promise such as `n % 2 == 0` may have moved it a little.
            let reached = spec.greatest(&drawn.0, self.size);
            if reached != value && (reached < value - value / 16 || value <= self.known) {
                return Ok(Probe::Unknown);
            }
            match prober.accepts(&drawn)? {
                Probe::Refused => {}
                probe => return Ok(probe),
            }
        }
        Ok(Probe::Refused)
    }
}
