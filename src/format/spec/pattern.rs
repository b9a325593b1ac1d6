//! Which letters may stand where in a word such as `[1-9][0-9]{0,99}`.

/// The parts of a word, in order. At most one has a length that varies, so a word's length settles where each is.
#[derive(Debug)]
pub struct Pattern {
    pub parts: Vec<Part>,
}

#[derive(Debug)]
pub struct Part {
    /// Positions among all the letters of the word, in order.
    pub letters: Vec<i128>,
    /// `None` if it takes what the others leave.
    pub length: Option<usize>,
}

impl Pattern {
    /// The letters that may stand at `position` in a word of this length.
    fn letters_at(&self, position: usize, length: usize) -> &[i128] {
        let fixed: usize = self.parts.iter().filter_map(|part| part.length).sum();
        let mut end = 0;
        for part in &self.parts {
            end += part.length.unwrap_or(length.saturating_sub(fixed));
            if position < end {
                return &part.letters;
            }
        }
        &[]
    }

    pub fn allows(&self, letter: i128, position: usize, length: usize) -> bool {
        self.letters_at(position, length).binary_search(&letter).is_ok()
    }

    /// The letter itself if it may stand there. Others are spread over those that may, so that words stay varied.
    pub fn fitted(&self, letter: i128, position: usize, length: usize) -> i128 {
        let allowed = self.letters_at(position, length);
        if allowed.is_empty() || allowed.binary_search(&letter).is_ok() {
            return letter;
        }
        allowed[letter as usize % allowed.len()]
    }
}
