//! From a source file to a program that can be run.
//!
//! Each language has a module, and `table` lists them. No other code knows one language from another.

mod anchor;
mod blame;
mod build;
mod builder;
mod c;
mod cache;
mod code;
mod csharp;
mod edits;
mod go;
mod grammar;
mod instance;
mod java;
mod javascript;
mod kotlin;
mod language;
mod libraries;
mod line_table;
mod modulus;
mod narrow_long;
mod neighbours;
mod other_files;
mod own_folder;
mod probe;
mod program;
mod python;
mod reads;
mod repair;
mod rust;
mod source;
mod stack;
mod start;
mod static_data;
mod switched;
mod table;
mod traced;
mod uncalled;
mod version;

pub use build::optional;
pub use builder::Builder;
pub use c::{SANITIZER_EXIT, missing_header};
pub use edits::{Clues, Edit, Effect, Odds, edits_of};
pub use grammar::Parsed;
pub use instance::{Instance, fix_hash_seed};
pub use narrow_long::with_judges_long;
pub use own_folder::OwnFolder;
pub use probe::undo_redirects;
pub use program::Program;
pub use python::is_python_2;
pub use reads::Reads;
pub use source::{Options, Source};
pub use switched::{Copying, Sites, Switched, Watch};
pub use table::{Dialect, LANGUAGES};
pub use traced::{Aim, Traced};
