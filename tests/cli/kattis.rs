//! Kattis packages, legacy and 2025-09.

use crate::support::{Folder, input, warning};
use serde_json::json;

const NEWER: &str = "problem_format_version: 2025-09\nlimits:\n  time_limit: 4\n";
const RIGHT: &str = "print('Yes' if int(input()) > 20 else 'No')\n";
/// It passes the package's tests.
const OFF_BY_ONE: &str = "print('Yes' if int(input()) >= 20 else 'No')\n";
const VALIDATOR: &str = "import re, sys\ntext = sys.stdin.read()\n\
    sys.exit(42 if re.fullmatch(r'[1-9]\\d*\\n', text) and int(text) <= 30 else 43)\n";
const VERIFY: &str = "verify p a.py --seed 1 --no-saved";

/// The input is a number up to 30, and the answer says whether it is over 20.
fn package(settings: &str) -> Folder {
    let folder = Folder::new();
    folder.write("p/problem.yaml", settings).write("p/submissions/accepted/right.py", RIGHT);
    for (name, input, answer) in [("sample/1", "3\n", "No\n"), ("secret/group/big", "27\n", "Yes\n")] {
        folder.write(&format!("p/data/{name}.in"), input).write(&format!("p/data/{name}.ans"), answer);
    }
    folder
}

#[test]
fn each_submission_is_held_to_its_folders_verdict() {
    need!("python3");
    for settings in ["name: Over twenty\n", NEWER] {
        let folder = package(settings);
        folder
            .write("p/submissions/wrong_answer/no.py", "print('No')\n")
            .write("p/submissions/run_time_error/raises.py", "raise ValueError\n")
            .write("p/submissions/accepted/other.hs", "main = undefined\n")
            .write("p/submissions/nearly/a.py", RIGHT);
        let lines = folder.run("crosscheck p --json").expect(0, &[]).json();
        let verdicts = Vec::from_iter(lines.iter().map(|line| &line["verdict"]));
        assert_eq!(verdicts, ["passed", "wrong_answer", "runtime_error"]);

        folder.write("p/submissions/run_time_error/raises.py", "print('No')\n");
        let said =
            ["should get runtime error, but gets wrong answer", "other.hs", "nearly is not named after a verdict"];
        folder.run("crosscheck p").expect(3, &said);
    }
}

#[test]
fn the_default_comparison_ignores_case_unless_told() {
    need!("python3");
    let shouts = RIGHT.replace("Yes", "YES");
    assert_eq!(package(NEWER).write("a.py", &shouts).report(VERIFY)["verdict"], "passed");
    let newer = package(NEWER);
    newer.write("p/data/test_group.yaml", "output_validator_args: [case_sensitive]\n");
    for folder in [newer, package("validator_flags: case_sensitive\n")] {
        assert_eq!(input(&folder.write("a.py", &shouts).report(VERIFY)), "27\n");
    }
}

#[test]
fn the_limits_are_the_packages_and_a_missing_one_is_measured() {
    need!("python3");
    let report = package(&format!("{NEWER}  memory: 300\n")).write("a.py", RIGHT).report(VERIFY);
    assert_eq!((&report["coverage"]["limit_seconds"], warning(&report, "measured_time_limit")), (&json!(4.0), None));
    assert_eq!(report["coverage"]["limit_bytes"], 300 << 20);
    for (file, text) in [("p/.timelimit", "7\n"), ("p/domjudge-problem.ini", "name = x\ntimelimit = '7'\n")] {
        assert_eq!(package("").write(file, text).write("a.py", RIGHT).report(VERIFY)["coverage"]["limit_seconds"], 7.0);
    }
    let report = package("").write("a.py", RIGHT).report(VERIFY);
    assert!(warning(&report, "measured_time_limit").unwrap().contains("submissions/accepted/right.py takes"));
}

#[test]
fn javascript_starts_under_the_formats_usual_memory_limit() {
    need!("python3", "node");
    let folder = package(NEWER);
    folder.write("a.js", "console.log(+require('fs').readFileSync(0, 'utf8') > 20 ? 'Yes' : 'No');\n");
    assert_eq!(folder.report("verify p a.js")["verdict"], "passed");
}

#[test]
fn an_input_validator_of_several_files_lets_a_failure_be_shrunk() {
    need!("python3", "g++");
    let python = [("main.py", "import rules\n"), ("rules.py", VALIDATOR)];
    let main = "#include <cstdio>\n#include \"rules.h\"\nint main() { int n; return scanf(\"%d\", &n) == 1 && fits(n) ? 42 : 43; }";
    let cpp = [
        ("check.cpp", main),
        ("rules.h", "bool fits(int);"),
        ("rules.cpp", "bool fits(int n) { return n > 0 && n <= 30; }"),
    ];
    for files in [&python[..], &cpp] {
        let folder = package(NEWER);
        files.iter().for_each(|(name, text)| _ = folder.write(&format!("p/input_validators/range/{name}"), text));
        assert_eq!(input(&folder.write("a.py", "print('No')\n").report(VERIFY)), "21\n");
        folder.write("p/data/sample/1.in", "31\n").run(VERIFY).expect(3, &["data/sample/1.in"]);
    }
}

#[test]
fn a_derived_failure_is_only_a_suspect_where_a_validator_was_not_run() {
    need!("python3");
    let folder = package(NEWER);
    folder.write("p/input_validators/range.py", VALIDATOR).write("p/submissions/accepted/also.py", RIGHT);
    folder.write("a.py", OFF_BY_ONE.replace(">= 20", "in range(21, 30)"));
    assert_eq!(input(&folder.report(VERIFY)), "30\n");
    folder.write("p/input_validators/strict.ctd", "WHILE(!ISEOF) INT(1, 29) NEWLINE END\n");
    let report = folder.report(VERIFY);
    assert_eq!((&report["verdict"], &report["suspect"]["input"]), (&json!("suspect"), &json!("30\n")));
    assert!(warning(&report, "skipped_file").unwrap().contains("strict.ctd"));
}

#[test]
fn an_output_validator_gets_its_flags_and_says_why_in_the_feedback_folder() {
    need!("python3");
    let validator = "import sys\n_, _, answer, feedback, length = sys.argv\n\
        if sys.stdin.read()[: int(length)] == open(answer).read()[: int(length)]:\n    sys.exit(42)\n\
        open(feedback + 'judgemessage.txt', 'w').write('another initial')\nsys.exit(43)\n";
    let (legacy, newer) = (package("validation: custom\nvalidator_flags: '1'\n"), package(NEWER));
    newer.write("p/data/test_group.yaml", "output_validator_args: ['1']\n");
    for (folder, file) in [(legacy, "p/output_validators/initial/v.py"), (newer, "p/output_validator/v.py")] {
        folder.write(file, validator).write("a.py", RIGHT.replace("Yes", "Yep"));
        assert_eq!(folder.report(VERIFY)["verdict"], "passed");
        folder.write("a.py", "print('No')\n").run(VERIFY).expect(1, &["another initial"]);
        folder.write(file, "").run(VERIFY).expect(3, &["42"]);
    }
}

#[test]
fn an_interactive_validator_talks_to_the_submission() {
    need!("python3");
    let validator = "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\n\
        sys.exit(42 if sys.stdin.readline() == open(sys.argv[2]).read() else 43)\n";
    let (legacy, newer) =
        (package("validation: custom interactive\n"), package(&format!("{NEWER}type: interactive\n")));
    for (folder, file) in [(legacy, "p/output_validators/v.py"), (newer, "p/output_validator/v.py")] {
        assert_eq!(folder.write(file, validator).write("a.py", RIGHT).report(VERIFY)["verdict"], "passed");
        // No other input has the answer file that this validator needs.
        assert_eq!(folder.report(&format!("{VERIFY} -s n:1..30"))["tests"], 2);
        folder.write("a.py", "input()\nprint('No')\n").run(VERIFY).expect(1, &["judge 27 solution No"]);
    }
}

#[test]
fn what_is_not_supported_is_named_or_refused() {
    need!("python3");
    let newer = |more: &str| format!("{NEWER}{more}\n");
    let cases = [
        (newer("type: scoring"), 0, "scoring"),
        (newer("type: multi-pass"), 2, "multi-pass"),
        ("problem_format_version: 2031-01".into(), 2, "2031-01"),
        ("validator_flags: sorted".into(), 2, "'sorted'"),
        ("limits: [".into(), 2, "problem.yaml"),
    ];
    for (settings, code, phrase) in cases {
        package(&settings).write("a.py", RIGHT).run(VERIFY).expect(code, &[phrase]);
    }
    let folder = package(NEWER);
    folder
        .write("a.py", RIGHT)
        .write("p/static_validator/s.py", "")
        .run(VERIFY)
        .expect(0, &["static_validator is not run"]);
    folder.write("p/data/sample/1.yaml", "args: [easy]").run(VERIFY).expect(2, &["1.in gives a submission arguments"]);
    package(NEWER).write("a.py", RIGHT).write("p/include/python3/a.py", "").run(VERIFY).expect(2, &["p/include"]);
}

#[test]
fn each_test_is_judged_by_its_own_groups_flags_when_it_is_shrunk_and_run_again_too() {
    need!("python3");
    let folder = package(NEWER);
    folder
        .write("p/input_validators/range.py", VALIDATOR)
        .write("p/data/sample/2.in", "22\n")
        .write("p/data/sample/2.ans", "Yes\n");
    folder.write("p/data/secret/group/test_group.yaml", "output_validator_args: [case_sensitive]\n");
    // Only a sample and inputs of no group show this, and there the case does not count.
    folder.write("a.py", "n = int(input())\nprint('Yes' if n == 27 else 'YES' if n > 20 else 'NO')\n");
    assert_eq!(folder.report(VERIFY)["verdict"], "passed");

    folder.write("a.py", RIGHT.replace("Yes", "YES"));
    assert_eq!(input(&folder.report("verify p a.py --seed 1")), "21\n");
    let again = folder.report("verify p a.py --seed 1 --no-corpus");
    assert_eq!((input(&again), &again["tests"]), ("21\n", &json!(1)));
}

#[test]
fn a_map_of_flags_names_the_output_validator_and_its_arguments() {
    need!("python3");
    let validator = "import sys\nlength = int(sys.argv[4])\nsys.exit(42 if input()[:length] == open(sys.argv[2]).read()[:length] else 43)";
    let folder = package("validation: custom\n");
    folder.write("p/output_validators/initial/v.py", validator).write("p/output_validators/other.py", "exit(43)");
    folder
        .write("p/data/testdata.yaml", "output_validator_flags:\n  name: initial\n  flags: 1\n")
        .write("p/.timelimit", "4");
    assert_eq!(folder.write("a.py", RIGHT.replace("Yes", "Yep")).report(VERIFY)["verdict"], "passed");
    folder.write("p/data/secret/testdata.yaml", "output_validator_flags:\n  name: initial\n  flags: 3\n");
    assert_eq!(input(&folder.report(VERIFY)), "27\n");
}

#[test]
fn an_output_validator_that_accepts_anything_is_left_out_unless_declared_and_then_at_fault() {
    need!("python3");
    let folder = package("validation: default\n");
    folder.write("p/output_validators/shape.py", "exit(42)").write("p/.timelimit", "4").write("a.py", "print('No')");
    folder.run(VERIFY).expect(1, &["shape.py was left out"]);
    folder.write("p/problem.yaml", "validation: custom\n").run(VERIFY).expect(3, &["shape.py accepts nonsense", "43"]);
}

#[test]
fn an_input_validators_other_files_get_the_constants_and_lie_in_its_working_folder() {
    need!("python3", "gcc");
    let reading = |path: &str| format!("import os\nexit(42 if int(input()) <= int(open({path}).read()) else 43)");
    let (from_here, from_itself) = (reading("'most.txt'"), reading("os.path.dirname(__file__) + '/most.txt'"));
    let main = "#include <stdio.h>\n#include \"most.h\"\nint least(void);\n\
        int main() { int n; return scanf(\"%d\", &n) == 1 && least() <= n && n <= MOST ? 42 : 43; }";
    let validators: [&[(&str, &str)]; 4] = [
        &[("v.c", main), ("most.h", "#define MOST {{most}}"), ("least.c", "int least(void) { return {{least}}; }")],
        &[
            ("main.py", "from rules import MOST\nexit(42 if int(input()) <= MOST else 43)"),
            ("rules.py", "MOST = {{most}}"),
        ],
        &[("v.py", &from_here), ("most.txt", "30")],
        &[("v.py", &from_itself), ("most.txt", "{{most}}")],
    ];
    for files in validators {
        let (folder, verify) =
            (package(&format!("{NEWER}constants:\n  least: 1\n  most: 30\n")), format!("{VERIFY} --no-derived"));
        for (name, text) in files {
            folder.write(&format!("p/input_validators/v/{name}"), text);
        }
        assert_eq!(folder.write("a.py", RIGHT).report(&verify)["verdict"], "passed", "{files:?}");
        folder.write("p/data/sample/1.in", "31\n").run(&verify).expect(3, &["data/sample/1.in is invalid"]);
    }
}

#[test]
fn a_test_with_no_answer_file_is_answered_by_an_accepted_submission() {
    need!("python3");
    let folder = package(NEWER);
    assert_eq!(input(&folder.write("p/data/secret/edge.in", "20\n").write("a.py", OFF_BY_ONE).report(VERIFY)), "20\n");
}

#[test]
fn the_corpus_is_where_verify_reads() {
    need!("python3");
    let folder = package(NEWER);
    folder.write("p/input_validators/range.py", VALIDATOR).write("new.txt", "19\n");
    folder.write("p/submissions/wrong_answer/early.py", RIGHT.replace("20", "10"));
    folder.run("corpus check p").expect(3, &["nothing catches"]);
    folder.run("corpus add p new.txt --name early").expect(0, &["added p/data/secret/early.in"]);
    assert_eq!(folder.read("p/data/secret/early.ans"), "No\n");
    folder.run("corpus check p").expect(0, &["3 entries are right"]);
    folder.run("corpus minimize p").expect(0, &["shrank p/data/secret/early.in"]);
    assert_eq!(folder.read("p/data/secret/early.in"), "11\n");
    assert_eq!(input(&folder.report("verify p p/submissions/wrong_answer/early.py --no-derived")), "11\n");
    folder.write("p/data/secret/early.ans", "Yes\n").run("corpus check p").expect(3, &["early.ans"]);

    // The newer format allows no test beside groups.
    let grouped = package(NEWER);
    grouped.write("p/data/secret/group/test_group.yaml", "").write("new.txt", "19\n");
    grouped.run("corpus add p new.txt --name new").expect(0, &["added p/data/secret/group/new.in"]);
}
