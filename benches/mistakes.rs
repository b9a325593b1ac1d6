//! How many generated inputs it takes to find each known mistake, over 20 seeds and with no corpus.
//!
//!     cargo bench --bench mistakes

use serde_json::Value;
use std::process::{Command, ExitCode};

const SEEDS: u64 = 20;
const TARGET: u64 = 2_000;

fn main() -> ExitCode {
    println!(
        "| problem | mistake | median inputs | most inputs | tokens after shrinking |\n| --- | --- | --- | --- | --- |"
    );
    let mut worst = 0;
    for problem in ["gears", "disk", "election"] {
        let runs: Vec<_> = (1..=SEEDS).map(|seed| search(problem, seed)).collect();
        for (row, line) in runs[0].iter().enumerate() {
            let sorted = |measure: fn(&Value) -> Option<u64>| {
                let mut values: Vec<_> = runs.iter().map(|run| measure(&run[row]).expect("it was found")).collect();
                values.sort_unstable();
                (values[0], values[values.len() / 2], values[values.len() - 1])
            };
            let (_, median, most) = sorted(|line| line["tests"].as_u64());
            let (fewest, _, longest) =
                sorted(|line| Some(line["counterexample"]["input"].as_str()?.split_whitespace().count() as u64));
            let tokens = if fewest == longest { fewest.to_string() } else { format!("{fewest} to {longest}") };
            println!(
                "| {problem} | `{}` | {median} | {most} | {tokens} |",
                line["mistake"].as_str().unwrap_or_default()
            );
            worst = worst.max(most);
        }
    }
    println!("\nThe worst case took {worst} inputs, against a target of {TARGET}.");
    if worst <= TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn search(problem: &str, seed: u64) -> Vec<Value> {
    let arguments = format!("counterexample {problem} --no-corpus --no-saved --json --tests 1000000 --seed {seed}");
    let output = Command::new(env!("CARGO_BIN_EXE_banrye")).args(arguments.split(' ')).output().expect("banrye runs");
    String::from_utf8_lossy(&output.stdout)
        .lines()
        .map(|line| serde_json::from_str(line).expect("it prints JSON"))
        .collect()
}
