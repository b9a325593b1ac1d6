//! What the judge would not compile is a compile error, in the compiler's words and the user's terms.

use crate::solutions::{Solution, gears, verdict};
use crate::support::can_run;

/// Returns the compiler's words, which must name the user's file and nothing in the cache.
#[track_caller]
fn complaint(solution: &Solution) -> String {
    let report = solution.report("");
    assert_eq!((verdict(&report), report["counterexample"].is_null()), ("compile_error", true), "{report:#}");
    let words = report["compiler_output"].as_str().unwrap();
    assert!(words.contains(&solution.name) && !words.contains(env!("CARGO_TARGET_TMPDIR")), "{words}");
    words.to_owned()
}

#[test]
#[ignore = "builds in every language"]
fn a_syntax_error_has_the_users_file_name_and_line_in_every_language() {
    for extension in ["c", "cpp", "py", "java", "rs", "js", "go", "kt", "cs"].into_iter().filter(|file| can_run(file)) {
        let name = format!("내 풀이/a b.{extension}");
        let solution = gears(extension).starting("score = = 1;").headed("\n").named(&name);
        let (words, line) = (complaint(&solution), solution.line_of("= ="));
        let places = [format!("{name}:{line}"), format!("{name}\", line {line}"), format!("{name}({line},")];
        assert!(places.iter().any(|place| words.contains(place)), "{words}");
    }
}

#[test]
fn a_missing_include_is_not_supplied() {
    need!("g++");
    let solution = Solution::new("a.cpp", "#include <cstdio>\nint main() {\n    std::vector<int> gears;\n}\n");
    assert!(complaint(&solution).contains("a.cpp:3:"));
    solution.run("").expect(1, &["compile error", "a.cpp:3:", "vector"]);
    assert!(complaint(&solution.headed("#include <windows.h>")).contains("a.cpp:1:"));
}

#[test]
fn a_precompiled_header_is_said_to_be_included_from_the_users_own_line() {
    need!("g++");
    let text =
        "/* It will include\n   the streams. */\n#include <iostream>\nstruct A {};\nint main() { std::cout << A(); }\n";
    let words = complaint(&Solution::new("a.cpp", text));
    assert!(words.contains("from a.cpp:3") && !words.contains("first.hpp"), "{words}");
}

#[test]
#[ignore = "takes several seconds"]
fn a_missing_main_is_a_compile_error() {
    for extension in ["c", "java", "rs", "go"].into_iter().filter(|file| can_run(file)) {
        let solution = gears(extension).edit(" main(", " solve(");
        let words = complaint(&solution);
        assert!(words.replace("main.o", "").contains("main"), "{words}");
    }
}

#[test]
fn lost_indentation_is_a_compile_error() {
    need!("python3");
    assert!(complaint(&gears("py").edit("    g, d", "g, d")).contains("IndentationError"));
}

#[test]
#[ignore = "takes several seconds"]
fn repairs_keep_the_line_numbers() {
    need!("javac", "python3");
    let java = gears("java").edit("class Main", "class 톱니").headed("package\njava.boj;").starting("int x = y;");
    assert!(complaint(&java).contains(&format!("gears.java:{}:", java.line_of("x = y"))));

    let python = gears("py").headed("import sys\nsys.stdin = open('in' +\n    '.txt')").edit("print(", "prnt(");
    let report = python.report("");
    let place = format!("\"gears.py\", line {}", python.line_of("prnt("));
    assert!(report["counterexample"]["stderr"].as_str().unwrap().contains(&place), "{report:#}");
}
