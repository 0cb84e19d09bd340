//! All the choices about how an answer is worded and a figure looks.

use std::fmt;
use std::path::Path;

use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::files::Disk;
use crate::base::language::Language;
use crate::base::sentence::sentence;
use crate::present::options::{Marks, Options, Part, Viewpoint};
use crate::present::views::View;
use crate::render::draw::{Direction, Look, Paper, Theme, Typeface, read_font};

/// What a document shows, and how. Each method is the command-line flag of the same name, and
/// those that take a name fail as the flag does.
///
/// ```
/// use gametree::{Style, View};
///
/// let slide = Style::default().view(View::Tree).depth(2).lang("de")?.page("16:9")?.show("moves")?;
/// assert!(slide.theme("sepia").is_err());
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Style {
    /// None stands for the usual one.
    views: Vec<View>,
    pub(super) options: Options,
    pub(super) look: Look,
    /// The options that were set, for notes on those that have no effect.
    pub(super) given: Vec<&'static str>,
}

impl Style {
    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    fn giving(self, option: &'static str) -> Self {
        self.with(|style| style.given.push(option))
    }

    /// What the figure shows.
    pub fn view(self, view: View) -> Self {
        self.views([view])
    }

    /// Shows these views in turn, as the pages of one document.
    pub fn views(self, views: impl IntoIterator<Item = View>) -> Self {
        self.with(|style| style.views = views.into_iter().collect())
    }

    /// At least one.
    pub(super) fn shown(&self) -> &[View] {
        if self.views.is_empty() { &[View::Dag] } else { &self.views }
    }

    /// As the option has them.
    pub(super) fn view_names(&self) -> Vec<&'static str> {
        self.shown().iter().map(|view| view.name()).collect()
    }

    /// Shows only the first moves. The marks still come from solving the whole game.
    pub fn depth(self, moves: u32) -> Self {
        self.giving("depth").with(|style| style.options.depth = Some(moves))
    }

    /// Draws a strategy as a tree.
    pub fn unfold(self, unfold: bool) -> Self {
        self.with(|style| {
            style.options.unfold = unfold;
            style.given.retain(|name| *name != "unfold");
            style.given.extend(unfold.then_some("unfold"));
        })
    }

    /// Highlights one more play, such as `2,8 > 2,2,6`. In a strategy it also fixes the winner's choices.
    pub fn line(self, positions: impl Into<String>) -> Self {
        self.giving("line").with(|style| style.options.lines.push(positions.into()))
    }

    /// Shows at most this many moves of each node in a partial tree, and at least the one that is played.
    pub fn branches(self, moves: usize) -> Self {
        self.giving("branches").with(|style| style.options.branches = Some(moves))
    }

    /// Folds a strip after this many cells.
    pub fn columns(self, cells: usize) -> Self {
        self.giving("columns").with(|style| style.options.columns = Some(cells))
    }

    /// Shows a part of a figure, such as `moves`, `pictures` or `grundy`.
    pub fn show(self, part: &str) -> Result<Self> {
        Part::named(part).map(|part| self.with(|style| style.options.parts.push((part, true))))
    }

    /// Hides one of the same parts.
    pub fn hide(self, part: &str) -> Result<Self> {
        Part::named(part).map(|part| self.with(|style| style.options.parts.push((part, false))))
    }

    /// Lets an answer list every pure Nash equilibrium.
    pub fn equilibria(self, equilibria: bool) -> Self {
        self.with(|style| style.options.equilibria = equilibria)
    }

    /// Makes a frame for each round of working backwards from the end.
    pub fn steps(self, steps: bool) -> Self {
        self.with(|style| style.options.steps = steps)
    }

    /// Makes the figure an exercise, with nothing that gives the answers away.
    pub fn blank(self, blank: bool) -> Self {
        self.with(|style| style.options.blank = blank)
    }

    /// Marks positions with `wl`, `np`, `plus-minus`, or your own signs, such as `В,П`.
    pub fn marks(self, marks: &str) -> Result<Self> {
        Marks::parse(marks).map(|marks| self.with(|style| style.options.marks = marks))
    }

    /// Lets "win" speak of the `mover`, the `previous` player or the `first`.
    pub fn viewpoint(self, viewpoint: &str) -> Result<Self> {
        Viewpoint::named(viewpoint).map(|viewpoint| self.with(|style| style.options.viewpoint = viewpoint))
    }

    /// Writes in `en`, `ru`, `de`, `zh` or `nb`.
    pub fn lang(self, code: &str) -> Result<Self> {
        Language::named(code).map(|language| self.with(|style| style.options.language = language))
    }

    /// Names the players.
    pub fn players(self, first: impl Into<String>, second: impl Into<String>) -> Self {
        self.with(|style| style.options.players = Some(vec![first.into(), second.into()]))
    }

    /// Replaces the heading.
    pub fn title(self, title: impl Into<String>) -> Self {
        self.with(|style| style.options.title = Some(title.into()))
    }

    /// Draws at most this many nodes. The default is 10,000.
    pub fn max_nodes(self, limit: usize) -> Self {
        self.with(|style| style.options.max_nodes = limit.min(u32::MAX as usize))
    }

    /// Draws at most this many edges. The default is 50,000.
    pub fn max_edges(self, limit: usize) -> Self {
        self.with(|style| style.options.max_edges = limit)
    }

    /// Uses the theme `light`, `dark` or `print`, or the one in a JSON file.
    pub fn theme(self, theme: impl AsRef<Path>) -> Result<Self> {
        Theme::open(theme.as_ref(), &Disk).map(|theme| self.with(|style| style.look.theme = Some(theme)))
    }

    /// Lets play run `down` or `right`, or with `auto` whichever way reads larger.
    pub fn direction(self, direction: &str) -> Result<Self> {
        Direction::named(direction).map(|direction| self.with(|style| style.look.direction = direction))
    }

    /// Fits the figure to a page: `a4`, `letter`, `16:9`, `4:3`, a size such as `24x12cm`, or `beamer` or
    /// `beamer-wide` for the body of a Beamer frame.
    pub fn page(self, page: &str) -> Result<Self> {
        Paper::parse(page).map(|paper| self.with(|style| style.look.paper = Some(paper)))
    }

    /// Sets the size in points of the nodes' text, or of a worksheet's type.
    pub fn text_size(self, points: f64) -> Result<Self> {
        if !(4.0..=200.0).contains(&points) {
            return Err(Error::input(sentence!("style.odd-text-size", points))
                .advise(sentence!("style.usual-text-size")));
        }
        Ok(self.with(|style| style.look.text_size = Some(points)))
    }

    /// Spreads a figure that is too large for its page over several.
    pub fn tile(self, tile: bool) -> Self {
        self.with(|style| style.look.tile = tile)
    }

    /// Sets a PNG's pixels per inch. The default is 192.
    pub fn dpi(self, dpi: u32) -> Result<Self> {
        match dpi {
            0 => {
                Err(Error::input(sentence!("style.image-cannot-dots"))
                    .advise(sentence!("style.try-dpi-print")))
            }
            _ => Ok(self.with(|style| style.look.dpi = Some(dpi))),
        }
    }

    /// Measures and sets all text in the font of this file. After a comma may follow the file of its bold.
    pub fn typeface(self, files: &str) -> Result<Self> {
        Typeface::read(files, &Disk).map(|typeface| self.with(|style| style.look.typeface = Some(typeface)))
    }

    /// Takes the characters that the embedded font lacks from this font file.
    pub fn font(self, path: impl AsRef<Path>) -> Result<Self> {
        read_font(path.as_ref(), &Disk).map(|font| self.with(|style| style.look.font = Some(font)))
    }

    /// Turns an SVG's text into paths.
    pub fn outline_text(self, outline_text: bool) -> Self {
        self.with(|style| style.look.outline_text = outline_text)
    }

    /// Makes TikZ a piece for `\input` instead of a document.
    pub fn fragment(self, fragment: bool) -> Self {
        self.with(|style| style.look.fragment = fragment)
    }
}

impl fmt::Debug for Style {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Style")
            .field("views", &self.shown())
            .field("lang", &self.options.language.code)
            .finish_non_exhaustive()
    }
}
