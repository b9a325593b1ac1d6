//! The lines that no input reached, which is where an untested bug can hide.

use super::Campaign;
use super::generation::MOST_BYTES;
use super::pool::Pool;
use super::tracer::{Guide, Guides, Tracer};
use crate::lang::Aim;
use crate::model::{Phase, Result, SourceLine};
use crate::problem::Problem;
use std::collections::BTreeSet;

/// So many inputs that were too large to keep are run too, for the code that only such inputs reach.
const LARGE_INPUTS: usize = 3;

/// `None` if no program under test could be traced.
pub fn lines(campaign: &Campaign, guides: &Guides, problem: &Problem, pool: &Pool) -> Result<Option<Vec<SourceLine>>> {
    campaign.builder.control().progress.begin(Phase::Explaining);
    let (large, mut all) = (large_inputs(campaign, problem), None);
    let inputs: Vec<_> = pool.cases().map(|case| &case.input).chain(&large).collect();
    for source in guides.all[..guides.under_test].iter().filter(|guide| guide.has_reported()).map(|guide| guide.source)
    {
        let guide = Guide::build(campaign, source, Aim::Lines)?;
        let (mut tracer, mut ran) = (Tracer::new(&guide), BTreeSet::new());
        for input in &inputs {
            ran.extend(tracer.run_one(input)?.into_iter().flat_map(|run| run.trace.edges).map(|edge| edge.to));
        }
        let Some(traced) = guide.traced().filter(|traced| guide.has_reported() && traced.table.has_lines()) else {
            continue;
        };
        let (unreached, lines) = (traced.table.lines_outside(&ran), (1..).zip(source.text().lines()));
        let named = lines.filter(|(number, text)| unreached.contains(number) && does_something(text));
        let line = |(number, text): (u32, &str)| SourceLine { file: source.name(), number, text: text.trim().into() };
        all.get_or_insert_with(Vec::new).extend(named.map(line));
    }
    Ok(all)
}

fn large_inputs(campaign: &Campaign, problem: &Problem) -> Vec<Vec<u8>> {
    let last_required = problem.generator.iter().flat_map(|generator| {
        let end = generator.required();
        generator.generate(0, end.saturating_sub(1)..end.max(1)).unwrap_or_default()
    });
    let fixed = problem.fixed.iter().rev().take(LARGE_INPUTS).filter_map(|fixed| fixed.content.read().ok());
    let all = last_required.chain(campaign.passed.iter().cloned()).map(|case| case.input).chain(fixed);
    all.filter(|input| input.len() > MOST_BYTES).take(LARGE_INPUTS).collect()
}

/// A closing brace has code too, such as for unwinding.
fn does_something(line: &str) -> bool {
    line.split(|letter: char| !letter.is_alphanumeric()).any(|word| !["", "else"].contains(&word))
}
