//! Puts a heading, the panels and a legend on a page.

use super::block::Block;
use super::heading::{SPACE, Surround};
use super::painter::{Font, Painter};
use super::panels::{enlargement, panels_for};
use super::paper::{Direction, Paper};
use super::scene::{Page, Scene};
use super::theme::Theme;
use super::tiles;
use super::typeface::{FontFile, Typeface};
use crate::base::error::Result;
use crate::base::geometry::{Point, Size};
use crate::base::text::shortened;
use crate::present::figure::{Figure, Frame};
use crate::render::layout::{Finish, Goal, RankGaps, Room};

/// Round a figure that has no page.
const MARGIN: f64 = 20.0;
const NARROWEST: f64 = 480.0;
const LARGEST_SCALE: f64 = 2.0;

#[derive(Clone, Default)]
pub struct Look {
    pub theme: Option<Theme>,
    pub direction: Direction,
    pub paper: Option<Paper>,
    /// What the figures of one document share: the page as it is held, and the size of the nodes' text.
    pub sheet: Option<Size>,
    pub largest_text: Option<f64>,
    /// The size that the user wants the nodes' text to have.
    pub text_size: Option<f64>,
    pub tile: bool,
    pub dpi: Option<u32>,
    pub typeface: Option<Typeface>,
    pub font: Option<FontFile>,
    pub outline_text: bool,
    pub fragment: bool,
    /// The format can set a fraction only on one line.
    pub has_flat_math: bool,
    pub finish: Finish,
}

impl Look {
    pub fn theme_or(&self, name: &str) -> Theme {
        self.theme.clone().unwrap_or_else(|| Theme::named(name))
    }

    /// The size in points below which the nodes' text cannot be read. See `Scene::text_size_on_page`.
    pub fn least_readable_size(&self) -> f64 {
        let least = self.paper.filter(|_| !self.tile).unwrap_or(Paper::A4).least_readable_size();
        self.text_size.map_or(least, |wanted| least.min(0.99 * wanted))
    }

    /// The scale of the heading and the legend. Nothing is larger than the title.
    fn zoom(&self, paper: Paper) -> f64 {
        paper.zoom().max(self.text_size.unwrap_or(0.0) / Font::TITLE.size)
    }
}

/// A page with its words set, and the room that they leave for the panels.
struct Sheet {
    size: Size,
    margin: f64,
    words: Surround,
    /// The scale of the words.
    zoom: f64,
}

impl Sheet {
    fn of_paper(painter: &Painter<'_>, frames: &[Frame], paper: Paper, size: Size, zoom: f64) -> Self {
        let margin = paper.margin();
        let words = Surround::new(painter, frames.iter(), (size.width - 2.0 * margin) / zoom);
        // Very long words give way, so that the panels keep a third of the page.
        let most = (size.height - 2.0 * margin) * 2.0 / 3.0 / (words.above + words.below).max(1.0);
        Self { size, margin, words, zoom: zoom.min(most) }
    }

    /// Just large enough for `body`, and as wide as shows it largest on a slide.
    fn around(painter: &Painter<'_>, frames: &[Frame], body: Size, zoom: f64, margin: f64) -> Self {
        const STEP: f64 = 40.0;
        let slide = Paper::Slide.size();
        let size = |words: &Surround, width: f64| {
            let height = body.height + (words.above + words.below) * zoom;
            Size::new((width + 2.0 * margin).ceil(), (height + 2.0 * margin).ceil())
        };
        let has_words = frames
            .iter()
            .any(|frame| frame.title.is_some() || !frame.legend.is_empty() || !frame.notes.is_empty());
        let titles = frames.iter().flat_map(|frame| &frame.title);
        let titles = titles.map(|title| painter.width(&shortened(title, 60), Font::TITLE));
        let least = body.width.max(titles.fold(if has_words { NARROWEST } else { 0.0 }, f64::max) * zoom);

        let on_a_slide = |width: f64| {
            let words = Surround::new(painter, frames.first().into_iter().chain(frames.last()), width / zoom);
            (width, size(&words, width).scale_into(slide))
        };
        let wider = (1..).map(|step| least + f64::from(step) * STEP * zoom);
        let wider = wider.take_while(|&width| has_words && width < slide.width * zoom).map(on_a_slide);
        let (width, _) =
            wider.fold(on_a_slide(least), |best, other| if other.1 > 1.02 * best.1 { other } else { best });
        let words = Surround::new(painter, frames.iter(), width / zoom);
        Self { size: size(&words, width), margin, words, zoom }
    }

    fn room(&self) -> Size {
        let words = (self.words.above + self.words.below) * self.zoom;
        Size::new(self.size.width - 2.0 * self.margin, self.size.height - 2.0 * self.margin - words)
    }

    /// A page for each of the `bodies`, which are shown at `scale`.
    fn compose(self, bodies: Vec<Block>, scale: f64) -> Vec<Block> {
        let (room, body) = (self.room(), bodies[0].size * scale);
        let Self { size, margin, words, zoom } = self;
        // An upright sheet is read from the top, and a slide is taken in whole.
        let most_above = if size.height > size.width { 3.0 * SPACE } else { f64::INFINITY };
        let (corner, top) = (Point::new(margin, margin), words.above * zoom);
        let body_at = Point::new(
            (room.width - body.width) / 2.0,
            top + ((room.height - body.height) / 2.0).min(most_above),
        );
        let pages = words.heads.into_iter().zip(bodies).zip(words.feet).map(|((head, body), foot)| {
            let mut block = Block::default();
            block.add(head.scaled(zoom), corner);
            block.add(body.scaled(scale), corner + body_at);
            // At the very bottom, so that the legend stays put when a frame adds notes above it.
            let foot_at = Point::new(margin, size.height - margin - foot.size.height * zoom);
            block.add(foot.scaled(zoom), foot_at);
            Block { size, groups: block.groups }
        });
        pages.collect()
    }
}

/// The panels of each frame, made for a sheet, and the scale at which they fit it.
struct Fitted {
    sheet: Sheet,
    bodies: Vec<Block>,
    scale: f64,
}

fn fit(painter: &Painter<'_>, frames: &[Frame], look: &Look, paper: Paper, size: Size) -> Result<Fitted> {
    let zoom = look.zoom(paper);
    let sheet = Sheet::of_paper(painter, frames, paper, size, zoom);
    let largest_scale =
        look.text_size.or(look.largest_text).map_or(LARGEST_SCALE, |size| size / Font::POSITION.size / zoom);
    let goal = Goal {
        room: Room { size: sheet.room() * (1.0 / zoom), is_exact: look.paper.is_some() },
        largest_scale,
        rank_gaps: if look.tile { RankGaps::Roomy } else { RankGaps::Filling },
    };
    let bodies = panels_for(painter, frames, look.direction, &goal)?;
    let scale = bodies[0].size.scale_into(sheet.room()).min(largest_scale * zoom);
    Ok(Fitted { sheet, bodies, scale })
}

/// A page for each frame, or several if the figure is tiled. Without a page, it is made for a slide.
pub fn scene(figure: &Figure, look: &Look, language: &'static str) -> Result<Scene> {
    let (theme, frames) = (look.theme_or("light"), &figure.frames[..]);
    let mut painter = Painter::new(&theme, look.typeface.as_ref());
    (painter.finish, painter.typesetter.has_flat_math) = (look.finish, look.has_flat_math);
    let paper = look.paper.unwrap_or(if look.tile { Paper::A4 } else { Paper::Slide });
    let mut best = fit(&painter, frames, look, paper, look.sheet.unwrap_or(paper.size()))?;
    let wanted = look.text_size.map(|size| size / Font::POSITION.size);
    for turned in paper.orientations().into_iter().skip(1) {
        // Paper stays upright if the text has its full size there.
        let full = 0.999 * wanted.unwrap_or(1.0);
        if best.scale < full && look.sheet.is_none() {
            let other = fit(&painter, frames, look, paper, turned)?;
            if other.scale.min(full) > 1.05 * best.scale || wanted.is_some() && other.scale >= full {
                best = other;
            }
        }
    }
    let Fitted { sheet, bodies, scale } = best;
    let (body, tiled) = (bodies[0].size, wanted.unwrap_or(tiles::SCALE));

    let (blocks, scale_on_page) = if look.tile && scale < 0.999 * tiled {
        let whole = Sheet::around(&painter, frames, body, 1.0, 0.0).compose(bodies, 1.0);
        (tiles::cut(&painter, whole, paper, tiled)?, tiled)
    } else if look.paper.is_some() || look.tile {
        (sheet.compose(bodies, scale), scale)
    } else {
        let zoom = enlargement(scale);
        let printed = Sheet::of_paper(&painter, &frames[..1], Paper::A4, Paper::A4.size(), Paper::A4.zoom());
        let blocks = Sheet::around(&painter, frames, body, zoom, MARGIN * zoom).compose(bodies, 1.0);
        match wanted {
            Some(wanted) => (blocks.into_iter().map(|block| block.scaled(wanted)).collect(), wanted),
            None => (blocks, scale.max(body.scale_into(printed.room()))),
        }
    };
    let model = &figure.frames[figure.frames.len() - 1];
    let captions = model.panels.iter().filter_map(|panel| panel.caption.as_ref());
    let description: Vec<&str> = figure.frames[0].lead.iter().chain(captions).map(String::as_str).collect();
    Ok(Scene {
        title: figure.name.clone(),
        description: if description.is_empty() { figure.name.clone() } else { description.join(" ") },
        language,
        typeface: look.typeface.clone(),
        pages: blocks
            .into_iter()
            .map(|Block { size, groups }| Page { size, background: theme.page_colour(), groups })
            .collect(),
        text_size_on_page: Font::POSITION.size * scale_on_page,
    })
}
