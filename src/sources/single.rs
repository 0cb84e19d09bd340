//! One game with one start, as a family.

use std::cell::Cell;

use crate::base::error::{Error, Result};
use crate::rules::{Arguments, Family, Game};

pub struct Single<G: Game> {
    name: String,
    /// Its graph takes it over, so it can be explored once.
    game: Cell<Option<G>>,
    start: G::Position,
}

impl<G: Game> Single<G> {
    pub fn new(name: &str, game: G, start: G::Position) -> Self {
        Self { name: name.to_owned(), game: Cell::new(Some(game)), start }
    }
}

impl<G: Game + 'static> Family for Single<G> {
    type Game = G;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn game(&self, _: &Arguments) -> Result<G> {
        self.game.take().ok_or_else(|| {
            Error::input("a single game can be explored only once")
                .hint("implement `Family`, which makes it anew")
        })
    }

    fn start(&self, _: &G, _: &Arguments) -> Result<G::Position> {
        Ok(self.start.clone())
    }
}
