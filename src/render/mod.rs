//! From what is shown to coordinates, pages and bytes.

// Some of what is drawn and measured is read only by the formats that need the feature.
#![cfg_attr(not(feature = "render"), allow(dead_code, unused_imports))]

pub mod draw;
pub mod export;
pub mod layout;
pub mod sheets;
