//! Finding a minimal input for a known mistake.

use super::contestant::InProcess;
use super::settings::Settings;
use super::verify::verify;
use crate::base::suggest::suggest;
use crate::lang::Builder;
use crate::model::{Doubt, Error, JudgeFault, Phase, Result, Usage};
use crate::problem::{Problem, Variant};
use crate::search::{Finding, OnDoubt, Plan, Schedule, Searched, crew, search_and_minimise};

pub struct Example {
    pub problem: String,
    pub variant: Variant,
    pub seed: u64,
    pub tests: u64,
    /// `None` if the budget ran out first.
    pub finding: Option<Finding>,
    pub doubt: Option<Doubt>,
}

/// The mistake with this `id`, or all of them: in `every_variant`, or in the most common.
pub fn chosen(problem: &Problem, id: Option<&str>, every_variant: bool) -> Result<Vec<Variant>> {
    let mistakes = problem.require_mistakes()?;
    let mut variants = if every_variant { mistakes.variants() } else { mistakes.commonest() };
    let Some(id) = id else { return Ok(variants) };
    variants.retain(|variant| variant.is_called(id));
    if variants.is_empty() {
        let all = mistakes.commonest();
        let ids: Vec<_> = all.iter().map(|mistake| &*mistake.id).collect();
        let suggestion = suggest(id, &ids, &ids);
        return Err(Usage::UnknownMistake { problem: problem.name.clone(), name: id.into(), suggestion }.into());
    }
    Ok(variants)
}

/// A mistake that is a program is verified as a submission.
pub fn counterexample(problem: &Problem, variant: Variant, settings: &Settings, builder: &Builder) -> Result<Example> {
    let Some(path) = problem.require_mistakes()?.source(&variant) else {
        let schedule =
            Schedule { with_fixed: settings.corpus, ..Schedule::of(problem, settings.seed, settings.budget) };
        return of_model(&schedule.plan(builder.control()), variant, settings.jobs);
    };
    let report = verify(problem, path, builder, &Settings { sanitize: false, hints: false, ..settings.clone() })?;
    if let Some(error) = report.compile_error {
        return Err(Error::judge(JudgeFault::DoesNotCompile { program: report.submission, error }, &[]));
    }
    let (finding, doubt) = report.shown().map(|found| (found.finding.clone(), found.doubt.clone())).unzip();
    let (problem, tests) = (report.problem, report.tally.tests);
    Ok(Example { problem, variant, seed: settings.seed, tests, finding, doubt: doubt.flatten() })
}

/// Runs the usual search with the mistake's model as the contestant.
fn of_model(plan: &Plan, variant: Variant, jobs: usize) -> Result<Example> {
    plan.control.progress.begin(Phase::SeekingMistake { id: &variant.id });
    let (problem, mistakes) = (plan.problem, plan.problem.require_mistakes()?);
    let model = mistakes.model_of(&variant)?;
    let on_doubt = if mistakes.readings().contains(&variant) { OnDoubt::Ignore } else { OnDoubt::Hold };
    let Searched { finding, tally } =
        search_and_minimise(&Plan { on_doubt, ..*plan }, &mut crew(jobs, || InProcess(&model)))?;
    if let Some(finding) = &finding {
        problem.vouch(&finding.case)?;
    }
    let doubt = finding.as_ref().and_then(|found| problem.doubt(&found.case, found.failure.verdict));
    Ok(Example { problem: problem.name.clone(), variant, seed: plan.seed, tests: tally.tests, finding, doubt })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::control::Control;
    use crate::base::text::tokens;
    use crate::problem::builtin;
    use crate::search::Budget;

    fn smallest(problem: &str, id: &str, seed: u64, jobs: usize) -> (u64, String) {
        let problem = builtin::require(problem).unwrap();
        let variant = chosen(problem, Some(id), false).unwrap().remove(0);
        let schedule = Schedule { with_fixed: false, ..Schedule::of(problem, seed, Budget::tests(2_000)) };
        let control = Control::default();
        let example = of_model(&Plan { shrink_runs: 3_000, ..schedule.plan(&control) }, variant, jobs).unwrap();
        let finding = example.finding.unwrap_or_else(|| panic!("{id} was not found"));
        (example.tests, String::from_utf8(finding.case.input).unwrap())
    }

    #[test]
    fn the_catalogue_has_all_23_mistakes() {
        let counts = builtin::all().iter().map(|problem| chosen(problem, None, false).unwrap().len());
        assert_eq!(counts.collect::<Vec<_>>(), [6, 9, 8]);
    }

    #[test]
    fn mistakes_shrink_to_their_smallest_size_from_any_seed() {
        let minima = [
            ("gears", "passes-still-gear", 7),
            ("gears", "turns-before-comparing", 7),
            ("disk", "integer-average", 10),
            ("disk", "average-of-nothing", 13),
            ("disk", "directions-swapped", 12),
            ("disk", "multiples-by-doubling", 18),
            ("election", "skips-top-row", 26),
        ];
        for (problem, id, size) in minima {
            for seed in 0..5 {
                let (_, input) = smallest(problem, id, seed, 1);
                assert_eq!(tokens(input.as_bytes()).count(), size, "{id} from seed {seed}:\n{input}");
            }
        }
    }

    #[test]
    fn the_number_of_workers_changes_nothing() {
        for seed in 0..5 {
            assert_eq!(
                smallest("disk", "erased-cells-match", seed, 1),
                smallest("disk", "erased-cells-match", seed, 5)
            );
        }
    }
}
