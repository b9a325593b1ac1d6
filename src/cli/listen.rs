//! `banrye listen`

use super::exit::Exit;
use super::output;
use crate::base::control::Control;
use crate::jobs::listen::{PORTS, Server};
use crate::model::Result;
use crate::report::editors;
use std::path::PathBuf;

/// Write a problem directory for each problem that Competitive Companion sends
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  banrye listen
  banrye listen contest/ --once")]
pub struct Args {
    /// Where the directories go. Nothing in it is written over
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// The port, on 127.0.0.1 [default: the first that is free of 10043, 1327, 4244, 6174 and 10042]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// End after one problem, or one contest
    #[arg(long)]
    once: bool,
}

impl Args {
    pub fn run(self, control: &Control) -> Result<Exit> {
        let listener = Server::bind(if self.port.is_some() { self.port.as_slice() } else { &PORTS })?;
        output::aside(&editors::listening(listener.address()?));
        let (mut taken, mut exit) = (0, Exit::Fine);
        loop {
            match listener.hear(&control.cancel)? {
                Err(refusal) => output::aside(&editors::refusal(&refusal)),
                Ok((task, sender)) => {
                    let written = task.write(&self.folder);
                    sender.acknowledge(written.is_ok());
                    match written {
                        Ok(written) => output::print(&editors::task_written(&task, &written))?,
                        // The rest of a contest is still to come.
                        Err(error) => exit = exit.max(output::error(&error)),
                    }
                    taken += 1;
                    if self.once && taken >= task.batch_size() {
                        return Ok(exit);
                    }
                }
            }
        }
    }
}
