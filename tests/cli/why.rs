//! Why a submission fails on a problem of the user's own: the cause, the rule, and the edit of `--explain`.

use crate::support::{Folder, input};
use serde_json::{Value, json};

const ARRAY: &str = "-s 'n:1..8; a[n]:-9..9'";
const CASES: &str = "-s 't:1..4; repeat t { n:1..3; a[n]:1..9 }'";
const READ: &str = "n = int(input())\na = list(map(int, input().split()))\n";
const SUM_OF_EACH: &str = "for _ in range(int(input())):\n    input()\n    print(sum(map(int, input().split())))\n";
const STRESS: &str = "-r ref.py --seed 1 --tests 60 --no-saved --no-sanitize";

/// Both read an array.
fn arrays(submission: &str, reference: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.py", format!("{READ}{submission}\n")).write("ref.py", format!("{READ}{reference}\n"));
    folder
}

fn report(folder: &Folder, rest: &str) -> Value {
    folder.report(&format!("stress {rest} {STRESS}"))
}

fn message<'a>(report: &'a Value, key: &str) -> &'a str {
    report[key]["message"].as_str().unwrap_or_else(|| panic!("no {key} in {report}"))
}

#[test]
fn a_rule_says_what_the_failing_inputs_share() {
    need!("python3");
    for (submission, reference, rule) in [
        ("print(max(a + [0]))", "print(max(a))", "a < 0 for every item"),
        ("print(len(a))", "print(len(set(a)))", "a value of a is repeated"),
        ("print(sum(a) + (n == 1))", "print(sum(a))", "when n = 1:"),
    ] {
        let report = report(&arrays(submission, reference), &format!("a.py {ARRAY}"));
        assert!(message(&report, "rule").contains(rule), "{report}");
    }
}

#[test]
fn failures_with_nothing_simple_in_common_get_no_rule_and_no_direction() {
    need!("python3");
    let folder = arrays("print(sum(a) + [1, 0, -1, 0][sum(a) * 7 % 11 % 4])", "print(sum(a))");
    let report = report(&folder, &format!("a.py {ARRAY}"));
    assert_eq!(
        (&report["verdict"], &report["rule"], &report["cause"]),
        (&json!("wrong_answer"), &Value::Null, &Value::Null)
    );
}

#[test]
fn values_that_do_not_matter_are_marked_and_the_neighbour_passes() {
    need!("python3");
    let folder = arrays("print(sum(a) + (n == 3 and a[1] == 0))", "print(sum(a))");
    let report = folder.report(&format!("stress a.py {ARRAY} -r ref.py --seed 1 --tests 600"));
    assert_eq!((input(&report), &report["pattern"]["input"]), ("3\n0 0 0\n", &json!("3\n? 0 ?\n")));
    assert_eq!(report["passes"], json!({"input": "3\n0 1 0\n", "expected": "1"}));
}

#[test]
fn the_way_in_which_outputs_are_wrong_is_the_cause() {
    need!("python3");
    for (submission, reference, kind) in [
        ("print(sum(a) + 1)", "print(sum(a))", "off_by_one"),
        ("print(sum(map(abs, a)))", "print(sum(a))", "too_high"),
        ("print(sum(a) ** 20)", "print(sum(a) ** 20 % 998244353)", "missing_modulo"),
        ("print(sum(a))", "print(sum(a) % 1000000007)", "off_by_modulus"),
        ("print(sum(a) ** 20 % 2**32)", "print(sum(a) ** 20)", "overflow"),
        ("print(*a)", "print(*sorted(a))", "order"),
        ("print('NO')", "print('No')", "case"),
        ("print(f'{sum(a) / 7:.3f}')", "print(sum(a) / 7)", "precision"),
    ] {
        let report = report(&arrays(submission, reference), &format!("a.py {ARRAY}"));
        assert_eq!(report["cause"]["kind"], kind, "{report}");
    }
}

#[test]
fn state_that_leaks_between_cases_is_the_cause_and_the_reset_is_the_edit() {
    need!("python3", "g++");
    let source = "#include <iostream>\nusing namespace std;\n#define rep(i, n) for (int i = 0; i < (n); i++)\nint sum;\n\
                  int main() {\n    int t, n, x;\n    cin >> t;\n    while (t--) {\n        cin >> n;\n        \
                  rep(i, n) {\n            cin >> x;\n            sum += x;\n        }\n        cout << sum << endl;\n    }\n}\n";
    let folder = Folder::new();
    folder.write("a.cpp", source).write("ref.py", SUM_OF_EACH);
    let report = report(&folder, &format!("a.cpp {CASES} --explain"));
    assert_eq!(report["cause"]["kind"], "state_between_cases");
    assert_eq!((&report["edit"]["line"], &report["edit"]["after"]), (&json!(9), &json!("        sum = 0;")));
    assert_eq!(folder.read("a.cpp"), source);
}

#[test]
fn debug_prints_are_named_by_their_lines_and_a_needed_print_is_not() {
    need!("python3");
    let folder = arrays("print('a is', a)\nprint(max(a))\nprint(n, 'done')", "print(max(a))");
    assert!(message(&report(&folder, &format!("a.py {ARRAY}")), "cause").contains("lines 3, 5 are"));
    let folder = arrays("if 0 in a:\n    print('Yes')\nprint('No')", "print('Yes' if 0 in a else 'No')");
    assert_ne!(report(&folder, &format!("a.py {ARRAY}"))["cause"]["kind"], "debug_print");
}

#[test]
fn the_approach_is_not_doubted_where_debug_prints_are_the_cause() {
    need!("python3");
    let folder = arrays("print('a is', a)\nprint(max(a))\nprint(n, 'done')", "print(max(a))");
    let report = report(&folder, &format!("a.py {ARRAY} --explain"));
    assert!(report["edit_message"].as_str().unwrap().ends_with("helps."), "{report}");
}

#[test]
fn a_recursion_that_runs_out_of_stack_gets_its_line_and_depth() {
    need!("python3", "gcc", "javac");
    let c = "#include <stdio.h>\nint down(int n) {\n    volatile int own = n;\n    return n == 0 ? 0 : down(n - 2) + 2 + own - n;\n}\n\
             int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", down(n)); }\n";
    let java = "public class Main {\n    static int down(int n) { return n == 0 ? 0 : down(n - 2) + 2; }\n    \
                public static void main(String[] a) { System.out.println(down(new java.util.Scanner(System.in).nextInt())); }\n}\n";
    let python = "n = int(input())\ndef down(n):\n    return 0 if n == 0 else down(n - 2) + 2\nprint(down(n))\n";
    for (name, source, depth) in
        [("a.py", python, "more than 9"), ("a.c", c, ",000 deep"), ("Main.java", java, "00 deep")]
    {
        let folder = Folder::new();
        folder.write(name, source).write("ref.py", "print(input())");
        let report = report(&folder, &format!("{name} -s n:1..9 --judge boj --memory-limit 256"));
        assert_eq!((&report["cause"]["kind"], &report["cause"]["line"]), (&json!("recursion"), &json!(2)), "{report}");
        assert!(message(&report, "cause").contains(depth), "{report}");
    }
}

#[test]
fn java_gets_the_line_that_only_failures_reach_and_its_edit() {
    need!("python3", "javac");
    let source = "import java.util.*;\npublic class Main {\n    public static void main(String[] args) {\n        \
                  Scanner in = new Scanner(System.in);\n        int n = in.nextInt(), sum = 0;\n        \
                  for (int i = 0; i < n; i++) sum += in.nextInt();\n        if (sum < 0) {\n            sum = 2 * sum;\n        }\n        \
                  System.out.println(sum);\n    }\n}\n";
    let folder = arrays("", "print(sum(a))");
    let report = report(folder.write("Main.java", source), &format!("Main.java {ARRAY} --explain"));
    assert_eq!((&report["cause"]["kind"], &report["cause"]["line"]), (&json!("failing_line"), &json!(8)), "{report}");
    assert_eq!(report["edit"]["line"], 8, "{report}");
}

#[test]
fn an_edit_is_a_diff_of_the_file_as_it_was_saved() {
    need!("python3");
    let folder = arrays("", "print(sum(a))");
    let source =
        format!("import sys  # 입력\nsys.stdin = open('input.txt')\n{READ}print(sum(a[i] for i in range(1, n)))\n")
            .replace('\n', "\r\n");
    let report = report(folder.write("a.py", &source), &format!("a.py {ARRAY} --explain"));
    let diff = "--- a.py\n+++ a.py\n@@ -4,2 +4,2 @@\n a = list(map(int, input().split()))\r\n\
                -print(sum(a[i] for i in range(1, n)))\r\n+print(sum(a[i] for i in range(0, n)))\r\n";
    assert_eq!((&report["edit"]["line"], &report["edit"]["diff"]), (&json!(5), &json!(diff)));
}

#[test]
fn an_edit_that_fails_on_the_largest_inputs_is_only_a_lead() {
    need!("python3");
    let folder = arrays("assert n < 5000\nprint(sum(a) + 1)", "print(sum(a))");
    let report = report(&folder, "a.py -s 'n:1..6000; a[n]:1..9' --explain");
    assert_eq!((&report["edit"], &report["leads"][0]["line"]), (&Value::Null, &json!(4)), "{report}");
}

#[test]
fn with_no_lead_the_approach_is_doubted_and_other_languages_are_told_so() {
    need!("python3", "node");
    let folder = arrays("print(n)", "print(sum(x * x for x in a) + 1000)");
    folder.run(&format!("stress a.py {ARRAY} {STRESS} --explain")).expect(1, &["small edits helps. The approach"]);
    folder
        .write("a.js", "console.log(0)")
        .run(&format!("stress a.js {ARRAY} {STRESS} --explain"))
        .expect(1, &["only in Python"]);
}

#[test]
fn the_page_marks_the_line_and_no_hints_hides_it_all() {
    need!("python3");
    let folder = arrays("print(min(a))  # <script>", "print(max(a))");
    folder
        .run(&format!("stress a.py {ARRAY} {STRESS} --explain --report p.html"))
        .expect(1, &["+print(max(a))", "passes "]);
    let page = folder.read("p.html");
    assert!(page.contains("<mark data-line=\"3\">print(min(a))  # &#60;script&#62;</mark>"), "{page}");
    assert!(page.contains("+print(max(a))") && page.contains("A near input that passes"));
    let hidden = report(&folder, &format!("a.py {ARRAY} --no-hints"));
    assert!(["cause", "rule", "pattern", "passes", "edit"].iter().all(|key| hidden[key].is_null()), "{hidden}");
}

#[test]
fn a_batch_groups_its_files_by_cause() {
    need!("python3");
    let folder = arrays("print(sum(a) + 1)", "print(sum(a))");
    folder.write("b.py", format!("{READ}print(sum(a) - (n > 1))")).write("c.py", format!("{READ}print(abs(sum(a)))"));
    let batch = format!("stress a.py b.py c.py {ARRAY} {STRESS}");
    folder.run(&format!("{batch} --summary")).expect(1, &["off by one (2 files): a.py, b.py"]);
    assert_eq!(folder.run(&format!("{batch} --csv")).stdout.matches(",off_by_one,").count(), 2);
}

#[test]
fn c_gets_its_edit_though_it_lacks_names_that_other_edits_use() {
    need!("python3", "gcc");
    let source = "#include <stdio.h>\nint main(void) {\n    int n, x, sum = 0;\n    scanf(\"%d\", &n);\n    \
                  for (int i = 1; i < n; i++)\n        if (scanf(\"%d\", &x) == 1) sum = sum + x;\n    printf(\"%d\\n\", sum);\n}\n";
    let folder = arrays("", "print(sum(a))");
    assert_eq!(report(folder.write("a.c", source), &format!("a.c {ARRAY} --explain"))["edit"]["line"], 5);
}

#[test]
fn an_edit_that_mends_one_of_two_faults_is_not_offered_however_few_the_tests() {
    need!("python3");
    let folder = Folder::new();
    folder
        .write("ref.py", "s = int(input())\nprint(s >= 60, s >= 70)")
        .write("a.py", "s = int(input())\nprint(s >= 6, s > 70)");
    let report = report(&folder, "a.py -s s:0..100 --explain");
    assert_eq!((&report["verdict"], &report["edit"]), (&json!("wrong_answer"), &Value::Null));
}

#[test]
fn a_prompt_is_a_print_in_the_way() {
    need!("python3");
    let folder = arrays("", "print(sum(a))");
    let report = report(
        folder.write("a.py", format!("{}print(sum(a))", READ.replacen("input()", "input('n: ')", 1))),
        &format!("a.py {ARRAY} --explain"),
    );
    assert_eq!((&report["cause"]["line"], &report["edit"]["after"]), (&json!(1), &json!("n = int(input())")));
}
