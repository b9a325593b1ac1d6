//! Faults on inputs that no reference can answer: overflow, and the other signs that need no answer.

use crate::support::{Folder, input, suspect, warning};
use serde_json::Value;

/// It refuses a long list at once, where a real brute force would be waited for.
const PAIRS: &str = "n = int(input())\nassert n < 300\na = input().split()\n\
    print(sum(a[i] == a[j] for i in range(n) for j in range(i)))";
const SEARCH: &str = "-r brute.py -s 'n:1..1e5; a[n]:1..1e9' --seed 1 --tests 1500 --no-saved";

fn stress(file: &str, source: &str, brute: &str, flags: &str) -> Value {
    Folder::new().write(file, source).write("brute.py", brute).report(&format!("stress {file} {SEARCH} {flags}"))
}

fn detail(found: &Value) -> &str {
    found["detail"].as_str().unwrap_or_else(|| panic!("no detail beside {}", found["origin"]))
}

fn java(body: &str) -> String {
    format!(
        "import java.util.*;\npublic class Main {{ public static void main(String[] arguments) throws Exception {{\n\
        var in = new java.io.StreamTokenizer(new java.io.BufferedInputStream(System.in)); in.nextToken(); int n = (int) in.nval;\n\
        int[] a = new int[n]; for (int i = 0; i < n; i++) {{ in.nextToken(); a[i] = (int) in.nval; }}\n{body}\n}} }}"
    )
}

fn java_pairs(declaration: &str, addend: &str) -> String {
    java(&format!(
        "Arrays.sort(a); {declaration} = 0; int run = 0;\n\
        for (int i = 1; i < n; i++) {{ run = a[i] == a[i - 1] ? run + 1 : 0; pairs += {addend}; }}\nSystem.out.println(pairs);"
    ))
}

fn rust_pairs(declaration: &str) -> String {
    format!(
        "fn main() {{ let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
        let mut seen = std::collections::BTreeMap::new(); {declaration};\n\
        for word in text.split_whitespace().skip(1) {{ let count = seen.entry(word).or_insert(0);\n\
        pairs += *count;\n*count += 1; }} println!(\"{{pairs}}\"); }}"
    )
}

fn cpp_pairs(count: &str, print: &str) -> String {
    format!(
        "#include <cstdio>\n#include <map>\nint main() {{ int n, x; {count} pairs = 0; scanf(\"%d\", &n); std::map<int, int> seen;\n\
        while (n--) {{ scanf(\"%d\", &x); pairs += seen[x]++; }}\n{print} }}"
    )
}

#[test]
#[ignore = "takes several seconds"]
fn undefined_overflow_is_in_the_headline_and_its_output_is_not_called_right() {
    need!("g++", "python3");
    let folder = Folder::new();
    folder.write("a.cpp", cpp_pairs("int", "printf(\"%d\", pairs);")).write("brute.py", PAIRS);
    let said = ["undefined behaviour, by integer overflow: a.cpp", "a.cpp:4: signed integer overflow"];
    folder.run(&format!("stress a.cpp {SEARCH}")).expect(1, &said).lacks(&["is right here"]);
}

#[test]
#[ignore = "takes several seconds"]
fn a_wrap_in_rust_is_proved_by_a_wider_copy_and_suspected_without_one() {
    need!("rustc", "python3");
    let proved = stress("a.rs", &rust_pairs("let mut pairs = 0"), PAIRS, "");
    let said = detail(&proved["counterexample"]);
    assert!(said.starts_with("a.rs:4: attempt to add with overflow. A copy with 64-bit integers prints '2"), "{said}");
    assert!(proved["verdict"] == "wrong_answer" && proved["counterexample"]["expected"].is_null());

    let unsigned = stress("a.rs", &rust_pairs("let mut pairs = 0_u32"), PAIRS, "");
    assert_eq!(detail(suspect(&unsigned)), "a.rs:4: attempt to add with overflow.");
    assert_eq!(stress("a.rs", &rust_pairs("let mut pairs = 0_u64"), PAIRS, "")["verdict"], "passed");
}

#[test]
#[ignore = "takes several seconds"]
fn a_wrap_in_java_is_named_with_its_line_and_its_values() {
    need!("javac", "python3");
    let proved = stress("Main.java", &java_pairs("int pairs", "run"), PAIRS, "");
    let said = detail(&proved["counterexample"]);
    assert!(said.starts_with("Main.java:6: signed integer overflow: 2147") && said.contains("A copy with"), "{said}");
    assert!(input(&proved).len() > 65_536);

    let of_long = java_pairs("long pairs", "run > 50000 ? (long) a[i] * run * run * run : run");
    let suspected = stress("Main.java", &of_long, PAIRS, "");
    assert!(detail(suspect(&suspected)).contains("type 'long'") && warning(&suspected, "no_answer").is_some());
}

#[test]
#[ignore = "waits for Kotlin's compiler"]
fn a_wrap_in_kotlin_is_found_too() {
    need!("kotlinc", "javac", "python3");
    let source = "fun main() {\n    readln()\n    var pairs = 0\n    val seen = HashMap<String, Int>()\n    \
        for (word in readln().split(\" \")) {\n        val count = seen[word] ?: 0\n        pairs += count\n        \
        seen[word] = count + 1\n    }\n    println(pairs)\n}";
    let report = stress("a.kt", source, PAIRS, "--strict");
    assert!(detail(&report["counterexample"]).starts_with("a.kt:7: signed integer overflow"), "{}", report["verdict"]);
}

#[test]
#[ignore = "takes several seconds"]
fn a_line_that_wraps_where_the_answer_is_right_is_not_reported() {
    need!("javac", "python3");
    let shuffles = "int state = 1; for (int i = 1; i < n; i++) {\nstate = state * 1103515245;\nstate += 12345;\n\
        int j = (state >>> 8) % i, t = a[i]; a[i] = a[j]; a[j] = t; }\nArrays.sort(a);";
    let right = java_pairs("long pairs", "run").replace("Arrays.sort(a);", shuffles);
    assert_eq!(stress("Main.java", &right, PAIRS, "--strict")["verdict"], "passed");
    let wrong = stress("Main.java", &right.replace("long pairs", "int pairs"), PAIRS, "--strict");
    assert!(detail(&wrong["counterexample"]).starts_with("Main.java:10: "), "{}", wrong["verdict"]);
}

#[test]
#[ignore = "takes several seconds"]
fn a_wrap_that_a_wider_copy_shows_to_be_harmless_is_not_reported() {
    need!("javac", "python3");
    let cancels = java(
        "int sum = 0;\nfor (int i = 0; i < n; i++) sum += i;\nfor (int i = 1; i < n; i++) sum -= i;\nSystem.out.println(sum + n);",
    );
    assert_eq!(
        stress("Main.java", &cancels, "n = int(input())\nassert n < 300\nprint(n)", "--strict")["verdict"],
        "passed"
    );
}

#[test]
#[ignore = "takes several seconds"]
fn a_wrap_that_the_problem_asks_for_is_no_failure() {
    need!("javac", "python3");
    let verdict = |print: &str, answer: &str| {
        let sums = java(&format!("int s = 0;\nfor (int i = 0; i < n && {print}"));
        let brute = format!("n = int(input())\nassert n < 300\ns = n * (n - 1) // 2\nprint({answer})");
        stress("Main.java", &sums, &brute, "")["verdict"].clone()
    };
    assert_eq!(verdict("true; i++) s += i;\nSystem.out.println(Integer.toUnsignedString(s));", "s % 2**32"), "passed");
    assert_eq!(
        verdict("s >= 0; i++) s += i;\nSystem.out.println(s < 0 ? -1 : s);", "s if s < 2**31 else -1"),
        "suspect"
    );
}

#[test]
#[ignore = "takes several seconds"]
fn narrowing_is_proved_from_a_negative_answer_and_named_by_clang() {
    need!("g++", "clang++", "python3");
    let folder = Folder::new();
    folder
        .write("a.cpp", cpp_pairs("long long", "int answer = pairs; printf(\"%d\", answer);"))
        .write("brute.py", PAIRS);
    let command = format!("stress a.cpp {SEARCH}").replace("1..1e5", "1..8e4");
    folder.run(&command).expect(1, &["wrong answer, by integer overflow", "had a number below -1"]);
    let by_clang = crate::support::Ran::from(folder.command(&command).env("CXX", "clang++").output().unwrap());
    by_clang.expect(1, &["a.cpp:5: implicit conversion", "A copy with 64-bit integers"]);
}

#[test]
#[ignore = "takes several seconds"]
fn an_answer_that_falls_below_zero_in_earnest_passes() {
    need!("python3");
    let falls = "n = int(input())\nprint(50000 - n)";
    assert_eq!(stress("a.py", falls, &format!("{falls}\nassert n < 300"), "--strict")["verdict"], "passed");
}

#[test]
#[ignore = "takes several seconds"]
fn an_answer_past_the_modulus_is_a_suspect_only_if_the_reference_uses_one() {
    need!("python3");
    let (squares, brute) =
        ("print(int(input()) ** 2)", "MOD = 10**9 + 7\nn = int(input())\nassert n < 300\nprint(n * n % MOD)");
    let report = stress("a.py", squares, brute, "");
    assert!(suspect(&report)["input"].as_str().unwrap().starts_with("31623\n"), "{}", detail(suspect(&report)));
    assert_eq!(stress("a.py", squares, &brute.replace(" % MOD", ""), "--strict")["verdict"], "passed");
}

#[test]
#[ignore = "takes several seconds"]
fn a_table_that_is_reset_only_in_part_shows_between_large_cases() {
    need!("python3");
    let counts = |reset: &str| {
        format!(
            "seen = [0] * 20001\nfor _ in range(int(input())):\n    n, _ = int(input()), input()\n    seen[:{reset}] = [0] * {reset}\n    \
            for at in range(n):\n        seen[at] += 1\n    print(sum(seen[:n]))"
        )
    };
    let folder = Folder::new();
    folder.write(
        "brute.py",
        "for _ in range(int(input())):\n    n, _ = int(input()), input()\n    assert n < 300\n    print(n)",
    );
    let command = "stress a.py -r brute.py -s 't:1..100; repeat t { n:1..2e4; a[n]:0..9 }; where sum(n) <= 2e4' --seed 1 --tests 100 --no-saved";
    let report = folder.write("a.py", counts("1000")).report(command);
    assert!(detail(suspect(&report)).contains("when the earlier cases are left out"), "{}", detail(suspect(&report)));
    let with_no_total = command.replace("; where sum(n) <= 2e4", "");
    assert_eq!(folder.write("a.py", counts("15000")).report(&with_no_total)["verdict"], "suspect");
    assert_eq!(folder.write("a.py", counts("n")).report(command)["verdict"], "passed");
    // Here each answer rests on the earlier cases on purpose.
    let running =
        "total = 0\nfor _ in range(int(input())):\n    n, _ = int(input()), input()\n    total += n\n    print(total)";
    folder.write("a.py", running).write("brute.py", format!("{running}\n    assert n < 300"));
    assert_eq!(folder.report(command)["verdict"], "passed");
}

#[test]
#[ignore = "takes several seconds"]
fn an_output_that_changes_with_the_optimiser_is_a_suspect() {
    need!("gcc", "python3");
    let unset = "#include <stdio.h>\n#include <stdlib.h>\nint main() { int n; scanf(\"%d\", &n); volatile char *flags = malloc(2000);\n\
        flags[0] = 0; printf(\"%d\", n + flags[n < 1000 ? 0 : 999]); }";
    let report = stress("a.c", unset, "n = int(input())\nassert n < 300\nprint(n)", "");
    assert!(detail(suspect(&report)).starts_with("Built without optimisation"), "{}", detail(suspect(&report)));
}
