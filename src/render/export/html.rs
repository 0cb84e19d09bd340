//! Self-contained web pages: the interactive figure, and sheets to print.

use indexmap::IndexMap;
use serde_json::json;

use super::svg::inline;
use super::template::fill;
use crate::base::geometry::Length;
use crate::base::text::printable;
use crate::present::figure::Play;
use crate::render::draw::{Scene, Theme};

const PAGE: &str = include_str!("../../../templates/page/page.html");
const STYLE: &str = include_str!("../../../templates/page/page.css");
/// One module, in which each file uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("../../../templates/page/dom.js"),
    include_str!("../../../templates/page/geometry.js"),
    include_str!("../../../templates/page/figure.js"),
    include_str!("../../../templates/page/camera.js"),
    include_str!("../../../templates/page/cursor.js"),
    include_str!("../../../templates/page/morph.js"),
    include_str!("../../../templates/page/fold.js"),
    include_str!("../../../templates/page/steps.js"),
    include_str!("../../../templates/page/trail.js"),
    include_str!("../../../templates/page/board.js"),
    include_str!("../../../templates/page/play.js"),
    include_str!("../../../templates/page/page.js"),
);
const SHEETS: &str = include_str!("../../../templates/page/sheets.html");

/// A scene with two pages has the figure without its marks and then with them. `fold` is the tree
/// beside the graph, if `scene` is not that itself.
pub fn interactive(
    scene: &Scene,
    fold: Option<&Scene>,
    play: &Play,
    theme: &Theme,
    words: &IndexMap<&str, String>,
) -> Vec<u8> {
    // Inside a script element, only `<` can end the data early.
    let data = json!({"play": play, "words": words}).to_string().replace('<', "\\u003c");
    let colours = [
        ("background", theme.background),
        ("text", theme.text),
        ("muted", theme.muted),
        ("rule", theme.rule),
        ("highlight", theme.highlight),
        ("win", theme.win.stroke),
        ("loss", theme.loss.stroke),
    ];
    let slots = [
        ("language", scene.language),
        ("title", &escape(&scene.title)),
        ("colours", &colours.map(|(name, colour)| format!("--{name}: {colour};")).join(" ")),
        ("style", STYLE),
        ("figure", &pages(scene)),
        ("fold", &fold.map(pages).unwrap_or_default()),
        ("data", &data),
        ("script", SCRIPT),
    ];
    fill(PAGE, &slots).into_bytes()
}

pub fn sheets(scene: &Scene) -> Vec<u8> {
    let size = scene.pages.first().map(|page| page.size).unwrap_or_default();
    let slots = [
        ("language", scene.language),
        ("title", &escape(&scene.title)),
        ("size", &format!("{}pt {}pt", Length(size.width), Length(size.height))),
        ("pages", &pages(scene)),
    ];
    fill(SHEETS, &slots).into_bytes()
}

fn pages(scene: &Scene) -> String {
    scene.pages.iter().map(|page| inline(scene, page)).collect::<Vec<String>>().join("\n")
}

fn escape(text: &str) -> String {
    svg::node::Text::new(printable(text)).to_string()
}
