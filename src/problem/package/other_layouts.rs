//! Packages in a layout that banrye does not read. Each is named, with the `stress` command that serves for it.

use crate::base::files;
use crate::base::text::{decode, regex};
use crate::model::{MIB, ShownPath, Usage};
use std::path::Path;

/// The file by which each is known.
const LAYOUTS: [(&str, &str); 4] =
    [("problem.xml", "Polygon"), ("info.toml", "Library Checker"), ("task.yaml", "CMS"), ("problem.json", "TPS")];
const TEMPLATE: [&str; 8] = ["SOLUTION", "-r", "REFERENCE", "--sample", "TEST", "--validator", "FILE", "--checker"];
const SAMPLES: usize = 5;

pub fn named(folder: &Path) -> Option<Usage> {
    let (file, layout) = LAYOUTS.into_iter().find(|(file, _)| folder.join(file).is_file())?;
    let template = || TEMPLATE.into_iter().chain(["FILE"]).map(String::from).collect();
    let words = if layout == "Polygon" { of_polygon(&folder.join(file)) } else { None };
    Some(Usage::OtherLayout { folder: folder.into(), layout, words: words.unwrap_or_else(template) })
}

/// Its other solutions against its main one.
fn of_polygon(descriptor: &Path) -> Option<Vec<String>> {
    let (folder, text) = (files::folder_of(descriptor), decode(&files::read(descriptor, MIB).ok()?).text);
    let sources = |element: &str| -> Vec<(bool, String)> {
        let source = regex(&format!(r#"<{element}(\s[^>]*)?>\s*<source\s[^>]*?\bpath="([^"]+)""#));
        let found = source
            .captures_iter(&text)
            .map(|found| (found.get(1).is_some_and(|tag| tag.as_str().contains("\"main\"")), folder.join(&found[2])));
        found.filter(|(_, path)| path.is_file()).map(|(is_main, path)| (is_main, path.shown())).collect()
    };
    let (main, others): (Vec<_>, Vec<_>) = sources("solution").into_iter().partition(|(is_main, _)| *is_main);
    let mut words: Vec<_> = others.into_iter().map(|(_, path)| path).collect();
    words.extend(words.is_empty().then(|| "SOLUTION".into()));
    words.extend(["-r".into(), main.into_iter().next()?.1]);
    for role in ["validator", "checker", "interactor"] {
        words.extend(sources(role).into_iter().take(1).flat_map(|(_, path)| [format!("--{role}"), path]));
    }
    let mut tests = files::list(&folder.join("tests")).unwrap_or_default();
    tests.retain(|path| path.extension().is_none());
    words.extend(tests.iter().take(SAMPLES).flat_map(|path| ["--sample".into(), path.shown()]));
    Some(words)
}
