//! Gives the letters of a typed tree their values.

use std::rc::Rc;

use indexmap::IndexSet;

use super::formula::{Arithmetic, Obstacle};
use super::tree::{Leaf, NodeKind, Tree};
use super::typing::cited;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::rules::{Arguments, Kind, Parameter, Scope};

fn all(tree: &Tree) -> impl Iterator<Item = &Arithmetic> {
    tree.nodes.iter().filter_map(|node| node.kind.arithmetic()).flat_map(|own| own.iter())
}

pub fn has_letters(tree: &Tree) -> bool {
    all(tree).next().is_some()
}

pub fn parameters(tree: &Tree) -> impl Iterator<Item = Parameter> {
    let letters: IndexSet<char> = all(tree).flat_map(Arithmetic::letters).collect();
    letters.into_iter().map(|letter| Parameter::new(&letter.to_string(), Scope::Rules, Kind::Exact, None))
}

/// The tree with numbers wherever all the letters have values, and why it cannot be solved if some have none.
pub fn with_values(tree: &Tree, arguments: &Arguments) -> Result<(Tree, Option<Error>)> {
    let value_of = |letter: char| arguments.get(&letter.to_string())?.to_string().parse::<Fraction>().ok();
    let (mut filled, mut only_drawn) = (tree.clone(), None);
    for node in &mut filled.nodes {
        let Some(typed) = node.kind.arithmetic().cloned() else { continue };
        let mut numbers = Vec::new();
        for own in typed.iter() {
            match own.value(value_of) {
                Ok(number) => numbers.push(number),
                Err(Obstacle::Letter) => {}
                Err(Obstacle::OnlyDrawn) => only_drawn = only_drawn.or(Some(cited(&own.typed))),
                Err(Obstacle::Undefined) => {
                    return Err(Error::input(sentence!("letters.undefined", typed = cited(&own.typed)))
                        .advise(sentence!("letters.give-other-values")));
                }
            }
        }
        node.kind = match node.kind {
            _ if numbers.len() < typed.len() => continue,
            NodeKind::OpenChance(_) => NodeKind::Chance(probabilities(&typed, numbers)?),
            _ if numbers.len() == 1 => NodeKind::Leaf(Leaf::Score(numbers.remove(0))),
            _ => NodeKind::Leaf(Leaf::Payoffs(numbers.into())),
        };
    }
    let missing: IndexSet<char> =
        all(&filled).flat_map(Arithmetic::letters).filter(|&it| value_of(it).is_none()).collect();
    let why = match (only_drawn, missing.first()) {
        (Some(typed), _) => Some(
            Error::input(sentence!("letters.only-drawn", typed))
                .advise(sentence!("letters.write-arithmetic")),
        ),
        (None, Some(letter)) => {
            let letters = Vec::from_iter(missing.iter().map(|letter| format!("`{letter}`"))).join(", ");
            Some(
                Error::input(sentence!("letters.no-value", letters))
                    .advise(sentence!("letters.give-value", letter)),
            )
        }
        (None, None) => None,
    };
    Ok((filled, why))
}

fn probabilities(typed: &[Arithmetic], numbers: Vec<Fraction>) -> Result<Rc<[Fraction]>> {
    if numbers.iter().all(|number| *number >= Fraction::ZERO)
        && numbers.iter().cloned().sum::<Fraction>() == Fraction::ONE
    {
        return Ok(numbers.into());
    }
    let typed = cited(&Vec::from_iter(typed.iter().map(|own| own.typed.as_str())).join(", "));
    let values = Vec::from_iter(numbers.iter().map(Fraction::to_string)).join(", ");
    Err(Error::input(sentence!("letters.no-probabilities", typed, values))
        .advise(sentence!("letters.give-other-values")))
}
