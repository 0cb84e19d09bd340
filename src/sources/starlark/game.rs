//! A rule file as a [`Game`]. An interpreter cannot be stored, so each question gets a new one,
//! except while exploring.

use std::cell::Cell;
use std::sync::Arc;

use super::interpreter::{Interpreter, with_interpreter};

use super::position::Position;
use super::printing;
use super::program::{Function, Program};
use crate::base::error::{ErrorKind, Result};
use crate::base::fraction::Fraction;
use crate::rules::Exploration;
use crate::rules::parameter::Arguments;
use crate::rules::{Ending, Game, Moves, Notation, Payoff, Picture, Player};

pub struct FileGame {
    program: Arc<Program>,
    notation: Notation,
    /// What the top level and the starts have cost, until the budget is told.
    pub uncounted_work: Cell<usize>,
}

/// The notation, which follows the default start so that no sweep changes it.
pub fn notation_of(program: &Program) -> Result<Notation> {
    let start = with_interpreter(program, Notation::Plain, |interpreter| {
        printing::silently(|| interpreter.start(&Arguments::default()))
    });
    match start {
        Ok(start) => Ok(Notation::of(&start)),
        Err(error) if error.kind() == ErrorKind::Limit => Err(error),
        // The user's own arguments may do better.
        Err(_) => Ok(Notation::Plain),
    }
}

impl FileGame {
    pub fn new(program: Arc<Program>, notation: Notation, work: usize) -> Self {
        Self { program, notation, uncounted_work: Cell::new(work) }
    }

    pub fn start(&self, arguments: &Arguments) -> Result<Position> {
        self.ask(|interpreter| {
            let start = interpreter.start(arguments)?;
            self.uncounted_work.set(self.uncounted_work.get() + interpreter.extra_work());
            Ok(start)
        })
    }

    pub fn run(&self, exploration: &mut impl Exploration<Position>) -> Result<()> {
        let mut unfinished = true;
        while unfinished {
            self.ask(|interpreter| {
                while unfinished && !interpreter.needs_replacing() {
                    unfinished = exploration.step(interpreter)?;
                }
                exploration.charge(interpreter.extra_work())
            })?;
        }
        Ok(())
    }

    fn ask<T>(&self, question: impl FnOnce(&Interpreter<'_, '_>) -> Result<T>) -> Result<T> {
        with_interpreter(&self.program, self.notation, question)
    }

    fn ask_if<T>(
        &self,
        function: Option<&Function>,
        question: impl FnOnce(&Interpreter<'_, '_>) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        function.map_or(Ok(None), |_| self.ask(question))
    }
}

impl Game for FileGame {
    type Position = Position;

    fn moves(&self, position: &Position, moves: &mut Moves<'_, Position>) -> Result<()> {
        self.ask(|interpreter| interpreter.moves(position, moves))
    }

    fn spell(&self, position: &Position) -> String {
        self.notation.spell(position)
    }

    fn ending(&self, position: &Position) -> Result<Option<Ending>> {
        self.ask_if(self.program.result.as_ref(), |interpreter| interpreter.ending(position))
    }

    fn payoff(&self, position: &Position) -> Result<Option<Payoff>> {
        self.ask_if(self.program.result.as_ref(), |interpreter| interpreter.payoff(position))
    }

    fn evaluate(&self, position: &Position) -> Result<Option<Fraction>> {
        self.ask(|interpreter| interpreter.evaluate(position))
    }

    fn turn(&self, position: &Position) -> Result<Option<Player>> {
        self.ask_if(self.program.turn.as_ref(), |interpreter| interpreter.turn(position))
    }

    fn label(&self, position: &Position) -> Result<Option<String>> {
        self.ask_if(self.program.label.as_ref(), |interpreter| interpreter.label(position))
    }

    fn picture(&self, position: &Position) -> Result<Option<Picture>> {
        self.ask_if(self.program.picture.as_ref(), |interpreter| interpreter.picture(position))
    }

    fn canonical(&self, position: Position) -> Result<Position> {
        match self.program.canonical {
            Some(_) => self.ask(|interpreter| interpreter.canonical(position)),
            None => Ok(position),
        }
    }

    fn numbers(&self, position: &Position) -> Option<Vec<i64>> {
        self.notation.numbers(position)
    }

    fn parse(&self, spelling: &str) -> Result<Option<Position>> {
        // In any other file, `1 + 2` may be a string.
        let may_have_parts = self.program.file.source.text.contains("parts(");
        if may_have_parts { self.notation.parse_parts(spelling) } else { self.notation.parse(spelling) }
            .map(Some)
    }

    fn parts(&self, position: &Position) -> Option<Vec<Position>> {
        position.parts()
    }
}
