//! Grundy's game: split one pile into two unequal piles. Whoever cannot split loses.

use super::family::BuiltIn;
use super::heaps::HeapGame;
use super::piles::Piles;
use crate::solve::HeapMoves;

pub fn family() -> BuiltIn<HeapGame> {
    HeapGame::family("grundy", Piles::parameters(1, 7), |_| {
        Ok(HeapGame::Listed(HeapMoves { allows_equal_halves: false, ..HeapMoves::splitting(1) }))
    })
}
