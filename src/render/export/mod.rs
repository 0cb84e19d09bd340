//! A function for each format. None of them knows a view or a solution.

#[cfg(feature = "render")]
mod cloze;
mod csv;
#[cfg(feature = "render")]
mod docx;
mod dot;
mod dot_labels;
mod efg;
mod format;
pub mod html;
pub mod json;
mod markdown;
#[cfg(feature = "render")]
mod moodle;
#[cfg(feature = "render")]
mod office;
pub mod online;
#[cfg(feature = "render")]
mod package;
#[cfg(feature = "render")]
mod pdf;
mod pictures;
#[cfg(feature = "render")]
mod png;
#[cfg(feature = "render")]
mod pptx;
#[cfg(feature = "render")]
mod scorm;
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
