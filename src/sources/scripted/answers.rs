//! What the functions may return, and what to say when they return something else.

use super::script::{RESULT_NAMES, ScriptValue, ValueType};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::rules::{Ending, Payoff, Picture, Player};

const MOST_PLAYERS: usize = 100;

#[cfg(feature = "rule-files")]
pub const CHANCE_HINT: crate::base::sentence::Sentence = sentence!("answers.give-pairs-weight");

/// How it is known whose turn it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnOrder {
    Alternating,
    /// The script has a function `turn`.
    Scripted,
}

/// What `result` has said.
#[derive(Clone)]
pub enum Verdict {
    GoesOn,
    Ending(Ending),
    Winner(Player),
    Payoff(Payoff),
}

fn returned<P>(function: &str, answer: &dyn ScriptValue<P>) -> Error {
    Error::input(sentence!("answers.returned", function, answer = answer.describe()))
}

/// The mover's place among the payoffs, from 0.
pub fn seat<P>(answer: &dyn ScriptValue<P>) -> Result<usize> {
    match answer.value_type()? {
        ValueType::Integer(number) if (1..=MOST_PLAYERS as i64).contains(&number) => Ok(number as usize - 1),
        _ => Err(returned("turn", answer).advise(sentence!("answers.return-first-player"))),
    }
}

fn payoff<P>(answer: &dyn ScriptValue<P>) -> Result<Option<Payoff>> {
    if !matches!(answer.value_type()?, ValueType::List(2..=MOST_PLAYERS)) {
        return Ok(score(answer)?.map(Payoff::Score));
    }
    let mut scores = Vec::new();
    answer.each_item(&mut |_, item| score(item).map(|score| scores.push(score)))?;
    Ok(scores.into_iter().collect::<Option<_>>().map(Payoff::Each))
}

fn number<P>(value: &dyn ScriptValue<P>) -> Result<Option<Fraction>> {
    Ok(match value.value_type()? {
        ValueType::Integer(number) => Some(number.into()),
        ValueType::Number(number) => number,
        _ => None,
    })
}

fn score<P>(value: &dyn ScriptValue<P>) -> Result<Option<Fraction>> {
    Ok(number(value)?.filter(|score| (Fraction::from(i64::MIN)..=Fraction::from(i64::MAX)).contains(score)))
}

#[inline]
pub fn verdict<P>(answer: &dyn ScriptValue<P>, order: TurnOrder) -> Result<Verdict> {
    use TurnOrder::{Alternating, Scripted};
    Ok(match (answer.value_type()?, order) {
        (ValueType::None, _) => Verdict::GoesOn,
        (ValueType::Result("DRAW"), _) => Verdict::Ending(Ending::Draw),
        (ValueType::Result("LAST_MOVER_WINS"), Alternating) => Verdict::Ending(Ending::Loss),
        (ValueType::Result("LAST_MOVER_LOSES"), Alternating) => Verdict::Ending(Ending::Win),
        (ValueType::Result("FIRST_WINS"), Scripted) => Verdict::Winner(Player::First),
        (ValueType::Result("SECOND_WINS"), Scripted) => Verdict::Winner(Player::Second),
        (ValueType::Integer(score), Scripted) => Verdict::Ending(Ending::Score(score)),
        (_, Scripted) if let Some(payoff) = payoff(answer)? => Verdict::Payoff(payoff),
        (found, _) => return Err(not_a_result(answer, &found, order)),
    })
}

#[cold]
fn not_a_result<P>(answer: &dyn ScriptValue<P>, found: &ValueType, order: TurnOrder) -> Error {
    let by_order = |scripted, alternating| if order == TurnOrder::Scripted { scripted } else { alternating };
    let cure = || {
        Some(match found {
            ValueType::Flag => {
                by_order(sentence!("answers.not-say-who"), sentence!("answers.not-say-who-won"))
            }
            ValueType::Chance => sentence!("answers.return-none-chance"),
            ValueType::List(_) => {
                by_order(sentence!("answers.payoffs-two-numbers"), sentence!("answers.payoffs-need-def"))
            }
            ValueType::Integer(_) | ValueType::Number(_) => {
                by_order(sentence!("answers.score-must-lie"), sentence!("answers.score-first-players"))
            }
            ValueType::Result(_) => {
                by_order(sentence!("answers.turn-player-may"), sentence!("answers.tell-players-apart"))
            }
            _ => sentence!(
                "answers.write-without-quotes",
                text = answer.text().ok()?.filter(|text| RESULT_NAMES.contains(&&**text))?
            ),
        })
    };
    cure()
        .into_iter()
        .fold(returned("result", answer), Error::advise)
        .advise(by_order(sentence!("answers.turn-return-none"), sentence!("answers.without-turn-return")))
}

pub fn estimate<P>(answer: &dyn ScriptValue<P>, order: TurnOrder) -> Result<Fraction> {
    score(answer)?.ok_or_else(|| {
        let whose = if order == TurnOrder::Scripted { "the first player" } else { "the player to move" };
        returned("evaluate", answer).advise(sentence!("answers.return-one-number", whose))
    })
}

pub fn label<P>(answer: &dyn ScriptValue<P>) -> Result<Option<String>> {
    match (answer.value_type()?, answer.text()?) {
        (ValueType::None, _) => Ok(None),
        (_, Some(text)) => Ok(Some(text)),
        (ValueType::Picture(_), _) => Err(Error::input(sentence!("answers.label-returned-picture"))
            .advise(sentence!("answers.name-function-picture"))),
        _ => Err(returned("label", answer).advise(sentence!("answers.return-short-string"))),
    }
}

pub fn picture<P>(answer: &dyn ScriptValue<P>) -> Result<Option<Picture>> {
    match answer.value_type()? {
        ValueType::None => Ok(None),
        ValueType::Picture(picture) => Ok(Some(picture)),
        _ => Err(returned("picture", answer).advise(sentence!("answers.return-draw-piles"))),
    }
}

#[cold]
pub fn not_moves<P>(answer: &dyn ScriptValue<P>) -> Error {
    returned("moves", answer).advise(if matches!(answer.value_type(), Ok(ValueType::None)) {
        sentence!("answers.every-way-through")
    } else {
        sentence!("answers.return-list-next")
    })
}

/// Passes the key, the weight and the target of each outcome that `by_chance` was given to `add`.
pub fn each_outcome<P>(
    given: &dyn ScriptValue<P>,
    mut add: impl FnMut(Option<&dyn ScriptValue<P>>, Fraction, &dyn ScriptValue<P>) -> Result<()>,
) -> Result<()> {
    let was_given = |value: &dyn ScriptValue<P>, role: &str| {
        Error::input(sentence!("answers.chance-given", value = value.describe(), role))
    };
    if !matches!(given.value_type()?, ValueType::List(_) | ValueType::Collection) {
        return Err(was_given(given, "").advise(sentence!("answers.give-pairs-weight")));
    }
    let mut can_happen = false;
    given.each_item(&mut |key, pair| {
        if !matches!(pair.value_type()?, ValueType::List(2)) {
            return Err(was_given(pair, " as an outcome").advise(sentence!("answers.give-pairs-weight")));
        }
        let mut weight = None;
        pair.each_item(&mut |_, item| {
            if let Some(weight) = weight.take() {
                return add(key, weight, item);
            }
            weight = number(item)?.filter(|weight| *weight >= Fraction::ZERO);
            can_happen |= weight > Some(Fraction::ZERO);
            weight.as_ref().map(drop).ok_or_else(|| {
                was_given(item, " as a weight").advise(sentence!("answers.weight-comes-before"))
            })
        })
    })?;
    can_happen.then_some(()).ok_or_else(|| {
        Error::input(sentence!("answers.chance-given-no")).advise(sentence!("answers.where-nothing-can"))
    })
}
