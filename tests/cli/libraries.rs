//! A library that is not installed is this machine's fault, and a mistake in an import is the program's.

use crate::solutions::verdict;
use crate::support::{DOUBLING, Folder, skip, with_doubling};
use std::process::Command;

const RIGHT: &str = "print(2 * int(input()))\n";
const PIP: &str = "-m pip install banrye_absent";

#[track_caller]
fn is_refused(folder: &Folder, arguments: &str, phrases: &[&str]) {
    folder.run(&format!("{arguments} --jobs 1")).expect(2, phrases);
    assert!(!folder.path(".banrye").exists());
}

#[test]
fn a_missing_library_blames_no_submission_wherever_it_is_imported() {
    need!("python3");
    for text in [
        "import banrye_absent\nprint(2 * int(input()))",
        "def f():\n    from banrye_absent.part import g\nn = int(input())\nif n == 7: f()\nprint(2 * n)",
        "import threading\ndef main():\n    import banrye_absent\nthreading.Thread(target=main).start()",
    ] {
        is_refused(&with_doubling(text), DOUBLING, &["a.py needs the library `banrye_absent`", PIP]);
    }
}

#[test]
fn the_command_installs_it_for_the_interpreter_in_use() {
    need!("python3", "pypy3");
    is_refused(&with_doubling("import banrye_absent"), &format!("{DOUBLING} --lang pypy"), &[&format!("pypy3 {PIP}")]);
}

#[test]
fn a_missing_library_blames_no_program_of_the_judge() {
    need!("python3");
    for (name, flag) in [("ref.py", ""), ("gen.py", ""), ("v.py", "--validator v.py"), ("i.py", "--interactor i.py")] {
        let folder = with_doubling(RIGHT);
        folder.write(name, "import banrye_absent\n");
        is_refused(&folder, &format!("{DOUBLING} {flag}"), &[&format!("{name} needs the library"), PIP]);
    }
}

#[test]
fn a_missing_library_is_seen_in_the_middle_of_a_dialogue() {
    need!("python3");
    let folder = Folder::new();
    folder.write("i.py", "import sys\nprint(7, flush=True)\nsys.exit(sys.stdin.readline() != '14\\n')");
    folder.write("a.py", "if input() == '7':\n    import banrye_absent\nprint(14)");
    is_refused(&folder, "stress a.py --interactor i.py -s n:1..9 --tests 2", &[PIP]);
}

#[test]
fn an_import_that_is_guarded_or_never_runs_is_tested_as_usual() {
    need!("python3");
    let guarded = "import traceback\ntry:\n    import banrye_absent\nexcept ImportError:\n    traceback.print_exc()\n";
    let arguments = DOUBLING.replace("40", "3");
    for (text, expected) in [
        (format!("{guarded}{RIGHT}"), "passed"),
        (format!("if False:\n    import banrye_absent\n{RIGHT}"), "passed"),
        (format!("{guarded}print(1 // 0)"), "runtime_error"),
    ] {
        assert_eq!(verdict(&with_doubling(&text).report(&arguments)), expected, "{text}");
    }
}

#[test]
fn an_import_that_no_judge_could_satisfy_is_a_runtime_error() {
    need!("python3");
    for import in ["import colections", "from math import nosuch", "import os.nosuch", "import msvcrt"] {
        let report = with_doubling(&format!("{import}\n{RIGHT}")).report(&DOUBLING.replace("40", "1"));
        assert_eq!(verdict(&report), "runtime_error", "{import}");
    }
}

#[test]
fn a_missing_node_package_is_told_from_a_missing_file() {
    need!("python3", "node");
    let (folder, arguments) = (with_doubling(""), "stress a.js -r ref.py -g gen.py --seed 1 --tests 1");
    is_refused(folder.write("a.js", "require('banrye-absent/part');"), arguments, &["npm install banrye-absent"]);
    for name in ["./absent", "readlin"] {
        let report = folder.write("a.js", format!("require('{name}');")).report(arguments);
        assert_eq!(verdict(&report), "runtime_error", "{name}");
    }
}

fn has_numpy() -> bool {
    let has_it = Command::new("python3").args(["-c", "import numpy"]).output().is_ok_and(|ran| ran.status.success());
    if !has_it {
        skip("numpy is not installed");
    }
    has_it
}

#[test]
fn what_one_test_sets_in_numpy_is_gone_in_the_next() {
    if !has_numpy() {
        return;
    }
    for (line, verdict) in [
        ("print(np.int64(n) * 2)", "passed"),
        ("print(np.int64(n) * 2 + (np.geterr()['over'] == 'raise')); np.seterr(over='raise')", "passed"),
        ("print(2 * n + (np.get_printoptions()['precision'] == 3)); np.set_printoptions(3)", "passed"),
        ("print(2 * n + hasattr(np, 'seen')); np.seen = True", "passed"),
        ("print(np.int64(n) * 2 + (n == 7))", "wrong_answer"),
    ] {
        let report = with_doubling(&format!("import numpy as np\nn = int(input())\n{line}\n")).report(DOUBLING);
        assert_eq!([&report["verdict"], &report["engine"]], [verdict, "resident"], "{line}");
    }
}

#[test]
fn a_module_beside_the_solution_comes_before_the_library_of_its_name() {
    if has_numpy() {
        let folder = with_doubling("import numpy\nprint(numpy.TWO * int(input()))\n");
        let report = folder.write("numpy.py", "TWO = 2\n").report(DOUBLING);
        assert_eq!([&report["verdict"], &report["engine"]], ["passed", "resident"]);
    }
}
