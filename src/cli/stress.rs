//! `banrye stress`

use super::batch::{Batch, BatchFlags};
use super::discovered::Discovered;
use super::exit::Exit;
use super::loose::LooseFlags;
use super::package::PackageFlags;
use super::watch;
use crate::base::control::Control;
use crate::jobs::submissions::{left_out, submissions};
use crate::model::Result;
use std::path::PathBuf;

/// Test submissions against your own brute force, on inputs from a statement, a spec or a generator
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye stress a.cpp -r brute.py --statement problem.html
  banrye stress a.cpp -r brute.py -s 'n:1..2e5; a[n]:-1e9..1e9' --sample 1.in
  banrye stress a.cpp --add-test
  banrye stress a.cpp --interactor judge.py -s 'n:1..1000 secret:1..n'
  banrye stress a.py b.cpp -r brute.cpp -g gen.py --validator valid.py --tolerance 1e-6

Where no flag gives them, it takes the samples and limits that your editor keeps for each file,
and a brute force, a generator, a spec and a statement from beside it: a_brute.py, a_gen.py, a.spec
and a.md or a.html, or brute.py, gen.py and any .spec where no other solution could be their owner.

With no reference and no checker, only crashes, limits and undefined behaviour are looked for.")]
pub struct Args {
    /// Source files, executables, or folders of source files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A solution that is right, however slow. Several are checked against each other
    #[arg(long, short, value_name = "FILE")]
    reference: Vec<PathBuf>,
    #[command(flatten)]
    loose: LooseFlags,
    /// Add the counterexample to the tests that your editor keeps for the file
    #[arg(long, conflicts_with_all = ["interactor", "no_discovery"])]
    add_test: bool,
    /// Take nothing from your editor, or from beside the file
    #[arg(long)]
    no_discovery: bool,
    /// Run again whenever one of these files, or one that it uses, is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    package: PackageFlags,
    #[command(flatten)]
    pub flags: BatchFlags,
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        let paths = submissions(&self.files)?;
        let mut words = self.loose.words(&self.reference, &self.package);
        let mut discovered = None;
        let problem = if self.no_discovery {
            words.push("--no-discovery".into());
            self.loose.package(&self.reference, &self.package, &control.cancel)?
        } else {
            let given = self.loose.as_given(&self.reference, &self.package, &control.cancel)?;
            discovered.insert(Discovered::new(given, &paths, self.add_test, control)).first_package()?
        };
        let mut batch = Batch::loose(problem, words, &self.package, self.flags, &paths[0], control)?;
        batch.discovered = discovered;
        batch.open_discovered();
        batch.leave_out(left_out(&self.files)?);
        if self.watch { watch::watch(batch, &self.files) } else { Ok(batch.run(&paths)?.0) }
    }
}
