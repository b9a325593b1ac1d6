use super::phrases::rows_found_in;
use super::*;

/// A line of `tests.txt`: an input section, a sample, the draft, and how many points it leaves open.
struct Example {
    input: String,
    sample: String,
    spec: &'static str,
    open: usize,
}

fn examples() -> Vec<Example> {
    let example = |line: &'static str| {
        let [input, sample, spec, open] = line.split(" ⇒ ").collect::<Vec<_>>()[..] else {
            panic!("four parts in {line}")
        };
        Example {
            input: input.replace(" ¶ ", "\n"),
            sample: sample.replace(" / ", "\n"),
            spec,
            open: open.parse().unwrap(),
        }
    };
    include_str!("tests.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(example).collect()
}

fn drafted(story: &str, input: &str, sample: &str) -> Draft {
    draft(&Sections { story, input, constraints: "", output: "" }, &[sample.as_bytes()]).unwrap()
}

fn on_one_line(draft: &Draft) -> String {
    let lines: Vec<_> =
        draft.text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    lines.join("; ").replace("{;", "{").replace("; }", " }")
}

#[test]
fn each_example_gives_its_draft() {
    for Example { input, sample, spec, open } in examples() {
        let draft = drafted("", &input, &sample);
        assert_eq!((&*on_one_line(&draft), draft.open.len()), (spec, open), "{input}\n{}", draft.text);
    }
}

#[test]
fn each_phrase_is_in_an_example() {
    let sections =
        |example: &Example| Text::of(&Sections { story: "", input: &example.input, constraints: "", output: "" });
    let patterns: Vec<_> =
        examples().iter().flat_map(|example| sections(example).sentences).map(|sentence| sentence.pattern).collect();
    // Some phrases are held to what stands before or after a mark.
    let mark = crate::base::text::regex(r"[VELRQ]\d+");
    let pieces = patterns.iter().flat_map(|pattern| mark.split(pattern)).map(str::to_owned);
    let missing: Vec<_> =
        rows_found_in(&pieces.chain(patterns.clone()).collect::<Vec<_>>()).filter(|(_, is_found)| !is_found).collect();
    assert!(missing.is_empty(), "{missing:#?}");
}

const LIST: &str =
    "The first line has $n$ ($1 \\le n \\le 9$). The next line has $n$ integers $a_i$ ($1 \\le a_i \\le 50$).";

#[test]
fn a_line_has_the_sentence_that_it_comes_from() {
    let text = drafted("", LIST, "2\n4 7").text;
    assert!(text.starts_with("# The first line has $n$ ($1 \\le n \\le 9$).\nn:1..9\n# The next line"), "{text}");
}

#[test]
fn a_guarantee_in_the_story_is_open_and_its_other_sentences_are_not() {
    let (task, promise) =
        ("Count the pairs with $1 \\le a_i \\le 3$ that are distinct.", "It is guaranteed that a pair exists.");
    let draft = drafted(&format!("{task} {promise}"), LIST, "2\n4 7");
    assert_eq!((&*on_one_line(&draft), &draft.open[..]), ("n:1..9; a[n]:1..50", &[promise.to_owned()][..]));
}

#[test]
fn a_bound_that_a_sample_breaks_is_dropped_and_open() {
    let draft = drafted("", LIST, "2\n4 70");
    assert_eq!(on_one_line(&draft), "n:1..9; a[n]:1..70");
    assert!(draft.open.contains(&"a > 50".to_owned()), "{:?}", draft.open);
}

#[test]
fn a_power_that_copying_has_flattened_is_open() {
    let draft = drafted("", "The only line has n (1 ≤ n ≤ 105).", "7");
    assert_eq!((&*on_one_line(&draft), &draft.open[..]), ("n:1..1e5", &["105 stands for 10^5".to_owned()][..]));
}

#[test]
fn a_guarantee_in_the_output_section_is_open() {
    let promise = "It is guaranteed that such a pair exists.";
    let output = &format!("Print two distinct positions. {promise}");
    assert_eq!(
        draft(&Sections { story: "", input: LIST, constraints: "", output }, &[b"2\n4 7"]).unwrap().open,
        [promise]
    );
}

#[test]
fn a_promise_that_only_the_story_makes_is_supposed_or_open() {
    let sorted = drafted("You are given a sorted array $a$.", LIST, "2\n4 7");
    assert_eq!((&*on_one_line(&sorted), sorted.open.len()), ("n:1..9; a[n]:1..50; where sorted(a)", 1));
    let promise = "Every value comes twice.";
    assert_eq!(drafted(promise, LIST, "2\n4 4").open, [promise]);
    for promise in ["만들 수 없는 경우는 없다.", "높이는 모두 다르며, 폭은 없다."] {
        assert_eq!(drafted(promise, LIST, "2\n4 7").open.len(), 1, "{promise}");
    }
    assert!(drafted("You are given an array. Find a sorted part of it.", LIST, "2\n4 7").open.is_empty());
}

#[test]
fn numbers_at_the_edge_of_128_bits_and_empty_quotes_do_not_panic() {
    let most = i128::MAX;
    for input in [format!("> $N$\n$N$ is $-{most}$ or $9$."), format!("> $N$\n$1 \\le N \\le 10^{{{most}}}$")] {
        assert!(drafted("", &input, "9").text.contains('9'));
    }
    let input = "The first line has $n$. The next $n$ lines have ``, `#` or ``.";
    let drafted = draft(&Sections { story: "", input, constraints: "", output: "" }, &[]);
    assert!(drafted.is_none_or(|draft| !draft.open.is_empty()));
}

#[test]
fn a_grid_that_the_story_draws_is_no_list_of_queries() {
    let draft = drafted(
        "> RRG\n> GGB\n> BBB",
        "첫 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개 줄에 그림이 주어진다.",
        "3\nRRG\nGGB\nBBB",
    );
    assert_eq!(on_one_line(&draft), "N:1..9; repeat N { s:[BGR]{N} }");
}
