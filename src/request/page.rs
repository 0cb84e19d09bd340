//! Gathers the parts of an interactive page.

use crate::base::error::Result;
use crate::present::figure::{Figure, Play};
use crate::present::options::Options;
use crate::present::subject::Subject;
use crate::present::views::{Chapter, Stepping, View, play};
use crate::render::draw::{self, Look, Scene};
use crate::render::export::html::{self, PageScenes};

/// The largest tree that is folded into the graph when the figure does not show it anyway.
const MOST_FOLDED: usize = 400;

pub fn interactive(view: View, subject: &Subject<'_>, look: &Look) -> Result<Vec<u8>> {
    if matches!(view.spec().steps, Stepping::Always(_)) {
        return of_chapters(&[Chapter::new(view, subject, subject.options.clone())?], subject, look);
    }
    let (trace, captions) = play::traced(view, subject)?.unzip();
    let trace = trace.map(|trace| draw::scene(&trace, &untiled(look), subject.language.code)).transpose()?;
    page(view, subject, look, trace, Play { captions: captions.unwrap_or_default(), ..Play::default() })
}

/// A page that opens with the frames of all chapters as its steps. Its figure is the first that is worked backwards.
pub fn of_chapters(chapters: &[Chapter], subject: &Subject<'_>, look: &Look) -> Result<Vec<u8>> {
    let (mut figures, mut captions) = (Vec::new(), Vec::new());
    for chapter in chapters {
        let mut figure = chapter.figure.clone();
        captions.extend(play::take_captions(subject, &mut figure));
        figures.push(figure);
    }
    let steps = draw::deck(&Vec::from_iter(&figures), &untiled(look), subject.language.code)?;
    let has_rounds = |chapter: &&Chapter| {
        matches!(chapter.view.spec().steps, Stepping::Rounds) && chapter.start == subject.start.id
    };
    let main = (chapters.iter().filter(has_rounds).find(|chapter| chapter.options.steps))
        .or(chapters.iter().find(has_rounds))
        .or(chapters.iter().rfind(|chapter| chapter.start == subject.start.id))
        .unwrap_or(&chapters[0]);
    let shown = Play { captions, opens_with_steps: true, ..Play::default() };
    page(main.view, &subject.with_options(&main.options), look, Some(steps), shown)
}

fn untiled(look: &Look) -> Look {
    Look { tile: false, ..look.clone() }
}

/// `steps` has what the page needs to know of the pages of `trace`.
fn page(
    view: View,
    subject: &Subject<'_>,
    look: &Look,
    trace: Option<Scene>,
    steps: Play,
) -> Result<Vec<u8>> {
    let (options, look) = (subject.options, untiled(look));
    let scene = |figure: &Figure| draw::scene(figure, &look, options.language.code);
    let figure = play::with_and_without_marks(view, subject)?;
    let full = &figure.frames[figure.frames.len() - 1];
    let play = Play {
        captions: steps.captions,
        opens_with_steps: steps.opens_with_steps,
        ..play::play(subject, full)?
    };

    let compared = Options { max_nodes: MOST_FOLDED, ..options.clone() };
    let can_fold = matches!(view, View::Dag | View::Tree | View::Merge);
    let fold = || scene(&play::with_and_without_marks(View::Compare, &subject.with_options(&compared))?);
    let theme = look.theme_or("light");
    let scenes = PageScenes {
        figure: scene(&figure)?,
        plain: play::plainly_laid_out(view, subject, full)?.as_ref().map(scene).transpose()?,
        cover: play::cover(view, subject, full)?.as_ref().map(scene).transpose()?,
        fold: can_fold.then(fold).and_then(Result::ok),
        trace,
        pieces: draw::pieces(play.pieces.iter().map(|piece| &piece.picture), &theme),
    };
    Ok(html::interactive(&scenes, &play, &theme, &options.language.section("page.")))
}
