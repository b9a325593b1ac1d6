//! Disks, with a rotation offset per disk and disjoint sets.
//!
//! Values never move: turning a disk only changes which of its cells is seen in the first column.
//! After each turn, equal neighbours are joined into groups. A cell is erased exactly when it is
//! not alone in its group, and since grouping ends before erasing begins, they all go at once.

use std::cmp::Ordering;

use super::input::{Command, Input};

/// No value can sink to this, because a 1 is never above the mean.
const ERASED: u16 = 0;

/// The sum of what remains after the last command.
pub fn solve(input: &Input) -> u32 {
    simulate(input, |_| {}).sum()
}

/// The board as it is seen after each command: rows of columns, with 0 for an erased cell.
pub fn steps(input: &Input) -> Vec<Vec<Vec<u16>>> {
    let mut steps = Vec::with_capacity(input.commands().len());
    simulate(input, |board| steps.push(board.rows()));
    steps
}

fn simulate(input: &Input, mut after_command: impl FnMut(&Board)) -> Board {
    let mut board = Board::new(input);
    for &command in input.commands() {
        board.turn(command);
        let erased_any = board.erase_groups();
        if !erased_any {
            board.move_towards_mean();
        }
        after_command(&board);
    }
    board
}

/// Disks and columns count from 0 here. A cell is an index into `values`.
struct Board {
    disks: usize,
    columns: usize,
    /// Disk after disk, each in the order of the input.
    values: Vec<u16>,
    /// For each disk, which of its cells is now seen in column 0.
    offsets: Vec<usize>,
}

impl Board {
    fn new(input: &Input) -> Self {
        Self {
            disks: input.disks(),
            columns: input.columns(),
            values: input.rows().concat(),
            offsets: vec![0; input.disks()],
        }
    }

    /// The cell that is now seen in this column of this disk. Columns wrap.
    fn cell(&self, disk: usize, column: usize) -> usize {
        disk * self.columns + (self.offsets[disk] + column) % self.columns
    }

    fn turn(&mut self, Command { x, clockwise, k }: Command) {
        // Clockwise moves values to higher columns, so column 0 shows what was k columns before it.
        let shift = if clockwise { self.columns - k } else { k };
        for disk in (x - 1..self.disks).step_by(x) {
            self.offsets[disk] = (self.offsets[disk] + shift) % self.columns;
        }
    }

    /// Erases every value that equals a neighbour, and tells whether there was one.
    fn erase_groups(&mut self) -> bool {
        let mut groups = self.find_groups();
        let mut erased_any = false;
        for (cell, value) in self.values.iter_mut().enumerate() {
            if groups.size_of(cell) > 1 {
                *value = ERASED;
                erased_any = true;
            }
        }
        erased_any
    }

    /// Looking one column on and one disk out from every cell meets every pair of neighbours.
    fn find_groups(&self) -> DisjointSets {
        let mut groups = DisjointSets::new(self.values.len());
        let mut join_if_equal = |a: usize, b: usize| {
            if self.values[a] == self.values[b] && self.values[a] != ERASED {
                groups.join(a, b);
            }
        };
        for disk in 0..self.disks {
            for column in 0..self.columns {
                let cell = self.cell(disk, column);
                join_if_equal(cell, self.cell(disk, column + 1));
                if disk + 1 < self.disks {
                    join_if_equal(cell, self.cell(disk + 1, column));
                }
            }
        }
        groups
    }

    /// Compares `value * count` with `sum`, so nothing is rounded and nothing is divided by zero.
    fn move_towards_mean(&mut self) {
        let sum = self.sum();
        let count = self.values.iter().filter(|&&value| value != ERASED).count() as u32;
        for value in self.values.iter_mut().filter(|value| **value != ERASED) {
            match (u32::from(*value) * count).cmp(&sum) {
                Ordering::Greater => *value -= 1,
                Ordering::Less => *value += 1,
                Ordering::Equal => {}
            }
        }
    }

    fn sum(&self) -> u32 {
        self.values.iter().copied().map(u32::from).sum()
    }

    fn rows(&self) -> Vec<Vec<u16>> {
        (0..self.disks).map(|disk| self.row(disk)).collect()
    }

    fn row(&self, disk: usize) -> Vec<u16> {
        (0..self.columns).map(|column| self.values[self.cell(disk, column)]).collect()
    }
}

/// Each set is a tree, named by its root: the one member that is its own parent.
struct DisjointSets {
    parent: Vec<usize>,
    /// How many members a set has. Kept up to date at roots only.
    size: Vec<usize>,
}

impl DisjointSets {
    /// The members `0..members`, each in a set of its own.
    fn new(members: usize) -> Self {
        Self { parent: (0..members).collect(), size: vec![1; members] }
    }

    /// Halves the path as it climbs, which makes the next search shorter.
    fn root(&mut self, mut member: usize) -> usize {
        while self.parent[member] != member {
            self.parent[member] = self.parent[self.parent[member]];
            member = self.parent[member];
        }
        member
    }

    /// Hangs the smaller tree under the larger, which keeps trees shallow.
    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return;
        }
        let (small, large) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
        self.parent[small] = large;
        self.size[large] += self.size[small];
    }

    /// How many members the set of this one has.
    fn size_of(&mut self, member: usize) -> usize {
        let root = self.root(member);
        self.size[root]
    }
}
