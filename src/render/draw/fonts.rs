//! Turns text into glyphs: from the user's typeface, the embedded ones, the user's font, and then the system's.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use rustybuzz::ttf_parser::{self, GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, Script, ShapePlan, UnicodeBuffer};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::scene::{Page, Paint, Scene, Text};
use super::system_fonts::SystemFonts;
use super::typeface::{EMBEDDED, FontFace, FontFile, FontStyle, Typeface, WEIGHT_AXIS};
use crate::base::error::{Error, Result};
use crate::base::geometry::{Curve, Point, Segment};
use crate::base::sentence::sentence;

/// How far an upright font leans to pass for italic, and the stroke in ems that makes one pass for bold.
const SLANT: f64 = 0.2;
const THICKENING: f64 = 0.035;

/// Lengths are in ems.
pub struct Glyph {
    pub id: u16,
    /// The byte at which its characters begin.
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub cluster: usize,
    pub advance: f64,
    pub offset: Point,
}

struct Shaper<'a> {
    face: Face<'a>,
    /// Making a plan takes far longer than shaping a label with it.
    plans: RefCell<Vec<((Script, Direction), ShapePlan)>>,
    /// Looking a character up is slow.
    has_ascii: bool,
}

impl<'a> Shaper<'a> {
    fn new(font: &'a FontFace) -> Self {
        let mut face =
            Face::from_slice(font.bytes(), font.index).expect("each font was parsed when it was chosen");
        if let Some(weight) = font.weight {
            face.set_variation(WEIGHT_AXIS, weight.into());
        }
        let has_ascii = (' '..='~').all(|character| face.glyph_index(character).is_some());
        Self { face, plans: RefCell::default(), has_ascii }
    }

    fn has(&self, character: char) -> bool {
        self.has_ascii && matches!(character, ' '..='~') || self.face.glyph_index(character).is_some()
    }

    /// The glyphs from left to right, of text that runs one way.
    fn shape(&self, text: &str, direction: Direction) -> Vec<Glyph> {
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
fn directed_parts(line: &str) -> Vec<(&str, Direction)> {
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

/// The typefaces that a scene needs, in the order in which they are asked for a character.
pub struct Fonts(Vec<Typeface>);

/// Glyphs of one font.
pub struct GlyphRun<'a> {
    /// Its place in `Fonts::faces`.
    pub font: usize,
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub text: &'a str,
    /// Where its baseline begins.
    pub at: Point,
    pub glyphs: Vec<Glyph>,
    /// How far it leans for each unit of height, if it is italic and its font is not.
    pub slant: f64,
}

impl Fonts {
    /// Finds a font for every character. The system's fonts are looked at only if one is missing.
    pub fn covering(scene: &Scene, own: Option<&FontFile>) -> Result<Self> {
        let mut fonts = Self(scene.typeface.iter().chain(&*EMBEDDED).cloned().collect());
        fonts.0.extend(own.map(|file| Typeface::plainest(file.clone(), scene.language)));
        let system = SystemFonts::default();
        let texts = scene.pages.iter().flat_map(Page::texts);
        for character in texts.flat_map(|text| text.content.chars()).collect::<BTreeSet<char>>() {
            let is_invisible = unicode_width::UnicodeWidthChar::width(character) == Some(0);
            if is_invisible || fonts.faces().any(|face| can_draw(face.bytes(), face.index, character)) {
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
            fonts.0.push(Typeface::of(Arc::new(data), index));
        }
        Ok(fonts)
    }

    pub fn faces(&self) -> impl Iterator<Item = &FontFace> {
        self.0.iter().flat_map(|typeface| &typeface.faces)
    }

    pub fn shapers(&self) -> Shapers<'_> {
        Shapers::of(&self.0)
    }
}

/// Whether the font has an outline for the character. Colour emoji are mere bitmaps.
fn can_draw(data: &[u8], index: u32, character: char) -> bool {
    let Ok(face) = ttf_parser::Face::parse(data, index) else { return false };
    face.glyph_index(character)
        .is_some_and(|glyph| character.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
}

/// The fonts, parsed and ready for use.
pub struct Shapers<'a> {
    fonts: Vec<Shaper<'a>>,
    /// The fonts of each typeface.
    typefaces: Vec<Range<usize>>,
}

impl<'a> Shapers<'a> {
    pub fn of(typefaces: impl IntoIterator<Item = &'a Typeface>) -> Self {
        let mut shapers = Self { fonts: Vec::new(), typefaces: Vec::new() };
        for Typeface { faces } in typefaces {
            shapers.typefaces.push(shapers.fonts.len()..shapers.fonts.len() + faces.len());
            shapers.fonts.extend(faces.iter().map(Shaper::new));
        }
        shapers
    }

    /// The font of the first typeface that has the character: in this style if it can, or else regular.
    fn font_of(&self, character: char, style: FontStyle) -> Option<usize> {
        let styled = |fonts: &Range<usize>| [fonts.start + style as usize % fonts.len(), fonts.start];
        self.typefaces.iter().flat_map(styled).find(|&font| self.fonts[font].has(character))
    }

    pub fn has(&self, character: char) -> bool {
        self.font_of(character, FontStyle::Regular).is_some()
    }

    /// From left to right, not yet placed. Characters that no font has are left out.
    pub fn shape<'t>(&self, line: &'t str, style: FontStyle) -> Vec<GlyphRun<'t>> {
        let font_of = |character: char| self.font_of(character, style);
        let mut runs = Vec::new();
        for (mut rest, direction) in directed_parts(line) {
            let first = runs.len();
            while let Some(font) = rest.chars().next().map(font_of) {
                let (text, after) =
                    rest.split_at(rest.find(|character| font_of(character) != font).unwrap_or(rest.len()));
                runs.extend(font.map(|font| {
                    let mut glyphs = self.fonts[font].shape(text, direction);
                    glyphs.retain(|glyph| glyph.id != 0);
                    let slant =
                        if style.is_italic() && !self.fonts[font].face.is_italic() { SLANT } else { 0.0 };
                    GlyphRun { font, text, at: Point::default(), glyphs, slant }
                }));
                rest = after;
            }
            if direction == Direction::RightToLeft {
                runs[first..].reverse();
            }
        }
        runs
    }

    /// From left to right.
    pub fn runs<'t>(&self, text: &'t Text) -> Vec<GlyphRun<'t>> {
        let (mut runs, mut pen) = (self.shape(&text.content, text.style), text.at);
        for run in &mut runs {
            run.at = pen;
            pen.x += run.glyphs.iter().map(|glyph| glyph.advance).sum::<f64>() * text.size;
        }
        let shift = (pen.x - text.at.x) * text.anchor.share();
        runs.iter_mut().for_each(|run| run.at.x -= shift);
        runs
    }

    /// How the text's glyphs are painted. In a typeface that has no bold, a stroke thickens them.
    pub fn paint(&self, text: &Text) -> Paint {
        if text.style.is_bold() && self.typefaces[0].len() == 1 {
            Paint::stroke(text.name, text.colour, THICKENING * text.size).filled(text.colour)
        } else {
            Paint::fill(text.name, text.colour)
        }
    }

    /// The text as closed curves.
    pub fn outline(&self, text: &Text) -> Vec<Curve> {
        let mut pen = Outliner { curves: Vec::new(), origin: Point::default(), scale: 0.0, slant: 0.0 };
        for GlyphRun { font, mut at, glyphs, slant, .. } in self.runs(text) {
            let face = &self.fonts[font].face;
            pen.slant = slant;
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
    slant: f64,
}

impl Outliner {
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin + Point::new(f64::from(x) + self.slant * f64::from(y), (-y).into()) * self.scale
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
    fn only_what_runs_from_the_right_is_reversed() {
        assert_eq!(as_seen("אבג wins in 12 moves."), "גבא wins in 12 moves.");
        assert_eq!(as_seen("How אבג דה wins: 3,7"), "How הד גבא wins: 3,7");
        assert_eq!(as_seen("אבג 12 דה!"), "!הד 12 גבא");
    }
}
