//! The built-in game `random-tree`: a typed tree whose leaves follow from a seed.

use super::limits;
use super::tree::{Leaf, NodeId, NodeKind, Tree};
use super::tree_game::{TreeGame, TypedTree, levels};
use crate::base::dice::Dice;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::rules::{Arguments, Facts, Family, Parameter, Scope};

pub struct RandomTree;

impl Family for RandomTree {
    type Game = TreeGame;

    fn name(&self) -> String {
        "random-tree".to_owned()
    }

    fn parameters(&self) -> Vec<Parameter> {
        vec![
            Parameter::number("depth", Scope::Rules, 1, 3),
            Parameter::number("ways", Scope::Rules, 1, 3),
            Parameter::of_rules("low", 1),
            Parameter::of_rules("high", 20),
            Parameter::number("seed", Scope::Rules, 0, 1),
            levels(2),
        ]
    }

    fn game(&self, arguments: &Arguments) -> Result<TreeGame> {
        let (depth, ways) = (arguments.number("depth"), arguments.number("ways"));
        let (low, high) = (arguments.integer("low")?, arguments.integer("high")?);
        if low > high {
            return Err(Error::input(sentence!("random-tree.low-above-high", low, high))
                .advise(sentence!("random-tree.leaf-whole-number")));
        }
        // The usual cure is to edit the typed file, and there is none here.
        let smaller =
            |error: Error| error.revised(|_| None).advise(sentence!("random-tree.choose-smaller-depth"));
        let leaves = ways.saturating_pow(u32::try_from(depth).unwrap_or(u32::MAX));
        limits::NODES.check(usize::try_from(leaves).unwrap_or(usize::MAX)).map_err(smaller)?;
        let mut dice = Dice::new(arguments.number("seed"));
        let leaf = || low + dice.below(high.abs_diff(low) + 1) as i64;
        TypedTree::new("", tree(depth, ways, leaf).map_err(smaller)?).game(arguments)
    }

    fn start(&self, _: &TreeGame, _: &Arguments) -> Result<NodeId> {
        Ok(0)
    }

    fn facts(&self, _: &TreeGame) -> Facts {
        Facts {
            is_typed_tree: true,
            typed_moves: Some(Default::default()),
            variety: Some("seed"),
            ..Facts::default()
        }
    }
}

/// The leaves are asked for from left to right.
fn tree(depth: u64, ways: u64, mut leaf: impl FnMut() -> i64) -> Result<Tree> {
    let mut tree = Tree::default();
    let mut level = vec![tree.add(None, NodeKind::ByLevel)?];
    for below in (0..depth).rev() {
        let mut kind =
            || if below > 0 { NodeKind::ByLevel } else { NodeKind::Leaf(Leaf::Score(leaf().into())) };
        let parents = level.iter().flat_map(|&parent| (0..ways).map(move |_| parent));
        level = parents.map(|parent| tree.add(Some(parent), kind())).collect::<Result<_>>()?;
    }
    Ok(tree)
}
