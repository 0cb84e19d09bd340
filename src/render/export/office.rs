//! What Word's and PowerPoint's files have in common: units, language, properties and the theme.

use super::html::escape;
use super::template::fill;
use crate::render::draw::{Colour, Theme};

const PACKAGE_PARTS: &str = include_str!("../../../templates/office/package-parts.xml");
const PROPERTIES: &str = include_str!("../../../templates/office/properties.xml");
const THEME: &str = include_str!("../../../templates/office/theme.xml");

/// It has the widths of the embedded typeface, and every office program has it or a twin.
pub const FONT: &str = "Arial";

/// The parts that say where the document is and what it is called.
pub fn frame(document: &str, title: &str, language: &str) -> [(String, String); 2] {
    let properties = fill(PROPERTIES, &[("title", &escape(title)), ("language", locale(language))]);
    [
        ("_rels/.rels".to_owned(), fill(PACKAGE_PARTS, &[("document", document)])),
        ("docProps/core.xml".to_owned(), properties),
    ]
}

/// Each colour of an office theme: its name there, the name by which a shape asks for it, and ours.
pub fn scheme(theme: &Theme) -> [(&'static str, &'static str, Colour); 10] {
    [
        ("dk1", "tx1", theme.text),
        ("lt1", "bg1", theme.background),
        ("dk2", "tx2", theme.muted),
        ("lt2", "bg2", theme.rule),
        ("accent1", "accent1", theme.win.stroke),
        ("accent2", "accent2", theme.loss.stroke),
        ("accent3", "accent3", theme.score.stroke),
        ("accent4", "accent4", theme.highlight),
        ("accent5", "accent5", theme.edge.stroke),
        ("accent6", "accent6", theme.matchstick.stroke),
    ]
}

pub fn theme(theme: &Theme, font: &str) -> String {
    let own = scheme(theme).map(|(name, _, colour)| (name, colour));
    let colours = own.into_iter().chain([("hlink", theme.win.stroke), ("folHlink", theme.score.stroke)]);
    let colours = colours.map(|(name, colour)| format!("<a:{name}>{}</a:{name}>", rgb(colour)));
    fill(THEME, &[("colours", &String::from_iter(colours)), ("font", font)])
}

pub fn rgb(Colour([red, green, blue]): Colour) -> String {
    format!(r#"<a:srgbClr val="{red:02X}{green:02X}{blue:02X}"/>"#)
}

/// A length in points, in the unit of drawings.
pub fn emus(points: f64) -> i64 {
    (12_700.0 * points).round() as i64
}

/// For the value of an attribute.
pub fn quoted(text: &str) -> String {
    escape(text).replace('"', "&quot;")
}

/// Office programs check spelling by a language with its country.
pub fn locale(code: &str) -> &str {
    match code {
        "en" => "en-GB",
        "ru" => "ru-RU",
        "de" => "de-DE",
        "nb" => "nb-NO",
        "zh" => "zh-CN",
        other => other,
    }
}
