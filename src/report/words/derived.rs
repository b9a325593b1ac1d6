//! Derived inputs: why one is in doubt, how large they were, and how long they took.

use crate::model::{Obstacle, Quantity, Timing, Untested};
use crate::report::locale::say;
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

pub fn timing(Timing { bytes, smaller, reference }: &Timing) -> String {
    let size = |bytes: usize| match bytes {
        ..10_000 => counted(bytes as u64, "count-byte"),
        _ => format!("{} KB", grouped(bytes as u64 / 1000)),
    };
    let mut sentences = vec![say!("timing-stays", size = size(*bytes))];
    sentences.extend(reference.map(reference_took));
    if !smaller.is_empty() {
        let times = smaller
            .iter()
            .map(|(bytes, time)| say!("timing-at", time = format!("{:.2}", time.as_secs_f64()), size = size(*bytes)));
        sentences.push(say!("timing-shorter", times = Vec::from_iter(times).join(", ")));
    }
    sentences.join(" ")
}
