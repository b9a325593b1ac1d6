//! Time and memory are judged as the judge would, with room for this machine being another.

use crate::solutions::{QUICK, SIMPLEST, Solution, gears, kinds, ran, verdict, wrapped};
use crate::support::{Folder, Ran, can_run, input, installed, warning};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

/// A C solution that runs `code` once it has read `k`. `burn` takes that many seconds of processor time.
fn c_with(code: &str) -> Solution {
    let burn = "#include <time.h>\n#include <unistd.h>\n\
        void burn(double seconds) { for (clock_t start = clock(); clock() - start < seconds * CLOCKS_PER_SEC;); }";
    gears("c").headed(burn).edit("while (k--)", &format!("{code}\nwhile (k--)"))
}

fn one_test(solution: &Solution, flags: &str) -> serde_json::Value {
    let search = "--seed 1 --tests 1 --no-corpus --no-sanitize --no-hints";
    solution.folder().report(&solution.arguments(&format!("{search} {flags}")))
}

#[test]
fn between_once_and_twice_the_limit_is_a_suspect() {
    need!("gcc");
    let report = one_test(&c_with("burn(0.45);"), "--time-limit 0.4");
    assert_eq!((verdict(&report), kinds(&report)), ("suspect", vec!["slow"]), "{report:#}");
    assert!(!warning(&report, "slow").unwrap().contains("--lang pypy"));
}

#[test]
fn more_than_twice_the_limit_fails() {
    need!("gcc");
    assert_eq!(verdict(&one_test(&c_with("burn(0.5);"), "--time-limit 0.2")), "time_limit");
}

#[test]
fn slow_python_is_pointed_to_pypy() {
    need!("python3");
    let burn = "from time import process_time\nstart = process_time()\nwhile process_time() - start < 0.75: pass";
    let report = one_test(&gears("py").headed(burn), "--time-limit 0.7");
    assert!(warning(&report, "slow").unwrap().contains("--lang pypy"), "{report:#}");
}

#[test]
fn waiting_for_a_core_is_not_held_against_a_program() {
    need!("gcc", "taskset");
    let solution = c_with("burn(0.05);");
    let folder = solution.folder();
    let flags = "--seed 1 --tests 16 --jobs 16 --no-corpus --no-sanitize --time-limit 0.15 --engine process --json";
    let allowed = rustix::thread::sched_getaffinity(None).unwrap();
    let core = (0..).find(|&core| allowed.is_set(core)).unwrap().to_string();
    let mut crowded = wrapped(&["taskset", "-c", &core], &folder.command(&solution.arguments(flags)));
    let report = ran(&mut crowded).json().remove(0);
    assert_eq!((verdict(&report), kinds(&report)), ("passed", vec![]), "{report:#}");
}

#[test]
fn shrinking_a_time_out_does_not_end_on_an_input_that_is_only_slow() {
    need!("gcc");
    let solution = c_with(r#"if (!strcmp(gear[0], "10000000")) burn(30); else if (!strchr(gear[0], '1')) burn(0.35);"#);
    let folder = solution.folder();
    let given = SIMPLEST.replacen('0', "1", 1);
    folder.write("given.in", &given);
    let report = folder.report("shrink gears gears.c given.in --seed 1 --time-limit 0.25 --no-sanitize --no-hints");
    assert_eq!((verdict(&report), input(&report)), ("time_limit", &*given));
}

#[test]
fn deep_recursion_gets_the_judges_stack() {
    let c = "int deep(int n) { volatile char pad[64] = {0}; return n ? deep(n - 1) + pad[n % 64] : 0; }";
    let java = "Main { static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }";
    let python = "import sys\nsys.setrecursionlimit(10**6)\ndef deep(n): return n and deep(n - 1) + 1\ndeep(200000)";
    let rust = "fn deep(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(deep(n - 1)) + 1 } }";
    let solutions = [
        (gears("c").headed(c).starting("deep(1000000);"), ""),
        (gears("java").edit("Main {", java).starting("deep(1000000);"), ""),
        (gears("py").headed(python), ""),
        (gears("py").headed(python), "--lang pypy"),
        (gears("js").headed("const deep = (n) => n && deep(n - 1) + 1;\ndeep(300000);"), ""),
        (gears("rs").headed(rust).starting("deep(2000000);"), ""),
    ];
    for (solution, flags) in solutions {
        let runnable = if flags.contains("pypy") { installed("pypy3") } else { can_run(&solution.name) };
        if !runnable {
            continue;
        }
        let report = one_test(&solution, flags);
        assert_eq!((verdict(&report), kinds(&report)), ("passed", vec![]), "{report:#}");
    }
}

#[test]
fn memory_overuse_is_memory_limit_in_every_runtime() {
    let java =
        "java.util.List<int[]> all = new java.util.ArrayList<>(); while (all.size() < 400) all.add(new int[1 << 18]);";
    let in_a_thread =
        "new Thread(() -> System.out.println(new int[100 << 20].length)).start(); if (args != null) return;";
    let solutions = [
        gears("c")
            .starting("static volatile char all[400 << 20]; for (int i = 0; i < sizeof all; i += 4096) all[i] = 1;"),
        gears("py").starting("all = [b'x' * (1 << 20) for _ in range(400)]"),
        gears("java").starting(java),
        gears("java").starting(in_a_thread),
        gears("js").starting("const all = []; while (all.length < 400) all.push(new Array(1 << 17).fill(1.5));"),
        gears("go").starting("all := make([]byte, 400<<20); for i := range all { all[i] = 1 }"),
    ];
    for solution in solutions.into_iter().filter(|solution| can_run(&solution.name)) {
        let report = one_test(&solution, "--memory-limit 128");
        assert_eq!(verdict(&report), "memory_limit", "{report:#}");
    }
}

#[test]
fn garbage_and_untouched_memory_are_not_overuse() {
    let solutions = [
        gears("c").starting("volatile char *all = __builtin_malloc(900 << 20); all[0] = 1;"),
        gears("java").starting("Object[] last = {0}; for (int i = 0; i < 600; i++) last[0] = new int[1 << 18];"),
        gears("js").starting("let last; for (let i = 0; i < 600; i++) last = new Array(1 << 17).fill(1);"),
    ];
    for solution in solutions.into_iter().filter(|solution| can_run(&solution.name)) {
        let report = one_test(&solution, "--memory-limit 256");
        assert_eq!(verdict(&report), "passed", "{report:#}");
    }
}

#[test]
fn a_pass_reports_the_slowest_input_and_the_peak_memory() {
    need!("gcc");
    let solution =
        c_with("if (k == 100) { static volatile char a[30 << 20]; memset((char *)a, 1, sizeof a); burn(0.05); }");
    let folder = solution.folder();
    let arguments =
        solution.arguments("--seed 1 --tests 40 --no-corpus --no-sanitize --time-limit 3 --memory-limit 99");
    let coverage = &folder.report(&arguments)["coverage"];
    assert!(coverage["slowest_seconds"].as_f64().unwrap() >= 0.05, "{coverage:#}");
    assert!((30 << 20..40 << 20).contains(&coverage["peak_bytes"].as_u64().unwrap()), "{coverage:#}");
    assert!(coverage["slowest_input"].is_string());
    folder.run(&arguments).expect(0, &["slowest", "s of 3 s, on", "MB of 99 MB"]);
}

#[test]
fn output_that_changes_between_runs_is_reported_as_such() {
    need!("gcc");
    let solution = c_with("").edit("score = 0", "score = getpid()");
    for engine in ["auto", "process"] {
        let report = one_test(&solution, &format!("--engine {engine}"));
        assert_eq!(verdict(&report), "nondeterministic", "{report:#}");
        assert!(report["counterexample"]["detail"].as_str().unwrap().contains("one run printed"));
    }
}

#[test]
#[ignore = "waits out a time limit"]
fn the_input_of_an_endless_loop_is_shown_while_its_proof_goes_on() {
    need!("python3");
    let solution = gears("py").starting("while True: pass");
    let folder = solution.folder();
    let mut command = folder.command(&solution.arguments(&format!("{QUICK} --time-limit 2")));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let said = BufReader::new(child.stderr.as_mut().unwrap()).lines().take(7).map(|line| line.unwrap() + "\n");
    let said = String::from_iter(said);
    assert!(said.starts_with("gears.py has not ended on this input yet") && said.ends_with(SIMPLEST), "{said}");
    assert!(child.try_wait().unwrap().is_none());
    Ran::from(child.wait_with_output().unwrap()).expect(1, &["time limit"]);
}

/// What `stress` makes of a program that prints its one number `n`, after `code`.
fn stress_one_number(code: &str, flags: &str) -> Ran {
    let program = |code: &str| {
        format!(
            "#include <stdio.h>\n#include <time.h>\n\
            void burn(double seconds) {{ while (clock() < seconds * CLOCKS_PER_SEC); }}\n\
            int main(void) {{ int n; scanf(\"%d\", &n); {code} printf(\"%d\\n\", n); }}\n"
        )
    };
    let folder = Folder::new();
    folder.write("a.c", program(code)).write("right.c", program(""));
    folder.run(&format!("stress a.c -r right.c -s n:1..1000 --seed 1 --no-sanitize --no-hints --json {flags}"))
}

#[test]
#[ignore = "waits out a time limit"]
fn an_endless_loop_on_an_input_of_a_spec_is_shrunk_first_and_proved_once() {
    need!("gcc");
    let ran = stress_one_number("if (n >= 37) burn(30);", "--time-limit 1.5");
    let report = ran.json().remove(0);
    assert_eq!((verdict(&report), input(&report)), ("time_limit", "37\n"));
    assert_eq!(ran.stderr.matches("has not ended on this input yet").count(), 1, "{ran:#?}");
}

#[test]
#[ignore = "takes several seconds"]
fn the_input_that_is_shown_for_an_endless_loop_is_not_one_that_is_only_over_the_limit() {
    need!("gcc");
    let code = "if (n >= 50) burn(30); else if (n >= 3) burn(0.35);";
    let report = stress_one_number(code, "--time-limit 0.25 --engine process").json().remove(0);
    assert_eq!(verdict(&report), "time_limit");
    assert!(input(&report).trim().parse::<u32>().unwrap() >= 50, "{report:#}");
}
