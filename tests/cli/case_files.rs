//! Files of many test cases, with a generator and no validator.

use crate::support::{Folder, input};

const CASES: &str = "import sys, random\nrandom.seed(sys.argv[1])\nprint(30)\nfor _ in range(30):\n    \
    n = random.randint(2, 4)\n    print(n)\n    print(*[random.randint(1, 40) for _ in range(n)])\n";

/// `body` has `case`, `a` and `kept`, which starts as 0.
fn solution(body: &str) -> String {
    format!(
        "kept = 0\nfor case in range(1, int(input()) + 1):\n    input()\n    a = [int(x) for x in input().split()]\n    {body}\n"
    )
}

fn shrunk(reference: &str, submission: &str) -> String {
    let folder = Folder::new();
    folder.write("gen.py", CASES).write("b.py", solution(reference)).write("a.py", solution(submission));
    input(&folder.report("stress a.py -r b.py -g gen.py --seed 1 --tests 50")).to_owned()
}

#[test]
fn only_the_case_that_matters_is_left() {
    need!("python3");
    let left = shrunk("print(f'Case #{case}:', sum(a))", "print(f'Case #{case}:', sum(a) + (37 in a))");
    assert!(left.starts_with("1\n") && left.lines().count() == 3 && left.contains("37"), "{left}");
}

#[test]
fn two_are_left_where_the_submission_keeps_state() {
    need!("python3");
    let left = shrunk("print(max(a))", "kept = max(kept, *a); print(kept)");
    assert!(left.starts_with("2\n") && left.lines().count() == 5, "{left}");
}

#[test]
fn none_is_dropped_where_an_answer_depends_on_earlier_cases() {
    need!("python3");
    let left = shrunk("kept += sum(a); print(kept)", "kept += sum(a); print(kept + (37 in a))");
    assert!(left.starts_with("30\n"), "{left}");
}

/// What is left of files that `lines` prints, under two programs that each give one `answer` to a `line` of them.
fn shrunk_lines(lines: &str, read: &str, right: &str, wrong: &str) -> String {
    let folder = Folder::new();
    let program = |answer| {
        format!(
            "import sys\nfor at, line in enumerate({read}):\n    a = [int(x) for x in line.split()]\n    print({answer})\n"
        )
    };
    folder.write("gen.py", format!("import sys\nfrom random import *\nseed(sys.argv[1])\n{lines}\n"));
    folder.write("b.py", program(right)).write("a.py", program(wrong));
    input(&folder.report("stress a.py -r b.py -g gen.py --seed 1 --tests 50")).to_owned()
}

#[test]
fn cases_of_one_line_are_dropped_and_their_count_or_terminator_stays() {
    need!("python3");
    let pairs = "for _ in range(20): print(randint(1, 99), randint(1, 99))";
    let wrong = "sum(a) + (77 in a)";
    let counted =
        shrunk_lines(&format!("print(20)\n{pairs}"), "[input() for _ in range(int(input()))]", "sum(a)", wrong);
    assert!(counted.starts_with("1\n") && counted.lines().count() == 2, "{counted}");
    let ended =
        shrunk_lines(&format!("{pairs}\nprint(0, 0)"), "[x for x in sys.stdin if x != '0 0\\n']", "sum(a)", wrong);
    assert!(ended.ends_with("\n0 0\n") && ended.lines().count() == 2, "{ended}");
}

#[test]
fn none_is_dropped_where_the_cases_are_numbered() {
    need!("python3");
    let numbered = "print(20)\nfor case in range(20): print(case + 1, randint(1, 99))";
    let left = shrunk_lines(numbered, "[input() for _ in range(int(input()))]", "*a", "at + 1, a[1] + (a[1] == 77)");
    assert!(left.starts_with("20\n"), "{left}");
}
