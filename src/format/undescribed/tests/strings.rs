//! Strings, with and without lengths and partners.

use super::reader::require;
use super::*;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[test]
fn a_string_becomes_short_and_plain() {
    let judge: Judge = |input| {
        let word = input.word(LETTERS)?.as_bytes();
        Some(word.windows(3).any(|three| three[0] == three[2] && three[0] != three[1]))
    };
    reaches("aba\n", 500, judge, |rng| word(rng, 5000, LETTERS) + "\n");
}

#[test]
fn a_string_shrinks_with_its_length() {
    let judge: Judge = |input| {
        let [n, k] = input.ints(1..=500)?;
        let word = input.word(LETTERS).filter(|word| word.len() as i64 == n && k <= n)?;
        Some(word[k as usize - 1..].contains("q") && k > 2)
    };
    reaches("3 3\naaq\n", 800, judge, |rng| format!("300 120\n{}\n", word(rng, 300, LETTERS)));
}

#[test]
fn strings_of_equal_length_stay_equal() {
    let judge: Judge = |input| {
        let (a, b) = (input.word(LETTERS)?, input.word(LETTERS)?);
        require(a.len() == b.len())?;
        Some(a.chars().zip(b.chars()).any(|pair| pair == ('x', 'y')))
    };
    reaches("x\ny\n", 3500, judge, |rng| times(2, |_| word(rng, 400, LETTERS) + "\n"));
}

fn balanced(rng: &mut Rng, pairs: usize) -> String {
    if pairs == 0 {
        return String::new();
    }
    let inner = rng.random_range(0..pairs);
    let (open, close) = if rng.random() { ('(', ')') } else { ('[', ']') };
    format!("{open}{}{close}{}", balanced(rng, inner), balanced(rng, pairs - 1 - inner))
}

#[test]
fn brackets_stay_balanced() {
    let judge: Judge = |input| {
        let (word, mut open) = (input.word("()[]")?, Vec::new());
        for c in word.chars() {
            match c {
                '(' => open.push(')'),
                '[' => open.push(']'),
                _ => require(open.pop() == Some(c))?,
            }
        }
        open.is_empty().then(|| word.contains("[(["))
    };
    reaches("[([])]\n", 2500, judge, |rng| balanced(rng, 200) + "\n");
}

#[test]
fn a_name_shrinks_wherever_it_is_used() {
    let judge: Judge = |input| {
        let [n] = input.ints(2..=100)?;
        let names = input.times(n, |input| input.word(LETTERS))?;
        require((1..names.len()).all(|at| !names[..at].contains(&names[at])))?;
        let asked = input.word(LETTERS)?;
        Some(names.iter().position(|&name| name == asked)? > 0)
    };
    reaches("2\na\nb\nb\n", 1000, judge, |rng| {
        let names: Vec<_> = (0..30).map(|at| word(rng, 6 + at % 5, LETTERS) + "\n").collect();
        format!("30\n{}{}", names.concat(), names[17])
    });
}

#[test]
fn characters_of_several_bytes_go_whole() {
    let judge: Judge = |input| Some(input.word("가나다라")?.contains("다라"));
    reaches("다라\n", 800, judge, |rng| {
        times(60, |_| ["가", "나", "다", "라"][rng.random_range(0..4)].into()) + "\n"
    });
}
