//! Derived inputs: why one is in doubt, how large they were, and how long they took.

use crate::model::{Obstacle, Quantity, Timing, Untested};
use crate::report::locale::{phrase, say};
use crate::report::text::{counted, grouped, printable_line};
use std::time::Duration;

pub fn broken(promise: &str) -> String {
    say!("learnt-promise-broken", promise = printable_line(promise))
}

pub fn rejected(drawn: u64, by: &[(Obstacle, u64)]) -> String {
    let share = |(obstacle, times): &(Obstacle, u64)| {
        let percent = (100 * times / drawn.max(1)).max(1);
        match obstacle {
            Obstacle::Promise(promise) => say!("rejected-by-promise", percent, promise = printable_line(promise)),
            Obstacle::Validator => say!("rejected-by-validator", percent),
        }
    };
    say!("draws-rejected", drawn = grouped(drawn), shares = by.iter().take(3).map(share).collect::<Vec<_>>().join(", "))
}

/// "n = 4,000 of 200,000". A bound is named only where it is known, and was not reached.
pub fn reach(quantity: &Quantity, reached: i64) -> String {
    let had = value_of(quantity, reached);
    match quantity.allowed {
        Some(allowed) if allowed > reached => say!("reach-short", had, allowed = signed(allowed)),
        _ => had,
    }
}

pub fn value_of(Quantity { name, is_length, .. }: &Quantity, value: i64) -> String {
    let (name, value) = (printable_line(name), signed(value));
    match (name.is_empty(), is_length) {
        (true, false) => say!("reach-count", value),
        (true, true) => say!("reach-length", value),
        (false, false) => format!("{name} = {value}"),
        (false, true) => say!("reach-named-length", name, value),
    }
}

fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { "-" } else { "" }, grouped(number.unsigned_abs()))
}

pub fn untested(why: &Untested, tokens: usize) -> String {
    let why = match why {
        Untested::NoValidator => say!("untested-no-validator"),
        Untested::TurnedOff => say!("untested-turned-off"),
        Untested::NotMade => {
            say!("untested-not-made")
        }
        Untested::Dropped => {
            say!("untested-dropped")
        }
    };
    say!("untested", tokens = counted(tokens as u64, "count-value"), why)
}

pub fn reference_took(time: Duration) -> String {
    say!("reference-took", time = format!("{:.2}", time.as_secs_f64()))
}

pub fn timing(Timing { main, smaller, power, shape, reference }: &Timing) -> String {
    let mut sentences = Vec::new();
    let growth = match power {
        Some(2) => Some(say!("timing-quadratic")),
        Some(3) => Some(say!("timing-cubic")),
        _ => None,
    };
    match (growth, shape.map(|(about, _)| phrase(about))) {
        (Some(growth), Some(shape)) => sentences.push(say!("timing-grows-on", growth, shape)),
        (Some(growth), None) => sentences.push(say!("timing-grows", growth)),
        (None, Some(shape)) => sentences.push(say!("timing-slow-on", shape)),
        (None, None) => {}
    }
    if let Some((quantity, size)) = main {
        let at = |(size, time): &(i64, Duration)| {
            say!("timing-at", time = format!("{:.2}", time.as_secs_f64()), size = value_of(quantity, *size))
        };
        if !smaller.is_empty() {
            sentences.push(say!("timing-shorter", times = smaller.iter().map(at).collect::<Vec<_>>().join(", ")));
        }
        sentences.push(say!("timing-stays", size = value_of(quantity, *size)));
    }
    sentences.extend(reference.map(reference_took));
    sentences.extend(shape.map(|(_, cure)| say!("timing-cure", cure = phrase(cure))));
    sentences.join(" ")
}
