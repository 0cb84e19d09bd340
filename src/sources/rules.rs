//! A family of games with its types erased.

use std::fmt;
use std::rc::Rc;

use crate::base::error::Result;
use crate::graph::{Batch, Explored};
use crate::rules::{Family, Parameter};

/// A built-in game, a file or a [`Family`] of your own, before its parameters are chosen.
///
/// ```
/// use gametree::Rules;
///
/// assert_eq!(Rules::open("nim")?.name(), "nim");
/// assert!(Rules::built_in().any(|rules| rules.name() == "chomp"));
/// # Ok::<(), gametree::Error>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    pub(crate) identity: Identity,
    parameters: Rc<[Parameter]>,
    explore: Rc<dyn Fn(Batch<'_, '_>) -> Result<Explored>>,
}

/// What titles, rules in words and file names are made from.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub name: String,
    /// The name or path to type in a command. A program's own game has none.
    pub typed: String,
    pub built_in: bool,
    /// The name is a title from inside the file, to be shown as it is.
    pub has_title: bool,
    /// The rules in words, unless the game is built in.
    pub description: String,
}

impl Rules {
    /// A family of games of your own.
    pub fn of(family: impl Family) -> Self {
        Self {
            identity: Identity {
                name: family.name(),
                description: family.description(),
                ..Identity::default()
            },
            parameters: family.parameters().into(),
            explore: Rc::new(move |batch| batch.explore(&family)),
        }
    }

    /// The game's name. For a file, that is the file's name without its folder and extension.
    pub fn name(&self) -> &str {
        &self.identity.name
    }

    pub(crate) fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    pub(crate) fn explore(&self, batch: Batch<'_, '_>) -> Result<Explored> {
        (self.explore)(batch)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Rules").field("name", &self.identity.name).finish_non_exhaustive()
    }
}
