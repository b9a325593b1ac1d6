//! `banrye spec`

use super::exit::Exit;
use super::output;
use crate::base::control::Control;
use crate::jobs::input::draft_spec;
use crate::model::Result;
use crate::report::commands;
use std::path::PathBuf;

/// Print a draft of a spec that fits some sample inputs
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  banrye spec 1.in 2.in > input.spec")]
pub struct Args {
    /// Input files. The more there are, the better the guess
    #[arg(required = true, value_name = "SAMPLE")]
    samples: Vec<PathBuf>,
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        output::raw(draft_spec(&self.samples, &control.cancel)?.as_bytes())?;
        output::aside(commands::edit_the_draft());
        Ok(Exit::Fine)
    }
}
