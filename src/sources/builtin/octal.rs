//! Octal games: take from one heap, and leave as many heaps as the code allows. Whoever cannot move loses.

use super::family::BuiltIn;
use super::heaps::HeapGame;
use super::piles::Piles;
use crate::rules::{Kind, OctalCode, Parameter, ParameterValue, Scope};
use crate::solve::{HeapMoves, Take};

/// The names by which a code can be asked for as a game.
pub const NAMED_CODES: [(&str, &str); 4] =
    [("kayles", "0.77"), ("dawsons-chess", "0.137"), ("dawson", "0.137"), ("dawsons-kayles", "0.07")];

/// The games of all codes, of which `code` is the default.
pub fn family(code: &str) -> BuiltIn<HeapGame> {
    let code = Parameter::new("code", Scope::Rules, Kind::Text, Some(ParameterValue::Text(code.to_owned())));
    HeapGame::family("octal", [vec![code], Piles::parameters(0, 7)].concat(), |arguments| {
        let take = |(amount, digit): (u64, u8)| Take {
            amount,
            leaves_none: digit & 1 != 0,
            leaves_one: digit & 2 != 0,
            leaves_two: digit & 4 != 0,
        };
        let takes = OctalCode::of(arguments)?.digits().map(take).collect();
        Ok(HeapGame::Listed(HeapMoves { takes, least: 1, allows_equal_halves: true, is_octal: true }))
    })
}
