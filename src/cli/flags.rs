//! Flags that several commands share, and the checked settings that they come to.

use super::{output, values};
use crate::base::parallel;
use crate::jobs::settings::{Settings, Shrinking};
use crate::lang::{Dialect, Options};
use crate::model::{MIB, Result, StreamFiles, Usage};
use crate::problem::Problem;
use crate::run::os;
use crate::search::{Budget, OnDoubt, Schedule};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ValueEnum, value_parser};
use rand::TryRng;
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(5);
const FUZZING_TIME: Duration = Duration::from_secs(60);
/// Under `--fuzz` the blind search, which has the largest inputs, gets one part in this many of the budget,
const BLIND_SHARE: u32 = 12;
/// and half of a budget in tests until it has this many.
const BLIND_TESTS: u64 = 200;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Search")]
pub struct SearchFlags {
    /// Seed of the generated inputs [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Seconds to spend on generated inputs [default: 5, or no limit with --tests]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time: Option<Duration>,
    /// How many inputs to generate
    #[arg(long, value_name = "N")]
    tests: Option<u64>,
    /// How many inputs to run at once [default: one per core]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Do not run the failures saved under .banrye/
    #[arg(long)]
    no_saved: bool,
    /// Do not run the corpus, or a problem directory's fixed inputs
    #[arg(long)]
    no_corpus: bool,
    /// Print one JSON object per line
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct FuzzFlag {
    /// Mutate inputs, guided by the code that they reach. --time is then 60 by default
    #[arg(long)]
    fuzz: bool,
}

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Submission")]
pub struct SubmissionFlags {
    /// The submission's language [default: by its extension]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = values::languages())]
    lang: Option<String>,
    /// More flags for the compiler or interpreter, such as '-DLOCAL -O0'
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    flags: Vec<String>,
    /// The time limit, in place of the problem's and its language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = values::positive_seconds)]
    time_limit: Option<Duration>,
    /// The memory limit, in place of the problem's and its language's allowance
    #[arg(long, value_name = "MB", value_parser = values::megabytes)]
    memory_limit: Option<u32>,
    /// The most that the submission may print [default: a few MB beyond twice the answer]
    #[arg(long, value_name = "MB", value_parser = values::megabytes)]
    output_limit: Option<u32>,
    /// The judge demands that NAME.in be read and NAME.out written. `input.txt` goes with output.txt
    #[arg(long, value_name = "NAME", value_parser = values::entry_name)]
    file_io: Option<String>,
    /// How programs are run
    #[arg(long, value_enum, default_value_t)]
    engine: Engine,
    /// Count a suspect as a failure
    #[arg(long)]
    strict: bool,
    /// Leave out election inputs whose answer depends on how the statement is read
    #[arg(long)]
    skip_disputed: bool,
    /// Do not make the further builds that notice undefined behaviour and overflow
    #[arg(long)]
    no_sanitize: bool,
    /// Make no inputs beyond a problem's own from its validator
    #[arg(long)]
    no_derived: bool,
    /// After a failure, look for a small edit that mends it, for up to 30 s
    #[arg(long, conflicts_with = "no_hints")]
    explain: bool,
    /// Show only the input: no cause, diagnosis or trace
    #[arg(long)]
    no_hints: bool,
    /// After a pass, also count the inputs of each source, shape and size
    #[arg(long, short)]
    pub verbose: bool,
    /// Also write the result as a self-contained web page
    #[arg(long, value_name = "FILE.html", value_parser = PathBufValueParser::new().try_map(values::page_name))]
    pub report: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Engine {
    /// A resident runner where there is one that is safe
    #[default]
    Auto,
    /// A fresh process for every input
    Process,
}

impl SearchFlags {
    /// The usual search, whose result the saved failures have no part in.
    pub fn seeded(seed: Option<u64>) -> Self {
        Self { seed, no_saved: true, ..Self::default() }
    }

    /// Fixes the seed, so that it can be printed.
    pub fn seed(&mut self) -> u64 {
        *self.seed.get_or_insert_with(random_seed)
    }

    pub fn jobs(&self) -> usize {
        self.jobs.map_or_else(parallel::cores, usize::from)
    }

    pub fn has_budget(&self) -> bool {
        self.time.is_some() || self.tests.is_some()
    }

    fn budget(&self, usual: Duration) -> Budget {
        Budget { time: self.time.or(self.tests.is_none().then_some(usual)), tests: self.tests }
    }

    /// For contestants that run in this process.
    pub fn schedule<'a>(&mut self, problem: &'a Problem) -> Schedule<'a> {
        Schedule { with_fixed: !self.no_corpus, ..Schedule::of(problem, self.seed(), self.budget(DEFAULT_TIME)) }
    }
}

impl FuzzFlag {
    /// Divides the budget between the blind search and the guided one.
    pub fn apply(&self, search: &SearchFlags, settings: Settings) -> Settings {
        if !self.fuzz {
            return settings;
        }
        let Budget { time, tests } = search.budget(FUZZING_TIME);
        let blind_tests = |tests: u64| (tests / u64::from(BLIND_SHARE)).max(BLIND_TESTS.min(tests / 2));
        let budget = Budget { time: time.map(|time| time / BLIND_SHARE), tests: tests.map(blind_tests) };
        let rest = Budget {
            time: time.map(|time| time - time / BLIND_SHARE),
            tests: tests.map(|tests| tests - blind_tests(tests)),
        };
        Settings { budget, fuzz: Some(rest), explain: settings.explain.map(|_| budget), ..settings }
    }

    pub fn words(&self) -> Vec<String> {
        if self.fuzz { vec!["--fuzz".into()] } else { Vec::new() }
    }
}

impl SubmissionFlags {
    /// The usual way to judge, with this engine.
    pub fn with_engine(engine: Engine) -> Self {
        Self { engine, ..Self::default() }
    }

    pub fn resident(&self) -> bool {
        self.engine == Engine::Auto
    }

    pub fn settings(&self, search: &mut SearchFlags, includes: Vec<PathBuf>) -> Result<Settings> {
        let split =
            |flags: &String| os::words(flags).ok_or_else(|| Usage::UnclosedQuote { flags: flags.clone() }.into());
        let flags = self.flags.iter().map(split).collect::<Result<Vec<_>>>()?.concat();
        Ok(Settings {
            seed: search.seed(),
            budget: search.budget(DEFAULT_TIME),
            fuzz: None,
            jobs: search.jobs(),
            on_doubt: if self.skip_disputed { OnDoubt::Skip } else { OnDoubt::Hold },
            given: Vec::new(),
            saved_in: output::SAVED_FOLDER.into(),
            saved: !search.no_saved,
            corpus: !search.no_corpus,
            derived: !self.no_derived,
            extra: Vec::new(),
            within_reach_of: None,
            build: Options {
                dialect: self.lang.as_deref().and_then(Dialect::named),
                flags,
                includes,
                stream_files: self.file_io.as_deref().map(StreamFiles::named),
                ..Options::default()
            },
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|megabytes| u64::from(megabytes) * MIB),
            output_limit: self.output_limit.map(|megabytes| u64::from(megabytes) * MIB),
            resident: self.resident(),
            sanitize: !self.no_sanitize,
            strict: self.strict,
            hints: !self.no_hints,
            shrinking: Shrinking::All,
            names_groups: false,
            explain: self.explain.then(|| search.budget(DEFAULT_TIME)),
        })
    }

    /// The flags that a repeat of the run needs to reach the same verdict.
    pub fn words(&self) -> Vec<String> {
        let switches = [
            ("--strict", self.strict),
            ("--skip-disputed", self.skip_disputed),
            ("--no-hints", self.no_hints),
            ("--no-derived", self.no_derived),
        ];
        let words = [
            option("--lang", &self.lang),
            option("--file-io", &self.file_io),
            option("--flags", &self.flags),
            option("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64())),
            option("--memory-limit", self.memory_limit),
            option("--output-limit", self.output_limit),
            option("--engine", (!self.resident()).then_some("process")),
            switches.into_iter().filter(|&(_, on)| on).map(|(name, _)| name.to_owned()).collect(),
        ];
        words.concat()
    }
}

/// The name and the value, for each value.
pub fn option(name: &str, values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().flat_map(|value| [name.to_owned(), value.to_string()]).collect()
}

/// Short enough to type, and safe as a number in any JSON reader.
pub fn random_seed() -> u64 {
    rand::rngs::SysRng.try_next_u32().unwrap_or(std::process::id()).into()
}
