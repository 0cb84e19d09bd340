//! Self-contained web pages: the interactive figure, and sheets to print.

use indexmap::IndexMap;
use serde::Serialize;

use super::svg::inline;
use super::template::fill;
use crate::base::geometry::Length;
use crate::base::text::printable;
use crate::present::figure::Play;
use crate::render::draw::{Page, Scene, Theme};

/// What every page with a script begins with.
pub const BASE_STYLE: &str = include_str!("../../../templates/page/base.css");
pub const DOM_SCRIPT: &str = include_str!("../../../templates/page/dom.js");

const PAGE: &str = include_str!("../../../templates/page/page.html");
const STYLE: &str = include_str!("../../../templates/page/page.css");
/// One module, in which each file uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("../../../templates/page/positions.js"),
    include_str!("../../../templates/page/geometry.js"),
    include_str!("../../../templates/page/figure.js"),
    include_str!("../../../templates/page/camera.js"),
    include_str!("../../../templates/page/cover.js"),
    include_str!("../../../templates/page/cursor.js"),
    include_str!("../../../templates/page/morph.js"),
    include_str!("../../../templates/page/fold.js"),
    include_str!("../../../templates/page/steps.js"),
    include_str!("../../../templates/page/trail.js"),
    include_str!("../../../templates/page/board.js"),
    include_str!("../../../templates/page/taps.js"),
    include_str!("../../../templates/page/names.js"),
    include_str!("../../../templates/page/game-board.js"),
    include_str!("../../../templates/page/match.js"),
    include_str!("../../../templates/page/onward.js"),
    include_str!("../../../templates/page/commentary.js"),
    include_str!("../../../templates/page/play.js"),
    include_str!("../../../templates/page/page.js"),
);
const SHEETS: &str = include_str!("../../../templates/page/sheets.html");

pub struct PageScenes {
    /// With two pages, it has the figure without its marks and then with them.
    pub figure: Scene,
    /// The same two in a layout that gives nothing away, if the figure's own would.
    pub plain: Option<Scene>,
    /// What is shown while the marks are hidden, if the whole figure is the answer.
    pub cover: Option<Scene>,
    /// The tree beside the graph, if the figure is not that itself.
    pub fold: Option<Scene>,
    /// A page for each step, where the steps are no rounds of marking.
    pub trace: Option<Scene>,
    /// What pictures of positions are made of.
    pub pieces: Vec<Page>,
}

#[derive(Serialize)]
struct PageData<'a> {
    play: &'a Play,
    words: &'a IndexMap<&'a str, String>,
}

pub fn interactive(
    scenes: &PageScenes,
    play: &Play,
    theme: &Theme,
    words: &IndexMap<&str, String>,
) -> Vec<u8> {
    let scene = &scenes.figure;
    let figure = match &scenes.plain {
        Some(plain) => pages(scene, plain.pages.iter().chain(scene.pages.last())),
        None => pages(scene, &scene.pages),
    };
    let data = script_data(&PageData { play, words });
    let slots = [
        ("language", scene.language),
        ("title", &escape(&scene.title)),
        ("colours", &colours(theme)),
        ("style", &[BASE_STYLE, STYLE].concat()),
        ("figure", &figure),
        ("cover", &pages(scene, scenes.cover.iter().flat_map(|cover| &cover.pages))),
        ("fold", &pages(scene, scenes.fold.iter().flat_map(|fold| &fold.pages))),
        ("frames", &pages(scene, scenes.trace.iter().flat_map(|trace| &trace.pages))),
        ("pieces", &pages(scene, &scenes.pieces)),
        ("data", &data),
        ("script", &[DOM_SCRIPT, SCRIPT].concat()),
    ];
    fill(PAGE, &slots).into_bytes()
}

pub fn sheets(scene: &Scene) -> Vec<u8> {
    let size = scene.pages.first().map(|page| page.size).unwrap_or_default();
    let slots = [
        ("language", scene.language),
        ("title", &escape(&scene.title)),
        ("size", &format!("{}pt {}pt", Length(size.width), Length(size.height))),
        ("pages", &pages(scene, &scene.pages)),
    ];
    fill(SHEETS, &slots).into_bytes()
}

fn pages<'a>(scene: &Scene, pages: impl IntoIterator<Item = &'a Page>) -> String {
    pages.into_iter().map(|page| inline(scene, page)).collect::<Vec<String>>().join("\n")
}

pub fn script_data(data: &impl Serialize) -> String {
    // Inside a script element, only `<` can end the data early.
    serde_json::to_string(data).expect("every key in it is a string").replace('<', "\\u003c")
}

/// The theme as CSS variables.
pub fn colours(theme: &Theme) -> String {
    let colours = [
        ("background", theme.background),
        ("text", theme.text),
        ("muted", theme.muted),
        ("rule", theme.rule),
        ("highlight", theme.highlight),
        ("win", theme.win.stroke),
        ("loss", theme.loss.stroke),
    ];
    colours.map(|(name, colour)| format!("--{name}: {colour};")).join(" ")
}

/// For an element of HTML or XML.
pub fn escape(text: &str) -> String {
    svg::node::Text::new(printable(text)).to_string()
}
