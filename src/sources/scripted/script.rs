//! What a scripting language supplies.

use std::hash::Hash;

use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::base::text::shortened;
use crate::rules::{Literal, Notation, Picture};

/// The most characters of a value that a message quotes.
pub const LONGEST_QUOTATION: usize = 120;

/// The constants that `result` may return.
pub const RESULT_NAMES: [&str; 5] =
    ["DRAW", "LAST_MOVER_WINS", "LAST_MOVER_LOSES", "FIRST_WINS", "SECOND_WINS"];

/// A user's function that takes a position.
#[expect(missing_docs, reason = "docs/rule-files.md explains them")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleFunction {
    Moves,
    Result,
    Turn,
    Label,
    Picture,
    Canonical,
    Evaluate,
}

impl RuleFunction {
    /// Their names, indexed by `function as usize`.
    pub const NAMES: [&str; 7] = ["moves", "result", "turn", "label", "picture", "canonical", "evaluate"];

    /// The line under an error that says which call failed.
    pub fn note(self, spelling: &str) -> String {
        format!(
            "in `{}`, at the position {}",
            Self::NAMES[self as usize],
            shortened(spelling, LONGEST_QUOTATION)
        )
    }
}

/// A user's functions, for one choice of the rules' parameters.
pub trait Script {
    /// What the functions take.
    type Position: ScriptPosition;

    /// Whether the user has written this function.
    fn has(&self, function: RuleFunction) -> bool;

    /// Calls the function and passes its answer to `read`, whose error gets the function as its place.
    fn call<T>(
        &self,
        function: RuleFunction,
        position: &Self::Position,
        read: impl FnOnce(&dyn ScriptValue<Self::Position>) -> Result<T>,
    ) -> Result<T>;

    /// How positions are written.
    fn notation(&self) -> Notation;

    /// As [`Game::spell`](crate::Game::spell).
    fn spell(&self, position: &Self::Position) -> String {
        self.notation().spell(position.literal())
    }

    /// As [`Game::parse`](crate::Game::parse).
    fn parse(&self, spelling: &str) -> Result<Option<Self::Position>>;
}

/// A [`Literal`], with whatever else the language needs to make the value again.
pub trait ScriptPosition: Clone + Default + Eq + Hash {
    /// What tells it from other positions.
    fn literal(&self) -> &Literal;
    /// Its parts, if it has fallen apart.
    fn parts(&self) -> Option<Vec<Self>>;
    /// These side by side.
    fn of_parts(parts: Vec<Self>) -> Result<Self>;
}

/// Takes an item of a collection, after its key if it has one.
pub type VisitItem<'a, P> = &'a mut dyn FnMut(Option<&dyn ScriptValue<P>>, &dyn ScriptValue<P>) -> Result<()>;

/// A value that a function has returned.
pub trait ScriptValue<P> {
    /// What it is.
    fn value_type(&self) -> Result<ValueType>;
    /// As a message names it: `the float 2.5`.
    fn describe(&self) -> String;
    /// As text to show, if it is fit for that.
    fn text(&self) -> Result<Option<String>>;
    /// As a position.
    fn position(&self) -> Result<P>;
    /// Visits the items of a list or a collection, or the one argument of `by_chance`.
    fn each_item(&self, visit: VisitItem<'_, P>) -> Result<()>;
}

/// The types that the rules tell apart.
pub enum ValueType {
    /// `None`.
    None,
    /// `True` or `False`.
    Flag,
    /// A whole number that fits.
    Integer(i64),
    /// Any other number, with its value if that is finite.
    Number(Option<Fraction>),
    /// One of the [`RESULT_NAMES`].
    Result(&'static str),
    /// A list or a tuple of this length.
    List(usize),
    /// A dict, a set, a range or the like.
    Collection,
    /// From `by_chance`.
    Chance,
    /// From `draw_piles` or `draw_board`.
    Picture(Picture),
    /// Anything else.
    Other,
}
