//! `verify --watch`.

use crate::support::{Folder, fixture};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// Ends the watcher even if the test fails.
struct Watcher(Child);

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn each_save_is_verified_through_compile_errors_and_replaced_files() {
    need!("python3");
    let folder = Folder::new();
    let wrong = fs::read_to_string(fixture("listed/gears_passes-still-gear.py")).unwrap();
    folder.write("a.py", &wrong);
    let mut command = folder.command("verify gears a.py --watch --json --no-saved --no-hints --seed 1 --tests 30");
    let mut watcher = Watcher(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    let stdout = BufReader::new(watcher.0.stdout.take().unwrap());
    std::thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
    let next = || serde_json::from_str::<Value>(&lines.recv_timeout(Duration::from_secs(120)).unwrap()).unwrap();

    assert!(next()["tests"].as_u64() > Some(1));
    folder.write("a.py", "def (");
    assert_eq!(next()["verdict"], "compile_error");

    fs::remove_file(folder.path("a.py")).unwrap();
    folder.write("a.py.swap", wrong + "# edited\n");
    fs::rename(folder.path("a.py.swap"), folder.path("a.py")).unwrap();
    let report = next();
    assert_eq!(
        (&report["verdict"], &report["tests"]),
        (&"wrong_answer".into(), &1.into()),
        "the last failure goes first"
    );

    folder.write("a.py", fs::read(fixture("correct/gears.py")).unwrap());
    assert_eq!(next()["verdict"], "passed");
    kill_process(Pid::from_child(&watcher.0), Signal::INT).unwrap();
    assert_eq!(watcher.0.wait().unwrap().code(), Some(130));
}
