//! The built-in games, and what each adds to [`Game`] to be one.

use crate::base::error::Result;
use crate::graph::Batch;
use crate::graph::Explored;
use crate::rules::parameter::{Arguments, Parameter};
use crate::rules::{Facts, Game};

pub static BUILT_IN: &[Entry] = &[
    entry::<super::coin_split::CoinSplit>(),
    entry::<super::subtract::Subtract>(),
    entry::<super::race::Race>(),
    entry::<super::take_half::TakeHalf>(),
    entry::<super::split_all::SplitAll>(),
    entry::<super::nim::Nim>(),
    entry::<super::queen::Queen>(),
    entry::<super::chomp::Chomp>(),
    entry::<super::coin_table::CoinTable>(),
    entry::<super::choices::Choices>(),
    entry::<super::grundy::Grundy>(),
    entry::<super::tic_tac_toe::TicTacToe>(),
    entry::<super::stones::Stones>(),
];

/// A game with parameters. Its words are under `game.NAME` in each language's file.
pub trait BuiltIn: Game + Sized + 'static {
    const NAME: &'static str;

    fn parameters() -> Vec<Parameter>;

    /// The rules. They may depend only on the parameters of the rules.
    fn new(arguments: &Arguments) -> Result<Self>;

    fn start(&self, arguments: &Arguments) -> Result<Self::Position>;

    fn facts(&self) -> Facts {
        Facts::obvious(None)
    }
}

#[derive(Debug)]
pub struct Entry {
    pub name: &'static str,
    pub parameters: fn() -> Vec<Parameter>,
    pub explore: fn(Batch<'_, '_>) -> Result<Explored>,
}

const fn entry<G: BuiltIn>() -> Entry {
    Entry { name: G::NAME, parameters: G::parameters, explore: explore::<G> }
}

fn explore<G: BuiltIn>(batch: Batch<'_, '_>) -> Result<Explored> {
    let game = G::new(&batch.arguments)?;
    let facts = game.facts();
    batch.explore(game, facts, G::start)
}
