//! The built-in problems, and how a name on the command line finds one.

use super::builtin::{Adapter, Known};
use super::{disk::Disk, election::Election, gears::Gears};
use crate::error::{Error, Result};

pub static BUILT_IN: [&dyn Known; 3] = [&Adapter(Gears), &Adapter(Disk), &Adapter(Election)];

/// Finds a problem by its name, its BOJ number or its Korean title.
pub fn find(name: &str) -> Option<&'static dyn Known> {
    let wanted = squeezed(name);
    let mut problems = BUILT_IN.into_iter();
    problems.find(|problem| names(*problem).any(|name| squeezed(&name) == wanted))
}

/// Like `find`, for commands that take only a built-in problem.
pub fn require(name: &str) -> Result<&'static dyn Known> {
    find(name).ok_or_else(|| Error::Usage(format!("'{name}' is not a built-in problem. {}", hint(name))))
}

/// What to try instead of a name that was not found.
pub fn hint(name: &str) -> String {
    let all = BUILT_IN.into_iter().flat_map(names);
    let words: Vec<_> = all.filter(|name| name.parse::<u32>().is_err()).collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    suggest(name, &words, &BUILT_IN.map(|problem| problem.name()))
}

/// "Did you mean" where one of `candidates` is close, else the list of `choices`.
pub fn suggest(name: &str, candidates: &[&str], choices: &[&str]) -> String {
    let likeness = |candidate: &str| strsim::jaro_winkler(&squeezed(name), &squeezed(candidate));
    match candidates.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(closest) if likeness(closest) > 0.8 => {
            format!("Did you mean '{closest}'?{}", if closest.contains(' ') { " Type it with the quotes." } else { "" })
        }
        _ => format!("Choose from: {}.", choices.join(", ")),
    }
}

fn names(problem: &dyn Known) -> impl Iterator<Item = String> + use<> {
    let info = problem.info();
    [info.name.to_owned(), info.number.to_string(), info.title.to_owned()].into_iter()
}

fn squeezed(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_answers_to_its_name_number_and_title() {
        for name in ["disk", "Disk", "17822", "원판 돌리기", "원판돌리기"] {
            assert_eq!(find(name).map(|problem| problem.name()), Some("disk"));
        }
        assert!(find("./disk").is_none());
    }

    #[test]
    fn a_typo_gets_a_suggestion_and_nonsense_gets_the_list() {
        assert_eq!(hint("elction"), "Did you mean 'election'?");
        assert_eq!(hint("원판"), "Did you mean '원판 돌리기'? Type it with the quotes.");
        assert_eq!(hint("zzz"), "Choose from: gears, disk, election.");
    }
}
