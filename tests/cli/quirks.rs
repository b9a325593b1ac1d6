//! Files as they come out of people's editors: class names, paths, encodings and Windows habits.

use crate::solutions::{QUICK, Solution, assert_doubles, gears, kinds, ran, verdict};
use crate::support::{Folder, can_run, fixture, toolchain, warning};
use encoding_rs::EUC_KR;

fn java(package: &str, class: &str) -> Solution {
    gears("java").edit("class Main", &format!("class {class}")).headed(package)
}

fn commented(extension: &str) -> Solution {
    gears(extension).headed(if extension == "py" {
        "# 톱니바퀴 똠방각하"
    } else {
        "// 톱니바퀴 똠방각하"
    })
}

fn cp949_with_crlf(text: &str) -> Vec<u8> {
    EUC_KR.encode(&text.replace('\n', "\r\n")).0.into_owned()
}

fn with_bom(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").into()
}

#[test]
fn java_runs_in_a_package_under_any_class_and_file_name() {
    need!("javac");
    let solution = java("package 백준.골드5;", "톱니바퀴_14891").named("풀이 (2).java");
    let report = solution.is_judged_fairly("", &["needs_repair"]);
    let advice = warning(&report, "needs_repair").unwrap();
    assert!(advice.contains("`package 백준.골드5;`") && advice.contains("`톱니바퀴_14891` to `Main`"), "{advice}");

    solution.run("").expect(4, &["the logic passed, but the file must change"]);
    assert_eq!(verdict(&solution.report("--strict")), "needs_repair");
    assert_doubles(&solution.wrong().report("--strict"));
}

#[test]
fn java_named_main_needs_no_repair_whatever_its_file_comments_and_imports() {
    need!("javac");
    let stray =
        "// package boj; public class Old {\nimport java.util.*;\nimport java.awt.Point;\nimport org.w3c.dom.Node;";
    java(stray, "Main").named("BOJ14891.java").is_judged_fairly("--strict", &[]);
}

#[test]
#[ignore = "a rarer form of Java class, at two builds each"]
fn java_runs_in_a_package_that_java_itself_refuses() {
    need!("javac");
    java("package java.boj;", "Main").is_judged_fairly("", &["needs_repair"]);
    assert_eq!(verdict(&java("/* 풀이 */ package boj.14891;", "Main").report("--strict")), "needs_repair");
}

#[test]
#[ignore = "a rarer form of Java class, at two builds each"]
fn java_may_import_from_its_own_package_and_keep_main_in_a_later_class() {
    need!("javac");
    let head = "package boj;\nimport boj.Gear.Tooth;";
    let classes = "class Gear { static class Tooth {} }\nclass Runner { Tooth tooth;";
    gears("java").edit("public class Main {", classes).headed(head).is_judged_fairly("", &["needs_repair"]);
}

#[test]
#[ignore = "builds in every language"]
fn korean_and_spaces_in_paths_work_in_the_c_locale() {
    let solutions = [gears("c"), gears("py"), java("package 백준.골드5;", "톱니바퀴_14891")];
    for solution in solutions.into_iter().filter(|solution| can_run(&solution.name)) {
        let name = format!("삼성 기출/it's 톱니 {}", solution.name);
        let [right, wrong] = [solution.clone(), solution.wrong()].map(|solution| {
            let solution = solution.named(&name);
            let folder = solution.folder();
            let mut command = folder.command(&solution.arguments(&format!("{QUICK} --json --engine process")));
            command.env("LC_ALL", "C").env("BANRYE_CACHE", folder.path("나의 캐시"));
            ran(&mut command).json().remove(0)
        });
        // BOJ would not take the package.
        let expected = if name.ends_with(".java") { "suspect" } else { "passed" };
        assert_eq!((verdict(&right), right["submission"].as_str()), (expected, Some(&*name)), "{right:#}");
        assert_doubles(&wrong);
    }
}

#[test]
fn the_printed_command_can_be_pasted_into_a_shell() {
    need!("python3");
    let solution = gears("py").wrong().named("삼성 기출/it's $HOME (1).py");
    let folder = solution.folder();
    let printed = folder.run(&solution.arguments(QUICK)).stdout;
    let again = printed.lines().find_map(|line| line.strip_prefix("again")?.trim().strip_prefix("banrye ")).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("printf '%s\\n' {again}")]);
    assert_eq!(ran(&mut shell).stdout.lines().nth(2), Some(&*solution.name));
    assert_doubles(&folder.report(again));
}

/// A test for each language, with whether its own tools refuse CP949, and a byte-order mark.
macro_rules! encodings {
    ($($(#[$attribute:meta])* $test:ident: $extension:literal, $cp949:literal, $bom:literal;)+) => {$(
        #[test]
        $(#[$attribute])*
        fn $test() {
            need!(toolchain($extension));
            let solution = commented($extension);
            let says_refused = |report| warning(&report, "encoding").unwrap().contains("does not accept it");
            assert_eq!(says_refused(solution.is_judged_fairly_as(cp949_with_crlf, "--strict", &["encoding"])), $cp949);
            assert_eq!(says_refused(solution.is_judged_fairly_as(with_bom, "--strict", &["encoding"])), $bom);
        }
    )+};
}

encodings! {
    c_builds_from_cp949_crlf_and_bom: "c", false, false;
    #[ignore = "C, Python and Java are the quick sample"]
    cpp_builds_from_cp949_crlf_and_bom: "cpp", false, false;
    python_runs_from_cp949_crlf_and_bom: "py", true, false;
    java_builds_from_cp949_crlf_and_bom: "java", true, true;
    #[ignore = "C, Python and Java are the quick sample"]
    rust_builds_from_cp949_crlf_and_bom: "rs", true, false;
    #[ignore = "C, Python and Java are the quick sample"]
    javascript_runs_from_cp949_crlf_and_bom: "js", false, false;
    #[ignore = "C, Python and Java are the quick sample"]
    go_builds_from_cp949_crlf_and_bom: "go", true, false;
}

#[test]
fn crlf_alone_earns_no_warning() {
    need!("python3");
    gears("py").is_judged_fairly_as(|text| text.replace('\n', "\r\n").into(), "--strict", &[]);
}

#[test]
fn python_that_declares_cp949_needs_no_repair() {
    need!("python3");
    let solution = gears("py").headed("# -*- coding: cp949 -*-\n점수 = '점수'\nassert len(점수) == 2");
    solution.is_judged_fairly_as(cp949_with_crlf, "--strict", &["encoding"]);
}

#[test]
fn utf16_is_repaired() {
    need!("gcc");
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    commented("c").is_judged_fairly_as(utf16, "", &["encoding"]);
}

#[test]
fn visual_studio_habits_neither_hang_nor_warn() {
    need!("g++", "python3");
    let head = "#define _CRT_SECURE_NO_WARNINGS\n#pragma warning(disable:4996)\n#include <cstdio>\n#include <cstdlib>";
    let pause = r#"system("pause"); system("pause > nul"); getchar(); return 0;"#;
    gears("cpp").headed(head).edit("return 0;", pause).is_judged_fairly("--strict", &[]);
    gears("py").edit("range(4)))", "range(4)))\nimport os\nos.system('pause')").is_judged_fairly("--strict", &[]);
}

#[test]
#[ignore = "takes several seconds"]
fn javascript_reads_standard_input_in_each_usual_way() {
    need!("node");
    let by_line = gears("js")
        .edit("const lines = ", "const lines = [];\nconst reader = require('readline').createInterface(")
        .edit(r#"fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");"#, "{ input: process.stdin });")
        .edit("const gears", "reader.on('line', (line) => lines.push(line)).on('close', () => {\nconst gears")
        .edit("), 0));", "), 0));\nprocess.exit();\n});");
    for solution in [gears("js"), gears("js").edit("\"/dev/stdin\"", "0"), by_line] {
        let report = solution.report("--strict");
        assert_eq!((verdict(&report), kinds(&report)), ("passed", vec![]), "{report:#}");
    }
}

#[test]
fn a_solution_to_another_problem_is_pointed_there() {
    need!("python3", "g++");
    for (problem, file, other) in [("gears", "disk.py", "disk"), ("disk", "gears.cpp", "gears")] {
        let file = fixture(&format!("correct/{file}"));
        let flags = "--seed 1 --tests 8 --no-sanitize --time-limit 0.5";
        let report = Folder::new().report(&format!("verify {problem} '{file}' {flags}"));
        let note = warning(&report, "fails_simplest").unwrap_or_else(|| panic!("{report:#}"));
        assert!(note.contains(&format!("banrye verify {other}")), "{note}");
    }
}

#[test]
fn a_program_that_prints_nothing_is_told_so() {
    need!("python3");
    for solution in [gears("py").edit("print(", "("), Solution::new("empty.py", "")] {
        let report = solution.report("");
        assert_eq!((verdict(&report), kinds(&report)), ("wrong_answer", vec!["no_output"]));
    }
}

#[test]
fn a_bad_exit_code_after_the_right_answer_is_told_apart() {
    need!("gcc");
    let solution = gears("c").edit("return 0;", "return 1;");
    let report = solution.folder().report(&solution.arguments("--seed 1 --tests 8 --no-sanitize"));
    assert_eq!((verdict(&report), kinds(&report)), ("runtime_error", vec!["fails_after_answer"]));
    assert!(report["warnings"][0]["message"].as_str().unwrap().contains("int main"), "{report:#}");

    let crashing = gears("c").edit("return 0;", "fflush(stdout); __builtin_trap();");
    let report = crashing.folder().report(&crashing.arguments("--seed 1 --tests 8 --no-sanitize"));
    assert_eq!(kinds(&report), ["fails_after_answer"], "{report:#}");
    assert!(!report["warnings"][0]["message"].as_str().unwrap().contains("int main"), "{report:#}");
}

#[test]
fn a_crash_before_any_reading_is_not_put_down_to_the_input() {
    need!("python3");
    let solution = gears("py").headed("from math import no_such_name");
    let report = solution.folder().report(&solution.arguments("--seed 1 --tests 8"));
    assert!(warning(&report, "fails_simplest").unwrap().ends_with("It stops before it reads any input."));
}

#[test]
#[ignore = "a rarer form of Java class, at two builds each"]
fn java_may_inherit_its_main() {
    need!("javac");
    let solution = gears("java").edit("public class Main", "public class Main extends Solution {}\nclass Solution");
    solution.is_judged_fairly("--strict", &["engine_fallback"]);
}

#[test]
fn an_ordinary_mistake_earns_none_of_these_notes() {
    need!("python3");
    let solution = gears("py").edit("rotate(turns[i])", "rotate(-turns[i])");
    let report = solution.folder().report(&solution.arguments("--seed 1 --tests 100"));
    assert_eq!((verdict(&report), kinds(&report)), ("wrong_answer", vec![]));
}
