//! The warden's own side: take a job, run it, clean up, report.

use super::sys;
use super::wire::{self, Hello, Order};
use crate::base::cancel::Cancel;
use crate::base::files;
use crate::model::{Action, Context, Crash, End, IoFault};
use crate::run::os::confinement::Confinement;
use crate::run::os::job::{Ended, Job, empty};
use crate::run::os::memory_file;
use crate::run::os::system::{self, Family};
use crate::run::os::unix::open_files::{descriptor_path, readable};
use crate::run::os::watch::{Running, Used, watch};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Serves the socket on standard input until it closes.
pub fn serve(confinement: Confinement) {
    sys::withhold_inherited_descriptors();
    let stdin = io::stdin();
    if let Err(error) = serve_in_scratch_folder(stdin.as_fd(), confinement) {
        _ = wire::send(stdin.as_fd(), &Err::<(), _>(error), &[]);
    }
}

fn serve_in_scratch_folder(socket: BorrowedFd, confinement: Confinement) -> Result<(), IoFault> {
    let private_shared_memory = match confinement {
        Confinement::PrivateSharedMemory => Some(system::make_shared_memory_private().doing(Action::StartHelper)?),
        _ => None,
    };
    // A signal meant for banrye must not end the warden before it has cleaned up.
    Cancel::default().on_signals()?;
    system::adopt_orphans().doing(Action::StartHelper)?;
    let root = files::temporary_folder("scratch")?;
    let scratch = root.path().join("scratch");

    // Landlock binds only the thread that asks for it, so this one can still remove the folder.
    let serving = || {
        let containment_gap =
            if confinement == Confinement::Unconfined { None } else { system::confine(&scratch, confinement) };
        let hello = Hello { spare_folder: root.path().into(), containment_gap };
        wire::send(socket, &Ok::<_, ()>(hello), &[])?;
        while let Some((order, descriptors)) = wire::receive(socket)? {
            if let Order::Start { job, descriptors: sent } = order {
                let ended = run(&job, descriptors, sent, socket, &scratch);
                empty(&scratch);
                if let Some(folder) = private_shared_memory {
                    empty(folder);
                }
                wire::send(socket, &ended, &[])?;
            }
        }
        io::Result::Ok(())
    };
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, serving).doing(Action::StartHelper)?;
        // After a panic this process just ends, and the other side sees it gone.
        thread.join().unwrap_or(Ok(())).doing(Action::TalkToHelper)
    })
}

fn run(
    job: &Job,
    mut descriptors: Vec<OwnedFd>,
    sent: usize,
    socket: BorrowedFd,
    scratch: &Path,
) -> Result<Ended, IoFault> {
    let launch = &job.launch;
    let program = Path::new(&launch.argv[0]);
    if descriptors.len() < sent {
        // The kernel drops the descriptors for which this process has no room.
        return Err(Errno::MFILE).on(Action::Run, program);
    }
    let extra = descriptors.split_off(3);
    let streams: Vec<File> = descriptors.into_iter().map(File::from).collect();
    let stream = |number: usize| streams[number].try_clone().on(Action::Run, program);

    for (name, descriptor) in &launch.links {
        symlink(descriptor_path(*descriptor), scratch.join(name)).on(Action::Create, Path::new(name))?;
    }

    let mut command = job.command(scratch);
    command.stdin(stream(0)?).stdout(stream(1)?).stderr(stream(2)?).process_group(0);

    let file_size = launch.folder.is_none().then(|| job.room_in_files());
    // The relay sees a pipe close only if no copy of it stays here.
    let stdout = if launch.talks { memory_file::empty().on(Action::Run, program) } else { stream(1) };
    let (stdout, stderr) = (stdout?, stream(2)?);
    drop(streams);
    let child = sys::spawn(command, extra, launch, file_size).on(Action::Run, program)?;
    let leader = Pid::from_child(&child);
    let ends_at_refused_memory = launch.ends_at_refused_memory || launch.ends_at_mapping_over.is_some();
    let mut child = Child { leader, family: Family::of(leader), socket, has_order: false, ends_at_refused_memory };
    let ended = watch(&mut child, job, [&stdout, &stderr]);
    child.family.end_all();
    ended.on(Action::Run, program)
}

struct Child<'a> {
    leader: Pid,
    family: Family,
    /// It is to be stopped if this has anything to say.
    socket: BorrowedFd<'a>,
    has_order: bool,
    ends_at_refused_memory: bool,
}

impl Running for Child<'_> {
    fn wait(&mut self, most: Duration) -> bool {
        self.has_order = match self.family.ending() {
            Some(exited) => readable([self.socket, exited], most)[0],
            None => readable([self.socket], most / 20)[0],
        };
        self.has_order
    }

    fn reap(&mut self, block: bool) -> io::Result<Option<Ended>> {
        let was_refused = |end| self.ends_at_refused_memory && end == End::Crash(Crash::Signal(libc::SIGSYS));
        let told = |ended: Ended| if was_refused(ended.end) { Ended { end: End::OutOfMemory, ..ended } } else { ended };
        Ok(sys::reap(self.leader, block)?.map(told))
    }

    fn usage(&mut self) -> Used {
        self.family.usage()
    }

    fn is_awake(&mut self) -> bool {
        self.family.is_awake()
    }

    fn kill(&mut self) {
        if self.has_order {
            _ = wire::receive::<Order>(self.socket);
        }
        _ = kill_process_group(self.leader, Signal::KILL);
        _ = kill_process(self.leader, Signal::KILL);
    }
}
