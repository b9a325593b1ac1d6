//! Disks as the rows of a matrix.
//!
//! A turn really rotates the row. Groups of equal neighbours are found by
//! breadth-first search.

use super::input::{Command, Input};

/// No value on a disk is 0, so 0 can mark an erased cell.
const ERASED: u16 = 0;

type Board = Vec<Vec<u16>>;
type Cell = (usize, usize);

/// The sum of what remains after the last command.
pub fn solve(input: &Input) -> u32 {
    remaining(&run(input, |_| {})).sum()
}

/// The board after each command, with 0 for an erased cell.
pub fn steps(input: &Input) -> Vec<Board> {
    let mut steps = Vec::with_capacity(input.commands().len());
    run(input, |board| steps.push(board.clone()));
    steps
}

fn run(input: &Input, mut observe: impl FnMut(&Board)) -> Board {
    let mut board = input.rows().to_vec();
    let mut queue = Vec::new();
    for &command in input.commands() {
        turn(&mut board, command);
        if !erase_groups(&mut board, &mut queue) {
            move_towards_mean(&mut board);
        }
        observe(&board);
    }
    board
}

fn turn(board: &mut Board, Command { x, clockwise, k }: Command) {
    // Disk x is row x - 1.
    for row in board.iter_mut().skip(x - 1).step_by(x) {
        if clockwise {
            row.rotate_right(k);
        } else {
            row.rotate_left(k);
        }
    }
}

/// Erases every group of two or more equal neighbours, and says whether there was one.
///
/// Erasing one whole group cannot break up another, so this equals erasing all at once.
fn erase_groups(board: &mut Board, queue: &mut Vec<Cell>) -> bool {
    let (n, m) = (board.len(), board[0].len());
    let mut erased_any = false;
    for r in 0..n {
        for c in 0..m {
            let value = board[r][c];
            let matches = |(r, c): Cell| board[r][c] == value;
            if value != ERASED && neighbours((r, c), n, m).into_iter().flatten().any(matches) {
                erase_group(board, (r, c), queue);
                erased_any = true;
            }
        }
    }
    erased_any
}

/// Erasing a cell as it joins the queue also marks it as visited.
fn erase_group(board: &mut Board, start: Cell, queue: &mut Vec<Cell>) {
    let (n, m) = (board.len(), board[0].len());
    let value = std::mem::replace(&mut board[start.0][start.1], ERASED);
    queue.clear();
    queue.push(start);
    let mut front = 0;
    while let Some(&cell) = queue.get(front) {
        front += 1;
        for (r, c) in neighbours(cell, n, m).into_iter().flatten() {
            if board[r][c] == value {
                board[r][c] = ERASED;
                queue.push((r, c));
            }
        }
    }
}

/// Columns wrap around. Rows do not.
fn neighbours((r, c): Cell, n: usize, m: usize) -> [Option<Cell>; 4] {
    [
        Some((r, if c + 1 == m { 0 } else { c + 1 })),
        Some((r, if c == 0 { m - 1 } else { c - 1 })),
        (r > 0).then(|| (r - 1, c)),
        (r + 1 < n).then(|| (r + 1, c)),
    ]
}

fn move_towards_mean(board: &mut Board) {
    let sum: u32 = remaining(board).sum();
    let count = remaining(board).count() as u32;
    for value in board.iter_mut().flatten().filter(|value| **value != ERASED) {
        // Comparing value * count with the sum is exact, and never divides by zero.
        let scaled = u32::from(*value) * count;
        if scaled > sum {
            *value -= 1;
        } else if scaled < sum {
            *value += 1;
        }
    }
}

fn remaining(board: &Board) -> impl Iterator<Item = u32> {
    let values = board.iter().flatten().filter(|&&value| value != ERASED);
    values.map(|&value| u32::from(value))
}
