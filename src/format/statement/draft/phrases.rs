//! The phrases of statements, as tables. A new phrase is a row here, and a line in `tests.txt`.
//!
//! They are matched against a sentence's pattern. In a row, `{x}` is any expression, `{v}` a name or a list,
//! and `{qs}` several letters, words or numbers that the input may have.

use crate::base::text::regex;
use regex_lite::Regex;
use std::ops::Range;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phrase {
    // Which lines a sentence is about.
    SameLines,
    LinesUpTo,
    Lines,
    LinesFrom,
    Line,
    EachCase,
    CountOfCases,
    Items,
    /// What follows a name that is only mentioned, as in "the i-th".
    AfterAMention,
    Ending,
    Word,
    Length,
    Real,
    All,
    // What it says of the values. Where two overlap, the earlier row wins.
    Harmless,
    SumAtMost,
    Permutation,
    Between,
    AtLeast,
    AtMost,
    Below,
    Above,
    LengthIs,
    NotNegative,
    Positive,
    Letters(&'static str),
    OneOf,
    Tree,
    Simple,
    Connected,
    Acyclic,
    NoLoops,
    NoRepeatedEdges,
    Distinct,
    Increasing,
    Sorted,
    Decreasing,
    Even,
    Odd,
    Prime,
    ExactlyOnce,
    NoLeadingZero,
    Balanced,
    // What is left of it.
    Filler,
    Explains,
    Restricts,
    Guarantees,
}

use Phrase::*;

const LETTERS: &str = "(?:english |latin |alphabetic )?(?:letters?|alphabets?|characters?)";

#[rustfmt::skip]
const ROWS: &[(Phrase, &str)] = &[
    (SameLines, r"(?:these|those) (?:{x} )?lines|\b{x}(?:-? ?th| ?번째) (?:line|줄)(?:에|의|은|\b)|line {x}|각 줄|한 줄에|줄에 하나씩|마지막 줄까지|per line|(?:each|same|separate|this|that|every|its own|new|straight) line|{x} lines per"),
    (LinesUpTo, r"(?:둘째|두 ?번째) ?줄 ?부터 {x} ?(?:번째|째)? ?줄 ?까지"),
    (Lines, r"{x} (?:following |subsequent |next |more |further )?(?:lines|rows)\b"),
    (Lines, r"{x} ?(?:개의? ?)?(?:각 ?)?(?:줄|라인)"),
    (LinesFrom, r"(?:\S+째|다음) ?줄 ?(?:부터|이후)|(?:next|following|remaining|subsequent) (?:\w+ )?lines"),
    (Line, r"\b(?:first|second|third|fourth|fifth|sixth|next|last|only|single|following|one|final|a) (?:and (?:the )?only )?(?:input )?line\b"),
    (Line, r"(?:첫|둘|셋|넷|다섯|두|세|네)(?: ?번)? ?째? ?(?:줄|라인)|(?:다음|마지막) ?줄"),
    (EachCase, r"\b(?:each|every) (?:test|case|query|data)|각 ?(?:테스트|케이스|입력)|각각의 테스트"),
    (CountOfCases, r"(?:number|amount|count) of (?:the )?(?:independent |input )?(?:test|cases|data ?sets|sets of input|queries you|scenarios)|{x} (?:test ?cases|tests)"),
    (CountOfCases, r"(?:테스트|케이스|입력 데이터)[^.,]{0,8}(?:개수|의 수|갯수| 수)"),
    (Items, r"{x} (?:[a-z-]+,? ){0,4}?(?:integers|numbers|values|elements|characters|letters|digits|symbols|strings|words)\b"),
    (Items, r"{x} ?개(?:의 [^줄]|씩|가|[^의 줄]| [^줄의])"),
    (AfterAMention, r"^(?:-? ?th\b|'s| ?번|의 | ?개| ?명| ?자리|보다| ?이[상하]|까지|부터)"),
    (Ending, r"end of (?:the )?(?:input|file)|terminat|ends with|last line|(?:multiple|several) (?:test|data)|입력의 (?:끝|마지막)|마지막 (?:줄|입력)|끝난다|여러 (?:개의|줄)|종료"),
    (Word, r"\b(?:strings?|words?|characters?|letters?|binary)\b|문자열|단어|문자|공백 없이|붙어서|알파벳"),
    (Length, r"\blengths?\b|\blonger\b|길이|글자"),
    (Real, r"\b(?:real|decimal|floating)\b|실수|소수점"),
    (All, r"\b(?:all|each|both|every)\b|모든|모두|각각|둘 다|각 "),

    (Harmless, r"\ball (?:the )?(?:input |given )?(?:values|numbers)(?: given)?(?: in (?:the )?input| of (?:the )?input| given)? are integers|\b(?:is|are) (?:all |both )?(?:an )?integers?\.?$"),
    (Harmless, r"(?:모든 (?:수|값|입력)[은는]|[은는] 모두|[은는]) (?:모두 )?정수(?:이다|다|입니다)?\.?$"),
    (Harmless, r"(?:not necessarily|may not be|need not be|not guaranteed to be) (?:\w+ )?(?:distinct|different|connected|sorted|unique)|(?:in|any) (?:arbitrary|any) order"),
    (Harmless, r"\b(?:only|single) (?:input )?line|\bat least\b[^.]*\bat most\b[^.]*\bspaces?\b|exactly {x}|(?:separated|divided) (?:by|with) (?:exactly )?(?:a |one |single )*(?:white)?spaces?|first and (?:the )?only"),
    (SumAtMost, r"(?:sum|total)(?: of)?(?: all)?(?: the)? .*?(?:(?:not|n't|never) (?:exceed|greater than|more than|larger than|be greater than)s?|at most|no (?:more|greater) than|less than or equal to|not exceeding) ({x})"),
    (SumAtMost, r"(?:합|총합)[은이] (?:최대 )?({x}) ?(?:을 넘|를 넘|이하|보다 작거나 같)(?:기?지 않|)"),
    (Permutation, r"permutation of (?:\(?[LE]\d+\)?|(?:the )?(?:integers|numbers) (?:from )?{x} (?:to|through) {x}|(?:length|size) {x})|\b(?:is|are|form|forms|—|-|of|contains) (?:a |the )?(?:given )?permutation\b|순열"),
    (Between, r"(?:between|from) ({x}) (?:and|to|through) ({x})(?:,? \(?inclusive(?:ly)?\)?)?|in (?:the )?range \[({x}), ?({x})\]"),
    (Between, r"({x}) ?(?:과|와|부터|에서|~) ?({x}) ?(?:사이|까지의 (?:자연수|정수|수))"),
    (AtLeast, r"(?:at least|(?:no|not) (?:less|smaller) than|greater than or equal to) ({x})|({x}) ?(?:[가-힣] )?(?:이상|보다 (?:크거나 같|같거나 크))|최소 ({x})"),
    (AtMost, r"(?:at most|(?:no|not) (?:more|greater|larger|longer) than|(?:not|n't|never) exceed(?:s|ing)?|less than or equal to|up to) ({x})"),
    (AtMost, r"({x}) ?(?:[가-힣]{1,2} ?)?(?:이하|이내|보다 (?:작거나 같|같거나 작|크지 않)|[을를] (?:넘지|초과하지|넘어가지|넘기지) ?않)|최대 ({x})"),
    (Below, r"(?:less|smaller) than ({x})|({x}) ?(?:미만|보다 작)"),
    (Above, r"(?:greater|larger|more) than ({x})|({x}) ?(?:초과|보다 [크큰])"),
    (LengthIs, r"(?:of|with|has) (?:the |a )?length (?:of |exactly )?({x})|length of (?:\w+ )?{v} is ({x})|({x})-(?:character|letter|digit)|길이가 ({x})인|길이 ({x})의|길이는 ({x})이"),
    (LengthIs, r"({x}) (?:(?:lower|upper|small|capital|english|latin)[a-z -]*? )?(?:characters|letters|digits|symbols)\b|({x}) ?(?:개의 문자|글자로)"),
    (NotNegative, r"non-? ?negative|음이 아닌|자연수 또는 {x}"),
    (Positive, r"\bpositive\b|\bnatural\b|non-?empty|자연수|양의 정수|양수"),
    (Letters("a-zA-Z"), r"(?:lower-? ?case|upper-? ?case|small|capital) (?:and|or) (?:lower-? ?case|upper-? ?case|small|capital) {letters}|대소문자|대문자와 소문자|소문자와 대문자|대, ?소문자"),
    (Letters("a-z"), r"(?:lower-? ?case|small) {letters}|소문자"),
    (Letters("A-Z"), r"(?:upper-? ?case|capital) {letters}|대문자"),
    (Letters("0-9"), r"(?:of|and|only) (?:decimal )?digits\b|숫자로만? (?:이루|구성)"),
    (Letters("01"), r"binary string|zero(?:e?s)? and ones|이진 ?(?:수|문자열)"),
    (OneOf, r"(?:consist(?:s|ing)?(?: only| solely| entirely)? of|contain(?:s|ing)? only|composed of|(?:is|are|be)(?: either| one of)?|either|equals?(?: to)?)(?: only| just)?(?: the)?(?: following)?(?: (?:characters?|letters|symbols|digits|strings))?:? ({qs})"),
    (OneOf, r"({qs}) ?(?:으?로만? (?:이루|구성)|중 ?(?:하나|에 하나)|만으로)|({qs_or}) ?(?:이다|입니다|이고|이며)"),
    (Tree, r"(?:is|forms?|describes?|represents?|constitutes?|make|of|in) (?:a|the) (?:valid |correct |given |rooted )?tree|(?:exactly one|a unique|only one)(?: simple)? (?:path|way|route)|트리"),
    (Simple, r"\bsimple\b|no (?:self-?)?loops (?:or|and|nor) (?:no )?(?:multi|parallel|dupl)[\w-]*(?: edges)?|(?:not contain|no|without|n't contain|neither) (?:any )?(?:multi\w*|parallel)[ -]edges (?:or|and|nor) (?:no )?(?:self-?)?loops|(?:not|n't) (?:contain|have) (?:any )?(?:self-?)?loops (?:or|and) multi[\w-]*(?: edges)?"),
    (Connected, r"(?:is|are|and) connected\b|connected (?:undirected |weighted )*graph|(?:can|possible to) (?:travel|reach|get|go|move) (?:between|from) (?:any|every|each)[^.,]*|reachable from (?:any|every|each)[^.,]*|연결 ?그래프|모두 연결되어|항상 연결"),
    (Acyclic, r"\bacyclic\b|\bdag\b|no (?:directed )?cycles|사이클이 없"),
    (NoLoops, r"no (?:self-? ?)loops?|자기 자신[^.]*(?:없|않)"),
    (NoRepeatedEdges, r"no (?:multi\w*|parallel)[ -]edges|at most one (?:\w+ )?(?:edge|road)[^.]*|(?:간선|도로|길)[은이는] 최대 (?:{x} ?개|하나|한 개)|같은 (?:간선|도로)[^.]*(?:없|않)"),
    (Distinct, r"(?:pairwise |mutually |all )?\b(?:distinct|different|unique)\b|no two [^.]*(?:same|equal|coincide|match)|서로 다[른르]|모두 다[른르]|중복[^.,]{0,12}(?:않|없)|같은 (?:수|값|점|좌표)[^.,]{0,20}(?:않|없)"),
    (Sorted, r"non-? ?decreasing(?: order)?|비내림차순"),
    (Decreasing, r"non-? ?increasing(?: order)?|(?:decreasing|descending) order|내림차순"),
    (Increasing, r"strictly increasing|(?:increasing|ascending) order|오름차순|증가하는 순"),
    (Even, r"(?:is|are|an) even\b|짝수"),
    (Odd, r"(?:is|are|an) odd\b|홀수"),
    (Prime, r"(?:is|are) (?:a )?prime\b|prime number|소수이"),
    (ExactlyOnce, r"exactly one (?:character |cell with |occurrence of )?(Q\d+)|(Q\d+)[^.,Q]{0,30}(?:exactly once|(?:하나|한 번|한 개)만)"),
    (NoLeadingZero, r"(?:no|without|n't have|not (?:have|contain)) (?:any )?leading zero(?:e?s)?|{x} ?으?로 시작하지 않"),
    (Balanced, r"(?:correct|regular|balanced|valid) (?:bracket|parenthes\w+) (?:sequence|string)"),

    (Filler, r"\b(?:it|is|are|a|an|the|and|or|each|every|of|all|both|for|any|if|in|that|guaranteed|given|integers?|strings?|lengths?|consist(?:s|ing)?|only|inclusive|satisf\w+|graph|undirected|characters?|numbers?|values?|input|with|pairs?|elements?|where|such|s|here|will|be|to|also|over|across|tests?|cases?|testcases|edges|these|they|note|sequences?|array|single|holds?|lines?|has|have|which|its|their|contains?|letters)\b"),
    (Explains, r"\b(?:denot|mean|represent|describ|indicat|correspond|numbered|indexed|description|follows?|format|given from|standard input|where|can (?:be|coincide|contain)|may|multiple test|several test|separated|type)|의미|뜻|나타[내낸]|번호|수 있|수도 있|구분|사이에|표준 입력|테스트|이루어|구성|다음과 같|아래와 같|주어[진집]|형식"),
    (Restricts, r"\b(?:guarante\w+|distinct|different|unique\w*|at least|at most|no|not|n't|never|always|exactly|sorted|increasing|decreasing|exists?|must|tree|connected|permutation|prime|even|odd|divisible|multiple of|convex|valid|correct|exceed\w*|less|greater|power of|palindrome|clockwise|chronological|assume)\b"),
    (Restricts, r"보장|항상|없[다고으는습]|않|다르|중복|반드시|적어도|이상|이하|정렬|유일|만 (?:주어|입력|들어)|경우만|가정|배수|보다|하나만|뿐|볼록|올바른|존재"),
    (Guarantees, r"\bguarante\w+|you (?:may|can) assume|it is known that|보장|(?:경우|입력)만 (?:입력으로 )?주어|가정(?:한다|하자|해도)"),
];

/// Where a phrase stands in a pattern, and the marks that it has picked out.
pub struct Found {
    pub place: Range<usize>,
    pub parts: Vec<Range<usize>>,
}

impl Phrase {
    pub fn is_in(self, pattern: &str) -> bool {
        compiled(self).any(|regex| regex.is_match(pattern))
    }

    /// Those that say something of the values, in the order in which they claim their words.
    pub fn of_values() -> Vec<Self> {
        let mut phrases: Vec<_> =
            ROWS.iter().map(|(phrase, _)| *phrase).filter(|phrase| (Harmless..Filler).contains(phrase)).collect();
        phrases.dedup();
        phrases
    }
}

pub fn all(phrase: Phrase, pattern: &str) -> Vec<Found> {
    let mut all = Vec::new();
    for found in compiled(phrase).flat_map(|regex| regex.captures_iter(pattern)) {
        let mut places = found.iter().flatten().map(|part| part.range());
        all.extend(places.next().map(|place| Found { place, parts: places.collect() }));
    }
    all
}

fn compiled(phrase: Phrase) -> impl Iterator<Item = &'static Regex> {
    static COMPILED: [OnceLock<Regex>; ROWS.len()] = [const { OnceLock::new() }; ROWS.len()];
    let rows = ROWS.iter().zip(&COMPILED).filter(move |((its, _), _)| *its == phrase);
    rows.map(|((_, row), compiled)| {
        compiled.get_or_init(|| {
            let row = row
                .replace("{qs}", r"(?:[QEV]\d+(?:(?:,? (?:and|or|또는) |, ?|[와과] ?|(?:이나|나) )[QEV]\d+)+|Q\d+)")
                .replace("{qs_or}", r"[QE]\d+(?:, ?[QE]\d+)* ?또는 [QE]\d+")
                .replace("{x}", r"[VE]\d+")
                .replace("{v}", r"[VL]\d+")
                .replace("{letters}", LETTERS);
            regex(&row)
        })
    })
}
