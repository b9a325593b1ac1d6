//! No path leads to a program's own open files here, so it gets copies of them in its scratch folder.

use crate::model::Stream;
use crate::run::os::job::Job;
use regex_lite::Regex;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

pub fn stream_path(stream: Stream) -> &'static str {
    match stream {
        Stream::Input => "banrye-input",
        Stream::Output => "banrye-output",
    }
}

pub fn with_own_stream_paths(text: String) -> String {
    text.replace("/dev/stdin", stream_path(Stream::Input)).replace("/dev/stdout", stream_path(Stream::Output))
}

/// `pause` and `cls` print on standard output here. On a judge that runs Linux they print nothing there, nor does `rem`.
pub fn without_pauses(text: String) -> String {
    let call = Regex::new(r#"(\bsystem\s*\(\s*["'])(?i:pause|cls)\b[^"'\n]*"#).expect("the pattern is valid");
    call.replace_all(&text, "${1}rem").into_owned()
}

pub fn descriptor_path(number: usize) -> String {
    format!("banrye-{number}")
}

/// The copies whose originals were empty, and so are to get what the program writes.
pub struct StandIns(Vec<(PathBuf, File)>);

impl StandIns {
    /// `files` are the program's descriptors 0, 1, 2 and so on.
    pub fn make(job: &Job, files: &[File], scratch: &Path) -> io::Result<Self> {
        let numbered = (3..files.len()).map(|number| (descriptor_path(number), number));
        let named = job.launch.links.iter().filter(|(_, number)| *number > 2 || !job.launch.talks).cloned();
        let mut outputs = Vec::new();
        for (name, number) in numbered.chain(named) {
            let (path, mut file) = (scratch.join(name), files[number].try_clone()?);
            let length = io::copy(&mut file, &mut File::create(&path)?)?;
            file.rewind()?;
            outputs.extend((length == 0 && number > 0).then_some((path, file)));
        }
        Ok(Self(outputs))
    }

    /// A resident runner's files have names, in the folder above, so they need no copies.
    pub fn link(job: &Job, scratch: &Path) -> Self {
        for (name, number) in &job.launch.links {
            // Without the link the program fails in the runner alone, and then goes on in fresh processes.
            _ = std::fs::hard_link(scratch.with_file_name(number.to_string()), scratch.join(name));
        }
        Self(Vec::new())
    }

    pub fn copy_back(&self, most: u64) -> io::Result<()> {
        for (path, file) in &self.0 {
            // The program may have removed it.
            let Ok(written) = File::open(path) else { continue };
            io::copy(&mut written.take(most), &mut &*file)?;
        }
        Ok(())
    }
}
