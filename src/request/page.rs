//! Gathers the parts of an interactive page.

use crate::base::error::Result;
use crate::present::figure::{Figure, Play};
use crate::present::options::Options;
use crate::present::subject::Subject;
use crate::present::views::{View, play};
use crate::render::draw::{self, Look};
use crate::render::export::html::{self, PageScenes};

/// The largest tree that is folded into the graph when the figure does not show it anyway.
const MOST_FOLDED: usize = 400;

pub fn interactive(view: View, subject: &Subject<'_>, look: &Look) -> Result<Vec<u8>> {
    let (options, look) = (subject.options, Look { tile: false, ..look.clone() });
    let scene = |figure: &Figure| draw::scene(figure, &look, options.language.code);
    let figure = play::with_and_without_marks(view, subject)?;
    let full = &figure.frames[figure.frames.len() - 1];
    let (trace, captions) = play::traced(view, subject)?.unzip();
    let play = Play { captions: captions.into_iter().flatten().collect(), ..play::play(subject, full)? };

    let compared = Options { max_nodes: MOST_FOLDED, ..options.clone() };
    let can_fold = matches!(view, View::Dag | View::Tree);
    let fold = || scene(&play::with_and_without_marks(View::Compare, &subject.with_options(&compared))?);
    let theme = look.theme_or("light");
    let scenes = PageScenes {
        figure: scene(&figure)?,
        plain: play::plainly_laid_out(view, subject, full)?.as_ref().map(scene).transpose()?,
        cover: play::cover(view, subject, full)?.as_ref().map(scene).transpose()?,
        fold: can_fold.then(fold).and_then(Result::ok),
        trace: trace.as_ref().map(scene).transpose()?,
        pieces: draw::pieces(play.pieces.iter().map(|piece| &piece.picture), &theme),
    };
    Ok(html::interactive(&scenes, &play, &theme, &options.language.section("page.")))
}
