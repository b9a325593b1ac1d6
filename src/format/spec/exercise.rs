//! Holds a spec's generator, mutator and shrinker to its validator and to a plain reading, for the fuzzer and the tests.

use super::plain_reading::{Reading, plain_reading};
use super::{Sketch, Spec};
use crate::format::dice::Dice;
use crate::shrink::{Bounds, Shrinker, Trial};
use std::time::Duration;

/// The bytes of a fuzzed spec's largest input. More would reach little new code, and far fewer specs a second.
const ROOM: usize = 2_048;

/// Panics unless a spec is refused, or makes, mutates and proposes only inputs that its validator accepts, and that
/// a plain reading takes in the same way.
///
/// Returns whether it parsed.
pub fn exercise(text: &str) -> bool {
    let Ok(spec) = Spec::parse_within(text, ROOM) else { return false };
    let assert_valid = |text: &[u8]| {
        let shown = || format!("by this spec:\n{}\non this input:\n{}", spec.text(), String::from_utf8_lossy(text));
        match spec.check(text) {
            Ok(input) => assert_ne!(plain_reading(spec.outline(), &input), Reading::Differs, "{}", shown()),
            Err(fault) => panic!("{fault:?}\n{}", shown()),
        }
    };
    for index in (0..spec.required() + 12).step_by(3) {
        let input = spec.nth(0, index).input;
        assert_valid(input.text());
        assert_valid(spec.mutate(&input, &mut Dice::seeded(0, index)).text());
        // Guided fuzzing edits the text, and keeps what the validator accepts.
        let last_line = input.text().split_inclusive(|&byte| byte == b'\n').next_back().unwrap_or_default();
        let edited = [last_line, input.text()].concat();
        if spec.check(&edited).is_ok() {
            assert_valid(&edited);
        }
    }
    for (number, &shape) in (0..).zip(spec.worst_cases()) {
        let seed = text.len() as u64 + number;
        let sketch = Sketch::about(i128::from(1 + seed % 13), shape, seed.is_multiple_of(2), seed);
        assert_valid(spec.follow(sketch.scale, &sketch.recipe, &mut sketch.dice()).input.text());
    }
    let mut test = |candidate: &[u8]| {
        assert_valid(candidate);
        if candidate.len().is_multiple_of(2) { Trial::Fails } else { Trial::Passes }
    };
    let bounds = Bounds { runs: 12, time: Duration::MAX };
    spec.shrink(&mut Shrinker::new(spec.nth(0, 16).input.into_text(), bounds, &mut test), 0, None);
    true
}

/// The examples of the documentation.
pub fn documented() -> impl Iterator<Item = &'static str> {
    let page = include_str!("../../../docs/specs.md");
    page.split("```spec\n").skip(1).filter_map(|example| example.split("```").next())
}
