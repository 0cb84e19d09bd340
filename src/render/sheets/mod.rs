//! A worksheet and its key, laid out for paper and for screens.

mod body;
mod handout;
mod pages;
mod quiz;
mod text;

use std::cell::OnceCell;

pub use body::Allotment;
pub use handout::{Handout, Metrics, Side};
pub use quiz::{QuizExercise, QuizFigure, asked};

use self::text::BODY;
use super::draw::{Look, Paper};
use crate::analysis::Analysis;
use crate::base::error::{Error, Result};
use crate::base::geometry::Size;
use crate::base::sentence::{Sentence, sentence};
use crate::base::text::shortened;
use crate::present::exercises::{self, ClassSet, Worksheet};
use crate::present::options::Options;
use crate::present::plan::Telling;
use crate::present::wording::own_name;
use crate::render::layout::Flow;

const LONGEST_TITLE: usize = 200;
/// In points, with the lines for name and date.
const ROOM_FOR_HEADING: f64 = 100.0;
/// In points, at the usual size of type.
const NARROWEST_PAGE: f64 = 260.0;
const MOST_LEAVES_UPRIGHT: usize = 16;

/// The worksheet, and what the teacher should know about them.
pub fn make(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    look: &Look,
) -> Result<(Handout, Vec<Sentence>)> {
    worksheet.check()?;
    let paper = look.paper.unwrap_or(Paper::A4);
    if paper.is_projected() {
        return Err(Error::input(sentence!("sheets.worksheet-printed-paper"))
            .advise(sentence!("sheets.use-page-page")));
    }
    let language = options.language;
    let title = options
        .title
        .clone()
        .unwrap_or_else(|| own_name(&analysis.identity, &analysis.sweep.as_typed(), language));
    let title = shortened(&title, LONGEST_TITLE);
    let (page, wanted) = (page_size(analysis, paper, look), look.text_size.unwrap_or(BODY.size));
    let zoom = (wanted / BODY.size).min(page.width.min(page.height) / NARROWEST_PAGE);
    let mut handout = Handout {
        theme: look.theme_or("print"),
        typeface: look.typeface.clone(),
        language,
        page,
        zoom,
        direction: look.direction,
        titles: [title.clone(), language.say("worksheet.key", &[("title", &title)])],
        variants: Vec::new(),
        is_online: worksheet.is_online,
        scenes: OnceCell::new(),
    };
    let printer = handout.printer();
    let (sheet, room) = (&printer.sheet, printer.sheet.room());
    let is_too_long = |intro: &String| sheet.answer(intro).size.height > room.height - ROOM_FOR_HEADING;
    if worksheet.intro.as_ref().is_some_and(is_too_long) {
        return Err(exercises::too_long("intro"));
    }
    let ClassSet { variants, mut messages, .. } =
        exercises::variants(analysis, worksheet, options, &printer)?;
    if zoom * BODY.size < wanted - 0.05 {
        messages.push(sentence!("advice.text-smaller", wanted, used = format!("{:.1}", zoom * BODY.size)));
    }
    drop(printer);
    handout.variants = variants;
    Ok((handout, messages))
}

/// The page is turned sideways for a wide tree.
fn page_size(analysis: &Analysis, paper: Paper, look: &Look) -> Size {
    let (upright, graph) = (paper.size(), analysis.first().graph());
    let is_wide = Telling::of(analysis.facts(0)) == Telling::Tree
        && look.direction.0 != Some(Flow::Right)
        && graph.ids().filter(|&id| graph.is_finished(id)).count() > MOST_LEAVES_UPRIGHT;
    if is_wide && paper.orientations().len() > 1 { Size::new(upright.height, upright.width) } else { upright }
}
