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
    NthLine,
    Lines,
    LinesFrom,
    Line,
    OnePerLine,
    Gives,
    EachCase,
    CountOfCases,
    LineOfACase,
    Items,
    FewItems,
    Ending,
    // What stands round a name, a relation or another phrase.
    /// It is only mentioned, as in "the i-th".
    AfterAMention,
    BeforeACondition,
    AfterACondition,
    AfterALength,
    Word,
    Length,
    Magnitude,
    All,
    Everything,
    HowMany,
    Node,
    Edge,
    Row,
    Pair,
    LoopsAllowed,
    // What it says of the values. Where two overlap, the earlier row wins.
    Harmless,
    SumAtMost,
    Permutation,
    Tree,
    Simple,
    Connected,
    Acyclic,
    NoLoops,
    NoRepeatedEdges,
    OnTheBorder,
    SoManyTimes,
    ExactlyOnce,
    AtLeastOnce,
    Distinct,
    LetterRange,
    Between,
    AtLeast,
    AtMost,
    Below,
    Above,
    SameLength,
    LengthIs,
    NotNegative,
    Positive,
    Letters(&'static str),
    OneOf,
    Sorted,
    Decreasing,
    Increasing,
    Even,
    Odd,
    MultipleOf,
    NotZero,
    Coprime,
    Prime,
    NoLeadingZero,
    Balanced,
    // What is left of it.
    Filler,
    Explains,
    /// It says what a value stands for.
    Description,
    /// Unless it is in a description.
    MayRestrict,
    /// What a sentence about a line has beside its fillers.
    Plain,
    BesideABound,
    /// It looks like a known phrase, and means something else.
    Misleads,
    /// A sentence of the story that brings in the data, unless it is about the `Task`, and what it may promise there.
    Introduces,
    Task,
    NamesTheData,
    Promises,
    Directed,
    Undirected,
    Restricts,
    Guarantees,
    /// The sentence is not about the input.
    Aside,
    FollowsFromTheRest,
}

use Phrase::*;

const SHORTHANDS: &[(&str, &str)] = &[
    (
        "{qs}",
        r"(?:[QEV]\d+(?:'?s)?(?: \([^()]*\))?(?:(?:,? (?:and|or|또는|and/or) |, ?|[와과] ?|(?:이나|나) )(?:the (?:character|letter) )?[QEV]\d+(?:'?s)?(?: \([^()]*\))?)+|Q\d+)",
    ),
    (
        "{of_what}",
        r"of (?:\(?[LE]\d+\)?|(?:the )?(?:integers |numbers )?(?:from )?{x} (?:to|through) {x}|(?:length|size) {x})",
    ),
    ("{qs_or}", r"[QE]\d+(?:, ?[QE]\d+)* ?(?:또는|혹은|아니면) [QE]\d+"),
    ("{x}", r"[VE]\d+"),
    ("{v}", r"[VL]\d+"),
    ("{lower}", r"(?:lower[- ]?case|small)"),
    ("{upper}", r"(?:upper[- ]?case|capital|big)"),
    (
        "{letters}",
        r"(?:english |latin |alphabetic )?(?:letters?|alphabets?|characters?)(?: of (?:the )?(?:english|latin) alphabet)?",
    ),
    ("{edge}", r"(?:edge|road|bridge|flight|path|connection|tunnel|link|route|channel|street)"),
    ("{no}", r"(?:\bno|\bwithout|\bneither|(?:not|n't) (?:contain|have))(?: any)?"),
    ("{간선}", r"(?:간선|도로|길|다리|통로|노선)"),
];

#[rustfmt::skip]
const ROWS: &[(Phrase, &str)] = &[
    (SameLines, r"(?:these|those) (?:{x} )?lines|한 줄에|줄에 하나씩|마지막 줄까지|per line|(?:each|same|separate|this|that|every|its own|new|straight) line|{x} lines per"),
    (LinesUpTo, r"(?:둘째|두 ?번째) ?줄 ?부터 {x} ?(?:번째|째)? ?줄 ?까지"),
    (NthLine, r"\b{x}(?: ?\(R\d+\))? ?(?:-? ?(?:th|st|nd|rd)|번째) (?:line|줄)|^line {x}"),
    (Lines, r"{x} (?:following |subsequent |next |more |further )?(?:lines|rows)\b|(?:next|following|first|last) (two|three|four|five) lines"),
    (Lines, r"{x} ?(?:개의? ?)?(?:각 ?|입력 )?(?:줄|라인)"),
    (LinesFrom, r"(?:\S+째|다음) ?줄 ?(?:부터|이후)|(?:next|following|remaining|subsequent) (?:\w+ )?lines"),
    (Line, r"\b(?:first|second|third|fourth|fifth|sixth|next|last|only|single|following|one|final|a) (?:and (?:the )?(?:only|single) )?(?:input )?(?:line\b|row of (?:each|the) (?:test|input))"),
    (Line, r"(?:첫|둘|셋|넷|다섯|여섯|두|세|네)(?: ?번)? ?째? ?(?:줄|라인)|(?:다음|마지막) ?줄"),
    (OnePerLine, r"줄에 (?:하나|한 \S+?)씩|one per line|each on (?:a|its) \w+ line"),
    (Gives, r"[VL]\d+|주어|\b(?:contains?|consists? of|given) (?:an?|one|single|two|three|four) "),
    (EachCase, r"\b(?:each|every) (?:test|case|query|data)|각 ?(?:테스트|케이스|입력)|각각의 테스트"),
    (CountOfCases, r"(?:number|amount|count) of (?:the )?(?:independent |input )?(?:test|cases|data ?sets|sets of input|queries you|scenarios)|{x} (?:test ?cases|tests)"),
    (CountOfCases, r"(?:테스트|케이스|입력 데이터)[^.,]{0,8}(?:개수|의 수|갯수| 수)"),
    (LineOfACase, r"line of (?:the|each|a|every) (?:query|test|case|description|set)|{x} (?:test ?cases|tests|queries) follow\.?$"),
    (Items, r"{x} (?:[a-z-]+,? ){0,4}?(?:integers?|numbers|values|elements|characters|letters|digits|symbols|strings|words)\b"),
    (Items, r"{x} ?개(?:의 [^줄]|씩|가|[^의 줄]| [^줄의])"),
    (FewItems, r"\b(two|three|four|five|six) (?:[a-z-]+,? ){0,3}?(?:integers|numbers|strings|words)|(두|세|네|다섯|여섯) (?:개의 )?(?:양의 )?(?:정수|자연수|수|숫자|정점|노드|단어|문자열)|(두|세|네) 개씩"),
    (Ending, r"end of (?:the )?(?:input|file)|terminat|(?:input|file) ends with|(?:multiple|several) (?:test|data)|입력의 (?:끝|마지막)|마지막 입력|마지막 줄에는? {x}|끝난다|여러 (?:개의 (?:테스트|케이스)|줄)|종료|eof"),

    (AfterAMention, r"^(?: ?\(R\d+\))?(?: ?-? ?th\b| ?번| ?째)|^(?:'s|의 (?:[^쌍]|$)| ?개[의가씩 ]| ?명[의이을에]| ?자리|보다| ?이[상하]|까지|부터|축)"),
    (BeforeACondition, r"(?:\bif|\bwhen|\bunless|\b(?:there is|there are|exists?) [^.]*such that|만약|만일) $"),
    (AfterACondition, r"^ ?(?:이?면|이?라면|일 때|[인일] 경우|means|denotes|indicates|represents|for (?:a|an|the|some) )"),
    (AfterALength, r"^(?: and (?:at most|no more than) {x})? ?(?:(?:[a-z-]+ ){0,3}(?:letters|characters|digits|symbols)\b|글자|자리)"),
    (Word, r"\b(?:strings?|words?|characters?|letters?|binary)\b|문자열|단어|문자|공백 없이|붙어서|알파벳"),
    (Length, r"\blengths?\b|\blonger\b|길이|글자|자리"),
    (Magnitude, r"absolute value|절[댓대]값"),
    (All, r"\b(?:all|each|both|every)\b|모든|모두|각각|둘 다|각 |[가-힣][와과] |[두세네] (?:수|자연수|정수|문자열)|좌표"),
    (Everything, r"\ball (?:the )?(?:input |given )?(?:values|numbers|integers)|(?:모든|주어지는) (?:수|값|정수|입력)"),
    (HowMany, r"number of|개수|갯수|의 수|크기"),
    (Node, r"\b(?:vertex|vertices|nodes?|cit(?:y|ies)|towns?)\b|정점|노드|도시|마을|교차로|컴퓨터|번호"),
    (Edge, r"\b{edge}s?\b|connect|{간선}[의을를이가은에 ]|연결|이어|관계|친구"),
    (Row, r"\b(?:pair|point|position|cell|coordinate|edge|segment)s?\b|좌표|위치|점[은이의들]|쌍"),
    (Pair, r"\btwo (?:distinct|different)|서로 다른 두"),
    (LoopsAllowed, r"loop|자기 자신|같을 수"),

    (Harmless, r"\ball (?:the )?(?:input |given )?(?:values|numbers)(?: given)?(?: in (?:the )?input| of (?:the )?input| given)? are integers\.?$|\b(?:is|are) (?:all |both )?(?:an )?integers?\.?$"),
    (Harmless, r"(?:모든 (?:수|값|입력)[은는]|[은는] 모두|[은는]) (?:모두 )?정수(?:이다|다|입니다)?\.?$"),
    (Harmless, r"(?:not necessar[a-z]+|may not be|need not be|not guaranteed to be) (?:\w+ )?(?:distinct|different|connected|sorted|unique)|in (?:arbitrary|any|no particular) order|(?:number|amount) of (?:distinct|different)|\((?:an? )?(?:{lower}|{upper}) {letters}\)"),
    (Harmless, r"\b(?:only|single|exactly one|exactly two) (?:input )?lines?|\bat least\b[^.]*\bat most\b[^.]*\bspaces?\b|(?:separated|divided) (?:by|with) (?:exactly )?(?:a |one |single )*(?:white)?spaces?|first and (?:the )?only|one or more test"),
    (Harmless, r"(?:^(?:assume|consider) [^.R]*)?(?:numbered|indexed|labell?ed|enumerated)[^.R]*?{x} (?:to|through) {x}|{x} ?번? ?부터 {x} ?번? ?까지[^.R]*(?:매겨|번호[가를])"),
    (Harmless, r"(?:(?:that|which) are|,|cities|vertices) connected by|(?:contains|consists of|has) \w+ lines|(?:같은|여러|중복)[^.,R]* 수도? 있[^.,]*|(?:않은|없는) (?:칸|땅|자리|곳|벽|장애물)|공백[이은]? 없|(?:정수|자연수) {v}(?:[,와과] ?{v})+으?로"),
    (SumAtMost, r"(?:sum|total)(?: of)?(?: all)?(?: the)? .*?(?:(?:not|n't|never) (?:exceed|greater than|more than|larger than|be greater than)s?|at most|no (?:more|greater) than|less than or equal to|not exceeding|<=) ({x})"),
    (SumAtMost, r"(?:합|총합)[은이] (?:최대 )?({x}) ?(?:을 넘|를 넘|이하|보다 작거나 같)(?:기?지 않|)"),
    (Permutation, r"permutations? {of_what}|contains L\d+ exactly once(?: each)?|(?:\b(?:is|are|forms?|of|contains|given|have)|[—–-]) (?:a |the )?(?:given |initial )?permutations?\b(?: {of_what})?|순열"),
    (Tree, r"\b(?:a|an|the) (?:valid |correct |given |rooted |undirected |weighted )*tree|(?:exactly one|a unique|only one)(?: simple)? (?:path|way|route)|트리"),
    (Simple, r"\bsimple\b(?: \w+){0,3} graph|(?:is|and) simple\b|{no} (?:self[- ]?)?loops?,? (?:or|and|nor) (?:no )?(?:multi|parallel|dupl|double)[\w-]*(?: edges)?|{no} (?:multi\w*|parallel|duplicate)[ -]?edges (?:or|and|nor) (?:no )?(?:self[- ]?)?loops"),
    (Connected, r"\ba connected\b|(?:is|are|and) connected(?:[.,]|$| and)|connected (?:undirected |weighted )*graph|(?:can|possible to) (?:travel|reach|get|go|move) (?:between |from )?(?:any|every|each)[^.,]*|(?:any|every|each) [^.,]*(?:reachable|be reached) from[^.,]*|(?:path|way|route) between (?:any|every|each)[^.,]*|(?:possible|at least one way|path|route)[^.,]* to any other[^.,]*"),
    (Connected, r"연결 ?그래프|모두 연결되어|항상 연결|(?:모든|임의의) [^.,]*(?:경로가 (?:항상 )?(?:존재|있)|(?:이동할|갈) 수 있)[^.,]*"),
    (Acyclic, r"\bacyclic\b|\bdag\b|no (?:directed )?cycles|사이클이 없"),
    (NoLoops, r"{no} (?:self-? ?)?loops?|no {edge} [^.,]*itself|자기 자신[^.]*(?:없|않)"),
    (NoRepeatedEdges, r"{no} (?:multi\w*|parallel|duplicate)[ -]?{edge}s|(?:at most|no more than|not more than) one (?:\w+ )?{edge}[^.,]*|no two {edge}s [^.,]*same[^.,]*"),
    (NoRepeatedEdges, r"{간선}[은이는가] (?:최대|많아야) (?:{x} ?개|하나|한 개)만?(?: 존재)?|같은 [^.]*{간선}[^.]*(?:없|않)|중복[된되는]* {간선}[^.]*(?:없|않)"),
    (OnTheBorder, r"(?:border|outermost) (?:cells|squares)[^.Q]* are [^.Q]*(Q\d+)|가장자리[에는은 ]+(?:모두|항상) (Q\d+)"),
    (SoManyTimes, r"(at least|at most|exactly) ({x}|two|three) (?:occurrences of )?(Q\d+)(?:'?s\b)?"),
    (ExactlyOnce, r"exactly one (?:[a-z]+ ){0,4}(Q\d+)(?: and (?:exactly )?one (?:[a-z]+ ){0,4}(Q\d+))?|exactly one [^.]*such that (R\d+)|({qs})[^.,Q]{0,30}(?:exactly once|(?:하나|한 번|한 개)(?:씩만?|만))"),
    (ExactlyOnce, r"([QE]\d+)[은는] [^.,QE]{0,12}(?:(?:단|정확히) (?:하나|한 ?[개번])|(?:하나|한 ?[개번])만)"),
    (AtLeastOnce, r"at least one (?:occurrence of |character |letter |cell with )?(Q\d+)|(?:at least one|one or more|there exists) [^.]*?(?:type|kind|such that) ([EQR]\d+)|at least one [^.]*?(first|second|third|fourth) (?:type|kind|format)"),
    (AtLeastOnce, r"({x}) ?번 (?:쿼리|작업|연산|명령|질의)[^.]*(?:하나|한 ?[번개]|{x} ?[개번회]) 이상"),
    (Distinct, r"(?:pairwise |mutually |all )?\b(?:distinct|different)\b|are unique|unique (?:integers|numbers|values|strings)|no two [^.]*(?:same|equal|coincide|match)[^.,]*|(?:appears?|occurs?|is present) (?:exactly|at most) once"),
    (Distinct, r"(?:서로|모두) 다[른르릅]|[은는] 다[르릅]|중복[^.,]{0,16}(?:않|없)|같은 (?:수|값|점|좌표|위치)[^.,]{0,24}(?:않|없)|한 번씩|최대 한 번|같지 않|[이가] 같은 경우는 없|같은 [^.,]* (?:여러|두) 번[^.]*(?:없|않)"),
    (LetterRange, r"(?:(?:digits|letters|characters) )?(?:from|between) (Q\d+) (?:to|and) (Q\d+)|(Q\d+) through (Q\d+)|(Q\d+)(?: ?(?:~|-|부터) ?|, (?:Q\d+, )*\.\.\.,? )(Q\d+)"),
    (Between, r"(?:between|from) ({x}) (?:and|to|through) ({x})(?:,? \(?inclusive(?:ly)?\)?)?|length ({x}) to ({x})|in (?:the )?range \[({x}), ?({x})\]"),
    (Between, r"({x}) ?[원개명]?(?:과|와|부터|에서|~) ?({x}) ?[원개명]?(?:사이|까지)|({x}) ?~ ?({x})|({x}) ?<= ?[가-힣 ]+<= ?({x})"),
    (AtLeast, r"(?:at least|(?:no|not) (?:less|smaller) than|greater than or equal to) ({x})|({x}) ?(?:[가-힣]{1,2} ?)?(?:이상|보다 (?:크거나 같|같거나 크|작지 않))|최소 ({x})"),
    (AtMost, r"(?:at most|(?:no|not|not be) (?:more|greater|larger|longer) than|(?:not|n't|never) exceed(?:s|ing)?|less than or equal to|up to) ({x})"),
    (AtMost, r"(?:최대 )?({x}) ?(?:[가-힣]{1,2} ?)?(?:이하|이내|보다 (?:작거나 같|같거나 작|크지 않)|[을를] (?:넘지|초과하지|넘어가지|넘기지)는? ?않)|최대 ({x})"),
    (Below, r"(?:less|smaller) than ({x})|({x}) ?(?:미만|보다 작)"),
    (Above, r"(?:greater|larger|more) than ({x})|({x}) ?(?:초과|보다 [크큰])"),
    (SameLength, r"(?:same|equal) lengths?|lengths [^.]*are (?:equal|the same)|길이[는가] (?:서로 |모두 )?같"),
    (LengthIs, r"(?:of|with|has) (?:the |a )?length (?:of |exactly )?({x})|length of (?:\w+ )?{v} is ({x})|({x})-(?:character|letter|digit)|length-({x})|길이가 ({x})인|길이 ({x})의|길이는 ({x})이"),
    (LengthIs, r"(?:exactly )?({x})(?: (?:characters|letters|digits|symbols)\b| ?개의 문자| ?글자로| ?자리)"),
    (NotNegative, r"non-? ?negative|음이 아닌|자연수 또는 {x}"),
    (Positive, r"\bpositive\b|\bnatural\b|non-?empty|자연수|양의 정수|양수"),
    (Letters("a-zA-Z"), r"(?:{lower}|{upper}|lower|upper) (?:and|or) (?:{lower}|{upper}) {letters}|대소문자|대문자와 소문자|소문자와 대문자|대, ?소문자"),
    (Letters("a-z"), r"{lower} {letters}|(?:english|latin) {lower} letters|소문자"),
    (Letters("A-Z"), r"{upper} {letters}|(?:english|latin) {upper} letters|대문자"),
    (Letters("0-9"), r"(?:of|and|only|or|,) (?:decimal )?digits\b|숫자로만? (?:이루|구성)|[와과] 숫자|숫자[,와] "),
    (Letters("01"), r"binary string|zero(?:e?s)? and ones|이진 ?(?:수|문자열)"),
    (OneOf, r"(?:consist(?:s|ing)?(?: only| solely| entirely)? of|contain(?:s|ing)? only|(?:composed|formed) of|(?:is|are|be)(?: either| one of)?|either|equals?(?: to)?)(?: only| just)?(?: the)?(?: following)?(?: (?:characters?|letters|symbols|digits|strings))?:? ({qs})"),
    (OneOf, r"(?:characters?|letters|symbols):? (Q\d+(?:(?:,? (?:and|or) |, )Q\d+)*|E\d+ (?:and|or) E\d+)|({qs}) ?(?:으?로만? (?:이루|구성)|중[의에]? ?하나|만으로)|({qs_or})"),
    (Sorted, r"non-? ?(?:decreasing|descending)(?: order)?|\ba sorted\b|비내림차순"),
    (Decreasing, r"non-? ?(?:increasing|ascending)(?: order)?|(?:decreasing|descending) order|내림차순"),
    (Increasing, r"(?:sorted )?(?:in (?:the )?)?(?:strictly increasing(?: order)?|(?:increasing|ascending) order)|오름차순(?:으로 정렬)?|증가하는 순"),
    (Even, r"(?:is|are|an) (?:always )?even\b|짝수"),
    (Odd, r"(?:is|are|an) (?:always )?odd\b|홀수"),
    (MultipleOf, r"(?:multiples? of|divisible by) ({x})|({x}) ?의 배수"),
    (NotZero, r"non-? ?zero|E\d+이 아[닌니]"),
    (Coprime, r"co-?prime|(?:relatively|mutually) prime|서로소"),
    (Prime, r"(?:(?:is|are) (?:a )?|modulo a )prime\b|\bprime (?:number|integer|modul\w+)|소수[이 ]"),
    (NoLeadingZero, r"{no} leading zero(?:e?s)?|first (?:character|digit) of {v} is not [QE]\d+|not (?:begin|start) with (?:a )?(?:[QE]\d+|zero)|{x} ?으?로 시작하지 않"),
    (Balanced, r"(?:correct|regular|balanced|valid) (?:bracket|parenthes\w+) (?:sequence|string)"),

    (Filler, r"\b(?:it|is|are|a|an|the|and|or|each|every|of|all|both|for|any|if|then|in|that|guaranteed|given|integers?|strings?|lengths?|consist(?:s|ing)?|only|inclusive|satisf\w+|graph|undirected|characters?|numbers?|values?|input|file|with|pairs?|elements?|where|such|s|here|will|be|to|also|over|across|tests?|cases?|testcases|edges|these|they|note|sequences?|array|single|holds?|lines?|has|have|which|its|their|contains?|letters|there|query|queries|events?|type|first|second|third|points?|coordinates|one|represents|inputs|types|respectively|so|composed|triples|numerical|either|among|whose|whole|grid|from|kind|format|operations?|this|forms?|you|directed)\b"),
    (Explains, r"\b(?:denot|mean|represent|describ|indicat|correspond|numbered|indexed|description|follows?|format|given from|standard input|where|test|separated|type|otherwise|respectively|can\b|may\b|might\b)|의미|뜻|나타[내낸냅]|번호|수 있|수도 있|구분|사이에|표준 ?입력|테스트|이루어|구성|다음과 같|아래와 같|주어[진집]|형식|양방향|단방향|방향"),
    (Description, r"(?:[—–]| - |\) ?-|[,:] (?:the|where|which|that|an?|and the) |\b(?:denot|describ|represent|indicat|mean|specify|show|determin)(?:e?s|ing|e)? |\b(?:information about|descriptions? of) |\b(?:where|which) )(?:[^.]|\.\.\.)*"),
    (Plain, r"\b(?:next|following|follows?|followed|last|fourth|fifth|sixth|final|subsequent|two|three|four|five|six|space|spaces|separated|by|on|as|at|containing|them|th|st|nd|exactly|multiple|several|sets?|data|descriptions?|described|testcase|more|you|this|starts?|begins?|per|rows?|after|before|comes?|some|like|written|listed|below|above|same|so|others?|additional|constraint|namely|specifically|i|e|words?|symbols?|digits?|matrix|table|edge|form|standard|its|can|may|initial|total|sum|itself|between|inclusively|without|quotes|empty|please|further|more|new|just|goes|go|name|vertex|indices|order|decimal|specified|provided)\b"),
    (BesideABound, r"\([^()]*R\d+[^()]*\)"),
    (Misleads, r"first (?:{x}|two|three|four|five|six) (?:\w+ ){0,2}letters|\bexclusive|number of digits|자릿수|(?:exactly|at least|at most) one [^.]*(?:in|of) each (?:row|line|column)|{v} or {v} (?:is|are) |(?:distinct|different) or |letters,? (?:and|or) (?:the )?(?:question|underscore|space|dot|dash|hyphen|aster|brack|paren)|문자[와과,] (?:물음표|공백|밑줄|특수|기호|괄호|마침표)|첫 ?(?:번째 )?(?:글자|문자)[는가]|first (?:letter|character) (?:of {v} )?is (?:an? )"),
    (Introduces, r"^(?:you are given|you have|you're given|given|there (?:is|are)|no two|every|each|all|note that)\b|\b(?:is|are) given\b|(?:주어진다|[이가] 있다)\.?$|(?:모두|서로) 다르"),
    (NamesTheData, r"modulo a prime {v}|the (?:regular|correct) bracket sequence {v}"),
    (Task, r"\b(?:if|have to|cannot|find|count|determine|print|call|called|let|want|wants|need|needs|can|must|should|such|whether|choose|after|will|how|types?|kinds?|queries|operations)\b|구하|출력|하려|하면|라고 한다"),
    (Promises, r"\b(?:distinct|sorted|increasing|decreasing|permutation|prime|convex|palindrome|forest|no two|twice|which exactly one)\b|(?:모두|서로) 다르|정렬|볼록|순열"),
    (Directed, r"\b(?:directed|one-way|unidirectional)\b|단방향|방향 그래프|일방"),
    (Undirected, r"\b(?:undirected|two-way|bidirectional)\b|양방향|무방향|무향"),
    (MayRestrict, r"\b(?:at least|at most|no|not|cannot|n't|exists?|must|tree|connected|exceed\w*|less|greater|reach\w*|travel|possible)\b"),
    (Restricts, r"\b(?:guarante\w+|distinct|different|unique\w*|never|always|exactly (?:once|twice|one|two)|sorted|increasing|decreasing|forest|permutation|prime|(?:is|are|an) even|even (?:number|integer|length)|odd|divis\w+|multiple of|convex|valid|correct|power of (?:two|E\d+|a )|palindrome|(?:anti|counter)?-?clockwise|chronological|assume|symmetric|date|none|divides|perfect|composite|disjoint|degenerate|left to right|whose (?:sum|product))\b"),
    (Restricts, r"보장|항상|없[다고으는습]|않|다르|중복|반드시|적어도|이상|이하|정렬|유일|만 (?:주어|입력|들어)|경우만|가정|배수|보다|하나만|뿐|볼록|올바른|존재|최대 ?[한두E]|날짜|시계 ?방향|대칭|아니|거듭제곱|제곱수|합성수"),
    (Guarantees, r"\bguarante+[ds]\b|\bguarantee that|you (?:may|can) assume[^.]*(?:input|given|always|exist|unique)|always (?:exists?|possible)|항상 (?:존재|가능)|경우는 없|보장|(?:경우|입력)만 (?:입력으로 )?주어|(?:입력|주어)[^.]*가정(?:한다|하자|해도)"),
    (Aside, r"^(?:print|output|your (?:output|answer))\b[^(]*$|\b(?:specifier|hacks|pretests)\b|-bit integer type"),
    (FollowsFromTheRest, r"^(?:in other words|that is),|(?:can be|we can) (?:proved?|proven|shown?)|constraints[^.]* guarantee|under the(?:se)? (?:given |above )?constraints|증명할 수"),
];

/// A small number or an ordinal, in words.
pub fn number_spelt(word: &str) -> Option<usize> {
    let words = ["first", "two second 두", "three third 세", "four fourth 네", "five 다섯", "six 여섯"];
    words.iter().position(|spellings| spellings.split(' ').any(|spelling| spelling == word)).map(|at| at + 1)
}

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
    rows.map(|((_, row), compiled)| compiled.get_or_init(|| compile(row)))
}

fn compile(row: &str) -> Regex {
    regex(&SHORTHANDS.iter().fold(row.to_owned(), |row, (short, long)| row.replace(short, long)))
}

/// Each row, and whether it matches any of these.
#[cfg(test)]
pub fn rows_found_in(patterns: &[String]) -> impl Iterator<Item = (&'static str, bool)> {
    let is_found = |row: Regex| patterns.iter().any(|pattern| row.is_match(pattern));
    ROWS.iter().map(move |(_, row)| (*row, is_found(compile(row))))
}
