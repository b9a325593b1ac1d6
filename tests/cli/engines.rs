//! The fast engines never give a different verdict from a fresh process.
//!
//! The programs solve a toy problem: read n and then n integers, and print their sum.

use crate::support::{Folder, fixtures, input, installed, toolchain, warning};

const FLAGS: &str = "--reference sum.c --generator gen.c --seed 1 --no-saved --no-sanitize";

/// The Java runner declines these, since what they change outlives a test.
const DECLINED: [&str; 2] = ["shutdown_hook.java", "system_property.java"];

const READ_SUM: &str =
    "long n, x, sum = 0; if (scanf(\"%ld\", &n) != 1) return 1; while (n-- && scanf(\"%ld\", &x) == 1) sum += x;";

fn c_program(prelude: &str, body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n{prelude}\nint main(int argc, char **argv) {{ {body} }}\n"
    )
}

fn toy_problem() -> Folder {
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
    assert!(paths.len() >= 8);
    for path in paths.iter().filter(|path| installed(toolchain(path))) {
        // The first inputs run in a fresh process too, so any difference would show as a fallback.
        let report = folder.report(&format!("stress {path} {FLAGS} --tests 12 --jobs 1 {flags}"));
        let engine = if DECLINED.iter().any(|name| path.ends_with(name)) { "process" } else { "resident" };
        assert_eq!((&report["verdict"], &report["engine"]), (&"passed".into(), &engine.into()), "{report:#}");
    }
}

#[test]
fn c_and_cpp_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".c", ".cpp"], "");
}

#[test]
fn python_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".py"], "");
}

#[test]
fn java_programs_start_afresh_for_each_test() {
    need!("gcc");
    all_pass_in_the_fast_engine(&[".java"], "");
}

#[test]
fn a_crash_or_a_hang_on_the_thousandth_input_is_found_there_by_both_engines() {
    need!("gcc", "python3", "javac");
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
    let programs = [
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

/// Only the resident build has `__wrap_main`, so these programs can tell where they are.
#[test]
fn a_program_that_differs_in_the_fast_engine_is_judged_by_plain_processes() {
    need!("gcc");
    let folder = toy_problem();
    for (wrong_when_resident, verdict) in [(1, "passed"), (0, "wrong_answer")] {
        let body = format!("{READ_SUM} printf(\"%ld\\n\", sum + ((__wrap_main != 0) == {wrong_when_resident}));");
        folder.write("sly.c", c_program("int __wrap_main() __attribute__((weak));", &body));
        let report = folder.report(&format!("stress sly.c {FLAGS} --tests 50"));
        assert_eq!((&report["verdict"], &report["engine"]), (&verdict.into(), &"process".into()), "{report:#}");
        assert!(warning(&report, "engine_fallback").is_some(), "{report:#}");
    }
}
