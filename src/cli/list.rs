//! `banrye list`

use super::{Exit, output};
use crate::error::Result;
use crate::files::MIB;
use crate::problem::builtin::Known;
use crate::problem::registry::{self, BUILT_IN};
use crate::program::find_toolchain;
use crate::program::language::LANGUAGES;
use crate::report::style::{LABEL, wrapped};
use crate::report::{json, table};
use serde_json::{Value, json};

/// List the problems, their shapes and mistakes, and the toolchains that were found
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  banrye list\n  banrye list disk")]
pub struct Args {
    /// Describe each shape and mistake of this problem
    problem: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let chosen = self.problem.as_deref().map(registry::require).transpose()?;
        if self.json {
            let problems = chosen.map_or(BUILT_IN.to_vec(), |known| vec![known]).into_iter().map(as_json);
            let languages = LANGUAGES.iter().map(|language| {
                json!({"name": language.name, "toolchain": find_toolchain(language).map(|tool| tool.display().to_string())})
            });
            output::json(
                &json!({"schema": json::SCHEMA, "problems": Vec::from_iter(problems), "languages": Vec::from_iter(languages)}),
            )?;
        } else {
            output::print(&chosen.map_or_else(|| BUILT_IN.map(summary).concat() + &languages(), details))?;
        }
        Ok(Exit::Fine)
    }
}

fn title(known: &dyn Known) -> String {
    let (info, megabytes) = (known.info(), known.limits().memory / MIB);
    format!("{LABEL}{}{LABEL:#} (BOJ {}, {}; {} s, {megabytes} MB)\n", info.name, info.number, info.title, info.seconds)
}

fn names(label: &str, names: impl IntoIterator<Item = &'static str>) -> String {
    format!("  {label:10}{}\n", wrapped(&Vec::from_iter(names).join(", "), 12))
}

fn summary(known: &dyn Known) -> String {
    let shapes = names("shapes", known.shapes().into_iter().map(|(name, _)| name));
    let mistakes = names("mistakes", known.mistakes().into_iter().map(|mistake| mistake.id));
    format!("{}{shapes}{}{mistakes}\n", title(known), names("sizes", known.scales()))
}

fn details(known: &dyn Known) -> String {
    let shapes = Vec::from_iter(known.shapes().into_iter().map(|(name, about)| [name, about].map(str::to_owned)));
    let mistakes = known
        .mistakes()
        .into_iter()
        .map(|mistake| format!("  {}\n      {}\n", mistake.id, wrapped(mistake.explanation, 6)));
    let (shapes, sizes, mistakes) =
        (table::aligned(&shapes, 2), wrapped(&known.scales().join(", "), 2), String::from_iter(mistakes));
    format!("{}\nshapes\n{shapes}\nsizes\n  {sizes}\n\nmistakes\n{mistakes}", title(known))
}

fn languages() -> String {
    let rows = LANGUAGES.each_ref().map(|language| {
        let found = find_toolchain(language).map(|tool| tool.display().to_string());
        [language.name.to_owned(), found.unwrap_or_else(|| format!("not found: install {}", language.install))]
    });
    format!("{LABEL}languages{LABEL:#}\n{}", table::aligned(&rows, 2))
}

fn as_json(known: &dyn Known) -> Value {
    let shapes = known.shapes().into_iter().map(|(name, about)| json!({"name": name, "about": about}));
    let mistakes =
        known.mistakes().into_iter().map(|mistake| json!({"id": mistake.id, "explanation": mistake.explanation}));
    json!({
        "name": known.name(), "number": known.info().number, "title": known.info().title,
        "shapes": Vec::from_iter(shapes), "sizes": known.scales(), "mistakes": Vec::from_iter(mistakes),
    })
}
