use super::*;
use std::time::Duration;

fn page(text: &str) -> Page {
    read(text.as_bytes()).unwrap()
}

fn samples(page: &Page) -> Vec<(&str, Option<&str>)> {
    page.samples.iter().map(|sample| (sample.input.as_str(), sample.answer.as_deref())).collect()
}

fn limits(page: &Page) -> (Option<Duration>, Option<u64>) {
    (page.terms.limits.time, page.terms.limits.memory.map(|bytes| bytes / MIB))
}

fn judge(page: &Page) -> Option<&str> {
    page.terms.judge.map(|judge| judge.name)
}

fn terms_of_output(output: &str) -> Terms {
    page(&format!("## Input\n\nOne integer.\n\n## Output\n\n{output}")).terms
}

#[test]
fn a_page_of_boj_is_read_without_its_menus_and_subtasks() {
    let page = page(
        "<!DOCTYPE html><meta content='Baekjoon Online Judge'><ul><li>문제<li>랭킹</ul>
        <h1>상자 <span>스페셜 저지</span></h1>
        <table><tr><th>시간 제한<th>메모리 제한<th>제출</tr><tr><td>0.5 초 (추가 시간 없음)<td>128 MB<td>7</table>
        <h2>문제</h2><p>상자를 쌓는다.<h2>입력</h2><p>첫째 줄에 N이 주어진다.&nbsp;(1 &le; N &lt; 10<sup>5</sup>)</p>
        <h2>출력</h2><p><code>YES</code>를 출력한다.</p><section style='display: none'><h2>제한</h2>없음</section>
        <h2>서브태스크 1 (5점)</h2><p>N = 1</p>
        <h2>예제 입력 1 <button>복사</button></h2><pre>3 \n</pre><h2>예제 출력 1</h2><pre>YES</pre>
        <h2>문제</h2><p>전체 문제</p>",
    );
    assert_eq!([&page.story, &page.constraints, &page.output], ["상자를 쌓는다.", "", "`YES`를 출력한다."]);
    assert_eq!(page.input, "첫째 줄에 N이 주어진다. (1 ≤ N < 10^{5})");
    assert_eq!(samples(&page), [("3\n", Some("YES\n"))]);
    assert_eq!((judge(&page), limits(&page)), (Some("boj"), (Some(Duration::from_millis(500)), Some(128))));
    assert!(page.terms.several_answers.is_some());
}

#[test]
fn a_page_of_codeforces_has_its_samples_line_by_line() {
    let page = page(
        r#"<html><div>Virtual participation</div><div class="problem-statement"><div class="header"><div>A. Boxes</div>
        <div><div class="property-title">time limit per test</div>2 seconds</div>
        <div><div class="property-title">memory limit per test</div>256 megabytes</div>
        <div><div class="property-title">input</div>standard input</div>
        <div><div class="property-title">output</div>standard output</div></div><div><p>Stack boxes.</p></div>
        <div class="input-specification"><div class="section-title">Input</div><p>One integer $$$n$$$.</p></div>
        <div class="output-specification"><div class="section-title">Output</div><p>Print it.</p></div>
        <div><div class="section-title">Example</div>
        <div><div class="title">Input<div class="input-output-copier">Copy</div></div><pre><div>2</div><div>1 2</div></pre></div>
        <div><div class="title">Output</div><pre>1<br>2<br></pre></div></div></div><div>Contest materials</div>"#,
    );
    assert_eq!([&page.story, &page.input, &page.output], ["Stack boxes.", "One integer $n$.", "Print it."]);
    assert_eq!(samples(&page), [("2\n1 2\n", Some("1\n2\n"))]);
    assert_eq!((judge(&page), limits(&page)), (Some("codeforces"), (Some(Duration::from_secs(2)), Some(256))));
}

#[test]
fn a_page_of_atcoder_is_read_in_english_whichever_language_it_showed() {
    let page = page(
        r#"<html><p>Time Limit: 2 sec / Memory Limit: 1024 MiB</p>
        <span class="lang-ja"><h3>入力例 1</h3><pre>9</pre></span><span class="lang-en" style="display: none">
        <h3>Problem Statement</h3><p>Add.</p><h3>Constraints</h3><ul><li><var>1 \leq N \leq 9</var></li></ul>
        <h3>Input</h3><p>The input is given from Standard Input in the following format:</p><pre><var>N</var>
<var>S_1</var><var>S_2</var></pre><h3>Sample Input 1</h3><pre>1</pre><h3>Sample Output 1</h3><pre>2</pre><pre>1+1</pre></span>"#,
    );
    assert_eq!([&page.story, &page.constraints], ["Add.", r"$1 \leq N \leq 9$"]);
    assert!(page.input.ends_with("format:\n> $N$\n> $S_1$$S_2$"), "{}", page.input);
    assert_eq!(samples(&page), [("1\n", Some("2\n"))]);
    assert_eq!((judge(&page), limits(&page)), (Some("atcoder"), (Some(Duration::from_secs(2)), Some(1024))));
}

#[test]
fn kattis_has_samples_side_by_side_and_cses_under_plain_words() {
    let start = "<html><h2>Input</h2><p>A word.</p><h2>Output</h2><p>A word.</p>";
    let kattis = "<table><tr><th>Sample Input 1<th>Sample Output 1<tr><td><pre>a</pre><td><pre>b</pre></table>";
    let cses = "<h1>Example</h1><p>Input:</p><pre>a</pre><p>Output:</p><pre>b</pre>";
    for end in [kattis, cses] {
        assert_eq!(samples(&page(&format!("{start}{end}"))), [("a\n", Some("b\n"))]);
    }
}

#[test]
fn a_drawn_formula_is_read_once() {
    let mathml = "<msup><mn>10</mn><mn>5</mn></msup>";
    let drawings = [
        format!(
            "<var><span class=katex><span><math><semantics>{mathml}<annotation>10^{{5}}</annotation></semantics></math>\
             </span><span class=katex-html aria-hidden=true>105</span></span></var>"
        ),
        format!(
            "<span class=MathJax_Preview>105</span><span class=MathJax><nobr aria-hidden=true>105</nobr>\
             <math>{mathml}</math></span><script type='math/tex'>10^{{5}}</script>"
        ),
        format!("<mjx-container><mjx-math aria-hidden=true>105</mjx-math><math>{mathml}</math></mjx-container>"),
        format!("<mjx-container><math>{mathml}</math><span aria-hidden=true class=mjx-copytext>$10^{{5}}$</span>"),
        "<span class=tex-span>10<sup>5</sup></span>".into(),
        r"\(10^{5}\)".into(),
    ];
    for drawing in drawings {
        assert_eq!(
            page(&format!("<html><h2>Input</h2><p>At most {drawing}</p>")).input,
            "At most $10^{5}$",
            "{drawing}"
        );
    }
}

#[test]
fn a_bound_that_is_only_a_picture_is_ambiguous() {
    let page = page("<html><h2>Input</h2><p>A line.</p><p>One integer (<img class=tex-formula src=a.png>).</p>");
    assert_eq!(page.ambiguous, ["One integer ([picture])."]);
}

#[test]
fn markdown_keeps_formulas_and_code_as_they_are() {
    let page = page(
        "# Boxes\n\n## Constraints\n\n- **All** of $a_i<b_i*c_i*2$ are *distinct*, and a<b.\n- Each is `*` or `<`.\n\n\
         ## Input\n\n> $N$\n> \n> $a_1$ $a_2$\n\nThe second line has the heights of the boxes, which stand in\na row.\n\n\
         ```input1\n<a\n```\n\n```output1\n1\n```\n\n```output1\nan explanation\n```",
    );
    assert_eq!(page.constraints, "All of $a_i<b_i*c_i*2$ are distinct, and a<b.\nEach is `*` or `<`.");
    assert_eq!(page.input, "> $N$\n> $a_1$ $a_2$\nThe second line has the heights of the boxes, which stand in a row.");
    assert_eq!(samples(&page), [("<a\n", Some("1\n"))]);
}

#[test]
fn latex_is_read_in_both_styles() {
    let olymp = page(
        "\\begin{problem}{Boxes}{standard input}{standard output}{1 second}{64 megabytes}\nStack \\emph{them}.\n\n\
         \\InputFile\nOne~integer $n$ % a remark\nand\n\\t{\\#}.\n\n\\OutputFile\nIt.\n\n\\Examples\n\\begin{example}\n\
         \\exmp{1\n2\n}{3\n}%\n\\end{example}\n\\end{problem}",
    );
    assert_eq!([&olymp.story, &olymp.input], ["Stack them.", "One integer $n$ and `#`."]);
    assert_eq!(
        (samples(&olymp), limits(&olymp)),
        (vec![("1\n2\n", Some("3\n"))], (Some(Duration::from_secs(1)), Some(64)))
    );

    let kattis =
        page("\\problemname{Boxes}\n\\section*{Input}\n\\begin{itemize}\\item $n$,\\item 10\\,000\\end{itemize}");
    assert_eq!((kattis.input.as_str(), judge(&kattis)), ("$n$,\n10000", Some("kattis")));
}

#[test]
fn copied_text_has_samples_and_limits_but_no_answer_that_runs_into_its_explanation() {
    let page = page(
        "상자\n시간 제한\t메모리 제한\t제출\n2 초\t512 MB\t7\n문제\n쌓는다.\n\n입력\n첫째 줄에 N이 주어진다.\n\n출력\n높이\n\n\
         예제 입력 1 복사\n1\n\n2\n예제 출력 1 복사\n3\n\n이렇게 쌓는다.\n예제 입력 2\nCopy\n4\n예제 출력 2\n5\n이렇게 쌓는다.",
    );
    assert_eq!(samples(&page), [("1\n\n2\n", Some("3\n")), ("4\n", None)]);
    assert_eq!((page.story.as_str(), limits(&page)), ("쌓는다.", (Some(Duration::from_secs(2)), Some(512))));
}

#[test]
fn an_explanation_that_breaks_off_at_a_formula_is_no_part_of_an_answer() {
    let page = page(
        "Input\nA \n1\n\u{200b}\n \nSample Input 1\n3\nSample Output 1\n1\nHe takes \n(1,2).\n\
         Sample Input 2\n4\nSample Output 2\n2\n\nIf \nA=4.",
    );
    assert_eq!(samples(&page), [("3\n", None), ("4\n", Some("2\n"))]);
}

#[test]
fn what_copying_does_to_a_formula_is_undone_where_that_is_sure() {
    let cases = [
        ("One integer nn (1≤n≤1051≤n≤105).", "One integer n (1≤n≤105)."),
        ("One integer 𝑛\nn\n (1≤n≤105\n1\n≤\nn\n≤\n10\n5\n).", "One integer $n$ ($1≤n≤10^{5}$)."),
        ("1≤A \ni\n\u{200b}\n ≤10 \n9\n ", "1≤A_{i}≤10^{9}"),
        (
            "Then n\n integers a1,a2,…,an\n (1≤ai≤n\n), an array.",
            "Then n integers a_{1},a_{2},…,a_{n} (1≤a_{i}≤n), an array.",
        ),
        ("H \nW\nS \n1\n\u{200b}\n ", "H W\nS_{1}"),
        ("A word such as murmur, and 11.", "A word such as murmur, and 11."),
    ];
    for (copied, mended) in cases {
        let page = page(&format!("input\nstandard input\nInput\n{copied}\nOutput\nIt."));
        assert_eq!((page.input.as_str(), page.ambiguous.len()), (mended, 0));
    }
    assert_eq!(page("Input\n1≤n≤91≤n≤9\nEach is at most 1010.").ambiguous, ["Each is at most 1010."]);
}

#[test]
fn the_output_section_says_which_outputs_are_right() {
    for tolerance in ["Its absolute or relative error must not exceed $10^{-6}$.", "오차는 0.000001까지 허용한다."]
    {
        assert_eq!(terms_of_output(tolerance).tolerance, Some(1e-6), "{tolerance}");
    }
    for several in ["If there are several answers, print any of them.", "답이 여러 개라면 아무거나 출력한다."]
    {
        assert_eq!(terms_of_output(&format!("Print it. {several}")).several_answers.as_deref(), Some(several));
    }
    assert!(terms_of_output("You may print each letter in any case.").ignores_case);
    assert!(terms_of_output("This is an interactive problem.").interactive.is_some());

    let exact = terms_of_output("If there are several answers, print the least. Print 0.1 if any box falls.");
    assert!(exact.several_answers.is_none() && exact.tolerance.is_none() && !exact.ignores_case);
}

#[test]
fn what_is_no_statement_is_refused_with_its_reason() {
    let cases = [
        ("int main() {}".to_owned(), StatementFault::NoSections),
        ("%PDF-1.7".into(), StatementFault::Pdf),
        (format!("<html>{}", "<div>".repeat(100_000)), StatementFault::TooDeep),
        ("a".repeat(20 << 20), StatementFault::TooLarge),
        (format!("Input\n{}", "A line.\n".repeat(20_000)), StatementFault::TooLarge),
    ];
    for (text, fault) in cases {
        assert_eq!(read(text.as_bytes()).err(), Some(fault));
    }
}

#[test]
fn a_free_order_and_a_distance_from_the_answer_are_terms_too() {
    assert!(terms_of_output("Print the two positions, in either order.").several_answers.is_some());
    assert_eq!(terms_of_output("It is accepted if it is within $10^{-4}$ of the answer.").tolerance, Some(1e-4));
}

#[test]
fn korean_in_its_parts_reads_as_it_does_whole() {
    use unicode_normalization::UnicodeNormalization;
    let in_parts: String = "입력\n첫째 줄에 N이 주어진다.\n출력\n답".nfd().collect();
    assert_eq!(page(&in_parts).input, "첫째 줄에 N이 주어진다.");
}
