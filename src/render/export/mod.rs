//! A function for each format. None of them knows a view or a solution.

mod csv;
mod dot;
mod dot_labels;
mod efg;
mod format;
pub mod html;
pub mod json;
mod markdown;
#[cfg(feature = "render")]
mod pdf;
#[cfg(feature = "render")]
mod png;
mod screen;
mod spec;
mod svg;
mod svg_marks;
mod template;
mod tex_text;
mod text;
mod tikz;
mod tikz_places;
#[cfg(feature = "render")]
mod xlsx;

pub use format::Format;
pub use spec::{Writer, Written};
