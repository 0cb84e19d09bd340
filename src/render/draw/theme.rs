//! Colours and line weights, from a built-in theme or a user's file laid over one.

use std::fmt;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::base::error::{Error, Result};
use crate::base::files::{Files, LARGEST_TEXT};
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::Place;
use crate::present::figure::Tone;

const BUILT_IN: [(&str, &str); 3] = [
    ("light", include_str!("../../../templates/themes/light.json")),
    ("dark", include_str!("../../../templates/themes/dark.json")),
    ("print", include_str!("../../../templates/themes/print.json")),
];
const FORMAT: u64 = 1;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Theme {
    pub background: Colour,
    /// The page has no background. `background` then only fills what must cover something.
    #[serde(skip)]
    pub is_transparent: bool,
    pub text: Colour,
    pub muted: Colour,
    pub rule: Colour,
    pub highlight: Colour,
    pub win: Colours,
    pub loss: Colours,
    pub draw: Colours,
    pub unknown: Colours,
    pub score: Colours,
    pub plain: Colours,
    pub skipped: Colours,
    pub edge: Stroke,
    pub best: Stroke,
    pub coin: Colours,
    #[serde(rename = "match")]
    pub matchstick: Colours,
    pub chocolate: Colours,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Colours {
    pub fill: Colour,
    pub stroke: Colour,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Stroke {
    pub stroke: Colour,
    pub width: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The colour a fraction `t` of the way to `other`.
    pub fn towards(self, other: Self, t: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (own, other) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (own + (other - own) * t).round() as u8
        }))
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        let digit = |digit: char| digit.to_digit(16).map(|value| value as u8);
        match text
            .trim()
            .strip_prefix('#')
            .and_then(|hex| hex.chars().map(digit).collect::<Option<Vec<u8>>>())
            .as_deref()
        {
            Some(&[r, g, b]) => Ok(Self([r * 17, g * 17, b * 17])),
            Some(&[r, rr, g, gg, b, bb]) => Ok(Self([r * 16 + rr, g * 16 + gg, b * 16 + bb])),
            _ => Err("not a colour"),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self([red, green, blue]) = self;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Theme {
    /// A built-in theme by its name, or else the file at this path.
    pub fn open(name: &Path, files: &dyn Files) -> Result<Self> {
        let is_file =
            || name.extension().is_some() || name.components().count() > 1 || files.read(name, 0).is_ok();
        let (settings, is_transparent) = match built_in(&name.to_string_lossy()) {
            Ok(settings) => (settings, false),
            Err(_) if is_file() => from_file(name, files)?,
            Err(unknown) => return Err(unknown.advise(sentence!("theme.theme-own-json"))),
        };
        // Going through text keeps floats working whichever features serde_json is built with.
        let theme = serde_json::from_str(&Value::Object(settings).to_string());
        Ok(Self { is_transparent, ..theme.map_err(|cause| Error::input(cause.to_string()))? })
    }

    pub fn page_colour(&self) -> Option<Colour> {
        (!self.is_transparent).then_some(self.background)
    }

    /// One of the themes that are compiled in.
    pub fn named(name: &str) -> Self {
        Self::open(Path::new(name), &Vec::new()).expect("the themes that are compiled in are valid")
    }

    /// The colours of a tone, and its name as a style.
    pub fn tone(&self, tone: Tone) -> (&'static str, Colours) {
        match tone {
            Tone::Win => ("win", self.win),
            Tone::Loss => ("loss", self.loss),
            Tone::Draw => ("drawn", self.draw),
            Tone::Unknown => ("unknown", self.unknown),
            Tone::Estimate => ("estimate", self.unknown),
            Tone::Score => ("score", self.score),
            Tone::Blank | Tone::Plain => ("plain", self.plain),
        }
    }
}

fn built_in(name: &str) -> Result<Map<String, Value>> {
    let found = BUILT_IN.iter().find(|(known, _)| *known == name);
    let (_, source) = found.ok_or_else(|| Error::unknown("theme", name, BUILT_IN.map(|(known, _)| known)))?;
    serde_json::from_str(source).map_err(|cause| Error::input(sentence!("theme.theme-broken", name, cause)))
}

/// The settings, and whether the page is transparent.
fn from_file(path: &Path, files: &dyn Files) -> Result<(Map<String, Value>, bool)> {
    let text = files.text(path, "theme file", LARGEST_TEXT)?;
    // Spaces from a web page, which JSON does not know. No string in a theme may hold one either.
    let text: String = text
        .chars()
        .filter(|&c| c != '\u{200b}')
        .map(|c| if c.is_whitespace() && c != '\n' { ' ' } else { c })
        .collect();
    let mut own: Map<String, Value> = serde_json::from_str(&text).map_err(|cause| {
        let hint = if text.contains(['“', '”', '„', '«', '»', '‘', '’']) {
            sentence!("theme.curly-quotes-word")
        } else {
            sentence!("theme.theme-looks-like")
        };
        let place = Place::on_line(&path.display().to_string(), cause.line());
        Error::input(sentence!("theme.theme-not-json", cause)).at(place).advise(hint)
    })?;
    let mut read = || {
        if let Some(format) = own.shift_remove("format") {
            check_format(&format)?;
        }
        let mut settings = match own.shift_remove("base") {
            Some(base) => built_in(base.as_str().unwrap_or(&base.to_string()))?,
            None => built_in("light")?,
        };
        let background = own.get("background").and_then(Value::as_str).unwrap_or_default();
        let is_transparent = ["none", "transparent"].contains(&&*background.trim().to_lowercase());
        own.retain(|key, _| key != "background" || !is_transparent);
        overlay(&mut settings, &own, "").map(|()| (settings, is_transparent))
    };
    read().map_err(|error| error.at(format!("  --> {}", path.display())))
}

/// `1`, `1.0` and `"1"` all name format 1.
fn check_format(format: &Value) -> Result<()> {
    match format.as_f64().or_else(|| format.as_str()?.trim().parse().ok()) {
        Some(number) if number == FORMAT as f64 => Ok(()),
        Some(number) if number > FORMAT as f64 => {
            Err(Error::input(sentence!("theme.theme-format-gametree", format, other_format = FORMAT))
                .advise(sentence!("theme.use-newer-gametree")))
        }
        _ => Err(Error::input(sentence!("theme.theme-format-not", format))
            .advise(sentence!("theme.set-format-leave"))),
    }
}

/// Each value must be of the kind that it replaces.
fn overlay(settings: &mut Map<String, Value>, own: &Map<String, Value>, prefix: &str) -> Result<()> {
    for (key, value) in own {
        let name = format!("{prefix}{key}");
        let known: Vec<String> = settings.keys().map(|known| format!("{prefix}{known}")).collect();
        let setting = settings.get_mut(key).ok_or_else(|| Error::unknown("theme key", &name, known))?;
        let bad = |kind: Sentence| Error::input(sentence!("theme.theme-not", name, value, kind));
        match (&mut *setting, value) {
            (Value::Object(inner), Value::Object(own)) => overlay(inner, own, &format!("{name}."))?,
            (Value::Object(_), _) => {
                return Err(bad(sentence!("theme.object")).advise(sentence!("theme.write-like", setting)));
            }
            (Value::String(_), Value::String(text)) if Colour::try_from(text.clone()).is_ok() => {
                *setting = value.clone()
            }
            (Value::String(_), _) => {
                return Err(bad(sentence!("theme.colour")).advise(sentence!("theme.write-colour-rrggbb")));
            }
            _ if value.as_f64().is_some_and(|width| (0.1..=8.0).contains(&width)) => *setting = value.clone(),
            _ => {
                return Err(bad(sentence!("theme.line-width")).advise(sentence!("theme.width-number-points")));
            }
        }
    }
    Ok(())
}
