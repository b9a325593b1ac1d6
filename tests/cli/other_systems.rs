//! The toolchains of macOS, Arm and Windows, imitated by scripts round this machine's.

use crate::engines::{FLAGS, READ_SUM, c_program, toy_problem};
use crate::solutions::ran;
use crate::support::{Folder, Ran, warning};

const DOUBLES: &str = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }\n";
const OVERRUNS: &str = "#include <stdio.h>\n#include <stdlib.h>\nstatic void put(volatile int *cells, int at) { cells[at] = 1; }\n\
    int main(void) { int n; scanf(\"%d\", &n); put(malloc(n * sizeof(int)), n); printf(\"%d\\n\", 2 * n); }\n";

fn real(tool: &str) -> String {
    which::which(tool).unwrap().display().to_string()
}

/// The input is a number from 1 to 9, and the answer twice that.
fn stress(folder: &Folder, name: &str, text: &str, flags: &str, variables: &[(&str, &str)]) -> Ran {
    folder.write(name, text).write("brute.py", "print(2 * int(input()))\n");
    let arguments = format!("stress {name} -r brute.py -s n:1..9 --tests 3 --engine process --no-saved {flags}");
    ran(folder.command(&arguments).envs(variables.iter().copied()))
}

/// A compiler whose macros have gone through `filter`, and which is given `flags` first.
fn pretending(folder: &Folder, tool: &str, filter: &str, flags: &str) -> String {
    let real = real(tool);
    folder.script(
        tool,
        &format!("case \"$*\" in *-dM*) {real} \"$@\" | {filter}; exit;; esac\nexec {real} {flags} \"$@\""),
    )
}

fn under_libcxx(text: &str, flags: &str) -> Ran {
    stress(&Folder::new(), "a.cpp", text, &format!("--flags -stdlib=libc++ {flags}"), &[("CXX", "clang++")])
}

#[test]
fn on_arm_char_has_a_sign_and_x86_instructions_may_be_asked_for() {
    need!("gcc", "python3");
    let folder = Folder::new();
    let path = pretending(&folder, "gcc", "grep -v __x86_64__", "-funsigned-char");
    let run = |head: &str| stress(&folder, "a.c", &format!("{head}\n{DOUBLES}"), "--no-sanitize", &[("PATH", &path)]);
    // To a compiler for Arm, avx2 is as unknown as this is here.
    run("#pragma GCC target(\"avx99\")\n_Static_assert((char) -1 < 0, \"\");").expect(0, &[]);
    run("#include <immintrin.h>\n__m256i wide;").expect(2, &["__m256i", "no verdict"]);
    run("#pragma GCC target(\"avx99\")\nint = 1;").expect(1, &["a.c:2:"]);
}

#[test]
fn on_arm_the_fast_engine_forks_and_passes_arguments_on() {
    need!("gcc");
    let folder = toy_problem();
    let path = pretending(&folder, "gcc", "grep -v __x86_64__", "");
    // A fresh process leads its own group, and a test that runs in place has the wrapped `main`.
    let is_forked = "!__wrap_main && getpgrp() != getpid()";
    let run = |wrong_if: &str| {
        let body = format!("{READ_SUM} printf(\"%ld\\n\", sum + ({wrong_if}));");
        folder.write("a.c", c_program("int __wrap_main() __attribute__((weak)), calls;", &body));
        let command = &mut folder.command(&format!("stress a.c {FLAGS} --tests 200 --json"));
        ran(command.env("PATH", &path)).expect(0, &[]).json().remove(0)
    };
    let report = run("calls++");
    assert_eq!((&report["engine"], warning(&report, "engine_fallback")), (&"resident".into(), None), "{report:#}");
    assert!(warning(&run(is_forked), "engine_fallback").unwrap().contains("behaves differently"));
}

#[test]
fn the_broken_filesystem_header_of_mingw_8_is_kept_out() {
    need!("g++", "python3");
    let folder = Folder::new();
    let path = pretending(&folder, "g++", "sed 's/__GNUC__ .*/__GNUC__ 8/; s/__linux__/_WIN32/'", "");
    let text = format!("#include <filesystem>\n#ifdef _GLIBCXX_FS_PATH_H\n#error it was read\n#endif\n{DOUBLES}");
    stress(&folder, "a.cpp", &text, "--no-sanitize", &[("PATH", &path)]).expect(0, &[]);
}

#[test]
fn libcxx_gets_gccs_names_with_their_meanings() {
    need!("clang++", "python3");
    let text = "#include <bits/stdc++.h>\n#include <malloc.h>\nusing namespace std;\n\
        struct P { int x; bool operator<(P other) { return x < other.x; } };\n\
        static_assert(__gcd(12, -18) == -6 && __gcd<long long>(4, 6) == 2 && __lg(1) == 0 && __lg(5LL << 40) == 42);\n\
        main() { register int n = 0; int read; cin >> read; n = read;\n\
        vector<P> v{{2}, {1}}; random_shuffle(v.begin(), v.end()); sort(v.begin(), v.end());\n\
        bitset<200> b; b[3] = b[130] = 1;\n\
        assert(b._Find_first() == 3 && (b & b << 0)._Find_next(3) == 130 && b._Find_next(130) == 200);\n\
        cout << (int) abs((__int128) -n) * v[1].x << endl; }\n";
    under_libcxx(text, "--no-sanitize").expect(0, &[]);
}

#[test]
fn what_only_gcc_has_is_no_compile_error_under_clang() {
    need!("clang++", "python3");
    let run = |head: &str| under_libcxx(&format!("{head}\n{DOUBLES}"), "--no-sanitize");
    run("#include <ext/pb_ds/assoc_container.hpp>").expect(2, &["brew install gcc"]);
    run("void f(int n) { int cells[n] = {0}; }").expect(2, &["brew install gcc"]);
    run("#include <bits/stdc+++.h>").expect(1, &["compile error"]);
}

#[test]
fn libcxxs_own_assertions_find_a_misused_container() {
    need!("clang++", "python3");
    let misuse = "#include <vector>\nstruct S { S() { std::vector<int> v(1); v.pop_back(); v.pop_back(); } } s;";
    under_libcxx(&format!("{misuse}\n{DOUBLES}"), "").expect(4, &["a.cpp:2: a standard container"]);
}

#[test]
fn a_numbered_gcc_is_found_behind_a_clang_or_named_in_a_variable() {
    need!("gcc", "clang", "python3");
    let folder = Folder::new();
    let text = format!("#if NUMBER != 99\n#error another compiler\n#endif\n{DOUBLES}");
    folder.script("gcc-98", &format!("exec {} -DNUMBER=98 \"$@\"", real("gcc")));
    // Like Homebrew's, it has no sanitizers.
    let refusal = "case \"$*\" in *-fsanitize*) exit 1;; esac";
    let path = folder.script("gcc-99", &format!("{refusal}\nexec {} -DNUMBER=99 \"$@\"", real("gcc")));
    let run = |variables: &[(&str, &str)]| stress(&folder, "a.c", &text, "--no-sanitize", variables);
    run(&[("PATH", &path)]).expect(1, &["another compiler"]);
    run(&[("PATH", &path), ("CC", "gcc-99")]).expect(0, &[]);
    folder.script("gcc", &format!("exec {} \"$@\"", real("clang")));
    run(&[("PATH", &path)]).expect(0, &[]);
    stress(&folder, "a.c", OVERRUNS, "", &[("PATH", &path)]).expect(4, &["a.c:3: "]);
}

#[test]
fn a_finding_with_no_line_still_counts() {
    need!("gcc", "python3");
    stress(&Folder::new(), "a.c", OVERRUNS, "--flags=-s", &[]).expect(4, &["a.c (line unknown): heap-buffer-overflow"]);
}

#[test]
fn a_sanitizer_build_for_a_mac_is_given_to_dsymutil() {
    need!("gcc", "python3");
    let folder = Folder::new();
    folder.script("dsymutil", &format!("test -x \"$1\" && echo \"$1\" >> {}", folder.path("given").display()));
    let path = pretending(&folder, "gcc", "sed s/__linux__/__APPLE__/", "");
    stress(&folder, "a.c", DOUBLES, "", &[("PATH", &path)]).expect(0, &[]);
    assert!(folder.read("given").starts_with("main\n"));
}

#[test]
fn a_sanitizer_that_hangs_is_waited_for_once_and_the_others_go_on() {
    need!("gcc", "python3");
    let folder = Folder::new();
    let wait = format!("if (access(\"{}\", 0) == 0) sleep(60);", folder.path("hang").display());
    let header = format!("#include <unistd.h>\n__attribute__((constructor)) static void stall(void) {{ {wait} }}\n");
    folder.write("stall.h", header).write("hang", "");
    let (gcc, stall) = (real("gcc"), folder.path("stall.h"));
    let stalling = format!("case \"$*\" in *address*Main.c*) set -- -include {} \"$@\";; esac", stall.display());
    let path = folder.script("gcc", &format!("{stalling}\nexec {gcc} \"$@\""));
    let cache = folder.path("cache").display().to_string();
    let text = DOUBLES.replace("printf", "volatile int big = 2147483647; big += n; printf");
    let run = || stress(&folder, "a.c", &text, "", &[("PATH", &path), ("BANRYE_CACHE", &cache)]);
    let said = ["signed integer overflow", "AddressSanitizer could not be used", "never ends"];
    run().expect(4, &said);
    // From now on it would start, so only the memory of the hang can give the same report.
    std::fs::remove_file(folder.path("hang")).unwrap();
    run().expect(4, &said);
}

#[test]
fn the_java_runner_needs_nothing_newer_than_jdk_8() {
    need!("javac", "python3");
    let folder = Folder::new();
    let path = folder.script("javac", &format!("exec {} --release 8 \"$@\"", real("javac")));
    let text = "public class Main { public static void main(String[] a) {\n\
        System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }";
    folder.write("Main.java", text).write("brute.py", "print(2 * int(input()))\n");
    let ran = ran(folder.command("stress Main.java -s n:1..9 --tests 3 --jobs 1 --json").env("PATH", path));
    assert_eq!(ran.expect(0, &[]).json()[0]["engine"], "resident");
}
