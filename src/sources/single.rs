//! One game without parameters, as a family.

use std::cell::Cell;

use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{Arguments, Facts, Family, Game};

pub struct Single<G: Game> {
    name: String,
    /// Its graph takes it over, so it can be explored once.
    game: Cell<Option<G>>,
    /// At least one.
    starts: Vec<G::Position>,
    facts: Facts,
}

impl<G: Game> Single<G> {
    pub fn new(name: &str, game: G, starts: Vec<G::Position>, facts: Facts) -> Self {
        Self { name: name.to_owned(), game: Cell::new(Some(game)), starts, facts }
    }
}

impl<G: Game + 'static> Family for Single<G> {
    type Game = G;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn game(&self, _: &Arguments) -> Result<G> {
        self.game.take().ok_or_else(|| {
            Error::input(sentence!("single.single-game-can"))
                .advise(sentence!("single.implement-family-makes"))
        })
    }

    fn start(&self, _: &G, _: &Arguments) -> Result<G::Position> {
        Ok(self.starts[0].clone())
    }

    fn all_starts(&self, _: &G) -> Option<Vec<G::Position>> {
        Some(self.starts.clone())
    }

    fn facts(&self, _: &G) -> Facts {
        self.facts.clone()
    }
}
