//! Feeds raw bytes to the reader of statements: no panic, and a draft parses and accepts the samples on its page.

#![no_main]

use banrye::fuzzing;

libfuzzer_sys::fuzz_target!(init: fuzzing::seed("statement", env!("CARGO_MANIFEST_DIR")), |data: &[u8]| {
    fuzzing::statement(data);
});
