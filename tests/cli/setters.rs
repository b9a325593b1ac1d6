//! `crosscheck` on a setter's package: whether its solutions agree, and whether its tests are strong.

use crate::support::{Folder, files_in};
use serde_json::{Value, json};

const DOUBLE: &str = "print(2 * int(input()))\n";
const UP_TO_A_BILLION: &str = "import re, sys\ntext = sys.stdin.read()\n\
    sys.exit(42 if re.fullmatch(r'[1-9]\\d*\\n', text) and int(text) <= 10**9 else 43)\n";
const CROSSCHECK: &str = "crosscheck p --seed 1 --tests 60";

/// The answer is twice the input.
fn doubling() -> Folder {
    let folder = Folder::new();
    folder
        .write("p/problem.yaml", "name: Double\n")
        .write("p/.timelimit", "2")
        .write("p/submissions/accepted/a.py", DOUBLE);
    add_test(&folder, "sample/1", 21, 42);
    folder
}

fn add_test(folder: &Folder, name: &str, input: u32, answer: u32) {
    folder
        .write(&format!("p/data/{name}.in"), format!("{input}\n"))
        .write(&format!("p/data/{name}.ans"), format!("{answer}\n"));
}

fn line_of<'a>(lines: &'a [Value], name: &str) -> &'a Value {
    lines.iter().find(|line| line["submission"].as_str().is_some_and(|path| path.ends_with(name))).unwrap()
}

#[test]
fn an_accepted_solution_that_the_others_outvote_is_shown_with_each_output() {
    need!("python3", "gcc");
    let folder = doubling();
    let in_c = |kind: &str| {
        format!(
            "#include <stdio.h>\nint main(void) {{ int n; scanf(\"%d\", &n); printf(\"%u\\n\", ({kind})(2u * n)); }}\n"
        )
    };
    folder
        .write("p/input_validators/v.py", UP_TO_A_BILLION)
        .write("p/submissions/accepted/narrow.c", in_c("unsigned short"))
        .write("p/submissions/accepted/wide.c", in_c("unsigned"));
    let lines = folder.run(&format!("{CROSSCHECK} --json")).expect(3, &[]).json();
    assert_eq!(
        ["a.py", "wide.c", "narrow.c"].map(|name| line_of(&lines, name)["as_expected"] == true),
        [true, true, false]
    );
    let outputs = &line_of(&lines, "narrow.c")["outputs"];
    assert_eq!([&outputs[0]["output"], &outputs[1]["output"]], ["65536", "0"]);
    assert_eq!(outputs[1]["solutions"], json!(["submissions/accepted/narrow.c"]));

    // Nor is it its own reference under `verify`.
    let report = folder.report("verify p p/submissions/accepted/narrow.c --seed 1 --tests 60 --no-saved");
    assert_eq!(report["counterexample"]["input"], "32768\n");
}

#[test]
fn a_wrong_solution_that_the_tests_miss_is_a_suspect_until_its_input_is_added() {
    need!("python3");
    let folder = doubling();
    folder
        .write("p/input_validators/v.ctd", "INT(1, 1000000000) NEWLINE\n")
        .write("p/submissions/wrong_answer/w.py", "print(2 * int(input()) % 1000)\n");
    folder
        .run(CROSSCHECK)
        .expect(4, &["w.py passes all the tests", "(1 token) 500", "--add-tests"])
        .lacks(&["left out"]);
    folder.run(&format!("{CROSSCHECK} --add-tests")).expect(4, &[]);
    assert_eq!(["in", "ans"].map(|end| folder.read(&format!("p/data/secret/catches-w.{end}"))), ["500\n", "1000\n"]);
    folder.run(CROSSCHECK).expect(0, &["w.py is caught"]);
}

#[test]
fn mutants_find_a_missing_boundary_and_none_once_it_is_added() {
    need!("python3");
    let folder = doubling();
    folder
        .write("p/input_validators/v.ctd", "INT(1, 30) NEWLINE\n")
        .write("p/submissions/accepted/a.py", "n = int(input())\nprint(2 * n if n > 9 else 0)\n");
    add_test(&folder, "secret/low", 2, 0);
    let mutants = format!("{CROSSCHECK} --mutants --json");
    let measured = folder.run(&format!("{mutants} --add-tests")).expect(4, &[]).json().remove(0);
    let holes = measured["holes"].as_array().unwrap();
    assert!(
        holes.iter().any(|hole| hole["after"] == "print(2 * n if n >= 9 else 0)" && hole["input"] == "9\n"),
        "{measured}"
    );
    assert!(measured["closing"].as_array().unwrap().len() < holes.len());
    assert_eq!(folder.run(&mutants).expect(0, &[]).json()[0]["holes"], json!([]));
}

#[test]
fn the_generators_of_a_package_are_run_even_before_it_has_tests() {
    need!("python3");
    let folder = Folder::new();
    folder
        .write("p/problem.yaml", "problem_format_version: 2025-09\nlimits:\n  time_limit: 2\n")
        .write("p/generators/generators.yaml", "data:\n  secret:\n    data:\n      - a: number.py {seed:1} 500\n      - b:\n          generate: broken.py {seed}\n")
        .write("p/generators/number.py", "import sys\nprint(int(sys.argv[2]) + int(sys.argv[1]) % 100)\n")
        .write("p/generators/broken.py", "raise ValueError\n")
        .write("p/submissions/accepted/a.py", DOUBLE)
        .write("p/submissions/wrong_answer/w.py", "print(2 * int(input()) % 1000)\n");
    folder.run(CROSSCHECK).expect(0, &["wrong answer on an input from number.py", "broken.py could not be built, or"]);
    add_test(&folder, "secret/1", 3, 6);
    folder.run(CROSSCHECK).expect(4, &["w.py passes all the tests"]);
}

#[test]
fn a_validator_that_is_listed_as_a_generator_is_asked_to_generate() {
    need!("python3");
    let both = "import sys\nif sys.argv[1:2] == ['--generate']:\n    print(500 + int(sys.argv[2]) % 100)\nelse:\n    sys.exit(42)\n";
    Folder::new()
        .write("p/problem.yaml", "problem_format_version: 2025-09\nlimits:\n  time_limit: 2\n")
        .write(
            "p/generators/generators.yaml",
            "data:\n  secret:\n    data:\n      - a: ../input_validators/v.py {seed}\n",
        )
        .write("p/input_validators/v.py", both)
        .write("p/submissions/accepted/a.py", DOUBLE)
        .write("p/submissions/wrong_answer/w.py", "print(2 * int(input()) % 1000)\n")
        .run(CROSSCHECK)
        .expect(0, &["wrong answer on an input from v.py"]);
}

#[test]
fn a_submission_that_only_loses_points_need_not_fail() {
    need!("python3");
    let folder = doubling();
    folder
        .write("p/problem.yaml", "type: scoring\nvalidation: custom score\n")
        .write(
            "p/output_validators/even.py",
            "import re, sys\nsys.exit(42 if re.fullmatch(r'\\d?[02468]\\s*', sys.stdin.read()) else 43)\n",
        )
        .write("p/submissions/partially_accepted/few.py", "print(0)\n")
        .run("crosscheck p --tests 0 --time-limit 2")
        .expect(0, &["asks for scoring"]);
}

#[test]
fn an_invalid_input_that_the_validators_accept_is_a_fault() {
    need!("python3");
    let folder = doubling();
    folder.write("p/input_validators/v.py", UP_TO_A_BILLION).write("p/data/invalid_input/zero.in", "0\n");
    folder.run("crosscheck p --tests 0").expect(0, &["reject all that is meant to be invalid: 1 input"]);
    folder
        .write("p/data/invalid_input/fine.in", "7\n")
        .run("crosscheck p --tests 0")
        .expect(3, &["fine.in is meant to be invalid"]);
}

#[test]
fn python_2_in_a_legacy_package_is_left_out() {
    need!("python3");
    let folder = doubling();
    folder
        .write("p/submissions/accepted/old.py", "print 2 * input()\n")
        .write("p/submissions/wrong_answer/older.py", "print(raw_input())\n");
    let ran = folder.run(CROSSCHECK).expect(0, &["old.py", "older.py", "python2"]);
    assert_eq!(ran.stdout.lines().count(), 1);
}

#[test]
fn a_slow_solution_is_run_on_one_test_unless_the_table_is_asked_for() {
    need!("python3");
    let folder = doubling();
    folder.write("p/submissions/time_limit_exceeded/spin.py", "while True:\n    pass\n");
    (1..=2).for_each(|number| add_test(&folder, &format!("secret/{number}"), number, 2 * number));
    let caught_by = |flags: &str| {
        let lines = folder.run(&format!("{CROSSCHECK} --time-limit 0.5 --lang python --json {flags}")).json();
        assert_eq!(line_of(&lines, "spin.py")["limit_seconds"], 0.5);
        line_of(&lines, "spin.py")["caught_by"].as_array().unwrap().len()
    };
    assert_eq!([caught_by(""), caught_by("--table")], [1, 3]);
}

#[test]
fn a_solution_that_only_pypy_runs_in_time_is_not_blamed() {
    need!("python3", "pypy3");
    let folder = doubling();
    folder.write(
        "p/submissions/accepted/b.py",
        format!("import sys\nwhile sys.implementation.name != 'pypy':\n    pass\n{DOUBLE}"),
    );
    folder.run("crosscheck p --tests 0 --time-limit 1").expect(0, &["too slow in CPython", "so it ran in PyPy"]);
    folder.run("crosscheck p --tests 0 --lang pypy").expect(0, &[]).lacks(&["CPython"]);
}

#[test]
fn solutions_that_each_need_another_interpreter_are_not_blamed() {
    need!("python3", "pypy3");
    let folder = doubling();
    for (name, needed) in [("b", "pypy"), ("c", "cpython"), ("d", "pypy")] {
        let source = format!("import sys\nwhile sys.implementation.name != '{needed}':\n    pass\n{DOUBLE}");
        folder.write(&format!("p/submissions/accepted/{name}.py"), source);
    }
    folder.run("crosscheck p --tests 0 --time-limit 1").expect(0, &["so it ran in PyPy"]);
}

#[test]
fn the_groups_that_a_submission_passes_are_named() {
    need!("python3");
    let folder = doubling();
    add_test(&folder, "secret/=small/1", 3, 6);
    add_test(&folder, "secret/whole/1", 3, 6);
    add_test(&folder, "secret/whole/2", 700, 1400);
    folder.write("p/submissions/partially_accepted/w.py", "print(2 * int(input()) % 1000)\n");
    folder.run(CROSSCHECK).expect(0, &["groups passed: =small"]).lacks(&["=small whole"]);
    let batch = "verify p p/submissions/accepted/a.py p/submissions/partially_accepted/w.py --seed 1";
    let csv = folder.run(&format!("{batch} --csv")).stdout;
    assert!(csv.contains(",[=small whole]\r\n") && csv.contains(",[=small]\r\n"), "{csv}");
    folder.run(&format!("{batch} --summary")).expect(1, &["groups passed", "=small whole"]);
}

#[test]
fn a_folder_of_packages_gets_one_table_and_another_layout_is_named_with_a_command_that_works() {
    need!("python3");
    let folder = doubling();
    let solutions = r#"<solutions><solution tag="main"><source path="solutions/ok.py" type="python.3"/></solution>
        <solution tag="wrong-answer"><source path="solutions/wa.py" type="python.3"/></solution></solutions>"#;
    folder
        .write("q/problem.xml", solutions)
        .write("q/solutions/ok.py", DOUBLE)
        .write("q/solutions/wa.py", "print(input())\n")
        .write("q/tests/01", "21\n");
    folder.run("crosscheck . --tests 0").expect(2, &["p 1/1 0/0 0", "fine", "q 0/0 0/0", "not tested"]);
    let refused = folder.run("crosscheck q").expect(2, &["is a Polygon package"]);
    let command = refused.stderr.lines().find_map(|line| line.trim().strip_prefix("banrye ")).unwrap();
    folder.run(command).expect(1, &["wrong answer: q/solutions/wa.py"]);
}

#[test]
fn a_test_set_goes_into_the_package_and_says_why_a_bound_is_missing() {
    need!("python3", "gcc");
    let folder = doubling();
    folder.write("p/input_validators/v.ctd", "INT(1, 123456) NEWLINE").run("gen p --test-set --seed 1").expect(0, &[]);
    let written = files_in(&folder.path("p/data/secret"));
    assert!(written.iter().any(|path| std::fs::read_to_string(path).unwrap() == "123456\n"));
    assert_eq!(2 * written.iter().filter(|path| path.extension().unwrap() == "ans").count(), written.len());

    let overflows = "#include <stdio.h>\nint main(void) {\n    int n;\n    scanf(\"%d\", &n);\n    volatile int place = 1;\n    \
                     for (int rest = n; rest; rest /= 10) place *= 10;\n    printf(\"%d\\n\", 2 * n);\n}\n";
    let folder = doubling();
    folder.write("p/input_validators/v.py", UP_TO_A_BILLION).write("p/submissions/accepted/a.c", overflows);
    folder.run("gen p --test-set --out t --seed 1").expect(0, &["a.c has undefined behaviour on it", "`1000000000`"]);
    assert_eq!(folder.read("t/1.ans"), "42\n");
}

/// Two accepted solutions share a fault from 1000 on, and the third is right.
fn with_a_wrong_majority() -> Folder {
    let (folder, wraps) = (doubling(), "print(2 * (int(input()) % 1000))\n");
    folder
        .write("p/input_validators/v.ctd", "INT(1, 5000) NEWLINE\n")
        .write("p/submissions/accepted/a.py", wraps)
        .write("p/submissions/accepted/b.py", wraps)
        .write("p/submissions/accepted/c.py", DOUBLE);
    folder
}

fn new_tests(folder: &Folder, within: &str) -> Vec<u32> {
    let path = folder.path(within);
    let inputs = if path.exists() { files_in(&path) } else { Vec::new() };
    let inputs = inputs.into_iter().filter(|path| path.extension() == Some("in".as_ref()));
    inputs.map(|path| std::fs::read_to_string(path).unwrap().trim().parse().unwrap()).collect()
}

#[test]
fn no_test_is_written_that_an_accepted_solution_fails() {
    need!("python3");
    let folder = with_a_wrong_majority();
    folder
        .run("gen p --test-set --out t --seed 1")
        .expect(4, &["the accepted submissions/accepted/c.py crashes on it or"]);
    let written = new_tests(&folder, "t");
    assert!(written.len() > 1 && written.iter().all(|&input| input < 1000), "{written:?}");

    folder.write("p/submissions/wrong_answer/w.py", "print(2 * min(int(input()), 1500))\n");
    folder.run(&format!("{CROSSCHECK} --add-tests")).expect(3, &["Left out, since the accepted"]);
    assert!(new_tests(&folder, "p/data/secret").is_empty());
}

#[test]
fn a_solution_that_is_wrong_as_it_stands_is_not_mutated_in_silence() {
    need!("python3");
    let mutants = format!("{CROSSCHECK} --mutants p/submissions/accepted/c.py --json");
    let measured = with_a_wrong_majority().run(&mutants).expect(4, &[]).json().remove(0);
    assert!(measured["fails_unedited"].as_str().unwrap().trim().parse::<u32>().unwrap() >= 1000);
}

#[test]
fn no_test_is_written_that_a_validator_which_cannot_be_run_may_reject() {
    need!("python3");
    let folder = doubling();
    folder
        .write("p/input_validators/a.py", UP_TO_A_BILLION)
        .write("p/input_validators/b.ctd", "WHILE(!ISEOF) INT(1, 99) NEWLINE END\n")
        .write("p/submissions/wrong_answer/w.py", "print(2 * int(input()) % 1000)\n");
    folder
        .run(&format!("{CROSSCHECK} --add-tests"))
        .expect(4, &["may be unfair", "b.ctd cannot be run, and may reject"]);
    folder.run("gen p --test-set --seed 1").expect(0, &["wrote 0 tests", "b.ctd cannot be run, and may reject"]);
    assert!(new_tests(&folder, "p/data/secret").is_empty());
}

#[test]
fn a_solution_within_the_tolerance_of_another_is_not_outvoted_and_each_output_is_its_own() {
    need!("python3");
    let folder = doubling();
    folder
        .write("p/problem.yaml", "name: Double\nvalidator_flags: float_absolute_tolerance 1\n")
        .write("p/input_validators/v.ctd", "INT(1, 30) NEWLINE\n")
        .write("p/submissions/accepted/a.py", "print(2 * int(input()) + 0.75)\n")
        .write("p/submissions/accepted/b.py", "print(2 * int(input()) - 0.75)\n")
        .write("p/submissions/accepted/c.py", DOUBLE);
    let lines = folder.run(&format!("{CROSSCHECK} --json")).expect(4, &[]).json();
    let outputs = line_of(&lines, "b.py")["outputs"].as_array().unwrap();
    assert_eq!(outputs.iter().map(|side| &side["output"]).collect::<Vec<_>>(), ["2.75", "2", "1.25"]);
}

#[test]
fn a_new_test_goes_into_the_last_group_under_a_plain_name() {
    need!("python3");
    let folder = doubling();
    folder
        .write("p/problem.yaml", "name: Double\ntype: scoring\n")
        .write("p/input_validators/v.ctd", "INT(1, 5000) NEWLINE\n")
        .write("p/submissions/wrong_answer/틀 w.py", "print(2 * int(input()) % 1000)\n");
    add_test(&folder, "secret/g9/1", 1, 2);
    add_test(&folder, "secret/g10/1", 2, 4);
    folder.run(&format!("{CROSSCHECK} --add-tests")).expect(4, &[]);
    assert_eq!(folder.read("p/data/secret/g10/catches-w.in"), "500\n");
}

#[test]
fn a_solution_that_only_pypy_lets_recurse_so_deep_is_not_blamed() {
    need!("python3", "pypy3");
    let deep = "import sys\nsys.setrecursionlimit(3000)\ndef down(n):\n    return down(n - 1) if n else 0\nprint(2 * int(input()) + down(3000))\n";
    doubling().write("p/submissions/accepted/deep.py", deep).run(CROSSCHECK).expect(0, &["so it ran in PyPy"]);
}
