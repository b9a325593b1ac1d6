//! Undefined behaviour in C and C++, and what is said when it cannot be looked for.

use crate::solutions::{Solution, assert_doubles, gears, kinds, ran, verdict};
use crate::support::{Folder, input, suspect, tokens, warning};
use serde_json::Value;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

/// Enough tests for the sanitizers' share to include the largest sizes.
const SEARCH: &str = "--seed 1 --tests 40 --jobs 1 --no-corpus --no-hints";

fn report(solution: &Solution, flags: &str) -> Value {
    solution.folder().report(&solution.arguments(&format!("{SEARCH} {flags}")))
}

/// Adds `code` after the last command has been carried out. The number of commands is in `count`.
fn c_with(code: &str) -> Solution {
    gears("c").edit("while (k--)", "int count = k;\nwhile (k--)").edit("int score", &format!("{code}\nint score"))
}

#[track_caller]
fn assert_found(report: &Value, solution: &Solution, code: &str, what: &str) {
    let message = warning(report, "undefined_behaviour").unwrap_or_else(|| panic!("{report:#}"));
    assert!(message.starts_with(&format!("{}:{}: ", solution.name, solution.line_of(code))), "{message}");
    assert!(message.contains(what), "{message}");
}

#[test]
fn sound_programs_earn_no_finding_even_if_they_leak() {
    need!("gcc", "g++");
    for solution in [c_with("void *volatile leak = __builtin_malloc(99); leak = 0;"), gears("cpp")] {
        let report = report(&solution, "--strict");
        assert_eq!((verdict(&report), kinds(&report)), ("passed", vec![]), "{report:#}");
    }
}

#[test]
#[ignore = "takes several seconds"]
fn a_finding_with_the_right_output_is_a_suspect_with_a_line_and_a_shrunk_input() {
    need!("gcc");
    let solution = c_with("volatile int big = 2147483647; big += gear[3][0] - '0';").named("내 풀이.c");
    let usual = report(&solution, "");
    assert_found(&usual, &solution, "big +=", "signed integer overflow");
    assert!(suspect(&usual)["input"].as_str().unwrap().ends_with("\n1\n1 1\n"), "{usual:#}");

    let strict = report(&solution, "--strict");
    assert_eq!((verdict(&strict), tokens(input(&strict))), ("undefined_behaviour", 7));
    assert_eq!(kinds(&report(&solution, "--no-sanitize --strict")), [""; 0]);
    assert_doubles(&report(&solution.wrong(), "--strict"));
}

#[test]
#[ignore = "takes several seconds"]
fn an_overrun_that_needs_the_largest_input_is_found() {
    need!("gcc");
    let solution = c_with("volatile char *seen = __builtin_malloc(100);\nseen[count] = 1;");
    assert_found(&report(&solution, ""), &solution, "seen[count]", "heap-buffer-overflow");
}

#[test]
fn an_overrun_deep_in_a_recursion_is_placed_at_its_own_line() {
    need!("gcc");
    let name = "a_function_with_a_name_so_long_that_the_stack_trace_pushes_the_heading_out_of_the_report";
    let functions = format!(
        "volatile char *seen;\nvoid {name}(int depth) {{\nif (depth) {name}(depth - 1);\nelse seen[1] = 1;\n}}"
    );
    let solution = c_with(&format!("seen = __builtin_malloc(1); {name}(300);")).headed(&functions);
    assert_found(&report(&solution, ""), &solution, "seen[1]", "heap-buffer-overflow");
}

#[test]
fn misuse_of_a_standard_container_is_found() {
    need!("g++");
    let solution = gears("cpp").starting("string text = \"a\";\nvolatile char past = text[2];");
    assert_found(&report(&solution, ""), &solution, "text[2]", "standard container");
}

#[test]
fn a_finding_explains_the_crash_that_it_causes() {
    need!("gcc");
    let solution = c_with("volatile int *volatile nothing = 0;\nif (count > 1) *nothing = 1;");
    let report = report(&solution, "");
    assert_eq!(verdict(&report), "runtime_error");
    assert_found(&report, &solution, "*nothing = 1", "null pointer");
}

#[test]
fn runs_that_differ_are_put_down_to_chance_only_if_the_sanitizers_name_nothing() {
    need!("gcc");
    let vary = "struct timespec now; clock_gettime(CLOCK_MONOTONIC, &now); printf(\"%ld.5\", now.tv_nsec); return 0;";
    let chance = c_with(vary).headed("#include <time.h>");
    let with_hints =
        |solution: Solution| solution.folder().report(&solution.arguments("--seed 1 --tests 9 --no-corpus"));
    assert!(warning(&with_hints(chance), "nondeterministic").unwrap().contains("never set"));
    let overrun = c_with(&format!("volatile char *seen = __builtin_malloc(1);\nseen[count] = 1; {vary}"));
    let named = with_hints(overrun.headed("#include <time.h>"));
    assert_eq!((verdict(&named), warning(&named, "nondeterministic")), ("nondeterministic", None), "{named:#}");
    assert!(warning(&named, "undefined_behaviour").unwrap().contains("heap-buffer-overflow"));
}

#[test]
fn the_sanitizer_build_is_never_judged_on_memory_or_output() {
    need!("gcc");
    let code = "#ifdef __SANITIZE_ADDRESS__\nputs(\"other\"); if (count == 1) { static char a[40 << 20]; memset(a, 1, sizeof a); }\n#endif";
    let report = report(&c_with(code), "--strict --memory-limit 32");
    assert_eq!((verdict(&report), kinds(&report)), ("passed", vec![]), "{report:#}");
}

/// Runs with a `gcc` that does `script` in place of linking a sanitizer build.
fn with_broken_linking(script: &str) -> Value {
    let folder = gears("c").folder();
    let gcc = which::which("gcc").unwrap();
    let shim =
        format!("#!/bin/sh\ncase \"$*\" in -fsanitize*main.o*) {script};; esac\nexec '{}' \"$@\"\n", gcc.display());
    // A file that this process had open for writing might still be busy when it is run.
    folder.write("bin/shim", shim);
    assert!(
        std::process::Command::new("cp")
            .args(["bin/shim", "bin/gcc"].map(|name| folder.path(name)))
            .status()
            .unwrap()
            .success()
    );
    fs::set_permissions(folder.path("bin/gcc"), Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    let mut command = folder.command(&format!("verify gears gears.c {SEARCH} --strict --json"));
    ran(command.env("PATH", path).env("BANRYE_CACHE", folder.path("cache"))).expect(0, &[]).json().remove(0)
}

#[test]
#[ignore = "takes several seconds"]
fn a_plain_inline_function_in_c_does_not_keep_the_sanitizers_out() {
    need!("gcc");
    let solution =
        c_with("if (at(count) == 1000) return 1;").headed("int seen[100];\ninline int at(int i) { return seen[i]; }");
    assert_found(&report(&solution, ""), &solution, "inline int", "out of bounds");
}

#[test]
fn a_missing_runtime_is_said_and_the_search_goes_on() {
    need!("gcc");
    let unlinkable = "echo 'ld: cannot find -lasan'; exit 1";
    let unloadable = r"printf '#!/bin/sh\necho error while loading shared libraries: libasan.so >&2; exit 127' > main
        exec chmod +x main";
    for script in [unlinkable, unloadable] {
        let report = with_broken_linking(script);
        assert_eq!((verdict(&report), kinds(&report)), ("passed", vec!["sanitizer_unavailable"]), "{report:#}");
    }
}

#[test]
#[ignore = "takes several seconds"]
fn a_pass_says_so_if_the_sanitizers_could_not_finish_the_largest_inputs() {
    need!("gcc");
    let program = |slow_from: u32| {
        format!(
            "#include <stdio.h>\n#include <unistd.h>\nint main(void) {{ int n; scanf(\"%d\", &n);\n\
            #ifdef __SANITIZE_ADDRESS__\nif (n >= {slow_from}) sleep(10);\n#endif\nprintf(\"%d\\n\", n); }}\n"
        )
    };
    let folder = Folder::new();
    folder.write("slow.c", program(1_000)).write("quick.c", program(9_999)).write("in.spec", "n:1..5000; a[n]:1..9");
    let kinds_for = |file: &str| {
        let report = folder.report(&format!("stress {file} -r quick.c -s in.spec --seed 1 --time 0.2"));
        assert_eq!(verdict(&report), "passed", "{report:#}");
        kinds(&report).contains(&"sanitizer_too_slow")
    };
    assert_eq!((kinds_for("slow.c"), kinds_for("quick.c")), (true, false));
}
