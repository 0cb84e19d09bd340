//! What an error or a note says: its cause, its place and its hints.

use super::option::{Change, Dialect};
use super::sentence::Sentence;
use super::source::Place;
use crate::base::sentence::sentence;

/// The text may name [options](super::option::option), so it is shown only through a [`Dialect`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// What has happened.
    pub sentence: Sentence,
    /// Where, if a file is the cause.
    pub place: Option<Place>,
    /// What to do about it.
    pub hints: Vec<Hint>,
}

/// A line of advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The advice, or what the changes are for: "for a readable figure".
    pub sentence: Sentence,
    /// What to change in the request, if that is the cure.
    pub changes: Vec<Change>,
}

impl Message {
    /// A message without a place or hints.
    pub fn new(sentence: impl Into<Sentence>) -> Self {
        Self { sentence: sentence.into(), place: None, hints: Vec::new() }
    }

    /// All of it, with a line for each hint.
    pub fn formatted(&self, dialect: &dyn Dialect) -> String {
        let place = self.place.iter().map(|place| place.text.clone());
        let hints = self.hints.iter().map(|hint| format!("hint: {}", hint.formatted(dialect)));
        std::iter::once(dialect.spell(&self.sentence.text()))
            .chain(place)
            .chain(hints)
            .collect::<Vec<String>>()
            .join("\n")
    }
}

impl Hint {
    /// Advice in words alone.
    pub fn new(sentence: impl Into<Sentence>) -> Self {
        Self { sentence: sentence.into(), changes: Vec::new() }
    }

    /// The way out of a game that is too large. A request that is run tries how far it can look.
    pub(crate) fn look_ahead() -> Self {
        Self {
            sentence: sentence!("message.look-only-few"),
            changes: vec![Change::Set("horizon", "4".to_owned())],
        }
    }

    /// The advice as a front end says it.
    pub fn formatted(&self, dialect: &dyn Dialect) -> String {
        let text = dialect.spell(&self.sentence.text());
        if self.changes.is_empty() { text } else { format!("{text}, {}", dialect.advice(&self.changes)) }
    }
}

impl From<Sentence> for Hint {
    fn from(sentence: Sentence) -> Self {
        Self::new(sentence)
    }
}
