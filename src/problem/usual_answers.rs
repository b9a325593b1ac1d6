//! What the answers to a problem's own inputs have in common.
//!
//! "The exit can be reached" shows in no single value of an input. But a reference that is given a maze without a way
//! out prints 0, -1 or its infinity, which it does for none of the problem's own.

use crate::base::text::{clip, tokens};
use crate::model::Case;
use std::collections::HashSet;

/// With more different words than this, the answers are free text.
const MOST_WORDS: usize = 4;
/// What people write for infinity, apart from a row of nines or a round number.
const INFINITIES: [&str; 8] = [
    "987654321",
    "1000000007",
    "1061109567",
    "1234567890",
    "2139062143",
    "2147483647",
    "4557430888798830399",
    "9223372036854775807",
];
/// A shorter round number is too often a plain answer.
const DIGITS_OF_INFINITY: usize = 7;

/// The kinds of token that programs print where there is no answer.
#[derive(PartialEq, Eq, Hash)]
enum Sign {
    Zero,
    Negative,
    MinusOne,
    Infinity,
    Word(Vec<u8>),
}

#[derive(Default)]
pub struct UsualAnswers {
    seen: HashSet<Sign>,
    is_free_text: bool,
    /// How many of the problem's own inputs it has been told of, and whether any had an answer.
    pub inputs: usize,
    pub has_answers: bool,
}

impl UsualAnswers {
    /// An answer can only make more tokens usual.
    pub fn add(&mut self, answer: Option<&[u8]>) {
        self.inputs += 1;
        self.has_answers |= answer.is_some();
        self.seen.extend(tokens(answer.unwrap_or_default()).filter_map(sign));
        self.is_free_text = self.seen.iter().filter(|sign| matches!(sign, Sign::Word(_))).count() > MOST_WORDS;
    }

    /// The first token of the case's answer that is of a kind which no answer had.
    pub fn unusual_token(&self, case: &Case) -> Option<String> {
        let is_unusual = |token: &&[u8]| match sign(token) {
            None => false,
            Some(Sign::Word(_)) if self.is_free_text => false,
            Some(Sign::MinusOne) if self.seen.contains(&Sign::Negative) => false,
            // A maximum, say, is as round as the bound of the values.
            Some(Sign::Infinity) if tokens(&case.input).any(|given| given == *token) => false,
            Some(sign) => !self.seen.contains(&sign),
        };
        tokens(case.answer()).find(is_unusual).map(|token| clip(&String::from_utf8_lossy(token), 40))
    }
}

fn sign(token: &[u8]) -> Option<Sign> {
    let text = String::from_utf8_lossy(token);
    let Ok(number) = text.parse::<f64>() else { return Some(Sign::Word(token.to_vec())) };
    let digits = text.trim_start_matches('-');
    let is_round = digits.trim_end_matches('0').len() == 1 || digits.bytes().all(|digit| digit == b'9');
    if INFINITIES.contains(&digits) || (is_round && digits.len() >= DIGITS_OF_INFINITY) {
        Some(Sign::Infinity)
    } else if number == 0.0 {
        Some(Sign::Zero)
    } else if number == -1.0 {
        Some(Sign::MinusOne)
    } else if number < 0.0 {
        Some(Sign::Negative)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Origin;

    fn is_unusual(own: &[&str], input: &str, answer: &str) -> bool {
        let mut usual = UsualAnswers::default();
        own.iter().for_each(|answer| usual.add(Some(answer.as_bytes())));
        let case = Case { expected: Some(answer.into()), ..Case::unanswered(input.into(), Origin::Given) };
        usual.unusual_token(&case).is_some()
    }

    #[test]
    fn a_sign_of_no_answer_is_unusual_until_an_own_answer_has_it() {
        for answer in ["0", "-1", "4 -7", "IMPOSSIBLE", "1000000000", "987654321"] {
            assert!(is_unusual(&["3", "15"], "2", answer), "{answer}");
            assert!(!is_unusual(&["3", answer], "2", answer), "{answer}");
        }
    }

    #[test]
    fn an_answer_that_is_only_larger_or_is_free_text_is_not_unusual() {
        assert!(!is_unusual(&["3", "15"], "2", "4294967296"));
        assert!(!is_unusual(&["3", "15"], "1 1000000000", "1000000000"));
        assert!(!is_unusual(&["-3"], "2", "-1"));
        assert!(!is_unusual(&["a b c", "d e"], "2", "f"));
    }
}
