//! Problems that the user brings: a directory in testcase.ac's layout, a Kattis package, or loose files.

mod beside;
pub mod companion;
mod editors;
mod files;
mod find;
mod generators;
mod interactive;
mod judging;
mod kattis;
mod leniency;
mod metadata;
mod narrowed;
mod open;
mod other_layouts;
mod programs;
mod reference;
mod references;
mod rejected;
mod samples;
mod soundness;
mod spec;
mod stated;
mod statement;
pub mod template;
mod testcase_ac;
mod time_limit;
mod tracer;
mod validator;

pub use beside::discover;
pub use editors::EditorTests;
pub use files::{GeneratorFile, Package, SpecSource};
pub use find::{find, packages_in};
pub use open::{Setup, open, outline, replace_references};
pub use samples::sample;
pub use spec::of_spec;
pub use statement::Statement;
