//! A testlib validator, built against `stand_in.hpp` so that it says what it reads.
//!
//! Both sides send numbers of 64 bits, and texts as a length and then bytes. An order is `FORWARDS` and an input, or
//! `BACKWARDS`, the most calls and a count of places, each with its key, a count and that many texts. The program sends:
//!
//! | message | followed by |
//! | --- | --- |
//! | `PLACE` | a key, a name, whether it reads words, and a pattern. It comes before the first call with that pattern |
//! | `CALL` | a key, the line ends before it, two bounds, and what was read |
//! | `FINISHED` | nothing. The validator has come to the end of the input, or of its calls |
//! | `ENDED` | nothing. It is always the last |

use crate::base::control::Control;
use crate::format::learn::traced::{Call, Place, PlaceKey, Trace, Tracer};
use crate::judge::LARGEST_TEXT;
use crate::lang::{Builder, Program, Source};
use crate::model::{Error, Limits, Result};
use crate::run::Piped;
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const STAND_IN: &str = include_str!("stand_in.hpp");
/// A validator that is silent for this long is most likely quadratic in what it was given.
const PATIENCE: Duration = Duration::from_secs(3);
/// A pattern may hold a length that the input gives. This many show what they have in common.
const MOST_PATTERNS: usize = 16;

const BACKWARDS: i64 = 0;
const FORWARDS: i64 = 1;

const PLACE: i64 = 0;
const CALL: i64 = 1;
const FINISHED: i64 = 2;

pub struct TracedValidator {
    program: Arc<Program>,
    idle: Mutex<Option<Piped>>,
}

impl TracedValidator {
    /// `None` if it is not a testlib validator, or uses more of testlib than the stand-in has.
    pub fn build(validator: &Source, limits: Limits, control: &Control) -> Result<Option<Self>> {
        // It only ever reads a few small inputs, and shrinking waits for this build.
        let Some(source) = validator.with_header_replaced("testlib.h", STAND_IN, "-O0") else { return Ok(None) };
        match Builder::new(control).build(&source, limits, false) {
            Ok(program) => Ok(Some(Self { program, idle: Mutex::default() })),
            Err(Error::Compile(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn order(&self, order: &[u8]) -> Result<Option<Trace>> {
        let idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner).take();
        let mut companion = idle.map_or_else(|| Piped::start(&self.program.plain, PATIENCE), Ok)?;
        let heard = companion.say(order).and_then(|()| listen(&mut companion));
        self.program.control.cancel.check()?;
        // A program that has fallen silent or out of step is not used again.
        *self.idle.lock().unwrap_or_else(PoisonError::into_inner) = heard.is_ok().then_some(companion);
        Ok(heard.unwrap_or(None))
    }
}

impl Tracer for TracedValidator {
    fn trace(&self, input: &[u8]) -> Result<Option<Trace>> {
        let mut order = FORWARDS.to_ne_bytes().to_vec();
        put_text(&mut order, input);
        self.order(&order)
    }

    fn replay(&self, texts: &BTreeMap<PlaceKey, Vec<&str>>, most_calls: usize) -> Result<Option<Trace>> {
        let mut order = [BACKWARDS, most_calls as i64, texts.len() as i64].map(i64::to_ne_bytes).concat();
        for (&key, texts) in texts {
            order.extend([key.into(), texts.len() as i64].map(i64::to_ne_bytes).concat());
            for text in texts {
                put_text(&mut order, text.as_bytes());
            }
        }
        self.order(&order)
    }
}

/// `None` if the validator ends before the input does.
fn listen(companion: &mut Piped) -> io::Result<Option<Trace>> {
    let (mut trace, mut is_finished) = (Trace::default(), false);
    loop {
        match number(companion)? {
            PLACE => {
                let (key, name) = (number(companion)? as PlaceKey, text(companion)?);
                let (reads_words, pattern) = (number(companion)? == 1, text(companion)?);
                let patterns = &mut trace.places.entry(key).or_insert(Place { name, patterns: Vec::new() }).patterns;
                if reads_words && patterns.len() < MOST_PATTERNS && !patterns.contains(&pattern) {
                    patterns.push(pattern);
                }
            }
            CALL => {
                let (place, line_ends) = (number(companion)? as PlaceKey, number(companion)? as usize);
                let bounds = [number(companion)?, number(companion)?];
                trace.calls.push(Call { place, line_ends, bounds, text: text(companion)? });
            }
            FINISHED => is_finished = true,
            _ => return Ok(is_finished.then_some(trace)),
        }
    }
}

fn put_text(order: &mut Vec<u8>, text: &[u8]) {
    order.extend((text.len() as i64).to_ne_bytes());
    order.extend(text);
}

fn number(companion: &mut Piped) -> io::Result<i64> {
    let mut bytes = [0; 8];
    companion.read_exact(&mut bytes).map(|()| i64::from_ne_bytes(bytes))
}

fn text(companion: &mut Piped) -> io::Result<String> {
    let length = u64::try_from(number(companion)?).ok().filter(|&length| length <= LARGEST_TEXT);
    let mut text = vec![0; length.ok_or(io::ErrorKind::InvalidData)? as usize];
    companion.read_exact(&mut text).map(|()| String::from_utf8_lossy(&text).into_owned())
}
