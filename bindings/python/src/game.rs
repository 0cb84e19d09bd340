//! Python functions as a [`Game`]. Common answers are read here, and all others by `gametree._answers`.

use std::cell::RefCell;

use gametree::unstable::{Notation, label_of_parts, moves_in_parts, picture_of_parts};
use gametree::{Ending, Error, ErrorKind, Fraction, Game, Moves, Payoff, Picture, Player, Result};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyIterator, PyList, PyRange, PyTuple};

use crate::failures::{Answer, Failure, Failures};
use crate::positions::{Position, Positions};

const MOVES_BETWEEN_SIGNAL_CHECKS: usize = 1 << 16;
const LONGEST_QUOTATION: usize = 120;

pub struct PythonGame {
    /// A `gametree._rules.Functions`.
    functions: Py<PyAny>,
    answers: Py<PyModule>,
    moves: Function,
    result: Option<Function>,
    turn: Option<Function>,
    label: Option<Function>,
    picture: Option<Function>,
    canonical: Option<Function>,
    evaluate: Option<Function>,
    positions: Py<Positions>,
    /// The default start, or `None`. It decides the notation, and the types in a position that is typed.
    example: Py<PyAny>,
    notation: Notation,
    /// Each of `gametree._library.Result`, with its meaning, if this game may return it.
    results: Vec<(Py<PyAny>, Verdict)>,
    /// Several questions about one position come in a row.
    latest: RefCell<Latest>,
    failures: Failures,
}

struct Function {
    name: &'static str,
    value: Py<PyAny>,
}

#[derive(Default)]
struct Latest {
    position: Position,
    value: Option<Py<PyAny>>,
    verdict: Option<Verdict>,
    turn: Option<Player>,
}

#[derive(Clone)]
enum Verdict {
    GoesOn,
    Ending(Ending),
    Winner(Player),
    Payoff(Payoff),
}

impl PythonGame {
    pub fn new(functions: Bound<'_, PyAny>, failures: &Failures) -> Answer<Self> {
        let py = functions.py();
        let optional = |name| -> PyResult<Option<Function>> {
            let value = functions.getattr(name)?;
            Ok((!value.is_none()).then(|| Function { name, value: value.unbind() }))
        };
        let (positions, example) = (Positions::new(py)?, functions.call_method0("example")?);
        let turn = optional("turn")?;
        let wins = match turn {
            Some(_) => [
                ("FIRST_WINS", Verdict::Winner(Player::First)),
                ("SECOND_WINS", Verdict::Winner(Player::Second)),
            ],
            None => [
                ("LAST_MOVER_WINS", Verdict::Ending(Ending::Loss)),
                ("LAST_MOVER_LOSES", Verdict::Ending(Ending::Win)),
            ],
        };
        let library = py.import("gametree._library")?;
        let results = wins.into_iter().chain([("DRAW", Verdict::Ending(Ending::Draw))]);
        Ok(Self {
            answers: py.import("gametree._answers")?.unbind(),
            moves: Function { name: "moves", value: functions.getattr("moves")?.unbind() },
            result: optional("result")?,
            turn,
            label: optional("label")?,
            picture: optional("picture")?,
            canonical: optional("canonical")?,
            evaluate: optional("evaluate")?,
            // A start that is no position fails when it is used, with its place.
            notation: positions
                .position(&example)
                .map_or(Notation::Plain, |start| Notation::of(&start.literal)),
            positions: Py::new(py, positions)?,
            example: example.unbind(),
            results: results
                .map(|(name, verdict)| Ok((library.getattr(name)?.unbind(), verdict)))
                .collect::<PyResult<_>>()?,
            latest: RefCell::default(),
            failures: failures.clone(),
            functions: functions.unbind(),
        })
    }

    pub fn start(&self, given: &Bound<'_, PyDict>, note: &str) -> Result<Position> {
        let (py, functions) = (given.py(), self.functions.bind(given.py()));
        let start = || self.positions.get().position(&functions.call_method1("first_position", (given,))?);
        start().map_err(|failure| {
            self.failures.explain(py, failure, self.functions.getattr(py, "start").ok().as_ref(), note)
        })
    }

    /// What is known of this position, which becomes the latest. No Python may run while it is used.
    #[inline]
    fn known<T>(&self, position: &Position, look: impl FnOnce(&mut Latest) -> T) -> T {
        let mut latest = self.latest.borrow_mut();
        if latest.position != *position {
            *latest = Latest { position: position.clone(), ..Latest::default() };
        }
        look(&mut latest)
    }

    fn value<'py>(&self, py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyAny>> {
        if position.can_change() {
            return self.positions.get().value(py, position);
        }
        if let Some(value) = self.known(position, |latest| Some(latest.value.as_ref()?.bind(py).clone())) {
            return Ok(value);
        }
        let value = self.positions.get().value(py, position)?;
        self.known(position, |latest| latest.value = Some(value.clone().unbind()));
        Ok(value)
    }

    /// Calls `function` with the position, and has `read` make sense of the answer.
    #[inline]
    fn ask<T>(
        &self,
        function: &Function,
        position: &Position,
        read: impl FnOnce(Bound<'_, PyAny>) -> Answer<T>,
    ) -> Result<T> {
        Python::attach(|py| {
            let answer = self.value(py, position).and_then(|value| function.value.bind(py).call1((value,)));
            answer
                .map_err(Failure::from)
                .and_then(read)
                .map_err(|failure| self.blame(py, failure, function, position))
        })
    }

    #[cold]
    fn blame(&self, py: Python<'_>, failure: Failure, function: &Function, position: &Position) -> Error {
        let spelling = self.spell(position);
        let end = spelling.floor_char_boundary(LONGEST_QUOTATION);
        let more = if end < spelling.len() { "…" } else { "" };
        let note = format!("in `{}`, at the position {}{more}", function.name, &spelling[..end]);
        self.failures.explain(py, failure, Some(&function.value), &note)
    }

    /// Has the function `reader` of `gametree._answers` read an answer.
    fn read<'py>(&self, reader: &str, answer: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.answers.bind(answer.py()).call_method1(reader, (answer, self.turn.is_some()))
    }

    fn verdict(&self, position: &Position) -> Result<Verdict> {
        let Some(result) = of_one_part(&self.result, position) else { return Ok(Verdict::GoesOn) };
        if let Some(verdict) = self.known(position, |latest| latest.verdict.clone()) {
            return Ok(verdict);
        }
        let verdict = self.ask(result, position, |answer| self.read_verdict(&answer))?;
        self.known(position, |latest| latest.verdict = Some(verdict.clone()));
        Ok(verdict)
    }

    fn read_verdict(&self, answer: &Bound<'_, PyAny>) -> Answer<Verdict> {
        if answer.is_none() {
            return Ok(Verdict::GoesOn);
        }
        if let Some((_, verdict)) = self.results.iter().find(|(result, _)| answer.is(result)) {
            return Ok(verdict.clone());
        }
        if let Some(score) = whole_number(answer).filter(|_| self.turn.is_some()) {
            return Ok(Verdict::Ending(Ending::Score(score)));
        }
        let numbers: Vec<String> = self.read("payoffs", answer)?.extract()?;
        Ok(Verdict::Payoff(match &numbers[..] {
            [score] => Payoff::Score(score.parse()?),
            _ => Payoff::Each(numbers.iter().map(|number| number.parse()).collect::<Result<_>>()?),
        }))
    }

    fn player(&self, turn: &Function, position: &Position) -> Result<Player> {
        let read = |answer: Bound<'_, PyAny>| {
            let number = whole_number(&answer).filter(|number| (1..=2).contains(number));
            let number = number.map_or_else(|| self.read("player", &answer)?.extract(), Ok)?;
            Ok(if number == 1 { Player::First } else { Player::Second })
        };
        self.ask(turn, position, read).or_else(|error| {
            // Once `result` has spoken, no outcome hangs on the turn, so the rules need not know it.
            match (error.kind(), self.verdict(position)) {
                (ErrorKind::Input, Ok(Verdict::Winner(winner))) => Ok(winner.other()),
                (ErrorKind::Input, Ok(Verdict::Ending(_) | Verdict::Payoff(_))) => Ok(Player::First),
                _ => Err(error),
            }
        })
    }

    /// A dict's key names its move. Any other move goes by its target's spelling.
    fn name_of_move(&self, key: Option<&Bound<'_, PyAny>>, target: &Bound<'_, PyAny>) -> String {
        let spelling = || self.positions.get().position(target).map(|to| self.spell(&to));
        key.map_or_else(|| spelling().unwrap_or_else(|_| target.to_string()), ToString::to_string)
    }

    /// Gives the moves to `add`, until that wants no more.
    fn each_move(
        &self,
        answer: &Bound<'_, PyAny>,
        mut add: impl FnMut(Option<&Bound<'_, PyAny>>, Option<Fraction>, &Bound<'_, PyAny>) -> Answer<bool>,
    ) -> Answer<()> {
        let py = answer.py();
        if let Ok(list) = answer.cast_exact::<PyList>() {
            for target in list {
                if !add(None, None, &target)? {
                    break;
                }
            }
        } else if let Ok(named) = answer.cast_exact::<PyDict>() {
            for (name, target) in named {
                if !add(Some(&name), None, &target)? {
                    break;
                }
            }
        } else if answer.is_exact_instance_of::<PyTuple>()
            || answer.is_instance_of::<PyRange>()
            || answer.is_instance_of::<PyIterator>()
        {
            for (count, target) in (1_usize..).zip(answer.try_iter()?) {
                if count.is_multiple_of(MOVES_BETWEEN_SIGNAL_CHECKS) {
                    // No bytecode may run here, in which Python would do these two by itself.
                    py.detach(std::thread::yield_now);
                    py.check_signals()?;
                }
                if !add(None, None, &target?)? {
                    break;
                }
            }
        } else {
            let arguments = (answer, self.turn.is_some(), &self.positions, &self.example);
            for found in self.answers.bind(py).call_method1(intern!(py, "moves"), arguments)?.try_iter()? {
                let (name, weight, target): (Option<Bound<'_, PyAny>>, Option<String>, Bound<'_, PyAny>) =
                    found?.extract()?;
                if !add(name.as_ref(), weight.map(|weight| weight.parse()).transpose()?, &target)? {
                    break;
                }
            }
        }
        Ok(())
    }
}

impl Game for PythonGame {
    type Position = Position;

    fn moves(&self, position: &Position, moves: &mut Moves<'_, Position>) -> Result<()> {
        if let Some(parts) = position.parts() {
            return moves_in_parts(self, &parts, Position::of_parts, moves);
        }
        // A refusal is the library's own, and no fault of the function.
        let mut added = Ok(());
        self.ask(&self.moves, position, |answer| {
            self.each_move(&answer, |key, weight, target| {
                let to = self.positions.get().position(target)?;
                let name = || self.name_of_move(key, target);
                added = match weight {
                    Some(weight) => moves.add_by_chance(weight, to, name),
                    None => moves.add(to, name),
                };
                Ok(added.is_ok())
            })
        })?;
        added
    }

    fn spell(&self, position: &Position) -> String {
        Python::attach(|py| Positions::spelling(self.positions.bind(py), position, self.notation))
    }

    fn ending(&self, position: &Position) -> Result<Option<Ending>> {
        Ok(match self.verdict(position)? {
            Verdict::GoesOn | Verdict::Payoff(_) => None,
            Verdict::Ending(ending) => Some(ending),
            Verdict::Winner(winner) if self.turn(position)? == Some(winner) => Some(Ending::Win),
            Verdict::Winner(_) => Some(Ending::Loss),
        })
    }

    fn payoff(&self, position: &Position) -> Result<Option<Payoff>> {
        Ok(if let Verdict::Payoff(payoff) = self.verdict(position)? { Some(payoff) } else { None })
    }

    fn evaluate(&self, position: &Position) -> Result<Option<Fraction>> {
        let read =
            |answer: Bound<'_, PyAny>| Ok(self.read("estimate", &answer)?.extract::<String>()?.parse()?);
        of_one_part(&self.evaluate, position).map(|evaluate| self.ask(evaluate, position, read)).transpose()
    }

    fn turn(&self, position: &Position) -> Result<Option<Player>> {
        let Some(turn) = of_one_part(&self.turn, position) else { return Ok(None) };
        let player =
            self.known(position, |latest| latest.turn).map_or_else(|| self.player(turn, position), Ok)?;
        self.known(position, |latest| latest.turn = Some(player));
        Ok(Some(player))
    }

    fn label(&self, position: &Position) -> Result<Option<String>> {
        let Some(label) = &self.label else { return Ok(None) };
        if let Some(parts) = position.parts() {
            return label_of_parts(self, &parts);
        }
        self.ask(label, position, |answer| Ok(self.read("label", &answer)?.extract()?))
    }

    fn picture(&self, position: &Position) -> Result<Option<Picture>> {
        let Some(picture) = &self.picture else { return Ok(None) };
        if let Some(parts) = position.parts() {
            return picture_of_parts(self, &parts);
        }
        self.ask(picture, position, |answer| {
            let (piles, rows): (Option<Vec<u64>>, Option<Vec<String>>) =
                self.read("picture", &answer)?.extract()?;
            Ok(piles.map(Picture::piles).or_else(|| rows.map(Picture::board)))
        })
    }

    fn canonical(&self, position: Position) -> Result<Position> {
        let Some(canonical) = &self.canonical else { return Ok(position) };
        if let Some(parts) = position.parts() {
            return Position::of_parts(
                parts.into_iter().map(|part| self.canonical(part)).collect::<Result<_>>()?,
            );
        }
        self.ask(canonical, &position, |answer| {
            if answer.is_none() && !self.value(answer.py(), &position)?.is_none() {
                return Err(Error::new(ErrorKind::Input, "`canonical` returned None")
                    .hint("return the position that stands for this one, which may be the same one")
                    .into());
            }
            self.positions.get().position(&answer)
        })
    }

    fn parts(&self, position: &Position) -> Option<Vec<Position>> {
        position.parts()
    }

    fn numbers(&self, position: &Position) -> Option<Vec<i64>> {
        self.notation.numbers(&position.literal)
    }

    fn parse(&self, spelling: &str) -> Result<Option<Position>> {
        Python::attach(|py| {
            let positions = self.positions.get();
            // No object can be made from its spelling, so the library must search for the position.
            if positions.has_objects(py) {
                return Ok(None);
            }
            let typed = Position::from(self.notation.parse_parts(spelling)?);
            let like_the_start = || {
                let arguments = (positions.value(py, &typed)?, &self.example);
                positions.position(&py.import("gametree._objects")?.call_method1("in_types_of", arguments)?)
            };
            let note = format!("in reading the position {spelling}");
            like_the_start().map(Some).map_err(|failure| self.failures.explain(py, failure, None, &note))
        })
    }
}

/// The function, unless the position has fallen apart: the user's functions see one part at a time.
#[inline]
fn of_one_part<'a>(function: &'a Option<Function>, position: &Position) -> Option<&'a Function> {
    function.as_ref().filter(|_| position.literal.parts().is_none())
}

fn whole_number(answer: &Bound<'_, PyAny>) -> Option<i64> {
    answer.is_exact_instance_of::<PyInt>().then(|| answer.extract().ok()).flatten()
}
