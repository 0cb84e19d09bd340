//! Take any amount from one pile. Whoever takes the last match wins.

use super::family::BuiltIn;
use super::heaps::HeapGame;
use crate::rules::{Facts, Parameter, Theory};

pub fn family() -> BuiltIn<HeapGame> {
    let family = HeapGame::family("nim", vec![Parameter::piles(&[1, 3, 5, 7])], |_| Ok(HeapGame::Nim));
    BuiltIn { facts: |_| Facts::obvious(Some(Theory::Binary)), ..family }
}
