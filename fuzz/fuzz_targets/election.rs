//! Compares the two implementations of election, step by step.

#![no_main]

banrye_fuzz::compare_implementations!("election");
