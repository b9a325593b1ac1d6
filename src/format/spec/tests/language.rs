//! What the language means, and what it refuses.

use super::{documented, small, text};
use crate::format::spec::Spec;
use crate::model::{InputFaultKind, SpecFaultKind as Kind, SpecPart};

#[test]
fn the_examples_of_the_documentation_parse() {
    assert!(documented().count() >= 8);
    assert!(documented().all(|example| Spec::parse(example).is_ok()));
}

#[test]
fn numbers_are_exact_however_they_are_written() {
    let spec = small("a:1e9 b:2*10^5 c:2^63-1 d:200_000 e:2.5e3 f:-2^2 g:-7/2 h:-7%3 i:(1 + 2)*3 j:max(1, 2,3) k:1e-2");
    assert_eq!(text(&spec.nth(0, 0).input), "1000000000 200000 9223372036854775807 200000 2500 -4 -4 2 9 3 0.01\n");
}

#[test]
fn each_form_accepts_what_it_means_and_nothing_else() {
    let cases: &[(&str, &[&str], &[&str])] = &[
        ("x:0.00..99.50", &["0.00", "99.5", "7"], &["99.51", "1.234", "-0.01", "."]),
        ("x:0.0..1.0 y:0..2; where x + y < 1.25", &["0.2 1"], &["0.3 1"]),
        ("d:{1,-1} 0 \"END\" # note", &["-1 0 END"], &["0 0 END", "1 1 END", "1 0 end", "1 0;END"]),
        ("n:1..9; p[i=2..n]:1..i-1", &["1", "3;1 2"], &["3;1 3", "3;2 1", "3;1"]),
        ("row:[.#\\]+-]{2}", &[".#", "]-"], &["...", ".,"]),
        ("repeat i=0..1 { a[i+1]:i..i }", &["0;1 1"], &["0;1", "1;1 1"]),
        ("repeat 1..2 { a:0..9 b:0..9 }; 0 0", &["0 1;0 0", "1 1;2 2;0 0"], &["1 1", "1 1;1 1;1 1;0 0", "1 1;0 0;0 0"]),
        ("repeat 1..3 { a:1..9 }; k:1..9", &["1;2", "1;2;3;4"], &["1", "1;2;3;4;5"]),
        ("a[1..3]:1..9 0", &["1 0", "1 2 3 0"], &["0", "1 2"]),
        ("(x:1..2 y:x..2)[2]", &["1 2 2 2"], &["1 2 2 1"]),
        (
            "repeat 2 { 1 x:1..9 or 2 x:1..9 y:1..9; where x != 5, y > x }",
            &["1 9;2 1 2"],
            &["1 5;1 1", "1 1;2 5 6", "1 1;2 2 2"],
        ),
        ("repeat 2 { n:1..9 m:1..9 }; where sum(n*m) <= 10, n <= m", &["2 4;1 2"], &["2 4;1 3", "2 1;1 1"]),
        ("repeat 2 { x:1..2 y:1..2 }; where distinct(x, y)", &["1 2;2 1"], &["1 2;1 2"]),
        ("repeat 2 { a[2]:1..9; where distinct(a) }", &["1 2;1 2"], &["1 2;3 3"]),
        ("a[3]:1..9; where sorted(a)", &["1 1 2"], &["1 2 1"]),
        ("a[3]:1..9; where increasing(-a)", &["3 2 1"], &["3 2 2"]),
        ("repeat 2 { w:[ab]{1,2} }; where increasing(w)", &["a;ab", "ab;b"], &["ab;a", "a;a"]),
        ("s:[A-Z]{1,4}; where s != \"END\"", &["E", "EN", "ENE", "ENDS"], &["END"]),
        ("s:[0-9]{1,3}; where s == 10 or \"007\" == s", &["10", "007"], &["1", "100", "7"]),
        ("repeat 2 { w:[ab]{1,2} }; where count(w, \"ab\") == 1", &["a;ab", "ab;ba"], &["ab;ab", "a;b"]),
        ("c:[a-z] d:[a-z] s:[a-z]{2}; where c < d, s <= \"m\"", &["a b am"], &["b a am", "a b an"]),
        ("s:[abc]{2}; where distinct(s)", &["ab"], &["aa"]),
        ("repeat 2 { r:[.S]{2} }; where count(r, \"S\") == 1", &["..;S."], &["..;..", "S.;S."]),
        (
            "a[3]:-9..9; where count(a < 0) == 1, min(a) >= -2, a[3] == max(a)",
            &["-2 0 5"],
            &["1 2 3", "-3 0 5", "-1 5 4"],
        ),
        ("a:0..9 b:0..9; where a == 0 or not b == 0, 0 <= a < 5", &["0 0", "4 1"], &["1 0", "5 1"]),
        ("s:[()]{0,6}; where balanced(s)", &["", "(())()"], &["(", ")(", "(()("]),
        ("repeat 2 { a[2]:0..9 }; where symmetric(a)", &["1 2;2 3"], &["1 2;3 1"]),
        ("repeat 3 { x:-1..1; where running(x) >= 0 }", &["1;-1;0"], &["1;-1;-1", "-1;1;1"]),
        ("repeat 3 { u:1..4 v:1..4 }; where tree(u, v)", &["1 2;4 2;3 4"], &["1 2;2 3;3 1", "1 1;2 3;3 4"]),
        ("repeat 2 { u:1..3 v:1..3 }; where simple(u, v)", &["1 2;3 2"], &["1 2;2 1", "1 2;3 3"]),
        ("repeat 3 { u:0..2 v:0..2 }; where connected(u, v)", &["0 0;0 1;2 1"], &["0 1;1 0;2 2"]),
        ("repeat 3 { u:1..3 v:1..3 }; where acyclic(u, v)", &["1 2;2 3;1 3"], &["1 2;2 3;3 1", "1 2;2 3;3 3"]),
        ("repeat 2 { u:1..3 v:1..3 }; where reachable(u, v)", &["1 2;2 3", "1 3;1 2"], &["2 1;2 3", "1 2;3 2"]),
        ("n:1..9; p[n-1]:1..n; where parents(p)", &["3;3 1", "3;1 1"], &["3;3 2", "3;2 1"]),
        ("n:1..9; p[n]:-1..n-1; where parents(p, -1)", &["3;2 0 -1", "1;-1"], &["3;1 0 -1", "2;-1 -1", "2;1 0"]),
        ("repeat 2 { d[2]:0..9 }; where diagonal(d) == 0", &["0 0;5 0"], &["1 2;2 0", "0 2;2 1"]),
        ("repeat 2 { d[2]:0..9 }; where off_diagonal(d) > 0", &["0 1;5 3"], &["1 0;2 1"]),
        ("repeat 3 { g:[.#]{3} }; where border(g) == \"#\"", &["###;#.#;###"], &["###;#..;###", "###;#.#;#.#"]),
        ("a[2]:1..9; x:1..9; where x in a", &["4 7;7"], &["4 7;5"]),
        ("repeat 2 { 1 x:1..9 or 2 y:1..9 }; where y in x", &["1 4;2 4"], &["2 4;1 4", "1 4;2 5"]),
        ("m:1..12 & \"/\" & d:1..31", &["12/31", "1/1"], &["13/1", "1 / 1", "1/", "1/32", "1/1/1"]),
        ("h:[a-z]{1,5} & t:[a-z]{2}", &["abc", "abcdefg"], &["ab", "abcdefgh"]),
        ("repeat 1..3 { h:0..2 & \":\" & m:0..2 }; \"0:0\"", &["0:1;0:0"], &["0:0;0:0", "0:0;1:1;0:0"]),
        ("repeat 1..3 { h:0..2 & \":\" & m:0..2 }; 0 & \":\" & 0", &["0:1;0:0"], &["0:0;0:0"]),
        ("h:0..9 & m:0..9", &["00", "47"], &["4", "470"]),
        ("x:[1-9][0-9]{0,2}", &["7", "100"], &["0", "07", "1000"]),
        ("a:1..9 b:1..9 c:a*b", &["2 3 6"], &["2 3 7"]),
        ("let r:1..9; n:r*r", &["1", "81"], &["0", "82", "3;9"]),
    ];
    for &(spec, valid, invalid) in cases {
        let parsed = small(spec);
        let read = |file: &str| parsed.read(file.replace(';', "\n").as_bytes());
        valid.iter().for_each(|file| assert!(read(file).is_ok(), "{spec} on {file}: {:?}", read(file)));
        invalid.iter().for_each(|file| assert!(read(file).is_err(), "{spec} on {file}"));
    }
}

#[test]
fn a_file_is_read_however_it_was_saved_but_checked_exactly() {
    let spec = small("n:0..3; a[n]:-9..9; s:[a-z]{2}");
    for file in ["\u{feff}2\r\n\r\n+1\t\u{2212}2 \r\nab", "2\n01\u{a0}-2\nab\n\n"] {
        assert_eq!(text(&spec.read(file.as_bytes()).unwrap()), "2\n1 -2\nab\n");
    }
    assert_eq!(text(&spec.read(b"0\nab").unwrap()), "0\n\nab\n");
    let fault = spec.check(b"2\n1 -2 \nab\n").unwrap_err();
    assert_eq!((fault.line, fault.kind), (2, InputFaultKind::Layout));
}

#[test]
fn a_computed_value_is_not_split_at_a_minus() {
    assert_eq!(Spec::parse("a:1..9 b:a -1").unwrap_err().place.piece, "a -1");
}

#[test]
fn a_broken_promise_is_quoted_without_its_comment() {
    let fault = small("a[2]:0..9\nwhere a >= 1  # positive\n").read(b"1 0").unwrap_err();
    assert_eq!(fault.kind, InputFaultKind::Broken { promise: "a >= 1".into() });
}

#[test]
fn a_fault_names_its_place_and_its_kind() {
    let cases = [
        ("", "", Kind::Expected(SpecPart::Field)),
        ("n m", " ", Kind::Expected(SpecPart::Values)),
        ("n:1..?", "?", Kind::Expected(SpecPart::NumberOrName)),
        ("n:1..5&&m:1..5", "&", Kind::Expected(SpecPart::Separator)),
        ("a[2]:1..5 & m:1..5", "a[2]:1..5", Kind::NotOneToken),
        ("s:[a-z]{1,3}[0-9]{1,3}", "[a-z]{1,3}[0-9]{1,3}", Kind::TwoLengths),
        ("let n:1..5; a[n]:1..5", "n", Kind::HiddenCount),
        ("n:1..5; repeat n { a:1..2", "", Kind::Expected(SpecPart::Symbol("}"))),
        ("s:[z-a]", "z-a", Kind::Expected(SpecPart::Letter)),
        ("n:1..5; where n", "", Kind::Expected(SpecPart::Comparison)),
        ("n:1..5 a[m]:1..2", "m", Kind::UnknownName { known: vec!["n".into()] }),
        ("n:1..5 n:1..5", "n", Kind::NameTaken),
        ("a[2]:1..5 k:1..a", "a", Kind::ListAsNumber),
        ("repeat 2 { n:1..5; where sum(n) < 4 }", "n", Kind::NumberAsList),
        ("s:[a-z]{2}; where sum(s) < 4", "s", Kind::WordAsNumber),
        ("x:{0.5,1.5}; where x > 1", "x > 1", Kind::NotComparable),
        ("x:{0.5,1.5}; where x != 0.5", "x != 0.5", Kind::NotComparable),
        ("s:[ab]{2} t:[ab]{2}; where s <= t", "s <= t", Kind::NotComparable),
        ("s:[0-9]{3}; where s < 100", "s < 100", Kind::NotComparable),
        ("o:{ab,ba} s:[ab]{2}; where s != o", "s != o", Kind::NotComparable),
        ("o[2]:{push,pop}; where sorted(o)", "sorted(o)", Kind::NotComparable),
        ("a[i=1..3]:1..5; where a[i] < a[i+1]", "a[i] < a[i+1]", Kind::LooksAhead),
        ("a[3]:1..5; k:1..5; where a < k", "a < k", Kind::LooksAhead),
        ("u:1..2 v:1..2; where tree(u, v)", "tree(u, v)", Kind::WrongArguments { usage: "tree(u, v)" }),
        ("a[1.5]:1..2", "1.5", Kind::NotWhole),
        ("n:1..10^100", "10^100", Kind::NumberTooLarge { digits: 36 }),
        ("n:1..1/0", "1/0", Kind::Undefined),
        ("n:5..1", "5..1", Kind::EmptyRange),
        ("n:1..5; where n > 5", "n > 5", Kind::Unsatisfiable),
        ("n:6..9; a[n]:1..5; where distinct(a)", "distinct(a)", Kind::Unsatisfiable),
        ("n:2..9; repeat n { u:1..n v:1..n }; where tree(u, v)", "tree(u, v)", Kind::Unsatisfiable),
        ("t:5..9; repeat t { n:3..9 }; where sum(n) <= 14", "sum(n) <= 14", Kind::Unsatisfiable),
        ("a[1e9]:0..1", "1e9", Kind::TooLarge { most_bytes: 64 << 20 }),
    ];
    for (spec, piece, kind) in cases {
        let fault = Spec::parse(spec).expect_err(spec);
        assert_eq!((fault.place.piece.as_str(), fault.kind), (piece, kind), "{spec}");
    }
}
