//! The results of one run as a web page that needs no other file, and no network.
//!
//! The templates escape every value. Only the page's own style and script go in as they are.

mod figure;
mod section;
mod why;

pub use section::Section;

use super::locale::{Locale, say};
use super::text::printable_line;
use crate::model::{Action, Context, MIB, Result};
use askama::Template;
use rand::TryRng;
use std::io;

const STYLE: &str = concat!(include_str!("page.css"), include_str!("picture.css"));
const SCRIPTS: [&str; 2] = [include_str!("copy.js"), include_str!("picture.js")];
/// A picture is left out if it would bring the pictures of a page to more than this.
const PICTURE_BYTES: usize = 4 * MIB as usize;

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    problem: String,
    sections: Vec<Section>,
    /// Lets the page's own style and script, and no other, past its Content-Security-Policy.
    nonce: u64,
}

pub fn render(problem: &str, mut sections: Vec<Section>) -> Result<String> {
    let mut room = PICTURE_BYTES;
    for section in &mut sections {
        match room.checked_sub(section.picture.as_ref().map_or(0, figure::Figure::bytes)) {
            Some(left) => room = left,
            None => (section.picture, section.picture_left_out) = (None, true),
        }
    }
    let nonce = rand::rngs::SysRng.try_next_u64().map_err(io::Error::other).doing(Action::MakePage)?;
    let page = Page { problem: printable_line(problem), sections, nonce };
    Ok(page.render().map_err(io::Error::other).doing(Action::MakePage)?)
}
