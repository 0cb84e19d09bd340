//! The page that a figure is meant for, and the way play runs across it.

use std::ops::RangeInclusive;

use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::geometry::Size;
use crate::base::sentence::sentence;
use crate::render::layout::Flow;

/// In points: from two centimetres to the most that a PDF allows.
const SIDES: RangeInclusive<f64> = 56.0..=14_400.0;
const UNITS: [(&str, f64); 4] = [("cm", 72.0 / 2.54), ("mm", 72.0 / 25.4), ("in", 72.0), ("pt", 1.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    A4,
    Letter,
    Slide,
    NarrowSlide,
    /// The body of a Beamer frame, under its title.
    Beamer,
    BeamerWide,
    Own(Size),
}

impl Choice for Paper {
    const WHAT: &'static str = "page";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("a4", Self::A4),
        ("letter", Self::Letter),
        ("16:9", Self::Slide),
        ("4:3", Self::NarrowSlide),
        ("beamer", Self::Beamer),
        ("beamer-wide", Self::BeamerWide),
    ];
}

impl Paper {
    /// A name, or a size such as `24x12cm`.
    pub fn parse(text: &str) -> Result<Self> {
        let typed = text.to_lowercase().replace(' ', "").replace(',', ".");
        let size = UNITS.iter().find_map(|&(unit, points)| {
            let (width, height) = typed.strip_suffix(unit)?.split_once(['x', '×', 'х'])?;
            Some(Size::new(width.trim_end_matches(unit).parse().ok()?, height.parse().ok()?) * points)
        });
        match size {
            Some(size) if SIDES.contains(&size.width) && SIDES.contains(&size.height) => Ok(Self::Own(size)),
            Some(_) => {
                Err(Error::input(sentence!("paper.odd-size", text)).advise(sentence!("paper.give-size")))
            }
            None => Self::named(text).map_err(|error| error.advise(sentence!("paper.give-size"))),
        }
    }

    /// Sheets stand upright.
    pub fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(595.28, 841.89),
            Self::Letter => Size::new(612.0, 792.0),
            Self::Slide => Size::new(960.0, 540.0),
            Self::NarrowSlide => Size::new(720.0, 540.0),
            // As wide as the text of a frame, and as high as a 16:9 frame leaves in the usual themes.
            Self::Beamer => Size::new(306.0, 204.0),
            Self::BeamerWide => Size::new(397.0, 204.0),
            Self::Own(size) => size,
        }
    }

    pub fn is_projected(self) -> bool {
        matches!(self, Self::Slide | Self::NarrowSlide | Self::Beamer | Self::BeamerWide)
    }

    /// The ways in which the page can be held.
    pub fn orientations(self) -> Vec<Size> {
        let size = self.size();
        if matches!(self, Self::A4 | Self::Letter) {
            vec![size, Size::new(size.height, size.width)]
        } else {
            vec![size]
        }
    }

    pub fn margin(self) -> f64 {
        match self {
            Self::A4 | Self::Letter => 36.0,
            Self::Slide | Self::NarrowSlide => 20.0,
            // The frame has margins of its own.
            Self::Beamer | Self::BeamerWide => 3.0,
            Self::Own(_) => 14.0 * self.zoom(),
        }
    }

    /// The size of its heading and legend, against a slide's. A Beamer frame is shown twice as large.
    pub fn zoom(self) -> f64 {
        match self {
            Self::A4 | Self::Letter => 0.8,
            Self::Slide | Self::NarrowSlide => 1.0,
            Self::Beamer | Self::BeamerWide => 0.475,
            Self::Own(size) => {
                let of_a_slide = Self::Slide.size().scale_into(size);
                of_a_slide.max((1.25 * of_a_slide).clamp(0.45, 1.0))
            }
        }
    }

    /// In points: the least that can be read from the back of a room, or on paper.
    pub fn least_readable_size(self) -> f64 {
        if self.is_projected() { 10.0 * self.zoom() } else { 6.5 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Direction(pub Option<Flow>);

impl Choice for Direction {
    const WHAT: &'static str = "direction";
    const NAMES: &'static [(&'static str, Self)] =
        &[("auto", Self(None)), ("down", Self(Some(Flow::Down))), ("right", Self(Some(Flow::Right)))];
}
