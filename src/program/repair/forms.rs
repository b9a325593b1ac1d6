//! The calls by which each language takes its input from, or sends its output to, something of its own.

use crate::program::language::Family;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Input,
    Output,
}

/// What a repair replaces.
#[derive(Clone, Copy)]
pub enum Part {
    FirstArgument,
    /// For a path that may be given in pieces.
    Arguments,
    Call,
    /// For a pattern that ends with the string's opening quote, in place of a bracket.
    String,
}

#[derive(Clone, Copy)]
pub struct Form {
    /// The call, up to and including its opening bracket.
    pub pattern: &'static str,
    /// What it may stand in for, where no mode argument tells.
    pub streams: &'static [Stream],
    pub part: Part,
    /// `{device}` is the stream's quoted path, and `{old}` the text that is replaced.
    pub replacement: &'static str,
    /// What it reads or writes, for the warning.
    pub object: &'static str,
}

const READS: &[Stream] = &[Stream::Input];
const WRITES: &[Stream] = &[Stream::Output];
const EITHER: &[Stream] = &[Stream::Input, Stream::Output];

fn file(pattern: &'static str, streams: &'static [Stream]) -> Form {
    Form { pattern, streams, part: Part::FirstArgument, replacement: "{device}", object: "a file" }
}

/// A sample input that was pasted into the source.
fn pasted(pattern: &'static str, replacement: &'static str) -> Form {
    Form { pattern, streams: READS, part: Part::Call, replacement, object: "a fixed text" }
}

/// `code` has its comments and strings blanked.
pub fn of(family: Family, code: &str) -> Vec<Form> {
    match family {
        Family::Native => {
            let mut forms = vec![
                file(r"\b(?:freopen|fopen)\s*\(", EITHER),
                file(r"\bifstream\s+\w+\s*[({]", READS),
                file(r"\bofstream\s+\w+\s*[({]", WRITES),
                file(r"\bfstream\s+\w+\s*[({]", EITHER),
            ];
            forms.extend(code.contains("fstream").then(|| file(r"\.\s*open\s*\(", EITHER)));
            forms
        }
        Family::Python => {
            let mut forms = vec![
                file(r"\b(?:io|codecs)\.open\s*\(", READS),
                Form { part: Part::Arguments, ..file(r"\bPath\s*\(", EITHER) },
                pasted(r"\b(?:io\.)?StringIO\s*\(", "__import__('io').open(0)"),
            ];
            // Joining an absolute path to a `Path` discards what came before.
            forms
                .extend(code.contains("Path").then(|| Form { part: Part::String, ..file(r#"/\s*[rf]?["']"#, EITHER) }));
            // Neither a method nor a function of the program's own is the built-in `open`.
            let shadowed = code.lines().any(|line| line.starts_with("def open("));
            forms.extend(
                (!shadowed)
                    .then(|| file(r"(?m)(?:^|[^.\w \t]|\b(?:with|in|if|else|or|return))[ \t]*\bopen\s*\(", READS)),
            );
            forms
        }
        Family::Java => vec![
            file(r"\bnew\s+(?:java\.io\.)?(?:FileInputStream|FileReader)\s*\(", READS),
            file(r"\bnew\s+(?:java\.io\.)?(?:FileOutputStream|FileWriter|PrintStream|PrintWriter)\s*\(", WRITES),
            Form { part: Part::Arguments, ..file(r"\b(?:new\s+(?:java\.io\.)?File|Paths\.get|Path\.of)\s*\(", EITHER) },
            Form { object: "a file", ..pasted(r"[^\s(,=]+\.getResourceAsStream\s*\(", "System.in") },
            pasted(r"\bnew\s+(?:java\.io\.)?StringReader\s*\(", "new java.io.InputStreamReader(System.in)"),
            pasted(r"\bnew\s+(?:java\.io\.)?ByteArrayInputStream\s*\(", "System.in"),
            pasted(r"\bnew\s+(?:java\.util\.)?Scanner\s*\(", "new java.util.Scanner(System.in)"),
        ],
        Family::JavaScript => vec![
            file(r"\b(?:readFileSync|readFile|createReadStream)\s*\(", READS),
            file(r"\b(?:writeFileSync|writeFile|appendFileSync|createWriteStream)\s*\(", WRITES),
        ],
        Family::Go => [
            file(r"\b(?:os\.Open|(?:os|ioutil)\.ReadFile)\s*\(", READS),
            file(r"\b(?:os\.Create|(?:os|ioutil)\.WriteFile)\s*\(", WRITES),
            file(r"\bos\.OpenFile\s*\(", EITHER),
        ]
        // Go refuses a variable or an import that is no longer used.
        .map(|form| Form { replacement: "({old})[:0] + {device}", ..form })
        .into(),
        Family::Rust => vec![
            file(r"\b(?:File::open|fs::read_to_string|fs::read)\s*\(", READS),
            file(r"\b(?:File::create|fs::write)\s*\(", WRITES),
        ],
    }
}
