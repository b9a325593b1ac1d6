//! The list of built-in problems, and how a name on the command line finds one.

use super::adapter::problem;
use super::typed::Builtin;
use super::{disk::Disk, election::Election, gears::Gears};
use crate::base::suggest::{squeezed, suggest};
use crate::model::{Result, Suggestion, Usage};
use crate::problem::Problem;
use std::sync::{Arc, LazyLock};

pub fn all() -> &'static [Arc<Problem>] {
    fn with_lookalikes(problem: Problem) -> Arc<Problem> {
        Arc::new(Problem { lookalikes: Some(all), ..problem })
    }
    static ALL: LazyLock<[Arc<Problem>; 3]> =
        LazyLock::new(|| [problem::<Gears>(), problem::<Disk>(), problem::<Election>()].map(with_lookalikes));
    &*ALL
}

/// Finds a problem by its name, its BOJ number or its Korean title.
pub fn find(name: &str) -> Option<&'static Arc<Problem>> {
    let wanted = squeezed(name);
    let has_number = |problem: &Problem| problem.listing.is_some_and(|listing| listing.number.to_string() == wanted);
    all().iter().find(|problem| has_number(problem) || names(problem).any(|name| squeezed(name) == wanted))
}

/// Like `find`, for commands that take only a built-in problem.
pub fn require(name: &str) -> Result<&'static Arc<Problem>> {
    find(name).ok_or_else(|| Usage::NotBuiltIn { name: name.to_owned(), suggestion: suggestion(name) }.into())
}

/// What to try instead of a name that was not found.
pub fn suggestion(name: &str) -> Suggestion {
    let candidates: Vec<_> = all().iter().flat_map(|problem| names(problem)).collect();
    suggest(name, &candidates, &all().iter().map(|problem| problem.name.as_str()).collect::<Vec<_>>())
}

fn names(problem: &Problem) -> impl Iterator<Item = &str> {
    [problem.name.as_str()].into_iter().chain(problem.listing.map(|listing| listing.title))
}

/// A problem that reads this file, and reads another input once it has printed it.
pub fn changed_by_printing(file: &[u8]) -> Option<&'static str> {
    fn changed<B: Builtin>(file: &[u8]) -> Option<&'static str> {
        let input = B::parse(file).ok()?;
        (B::parse(&B::print(&input)) != Ok(input)).then_some(B::NAME)
    }
    changed::<Gears>(file).or_else(|| changed::<Disk>(file)).or_else(|| changed::<Election>(file))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_answers_to_its_name_number_and_title() {
        for name in ["disk", "Disk", "17822", "원판 돌리기", "원판돌리기"] {
            assert_eq!(find(name).unwrap().name, "disk");
        }
        assert!(find("./disk").is_none());
    }

    #[test]
    fn a_typo_gets_a_suggestion_and_nonsense_gets_the_list() {
        assert_eq!(suggestion("elction"), Suggestion::Closest("election".into()));
        assert_eq!(suggestion("원판"), Suggestion::Closest("원판 돌리기".into()));
        assert_eq!(suggestion("zzz"), Suggestion::Choices(["gears", "disk", "election"].map(Into::into).into()));
    }
}
