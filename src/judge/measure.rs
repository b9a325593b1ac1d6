//! An input as a point, for learning a program's reach.

use super::reach::Point;
use crate::base::text::tokens;
use crate::format::spec::Spec;
use crate::model::Size;
use std::cell::OnceCell;

/// Without a spec, so many numbers of the first line are taken to be fields of their own.
const LEADING: usize = 3;

/// An input that a program is asked about.
pub struct Asked<'a> {
    pub text: &'a [u8],
    pub size: Size,
    spec: Option<&'a Spec>,
    /// It takes a reading of the input, which a quick reference never needs.
    point: OnceCell<Point>,
}

impl<'a> Asked<'a> {
    pub fn new(text: &'a [u8], spec: Option<&'a Spec>) -> Self {
        Self { text, size: Size::of(text), spec, point: OnceCell::new() }
    }

    pub fn point(&self) -> &Point {
        self.point.get_or_init(|| point_of(self.text, self.size, self.spec))
    }
}

/// All the points that one `spec`, or none, gives have the same coordinates.
fn point_of(input: &[u8], size: Size, spec: Option<&Spec>) -> Point {
    let mut coordinates = vec![size.tokens as u64];
    match spec {
        Some(spec) => {
            let quantities = spec.quantities_of_text(input).unwrap_or_else(|| vec![0; spec.quantities().len()]);
            coordinates.extend(quantities.into_iter().map(i64::unsigned_abs));
        }
        None => {
            let first_line = input.split(|&byte| byte == b'\n').next().unwrap_or_default();
            let leading = Some(tokens(first_line).count()).filter(|&count| count <= LEADING).unwrap_or(0);
            let mut magnitudes = tokens(input).map(magnitude);
            coordinates.extend(magnitudes.by_ref().take(leading));
            coordinates.resize(1 + LEADING, 0);
            coordinates.extend([magnitudes.max().unwrap_or(0), size.longest as u64]);
        }
    }
    Point::new(coordinates)
}

/// Of a word, or of a number too long for any integer, only the length counts.
fn magnitude(token: &[u8]) -> u64 {
    str::from_utf8(token).ok().and_then(|token| token.parse::<i64>().ok()).map_or(0, i64::unsigned_abs)
}
