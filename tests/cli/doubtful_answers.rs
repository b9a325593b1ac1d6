//! A right solution is not blamed for what a reference, a validator or the shrinker gets wrong.

use crate::support::{Folder, input, suspect, warning};

const FACTORIAL: &str = "import math\nprint(math.factorial(int(input())))";
const SUM: &str = "input()\nprint(sum(map(int, input().split())))";
const ARRAYS: &str = "-s 'n:1..100; a[n]:-1e9..1e9' --seed 1 --tests 200 --no-saved";

fn in_java(body: &str) -> String {
    format!(
        "public class Main {{ public static void main(String[] args) {{\n\
         java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(), sum = 0, best = 0;\n\
         for (int i = 0; i < n; i++) {{ sum += in.nextInt(); {body} }} System.out.println(best); }} }}"
    )
}

#[test]
fn a_reference_in_c_that_overflows_on_a_small_input_blames_nobody() {
    need!("gcc", "python3");
    let folder = Folder::new();
    let product = |step: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ int n, t = 1; scanf(\"%d\", &n); for (; n; n--) t = {step}; printf(\"%d\", t); }}"
        )
    };
    let stress = "stress a.py -r ref.c -s n:1..20 --seed 1 --tests 60 --no-saved";
    folder.write("ref.c", product("t * n")).write("a.py", FACTORIAL);
    folder.run(stress).expect(0, &["passed, with answers checked up to n = 9 of 20", "signed integer overflow"]);
    assert_eq!(input(&folder.write("a.py", FACTORIAL.replace("))))", "))) % 1000)")).report(stress)), "7\n");

    // Under a modulus nothing shows that the overflow is the whole of the difference.
    folder
        .write("ref.c", product("t * n % 1000000007"))
        .write("a.py", "import math\nprint(math.factorial(int(input())) % 1000000007)");
    assert!(suspect(&folder.report(stress))["doubt"].as_str().unwrap().contains("ref.c:2: signed integer overflow"));
}

#[test]
#[ignore = "builds a reference in Rust several times"]
fn a_reference_in_rust_is_checked_for_overflow() {
    need!("rustc", "python3");
    let folder = Folder::new();
    let brute = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); let mut sum: i32 = 0;\n\
        for word in text.split_whitespace().skip(1) { sum += word.parse::<i32>().unwrap(); } println!(\"{}\", sum); }";
    let report = folder.write("ref.rs", brute).write("a.py", SUM).report(&format!("stress a.py -r ref.rs {ARRAYS}"));
    assert_eq!(report["verdict"], "passed");
    assert!(
        warning(&report, "reference_out_of_reach").unwrap().contains("ref.rs:2: attempt to add with overflow"),
        "{report:#}"
    );
}

#[test]
#[ignore = "starts Java many times"]
fn an_answer_that_looks_wrapped_is_doubted_and_a_real_fault_is_still_found() {
    need!("javac", "python3");
    let (folder, stress) = (Folder::new(), format!("stress a.py -r Main.java {ARRAYS}"));
    folder.write("Main.java", in_java("best = sum;")).write("a.py", SUM);
    assert!(suspect(&folder.report(&stress))["doubt"].as_str().unwrap().contains("32 bits"));
    assert_eq!(input(&folder.write("a.py", SUM.replace("sum(", "max(")).report(&stress)), "2\n-1 0\n");

    let prefixes = "from itertools import *\ninput()\nprint(max(0, *accumulate(map(int, input().split()))))";
    folder.write("Main.java", in_java("best = Math.max(best, sum);")).write("a.py", prefixes);
    assert!(matches!(folder.report(&stress)["verdict"].as_str(), Some("passed" | "suspect")));
}

#[test]
fn a_reference_in_python_cannot_overflow_so_a_missing_modulus_is_a_failure() {
    need!("python3");
    let folder = Folder::new();
    folder.write("ref.py", "print(int(input()) ** 2 % 2 ** 32)").write("a.py", "print(int(input()) ** 2)");
    assert_eq!(input(&folder.report("stress a.py -r ref.py -s n:1..1e6 --seed 1 --tests 60")), "65536\n");
}

/// The generator makes a number from 5 to 999, and the validator allows 0 too.
fn with_range(reference: &str, submission: &str) -> Folder {
    let folder = Folder::new();
    folder.write("p/generator.py", "import sys\nprint(int(sys.argv[1]) % 995 + 5)");
    folder.write(
        "p/validator.py",
        "import re, sys\nsys.exit(not re.fullmatch(r'(0|[1-9]\\d{0,2})\\n', sys.stdin.read()))",
    );
    folder.write("p/correct.py", format!("n = int(input())\nprint({reference})"));
    folder.write("a.py", format!("n = int(input())\nprint({submission})"));
    folder
}

const VERIFY: &str = "verify p a.py --seed 1 --tests 60 --no-saved";

#[test]
fn shrinking_into_the_only_references_bug_does_not_hide_the_real_counterexample() {
    need!("python3");
    let folder = with_range("max(1, n.bit_length())", "min(8, n.bit_length())");
    let report = folder.report(VERIFY);
    assert_eq!((input(&report), &report["counterexample"]["outside_generator"]["input"]), ("256\n", &"0\n".into()));
    folder.run(VERIFY).expect(1, &["outside what the generator was seen to make", "It has 0 on line 1"]);
    assert!(warning(&report, "validator_only").unwrap().contains("correct.py alone"), "{report:#}");
}

#[test]
fn a_failure_that_goes_on_below_the_generators_range_is_shown_at_its_smallest_and_within_the_range() {
    need!("python3");
    let report = with_range("n", "n + 1").report(VERIFY);
    let other = &report["counterexample"]["outside_generator"];
    assert_eq!((input(&report), &other["other_is_inside"]), ("0\n", &true.into()));
    assert!(other["input"].as_str().unwrap().trim().parse::<u32>().unwrap() >= 5);
}

#[test]
#[ignore = "asks a validator in Python for its bounds"]
fn a_crash_where_the_reference_gives_an_answer_unlike_any_other_is_only_a_suspect() {
    need!("python3");
    let folder = with_range("n % 7 * (n < 100)", "n % 7 * (n < 100) + 0 * (1 // (n % 7 * (n < 100)))");
    folder.write("p/generator.py", "import sys\nseed = int(sys.argv[1])\nprint(seed % 13 * 7 + seed // 13 % 6 + 1)");
    let report = folder.report("verify p a.py --seed 1 --tests 100");
    assert!(suspect(&report)["doubt"].as_str().unwrap().contains("Its answer has '0'"), "{report:#}");
}

#[test]
#[ignore = "asks a validator in Python for its bounds"]
fn references_that_differ_on_a_derived_input_are_shown() {
    need!("python3");
    let folder = with_range("n", "n + 0");
    folder
        .write("p/generator.py", "import sys\nprint(int(sys.argv[1]) % 20)")
        .write("p/correct_2.py", "print(int(input()) % 100)");
    let report = folder.report(VERIFY);
    assert_eq!(report["verdict"], "passed");
    assert!(warning(&report, "references_differ").unwrap().contains("correct_2.py"), "{report:#}");
}

#[test]
fn a_wrong_answer_beside_a_misnamed_checker_is_only_a_suspect() {
    need!("python3");
    let folder = with_range("n", "-n");
    let report = folder.write("p/check.py", "").report(&format!("{VERIFY} --no-derived"));
    assert!(suspect(&report)["doubt"].as_str().unwrap().contains("check.py looks like a checker"), "{report:#}");
}

#[test]
fn an_infinity_that_is_left_in_is_a_failure_and_no_overflow_of_the_reference() {
    need!("gcc", "python3");
    let folder = Folder::new();
    folder
        .write("ref.c", "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n > 3 ? -1 : n); }");
    folder.write("a.py", "import sys\nn = int(input())\nprint(sys.maxsize if n > 3 else n)");
    assert_eq!(input(&folder.report("stress a.py -r ref.c -s n:1..9 --seed 1 --tests 30")), "4\n");
}

#[test]
fn a_wrap_that_no_sanitizer_sees_is_doubted_under_a_modulus() {
    need!("gcc", "python3");
    let folder = Folder::new();
    let square =
        "#include <stdio.h>\nint main() { unsigned n; scanf(\"%u\", &n); printf(\"%u\", n * n % 1000000007); }";
    folder.write("ref.c", square).write("a.py", "print(int(input()) ** 2 % 1000000007)");
    let report = folder.report("stress a.py -r ref.c -s n:1..1e9 --seed 1 --tests 40");
    assert!(suspect(&report)["doubt"].as_str().unwrap().contains("32 bits"), "{report:#}");
}

#[test]
fn an_overflow_that_the_reference_shares_is_not_called_right() {
    need!("gcc");
    let folder = Folder::new();
    let product =
        |step: &str| format!("#include <stdio.h>\nint main() {{ int n; scanf(\"%d\", &n); printf(\"%d\", {step}); }}");
    folder.write("ref.c", product("n * n")).write("a.c", product("(n + 0) * n"));
    let report = folder.report("stress a.c -r ref.c -s n:1..1e5 --seed 1 --tests 60");
    assert_eq!((&report["verdict"], input(&report)), (&"undefined_behaviour".into(), "46341\n"));
}

#[test]
#[ignore = "asks a validator in Python for its bounds"]
fn a_value_that_always_occurs_in_the_list_does_so_in_derived_inputs_or_is_doubted() {
    need!("python3");
    let folder = Folder::new();
    let generator = "import random, sys\nrandom.seed(sys.argv[1])\na = [random.randint(1, 20) for _ in range(random.randint(1, 6))]\n\
        print(len(a), random.choice(a))\nprint(*a)";
    let read = "n, k = map(int, input().split())\na = list(map(int, input().split()))\n";
    folder.write("gen.py", generator).write("a.py", format!("{read}print(a.index(k))"));
    folder.write("ref.py", format!("{read}print(min([i for i in range(n) if a[i] == k], default=0))"));
    let stress = "stress a.py -r ref.py -g gen.py -s 'size:1..1000 k:1..1e9; a[size]:1..1e9' --seed 1 --no-saved";
    folder.run(&format!("{stress} --tests 100")).expect(0, &["size = 1,000"]);
    let report = folder.report(&format!("{stress} --tests 1000"));
    assert!(suspect(&report)["doubt"].as_str().unwrap().contains("`count(a == k) >= 1`"), "{report:#}");
}

#[test]
fn samples_count_towards_the_size_that_was_checked() {
    need!("python3");
    let folder = Folder::new();
    folder.write("a.py", SUM).write("1.in", "3\n1 2 3\n").write("1.out", "6\n");
    folder
        .run("stress a.py --sample 1.in -s 'n:1..100; a[n]:1..9' --tests 40")
        .expect(0, &["checked up to n = 3 of 100"]);
}
