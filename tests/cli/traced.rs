//! Learning from the calls of testlib validators, for layouts and promises that no guess would find.

use crate::derived::{FLAGS, with_validator};

/// Its answer is a checksum, so that it reads the whole input.
const CHECKSUM: &str = "#include <stdio.h>\nint main(void) { unsigned sum = 0; for (int c; (c = getchar()) != EOF;) sum = 31 * sum + c; printf(\"%u\\n\", sum); }\n";

/// Checks that the main count has this name, and that it reaches this bound in this shape.
#[track_caller]
fn assert_reaches(validator: &str, generator: &str, name: &str, bound: u64, shape: &str) {
    let folder = with_validator(validator, generator);
    let report = folder.write("p/correct.c", CHECKSUM).report(&format!("verify p p/correct.c {FLAGS}"));
    let (coverage, count) = (&report["coverage"], &report["coverage"]["main_count"]);
    assert_eq!((&count["name"], &count["reached"]), (&name.into(), &bound.into()), "{report:#}");
    assert!(
        coverage["derived_shapes"][shape].is_u64() && coverage["sizes"]["largest"].as_u64() >= Some(5),
        "{report:#}"
    );
}

#[test]
#[ignore = "takes several seconds"]
fn a_tree_is_made_by_construction() {
    need!("g++", "python3");
    let validator = r#"int n = inf.readInt(2, 20000, "nodes"); inf.readEoln();
        std::vector<int> up(n + 1);
        auto top = [&](int node) { while (up[node]) node = up[up[node]] ? up[node] = up[up[node]] : up[node]; return node; };
        for (int i = 1; i < n; i++) {
            int u = top(inf.readInt(1, n, "u")); inf.readSpace();
            int v = top(inf.readInt(1, n, "v")); inf.readEoln();
            ensuref(u != v, "a cycle");
            up[u] = v;
        }"#;
    let generator = "n = randint(2, 12); print(n); name = sample(range(1, n + 1), n)\nfor i in range(1, n): print(*sample([name[i], name[randrange(i)]], 2))";
    assert_reaches(validator, generator, "nodes", 20_000, "path");
}

#[test]
#[ignore = "builds a validator twice for each layout"]
fn other_layouts_and_promises_reach_their_bounds() {
    need!("g++", "python3");
    let maze = r#"int w = inf.readInt(2, 300, "W"); inf.readSpace(); int h = inf.readInt(2, 300, "H"); inf.readEoln();
        int starts = 0;
        for (int i = 0; i < h; i++) {
            std::string row = inf.readToken("[.#S]+", "row"); inf.readEoln();
            ensuref((int) row.size() == w, "the width");
            for (char cell : row) starts += cell == 'S';
        }
        ensuref(starts == 1, "one start");"#;
    let mazes = "w, h = randint(2, 9), randint(2, 9); print(w, h); cells = choices('.#', k=w * h); cells[randrange(w * h)] = 'S'\n\
        for i in range(h): print(''.join(cells[i * w:][:w]))";
    assert_reaches(&maze.replace("; int h", ";\nint h"), mazes, "W", 300, "snake");

    let cases = r#"int t = inf.readInt(1, 1000, "t"), sum = 0; inf.readEoln();
        while (t--) {
            int n = inf.readInt(1, 1000000, "n"); inf.readEoln();
            ensuref((sum += n) <= 30000, "the sum of n");
            inf.readEoln();
            for (int i = 0; i < n; i++) { inf.readToken("[0-2][0-9]:[0-5][0-9]", "time"); inf.readEoln(); }
        }"#;
    let times = "t = randint(1, 4); print(t)\nfor _ in range(t):\n    n = randint(1, 6); print(n); print()\n    for _ in range(n): print(f'{randrange(24):02}:{randrange(60):02}')";
    assert_reaches(cases, times, "n", 30_000, "greatest");

    let until_the_end = r#"int lines = 0;
        while (!inf.eof()) {
            ensuref(++lines <= 5000, "too many"); inf.readInt(-99, 99, "x"); inf.readEoln();
        }"#;
    assert_reaches(until_the_end, "for _ in range(randint(1, 9)): print(randint(-5, 5))", "", 5_000, "sorted");
}

#[test]
#[ignore = "builds a validator twice"]
fn a_choice_that_breaks_a_promise_is_taken_back() {
    need!("g++", "python3");
    let validator = r#"int q = inf.readInt(12, 12, "Q"), depth = 0; inf.readEoln();
        while (q--) {
            depth += inf.readInt(-1000, 1000, "change"); inf.readEoln();
            ensuref(depth >= 0 && depth % 3 != 1, "a promise on the running sum");
        }"#;
    let folder = with_validator(validator, "print(12)\nfor _ in range(12): print(3 * randint(0, 3))");
    let crashes =
        "import sys\nif any(int(token) % 3 for token in sys.stdin.read().split()[4:]): sys.exit(1)\nprint(1)\n";
    let report = folder
        .write("p/correct.py", "print(1)\n")
        .write("a.py", crashes)
        .report(&format!("verify p a.py {FLAGS} --strict"));
    assert!(
        report["verdict"] == "runtime_error"
            && !report["counterexample"]["origin"].as_str().unwrap().contains("mutated"),
        "{report:#}"
    );
}
