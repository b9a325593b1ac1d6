//! The disk problem with a mean that is rounded down.
//!
//! Nearly any deletion moves the mean and loses the failure, and with small
//! counts every reading of `N M T` looks right.

use super::reader::require;
use super::*;

/// The sum that is left. Erased cells are 0.
fn solve(mut disks: Vec<Vec<i64>>, commands: &[[i64; 3]], rounds_down: bool) -> i64 {
    let (n, m) = (disks.len(), disks[0].len());
    for &[x, d, k] in commands {
        for disk in disks.iter_mut().skip(x as usize - 1).step_by(x as usize) {
            disk.rotate_right(if d == 0 { k as usize } else { m - k as usize });
        }
        let before = disks.clone();
        for (r, c) in (0..n).flat_map(|r| (0..m).map(move |c| (r, c))) {
            for (r2, c2) in [(r, (c + 1) % m), (r + 1, c)] {
                if r2 < n && before[r][c] == before[r2][c2] {
                    (disks[r][c], disks[r2][c2]) = (0, 0);
                }
            }
        }
        if disks == before {
            let left: Vec<_> = disks.iter_mut().flatten().filter(|cell| **cell > 0).collect();
            let (sum, count) = (left.iter().map(|cell| **cell).sum::<i64>(), left.len() as i64);
            for cell in left {
                *cell += if rounds_down { sum / count - *cell } else { sum - *cell * count }.signum();
            }
        }
    }
    disks.concat().iter().sum()
}

fn judge(input: &mut Reader) -> Option<bool> {
    let [n, m, t] = input.ints(1..=50)?;
    require(n >= 2 && m >= 2)?;
    let disks = input.times(n, |input| input.array(m, 1..=1000))?;
    let is_valid = |&[x, d, k]: &[i64; 3]| (2..=n).contains(&x) && d <= 1 && (1..m).contains(&k);
    let commands = input.times(t, |input| input.ints(0..=50).filter(is_valid))?;
    Some(solve(disks.clone(), &commands, true) != solve(disks, &commands, false))
}

fn generate(rng: &mut Rng, [n, m, t]: [i64; 3]) -> String {
    let disks = times(n, |_| numbers(rng, m, 1..=1000));
    let commands = times(t, |_| line([2..=n, 0..=1, 1..=m - 1].map(|range| rng.random_range(range))));
    line([n, m, t]) + &disks + &commands
}

fn assert_small(inputs: impl Iterator<Item = String>) {
    for input in inputs {
        let (best, trials) = shrunk(judge, input);
        assert!(best.split_whitespace().count() <= 15, "{best}");
        assert!(trials <= 12_000, "{trials} trials");
    }
}

#[test]
fn full_range_inputs_shrink_to_fifteen_tokens() {
    let any_size = |rng: &mut Rng| {
        let sizes = [2, 2, 1].map(|least| rng.random_range(least..=50));
        generate(rng, sizes)
    };
    assert_small(failing(judge, any_size).take(8));
}

#[test]
fn equal_counts_do_not_get_in_the_way() {
    for sizes in [[50, 50, 50], [3, 3, 3], [20, 3, 20]] {
        assert_small(failing(judge, |rng| generate(rng, sizes)).take(2));
    }
}
