//! `banrye gen`

use super::exit::Exit;
use super::flags::{SearchFlags, SubmissionFlags, random_seed};
use super::output;
use super::target::DirectoryFlags;
use crate::base::control::Control;
use crate::jobs::generate::Series;
use crate::jobs::jury::Jury;
use crate::jobs::test_set::{self, Place};
use crate::lang::Builder;
use crate::model::{Result, Usage};
use crate::report::{self, commands};
use std::path::PathBuf;

/// Print a valid input, or write many with their answers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye gen gears --seed 7
  banrye gen disk --shape largest --shape no-match > big.txt
  banrye gen election --count 50 --out tests/
  banrye gen my-problem/ --test-set --out tests/
  banrye gen --statement problem.html
  banrye gen -s 'n:1..2e5; a[n]:1..1e9' --shape largest > big.txt")]
pub struct Args {
    /// gears, disk or election, or a problem directory
    #[arg(required_unless_present_any = ["spec", "statement"])]
    problem: Option<PathBuf>,
    /// The same seed gives the same inputs [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A shape or a size from `banrye list`, or of a spec, such as `largest`. Give it twice for one of each
    #[arg(long, value_name = "NAME")]
    shape: Vec<String>,
    /// How many inputs to write
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// The folder for 1.in, 1.out and so on. No file in it is written over
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write the samples, an input that catches each known mistake, and boundary and largest inputs. For a Kattis
    /// package they go to data/secret/, unless --out is given
    #[arg(long, conflicts_with_all = ["count", "shape"])]
    test_set: bool,
    #[command(flatten)]
    directory: DirectoryFlags,
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        let builder = Builder::new(control);
        if self.test_set {
            return self.write_test_set(&builder);
        }
        let problem = self.directory.open(self.problem.as_deref(), None, &builder)?;
        let (seed, count) = (self.seed.unwrap_or_else(random_seed), self.count.unwrap_or(1));
        let series = Series::new(&problem, seed, &self.shape)?;
        if let Some(folder) = &self.out {
            series.write(folder, count, control)?;
            let unanswered = problem.references.iter().flat_map(|references| references.warnings());
            let skipped = problem.generator.as_ref().and_then(|generator| generator.warning());
            unanswered.chain(skipped).for_each(|warning| output::aside(&commands::warning(&warning)));
            output::print_stable(|| commands::pairs_written(count, problem.references.is_some(), folder, seed))?;
        } else {
            output::raw(&series.nth(0)?.input)?;
            if self.seed.is_none() {
                output::aside(&commands::seed(seed));
            }
        }
        Ok(Exit::Fine)
    }

    fn write_test_set(&self, builder: &Builder) -> Result<Exit> {
        let target = self.directory.target(self.problem.as_deref(), &builder.control().cancel)?;
        let kattis = target.package().filter(|package| package.has_judges_answers());
        let folder =
            self.out.as_ref().or(kattis.and_then(|package| package.tests_folder.as_ref())).ok_or(Usage::NeedsOut)?;
        let place = Place {
            folder,
            of_answer: if kattis.is_some() { "ans" } else { "out" },
            is_in_package: self.out.is_none(),
        };
        let mut search = SearchFlags::seeded(self.seed);
        let setup = self.directory.package.setup(target.package(), true, search.jobs());
        let settings = SubmissionFlags::default().settings(&mut search, setup.includes.clone())?;
        let problem = target.open(&setup, builder)?;
        problem.warnings.iter().for_each(|warning| output::aside(&commands::warning(warning)));
        // A directory's references all answer each input as it is. Of a Kattis package's, only two do.
        let jury = match kattis {
            Some(package) => Jury::of(package, &setup.includes, builder)?,
            None => Jury::default(),
        };
        let set = test_set::write(&problem, &jury, place, &settings, builder)?;
        output::print_stable(|| report::test_set::text(&set, settings.seed))?;
        Ok(Exit::Fine.unless(!set.has_dissent(), Exit::Suspect).unless(set.uncaught.is_empty(), Exit::NotDone))
    }
}
