//! The examples of the README and of the Korean quick start, run as they stand.

use crate::support::{Folder, in_repository};
use regex_lite::Regex;
use std::fs;

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(in_repository(page)).unwrap();
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned())).collect()
}

fn with_the_examples() -> Folder {
    let folder = Folder::new();
    let runs = ["brute.py", "greedy.py", "problem.md", "problem.ko.txt"].map(|name| format!("examples/runs/{name}"));
    for path in runs.iter().map(String::as_str).chain(["examples/submissions/disk_rounded_mean.rs"]) {
        folder.write(path, fs::read(in_repository(path)).unwrap());
    }
    folder
}

#[test]
fn the_output_shown_is_the_output_printed() {
    need!("python3");
    // How many inputs the experiments get to depends on the machine too.
    let seconds = Regex::new(r"\d+\.\d( s|초)").unwrap();
    let why = Regex::new(r"(?ms)^(?:cause|when|any value|passes|원인|조건|아무 값|통과) .*?\n\n").unwrap();
    let shown = ["README.md", "docs/quickstart.ko.md"].map(|page| blocks(page, "console")).concat();
    assert_eq!(shown.len(), 3);
    for block in shown {
        let (command, output) = block.strip_prefix("$ banrye ").unwrap().split_once('\n').unwrap();
        let printed = with_the_examples().run(command).stdout;
        let [printed, shown] =
            [&printed, output].map(|text| seconds.replace_all(&why.replace(text, ""), "_").into_owned());
        assert_eq!(printed, shown);
    }
}

#[test]
fn every_command_does_its_job() {
    need!("python3");
    let folder = with_the_examples();
    let mut ran = 0;
    for line in blocks("README.md", "sh").concat().lines() {
        let line = line.split(" #").next().unwrap();
        if let Some(arguments) = line.strip_prefix("banrye ") {
            // Every submission in the README is a wrong one.
            folder.run(arguments).expect(i32::from(arguments.starts_with("verify")), &[]);
            ran += 1;
        }
    }
    assert!(ran >= 5);
}
