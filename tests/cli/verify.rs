//! The main job: verdicts, minimal counterexamples, saved failures and the report.

use crate::support::{Folder, fixture, in_repository, input, tokens};
use serde_json::json;
use std::fs;
use std::os::unix::fs::PermissionsExt;

const SEARCH_ONLY: &str = "--no-saved --no-corpus --no-sanitize";

fn rounded_mean() -> String {
    in_repository("examples/submissions/disk_rounded_mean.rs")
}

#[test]
#[ignore = "takes several seconds"]
fn a_rounded_mean_shrinks_to_ten_tokens_from_each_of_20_seeds() {
    let folder = Folder::new();
    for seed in 0..20 {
        let report = folder
            .report(&format!("verify disk {} {SEARCH_ONLY} --no-hints --seed {seed} --tests 2000", rounded_mean()));
        assert!(input(&report).starts_with("2 2 1\n") && tokens(input(&report)) == 10, "{report:#}");
    }
}

#[test]
#[cfg_attr(not(linux_back_end), ignore = "only Linux gives no warning")]
fn the_json_has_the_documented_keys_and_the_failure_is_saved() {
    let folder = Folder::new();
    let report = folder.report(&format!("verify 17822 {} --seed 7", rounded_mean()));
    let expected = json!({
        "schema": 1, "problem": "disk", "submission": rounded_mean(), "verdict": "wrong_answer", "seed": 7,
        "engine": "resident", "mistake": "integer-average", "warnings": [],
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key}");
    }
    let manual = fs::read_to_string(in_repository("docs/one-page.md")).unwrap();
    for object in [&report, &report["counterexample"], &report["diagnosis"]] {
        for key in object.as_object().unwrap().keys() {
            assert!(manual.contains(&format!("`{key}`")), "`{key}` is not documented");
        }
    }
    assert!(report["tests"].as_u64() > Some(0) && report["seconds"].is_f64());
    let found = &report["counterexample"];
    assert_eq!((&found["expected"], &found["actual"], &found["disputed"]), (&json!("6"), &json!("4"), &json!(false)));
    assert_eq!(folder.read(found["path"].as_str().unwrap()), "2 2 1\n1 2\n1 2\n2 0 1\n");
}

#[test]
fn the_printed_command_runs_the_saved_failure_first() {
    let folder = Folder::new();
    folder.write("my 풀이.rs", fs::read(rounded_mean()).unwrap());
    let ran = folder
        .run("verify '원판 돌리기' 'my 풀이.rs' --seed 1")
        .expect(1, &["wrong answer", "expected 6 actual 4", "saved .banrye/disk/"]);
    let again = ran.stdout.lines().find_map(|line| line.strip_prefix("again")).unwrap();
    let again = again.trim().strip_prefix("banrye ").unwrap();
    assert_eq!(folder.report(again)["tests"], 1);
    assert_ne!(folder.report(&format!("{again} --no-saved"))["tests"], 1);
}

#[test]
fn a_saved_file_that_is_no_longer_valid_is_skipped_with_a_warning() {
    let folder = Folder::new();
    folder.write(".banrye/gears/edited.in", "hello\n");
    folder
        .run(&format!("verify gears {} --tests 5", fixture("correct/gears.rs")))
        .expect(0, &["edited.in was skipped: line 1"]);
}

#[test]
fn workers_and_engines_do_not_change_the_result() {
    need!("g++");
    let run = |flags| {
        let file = fixture("listed/disk_equal-to-average-moves.cpp");
        let report =
            Folder::new().report(&format!("verify disk {file} {SEARCH_ONLY} --no-hints --seed 5 --tests 3000 {flags}"));
        (report["tests"].clone(), report["counterexample"].clone())
    };
    let first = run("--jobs 1");
    assert!(first.1.is_object());
    assert_eq!(run("--jobs 4"), first);
    assert_eq!(run("--jobs 3 --engine process"), first);
}

#[test]
fn a_pass_says_what_it_covered() {
    let folder = Folder::new();
    let command = format!("verify gears {} --seed 1", fixture("correct/gears.rs"));
    let phrases = ["passed", "200 generated", "long-chains", "largest", "would have caught 6 of the 6 known mistakes"];
    folder.run(&format!("{command} --tests 200 --verbose")).expect(0, &phrases);
    // The simplest input alone shows none of them.
    let report = folder.report(&format!("{command} --tests 1 --no-corpus"));
    assert_eq!((&report["tests"], &report["coverage"]["mistakes_caught"]), (&json!(1), &json!(0)));
}

#[test]
fn the_largest_sizes_run_even_with_no_time_at_all() {
    let report = Folder::new().report(&format!("verify gears {} --time 0 --no-corpus", fixture("correct/gears.rs")));
    assert!(report["coverage"]["sizes"]["largest"].as_u64() >= Some(3), "{report:#}");
}

#[test]
fn any_executable_can_be_verified_and_a_crash_shows_its_last_words() {
    let folder = Folder::new();
    folder.write("solve", "#!/bin/sh\necho 'it broke' >&2\nexit 3\n");
    fs::set_permissions(folder.path("solve"), fs::Permissions::from_mode(0o755)).unwrap();
    folder.run("verify gears solve").expect(1, &["runtime error", "stderr it broke", "exited with code 3"]);
}

#[test]
fn shrink_minimises_the_users_own_input() {
    let folder = Folder::new();
    folder
        .write("fine.txt", "2 2 1\n1 1\n1 1\n2 0 1\n")
        .write("wrong.txt", "3 3 1\n10 20 31\n40 51 60\n70 80 99\n3 1 2\n");
    let report = folder.report(&format!("shrink disk {} wrong.txt --seed 1", rounded_mean()));
    assert_eq!((tokens(input(&report)), &report["tests"]), (10, &json!(1)));
    assert_eq!(folder.report(&format!("shrink disk {} fine.txt", rounded_mean()))["verdict"], "passed");
}

#[test]
fn many_submissions_end_with_a_table_and_a_bad_file_stops_nothing() {
    let folder = Folder::new();
    folder.write("group/kim/right.rs", fs::read(fixture("correct/gears.rs")).unwrap());
    folder.write("group/broken.rs", "fn main() {").write("group/notes.txt", "not source");
    let rows = ["missing.py not tested", "group/broken.rs compile error 0", "group/kim/right.rs passed 10"];
    folder.run("verify gears missing.py group --tests 10 --no-corpus").expect(2, &rows);
    let ran = folder.run("verify gears group --tests 10 --json").expect(1, &[]);
    assert_eq!(Vec::from_iter(ran.json().iter().map(|report| report["verdict"].clone())), ["compile_error", "passed"]);
}

#[test]
fn a_run_with_nothing_to_test_is_no_pass() {
    let folder = Folder::new();
    folder
        .write("a/notes.txt", "")
        .write("b/notes.txt", "")
        .run("verify disk a b")
        .expect(2, &["holds no source files"]);
    folder.run(&format!("verify disk {} --tests 0 --no-corpus", rounded_mean())).expect(2, &["leave no input"]);
}
