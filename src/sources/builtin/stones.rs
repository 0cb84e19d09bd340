//! The exam's game: add to, take from, multiply or divide one pile. Whoever brings the total to
//! `goal` or more, or to `down-to` or less, wins, but a total above `limit` loses.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::family::BuiltIn;
use crate::base::error::{Error, Result};
use crate::base::message::Hint;
use crate::base::sentence::{Sentence, sentence};
use crate::rules::{
    Arguments, Ending, Facts, Game, Kind, Moves, Parameter, ParameterValue, Picture, Scope, Steps, Theory,
    spelling,
};

pub struct Stones {
    operations: Vec<StonesMove>,
    goal: Option<u64>,
    down_to: Option<u64>,
    limit: Option<u64>,
}

/// The piles in their order. One or two are compared and hashed as a pair, far quicker than as a list.
#[derive(Clone, PartialEq, Eq)]
pub enum Heaps {
    /// With `NO_PILE` in the second place if there is one.
    Few([u64; 2]),
    Many(Box<[u64]>),
}

const NO_PILE: u64 = u64::MAX;

impl Heaps {
    fn new(piles: &[u64]) -> Self {
        match *piles {
            [only] => Self::Few([only, NO_PILE]),
            [first, second] => Self::Few([first, second]),
            _ => Self::Many(piles.into()),
        }
    }

    #[inline]
    fn piles(&self) -> &[u64] {
        match self {
            Self::Few(piles @ [_, NO_PILE]) => &piles[..1],
            Self::Few(piles) => piles,
            Self::Many(piles) => piles,
        }
    }

    #[inline]
    fn with(&self, index: usize, pile: u64) -> Self {
        match self {
            &Self::Few([first, second]) => Self::Few(if index == 0 { [pile, second] } else { [first, pile] }),
            Self::Many(piles) => Self::Many([&piles[..index], &[pile], &piles[index + 1..]].concat().into()),
        }
    }
}

impl Hash for Heaps {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            &Self::Few([first, second]) => (first, second).hash(state),
            Self::Many(piles) => piles.hash(state),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StonesMove {
    Add(u64),
    Take(u64),
    Multiply(u64),
    Divide(u64),
}

impl StonesMove {
    pub fn parse(text: &str) -> Result<Self> {
        let bad = |cause: Sentence| {
            Error::input(sentence!("stones.bad-move-moves", text, cause))
                .advise(sentence!("stones.move-xk-least"))
        };
        let mut characters = text.chars();
        let operation = match characters.next() {
            Some('+') => Self::Add,
            Some('-' | '−' | '–') => Self::Take,
            // The last two are Cyrillic, which is what a Russian keyboard gives.
            Some('x' | 'X' | '*' | '×' | '·' | 'х' | 'Х') => Self::Multiply,
            Some('/' | ':' | '÷') => Self::Divide,
            _ => return Err(bad(sentence!("stones.no-sign"))),
        };
        Ok(operation(spelling::number(characters.as_str(), 1).map_err(bad)?.unsigned_abs()))
    }

    #[inline]
    fn apply(self, pile: u64) -> Option<u64> {
        let after = match self {
            Self::Add(amount) => pile + amount,
            Self::Take(amount) => pile.checked_sub(amount)?,
            Self::Multiply(factor) => pile.saturating_mul(factor),
            Self::Divide(divisor) => pile / divisor,
        };
        (after != pile).then_some(after)
    }
}

impl fmt::Display for StonesMove {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add(amount) => write!(out, "+{amount}"),
            Self::Take(amount) => write!(out, "-{amount}"),
            Self::Multiply(factor) => write!(out, "×{factor}"),
            Self::Divide(divisor) => write!(out, "/{divisor}"),
        }
    }
}

pub fn family() -> BuiltIn<Stones> {
    let moves = ParameterValue::Words(vec!["+1".to_owned(), "x2".to_owned()]);
    let optional = |name: &str| Parameter::new(name, Scope::Rules, Kind::Number { least: 0 }, None);
    BuiltIn {
        name: "stones",
        parameters: vec![
            Parameter::piles(&[7, 31]),
            Parameter::new("moves", Scope::Rules, Kind::Words, Some(moves)),
            Parameter::number("goal", Scope::Rules, 0, 77),
            optional("down-to").in_place_of("goal"),
            optional("limit"),
        ],
        game,
        start: |_, arguments| {
            Ok(Heaps::new(&Vec::from_iter(arguments.list("piles").iter().map(|pile| pile.unsigned_abs()))))
        },
        facts: |game| Facts { theory: game.steps().map(Theory::Steps), ..Facts::default() },
    }
}

fn game(arguments: &Arguments) -> Result<Stones> {
    let mut operations = Vec::new();
    if let Some(ParameterValue::Words(words)) = arguments.get("moves") {
        for word in words {
            let operation = StonesMove::parse(word)?;
            if !operations.contains(&operation) {
                operations.push(operation);
            }
        }
    }
    let [goal, down_to, limit] =
        ["goal", "down-to", "limit"].map(|name| arguments.optional_number(name).map(i64::unsigned_abs));
    Ok(Stones { operations, goal, down_to, limit })
}

impl Stones {
    /// The game as a race or as Bachet's game, which it is when played on one pile.
    fn steps(&self) -> Option<Steps> {
        let rising = self.goal.is_some();
        let size = |operation: &StonesMove| match (*operation, rising, self.limit) {
            (StonesMove::Add(size), true, None) | (StonesMove::Take(size), false, None) => Some(size as i64),
            _ => None,
        };
        let mut sizes = self.operations.iter().map(size).collect::<Option<Vec<i64>>>()?;
        sizes.sort_unstable();
        Some(Steps { sizes, end: self.goal.or(self.down_to)? as i64, rising })
    }
}

impl Game for Stones {
    type Position = Heaps;

    fn moves(&self, heaps: &Heaps, moves: &mut Moves<'_, Heaps>) -> Result<()> {
        for (index, &pile) in heaps.piles().iter().enumerate() {
            for &operation in &self.operations {
                let Some(changed) = operation.apply(pile) else { continue };
                if changed > spelling::LARGEST_NUMBER as u64 {
                    return Err(Error::limit(sentence!("stones.passes-limit-stones", pile, operation))
                        .advise(sentence!("stones.end-game-sooner"))
                        .advise(Hint::look_ahead()));
                }
                moves.add(heaps.with(index, changed), || {
                    if heaps.piles().len() == 1 {
                        operation.to_string()
                    } else {
                        format!("{pile}{operation}")
                    }
                })?;
            }
        }
        Ok(())
    }

    fn spell(&self, heaps: &Heaps) -> String {
        spelling::commas(heaps.piles())
    }

    fn ending(&self, heaps: &Heaps) -> Result<Option<Ending>> {
        let total = heaps.piles().iter().fold(0_u64, |total, &pile| total.saturating_add(pile));
        let reached =
            self.goal.is_some_and(|goal| total >= goal) || self.down_to.is_some_and(|end| total <= end);
        Ok(if self.limit.is_some_and(|limit| total > limit) {
            Some(Ending::Win)
        } else {
            reached.then_some(Ending::Loss)
        })
    }

    fn picture(&self, heaps: &Heaps) -> Result<Option<Picture>> {
        Ok(Some(Picture::piles(heaps.piles().iter().copied())))
    }

    fn canonical(&self, heaps: Heaps) -> Result<Heaps> {
        let mut piles = smallvec::SmallVec::<[u64; 4]>::from_slice(heaps.piles());
        piles.sort_unstable();
        Ok(Heaps::new(&piles))
    }

    fn parse(&self, spelling: &str) -> Result<Option<Heaps>> {
        Ok(Some(Heaps::new(&spelling::numbers(spelling, "the sizes of its piles, such as 7,31")?)))
    }
}
