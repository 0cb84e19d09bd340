//! A deck for PowerPoint: a slide of native shapes for each page. This file has the parts round the slides.

mod colours;
mod connectors;
mod nodes;
mod outlines;
mod runs;
mod shapes;
mod slide;

use std::ops::RangeInclusive;

use super::office::{self, emus, locale};
use super::package;
use super::template::fill;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect, Size};
use crate::base::sentence::sentence;
use crate::render::draw::{Font, Look, Paper, Scene};

const CONTENT_TYPES: &str = include_str!("../../../../templates/pptx/content-types.xml");
const PRESENTATION: &str = include_str!("../../../../templates/pptx/presentation.xml");
const PROPERTIES: &str = include_str!("../../../../templates/pptx/properties.xml");
const VIEW: &str = include_str!("../../../../templates/pptx/view.xml");
const TABLE_STYLES: &str = include_str!("../../../../templates/pptx/table-styles.xml");
const MASTER: &str = include_str!("../../../../templates/pptx/master.xml");
const TITLE_ONLY: &str = include_str!("../../../../templates/pptx/title-only.xml");
const TITLE_AND_CONTENT: &str = include_str!("../../../../templates/pptx/title-and-content.xml");
const SLIDE: &str = include_str!("../../../../templates/pptx/slide.xml");

/// In points: PowerPoint opens no slide with a side outside 1 to 56 inches.
const SIDES: RangeInclusive<f64> = 72.0..=4032.0;
/// Slides are numbered from here, and their relationships follow those of the other parts.
const FIRST_SLIDE_ID: usize = 256;
const OTHER_PARTS: [(&str, &str); 5] = [
    ("slideMaster", "slideMasters/slideMaster1.xml"),
    ("theme", "theme/theme1.xml"),
    ("presProps", "presProps.xml"),
    ("viewProps", "viewProps.xml"),
    ("tableStyles", "tableStyles.xml"),
];

pub fn pptx(scene: &Scene, look: &Look) -> Result<Vec<u8>> {
    let size = scene.pages[0].size;
    if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
        return Err(Error::input(sentence!("pptx.odd-size")).advise(sentence!("paper.give-size")));
    }
    let theme = look.theme_or("light");
    let font = scene.typeface.as_ref().map_or_else(|| office::FONT.to_owned(), |typeface| typeface.name());
    let slides = Vec::from_iter((1..=scene.pages.len()).map(|n| format!("slides/slide{n}.xml")));
    let slide_type = |name: &String| {
        let kind = "application/vnd.openxmlformats-officedocument.presentationml.slide+xml";
        format!(r#"<Override PartName="/ppt/{name}" ContentType="{kind}"/>"#)
    };
    let slide_id = |n: usize| {
        format!(r#"<p:sldId id="{}" r:id="rId{}"/>"#, FIRST_SLIDE_ID + n, OTHER_PARTS.len() + n + 1)
    };

    // A slide that the teacher adds has its title where ours are.
    let paper = look.paper.unwrap_or(Paper::A4);
    let (margin, title_size) = (paper.margin(), paper.zoom() * Font::TITLE.size);
    let band = |top: f64, bottom: f64| {
        let size = Size::new(size.width - 2.0 * margin, (bottom - top).max(1.0));
        outlines::frame(Rect::from_corner(Point::new(margin, top), size), "")
    };
    let slots = [
        ("slide-types", &*String::from_iter(slides.iter().map(slide_type))),
        ("slide-ids", &String::from_iter((0..slides.len()).map(slide_id))),
        ("width", &emus(size.width).to_string()),
        ("height", &emus(size.height).to_string()),
        ("language", locale(scene.language)),
        ("title-frame", &band(margin, margin + 1.25 * title_size)),
        ("body-frame", &band(margin + 2.0 * title_size, size.height - margin)),
        ("title-size", &runs::hundredths(title_size).to_string()),
        ("body-size", &runs::hundredths(0.75 * title_size).to_string()),
    ];
    let templates = [
        ("[Content_Types].xml", CONTENT_TYPES),
        ("ppt/presentation.xml", PRESENTATION),
        ("ppt/presProps.xml", PROPERTIES),
        ("ppt/viewProps.xml", VIEW),
        ("ppt/tableStyles.xml", TABLE_STYLES),
        ("ppt/slideMasters/slideMaster1.xml", MASTER),
        ("ppt/slideLayouts/slideLayout1.xml", TITLE_ONLY),
        ("ppt/slideLayouts/slideLayout2.xml", TITLE_AND_CONTENT),
    ];
    let mut parts = Vec::from(templates.map(|(name, template)| (name.to_owned(), fill(template, &slots))));
    parts.extend(office::frame("ppt/presentation.xml", &scene.title, scene.language));
    parts.push(("ppt/theme/theme1.xml".to_owned(), office::theme(&theme, &font)));

    let layouts = ["../slideLayouts/slideLayout1.xml", "../slideLayouts/slideLayout2.xml"];
    let layouts = layouts.map(|target| ("slideLayout", target));
    let to_slides = slides.iter().map(|name| ("slide", name.as_str()));
    parts.push(relationships("presentation.xml", OTHER_PARTS.into_iter().chain(to_slides)));
    let from_master = layouts.into_iter().chain([("theme", "../theme/theme1.xml")]);
    parts.push(relationships("slideMasters/slideMaster1.xml", from_master));
    for (_, layout) in layouts {
        parts.push(relationships(&layout[3..], [("slideMaster", "../slideMasters/slideMaster1.xml")]));
    }
    let pen =
        runs::Pen { scheme: colours::Scheme::of(&theme), language: locale(scene.language), font: &font };
    let mut names = nodes::NodeNames::default();
    for (name, page) in slides.iter().zip(&scene.pages) {
        let shapes = slide::shapes(page, &pen, &mut names);
        parts.push((format!("ppt/{name}"), fill(SLIDE, &[("shapes", &shapes)])));
        parts.push(relationships(name, [layouts[0]]));
    }
    package::zip(parts.into_iter().map(|(name, text)| (name, text.into_bytes())))
}

/// The part that lists what `part` refers to, each by its kind and its place.
fn relationships<'a>(part: &str, targets: impl IntoIterator<Item = (&'a str, &'a str)>) -> (String, String) {
    const SCHEMAS: &str = "http://schemas.openxmlformats.org";
    let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let lines = (1..).zip(targets).map(|(n, (kind, target))| {
        format!(r#"<Relationship Id="rId{n}" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#)
    });
    let text = format!(
        r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?><Relationships xmlns="{SCHEMAS}/package/2006/relationships">{}</Relationships>"#,
        String::from_iter(lines)
    );
    (format!("ppt/{folder}_rels/{file}.rels"), text)
}
