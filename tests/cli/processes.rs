//! Watching a run of the binary from outside: its memory, its processes and its temporary files.

use crate::support::{Folder, Ran};
use rustix::process::{Pid, Signal, kill_process};
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

/// Shorter than the life of any runaway program in these tests, so that none is mistaken for stopped.
const PATIENCE: Duration = Duration::from_secs(40);

pub struct Watched {
    child: Child,
    /// Holds the run's output and temporary files. Its path also marks the run's processes.
    place: Folder,
}

impl Watched {
    pub fn start(mut command: Command) -> Self {
        let place = Folder::new();
        fs::create_dir(place.path("tmp")).unwrap();
        let file = |name| File::create(place.path(name)).unwrap();
        command.env("TMPDIR", place.path("tmp")).env("WATCHED_RUN", place.path("mark"));
        Self { child: command.stdout(file("stdout")).stderr(file("stderr")).spawn().unwrap(), place }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits until one of the run's processes has given itself this name.
    pub fn wait_for(&self, name: &str) {
        wait_until(&format!("{name} runs"), || self.processes().iter().any(|process| process == name));
    }

    /// Waits for the end, and checks that nothing is left. Also returns the binary's own peak memory in MiB.
    pub fn finish(mut self) -> (Ran, u64) {
        let mut peak = 0;
        let status = loop {
            let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap_or_default();
            let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
            peak = peak.max(kib.map_or(0, |kib| kib.parse::<u64>().unwrap() >> 10));
            match self.child.try_wait().unwrap() {
                Some(status) => break status,
                None => thread::sleep(Duration::from_millis(10)),
            }
        };
        if status.code().is_none() {
            wait_until("nothing is left", || self.processes().is_empty() && self.temporary_files().is_empty());
        }
        assert_eq!((self.processes(), self.temporary_files()), (vec![], vec![]), "these were left behind");
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| self.place.read(name));
        (Ran { code: status.code().unwrap_or(-1), stdout, stderr }, peak)
    }

    fn temporary_files(&self) -> Vec<PathBuf> {
        fs::read_dir(self.place.path("tmp")).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    /// The names of the live processes that have inherited the mark.
    fn processes(&self) -> Vec<String> {
        let mark = self.place.path("mark").display().to_string();
        let marked = |process: &PathBuf| {
            fs::read(process.join("environ")).is_ok_and(|environ| String::from_utf8_lossy(&environ).contains(&mark))
        };
        let processes = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path()).filter(marked);
        processes.filter_map(|process| Some(fs::read_to_string(process.join("comm")).ok()?.trim().to_owned())).collect()
    }
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
