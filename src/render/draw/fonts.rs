//! Turns text into glyphs: from the embedded font, then the user's, then the system's.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Face, Script, ShapePlan, UnicodeBuffer};

use super::scene::Text;
use super::system_fonts::SystemFonts;
use crate::base::error::{Error, Result};
use crate::base::files::Files;
use crate::base::geometry::{Curve, Point, Segment};
use crate::base::option::option;

const LARGEST_FONT: usize = 512 << 20;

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
    plans: RefCell<Vec<(Script, ShapePlan)>>,
}

fn embedded(bold: bool) -> &'static [u8] {
    if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

impl<'a> Shaper<'a> {
    fn new(data: &'a [u8], index: u32) -> Option<Self> {
        Some(Self { face: Face::from_slice(data, index)?, plans: RefCell::default() })
    }

    pub fn embedded(bold: bool) -> Self {
        Self::new(embedded(bold), 0).expect("the embedded font is valid")
    }

    pub fn has(&self, character: char) -> bool {
        self.face.glyph_index(character).is_some()
    }

    pub fn shape(&self, text: &str) -> Vec<Glyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        if buffer.script() == rustybuzz::script::UNKNOWN {
            buffer.set_script(rustybuzz::script::LATIN);
        }
        let script = buffer.script();
        let mut plans = self.plans.borrow_mut();
        let plan = plans.iter().position(|(known, _)| *known == script).unwrap_or_else(|| {
            plans.push((script, ShapePlan::new(&self.face, buffer.direction(), Some(script), None, &[])));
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

/// A font's bytes, and its place in them if they are a collection.
pub type FontFile = (Arc<dyn AsRef<[u8]> + Send + Sync>, u32);

/// The fonts that a scene needs. The first two are the embedded regular and bold.
pub struct Fonts {
    pub files: Vec<FontFile>,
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
            Error::input(format!("{} is not a font", path.display())).hint("give a .ttf, .otf or .ttc file")
        };
        let data = files.bytes(path, "font", LARGEST_FONT)?;
        Face::from_slice(&data, 0).ok_or_else(not_a_font)?;
        Ok((Arc::new(data), 0))
    }

    /// Finds a font for every character. The system's fonts are looked at only if one is missing.
    pub fn covering<'a>(texts: impl Iterator<Item = &'a Text>, own: Option<&FontFile>) -> Result<Self> {
        let mut files: Vec<FontFile> =
            [false, true].map(|bold| -> FontFile { (Arc::new(embedded(bold)), 0) }).into();
        files.extend(own.cloned());
        let system = SystemFonts::default();
        for character in texts.flat_map(|text| text.content.chars()).collect::<BTreeSet<char>>() {
            let is_invisible = unicode_width::UnicodeWidthChar::width(character) == Some(0);
            if is_invisible
                || files.iter().any(|(data, index)| can_draw((**data).as_ref(), *index, character))
            {
                continue;
            }
            let found = system.find(|data, index| can_draw(data, index, character));
            let (data, index) = found.ok_or_else(|| {
                Error::input(format!(
                    "no font has the character `{character}` (U+{:04X})",
                    u32::from(character)
                ))
                .hint(format!(
                    "install a font that has it, such as Noto Sans CJK for Chinese, or name one with {}",
                    option("font FILE")
                ))
            })?;
            files.push((Arc::new(data), index));
        }
        Ok(Self { files })
    }

    pub fn setter(&self) -> Shapers<'_> {
        let shapers = self.files.iter().map(|(data, index)| Shaper::new((**data).as_ref(), *index));
        Shapers(shapers.collect::<Option<_>>().expect("each font was parsed when it was chosen"))
    }
}

/// Whether the font has an outline for the character. Colour emoji are mere bitmaps.
fn can_draw(data: &[u8], index: u32, character: char) -> bool {
    let Ok(face) = rustybuzz::ttf_parser::Face::parse(data, index) else { return false };
    face.glyph_index(character)
        .is_some_and(|glyph| character.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
}

/// The fonts, parsed and ready for use.
pub struct Shapers<'a>(Vec<Shaper<'a>>);

impl Shapers<'_> {
    pub fn runs<'t>(&self, text: &'t Text) -> Vec<GlyphRun<'t>> {
        let preferred = usize::from(text.bold);
        let font_of = |character: char| {
            let has_it = |&font: &usize| self.0[font].has(character);
            std::iter::once(preferred).chain(0..self.0.len()).find(has_it).unwrap_or(preferred)
        };
        let mut runs = Vec::new();
        let mut rest = text.content.as_str();
        let mut pen = text.at;
        while let Some(font) = rest.chars().next().map(font_of) {
            let (own, after) =
                rest.split_at(rest.find(|character| font_of(character) != font).unwrap_or(rest.len()));
            let mut glyphs = self.0[font].shape(own);
            glyphs.retain(|glyph| glyph.id != 0);
            let width = glyphs.iter().map(|glyph| glyph.advance).sum::<f64>() * text.size;
            runs.push(GlyphRun { font, text: own, at: pen, glyphs });
            rest = after;
            pen.x += width;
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
