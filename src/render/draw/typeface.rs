//! Typefaces and their styles: the embedded ones, and those in a user's files.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use rustybuzz::ttf_parser::{self, Tag, name_id};

use crate::base::error::{Error, Result};
use crate::base::files::Files;
use crate::base::sentence::sentence;

const LARGEST_FONT: usize = 512 << 20;
pub const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");
const REGULAR: u16 = 400;
const BOLD: u16 = 700;
const EXTENSIONS: [&str; 4] = [".ttf", ".otf", ".ttc", ".otc"];
/// The words with which a family's name says that it has the shapes of simplified Chinese.
const SIMPLIFIED_CHINESE: [&str; 3] = ["SC", "CN", "GB"];

/// Liberation Sans, and DejaVu Sans for the signs that it lacks.
pub static EMBEDDED: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
    let liberation: [&[u8]; 4] = [
        include_bytes!("../../../templates/fonts/LiberationSans-Regular.ttf"),
        include_bytes!("../../../templates/fonts/LiberationSans-Bold.ttf"),
        include_bytes!("../../../templates/fonts/LiberationSans-Italic.ttf"),
        include_bytes!("../../../templates/fonts/LiberationSans-BoldItalic.ttf"),
    ];
    let face = |&bytes: &&'static [u8]| FontFace { file: Arc::new(bytes), index: 0, weight: None };
    [&liberation[..], &[dejavu::sans::regular(), dejavu::sans::bold()]]
        .map(|files| Typeface { faces: files.iter().map(face).collect() })
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontStyle {
    Regular,
    Bold,
    Italic,
    BoldItalic,
}

impl FontStyle {
    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::BoldItalic)
    }

    pub fn is_italic(self) -> bool {
        matches!(self, Self::Italic | Self::BoldItalic)
    }

    /// The italic of the same weight.
    pub fn italic(self) -> Self {
        if self.is_bold() { Self::BoldItalic } else { Self::Italic }
    }
}

/// The bytes of a font, or of a collection of them.
pub type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub fn read_font(path: &Path, files: &dyn Files) -> Result<FontFile> {
    let not_a_font = || {
        Error::input(sentence!("fonts.not-font", path = path.display()))
            .advise(sentence!("fonts.give-ttf-otf"))
    };
    let data = files.bytes(path, "font", LARGEST_FONT)?;
    rustybuzz::Face::from_slice(&data, 0).ok_or_else(not_a_font)?;
    Ok(Arc::new(data))
}

/// One font of a file.
#[derive(Clone)]
pub struct FontFace {
    pub file: FontFile,
    pub index: u32,
    /// The weight at which a variable font is set.
    pub weight: Option<u16>,
}

impl FontFace {
    pub fn bytes(&self) -> &[u8] {
        (*self.file).as_ref()
    }
}

/// A family of fonts.
#[derive(Clone)]
pub struct Typeface {
    /// One, two or four, in the order of `FontStyle`.
    pub faces: Vec<FontFace>,
}

impl Typeface {
    /// A variable font gives a regular and a bold, since its own default may be its thinnest.
    pub fn of(file: FontFile, index: u32) -> Self {
        let is_variable = ttf_parser::Face::parse((*file).as_ref(), index)
            .is_ok_and(|face| face.variation_axes().into_iter().any(|axis| axis.tag == WEIGHT_AXIS));
        let weights: &[Option<u16>] = if is_variable { &[Some(REGULAR), Some(BOLD)] } else { &[None] };
        Self { faces: weights.iter().map(|&weight| FontFace { file: file.clone(), index, weight }).collect() }
    }

    /// The plainest font of the file.
    pub fn plainest(file: FontFile, language: &str) -> Self {
        let index = best_in_collection((*file).as_ref(), language, REGULAR);
        Self::of(file, index)
    }

    /// From `FILE` or `FILE,BOLD`. Other commas belong to a name, as in `NotoSans[wdth,wght].ttf`.
    pub fn read(names: &str, files: &dyn Files) -> Result<Self> {
        let lower = names.to_ascii_lowercase();
        let ends =
            EXTENSIONS.iter().filter_map(|ending| Some(lower.find(&format!("{ending},"))? + ending.len()));
        let (regular, bold) =
            ends.min().map_or((names, None), |end| (&names[..end], Some(names[end + 1..].trim())));
        // A collection that has Chinese shapes among others is one for Chinese.
        let mut typeface = Self::plainest(read_font(Path::new(regular), files)?, "zh");
        let file = match bold {
            Some(bold) => read_font(Path::new(bold), files)?,
            None => typeface.faces[0].file.clone(),
        };
        let index = best_in_collection((*file).as_ref(), "zh", BOLD);
        if bold.is_some() || index != typeface.faces[0].index {
            typeface.faces.truncate(1);
            typeface.faces.extend(Self::of(file, index).faces.pop());
        }
        Ok(typeface)
    }

    /// The family's name, without the signs that mean something in CSS, DOT or TeX.
    pub fn name(&self) -> String {
        let face = ttf_parser::Face::parse(self.faces[0].bytes(), self.faces[0].index);
        let name = face.ok().and_then(|face| families(&face).min_by_key(|name| !name.is_ascii()));
        name.unwrap_or_default().replace(|sign: char| !sign.is_alphanumeric() && !" -.+".contains(sign), "")
    }
}

impl std::fmt::Debug for Typeface {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.name())
    }
}

/// The family's name in each language that the font has it in.
fn families<'a>(face: &ttf_parser::Face<'a>) -> impl Iterator<Item = String> + 'a {
    face.names()
        .into_iter()
        .filter(|name| name.name_id == name_id::FAMILY)
        .filter_map(|name| name.to_string())
}

/// The upright font nearest to this weight. For Chinese it is one with Chinese shapes: the first is often Japanese.
fn best_in_collection(data: &[u8], language: &str, weight: u16) -> u32 {
    let is_chinese = |face: &ttf_parser::Face<'_>| {
        families(face).any(|family| family.split(' ').any(|word| SIMPLIFIED_CHINESE.contains(&word)))
    };
    let faces = (0..ttf_parser::fonts_in_collection(data).unwrap_or(1))
        .map_while(|index| Some((index, ttf_parser::Face::parse(data, index).ok()?)));
    let best = faces.min_by_key(|(_, face)| {
        (language == "zh" && !is_chinese(face), face.is_italic(), face.weight().to_number().abs_diff(weight))
    });
    best.map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_takes_the_regular_chinese_font_of_a_collection() {
        // Its fonts are Japanese, thin Chinese and regular Chinese.
        let collection = include_bytes!("../../../tests/data/fonts/collection.ttc");
        assert_eq!(["zh", "en"].map(|language| best_in_collection(collection, language, REGULAR)), [2, 0]);
    }
}
