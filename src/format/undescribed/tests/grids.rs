//! Matrices of numbers and grids of characters.

use super::reader::require;
use super::*;

#[test]
fn a_grid_loses_rows_and_columns_even_when_its_counts_are_equal() {
    let judge: Judge = |input| {
        let [width, height] = input.ints(1..=50)?;
        let rows = input.times(height, |input| input.array(width, 0..=999))?;
        Some(rows.iter().skip(2).any(|row| row[1..].iter().any(|&cell| cell > 990)))
    };
    reaches("2 3\n0 0\n0 0\n0 991\n", 3000, judge, |rng| {
        format!("30 30\n{}", times(30, |_| numbers(rng, 30, 0..=999)))
    });
}

#[test]
fn a_symmetric_matrix_loses_a_row_with_its_column() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=50)?;
        let rows = input.times(n, |input| input.array(n, 0..=99))?;
        let is_mirrored = |i: usize| rows[i][i] == 0 && (0..i).all(|j| rows[i][j] == rows[j][i]);
        require((0..rows.len()).all(is_mirrored))?;
        Some(rows.concat().iter().any(|&cell| cell >= 95))
    };
    reaches("2\n0 95\n95 0\n", 800, judge, |rng| {
        let labels = shuffled(rng, 0..=99);
        let row = |i: i64| line(labels[..25].iter().map(|label| label.abs_diff(labels[i as usize])));
        format!("25\n{}", times(25, row))
    });
}

#[test]
fn a_maze_keeps_its_one_start() {
    let judge: Judge = |input| {
        let [height, width] = input.ints(1..=50)?;
        let rows = input.times(height, |input| input.word("#.S").filter(|row| row.len() as i64 == width))?;
        require(rows.concat().matches('S').count() == 1)?;
        Some(rows.iter().skip(1).any(|row| row.contains("S.")))
    };
    reaches("2 2\n##\nS.\n", 800, judge, |rng| {
        let mut rows = times(30, |_| word(rng, 40, "#.") + "\n");
        let at = rng.random_range(0..30) * 41 + rng.random_range(0..40);
        rows.replace_range(at..=at, "S");
        format!("30 40\n{rows}")
    });
}

#[test]
fn rows_of_digits_are_words_and_not_numbers() {
    let judge: Judge = |input| {
        let [n] = input.ints(1..=50)?;
        let rows = input.times(n, |input| input.word("01").filter(|row| row.len() as i64 == n))?;
        Some(rows.iter().any(|row| row.contains("101")))
    };
    reaches("3\n000\n000\n101\n", 800, judge, |rng| format!("15\n{}", times(15, |_| word(rng, 15, "01") + "\n")));
}

#[test]
fn spaced_letters_shrink_with_the_positions_that_point_at_them() {
    let judge: Judge = |input| {
        let [height, width] = input.ints(1..=50)?;
        let rows = input.times(height, |input| {
            let row: Vec<_> = input.line()?.split(' ').collect();
            (row.len() as i64 == width && row.iter().all(|cell| ["O", "X"].contains(cell))).then_some(row)
        })?;
        let [r, c] = input.ints(0..=49)?.map(|at| at as usize);
        Some(*rows.get(r)?.get(c)? == "X" && r > 0 && c > 0)
    };
    reaches("2 2\nO O\nO X\n1 1\n", 1500, judge, |rng| {
        let rows = times(20, |_| line(word(rng, 30, "OX").chars()));
        format!("20 30\n{rows}{}", numbers(rng, 2, 0..=19))
    });
}

#[test]
fn a_box_loses_layers_rows_and_columns() {
    let judge: Judge = |input| {
        let [width, height, layers] = input.ints(1..=20)?;
        let rows = input.times(height * layers, |input| input.array(width, 0..=99))?;
        Some(layers > 1 && height > 1 && rows.concat().contains(&99))
    };
    reaches_one_like("1 2 2\n0\n0\n0\n99\n", 1500, judge, |rng| {
        format!("9 7 5\n{}", times(35, |_| numbers(rng, 9, 0..=99)))
    });
}
