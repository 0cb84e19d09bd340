//! What a file's functions may return, and what to say when they return something else.

use starlark::values::{UnpackValue, Value};

use super::position::Position;
use super::values::{
    DRAW, FIRST_WINS, LAST_MOVER_LOSES, LAST_MOVER_WINS, RESULTS, SECOND_WINS, describe, members, name_of,
};
use super::{chance, fractions};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::rules::{Ending, Payoff, Player};

pub enum Verdict {
    Ending(Ending),
    Winner(Player),
    Payoff(Payoff),
}

pub fn read_verdict(answer: Value<'_>, has_turn: bool) -> Result<Verdict> {
    let score = || i64::unpack_value(answer).ok().flatten();
    Ok(match (answer.unpack_str(), has_turn) {
        (Some(DRAW), _) => Verdict::Ending(Ending::Draw),
        (Some(LAST_MOVER_WINS), false) => Verdict::Ending(Ending::Loss),
        (Some(LAST_MOVER_LOSES), false) => Verdict::Ending(Ending::Win),
        (Some(FIRST_WINS), true) => Verdict::Winner(Player::First),
        (Some(SECOND_WINS), true) => Verdict::Winner(Player::Second),
        (None, true) if let Some(score) = score() => Verdict::Ending(Ending::Score(score)),
        (None, true) if let Some(payoff) = payoff(answer) => Verdict::Payoff(payoff),
        _ => return Err(not_a_result(answer, has_turn)),
    })
}

fn payoff(answer: Value<'_>) -> Option<Payoff> {
    match members(answer) {
        Some(pair @ [_, _]) => pair.iter().map(|&part| score(part)).collect::<Option<_>>().map(Payoff::Each),
        _ => score(answer).map(Payoff::Score),
    }
}

/// A number, if it is in the range of scores.
fn score(answer: Value<'_>) -> Option<Fraction> {
    fractions::number(answer)
        .filter(|score| (Fraction::from(i64::MIN)..=Fraction::from(i64::MAX)).contains(score))
}

pub fn read_estimate(answer: Value<'_>, has_turn: bool) -> Result<Fraction> {
    score(answer).ok_or_else(|| {
        let whose = if has_turn { "the first player" } else { "the player to move" };
        Error::input(format!("`evaluate` returned {}", describe(answer))).hint(format!(
            "return one number between -2^63 and 2^63, which is higher the better it looks for {whose}"
        ))
    })
}

#[cold]
fn not_a_result(answer: Value<'_>, has_turn: bool) -> Error {
    let error = Error::input(format!("`result` returned {}", describe(answer)));
    let is_among = |texts: [&str; 5]| answer.unpack_str().is_some_and(|text| texts.contains(&text));
    let win = if has_turn { "FIRST_WINS" } else { "LAST_MOVER_WINS" };
    let error = match (answer.get_type(), has_turn) {
        ("bool", _) => {
            error.hint(format!("that does not say who has won; write `return {win} if … else None`"))
        }
        _ if chance::given(answer).is_some() => {
            error.hint("return None here, and `by_chance(…)` from `moves`")
        }
        ("tuple" | "list", true) => {
            error.hint("payoffs are two numbers, the first player's and the second's, as in `(3, 1)`")
        }
        ("tuple" | "list", false) => error.hint("payoffs need `def turn(p):`, returning 1 or 2"),
        ("int" | "float" | "struct", true) => error.hint("a score must lie between -2^63 and 2^63"),
        ("int" | "float" | "struct", false) => {
            error.hint("a score is the first player's, so it needs `def turn(p):`, returning 1 or 2")
        }
        (_, true) if is_among(RESULTS) => {
            error.hint("with `turn`, a player may move twice, so name the winner")
        }
        (_, false) if is_among(RESULTS) => {
            error.hint("to tell the players apart, add `def turn(p):`, returning 1 or 2")
        }
        _ if is_among(RESULTS.map(name_of)) => {
            error.hint(format!("write {} without quotes", answer.to_str()))
        }
        _ => error,
    };
    error.hint(if has_turn {
        "with `turn`, return None while play goes on, FIRST_WINS, SECOND_WINS, DRAW, a score or a pair of payoffs"
    } else {
        "without `turn`, return None while play goes on, LAST_MOVER_WINS, LAST_MOVER_LOSES or DRAW"
    })
}

pub fn read_player(answer: Value<'_>) -> Result<Player> {
    match answer.unpack_i32() {
        Some(1) => Ok(Player::First),
        Some(2) => Ok(Player::Second),
        _ => Err(Error::input(format!("`turn` returned {}", describe(answer)))
            .hint("return 1 for the first player or 2 for the second, also where there is no move left")),
    }
}

#[cold]
pub fn not_moves(answer: Value<'_>) -> Error {
    Error::input(format!("`moves` returned {}", describe(answer))).hint(if answer.is_none() {
        "every way through `moves` must return a list; `return []` says that there is no move"
    } else {
        "return a list of the next positions, even if there is only one, or a dict from names to them"
    })
}

/// A value as text to show, if it is no larger than a position may be.
pub fn text_of(value: Value<'_>) -> Option<String> {
    let fits = value.get_type() == "float" || Position::fits(value);
    if fits { Some(value.to_str()) } else { fractions::proper(value).map(|ratio| ratio.to_string()) }
}
