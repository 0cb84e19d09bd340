//! The built-in games, a file for each. Their words are under `game.NAME` in each language.

mod choices;
mod chomp;
mod coin_split;
mod coin_table;
mod connect_four;
mod grundy;
mod nim;
mod piles;
mod queen;
mod race;
mod split_all;
mod stones;
mod subtract;
mod take_half;
mod tic_tac_toe;

use std::marker::PhantomData;

pub use self::stones::StonesMove;
use super::rules::Rules;
use crate::rules::Family;

/// The family of the game `G`.
pub struct BuiltIn<G>(PhantomData<G>);

/// In the order in which they are listed.
pub fn all() -> Vec<Rules> {
    vec![
        entry::<coin_split::CoinSplit>(),
        entry::<subtract::Subtract>(),
        entry::<race::Race>(),
        entry::<take_half::TakeHalf>(),
        entry::<split_all::SplitAll>(),
        entry::<nim::Nim>(),
        entry::<queen::Queen>(),
        entry::<chomp::Chomp>(),
        entry::<coin_table::CoinTable>(),
        entry::<choices::Choices>(),
        entry::<grundy::Grundy>(),
        entry::<tic_tac_toe::TicTacToe>(),
        entry::<stones::Stones>(),
        entry::<connect_four::ConnectFour>(),
    ]
}

fn entry<G>() -> Rules
where
    BuiltIn<G>: Family,
{
    let mut rules = Rules::of(BuiltIn::<G>(PhantomData));
    (rules.identity.typed, rules.identity.built_in) = (rules.identity.name.clone(), true);
    rules
}
