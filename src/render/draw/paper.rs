//! The page that a figure is meant for, and the way play runs across it.

use crate::base::choice::Choice;
use crate::base::geometry::Size;
use crate::render::layout::Flow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
    Slide,
}

impl Choice for Paper {
    const WHAT: &'static str = "page";
    const NAMES: &'static [(&'static str, Self)] =
        &[("a4", Self::A4), ("letter", Self::Letter), ("16:9", Self::Slide)];
}

impl Paper {
    /// Sheets stand upright.
    pub fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(595.28, 841.89),
            Self::Letter => Size::new(612.0, 792.0),
            Self::Slide => Size::new(960.0, 540.0),
        }
    }

    /// The ways in which the page can be held.
    pub fn orientations(self) -> Vec<Size> {
        let size = self.size();
        if self == Self::Slide { vec![size] } else { vec![size, Size::new(size.height, size.width)] }
    }

    pub fn margin(self) -> f64 {
        if self == Self::Slide { 24.0 } else { 36.0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Direction(pub Option<Flow>);

impl Choice for Direction {
    const WHAT: &'static str = "direction";
    const NAMES: &'static [(&'static str, Self)] =
        &[("auto", Self(None)), ("down", Self(Some(Flow::Down))), ("right", Self(Some(Flow::Right)))];
}
