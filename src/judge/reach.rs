//! Which inputs a program can answer, as learnt from its runs so far.
//!
//! An input is a point, with a coordinate for each field. A failure is put down to the fields in which it went beyond
//! every answer, so a program that is slow in one field is still asked about the greatest values of another. Half of the
//! gap between the answers and the failure stays open, so the edge is found by bisection as inputs come.

use crate::model::Size;

/// A field is not what made an input too large if it was at most this.
const HARMLESS: u64 = 16;
/// The edge is found once the gap is one part in this many.
const CLOSE_ENOUGH: u64 = 8;
/// An input is given up once so many that are no larger have failed, whatever else was answered.
const ENOUGH_STRAYS: usize = 3;
/// A greater number keeps only this many bits, or each answer would be a new record in some way.
const KEPT_BITS: u32 = 7;

/// How large an input is in each of its fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point(Vec<u64>);

impl Point {
    pub fn new(coordinates: impl IntoIterator<Item = u64>) -> Self {
        let rounded = |number: u64| {
            let dropped = (u64::BITS - number.leading_zeros()).saturating_sub(KEPT_BITS);
            number >> dropped << dropped
        };
        Self(coordinates.into_iter().map(rounded).collect())
    }

    fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, others)| own <= others)
    }
}

#[derive(Default)]
pub struct Reach {
    /// Those that were answered, and are not within another that was.
    answered: Vec<Point>,
    /// In each field, of all that were answered.
    greatest: Vec<u64>,
    /// Those that were not answered, but for any that lie within the answered ones, which had another cause.
    failed: Vec<Point>,
    /// Those others. Where there are several, it is what an input holds that makes it hard, and not only its size.
    strays: Vec<Point>,
    /// The least that took long, whether or not they were answered.
    slow: Vec<Point>,
    /// At these sizes and above, even an answer is worthless.
    ceilings: Vec<Size>,
}

impl Reach {
    pub fn answered(&mut self, point: &Point) {
        if self.covers(point) {
            return;
        }
        self.greatest.resize(point.0.len(), 0);
        for (greatest, &own) in self.greatest.iter_mut().zip(&point.0) {
            *greatest = own.max(*greatest);
        }
        self.failed.retain(|failed| !failed.is_within(point));
        self.answered.retain(|answered| !answered.is_within(point));
        self.answered.push(point.clone());
    }

    pub fn failed(&mut self, point: &Point) {
        if self.covers(point) {
            self.strays.push(point.clone());
        } else {
            self.greatest.resize(point.0.len(), 0);
            self.failed.push(point.clone());
        }
    }

    pub fn took_long(&mut self, point: &Point) {
        if !self.slow.iter().any(|slow| slow.is_within(point)) {
            self.slow.retain(|slow| !point.is_within(slow));
            self.slow.push(point.clone());
        }
    }

    /// From the power of two below this size on, in both ways.
    pub fn stop_at(&mut self, size: Size) {
        let floor = |count: usize| count.checked_ilog2().map_or(0, |power| 1 << power);
        self.ceilings.push(Size { tokens: floor(size.tokens), longest: floor(size.longest) });
    }

    /// Whether it is not worth trying.
    pub fn is_beyond(&self, size: Size, point: &Point) -> bool {
        self.ceilings.iter().any(|ceiling| ceiling.is_within(size))
            || self.strays.iter().filter(|stray| stray.is_within(point)).count() >= ENOUGH_STRAYS
            || (self.failed.iter().any(|failed| self.rules_out(failed, point)) && !self.covers(point))
    }

    /// Whether an input that is no smaller in any field has been answered.
    pub fn covers(&self, point: &Point) -> bool {
        self.answered.iter().any(|answered| point.is_within(answered))
    }

    pub fn is_surely_quick(&self, point: &Point) -> bool {
        self.covers(point) && !self.slow.iter().any(|slow| slow.is_within(point))
    }

    fn rules_out(&self, failed: &Point, point: &Point) -> bool {
        let mut fields = failed.0.iter().zip(&self.greatest).zip(&point.0);
        // No field was new, so it was too large in several together.
        if failed.0.iter().zip(&self.greatest).all(|(failed, greatest)| failed <= greatest) {
            return fields.all(|((&failed, _), &own)| own >= failed / 2);
        }
        fields.all(|((&failed, &greatest), &own)| {
            if failed > greatest {
                own > edge(greatest, failed)
            } else {
                // It may have had a part in the failure, so a far smaller value gets a try.
                failed <= HARMLESS || own >= failed.isqrt()
            }
        })
    }
}

/// The greatest value that is worth a try, between one that was answered and one that was not.
fn edge(answered: u64, failed: u64) -> u64 {
    if failed - answered <= 1 + answered / CLOSE_ENOUGH {
        return answered;
    }
    let halfway = (u128::from(answered) * u128::from(failed)).isqrt() as u64;
    halfway.max(answered + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_beyond(reach: &Reach, point: [u64; 2]) -> bool {
        reach.is_beyond(Size::default(), &Point::new(point))
    }

    /// Tries each input that is not ruled out, and counts the failures.
    fn learn(inputs: impl IntoIterator<Item = [u64; 2]>, can_answer: fn([u64; 2]) -> bool) -> (Reach, usize) {
        let (mut reach, mut failures) = (Reach::default(), 0);
        for input in inputs {
            if is_beyond(&reach, input) {
                continue;
            }
            if can_answer(input) {
                reach.answered(&Point::new(input));
            } else {
                reach.failed(&Point::new(input));
                failures += 1;
            }
        }
        (reach, failures)
    }

    #[test]
    fn a_program_that_is_slow_in_one_field_is_still_asked_about_the_other() {
        let rungs = [10, 1_000, 100_000, 10_000_000, 1_000_000_000].map(|both| [both, both]);
        let (reach, failures) = learn(rungs, |[k, _]| k < 1_000_000);
        assert_eq!(failures, 1);
        assert!(!is_beyond(&reach, [3, 1_000_000_000]) && is_beyond(&reach, [500_000_000, 500_000_000]));
    }

    #[test]
    fn the_edge_is_found_with_few_failures_however_the_inputs_come() {
        let inputs = [1, 90].into_iter().chain((0..2_000).map(|step| 1 + step * 37 % 90)).map(|n| [n, 0]);
        let (reach, failures) = learn(inputs, |[n, _]| n <= 30);
        assert!(failures <= 5, "{failures}");
        assert!(!is_beyond(&reach, [28, 0]) && is_beyond(&reach, [34, 0]));
    }

    #[test]
    fn a_limit_on_a_product_leaves_each_field_its_greatest_value() {
        let inputs = [[10, 10], [10_000, 10_000], [100_000, 1], [1, 100_000], [3_000, 3_000]];
        let (reach, _) = learn(inputs, |[n, k]| n * k < 1_000_000);
        assert!(!is_beyond(&reach, [90_000, 2]) && !is_beyond(&reach, [2, 90_000]));
        assert!(is_beyond(&reach, [2_500, 20_000]));
    }

    #[test]
    fn one_stray_failure_only_makes_inputs_doubtful_and_several_or_a_ceiling_rule_them_out() {
        let (mut reach, _) = learn([[100, 2]], |_| true);
        let (stray, smaller) = (Point::new([20, 2]), Point::new([19, 2]));
        reach.failed(&stray);
        reach.took_long(&stray);
        assert!(!is_beyond(&reach, [999, 3]) && !reach.is_surely_quick(&stray) && reach.is_surely_quick(&smaller));
        (0..2).for_each(|_| reach.failed(&stray));
        assert!(is_beyond(&reach, [20, 2]) && !is_beyond(&reach, [19, 2]));
        reach.stop_at(Size { tokens: 33, longest: 1 });
        assert!(reach.is_beyond(Size { tokens: 32, longest: 2 }, &smaller));
    }
}
