//! Comparing an output with the answer where there is no checker, and tidying an input's white space.

use crate::text::tokens;

/// Few judges allow a greater error.
const USUAL_TOLERANCE: f64 = 1e-3;

/// Token by token. With a tolerance, numbers may differ by that much, absolutely or relatively.
pub fn same_output(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> bool {
    let number = |token: &[u8]| str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|number| number.is_finite());
    let close = |expected, actual| {
        let (tolerance, expected, actual) = (tolerance?, number(expected)?, number(actual)?);
        // The extra keeps 0.1 + 0.2 from falling outside a tolerance that it meets exactly.
        Some((expected - actual).abs() <= tolerance * expected.abs().max(1.0) * (1.0 + 1e-9))
    };
    let mut actual = tokens(actual);
    tokens(expected)
        .all(|expected| actual.next().is_some_and(|actual| expected == actual || close(expected, actual) == Some(true)))
        && actual.next().is_none()
}

/// A reason to suspect the comparison, and not the submission, of a difference.
pub fn doubt(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> Option<&'static str> {
    let has_fractions = [expected, actual].iter().any(|output| output.contains(&b'.'));
    if expected.trim_ascii().is_empty() {
        Some("The reference prints nothing on this input. Is it the right file?")
    } else if tolerance.is_none() && has_fractions && same_output(expected, actual, Some(USUAL_TOLERANCE)) {
        Some("The numbers are nearly equal. If the judge allows an error, pass it as --tolerance, such as 1e-6.")
    } else {
        None
    }
}

/// The text without white space at the ends of lines or of the whole, and with one final line end.
///
/// A file that was typed or pasted gets this second chance with the validator.
pub fn tidy(input: &[u8]) -> Vec<u8> {
    let lines = input.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.flat_map(|line| line.trim_ascii_end().iter().chain(b"\n")).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_are_compared_by_token_and_within_the_tolerance() {
        let cases = [
            ("1 2\n", "1\r\n2 ", None, true),
            ("1 2", "1", None, false),
            ("1", "1 2", None, false),
            ("1.0", "1.00", None, false),
            ("0.5", "0.5009", Some(1e-3), true),
            ("0.5", "0.502", Some(1e-3), false),
            ("1000000", "1000900", Some(1e-3), true),
            ("1", "nan", Some(1e-3), false),
            ("YES 1", "NO 1", Some(1.0), false),
        ];
        for (expected, actual, tolerance, same) in cases {
            assert_eq!(same_output(expected.as_bytes(), actual.as_bytes(), tolerance), same, "{expected} and {actual}");
        }
    }

    #[test]
    fn only_near_fractions_and_an_empty_answer_raise_a_doubt() {
        assert!(doubt(b"1.000000", b"1.0", None).unwrap().contains("--tolerance"));
        assert!(doubt(b"\n", b"0", None).unwrap().contains("prints nothing"));
        assert_eq!(doubt(b"1.0", b"1.0001", Some(1e-9)), None);
        assert_eq!(doubt(b"1000000", b"1000001", None), None);
    }

    #[test]
    fn tidying_keeps_leading_spaces_and_inner_blank_lines() {
        assert_eq!(tidy(b" 1 \r\n\n2 3\t\n\n"), b" 1\n\n2 3\n");
    }
}
