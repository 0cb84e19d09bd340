//! Games written in Starlark.
//!
//! `syntax` turns the file into a syntax tree with checks against runaways woven in, `program` runs
//! its top level for one choice of parameters, and an `interpreter` calls its functions.

mod answers;
mod failure;
mod fractions;
mod interpreter;
mod lenient;
mod library;
mod limits;
mod operators;
mod parameters;
mod position;
mod printing;
mod program;
mod stack;
mod syntax;
mod values;
mod wrappers;

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

use self::interpreter::{Interpreter, with_interpreter};
use self::position::Position;
use self::program::Program;
use self::stack::with_deep_stack;
use self::syntax::ParsedFile;
use super::scripted::{RuleFunction, Script, ScriptValue, ScriptedGame};
use crate::base::error::{ErrorKind, Result};
use crate::rules::{Arguments, Exploration, Family, Notation, Parameter, Scope};

pub struct RuleFile {
    /// The file as it runs with every parameter at its default.
    defaults: Rc<Program>,
    /// It follows the default start, so that no sweep changes it.
    notation: Notation,
    /// What top levels and starts have cost, until the budget is told.
    uncharged_work: Cell<usize>,
}

pub struct StarlarkScript<'i, 'v, 'a> {
    program: Rc<Program>,
    notation: Notation,
    /// An interpreter cannot be stored, so each call gets a new one, except while exploring.
    interpreter: Option<&'i Interpreter<'v, 'a>>,
}

impl Script for StarlarkScript<'_, '_, '_> {
    type Position = Position;

    #[inline]
    fn has(&self, function: RuleFunction) -> bool {
        self.program.has(function)
    }

    #[inline]
    fn call<T>(
        &self,
        function: RuleFunction,
        position: &Position,
        read: impl FnOnce(&dyn ScriptValue<Position>) -> Result<T>,
    ) -> Result<T> {
        match self.interpreter {
            Some(interpreter) => interpreter.call(function, position, self.notation, read),
            None => with_interpreter(&self.program, |new| new.call(function, position, self.notation, read)),
        }
    }

    fn notation(&self) -> Notation {
        self.notation
    }

    fn parse(&self, spelling: &str) -> Result<Option<Position>> {
        // In any other file, `1 + 2` may be a string.
        let may_have_parts = self.program.file.source.text.contains("parts(");
        if may_have_parts { self.notation.parse_parts(spelling) } else { self.notation.parse(spelling) }
            .map(Some)
    }
}

impl RuleFile {
    pub fn new(path: &str, text: &str) -> Result<Self> {
        let load = || Program::load(Rc::new(ParsedFile::parse(path, text)?), &Arguments::default());
        let defaults = Rc::new(with_deep_stack(load)?);
        let notation = match with_interpreter(&defaults, |new| {
            printing::silently(|| new.start(&Arguments::default()))
        }) {
            Ok(start) => Notation::of(&start),
            Err(error) if error.kind() == ErrorKind::Limit => return Err(error),
            // The user's own arguments may do better.
            Err(_) => Notation::Plain,
        };
        Ok(Self { defaults, notation, uncharged_work: Cell::new(0) })
    }
}

impl Family for RuleFile {
    type Game = ScriptedGame<StarlarkScript<'static, 'static, 'static>>;

    fn name(&self) -> String {
        let path = Path::new(&self.defaults.file.source.path);
        path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
    }

    fn description(&self) -> String {
        self.defaults.file.comment.clone()
    }

    fn parameters(&self) -> Vec<Parameter> {
        self.defaults.declarations.parameters.0.clone()
    }

    fn game(&self, arguments: &Arguments) -> Result<Self::Game> {
        let mut program = Rc::clone(&self.defaults);
        if parameters::given(arguments, Scope::Rules).next().is_some() {
            program = Rc::new(with_deep_stack(|| Program::load(Rc::clone(&program.file), arguments))?);
            self.uncharged_work.set(program.work);
        }
        Ok(ScriptedGame::new(StarlarkScript { program, notation: self.notation, interpreter: None }))
    }

    fn start(&self, game: &Self::Game, arguments: &Arguments) -> Result<Position> {
        with_interpreter(&game.script.program, |interpreter| {
            let start = interpreter.start(arguments)?;
            self.uncharged_work.update(|work| work + limits::work(&interpreter.evaluator.borrow()));
            Ok(start)
        })
    }

    fn take_work(&self, _: &Self::Game) -> usize {
        self.uncharged_work.take()
    }

    fn explore(&self, game: &Self::Game, exploration: &mut impl Exploration<Position>) -> Result<()> {
        let (program, mut unfinished) = (&game.script.program, true);
        while unfinished {
            with_interpreter(program, |interpreter| {
                let (program, notation) = (Rc::clone(program), self.notation);
                let game =
                    ScriptedGame::new(StarlarkScript { program, notation, interpreter: Some(interpreter) });
                while unfinished && !limits::needs_replacing(&interpreter.evaluator.borrow()) {
                    unfinished = exploration.step(&game)?;
                }
                // The moves have been charged already.
                exploration
                    .charge(limits::work(&interpreter.evaluator.borrow()).saturating_sub(game.moves_made()))
            })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::RuleFile;
    use crate::{Analysis, Rules, Search};

    #[test]
    fn steps_are_counted_without_a_clock() {
        for text in ["for i in range(2000000000):\n    pass", "x = [i for i in range(2000000000) if i < 0]"] {
            let message = RuleFile::new("g.star", text).err().unwrap().to_string();
            assert!(message.contains("steps in one call") && message.contains("g.star:"), "{message}");
        }
    }

    /// A small budget has room for 300,000 moves' worth of work, and each position here costs about 2,000 in bytes.
    #[test]
    fn work_is_counted_without_a_clock() {
        let text = "TEXT = 'a' * 1000000\ndef start(n = 1):\n    return n\ndef moves(n):\n    text = str(n) + TEXT\n    return [n - 1] if n else []";
        let rules = Rules::of(RuleFile::new("g.star", text).unwrap());
        let solve = |start| Analysis::new(&rules, &[start], &Search::default().on_a_small_budget()).map(drop);
        solve("n=10").unwrap();
        let message = solve("n=400").unwrap_err().to_string();
        assert!(message.contains("work for all positions") && message.contains("--max-moves"), "{message}");
    }
}
