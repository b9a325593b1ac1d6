//! A problem's rejected solutions, as its known mistakes.

use super::files::Package;
use crate::base::control::Control;
use crate::base::files;
use crate::base::text::{clip, decode};
use crate::judge::{Judge, LARGEST_TEXT, RunLimits, Tool, failure_of, request};
use crate::lang::{Builder, Options, Source};
use crate::model::{Case, End, Error, Failure, JudgeFault, Limits, MIB, Result};
use crate::problem::{Explanation, Mistakes, Model, Variant};
use crate::run::Outcome;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// An explanation is cut to so many letters.
const EXPLANATION: usize = 200;

pub struct Rejected {
    all: Vec<Solution>,
    limits: Limits,
    resident: bool,
    judge: Arc<dyn Judge>,
    control: Control,
}

/// It is built only when it is first run, since a pass never needs it.
struct Solution {
    variant: Variant,
    path: PathBuf,
    options: Options,
    built: OnceLock<Result<Arc<Tool>>>,
}

impl Rejected {
    /// `None` unless the package has one in a language that banrye runs.
    pub fn of(
        package: &Package,
        includes: &[PathBuf],
        resident: bool,
        judge: &Arc<dyn Judge>,
        control: &Control,
    ) -> Option<Self> {
        let solution = |path: &PathBuf| {
            let options = package.options(path, includes, package.interactor.is_some()).ok()?;
            let options = Options { stream_files: package.languages.stream_files.clone(), ..options };
            let text = decode(&files::read(path, MIB).unwrap_or_default()).text;
            Some(Solution {
                variant: Variant {
                    id: package.name_of(path).into(),
                    explanation: Explanation::Written(remark(&text)),
                    number: 0,
                },
                path: path.clone(),
                options,
                built: OnceLock::new(),
            })
        };
        let all: Vec<_> = package.rejected.iter().filter_map(solution).collect();
        (!all.is_empty()).then(|| Self {
            all,
            limits: package.limits,
            resident,
            judge: Arc::clone(judge),
            control: control.clone(),
        })
    }

    fn find(&self, variant: &Variant) -> Option<&Solution> {
        self.all.iter().find(|solution| solution.variant == *variant)
    }

    fn build(&self, solution: &Solution) -> Result<Arc<Tool>> {
        let source = Source::read(&solution.path, &solution.options)?;
        match Builder::new(&self.control).build(&source, source.limits(self.limits).0, self.resident) {
            Err(Error::Compile(error)) => {
                Err(Error::judge(JudgeFault::DoesNotCompile { program: source.name(), error }, &[]))
            }
            built => Ok(Arc::new(Tool::new(built?))),
        }
    }
}

impl Mistakes for Rejected {
    fn variants(&self) -> Vec<Variant> {
        self.all.iter().map(|solution| solution.variant.clone()).collect()
    }

    fn model(&self, made: &[Variant]) -> Result<Option<Model>> {
        let [variant] = made else { return Ok(None) };
        let Some(solution) = self.find(variant) else { return Ok(None) };
        let (tool, judge) = (solution.built.get_or_init(|| self.build(solution)).clone()?, Arc::clone(&self.judge));
        Ok(Some(Box::new(move |case| failure(&tool, &*judge, case))))
    }

    fn are_instant(&self) -> bool {
        false
    }

    fn source(&self, variant: &Variant) -> Option<&Path> {
        self.find(variant).map(|solution| &*solution.path)
    }
}

/// As for a submission, only a fresh process fails, and only at twice the time limit.
fn failure(tool: &Tool, judge: &dyn Judge, case: &Case) -> Result<Option<Failure>> {
    let (request, limit) = (request(&case.input, &[]), tool.program.limits.time);
    if let Some(interactor) = judge.interactor() {
        return tool.with_instance(|instance| {
            let is_quick = !case.needs_fresh_process && tool.program.runs_resident();
            if is_quick && interactor.talk(instance, case, RunLimits::quick(limit / 4))?.failure.is_none() {
                return Ok(None);
            }
            Ok(interactor.talk(instance, case, RunLimits::fresh(2 * limit))?.failure)
        });
    }
    let passes = |outcome: &Outcome| Ok::<_, Error>(outcome.end == End::CLEAN && judge.accepts(case, &outcome.stdout)?);
    if !case.needs_fresh_process && tool.program.runs_resident() && passes(&tool.quick(request, limit / 4)?)? {
        return Ok(None);
    }
    let outcome = tool.fresh_within(request, 2 * limit)?;
    Ok((!passes(&outcome)?).then(|| failure_of(&tool.program, outcome, LARGEST_TEXT)))
}

/// The comment on a file's first line, where its author may say what is wrong.
fn remark(text: &str) -> String {
    let first =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("#!")).unwrap_or_default();
    let comment = ["//", "/*", "\"\"\"", "# "].iter().find_map(|start| first.strip_prefix(start));
    clip(comment.unwrap_or_default().trim_matches(['/', '*', '"', '!', ' ']), EXPLANATION)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_comment_on_the_first_line_explains_a_solution() {
        for text in ["// Greedy.\nint x;", "\n/** Greedy. */", "#!/bin/python\n# Greedy.", "\"\"\"Greedy.\"\"\""] {
            assert_eq!(remark(text), "Greedy.", "{text}");
        }
        assert_eq!(remark("#include <cstdio>\n// A helper."), "");
    }
}
