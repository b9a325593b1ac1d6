//! Passed, failed and suspect: what counts as which, and that every form of report says the same.

use crate::support::{Folder, input, suspect, warning};

const STRESS: &str = "-r ref.py -s n:1..1000 --seed 1 --tests 40";
const ECHO: &str = "print(int(input()))\n";

fn with_echo() -> Folder {
    let folder = Folder::new();
    folder.write("ref.py", ECHO).write("right.py", "print(input())").write("wrong.py", "print(min(int(input()), 9))");
    folder.write("spaced.py", "n = int(input())\nprint(' ' * (n > 6) + str(n))");
    folder
}

/// It reads `n`, runs `body` and prints `n`.
fn in_c(globals: &str, body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <time.h>\n{globals}\nint main(void) {{ int n; scanf(\"%d\", &n);\n{body}\nprintf(\"%d\\n\", n); }}\n"
    )
}

#[test]
fn a_suspect_is_one_in_the_headline_the_table_json_csv_and_the_page() {
    need!("python3");
    let folder = with_echo();
    let stress = format!("stress spaced.py {STRESS}");
    folder.run(&stress).expect(4, &["suspect: the judge may reject its white space", "actual ·7"]).lacks(&["passed:"]);
    folder.run(&format!("{stress} --summary")).expect(4, &["spaced.py suspect:"]);
    folder.run(&format!("{stress} --csv --report r.html")).expect(4, &["spaced.py,suspect,wrong_answer"]);
    assert!(folder.read("r.html").contains("verdict caution\">suspect:"));

    let report = folder.report(&stress);
    assert_eq!((&suspect(&report)["input"], report["counterexample"].is_null()), (&"7\n".into(), true));
    let strict = folder.report(&format!("{stress} --strict"));
    assert_eq!(
        (&strict["verdict"], input(&strict), strict["suspect"].is_null()),
        (&"wrong_answer".into(), "7\n", true)
    );
}

#[test]
fn a_batch_exits_with_the_first_of_2_1_4_and_0() {
    need!("python3");
    let folder = with_echo();
    for (files, code) in
        [("right.py", 0), ("spaced.py right.py", 4), ("spaced.py wrong.py", 1), ("spaced.py no.py wrong.py", 2)]
    {
        folder.run(&format!("stress {files} {STRESS} --summary")).expect(code, &[]);
    }
}

#[test]
fn a_failure_takes_the_place_of_a_suspect() {
    need!("python3");
    let folder = with_echo();
    folder.write("a.py", "n = int(input())\nprint(' ' + '%.1f' % min(n, 500))");
    let report = folder.report(&format!("stress a.py {STRESS}"));
    assert_eq!((&report["verdict"], report["suspect"].is_null()), (&"wrong_answer".into(), true));
    assert_eq!(input(&report), "501\n");
}

#[test]
fn undefined_behaviour_is_a_suspect_where_the_output_was_checked_and_a_failure_where_not() {
    need!("gcc", "python3");
    let folder = with_echo();
    folder.write("a.c", in_c("int a[1000];", "volatile int seen = a[n];"));
    let report = folder.report(&format!("stress a.c {STRESS}"));
    assert_eq!(
        (&suspect(&report)["verdict"], &suspect(&report)["actual"]),
        (&"undefined_behaviour".into(), &"1000".into())
    );
    assert!(suspect(&report)["doubt"].as_str().unwrap().contains("was checked and is right"));

    folder.write("brute.py", "n = int(input())\nassert n < 1000\nprint(n * n)");
    folder.write("square.c", in_c("", "n *= n;"));
    let stress = "stress square.c -r brute.py -s n:1..1e5 --seed 1 --tests 60 --no-saved";
    folder
        .run(stress)
        .expect(1, &["undefined behaviour, by integer overflow: square.c", "46341", "actual -2147479015"])
        .lacks(&["is right"]);
}

#[test]
fn a_file_that_the_judge_would_reject_or_may_find_too_large_is_a_suspect() {
    need!("gcc", "python3");
    let folder = with_echo();
    folder.write("file.py", "import sys\nsys.stdin = open('input.txt')\nprint(input())");
    let stress = format!("stress file.py {STRESS}");
    folder.run(&stress).expect(4, &["suspect: the logic passed, but the file must change", "Line 2"]);
    assert_eq!(folder.report(&stress)["suspected"], "needs_repair");
    assert_eq!(folder.report(&format!("{stress} --strict"))["verdict"], "needs_repair");

    folder.write("large.c", in_c("int a[20000000];", "a[n] = n; n = ((volatile int *) a)[n];"));
    let report = folder.report(&format!("stress large.c {STRESS} --memory-limit 32 --no-sanitize"));
    assert_eq!((&report["verdict"], &report["suspected"]), (&"suspect".into(), &"memory_limit".into()));
}

#[test]
#[ignore = "takes several seconds"]
fn a_run_between_once_and_twice_the_limit_is_a_suspect_with_its_input() {
    need!("gcc", "python3");
    let folder = with_echo();
    folder.write("a.c", in_c("", "if (n == 7) while (clock() < 0.75 * CLOCKS_PER_SEC);")).write("1.in", "7\n");
    let report = folder.report("stress a.c -r ref.py --sample 1.in --time-limit 0.5 --no-sanitize");
    assert_eq!((&suspect(&report)["verdict"], &suspect(&report)["input"]), (&"time_limit".into(), &"7\n".into()));
    assert!(warning(&report, "slow").unwrap().contains("against a limit of 0.5 s"));
}

#[test]
#[cfg(linux_back_end)]
#[ignore = "seeks a rare failure for several seconds"]
fn a_failure_that_only_one_run_in_thousands_shows_is_never_passed() {
    need!("gcc", "python3");
    let folder = with_echo();
    let rarely = "unsigned chance; getrandom(&chance, sizeof chance, 0); if (chance % 3000 == 0) n = -1;";
    folder.write("a.c", in_c("#include <sys/random.h>", rarely));
    let report = folder.report("stress a.c -r ref.py -s n:1..1000 --tests 60000 --no-sanitize");
    assert!(["suspect", "nondeterministic"].contains(&report["verdict"].as_str().unwrap()), "{report:#}");
}

#[test]
fn nearly_equal_numbers_are_a_suspect_until_a_tolerance_is_given() {
    need!("python3");
    let folder = Folder::new();
    folder.write("ref.py", "print(int(input()) / 7)").write("a.py", "print('%.10f' % (int(input()) / 7))");
    let stress = "stress a.py -r ref.py -s n:1..100 --seed 1 --tests 40";
    folder.run(stress).expect(4, &["only nearly equal", "--tolerance"]);
    folder.run(&format!("{stress} --tolerance 1e-6")).expect(0, &[]);
    folder.run(&format!("{stress} --tolerance 0")).expect(1, &["wrong answer"]);
    folder.run("compare a.py ref.py -s n:1..100 --tests 40").expect(4, &["only nearly equal"]);
}

#[test]
fn the_same_tokens_in_another_order_name_the_checker() {
    need!("python3");
    let folder = Folder::new();
    folder.write("ref.py", "print(int(input()) - 1, 1)").write("a.py", "print(1, int(input()) - 1)");
    folder.run("stress a.py -r ref.py -s n:2..100 --tests 40").expect(1, &["another order", "--checker"]);
}

#[test]
fn a_file_that_is_its_own_only_reference_is_told_so() {
    need!("python3");
    let folder = with_echo();
    folder.write("copy.py", ECHO);
    for file in ["ref.py", "copy.py"] {
        folder.run(&format!("stress {file} {STRESS}")).expect(0, &["passed, but only against itself"]);
    }
    folder.run(&format!("stress copy.py -r right.py {STRESS}")).expect(0, &["passed: copy.py"]);
}

#[test]
fn a_pass_is_short_and_in_the_problems_own_terms() {
    need!("python3");
    let folder = with_echo();
    folder.write("count.py", ECHO);
    let stress = "stress right.py -r count.py -s 'n:1..3000; a[n]:1..9' --seed 1 --tests 60";
    let short = folder.run(stress).expect(0, &["passed: right.py", "checked on every input that ran, up to n = 3,000"]);
    assert!(short.lacks(&["shapes", "token"]).stdout.lines().count() <= 8);
    folder.run(&format!("{stress} --verbose")).expect(0, &["shapes", "66 generated"]);
    folder.run("stress wrong.py -r count.py -s 'n:1..3000; a[n]:1..9' --tests 60").expect(1, &["11 tokens"]);
}

#[test]
fn the_latest_counterexample_is_at_one_path() {
    need!("python3");
    let folder = with_echo();
    folder.run(&format!("stress wrong.py {STRESS}")).expect(1, &[]);
    assert_eq!(
        ["in", "out", "actual"].map(|end| folder.read(&format!(".banrye/latest.{end}"))),
        ["10\n", "10\n", "9\n"]
    );
    folder.write("a.py", "assert int(input()) < 3").run("stress a.py -s n:1..9 --tests 40").expect(1, &[]);
    assert_eq!((&*folder.read(".banrye/latest.in"), folder.path(".banrye/latest.out").exists()), ("3\n", false));
}
