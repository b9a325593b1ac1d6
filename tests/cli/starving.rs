//! Searches in which most draws break a promise.

use crate::support::{Folder, input, tokens, warning};

#[test]
fn sorted_words_show_a_fault_that_needs_many_different_ones() {
    need!("python3");
    let folder = Folder::new();
    folder.write("a.py", "import sys\nprint(min(20, len(set(sys.stdin.read().split()[1:]))))\n");
    folder.write("b.py", "import sys\nprint(len(set(sys.stdin.read().split()[1:])))\n");
    folder.write("in.spec", "n:1..1000; repeat n { w:[a-z]{1,8} }; where sorted(w)");
    let report = folder.report("stress a.py -r b.py -s in.spec --seed 1 --tests 100");
    assert!(report["verdict"] == "wrong_answer" && tokens(input(&report)) == 22, "{report:#}");
}

#[test]
#[ignore = "takes several seconds"]
fn a_promise_that_chance_never_meets_gives_more_than_the_smallest_input() {
    need!("python3");
    let spec = "n:1..500 px:-1e9..1e9 py:-1e9..1e9; repeat n { x:-1e9..1e9 y:-1e9..1e9 r:1..1e9 }\n\
        where count((x-px)^2 + (y-py)^2 == r^2) >= 1, count(x^2 + y^2 == r^2) >= 1";
    let count = |key: &str| format!("import sys\ninput()\nprint(len({{{key} for line in sys.stdin}}))\n");
    let folder = Folder::new();
    folder.write("in.spec", spec).write("b.py", count("line")).write("a.py", count("tuple(line.split()[:2])"));
    let report = folder.report("stress a.py -r b.py -s in.spec --seed 1 --tests 200");
    assert!(report["verdict"] == "wrong_answer" && tokens(input(&report)) == 9, "{report:#}");

    let report = folder.report("stress b.py -r b.py -s in.spec --seed 1 --tests 60 --no-saved");
    assert!(warning(&report, "draws_rejected").unwrap().contains("% were rejected by `count("), "{report:#}");
}

#[test]
#[ignore = "takes several seconds"]
fn what_a_validator_rejects_is_repaired_at_full_size_and_the_share_is_told() {
    need!("python3");
    let degrees = "import sys\nn, q, *rest = map(int, sys.stdin.read().split())\ndegree = [0] * (n + 1)\n\
        for end in rest[:2 * n - 2]: degree[end] += 1\nqueries = list(zip(rest[2 * n - 2::2], rest[2 * n - 1::2]))\n";
    let folder = Folder::new();
    folder.write(
        "in.spec",
        "n:2..5000 q:1..5000; repeat n-1 { a:1..n b:1..n }; where tree(a, b); repeat q { v:1..n k:1..20 }",
    );
    folder.write("valid.py", format!("{degrees}assert all(k <= degree[v] for v, k in queries)\n"));
    folder.write("good.py", format!("{degrees}print(n)\n"));
    folder.write("a.py", format!("{degrees}assert n < 1000 or max(degree) > 2\nprint(n)\n"));
    let flags = "-s in.spec --validator valid.py --seed 1 --tests 40 --no-saved";
    let report = folder.report(&format!("stress a.py {flags}"));
    assert!(report["verdict"] == "runtime_error" && input(&report).starts_with("1000 1\n"), "{report:#}");

    let report = folder.report(&format!("stress good.py {flags}"));
    assert!(warning(&report, "draws_rejected").unwrap().contains("% were rejected by the validator"), "{report:#}");
    assert_eq!(report["coverage"]["largest_tokens"], 20_000, "{report:#}");
}

#[test]
fn a_computed_value_shrinks_through_its_hidden_fields() {
    need!("python3");
    let folder = Folder::new();
    folder.write("in.spec", "let p:2..1000 q:2..1000; where prime(p), prime(q), p != q\nn:p*p*q\n");
    folder
        .write("b.py", "print(input())\n")
        .write("a.py", "n = int(input())\nprint(n if n % 2 == 0 or n < 50 else 0)\n");
    assert_eq!(input(&folder.report("stress a.py -r b.py -s in.spec --seed 1 --tests 100")), "63\n");
}
