//! Repairs that let a file be tested as its author meant it. Each is made on a copy, keeps
//! every line where it is, and is reported as a warning.

pub mod encoding;
mod forms;
pub mod java;
pub mod mask;
pub mod probe;
mod redirect;
