//! The command line: one small file per command, whose field docs are the help.

mod batch;
mod compare;
mod completions;
mod corpus;
mod counterexample;
mod crosscheck;
mod discovered;
mod exit;
mod flags;
mod generate;
mod list;
mod listen;
mod locale;
mod loose;
mod new;
mod output;
mod package;
mod requested;
mod shrink;
mod solve;
mod spec;
mod stress;
mod target;
mod values;
mod verify;
mod watch;

use crate::base::cancel::Cancel;
use crate::base::control::Control;
use crate::base::files;
use crate::model::{MachineFault, Result};
use crate::report::progress;
use crate::run::os;
use clap::{Parser, Subcommand};
use exit::Exit;
use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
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
  banrye stress a.cpp -r brute.py -s 'n:1..2e5; a[n]:-1e9..1e9'
  banrye counterexample election

Exit codes: 0 passed, 1 a submission failed, 4 a submission is suspect, 2 the job could not
be done, 3 the judge's side is at fault, 130 interrupted."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    _locale: locale::Flags,
}

#[derive(Subcommand)]
enum Command {
    Verify(verify::Args),
    Stress(stress::Args),
    Compare(compare::Args),
    Shrink(shrink::Args),
    Spec(spec::Args),
    Crosscheck(crosscheck::Args),
    Counterexample(counterexample::Args),
    Gen(generate::Args),
    Solve(solve::Args),
    Corpus(corpus::Args),
    New(new::Args),
    Listen(listen::Args),
    List(list::Args),
    Completions(completions::Args),
}

impl Command {
    fn requested_files(&self) -> Vec<std::path::PathBuf> {
        match self {
            Self::Verify(args) => args.flags.requested_files(),
            Self::Stress(args) => args.flags.requested_files(),
            Self::Shrink(args) => args.flags.requested_files(),
            _ => Vec::new(),
        }
    }
}

/// The whole of the `banrye` command. This is not public API.
pub fn main() -> ExitCode {
    if os::serve_if_asked() {
        return ExitCode::SUCCESS;
    }
    locale::choose();
    // A file whose name is not UTF-8 can be given as banrye has shown it.
    let real_name = |word: OsString| word.to_str().and_then(files::shown_as).map_or(word, PathBuf::into_os_string);
    let command = match Cli::try_parse_from(std::env::args_os().map(real_name)) {
        Ok(cli) => cli.command,
        Err(error) => return locale::refuse(&error),
    };
    os::raise_open_file_limit();
    let control = Control { cancel: Cancel::default(), progress: progress::turn_on() };
    let exit = requested::naming_unwritten(command.requested_files(), || finish(|| run(command, &control)));
    progress::clear();
    ExitCode::from(if control.cancel.is_requested() { Exit::Interrupted } else { exit }.code())
}

/// Runs a command to its exit code, and prints whatever stops it.
fn finish(command: impl FnOnce() -> Result<Exit>) -> Exit {
    let ran = panic::catch_unwind(AssertUnwindSafe(command)).unwrap_or_else(|_| Err(MachineFault::Panicked.into()));
    ran.unwrap_or_else(|error| output::error(&error))
}

fn run(command: Command, control: &Control) -> Result<Exit> {
    control.cancel.on_signals()?;
    match command {
        Command::Verify(args) => args.run(control),
        Command::Stress(args) => args.run(control),
        Command::Compare(args) => args.run(control),
        Command::Spec(args) => args.run(control),
        Command::Shrink(args) => args.run(control),
        Command::Crosscheck(args) => args.run(control),
        Command::Counterexample(args) => args.run(control),
        Command::Gen(args) => args.run(control),
        Command::Solve(args) => args.run(control),
        Command::Corpus(args) => args.run(control),
        Command::New(args) => args.run(),
        Command::Listen(args) => args.run(control),
        Command::List(args) => args.run(control),
        Command::Completions(args) => args.run(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    #[test]
    fn a_panic_of_our_own_blames_neither_side() {
        assert_eq!(finish(|| panic!("planted")), Exit::NotDone);
    }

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
