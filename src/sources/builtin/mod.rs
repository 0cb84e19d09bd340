//! The built-in games, a file for each. Their words are under `game.NAME` in each language.

mod choices;
mod chomp;
mod coin_split;
mod coin_table;
mod connect_four;
mod family;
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

use std::rc::Rc;

use self::family::BuiltIn;
pub use self::stones::StonesMove;
use super::data::RandomTree;
use super::rules::Rules;
use crate::rules::Family;

/// In the order in which they are listed.
pub fn all() -> Vec<Rules> {
    vec![
        of_heaps(coin_split::family),
        built_in(subtract::family()),
        built_in(race::family()),
        built_in(take_half::family()),
        built_in(split_all::family()),
        of_heaps(nim::family),
        built_in(queen::family()),
        built_in(chomp::family()),
        built_in(coin_table::family()),
        built_in(choices::family()),
        of_heaps(grundy::family),
        built_in(tic_tac_toe::family()),
        built_in(stones::family()),
        built_in(connect_four::family()),
        built_in(RandomTree),
        octal("0.77"),
    ]
}

/// The game of this name, or the octal game that is known by it.
pub fn named(name: &str) -> Option<Rules> {
    let Some((_, code)) = octal::NAMED_CODES.iter().find(|(known, _)| *known == name) else {
        return all().into_iter().find(|rules| rules.name() == name);
    };
    let mut rules = octal(code);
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

fn octal(code: &str) -> Rules {
    Rules { prefers_parts: true, ..of_heaps(|| octal::family(code)) }
}

/// A game that has a quicker way to solve by parts than others have.
fn of_heaps(family: impl Fn() -> BuiltIn<heaps::HeapGame>) -> Rules {
    let for_parts = family();
    Rules { split: Rc::new(move |batch| heaps::split(&for_parts, batch)), ..built_in(family()) }
}

fn built_in(family: impl Family) -> Rules {
    let mut rules = Rules::of(family);
    (rules.identity.typed, rules.identity.built_in) = (rules.identity.name.clone(), true);
    rules
}
