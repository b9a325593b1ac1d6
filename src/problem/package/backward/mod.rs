//! A testlib validator, built against `stand_in.hpp` and run backwards.
//!
//! Both sides send numbers of 64 bits, and texts as a length and then bytes. An order is 1 and an input to list the
//! calls for, or 0 and an empty text to write one. Until `ENDED` the program then sends:
//!
//! | message | followed by |
//! | --- | --- |
//! | `ASK` | a key, a kind, a name, two bounds and a pattern. The answer is a count, whether they are shares, `until`, and the numbers; for words, their lengths and then their letters as one text. A count of 0 gives up |
//! | `PLACE` | a key, a kind and a name, before the first call from there |
//! | `CALL` | a key, whether it starts a line, two bounds, and a number or a text |
//! | `INPUT` | what was written. The validator has accepted it |
//! | `REFUSED` | a count, and that many choices |

use crate::base::control::Control;
use crate::format::derive::calls::{
    Ask, Attempted, CallOrder, Calls, Chooser, Kind, NextValues, Place, PlaceKey, Value, ValueCall,
};
use crate::judge::LARGEST_TEXT;
use crate::lang::{Builder, Program, Source};
use crate::model::{Error, Limits, Result};
use crate::run::Piped;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const STAND_IN: &str = include_str!("stand_in.hpp");
/// A validator that is silent for this long is most likely quadratic in what it was given.
const PATIENCE: Duration = Duration::from_secs(3);

const ASK: i64 = 0;
const PLACE: i64 = 1;
const CALL: i64 = 2;
const INPUT: i64 = 3;
const REFUSED: i64 = 4;

pub struct Backward {
    program: Arc<Program>,
    idle: Mutex<Vec<Piped>>,
}

impl Backward {
    /// `None` if it is not a testlib validator, or uses more of testlib than the stand-in has.
    pub fn build(validator: &Source, limits: Limits, control: &Control) -> Result<Option<Self>> {
        let Some(source) = validator.with_header_replaced("testlib.h", STAND_IN, "-O1") else { return Ok(None) };
        match Builder::new(control).build(&source, limits, false) {
            Ok(program) => Ok(Some(Self { program, idle: Mutex::default() })),
            Err(Error::Compile(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn order(&self, input: Option<&[u8]>, chooser: Chooser) -> Result<(Calls, Attempted)> {
        let idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let mut companion = idle.map_or_else(|| Piped::start(&self.program.plain, PATIENCE), Ok)?;
        let talked = talk(&mut companion, input, chooser);
        self.program.control.cancel.check()?;
        // A program that has fallen silent or out of step is not used again.
        self.idle.lock().unwrap_or_else(PoisonError::into_inner).extend(talked.is_ok().then_some(companion));
        Ok(talked.unwrap_or((Calls::default(), Attempted::Refused(Vec::new()))))
    }
}

impl CallOrder for Backward {
    fn trace(&self, input: &[u8]) -> Result<Option<Calls>> {
        let (trace, written) = self.order(Some(input), &mut |_| None)?;
        Ok(matches!(written, Attempted::Input(_)).then_some(trace))
    }

    fn write(&self, chooser: Chooser) -> Result<Attempted> {
        Ok(self.order(None, chooser)?.1)
    }
}

fn talk(companion: &mut Piped, input: Option<&[u8]>, chooser: Chooser) -> io::Result<(Calls, Attempted)> {
    let text = input.unwrap_or_default();
    companion.say(&[&numbers([input.is_some().into(), text.len() as i64]), text].concat())?;
    let (mut trace, mut written) = (Calls::default(), Attempted::Refused(Vec::new()));
    loop {
        match number(companion)? {
            ASK => {
                let (place, bounds) = (place(companion)?, [number(companion)?, number(companion)?]);
                let pattern = String::from_utf8_lossy(&self::text(companion)?).into_owned();
                let kind = place.kind;
                let wishes = chooser(&Ask { place, bounds: (kind == Kind::Number).then_some(bounds), pattern });
                companion.say(&answer(&wishes.unwrap_or_default(), kind))?;
            }
            PLACE => trace.places.push(place(companion)?),
            CALL => {
                let (key, starts_line) = (number(companion)? as PlaceKey, number(companion)? == 1);
                let bounds = [number(companion)?, number(companion)?];
                let kind = trace.places.iter().find(|place| place.key == key).map(|place| place.kind);
                let value = if kind == Some(Kind::Word) {
                    Value::Word(self::text(companion)?)
                } else {
                    Value::Number(number(companion)?)
                };
                trace.calls.push(ValueCall {
                    key,
                    value,
                    bounds: (kind == Some(Kind::Number)).then_some(bounds),
                    starts_line,
                });
            }
            INPUT => written = Attempted::Input(self::text(companion)?),
            REFUSED => {
                let choices =
                    (0..number(companion)?).map(|_| Ok((number(companion)? as u32, number(companion)? as u32)));
                written = Attempted::Refused(choices.collect::<io::Result<_>>()?);
            }
            _ => return Ok((trace, written)),
        }
    }
}

fn answer(NextValues { values, are_shares, until }: &NextValues, kind: Kind) -> Vec<u8> {
    let head = [values.len() as i64, (*are_shares).into(), (*until).into()];
    let mut answer = numbers(head.into_iter().chain(values.iter().map(Value::number)));
    if kind == Kind::Word && !values.is_empty() {
        answer.extend(numbers([values.iter().map(Value::number).sum()]));
        answer.extend(values.iter().flat_map(|value| if let Value::Word(word) = value { &word[..] } else { &[] }));
    }
    answer
}

fn numbers(numbers: impl IntoIterator<Item = i64>) -> Vec<u8> {
    numbers.into_iter().flat_map(i64::to_ne_bytes).collect()
}

fn number(companion: &mut Piped) -> io::Result<i64> {
    let mut bytes = [0; 8];
    companion.read_exact(&mut bytes).map(|()| i64::from_ne_bytes(bytes))
}

fn text(companion: &mut Piped) -> io::Result<Vec<u8>> {
    let length = u64::try_from(number(companion)?).ok().filter(|&length| length <= LARGEST_TEXT);
    let mut text = vec![0; length.ok_or(io::ErrorKind::InvalidData)? as usize];
    companion.read_exact(&mut text).map(|()| text)
}

fn place(companion: &mut Piped) -> io::Result<Place> {
    let key = number(companion)? as PlaceKey;
    let kind = [Kind::Number, Kind::Word, Kind::More]
        .get(number(companion)? as usize)
        .copied()
        .ok_or(io::ErrorKind::InvalidData)?;
    Ok(Place { key, kind, name: String::from_utf8_lossy(&text(companion)?).into_owned() })
}
