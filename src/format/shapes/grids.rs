//! Grids of open cells and walls, and of heights.

use super::Shape;
use crate::format::dice::Dice;

/// Whether each cell is a wall, row by row.
pub fn walls(shape: Shape, dice: &mut Dice, rows: usize, columns: usize) -> Vec<bool> {
    let percent = dice.pick(&[10, 25, 40]);
    // The snake runs along the longer side, or a grid of one row would be all wall or all open.
    let is_upright = rows > columns;
    let is_wall = |cell: usize| {
        let (row, column) = (cell / columns, cell % columns);
        match shape {
            Shape::Empty => false,
            Shape::Full => true,
            Shape::Snake if is_upright => is_beside_snake(column, row, rows),
            Shape::Snake => is_beside_snake(row, column, columns),
            _ => dice.below(100) < percent,
        }
    };
    (0..rows * columns).map(is_wall).collect()
}

/// Every other lane is a wall, with a gap at alternate ends.
fn is_beside_snake(lane: usize, along: usize, length: usize) -> bool {
    let gap = if lane % 4 == 1 { length - 1 } else { 0 };
    lane % 2 == 1 && along != gap
}

/// Each cell's place on a walk that goes along each row, and turns into the next.
pub fn along_snake(rows: usize, columns: usize) -> impl Iterator<Item = usize> {
    let place =
        move |row: usize, column| row * columns + if row.is_multiple_of(2) { column } else { columns - 1 - column };
    (0..rows * columns).map(move |cell| place(cell / columns, cell % columns))
}
