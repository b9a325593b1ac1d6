//! Feeds raw bytes to every parser: no panic, and what parses prints and parses back the same.

#![no_main]

use banrye::fuzzing;

libfuzzer_sys::fuzz_target!(init: fuzzing::seed("parse", env!("CARGO_MANIFEST_DIR")), |data: &[u8]| fuzzing::parse(data));
