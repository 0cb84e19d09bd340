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

/// Declares a public enum of choices, each with a line that names its `$spec`, which has a `name` and `aliases`.
macro_rules! registry {
    (
        $(#[$about:meta])* $name:ident: $spec:ty, $what:literal;
        $($(#[$doc:meta])* $variant:ident => $value:expr,)+
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* $variant,)+
        }

        impl $name {
            pub(crate) fn spec(self) -> &'static $spec {
                match self {
                    $(Self::$variant => const { &$value },)+
                }
            }
        }

        impl $crate::base::choice::Choice for $name {
            const WHAT: &'static str = $what;
            const NAMES: &'static [(&'static str, Self)] = &[$(($value.name, Self::$variant),)+];
        }

        impl std::str::FromStr for $name {
            type Err = $crate::base::error::Error;

            fn from_str(name: &str) -> $crate::base::error::Result<Self> {
                let is_alias = |own: &Self| own.spec().aliases.contains(&&*name.trim().to_lowercase());
                [$(Self::$variant),+].into_iter().find(is_alias).map_or_else(|| $crate::base::choice::Choice::named(name), Ok)
            }
        }
    };
}

pub(crate) use registry;
