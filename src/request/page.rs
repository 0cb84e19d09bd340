//! Gathers the parts of an interactive page.

use crate::base::error::Result;
use crate::present::figure::{Figure, Play};
use crate::present::options::{Options, View};
use crate::present::subject::Subject;
use crate::present::views::play;
use crate::render::draw::{self, Look};
use crate::render::export::html::{self, PageScenes};

/// The largest tree that is folded into the graph when the figure does not show it anyway.
const MOST_FOLDED: usize = 400;

pub fn interactive(subject: &Subject<'_>, look: &Look) -> Result<Vec<u8>> {
    let (options, look) = (subject.options, Look { tile: false, ..look.clone() });
    let scene = |figure: &Figure| draw::scene(figure, &look, options.language.code);
    let figure = play::with_and_without_marks(subject)?;
    let full = &figure.frames[figure.frames.len() - 1];
    let (trace, captions) = play::traced(subject)?.unzip();
    let play = Play { captions: captions.into_iter().flatten().collect(), ..play::play(subject, full)? };

    let compared = Options { view: View::Compare, max_nodes: MOST_FOLDED, ..options.clone() };
    let can_fold = matches!(options.view, View::Dag | View::Tree);
    let fold = || scene(&play::with_and_without_marks(&Subject { options: &compared, ..*subject })?);
    let theme = look.theme_or("light");
    let scenes = PageScenes {
        figure: scene(&figure)?,
        plain: play::plainly_laid_out(subject, full)?.as_ref().map(scene).transpose()?,
        cover: play::cover(subject, full)?.as_ref().map(scene).transpose()?,
        fold: can_fold.then(fold).and_then(Result::ok),
        trace: trace.as_ref().map(scene).transpose()?,
        pieces: draw::pieces(play.pieces.iter().map(|piece| &piece.picture), &theme),
    };
    Ok(html::interactive(&scenes, &play, &theme, &options.language.section("page.")))
}
