//! Each shape is what its name says, and the rare ones are reached.

use super::{numbers, small, text};
use crate::format::dice::Dice;
use crate::format::spec::{Input, Spec};

/// Inputs of the largest size in one shape.
fn largest(spec: &Spec, shape: &str) -> Vec<Input> {
    let shape = spec.all_shapes().iter().position(|known| known.name() == shape).unwrap();
    let request = spec.request(Some(shape), spec.scales().iter().position(|&scale| scale == "largest"));
    (0..6).map(|seed| spec.draw(&mut Dice::seeded(seed, 0), 0, request).input).collect()
}

/// The degree of each node, highest first, where `edges` are pairs of numbers from 1.
fn degrees(nodes: i128, edges: &[i128]) -> Vec<usize> {
    let mut degrees: Vec<_> = (1..=nodes).map(|node| edges.iter().filter(|&&end| end == node).count()).collect();
    degrees.sort_unstable_by(|one, other| other.cmp(one));
    degrees
}

#[test]
fn trees_have_their_shapes() {
    let spec = small("n:1..63; repeat n-1 { u:1..n v:1..n }; where tree(u, v)");
    for (shape, highest, leaves) in [("path", 2, 2), ("star", 62, 62), ("binary", 3, 32), ("caterpillar", 3, 32)] {
        for input in largest(&spec, shape) {
            let degrees = degrees(63, &numbers(input.text())[1..]);
            assert_eq!(
                (degrees[0], degrees.iter().filter(|&&degree| degree == 1).count()),
                (highest, leaves),
                "{shape}"
            );
        }
    }
    let parents = small("n:1..5; p[i=2..n]:1..i-1");
    for (shape, tree) in [("path", "5\n1 2 3 4\n"), ("star", "5\n1 1 1 1\n"), ("binary", "5\n1 1 2 2\n")] {
        assert_eq!(text(&largest(&parents, shape)[0]), tree);
    }
}

#[test]
fn a_dense_graph_is_nearly_complete_and_a_chain_of_diamonds_doubles_its_paths() {
    let spec = small("n:2..61 m:1..190; repeat m { u:1..n v:1..n }; where simple(u, v), acyclic(u, v)");
    for input in largest(&spec, "dense") {
        assert!(matches!(numbers(input.text())[..2], [20, 188..=190]));
    }
    for input in largest(&spec, "diamonds") {
        let edges = numbers(input.text()).split_off(2);
        let mut paths = [0_u64; 62];
        paths[1] = 1;
        for _ in 0..40 {
            let before = std::mem::replace(&mut paths, [0; 62]);
            edges.chunks(2).for_each(|edge| paths[edge[1] as usize] += before[edge[0] as usize]);
        }
        assert_eq!(paths[61], 1 << 20);
    }
}

#[test]
fn a_pattern_overlaps_itself_in_its_text() {
    let spec = small("s:[a-z]{60}; p:[a-z]{5}");
    let times = |input: &Input| {
        let (text, pattern) = input.text().split_at(61);
        text.windows(5).filter(|window| *window == &pattern[..5]).count()
    };
    assert!(largest(&spec, "overlapping").iter().all(|input| times(input) >= 2));
}

#[test]
fn grids_are_empty_full_or_a_snake_and_keep_their_counts() {
    let spec = small("n:1..5 m:1..5; repeat n { row:[#.]{m} }");
    assert_eq!(text(&largest(&spec, "snake")[0]), "5 5\n.....\n####.\n.....\n.####\n.....\n");
    let maze = small("n:1..5 m:1..5; repeat n { row:[#.S]{m} }; where count(row, \"S\") == 1");
    for (shape, letter) in [("empty", '.'), ("full", '#')] {
        assert!(largest(&maze, shape).iter().all(|input| text(input).matches(letter).count() == 24));
    }
}

#[test]
fn words_are_of_one_letter_periodic_or_palindromes() {
    let spec = small("s:[a-z]{1,60}");
    let any = |shape, is: fn(&[u8]) -> bool| largest(&spec, shape).iter().any(|input| is(&input.text()[..60]));
    assert!(any("one-letter", |word| word[1..] == word[..59]));
    assert!(any("periodic", |word| word[1..] != word[..59] && (2..=6).any(|by| word[by..] == word[..60 - by])));
    assert!(any("palindrome", |word| word[1..] != word[..59] && word.iter().eq(word.iter().rev())));
}

#[test]
fn the_mix_reaches_rare_lists_and_values() {
    let spec = small("n:1..2e5 x:1..1e18; a[n]:-1e9..1e9");
    let inputs: Vec<_> = (50..3000).map(|index| numbers(spec.nth(1, index).input.text())).collect();
    let reaches = |event: fn(i128, &[i128]) -> bool| inputs.iter().any(|all| event(all[1], &all[2..]));
    assert!(reaches(|_, a| a.len() > 6 && a.is_sorted_by(|x, y| x < y)));
    assert!(reaches(|_, a| a.len() > 6 && a.is_sorted_by(|x, y| x > y)));
    assert!(reaches(|_, a| a.len() > 6 && a[0].abs() > 1000 && a.iter().all(|&value| value == a[0])));
    assert!(reaches(|_, a| a.len() > 2 && a.iter().all(|&value| value == -1_000_000_000)));
    assert!(reaches(|x, _| x > 1 << 54 && (x + 1).count_ones() == 1));
    assert!(reaches(|x, _| x > 1 << 54 && (x + 1).isqrt().pow(2) == x + 1));
}

#[test]
fn the_tour_has_the_shapes_that_suit_the_spec() {
    let cases: [(&str, &[&str]); 4] = [
        ("n:1..99; a[n]:0..1e9", &["uniform", "greatest", "sorted", "reversed"]),
        (
            "n:1..99; repeat n-1 { u:1..n v:1..n }; where tree(u, v)",
            &["uniform", "path", "star", "caterpillar", "binary"],
        ),
        ("n:1..9 m:1..9; repeat n { row:[.#]{m} }", &["empty", "full", "snake"]),
        ("n:1..99 q:1..99; repeat q { l:1..n r:l..n }", &["wide-ranges"]),
    ];
    for (spec, shapes) in cases {
        let spec = small(spec);
        let tour = (0..spec.required()).map(|index| spec.nth(1, index)).filter(|drawn| drawn.is_largest);
        let toured: Vec<_> = tour.map(|drawn| drawn.shape).collect();
        assert!(shapes.iter().all(|shape| toured.contains(shape)), "{toured:?}");
    }
}
