//! The spec that is learnt from a problem directory: what `banrye spec` prints, and how far its inputs reach.

use crate::derived::with_validator;
use crate::support::{Folder, input, tokens};

const PARENTS_IN_ORDER: &str = "import sys, random\nrandom.seed(sys.argv[1])\nn = random.randint(2, 9)\nprint(n)\n\
    print(*[random.randint(1, child - 1) for child in range(2, n + 1)])\n";
const DEEPEST: &str = "input()\ndepth = [0, 0]\nfor parent in map(int, input().split()):\n    \
    depth.append(depth[parent] + 1)\nprint(max(depth))\n";

fn parents_in_order() -> Folder {
    let validator = "n = int(input())\nparents = [int(word) for word in input().split(' ')]\n\
        assert 2 <= n <= 6000 and len(parents) == n - 1\n\
        assert all(1 <= parent <= at + 1 for at, parent in enumerate(parents))\n";
    let folder = Folder::new();
    folder.write("p/generator.py", PARENTS_IN_ORDER).write("p/validator.py", validator).write("p/correct.py", DEEPEST);
    folder
}

#[test]
#[ignore = "takes several seconds"]
fn a_bound_that_follows_the_index_does_not_hold_the_count_back() {
    need!("python3");
    let recursive = "n = int(input())\nup = [0, 0] + [int(word) for word in input().split()]\nknown = {1: 0}\n\
        def depth(v):\n    if v not in known:\n        known[v] = depth(up[v]) + 1\n    return known[v]\n\
        print(max(map(depth, range(n, 0, -1))))\n";
    let folder = parents_in_order();
    let report = folder.write("a.py", recursive).report("verify p a.py --seed 1 --tests 20");
    assert!(report["verdict"] == "runtime_error" && (900..1100).contains(&tokens(input(&report))), "{report:#}");
    let count = &folder.report("verify p p/correct.py --seed 1 --tests 4 --no-saved")["coverage"]["main_count"];
    assert_eq!((&count["reached"], &count["allowed"]), (&6_000.into(), &6_000.into()));
}

#[test]
fn the_printed_spec_can_be_saved_and_used_in_place_of_the_programs() {
    need!("python3");
    let folder = parents_in_order();
    let ran = folder.run("spec p").expect(0, &["6000", "input.spec"]);
    folder.write("q/input.spec", &ran.stdout).write("q/correct.py", DEEPEST);
    folder.write("good.in", "4\n1 2 2\n").write("bad.in", "4\n1 3 2\n");
    folder.run("solve q good.in").expect(0, &["2"]);
    folder.run("solve q bad.in").expect(2, &["bad.in"]);
    assert_eq!(folder.run("spec q").stdout, ran.stdout);
    assert_eq!(tokens(&folder.run("gen q --shape largest").stdout), 6_000);
}

#[test]
fn without_a_validator_the_spec_is_a_draft_from_the_generator() {
    need!("python3");
    let folder = Folder::new();
    folder.write("p/generator.py", PARENTS_IN_ORDER).write("p/correct.py", DEEPEST);
    folder.run("spec p").expect(0, &["[n-1]", "This is a guess"]);
    folder.run("spec gears").expect(0, &["repeat gear=1..4"]);
    folder.run("spec missing.in").expect(2, &["missing.in"]);
}

#[test]
#[ignore = "builds a validator twice"]
fn a_cap_on_a_bound_is_learnt_though_no_example_comes_near_it() {
    need!("g++", "python3");
    let validator = r#"int n = inf.readInt(2, 3000, "n"); inf.readSpace();
        int m = inf.readInt(1, std::min(n * (n - 1) / 2, 4321), "m"); inf.readEoln();
        while (m--) {
            inf.readInt(1, n, "u_i"); inf.readSpace(); inf.readInt(1, n, "v_i"); inf.readEoln();
        }"#;
    let generator = "n = randint(2, 9); m = randint(1, n * (n - 1) // 2); print(n, m)\nfor _ in range(m): print(*sample(range(1, n + 1), 2))";
    let folder = with_validator(validator, generator);
    let phrases = ["n:2..3000 m:1..min(n*(n-1)/2, 4321)", "repeat m { u:1..n v:1..n }", "where u != v # learnt"];
    folder.write("p/correct.py", "print(input())\n").run("spec p").expect(0, &phrases);
}

#[test]
fn shrinking_keeps_a_tree_that_the_validator_does_not_check() {
    need!("python3");
    let generator = "import sys, random\nrandom.seed(sys.argv[1])\nn = random.randint(4, 9)\nprint(n)\n\
        name = random.sample(range(1, n + 1), n)\nfor v in range(1, n): print(*random.sample([name[v], name[random.randrange(v)]], 2))\n";
    let validator = "import sys\nn, *ends = map(int, sys.stdin.read().split())\n\
        assert 2 <= n <= 50 and len(ends) == 2 * n - 2 and all(1 <= end <= n for end in ends)\n";
    let folder = Folder::new();
    folder
        .write("p/generator.py", generator)
        .write("p/validator.py", validator)
        .write("p/correct.py", "print(input())\n");
    let report = folder.write("a.py", "print(0)\n").report("verify p a.py --seed 1 --tests 20");
    assert_eq!(input(&report), "2\n1 2\n", "{report:#}");
}

#[test]
#[ignore = "builds a validator twice"]
fn a_value_that_is_read_with_no_bounds_stays_as_it_was_seen() {
    need!("g++", "python3");
    let folder = with_validator("inf.readInt(); inf.readEoln();", "print(randint(1, 5))");
    folder.write("p/correct.py", "print(input())\n").run("spec p").expect(0, &[":1..5"]);
}

#[test]
fn a_limit_is_added_on_a_line_of_its_own() {
    need!("python3");
    let folder = parents_in_order();
    folder.write("p/input.spec", "n:2..9000; p[i=2..n]:1..i-1  # no line end follows");
    assert!(folder.run("spec p").stdout.contains("\nwhere n <= 6000  # limit\n"));
}

#[test]
fn a_draft_uses_every_count_and_notices_a_tree() {
    let folder = Folder::new();
    folder.write("1.in", "5 3\n10 40 20 70 30\n1 2\n3 1\n3 4\n5 3\n2 1\n4 2\n5 5\n");
    folder.run("spec 1.in").expect(0, &["repeat n-1 {", "where tree(u, v)", "repeat m {"]);
}

#[test]
#[ignore = "builds a validator twice"]
fn parents_in_any_order_reach_a_chain_of_the_greatest_length() {
    need!("g++", "python3");
    let validator = r#"int n = inf.readInt(2, 30000, "n"); inf.readEoln();
        std::vector<int> up(n + 1), seen(n + 1);
        for (int v = 2; v <= n; v++) {
            up[v] = inf.readInt(1, n, "p"); inf.readSpace(); inf.readInt(1, 5, "w"); inf.readEoln();
        }
        for (int v = 2; v <= n; v++) {
            int at = v;
            while (at != 1 && !seen[at]) seen[at] = v, at = up[at];
            ensuref(seen[at] != v, "a cycle");
        }"#;
    let generator = "n = randint(2, 12); print(n); order = [1] + sample(range(2, n + 1), n - 1)\n\
        for v in range(2, n + 1): print(choice(order[:order.index(v)]), randint(1, 5))";
    let fails_on_a_chain =
        "import sys\nwords = sys.stdin.read().split()\nassert len(set(words[1::2])) < 29999\nprint(words[0])\n";
    let folder = with_validator(validator, generator);
    folder.write("p/correct.py", "print(input())\n").write("a.py", fails_on_a_chain);
    let report = folder.report("verify p a.py --seed 1 --tests 20");
    assert!(
        report["verdict"] == "runtime_error" && input(&report).starts_with("30000\n"),
        "{:.2000}",
        report.to_string()
    );
}

#[test]
#[ignore = "builds a validator twice"]
fn the_largest_matrix_keeps_its_zero_diagonal_and_gives_a_verdict() {
    need!("g++", "python3");
    let validator = r#"int n = inf.readInt(4, 60, "n"); inf.readEoln();
        for (int cell = 0; cell < n * n; cell++) {
            inf.readInt(cell % (n + 1) ? 1 : 0, 1000, "d");
            if (cell % n == n - 1) inf.readEoln(); else inf.readSpace();
        }"#;
    let generator =
        "n = randint(4, 9); print(n)\nfor i in range(n): print(*[randint(1, 50) * (i != j) for j in range(n)])";
    let folder = with_validator(validator, generator);
    folder.write("p/correct.py", "print(input())\n").write("a.py", "n = int(input())\nassert n < 60\nprint(n)\n");
    let report = folder.report("verify p a.py --seed 1 --tests 20");
    assert_eq!(report["verdict"], "runtime_error", "{report:#}");
    let cells: Vec<_> = input(&report).split_whitespace().skip(1).collect();
    assert!(cells.len() == 3_600 && cells.iter().step_by(61).all(|&cell| cell == "0"), "{report:#}");
}
