//! Election, by drawing the boundaries and flood-filling between them.
//!
//! A line runs from each corner of the diamond to the edge of the grid. With the diamond's border,
//! these lines fence in the four outer districts, and each is filled from its corner of the grid.
//! Whatever no fill reaches is district 5. For N = 7, x = 2, y = 4, d1 = 2 and d2 = 1:
//!
//! ```text
//! . . . 1 . . .        1 1 1 1 2 2 2
//! . . . 5 . . .        1 1 1 5 2 2 2
//! . . 5 . 5 2 2        1 1 5 5 5 2 2
//! 3 5 . 5 . . .   ->   3 5 5 5 4 4 4
//! . . 5 . . . .        3 3 5 4 4 4 4
//! . . 4 . . . .        3 3 4 4 4 4 4
//! . . 4 . . . .        3 3 4 4 4 4 4
//! ```
//!
//! The four rectangles of the rules overlap beside a long, thin diamond. A fill cannot cross the
//! diamond, so such a cell goes to the district on its own side, and every district is connected.

use std::sync::OnceLock;

use super::input::{Input, SIDE};

/// The mark of a cell that has no district yet.
const BLANK: u8 = 0;
/// The district of the diamond.
const DIAMOND: u8 = 5;

/// The least possible difference between the most and the least populous district.
pub fn solve(input: &Input) -> u32 {
    totals_by_choice(input).map(|(_, totals)| spread(totals)).min().expect("a diamond fits in the smallest city")
}

/// Each choice, in the order of [`choices`], with the populations of districts 1 to 5.
pub fn steps(input: &Input) -> Vec<([usize; 4], [u32; 5])> {
    totals_by_choice(input).collect()
}

/// Every `[x, y, d1, d2]` whose diamond fits in the grid, in ascending order. x and y count from 1.
pub fn choices(n: usize) -> Vec<[usize; 4]> {
    let mut choices = Vec::new();
    for x in 1..=n {
        for y in 1..=n {
            for d1 in 1..y {
                for d2 in 1..=n - y {
                    if x + d1 + d2 <= n {
                        choices.push([x, y, d1, d2]);
                    }
                }
            }
        }
    }
    choices
}

/// The district, 1 to 5, of each cell. `choice` must be one of [`choices`] for this `n`.
pub fn districts(n: usize, choice: [usize; 4]) -> Vec<Vec<u8>> {
    let mut grid = draw_boundaries(n, choice);
    flood_fill(&mut grid, (0, 0), 1);
    flood_fill(&mut grid, (0, n - 1), 2);
    flood_fill(&mut grid, (n - 1, 0), 3);
    flood_fill(&mut grid, (n - 1, n - 1), 4);
    // The inside is found by elimination: in a thin diamond its cells touch only at their corners,
    // so a fill would miss most of them.
    for cell in grid.iter_mut().flatten().filter(|cell| **cell == BLANK) {
        *cell = DIAMOND;
    }
    grid
}

/// A blank grid with the diamond's border and the four dividing lines.
fn draw_boundaries(n: usize, [x, y, d1, d2]: [usize; 4]) -> Vec<Vec<u8>> {
    let mut grid = vec![vec![BLANK; n]; n];
    // Rows and columns count from 1 here, as in the rules.
    let mut draw = |r: usize, c: usize, district| grid[r - 1][c - 1] = district;

    for i in 0..=d1 {
        draw(x + i, y - i, DIAMOND);
        draw(x + d2 + i, y + d2 - i, DIAMOND);
    }
    for i in 0..=d2 {
        draw(x + i, y + i, DIAMOND);
        draw(x + d1 + i, y - d1 + i, DIAMOND);
    }

    // Up from the top corner, right from the right, left from the left, and down from the bottom.
    (1..x).for_each(|r| draw(r, y, 1));
    (y + d2 + 1..=n).for_each(|c| draw(x + d2, c, 2));
    (1..y - d1).for_each(|c| draw(x + d1, c, 3));
    (x + d1 + d2 + 1..=n).for_each(|r| draw(r, y - d1 + d2, 4));
    grid
}

/// Gives `district` to every cell that can be reached from `start` over blank cells.
fn flood_fill(grid: &mut [Vec<u8>], start: (usize, usize), district: u8) {
    let n = grid.len();
    let mut stack = vec![start];
    grid[start.0][start.1] = district;
    while let Some((r, c)) = stack.pop() {
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // A step back from 0 wraps to a huge index, so `< n` guards all four edges.
            let (r, c) = (r.wrapping_add_signed(dr), c.wrapping_add_signed(dc));
            if r < n && c < n && grid[r][c] == BLANK {
                grid[r][c] = district;
                stack.push((r, c));
            }
        }
    }
}

fn totals_by_choice(input: &Input) -> impl Iterator<Item = ([usize; 4], [u32; 5])> {
    let people_before = prefix_sums(input);
    partitions(input.side()).iter().map(move |partition| (partition.choice, partition.totals(&people_before)))
}

/// Entry `i` is the population of the first `i` cells in reading order.
fn prefix_sums(input: &Input) -> Vec<u32> {
    let mut sums = vec![0];
    let mut sum = 0;
    for &people in input.rows().iter().flatten() {
        sum += u32::from(people);
        sums.push(sum);
    }
    sums
}

fn spread(totals: [u32; 5]) -> u32 {
    let most = totals.into_iter().fold(u32::MIN, u32::max);
    let least = totals.into_iter().fold(u32::MAX, u32::min);
    most - least
}

/// The partition of each choice. They do not depend on the population, so each N is drawn once.
fn partitions(n: usize) -> &'static [Partition] {
    const SLOTS: usize = *SIDE.end() + 1;
    static BY_SIDE: [OnceLock<Box<[Partition]>>; SLOTS] = [const { OnceLock::new() }; SLOTS];
    BY_SIDE[n].get_or_init(|| choices(n).into_iter().map(|choice| Partition::new(n, choice)).collect())
}

/// The districts of one choice, as runs. A row has at most three, and each takes one subtraction
/// of prefix sums to add up.
struct Partition {
    choice: [usize; 4],
    /// Together they cover the grid, in reading order.
    runs: Box<[Run]>,
}

/// Consecutive cells of one row that share a district.
struct Run {
    district: u8,
    cells: u8,
}

impl Partition {
    fn new(n: usize, choice: [usize; 4]) -> Self {
        let runs = districts(n, choice)
            .iter()
            .flat_map(|row| row.chunk_by(|a, b| a == b))
            .map(|run| Run { district: run[0], cells: run.len() as u8 })
            .collect();
        Self { choice, runs }
    }

    /// The populations of districts 1 to 5.
    fn totals(&self, people_before: &[u32]) -> [u32; 5] {
        let mut totals = [0; 5];
        let mut start = 0;
        for run in &self.runs {
            let end = start + usize::from(run.cells);
            totals[usize::from(run.district) - 1] += people_before[end] - people_before[start];
            start = end;
        }
        totals
    }
}
