//! banrye finds the smallest input on which a contest solution is wrong.

pub mod shrink;
pub mod text;
