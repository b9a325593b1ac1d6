//! What must hold for any input, however odd or large.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Bytes of any kind, or text dense with numbers that might be counts.
fn inputs() -> impl Strategy<Value = Vec<u8>> {
    let words = ["0", "1", "1", "2", "2", "2", "3", "3", "4", "-1", "0.5", "ab", "(())", "01", "é"];
    let extremes = ["4294967295", "9223372036854775807", "-9223372036854775807"];
    let token = prop::sample::select([&words[..], &extremes].concat());
    let gap = prop::sample::select(vec![" ", " ", "\n", "\n", "\n", "\r\n", "\n\n", ""]);
    let text = prop::collection::vec((token, gap), 0..24)
        .prop_map(|parts| parts.into_iter().flat_map(|(token, gap)| token.bytes().chain(gap.bytes())).collect());
    prop_oneof![1 => prop::collection::vec(any::<u8>(), 0..60), 4 => text]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_result_is_never_larger_and_always_fails(input in inputs(), rarity in 3..400_u64) {
        let judge = |candidate: &[u8]| {
            let mut hasher = DefaultHasher::new();
            candidate.hash(&mut hasher);
            match hasher.finish() % rarity {
                _ if candidate == input => Trial::Fails,
                0 => Trial::Fails,
                other if other % 2 == 0 => Trial::Passes,
                _ => Trial::Invalid,
            }
        };
        let mut test = judge;
        let mut shrinker = Shrinker::new(input.clone(), Bounds { runs: 1500, ..BOUNDS }, &mut test);
        let accepts: Accepts = Arc::new(|input| Ok(input.len() % 3 > 0));
        crate::format::undescribed::shrink(&mut shrinker, None, &accepts, 1).unwrap();
        prop_assert!(shrinker.weight() <= Weight::of(&input));
        prop_assert_eq!(judge(shrinker.best()), Trial::Fails);
    }
}

fn has_a_seven(input: &mut Reader) -> Option<bool> {
    let [n] = input.ints(1..=i64::MAX)?;
    Some(input.array(n, 0..=9)?.contains(&7))
}

#[test]
fn inputs_without_tokens_are_left_alone() {
    for input in ["", "\n", " \r\n\t"] {
        assert_eq!(shrunk(has_a_seven, input.into()), (input.into(), 0));
    }
}

#[test]
fn the_same_input_takes_the_same_path() {
    let input = format!("99\n{}", numbers(&mut Rng::seed_from_u64(0), 99, 0..=9));
    assert_eq!(shrunk(has_a_seven, input.clone()), shrunk(has_a_seven, input));
}

#[test]
fn one_value_among_a_million_costs_a_few_readings_of_the_input() {
    let input = format!("1000000\n{}7{}\n", "1 ".repeat(700_000), " 1".repeat(299_999));
    let (size, mut read) = (input.len(), 0);
    let mut test = |candidate: &[u8]| {
        read += candidate.len();
        verdict(has_a_seven, candidate)
    };
    let mut shrinker = Shrinker::new(input.into(), BOUNDS, &mut test);
    crate::format::undescribed::shrink(&mut shrinker, None, &validator(has_a_seven), 1).unwrap();
    assert_eq!(shrinker.best(), b"1\n7\n");
    assert!(read < 5 * size, "{read} bytes were read");
}
