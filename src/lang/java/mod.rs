//! Java.

mod classes;
mod compile;
pub mod copies;
mod main_class;

use super::anchor::PathOptions;
use super::build::{Build, Commands, Runner};
use super::cache::Entry;
use super::code::Code;
use super::grammar::Grammar;
use super::language::{Driver, Language};
use super::program::Program;
use super::repair::form::{EITHER, Form, Part, READS, WRITES};
use crate::base::files::RealPath;
use crate::model::{End, Install, JavaClass, Repair, Result, StoredAs, Warning};
use crate::run::os;
use copies::Rewrite;
use include_dir::{Dir, include_dir};
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

static RUNNER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/java/runner");

/// The reasons for these flags are in `run/PROTOCOL.md`.
const RUNNER_FLAGS: [&str; 4] =
    ["-Xms48m", "-XX:-OmitStackTraceInFastThrow", "-XX:FreqInlineSize=50", "-XX:MaxInlineLevel=5"];

const EMPTY: &str = "public class Main { public static void main(String[] arguments) {} }\n";

/// The command that starts a JVM on a program.
///
/// The process is what is measured, so the heap has room for any array that fits the limit. Its small
/// start and its small young generation have garbage collected before that could count.
/// The JVM's own warnings would go to standard output, and Java 8 does not know the flag that moves them.
/// Off Linux it would take its encoding and its decimal mark from the user's settings.
macro_rules! run_on_jvm {
    ($program:literal) => {
        concat!(
            "{runtime} -Xss{stack_kib}k -Xms{half_mib}m -Xmx{double_mib}m -XX:MaxNewSize={eighth_mib}m -XX:+UseSerialGC \
             -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -Xlog:all=warning:stderr \
             -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
             -Duser.language=en -Duser.country=US {judge} ",
            $program
        )
    };
}
pub(super) use run_on_jvm;

pub const JAVA: Language = Language {
    name: "java",
    dialects: &[],
    extensions: &["java"],
    tools: &["javac"],
    install: Install::Apt { name: "JDK", package: "default-jdk-headless" },
    commands: Commands {
        compile: "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -proc:none -d . \
                  {flags} {source}",
        run: run_on_jvm!("-cp {built}{libraries} {class}"),
    },
    least_megabytes: 128,
    empty: EMPTY,
    may_vary: r"\b(?:(?:Set|Map)\s*\.\s*(?:of|copyOf)|toUnmodifiable|\w*[rR]andom|shuffle|nanoTime|currentTimeMillis)",
    syntax: main_class::SYNTAX,
    shrink_runs: 16_000,
    driver: &Java,
};

struct Java;

impl Driver for Java {
    fn accepts(&self, _: StoredAs, _: &str) -> bool {
        false
    }

    fn prepare(&self, code: &mut Code) -> Option<Warning> {
        let names = main_class::find(&mut code.text);
        (code.file_name, code.class) = (format!("{}.java", names.file), names.class);
        code.libraries = code.given.named_by(&classes::CLASS_PATH).cloned().collect();
        let Repair::JavaNames { package, class } = names.repair? else { return None };
        let needed = match code.judge.java_class {
            JavaClass::Main => Repair::JavaNames { package, class },
            JavaClass::NoPackage => Repair::JavaNames { package: Some(package?), class: None },
            JavaClass::Any => return None,
        };
        Some(Warning::NeedsRepair(needed))
    }

    fn path_options(&self) -> PathOptions {
        PathOptions { flags: &["-cp", "-classpath", "--class-path", "-sourcepath", "--source-path"], variables: &[] }
    }

    fn find_neighbours(&self, code: &mut Code) {
        classes::find(code);
    }

    fn redirects(&self, _: &str) -> Vec<Form> {
        let path = Form::file(r"\b(?:new\s+(?:java\.io\.)?File|Paths\.get|Path\.of)\s*\(", EITHER);
        vec![
            Form::file(r"\bnew\s+(?:java\.io\.)?(?:FileInputStream|FileReader)\s*\(", READS),
            Form::file(r"\bnew\s+(?:java\.io\.)?(?:FileOutputStream|FileWriter|PrintStream|PrintWriter)\s*\(", WRITES),
            Form { part: Part::Arguments, ..path },
            Form { pasted: false, ..Form::pasted(r"[^\s(,=]+\.getResourceAsStream\s*\(", "System.in") },
            Form::pasted(r"\bnew\s+(?:java\.io\.)?StringReader\s*\(", "new java.io.InputStreamReader(System.in)"),
            Form::pasted(r"\bnew\s+(?:java\.io\.)?ByteArrayInputStream\s*\(", "System.in"),
            Form::pasted(r"\bnew\s+(?:java\.util\.)?Scanner\s*\(", "new java.util.Scanner(System.in)"),
        ]
    }

    /// The `java` of the same JDK as `javac`, since an older one could not load its classes.
    fn runtime(&self, javac: &Path) -> PathBuf {
        let beside = javac.real().map(|javac| javac.with_file_name(format!("java{EXE_SUFFIX}")));
        beside.ok().filter(|java| java.exists()).unwrap_or_else(|| "java".into())
    }

    fn compile(&self, build: &Build) -> Result<Entry> {
        compile::compile(build)
    }

    fn remark(&self, build: &Build, entry: &Entry) -> Option<Warning> {
        compile::too_new(build, entry)
    }

    fn grammar(&self) -> Option<Grammar> {
        Some(Grammar::Java)
    }

    fn stack_overflow(&self) -> Option<&'static str> {
        Some("java.lang.StackOverflowError")
    }

    fn expose_full_heap(&self, argv: &mut Vec<OsString>) -> Option<End> {
        argv.insert(1, "-XX:+ExitOnOutOfMemoryError".into());
        Some(End::Exit(3))
    }

    fn watching_wraps(&self, build: &Build) -> Option<Result<Program>> {
        Some(self.compile(build).and_then(|built| copies::rewritten(build, build, built, Rewrite::Checked)))
    }

    fn widened(&self, build: &Build, _: Option<u32>) -> Option<Result<Program>> {
        Some(self.compile(build).and_then(|built| copies::rewritten(build, build, built, Rewrite::Wide)))
    }

    fn runner_part(&self, build: &Build) -> Option<Result<Entry>> {
        let mut compile = build.tool_with("-J-XX:-UsePerfData -d .");
        compile.extend(RUNNER.files().map(|file| file.path().into()));
        Some(build.unpack(&RUNNER, &compile))
    }

    /// `-cp CLASSES MAIN` becomes `-cp RUNNER Runner CLASSES MAIN`.
    fn runner(&self, build: &Build, part: Result<Entry>, program: &Program) -> Option<Result<Runner>> {
        let (jvm, [_, classes, main]) = program.plain.argv.split_last_chunk()?;
        let start = |entry| start_runner(entry, jvm, &[], &[classes.clone(), main.clone()]);
        // The runner can reset only the classes that it loads itself.
        build.code.libraries.is_empty().then(|| part.map(start))
    }
}

/// `-jar JAR` becomes `-cp RUNNER:JAR Runner JAR`.
pub fn runner_for_jar(entry: Entry, program: &Program) -> Runner {
    let (jvm, [_, jar]) = program.plain.argv.split_last_chunk().expect("it ends with the jar");
    start_runner(entry, jvm, &[os::LIST_SEPARATOR.as_ref(), jar], std::slice::from_ref(jar))
}

fn start_runner(entry: Entry, jvm: &[OsString], more_classes: &[&OsStr], program: &[OsString]) -> Runner {
    let class_path = OsString::from_iter([&[entry.path().as_os_str()], more_classes].concat());
    // Of two flags that set one thing, the later counts.
    let argv = [jvm, &RUNNER_FLAGS.map(Into::into), &["-cp".into(), class_path, "Runner".into()], program].concat();
    Runner { entry, argv }
}
