//! A program that stays alive, and is talked to over its standard input and output.

use super::launch::Launch;
use super::os::{self, Job, POLL, Warden, lend, readable};
use crate::base::cancel::Cancel;
use crate::model::{Action, Context, Result};
use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Write};
use std::time::{Duration, Instant};

/// Dropping it ends the program.
pub struct Piped {
    to: PipeWriter,
    from: BufReader<Impatient>,
    _warden: Warden,
}

/// Reading fails once the program has been silent for too long, and on Ctrl-C.
struct Impatient {
    pipe: PipeReader,
    patience: Duration,
    cancel: Cancel,
}

impl Piped {
    pub fn start(launch: &Launch, patience: Duration) -> Result<Self> {
        let ((their_input, to), (pipe, their_output)) =
            (io::pipe().doing(Action::ConnectStreams)?, io::pipe().doing(Action::ConnectStreams)?);
        let (mut warden, nowhere) = (Warden::confined(launch), os::null_device().doing(Action::ConnectStreams)?);
        let job = Job { launch: launch.clone(), cutoff: None, output_limit: 0 };
        warden.start(job, &[lend(&their_input), lend(&their_output), lend(&nowhere)])?;
        let from = Impatient { pipe, patience, cancel: launch.cancel.clone() };
        Ok(Self { to, from: BufReader::with_capacity(1 << 16, from), _warden: warden })
    }

    /// It must be listening, or this waits until it ends.
    pub fn say(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.to.write_all(bytes)
    }
}

impl Read for Piped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.from.read(buffer)
    }
}

impl Read for Impatient {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let started = Instant::now();
        while readable([lend(&self.pipe)], POLL) == [false] {
            if started.elapsed() > self.patience || self.cancel.is_requested() {
                return Err(io::ErrorKind::TimedOut.into());
            }
        }
        self.pipe.read(buffer)
    }
}
