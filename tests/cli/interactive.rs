//! Interactive problems: the dialogue, and who is blamed for how it ends.

use crate::processes::Watched;
use crate::support::{Folder, can_run, fixture, fixtures, input};
use serde_json::{Value, json};
use std::fs;

/// It says the hidden number, and wants to hear twice that.
const INTERACTOR: &str = r#"import sys
n = int(open(sys.argv[1]).read())
print(n, flush=True)
heard = sys.stdin.readline().strip()
if heard != str(2 * n):
    print("wanted", 2 * n, file=sys.stderr)
    sys.exit(1)
"#;
const RIGHT: &str = "print(2 * int(input()), flush=True)\n";
const STRESS: &str = "stress a.py --interactor judge.py -s n:1..100 --seed 1 --tests 60";
const ENGINES: [&str; 2] = ["auto", "process"];

fn with(solution: &str) -> Folder {
    let folder = Folder::new();
    folder.write("judge.py", INTERACTOR).write("a.py", solution);
    folder
}

fn detail(report: &Value) -> &str {
    report["counterexample"]["detail"].as_str().unwrap_or_default()
}

#[test]
fn the_hidden_input_is_shrunk_and_the_dialogue_is_shown_and_saved() {
    need!("python3");
    let folder = with("n = int(input())\nprint(2 * min(n, 16), flush=True)\n");
    let report = folder.report(STRESS);
    assert_eq!((&report["verdict"], input(&report)), (&json!("wrong_answer"), "17\n"));
    let found = &report["counterexample"];
    let said = json!([{"from": "interactor", "text": "17\n"}, {"from": "solution", "text": "32\n"}]);
    assert_eq!(found["dialogue"], said);
    assert_eq!(folder.read(found["dialogue_path"].as_str().unwrap()), "<17\n>32\n");
    folder.run(STRESS).expect(1, &["judge 17 solution 32", "The interactor says: wanted 34", "--interactor judge.py"]);
    assert_eq!(folder.write("a.py", RIGHT).report(STRESS)["engine"], "resident");
}

#[test]
fn a_long_dialogue_is_saved_whole() {
    need!("python3");
    let folder = with("for _ in range(3000):\n    print(input(), flush=True)\n");
    folder.write("judge.py", "for i in range(3000):\n    print(i, flush=True)\n    input()\nraise SystemExit(1)\n");
    let report = folder.report("stress a.py --interactor judge.py -s n:1..1 --seed 1");
    let whole = String::from_iter((0..3000).map(|turn| format!("<{turn}\n>{turn}\n")));
    assert_eq!(folder.read(report["counterexample"]["dialogue_path"].as_str().unwrap()), whole);
}

/// The interactor would need hours for all that the solution says.
#[test]
fn an_endless_dialogue_ends_soon_after_the_limit_and_only_its_start_is_saved() {
    need!("python3");
    let folder = with("while True:\n    print('?' * 20)\n");
    folder.write(
        "judge.py",
        "import time\nwhile True:\n    input()\n    time.sleep(0.01)\n    print('no', flush=True)\n",
    );
    let report = folder.report("stress a.py --interactor judge.py -s n:1..1 --seed 1 --time-limit 5 --output-limit 4");
    assert_eq!(report["verdict"], "output_limit");
    let saved = folder.read(report["counterexample"]["dialogue_path"].as_str().unwrap());
    assert!((1 << 19..1 << 21).contains(&saved.len()) && saved.ends_with('\n'), "{}", saved.len());
}

/// The limit is longer than any test run may take, so only noticing the wait can end this.
#[test]
fn when_both_sides_wait_the_flush_is_suspected() {
    need!("python3", "gcc");
    let folder =
        with("import sys\nn = int(sys.stdin.readline())\nsys.stdout.write(str(2 * n))\nsys.stdin.readline()\n");
    folder.write(
        "a.c",
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); scanf(\"%d\", &n); }",
    );
    for (file, engine) in [("a.py", "auto"), ("a.c", "auto"), ("a.c", "process")] {
        let flags = format!("--time-limit 3000 --no-saved --engine {engine}");
        let report = folder.report(&format!("{} {flags}", STRESS.replace("a.py", file)));
        assert_eq!((&report["verdict"], input(&report)), (&json!("time_limit"), "1\n"), "{file}");
        assert!(detail(&report).contains("forgotten to flush"), "{report:#}");
    }
}

#[test]
fn whichever_side_ends_first_the_blame_is_right() {
    need!("python3");
    let cases = [
        // Its crash comes of the rejection.
        ("input()\nprint(0, flush=True)\ninput()\n", "wrong_answer", "wanted 2"),
        ("input()\nfor _ in range(10**6):\n    print(0, flush=True)\n", "wrong_answer", "wanted 2"),
        // The rejection comes of its crash.
        ("input()\nprint(1 // 0)\n", "runtime_error", ""),
        ("input()\n", "wrong_answer", "ended while the interactor waited"),
        ("print(2 * int(input()), flush=True)\nraise SystemExit(5)\n", "runtime_error", "5"),
    ];
    for (solution, verdict, phrase) in cases {
        for engine in ENGINES {
            let report = with(solution).report(&format!("{STRESS} --engine {engine}"));
            assert_eq!(report["verdict"], verdict, "{solution}{report:#}");
            assert!(detail(&report).contains(phrase), "{solution}{report:#}");
        }
    }
}

/// Installing a handler is something that the C runner cannot undo.
#[test]
#[cfg_attr(not(linux_back_end), ignore = "only Linux can do this")]
fn a_dialogue_that_the_fast_engine_breaks_off_blames_nobody() {
    need!("gcc");
    let start = "#include <signal.h>\n#include <stdio.h>\nint main(int argc, char **argv) { int n, heard;";
    let solution = "scanf(\"%d\", &n); if (n % 2) signal(SIGINT, SIG_IGN); printf(\"%d\\n\", 2 * n); }";
    let judge = "fscanf(fopen(argv[1], \"r\"), \"%d\", &n); printf(\"%d\\n\", n); fflush(stdout); \
        signal(n % 3 ? SIGPIPE : SIGINT, SIG_IGN); return scanf(\"%d\", &heard) != 1 || heard != 2 * n; }";
    let folder = Folder::new();
    folder.write("a.c", format!("{start}{solution}")).write("judge.c", format!("{start}{judge}"));
    let stress = "stress a.c --interactor judge.c -s n:1..100 --seed 1 --tests 600";
    let report = folder.report(stress);
    assert_eq!(
        [&report["verdict"], &report["engine"], &report["warnings"]],
        [&json!("passed"), &json!("resident"), &json!([])]
    );
    folder.write("a.c", format!("{start}{}", solution.replace("2 * n", "2 * n + (n > 40)")));
    assert_eq!(input(&folder.report(stress)), "41\n");
}

#[test]
fn an_interactor_that_crashes_blames_no_submission() {
    need!("python3");
    for ending in ["print(1 // 0)", "list(open(0))\nprint(1 // 0)", "raise SystemExit(3)", "import os; os.abort()"] {
        for engine in ENGINES {
            let folder = with(RIGHT);
            folder.write("judge.py", format!("print(1, flush=True)\ninput()\n{ending}\n"));
            folder.run(&format!("{STRESS} --engine {engine}")).expect(3, &["judge.py", "solution 2"]);
        }
    }
}

#[test]
fn a_solution_that_leaves_the_interactor_nothing_to_read_is_wrong() {
    need!("python3");
    let folder = with("input()\n");
    assert_eq!(
        folder.write("judge.py", "print(1, flush=True)\nexit(input() != '2')\n").report(STRESS)["verdict"],
        "wrong_answer"
    );
}

#[test]
fn a_derived_input_that_the_interactor_cannot_take_is_not_counted_as_a_test() {
    need!("python3");
    let folder = with(RIGHT);
    folder.write("judge.py", INTERACTOR.replace("print(n,", "assert n < 10\nprint(n,"));
    folder
        .write("gen.py", "import sys\nprint(int(sys.argv[1]) % 9 + 1)\n")
        .write("valid.py", "assert 0 < int(input()) <= 10**6\n");
    let report = folder.report("stress a.py --interactor judge.py -g gen.py --validator valid.py --seed 1 --tests 30");
    assert_eq!(report["verdict"], "passed");
    assert!(report["coverage"]["derived_dropped"].as_u64() > Some(0), "{report:#}");
}

#[test]
#[cfg_attr(not(linux_back_end), ignore = "only Linux can do this")]
fn limits_and_containment_hold() {
    need!("python3");
    let spins = "import time\ninput()\nwhile time.process_time() < 60:\n    pass\n";
    let hoards = "n = int(input())\nheld = bytearray(b'x') * (300 << 20)\nprint(2 * n, flush=True)\n";
    for (solution, verdict) in [(spins, "time_limit"), (hoards, "memory_limit")] {
        let folder = with(solution);
        let command =
            folder.command("stress a.py --interactor judge.py -s n:1..1 --time-limit 1 --memory-limit 128 --json");
        assert_eq!(Watched::start(command).finish().0.json()[0]["verdict"], verdict);
    }
    let folder = with("");
    folder.write("a.py", format!("open({:?}, 'w').close()\n{RIGHT}", folder.path("escaped")));
    assert_eq!(folder.report(STRESS)["verdict"], "runtime_error");
    assert!(!folder.path("escaped").exists());
}

#[test]
fn a_checker_reads_what_the_interactor_writes_and_its_absence_is_named() {
    need!("python3");
    let folder = with("input()\nprint(7, flush=True)\n");
    let judge =
        "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\nopen(sys.argv[2], 'w').write(input())\n";
    folder.write("judge.py", judge);
    let on_one_input = "stress a.py --interactor judge.py --sample 1.in";
    folder.write("1.in", "4\n").run(on_one_input).expect(3, &["leave the verdict to a checker"]);
    folder.write(
        "check.py",
        "import sys\nn, heard = (int(open(name).read()) for name in sys.argv[1:3])\nsys.exit(heard != 2 * n)\n",
    );
    let checked = format!("{STRESS} --checker check.py");
    assert_eq!(input(&folder.report(&checked)), "1\n");
    assert_eq!(folder.write("a.py", RIGHT).report(&checked)["verdict"], "passed");
    folder.write("check.py", "").run(&format!("{on_one_input} --checker check.py")).expect(3, &["accepts nonsense"]);
}

#[test]
fn a_directory_is_interactive_by_its_files_and_its_reference_must_pass() {
    need!("python3");
    let folder = with("input()\nprint(2, flush=True)\n");
    folder.write("p/input.spec", "n:1..100").write("p/metadata.yaml", "isInteractive: true\n");
    folder.run("verify p a.py").expect(2, &["interactor"]);
    folder.write("p/interactor.py", INTERACTOR);
    assert_eq!(input(&folder.report("verify p a.py --seed 1")), "2\n");
    folder.write("p/correct.py", RIGHT).write("p/rejected.py", folder.read("a.py"));
    folder.run("crosscheck p --tests 40").expect(0, &["correct.py is accepted", "rejected.py is caught"]);
    folder.write("p/correct.py", folder.read("a.py"));
    folder.run("verify p a.py --seed 1").expect(3, &["the reference p/correct.py fails"]);
}

#[test]
#[ignore = "builds and shrinks in four languages"]
fn each_unseen_fault_shrinks_to_its_smallest_hidden_input() {
    for problem in ["find-a-peak", "guess-the-number", "hidden-permutation", "marked-node"] {
        let (files, problem) =
            (fixtures(&format!("interactive/{problem}")), fixture(&format!("interactive/{problem}")));
        let [correct, faulty] =
            ["/correct.", "/faulty."].map(|name| files.iter().find(|file| file.contains(name)).unwrap());
        if !(can_run(correct) && can_run(faulty) && can_run("interactor.cpp") && can_run("interactor.py")) {
            continue;
        }
        let stated = |name: &str| fs::read_to_string(format!("{problem}/{name}.txt")).unwrap();
        let verify =
            |file: &str, budget: &str| Folder::new().report(&format!("verify '{problem}' '{file}' --seed 1 {budget}"));
        let report = verify(faulty, "--tests 20000");
        assert_eq!((input(&report), &report["verdict"]), (&*stated("smallest"), &json!(stated("verdict").trim())));
        assert_eq!(verify(correct, "--tests 100")["verdict"], "passed");
    }
}
