//! A [`Script`] as a [`Game`].

use std::cell::{Cell, RefCell, RefMut};

use super::answers::{self, TurnOrder, Verdict};
use super::script::{RuleFunction, Script, ScriptPosition, ScriptValue, ValueType};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::rules::{
    Element, Ending, Game, Moves, Payoff, Picture, Player, Unfit, label_of_parts, moves_in_parts, not_a_part,
    picture_of_parts,
};

/// The game that a script's functions describe. They see one part of a position at a time.
pub struct ScriptedGame<S: Script> {
    /// The functions.
    pub script: S,
    order: TurnOrder,
    /// Several questions about one position come in a row.
    latest: RefCell<Answers<S::Position>>,
    moves_made: Cell<usize>,
}

#[derive(Default)]
struct Answers<P> {
    position: P,
    verdict: Option<Verdict>,
    seat: Option<usize>,
}

impl<S: Script> ScriptedGame<S> {
    /// The game of these functions.
    pub fn new(script: S) -> Self {
        let order = if script.has(RuleFunction::Turn) { TurnOrder::Scripted } else { TurnOrder::Alternating };
        Self { script, order, latest: RefCell::default(), moves_made: Cell::new(0) }
    }

    /// How many moves the script has given.
    pub fn moves_made(&self) -> usize {
        self.moves_made.get()
    }

    #[inline]
    fn target(&self, target: &dyn ScriptValue<S::Position>) -> Result<S::Position> {
        self.moves_made.update(|made| made.wrapping_add(1));
        target.position()
    }

    #[inline]
    fn known(&self, position: &S::Position) -> RefMut<'_, Answers<S::Position>> {
        let mut latest = self.latest.borrow_mut();
        if latest.position != *position {
            *latest = Answers { position: position.clone(), verdict: None, seat: None };
        }
        latest
    }

    #[inline]
    fn verdict(&self, position: &S::Position) -> Result<Verdict> {
        if !self.script.has(RuleFunction::Result) || position.parts().is_some() {
            return Ok(Verdict::GoesOn);
        }
        let mut known = self.known(position);
        if let Some(verdict) = &known.verdict {
            return Ok(verdict.clone());
        }
        let verdict = self
            .script
            .call(RuleFunction::Result, position, |answer| answers::verdict(answer, self.order))?;
        Ok(known.verdict.insert(verdict).clone())
    }

    fn mover(&self, position: &S::Position) -> Result<usize> {
        if let Some(seat) = self.known(position).seat {
            return Ok(seat);
        }
        let seat = self.script.call(RuleFunction::Turn, position, answers::seat).or_else(|error| {
            // Where `result` has ended the game, no outcome depends on the turn, so `turn` may fail.
            match (error.kind(), self.verdict(position)) {
                (ErrorKind::Input, Ok(Verdict::Winner(winner))) => Ok(usize::from(winner == Player::First)),
                (ErrorKind::Input, Ok(Verdict::Ending(_) | Verdict::Payoff(_))) => Ok(0),
                _ => Err(error),
            }
        })?;
        Ok(*self.known(position).seat.insert(seat))
    }

    /// A dict's key names its move. Any other move goes by its target's spelling.
    fn name_of_move(
        &self,
        key: Option<&dyn ScriptValue<S::Position>>,
        target: &dyn ScriptValue<S::Position>,
    ) -> String {
        let spelling = || target.position().map_or_else(|_| target.describe(), |to| self.spell(&to));
        key.and_then(|key| key.text().ok()?).unwrap_or_else(spelling)
    }
}

impl<S: Script> Game for ScriptedGame<S> {
    type Position = S::Position;

    fn moves(&self, position: &S::Position, moves: &mut Moves<'_, S::Position>) -> Result<()> {
        if let Some(parts) = position.parts() {
            return moves_in_parts(self, &parts, S::Position::of_parts, moves);
        }
        // When `moves` takes no more, that is no fault of the function, so the error goes round `call`.
        let mut is_full = false;
        self.script.call(RuleFunction::Moves, position, |answer| {
            let added = match answer.value_type()? {
                ValueType::List(_) | ValueType::Collection => answer.each_item(&mut |key, target| {
                    moves
                        .add(self.target(target)?, || self.name_of_move(key, target))
                        .inspect_err(|_| is_full = true)
                }),
                ValueType::Chance if self.order == TurnOrder::Scripted => {
                    answer.each_item(&mut |_, given| {
                        answers::each_outcome(given, |key, weight, target| {
                            moves.add_by_chance(weight, self.target(target)?, || {
                                self.name_of_move(key, target)
                            })
                        })
                    })
                }
                ValueType::Chance => Err(Error::input(sentence!("game.chance-needs-function"))
                    .advise(sentence!("game.add-def-turn"))),
                _ => Err(answers::not_moves(answer)),
            };
            if is_full { Ok(added) } else { added.map(Ok) }
        })?
    }

    fn spell(&self, position: &S::Position) -> String {
        self.script.spell(position)
    }

    fn ending(&self, position: &S::Position) -> Result<Option<Ending>> {
        Ok(match self.verdict(position)? {
            Verdict::GoesOn | Verdict::Payoff(_) => None,
            Verdict::Ending(ending) => Some(ending),
            Verdict::Winner(winner) if self.turn(position)? == Some(winner) => Some(Ending::Win),
            Verdict::Winner(_) => Some(Ending::Loss),
        })
    }

    fn payoff(&self, position: &S::Position) -> Result<Option<Payoff>> {
        Ok(match self.order {
            TurnOrder::Scripted if let Verdict::Payoff(payoff) = self.verdict(position)? => Some(payoff),
            _ => None,
        })
    }

    fn evaluate(&self, position: &S::Position) -> Result<Option<Fraction>> {
        if !self.script.has(RuleFunction::Evaluate) || position.parts().is_some() {
            return Ok(None);
        }
        self.script
            .call(RuleFunction::Evaluate, position, |answer| answers::estimate(answer, self.order))
            .map(Some)
    }

    fn turn(&self, position: &S::Position) -> Result<Option<Player>> {
        if self.order == TurnOrder::Alternating {
            return Ok(None);
        }
        if position.parts().is_some() {
            return Err(not_a_part(&self.spell(position), Unfit::Turns));
        }
        Ok(Some(if self.mover(position)? == 0 { Player::First } else { Player::Second }))
    }

    /// `turn` has been asked first, and has reported any fault.
    fn seat(&self, position: &S::Position) -> Option<usize> {
        let is_asked =
            self.order == TurnOrder::Scripted && matches!(self.verdict(position), Ok(Verdict::GoesOn));
        is_asked.then(|| self.mover(position).ok()).flatten().filter(|&seat| seat >= 2)
    }

    fn label(&self, position: &S::Position) -> Result<Option<String>> {
        match position.parts() {
            _ if !self.script.has(RuleFunction::Label) => Ok(None),
            Some(parts) => label_of_parts(self, &parts),
            None => self.script.call(RuleFunction::Label, position, answers::label),
        }
    }

    fn picture(&self, position: &S::Position) -> Result<Option<Picture>> {
        match position.parts() {
            _ if !self.script.has(RuleFunction::Picture) => Ok(None),
            Some(parts) => picture_of_parts(self, &parts),
            None => self.script.call(RuleFunction::Picture, position, answers::picture),
        }
    }

    fn canonical(&self, position: S::Position) -> Result<S::Position> {
        if !self.script.has(RuleFunction::Canonical) {
            return Ok(position);
        }
        if let Some(parts) = position.parts() {
            return S::Position::of_parts(
                parts.into_iter().map(|part| self.canonical(part)).collect::<Result<_>>()?,
            );
        }
        let is_none = |position: &S::Position| position.literal().elements().read() == Element::None;
        self.script.call(RuleFunction::Canonical, &position, |answer| match answer.position()? {
            image if is_none(&image) && !is_none(&position) => {
                Err(Error::input(sentence!("game.canonical-returned-none"))
                    .advise(sentence!("game.return-position-stands")))
            }
            image => Ok(image),
        })
    }

    fn parts(&self, position: &S::Position) -> Option<Vec<S::Position>> {
        position.parts()
    }

    fn numbers(&self, position: &S::Position) -> Option<Vec<i64>> {
        self.script.notation().numbers(position.literal())
    }

    fn parse(&self, spelling: &str) -> Result<Option<S::Position>> {
        self.script.parse(spelling)
    }
}
