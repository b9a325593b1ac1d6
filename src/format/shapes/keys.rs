//! Keys that collide in a hash table. The tables here hash an integer to itself, with no secret.
//!
//! Java's `HashMap` turns a full bucket into a tree, and the tables of Rust, Go and Node are seeded at random, so no
//! keys are built against them.

use super::Shape;
use std::iter;
use std::ops::RangeInclusive;

/// The counts of buckets that a table goes through as it grows. It grows when it has more keys than buckets.
const LIBSTDCXX_BUCKETS: [i128; 18] = [
    13, 29, 59, 127, 257, 541, 1_109, 2_357, 5_087, 10_273, 20_753, 42_043, 85_229, 172_933, 351_061, 712_697,
    1_447_153, 2_938_679,
];
const DOTNET_BUCKETS: [i128; 18] = [
    7, 17, 37, 89, 197, 431, 919, 1_931, 4_049, 8_419, 17_519, 36_353, 75_431, 156_437, 324_449, 672_827, 1_395_263,
    2_893_249,
];
/// CPython's set tries so many slots in a row before it jumps, and its dict only one.
const SET_RUN: usize = 10;
const PERTURB_SHIFT: u32 = 5;
/// A set of more keys than this doubles when it grows, and a smaller one grows fourfold.
const LARGE_SET: usize = 50_000;

/// `count` keys of a range that is not empty. Where it is too narrow for any collision, they are all its least.
pub fn keys(shape: Shape, range: RangeInclusive<i128>, count: usize) -> Vec<i128> {
    let (low, high) = range.into_inner();
    // Each table has its own way with a negative key.
    let low = 0.clamp(low, high);
    let keys = match shape {
        _ if low < 0 => None,
        Shape::AntiUnorderedMap => in_one_bucket(&LIBSTDCXX_BUCKETS, low..=high, count),
        // Above this, .NET folds the halves of a key together.
        Shape::AntiDotnet => in_one_bucket(&DOTNET_BUCKETS, low..=high.min(low.max(i32::MAX.into())), count),
        Shape::AntiPythonDict => in_one_probe_sequence(dict_sizes(), 1, low..=high, count),
        Shape::AntiPythonSet => in_one_probe_sequence(set_sizes(), SET_RUN, low..=high, count),
        _ => with_equal_low_bits(low..=high, count),
    };
    keys.unwrap_or_else(|| vec![low; count])
}

/// Enough small keys to grow the table to some count of buckets, and then multiples of that count, again and again.
fn in_one_bucket(buckets: &[i128], range: RangeInclusive<i128>, count: usize) -> Option<Vec<i128>> {
    let (low, high) = range.into_inner();
    let items = count as i128;
    let plan = |pair: &[i128]| {
        let (outgrown, step) = (pair[0], pair[1]);
        let first = (low / step + 1) * step;
        let colliding = ((high - first) / step + 1).min(step).min(items);
        let fillers = (outgrown + 1 - colliding).max(0);
        (first <= high && fillers < items).then_some((step, first, colliding, fillers))
    };
    let work = |&(_, _, colliding, fillers): &(i128, i128, i128, i128)| colliding * (items - fillers);
    let (step, first, colliding, fillers) = buckets.windows(2).filter_map(plan).max_by_key(work)?;
    let small = (low..).filter(|key| key % step != 0).take(fillers as usize);
    let multiples = (0..colliding).map(|at| first + at * step).cycle();
    Some(small.chain(multiples).take(count).map(|key| key.min(high)).collect())
}

/// A size of an open table, and how many keys it has while it is of that size.
struct OpenTable {
    slots: usize,
    keys: RangeInclusive<usize>,
}

/// A dict doubles when it is two thirds full.
fn dict_sizes() -> impl Iterator<Item = OpenTable> {
    (4..32).map(|power| 1_usize << power).map(|slots| OpenTable { slots, keys: slots / 3 + 1..=2 * (slots / 3) })
}

/// A set grows when it is three fifths full.
fn set_sizes() -> impl Iterator<Item = OpenTable> {
    let most_keys = |slots: usize| (3 * (slots - 1)).div_ceil(5) - 1;
    let next = move |table: &OpenTable| {
        let used = table.keys.end() + 1;
        let slots = (used * if used > LARGE_SET { 2 } else { 4 } + 1).next_power_of_two();
        (slots < 1 << 28).then(|| OpenTable { slots, keys: used..=most_keys(slots) })
    };
    iter::successors(Some(OpenTable { slots: 8, keys: 1..=most_keys(8) }), next)
}

/// A key for each slot that a search for the least key would try, and then that key again and again.
fn in_one_probe_sequence(
    sizes: impl Iterator<Item = OpenTable>,
    run: usize,
    range: RangeInclusive<i128>,
    count: usize,
) -> Option<Vec<i128>> {
    let (sought, high) = range.into_inner();
    let fitting = sizes.filter(|table| table.slots as i128 <= high - sought && *table.keys.start() < count);
    // The key that is sought is one of the table's too.
    let with_blockers = |table: OpenTable| (table.slots, (count / 2).clamp(*table.keys.start(), table.keys.end() - 1));
    let (slots, blockers) = fitting.map(with_blockers).max_by_key(|&(_, blockers)| blockers * (count - blockers))?;

    let (mut keys, mut is_taken) = (Vec::with_capacity(count), vec![false; slots]);
    let mut perturb = usize::try_from(sought).ok()?;
    let mut start = perturb % slots;
    while keys.len() < blockers {
        let run = if start + run <= slots { run } else { 1 };
        for (slot, is_taken) in is_taken.iter_mut().enumerate().skip(start).take(run) {
            if !*is_taken && keys.len() < blockers {
                *is_taken = true;
                keys.push(sought + 1 + (slot as i128 - sought - 1).rem_euclid(slots as i128));
            }
        }
        perturb >>= PERTURB_SHIFT;
        start = (5 * start + 1 + perturb) % slots;
    }
    keys.resize(count, sought);
    Some(keys)
}

/// Multiples of a power of two, which collide in any table that keeps only the low bits of a key.
fn with_equal_low_bits(range: RangeInclusive<i128>, count: usize) -> Option<Vec<i128>> {
    let (low, high) = range.into_inner();
    // A greater step than the table has slots would only leave fewer keys.
    let slots = 4 * count.max(1).next_power_of_two() as i128;
    let step = slots.min(1 << (high - low).max(1).isqrt().ilog2() << 1);
    let first = (low / step + 1) * step;
    let multiples = (first..=high).step_by(usize::try_from(step).ok()?);
    (first <= high).then(|| multiples.cycle().take(count).collect())
}
