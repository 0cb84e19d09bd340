//! A worksheet and its key, on paper.

mod body;
mod pages;
mod text;

use self::pages::Printer;
use self::text::Sheet;
use super::draw::{Look, Painter, Paper, Scene};
use crate::analysis::Analysis;
use crate::base::error::{Error, Result};
use crate::base::geometry::Size;
use crate::base::sentence::Sentence;
use crate::base::sentence::sentence;
use crate::base::text::shortened;
use crate::present::exercises::{self, Worksheet};
use crate::present::options::Options;
use crate::present::plan::Telling;
use crate::present::wording::own_name;
use crate::render::layout::Flow;

const LONGEST_TITLE: usize = 200;
const MOST_LEAVES_UPRIGHT: usize = 16;

/// The sheet and the key, and what the teacher should know about them.
pub fn make(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    look: &Look,
) -> Result<([Scene; 2], Vec<Sentence>)> {
    worksheet.check()?;
    let paper = look.paper.unwrap_or(Paper::A4);
    if paper.is_projected() {
        return Err(Error::input(sentence!("sheets.worksheet-printed-paper"))
            .advise(sentence!("sheets.use-page-page")));
    }
    let theme = look.theme_or("print");
    let language = options.language;
    let title = options
        .title
        .clone()
        .unwrap_or_else(|| own_name(&analysis.identity, &analysis.sweep.as_typed(), language));
    let title = shortened(&title, LONGEST_TITLE);
    let printer = Printer {
        sheet: Sheet {
            painter: Painter::new(&theme, look.typeface.as_ref()),
            size: page_size(analysis, paper, look),
            language,
        },
        direction: look.direction,
        titles: [title.clone(), language.say("worksheet.key", &[("title", &title)])],
    };
    let (variants, messages) = exercises::variants(analysis, worksheet, options, &printer)?;
    Ok((printer.scenes(&variants), messages))
}

/// The page is turned sideways for a wide tree.
fn page_size(analysis: &Analysis, paper: Paper, look: &Look) -> Size {
    let (upright, graph) = (paper.size(), analysis.first().graph());
    let is_wide = Telling::of(analysis.facts(0)) == Telling::Tree
        && look.direction.0 != Some(Flow::Right)
        && graph.ids().filter(|&id| graph.is_finished(id)).count() > MOST_LEAVES_UPRIGHT;
    if is_wide { Size::new(upright.height, upright.width) } else { upright }
}
