//! What an error or a note says: its cause, its place and its hints.

use super::option::{Change, Dialect};
use super::source::Place;

/// The text may name [options](super::option::option), so it is shown only through a [`Dialect`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// What has happened.
    pub text: String,
    /// Where, if a file is the cause.
    pub place: Option<Place>,
    /// What to do about it.
    pub hints: Vec<Hint>,
}

/// A line of advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The advice, or what the changes are for: "for a readable figure".
    pub text: String,
    /// What to change in the request, if that is the cure.
    pub changes: Vec<Change>,
}

impl Message {
    /// A message without a place or hints.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// All of it, with a line for each hint.
    pub fn formatted(&self, dialect: &dyn Dialect) -> String {
        let place = self.place.iter().map(|place| place.text.clone());
        let hints = self.hints.iter().map(|hint| format!("hint: {}", hint.formatted(dialect)));
        std::iter::once(dialect.spell(&self.text))
            .chain(place)
            .chain(hints)
            .collect::<Vec<String>>()
            .join("\n")
    }
}

impl Hint {
    /// Advice in words alone.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), changes: Vec::new() }
    }

    /// The way out of a game that is too large. A request that is run tries how far it can look.
    pub(crate) fn look_ahead() -> Self {
        Self {
            text: "to look only a few moves ahead".to_owned(),
            changes: vec![Change::Set("horizon", "4".to_owned())],
        }
    }

    /// The advice as a front end says it.
    pub fn formatted(&self, dialect: &dyn Dialect) -> String {
        let text = dialect.spell(&self.text);
        if self.changes.is_empty() { text } else { format!("{text}, {}", dialect.advice(&self.changes)) }
    }
}
