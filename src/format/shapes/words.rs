//! Words that defeat a hash or a naive search. Each has only the first two letters.

use super::Shape;

/// A Thue-Morse word of 2 to this power letters and its complement have one polynomial hash modulo 2^64, for any odd base.
pub const COLLIDING_POWER: u32 = 10;
const COLLIDING_LENGTH: usize = 1 << COLLIDING_POWER;

/// Whether each letter is the second. Words with an even `turn` are texts, and those with an odd one patterns.
pub fn word(shape: Shape, length: usize, turn: usize) -> Vec<bool> {
    let is_pattern = turn % 2 == 1;
    match shape {
        Shape::ThueMorse => {
            // What follows the last whole block is the same in both, so that they still collide.
            let blocks = if length < COLLIDING_LENGTH { length } else { length - length % COLLIDING_LENGTH };
            (0..length).map(|at| at < blocks && (at.count_ones() % 2 == 1) != is_pattern).collect()
        }
        Shape::Fibonacci => {
            let (mut word, mut shorter) = (vec![false, true], 1);
            while word.len() < length {
                let longer = word.len();
                word.extend_from_within(..shorter);
                shorter = longer;
            }
            word.truncate(length);
            word
        }
        Shape::AllMatch => vec![false; length],
        // A search that starts from either end of the pattern gets far before it meets the odd letter.
        _ if is_pattern => (0..length).map(|at| at == length - 1 - length / 8).collect(),
        _ => (0..length).map(|at| at + 1 == length).collect(),
    }
}
