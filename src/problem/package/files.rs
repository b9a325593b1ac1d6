//! Which file of a problem plays which role. Nothing is built or run here.

use super::editors::{EditorTests, Sample};
use super::statement::Statement;
use crate::base::files::{self, RealPath, name_of};
use crate::judge::{Convention, LARGEST_TEXT, Patience, Tokens};
use crate::lang::{Builder, Dialect, Options, Source};
use crate::model::{Drafted, Limits, MIB, Oversight, Result, ShownPath, StatedLimits, Usage, Verdict};
use crate::problem::Languages;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Long enough for an efficient reference on the largest inputs, and all that it costs to find a brute force out.
const BRUTE_TIME: Duration = Duration::from_millis(1500);

/// What stands for the seed among a generator's arguments.
pub(super) const SEED: &str = "{seed}";

#[derive(Clone)]
pub struct Package {
    pub name: String,
    /// `None` for loose files.
    pub folder: Option<PathBuf>,
    pub limits: Limits,
    /// Where the time limit is yet to be measured.
    pub time_rule: Option<TimeRule>,
    pub output_limit: Option<u64>,
    pub languages: Languages,
    /// Nothing has named the judge in `languages`, which is only the usual one for such a directory.
    pub is_judge_assumed: bool,
    pub special_judge: bool,
    /// It is said to be interactive, whether or not it has an interactor.
    pub is_interactive: bool,
    /// The problem has no input.
    pub output_only: bool,
    pub references: Vec<PathBuf>,
    pub spec: Option<SpecSource>,
    /// The `spec` stands for one of its validators, which may not know every promise. Inputs are only derived from it.
    pub spec_only_validates: bool,
    pub statement: Option<Statement>,
    /// The `spec` is a draft from the statement.
    pub drafted: Option<Drafted>,
    pub generators: Vec<GeneratorFile>,
    pub singlegens: Vec<Answered>,
    pub fixed: Vec<Answered>,
    pub editors: Vec<EditorTests>,
    /// What the `editors` held when they were last read.
    pub samples: Vec<Sample>,
    /// The statement's, where there are no others.
    pub stated_samples: Vec<Sample>,
    pub convention: Convention,
    /// All must accept an input.
    pub validators: Vec<PathBuf>,
    /// For each group of tests, the arguments of each validator. An input must suit one group. With none, there are no
    /// arguments.
    pub validator_arguments: Vec<Vec<Vec<String>>>,
    /// One that banrye cannot run.
    pub unrun_validator: Option<PathBuf>,
    /// Those that the validators are meant to reject.
    pub invalid_inputs: Vec<PathBuf>,
    /// Only a Kattis package may have several.
    pub checkers: Vec<PathBuf>,
    pub interactor: Option<PathBuf>,
    /// At least one, with that of the most tests first. Only a Kattis package may have several.
    pub groups: Vec<Group>,
    /// Where a new test goes, if that is not `folder`.
    pub tests_folder: Option<PathBuf>,
    pub rejected: Vec<PathBuf>,
    /// The verdicts of which a rejected solution is said to earn one.
    pub declared: BTreeMap<PathBuf, &'static [Verdict]>,
    pub oversights: Vec<Oversight>,
    /// The file that was read for want of a metadata.yaml.
    pub misnamed_metadata: Option<PathBuf>,
}

#[derive(Clone)]
pub enum SpecSource {
    Text(String),
    File(PathBuf),
}

#[derive(Clone)]
pub struct GeneratorFile {
    pub path: PathBuf,
    /// As the user gave them.
    pub arguments: Vec<String>,
}

impl GeneratorFile {
    /// Its arguments, with `{seed}` among them. Unless the user has placed that, it comes first.
    pub fn seeded_arguments(&self) -> Vec<String> {
        let mut arguments = self.arguments.clone();
        if self.takes_seed_last() {
            arguments.push(SEED.into());
        } else if !self.has_seed() {
            arguments.insert(0, SEED.into());
        }
        arguments
    }

    fn has_seed(&self) -> bool {
        self.arguments.iter().any(|argument| argument.contains(SEED))
    }

    /// A testlib generator reads its sizes from its first arguments, and seeds itself from all of them. The name of the
    /// function that does so is in its source, and among the symbols of a build of it.
    fn takes_seed_last(&self) -> bool {
        !self.arguments.is_empty() && !self.has_seed() && mentions(&self.path, "registerGen")
    }
}

/// Whether a file, which need not be text, holds this word.
pub(super) fn mentions(path: &Path, word: &str) -> bool {
    let bytes = files::read(path, LARGEST_TEXT).unwrap_or_default();
    bytes.windows(word.len()).any(|window| window == word.as_bytes())
}

/// A file that gives one input, and the file with its answer.
#[derive(Clone)]
pub struct Answered {
    pub path: PathBuf,
    pub answer: Option<PathBuf>,
    /// Its position among the package's groups, if there are several.
    pub group: Option<usize>,
}

/// How the outputs of some of a problem's tests are judged.
#[derive(Clone, Default)]
pub struct Group {
    /// For a checker or an interactor, after its files.
    pub arguments: Vec<String>,
    /// The position of the one checker that judges them, if not all do.
    pub only_checker: Option<usize>,
    /// How they are compared where there is no such program.
    pub comparison: Tokens,
}

/// The limit is the longest time of any of these `solutions` on any test, `times` over, up to a whole number of `step`s.
#[derive(Clone, Debug)]
pub struct TimeRule {
    pub solutions: Vec<PathBuf>,
    pub times: f64,
    pub step: Duration,
}

impl Package {
    /// A problem with no files yet, and limits of 2 s and 512 MB.
    pub fn empty(name: String) -> Self {
        Self {
            name,
            folder: None,
            limits: Limits { time: Duration::from_secs(2), memory: 512 * MIB },
            time_rule: None,
            output_limit: None,
            languages: Languages::default(),
            is_judge_assumed: false,
            special_judge: false,
            is_interactive: false,
            output_only: false,
            references: Vec::new(),
            spec: None,
            spec_only_validates: false,
            statement: None,
            drafted: None,
            generators: Vec::new(),
            singlegens: Vec::new(),
            fixed: Vec::new(),
            editors: Vec::new(),
            samples: Vec::new(),
            stated_samples: Vec::new(),
            convention: Convention::default(),
            validators: Vec::new(),
            validator_arguments: Vec::new(),
            unrun_validator: None,
            invalid_inputs: Vec::new(),
            checkers: Vec::new(),
            interactor: None,
            groups: vec![Group::default()],
            tests_folder: None,
            rejected: Vec::new(),
            declared: BTreeMap::new(),
            oversights: Vec::new(),
            misnamed_metadata: None,
        }
    }

    pub fn state_limits(&mut self, stated: StatedLimits) {
        self.limits.time = stated.time.unwrap_or(self.limits.time);
        self.limits.memory = stated.memory.unwrap_or(self.limits.memory);
        self.languages.known_limits.time |= stated.time.is_some();
        self.languages.known_limits.memory |= stated.memory.is_some();
    }

    /// The judge's programs are not on trial, and a brute force is slow by nature.
    pub fn generous_limits(&self) -> Limits {
        Limits {
            time: (5 * self.limits.time).max(Duration::from_secs(20)),
            memory: (2 * self.limits.memory).max(2048 * MIB),
        }
    }

    /// Keeps only the reference of this name, with or without its extension and its `correct_`.
    pub fn choose_reference(&mut self, name: &str) -> Result<()> {
        let matches = |path: &&PathBuf| {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            name_of(path) == name || stem == name || stem.strip_prefix("correct_") == Some(name)
        };
        let Some(chosen) = self.references.iter().find(matches) else {
            let choices = self.references.iter().map(|path| name_of(path)).collect();
            return Err(Usage::UnknownReference { problem: self.name.clone(), name: name.into(), choices }.into());
        };
        self.references = vec![chosen.clone()];
        Ok(())
    }

    /// A file is never its own reference, unless no other can be run. Says whether it was one.
    pub fn drop_reference(&mut self, submission: &Path, builder: &Builder) -> bool {
        let real = submission.real().ok();
        let (own, others): (Vec<_>, Vec<_>) =
            self.references.iter().cloned().partition(|path| path.real().ok() == real);
        let can_do_without = !own.is_empty() && others.iter().any(|path| self.obstacle(path, builder).is_none());
        if can_do_without {
            self.references = others;
        }
        can_do_without
    }

    /// What one of its files is called in a report: its path within the problem's folder.
    pub fn name_of(&self, path: &Path) -> String {
        let within = self.folder.as_ref().and_then(|folder| path.strip_prefix(folder).ok());
        within.map_or_else(|| name_of(path), |within| within.shown())
    }

    /// A failure on one needs the least shrinking.
    pub(super) fn put_small_inputs_first(&mut self) {
        self.fixed.sort_by_cached_key(|fixed| fixed.path.metadata().map_or(0, |file| file.len()));
    }

    /// Why one of its programs cannot be run, if it cannot. A Kattis package has them in many languages, of which a
    /// user need not have installed every one.
    pub fn obstacle(&self, solution: &Path, builder: &Builder) -> Option<Oversight> {
        let dialect = match self.languages.of(solution) {
            Ok(dialect) => dialect.or_else(|| Dialect::of_file(solution))?,
            Err(why) => return Some(why),
        };
        let may_be_missing = self.convention == Convention::Kattis || dialect.language.driver.is_seldom_installed();
        let is_missing = may_be_missing && builder.toolchain(dialect.language).is_none();
        is_missing.then(|| Oversight::NotInstalled { path: solution.into(), tool: dialect.language.tools[0] })
    }

    /// How one of its programs is built. It `talks` if it is one side of a dialogue.
    pub fn options(&self, path: &Path, includes: &[PathBuf], talks: bool) -> Result<Options> {
        self.languages.of(path).map_err(Usage::Unusable)?;
        Ok(self.languages.options(path, Options { includes: includes.to_vec(), talks, ..Options::default() }))
    }

    pub fn read_solution(&self, path: &Path, includes: &[PathBuf]) -> Result<Source> {
        Source::read(path, &self.options(path, includes, self.interactor.is_some())?)
    }

    /// Whether its answer files are the judge's own, and so outrank its references.
    pub fn has_judges_answers(&self) -> bool {
        self.convention == Convention::Kattis
    }

    /// The files that inputs come from.
    pub fn input_sources(&self) -> impl Iterator<Item = &PathBuf> {
        let generators = self.generators.iter().map(|generator| &generator.path);
        generators.chain(self.singlegens.iter().chain(&self.fixed).map(|answered| &answered.path))
    }

    pub fn has_inputs(&self) -> bool {
        let has_samples = !self.samples.is_empty() || !self.stated_samples.is_empty();
        self.output_only || self.spec.is_some() || has_samples || self.input_sources().next().is_some()
    }

    /// Whether it has a spec or a generator, or needs none.
    pub fn makes_inputs(&self) -> bool {
        self.output_only || self.is_generated_by_spec() || !self.generators.is_empty()
    }

    pub fn is_generated_by_spec(&self) -> bool {
        self.spec.is_some() && !self.spec_only_validates && self.generators.is_empty()
    }

    /// A directory with no way at all to judge an output has more likely misnamed its reference.
    pub fn lacks_reference(&self) -> bool {
        let is_answered = self.singlegens.iter().chain(&self.fixed).any(|input| input.answer.is_some());
        let can_do_without = self.spec.is_some()
            || !self.checkers.is_empty()
            || self.interactor.is_some()
            || (is_answered && self.generators.is_empty());
        self.references.is_empty() && self.folder.is_some() && !can_do_without
    }

    /// How long a solution has to give an answer, unless the user says. A directory's references are
    /// seldom brute forces, and may need all of the limit.
    pub fn patience(&self, chosen: Option<Duration>, is_timed: bool) -> Patience {
        let is_specified = self.is_generated_by_spec();
        let usual =
            if self.folder.is_some() && !is_specified { BRUTE_TIME.max(2 * self.limits.time) } else { BRUTE_TIME };
        Patience { time: chosen.unwrap_or(usual), is_fixed: chosen.is_some(), excuses_crashes: is_specified, is_timed }
    }

    /// Where headers such as testlib.h are looked for, after the including file's own folder.
    pub fn include_folders(&self) -> Vec<PathBuf> {
        let beside = self.folder.as_deref().or(self.references.first().map(|path| files::folder_of(path)));
        let beside = beside.and_then(|folder| folder.real().ok()).unwrap_or_default();
        let vendored = beside.ancestors().map(|parent| parent.join("third_party/testlib"));
        [beside.clone()].into_iter().chain(vendored).filter(|folder| folder.is_dir()).collect()
    }

    /// A saved input is run again only where something vouches for it: this problem's
    /// validator, or else the very generators or spec that made it.
    pub fn storage_name(&self) -> String {
        let identity = match self.validators.first() {
            Some(validator) => validator.real().unwrap_or_default().into_os_string().into_encoded_bytes(),
            None => match self.spec.as_ref().filter(|_| self.generators.is_empty()) {
                Some(SpecSource::Text(text)) => text.clone().into_bytes(),
                Some(SpecSource::File(path)) => fs::read(path).unwrap_or_default(),
                None => [fingerprints(self.input_sources()), self.generator_arguments()].concat(),
            },
        };
        format!("{}-{}", name_of(Path::new(&self.name)), files::fingerprint(&identity))
    }

    /// What changes when a generator is edited.
    pub fn generator_version(&self) -> Option<String> {
        let generators = self.generators.iter().map(|generator| &generator.path);
        let texts = fingerprints(generators.chain(self.singlegens.iter().map(|singlegen| &singlegen.path)));
        (!texts.is_empty()).then(|| files::fingerprint(&[texts, self.generator_arguments()].concat()))
    }

    fn generator_arguments(&self) -> Vec<u8> {
        let mut arguments = Vec::new();
        for generator in &self.generators {
            // What it printed when the seed came first was made for other sizes, and must not be run again.
            arguments.extend(if generator.takes_seed_last() {
                generator.seeded_arguments()
            } else {
                generator.arguments.clone()
            });
        }
        arguments.iter().flat_map(|argument| argument.bytes().chain([0])).collect()
    }
}

fn fingerprints<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Vec<u8> {
    paths.flat_map(|path| files::fingerprint(&fs::read(path).unwrap_or_default()).into_bytes()).collect()
}
