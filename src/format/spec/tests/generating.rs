//! Everything that is generated or mutated is valid, and the schedule covers what it should.

use super::{ROOM, all_specs, assert_valid, numbers, small, text};
use crate::format::dice::Dice;
use crate::format::spec::{Rejections, Request, Spec};
use crate::model::{Obstacle, Warning};
use std::collections::HashSet;

#[test]
fn every_generated_input_is_valid_and_few_are_alike() {
    for spec in all_specs() {
        let inputs: Vec<_> = (0..spec.required() + 300).map(|index| spec.nth(1, index).input).collect();
        inputs.iter().for_each(|input| assert_valid(&spec, input.text()));
        assert!(inputs.iter().all(|input| input.text().len() <= ROOM));
        let different = HashSet::<_>::from_iter(inputs.iter().map(text)).len();
        assert!(different > 70, "{}: {different}", spec.text());
    }
}

#[test]
fn any_bytes_drive_the_generator_to_a_valid_input() {
    for spec in all_specs() {
        for number in 0..40 {
            let bytes = Dice::seeded(2, number).many(number as usize * 5, |dice| dice.below(256) as u8);
            assert_valid(&spec, spec.draw(&mut Dice::from_bytes(&bytes), 1000, Request::default()).input.text());
        }
    }
}

#[test]
fn every_mutant_is_valid_and_most_differ_from_their_parent() {
    for spec in all_specs() {
        let mut dice = Dice::seeded(3, 0);
        let mut input = spec.nth(3, 5).input;
        let mut changed = 0;
        for _ in 0..100 {
            let child = spec.mutate(&input, &mut dice);
            assert_valid(&spec, child.text());
            changed += usize::from(child != input);
            input = child;
        }
        assert!(changed > 70, "{}: {changed}", spec.text());
    }
}

#[test]
fn every_stretched_input_is_valid() {
    for spec in all_specs() {
        let (input, dice) = (spec.nth(3, 30).input, &mut Dice::seeded(3, 0));
        let stretched = (0..40).filter_map(|count| spec.stretch(&input, &|_| count % 10, dice));
        stretched.for_each(|stretched| assert_valid(&spec, stretched.text()));
    }
}

#[test]
fn stretching_repeats_items_or_adds_a_command_that_the_input_lacks() {
    let spec = small("q:1..9; repeat q { 1 x:1..99 or 2 }");
    let (input, dice) = (spec.read(b"1\n1 7\n").unwrap(), &mut Dice::seeded(3, 0));
    let grown: Vec<_> = (0..40).map(|_| spec.stretch(&input, &|old| old + 1, dice).unwrap()).collect();
    let grown = HashSet::<_>::from_iter(grown.iter().map(text));
    assert!(grown.contains("2\n1 7\n1 7\n") && grown.contains("2\n1 7\n2\n"), "{grown:?}");
}

#[test]
fn an_input_depends_only_on_the_seed_and_its_index() {
    let [one, other] = ["n:1..99; a[n]:0..1e9"; 2].map(small);
    let backwards: Vec<_> = (0..60).rev().map(|index| other.nth(4, index).input).collect();
    assert!((0..60).map(|index| one.nth(4, index).input).eq(backwards.into_iter().rev()));
    assert_ne!(one.nth(4, 15).input, one.nth(5, 15).input);
}

#[test]
fn the_first_input_is_the_simplest() {
    let cases = [
        ("n:1..2e5; a[n]:-1e9..1e9", "1\n0\n"),
        ("n:3..9; p[n]:1..n; where distinct(p)", "3\n1 2 3\n"),
        ("n:1..9 k:1..n-2; where n % 2 == 0", "4 1\n"),
        ("s:[()]{1,9}; where balanced(s)", "()\n"),
    ];
    for (spec, simplest) in cases {
        assert_eq!(text(&small(spec).nth(7, 0).input), simplest);
    }
}

#[test]
fn the_required_inputs_climb_in_value_and_in_size_and_end_with_the_largest() {
    let spec = Spec::parse("n:1..3e4; a[n]:1..1e18").unwrap();
    let drawn: Vec<_> = (0..spec.required()).map(|index| spec.nth(1, index)).collect();
    let (ladder, tour) = drawn.split_at(drawn.iter().position(|drawn| drawn.is_largest).unwrap());
    assert!((30..=40).contains(&drawn.len()));
    assert!(tour.iter().all(|drawn| drawn.is_largest && drawn.input.tokens == 30_001));

    let inputs: Vec<_> = ladder.iter().map(|drawn| &drawn.input).collect();
    assert!(inputs.is_sorted_by_key(|input| input.tokens));
    for power in [2, 5, 7, 9, 12, 18] {
        let is_near = |magnitude| (10_u128.pow(power - 1)..=10_u128.pow(power)).contains(&magnitude);
        assert!(inputs.iter().any(|input| input.tokens < 10 && is_near(spec.greatest_magnitude(input))), "{power}");
    }
}

#[test]
fn promises_do_not_keep_the_largest_inputs_from_being_large() {
    for spec in all_specs() {
        let tour = (0..spec.required()).map(|index| spec.nth(1, index)).filter(|drawn| drawn.scale == "largest");
        let bytes: Vec<_> = tour.map(|drawn| drawn.input.text().len()).collect();
        let small_ones = (0..50).map(|seed| spec.nth(seed, 8).input.text().len()).min().unwrap();
        assert!(bytes.iter().max() > Some(&small_ones), "{}: {bytes:?}", spec.text());
    }
}

#[test]
fn a_list_that_cannot_be_filled_leaves_the_other_sizes_at_their_greatest() {
    let spec = small("n:1..2e4; s:[A-Z]{n}; m:0..26*26; repeat m { a:[A-Z] b:[A-Z] }; where distinct(a, b)");
    assert!(text(&spec.nth(1, spec.required() - 1).input).starts_with("20000\n"));
}

#[test]
fn under_a_sum_there_are_many_tiny_cases_and_one_huge_one() {
    let spec = small("t:1..500; repeat t { n:1..3000; a[n]:0..9 }; where sum(n) <= 3000");
    let starts: Vec<_> = (0..spec.required()).map(|index| numbers(spec.nth(1, index).input.text())).collect();
    assert!(starts.iter().any(|start| start[0] == 500) && starts.iter().any(|start| start[..2] == [1, 3000]));
}

#[test]
fn inputs_that_would_be_too_large_are_as_large_as_fits_and_say_so() {
    let spec = small("n:1..1e9; repeat n { a[n]:1..9 }");
    let largest = spec.nth(1, spec.required() - 1);
    assert!(spec.is_trimmed() && (ROOM * 9 / 10..=ROOM).contains(&largest.input.text().len()));
    let fitting = small("t:1..1e3; repeat t { n:1..1e4; a[n]:1..9 }; where sum(n) <= 1e4");
    assert!(!fitting.is_trimmed());
    assert!(small("t:1..1e3; repeat t { n:1..1e4; a[n]:1..9 }").is_trimmed());
}

#[test]
fn the_mix_is_cheap_but_has_large_inputs_too() {
    let spec = Spec::parse("n:1..2e5; a[n]:-1e9..1e9").unwrap();
    let tokens: Vec<_> = (100..20_100).map(|index| spec.nth(1, index).input.tokens).collect();
    assert!(tokens.iter().sum::<usize>() < 60 * tokens.len());
    assert!(tokens.iter().filter(|&&tokens| tokens > 1_000).count() > 3);
}

#[test]
fn hidden_fields_decide_what_is_printed_and_only_what_was_built_is_certain() {
    let spec = small("let p:2..999 q:2..999; where prime(p), prime(q), p != q; n:p*p*q");
    for index in 0..100 {
        let input = spec.nth(1, index).input;
        let [mut n] = numbers(input.text())[..] else { panic!("{}", text(&input)) };
        let mut powers = Vec::new();
        for factor in 2..1000 {
            let mut power = 0;
            while n % factor == 0 {
                (n, power) = (n / factor, power + 1);
            }
            if power > 0 {
                powers.push(power);
            }
        }
        powers.sort();
        assert_eq!((n, powers), (1, vec![1, 2]), "{}", text(&input));
        assert!(spec.is_sure_of(&spec.read(input.text()).unwrap()));
    }
    assert!(!spec.is_sure_of(&spec.read(b"100\n").unwrap()));
}

#[test]
fn sorted_words_are_as_varied_as_any() {
    let spec = small("n:1..2000; repeat n { w:[a-z]{1,10} }; where sorted(w)");
    let different = |index| text(&spec.nth(1, index).input).lines().collect::<HashSet<_>>().len();
    assert!((0..spec.required()).map(different).max() > Some(1_500));
}

#[test]
fn a_hard_promise_still_gives_varied_inputs_and_is_named() {
    let spec = small(
        "n:1..300; cx:-1e9..1e9 cy:-1e9..1e9; repeat n { x:-1e9..1e9 y:-1e9..1e9 r:1..1e9 }
         where count((x-cx)^2 + (y-cy)^2 == r^2) >= 1, count(x^2 + y^2 == r^2) >= 1",
    );
    let (rejections, mut inputs) = (Rejections::default(), HashSet::new());
    for index in 0..60 {
        let drawn = spec.nth(1, index);
        rejections.note(&drawn);
        assert_valid(&spec, drawn.input.text());
        inputs.insert(drawn.input.into_text());
    }
    assert!(inputs.iter().filter(|input| numbers(input)[0] > 1).count() > 30);
    let Some(Warning::DrawsRejected { drawn: 60, by }) = rejections.warning() else { panic!("no warning") };
    assert!(matches!(&by[0].0, Obstacle::Promise(promise) if promise.starts_with("count(")), "{by:?}");
}
