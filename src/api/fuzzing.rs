//! What the fuzz targets and the benchmark call. This is not public API, and may change in any release.

pub use super::target::Target;

use crate::base::files::{self, name_of};
use crate::format::dice::Dice;
use crate::format::{spec, statement};
use crate::model::{LARGEST, MIB};
use crate::problem::{Problem, builtin};
use std::path::Path;
use std::sync::Arc;

fn problem(name: &str) -> &'static Arc<Problem> {
    builtin::find(name).expect("a target is named after its problem")
}

/// The target that compares a problem's two implementations, step by step.
pub fn built_in(name: &str, fuzz_folder: &str) -> Target {
    seed(name, fuzz_folder);
    Target::of(Arc::clone(problem(name)))
}

/// Panics unless whatever a parser accepts prints, and parses back, as the same input.
pub fn parse(data: &[u8]) {
    assert_eq!(builtin::changed_by_printing(data), None, "this problem changed an input by printing it");
}

/// Panics unless a spec is refused, or gives only inputs that it accepts and that a plain reading agrees on.
///
/// Returns whether it parsed.
pub fn spec(data: &[u8]) -> bool {
    spec::exercise(&String::from_utf8_lossy(data))
}

/// Panics unless a file is refused, or gives no draft, or gives one that parses and accepts the file's samples.
///
/// Returns whether there was a draft.
pub fn statement(data: &[u8]) -> bool {
    statement::exercise(data)
}

/// The generated input at `index` of a search, so that the benchmark can give a peer the same inputs.
pub fn generated(name: &str, seed: u64, index: u64) -> Vec<u8> {
    let cases = problem(name).generated(seed, index..index + 1);
    cases.expect("a built-in generator cannot fail").swap_remove(0).input
}

/// The input of a spec at its largest size, in this shape.
pub fn largest(spec: &str, shape: &str) -> Vec<u8> {
    let spec = spec::Spec::parse(spec).expect("the benchmark's spec is well formed");
    let shape = spec.all_shapes().iter().position(|known| known.name() == shape).expect("the shape suits the spec");
    let request = spec.request(Some(shape), spec.scales().iter().position(|&scale| scale == LARGEST));
    spec.draw(&mut Dice::seeded(1, 0), 0, request).input.into_text()
}

/// Copies the embedded corpus, the documented specs or the example statements into the fuzzer's working corpus, unless
/// `BANRYE_FUZZ_UNSEEDED` is set.
pub fn seed(target: &str, fuzz_folder: &str) {
    if std::env::var_os("BANRYE_FUZZ_UNSEEDED").is_some() {
        return;
    }
    let folder = Path::new(fuzz_folder).join("corpus").join(target);
    for (number, example) in spec::documented().enumerate().filter(|_| target == "spec") {
        let path = folder.join(format!("example-{number}"));
        files::write(&path, example.as_bytes()).expect("the fuzzer's corpus can be written");
    }
    if target == "statement" {
        for example in files::list(&Path::new(fuzz_folder).join("../tests/fixtures/statements")).unwrap_or_default() {
            let copied =
                files::read(&example, MIB).and_then(|text| files::write(&folder.join(name_of(&example)), &text));
            copied.expect("the fuzzer's corpus can be written");
        }
    }
    for problem in builtin::all().iter().filter(|problem| [&problem.name, "parse"].contains(&target)) {
        for entry in &problem.fixed {
            let path = folder.join(format!("{}-{}", problem.name, entry.name));
            entry
                .content
                .read()
                .and_then(|input| files::write(&path, &input))
                .expect("the fuzzer's corpus can be written");
        }
    }
}
