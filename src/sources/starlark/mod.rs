//! Games written in Starlark.
//!
//! `syntax` turns the file into a syntax tree with checks against runaways woven in, `program` runs
//! its top level for one choice of parameters, and an `interpreter` calls its functions.

mod answers;
mod chance;
mod failure;
mod fractions;
mod game;
mod interpreter;
mod lenient;
mod library;
mod limits;
mod operators;
mod parameters;
mod parts;
mod position;
mod printing;
mod program;
mod stack;
mod syntax;
mod values;
mod watch;
mod wrappers;

use std::fmt;
use std::path::Path;

use std::sync::Arc;

use self::game::FileGame;
use self::position::Position;
use self::program::Program;
use self::stack::with_deep_stack;
use self::syntax::ParsedFile;
use crate::base::error::Result;
use crate::rules::{Arguments, Parameter, Scope};
use crate::rules::{Exploration, Family, Notation};

pub struct RuleFile {
    /// The file as it runs with every parameter at its default.
    defaults: Arc<Program>,
    parameters: Vec<Parameter>,
    notation: Notation,
}

impl RuleFile {
    pub fn new(path: &str, text: &str) -> Result<Self> {
        with_deep_stack(|| {
            let file = Arc::new(ParsedFile::parse(path, text)?);
            let defaults = Arc::new(Program::load(file, &Arguments::default())?);
            let parameters = defaults.declared.iter().map(|declared| declared.parameter.clone()).collect();
            Ok(Self { parameters, notation: game::notation_of(&defaults)?, defaults })
        })
    }
}

impl Family for RuleFile {
    type Game = FileGame;

    fn name(&self) -> String {
        let path = Path::new(&self.defaults.file.source.path);
        path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
    }

    fn description(&self) -> String {
        self.defaults.file.comment.clone()
    }

    fn parameters(&self) -> Vec<Parameter> {
        self.parameters.clone()
    }

    fn game(&self, arguments: &Arguments) -> Result<FileGame> {
        if !arguments.0.iter().any(|argument| argument.given && argument.scope == Scope::Rules) {
            return Ok(FileGame::new(Arc::clone(&self.defaults), self.notation, 0));
        }
        let program = with_deep_stack(|| Program::load(Arc::clone(&self.defaults.file), arguments))?;
        let work = program.work;
        Ok(FileGame::new(Arc::new(program), self.notation, work))
    }

    fn start(&self, game: &FileGame, arguments: &Arguments) -> Result<Position> {
        game.start(arguments)
    }

    fn take_work(&self, game: &FileGame) -> usize {
        game.uncounted_work.take()
    }

    fn explore(&self, game: &FileGame, exploration: &mut impl Exploration<Position>) -> Result<()> {
        game.run(exploration)
    }
}

impl fmt::Debug for RuleFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("RuleFile").field("path", &self.defaults.file.source.path).finish_non_exhaustive()
    }
}
