//! Numbers that are hard to factor or to tell from a prime, that have very many divisors, or that a double cannot hold.

use super::Shape;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// Enough that a solution cannot remember its way through a list of them.
const PRIMES: usize = 64;
const MOST_DIVISIBLE: usize = 3;
/// Their product is above any number of 64 bits.
const SMALL_PRIMES: [i128; 16] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
/// The least composite numbers that pass the Miller-Rabin test for the first prime, for the first two, and so on.
const STRONG_PSEUDOPRIMES: [i128; 8] = [
    2_047,
    1_373_653,
    25_326_001,
    3_215_031_751,
    2_152_302_898_747,
    3_474_749_660_383,
    341_550_071_728_321,
    3_825_123_056_546_413_051,
];
/// A double holds every integer up to this, and not the next.
pub const LAST_EXACT: i128 = 1 << 53;

/// Numbers of this kind in a range, which may have none. Where the size matters, they are the greatest.
pub fn palette(shape: Shape, range: RangeInclusive<i128>) -> Vec<i128> {
    let high = (*range.end()).clamp(0, u64::MAX.into());
    let mut numbers: Vec<_> = match shape {
        Shape::Primes => primes_from(high).take(PRIMES).collect(),
        Shape::PrimeSquares => primes_from(high.isqrt()).take(PRIMES / 8).map(|prime| prime * prime).collect(),
        Shape::Pseudoprimes => carmichael_numbers(high).take(PRIMES / 8).chain(STRONG_PSEUDOPRIMES).collect(),
        Shape::HighlyComposite => most_divisible(high),
        Shape::Triangular => beside_triangles(high),
        _ => vec![LAST_EXACT - 1, LAST_EXACT, LAST_EXACT + 1, LAST_EXACT + 3],
    };
    numbers.retain(|number| range.contains(number));
    numbers
}

/// The greatest sums 1 + 2 + ... + k, and the numbers just below them, where a square root may round the wrong way.
fn beside_triangles(high: i128) -> Vec<i128> {
    let greatest = ((8 * high + 1).isqrt() - 1) / 2;
    (greatest - 3..=greatest).rev().map(|rows| rows * (rows + 1) / 2).flat_map(|sum| [sum - 1, sum]).collect()
}

/// Downwards.
fn primes_from(high: i128) -> impl Iterator<Item = i128> {
    (2..=high).rev().filter(|&number| is_prime(number))
}

/// Chernick's: where these three factors are prime, their product passes Fermat's test for any base that is none of them.
fn carmichael_numbers(high: i128) -> impl Iterator<Item = i128> {
    let factors = (1..).map(|step| [6, 12, 18].map(|times| times * step + 1));
    let fitting = factors.take_while(move |factors| factors.iter().product::<i128>() <= high);
    fitting.filter(|factors| factors.iter().all(|&factor| is_prime(factor))).map(|factors| factors.iter().product())
}

/// In a number with the most divisors, no prime has a greater exponent than a smaller prime has.
fn most_divisible(high: i128) -> Vec<i128> {
    // Each is a count of divisors, a number, and the exponent of its greatest prime.
    let (mut all, mut latest) = (Vec::new(), vec![(1_u64, 1_i128, u32::MAX)]);
    for prime in SMALL_PRIMES {
        let mut next = Vec::new();
        for &(divisors, number, most) in &latest {
            let multiples = (1..=most).map(|exponent| (exponent, number * prime.pow(exponent)));
            for (exponent, multiple) in multiples.take_while(|&(_, multiple)| multiple <= high) {
                next.push((divisors * u64::from(exponent + 1), multiple, exponent));
            }
        }
        all.extend(&next);
        latest = next;
    }
    all.sort_unstable_by_key(|&(divisors, number, _)| Reverse((divisors, number)));
    all.into_iter().take(MOST_DIVISIBLE).map(|(_, number, _)| number).collect()
}

/// The Miller-Rabin test, which these bases make exact for 64 bits. Nothing larger counts as prime.
pub fn is_prime(number: i128) -> bool {
    const BASES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    let Ok(number @ 2..) = u64::try_from(number).map(u128::from) else { return false };
    if let Some(&factor) = BASES.iter().find(|&&base| number % base == 0) {
        return number == factor;
    }
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    BASES.into_iter().all(|base| {
        let first = power_modulo(base, odd, number);
        let squares = std::iter::successors(Some(first), |x| Some(x * x % number));
        first == 1 || squares.take(twos as usize).any(|x| x == number - 1)
    })
}

fn power_modulo(mut base: u128, mut exponent: u128, modulus: u128) -> u128 {
    let mut result = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * base % modulus;
        }
        base = base * base % modulus;
        exponent /= 2;
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prime_test_agrees_with_trial_division_and_knows_a_strong_pseudoprime() {
        for number in -2..3000 {
            assert_eq!(is_prime(number), number > 1 && (2..number).all(|factor| number % factor != 0), "{number}");
        }
        assert!(is_prime((1 << 61) - 1) && !is_prime(3_215_031_751));
    }

    #[test]
    fn each_palette_starts_with_the_known_record() {
        let first = |shape, high| palette(shape, 1..=high).first().copied();
        assert_eq!(first(Shape::Primes, 1_000_000_000), Some(999_999_937));
        assert_eq!(first(Shape::PrimeSquares, 1_000_000_000_000), Some(999_983 * 999_983));
        assert_eq!(first(Shape::HighlyComposite, 750_000), Some(720_720));
        assert_eq!(first(Shape::HighlyComposite, 900_000_000_000_000_000), Some(897_612_484_786_617_600));
        assert_eq!(palette(Shape::Pseudoprimes, 1..=2_000_000), [1_729, 294_409, 2_047, 1_373_653]);
        assert!(!STRONG_PSEUDOPRIMES.into_iter().any(is_prime));
        assert_eq!(palette(Shape::Triangular, 900..=1_000), [989, 990, 945, 946, 902, 903]);
        assert_eq!(first(Shape::BeyondDoubles, 1_000_000_000), None);
    }
}
