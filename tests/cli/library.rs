//! The public Rust API.

use banrye::{Check, CheckError};

fn gears(input: &str) -> u32 {
    let mut words = input.split_whitespace();
    let mut gears: Vec<u8> = words.by_ref().take(4).map(|word| u8::from_str_radix(word, 2).unwrap()).collect();
    let numbers: Vec<i32> = words.skip(1).map(|word| word.parse().unwrap()).collect();
    for command in numbers.chunks(2) {
        let (before, chosen) = (gears.clone(), command[0] as usize - 1);
        for (i, gear) in gears.iter_mut().enumerate() {
            if (i.min(chosen)..i.max(chosen)).all(|left| before[left] >> 5 & 1 != before[left + 1] >> 1 & 1) {
                let clockwise = (command[1] == 1) == (i % 2 == chosen % 2);
                *gear = gear.rotate_right(if clockwise { 1 } else { 7 });
            }
        }
    }
    gears.iter().enumerate().map(|(i, gear)| u32::from(gear >> 7) << i).sum()
}

#[test]
fn a_right_function_passes_the_corpus_and_the_generated_inputs() {
    assert!(Check::new("gears").seed(9).tests(300).run(gears).unwrap() > 300);
}

#[test]
fn a_panic_is_a_failure_and_is_shrunk() {
    let fragile = |input: &str| if input.lines().count() > 7 { panic!("too long") } else { gears(input) };
    let Err(CheckError::Failed(found)) = Check::new("14891").run(fragile) else { panic!("it passed") };
    assert_eq!((&*found.input, found.actual), ("00000000\n00000000\n00000000\n00000000\n3\n1 1\n1 1\n1 1\n", None));
}

#[test]
fn an_unknown_problem_is_an_error_and_not_a_pass() {
    assert!(Check::new("gaers").run(gears).unwrap_err().to_string().contains("Did you mean 'gears'?"));
}
