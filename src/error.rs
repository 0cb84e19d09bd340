//! Errors that name their cause and, where there is one, the cure.

use std::fmt;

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
    message: String,
    place: Option<String>,
    hints: Vec<String>,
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
        Self(Box::new(Details { kind, message: message.into(), place: None, hints: Vec::new() }))
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    /// A name that is none of `known`. The hints give the closest one and list them all.
    pub(crate) fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
        let mut error = Self::input(format!("unknown {what} `{name}`"));
        if let Some(closest) = closest(name, &known) {
            error = error.hint(format!("did you mean `{closest}`?"));
        }
        match known.is_empty() {
            true => error.hint(format!("there is no {what} to choose here")),
            false => error.hint(format!("choose from: {}", known.join(", "))),
        }
    }

    /// Adds a line of advice.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hints.push(hint.into());
        self
    }

    /// Says where the fault lies. The text may run over several lines.
    #[must_use]
    pub(crate) fn at(mut self, place: impl Into<String>) -> Self {
        self.0.place = Some(place.into());
        self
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
        out.write_str(&self.0.message)?;
        if let Some(place) = &self.0.place {
            write!(out, "\n{place}")?;
        }
        self.0.hints.iter().try_for_each(|hint| write!(out, "\nhint: {hint}"))
    }
}

impl std::error::Error for Error {}

/// A number with commas between its thousands, for messages.
pub(crate) fn thousands(number: impl ToString) -> String {
    grouped(&number.to_string(), ",")
}

/// Puts `separator` between the thousands of a string of digits, and leaves other text alone.
pub(crate) fn grouped(digits: &str, separator: &str) -> String {
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return digits.to_owned();
    }
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push_str(separator);
        }
        text.push(digit);
    }
    text
}
