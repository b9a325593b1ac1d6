//! These folders are embedded in the binary, so adding or editing a file there must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=corpus");
    println!("cargo::rerun-if-changed=src/run/runners");
}
