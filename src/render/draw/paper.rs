//! The page that a figure is meant for, and the way play runs across it.

use crate::base::choice::Choice;
use crate::base::geometry::Size;
use crate::render::layout::Flow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
    Slide,
    /// The body of a Beamer frame, under its title.
    Beamer,
}

impl Choice for Paper {
    const WHAT: &'static str = "page";
    const NAMES: &'static [(&'static str, Self)] =
        &[("a4", Self::A4), ("letter", Self::Letter), ("16:9", Self::Slide), ("beamer", Self::Beamer)];
}

impl Paper {
    /// Sheets stand upright.
    pub fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(595.28, 841.89),
            Self::Letter => Size::new(612.0, 792.0),
            Self::Slide => Size::new(960.0, 540.0),
            // As wide as the text of a 4:3 frame, and as high as a 16:9 frame leaves in the usual themes.
            Self::Beamer => Size::new(306.0, 204.0),
        }
    }

    pub fn is_projected(self) -> bool {
        matches!(self, Self::Slide | Self::Beamer)
    }

    /// The ways in which the page can be held.
    pub fn orientations(self) -> Vec<Size> {
        let size = self.size();
        if self.is_projected() { vec![size] } else { vec![size, Size::new(size.height, size.width)] }
    }

    pub fn margin(self) -> f64 {
        match self {
            Self::A4 | Self::Letter => 36.0,
            Self::Slide => 20.0,
            // The frame has margins of its own.
            Self::Beamer => 3.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Direction(pub Option<Flow>);

impl Choice for Direction {
    const WHAT: &'static str = "direction";
    const NAMES: &'static [(&'static str, Self)] =
        &[("auto", Self(None)), ("down", Self(Some(Flow::Down))), ("right", Self(Some(Flow::Right)))];
}
