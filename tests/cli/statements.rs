//! Inputs, samples and limits that are read from a problem's statement.

use crate::support::{Folder, Ran, fixture, fixtures, input, suspect, warning};
use std::fs::{self, File};

const SUM: &str = "input()\nprint(sum(map(int, input().split())))";
/// Wrong where a value comes twice, which it does not in the sample.
const SUM_OF_SET: &str = "input()\nprint(sum(set(map(int, input().split()))))";
const STRESS: &str = "stress a.py -r brute.py --statement p.md --seed 1 --tests 60";
/// No rule will ever read this.
const PROMISE: &str = "It is guaranteed that the array pleases the king.";

/// A statement with one more sentence in each of two sections.
fn statement(on_input: &str, on_output: &str) -> String {
    format!(
        "Time limit: 3 seconds. Memory limit: 300 MB.\n\nAdd the numbers.\n\n## Input\n\n\
         The first line contains an integer $n$ ($1 \\le n \\le 8$).\n\n\
         The second line contains $n$ integers $a_1, \\ldots, a_n$ ($1 \\le a_i \\le 9$).\n\n{on_input}\n\n\
         ## Output\n\nPrint the sum. {on_output}\n\n```input1\n3\n1 2 4\n```\n\n```output1\n7\n```\n"
    )
}

fn sums(on_input: &str, on_output: &str) -> Folder {
    let folder = Folder::new();
    folder.write("p.md", statement(on_input, on_output)).write("brute.py", SUM).write("a.py", SUM_OF_SET);
    folder
}

#[test]
fn a_statement_that_is_understood_gives_proof_and_its_command_repeats() {
    need!("python3");
    let folder = sums("", "");
    let ran = folder.run(STRESS).expect(1, &["wrong answer", "3 s and 300 MB", "--statement p.md"]);
    let again = ran.stdout.lines().find_map(|line| line.strip_prefix("again     banrye ")).unwrap();
    assert_eq!(input(&folder.report(again)), "2\n1 1\n");
}

#[test]
fn a_pass_says_that_its_inputs_came_from_a_draft() {
    need!("python3");
    let report = sums("", "").write("a.py", format!("{SUM}\npass")).report(STRESS);
    assert_eq!(report["verdict"], "passed");
    assert!(warning(&report, "drafted_inputs").unwrap().contains("banrye spec --statement p.md"));
}

#[test]
fn an_open_sentence_makes_a_suspect_until_the_draft_is_saved() {
    need!("python3");
    let folder = sums(PROMISE, "");
    // The second run starts with the input that the first has saved.
    for _ in 0..2 {
        folder.run(STRESS).expect(4, &["suspect", "2 1 1", PROMISE]);
    }
    let draft = folder.run("spec --statement p.md").expect(0, &["Not understood", PROMISE]).stdout;
    folder.write("a.spec", draft).run(STRESS).expect(1, &["wrong answer"]).lacks(&[PROMISE]);
}

#[test]
fn a_failure_on_a_sample_is_proof_whatever_is_open() {
    need!("python3");
    let report = sums(PROMISE, "").write("a.py", "print(0)").report("stress a.py --statement p.md --no-discovery");
    assert_eq!((&report["verdict"], input(&report)), (&"wrong_answer".into(), "3\n1 2 4\n"));
}

#[test]
fn a_reference_that_crashes_is_blamed_only_if_the_draft_is_sure() {
    need!("python3");
    let fussy = "input()\na = list(map(int, input().split()))\nassert len(set(a)) == len(a)\nprint(sum(a))";
    sums(PROMISE, "").write("brute.py", fussy).run(&format!("{STRESS} --verbose")).expect(0, &["left out"]);
    sums("", "").write("brute.py", fussy).run(STRESS).expect(3, &["AssertionError"]);
}

#[test]
fn with_no_brute_force_a_crash_is_still_found() {
    need!("python3");
    let folder = sums("", "");
    folder.write("a.py", "input()\na = list(map(int, input().split()))\nprint(a[0] + a[1] + sum(a[2:]))");
    let report = folder.report("stress a.py --statement p.md --no-discovery --seed 1");
    assert_eq!((&report["verdict"], input(&report)), (&"runtime_error".into(), "1\n1\n"));
}

#[test]
fn where_several_answers_are_right_only_a_checker_can_blame_one() {
    need!("python3");
    let sentence = "If there are several answers, print any of them.";
    let folder = sums("", sentence);
    // Neither gives the sample's answer.
    let report = folder.write("brute.py", "print(1)").write("a.py", "print(2)").report(STRESS);
    suspect(&report);
    assert!(warning(&report, "several_answers").unwrap().contains(sentence));

    let checker = "import sys\nsys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())";
    folder.write("brute.py", SUM).write("checker.py", checker);
    folder.run(&format!("{STRESS} --checker checker.py")).expect(1, &["wrong answer"]);
}

#[test]
fn an_interactive_problem_needs_its_interactor() {
    sums("", "This is an interactive problem.").run(STRESS).expect(2, &["is interactive", "--interactor"]);
}

#[test]
fn the_statements_tolerance_holds_unless_a_flag_gives_another() {
    need!("python3");
    let folder = sums("", "Its absolute or relative error must not exceed $10^{-3}$.");
    folder.write("a.py", "input()\nprint(sum(map(int, input().split())) + 0.0005)");
    folder.run(STRESS).expect(0, &[]);
    folder.run(&format!("{STRESS} --tolerance 1e-9")).expect(1, &["wrong answer"]);
}

#[test]
fn every_kind_of_file_gives_a_draft_that_generates() {
    let folder = Folder::new();
    for path in fixtures("statements") {
        folder.write("page", fs::read(&path).unwrap());
        folder.run("spec --statement page").expect(0, &[]).lacks(&["from the samples alone"]);
        assert!(!folder.run("gen --statement page --seed 1").expect(0, &[]).stdout.is_empty(), "{path}");
    }
    folder.write("page", "Input\nWho knows.\nSample Input\n9 8\n7\n9 8 7\n8\n7 9\n9 7 8 9\n8\nSample Output\n3\n");
    folder.run("spec --statement page").expect(0, &["from the samples alone"]);
}

#[test]
fn a_dash_is_standard_input() {
    let (folder, page) = (Folder::new(), fixture("statements/roads.md"));
    let piped = Ran::from(folder.command("spec --statement -").stdin(File::open(&page).unwrap()).output().unwrap());
    folder.write("page", fs::read(page).unwrap());
    assert_eq!(piped.expect(0, &[]).stdout, folder.run("spec --statement page").stdout);
}

#[test]
fn compare_and_shrink_take_a_statement() {
    need!("python3");
    let compare = "compare a.py brute.py --statement p.md --seed 1";
    sums("", "").run(compare).expect(1, &["--statement p.md"]);
    sums(PROMISE, "").run(compare).expect(4, &[PROMISE]);
    let report = sums("", "").write("1.in", "4\n5 3 5 2\n").report("shrink a.py 1.in -r brute.py --statement p.md");
    assert_eq!(input(&report), "2\n1 1\n");
}

#[test]
fn stress_finds_the_statement_beside_a_file_and_passes_over_notes() {
    need!("python3");
    let folder = sums("", "");
    folder.write("a.md", "## Input\n\nI should read it faster.").run("stress a.py").expect(2, &["no inputs"]);
    folder.write("a.md", statement("", ""));
    folder.run("stress a.py --seed 1").expect(1, &["found the statement a.md", "2 1 1"]);
    // A spec outranks the draft, and the limits are still the statement's.
    folder.write("a.spec", "n:3..8; a[n]:1..9").run("stress a.py --seed 1").expect(1, &["3 1 1 1", "3 s and 300 MB"]);
}

#[test]
fn a_directory_reads_its_statement_only_for_want_of_other_inputs() {
    need!("python3");
    let folder = Folder::new();
    folder.write("p/statement.md", statement(PROMISE, "")).write("p/correct.py", SUM).write("a.py", SUM_OF_SET);
    folder.run("verify p a.py --seed 1 --tests 60").expect(4, &[PROMISE]);
    folder.write("p/input.spec", "n:2..2; a[n]:5..5");
    folder.run("verify p a.py --seed 1 --tests 60").expect(1, &["2 5 5"]).lacks(&[PROMISE]);
}

#[test]
fn a_file_that_is_no_statement_is_refused_with_the_reason() {
    let cases = [
        (SUM.to_owned(), "does not look like a statement"),
        ("%PDF-1.7".into(), "is a PDF"),
        (format!("<html>{}", "<b>".repeat(100_000)), "nested too deeply"),
        ("<p>a</p>".repeat(20 << 17), "over the limit of 8 MiB"),
    ];
    for (text, reason) in cases {
        Folder::new().write("page", text).run("gen --statement page").expect(2, &[reason]);
    }
}
