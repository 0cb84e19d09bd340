//! Several figures as the pages of one document.

use super::page::{self, Look};
use super::paper::Paper;
use super::scene::Scene;
use crate::base::error::Result;
use crate::present::figure::{DiagramKind, Figure, Frame};

/// No figure is made smaller than this many times the least readable size for the sake of another.
const LEAST_COMMON_SIZE: f64 = 1.2;

/// The look of each figure among several. They need a page, so that all are of one size.
pub fn deck_look(look: &Look) -> Look {
    Look { paper: look.paper.or((!look.tile).then_some(Paper::Slide)), ..look.clone() }
}

/// The pages of all the figures. They lie one way, and their nodes have one size of text where they can.
pub fn deck(figures: &[&Figure], look: &Look, language: &'static str) -> Result<Scene> {
    if let [figure] = figures {
        return page::scene(figure, look, language);
    }
    let mut look = deck_look(look);
    let scene = |figure: &Figure, look: &Look| page::scene(figure, look, language);
    let mut scenes = figures.iter().map(|figure| scene(figure, &look)).collect::<Result<Vec<Scene>>>()?;
    // The figure that is hardest to fit decides which way the sheets lie.
    let tightest = scenes.iter().min_by(|a, b| a.text_size_on_page.total_cmp(&b.text_size_on_page));
    look.sheet = tightest.map(|scene| scene.pages[0].size).filter(|_| !look.tile);
    for (made, figure) in scenes.iter_mut().zip(figures) {
        if look.sheet.is_some_and(|sheet| sheet != made.pages[0].size) {
            *made = scene(figure, &look)?;
        }
    }
    let least = LEAST_COMMON_SIZE * look.least_readable_size();
    let sizes = scenes.iter().zip(figures).filter(|(_, figure)| !is_illustration(figure));
    let common = sizes
        .map(|(made, _)| made.text_size_on_page)
        .filter(|&size| size >= least)
        .reduce(f64::min)
        .filter(|_| look.text_size.is_none());
    look.largest_text = common;
    for (made, figure) in scenes.iter_mut().zip(figures).filter(|(_, figure)| !is_illustration(figure)) {
        if common.is_some_and(|common| made.text_size_on_page > common) {
            *made = scene(figure, &look)?;
        }
    }
    let whole = scenes.into_iter().reduce(|mut whole, next| {
        whole.pages.extend(next.pages);
        Scene { text_size_on_page: whole.text_size_on_page.min(next.text_size_on_page), ..whole }
    });
    Ok(whole.expect("a document has a view"))
}

/// An example of a move is a picture, which is better large than like the trees.
fn is_illustration(figure: &Figure) -> bool {
    figure.frames.iter().flat_map(Frame::diagrams).any(|diagram| diagram.shape == DiagramKind::Example)
}
