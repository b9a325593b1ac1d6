//! A directory's rejected solutions, as its known mistakes.

use crate::support::{Folder, files_in, tokens};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

const NUMBERS: &str = "input()\na = list(map(int, input().split()))\n";
/// It catches `rejected_zero.py`, and is far from minimal.
const NEGATIVE: &str = "3\n-5 -6 -7\n";

/// The answer is the greatest number. The sample catches only the solution that prints the last.
fn problem(with_spec: bool) -> Folder {
    let folder = Folder::new();
    folder.run(if with_spec { "new --spec p" } else { "new p" }).expect(0, &[]);
    fs::remove_file(folder.path("p/rejected.py")).unwrap();
    folder
        .write("p/correct.py", format!("{NUMBERS}print(max(a))\n"))
        .write("p/rejected_zero.py", format!("# It starts from 0.\n{NUMBERS}print(max(a + [0]))\n"))
        .write("p/rejected_last.py", format!("{NUMBERS}print(a[-1])\n"))
        .write("p/sample_1.in", "2\n4 3\n")
        .write("p/sample_1.out", "4\n");
    folder
}

fn contents(folder: &Folder, name: &str) -> BTreeMap<String, String> {
    let named =
        |path: std::path::PathBuf| (path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap());
    files_in(&folder.path(name)).into_iter().map(named).collect()
}

#[test]
fn each_gets_a_minimal_input_and_a_line_in_the_list() {
    need!("python3");
    let folder = problem(true);
    let found = folder.run("counterexample p --seed 1 --json").expect(0, &[]).json();
    let found = Vec::from_iter(found.iter().map(|line| json!([line["mistake"], line["counterexample"]["input"]])));
    assert_eq!(found, [json!(["rejected_last.py", "2\n1 0\n"]), json!(["rejected_zero.py", "1\n-1\n"])]);
    folder
        .run("counterexample p rejected_zero --seed 1")
        .expect(0, &["It starts from 0.", "right answer -1, mistaken 0"]);
    folder.run("counterexample p rejected_zer").expect(2, &["Did you mean 'rejected_zero.py'?"]);
    folder.run("list p").expect(0, &["references correct.py", "largest", "rejected_zero.py It starts from 0."]);

    folder.write("p/rejected_last.py", folder.read("p/correct.py"));
    folder.run("counterexample p rejected_last.py --tests 40").expect(2, &["None of"]);
}

#[test]
fn a_submission_is_named_after_one_only_if_it_is_the_same_on_every_input() {
    need!("python3");
    for with_spec in [true, false] {
        let folder = problem(with_spec);
        folder.write("same.py", format!("{NUMBERS}print(max(0, max(a)))\n"));
        folder
            .run("verify p same.py --seed 1 --time 600")
            .expect(1, &["behaves like rejected_zero.py", "It starts from 0."]);
        folder.write("near.py", format!("{NUMBERS}print(max(0, max(a[:3])))\n"));
        assert_eq!(folder.report("verify p near.py --seed 1 --time 600")["mistakes"], json!([]));
        // One that cannot be built takes nothing from the verdict.
        folder.write("p/rejected_last.py", "print(");
        assert_eq!(folder.report("verify p same.py --seed 1 --time 600")["mistake"], "rejected_zero.py");
    }
}

#[test]
fn the_corpus_is_kept_among_the_users_files_and_never_changes_one() {
    need!("python3");
    let folder = problem(true);
    folder.run("corpus check p").expect(3, &["nothing catches rejected_zero.py"]).lacks(&["rejected_last.py"]);
    folder.write("a.txt", NEGATIVE).write("b.txt", "2\n-8 -9\n").write("p/rejected_zero.out", "notes\n");
    folder
        .run("corpus add p a.txt p/sample_1.in --name rejected_zero")
        .expect(0, &["p/rejected_zero-2.in", "duplicate of p/sample_1.in"]);
    folder.run("corpus check p").expect(0, &["2 entries are right, and catch all 2 mistakes"]);
    folder.run("corpus minimize p").expect(0, &["shrank p/rejected_zero-2.in from 4 to 2 tokens"]);
    assert_eq!(folder.report("verify p p/rejected_zero.py --tests 0 --no-hints")["counterexample"]["input"], "1\n-1\n");

    // One is the user's under a name like ours, and one was ours until the user edited it.
    folder.run("corpus add p b.txt --name rejected_zero").expect(0, &["p/rejected_zero-3.in"]);
    folder.write("p/rejected_zero-3.in", "2\n-8 -10\n").write("p/rejected_zero-9.in", NEGATIVE);
    let before = contents(&folder, "p");
    folder.run("corpus minimize p").expect(0, &["nothing to change"]);
    assert_eq!((&contents(&folder, "p"), &*before["rejected_zero.out"]), (&before, "notes\n"));
    folder.write("p/sample_1.out", "3\n").run("corpus check p").expect(3, &["sample_1.in: its .out file says '3'"]);
}

#[test]
fn crosscheck_shows_which_test_catches_which() {
    need!("python3");
    let folder = problem(true);
    let table = ["test 1 2 sample_1.in WA .", ".in . WA", "1 rejected_last.py 2 rejected_zero.py"];
    folder.run("crosscheck p --seed 1 --tests 60").expect(0, &table);
    let lines = folder.run("crosscheck p --seed 1 --tests 60 --json").json();
    assert_eq!([&lines[1]["caught_by"], &lines[2]["caught_by"]], [&json!(["sample_1.in"]), &json!([])]);
}

#[test]
fn a_test_set_has_the_samples_a_catch_for_each_and_the_largest_inputs_once() {
    need!("python3");
    let folder = problem(true);
    folder.write("p/input.spec", "n:1..500; a[n]:-9..9");
    let write = "gen p --test-set --out t --seed 1";
    folder.run(write).expect(
        0,
        &["t/1.in sample_1.in catches rejected_last.py", "t/2.in a counterexample, shrunk catches rejected_zero.py"],
    );
    let files = contents(&folder, "t");
    let inputs = Vec::from_iter(files.iter().filter(|(name, _)| name.ends_with(".in")).map(|(_, input)| input));
    assert_eq!((BTreeSet::from_iter(&inputs).len(), files.len()), (inputs.len(), 2 * inputs.len()));
    let sizes = BTreeSet::from_iter(inputs.iter().map(|input| tokens(input)));
    assert!(sizes.contains(&2) && sizes.contains(&501), "{sizes:?}");
    folder.run("verify p p/correct.py --corpus t --tests 0").expect(0, &[]);

    folder.run(write).expect(0, &["wrote 0 tests"]);
    assert_eq!(contents(&folder, "t"), files);
}
