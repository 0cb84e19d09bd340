//! What an error, a note or a hint says, as a code with fields. Words are made last, from `templates/messages/`.

use std::fmt::Display;
use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Serialize;

use super::option::option;

static ENGLISH: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../templates/messages/en.json")).expect("a test reads the messages")
});

/// Front ends tell messages apart by their codes, and never by their words.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Sentence {
    /// Its key among the messages.
    pub code: &'static str,
    /// What goes in place of each `{name}`.
    pub fields: Vec<(&'static str, Field)>,
}

/// A part of a sentence that varies.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Field {
    /// A name, a number or a user's text, the same in any language.
    Text(String),
    /// Words that have a code of their own.
    Clause(Sentence),
}

/// `sentence!("theme.bad-width", name, width = value.len())`. A field is anything that can be displayed, or a sentence.
macro_rules! sentence {
    ($code:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::sentence::Sentence {
            code: $code,
            fields: vec![$((stringify!($name), $crate::base::sentence::sentence!(@field $name $($value)?))),*],
        }
    };
    (@field $name:ident) => { $crate::base::sentence::ToField::to_field(&$name) };
    (@field $name:ident $value:expr) => { $crate::base::sentence::ToField::to_field(&$value) };
}

pub(crate) use sentence;

pub trait ToField {
    fn to_field(&self) -> Field;
}

impl<T: Display + ?Sized> ToField for T {
    fn to_field(&self) -> Field {
        Field::Text(self.to_string())
    }
}

impl ToField for Sentence {
    fn to_field(&self) -> Field {
        Field::Clause(self.clone())
    }
}

impl Sentence {
    /// A sentence that has no fields.
    pub(crate) const fn of(code: &'static str) -> Self {
        Self { code, fields: Vec::new() }
    }

    /// Words that are not ours: a rule file's own error, or a library's.
    pub(crate) fn verbatim(text: impl Into<String>) -> Self {
        sentence!("verbatim", text = text.into())
    }

    /// In English. Options stay marked, for a [`Dialect`](super::option::Dialect) to spell.
    pub fn text(&self) -> String {
        debug_assert!(ENGLISH.contains_key(self.code), "no message has the code {}", self.code);
        let mut pieces = ENGLISH.get(self.code).map_or(self.code, String::as_str).split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        // One pass over the template, so that braces in users' text stay as they are.
        pieces.fold(start, |text, piece| {
            let filled = piece.split_once('}').and_then(|(name, rest)| Some(self.filler(name)? + rest));
            text + &filled.unwrap_or_else(|| format!("{{{piece}"))
        })
    }

    /// What stands for `{name}`, or for `{--option value}`.
    fn filler(&self, name: &str) -> Option<String> {
        match self.fields.iter().find(|(known, _)| *known == name) {
            Some((_, Field::Text(text))) => Some(text.clone()),
            Some((_, Field::Clause(clause))) => Some(clause.text()),
            None => name.strip_prefix("--").map(option),
        }
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self::verbatim(text)
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Self::verbatim(text)
    }
}

impl From<&String> for Sentence {
    fn from(text: &String) -> Self {
        Self::verbatim(text)
    }
}
