use super::*;
use crate::lang::grammar::Grammar::{C, Java, Python};

fn results(grammar: Grammar, text: &str) -> Vec<String> {
    let clues = Clues { words: vec!["Yes".into()], has_large_numbers: true, modulus: Some(97), ..Clues::default() };
    edits_of(&grammar.parse(text).unwrap(), &clues).iter().map(|edit| edit.applied_to(text)).collect()
}

#[track_caller]
fn assert_makes(grammar: Grammar, text: &str, changes: &[(&str, &str)]) {
    let results = results(grammar, text);
    for (old, new) in changes {
        assert!(text.contains(old) && results.contains(&text.replacen(old, new, 1)), "{old} never becomes {new}");
    }
}

#[test]
fn each_usual_slip_in_python_has_its_edit() {
    let text = "n, m = f()\nbest = 0\nfor i in range(n):\n    if i < m and ok:\n        best = min(best, i - m)\n    \
                print(i)\nprint('YES', best)\n";
    assert_makes(
        Python,
        text,
        &[
            ("i < m", "i <= m"),
            (" and ", " or "),
            ("range(n)", "range(n + 1)"),
            ("range(n)", "range(m)"),
            ("min(", "max("),
            ("i - m", "m - i"),
            ("n, m", "m, n"),
            ("best = 0", "best = 1"),
            ("    print(i)\n", ""),
            ("    print(i)", "print(i)"),
            ("YES", "Yes"),
            (", best)\n", ", best % 97)\n"),
            ("i - m)\n", "i - m)\n        break\n"),
            ("    if i", "    best = 0\n    if i"),
        ],
    );
}

#[test]
fn compiled_languages_get_wider_types_and_resets() {
    let text = "int seen[9];\nvector<int> v;\nvoid solve() {\n    int a = g(), b = 1 << a;\n    seen[a]++;\n    \
                v.push_back(a);\n    if (b) cout << a * b;\n}\n";
    assert_makes(
        C,
        text,
        &[
            ("int a =", "long long a ="),
            ("1 <<", "1LL <<"),
            ("a * b", "(long long)a * b"),
            ("    int a", "    memset(seen, 0, sizeof seen);\n    int a"),
            ("    int a", "    v.clear();\n    int a"),
            ("cout << a * b;", "{ cout << a * b; return; }"),
            ("[9]", "[10]"),
        ],
    );
    let text = "class A { void f(String s) { int n = in.nextInt(); if (s == t) g(n); } }";
    assert_makes(Java, text, &[("int n = in.nextInt", "long n = in.nextLong"), ("s == t", "s.equals(t)")]);
}

#[test]
fn a_name_is_replaced_only_by_one_of_its_type_that_is_in_scope() {
    let text = "int g;\nvoid other() { int hidden; }\nvoid f(int a, string s) { use(a); int later; }\n";
    let used: Vec<_> = results(C, text)
        .iter()
        .filter_map(|text| Some(text.split_once("use(")?.1.split_once(");")?.0.to_owned()))
        .collect();
    assert!(used.contains(&"g".into()), "{used:?}");
    assert!(["hidden", "s", "later"].iter().all(|name| !used.contains(&name.to_string())), "{used:?}");
}

#[test]
fn comments_stay_and_no_edit_is_made_twice() {
    let text = "# 1 < 2\nx = 1 + 1  # 한글 3\nprint(x)\n";
    let results = results(Python, text);
    assert!(
        results.len() > 10
            && results.iter().all(|new| new != text && new.starts_with("# 1 < 2\n") && new.contains("# 한글 3\n"))
    );
    assert_eq!(results.iter().collect::<HashSet<_>>().len(), results.len());
}
