//! Games whose rules are functions in a scripting language: Starlark, or Python in the bindings.
//!
//! A language supplies a [`Script`], which calls a function. What the answers mean is decided here.

mod answers;
mod game;
mod parameters;
mod script;

pub use game::ScriptedGame;
pub use parameters::{DeclaredParameters, DefaultValue, note_on_start};
pub use script::{RESULT_NAMES, RuleFunction, Script, ScriptPosition, ScriptValue, ValueType, VisitItem};
#[cfg(feature = "rule-files")]
pub use {answers::CHANCE_HINT, script::LONGEST_QUOTATION};
