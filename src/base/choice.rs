//! Options that are picked by name from a short list.

use super::error::{Error, Result};

pub trait Choice: Copy + PartialEq + 'static {
    /// What an error calls it.
    const WHAT: &'static str;
    const NAMES: &'static [(&'static str, Self)];

    fn named(name: &str) -> Result<Self> {
        let found = Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        let names = Self::NAMES.iter().map(|(known, _)| known);
        found.map(|&(_, choice)| choice).ok_or_else(|| Error::unknown(Self::WHAT, name, names))
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, choice)| *choice == self).map_or("", |(name, _)| name)
    }
}
