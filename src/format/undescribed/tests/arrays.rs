//! Arrays, the numbers in them, and queries about them.

use super::reader::{integer, require};
use super::*;

const BILLION: i64 = 1_000_000_000;

#[test]
fn an_array_keeps_only_the_values_that_matter() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=1000)?;
        let values = input.array(n, -BILLION..=BILLION)?;
        Some(values.iter().any(|&a| a <= -1234) && values.iter().any(|&a| a >= 500))
    };
    reaches("2\n-1234 500\n", 1500, judge, |rng| format!("900\n{}", numbers(rng, 900, -BILLION..=BILLION)));
}

#[test]
fn arrays_that_share_a_count_lose_the_same_places() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=100)?;
        let (prices, roads) = (input.array(n, 1..=99)?, input.array(n - 1, 1..=99)?);
        let pairs = input.array(2 * n, 1..=99)?;
        Some((1..n as usize).any(|i| prices[i] > 80 && roads[i - 1] > 70 && pairs[2 * i] > 60))
    };
    reaches("2\n1 81\n71\n1 1 61 1\n", 2000, judge, |rng| {
        "90\n".to_owned() + &[90, 89, 180].map(|len| numbers(rng, len, 1..=99)).concat()
    });
}

#[test]
fn an_array_may_shrink_to_an_empty_line() {
    let judge: Judge = |input| {
        let [n] = input.ints(0..=100)?;
        input.array(n, 1..=99)?;
        Some(input.ints(0..=99)? > [6])
    };
    reaches("0\n\n7\n", 100, judge, |rng| format!("30\n{}50\n", numbers(rng, 30, 1..=99)));
}

#[test]
fn a_strictly_rising_array_stays_so() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=100)?;
        let values = input.array(n, 1..=BILLION)?;
        require(values.is_sorted_by(|a, b| a < b))?;
        Some(n >= 6 && values[5] - values[4] >= 1000)
    };
    reaches("6\n1 2 3 4 5 1005\n", 1500, judge, |rng| {
        format!("80\n{}", line((1..=80).map(|i| i * 1_000_000 + rng.random_range(0..999_999))))
    });
}

#[test]
fn a_permutation_stays_a_permutation() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=500)?;
        let order = input.array(n, 1..=n)?;
        require((1..=n).all(|value| order.contains(&value)))?;
        Some(order.windows(4).any(|four| four.is_sorted_by(|a, b| a > b)))
    };
    reaches("4\n4 3 2 1\n", 2500, judge, |rng| format!("200\n{}", line(shuffled(rng, 1..=200))));
}

#[test]
fn values_that_must_appear_twice_go_in_twos() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=100)?;
        let ends = input.times(2 * n, |input| input.ints::<1>(1..=n))?.concat();
        require((1..=n).all(|value| ends.iter().filter(|&&end| end == value).count() == 2))?;
        Some(ends.windows(3).any(|three| three[0] == three[2]) && ends[0] != ends[ends.len() - 1])
    };
    reaches("2\n1\n2\n1\n2\n", 500, judge, |rng| {
        "40\n".to_owned() + &shuffled(rng, 2..=81).iter().map(|end| line([end / 2])).collect::<String>()
    });
}

#[test]
fn equal_values_fall_together() {
    let judge: Judge = |input| {
        let [a, b, c] = input.ints(1..=i64::MAX)?;
        Some(a == c && b > a)
    };
    reaches("1 2 1\n", 120, judge, |rng| {
        let a = rng.random_range(1..i64::MAX);
        line([a, i64::MAX, a])
    });
}

#[test]
fn close_values_fall_together() {
    let judge: Judge = |input| {
        let [low, high] = input.ints(1..=BILLION)?;
        require((low..low + 300).contains(&high))?;
        Some(high - low >= 100)
    };
    reaches("1 101\n", 400, judge, |rng| line([0, 250].map(|by| BILLION / 2 + by + rng.random_range(0..40))));
}

#[test]
fn decimals_keep_their_places() {
    let judge: Judge = |input| {
        let (whole, fraction) = input.line()?.split_once('.')?;
        require(fraction.len() == 2 && fraction.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some((integer(whole)?, fraction) >= (3, "14"))
    };
    reaches("3.14\n", 150, judge, |rng| format!("{:.2}\n", rng.random_range(0.0..9999.0)));
}

#[test]
fn a_huge_integer_falls_to_the_bound_that_matters() {
    let judge: Judge = |input| {
        let digits = input.word("0123456789").filter(|digits| !digits.starts_with('0'))?;
        Some(digits.parse::<i32>().is_err())
    };
    reaches("2147483648\n", 700, judge, |rng| format!("7{}\n", word(rng, 3000, "0123456789")));
}

#[test]
fn ranges_follow_the_items_they_span() {
    let judge: Judge = |input| {
        let [n, q] = input.ints(1..=200)?;
        let values = input.array(n, 0..=999)?;
        let ranges = input.times(q, |input| input.ints(1..=n).filter(|[l, r]| l <= r))?;
        let at = |index: i64| values[index as usize - 1];
        Some(ranges.iter().any(|&[l, r]| r - l >= 2 && at(l) > 900 && at(r) > 800))
    };
    reaches("3 1\n901 0 801\n1 3\n", 2500, judge, |rng| {
        let values = numbers(rng, 150, 0..=999);
        let ranges = times(150, |_| line([rng.random_range(1..=75), rng.random_range(75..=150)]));
        format!("150 150\n{values}{ranges}")
    });
}

#[test]
fn queries_of_mixed_widths_keep_their_kinds() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=200)?;
        let mut values = input.array(n, 0..=999)?;
        let ([q], mut fails) = (input.ints(1..=200)?, false);
        for query in input.times(q, |input| input.any(0..=999))? {
            match query[..] {
                [1, at, value] if at < n => values[at as usize] = -value,
                [2, at] if at < n => fails |= at > 0 && values[at as usize] < -500,
                _ => return None,
            }
        }
        Some(fails)
    };
    reaches("2\n0 0\n2\n1 1 501\n2 1\n", 2000, judge, |rng| {
        let queries = times(120, |_| match [rng.random_range(0..60), rng.random_range(-999..=999)] {
            [at, ..0] => line([2, at]),
            [at, value] => line([1, at, value]),
        });
        format!("60\n{}120\n{queries}", numbers(rng, 60, 0..=999))
    });
}

#[test]
fn two_blocks_of_one_width_are_told_apart() {
    let judge: Judge = |input| {
        let [n, m] = input.ints(1..=200)?;
        let mut read = |count| input.times(count, |input| input.ints::<1>(1..=999));
        let (known, asked) = (read(n)?, read(m)?);
        Some(asked.iter().any(|value| value[0] > 9 && known.contains(value)))
    };
    reaches("1 1\n10\n10\n", 500, judge, |rng| format!("70 40\n{}", times(110, |_| numbers(rng, 1, 1..=999))));
}

#[test]
fn interleaved_queries_lower_the_count_of_their_own_kind() {
    let judge: Judge = |input| {
        let [updates, questions] = input.ints(1..=500)?;
        let queries = input.times(updates + questions, |input| input.ints::<2>(1..=999))?;
        let count = |kind| queries.iter().filter(|query| query[0] == kind).count() as i64;
        require(count(1) == updates && count(2) == questions)?;
        Some(queries.windows(2).any(|two| two[0][0] == 2 && two[1][0] == 1 && two[1][1] > 900))
    };
    reaches("1 1\n2 1\n1 901\n", 12_000, judge, |rng| {
        let kinds = shuffled(rng, 1..=400);
        "250 150\n".to_owned() + &times(400, |at| line([1 + kinds[at as usize] / 251, rng.random_range(1..=999)]))
    });
}

#[test]
fn a_deletion_with_a_change_of_values_escapes_a_local_minimum() {
    let judge: Judge = |input| {
        let [n] = input.ints(3..=100)?;
        let values = input.array(n, 1..=99)?;
        let sum: i64 = values.iter().sum();
        Some(sum % n == 0 && values.iter().filter(|&&value| value * n == sum).count() == 1)
    };
    reaches("3\n1 2 3\n", 5000, judge, |rng| format!("30\n{}", numbers(rng, 30, 1..=99)));
}
