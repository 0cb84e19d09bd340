//! Puts a heading, the panels and a legend on a page.

use super::block::Block;
use super::legend::legend;
use super::painter::{Font, Painter};
use super::panels::{enlargement, panels};
use super::paper::{Direction, Paper};
use super::scene::{Page, Role, Scene};
use super::theme::Theme;
use super::tiles;
use crate::base::error::Result;
use crate::base::geometry::{Point, Size};
use crate::base::text::shortened;
use crate::present::figure::{Figure, Frame, Panel};
use crate::render::layout::Room;

const MARGIN: f64 = 22.0;
const SPACE: f64 = 20.0;
const NARROWEST: f64 = 480.0;
/// A narrow figure is widened up to this, to keep its legend in one row.
const WIDEST_LEGEND: f64 = 640.0;
const LONE_CAPTION: Font = Font { name: "lone caption", size: 12.0, ..Font::CAPTION };
const LARGEST_SCALE: f64 = 2.0;
const LONGEST_PARAGRAPH: usize = 2000;
/// About what a heading and a legend take from a page.
const HEAD_AND_FOOT: f64 = 125.0;

#[derive(Clone, Debug, Default)]
pub struct Look {
    pub theme: Option<Theme>,
    pub direction: Direction,
    pub paper: Option<Paper>,
    pub tile: bool,
}

impl Look {
    pub fn theme_or(&self, name: &str) -> Theme {
        self.theme.clone().unwrap_or_else(|| Theme::named(name))
    }
}

/// The room for panels on a page of this size.
fn room(page: Size, paper: Paper) -> Size {
    Size::new(page.width - 2.0 * paper.margin(), page.height - 2.0 * paper.margin() - HEAD_AND_FOOT)
}

/// A page for each frame, or several if the figure is tiled.
pub fn scene(figure: &Figure, look: &Look, language: &'static str) -> Result<Scene> {
    let theme = look.theme_or("light");
    let painter = Painter::new(&theme);
    let paper = look.paper.unwrap_or(if look.tile { Paper::A4 } else { Paper::Slide });
    let (mut scale, mut page, mut bodies) = (0.0, paper.size(), Vec::new());
    for held in paper.orientations() {
        let room = Room { size: room(held, paper), is_exact: look.paper.is_some() };
        let drawn = panels(&painter, &figure.frames, look.direction, room)?;
        let fit = drawn[0].size.scale_into(room.size);
        if bodies.is_empty() || fit.min(1.0) > 1.05 * scale {
            (scale, page, bodies) = (fit, held, drawn);
        }
    }
    let on_a_sheet = bodies[0].size.scale_into(room(Paper::A4.size(), Paper::A4));

    let mut text_size_on_page =
        Font::POSITION.size * if look.paper.is_some() { scale } else { scale.max(on_a_sheet) };
    let blocks = if look.tile && scale < tiles::SCALE {
        text_size_on_page = Font::POSITION.size * tiles::SCALE;
        let whole = compose(&painter, &figure.frames, bodies, 1.0, None, 0.0);
        tiles::cut(&painter, whole, paper)?
    } else if look.paper.is_some() || look.tile {
        compose(&painter, &figure.frames, bodies, 1.0, Some(page), paper.margin())
    } else {
        compose(&painter, &figure.frames, bodies, enlargement(scale), None, MARGIN * enlargement(scale))
    };
    let model = &figure.frames[figure.frames.len() - 1];
    let captions = model.panels.iter().filter_map(|panel| panel.caption.as_ref());
    let description: Vec<&str> = figure.frames[0].lead.iter().chain(captions).map(String::as_str).collect();
    Ok(Scene {
        title: figure.name.clone(),
        description: if description.is_empty() { figure.name.clone() } else { description.join(" ") },
        language,
        pages: blocks
            .into_iter()
            .map(|Block { size, groups }| Page { size, background: theme.background, groups })
            .collect(),
        text_size_on_page,
    })
}

/// Every frame gets the same room above and below its panels, so that nothing moves between them.
fn compose(
    painter: &Painter<'_>,
    frames: &[Frame],
    bodies: Vec<Block>,
    enlarged: f64,
    page: Option<Size>,
    margin: f64,
) -> Vec<Block> {
    let body = bodies[0].size;
    let longest_title = frames
        .iter()
        .flat_map(|frame| &frame.title)
        .map(|title| painter.width(&shortened(title, 60), Font::TITLE));
    let has_words = frames
        .iter()
        .any(|frame| frame.title.is_some() || !frame.legend.is_empty() || !frame.notes.is_empty());
    let legend_row = legend(painter, &frames[0].legend, f64::INFINITY).size.width + 1.0;
    let narrowest = longest_title
        .chain((legend_row < WIDEST_LEGEND).then_some(legend_row))
        .fold(if has_words { NARROWEST } else { 0.0 }, f64::max);
    let width = page.map_or(body.width.max(narrowest * enlarged), |page| page.width - 2.0 * margin);
    let set = |part: fn(&Painter<'_>, &Frame, f64) -> Block| -> (Vec<Block>, f64) {
        let blocks: Vec<Block> =
            frames.iter().map(|frame| part(painter, frame, width / enlarged).scaled(enlarged)).collect();
        let tallest = blocks.iter().map(|block| block.size.height).fold(0.0, f64::max);
        (blocks, if tallest > 0.0 { tallest + SPACE * enlarged } else { 0.0 })
    };
    let ((heads, above), (feet, below)) = (set(head), set(foot));

    let (height, scale, squeeze) = match page {
        None => (body.height, 1.0, 1.0),
        Some(page) => {
            // Very long words give way, so that the panels keep a third of the page.
            let inner = page.height - 2.0 * margin;
            let squeeze = (inner * 2.0 / 3.0 / (above + below).max(1.0)).min(1.0);
            let height = inner - (above + below) * squeeze;
            (height, body.scale_into(Size::new(width, height)).min(LARGEST_SCALE), squeeze)
        }
    };
    let (above, below) = (above * squeeze, below * squeeze);
    let size = page
        .unwrap_or(Size::new((width + 2.0 * margin).ceil(), (above + height + below + 2.0 * margin).ceil()));
    // An upright sheet is read from the top, and a slide is taken in whole.
    let most_above = if size.height > size.width { 2.0 * SPACE } else { f64::INFINITY };
    let body_at = Point::new(
        (width - body.width * scale) / 2.0,
        above + ((height - body.height * scale) / 2.0).min(most_above),
    );
    let pages = heads.into_iter().zip(bodies).zip(feet).map(|((head, body), foot)| {
        let (mut block, corner) = (Block::default(), Point::new(margin, margin));
        block.add(head.scaled(squeeze), corner);
        block.add(body.scaled(scale), corner + body_at);
        block
            .add(foot.scaled(squeeze), corner + Point::new(0.0, above + height + SPACE * enlarged * squeeze));
        Block { size, groups: block.groups }
    });
    pages.collect()
}

fn prose(painter: &Painter<'_>, paragraphs: &[String], width: f64) -> Block {
    const LONGEST_LINE: f64 = 912.0;
    let mut block = Block::default();
    for text in paragraphs {
        block.add_below(
            painter.paragraph(&shortened(text, LONGEST_PARAGRAPH), Font::PROSE, width.min(LONGEST_LINE)),
            4.0,
        );
    }
    block.groups.iter_mut().for_each(|group| group.role = Role::Prose);
    block
}

fn head(painter: &Painter<'_>, frame: &Frame, width: f64) -> Block {
    let title =
        |title: &String| painter.paragraph(&shortened(title, LONGEST_PARAGRAPH), Font::TITLE, width + 0.01);
    let mut block = frame.title.as_ref().map(title).unwrap_or_default();
    block.add_below(prose(painter, &frame.lead, width), 3.0);
    if let (Some(_), [Panel { caption: Some(caption), .. }]) = (&frame.title, &frame.panels[..]) {
        block.add_below(painter.paragraph(&shortened(caption, LONGEST_PARAGRAPH), LONE_CAPTION, width), 5.0);
    }
    block
}

fn foot(painter: &Painter<'_>, frame: &Frame, width: f64) -> Block {
    let mut block = prose(painter, &frame.notes, width);
    block.add_below(legend(painter, &frame.legend, width), 14.0);
    block
}
