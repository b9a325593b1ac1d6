//! BOJ 17822: concentric disks turn, and equal neighbours are erased.

pub mod input;
pub mod matrix_bfs;
pub mod union_find;
