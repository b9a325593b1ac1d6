//! What the three comparing targets have in common.

/// A target whose inputs are judge-format text, with the mutator that keeps them valid.
#[macro_export]
macro_rules! compare_implementations {
    ($problem:literal) => {
        use banrye::fuzzing;
        use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};

        fuzz_target!(init: fuzzing::seed($problem, env!("CARGO_MANIFEST_DIR")), |data: &[u8]| -> Corpus {
            if fuzzing::compare($problem, data) { Corpus::Keep } else { Corpus::Reject }
        });

        fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            fuzzing::mutate($problem, data, size, most, seed, fuzzer_mutate)
        });
    };
}
