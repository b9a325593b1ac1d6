//! Reading a problem's statement. `page` finds its sections and samples in a file, and `draft` writes a spec from those.

mod draft;
pub mod page;

use crate::format::spec::Spec;
use draft::Sections;
use page::Page;

pub use draft::Draft;

/// A spec that accepts the page's samples and the `others`. What is ambiguous on the page is left open in it.
pub fn draft_of(page: &Page, others: &[Vec<u8>]) -> Option<Draft> {
    let sections =
        Sections { story: &page.story, input: &page.input, constraints: &page.constraints, output: &page.output };
    let mut samples: Vec<_> = page.samples.iter().map(|sample| sample.input.as_bytes()).collect();
    samples.extend(others.iter().map(Vec::as_slice));
    samples.retain(|sample| !sample.trim_ascii().is_empty());

    let mut draft = draft::draft(&sections, &samples)?;
    for line in &page.ambiguous {
        if !draft.open.contains(line) {
            draft.text = format!("{}\n# Ambiguous on the page: {line}\n", draft.text.trim_end());
            draft.open.push(line.clone());
        }
    }
    Some(draft)
}

/// For the fuzzer. Panics unless any draft of this file is a spec that accepts its samples. Returns whether there was one.
pub fn exercise(file: &[u8]) -> bool {
    let Ok(page) = page::read(file) else { return false };
    let Some(draft) = draft_of(&page, &[]) else { return false };
    let spec = Spec::parse(&draft.text).unwrap_or_else(|fault| panic!("{fault:?} in:\n{}", draft.text));
    for sample in page.samples.iter().filter(|sample| !sample.input.trim_ascii().is_empty()) {
        assert!(spec.read(sample.input.as_bytes()).is_ok(), "{:?} is rejected by:\n{}", sample.input, draft.text);
    }
    true
}
