//! Calls a file's functions.

use std::cell::{Cell, RefCell};

use starlark::environment::Module;
use starlark::eval::Evaluator;
use starlark::values::dict::DictRef;
use starlark::values::{Heap, OwnedFrozenValue, Value};

use super::answers::{Verdict, not_moves, read_estimate, read_player, read_verdict, text_of};
use super::library;
use super::position::Position;
use super::program::{Function, Program};
use super::stack::with_deep_stack;
use super::syntax::Reading;
use super::values::{describe, excerpt, members};
use super::{chance, failure};
use super::{limits, printing};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::fraction::Fraction;
use crate::rules::parameter::{Arguments, Scope};
use crate::rules::{Ending, Game, Moves, Notation, Payoff, Picture, Player};
use crate::rules::{Unfit, label_of_parts, moves_in_parts, not_a_part, picture_of_parts};

/// Setting one up costs several calls' time, so one serves for many positions.
pub struct Interpreter<'v, 'a> {
    program: &'a Program,
    notation: Notation,
    heap: Heap<'v>,
    evaluator: RefCell<Evaluator<'v, 'a, 'a>>,
    /// The position that was last asked about, as several questions come in a row.
    latest: RefCell<Option<LatestPosition<'v>>>,
    moves_made: Cell<usize>,
}

struct LatestPosition<'v> {
    position: Position,
    value: Value<'v>,
    turn: Option<Player>,
    /// Whether `result` has been asked, so that `payoff` is known.
    has_verdict: bool,
    payoff: Option<Payoff>,
}

pub fn with_interpreter<R>(
    program: &Program,
    notation: Notation,
    run: impl FnOnce(&Interpreter<'_, '_>) -> Result<R>,
) -> Result<R> {
    with_deep_stack(|| {
        Module::with_temp_heap(|module| {
            let heap = module.heap();
            heap.add_reference(program.module.frozen_heap());
            run(&Interpreter {
                program,
                notation,
                heap,
                evaluator: RefCell::new(limits::evaluator(&module)),
                latest: RefCell::default(),
                moves_made: Cell::new(0),
            })
        })
    })
}

impl<'v, 'a> Interpreter<'v, 'a> {
    pub fn needs_replacing(&self) -> bool {
        limits::needs_replacing(&self.evaluator.borrow())
    }

    /// The work that the moves made do not account for, as a number of moves.
    pub fn extra_work(&self) -> usize {
        limits::extra_work(&self.evaluator.borrow(), self.moves_made.get())
    }

    pub fn start(&self, arguments: &Arguments) -> Result<Position> {
        let Program { file, start, declared, .. } = self.program;
        if let Some(name) = file.required.iter().find(|name| arguments.get(name).is_none()) {
            return Err(Error::input(format!("the parameter `{name}` has no value"))
                .at(file.head_of("start"))
                .hint(format!("give it one after the file's name, as in {name}=10"))
                .hint(format!("or give it a default in the file, as in `def start({name} = 10):`")));
        }
        let note = || {
            let given = arguments.0.iter().filter(|argument| argument.given);
            let typed: String =
                given.map(|argument| format!(" {}={}", argument.name, argument.typed())).collect();
            format!("in `start`{}{}", if typed.is_empty() { "" } else { ", with" }, excerpt(&typed))
        };
        // A second try gets new lists, as the first may have changed them.
        let run = |evaluator: &mut Evaluator<'v, '_, '_>, function| {
            let named: Vec<(&str, Value<'v>)> = declared
                .iter()
                .filter(|declared| declared.parameter.scope == Scope::Start)
                .filter_map(|declared| {
                    Some((&*declared.parameter.name, declared.given(arguments, self.heap)?))
                })
                .collect();
            limits::call(evaluator, function, &[], &named)
        };
        let value = self.call(start, run, note)?;
        let position = if value.is_none() && !file.returns(start.name) {
            Err(Error::input("`start` returned nothing").hint("end it with `return` and the first position"))
        } else {
            Position::from_value(value)
        };
        position.map_err(|error| error.at(file.answer_of(start.name).noting(&note())))
    }

    /// Has `run` call the function: in the lenient reading, if the strict one is not enough.
    #[inline]
    fn call(
        &self,
        function: &Function,
        run: impl Fn(&mut Evaluator<'v, 'a, 'a>, Value<'v>) -> starlark::Result<Value<'v>>,
        note: impl FnOnce() -> String,
    ) -> Result<Value<'v>> {
        let run = |function: &OwnedFrozenValue| {
            // The heap and the program keep both readings alive, so a function needs no reference of its own.
            let function = (function.value().unpack_frozen())
                .map_or_else(|| self.heap.access_owned_frozen_value(function), |frozen| frozen.to_value());
            run(&mut self.evaluator.borrow_mut(), function)
        };
        let (value, reading) = match function.lenient.get() {
            Some(lenient) => (lenient, Reading::Lenient),
            None => (&function.value, self.program.reading),
        };
        let lines_before = printing::lines();
        let (error, reading) = match run(value) {
            Ok(answer) => return Ok(answer),
            Err(error) if reading == Reading::Strict && failure::may_be_python(&error) => {
                let printed = printing::lines() - lines_before;
                let lenient = self.program.lenient(function)?;
                match printing::leaving_out(printed, || run(&lenient)) {
                    Ok(answer) => {
                        function.lenient.get_or_init(|| lenient);
                        return Ok(answer);
                    }
                    Err(error) => (error, Reading::Lenient),
                }
            }
            Err(error) => (error, reading),
        };
        Err(failure::explain(&error, &self.program.file, reading, Some((function.name, &note()))))
    }

    /// Calls `function` with the position, and has `read` make sense of the answer.
    #[inline]
    fn ask<T>(
        &self,
        function: &Function,
        position: &Position,
        read: impl FnOnce(Value<'v>) -> Result<T>,
    ) -> Result<T> {
        let value = self.value_of(position);
        let answer = self.call(
            function,
            |evaluator, function| limits::call(evaluator, function, &[value], &[]),
            || self.note(function, position),
        )?;
        read(answer).map_err(|error| self.blame(error, function, position))
    }

    fn value_of(&self, position: &Position) -> Value<'v> {
        match &mut *self.latest.borrow_mut() {
            Some(latest) if latest.position == *position => latest.value,
            latest => {
                latest
                    .insert(LatestPosition {
                        position: position.clone(),
                        value: position.to_value(self.heap),
                        turn: None,
                        has_verdict: false,
                        payoff: None,
                    })
                    .value
            }
        }
    }

    /// Points at the function that gave a wrong answer.
    #[cold]
    fn blame(&self, error: Error, function: &Function, position: &Position) -> Error {
        let place = self.program.file.answer_of(function.name);
        error.at(place.noting(&self.note(function, position)))
    }

    fn note(&self, function: &Function, position: &Position) -> String {
        format!("in `{}`, at the position {}", function.name, excerpt(&self.spell(position)))
    }

    /// A dict's key names its move. Any other move goes by its target's spelling.
    fn name_of_move(&self, key: Option<Value<'_>>, target: Value<'_>) -> String {
        let spelling = || self.spell(&Position::from_value(target).expect("the move has been made"));
        key.and_then(text_of).unwrap_or_else(spelling)
    }

    fn add_outcomes(&self, given: Value<'v>, moves: &mut Moves<'_, Position>) -> Result<()> {
        if self.program.turn.is_none() {
            return Err(Error::input("`by_chance` needs a function `turn`")
                .hint("add `def turn(p):`, returning 1 or 2; it is not asked where chance moves"));
        }
        for chance::ChanceOutcome { name, weight, target } in chance::outcomes(given)? {
            self.moves_made.set(self.moves_made.get() + 1);
            moves.add_by_chance(weight, Position::from_value(target)?, || self.name_of_move(name, target))?;
        }
        Ok(())
    }

    fn verdict(&self, position: &Position) -> Result<Option<Verdict>> {
        let Some(result) = self.program.result.as_ref().filter(|_| position.parts().is_none()) else {
            return Ok(None);
        };
        self.ask(result, position, |answer| {
            if answer.is_none() {
                Ok(None)
            } else {
                read_verdict(answer, self.program.turn.is_some()).map(Some)
            }
        })
    }

    fn player(&self, turn: &Function, position: &Position) -> Result<Player> {
        self.ask(turn, position, read_player).or_else(|error| {
            // Once `result` has spoken, no outcome hangs on the turn, so the file need not know it.
            match (error.kind(), self.verdict(position)) {
                (ErrorKind::Input, Ok(Some(Verdict::Winner(winner)))) => Ok(winner.other()),
                (ErrorKind::Input, Ok(Some(_))) => Ok(Player::First),
                _ => Err(error),
            }
        })
    }
}

impl Game for Interpreter<'_, '_> {
    type Position = Position;

    fn moves(&self, position: &Position, moves: &mut Moves<'_, Position>) -> Result<()> {
        if let Some(parts) = position.parts() {
            return moves_in_parts(self, &parts, Position::of_parts, moves);
        }
        let function = &self.program.moves;
        let answer = self.ask(function, position, Ok)?;
        let mut add = |name: Option<Value<'_>>, target: Value<'_>| {
            let to = Position::from_value(target).map_err(|error| self.blame(error, function, position))?;
            self.moves_made.set(self.moves_made.get() + 1);
            moves.add(to, || self.name_of_move(name, target))
        };
        if let Some(targets) = members(answer) {
            targets.iter().try_for_each(|&target| add(None, target))
        } else if let Some(named) = DictRef::from_value(answer) {
            named.iter().try_for_each(|(name, target)| add(Some(name), target))
        } else if let ("set" | "range", Ok(mut targets)) = (answer.get_type(), answer.iterate(self.heap)) {
            targets.try_for_each(|target| add(None, target))
        } else if let Some(given) = chance::given(answer) {
            self.add_outcomes(given, moves).map_err(|error| self.blame(error, function, position))
        } else {
            Err(self.blame(not_moves(answer), function, position))
        }
    }

    fn spell(&self, position: &Position) -> String {
        self.notation.spell(position)
    }

    fn ending(&self, position: &Position) -> Result<Option<Ending>> {
        let verdict = self.verdict(position)?;
        if let (Some(latest), Some(_)) = (&mut *self.latest.borrow_mut(), &self.program.result) {
            latest.has_verdict = true;
            if let Some(Verdict::Payoff(payoff)) = &verdict {
                latest.payoff = Some(payoff.clone());
            }
        }
        Ok(match verdict {
            None | Some(Verdict::Payoff(_)) => None,
            Some(Verdict::Ending(ending)) => Some(ending),
            Some(Verdict::Winner(winner)) if self.turn(position)? == Some(winner) => Some(Ending::Win),
            Some(Verdict::Winner(_)) => Some(Ending::Loss),
        })
    }

    fn payoff(&self, position: &Position) -> Result<Option<Payoff>> {
        // Only a game with `turn` has payoffs.
        if self.program.turn.is_none() || self.program.result.is_none() {
            return Ok(None);
        }
        let is_known = |latest: &LatestPosition<'_>| latest.has_verdict && latest.position == *position;
        if !self.latest.borrow().as_ref().is_some_and(is_known) {
            self.ending(position)?;
        }
        Ok(self.latest.borrow().as_ref().and_then(|latest| latest.payoff.clone()))
    }

    fn evaluate(&self, position: &Position) -> Result<Option<Fraction>> {
        let Some(evaluate) = self.program.evaluate.as_ref().map_err(Error::clone)? else { return Ok(None) };
        if position.parts().is_some() {
            return Ok(None);
        }
        self.ask(evaluate, position, |answer| read_estimate(answer, self.program.turn.is_some())).map(Some)
    }

    fn turn(&self, position: &Position) -> Result<Option<Player>> {
        let Some(turn) = &self.program.turn else { return Ok(None) };
        if position.parts().is_some() {
            return Err(not_a_part(&self.spell(position), Unfit::Turns));
        }
        let known = self
            .latest
            .borrow()
            .as_ref()
            .and_then(|latest| latest.turn.filter(|_| latest.position == *position));
        let player = known.map_or_else(|| self.player(turn, position), Ok)?;
        if let Some(latest) = &mut *self.latest.borrow_mut() {
            latest.turn = Some(player);
        }
        Ok(Some(player))
    }

    fn label(&self, position: &Position) -> Result<Option<String>> {
        let Some(label) = &self.program.label else { return Ok(None) };
        if let Some(parts) = position.parts() {
            return label_of_parts(self, &parts);
        }
        self.ask(label, position, |answer| {
            if answer.is_none() {
                return Ok(None);
            }
            text_of(answer).map(Some).ok_or_else(|| {
                Error::input(format!("`label` returned {}", describe(answer)))
                    .hint("return a short string, or None to show the position's spelling")
            })
        })
    }

    fn picture(&self, position: &Position) -> Result<Option<Picture>> {
        let Some(picture) = &self.program.picture else { return Ok(None) };
        if let Some(parts) = position.parts() {
            return picture_of_parts(self, &parts);
        }
        self.ask(picture, position, |answer| {
            if answer.is_none() {
                return Ok(None);
            }
            library::picture(answer).map(Some).ok_or_else(|| {
                Error::input(format!("`picture` returned {}", describe(answer)))
                    .hint(r#"return `draw_piles([3, 7])`, `draw_board(["X.O", "..."])` or None"#)
            })
        })
    }

    fn parts(&self, position: &Position) -> Option<Vec<Position>> {
        position.parts()
    }

    fn canonical(&self, position: Position) -> Result<Position> {
        let Some(canonical) = &self.program.canonical else { return Ok(position) };
        if let Some(parts) = position.parts() {
            return Position::of_parts(
                parts.into_iter().map(|part| self.canonical(part)).collect::<Result<_>>()?,
            );
        }
        self.ask(canonical, &position, |answer| {
            if answer.is_none() && !self.value_of(&position).is_none() {
                Err(Error::input("`canonical` returned None")
                    .hint("return the position that stands for this one, which may be the same one"))
            } else {
                Position::from_value(answer)
            }
        })
    }
}
