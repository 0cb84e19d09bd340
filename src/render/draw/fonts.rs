//! Turns text into glyphs: from the embedded font, then the user's, then the system's.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use rustybuzz::ttf_parser::{self, GlyphId, OutlineBuilder, Tag, name_id};
use rustybuzz::{Direction, Face, Script, ShapePlan, UnicodeBuffer};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::scene::{Page, Scene, Text};
use super::system_fonts::SystemFonts;
use crate::base::error::{Error, Result};
use crate::base::files::Files;
use crate::base::geometry::{Curve, Point, Segment};
use crate::base::sentence::sentence;

const LARGEST_FONT: usize = 512 << 20;
const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");
const REGULAR: u16 = 400;
const BOLD: u16 = 700;
/// The words with which a family's name says that it has the shapes of simplified Chinese.
const SIMPLIFIED_CHINESE: [&str; 3] = ["SC", "CN", "GB"];

/// Lengths are in ems.
pub struct Glyph {
    pub id: u16,
    /// The byte at which its characters begin.
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub cluster: usize,
    pub advance: f64,
    pub offset: Point,
}

pub struct Shaper<'a> {
    face: Face<'a>,
    /// Making a plan takes far longer than shaping a label with it.
    plans: RefCell<Vec<((Script, Direction), ShapePlan)>>,
    /// The weight at which a variable font is set.
    weight: Option<u16>,
}

fn embedded(bold: bool) -> &'static [u8] {
    if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

impl<'a> Shaper<'a> {
    fn new(data: &'a [u8], index: u32, weight: Option<u16>) -> Self {
        let mut face = Face::from_slice(data, index).expect("each font was parsed when it was chosen");
        if let Some(weight) = weight {
            face.set_variation(WEIGHT_AXIS, weight.into());
        }
        Self { face, plans: RefCell::default(), weight }
    }

    pub fn embedded(bold: bool) -> Self {
        Self::new(embedded(bold), 0, None)
    }

    pub fn has(&self, character: char) -> bool {
        self.face.glyph_index(character).is_some()
    }

    /// The glyphs from left to right, of text that runs one way.
    pub fn shape(&self, text: &str, direction: Direction) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        if buffer.script() == rustybuzz::script::UNKNOWN {
            buffer.set_script(rustybuzz::script::LATIN);
        }
        let script = buffer.script();
        let mut plans = self.plans.borrow_mut();
        let plan = plans.iter().position(|(known, _)| *known == (script, direction)).unwrap_or_else(|| {
            plans.push(((script, direction), ShapePlan::new(&self.face, direction, Some(script), None, &[])));
            plans.len() - 1
        });
        let shaped = rustybuzz::shape_with_plan(&self.face, &plans[plan].1, buffer);
        let ems = |units: i32| f64::from(units) / f64::from(self.face.units_per_em());
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| Glyph {
            id: info.glyph_id as u16,
            cluster: info.cluster as usize,
            advance: ems(place.x_advance),
            offset: Point::new(ems(place.x_offset), ems(place.y_offset)),
        });
        glyphs.collect()
    }
}

/// The parts of a line that run one way each, from left to right. Our languages all run from the left, so
/// a line does too, even if it begins with a Hebrew name, unless none of its letters does.
pub fn directed_parts(line: &str) -> Vec<(&str, Direction)> {
    let has = |classes: &[BidiClass]| line.chars().any(|character| classes.contains(&bidi_class(character)));
    if line.is_ascii() || !has(&[BidiClass::R, BidiClass::AL, BidiClass::AN]) {
        return vec![(line, Direction::LeftToRight)];
    }
    let is_all_from_right = has(&[BidiClass::R, BidiClass::AL]) && !has(&[BidiClass::L]);
    let base = if is_all_from_right { Level::rtl() } else { Level::ltr() };
    let (levels, parts) = ParagraphBidiInfo::new(line, Some(base)).visual_runs(0..line.len());
    let direction =
        |level: Level| if level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
    parts.into_iter().map(|part| (&line[part.clone()], direction(levels[part.start]))).collect()
}

/// The bytes of a font, or of a collection of them.
pub type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One font of a file.
pub struct Typeface {
    pub file: FontFile,
    pub index: u32,
    /// The weight at which a variable font is set.
    pub weight: Option<u16>,
}

/// The fonts that a scene needs. The first two are the embedded regular and bold.
pub struct Fonts {
    pub faces: Vec<Typeface>,
}

/// Glyphs of one font.
pub struct GlyphRun<'a> {
    pub font: usize,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub text: &'a str,
    /// Where its baseline begins.
    pub at: Point,
    pub glyphs: Vec<Glyph>,
}

impl Fonts {
    pub fn read(path: &Path, files: &dyn Files) -> Result<FontFile> {
        let not_a_font = || {
            Error::input(sentence!("fonts.not-font", path = path.display()))
                .advise(sentence!("fonts.give-ttf-otf"))
        };
        let data = files.bytes(path, "font", LARGEST_FONT)?;
        Face::from_slice(&data, 0).ok_or_else(not_a_font)?;
        Ok(Arc::new(data))
    }

    /// Finds a font for every character. The system's fonts are looked at only if one is missing.
    pub fn covering(scene: &Scene, own: Option<&FontFile>) -> Result<Self> {
        let built_in = |bold: bool| Typeface { file: Arc::new(embedded(bold)), index: 0, weight: None };
        let mut fonts = Self { faces: vec![built_in(false), built_in(true)] };
        if let Some(file) = own {
            fonts.add(file.clone(), best_in_collection((**file).as_ref(), scene.language));
        }
        let system = SystemFonts::default();
        let texts = scene.pages.iter().flat_map(Page::texts);
        for character in texts.flat_map(|text| text.content.chars()).collect::<BTreeSet<char>>() {
            let is_invisible = unicode_width::UnicodeWidthChar::width(character) == Some(0);
            if is_invisible || fonts.faces.iter().any(|face| can_draw(face.bytes(), face.index, character)) {
                continue;
            }
            let found = system.find(|data, index| can_draw(data, index, character));
            let (data, index) = found.ok_or_else(|| {
                Error::input(sentence!(
                    "font.lacks-character",
                    character,
                    number = format!("{:04X}", u32::from(character))
                ))
                .advise(sentence!("fonts.install-font-noto"))
            })?;
            fonts.add(Arc::new(data), index);
        }
        Ok(fonts)
    }

    /// A variable font is added as a regular and a bold, since its own default may be its thinnest.
    fn add(&mut self, file: FontFile, index: u32) {
        let is_variable = ttf_parser::Face::parse((*file).as_ref(), index)
            .is_ok_and(|face| face.variation_axes().into_iter().any(|axis| axis.tag == WEIGHT_AXIS));
        let weights: &[Option<u16>] = if is_variable { &[Some(REGULAR), Some(BOLD)] } else { &[None] };
        self.faces.extend(weights.iter().map(|&weight| Typeface { file: file.clone(), index, weight }));
    }

    pub fn shapers(&self) -> Shapers<'_> {
        Shapers(self.faces.iter().map(|face| Shaper::new(face.bytes(), face.index, face.weight)).collect())
    }
}

impl Typeface {
    fn bytes(&self) -> &[u8] {
        (*self.file).as_ref()
    }
}

/// The plainest font of a collection. For Chinese it is one with Chinese shapes: the first is often Japanese.
fn best_in_collection(data: &[u8], language: &str) -> u32 {
    let is_chinese = |face: &ttf_parser::Face<'_>| {
        let families = face.names().into_iter().filter(|name| name.name_id == name_id::FAMILY);
        let mut families = families.filter_map(|name| name.to_string());
        families.any(|family| family.split(' ').any(|word| SIMPLIFIED_CHINESE.contains(&word)))
    };
    let faces = (0..ttf_parser::fonts_in_collection(data).unwrap_or(1))
        .map_while(|index| Some((index, ttf_parser::Face::parse(data, index).ok()?)));
    let best = faces.min_by_key(|(_, face)| {
        (language == "zh" && !is_chinese(face), face.is_italic(), face.weight().to_number().abs_diff(REGULAR))
    });
    best.map_or(0, |(index, _)| index)
}

/// Whether the font has an outline for the character. Colour emoji are mere bitmaps.
fn can_draw(data: &[u8], index: u32, character: char) -> bool {
    let Ok(face) = ttf_parser::Face::parse(data, index) else { return false };
    face.glyph_index(character)
        .is_some_and(|glyph| character.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
}

/// The fonts, parsed and ready for use.
pub struct Shapers<'a>(Vec<Shaper<'a>>);

impl Shapers<'_> {
    /// The first font that has the character. The embedded ones come first even in the wrong weight.
    fn font_of(&self, character: char, bold: bool) -> usize {
        let preferred = usize::from(bold);
        let weight = if bold { BOLD } else { REGULAR };
        let fitting = (0..self.0.len()).filter(|&font| self.0[font].weight.is_none_or(|own| own == weight));
        std::iter::once(preferred)
            .chain(fitting)
            .find(|&font| self.0[font].has(character))
            .unwrap_or(preferred)
    }

    /// From left to right.
    pub fn runs<'t>(&self, text: &'t Text) -> Vec<GlyphRun<'t>> {
        let font_of = |character: char| self.font_of(character, text.bold);
        let mut runs = Vec::new();
        for (mut rest, direction) in directed_parts(&text.content) {
            let first = runs.len();
            while let Some(font) = rest.chars().next().map(font_of) {
                let (own, after) =
                    rest.split_at(rest.find(|character| font_of(character) != font).unwrap_or(rest.len()));
                let mut glyphs = self.0[font].shape(own, direction);
                glyphs.retain(|glyph| glyph.id != 0);
                runs.push(GlyphRun { font, text: own, at: text.at, glyphs });
                rest = after;
            }
            if direction == Direction::RightToLeft {
                runs[first..].reverse();
            }
        }
        let mut pen = text.at;
        for run in &mut runs {
            run.at = pen;
            pen.x += run.glyphs.iter().map(|glyph| glyph.advance).sum::<f64>() * text.size;
        }
        let shift = (pen.x - text.at.x) * text.anchor.share();
        runs.iter_mut().for_each(|run| run.at.x -= shift);
        runs
    }

    /// The text as closed curves.
    pub fn outline(&self, text: &Text) -> Vec<Curve> {
        let mut pen = Outliner { curves: Vec::new(), origin: Point::default(), scale: 0.0 };
        for GlyphRun { font, mut at, glyphs, .. } in self.runs(text) {
            let face = &self.0[font].face;
            pen.scale = text.size / f64::from(face.units_per_em());
            for glyph in glyphs {
                pen.origin = at + Point::new(glyph.offset.x, -glyph.offset.y) * text.size;
                face.outline_glyph(GlyphId(glyph.id), &mut pen);
                at.x += glyph.advance * text.size;
            }
        }
        pen.curves
    }
}

struct Outliner {
    curves: Vec<Curve>,
    origin: Point,
    scale: f64,
}

impl Outliner {
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin + Point::new(x.into(), (-y).into()) * self.scale
    }

    fn add(&mut self, segment: Segment) {
        self.curves.last_mut().into_iter().for_each(|curve| curve.segments.push(segment));
    }
}

impl OutlineBuilder for Outliner {
    fn move_to(&mut self, x: f32, y: f32) {
        self.curves.push(Curve::through(self.point(x, y), []));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(Segment::Line(self.point(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let from = self.curves.last().map_or(self.origin, Curve::end);
        let control = self.point(x1, y1);
        let end = self.point(x, y);
        self.add(Segment::Cubic(from.towards(control, 2.0 / 3.0), end.towards(control, 2.0 / 3.0), end));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add(Segment::Cubic(self.point(x1, y1), self.point(x2, y2), self.point(x, y)));
    }

    fn close(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    fn as_seen(line: &str) -> String {
        let seen = |(part, direction): (&str, Direction)| -> String {
            if direction == Direction::RightToLeft { part.chars().rev().collect() } else { part.to_owned() }
        };
        directed_parts(line).into_iter().map(seen).collect()
    }

    #[test]
    fn chinese_takes_the_regular_chinese_font_of_a_collection() {
        // Its fonts are Japanese, thin Chinese and regular Chinese.
        let collection = include_bytes!("../../../tests/data/fonts/collection.ttc");
        assert_eq!(["zh", "en"].map(|language| best_in_collection(collection, language)), [2, 0]);
    }

    #[test]
    fn only_what_runs_from_the_right_is_reversed() {
        assert_eq!(as_seen("אבג wins in 12 moves."), "גבא wins in 12 moves.");
        assert_eq!(as_seen("How אבג דה wins: 3,7"), "How הד גבא wins: 3,7");
        assert_eq!(as_seen("אבג 12 דה!"), "!הד 12 גבא");
    }
}
