//! Inputs beyond the generator's, and who is blamed for a failure on one.

use crate::support::{Folder, fixture, input, tokens, warning};
use serde_json::Value;
use std::fs;

pub const FLAGS: &str = "--seed 1 --tests 60 --no-sanitize";

const ARRAY: &str = r#"int n = inf.readInt(1, 100000, "N"); inf.readEoln();
    inf.readInts(n, 1, 1000000000, "A_i"); inf.readEoln();"#;
const SMALL_ARRAYS: &str = "n = randint(2, 8); print(n); print(*(randint(1, 5) for _ in range(n)))";
const SUM: &str = "for (int i = 0; i < n; i++) answer += a[i];";

/// A problem in `p/` with a testlib validator, a generator in Python, and no reference yet.
pub fn with_validator(validator: &str, generator: &str) -> Folder {
    let folder = Folder::new();
    let start = "#include \"testlib.h\"\nint main(int argc, char** argv) {\n    registerValidation(argc, argv);";
    // Each call needs a line of its own, as in any real validator.
    folder.write("p/validator.cpp", format!("{start}\n{}\ninf.readEof();\n}}\n", validator.replace("; inf", ";\ninf")));
    folder.write("p/testlib.h", fs::read(fixture("strict_reader.hpp")).unwrap());
    folder.write("p/generator.py", format!("import sys\nfrom random import *\nseed(sys.argv[1])\n{generator}\n"));
    folder
}

/// It reads `n` and `a`, runs `body`, and prints `answer`.
fn on_array(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint n, a[100000];\nint main(void) {{ long long answer = 0;\n\
         scanf(\"%d\", &n); for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n{body}\nprintf(\"%lld\\n\", answer); }}\n"
    )
}

fn sums(generator: &str, references: &[&str], submission: &str) -> Folder {
    let folder = with_validator(ARRAY, generator);
    for (number, body) in references.iter().enumerate() {
        folder.write(&format!("p/correct_{number}.c"), on_array(body));
    }
    folder.write("a.c", on_array(submission) + "// No copy of a reference.\n");
    folder
}

fn verify(folder: &Folder, flags: &str) -> Value {
    folder.report(&format!("verify p a.c {FLAGS} {flags}"))
}

fn is_plain_pass(report: &Value) -> bool {
    report["verdict"] == "passed"
}

#[test]
fn a_pass_says_how_near_it_came_to_the_validators_limits() {
    need!("g++", "python3");
    let folder = sums(SMALL_ARRAYS, &[SUM], SUM);
    let report = verify(&folder, "");
    let (coverage, count) = (&report["coverage"], &report["coverage"]["main_count"]);
    assert!(is_plain_pass(&report) && report["warnings"] == Value::Array(Vec::new()), "{report:#}");
    assert_eq!((&count["name"], &count["reached"], &count["allowed"]), (&"N".into(), &100_000.into(), &100_000.into()));
    assert!(
        coverage["sizes"]["largest"].as_u64() > Some(5) && coverage["sizes"]["tiny"].as_u64() >= Some(60),
        "{report:#}"
    );
    folder.run("verify p a.c --tests 2 --no-sanitize").expect(0, &["passed: a.c", "up to N = 100,000 slowest"]);

    let report = verify(&folder, "--no-derived");
    assert!(warning(&report, "limits_untested").unwrap().contains("had 9 values. Without --no-derived"), "{report:#}");
    assert_eq!((&report["tests"], &report["coverage"]["derived"]), (&60.into(), &0.into()));
}

#[test]
fn a_wrong_answer_is_a_suspect_with_one_reference_and_a_verdict_with_two() {
    need!("g++", "python3");
    let folder = sums(SMALL_ARRAYS, &[SUM], &format!("{SUM} answer = (int) answer;"));
    let report = verify(&folder, "");
    assert!(
        report["verdict"] == "suspect" && report["counterexample"].is_null() && report["coverage"].is_object(),
        "{report:#}"
    );
    assert_eq!(tokens(report["suspect"]["input"].as_str().unwrap()), 4, "{report:#}");
    assert!(report["suspect"]["doubt"].as_str().unwrap().contains("only one reference"), "{report:#}");

    // It has been saved, and is no more than a suspect when it is run again.
    let phrases = ["suspect: it may give a wrong answer", "a saved failure", "expected"];
    folder.run("verify p a.c --tests 0 --no-sanitize").expect(4, &phrases).lacks(&["passed:"]);
    assert!(is_plain_pass(&verify(&folder, "--no-derived")));
    assert_eq!(verify(&folder, "--strict --no-saved")["verdict"], "wrong_answer");

    folder.write("p/correct_1.c", on_array("while (n--) answer += a[n];"));
    let report = verify(&folder, "--no-saved");
    assert!(
        report["verdict"] == "wrong_answer" && report["suspect"].is_null() && tokens(input(&report)) == 4,
        "{report:#}"
    );
}

#[test]
#[ignore = "takes several seconds"]
fn a_crash_is_a_verdict_unless_the_input_breaks_a_learnt_promise() {
    need!("g++", "python3");
    let report = verify(&sums(SMALL_ARRAYS, &[SUM], &format!("if (n > 100) abort(); {SUM}")), "");
    assert!(report["verdict"] == "runtime_error" && tokens(input(&report)) == 102, "{report:#}");

    let sorted = "n = randint(2, 8); print(n); print(*sorted(randint(1, 9) for _ in range(n)))";
    for (crash, promise) in [("n == 1", "`N >= 2`"), ("n > 1 && a[0] > a[1]", "`sorted(A)`")] {
        let report = sums(sorted, &[SUM], &format!("if ({crash}) abort(); {SUM}"))
            .report("verify p a.c --seed 1 --tests 1000 --no-sanitize");
        assert!(
            report["verdict"] == "suspect" && report["suspect"]["doubt"].as_str().unwrap().contains(promise),
            "{report:#}"
        );
    }
}

#[test]
#[ignore = "builds several references with the sanitizers"]
fn nobody_is_blamed_where_the_references_differ_crash_or_overflow() {
    need!("g++", "python3");
    let beyond = |fault: &str| format!("{SUM} if (n > 8 || answer > 40) {fault};");
    let crashes = beyond("abort()");
    for references in [&[SUM, &beyond("answer++")][..], &[&crashes]] {
        let report = verify(&sums(SMALL_ARRAYS, references, &crashes), "");
        assert!(is_plain_pass(&report) && report["coverage"]["derived_dropped"].as_u64() > Some(10), "{report:#}");
        assert!(warning(&report, "limits_untested").unwrap().contains("the references failed"), "{report:#}");
    }
    let overflows = "int sum = 0; for (int i = 0; i < n; i++) sum += a[i]; answer = sum;";
    let report =
        sums(SMALL_ARRAYS, &[overflows, overflows], SUM).report("verify p a.c --seed 1 --tests 8 --no-sanitize");
    assert!(is_plain_pass(&report), "{report:#}");

    // One that overruns an array on every input cannot vouch for a verdict, but must not hide the failure either.
    let careless = format!("static int table[5]; volatile int at = 5; volatile int seen = table[at]; {SUM}");
    let report = verify(&sums(SMALL_ARRAYS, &[&careless], &crashes), "");
    assert!(report["suspect"]["doubt"].as_str().unwrap().contains("free of undefined behaviour"), "{report:#}");
}

#[test]
#[ignore = "waits for a quadratic solution to run out of time"]
fn a_slow_solution_is_told_its_times_on_shorter_inputs_and_what_the_reference_took() {
    need!("g++", "python3");
    let quadratic = format!(
        "volatile long long spent = 0; for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) spent += a[j]; {SUM}"
    );
    let report = verify(&sums(SMALL_ARRAYS, &[SUM], &quadratic), "--time-limit 1");
    assert!(report["verdict"] == "time_limit" && report["counterexample"]["derived"] == true, "{report:#}");
    let timing = warning(&report, "timing").unwrap();
    assert!(timing.contains("The reference took") && timing.contains("Cut shorter, it took"), "{report:#}");
    assert!(warning(&report, "shrink_incomplete").is_none(), "{report:#}");
}

#[test]
fn a_small_failure_is_sought_before_a_large_one_is_reported() {
    need!("g++", "python3");
    // Neither failure can be shrunk into the other.
    let folder = sums(SMALL_ARRAYS, &[SUM], &format!("{SUM} answer += n == 20000 || n == 3;"));
    folder.write("p/large.in", format!("20000\n{}1\n", "1 ".repeat(19_999)));
    fs::remove_file(folder.path("p/validator.cpp")).unwrap();
    assert_eq!(tokens(input(&verify(&folder, "--no-saved"))), 4);
}

#[test]
fn a_pass_warns_that_every_answer_was_the_same() {
    need!("g++", "python3");
    let report = verify(&sums(SMALL_ARRAYS, &["answer = 7;"], "answer = 7;"), "--no-derived");
    assert!(warning(&report, "same_answer").unwrap().contains("'7'"), "{report:#}");
}

#[test]
#[ignore = "asks a validator in Python about large inputs"]
fn a_validator_in_another_language_is_asked_for_its_bounds() {
    need!("gcc", "python3");
    let folder = sums(SMALL_ARRAYS, &[SUM], SUM);
    fs::remove_file(folder.path("p/validator.cpp")).unwrap();
    let validator = "n = int(input())\na = list(map(int, input().split()))\nassert 1 <= n == len(a) <= 30000 and 1 <= min(a) <= max(a) <= 7777\n";
    folder.write("p/validator.py", validator);
    let count = &verify(&folder, "")["coverage"]["main_count"];
    assert_eq!((&count["reached"], &count["allowed"]), (&30_000.into(), &30_000.into()));
    folder.write("a.c", on_array(&format!("if (a[0] == 7777) abort(); {SUM}")));
    assert_eq!(input(&verify(&folder, "")), "2\n7777 1\n");
}

#[test]
#[ignore = "waits for a brute force to run out of time"]
fn a_brute_force_gets_the_sizes_that_it_can_answer() {
    need!("g++", "python3");
    let cubic = format!("volatile int spent = 0; for (long long i = 0; i < 1LL * n * n * n; i++) spent = 1; {SUM}");
    let report = verify(&sums(SMALL_ARRAYS, &[&cubic], SUM), "");
    assert!(is_plain_pass(&report) && report["coverage"]["main_count"]["reached"] == 100_000 / 16 / 16, "{report:#}");
    assert!(warning(&report, "limits_untested").unwrap().contains("is a brute force"), "{report:#}");
}
