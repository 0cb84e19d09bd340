//! A style's views as figures, and as pages.

use super::style::Style;
use crate::base::error::Result;
use crate::present::figure::Figure;
use crate::present::subject::Subject;
use crate::present::views::{self, Chapter, View};
use crate::render::draw::{self, Look, Scene};

pub fn of(views: &[View], subject: &Subject<'_>, look: &Look) -> Result<Vec<Chapter>> {
    let look = draw::deck_look(look);
    let legibility = |figure: &Figure| {
        let scene = draw::scene(figure, &look, subject.language.code);
        scene.map_or(0.0, |scene| scene.text_size_on_page / look.least_readable_size())
    };
    views::chapters(views, subject, &legibility)
}

pub fn scene(chapters: &[Chapter], style: &Style) -> Result<Scene> {
    let figures: Vec<&Figure> = chapters.iter().map(|chapter| &chapter.figure).collect();
    draw::deck(&figures, &style.look, style.options.language.code)
}
