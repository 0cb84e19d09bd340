//! Colours as the deck's theme colours or their tints, so that a change of theme reaches every shape.

use crate::render::draw::{Colour, Theme};
use crate::render::export::office::{rgb, scheme};

/// In degrees. A tint whose hue is no further off cannot be told from the colour that it stands for.
const SAME_HUE: f64 = 12.0;
const GREY: f64 = 0.02;

pub struct Scheme([(&'static str, Colour); 10]);

impl Scheme {
    pub fn of(theme: &Theme) -> Self {
        Self(scheme(theme).map(|(_, name, colour)| (name, colour)))
    }

    pub fn fill(&self, colour: Option<Colour>) -> String {
        colour.map_or_else(
            || "<a:noFill/>".to_owned(),
            |it| format!("<a:solidFill>{}</a:solidFill>", self.colour(it)),
        )
    }

    fn colour(&self, colour: Colour) -> String {
        if let Some((name, _)) = self.0.iter().find(|(_, own)| *own == colour) {
            return format!(r#"<a:schemeClr val="{name}"/>"#);
        }
        let [hue, saturation, lightness] = hsl(colour);
        let turn =
            |other: f64| if saturation < GREY { 0.0 } else { 180.0 - ((hue - other).abs() - 180.0).abs() };
        let distance = |own: &[f64; 3]| turn(own[0]) / (4.0 * SAME_HUE) + (own[1] - saturation).abs();
        let related = self.0.iter().map(|&(name, own)| (name, hsl(own)));
        let related =
            related.filter(|(_, own)| turn(own[0]) <= SAME_HUE && (own[1] >= GREY || saturation < GREY));
        let Some((name, own)) = related.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1))) else {
            return rgb(colour);
        };
        let (kept, added) = if lightness > own[2] {
            let kept = (1.0 - lightness) / (1.0 - own[2]);
            (kept, 1.0 - kept)
        } else {
            (lightness / own[2].max(f64::EPSILON), 0.0)
        };
        let [strength, kept, added] =
            [saturation / own[1].max(GREY), kept, added].map(|it| (1e5 * it).round());
        format!(
            r#"<a:schemeClr val="{name}"><a:satMod val="{strength}"/><a:lumMod val="{kept}"/><a:lumOff val="{added}"/></a:schemeClr>"#
        )
    }
}

/// The hue in degrees, the saturation and the lightness.
fn hsl(Colour(channels): Colour) -> [f64; 3] {
    let [red, green, blue] = channels.map(|channel| f64::from(channel) / 255.0);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let hue = libm::atan2(3_f64.sqrt() * (green - blue), 2.0 * red - green - blue).to_degrees();
    let saturation = (most - least) / (1.0 - (most + least - 1.0).abs()).max(f64::EPSILON);
    [hue, saturation, (most + least) / 2.0]
}
