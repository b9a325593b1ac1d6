//! A warden starts one program at a time, and holds it to its limits from a thread.

use super::group::{self, Group};
use super::open_files::{Descriptor, lend};
use super::stand_ins::StandIns;
use crate::base::cancel::Cancel;
use crate::base::files;
use crate::model::{Action, ContainmentGap, Context, End, Error, IoFault, MachineFault, Result};
use crate::run::Launch;
use crate::run::os::job::{Activity, Ended, Job, POLL, empty};
use crate::run::os::memory_file;
use crate::run::os::watch::{Running, Used, watch};
use std::fs::File;
use std::io::{self, PipeReader};
use std::os::windows::io::AsHandle;
use std::path::{Path, PathBuf};
use std::process;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Windows does not say whether a program waits for a core. One that has had none for so long is taken to sleep.
const SURELY_ASLEEP: Duration = Duration::from_millis(100);
/// How long the processes of a group may take to go, once they are killed.
const PATIENCE: Duration = Duration::from_secs(2);

/// Asked for a process's processor time, Wine gives that of the asker. Only the clock on the wall is left there.
static IS_UNDER_WINE: LazyLock<bool> = LazyLock::new(|| std::env::var_os("WINEHOMEDIR").is_some());

static CONTAINMENT_GAP: OnceLock<ContainmentGap> = OnceLock::new();

pub fn containment_gap() -> Option<ContainmentGap> {
    CONTAINMENT_GAP.get().copied()
}

pub struct Warden {
    root: Option<TempDir>,
    watched: Option<Watched>,
    cancel: Cancel,
}

struct Watched {
    ended: Receiver<std::result::Result<Ended, IoFault>>,
    /// Its other end closes once `ended` has the result.
    ending: PipeReader,
    signs: Arc<Signs>,
}

#[derive(Default)]
struct Signs {
    is_to_stop: AtomicBool,
    is_asleep: AtomicBool,
}

impl Warden {
    /// Windows has nothing to confine a program with.
    pub fn confined(launch: &Launch) -> Self {
        CONTAINMENT_GAP.get_or_init(|| ContainmentGap::NoSandbox);
        Self::unconfined(launch)
    }

    pub fn unconfined(launch: &Launch) -> Self {
        Self { root: None, watched: None, cancel: launch.cancel.clone() }
    }

    /// Starts a job with these as its descriptors 0, 1, 2 and so on.
    pub fn start(&mut self, job: Job, descriptors: &[Descriptor]) -> Result<()> {
        self.cancel.check()?;
        let scratch = self.spare_folder()?.join("scratch");
        let files = descriptors.iter().map(|descriptor| descriptor.try_clone_to_owned().map(File::from));
        let files = files.collect::<io::Result<_>>().doing(Action::ConnectStreams)?;
        let ((sender, ended), signs) = (mpsc::channel(), Arc::<Signs>::default());
        let (ending, running) = io::pipe().doing(Action::ConnectStreams)?;
        self.watched = Some(Watched { ended, ending, signs: Arc::clone(&signs) });
        let work = move || {
            let ended = run(&job, files, &scratch, &signs).on(Action::Run, Path::new(&job.launch.argv[0]));
            empty(&scratch);
            _ = sender.send(ended);
            drop(running);
        };
        Ok(thread::Builder::new().spawn(work).map(drop).doing(Action::StartThreads)?)
    }

    /// Waits for the job to end.
    pub fn finish(&mut self) -> Result<Ended> {
        while !self.cancel.is_requested() {
            match self.watched.as_ref().ok_or(MachineFault::HelperDied)?.ended.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                ended => return Ok(ended.map_err(|_| MachineFault::HelperDied)??),
            }
        }
        self.stop().and(Err(Error::Interrupted))
    }

    /// Ends the job now, unless it has ended already.
    pub fn stop(&mut self) -> Result<Ended> {
        let watched = self.watched.take().ok_or(MachineFault::HelperDied)?;
        watched.signs.is_to_stop.store(true, Ordering::Relaxed);
        Ok(watched.ended.recv().map_err(|_| MachineFault::HelperDied)??)
    }

    /// Becomes readable when the job has ended.
    pub fn descriptor(&mut self) -> Result<Descriptor<'_>> {
        Ok(lend(&self.watched.as_ref().ok_or(MachineFault::HelperDied)?.ending))
    }

    pub fn activity(&self) -> Activity {
        let is_asleep = self.watched.as_ref().is_none_or(|watched| watched.signs.is_asleep.load(Ordering::Relaxed));
        if is_asleep { Activity::Asleep } else { Activity::Running }
    }

    pub fn spare_folder(&mut self) -> Result<PathBuf> {
        let root = self.root.take().map_or_else(|| files::temporary_folder("scratch"), Ok)?;
        Ok(self.root.insert(root).path().into())
    }
}

impl Drop for Warden {
    /// The folder can go only after the program.
    fn drop(&mut self) {
        _ = self.stop();
    }
}

fn run(job: &Job, files: Vec<File>, scratch: &Path, signs: &Signs) -> io::Result<Ended> {
    // Only the standard three can be handed on, so a resident runner gets its pipes as two of those.
    let is_runner = job.cutoff.is_none();
    let [input, output] = if is_runner { [3, 4] } else { [0, 1] };
    let stand_ins = if is_runner { StandIns::link(job, scratch) } else { StandIns::make(job, &files, scratch)? };
    let mut command = job.command(scratch);
    command.envs([("TEMP", scratch), ("TMP", scratch)]).env("PYTHONUTF8", "1");
    command.stdin(files[input].try_clone()?).stdout(files[output].try_clone()?).stderr(files[2].try_clone()?);
    // The relay sees a pipe close only if no copy of it stays here.
    let stdout = if job.launch.talks { memory_file::empty()? } else { files[1].try_clone()? };
    let stderr = files[2].try_clone()?;
    drop(files);

    let (group, leader) = Group::start(command)?;
    let mut child =
        Child { group, leader, signs, used: Duration::ZERO, advanced: Instant::now(), started: Instant::now() };
    let ended = watch(&mut child, job, [&stdout, &stderr]);
    child.end_all();
    stand_ins.copy_back(job.output_limit + 1)?;
    let has_flooded = memory_file::size(&stdout) > job.output_limit;
    ended.map(|ended| if has_flooded { Ended { end: End::TooMuchOutput, ..ended } } else { ended })
}

struct Child<'a> {
    group: Group,
    leader: process::Child,
    signs: &'a Signs,
    /// Its processor time, and when that last changed.
    used: Duration,
    advanced: Instant,
    started: Instant,
}

impl Child<'_> {
    fn time(&self, reported: Duration) -> Duration {
        if *IS_UNDER_WINE { self.started.elapsed() } else { reported }
    }

    fn end_all(&self) {
        let started = Instant::now();
        self.group.kill();
        while !self.group.usage().is_empty() && started.elapsed() < PATIENCE {
            thread::sleep(POLL / 10);
        }
    }
}

impl Running for Child<'_> {
    fn wait(&mut self, _: Duration) -> bool {
        // An order to stop does not end this wait, so it is always a short one.
        group::wait(&self.leader, POLL);
        self.signs.is_to_stop.load(Ordering::Relaxed)
    }

    fn reap(&mut self, block: bool) -> io::Result<Option<Ended>> {
        let status = if block { Some(self.leader.wait()?) } else { self.leader.try_wait()? };
        Ok(status.map(|status| {
            let (time, memory) = group::usage(self.leader.as_handle());
            Ended { end: group::end_of(status.code().unwrap_or_default()), time: self.time(time), memory }
        }))
    }

    fn usage(&mut self) -> Used {
        let usage = Used::of(self.group.usage());
        if usage.time != self.used {
            (self.used, self.advanced) = (usage.time, Instant::now());
        }
        self.signs.is_asleep.store(*IS_UNDER_WINE || self.advanced.elapsed() > SURELY_ASLEEP, Ordering::Relaxed);
        Used { time: self.time(usage.time), ..usage }
    }

    fn is_awake(&mut self) -> bool {
        !self.signs.is_asleep.load(Ordering::Relaxed)
    }

    fn kill(&mut self) {
        self.group.kill();
    }
}
