//! `banrye gen`

use super::flags::random_seed;
use super::target::Own;
use super::{Exit, output};
use crate::error::{Error, Result};
use crate::problem::builtin::dice::Dice;
use crate::problem::builtin::schedule::MATURE;
use crate::program::Builder;
use crate::text::{counted, printable_line};
use crate::{files, interrupt, parallel, progress};
use std::path::PathBuf;

/// Print a valid input, or write many with their answers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye gen gears --seed 7
  banrye gen disk --shape largest --shape no-match > big.txt
  banrye gen election --count 50 --out tests/")]
pub struct Args {
    /// gears, disk or election, or a problem directory
    problem: PathBuf,
    /// The same seed gives the same inputs [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A shape or a size from `banrye list`. Give it twice for one of each
    #[arg(long, value_name = "NAME")]
    shape: Vec<String>,
    /// How many inputs to write
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// The folder for 1.in, 1.out and so on. No file in it is written over
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    own: Own,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let builder = Builder::new();
        let problem = &*self.own.tools.open(self.own.find(&self.problem)?, &builder, false, parallel::cores())?;
        let wish = match problem.known() {
            Some(known) => Some((known, known.wish(&self.shape)?)),
            None if !self.shape.is_empty() => return Err(Error::Usage("--shape is for built-in problems".into())),
            None if problem.required_inputs().is_none() => {
                return Err(Error::Usage(format!("{} has no generator", problem.name())));
            }
            None => None,
        };
        let seed = self.seed.unwrap_or_else(random_seed);
        let mut oracle = problem.oracle();
        let mut nth = |index| {
            let case = match wish {
                Some((known, wish)) => known.draw(&mut Dice::seeded(seed, index), MATURE, wish),
                None => oracle.generate(seed, index..index + 1)?.swap_remove(0),
            };
            oracle.vouch(&case).map(|()| case)
        };

        let Some(folder) = &self.out else {
            output::raw(&nth(0)?.input)?;
            if self.seed.is_none() {
                output::aside(&format!("seed {seed}"));
            }
            return Ok(Exit::Fine);
        };
        let count = self.count.unwrap_or(1);
        progress::towards(count, "the inputs");
        let pairs =
            (1..).map(|number: u64| ["in", "out"].map(|extension| folder.join(format!("{number}.{extension}"))));
        let free = pairs.filter(|pair| pair.iter().all(|path| path.symlink_metadata().is_err()));
        for (index, [input, answer]) in (0..count).zip(free) {
            interrupt::check()?;
            let case = nth(index)?;
            files::write(&answer, &case.expected)?;
            files::write(&input, &case.input)?;
            progress::advance(1);
        }
        output::print(&format!(
            "wrote {} to {} (seed {seed})\n",
            counted(count, "pair"),
            printable_line(&folder.display().to_string())
        ))?;
        Ok(Exit::Fine)
    }
}
