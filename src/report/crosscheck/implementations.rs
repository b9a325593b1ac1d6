//! The two implementations of a built-in problem.

use crate::jobs::crosscheck::implementations::{Compared, Method};
use crate::problem::Divergence;
use crate::report::locale::{phrase, say};
use crate::report::style::{BAD, CAUTION, GOOD, LABEL, styled, wrapped};
use crate::report::text::counted;
use crate::report::{excerpt, json, words};
use serde_json::{Value, json};

pub fn compared_text(compared: &Compared) -> String {
    let Compared { problem, names: [first, second], .. } = compared;
    let seconds = compared.elapsed.as_secs_f64();
    let (cases, run) = match compared.method {
        Method::Sampled { seed } => {
            (counted(compared.cases, "count-input"), say!("time-and-seed", seconds = format!("{seconds:.1}"), seed))
        }
        Method::Exhaustive(class) => {
            (counted(compared.cases, class.case), say!("seconds", seconds = format!("{seconds:.1}")))
        }
    };
    match (&compared.divergence, &compared.method) {
        (Some(Divergence { disagreement, input }), _) => {
            let input = input
                .as_ref()
                .map(|input| format!("{}\n{}\n", styled(LABEL, say!("label-input")), excerpt::head(input, usize::MAX)));
            let (input, place) = (input.unwrap_or_default(), words::disagreement(disagreement));
            format!("{BAD}{problem}{BAD:#}: {} ({run})\n{input}{place}\n", say!("crosscheck-disagree", first, second))
        }
        (None, Method::Exhaustive(class)) if !compared.interrupted => {
            let meaning = wrapped(&format!("{} {}", phrase(class.proves), phrase(class.leaves_open)), 2);
            format!(
                "{GOOD}{problem}{GOOD:#}: {} ({run})\n  {meaning}\n",
                say!("crosscheck-agree-on-all", first, second, cases)
            )
        }
        (None, _) if compared.interrupted => {
            format!("{CAUTION}{problem}{CAUTION:#}: {} ({run})\n", say!("crosscheck-interrupted", first, second, cases))
        }
        (None, _) => format!("{GOOD}{problem}{GOOD:#}: {} ({run})\n", say!("crosscheck-agree", first, second, cases)),
    }
}

pub fn compared_json(compared: &Compared) -> Value {
    let seed = if let Method::Sampled { seed } = compared.method { Some(seed) } else { None };
    let disagreement = compared.divergence.as_ref().map(|Divergence { disagreement, input }| {
        json!({"message": words::disagreement(disagreement), "input": input.as_deref().map(json::text)})
    });
    json!({
        "schema": json::SCHEMA,
        "problem": compared.problem,
        "exhaustive": seed.is_none(),
        "seed": seed,
        "tests": compared.cases,
        "seconds": json::seconds(compared.elapsed),
        "disagreement": disagreement,
        "interrupted": compared.interrupted,
    })
}
