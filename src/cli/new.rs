//! `banrye new`

use super::{Exit, output};
use crate::error::Result;
use crate::problem::directory::template;
use crate::problem::registry;
use crate::text::printable;
use std::path::{Path, PathBuf};

/// Write a small working problem directory to edit
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  banrye new my-problem")]
pub struct Args {
    /// The folder to write to. No file in it is written over
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        template::write(&self.folder)?;
        // A bare built-in name would mean the built-in problem.
        let is_taken = self.folder.to_str().and_then(registry::find).is_some();
        let folder = if is_taken { Path::new(".").join(&self.folder) } else { self.folder };
        let [wrong, folder] = [folder.join("rejected.py"), folder]
            .map(|path| shlex::try_quote(&path.to_string_lossy()).unwrap_or_default().into_owned());
        let names = template::FILES.map(|(name, _)| name).join(", ");
        output::print(&printable(&format!(
            "wrote {names}\n\nSee it work, then edit the files to fit your problem:\n  banrye verify {folder} {wrong}\n  banrye crosscheck {folder}\n"
        )))?;
        Ok(Exit::Fine)
    }
}
