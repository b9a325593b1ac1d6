//! Reading what the sanitizers printed.

use crate::base::text::regex;
use crate::lang::SANITIZER_EXIT;
use crate::model::{Crash, End, SanitizerFault, SanitizerFinding};
use regex_lite::Regex;
use std::sync::LazyLock;

const UBSAN: &str = ": runtime error: ";
const ASAN: &str = "ERROR: AddressSanitizer: ";
const SUMMARY: &str = "SUMMARY: AddressSanitizer: ";
/// Clang's UBSan reports a crash in this way where it runs alone.
const UBSAN_CRASH: &str = "ERROR: UndefinedBehaviorSanitizer: ";

/// A failed assertion of libstdc++, of libc++ up to 14, and of a later libc++. C's own `assert` has other words.
static ASSERTION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r": Assertion '(.*)' failed|: _LIBCPP_ASSERT '(.*)' failed|:\d+: (?:libc\+\+ Hardening )?assertion (.*?) failed: ";
    regex(pattern)
});

/// The fault, if the sanitizers ended the run at one.
pub fn sanitizer_finding(end: End, stderr: &str, file: &str) -> Option<SanitizerFinding> {
    // The report comes last, after whatever the program printed there itself.
    let lines: Vec<_> = stderr.lines().collect();
    if end == End::Crash(Crash::Abort) {
        // Without AddressSanitizer nothing catches the abort, so there is no stack trace.
        return Some(SanitizerFinding { file: file.to_owned(), line: None, fault: misuse(&lines)? });
    }
    if end != End::Exit(SANITIZER_EXIT) {
        return None;
    }
    let start = lines.iter().rposition(|line| [ASAN, UBSAN, UBSAN_CRASH].iter().any(|marker| line.contains(marker)));
    let (before, report) = lines.split_at(start.unwrap_or(0));
    let after = |marker: &str| report.iter().find_map(|line| Some(line.split_once(marker)?.1));
    let reported = |what: &str| SanitizerFault::Reported(what.trim_end_matches('.').to_owned());
    let from_heading = || {
        let heading = after(ASAN).or(after(UBSAN_CRASH)).and_then(|heading| heading.split(" on ").next());
        // Only the end of a long report is kept.
        match heading.or_else(|| after(SUMMARY)?.split(' ').next())? {
            // Any abort but that of the library's assertion is the program's own doing.
            "ABRT" => misuse(before),
            // The build's frames and allocations are larger.
            kind if ["stack-overflow", "memory", "allocat"].iter().any(|word| kind.contains(word)) => None,
            kind => Some(reported(kind)),
        }
    };
    let fault = after(UBSAN).map(reported).or_else(from_heading)?;

    let marker = format!("{file}:");
    let summary = after(SUMMARY).unwrap_or_default();
    let mut places = [&summary].into_iter().chain(report).flat_map(|text| text.split(&marker).skip(1));
    let line = places.find_map(|place| place.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
    Some(SanitizerFinding { file: file.to_owned(), line, fault })
}

/// The standard library's assertion, if that is the last thing that the program said.
fn misuse(lines: &[&str]) -> Option<SanitizerFault> {
    let is_of_a_sanitizer = |line: &str| {
        ["AddressSanitizer:", "UndefinedBehaviorSanitizer:", "=="].iter().any(|start| line.starts_with(start))
    };
    let last = lines.iter().rfind(|line| !line.is_empty() && !is_of_a_sanitizer(line))?;
    let condition = ASSERTION.captures(last)?.iter().skip(1).flatten().next()?;
    Some(SanitizerFault::ContainerMisused(condition.as_str().to_owned()))
}

/// The panic of a Rust build with overflow checks, where the ordinary build has ended cleanly.
pub fn overflow_panic(stderr: &str) -> Option<SanitizerFinding> {
    let (place, message) = stderr.rsplit_once(" panicked at ")?.1.split_once('\n')?;
    let what = message.lines().next().filter(|what| what.ends_with("with overflow"))?;
    // The place may be in the library, as in a `sum`.
    let ["", _column, line, file] = place.rsplitn(4, ':').collect::<Vec<_>>()[..] else { return None };
    Some(SanitizerFinding {
        file: file.to_owned(),
        line: Some(line.parse().ok()?),
        fault: SanitizerFault::Reported(what.into()),
    })
}

/// The wraps that a build which watches for them has reported. `file` is the user's.
pub fn wraps_reported(stderr: &str, file: &str) -> Vec<SanitizerFinding> {
    static REPORT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?m)^(.+?):(\d+)(?::\d+)?: runtime error: (.+)$"));
    let reported = REPORT.captures_iter(stderr).map(|found| SanitizerFinding {
        // The program may have left a line of its own unfinished.
        file: if found[1].ends_with(file) { file } else { &found[1] }.to_owned(),
        line: found[2].parse().ok(),
        fault: SanitizerFault::Reported(found[3].trim_end().to_owned()),
    });
    // What the standard library narrows is its own business.
    let mut wraps: Vec<_> = reported.filter(|wrap| wrap.file == file || !wrap.file.starts_with('/')).collect();
    if let Some(mut panic) = overflow_panic(stderr) {
        // For a `sum`, the user's line is the first in the backtrace.
        let in_backtrace =
            stderr.split(&format!("{file}:")).nth(1).and_then(|rest| rest.split(':').next()?.parse().ok());
        if panic.file != file {
            (panic.file, panic.line) = (file.to_owned(), in_backtrace);
        }
        wraps.push(panic);
    }
    wraps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_comes_down_to_the_users_line() {
        let asan = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n #0 in f /usr/x.h:9\n #1 in main a.cpp:12\n";
        let found = sanitizer_finding(End::Exit(SANITIZER_EXIT), asan, "a.cpp").unwrap();
        assert_eq!((found.line, found.fault), (Some(12), SanitizerFault::Reported("heap-buffer-overflow".into())));
        let overflow = "==1==ERROR: AddressSanitizer: stack-overflow on address 0x1\n #0 in f a.cpp:3\n";
        assert_eq!(sanitizer_finding(End::Exit(SANITIZER_EXIT), overflow, "a.cpp"), None);
    }

    #[test]
    fn each_librarys_assertion_is_told_from_the_programs_own() {
        let fault = |said: &str| Some(sanitizer_finding(End::Crash(Crash::Abort), said, "a.cpp")?.fault);
        for said in [
            "/v.h:9: T& at(int): Assertion '__n < size()' failed.\n",
            "/v:9: _LIBCPP_ASSERT '__n < size()' failed. out of bounds\n",
            "/v:9: assertion __n < size() failed: out of bounds",
            "/v.h:9: libc++ Hardening assertion __n < size() failed: out of bounds\n\n",
        ] {
            assert_eq!(fault(said), Some(SanitizerFault::ContainerMisused("__n < size()".into())), "{said}");
        }
        assert_eq!(fault("main: a.cpp:3: int main(): Assertion `n > 0' failed.\n"), None);
    }
}
