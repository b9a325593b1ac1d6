//! `--fuzz`, and the crate that `new --fuzz` writes.

use crate::support::{Folder, can_run, files_in, fixture, fixtures, input, warning};
use serde_json::{Value, json};
use std::fs;

const PROBLEM: &str = "-r ref.cpp -s 'n:1..50; a[n]:1..1e9' --no-sanitize --seed 1";
const REFERENCE: &str = "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }\n";

/// Each prints the count, unless a number is 424242 and the next is 987654321 more. Line 5 does that.
const GUARDED: [(&str, &str); 4] = [
    (
        "a.c",
        "#include <stdio.h>\nint main() { int n, x, last = 0; scanf(\"%d\", &n); int answer = n;\n\
      while (n--) { scanf(\"%d\", &x);\nif (last == 424242) if (x - last == 987654321)\nanswer = 0;\n\
      last = x; }\nprintf(\"%d\\n\", answer); }\n",
    ),
    (
        "a.cpp",
        "#include <iostream>\nint main() { int n, x, last = 0; std::cin >> n; int answer = n;\n\
      while (std::cin >> x) {\nif (last == 424242 && x - last == 987654321)\nanswer = 0;\n\
      last = x; }\nstd::cout << answer; }\n",
    ),
    (
        "a.rs",
        "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
      let a: Vec<i64> = text.split_whitespace().map(|x| x.parse().unwrap()).collect();\nlet mut answer = a[0];\n\
      for i in 2..a.len() { if a[i - 1] == 424242 && a[i] - a[i - 1] == 987654321 {\nanswer = 0;\n\
      } }\nprintln!(\"{answer}\"); }\n",
    ),
    (
        "a.py",
        "answer = int(input())\na = list(map(int, input().split()))\nfor last, x in zip(a, a[1:]):\n    \
      if last == 424242 and x - last == 987654321:\n        answer = 0\nprint(answer)\n",
    ),
];

fn with(name: &str, source: &str) -> Folder {
    let folder = Folder::new();
    folder.write("ref.cpp", REFERENCE).write(name, source);
    folder
}

fn is_found_by_guidance_alone_and_named_where_out_of_reach((name, source): (&str, &str)) {
    need!("g++", crate::support::toolchain(name));
    let (folder, stress) = (with(name, source), format!("stress {name} {PROBLEM} --no-saved --tests 6000"));
    assert_eq!(folder.report(&stress)["verdict"], "passed");
    let report = folder.report(&format!("{stress} --fuzz"));
    assert_eq!((input(&report), warning(&report, "fuzz_unguided")), ("2\n424242 988078563\n", None));

    let report = folder.report(&format!("{} --fuzz", stress.replace("1e9", "1e8").replace("6000", "3000")));
    let lines = Vec::from_iter(report["fuzz"]["never_ran"].as_array().unwrap().iter().map(|line| &line["line"]));
    assert_eq!(lines, [5], "{report:#}");
}

#[test]
fn a_guarded_fault_in_c_and_cpp() {
    GUARDED[..2].iter().copied().for_each(is_found_by_guidance_alone_and_named_where_out_of_reach);
}

#[test]
fn a_guarded_fault_in_rust() {
    is_found_by_guidance_alone_and_named_where_out_of_reach(GUARDED[2]);
}

#[test]
fn a_guarded_fault_in_python() {
    is_found_by_guidance_alone_and_named_where_out_of_reach(GUARDED[3]);
}

#[test]
fn the_result_is_the_same_for_any_number_of_jobs() {
    need!("g++");
    let results = [1, 3].map(|jobs| {
        let report =
            with("a.cpp", GUARDED[1].1).report(&format!("stress a.cpp {PROBLEM} --fuzz --tests 6000 -j {jobs}"));
        json!([input(&report), report["tests"], report["fuzz"]["kept"], report["fuzz"]["edges"]])
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn kept_inputs_are_valid_and_are_resumed_and_a_damaged_one_is_passed_over() {
    need!("g++");
    let (folder, verify) =
        (Folder::new(), format!("verify gears {} --fuzz --tests 1500 --no-sanitize", fixture("correct/gears.cpp")));
    folder.run(&verify).expect(0, &["edges, and", "were kept"]).lacks(&["from earlier runs"]);
    let kept = files_in(&folder.path(".banrye/gears/fuzz"));
    folder.run(&format!("solve gears {}", kept[0].display())).expect(0, &[]);
    fs::write(&kept[0], "junk").unwrap();
    assert_eq!(folder.report(&verify)["fuzz"]["resumed"], kept.len() - 1);
    folder.run(&verify).expect(0, &["from earlier runs"]);
}

#[test]
fn what_cannot_be_guided_or_mutated_is_said() {
    need!("javac", "python3");
    let report = Folder::new().report(&format!("verify gears {} --fuzz --tests 600", fixture("correct/gears.java")));
    assert!(
        warning(&report, "fuzz_unguided").is_some() && report["coverage"]["shapes"]["fuzzed"].as_u64() > Some(0),
        "{report:#}"
    );
    assert_eq!(report["fuzz"]["never_ran"], Value::Null);

    let report = crate::support::with_doubling("print(2 * int(input()))\n")
        .report(&format!("{} --fuzz", crate::support::DOUBLING));
    assert!(warning(&report, "fuzz_unmutated").is_some(), "{report:#}");
}

#[test]
fn compare_is_guided_by_every_solution() {
    need!("g++");
    let compare = "compare ref.cpp a.cpp -s 'n:1..50; a[n]:1..1e9' --seed 1 --tests 6000 --no-saved";
    with("a.cpp", GUARDED[1].1).run(compare).expect(0, &[]);
    with("a.cpp", GUARDED[1].1).run(&format!("{compare} --fuzz")).expect(1, &["2 424242 988078563"]);
}

#[test]
fn a_validator_alone_keeps_mutants_valid() {
    need!("g++", "python3");
    let folder = with("a.cpp", &GUARDED[1].1.replace("answer = 0", "return 1"));
    folder.write("gen.py", "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 6)\nprint(n)\nprint(*(random.randint(1, 99) for _ in range(n)))\n");
    folder.write("val.py", "n = int(input())\na = list(map(int, input().split()))\nassert 1 <= n == len(a) <= 50 and all(1 <= x <= 10**9 for x in a)\n");
    let report = folder
        .report("stress a.cpp -r ref.cpp -g gen.py --validator val.py --no-sanitize --seed 1 --fuzz --tests 6000");
    assert_eq!((input(&report), &report["counterexample"]["derived"]), ("2\n424242 988078563\n", &json!(true)));
}

/// The benchmark shows how long they take to find.
#[test]
#[ignore = "builds every fixture with a rare fault"]
fn each_rare_fault_shows_on_its_witness() {
    for problem in fs::read_dir(fixture("rare")).unwrap().map(|entry| entry.unwrap().file_name()) {
        let files = fixtures(&format!("rare/{}", problem.display()));
        let [_, faulty, _, witness] = &files[..] else { panic!("{files:?}") };
        if can_run(faulty) {
            let shrink =
                format!("shrink {} {faulty} {witness} --no-sanitize", fixture(&format!("rare/{}", problem.display())));
            let report = Folder::new().report(&shrink);
            assert!(report["counterexample"]["input"].is_string(), "{report:#}");
        }
    }
}

#[test]
#[ignore = "runs three guided searches"]
fn guidance_finds_rare_faults_that_as_many_blind_tests_miss() {
    need!("g++", "rustc");
    for (problem, faulty) in [("distinct-count", "cpp"), ("parcel-rates", "cpp"), ("range-product", "rs")] {
        let problem = fixture(&format!("rare/{problem}"));
        let verify =
            format!("verify {problem} {problem}/faulty.{faulty} --seed 1 --tests 20000 --no-sanitize --no-saved");
        assert_eq!(Folder::new().report(&verify)["verdict"], "passed", "{problem}");
        assert_eq!(Folder::new().report(&format!("{verify} --fuzz"))["verdict"], "wrong_answer", "{problem}");
    }
}

#[test]
fn a_new_crate_holds_the_library_and_overwrites_nothing() {
    let folder = Folder::new();
    folder.run("new --fuzz c").expect(0, &["cargo fuzz run -s none pair"]);
    assert_eq!(folder.read("c/vendor/banrye/src/api/pair.rs"), include_str!("../../src/api/pair.rs"));
    folder.write("d/src/lib.rs", "mine").run("new --fuzz d").expect(2, &["lib.rs exists already"]);
    assert_eq!(files_in(&folder.path("d")).len(), 1);
}
