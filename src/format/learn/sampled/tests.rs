//! A draft is what a contestant would have written, and always accepts its samples.

use super::{draft, values};
use crate::format::dice::Dice;
use crate::format::spec::Spec;

/// `/` stands for a line end in a sample, and `;` in a spec.
fn drafted(samples: &[&str]) -> String {
    let samples: Vec<_> = samples.iter().map(|sample| sample.replace('/', "\n")).collect();
    draft(&samples.iter().map(String::as_bytes).collect::<Vec<_>>()).unwrap().trim_end().replace('\n', "; ")
}

#[test]
fn typical_samples_give_their_formats() {
    let cases: &[(&[&str], &str)] = &[
        (&["3/1 2 3"], "n:1..100; a[n]:1..100"),
        (&["4 7/5 -2000 3 3", "1 1/9"], "n:1..100 m:1..100; a[n]:-1e4..1e4"),
        (&["5/3 1 5 2 4"], "n:1..100; a[n]:1..n; where distinct(a)"),
        (&["3/2/5 6/4/1 1 2 9/1/7"], "t:1..100; repeat t { n:1..100; a[n]:1..100 }"),
        (&["4/1 2/2 3/2 4"], "n:1..100; repeat n-1 { u:1..n v:1..n }; where tree(u, v)"),
        (
            &["4 2/7 2 9 4/1 2/1 3/3 4/2 1/3 2"],
            "n:1..100 m:1..100; a[n]:1..100; repeat n-1 { u:1..n v:1..n }; where tree(u, v); repeat m { i:1..n j:1..n }",
        ),
        (&["2//2/5 6//1/7"], "t:1..100; repeat t { blank:[.]{0}; n:1..100; a[n]:1..100 }"),
        (&["4/1 2/2 1/2 4"], "n:1..100; repeat n-1 { u:1..n v:1..n }"),
        (&["3 3/1 2 2/2 3 1/1 3 3"], "n:1..100 m:1..100; repeat m { u:1..n v:1..n x:1..100 }"),
        (&["3 3/..#/S.#/#.E"], "n:1..100 m:1..100; repeat n { s:[#.ES]{m} }"),
        (&["2 4/1011/1110"], "n:1..100 m:1..100; repeat n { s:[01]{m} }"),
        (&["2 4/1 0 0 1/0 0 1 1"], "n:1..100 m:1..100; repeat n { a[m]:0..1 }"),
        (&["4/push 50/pop/push 7/top"], "n:1..100; repeat n { \"pop\" or \"push\" x:1..100 or \"top\" }"),
        (&["3/2 7 8/0/3 4 5 6"], "n:1..100; repeat n { m:0..100 a[m]:1..100 }"),
        (&["5 6/7 8/11 3/0 0"], "repeat 1..100 { n:1..100 m:1..100 }; 0 0"),
        (&["2/0.5 -1.25/3.0 4"], "n:1..100; repeat n { x:0..100.0 y:-100.00..100.00 }"),
        (&["abacaba", "x"], "s:[a-z]{1,100}"),
    ];
    let found: Vec<_> = cases.iter().map(|(samples, _)| drafted(samples)).collect();
    let wrong: Vec<_> = found.iter().zip(cases).filter(|(found, (_, spec))| found != spec).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn any_samples_with_a_token_get_a_draft_that_accepts_them() {
    let pieces =
        ["1", "2", "3", "0", "-1", "007", "2.5", "a", "]", "\\", "-", "\"'", "#", "반", " ", " ", "\n", "\n", "\r\n"];
    for number in 0..1500 {
        let mut dice = Dice::seeded(1, number);
        let (count, known) = (dice.range(1..=3), dice.pick(&[0, 4]));
        let samples = dice.many(count, |dice| {
            let length = dice.range(1..=14);
            let piece = |dice: &mut Dice| {
                [dice.pick(&pieces[..if known > 0 { known } else { pieces.len() }]), dice.pick(&[" ", "\n"])].concat()
            };
            dice.many(length, piece).concat() + "1"
        });
        let text =
            draft(&samples.iter().map(String::as_bytes).collect::<Vec<_>>()).unwrap_or_else(|| panic!("{samples:?}"));
        let spec = Spec::parse(&text).unwrap();
        assert!(samples.iter().all(|sample| spec.read(sample.as_bytes()).is_ok()), "{text}");
    }
}

#[test]
fn the_letters_of_a_draft_are_never_taken_for_a_list_a_range_or_a_negation() {
    let signs: Vec<_> = "\"#'*+,-./019:;\\]^_anv|~–“”가".chars().collect();
    for (at, &first) in signs.iter().enumerate() {
        for (&second, &third) in
            signs[at..].iter().flat_map(|second| signs[at..].iter().map(move |third| (second, third)))
        {
            let word = String::from_iter([first, second, third]);
            let text = format!("n:1 a:2; s:{}{{3}}", values::letters(&[&word]));
            let spec = Spec::parse(&text).unwrap_or_else(|fault| panic!("{text}: {fault:?}"));
            assert!(spec.read(format!("1 2\n{word}").as_bytes()).is_ok(), "{text}");
        }
    }
}

#[test]
fn without_a_token_there_is_no_draft() {
    assert_eq!([draft(&[]), draft(&[b"1", b" \n"])], [None, None]);
}

#[test]
fn numbers_with_signs_between_them_are_fields_of_one_token() {
    let draft = |sample: &str| super::draft(&[sample.as_bytes()]).unwrap();
    assert!(draft("3\n09:30\n23:05\n11:59\n").contains(r#"x:[0-2][0-9]{1} & ":" & y:[0-5][0-9]{1}"#));
    assert!(draft("1/2\n17/3\n4/25\n0/0\n").ends_with("{ x:1..100 & \"/\" & y:1..100 }\n\"0/0\"\n"));
}
