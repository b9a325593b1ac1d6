//! Faults in a command, or in a file that it names.

use super::failure;
use super::idle::idle;
use super::invalid::invalid;
use super::statement::no_statement;
use crate::base::text::clip;
use crate::model::{
    BadValue, Feature, JUDGES, Lack, MIB, MetadataFault, MetadataKind, Oversight, ProblemHint, ShownPath, Suggestion,
    Usage,
};
use crate::report::locale::say;
use crate::run::os;
use std::path::Path;

pub fn usage(usage: &Usage) -> String {
    match usage {
        Usage::UnknownProblem { name, hint } => {
            say!("unknown-problem", name, hint = problem_hint(name, hint))
        }
        Usage::NotBuiltIn { name, suggestion } => {
            say!("not-built-in", name, suggestion = suggest(suggestion))
        }
        Usage::UnknownMistake { problem, name, suggestion } => {
            say!("unknown-mistake", problem, name, suggestion = suggest(suggestion))
        }
        Usage::UnknownShape { name, suggestion } => {
            say!("unknown-shape", name, suggestion = suggest(suggestion))
        }
        Usage::UnknownReference { problem, name, choices } => {
            say!("unknown-reference", problem, name, choices = choices.join(", "))
        }
        Usage::UnknownLanguage { path, choices } => {
            say!("unknown-language", path = path.shown(), choices = choices.join(", "))
        }
        Usage::Lacks { problem, lack, oversights } => followed_by(lacks(problem, lack), oversights),
        Usage::DirectoryFlagsOnBuiltIn { problem } => {
            say!("directory-flags", problem)
        }
        Usage::UnclosedQuote { flags } => say!("unclosed-quote", flags),
        Usage::NothingToRun { problem } => say!("nothing-to-run", problem),
        Usage::NoSources(folder) => say!("no-sources", folder = folder.shown()),
        Usage::NoCorpus(path) => say!("no-corpus", path = path.shown()),
        Usage::EmptyCorpus { corpus, problem } => say!("empty-corpus", corpus = corpus.shown(), problem),
        Usage::InvalidEntry { path, why } => format!("{}: {}", path.shown(), invalid(why)),
        Usage::InvalidInput { path: Some(path), problem, why } => {
            say!("invalid-input", path = path.shown(), problem, why = invalid(why))
        }
        Usage::InvalidInput { path: None, problem, why } => {
            say!("invalid-standard-input", problem, why = invalid(why))
        }
        Usage::FileTooLarge { path: Some(path), most } => {
            say!("file-too-large", path = path.shown(), most = most / MIB)
        }
        Usage::FileTooLarge { path: None, most } => say!("standard-input-too-large", most = most / MIB),
        Usage::OutputTooLarge { call, most } => {
            say!("output-too-large", call = failure::call(call), most = most / MIB)
        }
        Usage::Idle { program, why } => idle(program, why),
        Usage::NoDraft => say!("no-draft").into(),
        Usage::OtherLayout { folder, layout, words } => {
            let quoted: Vec<_> = words.iter().map(|word| os::quoted(word)).collect();
            say!(
                "other-layout",
                folder = folder.shown(),
                layout,
                command = format!("banrye stress {}", quoted.join(" "))
            )
        }
        Usage::NeedsOut => say!("needs-out").into(),
        Usage::NoSubmission => say!("no-submission").into(),
        Usage::Exists(path) => say!("exists", path = path.shown()),
        Usage::Unusable(why) => oversight(why),
        Usage::TwoOfRole { role, paths: [one, another] } => {
            say!("two-of-role", role, one = one.shown(), another = another.shown())
        }
        Usage::BadMetadata { path, fault } => format!("{}: {}", path.shown(), metadata(fault)),
        Usage::Unsupported { path, feature } => {
            say!("unsupported-problem", feature = unsupported(path, feature))
        }
        Usage::Malformed { path, complaint } => malformed(path, complaint),
        Usage::NothingFound { path, oversights } => followed_by(say!("nothing-found", path = path.shown()), oversights),
        Usage::NoEditor(path) => say!("no-editor", path = path.shown()),
        Usage::NotText => say!("not-text").into(),
        Usage::NeedsTestlib { program } => say!("needs-testlib", program),
        Usage::NeedsHeader { program, complaint } => {
            say!("needs-header", program, complaint)
        }
    }
}

fn followed_by(first: String, oversights: &[Oversight]) -> String {
    let mut lines = vec![first];
    lines.extend(oversights.iter().map(oversight));
    lines.join("\n")
}

fn problem_hint(name: &str, hint: &ProblemHint) -> String {
    match hint {
        ProblemHint::ProblemComesFirst => say!("problem-comes-first").into(),
        ProblemHint::Suggestion(suggestion) => suggest(suggestion),
        ProblemHint::NotInCheckout(root) => say!("not-in-checkout", name, root = root.shown()),
        ProblemHint::NeedsCheckout => say!("needs-checkout").into(),
    }
}

fn suggest(suggestion: &Suggestion) -> String {
    match suggestion {
        Suggestion::Closest(name) if name.contains(' ') => say!("did-you-mean-quoted", name),
        Suggestion::Closest(name) => say!("did-you-mean", name),
        Suggestion::Choices(choices) => say!("choose-from", choices = choices.join(", ")),
    }
}

fn lacks(problem: &str, lack: &Lack) -> String {
    match lack {
        Lack::Reference => say!("lacks-reference", problem),
        Lack::Inputs => say!("lacks-inputs", problem),
        Lack::Checker { declared_in } => say!(
            "lacks-checker",
            problem,
            note = declared_in.as_deref().map_or(String::new(), |path| format!("\n{}", misnamed_metadata(path)))
        ),
        Lack::Interactor => say!("lacks-interactor", problem),
        Lack::Answers => say!("lacks-answers", problem),
        Lack::AnswersForChecker => say!("lacks-answers-for-checker").into(),
        Lack::AnswerFile => say!("lacks-answer-file", problem),
        Lack::Generator => say!("lacks-generator", problem),
        Lack::Shapes => say!("lacks-shapes", problem),
        Lack::Mistakes => say!("lacks-mistakes", problem),
        Lack::Mutants => say!("lacks-mutants", problem),
        Lack::InputsForMutants => say!("lacks-inputs-for-mutants", problem),
        Lack::Drawing => say!("lacks-drawing", problem),
        Lack::TwoImplementations => say!("lacks-two-implementations", problem),
    }
}

pub fn misnamed_metadata(path: &Path) -> String {
    say!("misnamed-metadata", path = path.shown())
}

fn metadata(fault: &MetadataFault) -> String {
    match fault {
        MetadataFault::NotYaml { line: Some(line) } => say!("metadata-bad-line", line),
        MetadataFault::NotYaml { line: None } => say!("metadata-not-yaml").into(),
        MetadataFault::NoKeys => say!("metadata-no-keys").into(),
        MetadataFault::Value { key, found, kind } => match kind {
            MetadataKind::Milliseconds => {
                say!("metadata-milliseconds", key, found)
            }
            MetadataKind::Megabytes => say!("metadata-megabytes", key, found),
            MetadataKind::Switch => say!("metadata-switch", key, found),
            MetadataKind::Judge => {
                let names: Vec<_> = JUDGES.iter().map(|judge| judge.name).collect();
                say!("metadata-judge", key, found, choices = names.join(", "))
            }
            MetadataKind::FileName => say!("metadata-file-name", key, found),
            MetadataKind::Languages => say!("metadata-languages", key, found),
        },
    }
}

pub fn oversight(oversight: &Oversight) -> String {
    match oversight {
        Oversight::Misnamed { path, name } => say!("misnamed", path = path.shown(), name),
        Oversight::MistypedKey { path, key, meant } => say!("mistyped-key", key, path = path.shown(), meant),
        Oversight::NotSource(path) => {
            say!("not-source", path = path.shown())
        }
        Oversight::NotInstalled { path, tool } => say!("not-installed", path = path.shown(), tool),
        Oversight::Unsupported { path, feature } => unsupported(path, feature),
        Oversight::Malformed { path, complaint } => malformed(path, complaint),
        Oversight::Ambiguous(paths) => {
            let names = Vec::from_iter(paths.iter().map(|path| path.shown()));
            say!("ambiguous", names = names.join(", "))
        }
        Oversight::MayBeAnothers { path, other, flag } => {
            say!("may-be-anothers", path = path.shown(), other = other.shown(), flag)
        }
        Oversight::NoSampleFits { samples, source } => {
            say!("no-sample-fits", samples = samples.shown(), source = source.shown())
        }
        Oversight::NoStatement { path, fault } => no_statement(path, *fault),
        Oversight::Undrafted(path) => say!("undrafted", path = path.shown()),
        Oversight::EmptyFolder(path) => say!("empty-folder", path = path.shown()),
        Oversight::OtherLanguage { path, language } => {
            say!("other-language", path = path.shown(), language)
        }
    }
}

fn malformed(path: &Path, complaint: &str) -> String {
    say!("malformed", path = path.shown(), complaint = clip(complaint.lines().next().unwrap_or_default(), 200))
}

fn unsupported(path: &Path, feature: &Feature) -> String {
    let path = path.shown();
    match feature {
        Feature::Version(version) => {
            say!("unsupported-version", path, version)
        }
        Feature::ProblemType(kind) => say!("unsupported-type", path, kind),
        Feature::Scoring => {
            say!("unsupported-scoring", path)
        }
        Feature::IncludedFiles => {
            say!("unsupported-included-files", path)
        }
        Feature::BuildScript => say!("unsupported-build-script", path),
        Feature::UndeclaredValidator => say!("undeclared-validator", path),
        Feature::UnclearProgram => say!("unclear-program", path),
        Feature::Flag(flag) => {
            say!("unsupported-flag", path, flag)
        }
        Feature::MoreThanInput => say!("more-than-input", path),
        Feature::NoSeededCommand => say!("no-seeded-command", path),
        Feature::UnrunGenerator => say!("unrun-generator", path),
        Feature::StaticValidator => say!("static-validator", path),
        Feature::SubmissionRules => say!("submission-rules", path),
        Feature::SubmissionFolder => say!("submission-folder", path),
        Feature::Unanswered => say!("unanswered", path),
    }
}

pub fn bad_value(expected: BadValue) -> String {
    match expected {
        BadValue::Seconds => say!("value-seconds").into(),
        BadValue::PositiveSeconds => say!("value-positive-seconds").into(),
        BadValue::Megabytes { least, most } => say!("value-megabytes", least, most),
        BadValue::Tolerance => say!("value-tolerance").into(),
        BadValue::HugeTolerance { digits } => say!("value-huge-tolerance", digits),
        BadValue::PageName => say!("value-page-name").into(),
        BadValue::TableName => say!("value-table-name").into(),
        BadValue::Command => say!("value-command").into(),
        BadValue::Locale => say!("value-locale").into(),
        BadValue::EntryName => say!("value-entry-name").into(),
    }
}
