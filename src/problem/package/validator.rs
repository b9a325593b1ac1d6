//! A problem's validator programs.

use super::files::Package;
use crate::base::files::{fingerprint, name_of};
use crate::base::text::{as_on_judge, tidy};
use crate::judge::{Tool, request};
use crate::model::{Case, Crash, End, Error, Invalid, JudgeFault, Origin, Result};
use crate::problem::{Validator, Validity, Vouched};
use crate::run::Outcome;
use std::collections::HashSet;
use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

/// An edited input that keeps the validator busy for longer is not worth having.
const EDIT_TIME: Duration = Duration::from_secs(3);

pub struct ValidatorPrograms {
    tools: Vec<Tool>,
    /// For each group of tests, the arguments of each tool. An input is valid if every tool accepts it for one group.
    groups: Vec<Vec<Vec<String>>>,
    /// The words that it prints for an input that was not edited.
    ///
    /// The exit code is its verdict. But some print "INVALID" and still exit with 0, so an edited
    /// input must get the same words too.
    approval: OnceLock<String>,
    /// The fingerprints of the files that were valid as they stood. A package's tests are read for each of its solutions.
    admitted: Mutex<HashSet<String>>,
}

impl ValidatorPrograms {
    /// `None` if there are no tools.
    pub fn new(tools: Vec<Tool>, package: &Package) -> Option<Self> {
        let tools: Vec<_> = tools.into_iter().map(|tool| tool.succeeding_with(package.convention.success())).collect();
        let mut groups = package.validator_arguments.clone();
        groups.extend(groups.is_empty().then(|| vec![Vec::new(); tools.len()]));
        (!tools.is_empty()).then(|| Self { tools, groups, approval: OnceLock::new(), admitted: Mutex::default() })
    }

    /// What stands against an input in the first group, unless some group has nothing against it.
    fn objection<T>(&self, object: impl Fn(&Tool, &[String]) -> Result<Option<T>>) -> Result<Option<T>> {
        let mut first = None;
        for group in &self.groups {
            let mut objections = self.tools.iter().zip(group).filter_map(|(tool, args)| object(tool, args).transpose());
            let Some(objection) = objections.next().transpose()? else { return Ok(None) };
            first = first.or(Some(objection));
        }
        Ok(first)
    }

    fn fresh_complaint(&self, input: &[u8]) -> Result<Option<Invalid>> {
        self.objection(|tool, args| self.complaint(tool, &tool.fresh(request(input, args))?, input))
    }

    /// Why this run says that an input is invalid, if it does.
    fn complaint(&self, tool: &Tool, outcome: &Outcome, input: &[u8]) -> Result<Option<Invalid>> {
        match outcome.end {
            end if end == tool.success => {
                self.approval.get_or_init(|| words(outcome));
                Ok(None)
            }
            // An `assert` that fails is a validator's way to say no, too.
            End::Exit(_) | End::Crash(Crash::Abort) => {
                Ok(Some(Invalid::Rejected { validator: tool.name(), remarks: tool.remarks(outcome) }))
            }
            _ => Err(tool.fault(outcome, request(input, &[]))),
        }
    }
}

impl Validator for ValidatorPrograms {
    fn validity(&self) -> Validity {
        let names = self.tools.iter().map(|tool| name_of(Path::new(&tool.program.name)));
        Validity::Validator(Vec::from_iter(names).join(", "))
    }

    /// A file that was typed or pasted gets a second chance, with its white space tidied.
    fn admit(&self, file: &[u8]) -> Result<std::result::Result<Case, Invalid>> {
        let mut input = as_on_judge(file);
        let (key, admitted) = (fingerprint(&input), || self.admitted.lock().unwrap_or_else(PoisonError::into_inner));
        let is_known = admitted().contains(&key);
        if is_known || self.fresh_complaint(&input)?.is_none() {
            admitted().insert(key);
        } else {
            input = tidy(&input);
            if let Some(why) = self.fresh_complaint(&input)? {
                return Ok(Err(why));
            }
        }
        Ok(Ok(Case { needs_fresh_process: true, ..Case::unanswered(input, Origin::Given) }))
    }

    fn complaints(&self, inputs: &[&[u8]]) -> Result<Vec<Option<Invalid>>> {
        let ([tool], [group]) = (&self.tools[..], &self.groups[..]) else {
            return inputs.iter().map(|input| self.fresh_complaint(input)).collect();
        };
        let outcomes = tool.all(&inputs.iter().map(|input| request(input, &group[0])).collect::<Vec<_>>())?;
        outcomes.iter().zip(inputs).map(|(outcome, input)| self.complaint(tool, outcome, input)).collect()
    }

    fn allows_edit(&self, input: &[u8]) -> Result<bool> {
        let objection = self.objection(|tool, args| {
            let outcome = tool.quick(request(input, args), EDIT_TIME)?;
            // Nobody exits with 42 by mistake.
            let is_unusual =
                outcome.end == End::CLEAN && self.approval.get().is_some_and(|usual| *usual != words(&outcome));
            Ok((outcome.end != tool.success || is_unusual).then_some(()))
        });
        Ok(objection?.is_none())
    }

    fn vouch(&self, input: &[u8]) -> Result<Vouched> {
        if self.fresh_complaint(input)?.is_none() {
            return Ok(Vouched::Yes);
        }
        let Some(resident) = self.tools.iter().find(|tool| tool.program.runs_resident()) else {
            return Err(Error::judge(JudgeFault::ValidatorVaries { validator: self.tools[0].name() }, input));
        };
        resident.program.distrust_runner();
        Ok(Vouched::EngineDiffers)
    }
}

/// Numbers are left out, since a validator may print an input's sizes.
fn words(outcome: &Outcome) -> String {
    String::from_utf8_lossy(&outcome.stdout).chars().filter(|c| c.is_alphabetic()).collect()
}
