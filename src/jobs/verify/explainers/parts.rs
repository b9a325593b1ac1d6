//! Which values of the counterexample matter, and the nearest input that passes.

use super::{Clue, Explained, Failed, Found};
use crate::base::text::tokens;
use crate::format::dice::Dice;
use crate::model::{Case, Result};

/// In a longer input, marks could not be taken in, and would be few in the time that there is.
const MOST_TOKENS: usize = 60;
const MOST_BYTES: usize = 400;

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    let input = &failed.finding.case.input;
    if !failed.allows_experiments() || tokens(input).count() > MOST_TOKENS || input.len() > MOST_BYTES {
        return Ok(None);
    }
    let (survey, mut free) = (&mut failed.survey, Vec::new());
    survey.begin()?;
    if let Some(spec) = survey.spec()
        && let Some(read) = spec.read(input).ok().filter(|read| read.text() == input)
    {
        let (verdict, mut allowance) = (survey.verdict(), survey.allowance(200, 150));
        'values: for varied in spec.variations(&read, Dice::seeded(failed.round.trial.settings.seed, 0)) {
            let (wanted, mut alike) = (varied.others.len().min(3), 0);
            for other in varied.others {
                if !allowance.spend() {
                    break 'values;
                }
                match survey.add(other.into_text())?.map(|tried| tried.failure.as_ref().map(|failure| failure.verdict))
                {
                    Some(result) if result == Some(verdict) => alike += 1,
                    Some(_) => continue 'values,
                    None => {}
                }
            }
            if alike >= wanted {
                free.push(varied.span);
            }
        }
    }
    free.sort_by_key(|span| span.start);
    let neighbour = nearest_passing(failed)?;
    // Where nothing passes, that no value matters is no news.
    if failed.survey.passing().next().is_none() {
        return Ok(None);
    }
    Ok(Some(Clue::new(Found::Parts { free, neighbour }, Explained::Not)))
}

fn nearest_passing(failed: &mut Failed) -> Result<Option<Case>> {
    let failing = &failed.finding.case.input;
    let own: Vec<_> = tokens(failing).collect();
    let distance = |case: &Case| {
        let other: Vec<_> = tokens(&case.input).collect();
        let value = |token: &[u8]| String::from_utf8_lossy(token).parse::<f64>().unwrap_or(0.0);
        let apart: f64 = own.iter().zip(&other).map(|(one, other)| (value(one) - value(other)).abs()).sum();
        (strsim::generic_levenshtein(&own, &other), apart as u64, strsim::generic_levenshtein(failing, &case.input))
    };
    let passing = failed.survey.passing().map(|tried| &tried.case).filter(|case| case.input.len() <= 2 * MOST_BYTES);
    let Some(nearest) = passing.min_by_key(|case| distance(case)) else { return Ok(None) };
    // One that has little in common with the counterexample is no help in comparing two runs.
    if distance(nearest).0 > (own.len() / 2).max(2) {
        return Ok(None);
    }
    let fresh = Case { needs_fresh_process: true, ..nearest.clone() };
    Ok(failed.survey.submission().attempt_one(&fresh, None)?.is_none().then_some(fresh))
}
