//! Split one pile into two, each of at least `min` coins. Whoever cannot split loses.

use super::family::BuiltIn;
use super::heaps::HeapGame;
use super::piles::Piles;
use crate::rules::{Parameter, Scope};
use crate::solve::HeapMoves;

pub fn family() -> BuiltIn<HeapGame> {
    let parameters = [Piles::parameters(1, 10), vec![Parameter::number("min", Scope::Rules, 1, 2)]];
    HeapGame::family("coin-split", parameters.concat(), |arguments| {
        Ok(HeapGame::Listed(HeapMoves::splitting(arguments.number("min"))))
    })
}
