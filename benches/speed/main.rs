//! banrye against `stressed`, on the same submissions and the same inputs. Run it on an idle machine.
//!
//!     cargo bench --bench speed [-- throughput | latency | memory | rare | specs | statements | pair | dialogues]
//!
//! It needs the toolchains that `.ci/install` does, and installs `stressed` under target/ unless it is on PATH.

mod peer;
mod throughput;

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const REPEATS: u64 = 5;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    fs::create_dir_all(work()).expect("the work folder can be made");
    let parts: [(&str, fn()); 8] = [
        ("throughput", throughput::run),
        ("latency", latency),
        ("memory", memory),
        ("rare", rare),
        ("specs", specs),
        ("statements", statements),
        ("pair", pair),
        ("dialogues", dialogues),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            part();
        }
    }
}

fn work() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed")
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn banrye(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
    command.args(arguments.split_whitespace()).current_dir(work()).env("BANRYE_CACHE", work().join("cache"));
    command
}

fn verify_command(problem: &str, file: &Path, flags: &str) -> Command {
    let mut command = banrye(&format!("verify {problem} --no-saved --no-corpus --json {flags}"));
    command.arg(file);
    command
}

/// The report, and the seconds that the whole command took.
fn verify(problem: &str, file: &Path, flags: &str) -> (Value, f64) {
    let started = Instant::now();
    let output = verify_command(problem, file, flags).output().expect("banrye runs");
    let report = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    (report, started.elapsed().as_secs_f64())
}

fn latency() {
    println!("| submission | unchanged, median | unchanged, slowest | edited, median |\n| --- | --- | --- | --- |");
    let read = |name| fs::read_to_string(fixture(name)).expect("the fixture is there");
    let cpp = read("listed/gears_neighbour-same-direction.cpp");
    let submissions = [
        ("gears", "C++", "a.cpp", cpp.clone()),
        ("gears", "C++ with `<bits/stdc++.h>`", "b.cpp", format!("#include <bits/stdc++.h>\n{cpp}")),
        ("gears", "Python", "a.py", read("listed/gears_passes-still-gear.py")),
        ("gears", "Java", "Main.java", read("correct/gears.java").replace("!=", "==")),
        ("gears", "Rust", "a.rs", read("correct/gears.rs").replace("!=", "==")),
        ("gears", "Go", "a.go", read("correct/gears.go").replace("!=", "==")),
        ("gears", "Kotlin", "a.kt", read("correct/gears.kt").replace("!=", "==")),
        ("disk", "C++", "a.cpp", read("listed/disk_integer-average.cpp")),
        ("disk", "Python", "a.py", read("listed/disk_no-wrap.py")),
        ("election", "C++", "a.cpp", read("listed/election_skips-top-row.cpp")),
        ("election", "Python", "a.py", read("listed/election_skips-left-column.py")),
        ("election", "JavaScript", "a.js", include_str!("election.js").into()),
    ];
    for (problem, language, name, source) in submissions {
        let comment = if name.ends_with(".py") { "#" } else { "//" };
        let time = |seed: u64, edited: bool| {
            let edit = if edited { format!("{:?}", std::time::SystemTime::now()) } else { String::new() };
            fs::write(work().join(name), format!("{source}{comment} {edit}\n")).expect("the copy can be written");
            let (report, seconds) = verify(problem, Path::new(name), &format!("--seed {seed}"));
            assert!(report["counterexample"].is_object() && report["mistake"].is_string(), "{report:#}");
            seconds
        };
        time(0, false);
        let [unchanged, edited] = [false, true].map(|edited| sorted((1..=REPEATS).map(|seed| time(seed, edited))));
        let middle = REPEATS as usize / 2;
        println!(
            "| {problem}, {language} | {:.2} s | {:.2} s | {:.2} s |",
            unchanged[middle],
            unchanged[unchanged.len() - 1],
            edited[middle]
        );
    }
}

fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}

/// The peak resident size of the banrye process itself, read from /proc until it ends.
fn memory() {
    for tests in [100_000, 1_000_000] {
        let mut command = verify_command("gears", &fixture("correct/gears.cpp"), &format!("--seed 1 --tests {tests}"));
        let mut child = command.stdout(Stdio::null()).spawn().expect("banrye runs");
        let mut peak_kib = 0.0;
        while child.try_wait().expect("it can be waited for").is_none() {
            let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            let peak =
                status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
            peak_kib = peak.unwrap_or(peak_kib);
            thread::sleep(Duration::from_millis(20));
        }
        println!("{tests} tests: {:.1} MB", peak_kib / 1024.0);
    }
}

/// A correct solution that is made wrong on the inputs whose hash is 0 modulo 20,000.
fn rare() {
    let fault = r#"#include <cstdio>
#include <unistd.h>
struct Fault {
    ~Fault() {
        char input[1024];
        unsigned long long hash = 14695981039346656037ull;
        for (long i = 0, n = pread(0, input, sizeof input, 0); i < n; i++) hash = (hash ^ input[i]) * 1099511628211ull;
        if ((hash >> 20) % 20000 == 0) std::puts("!");
    }
} fault;
"#;
    let correct = fs::read_to_string(fixture("correct/gears.cpp")).expect("the fixture is there");
    fs::write(work().join("rare.cpp"), format!("{fault}{correct}")).expect("the copy can be written");
    let reports = (1..=20).map(|seed| verify("gears", Path::new("rare.cpp"), &format!("--seed {seed}")).0);
    let tests = sorted(
        reports.filter(|report| report["verdict"] == "wrong_answer").filter_map(|report| report["tests"].as_f64()),
    );
    println!(
        "Found from {} of 20 seeds, after a median of {} tests and at most {}.",
        tests.len(),
        tests[tests.len() / 2],
        tests[tests.len() - 1]
    );
}

/// A C++ submission against a C++ reference.
fn pair() {
    for name in ["sum.cpp", "brute.cpp"] {
        fs::write(work().join(name), format!("// {name}\n{}", throughput::SUM)).expect("the source can be written");
    }
    println!("| spec | tests per second, median |\n| --- | --- |");
    for spec in ["n:1..10;a[n]:-1e9..1e9", "n:1..2e5;a[n]:-1e9..1e9"] {
        let rate =
            |flags: &str| passes_per_second(banrye(&format!("stress sum.cpp -r brute.cpp -s {spec} --json {flags}")));
        rate("--tests 1");
        println!("| `{spec}` | {:.0} |", sorted((1..=3).map(|seed| rate(&format!("--seed {seed}"))))[1]);
    }
}

/// A correct solution against an interactor, both in C++.
fn dialogues() {
    let [solution, interactor] =
        ["correct", "interactor"].map(|name| fixture(&format!("interactive/hidden-permutation/{name}.cpp")));
    println!("| queries, at most | dialogues per second, median | `--engine process` |\n| --- | --- | --- |");
    for most in [10, 200] {
        let rate = |flags: &str| {
            let mut command = banrye(&format!("stress --no-discovery --json {flags} --spec"));
            command.arg(format!("n:1..{most}; p[n]:1..n; where distinct(p)"));
            command.arg(&solution).arg("--interactor").arg(&interactor);
            passes_per_second(command)
        };
        rate("--tests 1");
        let median = |engine: &str| sorted((1..=3).map(|seed| rate(&format!("--seed {seed} --engine {engine}"))))[1];
        println!("| {} | {:.0} | {:.0} |", 2 * most, median("auto"), median("process"));
    }
}

fn passes_per_second(mut command: Command) -> f64 {
    let started = Instant::now();
    let report: Value = serde_json::from_slice(&command.output().expect("banrye runs").stdout).expect("a report");
    assert_eq!(report["verdict"], "passed", "{report:#}");
    report["tests"].as_f64().unwrap_or_default() / started.elapsed().as_secs_f64()
}

/// From the text of a spec to its largest input.
fn specs() {
    let tree = "n:1..2e5; repeat n-1 { u:1..n v:1..n }; where tree(u, v)";
    let graph =
        "n:2..1e5 m:n-1..min(2e5,n*(n-1)/2); repeat m { u:1..n v:1..n w:1..1e9 }; where simple(u, v), connected(u, v)";
    let maze = r#"n:1..1000 m:1..1000; repeat n { row:[.#SE]{m} }; where count(row, "S") == 1, count(row, "E") == 1"#;
    let inputs = [
        ("tree", tree, "uniform"),
        ("tree", tree, "path"),
        ("array", "n:1..2e5; a[n]:-1e9..1e9", "uniform"),
        ("graph", graph, "uniform"),
        ("maze", maze, "snake"),
    ];
    println!("| largest input | shape | bytes | made in, median |\n| --- | --- | --- | --- |");
    for (name, spec, shape) in inputs {
        let mut bytes = 0;
        let times = sorted((0..REPEATS).map(|_| {
            let started = Instant::now();
            bytes = banrye::fuzzing::largest(spec, shape).len();
            started.elapsed().as_secs_f64()
        }));
        println!("| {name} | {shape} | {bytes} | {:.3} s |", times[times.len() / 2]);
    }
}

/// The whole of `banrye spec --statement`, from its start to the printed draft.
fn statements() {
    let read = |name: &str| fs::read_to_string(fixture(&format!("statements/{name}"))).expect("the fixture is there");
    // Most of a page that a browser has saved is menus and scripts.
    let menus = "<nav><ul><li><a href=\"/\">Problems</a></li></ul></nav><script>let a = 1;</script>".repeat(5_000);
    let statements = [
        ("Markdown with a layout", read("roads.md")),
        ("LaTeX", read("words.tex")),
        ("copied Korean text", read("grid.txt")),
        ("a web page", read("cases.html")),
        ("a web page with long menus", read("cases.html") + &menus),
    ];
    println!("| statement | bytes | read in, median |\n| --- | --- | --- |");
    for (name, text) in statements {
        fs::write(work().join("statement"), &text).expect("the copy can be written");
        let times = sorted((0..REPEATS).map(|_| {
            let started = Instant::now();
            assert!(banrye("spec --statement statement").output().expect("banrye runs").status.success());
            started.elapsed().as_secs_f64()
        }));
        println!("| {name} | {} | {:.3} s |", text.len(), times[times.len() / 2]);
    }
}
