//! A wrong solution to disk (BOJ 17822): it rounds the mean down.
//!
//!     banrye verify disk examples/submissions/disk_rounded_mean.rs

use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m, t) = (next(), next(), next());
    let mut disks: Vec<Vec<usize>> = (0..n).map(|_| (0..m).map(|_| next()).collect()).collect();

    for _ in 0..t {
        let (x, d, k) = (next(), next(), next());
        for disk in disks.iter_mut().skip(x - 1).step_by(x) {
            disk.rotate_right(if d == 0 { k } else { m - k });
        }

        let before = disks.clone();
        for (i, j) in (0..n).flat_map(|i| (0..m).map(move |j| (i, j))) {
            for (a, b) in [(i, (j + 1) % m), (i + 1, j)] {
                if a < n && before[a][b] == before[i][j] {
                    (disks[i][j], disks[a][b]) = (0, 0);
                }
            }
        }

        let count = disks.iter().flatten().filter(|&&value| value > 0).count();
        if disks == before && count > 0 {
            let mean = disks.iter().flatten().sum::<usize>() / count;
            for value in disks.iter_mut().flatten().filter(|value| **value > 0) {
                *value = *value + usize::from(*value < mean) - usize::from(*value > mean);
            }
        }
    }
    println!("{}", disks.iter().flatten().sum::<usize>());
}
