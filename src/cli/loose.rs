//! A problem that is given by flags, with no directory.

use super::flags::option;
use super::package::PackageFlags;
use super::values;
use crate::base::cancel::Cancel;
use crate::model::{Result, ShownPath};
use crate::problem::Languages;
use crate::problem::package::{self, GeneratorFile, Package};
use clap::builder::{PathBufValueParser, TypedValueParser};
use std::path::PathBuf;

#[derive(clap::Args, Default)]
pub struct LooseFlags {
    /// Prints an input for the seed in its first argument. Several take turns. More arguments may follow in
    /// quotes. For testlib the seed then comes last, and {seed} puts it anywhere: 'gen.py 10 {seed}'
    #[arg(long, short, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(values::generator))]
    generator: Vec<GeneratorFile>,
    /// An input with its answer beside it, such as 1.in and 1.out. It checks the spec and the reference first
    #[arg(long, value_name = "FILE")]
    sample: Vec<PathBuf>,
    /// Reads an input and exits with 0 if it is valid. Shrinking needs this or a spec
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// Is given the files INPUT OUTPUT ANSWER; exits with 0 to accept, 1 or 2 to reject
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
}

impl LooseFlags {
    pub fn with_checker(checker: Option<PathBuf>) -> Self {
        Self { checker, ..Self::default() }
    }

    /// The problem where nothing is looked for beside the flags.
    pub fn package(&self, references: &[PathBuf], flags: &PackageFlags, cancel: &Cancel) -> Result<Package> {
        let mut package = self.as_given(references, flags, cancel)?;
        package.use_statement();
        Ok(package)
    }

    /// Nothing is taken from the statement yet, since what is found beside a submission outranks it.
    pub fn as_given(&self, references: &[PathBuf], flags: &PackageFlags, cancel: &Cancel) -> Result<Package> {
        Ok(Package {
            references: references.to_vec(),
            spec: flags.spec.clone(),
            statement: flags.read_statement(cancel)?,
            generators: self.generator.clone(),
            fixed: self.sample.iter().map(|path| package::sample(path)).collect(),
            validators: Vec::from_iter(self.validator.clone()),
            checkers: Vec::from_iter(self.checker.clone()),
            interactor: flags.interactor.clone(),
            languages: Languages { judge: flags.judge, ..Languages::default() },
            // Commands share the name, and so their saved failures.
            ..Package::empty("stress".into())
        })
    }

    /// The flags that give the same problem again.
    pub fn words(&self, references: &[PathBuf], flags: &PackageFlags) -> Vec<String> {
        let files = |name, paths: &[PathBuf]| option(name, paths.iter().map(|path| path.shown()));
        let words = [
            files("--reference", references),
            option("--generator", self.generator.iter().map(values::of_generator)),
            files("--sample", &self.sample),
            files("--validator", self.validator.as_slice()),
            files("--checker", self.checker.as_slice()),
            flags.words(),
        ];
        words.concat()
    }
}
