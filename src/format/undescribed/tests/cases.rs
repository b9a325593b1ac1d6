//! Files of many cases.

use super::*;

/// `n m`, then n rows of m. Gives the greatest cell, or -1 for the terminator `0 0`.
fn grid(input: &mut Reader) -> Option<i64> {
    let [n, m] = input.ints(0..=20)?;
    if n == 0 && m == 0 {
        return Some(-1);
    }
    input.times(n, |input| input.array(m, 0..=999))?.concat().into_iter().max()
}

fn grids(rng: &mut Rng, count: i64) -> String {
    times(count, |_| {
        let (n, m) = (rng.random_range(1..=6), rng.random_range(1..=6));
        line([n, m]) + &times(n, |_| numbers(rng, m, 0..=999))
    })
}

#[test]
fn cases_after_a_count_shrink_to_the_one_that_fails() {
    let judge: Judge = |input| {
        let [cases] = input.ints(1..=100)?;
        Some(input.times(cases, |input| grid(input).filter(|&cell| cell >= 0))?.contains(&777))
    };
    reaches("1\n1 1\n777\n", 300, judge, |rng| format!("60\n{}", grids(rng, 60)));
}

#[test]
fn cases_before_a_terminator_shrink_to_the_one_that_fails() {
    let judge: Judge = |input| {
        let mut fails = false;
        loop {
            match grid(input)? {
                -1 => return Some(fails),
                greatest => fails |= greatest == 777,
            }
        }
    };
    reaches("1 1\n777\n0 0\n", 500, judge, |rng| grids(rng, 60) + "0 0\n");
}

#[test]
fn cases_up_to_the_end_shrink_to_the_one_that_fails() {
    let judge: Judge = |input| {
        let mut fails = false;
        while !input.is_done() {
            fails |= grid(input).filter(|&cell| cell >= 0)? == 777;
        }
        Some(fails)
    };
    reaches("1 1\n777\n", 300, judge, |rng| grids(rng, 60));
}

#[test]
fn a_fault_that_needs_two_cases_keeps_two_small_ones() {
    let judge: Judge = |input| {
        let [cases] = input.ints(1..=100)?;
        let lengths = input.times(cases, |input| {
            let [n] = input.ints(1..=50)?;
            input.times(2, |input| input.array(n, 1..=999)).map(|_| n)
        })?;
        Some(lengths.windows(2).any(|two| two[0] > two[1]))
    };
    reaches("2\n2\n1 1\n1 1\n1\n1\n1\n", 2000, judge, |rng| {
        let case = |_| {
            let n = rng.random_range(10..=50);
            line([n]) + &times(2, |_| numbers(rng, n, 1..=999))
        };
        format!("20\n{}", times(20, case))
    });
}

#[test]
fn blank_lines_stay_between_cases() {
    let judge: Judge = |input| {
        let [cases] = input.ints(1..=100)?;
        let greatest = input.times(cases, |input| {
            input.array(0, 0..=0)?;
            grid(input).filter(|&cell| cell >= 0)
        })?;
        Some(greatest.contains(&777))
    };
    reaches("1\n\n1 1\n777\n", 300, judge, |rng| format!("40\n{}", times(40, |_| format!("\n{}", grids(rng, 1)))));
}
