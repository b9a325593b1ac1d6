//! Running `stressed` at its best: prebuilt static binaries, and inputs that are already made.

use crate::{fixture, work};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const VERSION: &str = "1.1.2";
/// How many of banrye's inputs the peer draws from.
const POOL: u64 = 2_000;
const SECONDS: f64 = 3.0;

pub struct Peer {
    problem: &'static str,
    program: PathBuf,
    reference: PathBuf,
}

fn run(command: &mut Command) {
    let output = command
        .current_dir(work())
        .stdin(Stdio::null())
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}\n{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
}

fn compile(compiler: &str, source: &Path, flags: &[&str], name: &str) -> PathBuf {
    run(Command::new(compiler).args(["-O2", "-static", "-o", name]).args(flags).arg(source));
    work().join(name)
}

/// `stressed` only runs executables, so an interpreter gets a static launcher, which is quicker than a script.
fn launcher(words: &[&OsStr]) -> PathBuf {
    let words: String = words.iter().map(|word| format!("{word:?}, ")).collect();
    let source = format!(
        "#include <unistd.h>\nint main(void) {{ char *words[] = {{{words}0}}; return execvp(words[0], words); }}\n"
    );
    fs::write(work().join("launch.c"), source).expect("the launcher can be written");
    compile("gcc", Path::new("launch.c"), &[], "solver")
}

impl Peer {
    pub fn prepare(problem: &'static str) -> Self {
        let program = which::which("stressed").unwrap_or_else(|_| {
            run(Command::new("cargo").args(["install", "stressed", "--version", VERSION, "--root", "peer"]));
            work().join("peer/bin/stressed")
        });
        let reference = compile("g++", &fixture(&format!("correct/{problem}.cpp")), &[], "reference");
        Self { problem, program, reference }
    }

    /// Tests per second, on an even sample of the first `tests` inputs that banrye ran.
    pub fn rate(&self, submission: &Path, tests: u64) -> f64 {
        let count = POOL.min(tests);
        fs::create_dir_all(work().join("pool")).expect("the pool can be made");
        for number in 0..count {
            let input = banrye::fuzzing::generated(self.problem, 1, number * tests / count);
            fs::write(work().join(format!("pool/{}.in", number + 1)), input).expect("the pool can be written");
        }
        let sampler = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/speed/sampler.c");
        let sampler = compile("gcc", &sampler, &[&format!("-DPOOL={count}")], "sampler");
        let solver = self.solver(submission);

        let mut iterations = 20;
        loop {
            let mut command = Command::new(&self.program);
            command
                .args(["--no-progress", "-n", &iterations.to_string(), "-s"])
                .arg(&sampler)
                .arg("-c")
                .arg(&self.reference)
                .arg(&solver);
            let started = Instant::now();
            run(&mut command);
            let seconds = started.elapsed().as_secs_f64();
            if seconds > SECONDS / 2.0 {
                return f64::from(iterations) / seconds;
            }
            iterations = (f64::from(iterations) * SECONDS / seconds) as u32;
        }
    }

    fn solver(&self, submission: &Path) -> PathBuf {
        match submission.extension().and_then(OsStr::to_str) {
            Some("py") => {
                let real = Command::new("python3")
                    .args(["-c", "import sys; print(sys.executable, end='')"])
                    .output()
                    .expect("Python runs");
                launcher(&[String::from_utf8_lossy(&real.stdout).as_ref().as_ref(), submission.as_ref()])
            }
            Some("java") => {
                fs::copy(submission, work().join("Main.java")).expect("the copy can be written");
                run(Command::new("javac").args(["-d", "classes", "Main.java"]));
                launcher(
                    &["java", "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "classes", "Main"]
                        .map(OsStr::new),
                )
            }
            _ => self.reference.clone(),
        }
    }
}
