//! A function for each format. None of them knows a view or a solution.

pub mod csv;
pub mod dot;
mod dot_labels;
pub mod efg;
mod format;
pub mod html;
pub mod json;
pub mod markdown;
#[cfg(feature = "render")]
pub mod pdf;
#[cfg(feature = "render")]
pub mod png;
mod screen;
pub mod svg;
mod svg_marks;
mod template;
mod tex_text;
pub mod text;
pub mod tikz;
mod tikz_places;
#[cfg(feature = "render")]
pub mod xlsx;

pub use format::Format;
