//! The examples of the README, the tutorial and the Korean quick start, run as they stand.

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
    // The tutorial is followed from its own folder.
    for name in ["problem.md", "rooms.py", "brute.py"] {
        folder.write(name, fs::read(in_repository(&format!("examples/tutorial/{name}"))).unwrap());
    }
    folder
}

#[test]
fn the_output_shown_is_the_output_printed() {
    need!("python3");
    // How many inputs the experiments get to depends on the machine too.
    let seconds = Regex::new(r"\d+\.\d( s|초)").unwrap();
    let why = Regex::new(r"(?ms)^(?:cause|when|any value|passes|원인|조건|아무 값|통과) .*?\n\n").unwrap();
    let shown = ["README.md", "docs/tutorial.md", "docs/quickstart.ko.md"].map(|page| blocks(page, "console")).concat();
    assert_eq!(shown.len(), 4);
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

#[test]
fn the_tutorial_shows_its_own_files_and_a_spec_that_finds_the_fault() {
    need!("python3");
    let folder = with_the_examples();
    for (block, name) in blocks("docs/tutorial.md", "python").iter().zip(["rooms.py", "brute.py"]) {
        assert!(folder.read(name).ends_with(block), "{name}");
    }
    let command = blocks("docs/tutorial.md", "sh").pop().unwrap();
    folder.run(command.strip_prefix("banrye ").unwrap()).expect(1, &["wrong answer"]);
}

#[test]
fn the_spec_of_the_one_page_manual_gives_an_input() {
    let folder = Folder::new();
    folder.write("a.spec", blocks("docs/one-page.md", "spec").concat()).run("gen -s a.spec --seed 1").expect(0, &[]);
}
