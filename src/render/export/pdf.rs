//! Vector pages with embedded fonts and selectable text.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::spec::Written;
use crate::base::digits::thousands;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Curve, Point, Rect, Segment};
use crate::base::sentence::sentence;
use crate::render::draw::{Colour, Fonts, Item, Look, Paint, Scene, Shape, Shapers, Text};

pub fn files(scene: &Scene, look: &Look) -> Written {
    Ok(vec![pdf(scene, &Fonts::covering(scene, look.font.as_ref())?)?])
}

/// Two hundred inches. Viewers cut off or refuse what is longer.
const LONGEST_SIDE: f64 = 14_400.0;

pub fn pdf(scene: &Scene, fonts: &Fonts) -> Result<Vec<u8>> {
    let failed = |cause: &str| Error::of(ErrorKind::Other, sentence!("pdf.cannot-make-pdf", cause));
    let embedded = fonts.faces().map(|face| {
        let weight = face.weight.map(|weight| (Tag::new(b"wght"), f32::from(weight)));
        Font::new_variable(face.file.clone().into(), face.index, weight.as_slice())
    });
    let embedded =
        embedded.collect::<Option<Vec<Font>>>().ok_or_else(|| failed("a font cannot be embedded"))?;
    let shapers = fonts.shapers();
    let mut document = krilla::Document::new();
    document.set_metadata(
        Metadata::new()
            .title(scene.title.clone())
            .language(scene.language.to_owned())
            .creator("gametree".to_owned()),
    );
    for page in &scene.pages {
        let longest = page.size.width.max(page.size.height);
        if longest > LONGEST_SIDE {
            let (longest, limit) = (thousands(longest.round()), thousands(LONGEST_SIDE));
            return Err(Error::limit(sentence!("pdf.page-pt-long", longest, limit))
                .advise(sentence!("pdf.spread-over-sheets")));
        }
        let settings = PageSettings::from_wh(page.size.width as f32, page.size.height as f32);
        let mut sheet = document.start_page_with(settings.ok_or_else(|| failed("a page has no area"))?);
        let mut surface = sheet.surface();
        let whole = Shape::Box(Rect::from_corner(Point::default(), page.size), 0.0);
        page.background
            .iter()
            .for_each(|&colour| shape(&mut surface, &whole, &Paint::fill("background", colour)));
        for own in page.groups.iter().flat_map(|group| &group.items) {
            item(&mut surface, own, &shapers, &embedded);
        }
        surface.finish();
        sheet.finish();
    }
    document.finish().map_err(|cause| failed(&cause.to_string()).advise(sentence!("pdf.gave-font-try")))
}

fn item(surface: &mut Surface<'_>, own: &Item, shapers: &Shapers<'_>, fonts: &[Font]) {
    match own {
        Item::Shape(outline, paint) => shape(surface, outline, paint),
        Item::Text(line) if let Some(parts) = line.unmixed() => {
            parts.iter().for_each(|part| item(surface, part, shapers, fonts))
        }
        Item::Text(line) => text(surface, line, shapers, fonts),
        Item::Arrow(curve, head, paint) => {
            let (shaft, head) = Item::arrow_parts(curve, *head);
            shape(surface, &Shape::Lines(vec![shaft]), paint);
            let Some([tip, left, right]) = head else { return };
            let head = Shape::Areas(vec![Curve::through(tip, [left, right])]);
            shape(surface, &head, &Paint { fill: paint.stroke, stroke: None, ..*paint });
        }
    }
}

fn ink(Colour([red, green, blue]): Colour) -> krilla::paint::Paint {
    rgb::Color::new(red, green, blue).into()
}

fn shape(surface: &mut Surface<'_>, shape: &Shape, paint: &Paint) {
    let mut path = PathBuilder::new();
    for curve in shape.curves() {
        path.move_to(curve.start.x as f32, curve.start.y as f32);
        for segment in curve.segments {
            match segment {
                Segment::Line(end) => path.line_to(end.x as f32, end.y as f32),
                Segment::Cubic(a, b, end) => {
                    path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, end.x as f32, end.y as f32)
                }
            }
        }
        if shape.is_closed() {
            path.close();
        }
    }
    take_paint(surface, paint);
    path.finish().into_iter().for_each(|path| surface.draw_path(&path));
}

fn take_paint(surface: &mut Surface<'_>, paint: &Paint) {
    let dash = paint.dash.map(|(dash, gap)| StrokeDash { array: vec![dash as f32, gap as f32], offset: 0.0 });
    surface.set_fill(paint.fill.map(|colour| Fill { paint: ink(colour), ..Fill::default() }));
    surface.set_stroke(paint.stroke.map(|colour| Stroke {
        paint: ink(colour),
        width: paint.width as f32,
        dash,
        ..Stroke::default()
    }));
}

fn text(surface: &mut Surface<'_>, text: &Text, shapers: &Shapers<'_>, fonts: &[Font]) {
    take_paint(surface, &shapers.paint(text));
    for run in shapers.runs(text).into_iter().filter(|run| !run.glyphs.is_empty()) {
        let clusters = || run.glyphs.iter().map(|glyph| glyph.cluster);
        let glyphs = run.glyphs.iter().map(|glyph| {
            let end = clusters().filter(|&cluster| cluster > glyph.cluster).min().unwrap_or(run.text.len());

            KrillaGlyph::new(
                GlyphId::new(glyph.id.into()),
                glyph.advance as f32,
                glyph.offset.x as f32,
                glyph.offset.y as f32,
                0.0,
                glyph.cluster..end,
                None,
            )
        });
        let at = krilla::geom::Point::from_xy(run.at.x as f32, run.at.y as f32);
        let slant = run.slant as f32;
        surface.push_transform(&Transform::from_row(1.0, 0.0, -slant, 1.0, slant * at.y, 0.0));
        surface.draw_glyphs(
            at,
            &glyphs.collect::<Vec<KrillaGlyph>>(),
            fonts[run.font].clone(),
            run.text,
            text.size as f32,
            false,
        );
        surface.pop();
    }
}
