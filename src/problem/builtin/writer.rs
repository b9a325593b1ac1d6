//! Prints numbers in the judge's layout. Every test pays for this, so it avoids `format!`.

/// Appends the numbers, separated by spaces, and a line end.
pub fn line<N: itoa::Integer>(text: &mut Vec<u8>, numbers: impl IntoIterator<Item = N>) {
    let mut digits = itoa::Buffer::new();
    for (position, number) in numbers.into_iter().enumerate() {
        if position > 0 {
            text.push(b' ');
        }
        text.extend_from_slice(digits.format(number).as_bytes());
    }
    text.push(b'\n');
}

pub fn grid(text: &mut Vec<u8>, rows: &[Vec<u16>]) {
    for row in rows {
        line(text, row.iter().copied());
    }
}

/// An answer as it stands in an `.out` file.
pub fn answer(answer: impl itoa::Integer) -> Vec<u8> {
    let mut text = Vec::new();
    line(&mut text, [answer]);
    text
}
