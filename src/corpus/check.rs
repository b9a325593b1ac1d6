//! Whether a corpus is true, and catches every known mistake.

use super::Folder;
use super::catches::Catalogue;
use crate::error::Result;
use crate::problem::builtin::Known;

pub struct Checked {
    pub entries: usize,
    pub faults: Vec<String>,
}

pub fn check(known: &dyn Known, folder: &Folder) -> Result<Checked> {
    let stored = folder.read()?;
    let entries = stored.len();
    let (mut faults, mut cases) = (Vec::new(), Vec::new());
    for entry in stored {
        let fault = match entry.case {
            Err(why) => Some(why),
            Ok(case) => {
                known.oracle().vouch(&case)?;
                cases.push(case);
                entry.wrong_answer.or((!entry.has_answer).then(|| "its .out file is missing".to_owned()))
            }
        };
        faults.extend(fault.map(|fault| format!("{}: {fault}", folder.input_path(&entry.name).display())));
    }

    // Small inputs catch nearly everything, and are quick to run through the models.
    cases.sort_by_key(|case| case.input.len());
    let catalogue = Catalogue::of(known);
    for mistake in known.mistakes() {
        let variants =
            Vec::from_iter((0..catalogue.variants.len()).filter(|&i| catalogue.variants[i].id == mistake.id));
        let missed =
            variants.iter().filter(|&&variant| !cases.iter().any(|case| catalogue.catches(case, variant))).count();
        if missed > 0 {
            let which = if missed < variants.len() {
                format!("{missed} of the {} variants of ", variants.len())
            } else {
                String::new()
            };
            faults.push(format!("{}: nothing catches {which}{}", folder.path.display(), mistake.id));
        }
    }
    Ok(Checked { entries, faults })
}
