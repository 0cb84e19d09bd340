//! Games written in Starlark.
//!
//! `syntax` turns the file into a syntax tree with checks against runaways woven in, `program` runs
//! its top level for one choice of parameters, and an `interpreter` calls its functions.

mod answers;
mod failure;
mod game;
mod interpreter;
mod library;
mod limits;
mod parameters;
mod position;
mod program;
mod spelling;
mod stand_ins;
mod syntax;
mod watch;

use std::fmt;

use std::sync::Arc;

use self::game::FileGame;
use self::program::Program;
use self::spelling::Style;
use self::syntax::Script;
use crate::base::error::Result;
use crate::graph::Batch;
use crate::graph::Explored;
use crate::rules::Facts;
use crate::rules::{Arguments, Parameter, Scope};

pub struct RuleFile {
    /// The file as it runs with every parameter at its default.
    defaults: Arc<Program>,
    parameters: Vec<Parameter>,
    style: Style,
}

impl RuleFile {
    pub fn new(path: &str, text: &str) -> Result<Self> {
        limits::with_deep_stack(|| {
            let script = Arc::new(Script::parse(path, text)?);
            let defaults = Arc::new(Program::load(script, &Arguments::default())?);
            let parameters = defaults.declared.iter().map(|declared| declared.parameter.clone()).collect();
            Ok(Self { parameters, style: game::style_of(&defaults)?, defaults })
        })
    }

    /// The opening comment, without its `#` signs.
    pub fn comment(&self) -> &str {
        &self.defaults.script.comment
    }

    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    pub fn explore(&self, batch: Batch<'_, '_>) -> Result<Explored> {
        limits::with_deep_stack(|| {
            let changed =
                batch.arguments.0.iter().any(|argument| argument.given && argument.scope == Scope::Rules);
            let program = match changed {
                true => Arc::new(Program::load(Arc::clone(&self.defaults.script), &batch.arguments)?),
                false => Arc::clone(&self.defaults),
            };
            if changed {
                limits::charge(batch.budget, program.work)?;
            }
            let game = FileGame::new(program, self.style, batch.budget);
            batch.explore_with(game, Facts::default(), FileGame::start, |explorer, game, budget| {
                game.run(explorer, budget)
            })
        })
    }
}

impl fmt::Debug for RuleFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("RuleFile").field("path", &self.defaults.script.source.path).finish_non_exhaustive()
    }
}
