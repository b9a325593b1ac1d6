//! Taking problems from Competitive Companion, which posts each to a port on this machine.

use crate::base::cancel::Cancel;
use crate::model::{Action, Context, MIB, Refusal, Result};
use crate::problem::package::companion::Task;
use crate::run::os::POLL;
use std::io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

/// Those that the extension posts to by default, but for the two of CP Editor and CPH.
pub const PORTS: [u16; 5] = [10043, 1327, 4244, 6174, 10042];
const MOST_BODY: u64 = 16 * MIB;
const MOST_HEAD: usize = 16 << 10;
const MOST_HEADERS: usize = 64;
/// A whole request must arrive in this time, since no other is heard meanwhile.
const PATIENCE: Duration = Duration::from_secs(5);

type Heard<T> = std::result::Result<T, Refusal>;

pub struct Server(TcpListener);

/// A connection that has sent a problem, and waits to hear that it was taken.
pub struct Sender {
    stream: TcpStream,
    cancel: Cancel,
}

impl Server {
    /// On loopback, at the first of these ports that is free.
    pub fn bind(ports: &[u16]) -> Result<Self> {
        let addresses: Vec<_> = ports.iter().map(|&port| SocketAddr::from((Ipv4Addr::LOCALHOST, port))).collect();
        let listener = TcpListener::bind(&addresses[..]).and_then(|bound| bound.set_nonblocking(true).map(|()| bound));
        Ok(Self(listener.doing(Action::Listen(ports[0]))?))
    }

    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.0.local_addr().doing(Action::Listen(0))?)
    }

    /// Waits for the next request.
    pub fn hear(&self, cancel: &Cancel) -> Result<Heard<(Task, Sender)>> {
        loop {
            cancel.check()?;
            let accepted = self.0.accept().and_then(|(stream, _)| stream.set_nonblocking(false).map(|()| stream));
            let Ok(stream) = accepted.inspect_err(|_| thread::sleep(POLL)) else { continue };
            let mut sender = Sender { stream, cancel: cancel.clone() };
            match sender.task() {
                Ok(task) => return Ok(Ok((task, sender))),
                Err(refusal) => {
                    sender.reply(match refusal {
                        Refusal::NotHttp | Refusal::NotAProblem(_) => "400 Bad Request",
                        Refusal::FromWebPage(_) => "403 Forbidden",
                        Refusal::NotPost => "405 Method Not Allowed",
                        Refusal::NoLength => "411 Length Required",
                        Refusal::TooLarge { .. } => "413 Content Too Large",
                    });
                    return Ok(Err(refusal));
                }
            }
        }
    }
}

impl Sender {
    pub fn acknowledge(mut self, is_written: bool) {
        self.reply(if is_written { "200 OK" } else { "500 Internal Server Error" });
    }

    fn reply(&mut self, status: &str) {
        _ = self
            .stream
            .write_all(format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n").as_bytes());
    }

    fn task(&mut self) -> Heard<Task> {
        let (deadline, mut bytes) = (Instant::now() + PATIENCE, Vec::new());
        let body = loop {
            self.read_more(&mut bytes, deadline)?;
            match body_of(&bytes)? {
                Some(body) => break body,
                None if bytes.len() > MOST_HEAD => return Err(Refusal::TooLarge { most: MOST_BODY }),
                None => {}
            }
        };
        while bytes.len() < body.end {
            self.read_more(&mut bytes, deadline)?;
        }
        serde_json::from_slice(&bytes[body]).map_err(|error| Refusal::NotAProblem(error.to_string()))
    }

    fn read_more(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> Heard<()> {
        while Instant::now() < deadline && !self.cancel.is_requested() {
            let mut piece = [0; MOST_HEAD];
            match self.stream.set_read_timeout(Some(POLL)).and_then(|()| self.stream.read(&mut piece)) {
                Ok(length @ 1..) => {
                    bytes.extend_from_slice(&piece[..length]);
                    return Ok(());
                }
                Err(error) if matches!(error.kind(), WouldBlock | TimedOut | Interrupted) => {}
                _ => break,
            }
        }
        Err(Refusal::NotHttp)
    }
}

/// Where the body is to be, once the head is whole and acceptable.
fn body_of(bytes: &[u8]) -> Heard<Option<std::ops::Range<usize>>> {
    let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
    let mut request = httparse::Request::new(&mut headers);
    let httparse::Status::Complete(start) = request.parse(bytes).map_err(|_| Refusal::NotHttp)? else {
        return Ok(None);
    };
    let values = |name: &'static str| {
        let named = request.headers.iter().filter(move |header| header.name.eq_ignore_ascii_case(name));
        named.map(|header| String::from_utf8_lossy(header.value).into_owned())
    };
    // A browser names the origin of every post. That of an extension has a scheme such as moz-extension.
    let is_of_extension =
        |origin: &str| origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"));
    if let Some(origin) = values("origin").find(|origin| !is_of_extension(origin)) {
        return Err(Refusal::FromWebPage(origin));
    }
    if request.method != Some("POST") {
        return Err(Refusal::NotPost);
    }
    match values("content-length").next().and_then(|length| length.trim().parse::<u64>().ok()) {
        Some(length @ ..=MOST_BODY) => Ok(Some(start..start + length as usize)),
        Some(_) => Err(Refusal::TooLarge { most: MOST_BODY }),
        None => Err(Refusal::NoLength),
    }
}
