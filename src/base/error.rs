//! Errors that name their cause and, where there is one, the cure.

use std::fmt;

use super::message::{Hint, Message};
use super::option::Flags;
use super::sentence::Sentence;
use super::source::Place;
use crate::base::sentence::sentence;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, where, and what to do about it.
///
/// ```
/// use gametree::{ErrorKind, Rules};
///
/// let error = Rules::open("nimm").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Input);
/// assert!(error.to_string().contains("did you mean `nim`?"));
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: Message,
}

/// Who can mend an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A bad argument, or a missing or faulty input file.
    Input,
    /// The game or the figure is larger than a limit allows.
    Limit,
    /// Anything else, such as a full disk.
    Other,
}

impl Error {
    /// An error of the given kind. A [`Game`](crate::Game) returns one when its rules fail.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self::of(kind, Sentence::verbatim(message))
    }

    pub(crate) fn of(kind: ErrorKind, sentence: Sentence) -> Self {
        Self(Box::new(Details { kind, message: Message::new(sentence) }))
    }

    pub(crate) fn input(sentence: impl Into<Sentence>) -> Self {
        Self::of(ErrorKind::Input, sentence.into())
    }

    pub(crate) fn limit(sentence: impl Into<Sentence>) -> Self {
        Self::of(ErrorKind::Limit, sentence.into())
    }

    /// A name that is none of `known`. The hints give the closest one and list them all.
    pub(crate) fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
        let mut error = Self::input(sentence!("unknown", what, name));
        if let Some(closest) = closest(name, &known) {
            error = error.advise(sentence!("error.did-mean", closest));
        }
        if known.is_empty() {
            error.advise(sentence!("error.no-choose", what))
        } else {
            error.advise(sentence!("error.choose", known = known.join(", ")))
        }
    }

    /// Adds a line of advice.
    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.advise(Sentence::verbatim(hint))
    }

    #[must_use]
    pub(crate) fn advise(mut self, hint: impl Into<Hint>) -> Self {
        self.0.message.hints.push(hint.into());
        self
    }

    /// Passes each hint through `revise`, which may drop it.
    #[must_use]
    pub(crate) fn revised(mut self, revise: impl FnMut(Hint) -> Option<Hint>) -> Self {
        self.0.message.hints =
            std::mem::take(&mut self.0.message.hints).into_iter().filter_map(revise).collect();
        self
    }

    /// Says where the fault lies.
    #[must_use]
    #[doc(hidden)]
    pub fn at(mut self, place: impl Into<Place>) -> Self {
        self.0.message.place = Some(place.into());
        self
    }

    /// Its parts, for a front end to spell.
    #[doc(hidden)]
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// Whether the input, a limit or something else is the cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }
}

fn closest<'a>(name: &str, known: &'a [String]) -> Option<&'a String> {
    let name = name.to_lowercase();
    let likeness = |other: &String| strsim::jaro_winkler(&name, &other.to_lowercase());
    known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|best| likeness(best) > 0.75)
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0.message.formatted(&Flags))
    }
}

impl std::error::Error for Error {}
