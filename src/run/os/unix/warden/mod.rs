//! A warden is a small helper process that starts programs, holds them to their limits and cleans up.
//!
//! It is this same executable, started again. Being a process of its own gives it four things:
//! - It sees our socket close when we die, even by SIGKILL, and then ends its program.
//! - It adopts whatever a program leaves behind, without mixing up two workers' programs.
//! - It can confine itself once, and every program inherits that.
//! - A program's peak memory starts from the warden's small size and not from ours.

mod serve;
mod sys;
mod wire;

pub use wire::Courier;

use super::open_files::readable;
use crate::base::cancel::Cancel;
use crate::model::{Action, ContainmentGap, Context, Error, IoFault, MachineFault, Result};
use crate::run::Launch;
use crate::run::os::confinement::Confinement;
use crate::run::os::job::{Activity, Ended, Job, POLL};
use crate::run::os::system;
use rustix::process::Pid;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use wire::{Hello, Order};

/// The first argument that makes the executable a warden. The second is its `Confinement`.
const ARGUMENT: &str = "__warden";

static CONTAINMENT_GAP: OnceLock<ContainmentGap> = OnceLock::new();
/// Containers and some distributions forbid the namespace that a private /dev/shm takes. One refusal is enough.
static REFUSES_NAMESPACES: AtomicBool = AtomicBool::new(false);

/// What this kernel could not stop, once a confined warden has found out.
pub fn containment_gap() -> Option<ContainmentGap> {
    CONTAINMENT_GAP.get().copied()
}

/// If this process was started as a warden, serves as one to the end and returns true.
pub fn serve_if_asked() -> bool {
    let mut args = std::env::args_os().skip(1);
    if args.next().is_none_or(|first| first != ARGUMENT) {
        return false;
    }
    let second = args.next().unwrap_or_default();
    let Ok(confinement) = serde_json::from_slice(second.as_encoded_bytes()) else { return false };
    serve::serve(confinement);
    true
}

/// Our handle on a warden, which is started when it is first needed.
pub struct Warden {
    /// Whether a /dev/shm of its own is tried first.
    may_be_private: bool,
    otherwise: Confinement,
    link: Option<Link>,
    cancel: Cancel,
}

struct Link {
    socket: OwnedFd,
    process: Child,
    spare_folder: PathBuf,
}

impl Warden {
    /// For running this program.
    pub fn confined(launch: &Launch) -> Self {
        let otherwise =
            if launch.shares_memory { Confinement::CommonSharedMemory } else { Confinement::NoSharedMemory };
        Self { may_be_private: system::may_have_private_shared_memory(launch), otherwise, ..Self::unconfined(launch) }
    }

    pub fn unconfined(launch: &Launch) -> Self {
        Self { may_be_private: false, otherwise: Confinement::Unconfined, link: None, cancel: launch.cancel.clone() }
    }

    /// Starts a job with these as its descriptors 0, 1, 2 and so on.
    pub fn start(&mut self, job: Job, descriptors: &[BorrowedFd]) -> Result<()> {
        self.cancel.check()?;
        let order = Order::Start { job, descriptors: descriptors.len() };
        Ok(wire::send(self.descriptor()?, &order, descriptors).doing(Action::TalkToHelper)?)
    }

    /// Waits for the job to end.
    pub fn finish(&mut self) -> Result<Ended> {
        while readable([self.descriptor()?], POLL) == [false] {
            if self.cancel.is_requested() {
                self.stop()?;
                return Err(Error::Interrupted);
            }
        }
        self.ended()
    }

    /// Ends the job now, unless it has ended already.
    pub fn stop(&mut self) -> Result<Ended> {
        wire::send(self.descriptor()?, &Order::Stop, &[]).doing(Action::TalkToHelper)?;
        self.ended()
    }

    /// Becomes readable when the job has ended.
    pub fn descriptor(&mut self) -> Result<BorrowedFd<'_>> {
        Ok(self.link()?.socket.as_fd())
    }

    /// What the job is doing now.
    pub fn activity(&self) -> Activity {
        self.link.as_ref().map_or(Activity::Asleep, |link| system::activity_below(Pid::from_child(&link.process)))
    }

    pub fn spare_folder(&mut self) -> Result<PathBuf> {
        Ok(self.link()?.spare_folder.clone())
    }

    fn ended(&mut self) -> Result<Ended> {
        answer(self.descriptor()?)
    }

    fn link(&mut self) -> Result<&Link> {
        let link = match self.link.take() {
            Some(link) => link,
            None => self.open()?,
        };
        Ok(self.link.insert(link))
    }

    fn open(&self) -> Result<Link> {
        if !self.may_be_private || REFUSES_NAMESPACES.load(Ordering::Relaxed) {
            return Link::open(self.otherwise);
        }
        // A process cannot leave a namespace that it has failed to set up, so another takes its place.
        Link::open(Confinement::PrivateSharedMemory).or_else(|_| {
            let link = Link::open(self.otherwise)?;
            REFUSES_NAMESPACES.store(true, Ordering::Relaxed);
            Ok(link)
        })
    }
}

impl Link {
    fn open(confinement: Confinement) -> Result<Self> {
        let (socket, theirs) = wire::connect().doing(Action::StartHelper)?;
        // Its own process group keeps Ctrl-C from reaching it, or its program, before it reaches us.
        let process = Command::new(system::own_executable().doing(Action::StartHelper)?)
            .arg0("banrye")
            .arg(ARGUMENT)
            .arg(serde_json::to_string(&confinement).doing(Action::StartHelper)?)
            .stdin(theirs)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .doing(Action::StartHelper)?;
        let mut link = Self { socket, process, spare_folder: PathBuf::new() };
        let hello: Hello = answer(link.socket.as_fd())?;
        link.spare_folder = hello.spare_folder.into();
        if let Some(gap) = hello.containment_gap {
            CONTAINMENT_GAP.get_or_init(|| gap);
        }
        Ok(link)
    }
}

/// A warden answers with what was asked for, or with what it could not do.
fn answer<T: serde::de::DeserializeOwned>(socket: BorrowedFd) -> Result<T> {
    let message = wire::receive::<std::result::Result<T, IoFault>>(socket).doing(Action::TalkToHelper)?;
    let (answer, _) = message.ok_or(MachineFault::HelperDied)?;
    Ok(answer?)
}

impl Drop for Link {
    /// Waiting means that no process or scratch folder outlives us.
    fn drop(&mut self) {
        _ = rustix::net::shutdown(&self.socket, rustix::net::Shutdown::Both);
        _ = self.process.wait();
    }
}
