//! The built-in games, a file for each. Their words are under `game.NAME` in each language.

mod choices;
mod chomp;
mod coin_split;
mod coin_table;
mod connect_four;
mod grundy;
mod heaps;
mod nim;
mod octal;
mod piles;
mod queen;
mod race;
mod split_all;
mod stones;
mod subtract;
mod take_half;
mod tic_tac_toe;

use std::marker::PhantomData;
use std::rc::Rc;

pub use self::stones::StonesMove;
use super::data::RandomTree;
use super::rules::Rules;
use crate::rules::Family;

/// The family of the game `G`.
pub struct BuiltIn<G>(PhantomData<G>);

/// In the order in which they are listed.
pub fn all() -> Vec<Rules> {
    vec![
        of_heaps::<coin_split::CoinSplit>(),
        entry::<subtract::Subtract>(),
        entry::<race::Race>(),
        entry::<take_half::TakeHalf>(),
        entry::<split_all::SplitAll>(),
        of_heaps::<nim::Nim>(),
        entry::<queen::Queen>(),
        entry::<chomp::Chomp>(),
        entry::<coin_table::CoinTable>(),
        entry::<choices::Choices>(),
        of_heaps::<grundy::Grundy>(),
        entry::<tic_tac_toe::TicTacToe>(),
        entry::<stones::Stones>(),
        entry::<connect_four::ConnectFour>(),
        built_in(RandomTree),
        octal(),
    ]
}

/// The game of this name, or the octal game that is known by it.
pub fn named(name: &str) -> Option<Rules> {
    let Some((_, code)) = octal::NAMED_CODES.iter().find(|(known, _)| *known == name) else {
        return all().into_iter().find(|rules| rules.name() == name);
    };
    let mut rules = Rules { parameters: octal::parameters(code).into(), ..octal() };
    name.clone_into(&mut rules.identity.typed);
    Some(rules)
}

/// All the names that `named` knows.
pub fn names() -> impl Iterator<Item = String> {
    all()
        .into_iter()
        .map(|rules| rules.identity.name)
        .chain(octal::NAMED_CODES.map(|(name, _)| name.to_owned()))
}

fn octal() -> Rules {
    Rules { prefers_parts: true, ..of_heaps::<octal::Octal>() }
}

fn of_heaps<G>() -> Rules
where
    BuiltIn<G>: Family<Game: heaps::HeapGame>,
{
    Rules { split: Rc::new(|batch| heaps::split(&BuiltIn::<G>(PhantomData), batch)), ..entry::<G>() }
}

fn entry<G>() -> Rules
where
    BuiltIn<G>: Family,
{
    built_in(BuiltIn::<G>(PhantomData))
}

fn built_in(family: impl Family) -> Rules {
    let mut rules = Rules::of(family);
    (rules.identity.typed, rules.identity.built_in) = (rules.identity.name.clone(), true);
    rules
}
