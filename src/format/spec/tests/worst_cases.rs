//! Each worst case makes the method that it is built against do quadratic work, counted in steps.

use super::numbers;
use crate::format::dice::Dice;
use crate::format::spec::Spec;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

const LIST: &str = "n:1..4000; a[n]:1..1e9";
const GRAPH: &str = "n:2..2000 m:n-1..4000; repeat m { u:1..n v:1..n w:1..1e9 }; where simple(u, v), connected(u, v)";

/// The largest input in this shape.
fn largest_text(spec: &str, shape: &str) -> Vec<u8> {
    let spec = Spec::parse(spec).unwrap();
    let position = spec.all_shapes().iter().position(|known| known.name() == shape).expect("the shape suits the spec");
    let request = spec.request(Some(position), spec.scales().iter().position(|&scale| scale == "largest"));
    let drawn = spec.draw(&mut Dice::seeded(1, 0), 0, request);
    assert_eq!(drawn.shape, shape);
    assert!(spec.check(drawn.input.text()).is_ok());
    drawn.input.into_text()
}

fn largest(spec: &str, shape: &str) -> Vec<i128> {
    numbers(&largest_text(spec, shape))
}

#[test]
fn lists_are_the_permutations_that_they_are_named_for() {
    for spec in ["n:1..9; p[n]:1..n; where distinct(p)", "n:1..9; p[n]:1..1e9"] {
        assert_eq!(largest(spec, "identity")[1..], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert_eq!(largest(spec, "chain")[1..], [2, 3, 4, 5, 6, 7, 8, 9, 1]);
        assert_eq!(largest(spec, "mountain")[1..], [1, 3, 5, 7, 9, 8, 6, 4, 2]);
        let cycle = largest(spec, "cycle");
        let visited: HashSet<_> = std::iter::successors(Some(1), |&at| Some(cycle[at] as usize)).take(9).collect();
        assert_eq!(visited.len(), 9);
    }
    assert_eq!(largest("n:1..9; p[n]:0..n-1", "identity")[1..], [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(largest("n:1..9; p[n]:1..99", "saw")[1..], [1, 2, 3, 1, 2, 3, 1, 2, 3]);
}

/// The items that Hoare's partitions go through, with the pivot that `choose` takes from the first, middle and last.
fn partitioned(mut items: &mut [i128], choose: fn([i128; 3]) -> i128) -> usize {
    let mut work = 0;
    while items.len() > 2 {
        let pivot = choose([items[0], items[(items.len() - 1) / 2], items[items.len() - 1]]);
        let (mut left, mut end) = (0, items.len());
        while left < end {
            left += items[left..].iter().take_while(|&&item| item < pivot).count();
            end -= items[..end].iter().rev().take_while(|&&item| item > pivot).count();
            if left < end {
                items.swap(left, end - 1);
                (left, end) = (left + 1, end - 1);
            }
        }
        work += items.len();
        let (lower, upper) = items.split_at_mut(left);
        let lower = &mut lower[..end];
        let (shorter, longer) = if lower.len() < upper.len() { (lower, upper) } else { (upper, lower) };
        work += partitioned(shorter, choose);
        items = longer;
    }
    work
}

#[test]
fn a_quicksort_is_quadratic_on_the_order_for_its_pivot() {
    let middle: fn([i128; 3]) -> i128 = |[_, middle, _]| middle;
    let median: fn([i128; 3]) -> i128 = |[a, b, c]| a.min(b).max(a.max(b).min(c));
    for (shape, choose) in [("mountain", middle), ("anti-quicksort", median)] {
        let [worst, usual] = [shape, "permutation"].map(|shape| partitioned(&mut largest(LIST, shape)[1..], choose));
        assert!(worst > 20 * usual, "{shape}: {worst} and {usual}");
    }
}

#[test]
fn keys_share_one_of_the_buckets_that_a_table_of_their_number_has() {
    for (shape, buckets) in [("anti-unordered-map", [2_357, 5_087]), ("anti-dotnet", [1_931, 4_049])] {
        for spec in [LIST, "n:1..4000; a[n]:1..1e9; where distinct(a)", "n:1..4000; a[n]:-3e6..3e6"] {
            let keys = largest(spec, shape).split_off(1);
            let different = keys.iter().collect::<HashSet<_>>().len() as i128;
            let count = buckets.into_iter().find(|&count| count >= different).unwrap();
            assert!(keys.iter().filter(|&&key| key % count == 0).count() > 2_000, "{shape} of {spec}");
        }
    }
}

#[test]
fn a_search_in_a_dict_goes_past_every_other_key() {
    let keys = largest("n:1..5000; a[n]:1..n", "anti-python-dict").split_off(1);
    let different: HashSet<_> = keys.iter().map(|&key| key as usize).collect();
    let (slots, sought) = ((different.len() * 3 / 2 + 1).next_power_of_two(), keys[keys.len() - 1] as usize);
    let taken: HashSet<_> = different.iter().filter(|&&key| key != sought).map(|key| key % slots).collect();
    let next = |&(slot, perturb): &(usize, usize)| Some(((5 * slot + 1 + (perturb >> 5)) % slots, perturb >> 5));
    let probes = std::iter::successors(Some((sought, sought)), next).take_while(|(slot, _)| taken.contains(slot));
    assert!(probes.count() >= 2_000 && keys.iter().filter(|&&key| key as usize == sought).count() >= 2_000);
}

#[test]
fn two_thue_morse_words_differ_and_have_one_hash_at_any_length() {
    let text = largest_text("s:[a-z]{3000}; p:[a-z]{3000}", "thue-morse");
    let (one, other) = text.split_at(3001);
    for base in [31_u64, 131, 1_000_003] {
        let hash =
            |word: &[u8]| word.iter().fold(0_u64, |hash, &byte| hash.wrapping_mul(base).wrapping_add(byte.into()));
        assert!(one != other && hash(one) == hash(other));
        let alone = largest_text("s:[a-z]{1,5000}", "thue-morse");
        assert!(alone.len() == 2049 && hash(&alone[..1024]) == hash(&alone[1024..2048]));
    }
}

#[test]
fn a_pattern_nearly_matches_at_half_of_the_places() {
    assert_eq!(largest_text("s:[a-z]{13}", "fibonacci"), b"abaababaabaab\n");
    let text = largest_text("n:1..400 m:1..400; s:[a-z]{n}; p:[a-z]{m}", "near-match");
    let [_, word, pattern, ..] = text.split(|&byte| byte == b'\n').collect::<Vec<_>>()[..] else { panic!() };
    let matched = |window: &[u8]| window.iter().zip(pattern).take_while(|(one, other)| one == other).count();
    assert!(word.windows(pattern.len()).map(matched).sum::<usize>() > 400 * 400 / 5);
}

/// The edges out of each node, with their weights. Each goes only the way in which it is written.
fn directed(input: &[i128]) -> HashMap<i128, Vec<(i128, i128)>> {
    let mut out = HashMap::<_, Vec<_>>::new();
    input[2..].chunks(3).for_each(|edge| out.entry(edge[0]).or_default().push((edge[1], edge[2])));
    out
}

/// The edges that a search from node 1 looks at, when it takes the nodes that it has improved in some order.
fn scanned(input: &[i128], is_nearest_first: bool) -> usize {
    let (out, mut best, mut work) = (directed(input), HashMap::from([(1, 0)]), 0);
    let (mut heap, mut queue) = (BinaryHeap::from([Reverse((0, 1))]), VecDeque::from([1]));
    while let Some(node) = if is_nearest_first { heap.pop().map(|entry| entry.0.1) } else { queue.pop_front() } {
        for &(next, weight) in out.get(&node).into_iter().flatten() {
            work += 1;
            if best.get(&next).is_none_or(|&known| best[&node] + weight < known) {
                best.insert(next, best[&node] + weight);
                if is_nearest_first {
                    heap.push(Reverse((best[&next], next)));
                } else if !queue.contains(&next) {
                    queue.push_back(next);
                }
            }
        }
    }
    work
}

#[test]
fn a_search_for_routes_is_quadratic_on_the_graph_for_its_queue() {
    let few_nodes = "n:2..40 m:1..4000; repeat m { u:1..n v:1..n w:1..1e5 }";
    assert!(scanned(&largest(GRAPH, "anti-dijkstra"), true) > 900_000);
    assert!(scanned(&largest(few_nodes, "anti-dijkstra"), true) > 3_000_000);
    assert!(scanned(&largest(GRAPH, "anti-spfa"), false) > 400_000);
    assert!(scanned(&largest(GRAPH, "anti-spfa"), true) < 20_000);
}

#[test]
fn a_heavy_path_is_asked_for_from_its_start_to_its_end() {
    let input = largest("n:2..4 m:1..9; repeat m { u:1..n v:1..n w:0..99 }; s:1..n t:1..n", "heavy-path");
    assert_eq!(input, [4, 3, 1, 2, 99, 2, 3, 99, 3, 4, 99, 1, 4]);
    assert_eq!(largest("n:1..7; p[i=2..n]:1..i-1", "broom")[1..], [1, 2, 3, 4, 4, 4]);
}

#[test]
fn a_union_find_grows_deep_whichever_root_it_hangs_under_the_other() {
    let of_edges = largest("n:1..2000; repeat n-1 { u:1..n v:1..n }; where tree(u, v)", "deep-union");
    let of_queries = largest("n:1..2000 q:1..4000; repeat q { 0 a:1..n b:1..n or 1 a:1..n b:1..n }", "deep-union");
    let unions: [Vec<&[i128]>; 2] = [
        of_edges[1..].chunks(2).collect(),
        of_queries[2..].chunks(3).filter(|query| query[0] == 0).map(|query| &query[1..]).collect(),
    ];
    for (unions, hung) in unions.iter().flat_map(|unions| [(unions, 0), (unions, 1)]) {
        let (mut parents, mut steps) = (HashMap::new(), 0);
        for union in unions {
            let roots = [union[0], union[1]].map(|node| {
                let path = std::iter::successors(Some(node), |node| parents.get(node).copied());
                path.inspect(|_| steps += 1).last().unwrap()
            });
            if roots[0] != roots[1] {
                parents.insert(roots[hung], roots[1 - hung]);
            }
        }
        assert!(steps > 300_000, "{steps}");
    }
}

#[test]
fn queries_are_the_widest_or_take_their_kinds_in_turn() {
    let spec = "n:1..9 q:1..4; repeat q { 1 i:1..n x:0..9 or 2 l:1..n r:l..n }";
    let queries = |shape| largest(spec, shape)[2..].chunks(3).map(<[i128]>::to_vec).collect::<Vec<_>>();
    let kinds = |shape| queries(shape).iter().map(|query| query[0]).collect::<Vec<_>>();
    assert_eq!((kinds("alternating-kinds"), kinds("kind-by-kind")), (vec![1, 2, 1, 2], vec![1, 1, 2, 2]));
    assert_eq!(queries("kind-by-kind")[3], [2, 1, 9]);
    let seats = largest_text("n:1..9 q:1..4; repeat q { op:{take,ask} x:1..n }", "kind-by-kind");
    assert_eq!(seats, b"9 4\ntake 1\ntake 2\nask 1\nask 2\n");
    assert_eq!(largest("n:1..9 q:1..2; repeat q { l:1..n r:l..n }", "widest"), [9, 2, 1, 9, 1, 9]);
}

#[test]
fn points_lie_on_a_line_or_only_just_off_one() {
    let spec = "n:3..50; repeat n { x:-1e9..1e9 y:-1e9..1e9 }; where distinct(x, y)";
    let turns = |spec, shape, from: usize| {
        let all = largest(spec, shape).split_off(from);
        let turn = |two: &[i128]| (two[0] - all[0]) * (two[3] - all[1]) - (two[1] - all[1]) * (two[2] - all[0]);
        all[2..].windows(4).step_by(2).map(|two| turn(two).abs()).collect::<HashSet<_>>()
    };
    assert_eq!([turns(spec, "collinear", 1), turns(spec, "one-column", 1)], [[0].into(), [0].into()]);
    assert_eq!(turns(spec, "nearly-parallel", 1), [1].into());
    assert_eq!(turns("a,b:0..1e9; c,d:0..1e9; e,f:0..1e9", "nearly-parallel", 0), [1].into());
    assert!(!turns(spec, "convex", 1).contains(&0));
}

#[test]
fn a_grid_rises_along_one_walk_and_a_signed_list_is_all_zeros() {
    assert_eq!(largest("n:1..3; repeat n { h[n]:1..1e9 }", "rising-snake")[1..], [1, 2, 3, 6, 5, 4, 7, 8, 9]);
    assert_eq!(largest("n:1..4; a[n]:-5..5", "zeros")[1..], [0; 4]);
}
