//! References that cannot answer the larger inputs.

use crate::support::{Folder, input, warning};

const STRESS: &str = "stress a.py -r brute.py -s 'n:1..2e4; a[n]:0..9' --seed 1 --tests 60";
const COUNT: &str = "n = int(input())\nprint(n)\n";

/// The brute force does this beyond n = 200.
fn beyond_200(action: &str, submission: &str) -> Folder {
    let folder = Folder::new();
    folder.write("brute.py", format!("{COUNT}if n > 200:\n    {action}")).write("a.py", submission);
    folder
}

#[test]
#[ignore = "takes several seconds"]
fn a_pass_says_up_to_what_size_answers_were_compared() {
    need!("python3");
    for (action, cause) in [("while True: pass", None), ("raise RecursionError", Some("RecursionError"))] {
        let report = beyond_200(action, COUNT).report(STRESS);
        let sizes = ["largest_compared_tokens", "largest_tokens"].map(|key| report["coverage"][key].as_u64().unwrap());
        assert!((50..=201).contains(&sizes[0]) && sizes[1] == 20_001, "{report:#}");
        assert_eq!(report["coverage"]["main_count"]["checked"], sizes[0] - 1, "{report:#}");
        let said = warning(&report, "reference_out_of_reach");
        assert_eq!(said.map(|said| said.contains(cause.unwrap())), cause.map(|_| true), "{report:#}");
    }
}

#[test]
#[ignore = "waits for a slow reference"]
fn larger_inputs_are_still_judged_on_crashes_and_by_a_checker() {
    need!("python3");
    let folder = beyond_200("raise MemoryError", &format!("{COUNT}assert n < 700"));
    let report = folder.report(STRESS);
    assert_eq!((&report["verdict"], report["counterexample"]["expected"].is_null()), (&"runtime_error".into(), true));
    assert!(input(&report).starts_with("700\n"));

    let checker = "import sys\nn, output, answer = (open(name).read().split()[0] for name in sys.argv[1:])\nsys.exit(not n == output == answer)";
    let checked = format!("{STRESS} --checker check.py");
    assert_eq!(folder.write("check.py", checker).write("a.py", COUNT).report(&checked)["verdict"], "passed");
    assert_eq!(folder.write("a.py", "print(min(int(input()), 699))").report(&checked)["verdict"], "wrong_answer");
}

#[test]
fn a_stored_answer_stands_where_the_reference_is_too_slow() {
    need!("python3");
    let folder = beyond_200("while True: pass", "print(int(input()) % 1000)");
    folder
        .write("p/correct.py", folder.read("brute.py"))
        .write("p/singlegen.py", "print(5000)")
        .write("p/singlegen.py.out", "5000");
    assert_eq!(folder.report("verify p a.py --reference-time 0.5")["counterexample"]["expected"], "5000");
}

#[test]
#[ignore = "takes several seconds"]
fn a_reference_that_fails_on_a_small_input_or_answers_none_is_at_fault() {
    need!("python3");
    let folder = beyond_200("while True: pass", COUNT);
    folder
        .run("stress a.py -r brute.py -s n:1000..2000 --reference-time 0.3 --tests 9")
        .expect(3, &["Try smaller inputs"]);
    folder.write("brute.py", format!("{COUNT}assert n != 2")).run(STRESS).expect(3, &["AssertionError"]);
    folder
        .write("brute.py", "while True: pass")
        .run(&format!("{STRESS} --reference-time 0.3"))
        .expect(3, &["ran out of time"]);
}

#[test]
#[ignore = "takes several seconds"]
fn a_brute_force_that_overflows_in_silence_blames_nobody() {
    need!("python3", "gcc");
    let folder = Folder::new();
    folder.write("brute.c", "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * n); }");
    let stress = "stress a.py -r brute.c -s n:1..1e9 --seed 1 --tests 200";
    let report = folder.write("a.py", "print(int(input()) ** 2)").report(stress);
    assert!(warning(&report, "reference_out_of_reach").unwrap().contains("overflow"), "{report:#}");
    assert_eq!(input(&folder.write("a.py", "print(min(int(input()), 1500) ** 2)").report(stress)), "1501\n");
}

#[test]
#[ignore = "waits for a slow reference"]
fn a_reference_that_is_slow_in_one_field_still_answers_the_greatest_of_another() {
    need!("python3", "javac");
    let folder = Folder::new();
    folder.write(
        "brute.py",
        "n, k = map(int, input().split())\na = list(map(int, input().split()))\nprint(sum(a[i % n] for i in range(k)))",
    );
    folder.write(
        "Main.java",
        "public class Main { public static void main(String[] arguments) { var in = new java.util.Scanner(System.in);\n\
        int n = in.nextInt(), rest = 0; long k = in.nextLong(), whole = 0;\n\
        for (int i = 0; i < n; i++) { int x = in.nextInt(); whole += x; if (i < k % n) rest += x; }\n\
        System.out.println(whole * (k / n) + rest); } }",
    );
    let report = folder.report("stress Main.java -r brute.py -s 'n:1..100 k:1..1e9; a[n]:1..1e9' --seed 1 --tests 30");
    assert!(input(&report).starts_with("4 3\n") && report["counterexample"]["expected"] == "2147483648", "{report:#}");
    assert!(warning(&report, "overflow").unwrap().starts_with("Main.java:3: signed integer overflow"), "{report:#}");
}

#[test]
#[ignore = "waits for a slow reference"]
fn a_time_out_on_one_number_leaves_the_others_of_its_length_compared() {
    need!("python3");
    let folder = Folder::new();
    folder.write("brute.py", "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nprint(f(int(input())))");
    folder.write("a.py", "n, a, b = int(input()), 0, 1\nfor _ in range(n):\n    a, b = b, a + b\nprint(a + (n == 20))");
    assert_eq!(input(&folder.report("stress a.py -r brute.py -s n:1..90 --seed 1 --tests 5000")), "20\n");
}

#[test]
#[ignore = "waits for a solution to run out of time"]
fn a_reference_within_twice_the_limit_does_not_hide_a_time_out() {
    need!("python3", "gcc");
    let waits = |microseconds: u32| {
        format!(
            "#include <stdio.h>\n#include <unistd.h>\nint main() {{ int n; scanf(\"%d\", &n); if (n > 1000) usleep({microseconds}); printf(\"%d\", n); }}"
        )
    };
    let folder = Folder::new();
    folder.write("p/correct.c", waits(520_000)).write("p/metadata.yaml", "timeLimitMs: 400");
    folder
        .write("p/generator.py", "import sys\nprint(int(sys.argv[1]) % 9 + 1)")
        .write("p/validator.py", "assert 1 <= int(input()) <= 1500");
    let verify = "verify p a.c --tests 8 --no-sanitize --seed 1 --no-saved";
    let report = folder.write("a.c", waits(60_000_000)).report(verify);
    assert!(
        report["suspected"] == "time_limit" && warning(&report, "slow").unwrap().contains("reference"),
        "{report:#}"
    );
    assert_eq!(folder.write("a.c", waits(1_000)).report(verify)["verdict"], "passed");
}
