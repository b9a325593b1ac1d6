//! The expression that gives a count, a length or a bound from the numbers that came before it.

use crate::format::learn::text::{plus, round};

/// Only this many of the latest numbers are tried. The formulas grow with the cube of it.
const MOST_NUMBERS: usize = 12;
const MOST_TIMES: i128 = 32;
/// Two samples fit any line, so only `x` and `-x` may have a greater constant beside them.
const MOST_PLUS: i128 = 64;

/// What is to be explained, and the value of each name at that point.
pub struct Sample<'a> {
    pub target: i128,
    pub numbers: &'a [i128],
}

/// How a term is written with `X`, `Y` and `Z` for its names, what it comes to, and how unusual it is.
type Form = (&'static str, fn([i128; 3]) -> Option<i128>, u32);

#[rustfmt::skip]
const FORMS: [Form; 17] = [
    ("X", |[x, ..]| Some(x), 0),
    ("X*Y", |[x, y, _]| x.checked_mul(y), 3),
    ("X+Y", |[x, y, _]| Some(x + y), 3),
    ("X-Y", |[x, y, _]| Some(x - y), 3),
    ("min(X, Y)", |[x, y, _]| Some(x.min(y)), 4),
    ("max(X, Y)", |[x, y, _]| Some(x.max(y)), 4),
    ("X*X", |[x, ..]| x.checked_mul(x), 3),
    ("X/2", |[x, ..]| Some(x.div_euclid(2)), 3),
    ("(X+1)/2", |[x, ..]| Some((x + 1).div_euclid(2)), 4),
    ("X*(X-1)/2", |[x, ..]| Some(x.checked_mul(x - 1)? / 2), 3),
    ("X*(X+1)/2", |[x, ..]| Some(x.checked_mul(x + 1)? / 2), 4),
    ("X*(X-1)", |[x, ..]| x.checked_mul(x - 1), 4),
    ("2^X", |[x, ..]| 2_i128.checked_pow(x.try_into().ok()?), 3),
    ("3^X", |[x, ..]| 3_i128.checked_pow(x.try_into().ok()?), 5),
    ("X^Y", |[x, y, _]| x.checked_pow(y.try_into().ok()?), 6),
    ("X*Y*Z", |[x, y, z]| x.checked_mul(y)?.checked_mul(z), 6),
    ("X+Y+Z", |[x, y, z]| Some(x + y + z), 6),
];

pub struct Formula {
    pub text: String,
    /// The positions of the names in it.
    pub uses: Vec<usize>,
    cost: u32,
}

/// The plainest formula that gives every target. It may be cut off at a constant, as `min(n*(n-1)/2, 2e5)` is.
pub fn formula(names: &[String], samples: &[Sample]) -> Option<Formula> {
    let (least, most) =
        (samples.iter().map(|sample| sample.target).min()?, samples.iter().map(|sample| sample.target).max()?);
    if least == most {
        return Some(Formula { text: round(most), uses: Vec::new(), cost: 0 });
    }
    let latest: Vec<_> = (0..names.len()).rev().take(MOST_NUMBERS).collect();
    let mut best: Option<Formula> = None;
    for (written, work_out, cost) in FORMS {
        let arity = ["X", "Y", "Z"].iter().filter(|name| written.contains(**name)).count();
        for uses in choices(&latest, arity) {
            let term =
                |sample: &Sample| work_out([0, 1, 2].map(|at| uses.get(at).map_or(0, |&name| sample.numbers[name])));
            for cut_off in [None, Some(("min", most)), Some(("max", least))] {
                let cost = cost + if cut_off.is_some() { 3 } else { 0 };
                if best.as_ref().is_some_and(|best| best.cost <= cost) {
                    break;
                }
                let Some((times, constant)) = line_through(samples, &term, cut_off) else { continue };
                let cost = cost + u32::from(times != 1) + u32::from(constant != 0);
                if best.as_ref().is_none_or(|best| cost < best.cost) {
                    let text = linear(&with_names(written, names, &uses), times, constant);
                    let text = cut_off
                        .map_or(text.clone(), |(function, limit)| format!("{function}({text}, {})", round(limit)));
                    best = Some(Formula { text, uses: uses.clone(), cost });
                }
            }
        }
    }
    best
}

/// Each list of so many different names.
fn choices(names: &[usize], count: usize) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new()];
    for _ in 0..count {
        let longer = |list: &Vec<usize>| {
            let unused = names.iter().filter(|name| !list.contains(name));
            unused.map(|&name| [&[name], &list[..]].concat()).collect::<Vec<_>>()
        };
        lists = lists.iter().flat_map(longer).collect();
    }
    lists
}

/// The `times` and the `constant` by which a term gives every target.
fn line_through(
    samples: &[Sample],
    term: &dyn Fn(&Sample) -> Option<i128>,
    cut_off: Option<(&str, i128)>,
) -> Option<(i128, i128)> {
    let mut uncut = samples.iter().filter(|sample| cut_off.is_none_or(|(_, limit)| sample.target != limit));
    let first = uncut.next()?;
    let second = uncut.find(|sample| sample.target != first.target)?;
    let times = (second.target - first.target).checked_div(term(second)?.checked_sub(term(first)?)?)?;
    let constant = first.target.checked_sub(term(first)?.checked_mul(times)?)?;
    if !(1..=MOST_TIMES).contains(&times.abs()) || (times.abs() > 1 && constant.abs() > MOST_PLUS) {
        return None;
    }
    let gives = |sample: &Sample| {
        let value = term(sample)?.checked_mul(times)?.checked_add(constant)?;
        Some(match cut_off {
            Some(("min", limit)) => value.min(limit),
            Some((_, limit)) => value.max(limit),
            None => value,
        })
    };
    samples.iter().all(|sample| gives(sample) == Some(sample.target)).then_some((times, constant))
}

fn with_names(written: &str, names: &[String], uses: &[usize]) -> String {
    let name = |letter: char| "XYZ".find(letter).map_or_else(|| letter.to_string(), |at| names[uses[at]].clone());
    written.chars().map(name).collect()
}

fn linear(term: &str, times: i128, constant: i128) -> String {
    let is_plain = term.starts_with("min(") || term.starts_with("max(") || !term.contains(['+', '-', '/']);
    let whole = if is_plain { term.to_owned() } else { format!("({term})") };
    match times {
        1 => plus(term, constant),
        -1 if constant > 1 => format!("{}-{whole}", round(constant)),
        -1 => plus(&format!("-{whole}"), constant),
        _ => plus(&format!("{times}*{whole}"), constant),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(target: fn(i128, i128) -> i128) -> Option<String> {
        let numbers = [[1, 5], [2, 2], [3, 9], [4, 1], [7, 3], [9, 8], [12, 4]];
        let samples: Vec<_> =
            numbers.iter().map(|numbers| Sample { target: target(numbers[0], numbers[1]), numbers }).collect();
        formula(&["n".into(), "m".into()], &samples).map(|formula| formula.text)
    }

    #[test]
    fn the_usual_counts_and_bounds_are_found_in_their_plainest_spelling() {
        assert_eq!(found(|n, _| n - 1).unwrap(), "n-1");
        assert_eq!(found(|_, m| 2 * m).unwrap(), "2*m");
        assert_eq!(found(|n, m| n * m).unwrap(), "n*m");
        assert_eq!(found(|n, _| (n * (n - 1) / 2).min(30)).unwrap(), "min(n*(n-1)/2, 30)");
        assert_eq!(found(|_, m| 1_000_000_000 - m).unwrap(), "1e9-m");
        assert_eq!(found(|n, _| 1 - n).unwrap(), "-n+1");
        assert_eq!(found(|n, m| (n * 7 + m * m) % 11), None);
    }
}
