//! Compares the two implementations of disk, step by step.

#![no_main]

banrye_fuzz::compare_implementations!("disk");
