//! The command line: one small file per command, whose field docs are the help.

mod batch;
mod completions;
mod corpus;
mod counterexample;
mod crosscheck;
mod crosscheck_directory;
mod flags;
mod generate;
mod list;
mod new;
mod output;
mod shrink;
mod solve;
mod stress;
mod submissions;
mod target;
mod verify;
mod watch;

use crate::error::{Error, Result};
use crate::run::warden;
use crate::{interrupt, progress};
use clap::{Parser, Subcommand};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

/// Finds the smallest input on which a contest solution is wrong, and says why.
#[derive(Parser)]
#[command(
    name = "banrye",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  banrye verify disk my_solution.py
  banrye stress fast.cpp --reference brute.py --generator gen.py
  banrye counterexample election

Exit codes: 0 nothing failed, 1 a submission failed, 2 the job could not be done,
3 the judge's side is at fault, 130 interrupted."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Verify(verify::Args),
    Stress(stress::Args),
    Shrink(shrink::Args),
    Crosscheck(crosscheck::Args),
    Counterexample(counterexample::Args),
    Gen(generate::Args),
    Solve(solve::Args),
    Corpus(corpus::Args),
    New(new::Args),
    List(list::Args),
    Completions(completions::Args),
}

/// The exit codes. A batch exits with its highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Fine = 0,
    SubmissionFailed = 1,
    NotDone = 2,
    JudgeAtFault = 3,
    Interrupted = 130,
}

impl Exit {
    fn of(error: &Error) -> Self {
        match error {
            Error::Usage(_) | Error::Io { .. } | Error::Compile(_) | Error::EnginesDiffer(_) => Self::NotDone,
            Error::Judge { .. } => Self::JudgeAtFault,
            Error::Interrupted => Self::Interrupted,
        }
    }
}

/// The whole of the `banrye` command. This is not public API.
pub fn main() -> ExitCode {
    let mut args = std::env::args_os().skip(1);
    if args.next().is_some_and(|first| first == warden::ARGUMENT) {
        warden::serve(args.next().is_none_or(|mode| mode != warden::UNCONFINED));
        return ExitCode::SUCCESS;
    }
    let command = Cli::parse().command;
    progress::turn_on();
    // A panic is a fault of ours, perhaps in a reference, and has been printed already.
    let ran = panic::catch_unwind(AssertUnwindSafe(|| run(command))).unwrap_or(Ok(Exit::JudgeAtFault));
    let exit = ran.unwrap_or_else(|error| output::error(&error));
    progress::clear();
    ExitCode::from(if interrupt::requested() { Exit::Interrupted } else { exit } as u8)
}

fn run(command: Command) -> Result<Exit> {
    interrupt::listen()?;
    match command {
        Command::Verify(args) => args.run(),
        Command::Stress(args) => args.run(),
        Command::Shrink(args) => args.run(),
        Command::Crosscheck(args) => args.run(),
        Command::Counterexample(args) => args.run(),
        Command::Gen(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Corpus(args) => args.run(),
        Command::New(args) => args.run(),
        Command::List(args) => args.run(),
        Command::Completions(args) => args.run(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    #[test]
    fn every_commands_help_has_examples_that_parse() {
        let cli = Cli::command();
        let nested = cli.get_subcommands().flat_map(|command| command.get_subcommands());
        for command in [&cli].into_iter().chain(cli.get_subcommands()).chain(nested) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  banrye ")).collect();
            assert!(!examples.is_empty(), "{} has no example", command.get_name());
            for example in examples {
                let words = shlex::split(example.split(['>', '|']).next().unwrap()).unwrap();
                assert!(Cli::try_parse_from(words).is_ok(), "{example}");
            }
        }
    }
}
