//! What the file of a built-in game fills in.

use crate::base::error::Result;
use crate::rules::{Arguments, Facts, Family, Game, Parameter};

/// The fields are the methods of [`Family`].
pub struct BuiltIn<G: Game> {
    pub name: &'static str,
    pub parameters: Vec<Parameter>,
    pub game: fn(&Arguments) -> Result<G>,
    pub start: fn(&G, &Arguments) -> Result<G::Position>,
    pub facts: fn(&G) -> Facts,
}

impl<G: Game + 'static> Family for BuiltIn<G> {
    type Game = G;

    fn name(&self) -> String {
        self.name.to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        self.parameters.clone()
    }

    fn game(&self, arguments: &Arguments) -> Result<G> {
        (self.game)(arguments)
    }

    fn start(&self, game: &G, arguments: &Arguments) -> Result<G::Position> {
        (self.start)(game, arguments)
    }

    fn facts(&self, game: &G) -> Facts {
        (self.facts)(game)
    }
}
