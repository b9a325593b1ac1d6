//! An edit as the user would make it. It was found in the copy that is built, some lines of which may be repaired.

use crate::lang::{Edit, Source};
use crate::model::Change;
use similar::TextDiff;

pub struct Changes<'a> {
    source: &'a Source,
    /// Each line of the copy, with the same of the user's file.
    lines: Vec<(&'a str, &'a str)>,
}

impl<'a> Changes<'a> {
    pub fn of(source: &'a Source) -> Self {
        Self {
            source,
            lines: source.text().split_inclusive('\n').zip(source.written().split_inclusive('\n')).collect(),
        }
    }

    /// The same edit of the user's file, unless it touches a line that was repaired.
    fn in_users_file(&self, edit: &Edit) -> Option<Edit> {
        let (mut in_copy, mut in_file, mut start) = (0, 0, None);
        for (built, written) in &self.lines {
            if in_copy + built.len() > edit.span.start {
                if built != written {
                    return None;
                }
                start = start.or(Some(in_file + edit.span.start - in_copy.min(edit.span.start)));
            }
            (in_copy, in_file) = (in_copy + built.len(), in_file + written.len());
            if let Some(start) = start.filter(|_| in_copy >= edit.span.end) {
                return Some(Edit { span: start..start + edit.span.len(), ..edit.clone() });
            }
        }
        None
    }

    pub fn can_show(&self, edit: &Edit) -> bool {
        self.in_users_file(edit).is_some()
    }

    pub fn describe(&self, edit: &Edit) -> Option<Change> {
        let old = self.source.written();
        let new = self.in_users_file(edit)?.applied_to(old);
        let (before, after): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
        let same_start = before.iter().zip(&after).take_while(|(one, other)| one == other).count();
        let (before, after) = (&before[same_start..], &after[same_start..]);
        let same_end = before.iter().rev().zip(after.iter().rev()).take_while(|(one, other)| one == other).count();
        let (name, [old, new]) = (self.source.name(), [old, &new].map(|text| self.source.as_saved(text)));
        Some(Change {
            line: same_start as u32 + 1,
            before: before[..before.len() - same_end].join("\n"),
            after: after[..after.len() - same_end].join("\n"),
            diff: TextDiff::from_lines(&old, &new).unified_diff().context_radius(1).header(&name, &name).to_string(),
        })
    }
}
