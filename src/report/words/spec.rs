//! What is wrong with a spec, or with an input that is read by one, in words.

use crate::base::text::clip;
use crate::model::{
    Allowed, Expectation, Found, InputFault, InputFaultKind, Position, Slip, SpecFault, SpecFaultKind, SpecPart,
    SpecPlace,
};
use crate::report::locale::say;
use crate::report::text::{counted, printable_line};
use textwrap::core::display_width;

/// How many characters of a long line are shown on each side of a fault.
const CONTEXT: usize = 50;
/// How many names or words of a long list are shown.
const LISTED: usize = 20;

/// The line of the spec, a caret under the fault, and a sentence.
pub fn spec_fault(file: Option<&str>, fault: &SpecFault) -> String {
    let SpecPlace { line, before, piece, after } = &fault.place;
    let column = before.chars().count() + 1;
    let shown = |text: &str| printable_line(&text.replace('\t', " "));
    let lead = match before.char_indices().nth_back(CONTEXT) {
        Some((start, _)) => format!("…{}", shown(&before[start..])),
        None => shown(before),
    };
    let (piece, after) = (shown(&clip(piece, 2 * CONTEXT)), shown(&clip(after, CONTEXT)));
    let caret = " ".repeat(display_width(&lead)) + &"^".repeat(display_width(&piece).max(1));
    let sentence = sentence(&fault.kind, &piece);
    let place = match file {
        Some(file) => say!("spec-place-in-file", line, column, file),
        None => say!("spec-place", line, column),
    };
    format!("{place}: {sentence}\n  {lead}{piece}{after}\n  {caret}")
}

fn sentence(kind: &SpecFaultKind, piece: &str) -> String {
    match kind {
        SpecFaultKind::Expected(part) => expected(*part),
        SpecFaultKind::Slip { slip, meant, other } => {
            respelling(*slip, piece, &printable_line(meant), &printable_line(other))
        }
        SpecFaultKind::UnknownName { known } if known.is_empty() => {
            say!("spec-undeclared", piece)
        }
        SpecFaultKind::UnknownName { known } => {
            say!("spec-undeclared-among", piece, known = listed(known))
        }
        SpecFaultKind::UnknownFunction { known } => {
            say!("spec-unknown-function", piece, known = known.join(", "))
        }
        SpecFaultKind::NameTaken => say!("spec-name-taken", piece),
        SpecFaultKind::ListAsNumber => {
            say!("spec-list-as-number", piece)
        }
        SpecFaultKind::NumberAsList => say!("spec-number-as-list", piece),
        SpecFaultKind::WordAsNumber => say!("spec-word-as-number", piece),
        SpecFaultKind::NotComparable => say!("spec-not-comparable", piece),
        SpecFaultKind::UnrelatedLists => say!("spec-unrelated-lists", piece),
        SpecFaultKind::LooksAhead => say!("spec-looks-ahead", piece),
        SpecFaultKind::WrongArguments { usage } => {
            say!("spec-wrong-arguments", usage)
        }
        SpecFaultKind::HiddenCount => say!("spec-hidden-count", piece),
        SpecFaultKind::NotOneToken => say!("spec-not-one-token", piece),
        SpecFaultKind::TwoLengths => say!("spec-two-lengths", piece),
        SpecFaultKind::NotWhole => say!("spec-not-whole", piece),
        SpecFaultKind::NumberTooLarge { digits } => {
            say!("spec-number-too-large", piece, digits)
        }
        SpecFaultKind::Undefined => say!("spec-undefined", piece),
        SpecFaultKind::EmptyRange => say!("spec-empty-range", piece),
        SpecFaultKind::TooComplex => say!("spec-too-complex").to_owned(),
        SpecFaultKind::Unsatisfiable => say!("spec-unsatisfiable", piece),
        SpecFaultKind::TooLarge { most_bytes } => {
            say!("spec-too-large", most = most_bytes >> 20)
        }
    }
}

fn respelling(slip: Slip, piece: &str, meant: &str, other: &str) -> String {
    match slip {
        Slip::Spelling => say!("spec-slip-spelling", piece, meant),
        Slip::Ambiguous => say!("spec-slip-ambiguous", piece, meant, other),
        Slip::NoWhere => say!("spec-slip-no-where", meant),
        Slip::NoLimits => say!("spec-slip-no-limits", piece, meant),
        Slip::NoCount => say!("spec-slip-no-count", piece, meant),
        Slip::Comma => say!("spec-slip-comma", meant, other),
        Slip::HiddenLines => say!("spec-slip-hidden-lines", meant),
        Slip::RangeInBrackets => say!("spec-slip-range-in-brackets", piece, meant),
        Slip::DashForDots => say!("spec-slip-dash-for-dots", piece, meant, other),
        Slip::TwoValues => say!("spec-slip-two-values", piece, meant, other),
        Slip::SplitBound => say!("spec-slip-split-bound", piece, meant, other),
        Slip::WholeOrDecimal => say!("spec-slip-whole-or-decimal", piece, meant, other),
        Slip::LeadingZero => say!("spec-slip-leading-zero", piece, meant, other),
        Slip::LostPower => say!("spec-slip-lost-power", piece, meant, other),
        Slip::TenE => say!("spec-slip-ten-e", piece, meant, other),
        Slip::OrderOfFields => say!("spec-slip-order-of-fields", piece, meant, other),
        Slip::IndexForCount => say!("spec-slip-index-for-count", piece, meant, other),
        Slip::Cell => say!("spec-slip-cell", piece, meant, other),
        Slip::NoSuchItem => say!("spec-slip-no-such-item", piece, meant, other),
        Slip::Negation => say!("spec-slip-negation", meant, other),
        Slip::Separator => say!("spec-slip-separator", piece, meant, other),
        Slip::NotWords => say!("spec-slip-not-words", piece, meant, other),
        Slip::OrBetweenValues => say!("spec-slip-or-between-values", meant, other),
    }
}

fn expected(part: SpecPart) -> String {
    match part {
        SpecPart::Field => say!("spec-expected-field"),
        SpecPart::Values => say!("spec-expected-values"),
        SpecPart::NumberOrName => say!("spec-expected-number"),
        SpecPart::Symbol(symbol) => return say!("spec-expected-symbol", symbol),
        SpecPart::Separator => say!("spec-expected-separator"),
        SpecPart::LineEnd => say!("spec-expected-line-end"),
        SpecPart::Word => {
            say!("spec-expected-word")
        }
        SpecPart::Letter => {
            say!("spec-expected-letter")
        }
        SpecPart::Comparison => say!("spec-expected-comparison"),
    }
    .to_owned()
}

/// One line that starts with the line of the input.
pub fn input_fault(fault: &InputFault) -> String {
    let line = fault.line;
    printable_line(&match &fault.kind {
        InputFaultKind::Mismatch { expected, found } => {
            say!("input-mismatch", line, expected = expectation(expected), found = finding(found))
        }
        InputFaultKind::Broken { promise } => say!("input-broken", line, promise),
        InputFaultKind::NoRange { field } => say!("input-no-range", line, field),
        InputFaultKind::EarlyTerminator => say!("input-early-terminator", line),
        InputFaultKind::Layout => say!("input-layout", line),
        InputFaultKind::TooLong => say!("input-too-long", line),
    })
}

fn expectation(expected: &Expectation) -> String {
    match expected {
        Expectation::Field { name, positions, values } => format!("{} ({})", field(name, positions), allowed(values)),
        Expectation::Tokens(tokens) if tokens.len() == 1 => format!("'{}'", tokens[0]),
        Expectation::Tokens(tokens) => say!("one-of", words = listed(tokens)),
        Expectation::LineEnd => say!("line-end").to_owned(),
        Expectation::InputEnd => say!("input-end").to_owned(),
    }
}

fn field(name: &str, positions: &[Position]) -> String {
    let ordinal = |Position { number, count, .. }: &Position| match count {
        Some(count) => say!("ordinal-of", number, count),
        None => number.to_string(),
    };
    // An index such as `row` reads as a noun, and one such as `i` does not.
    let repetition = |position: &Position| match &position.index {
        Some(noun) if noun.chars().count() > 2 => format!("{noun} {}", position.number),
        _ => say!("repetition", position = ordinal(position)),
    };
    let within = |outer: &[Position]| outer.iter().map(repetition).collect::<Vec<_>>().join(say!("then"));
    match positions {
        [] => name.to_owned(),
        [item] if item.is_in_list => format!("{name} #{}", ordinal(item)),
        [outer @ .., item] if item.is_in_list => say!("item-within", name, item = ordinal(item), place = within(outer)),
        _ => say!("field-within", name, place = within(positions)),
    }
}

fn allowed(values: &Allowed) -> String {
    match values {
        Allowed::Numbers { least, most } => say!("numbers-from", least, most),
        Allowed::OneOf(words) => say!("one-of", words = listed(words)),
        Allowed::Word { letters, shortest, longest } if shortest == longest => {
            say!("word-of-length", characters = counted(*shortest as u64, "count-character"), letters)
        }
        Allowed::Word { letters, shortest, longest } => say!("word-from", shortest, longest, letters),
    }
}

fn finding(found: &Found) -> String {
    match found {
        Found::Word(token) => format!("'{}'", token.escape_debug()),
        Found::LineEnd => say!("line-end").to_owned(),
        Found::InputEnd => say!("input-end").to_owned(),
    }
}

fn listed(words: &[String]) -> String {
    let more = if words.len() > LISTED { ", …" } else { "" };
    words[..words.len().min(LISTED)].join(", ") + more
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::spec::Spec;

    #[test]
    fn a_fault_in_a_spec_is_shown_with_its_line_and_a_caret() {
        let fault = Spec::parse("수:1..9\n\t값[수]:1..많이 # note").unwrap_err();
        let lines = [
            "line 2, column 10 of the spec: '많이' is not declared before this place. The names so far are: 수.",
            "   값[수]:1..많이 # note",
            "             ^^^^",
        ];
        assert_eq!(spec_fault(None, &fault), lines.join("\n"));
    }

    #[test]
    fn a_fault_in_an_input_says_where_what_was_expected_and_what_was_found() {
        let grid = "n:1..3; repeat n { a[2]:0..9 }; where distinct(a)";
        let queries = "repeat 1..9 { 1 s:[a-c]{1,2} or 2 d:{L,R} }; \"END\"";
        let cases = [
            (grid, "", "line 1: expected n (from 1 to 3), found the end of the input"),
            (
                grid,
                "2\n\n1 2\n3\n",
                "line 4: expected a #2 of 2 in repetition 2 of 2 (from 0 to 9), found the end of the line",
            ),
            (grid, "1\n1 2 3", "line 2: expected the end of the line, found '3'"),
            (grid, "1\n1 2\n\x1b[2J", "line 3: expected the end of the input, found '\\u{1b}[2J'"),
            (grid, "2\n1 2\n3 1\n", "line 3: the promise distinct(a) is broken"),
            (queries, "3 a\nEND", "line 1: expected one of 1, 2, found '3'"),
            (
                queries,
                "2 L\n1 abc\nEND",
                "line 2: expected s in repetition 2 (from 1 to 2 characters of [a-c]), found 'abc'",
            ),
            (queries, "2 U\nEND", "line 1: expected d in repetition 1 (one of L, R), found 'U'"),
        ];
        for (spec, file, message) in cases {
            assert_eq!(input_fault(&Spec::parse(spec).unwrap().read(file.as_bytes()).unwrap_err()), message);
        }
    }
}
