//! Faults that only the inputs which setters build on purpose bring out.

use crate::support::{Folder, input, suspect, tokens, warning};

const LIST: &str = "n:1..2e5; a[n]:1..1e9";
/// Enough to run every worst case at full size, with no need for the clock.
const ALL_OF_THEM: &str = "--seed 1 --tests 2500 --no-sanitize --no-saved";

const COUNT_DIFFERENT: &str = "#include <cstdio>\n#include <unordered_set>\nint main() { int n, x; scanf(\"%d\", &n); \
    std::unordered_set<int> seen; while (n--) { scanf(\"%d\", &x); seen.insert(x); } printf(\"%d\", (int)seen.size()); }";

#[test]
#[ignore = "waits for a quadratic solution to run out of time"]
fn colliding_keys_are_a_failure_only_where_the_judge_has_hacking_even_once_saved() {
    need!("g++");
    let folder = Folder::new();
    folder.write("a.cpp", COUNT_DIFFERENT);
    let stress = format!("stress a.cpp -s '{LIST}' --seed 1 --no-sanitize");
    let report = folder.report(&format!("{stress} --time-limit 0.5"));
    assert!(report["suspected"] == "time_limit" && warning(&report, "no_hacking").is_some(), "{report:#}");
    let timing = warning(&report, "timing").unwrap();
    assert!(timing.contains("on keys that collide in unordered_map") && timing.contains("The usual cure"), "{timing}");
    assert!(tokens(suspect(&report)["input"].as_str().unwrap()) < 170_000, "{timing}");

    let saved = format!("{stress} --tests 1 --time-limit 0.25");
    assert!(suspect(&folder.report(&saved))["origin"].as_str().unwrap().contains("saved"));
    assert_eq!(folder.report(&format!("{saved} --judge codeforces"))["verdict"], "time_limit");
}

#[test]
#[ignore = "waits for a quadratic solution to run out of time"]
fn pythons_dict_and_set_each_meet_their_own_keys() {
    need!("python3");
    for (table, name) in [("dict.fromkeys", "Python's dict"), ("set", "Python's set")] {
        let folder = Folder::new();
        folder.write("a.py", format!("input()\nprint(len({table}(map(int, input().split()))))"));
        let report = folder
            .report(&format!("stress a.py -s 'n:1..2e5; a[n]:1..n' --time-limit 1 --judge codeforces {ALL_OF_THEM}"));
        assert_eq!(report["verdict"], "time_limit", "{report:#}");
        assert!(warning(&report, "timing").unwrap().contains(name), "{report:#}");
    }
}

#[test]
#[ignore = "waits for a quadratic solution to run out of time"]
fn dijkstra_with_stale_entries_runs_out_of_time_and_passes_without_them() {
    need!("g++");
    let dijkstra = |skip: &str| {
        format!(
            "#include <cstdio>\n#include <queue>\n#include <vector>\nusing namespace std; typedef pair<long long, int> P;\n\
            int main() {{ int n, m, a, b, c; scanf(\"%d %d\", &n, &m); vector<vector<P>> out(n + 1);\n\
            while (m--) {{ scanf(\"%d %d %d\", &a, &b, &c); out[a].push_back({{c, b}}); out[b].push_back({{c, a}}); }}\n\
            vector<long long> d(n + 1, 1e18); priority_queue<P, vector<P>, greater<P>> q; d[1] = 0; q.push({{0, 1}});\n\
            while (q.size()) {{ auto [x, v] = q.top(); q.pop(); {skip}\n\
            for (auto [w, u] : out[v]) if (d[v] + w < d[u]) q.push({{d[u] = d[v] + w, u}}); }} printf(\"%lld\", d[n]); }}"
        )
    };
    let spec =
        "n:2..1e5 m:n-1..min(2e5,n*(n-1)/2); repeat m { u:1..n v:1..n w:1..1e9 }; where simple(u, v), connected(u, v)";
    let (folder, stress) = (Folder::new(), format!("stress a.cpp -s '{spec}' --time-limit 1 --seed 1 --no-sanitize"));
    let report = folder.write("a.cpp", dijkstra("")).report(&stress);
    assert_eq!(report["verdict"], "time_limit", "{report:#}");
    assert!(warning(&report, "timing").unwrap().contains("skip an entry of the heap"), "{report:#}");
    assert_eq!(folder.write("a.cpp", dijkstra("if (x > d[v]) continue;")).report(&stress)["verdict"], "passed");
}

#[test]
#[ignore = "waits for a quadratic solution to run out of time"]
fn a_quicksort_with_its_pivot_in_the_middle_meets_a_mountain() {
    need!("gcc");
    let folder = Folder::new();
    folder.write(
        "a.c",
        "#include <stdio.h>\nint a[200005], n;\nvoid quick(int lo, int hi) { int i = lo, j = hi, p = a[(lo + hi) / 2];\n\
        while (i <= j) { while (a[i] < p) i++; while (a[j] > p) j--; if (i <= j) { int t = a[i]; a[i++] = a[j]; a[j--] = t; } }\n\
        if (lo < j) quick(lo, j); if (i < hi) quick(i, hi); }\n\
        int main() { scanf(\"%d\", &n); for (int i = 0; i < n; i++) scanf(\"%d\", a + i); quick(0, n - 1); printf(\"%d\", a[n / 2]); }",
    );
    let report = folder.report(&format!("stress a.c -s '{LIST}' --time-limit 0.4 {ALL_OF_THEM}"));
    assert!(report["verdict"] == "time_limit" && input(&report).contains("\n1 3 5 7 "), "{}", report["verdict"]);
    assert!(warning(&report, "timing").unwrap().contains("a list that rises and then falls"));
}

#[test]
#[ignore = "takes several seconds"]
fn a_count_that_overflows_only_on_the_identity_is_a_wrong_answer() {
    need!("gcc", "python3");
    let folder = Folder::new();
    folder.write(
        "a.c",
        "#include <stdio.h>\nint seen[400005];\nint main() { int n, x, pairs = 0; scanf(\"%d\", &n);\n\
        for (int i = 1; i <= n; i++) { scanf(\"%d\", &x); pairs += seen[x - i + n]++; } printf(\"%d\", pairs); }",
    );
    let reference = "from collections import Counter\ninput()\n\
        print(sum(c * (c - 1) // 2 for c in Counter(int(x) - i for i, x in enumerate(input().split())).values()))";
    let report = folder
        .write("ref.py", reference)
        .report(&format!("stress a.c -r ref.py -s 'n:1..2e5; a[n]:1..n' {ALL_OF_THEM}"));
    assert!(report["verdict"] == "wrong_answer" && input(&report).contains("\n1 2 3 4 "), "{}", report["verdict"]);
}

#[test]
#[ignore = "takes several seconds"]
fn a_recursive_walk_meets_a_long_chain() {
    need!("python3");
    let walk = "input()\nafter = [0] + list(map(int, input().split()))\nseen = set()\ndef walk(v):\n    if v in seen:\n        \
        return 0\n    seen.add(v)\n    return 1 + walk(after[v])\nprint(walk(1))";
    let folder = Folder::new();
    let report = folder.write("a.py", walk).report("stress a.py -s 'n:2..2e4; a[n]:1..n' --seed 1 --tests 600");
    assert!(
        report["verdict"] == "runtime_error" && (900..1100).contains(&tokens(input(&report))),
        "{}",
        report["verdict"]
    );
}

#[test]
#[ignore = "takes several seconds"]
fn a_hash_modulo_a_power_of_two_meets_a_thue_morse_word() {
    need!("python3");
    let hashed = "def hash_of(word):\n    h = 0\n    for letter in word.encode():\n        h = (h * 1000003 + letter) % 2**64\n    \
        return h\nprint(hash_of(input()) == hash_of(input()))";
    let folder = Folder::new();
    folder.write("a.py", hashed).write("brute.py", "print(input() == input())");
    let report = folder.report("stress a.py -r brute.py -s 's:[a-z]{1,1e4}; p:[a-z]{1,1e4}' --seed 1 --tests 300");
    assert!(report["verdict"] == "wrong_answer" && report["counterexample"]["actual"] == "True", "{report:#}");
}

#[test]
#[ignore = "takes several seconds"]
fn a_small_infinity_meets_a_heavy_path_between_the_nodes_that_are_asked_for() {
    need!("python3");
    let shortest = |far: &str| {
        format!(
            "import heapq, sys\nn, m, *rest, s, t = map(int, sys.stdin.read().split())\nout = [[] for _ in range(n + 1)]\n\
            for i in range(0, 3 * m, 3):\n    out[rest[i]].append(rest[i + 1:i + 3])\nbest, heap = [{far}] * (n + 1), [(0, s)]\n\
            while heap:\n    d, u = heapq.heappop(heap)\n    if d < best[u]:\n        best[u] = d\n        for v, w in out[u]:\n            \
            heapq.heappush(heap, (d + w, v))\nprint(best[t])"
        )
    };
    let generator = "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(2, 8)\n\
        route = random.sample(range(1, n + 1), random.randint(2, n))\n\
        edges = list(zip(route, route[1:])) + [random.choices(range(1, n + 1), k=2) for _ in range(random.randint(0, 9))]\n\
        random.shuffle(edges)\nprint(n, len(edges))\nfor u, v in edges:\n    print(u, v, random.randint(0, 100))\nprint(route[0], route[-1])";
    let validator = "n, m = map(int, input().split(' '))\nassert 2 <= n <= 300 and 1 <= m <= 1000\n\
        edges = [list(map(int, input().split(' '))) for _ in range(m)]\ns, t = map(int, input().split(' '))\n\
        assert all(1 <= u <= n and 1 <= v <= n and 0 <= w <= 99999 for u, v, w in edges) and 1 <= s <= n\nseen = [s]\n\
        for node in seen:\n    seen += {v for u, v, _ in edges if u == node} - set(seen)\nassert t in seen";
    let folder = Folder::new();
    folder
        .write("p/correct.py", shortest("10**18"))
        .write("p/generator.py", generator)
        .write("p/validator.py", validator);
    let report = folder.write("a.py", shortest("10**7")).report("verify p a.py --seed 1 --tests 300");
    assert!(report["suspected"] == "wrong_answer" && suspect(&report)["actual"] == "10000000", "{report:#}");
}
