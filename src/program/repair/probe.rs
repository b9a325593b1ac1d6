//! Finding out by a run whether a program really reads or writes a file in place of a standard stream.

use super::redirect::{self, Stream};
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::program::{Builder, Source};
use crate::run::{End, Limits, Process, Request};
use std::time::Duration;

/// A program that has not read its input by now is not going to.
const PROBE_TIME: Duration = Duration::from_secs(2);

/// Repairs calls that open a file in place of a standard stream, if a run shows that they are live.
///
/// `sample` makes an input for that run.
pub fn undo_redirects(
    source: Source,
    limits: Limits,
    builder: &Builder,
    sample: impl FnOnce() -> Result<Vec<u8>>,
) -> Result<Source> {
    let redirects = redirect::find(&source);
    if redirects.is_empty() {
        return Ok(source);
    }
    let input = &sample()?;
    // A point for reading standard input, and another for not ending in silence.
    let probe = |source: &Source| -> Result<u8> {
        let program = builder.build(source, limits, false)?;
        let request = Request { input, args: &[], output_limit: 32 * MIB };
        let (outcome, read) = Process::new(program.plain.clone()).run_watching_input(request, PROBE_TIME)?;
        let silent = outcome.end == End::CLEAN && outcome.stdout.is_empty();
        Ok(if read { 1 + u8::from(!silent) } else { 0 })
    };

    // The fewest repairs that earn the most points are kept.
    let mut best = (probe(&source)?, source.clone());
    for streams in [&[Stream::Input][..], &[Stream::Output], &[Stream::Input, Stream::Output]] {
        let chosen: Vec<_> = redirects.iter().filter(|redirect| streams.contains(&redirect.stream)).collect();
        let each_is_there = streams.iter().all(|&stream| chosen.iter().any(|redirect| redirect.stream == stream));
        if best.0 == 2 || !each_is_there {
            continue;
        }
        let repaired = redirect::repaired(&source, &chosen);
        match probe(&repaired) {
            Ok(points) if points > best.0 => best = (points, repaired),
            Ok(_) | Err(Error::Compile(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(best.1)
}
