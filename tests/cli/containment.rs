//! Accidents end in the right verdict and leave nothing behind, under both engines.
//!
//! Every runaway here ends by itself within a minute, and bounds what it prints, allocates and starts.

use crate::processes::Watched;
use crate::solutions::{QUICK, SIMPLEST, Solution, gears, kinds, ran, verdict, wrapped};
use crate::support::{Folder, as_on_a_terminal, fixture, input, skip, warning};
use serde_json::Value;
use std::net::TcpListener;
use std::process::Command;

/// Far less than any runaway here prints or allocates.
const OWN_MEMORY_MIB: u64 = 100;

/// The reports of both engines, after checking that each run kept our memory flat and left nothing.
fn contained(solution: &Solution, flags: &str) -> [Value; 2] {
    ["auto", "process"].map(|engine| {
        let folder = solution.folder();
        let arguments = solution.arguments(&format!("{QUICK} --json --engine {engine} {flags}"));
        let (ran, peak) = Watched::start(folder.command(&arguments)).finish();
        assert!(peak < OWN_MEMORY_MIB, "banrye grew to {peak} MiB");
        ran.json().pop().unwrap_or_else(|| panic!("{ran:#?}"))
    })
}

#[track_caller]
fn ends_in(expected: &str, solution: &Solution, flags: &str) -> [Value; 2] {
    let reports = contained(solution, flags);
    for report in &reports {
        assert_eq!(verdict(report), expected, "{report:#}");
    }
    reports
}

/// A C solution that runs `code` once it has read `k`. `FOR_LONG` repeats a statement for 50 seconds.
fn c_with(code: &str) -> Solution {
    let head = "#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n\
        #define FOR_LONG for (time_t end = time(0) + 50; time(0) < end;)";
    gears("c").headed(head).edit("while (k--)", &format!("{code}\nwhile (k--)"))
}

fn python_for_long(statement: &str) -> Solution {
    gears("py").headed(&format!("import sys, time\nend = time.time() + 50\nwhile time.time() < end: {statement}"))
}

#[test]
#[ignore = "takes several seconds"]
fn an_endless_loop_runs_out_of_time() {
    need!("gcc", "python3", "javac");
    ends_in("time_limit", &c_with("FOR_LONG;"), "--time-limit 0.1");
    ends_in("time_limit", &python_for_long("pass"), "--time-limit 0.2");
    let java = "for (long end = System.nanoTime() + 50_000_000_000L; System.nanoTime() < end;);";
    ends_in("time_limit", &gears("java").starting(java), "--time-limit 0.4");
}

#[test]
#[ignore = "takes several seconds"]
fn endless_output_on_either_stream_is_output_limit() {
    need!("gcc", "python3");
    for stream in ["stdout", "stderr"] {
        let flood = format!(
            "static char block[1 << 16]; for (int i = 0; i < 1 << 14; i++) fwrite(block, 1, 1 << 16, {stream});"
        );
        ends_in("output_limit", &c_with(&format!("{flood} FOR_LONG;")), "--time-limit 0.5");
        let lines =
            format!("import sys, time\nfor _ in range(10**6): print('x' * 999, file=sys.{stream})\ntime.sleep(40)");
        ends_in("output_limit", &gears("py").headed(&lines), "--time-limit 0.5");
    }
}

#[test]
#[ignore = "takes several seconds"]
fn endless_output_on_some_inputs_is_shrunk() {
    need!("gcc");
    let flood = "static char block[1 << 16]; for (int i = 0; i < 1 << 14; i++) fwrite(block, 1, 1 << 16, stderr);";
    for report in
        ends_in("output_limit", &c_with(&format!("if (gear[3][0] == '1') {{ {flood} FOR_LONG; }}")), "--time-limit 0.5")
    {
        assert_eq!(input(&report), SIMPLEST.replace("00000000\n1\n", "10000000\n1\n"));
    }
}

#[test]
fn endless_allocation_is_memory_limit() {
    need!("gcc", "python3");
    let hoard = "for (int i = 0; i < 600; i++) { char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); }";
    ends_in("memory_limit", &c_with(&format!("{hoard} FOR_LONG;")), "--memory-limit 48");
    ends_in(
        "memory_limit",
        &python_for_long("pass").headed("a = [b'x' * 2**20 for _ in range(600)]"),
        "--memory-limit 48",
    );
}

#[test]
fn a_sleeping_program_runs_out_of_time_and_is_said_to_sleep() {
    need!("gcc");
    for code in ["sleep(50);", "FOR_LONG usleep(2000);"] {
        for report in ends_in("time_limit", &c_with(code), "--time-limit 0.2") {
            assert!(report["counterexample"]["detail"].as_str().unwrap().contains("slept"), "{report:#}");
        }
    }
}

#[test]
fn a_program_that_never_reads_is_wrong_and_told_why() {
    need!("python3");
    let solution = Solution::new("a.py", "print(99)");
    ends_in("wrong_answer", &solution, "");
    solution.folder().run(&solution.arguments("--seed 1 --tests 8")).expect(1, &["never reads standard input"]);
}

#[test]
#[cfg_attr(not(linux_back_end), ignore = "only Linux can do this")]
fn children_left_behind_are_ended_and_do_not_delay_a_pass() {
    need!("gcc", "python3");
    let daemons =
        "for (int i = 0; i < 2; i++) if (!fork()) { if (i) { setsid(); if (fork()) _exit(0); } sleep(50); _exit(0); }";
    ends_in("passed", &c_with(daemons), "");
    ends_in(
        "passed",
        &gears("py").headed("import subprocess\nsubprocess.Popen(['sleep', '50'], start_new_session=True)"),
        "",
    );
}

#[test]
fn a_crowd_of_children_is_stopped() {
    need!("gcc");
    ends_in(
        "memory_limit",
        &c_with("for (int i = 0; i < 160; i++) if (!fork()) { sleep(50); _exit(0); } sleep(50);"),
        "",
    );
}

#[test]
fn binary_output_is_a_wrong_answer_that_can_be_shown() {
    need!("gcc");
    let solution = c_with("for (int i = 0; i < 999; i++) putchar(i); return 0;");
    ends_in("wrong_answer", &solution, "");
    let shown = as_on_a_terminal(&mut solution.folder().command(&solution.arguments(QUICK)))
        .expect(1, &["wrong answer"])
        .stdout;
    assert!(!shown.contains(|c: char| c.is_control() && !"\n\t".contains(c)), "{shown:?}");
}

#[test]
fn files_written_by_relative_paths_stay_in_a_scratch_folder() {
    need!("gcc");
    let solution = c_with(r#"if (system("echo 1 > note.txt && mkdir -p a/b && test ! -e gears.c")) return 1;"#);
    ends_in("passed", &solution, "");
    let folder = solution.folder();
    folder.run(&solution.arguments(QUICK)).expect(0, &[]);
    assert!(!folder.path("note.txt").exists());
}

/// Whether the kernel lacks a guard that the test needs.
fn unguarded(reports: &[Value], guard: &str) -> bool {
    let lacking =
        warning(&reports[0], "no_containment").filter(|gap| gap.contains(guard) || gap.contains("no Landlock"));
    lacking.inspect(|gap| skip(gap)).is_some()
}

#[test]
#[cfg_attr(not(linux_back_end), ignore = "only Linux can do this")]
fn writes_outside_the_scratch_folder_are_stopped() {
    need!("python3");
    let outside = Folder::new();
    outside.write("kept.txt", "mine");
    let attempts = format!(
        "import os\nkept = '{}'\n\
         for accident in [lambda: open(kept, 'w'), lambda: open(kept + '2', 'x'), lambda: os.remove(kept)]:\n    \
             try: accident()\n    except PermissionError: pass",
        outside.path("kept.txt").display()
    );
    if !unguarded(&ends_in("passed", &gears("py").headed(&attempts), ""), "write") {
        assert_eq!((&*outside.read("kept.txt"), outside.path("kept.txt2").exists()), ("mine", false));
    }
}

#[test]
#[cfg_attr(not(linux_back_end), ignore = "only Linux can do this")]
fn tcp_connections_are_stopped() {
    need!("python3");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let attempt =
        format!("import socket\ntry: socket.socket().connect(('127.0.0.1', {port}))\nexcept PermissionError: pass");
    if !unguarded(&ends_in("passed", &gears("py").headed(&attempt), ""), "TCP") {
        assert!(listener.accept().is_err());
    }
}

#[test]
fn a_kernel_without_landlock_is_mentioned_once() {
    need!("gcc");
    let folder = gears("c").folder();
    let launcher = folder.path("without_landlock");
    assert!(Command::new("gcc").arg(fixture("without_call.c")).arg("-o").arg(&launcher).status().unwrap().success());
    let banrye = folder.command(&format!("verify gears gears.c gears.c {QUICK} --strict --json"));
    let reports = ran(&mut wrapped(&[launcher.to_str().unwrap()], &banrye)).expect(0, &[]).json();
    let said: Vec<_> = reports.iter().map(|report| warning(report, "no_containment").is_some()).collect();
    assert_eq!((said, kinds(&reports[0])), (vec![true, false], vec![]));
}

#[test]
fn a_file_that_the_shell_has_open_is_not_open_in_the_program() {
    need!("gcc");
    let solution = c_with(r#"if (write(19, "x", 1) == 1) return 1;"#);
    let folder = solution.folder();
    let banrye = folder.command(&solution.arguments(&format!("{QUICK} --json")));
    let report = ran(&mut wrapped(&["bash", "-c", r#"exec "$@" 19>log"#, "bash"], &banrye)).json().remove(0);
    assert_eq!((verdict(&report), &*folder.read("log")), ("passed", ""), "{report:#}");
}
