//! Running the real binary in a folder of its own.

use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;

/// Ends the test, saying that it was skipped, unless these commands are installed. In CI that is a failure.
macro_rules! need {
    ($($tool:expr),+) => {
        if !($($crate::support::installed($tool))&&+) {
            return;
        }
    };
}

pub fn installed(tool: &str) -> bool {
    let found = which::which(tool).is_ok();
    if !found {
        skip(&format!("{tool} is not installed"));
    }
    found
}

pub fn skip(reason: &str) {
    assert!(std::env::var_os("CI").is_none(), "no test may be skipped in CI, but {reason}");
    // Writing to the stream itself gets past the test harness's capture.
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    std::io::stderr().write_all(format!("skipped {test}: {reason}\n").as_bytes()).unwrap();
}

/// The absolute path of a file in the repository.
pub fn in_repository(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture(name: &str) -> String {
    in_repository(&format!("tests/fixtures/{name}"))
}

/// The absolute paths of the files in a folder of fixtures, sorted.
pub fn fixtures(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(fixture(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries.filter(|path| path.is_file()).map(|path| path.display().to_string()).collect();
    paths.sort();
    paths
}

/// The files in a folder and below it.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The command that builds or runs a source file.
pub fn toolchain(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        "py" => "python3",
        "java" => "javac",
        "rs" => "rustc",
        "js" => "node",
        "go" => "go",
        "kt" => "kotlinc",
        "cs" => "dotnet",
        other => panic!("no toolchain for .{other}"),
    }
}

/// Whether this file's toolchain is installed. In a loop, it skips one case where `need!` would skip the rest.
pub fn can_run(path: &str) -> bool {
    installed(toolchain(path))
}

/// An empty working folder. All tests share one build cache, under target/.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// Writes a shell script into `bin/`, and returns a PATH that starts there.
    pub fn script(&self, name: &str, body: &str) -> String {
        // A file that this process had open for writing might still be busy when it is run.
        self.write("script", format!("#!/bin/sh\n{body}\n"));
        let (text, script) = (self.path("script"), self.path(&format!("bin/{name}")));
        assert!(Command::new("install").arg("-D").args([text, script]).status().unwrap().success());
        format!("{}:{}", self.path("bin").display(), std::env::var("PATH").unwrap())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `banrye` with these arguments, which are split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("BANRYE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")).env_remove("BANRYE_PROBLEMS");
        // Tests choose their toolchains by PATH.
        command.env("BANRYE_LOCALE", "en").env_remove("VIRTUAL_ENV").env_remove("CONDA_PREFIX");
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// The one JSON object that a command prints with `--json`, after checking that the exit code fits its verdict.
    pub fn report(&self, arguments: &str) -> Value {
        let ran = self.run(&format!("{arguments} --json"));
        let [report] = &ran.json()[..] else { panic!("expected one JSON object from `{arguments}`: {ran:#?}") };
        let code = match report["verdict"].as_str() {
            Some("passed") => 0,
            Some("suspect") => 4,
            _ => 1,
        };
        assert_eq!(ran.code, code, "{ran:#?}");
        report.clone()
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("banrye prints UTF-8");
        Self { code: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks the exit code, and that each phrase is printed on either stream, however it is wrapped.
    #[track_caller]
    pub fn expect(self, code: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.code, code, "\n{}{}", self.stdout, self.stderr);
        for phrase in phrases {
            assert!(self.says(phrase), "'{phrase}' is missing from:\n{}{}", self.stdout, self.stderr);
        }
        self
    }

    /// Checks that no phrase is printed. Some other run must `expect` the same phrases, or this cannot fail.
    #[track_caller]
    pub fn lacks(self, phrases: &[&str]) -> Self {
        for phrase in phrases {
            assert!(!self.says(phrase), "'{phrase}' is in:\n{}{}", self.stdout, self.stderr);
        }
        self
    }

    fn says(&self, phrase: &str) -> bool {
        let flowed = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        flowed(&format!("{}\n{}", self.stdout, self.stderr)).contains(&flowed(phrase))
    }
}

/// What a terminal is sent, less our own colours. A plain pipe would have every control character stripped.
pub fn as_on_a_terminal(command: &mut Command) -> Ran {
    let ran = Ran::from(command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap());
    let colours = regex_lite::Regex::new("\x1b\\[[0-9;]*m").unwrap();
    assert!(colours.is_match(&ran.stdout), "colour was not forced: {ran:#?}");
    let [stdout, stderr] = [&ran.stdout, &ran.stderr].map(|text| colours.replace_all(text, "").into_owned());
    Ran { stdout, stderr, ..ran }
}

/// The message of a report's warning of this kind.
pub fn warning<'a>(report: &'a Value, kind: &str) -> Option<&'a str> {
    let warnings = report["warnings"].as_array().unwrap();
    warnings.iter().find(|warning| warning["kind"] == kind).map(|warning| warning["message"].as_str().unwrap())
}

/// A report's counterexample.
#[track_caller]
pub fn input(report: &Value) -> &str {
    report["counterexample"]["input"].as_str().unwrap_or_else(|| panic!("no counterexample in {report:#}"))
}

/// A report's suspect.
#[track_caller]
pub fn suspect(report: &Value) -> &Value {
    assert!(report["verdict"] == "suspect" && report["suspect"].is_object(), "no suspect in {report:#}");
    &report["suspect"]
}

pub fn tokens(text: &str) -> usize {
    text.split_whitespace().count()
}

/// `stress` on the files of `with_doubling`.
pub const DOUBLING: &str = "stress a.py --reference ref.py --generator gen.py --seed 1 --tests 40";

/// Loose files: the input is a number from 1 to 9, and the answer twice that.
pub fn with_doubling(submission: &str) -> Folder {
    let folder = Folder::new();
    folder.write("gen.py", "import sys\nprint(int(sys.argv[1]) % 9 + 1)\n");
    folder.write("ref.py", "print(2 * int(input()))\n").write("a.py", submission);
    folder
}
