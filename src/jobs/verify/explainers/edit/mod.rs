//! `--explain`: the search for a small edit that mends the program.
//!
//! The `probes` are a few inputs that fail and a few that pass. Edits of the code that runs on the failing ones are
//! tried on those, many to a build. One that gets them all right faces the `check` of a whole search, and if it fails
//! that, the input joins the probes.

mod check;
mod probes;
mod search;

use super::{Clue, Explained, Failed, Found, mismatch, overflow};
use crate::base::text::tokens;

use crate::jobs::edited::{Bench, Changes};
use crate::lang::{Clues, Edit, Sites, Switched, edits_of};
use crate::model::{Mending, Mismatch, NotSought, Phase, Result, Verdict};
use probes::Probes;
use search::Search;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

/// No further edit is tried after this long.
const TIME: Duration = Duration::from_secs(30);
/// How many words of the answers, and letters of the inputs, are tried in strings.
const WORDS: usize = 6;
const LETTERS: usize = 8;
/// Code that only failing inputs reach is worth so many steps in the odds of an edit.
const WEIGHT_OF_CODE: f64 = 3.0;

pub fn explain(failed: &mut Failed) -> Result<Option<Clue>> {
    if failed.round.trial.settings.explain.is_none() {
        return Ok(None);
    }
    Ok(Some(Clue::new(Found::Mending(mending(failed)?), Explained::Not)))
}

/// For a failure that no experiment can be made on.
pub fn decline(failed: &mut Failed) -> Result<Option<Clue>> {
    let found = Found::Mending(Mending::NotSought(NotSought::KindOfFailure));
    Ok(failed.round.trial.settings.explain.map(|_| Clue::new(found, Explained::Not)))
}

fn mending(failed: &mut Failed) -> Result<Mending> {
    let (deadline, source, failure) = (Instant::now() + TIME, failed.built.source, &failed.finding.failure);
    let Some(parsed) = source.parsed() else { return Ok(Mending::NotSought(NotSought::Language)) };
    if failed.round.trial.problem.is_interactive() {
        return Ok(Mending::NotSought(NotSought::Interactive));
    }
    if failure.verdict == Verdict::Nondeterministic || (failure.verdict.is_limit() && !failed.finding.case.is_short()) {
        return Ok(Mending::NotSought(NotSought::KindOfFailure));
    }
    failed.round.trial.control.progress.begin(Phase::SeekingEdit);
    failed.survey.begin()?;
    failed.survey.add_fresh(failed.survey.allowance(600, 500))?;
    failed.survey.add_near(failed.survey.allowance(400, 300), |_| true)?;

    let (copy, mut sites) = (failed.copying(&parsed), Sites::of(&parsed));
    let Some(unedited) = Switched::build(copy, &mut sites, &[])? else {
        return Ok(Mending::NotSought(NotSought::NoCopy));
    };
    let bench = Bench::new(&unedited, failed.judge);
    let Some(probes) = Probes::of(&failed.survey, &bench)? else { return Ok(Mending::NotSought(NotSought::NoCopy)) };
    let suspicion = probes.suspicion(&bench)?;

    let (clues, changes) = (clues(failed), Changes::of(source));
    let mut edits = edits_of(&parsed, &clues);
    edits.extend(source.widening().filter(|_| clues.has_large_numbers));
    // What did not run cannot be at fault.
    let suspicion_of = |edit: &Edit| match sites.of_edit(edit) {
        Some(site) => suspicion.get(&site).copied(),
        None => Some(0.5),
    };
    let mut ranked: Vec<_> = edits
        .into_iter()
        .filter(|edit| changes.can_show(edit))
        .filter_map(|edit| Some((edit.odds as u8 as f64 - WEIGHT_OF_CODE * suspicion_of(&edit)?, edit)))
        .collect();
    ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
    let edits = ranked.into_iter().map(|(_, edit)| edit).collect();
    Search::new(failed.round, failed.judge, copy, changes, probes, deadline).run(edits, sites)
}

/// Only the inputs and their answers are looked at, and never a reference's source.
fn clues(failed: &Failed) -> Clues {
    let (mut words, mut letters) = (Vec::new(), BTreeSet::new());
    let is_plain = |letter: char| letter.is_ascii_graphic() && !['"', '\'', '\\'].contains(&letter);
    for tried in failed.survey.failing().chain(failed.survey.passing()).take(100) {
        for word in tokens(tried.case.answer()).map(String::from_utf8_lossy) {
            let is_word = word.chars().all(is_plain) && (word == "-1" || word.parse::<f64>().is_err());
            if is_word && words.len() < WORDS && !words.contains(&word.to_string()) {
                words.push(word.into_owned());
            }
        }
        let of_words =
            tokens(&tried.case.input).map(String::from_utf8_lossy).filter(|token| token.parse::<f64>().is_err());
        of_words.for_each(|word| letters.extend(word.chars().filter(|&letter| is_plain(letter))));
    }
    let modulus = match mismatch::of_survey(failed) {
        Some((Mismatch::LacksModulo(modulus) | Mismatch::OffByModulus(modulus), _)) => Some(modulus),
        _ => None,
    };
    Clues {
        words,
        letters: if letters.len() <= LETTERS { letters.into_iter().collect() } else { Vec::new() },
        has_large_numbers: overflow::has_large_numbers(failed.finding),
        modulus,
    }
}
