//! Learning with no tracer, and deriving. One spec plays the validator, and a narrower one the generator.

use super::*;
use crate::format::learn::{Known, learn};
use crate::format::spec::{Accepts, Request, Spec};
use std::collections::BTreeSet;
use std::sync::Arc;

const EXAMPLES: u64 = 80;

/// `text` has `N` where the validator has `most`, and the generator 12. Only the generator keeps `promises`.
fn deriver(text: &str, most: i64, promises: &str) -> Deriver {
    let validator = Spec::parse(&text.replace('N', &most.to_string())).unwrap();
    let generator = Spec::parse(&format!("{}\n{promises}", text.replace('N', "12").replace("1e9", "50"))).unwrap();
    let uniform = Request { shape: Some(Shape::Uniform), scale: None };
    let example = |index| generator.draw(&mut Dice::seeded(1, index), 10_000, uniform).input.into_text();
    let mut examples: Vec<_> = (0..EXAMPLES).map(example).collect();
    examples.sort_by_key(Vec::len);
    let accepts: Accepts = Arc::new(move |input| Ok(validator.check(input).is_ok()));
    Deriver::new(learn(&Known::default(), &examples.into(), &accepts).unwrap().expect(text))
}

fn tour(deriver: &Deriver) -> Vec<Case> {
    (0..deriver.tour_length()).filter_map(|index| deriver.make(&deriver.large(1, index)).unwrap()).collect()
}

fn derivation(case: &Case) -> &Derivation {
    let Origin::Derived(derivation) = &case.origin else { panic!("{:?} is not derived", case.origin) };
    derivation
}

fn numbers(case: &Case) -> Vec<i64> {
    str::from_utf8(&case.input).unwrap().split_whitespace().filter_map(|token| token.parse().ok()).collect()
}

#[test]
fn the_main_count_reaches_the_validators_bound_in_the_shapes_that_suit_it() {
    for (text, most, shape) in [
        ("n:1..N; a[n]:-1e9..1e9", 3_000, "sorted"),
        ("n:1..N; a[n]:1..1e9", 1_234, "equal"),
        ("n:1..N; p[n]:1..n; where distinct(p)", 2_000, "reversed"),
        ("n:2..N; p[i=2..n]:1..i-1", 4_000, "path"),
        ("n:2..N; repeat n-1 { u:1..n v:1..n }; where tree(u, v)", 2_000, "path"),
        (
            "n:2..N m:n-1..min(2*N,n*(n-1)/2); repeat m { u:1..n v:1..n w:1..1e9 }; where simple(u, v), connected(u, v)",
            500,
            "diamonds",
        ),
        ("n:2..N m:2..N; repeat n { row:[.#S]{m} }; where count(row, \"S\") == 1", 100, "snake"),
        ("n:1..N q:1..N; a[n]:0..1e9; repeat q { l:1..n r:l..n }", 1_000, "wide-ranges"),
        ("t:1..N; repeat t { n:1..N; a[n]:1..1e9 }; where sum(n) <= N", 2_000, "greatest"),
        ("s:[a-z]{1,N}", 5_000, "periodic"),
        ("repeat 1..N { a:1..1e9 b:1..1e9 }; 0 0", 1_000, "greatest"),
    ] {
        let deriver = deriver(text, most, "");
        let tour = tour(&deriver);
        let at_bound: BTreeSet<_> =
            tour.iter().filter(|case| case.quantities == [most]).map(|case| derivation(case).shape).collect();
        assert!(at_bound.contains(shape) && at_bound.contains("uniform"), "{text}: {at_bound:?}");
        // A count that stops at no round number is reached, and is not called a bound.
        assert_eq!(deriver.main_count().allowed, Some(most).filter(|most| most % 100 == 0), "{text}");
    }
}

#[test]
fn values_reach_both_bounds_in_small_inputs() {
    let deriver = deriver("n:1..N; a[n]:-1e9..1e9", 1_000, "");
    let small =
        (0..FAITHFUL).filter_map(|index| deriver.small(1, index).unwrap()).filter(|case| numbers(case).len() < 6);
    let values: BTreeSet<_> = small.flat_map(|case| numbers(&case)).collect();
    assert_eq!((values.first(), values.last()), (Some(&-1_000_000_000), Some(&1_000_000_000)));
}

#[test]
fn a_value_that_the_validator_does_not_check_stays_as_in_the_examples() {
    let deriver = deriver("n:1..N; a[n]:-1e30..1e30", 100, "where 1 <= a <= 9");
    assert!(tour(&deriver).iter().all(|case| numbers(case)[1..].iter().all(|value| (1..=9).contains(value))));
}

#[test]
fn promises_that_the_validator_misses_are_kept_at_first_and_named_when_they_are_broken() {
    let edges = "n:4..N m:n-1..n+2; repeat m { u:1..n v:1..n }";
    for (text, promise, learnt_as) in [
        ("n:3..N; a[n]:1..1e9", "where sorted(a)", "sorted("),
        ("n:3..N; a[n]:1..n", "where distinct(a)", "distinct("),
        ("n:3..N; a[n]:-1e9..1e9", "where a > 0", ">= 1"),
        ("n:3..N; a[n]:-1..n-1", "where parents(a, -1)", "parents(a, -1)"),
        (edges, "where u != v", " != "),
        (edges, "where connected(u, v)", "connected("),
        ("n:3..N; repeat n { l:1..1e9 r:1..1e9 }", "where l < r", " > "),
    ] {
        let deriver = deriver(text, 300, promise);
        let promised = Spec::parse(&format!("{}\n{promise}", text.replace('N', "300"))).unwrap();
        let small = |indices: std::ops::Range<u64>| indices.filter_map(|index| deriver.small(1, index).unwrap());
        let faithful: Vec<_> = tour(&deriver).into_iter().chain(small(0..FAITHFUL)).collect();
        let learnt = deriver.text().unwrap();
        assert!(faithful.len() > 50 && faithful.iter().all(|case| promised.check(&case.input).is_ok()), "{learnt}");

        let broken = small(FAITHFUL..1_000).filter(|case| promised.check(&case.input).is_err());
        let named: Vec<_> = broken.map(|case| deriver.broken_promise(&case.input).ok().flatten()).collect();
        assert!(named.iter().flatten().any(|named| named.contains(learnt_as)), "{learnt}\n{named:?}");
        assert!(!named.contains(&None), "{learnt}");
    }
}

#[test]
fn the_text_is_a_spec_with_the_validators_bounds_and_with_marks_on_what_was_only_seen() {
    let text = deriver("n:1..N; a[n]:-1e9..1e9", 2_000, "where sorted(a)").text().unwrap();
    let spec = Spec::parse(&text).unwrap();
    let reads = |n: usize, value: &str| spec.read(format!("{n}\n{}", format!("{value} ").repeat(n)).as_bytes()).is_ok();
    assert!(reads(2_000, "1000000000") && reads(2, "-1000000000"), "{text}");
    assert!(!reads(2_001, "1") && !reads(2, "1000000001"), "{text}");
    assert!(text.lines().any(|line| line.contains("sorted(") && line.contains("# learnt")), "{text}");
}

#[test]
fn values_with_a_promise_that_is_not_understood_are_borrowed_and_the_count_still_grows() {
    let deriver = deriver("n:8..N; a[n]:2..1e9; where prime(a)", 1_000, "");
    assert!(tour(&deriver).iter().any(|case| case.quantities == [1_000]));
    assert!(deriver.text().unwrap().contains("# The validator rejects most inputs"));
}

#[test]
fn a_word_that_no_draw_gets_right_still_grows_to_its_bound() {
    let deriver = deriver("s:[()]{2,N}; where count(s, \"(\") == count(s, \")\") + 1", 5_000, "");
    assert!(tour(&deriver).iter().any(|case| case.quantities[0] > 4_900), "{}", deriver.text().unwrap());
}

#[test]
fn a_count_that_the_validator_never_refuses_is_in_doubt_far_beyond_the_examples() {
    let input = |n: usize| format!("{n}\n{}1\n", "1 ".repeat(n - 1));
    let broken = |deriver: &Deriver, n| deriver.broken_promise(input(n).as_bytes()).ok().unwrap();
    let (unchecked, checked) =
        (deriver("n:1..1e8; a[n]:1..1e9; where n <= N", 100_000_000, ""), deriver("n:1..N; a[n]:1..1e9", 1_234, ""));
    assert_eq!((broken(&unchecked, 90), broken(&unchecked, 500)), (None, Some("n <= 100".into())));
    assert_eq!(broken(&checked, 500), None);
}

#[test]
fn values_that_follow_their_positions_only_in_the_examples_keep_the_validators_bounds() {
    let text = deriver("n:8..N; a[i=1..n]:1..1e9", 100, "where a == i").text().unwrap();
    assert!(text.contains(":1..1e9"), "{text}");
}

#[test]
fn only_the_sum_that_the_validator_limits_is_written() {
    let cases = "t:1..N; repeat t { n:1..N q:1..N; a[n]:1..9; repeat q { k:1..9 } }; where sum(n) <= 3*N";
    let text = deriver(cases, 100, "").text().unwrap();
    assert!(text.contains("where sum(n) <= 300  # limit") && text.matches("sum(").count() == 1, "{text}");
}

#[test]
fn a_limit_on_a_product_is_found() {
    let text = deriver("n:1..N m:1..N; repeat n { a[m]:1..9 }; where n*m <= 10*N", 500, "").text().unwrap();
    assert!(text.contains("n:1..500 m:1..500") && text.contains("where n*m <= 5000  # limit"), "{text}");
}

#[test]
fn an_input_depends_only_on_the_seed_and_its_index() {
    let [one, other] = [(); 2].map(|()| deriver("n:1..N; a[n]:1..1e9", 200, ""));
    let input = |deriver: &Deriver, seed, index| deriver.small(seed, index).unwrap().map(|case| case.input);
    let forwards = (0..40).map(|index| input(&one, 1, index)).collect::<Vec<_>>();
    assert!((0..40).rev().all(|index| input(&other, 1, index) == forwards[index as usize]));
    assert!((0..40).any(|index| input(&one, 2, index) != forwards[index as usize]));
}
