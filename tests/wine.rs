//! The main uses of the Windows build, under Wine. `.ci/windows` sets that up, and runs these.

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Duration;
use std::{env, fs, thread};
use tempfile::TempDir;

const SPEC: &str = "n:1..5; a[n]:1e9..1e9";
const BRUTE_FORCE: &str = "input()\nprint(sum(map(int, input().split())))\n";
const QUICK: &str = "--seed 1 --tests 12 --no-saved --no-derived";

/// A working folder with Korean and a space in its name.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::with_prefix("내 폴더 ").unwrap());
        for (name, text) in files {
            fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new("wine");
        command.arg(env::var_os("BANRYE_FOR_WINDOWS").unwrap()).args(shlex::split(arguments).unwrap());
        command.current_dir(self.0.path()).stdin(Stdio::null()).env("BANRYE_LOCALE", "en").env_remove("BANRYE_CACHE");
        command
    }

    fn report(&self, arguments: &str) -> Value {
        json(self.command(&format!("{arguments} --json")).output().unwrap())
    }

    fn stress(&self, file: &str, flags: &str) -> Value {
        fs::write(self.path("brute.py"), BRUTE_FORCE).unwrap();
        self.report(&format!("stress {file} -r brute.py --reference-time 30 -s '{SPEC}' {QUICK} {flags}"))
    }
}

fn json(output: Output) -> Value {
    let said = String::from_utf8_lossy(&output.stderr);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}: {said}", output.status));
    let code = match report["verdict"].as_str() {
        Some("passed") => 0,
        Some("suspect") => 4,
        _ => 1,
    };
    assert_eq!(output.status.code(), Some(code), "{report:#}");
    report
}

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

/// It sums in `kind`, after `start`.
fn summing(kind: &str, start: &str) -> String {
    format!(
        "#include <cstdio>\n#include <iostream>\nint deep(int n) {{ volatile char frame[99]; frame[0] = 1; return n ? deep(n - 1) + frame[0] : 0; }}\n\
         int main() {{ {start}\n{kind} sum = 0; int n, x; std::cin >> n; while (std::cin >> x) sum += x; std::cout << sum << std::endl; }}\n"
    )
}

fn kinds(report: &Value) -> Vec<&str> {
    report["warnings"].as_array().unwrap().iter().map(|warning| warning["kind"].as_str().unwrap()).collect()
}

#[test]
fn a_wrong_disk_solution_gets_the_same_counterexample_as_on_linux() {
    let folder = Folder::with(&[("내 풀이/원판.cpp", &fixture("listed/disk_integer-average.cpp"))]);
    let flags = "--seed 3 --tests 200 --no-saved --no-corpus --no-sanitize --no-hints";
    let there = folder.report(&format!(r"verify disk '내 풀이\원판.cpp' {flags}"));
    let mut native = Command::new(env!("CARGO_BIN_EXE_banrye"));
    native.args(["verify", "disk", "내 풀이/원판.cpp", "--json"]).args(flags.split(' ')).current_dir(folder.path(""));
    let here = json(native.env("BANRYE_CACHE", folder.path("cache")).output().unwrap());
    let found = |report: &Value| ["input", "expected", "actual"].map(|key| report["counterexample"][key].clone());
    assert_eq!((&there["verdict"], found(&there)), (&"wrong_answer".into(), found(&here)), "{there:#}");
}

#[test]
fn python_passes_with_its_own_line_ends_and_the_missing_sandbox_is_said_once() {
    let solution = fixture("correct/gears.py");
    let folder = Folder::with(&[("풀이 1.py", &solution), ("b.py", &solution)]);
    let output =
        folder.command(&format!("verify gears '풀이 1.py' b.py {QUICK} --no-corpus --strict")).output().unwrap();
    let (said, errors) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success() && said.contains("passed: 풀이 1.py"), "{said}{errors}");
    assert_eq!(said.matches("no sandbox").count(), 1, "{said}");
}

#[test]
fn a_spec_finds_an_overflow_and_a_narrow_long_makes_it_a_suspect() {
    let folder = Folder::with(&[("a.cpp", &summing("long", ""))]);
    let report = folder.stress("a.cpp", "");
    assert_eq!(report["suspected"], "wrong_answer", "{report:#}");
    assert!(["narrow_long", "sanitizer_unavailable"].iter().all(|kind| kinds(&report).contains(kind)), "{report:#}");
}

#[test]
fn cpp_gets_a_deep_stack_and_a_redirect_to_files_is_repaired() {
    let start =
        r#"if (deep(500000) < 0) return 1; freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#;
    let report = Folder::with(&[("a.cpp", &summing("long long", start))]).stress("a.cpp", "--no-sanitize");
    assert_eq!((&report["verdict"], kinds(&report).contains(&"needs_repair")), (&"suspect".into(), true), "{report:#}");
}

#[test]
fn a_pause_prints_nothing_into_the_answer() {
    let source = format!("#include <cstdlib>\n{}", summing("long long", r#"system("cls"); system("PAUSE");"#));
    let report = Folder::with(&[("a.cpp", &source)]).stress("a.cpp", "--no-sanitize");
    assert_eq!(report["verdict"], "passed", "{report:#}");
}

#[test]
fn a_crash_is_named_and_each_limit_holds() {
    let faults = [
        ("*(volatile int *)0 = 1;", "runtime_error", "access violation"),
        ("volatile int zero = 0; if (7 / zero) return 0;", "runtime_error", "divided by zero"),
        ("for (volatile int i = 0; ; i = 1) {}", "time_limit", "ran out of time"),
        (
            "for (int i = 0; i < 400; i++) for (volatile char *at = new char[1 << 20], *end = at + (1 << 20); at < end; at += 999) *at = 1;",
            "memory_limit",
            "64 MB",
        ),
    ];
    for (start, verdict, detail) in faults {
        let folder = Folder::with(&[("a.cpp", &summing("long long", start))]);
        let report = folder.stress("a.cpp", "--no-sanitize --time-limit 2 --memory-limit 64");
        assert_eq!(report["verdict"], verdict, "{report:#}");
        assert!(report["counterexample"]["detail"].as_str().unwrap().contains(detail), "{report:#}");
    }
}

#[test]
fn an_interactor_passes_a_right_solution_and_rejects_a_wrong_one() {
    let [interactor, spec, right] = ["interactor.py", "input.spec", "correct.cpp"]
        .map(|name| fixture(&format!("interactive/guess-the-number/{name}")));
    let wrong = "input()\nprint('! 1', flush=True)\n";
    let folder =
        Folder::with(&[("p/interactor.py", &interactor), ("p/input.spec", &spec), ("a.cpp", &right), ("b.py", wrong)]);
    let [right, wrong] =
        ["a.cpp", "b.py"].map(|file| folder.report(&format!(r"verify '.\p' {file} {QUICK} --no-sanitize")));
    assert_eq!(right["verdict"], "passed", "{right:#}");
    assert_eq!(wrong["counterexample"]["input"], "2 2\n", "{wrong:#}");
}

#[test]
fn a_generators_line_ends_are_plain_and_the_korean_report_has_a_command_for_powershell() {
    let generator = "import sys\nprint(1)\nprint(int(sys.argv[1]) % 9 + 1)\n";
    let folder = Folder::with(&[("gen.py", generator), ("brute.py", BRUTE_FORCE), ("it's 풀이.py", "print(0)\n")]);
    let output = folder
        .command(&format!(r#"stress "it's 풀이.py" -r brute.py --reference-time 30 -g gen.py {QUICK} --locale ko"#))
        .output();
    let said = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(
        said.starts_with("틀렸습니다") && said.contains("stress 'it''s 풀이.py' ") && !said.contains("\\r"),
        "{said}"
    );
    let saved = said.lines().find_map(|line| line.strip_prefix("저장")).unwrap().trim().replace('\\', "/");
    assert!(fs::read_to_string(folder.path(&saved)).unwrap().starts_with("1\n"));
}

#[test]
fn a_program_ends_when_banrye_is_killed() {
    let folder = Folder::with(&[("brute.py", BRUTE_FORCE)]);
    let beats = folder.path("beats");
    let beating = format!(
        "import time\nfor _ in range(300):\n    getattr(__builtins__, 'open')('Z:{}', 'a').write('.')\n    time.sleep(0.1)\n",
        beats.display()
    );
    fs::write(folder.path("a.py"), beating).unwrap();
    let mut banrye = folder
        .command(&format!("stress a.py -r brute.py --reference-time 30 -s '{SPEC}' {QUICK} --time-limit 60"))
        .spawn()
        .unwrap();
    let count = || {
        thread::sleep(Duration::from_millis(500));
        fs::read(&beats).map_or(0, |beats| beats.len())
    };
    assert!((0..120).any(|_| count() > 0));
    banrye.kill().and_then(|()| banrye.wait()).unwrap();
    assert!((0..10).any(|_| count() == count()));
}

#[test]
fn an_interpreter_that_overflows_its_small_stack_gets_no_verdict() {
    // It ends as Windows ends such a program. Wine does not always get that far.
    let deep = "import ctypes\nctypes.windll.kernel32.ExitProcess(0xC00000FD)\n";
    let folder = Folder::with(&[("a.py", deep), ("brute.py", BRUTE_FORCE)]);
    let output = folder.command(&format!("stress a.py -r brute.py --reference-time 30 -s '{SPEC}' {QUICK}")).output();
    let Output { status, stderr, .. } = output.unwrap();
    let said = String::from_utf8_lossy(&stderr);
    assert!(status.code() == Some(2) && said.contains("overflowed its stack"), "{said}");
}

/// Each passes only if every test starts afresh, and stays in the fast engine only if fresh processes agree with it.
#[test]
fn python_java_and_node_stay_resident() {
    let names = [
        "globals_never_reset.py",
        "open_zero.py",
        "replaced_stdin.py",
        "statics_never_reset.java",
        "file_descriptor_out.java",
        "descriptor_zero.js",
        "globals_never_reset.js",
        "readline_events.js",
    ];
    for name in names {
        let folder = Folder::with(&[(name, &fixture(&format!("engines/{name}"))), ("brute.py", BRUTE_FORCE)]);
        let flags = "--seed 1 --tests 40 --jobs 1 --no-saved --no-derived --reference-time 30 --time-limit 30";
        let report = folder.report(&format!("stress {name} -r brute.py -s 'n:1..5; a[n]:0..99' {flags}"));
        assert_eq!([&report["verdict"], &report["engine"]], ["passed", "resident"], "{report:#}");
    }
}

#[test]
fn python_that_no_reset_can_undo_gets_a_process_for_each_test() {
    let source = "input()\nprint(eval(input().replace(' ', '+')))\n";
    let report = Folder::with(&[("a.py", source)]).stress("a.py", "");
    assert_eq!([&report["verdict"], &report["engine"]], ["passed", "process"], "{report:#}");
    assert!(report["warnings"].to_string().contains("what line 2 names"), "{report:#}");
}
