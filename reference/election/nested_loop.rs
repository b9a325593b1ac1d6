//! Districts by loops over row and column bounds.
//!
//! Each row is cut into three runs: left of the diamond, the diamond, and right
//! of it. The left run belongs to district 1 or 3 and the right run to 2 or 4.
//! That keeps every district on its own side, even where the rectangles in the
//! statement overlap. Rows and columns count from 1.

use super::input::Input;
use std::ops::Range;

/// `[x, y, d1, d2]`.
type Choice = [usize; 4];

/// The least difference between the most and the least populous district.
pub fn solve(input: &Input) -> u32 {
    let mut best = u32::MAX;
    run(input, |_, totals| {
        let most = totals.into_iter().fold(0, u32::max);
        let least = totals.into_iter().fold(u32::MAX, u32::min);
        best = best.min(most - least);
    });
    best
}

/// Each choice, with the totals of districts 1 to 5.
pub fn steps(input: &Input) -> Vec<(Choice, [u32; 5])> {
    let mut steps = Vec::new();
    run(input, |choice, totals| steps.push((choice, totals)));
    steps
}

/// Every diamond that fits an `n` by `n` city, in ascending order.
pub fn choices(n: usize) -> Vec<Choice> {
    let mut choices = Vec::new();
    for x in 1..=n {
        for y in 1..=n {
            for d1 in 1..y {
                for d2 in (1..=n - y).take_while(|d2| x + d1 + d2 <= n) {
                    choices.push([x, y, d1, d2]);
                }
            }
        }
    }
    choices
}

/// The district of each cell.
pub fn districts(n: usize, choice: Choice) -> Vec<Vec<u8>> {
    let mut map = vec![vec![0; n]; n];
    for_each_run(n, choice, |district, r, columns| {
        for c in columns {
            map[r - 1][c - 1] = district as u8;
        }
    });
    map
}

fn run(input: &Input, mut observe: impl FnMut(Choice, [u32; 5])) {
    let n = input.side();
    // before[r][c] is the population of row r to the left of column c.
    let mut before = vec![vec![0; n + 2]; n + 1];
    for (sums, row) in before[1..].iter_mut().zip(input.rows()) {
        for (c, &people) in (1..).zip(row) {
            sums[c + 1] = sums[c] + u32::from(people);
        }
    }
    for choice in choices(n) {
        let mut totals = [0; 5];
        for_each_run(n, choice, |district, r, columns| {
            totals[district - 1] += before[r][columns.end] - before[r][columns.start];
        });
        observe(choice, totals);
    }
}

/// Calls `visit(district, row, columns)` for every run of cells.
fn for_each_run(n: usize, choice: Choice, mut visit: impl FnMut(usize, usize, Range<usize>)) {
    let [x, y, d1, d2] = choice;
    let (bottom_row, bottom_column) = (x + d1 + d2, y - d1 + d2);

    for r in 1..x {
        visit(1, r, 1..y + 1);
        visit(2, r, y + 1..n + 1);
    }
    for r in x..=bottom_row {
        // Each edge of the diamond is as far in as the row is from that side's corner.
        let left = y - d1 + r.abs_diff(x + d1);
        let right = y + d2 - r.abs_diff(x + d2);
        visit(if r < x + d1 { 1 } else { 3 }, r, 1..left);
        visit(5, r, left..right + 1);
        visit(if r <= x + d2 { 2 } else { 4 }, r, right + 1..n + 1);
    }
    for r in bottom_row + 1..=n {
        visit(3, r, 1..bottom_column);
        visit(4, r, bottom_column..n + 1);
    }
}
