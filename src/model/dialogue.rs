//! What a solution and an interactor said to each other.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Solution,
    Interactor,
}

/// All that one side said before the other spoke.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub speaker: Speaker,
    pub text: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dialogue {
    pub turns: Vec<Turn>,
}

impl Dialogue {
    /// What is saved of one, and put in JSON. An endless one would be tens of megabytes.
    pub const KEPT_BYTES: usize = 1 << 20;

    pub fn add(&mut self, speaker: Speaker, text: &[u8]) {
        match self.turns.last_mut().filter(|last| last.speaker == speaker) {
            Some(last) => last.text.extend_from_slice(text),
            None => self.turns.push(Turn { speaker, text: text.to_vec() }),
        }
    }

    /// Its first whole lines, up to so many bytes.
    pub fn start(&self, most_bytes: usize) -> Self {
        let (mut turns, mut left) = (Vec::new(), most_bytes);
        for Turn { speaker, text } in &self.turns {
            if text.len() > left {
                let end = text[..left].iter().rposition(|&byte| byte == b'\n');
                turns.extend(end.map(|end| Turn { speaker: *speaker, text: text[..=end].to_vec() }));
                break;
            }
            left -= text.len();
            turns.push(Turn { speaker: *speaker, text: text.clone() });
        }
        Self { turns }
    }

    pub fn said_by(&self, speaker: Speaker) -> Vec<u8> {
        self.turns.iter().filter(|turn| turn.speaker == speaker).flat_map(|turn| &turn.text).copied().collect()
    }

    /// As in a Kattis `.interaction` file: `<` starts each line of the interactor's, and `>` each of the solution's.
    pub fn transcript(&self) -> Vec<u8> {
        let mut transcript = Vec::new();
        for Turn { speaker, text } in &self.turns {
            for line in text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n') {
                transcript.push(if *speaker == Speaker::Solution { b'>' } else { b'<' });
                transcript.extend_from_slice(line);
                transcript.push(b'\n');
            }
        }
        transcript
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_arrives_in_pieces_is_one_line() {
        let mut dialogue = Dialogue::default();
        dialogue.add(Speaker::Interactor, b"9\n\n");
        [&b"? "[..], b"4\n! 4"].into_iter().for_each(|piece| dialogue.add(Speaker::Solution, piece));
        assert_eq!(dialogue.transcript(), b"<9\n<\n>? 4\n>! 4\n");
        assert_eq!(dialogue.said_by(Speaker::Solution), b"? 4\n! 4");
        assert_eq!(dialogue.start(9).transcript(), b"<9\n<\n>? 4\n");
        assert_eq!(dialogue.start(10), dialogue);
    }
}
