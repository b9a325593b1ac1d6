//! Verdicts, and what was seen of a failure.

use super::derived;
use super::limits::excess;
use crate::jobs::verify::Counterexample;
use crate::model::{
    Call, CompileError, Crash, Derivation, Detail, End, FUZZED, Origin, Parting, RunResult, SanitizerFault,
    SanitizerFinding, Sign, Verdict, WiderDiffers,
};
use crate::report::locale::say;
use crate::report::text::{grouped, printable_line};
use crate::run::os;

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => say!("verdict-passed"),
        Verdict::Suspect => say!("verdict-suspect"),
        Verdict::Interrupted => say!("verdict-interrupted"),
        Verdict::WrongAnswer => say!("verdict-wrong-answer"),
        Verdict::RuntimeError => say!("verdict-runtime-error"),
        Verdict::TimeLimit => say!("verdict-time-limit"),
        Verdict::MemoryLimit => say!("verdict-memory-limit"),
        Verdict::OutputLimit => say!("verdict-output-limit"),
        Verdict::CompileError => say!("verdict-compile-error"),
        Verdict::Nondeterministic => say!("verdict-nondeterministic"),
        Verdict::UndefinedBehaviour => say!("verdict-undefined-behaviour"),
        Verdict::NeedsRepair => say!("verdict-needs-repair"),
    }
}

pub fn detail(detail: &Detail) -> String {
    match detail {
        Detail::Ended(end) => ended(say!("the-program"), *end),
        Detail::OverLimit(over) => excess(*over),
        Detail::RunsDiffer([one, another]) => runs_differ(one, another),
        Detail::Slow { time, limit, reference, try_pypy } => say!(
            "slow",
            time = format!("{:.2}", time.as_secs_f64()),
            limit = limit.as_secs_f64(),
            reference = reference.map_or(String::new(), |time| format!(" {}", derived::reference_took(time))),
            hint = if *try_pypy { say!("try-pypy") } else { "" }
        ),
        Detail::Sanitizer(finding) => format!("{}.", sanitizer_finding(finding)),
        Detail::Unanswered(seen, None) => sign(seen),
        Detail::Unanswered(seen, Some(wider)) => {
            let WiderDiffers { agreed, parting } = &**wider;
            let [other, own] = tokens_of(parting);
            say!("wider-differs", sign = sign(seen), agreed, other, own)
        }
        Detail::CheckerThrew(remarks) => say!("checker-threw", remarks),
        Detail::CheckerSays(remarks) => say!("checker-says", remarks),
        Detail::InteractorSays { remarks, still_waited } => {
            let early = if *still_waited { say!("interactor-still-waited") } else { "" };
            match remarks.is_empty() {
                true => say!("interactor-rejects", early),
                false => say!("interactor-says", early, remarks),
            }
        }
        Detail::BothWait { interactor_had_more } => {
            say!("both-wait", hint = if *interactor_had_more { say!("interactor-had-more") } else { "" })
        }
        Detail::EmptyAnswer => say!("empty-answer").into(),
        Detail::OnlyCase => say!("only-case").into(),
        Detail::OnlySpacing => say!("only-spacing").into(),
        Detail::OtherOrder => say!("other-order").into(),
    }
}

fn sign(sign: &Sign) -> String {
    match sign {
        Sign::Wraps(finding) => format!("{}.", sanitizer_finding(finding)),
        Sign::Negative { printed, checked } => say!("sign-negative", printed, checked = grouped(*checked)),
        Sign::PastModulus { printed, modulus, checked } => {
            say!("sign-past-modulus", printed, modulus, checked = grouped(*checked))
        }
        Sign::CasesInterfere { before } => say!("sign-cases-interfere", next = before + 1),
        Sign::BuildsDiffer(parting) => {
            let [other, own] = tokens_of(parting);
            say!("sign-builds-differ", other, own)
        }
    }
}

fn tokens_of(Parting { other, own }: &Parting) -> [String; 2] {
    [other, own]
        .map(|token| if token.is_empty() { say!("no-token").into() } else { format!("'{}'", printable_line(token)) })
}

fn runs_differ(one: &RunResult, another: &RunResult) -> String {
    use RunResult::*;
    match (one, another) {
        (Printed(one), Printed(another)) => {
            say!("runs-printed-two", one, another)
        }
        (Printed(output), Right) | (Right, Printed(output)) => {
            say!("runs-printed-right", output)
        }
        (Printed(output), Crashed) | (Crashed, Printed(output)) => {
            say!("runs-printed-crashed", output)
        }
        (Rejected, Crashed) | (Crashed, Rejected) => say!("runs-rejected-crashed").into(),
        (Rejected, _) | (_, Rejected) => say!("runs-rejected-right").into(),
        _ => say!("runs-crashed-right").into(),
    }
}

pub fn ended(program: &str, end: End) -> String {
    match end {
        End::Exit(code) => say!("ended-exit", program, code),
        End::Crash(crash) => crashed(program, crash),
        End::TimeUp { asleep: false } => say!("ended-time-up", program),
        End::TimeUp { asleep: true } => say!("ended-asleep", program),
        End::OutOfMemory => say!("ended-out-of-memory", program),
        End::TooMuchOutput => say!("ended-too-much-output", program),
    }
}

fn crashed(program: &str, crash: Crash) -> String {
    let signal = os::name_of_crash(crash);
    match crash {
        Crash::InvalidAccess => say!("ended-invalid-access", program, signal),
        Crash::StackOverflow => say!("ended-stack-overflow", program, signal),
        Crash::DivisionByZero => say!("ended-division", program, signal),
        Crash::Abort => say!("ended-abort", program, signal),
        Crash::IllegalInstruction => say!("ended-illegal-instruction", program, signal),
        Crash::Killed => crashed(program, Crash::Signal(9)),
        Crash::Signal(signal) => say!("ended-signal", program, signal),
        Crash::Exception(code) => {
            let exception = format!("{code:#010X}");
            say!("ended-exception", program, exception)
        }
    }
}

pub fn sanitizer_finding(SanitizerFinding { file, line, fault }: &SanitizerFinding) -> String {
    let place = match line {
        Some(line) => format!("{file}:{line}"),
        None => say!("line-unknown", file),
    };
    match fault {
        SanitizerFault::Reported(what) => format!("{place}: {what}"),
        SanitizerFault::ContainerMisused(condition) => say!("container-misused", place, condition),
    }
}

pub fn compile_error(error: &CompileError) -> String {
    match error {
        CompileError::Rejected(output) => output.clone(),
        CompileError::NoMain { file } => {
            say!("no-main", file)
        }
        CompileError::Overwhelmed { tool, end, output } => format!("{output}{}", ended(tool, *end)),
    }
}

/// A name for an input.
pub fn origin(origin: &Origin) -> String {
    match origin {
        Origin::Given => say!("origin-given").into(),
        Origin::Saved(saved) => say!("origin-saved", path = saved.path.display()),
        Origin::Fixed(name) => name.clone(),
        Origin::NoInput => say!("origin-no-input").into(),
        Origin::Derived(Derivation { shape, scale: Some(scale), .. }) => say!("origin-derived-scaled", scale, shape),
        Origin::Derived(Derivation { shape, .. }) => say!("origin-derived", shape),
        Origin::Generated { shape, scale: Some(scale) } => say!("origin-generated", scale, shape),
        Origin::Generated { shape, scale: None } if shape == FUZZED => say!("origin-fuzzed").into(),
        Origin::Generated { shape, scale: None } => say!("origin-generator", shape),
    }
}

/// Where a counterexample came from.
pub fn provenance(found: &Counterexample) -> String {
    let origin = match &found.origin {
        Origin::Fixed(name) => say!("origin-fixed", name),
        other => origin(other),
    };
    if found.is_shrunk { say!("origin-shrunk", origin) } else { origin }
}

/// A name for a run.
pub fn call(Call { program, arguments }: &Call) -> String {
    match &arguments[..] {
        [] => program.clone(),
        [seed] => say!("call-seed", program, seed),
        _ => say!("call-arguments", program, arguments = arguments.join(" ")),
    }
}
