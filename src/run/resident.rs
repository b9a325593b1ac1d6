//! The fast engine: one long-lived runner takes whole batches of inputs.
//!
//! This is the client side of `PROTOCOL.md`. Its results are a filter
//! only: a fresh process confirms whatever is held against a program.

use super::launch::{Launch, Outcome, Request, SAMPLE};
use super::os::{
    self, ABILITIES, Activity, Courier, Descriptor, Ended, Job, POLL, Warden, lend, memory_file, readable,
};
use super::party::Party;
use super::process::as_on_the_judge;
use crate::base::text::last_lines;
use crate::model::{Action, Context, Crash, End, Fallback, MIB, MachineFault, Result};
use std::fs::File;
use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Seek, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// How long a runner may take to start, on a busy machine.
const START_UP: Duration = Duration::from_secs(20);
/// The runner is stopped when one test prints more than this.
const MOST_OUTPUT: u64 = 65 * MIB;
/// Results past this many bytes are dropped and run again, to keep our own memory small.
const BATCH_OUTPUT: u64 = 8 * MIB;
/// The exit code of a runner that declines the program.
const DECLINED: End = End::Exit(71);

pub struct Resident {
    launch: Launch,
    warden: Warden,
    runner: Option<Runner>,
    /// By all runners so far. A new one retires later the more there have been.
    tests_run: usize,
}

/// Our ends of a live runner's descriptors.
struct Runner {
    go: PipeWriter,
    reply: PipeReader,
    requests: File,
    results: File,
    /// For a program that talks.
    courier: Option<Courier>,
}

/// The ends that only the runner keeps.
struct TheirEnds {
    standard: [File; 3],
    go: PipeReader,
    reply: PipeWriter,
}

enum Reply {
    Done,
    /// It ended of its own accord, between tests.
    Retired,
    /// It ended, or was stopped, in the middle of a test.
    Ended(End),
}

impl Resident {
    pub fn new(launch: Launch) -> Self {
        Self { warden: Warden::confined(&launch), launch, runner: None, tests_run: 0 }
    }

    /// The runner, and its first reply.
    fn start(&mut self, stderr: File) -> Result<(Runner, Reply)> {
        let folder = match ABILITIES.descriptor_folder {
            Some(folder) => folder.into(),
            None => self.warden.spare_folder()?,
        };
        let (mut runner, theirs) = Runner::connect(stderr, &folder).doing(Action::ConnectStreams)?;
        let mut job = Job { launch: self.launch.clone(), cutoff: None, output_limit: MOST_OUTPUT };
        job.launch.env.push(("BANRYE_FILES".into(), folder.into()));
        job.launch.env.push(("BANRYE_ROOM".into(), job.room_in_files().to_string().into()));
        job.launch.env.push(("BANRYE_TESTS_RUN".into(), self.tests_run.to_string().into()));
        job.launch.env.extend(self.launch.talks.then(|| ("BANRYE_TALK".into(), "1".into())));
        let streams = theirs.standard.iter().map(lend).chain([lend(&theirs.go), lend(&theirs.reply)]);
        self.warden.start(job, &streams.chain([lend(&runner.requests), lend(&runner.results)]).collect::<Vec<_>>())?;
        drop(theirs);
        let reply = self.wait(&mut runner, START_UP)?;
        Ok((runner, reply))
    }

    /// Why `run` returned nothing. It starts the runner once more, to hear what it says on standard error.
    pub fn why_not(&mut self) -> Result<Fallback> {
        if self.runner.take().is_some() {
            self.warden.stop()?;
        }
        let stderr = memory_file::empty().doing(Action::ConnectStreams)?;
        let end = match self.start(stderr.try_clone().doing(Action::ConnectStreams)?)?.1 {
            Reply::Ended(end) => end,
            Reply::Done => self.warden.stop().map(|_| End::CLEAN)?,
            Reply::Retired => End::CLEAN,
        };
        let said = memory_file::tail(&stderr, SAMPLE).doing(Action::ConnectStreams)?;
        let remarks = last_lines(&String::from_utf8_lossy(&said), 1);
        Ok(if end == DECLINED { Fallback::Declined { uses: remarks } } else { Fallback::RunnerFailed { end, remarks } })
    }

    /// Waits for a reply for as long as a result arrives within each `cutoff`.
    fn wait(&mut self, runner: &mut Runner, cutoff: Duration) -> Result<Reply> {
        let (mut seen, mut since) = (0, Instant::now());
        loop {
            let [replied, ended] = readable([lend(&runner.reply), self.warden.descriptor()?], POLL);
            if replied {
                let mut byte = [0];
                match runner.reply.read(&mut byte).map(|_| byte[0]) {
                    Ok(b'D') => return Ok(Reply::Done),
                    Ok(b'R') => return self.warden.stop().map(|_| Reply::Retired),
                    // The pipe closes a moment before the warden can say why.
                    _ => _ = readable([self.warden.descriptor()?], cutoff.min(10 * POLL)),
                }
            }
            let written = memory_file::size(&runner.results);
            if written != seen {
                (seen, since) = (written, Instant::now());
            }
            if replied || ended || since.elapsed() > cutoff || self.launch.cancel.is_requested() {
                let end = self.warden.stop()?.end;
                return self.launch.cancel.check().map(|()| Reply::Ended(end));
            }
        }
    }

    /// Starts the runner if need be. Returns false if it declines the program, or does not work.
    pub fn is_ready(&mut self) -> Result<bool> {
        if self.runner.is_none() {
            let connected = match self.launch.talks {
                true => Courier::new().map(|(courier, theirs)| (Some(courier), theirs)),
                false => os::null_device().map(|nowhere| (None, nowhere)),
            };
            let (courier, stderr) = connected.doing(Action::ConnectStreams)?;
            if let (runner, Reply::Done) = self.start(stderr)? {
                self.runner = Some(Runner { courier, ..runner });
            }
        }
        Ok(self.runner.is_some())
    }

    /// Runs the first one or more requests, giving each at most `cutoff`.
    ///
    /// Returns nothing only if the runner declines the program, or does not work.
    pub fn run(&mut self, requests: &[Request], cutoff: Duration) -> Result<Vec<Outcome>> {
        self.is_ready()?;
        let Some(runner) = &mut self.runner else { return Ok(Vec::new()) };
        runner.send(requests).doing(Action::ConnectStreams)?;
        self.collect(requests, cutoff)
    }

    fn collect(&mut self, requests: &[Request], cutoff: Duration) -> Result<Vec<Outcome>> {
        let Some(mut runner) = self.runner.take() else { return Ok(Vec::new()) };
        let reply = self.wait(&mut runner, cutoff)?;
        let (mut outcomes, whole) = runner.receive(requests, self.launch.memory);
        match reply {
            Reply::Done => self.runner = Some(runner),
            Reply::Ended(end) if whole && outcomes.len() < requests.len() => {
                outcomes.push(outcome(end, Vec::new()));
            }
            Reply::Ended(_) | Reply::Retired => {}
        }
        self.tests_run += outcomes.len();
        Ok(outcomes)
    }
}

/// It must be ready, and its program one that talks.
impl Party for Resident {
    fn launch(&self) -> &Launch {
        &self.launch
    }

    fn begin(&mut self, args: &[String], streams: &[Descriptor], _: Duration) -> Result<()> {
        let runner = self.runner.as_mut().ok_or(MachineFault::HelperDied)?;
        // If the runner has died, its end will say how.
        _ = runner.courier.as_ref().map(|courier| courier.send(streams));
        Ok(runner.send(&[Request { args, ..Request::default() }]).doing(Action::ConnectStreams)?)
    }

    fn ending(&mut self) -> Result<Descriptor<'_>> {
        Ok(lend(&self.runner.as_ref().ok_or(MachineFault::HelperDied)?.reply))
    }

    fn end(&mut self) -> Result<Ended> {
        let has_ended = readable([self.ending()?], Duration::ZERO)[0];
        let outcome = self.collect(&[Request::default()], if has_ended { START_UP } else { Duration::ZERO })?.pop();
        let end = outcome.map_or(End::Crash(Crash::Killed), |outcome| outcome.end);
        Ok(Ended { end, time: Duration::ZERO, memory: 0 })
    }

    fn activity(&self) -> Activity {
        self.warden.activity()
    }

    fn is_fresh(&self) -> bool {
        false
    }
}

impl Runner {
    /// The runner finds each of its files in `folder`, under the number of its descriptor.
    fn connect(stderr: File, folder: &Path) -> io::Result<(Self, TheirEnds)> {
        let file = |name: &str| match ABILITIES.descriptor_folder {
            Some(_) => memory_file::empty(),
            None => File::options().read(true).write(true).create(true).truncate(true).open(folder.join(name)),
        };
        let standard = [file("0")?, file("1")?, stderr];
        let (their_go, go) = io::pipe()?;
        let (reply, their_reply) = io::pipe()?;
        let runner = Self { go, reply, requests: file("5")?, results: file("6")?, courier: None };
        Ok((runner, TheirEnds { standard, go: their_go, reply: their_reply }))
    }

    fn send(&mut self, requests: &[Request]) -> io::Result<()> {
        let word = |number: usize| (number as u32).to_le_bytes();
        let mut batch = Vec::with_capacity(requests.iter().map(|request| 40 + request.input.len()).sum());
        batch.extend(word(requests.len()));
        for request in requests {
            batch.extend(word(request.args.iter().map(|arg| arg.len() + 1).sum()));
            batch.extend(word(request.input.len()));
            batch.extend(request.args.iter().flat_map(|arg| arg.bytes().chain([0])));
            batch.extend_from_slice(request.input);
        }
        memory_file::write_from_start(&self.requests, &batch)?;
        self.results.set_len(0)?;
        // If the runner has died, waiting for its reply will say how.
        _ = self.go.write_all(b"G");
        Ok(())
    }

    /// The complete records, and whether those are all that there were.
    fn receive(&self, requests: &[Request], memory: u64) -> (Vec<Outcome>, bool) {
        let mut results = BufReader::new(&self.results);
        let mut outcomes = Vec::with_capacity(requests.len());
        let mut kept = 0;
        _ = results.rewind();
        for request in requests {
            if kept > BATCH_OUTPUT {
                return (outcomes, false);
            }
            let Ok(outcome) = read_record(&mut results, request.output_limit, memory) else { break };
            kept += outcome.stdout.len() as u64;
            outcomes.push(outcome);
        }
        (outcomes, true)
    }
}

fn read_record(results: &mut BufReader<&File>, output_limit: u64, memory: u64) -> io::Result<Outcome> {
    let mut word = || {
        let mut bytes = [0; 4];
        results.read_exact(&mut bytes).map(|()| u32::from_le_bytes(bytes))
    };
    let (status, peak_kib, length) = (word()? as i32, u64::from(word()?), u64::from(word()?));
    let too_long = length > output_limit.min(MOST_OUTPUT);
    let mut stdout = vec![0; if too_long { SAMPLE.min(length) } else { length } as usize];
    results.read_exact(&mut stdout)?;
    results.seek_relative(length as i64 - stdout.len() as i64)?;
    let end = match status {
        _ if too_long => End::TooMuchOutput,
        _ if peak_kib << 10 > memory => End::OutOfMemory,
        ..0 => End::Crash(os::crash_of_signal(-status)),
        _ => End::Exit(status),
    };
    Ok(outcome(end, as_on_the_judge(stdout)))
}

fn outcome(end: End, stdout: Vec<u8>) -> Outcome {
    Outcome { end, stdout, stderr: Vec::new(), printed: [0; 2], time: Duration::ZERO, memory: 0, fresh: false }
}
