//! What the functions may return, and what to say when they return something else.

use super::script::{RESULT_NAMES, ScriptValue, ValueType};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::rules::{Ending, Payoff, Picture, Player};

/// `player` and `payoff` are all that knows how many players a script may have.
const PLAYERS: [Player; 2] = [Player::First, Player::Second];

pub const CHANCE_HINT: &str = "give it pairs of a weight and a position, as in \
    `by_chance([(1, n + 1), (2, n + 2)])`, or a dict from names to such pairs";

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
    Error::input(format!("`{function}` returned {}", answer.describe()))
}

pub fn player<P>(answer: &dyn ScriptValue<P>) -> Result<Player> {
    match answer.value_type()? {
        ValueType::Integer(number) if (1..=PLAYERS.len() as i64).contains(&number) => {
            Ok(PLAYERS[number as usize - 1])
        }
        _ => Err(returned("turn", answer)
            .hint("return 1 for the first player or 2 for the second, also where there is no move left")),
    }
}

fn payoff<P>(answer: &dyn ScriptValue<P>) -> Result<Option<Payoff>> {
    if !matches!(answer.value_type()?, ValueType::List(length) if length == PLAYERS.len()) {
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
    let cure = match found {
        ValueType::Flag => by_order(
            "that does not say who has won; write `return FIRST_WINS if … else None`",
            "that does not say who has won; write `return LAST_MOVER_WINS if … else None`",
        ),
        ValueType::Chance => "return None here, and `by_chance(…)` from `moves`",
        ValueType::List(_) => by_order(
            "payoffs are two numbers, the first player's and the second's, as in `(3, 1)`",
            "payoffs need `def turn(p):`, returning 1 or 2",
        ),
        ValueType::Integer(_) | ValueType::Number(_) => by_order(
            "a score must lie between -2^63 and 2^63",
            "a score is the first player's, so it needs `def turn(p):`, returning 1 or 2",
        ),
        ValueType::Result(_) => by_order(
            "with `turn`, a player may move twice, so name the winner",
            "to tell the players apart, add `def turn(p):`, returning 1 or 2",
        ),
        _ => "",
    };
    let error = match answer.text() {
        _ if !cure.is_empty() => returned("result", answer).hint(cure),
        Ok(Some(text)) if RESULT_NAMES.contains(&&*text) => {
            returned("result", answer).hint(format!("write {text} without quotes"))
        }
        _ => returned("result", answer),
    };
    error.hint(by_order(
        "with `turn`, return None while play goes on, FIRST_WINS, SECOND_WINS, DRAW, a score or a pair of payoffs",
        "without `turn`, return None while play goes on, LAST_MOVER_WINS, LAST_MOVER_LOSES or DRAW",
    ))
}

pub fn estimate<P>(answer: &dyn ScriptValue<P>, order: TurnOrder) -> Result<Fraction> {
    score(answer)?.ok_or_else(|| {
        let whose = if order == TurnOrder::Scripted { "the first player" } else { "the player to move" };
        returned("evaluate", answer).hint(format!(
            "return one number between -2^63 and 2^63, which is higher the better it looks for {whose}"
        ))
    })
}

pub fn label<P>(answer: &dyn ScriptValue<P>) -> Result<Option<String>> {
    match (answer.value_type()?, answer.text()?) {
        (ValueType::None, _) => Ok(None),
        (_, Some(text)) => Ok(Some(text)),
        (ValueType::Picture(_), _) => {
            Err(Error::input("`label` returned a picture").hint("name the function `picture`"))
        }
        _ => {
            Err(returned("label", answer)
                .hint("return a short string, or None to show the position's spelling"))
        }
    }
}

pub fn picture<P>(answer: &dyn ScriptValue<P>) -> Result<Option<Picture>> {
    match answer.value_type()? {
        ValueType::None => Ok(None),
        ValueType::Picture(picture) => Ok(Some(picture)),
        _ => Err(returned("picture", answer)
            .hint(r#"return `draw_piles([3, 7])`, `draw_board(["X.O", "..."])` or None"#)),
    }
}

#[cold]
pub fn not_moves<P>(answer: &dyn ScriptValue<P>) -> Error {
    returned("moves", answer).hint(if matches!(answer.value_type(), Ok(ValueType::None)) {
        "every way through `moves` must return a list; `return []` says that there is no move"
    } else {
        "return a list of the next positions, even if there is only one, or a dict from names to them"
    })
}

/// Passes the key, the weight and the target of each outcome that `by_chance` was given to `add`.
pub fn each_outcome<P>(
    given: &dyn ScriptValue<P>,
    mut add: impl FnMut(Option<&dyn ScriptValue<P>>, Fraction, &dyn ScriptValue<P>) -> Result<()>,
) -> Result<()> {
    let was_given = |value: &dyn ScriptValue<P>, role: &str| {
        Error::input(format!("`by_chance` was given {}{role}", value.describe()))
    };
    if !matches!(given.value_type()?, ValueType::List(_) | ValueType::Collection) {
        return Err(was_given(given, "").hint(CHANCE_HINT));
    }
    let mut can_happen = false;
    given.each_item(&mut |key, pair| {
        if !matches!(pair.value_type()?, ValueType::List(2)) {
            return Err(was_given(pair, " as an outcome").hint(CHANCE_HINT));
        }
        let mut weight = None;
        pair.each_item(&mut |_, item| {
            if let Some(weight) = weight.take() {
                return add(key, weight, item);
            }
            weight = number(item)?.filter(|weight| *weight >= Fraction::ZERO);
            can_happen |= weight > Some(Fraction::ZERO);
            weight.as_ref().map(drop).ok_or_else(|| {
                was_given(item, " as a weight").hint(
                    "the weight comes before the position, and is a number of at least 0, such as 1 or `fraction(1, 6)`",
                )
            })
        })
    })?;
    can_happen.then_some(()).ok_or_else(|| {
        Error::input("`by_chance` was given no outcome with a weight above 0")
            .hint("where nothing can happen any more, end the game in `result`")
    })
}
