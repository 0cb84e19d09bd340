//! An image, rendered from the SVG with its text as outlines.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::spec::Written;
use super::svg::svg;
use crate::base::digits::thousands;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::option::option;
use crate::base::sentence::sentence;
use crate::render::draw::{Colour, Fonts, Look, Page, Scene, Shapers};

pub fn files(scene: &Scene, look: &Look) -> Written {
    let fonts = Fonts::covering(scene, look.font.as_ref())?;
    let shapers = fonts.shapers();
    scene.pages.iter().map(|page| png(scene, page, &shapers, look.dpi)).collect()
}

const MOST_PIXELS: f64 = 120e6;
const MOST_PIXELS_IN_ALL: f64 = 1000e6;
const LONGEST_SIDE: f64 = 32_000.0;
const USUAL_DPI: u32 = 192;
const POINTS_PER_INCH: f64 = 72.0;

pub fn png(scene: &Scene, page: &Page, shapers: &Shapers<'_>, dpi: Option<u32>) -> Result<Vec<u8>> {
    let dpi = dpi.unwrap_or(USUAL_DPI);
    let pixels = |points: f64| (points * f64::from(dpi) / POINTS_PER_INCH).round().max(1.0);
    let (width, height) = (pixels(page.size.width), pixels(page.size.height));
    let most = MOST_PIXELS.min(MOST_PIXELS_IN_ALL / scene.pages.len() as f64);
    let shrink = (most / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
    if shrink < 1.0 {
        let lower = (f64::from(dpi) * shrink * 0.99) as u32;
        let way_out =
            if lower > 0 { format!("{}, or SVG", option(format!("dpi {lower}"))) } else { "SVG".to_owned() };
        return Err(Error::limit(sentence!(
            "png.image-passes-limit",
            width = thousands(width),
            height = thousands(height),
            round = thousands(most.round()),
            longest_side = thousands(LONGEST_SIDE)
        ))
        .advise(sentence!("png.use-no-size", way_out)));
    }

    let failed = |cause: &dyn std::fmt::Display| {
        Error::of(ErrorKind::Other, sentence!("png.cannot-make-image", cause))
    };
    let tree = Tree::from_data(&svg(scene, page, Some(shapers)), &Options::default())
        .map_err(|cause| failed(&cause))?;
    let mut image = Pixmap::new(width as u32, height as u32).ok_or_else(|| failed(&"it has no area"))?;
    if let Some(Colour([red, green, blue])) = page.background {
        image.fill(resvg::tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
    }
    let scale =
        Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, scale, &mut image.as_mut());

    let (count, is_opaque) = (image.pixels().len(), page.background.is_some());
    let samples = if is_opaque { without_alpha(image.take()) } else { image.take_demultiplied() };

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    let per_metre = (f64::from(dpi) / 0.0254).round() as u32;
    encoder.set_color(if is_opaque { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    if count > 20_000_000 {
        encoder.set_compression(png::Compression::Fast);
    } else {
        // Flat colours compress better unfiltered, and higher levels gain little on them.
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::NoFilter);
    }
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&samples))
        .map_err(|cause| failed(&cause))?;
    Ok(bytes)
}

/// The alpha bytes are squeezed out in place.
fn without_alpha(mut samples: Vec<u8>) -> Vec<u8> {
    let count = samples.len() / 4;
    (0..count).for_each(|pixel| samples.copy_within(4 * pixel..4 * pixel + 3, 3 * pixel));
    samples.truncate(3 * count);
    samples
}
