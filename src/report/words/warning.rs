//! Warnings: what was seen, the likely cause, and what to try.

use super::engine::fallback;
use super::error::error;
use super::failure::{compile_error, sanitizer_finding};
use super::invalid::invalid;
use super::judge_fault::judge_fault;
use super::limits::megabytes;
use super::usage::{misnamed_metadata, oversight};
use super::{derived, fuzzing, statement};
use crate::base::text::clip;
use crate::model::{
    AnswerPlace, ClassFix, ContainmentGap, DebugPrints, End, Error, JudgeFault, MachineFault, Oversight, Repair,
    SeedFault, ShownPath, SimplestCause, StoredAs, Stream, Usage, Verdict, Warning,
};
use crate::report::excerpt;
use crate::report::locale::say;
use crate::report::text::counted;

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::NeedsRepair(needed) => repair(needed),
        Warning::Encoding { stored, is_refused: false } => encoding(*stored),
        Warning::Encoding { stored, is_refused: true } => say!("encoding-refused", encoding = encoding(*stored)),
        Warning::OtherFiles { paths, .. } => other_files(paths),
        Warning::JavaTooNew { release, complaint } => say!("java-too-new", release, complaint),
        Warning::NewerMain { release, line, code } => say!("newer-main", release, line, code),
        Warning::StaticData { bytes, limit } => {
            say!("static-data", used = bytes.div_ceil(1 << 20), limit = limit >> 20)
        }
        Warning::UndefinedBehaviourBehind(finding) => {
            say!("undefined-behaviour-behind", finding = sanitizer_finding(finding))
        }
        Warning::WrapsBehind(finding) => say!("wraps-behind", finding = sanitizer_finding(finding)),
        Warning::SanitizerUnavailable(cause) => say!("no-sanitizers", cause = why_not_sanitized(cause)),
        Warning::SanitizerTooSlow => say!("sanitizer-too-slow").into(),
        Warning::OnlyUbsan(cause) => say!("only-ubsan", cause = why_not_sanitized(cause)),
        Warning::RustEdition(edition) => say!("rust-edition", edition),
        Warning::VariesUnexplained => say!("varies-unexplained").into(),
        Warning::Timing(timing) => derived::timing(timing),
        Warning::LimitsUntested { why, tokens } => derived::untested(why, *tokens),
        Warning::SameAnswer(answer) => say!("same-answer", answer = clip(&String::from_utf8_lossy(answer), 60)),
        Warning::Unguided { program, cause } => fuzzing::unguided(program, cause.as_ref()),
        Warning::Unmutated => fuzzing::unmutated().into(),
        Warning::DebugPrints(prints) => debug_prints(prints),
        Warning::NoOutput => say!("no-output").into(),
        Warning::FailsAfterAnswer { from_main } => {
            say!("fails-after-answer", hint = if *from_main { say!("declare-int-main") } else { "" })
        }
        Warning::FailsSimplest(None) => say!("fails-simplest").into(),
        Warning::FailsSimplest(Some(cause)) => say!("fails-simplest-because", cause = simplest_cause(cause)),
        Warning::ShrinkIncomplete => say!("shrink-incomplete").into(),
        Warning::DiagnosisIncomplete => say!("diagnosis-incomplete").into(),
        Warning::EngineFallback { program, cause } => fallback(program, cause),
        Warning::MemoryLimitRaised { limit, generous } => {
            say!("memory-limit-raised", limit = megabytes(*limit), generous = megabytes(*generous))
        }
        Warning::NoContainment(ContainmentGap::NoLandlock) => say!("no-landlock").into(),
        Warning::NoContainment(ContainmentGap::Tcp) => say!("no-tcp-containment").into(),
        Warning::NoContainment(ContainmentGap::SharedMemory) => say!("common-shared-memory").into(),
        Warning::NoContainment(ContainmentGap::NoSandbox) => say!("no-sandbox").into(),
        Warning::NarrowLong { line } => say!("narrow-long", line),
        Warning::JudgesLong { line, is_imitated: true } => say!("judges-long", line),
        Warning::JudgesLong { line, is_imitated: false } => say!("judges-long-untested", line),
        Warning::InputNotSaved(cause) => say!("input-not-saved", cause = error(cause)),
        Warning::CacheUnusable(cause) => {
            say!("cache-unusable", cause = error(cause))
        }
        Warning::TooMuchSaved { skipped } => {
            say!("too-much-saved", skipped)
        }
        Warning::SavedSkipped { path, why } => say!("saved-skipped", path = path.display(), why = why_unusable(why)),
        Warning::LeftOut(
            why @ (Oversight::Unsupported { .. }
            | Oversight::Ambiguous(_)
            | Oversight::MayBeAnothers { .. }
            | Oversight::NoSampleFits { .. }
            | Oversight::Undrafted(_)),
        ) => oversight(why),
        Warning::LeftOut(why) => say!("left-out", why = oversight(why)),
        Warning::MisnamedMetadata(path) => misnamed_metadata(path),
        Warning::FromEarlierGenerator { folder } => say!("from-earlier-generator", folder = folder.shown()),
        Warning::DrawsRejected { drawn, by } => derived::rejected(*drawn, by),
        Warning::SeedsSkipped(first) => say!("seeds-skipped", first = judge_fault(first)),
        Warning::OutOfReach { size, why } => say!(
            "out-of-reach",
            tokens = counted(size.tokens as u64, "count-value"),
            why = judge_fault(why),
            hint = match why {
                JudgeFault::Stopped { end: End::TimeUp { .. }, .. } => say!("give-reference-longer"),
                _ => "",
            }
        ),
        Warning::NoReference => say!("no-reference").into(),
        Warning::OwnReference => say!("own-reference").into(),
        Warning::ReferencesDiffer { fault, input } => {
            say!("references-differ", fault = judge_fault(fault), input = excerpt::head(input, 12))
        }
        Warning::SampleUnanswered(path) => {
            say!("sample-unanswered", path = path.shown())
        }
        Warning::DifferenceVaries => say!("difference-varies").into(),
        Warning::NoValidator => say!("no-validator").into(),
        Warning::ValidatorOnly { validator, lone_reference: None } => say!("validator-only", validator),
        Warning::ValidatorOnly { validator, lone_reference: Some(reference) } => {
            format!("{} {}", say!("validator-only", validator), say!("lone-reference", reference))
        }
        Warning::GeneratorIgnoresSeed { generator, fault } => {
            let seen = match fault {
                SeedFault::SameForEverySeed => {
                    say!("same-for-every-seed", generator)
                }
                SeedFault::DiffersForOneSeed => say!("differs-for-one-seed", generator),
            };
            say!("ignores-seed", seen)
        }
        Warning::Drafted(drafted) => statement::inputs_were_drafted(drafted),
        Warning::SeveralAnswers(sentence) => statement::several_answers(sentence),
        Warning::LargestTrimmed { most_bytes } => say!("largest-trimmed", most = most_bytes >> 20),
        Warning::UnreadOutput { interactor } => say!("unread-output", interactor),
        Warning::MeasuredTimeLimit { limit, slowest: Some((name, time)) } => {
            say!("measured-time-limit", limit = limit.as_secs_f64(), name, time = format!("{:.2}", time.as_secs_f64()))
        }
        Warning::MeasuredTimeLimit { limit, slowest: None } => say!("assumed-time-limit", limit = limit.as_secs_f64()),
        Warning::OwnTestsOnly => say!("own-tests-only").into(),
        Warning::Interrupted => say!("was-interrupted").into(),
    }
}

/// For a file that has been named already.
fn why_unusable(cause: &Error) -> String {
    if let Error::Usage(usage) = cause
        && let Usage::InvalidEntry { why, .. } = &**usage
    {
        return invalid(why);
    }
    error(cause)
}

fn other_files(paths: &[std::path::PathBuf]) -> String {
    let (named, rest) = paths.split_at(paths.len().min(3));
    let named = named.iter().map(|path| path.shown()).collect::<Vec<_>>().join(", ");
    let advice = say!("other-files-advice");
    match rest.len() {
        0 => say!("other-files", named, advice),
        more => say!("other-files-and-more", named, more, advice),
    }
}

fn encoding(stored: StoredAs) -> String {
    let name = match stored {
        StoredAs::MarkedUtf8 => say!("encoding-marked"),
        StoredAs::Utf16 => "UTF-16",
        StoredAs::Cp949 => "CP949",
        StoredAs::OtherLegacy => say!("encoding-legacy"),
    };
    say!("encoding", name)
}

fn repair(repair: &Repair) -> String {
    match repair {
        Repair::JavaNames { package: Some(package), class: None } => say!("repair-only-package", package),
        Repair::JavaNames { package, class } => {
            let package = package.as_ref().map(|package| say!("repair-package", package));
            let class = class.as_ref().map(|fix| match fix {
                ClassFix::Rename(class) => say!("repair-rename", class),
                ClassFix::RemovePublic(class) => say!("repair-public", class),
            });
            say!("repair-java-names", steps = String::from_iter(package.into_iter().chain(class)))
        }
        Repair::AbsentLibrary(library) => say!("repair-absent-library", library),
        Repair::UnusedFile(name) => say!("repair-unused-file", name),
        Repair::Redirect { line, code, stream, pasted } => {
            let seen = match (stream, pasted) {
                (Stream::Output, _) => {
                    say!("redirect-writes", line)
                }
                (Stream::Input, false) => {
                    say!("redirect-reads", line)
                }
                (Stream::Input, true) => {
                    say!("redirect-pasted", line)
                }
            };
            let unless = if *pasted { "" } else { say!("redirect-unless") };
            say!("redirect", seen, code, unless)
        }
    }
}

/// Of all that a failed build printed, only the line that names the cause is shown.
fn why_not_sanitized(cause: &Error) -> String {
    let output = match (cause, cause.machine_fault()) {
        (Error::Compile(rejection), _) => compile_error(rejection),
        (_, Some(MachineFault::ToolFailed { output, .. })) => output.clone(),
        (_, Some(MachineFault::SanitizerCannotStart { output, .. })) if !output.is_empty() => output.clone(),
        _ => return error(cause),
    };
    let line_with = |words: &[&str]| output.lines().find(|line| words.iter().any(|word| line.contains(word)));
    let runtime = line_with(&["asan", "ubsan"]);
    let line = runtime.or_else(|| line_with(&["error", "undefined reference"])).or(output.lines().next());
    say!(
        "sanitizer-build-failed",
        line = line.unwrap_or_default(),
        hint = if runtime.is_some() { say!("needs-sanitizer-runtime") } else { "" }
    )
}

fn debug_prints(prints: &DebugPrints) -> String {
    let name = |place| match place {
        AnswerPlace::Last => say!("place-last").into(),
        AnswerPlace::Glued => say!("place-glued").into(),
        AnswerPlace::First => say!("place-first").into(),
        AnswerPlace::Above(after) => say!("place-above", lines = counted(after as u64, "count-line")),
    };
    match *prints {
        DebugPrints::NothingElse { place, tests } => {
            say!("prints-nothing-else", place = name(place), inputs = counted(tests, "count-input"))
        }
        DebugPrints::OnlyDoubtful { place } => {
            say!("prints-only-doubtful", place = name(place))
        }
        DebugPrints::FailureBeneath { place, verdict, certain } => {
            let seen = if certain { say!("prints-certain") } else { say!("prints-likely") };
            let advice = match verdict {
                Verdict::WrongAnswer | Verdict::Nondeterministic => {
                    say!("prints-wrong-too", place = name(place))
                }
                Verdict::OutputLimit | Verdict::TimeLimit => say!("prints-pass-limit").into(),
                _ => say!("prints-another-fault").into(),
            };
            format!("{seen} {advice}")
        }
    }
}

fn simplest_cause(cause: &SimplestCause) -> String {
    match cause {
        SimplestCause::Solves { other } => say!("solves-other", other),
        SimplestCause::NeverReads => say!("never-reads").into(),
        SimplestCause::StopsBeforeReading => say!("stops-before-reading").into(),
        SimplestCause::MaybeAnotherProblem { problem } => {
            say!("maybe-another-problem", problem)
        }
    }
}
