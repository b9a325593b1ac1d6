//! Compares the two implementations of gears, step by step.

#![no_main]

banrye_fuzz::compare_implementations!("gears");
