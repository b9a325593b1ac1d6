//! Finds where the cases of a multi-case file begin.
//!
//! The first case suggests plans, such as "a line, then as many lines as its second
//! number". A plan is believed if repeating it ends where the file does.

use super::block_size::BlockSize;
use super::doc::Doc;
use super::layout::WIDEST_HEADER;
use std::collections::VecDeque;

const LONGEST_PLAN: usize = 7;
const MOST_PLANS: usize = 1500;
/// More cases than this do not fit a plan by chance.
const FEW_CASES: usize = 8;

#[derive(PartialEq)]
pub struct Cases {
    /// Whether the first line says how many there are.
    pub is_counted: bool,
    /// The first line of each case, and then the end of the last.
    pub bounds: Vec<u32>,
}

#[derive(Clone, Copy)]
enum Step {
    Line,
    /// Lines counted by a column of the line that an earlier step read.
    Block {
        step: usize,
        column: usize,
        rule: BlockSize,
    },
}

/// The likeliest ways to split the input into two cases or more.
pub fn splits(doc: &Doc, most: usize) -> Vec<Cases> {
    let lines = doc.lines();
    let mut found = Vec::new();
    // A count of all the other lines is a plain list, which the layouts cover.
    if lines < 3 || doc.count(0) == Some(lines - 1) {
        return found;
    }
    let mut add = |is_counted, bounds: Vec<u32>| {
        let cases = Cases { is_counted, bounds };
        if found.len() < most && !found.contains(&cases) {
            found.push(cases);
        }
    };
    if let Some(cases) = doc.count(0).filter(|&cases| doc.width(0) == 1 && (2..lines).contains(&cases)) {
        let fits = |bounds: &[u32]| bounds.len() == cases + 1 && bounds[cases] as usize == lines;
        let size = (lines - 1) / cases;
        let even = (size > 1).then(|| (1..=lines as u32).step_by(size).collect());
        let planned = by_plan(doc, 1, if cases > FEW_CASES { 1 } else { most }, fits);
        for bounds in planned.into_iter().chain(even).chain(by_marks(doc, 1)) {
            if fits(&bounds) {
                add(true, bounds);
                if cases > FEW_CASES {
                    return found;
                }
            }
        }
    }
    // The last line may be a terminator.
    let fits = |bounds: &[u32]| (3..lines).contains(&bounds.len()) && bounds[bounds.len() - 1] as usize + 1 >= lines;
    for bounds in by_plan(doc, 0, 1, fits) {
        add(false, bounds);
    }
    found
}

/// Cases that follow a blank line, that begin alike, or that end in the same word.
fn by_marks(doc: &Doc, first: usize) -> impl Iterator<Item = Vec<u32>> {
    let text = |line: usize| (doc.width(line), doc.token(doc.line(line).start));
    (0..3).map(move |mark| {
        let begins = |&line: &usize| match mark {
            0 => doc.follows_blank_line(line),
            1 => doc.width(line) == doc.width(first),
            _ => text(line - 1) == text(doc.lines() - 1),
        };
        let later = (first + 1..doc.lines()).filter(begins);
        [first].into_iter().chain(later).chain([doc.lines()]).map(|line| line as u32).collect()
    })
}

/// The bounds that fit, from the shortest plans.
fn by_plan(doc: &Doc, first: usize, most: usize, fits: impl Fn(&[u32]) -> bool) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    let mut plans = VecDeque::from([vec![Step::Line]]);
    // Wrong plans can run long, so all of them share a few passes over the input.
    let (mut planned, mut fuel) = (0, 2 * doc.lines() + 20_000);
    while let Some(plan) = plans.pop_front().filter(|_| found.len() < most && fuel > 0) {
        let Some(starts) = follow(doc, &plan, first) else {
            continue;
        };
        if plan.iter().any(|step| matches!(step, Step::Block { .. })) {
            let bounds = repeat(doc, &plan, first, &mut fuel);
            if fits(&bounds) && !found.contains(&bounds) {
                found.push(bounds);
            }
        }
        // Mixed widths are believed only in the last block, where queries are.
        let last = starts[plan.len() - 1]..starts[plan.len()];
        if plan.len() < LONGEST_PLAN && planned < MOST_PLANS && doc.common_width(last).is_some() {
            for step in next_steps(doc, &plan, &starts) {
                planned += 1;
                plans.push_back([&plan[..], &[step]].concat());
            }
        }
    }
    found
}

fn next_steps(doc: &Doc, plan: &[Step], starts: &[usize]) -> Vec<Step> {
    let mut steps = vec![Step::Line];
    for step in (0..plan.len()).filter(|&step| matches!(plan[step], Step::Line)) {
        let header = doc.line(starts[step]);
        if header.len() > WIDEST_HEADER {
            continue;
        }
        for (column, token) in header.enumerate() {
            if doc.count(token).is_some_and(|count| count < doc.lines()) {
                let rules = BlockSize::USUAL[..3].iter();
                steps.extend(rules.map(|&(rule, _)| Step::Block { step, column, rule }));
            }
        }
    }
    steps
}

/// The line at which each step begins, and then the end of the case.
fn follow(doc: &Doc, plan: &[Step], first: usize) -> Option<[usize; LONGEST_PLAN + 1]> {
    let mut starts = [first; LONGEST_PLAN + 1];
    for (at, &step) in plan.iter().enumerate() {
        let size = match step {
            Step::Line => 1,
            Step::Block { step, column, rule } => rule.size(doc.count(doc.line(starts[step]).nth(column)?)?),
        };
        starts[at + 1] = Some(starts[at] + size).filter(|&end| end <= doc.lines())?;
    }
    Some(starts)
}

/// The bounds of as many cases as keep to the plan and begin alike.
fn repeat(doc: &Doc, plan: &[Step], first: usize, fuel: &mut usize) -> Vec<u32> {
    let (mut bounds, mut line) = (vec![first as u32], first);
    while line < doc.lines() && doc.width(line) == doc.width(first) {
        let is_terminator = line + 1 == doc.lines() && first == 0;
        let Some(starts) = follow(doc, plan, line).filter(|_| !is_terminator) else {
            break;
        };
        line = starts[plan.len()];
        bounds.push(line as u32);
        *fuel = fuel.saturating_sub(1);
    }
    bounds
}
