//! From a figure to a scene: measuring, layout, colours and pages.

mod align;
mod arrange;
mod block;
mod chart;
mod diagram;
mod fonts;
mod heading;
mod legend;
mod levels;
mod node;
mod overlays;
mod page;
mod painter;
mod panels;
mod paper;
mod picture;
mod piece;
mod scene;
mod symbol;
mod system_fonts;
mod table;
mod textbook;
mod theme;
mod tiles;
mod typesetter;

pub use block::Block;
pub use fonts::{Fonts, Shapers};
pub use legend::legend;
pub use page::{Look, scene};
pub use painter::{Font, Painter};
pub use panels::panels;
pub use paper::{Direction, Paper};
pub use piece::pieces;
pub use scene::{Anchor, Group, Item, Page, Paint, Role, Scene, Shape, Text};
pub use theme::{Colour, Theme};
pub use typesetter::Typesetter;
