//! A family of games with its types erased.

use std::fmt;
use std::rc::Rc;

use super::by_parts;
use crate::base::error::Result;
use crate::graph::{Batch, Explored, SplitResult};
use crate::rules::{Argument, Arguments, Family, Parameter, Sweep};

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
    pub(super) parameters: Rc<[Parameter]>,
    /// A sum's starts are settled by the parameters of its games.
    pub(crate) fixed_sweep: Option<Rc<Sweep>>,
    /// It is solved by parts without being asked to.
    pub(crate) prefers_parts: bool,
    pub(super) explore: Work<Explored>,
    pub(crate) split: Work<SplitResult>,
}

type Work<T> = Rc<dyn Fn(Batch<'_, '_>) -> Result<T>>;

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
    /// The games of a sum, each with its own names for its arguments.
    pub summands: Vec<(Identity, Vec<String>)>,
}

impl Identity {
    /// The games of a sum, each with its share of the sum's arguments. Any other game has none.
    pub fn games(&self, arguments: &Arguments) -> Vec<(&Self, Arguments)> {
        let mut rest = arguments.0.iter();
        let mut share = |names: &[String]| {
            let named = names.iter().zip(&mut rest);
            Arguments(
                named.map(|(name, argument)| Argument { name: name.clone(), ..argument.clone() }).collect(),
            )
        };
        self.summands.iter().map(|(game, names)| (game, share(names))).collect()
    }

    /// What to type for the game with these arguments.
    pub fn words(&self, arguments: &Arguments) -> Vec<String> {
        if !self.summands.is_empty() {
            let games = self.games(arguments).into_iter().map(|(game, arguments)| game.words(&arguments));
            return games.collect::<Vec<Vec<String>>>().join(&"+".to_owned());
        }
        let given = arguments.0.iter().filter(|argument| argument.given);
        let parameters = given.map(|argument| format!("{}={}", argument.name, argument.typed()));
        std::iter::once(self.typed.clone()).chain(parameters).collect()
    }
}

impl Rules {
    /// A family of games of your own.
    pub fn of(family: impl Family) -> Self {
        let family = Rc::new(family);
        let for_parts = Rc::clone(&family);
        Self {
            identity: Identity {
                name: family.name(),
                description: family.description(),
                ..Identity::default()
            },
            parameters: family.parameters().into(),
            explore: Rc::new(move |batch| batch.explore(&*family)),
            split: Rc::new(move |batch| by_parts::split(&*for_parts, batch)),
            fixed_sweep: None,
            prefers_parts: false,
        }
    }

    /// The game's name. For a file, that is the file's name without its folder and extension.
    pub fn name(&self) -> &str {
        &self.identity.name
    }

    pub(crate) fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    pub(crate) fn sweep(&self, assignments: &[&str], max_starts: usize) -> Result<Sweep> {
        match &self.fixed_sweep {
            Some(sweep) => Ok(Sweep::clone(sweep)),
            None => Sweep::new(&self.parameters, assignments, max_starts),
        }
    }

    pub(crate) fn defaults(&self) -> Arguments {
        match &self.fixed_sweep {
            Some(sweep) => sweep.arguments(0),
            None => Arguments::defaults(&self.parameters),
        }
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
