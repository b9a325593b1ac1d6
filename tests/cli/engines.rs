//! The fast engines never give a different verdict from a fresh process.
//!
//! The programs solve a toy problem: read n and then n integers, and print their sum.

use crate::support::{Folder, fixture, fixtures, input, installed, toolchain, warning};

pub const FLAGS: &str = "--reference sum.c --generator gen.c --seed 1 --no-saved --no-sanitize";

/// The runners decline these, since what they change may outlive a test.
const DECLINED: [(&str, &str); 4] = [
    ("shutdown_hook.java", "Runtime.addShutdownHook"),
    ("system_property.java", "System.setProperty"),
    ("worker_thread.js", "worker_threads"),
    ("goroutine.go", "a goroutine"),
];

pub const READ_SUM: &str =
    "long n, x, sum = 0; if (scanf(\"%ld\", &n) != 1) return 1; while (n-- && scanf(\"%ld\", &x) == 1) sum += x;";

/// Only a runner has this variable.
const IS_RESIDENT: &str = r#"(getenv("BANRYE_ROOM") != 0)"#;

pub fn c_program(prelude: &str, body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n{prelude}\nint main(int argc, char **argv) {{ {body} }}\n"
    )
}

pub fn toy_problem() -> Folder {
    let folder = Folder::new();
    folder.write("sum.c", c_program("", &format!("{READ_SUM} printf(\"%ld\\n\", sum);")));
    let generate = r#"srand(atoi(argv[1])); int n = 1 + rand() % 4; printf("%d\n", n);
        while (n--) printf("%d%c", rand() % 100000, n ? ' ' : '\n');"#;
    folder.write("gen.c", c_program("", generate));
    folder
}

fn all_pass_in_the_fast_engine(extensions: &[&str], flags: &str) {
    let folder = toy_problem();
    let paths =
        Vec::from_iter(fixtures("engines").into_iter().filter(|path| extensions.iter().any(|end| path.ends_with(end))));
    assert!(paths.len() >= 2);
    for path in paths.iter().filter(|path| installed(toolchain(path))) {
        // The first inputs run in a fresh process too, so any difference would show as a fallback.
        let report = folder.report(&format!("stress {path} {FLAGS} --tests 12 --jobs 1 {flags}"));
        let declined = DECLINED.iter().find(|(name, _)| path.ends_with(name));
        if let Some((_, cause)) = declined {
            assert!(warning(&report, "engine_fallback").unwrap().contains(cause), "{report:#}");
        }
        // The fork server calls the C library, whose names this program takes.
        let falls_back = !cfg!(linux_back_end) && path.ends_with("globals_named_like_libc.c");
        let engine = if declined.is_some() || falls_back { "process" } else { "resident" };
        assert_eq!((&report["verdict"], &report["engine"]), (&"passed".into(), &engine.into()), "{report:#}");
    }
}

#[test]
#[ignore = "takes several seconds"]
fn c_and_cpp_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".c", ".cpp"], "");
}

#[test]
#[ignore = "takes several seconds"]
fn python_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".py"], "");
}

#[test]
#[ignore = "runs many programs under both engines"]
fn java_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".java"], "");
}

#[test]
#[ignore = "runs many programs under both engines"]
fn kotlin_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".kt"], "");
}

#[test]
#[ignore = "runs many programs under both engines"]
fn rust_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".rs"], "");
}

#[test]
#[ignore = "runs many programs under both engines"]
fn node_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".js"], "");
}

#[cfg(linux_back_end)]
#[test]
#[ignore = "runs many programs under both engines"]
fn go_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".go"], "");
}

#[test]
#[ignore = "runs many programs under both engines"]
fn a_crash_or_a_hang_on_the_thousandth_input_is_found_there_by_both_engines() {
    need!("gcc", "python3", "javac", "rustc", "node", "go");
    let folder = toy_problem();
    for (from, to) in [("sum.c", "toy/correct.c"), ("gen.c", "toy/generator.c")] {
        folder.write(to, folder.read(from));
    }
    folder.run("gen toy --seed 1 --count 1000 --out all").expect(0, &[]);
    let (thousandth, sum) = (folder.read("all/1000.in"), folder.read("all/1000.out").trim().to_owned());

    let c = |fault| c_program("", &format!("{READ_SUM} if (sum == {sum}) {{ {fault} }} printf(\"%ld\\n\", sum);"));
    let python = |fault| {
        format!("import time\ninput()\ns = sum(map(int, input().split()))\nif s == {sum}:\n    {fault}\nprint(s)\n")
    };
    let java = |fault| {
        let read = "java.util.Scanner in = new java.util.Scanner(System.in); long s = 0; for (int n = in.nextInt(); n > 0; n--) s += in.nextInt();";
        format!(
            "public class Main {{ public static void main(String[] a) throws Exception {{ {read} if (s == {sum}) {fault}; System.out.println(s); }} }}"
        )
    };
    let edited = |name: &str, old: &str, new: String| {
        let source = std::fs::read_to_string(fixture(&format!("engines/{name}"))).unwrap();
        assert!(source.contains(old), "{name}");
        source.replace(old, &format!("{new}\n{old}"))
    };
    let rust = |fault| edited("statics_never_reset.rs", "println!", format!("if COPY.get() == {sum} {{ {fault} }}"));
    let node =
        |fault| edited("readline_events.js", "console.log", format!("if (sumOf(lines.join(' ')) === {sum}) {fault};"));
    let go = |fault| edited("globals_never_reset.go", "fmt.Println", format!("if total == {sum} {{ {fault} }}"));
    let programs = [
        ("crash.rs", rust("panic!()"), "runtime_error", "auto"),
        ("hang.rs", rust("loop {}"), "time_limit", "auto"),
        ("crash.js", node("null.x"), "runtime_error", "auto"),
        ("rejected.js", node("return Promise.reject(1)"), "runtime_error", "auto"),
        ("exit_code.js", node("process.exitCode = 3"), "runtime_error", "auto"),
        ("hang.js", node("return setInterval(() => {}, 50)"), "time_limit", "auto"),
        ("crash.go", go("panic(1)"), "runtime_error", "auto"),
        ("hang.go", go("for {}"), "time_limit", "auto"),
        ("crash.c", c("abort();"), "runtime_error", "auto"),
        ("crash.c", c("abort();"), "runtime_error", "process"),
        ("hang.c", c("sleep(30);"), "time_limit", "auto"),
        ("hang.c", c("sleep(30);"), "time_limit", "process"),
        ("crash.py", python("1 / 0"), "runtime_error", "auto"),
        ("hang.py", python("time.sleep(30)"), "time_limit", "auto"),
        ("crash.java", java("throw new Error()"), "runtime_error", "auto"),
        ("hang.java", java("Thread.sleep(30000)"), "time_limit", "auto"),
    ];
    for (name, source, verdict, engine) in programs {
        let report = folder
            .write(name, source)
            .report(&format!("stress {name} {FLAGS} --tests 1500 --time-limit 0.6 --engine {engine}"));
        assert_eq!(
            (&report["verdict"], &report["tests"], input(&report)),
            (&verdict.into(), &1000.into(), &*thousandth),
            "{name}"
        );
    }
}

/// A runner that forked for every test would give the same verdicts, many times slower.
#[cfg(linux_back_end)]
#[test]
fn ordinary_c_and_cpp_programs_run_without_a_fork() {
    need!("gcc", "g++");
    let folder = toy_problem();
    // Only a test that runs in place has the runner's handler for SIGSYS.
    let prelude = r#"#include <signal.h>
        extern int __wrap_main() __attribute__((weak));
        int is_forked(void) {
            char line[4096];
            unsigned long caught = 0;
            FILE *status = fopen("/proc/self/status", "r");
            while (fgets(line, sizeof line, status)) sscanf(line, "SigCgt: %lx", &caught);
            return __wrap_main && !(caught >> (SIGSYS - 1) & 1);
        }"#;
    let cpp_prelude = format!("#include <iostream>\n{}", prelude.replace("extern", "extern \"C\""));
    let cpp = |start| {
        let read = "long n, x, sum = 0; std::cin >> n; while (std::cin >> x) sum += x;";
        c_program(&cpp_prelude, &format!("{start} {read} std::cout << sum + is_forked();"))
    };
    let programs = [
        ("stdio.c", c_program(prelude, &format!("{READ_SUM} printf(\"%ld\\n\", sum + is_forked());"))),
        (
            "pause.c",
            c_program(prelude, &format!("{READ_SUM} system(\"PAUSE\"); printf(\"%ld\\n\", sum + is_forked());")),
        ),
        ("synced.cpp", cpp("")),
        ("unsynced.cpp", cpp("std::ios::sync_with_stdio(false);")),
    ];
    for (name, source) in programs {
        let report = folder.write(name, source).report(&format!("stress {name} {FLAGS} --tests 200"));
        assert_eq!((&report["verdict"], &report["engine"]), (&"passed".into(), &"resident".into()), "{report:#}");
    }
}

#[cfg(linux_back_end)]
#[test]
#[ignore = "takes several seconds"]
fn a_rust_program_gets_its_arguments_and_runs_without_a_fork() {
    need!("gcc", "rustc");
    // A plain process catches SIGSEGV, and a test that runs in place SIGSYS.
    let generator = r#"fn main() {
        assert!(!std::fs::read_to_string("/proc/self/status").unwrap().contains("SigCgt:\t0000000000000000"));
        println!("1\n{}", std::env::args().nth(1).unwrap());
    }"#;
    let flags = FLAGS.replace("gen.c", "gen.rs");
    let report = toy_problem().write("gen.rs", generator).report(&format!("stress sum.c {flags} --tests 200"));
    assert_eq!((&report["verdict"], warning(&report, "engine_fallback")), (&"passed".into(), None), "{report:#}");
}

#[test]
#[ignore = "runs many programs under both engines"]
fn an_overrun_that_crashes_a_fresh_process_crashes_in_the_fast_engine() {
    need!("gcc");
    let folder = toy_problem();
    let prelude = "#define RARE (sum % 20 == 7)
        void grow(int blocks) { while (blocks--) *(volatile char *)malloc(30000) = 1; }
        #define PAST_BREAK ((volatile char *)sbrk(0))[4096]";
    let overruns = [
        ("where_other_tests_grew", "", "if (RARE) PAST_BREAK = 1; else grow(8);"),
        ("before_growing", "", "if (RARE) PAST_BREAK = 1; grow(8);"),
        ("by_reading", "", "if (RARE) PAST_BREAK; grow(8);"),
        ("after_growing_less", "", "grow(5); if (RARE) PAST_BREAK = 1; grow(20);"),
        ("after_growing_early", "grow(5);", "if (RARE) PAST_BREAK = 1; grow(5);"),
        ("after_shrinking", "", "char *end = sbrk(8192); sbrk(-8192); if (RARE) *(volatile char *)end = 1;"),
        ("past_a_mapping", "", "volatile char *block = malloc(1 << 20); if (RARE) block[(1 << 20) + 4096] = 1;"),
    ];
    for (name, start, fault) in overruns {
        let body = format!("{start} {READ_SUM} {fault} printf(\"%ld\\n\", sum);");
        folder.write(&format!("{name}.c"), c_program(prelude, &body));
        let [fast, plain] = ["auto", "process"]
            .map(|engine| folder.report(&format!("stress {name}.c {FLAGS} --tests 300 --jobs 1 --engine {engine}")));
        assert_eq!(
            (&fast["verdict"], &fast["engine"], &fast["tests"]),
            (&"runtime_error".into(), &"resident".into(), &plain["tests"]),
            "{name}: {fast:#}"
        );
    }
}

#[test]
fn a_program_that_differs_in_the_fast_engine_is_judged_by_plain_processes() {
    need!("gcc");
    let folder = toy_problem();
    for (wrong_when_resident, verdict) in [(1, "passed"), (0, "wrong_answer")] {
        let body = format!("{READ_SUM} printf(\"%ld\\n\", sum + ({IS_RESIDENT} == {wrong_when_resident}));");
        folder.write("sly.c", c_program("", &body));
        let report = folder.report(&format!("stress sly.c {FLAGS} --tests 50"));
        assert_eq!((&report["verdict"], &report["engine"]), (&verdict.into(), &"process".into()), "{report:#}");
        let said = warning(&report, "engine_fallback").unwrap();
        assert!(said.contains("behaves differently"), "{report:#}");
    }
}

#[test]
fn a_reference_that_loses_its_fast_engine_is_named() {
    need!("gcc");
    let folder = toy_problem();
    let body = format!("{READ_SUM} printf(\"%ld\\n\", sum); return {IS_RESIDENT};");
    folder.write("sly.c", c_program("", &body));
    let report = folder.report(&format!("stress sum.c {} --tests 20", FLAGS.replace("sum.c", "sly.c")));
    assert_eq!((&report["verdict"], &report["engine"]), (&"passed".into(), &"resident".into()), "{report:#}");
    assert!(warning(&report, "engine_fallback").unwrap().starts_with("sly.c"), "{report:#}");
}

#[cfg(linux_back_end)]
#[test]
fn a_runner_that_cannot_be_built_is_reported() {
    need!("gcc");
    let folder = toy_problem();
    folder.write("a.c", format!("{}\nint __wrap_main(void) {{ return 0; }}\n", folder.read("sum.c")));
    let report = folder.report(&format!("stress a.c {FLAGS} --tests 3"));
    assert!(warning(&report, "engine_fallback").unwrap().contains("could not be built"), "{report:#}");
}

/// A runner that ended after each test would give the same verdicts, at the speed of plain processes.
#[cfg(linux_back_end)]
#[test]
#[ignore = "takes several seconds"]
fn ordinary_node_and_go_programs_share_one_runner() {
    need!("gcc", "node", "go");
    // Each fails once it has run 20 times in one scratch folder, which only the fast engine can show.
    let count = "const fs = require('fs'); fs.appendFileSync('runs', '.'); if (fs.statSync('runs').size > 20) throw 1;";
    let node = |body: &str| format!("{count}\nconst sum = {body}");
    let go = r#"package main
        import ("fmt"; "os")
        func main() {
            runs, _ := os.ReadFile("runs")
            os.WriteFile("runs", append(runs, 0), 0o666)
            var n, x, sum int
            for fmt.Scan(&n); n > 0; n-- { fmt.Scan(&x); sum += x }
            fmt.Println(sum + len(runs)/20)
            os.Exit(0)
        }"#;
    let read = "fs.readFileSync(0, 'utf8').trim().split(/\\s+/).slice(1).reduce((sum, word) => sum + +word, 0)";
    let programs = [
        ("timers.js", node(&format!("{read}; setImmediate(() => setTimeout(() => console.log(sum)));"))),
        ("exit.js", node(&format!("{read}; Array.prototype.first = 1; console.log(sum); process.exit();"))),
        ("a.go", go.into()),
    ];
    let folder = toy_problem();
    for (name, source) in programs {
        let source = source.replace("'runs'", "['ru', 'ns'].join('')").replace("\"runs\"", "fmt.Sprint(\"runs\")");
        let report = folder.write(name, source).report(&format!("stress {name} {FLAGS} --tests 30 --jobs 1"));
        assert!(
            warning(&report, "engine_fallback").is_some_and(|said| said.contains("behaves differently")),
            "{report:#}"
        );
    }
}
