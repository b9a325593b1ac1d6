//! Tests of specs as a whole, over formats that real statements have.

mod generating;
mod hurried;
mod language;
mod robustness;
mod shapes;
mod shrinking;
mod terminators;
mod worst_cases;

use super::{Input, Spec, documented};
use crate::base::text::tokens;

/// Low enough that the largest inputs are quick to make, and high enough that they are large.
const ROOM: usize = 1 << 16;

/// Formats beyond those of the documentation.
const MORE: &[&str] = &[
    "repeat 4 { gear:[01]{8} }; k:1..100; repeat k { g:1..4 d:{1,-1} }",
    "n:2..50 m:2..50 t:1..50; repeat n { a[m]:1..1000 }; repeat t { x:2..n d:0..1 k:1..m-1 }",
    "n:5..20; repeat n { a[n]:1..100 }",
    "n:1..1e18",
    "a:0..2^64-1 b:1..a p:2..1e9; where prime(p), gcd(a, b) == 1",
    "n:1..1e6 m:1..1e6; where n*m <= 1e4, n % 2 == 0; repeat n { a[m]:0..1 }; where count(a, 1) >= 1",
    "n:1..1e5; x[n]:-1e9..1e9; where increasing(x)",
    "n:1..1e5; x[n]:1..100; where sorted(-x)",
    "n:1..1e5; x[n]:1..1000; where distinct(x), x % 2 == 1",
    "n:2..1e5; p[i=1..n]:1..n; where distinct(p), p != i",
    "n:1..1e5; repeat n { x:0..30 y:0..30 }; where distinct(x, y), abs(x) + abs(y) > 0",
    "n:1..1e3; (l:1..1e9 r:l..1e9)[n]; where sorted(l)",
    "n:1..1e3 s:n..1e9; a[n]:1..1e9; where sum(a) == s",
    "n:1..1e3; a[n]:1..1e9; b[n]:1..1e9; where a <= b, max(b) >= 5; k:1..sum(a)",
    "n:1..1e3; a[i=1..n]:1..3; where a[i] != a[i-1]",
    "s:[()]{2,1e4}; where balanced(s)",
    "s:[a-z]{1,1e3}; t:[a-z]{len(s)}; where s != t",
    "x:[0-9]{1,100}; where x[1] != 0",
    "n:1..1e3; repeat n { w:[a-z]{1,1e3} }; where distinct(w), sum(len(w)) <= 5000",
    "n:0..5; s:[ab]{n}; a[n]:1..2; t:[ab]{0,3}; k:1..2",
    "repeat 1..50 { s:[A-Z]{1,3} }; \"E\"",
    "repeat 1..20 { n:1..50; a[n]:0..9 }; 0",
    "repeat 1..20 { a[1..5]:0..9 }",
    "n:1..40; repeat i=1..n { d[j=1..n]:0..100; where (d == 0) == (i == j) }; where symmetric(d)",
    "n:1..30; repeat n { a[n]:1..n*n }; where distinct(a)",
    "k:0..12; a[2^k]:0..9",
    "n:1..1e3; repeat n { x:-1.000..1.000 y:x..2.0 }",
    "n:1..1e3 m:0..1e3; repeat m { u:1..n v:1..n }; where acyclic(u, v), distinct(u, v)",
    "n:1..1e3 m:0..1e3; repeat m { u:0..n-1 v:u+1..n-1 }; where simple(u, v)",
    "n:2..1e3 m:1..2e3; repeat m { u:1..n v:1..n }; where u != v, distinct(u, v), connected(u, v)",
    "n:1..1e9 m:0..1e3; u[m]:1..n; v[m]:1..n; w[m]:1..9; where simple(u, v)",
    "n:1..1e3 m:0..1e3; repeat m { u:1..n v:1..n }; s:1..n t:1..n",
    "t:1..100; repeat t { n:2..1e3; c[n]:1..n; repeat n-1 { u:1..n v:1..n }; where tree(u, v), u < v }; where sum(n) <= 1e3",
    "n:1..1e3 q:1..1e3; repeat n-1 { u:1..n v:1..n }; where tree(u, v); repeat q { x:1..n y:1..n }",
    "t:1..1e3; repeat t { n:1..1e3 m:1..1e3; repeat n { row:[01]{m} } }; where sum(n*m) <= 1e4",
    "n:1..1e3; repeat n { k:0..n; a[k]:1..n; where distinct(a) }; where sum(k) <= 3000",
    "n:2..1e3; p[n-1]:1..n; where parents(p)",
    "n:1..1e3; repeat n { w:1..9 p:0..n }; where parents(p, 0)",
    "n:1..1e3 m:n-1..2e3; repeat m { u:1..n v:1..n }; where reachable(u, v)",
    "n:2..1e3 m:n-1..n+9; repeat m { u:1..n v:1..n }; where reachable(u, v), acyclic(u, v)",
    "n:3..30 m:3..30; repeat n { g:[.#]{m} }; where border(g) == \"#\"",
    "n:1..30 m:1..30; repeat n { g[m]:0..1 }; where first_cell(g) == 1, last_cell(g) == 1",
    "q:1..1e3; repeat q { 1 x:1..1e9 or 2 y:1..1e9 }; where y in x",
    "n:1..1e3; repeat n { m:1..12 & \"/\" & d:1..28 s:[a-z]{1,5} & \":\" }",
    "x:[1-9][0-9]{0,999}",
    "n:1..1e3; a[n]:1..99; s:sum(a)",
    "n:1..1e3; repeat n { w:[a-z]{1,9} }; where sorted(w)",
    "t:1..99; repeat t { let r:1..1e4; n:r*r }",
    "q:1..1e3; repeat q { c:{+} x:1..9 or c:{?} or 0 x:1..99 }; where count(c, \"?\") >= 1",
];

fn all_specs() -> impl Iterator<Item = Spec> {
    documented().chain(MORE.iter().copied()).map(small)
}

fn small(text: &str) -> Spec {
    Spec::parse_within(text, ROOM).unwrap_or_else(|fault| panic!("{text}: {fault:?}"))
}

fn text(input: &Input) -> &str {
    str::from_utf8(input.text()).unwrap()
}

fn numbers(text: &[u8]) -> Vec<i128> {
    tokens(text).filter_map(|token| str::from_utf8(token).ok()?.parse().ok()).collect()
}

#[track_caller]
fn assert_valid(spec: &Spec, input: &[u8]) {
    if let Err(fault) = spec.check(input) {
        panic!("{}\n{fault:?}\n{:.400}", spec.text(), String::from_utf8_lossy(input));
    }
}
