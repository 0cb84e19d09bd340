//! Options that are picked by name from a short list.

use super::error::{Error, Result};

/// One of a short list.
pub trait Choice: Copy + PartialEq + 'static {
    /// What an error calls it.
    const WHAT: &'static str;
    /// Each choice with its name.
    const NAMES: &'static [(&'static str, Self)];

    /// What may be chosen.
    fn names() -> Vec<&'static str> {
        Self::NAMES.iter().map(|&(name, _)| name).collect()
    }

    /// The choice of this name, in any case.
    fn named(name: &str) -> Result<Self> {
        let found = Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));

        found.map(|&(_, choice)| choice).ok_or_else(|| Error::unknown(Self::WHAT, name, Self::names()))
    }

    /// Its name.
    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, choice)| *choice == self).map_or("", |(name, _)| name)
    }
}
