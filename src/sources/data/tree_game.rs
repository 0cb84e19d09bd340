//! A typed tree as a game. Its positions are its nodes, so only a child that two nodes share merges.

use std::rc::Rc;

use super::letters;
use super::shared_nodes::arranged;
use super::spellings::{move_name, spellings};
use super::tree::{Children, Leaf, NodeId, NodeKind, Tree};
use super::typing::cited;
use crate::base::dice::Dice;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::rules::{
    Arguments, Ending, Facts, Family, Game, Kind, Moves, Parameter, ParameterValue, Payoff, Player, Scope,
};

pub const LEVELS: &str = "levels";
const WAYS: &str = "ways";
pub const SHUFFLE: &str = "shuffle";

/// A tree before its `levels` are chosen.
#[derive(Clone)]
pub struct TypedTree {
    name: String,
    spelt: Rc<SpeltTree>,
}

struct SpeltTree {
    tree: Tree,
    children: Children,
    spellings: Vec<Box<str>>,
    has_payoffs: bool,
}

impl TypedTree {
    /// It is called `name` unless it has a title.
    pub fn new(name: &str, tree: Tree) -> Self {
        let children = Children::new(&tree);
        let (name, spellings) =
            (tree.title.as_deref().unwrap_or(name).to_owned(), spellings(&tree, &children));
        Self {
            name,
            spelt: Rc::new(SpeltTree { has_payoffs: tree.width().is_some(), tree, children, spellings }),
        }
    }

    /// How many players there are payoffs for.
    fn seats(&self) -> usize {
        self.spelt.tree.width().unwrap_or(2)
    }

    /// Whether some nodes say who moves there.
    fn has_owners(&self) -> bool {
        self.spelt
            .tree
            .nodes
            .iter()
            .any(|node| matches!(node.kind, NodeKind::Player { .. }) || node.kind.is_chance())
    }

    fn level(&self, word: &str) -> Result<Mover> {
        let seats = self.seats();
        match word.to_lowercase().as_str() {
            "max" => Ok(Mover::Seat(0)),
            "min" => Ok(Mover::Seat(1)),
            "chance" => Ok(Mover::Chance),
            number
                if let Ok(player @ 1..) = number.parse::<usize>()
                    && player <= seats =>
            {
                Ok(Mover::Seat(player - 1))
            }
            _ => Err(Error::unknown("level", word, ["max", "min", "chance"])
                .advise(sentence!("tree-game.give-players-number", seats))),
        }
    }
}

impl Family for TypedTree {
    type Game = TreeGame;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn description(&self) -> String {
        self.spelt.tree.description.clone()
    }

    fn parameters(&self) -> Vec<Parameter> {
        let (tree, mut levels) = (&self.spelt.tree, levels(self.seats()));
        levels.default.take_if(|_| self.has_owners());
        let ways = tree.is_row().then(|| Parameter::new(WAYS, Scope::Rules, Kind::Number { least: 2 }, None));
        tree.takes_levels
            .then_some(levels)
            .into_iter()
            .chain(ways)
            .chain(letters::parameters(tree))
            .chain([shuffle()])
            .collect()
    }

    fn game(&self, arguments: &Arguments) -> Result<TreeGame> {
        let mut levels = Vec::new();
        if let Some(ParameterValue::Words(words)) = arguments.get(LEVELS) {
            let words = words.iter().flat_map(|word| word.split([';', ' '])).filter(|word| !word.is_empty());
            levels = words.map(|word| self.level(word)).collect::<Result<_>>()?;
            if levels.is_empty() {
                return Err(Error::input(sentence!("tree-game.levels-empty"))
                    .advise(sentence!("tree-game.write-levels-max")));
            }
        }
        let (mut spelt, mut lacks_values) = (self.spelt.clone(), None);
        if letters::has_letters(&spelt.tree) {
            let (filled, why) = letters::with_values(&spelt.tree, arguments)?;
            (spelt, lacks_values) = (Self::new("", filled).spelt, why);
        }
        if spelt.tree.is_row()
            && let ways @ 2.. = arguments.number(WAYS)
        {
            spelt = Self::new("", spelt.tree.over_row(ways.try_into().unwrap_or(usize::MAX))?).spelt;
        }
        let dice = Some(arguments.number(SHUFFLE)).filter(|&seed| seed > 0).map(Dice::new);
        if dice.is_some() || spelt.tree.has_shared_nodes() || spelt.tree.takes_levels && self.has_owners() {
            spelt = Self::new("", arranged(&spelt.tree, levels.len(), self.seats() as u32, dice)?).spelt;
        }
        Ok(TreeGame { spelt, levels, lacks_values })
    }

    fn start(&self, _: &TreeGame, _: &Arguments) -> Result<NodeId> {
        Ok(0)
    }

    fn facts(&self, game: &TreeGame) -> Facts {
        let tree = &self.spelt.tree;
        Facts {
            is_typed_tree: true,
            has_shared_nodes: game.spelt.tree.has_shared_nodes(),
            notes: tree.notes.messages.clone(),
            lacks_values: game.lacks_values.clone(),
            variety: Some(SHUFFLE),
            typed_moves: Some(Rc::new(tree.nodes.iter().filter_map(|node| node.arrival.clone()).collect())),
            players: players(&tree.players, self.seats()),
            hides_information: tree
                .nodes
                .iter()
                .any(|node| matches!(node.kind, NodeKind::Player { set: Some(_), .. })),
            ..Facts::default()
        }
    }
}

pub fn shuffle() -> Parameter {
    Parameter::new(SHUFFLE, Scope::Rules, Kind::Number { least: 0 }, None)
}

/// The parameter that says who moves at each depth. By default the players take turns.
pub fn levels(seats: usize) -> Parameter {
    let in_turn = match seats {
        2 => vec!["max".to_owned(), "min".to_owned()],
        seats => (1..=seats).map(|player| player.to_string()).collect(),
    };
    Parameter::new(LEVELS, Scope::Rules, Kind::Words, Some(ParameterValue::Words(in_turn)))
}

/// A name of its own for each seat, or none at all for two players without names.
fn players(names: &[String], seats: usize) -> Vec<String> {
    if seats == 2 && names.iter().all(String::is_empty) {
        return Vec::new();
    }
    let name = |seat: usize| match names.get(seat).filter(|name| !name.is_empty()) {
        Some(name) if names.iter().filter(|other| *other == name).count() == 1 => name.clone(),
        Some(name) => format!("{name} {}", seat + 1),
        None => format!("P{}", seat + 1),
    };
    (0..seats).map(name).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Mover {
    Seat(usize),
    Chance,
}

#[derive(Clone)]
pub struct TreeGame {
    spelt: Rc<SpeltTree>,
    /// Cycled from the root down. Outlines have none.
    levels: Vec<Mover>,
    lacks_values: Option<Error>,
}

impl TreeGame {
    fn kind(&self, id: NodeId) -> &NodeKind {
        &self.spelt.tree[id].kind
    }

    fn mover(&self, id: NodeId) -> Option<Mover> {
        match self.kind(id) {
            NodeKind::ByLevel => Some(self.levels[self.spelt.tree[id].depth as usize % self.levels.len()]),
            NodeKind::Player { seat, .. } => Some(Mover::Seat(*seat as usize)),
            NodeKind::Chance(_) | NodeKind::OpenChance(_) => Some(Mover::Chance),
            NodeKind::Leaf(_) | NodeKind::Same(_) => None,
        }
    }

    /// At a leaf, the turn has passed from whoever moved last.
    fn is_first_to_move(&self, id: NodeId) -> bool {
        match self.mover(id) {
            Some(mover) => mover == Mover::Seat(0),
            None => self.mover(self.spelt.tree[id].parent) != Some(Mover::Seat(0)),
        }
    }
}

impl Game for TreeGame {
    type Position = NodeId;

    fn moves(&self, &id: &NodeId, moves: &mut Moves<'_, NodeId>) -> Result<()> {
        let SpeltTree { tree, children, spellings, .. } = &*self.spelt;
        // Nodes that a player cannot tell apart must offer moves of the same names.
        let from = if self.information_set(&id).is_some() { "" } else { &spellings[id as usize] };
        for (index, &child) in children.of(id).iter().enumerate() {
            let name =
                || tree[child].arrival.as_deref().map_or_else(|| move_name(from, index + 1), str::to_owned);
            let child = tree.resolved(child);
            match (self.kind(id), self.mover(id)) {
                (NodeKind::Chance(probabilities), _) => {
                    moves.add_by_chance(probabilities[index].clone(), child, name)?
                }
                (_, Some(Mover::Chance)) => moves.add_by_chance(Fraction::ONE, child, name)?,
                _ => moves.add(child, name)?,
            }
        }
        Ok(())
    }

    fn spell(&self, &id: &NodeId) -> String {
        self.spelt.spellings[id as usize].to_string()
    }

    fn ending(&self, &id: &NodeId) -> Result<Option<Ending>> {
        let for_mover =
            |first_wins| if first_wins == self.is_first_to_move(id) { Ending::Win } else { Ending::Loss };
        Ok(match self.kind(id) {
            NodeKind::Leaf(Leaf::Win) => Some(for_mover(true)),
            NodeKind::Leaf(Leaf::Loss) => Some(for_mover(false)),
            NodeKind::Leaf(Leaf::Draw) => Some(Ending::Draw),
            _ => None,
        })
    }

    fn payoff(&self, &id: &NodeId) -> Result<Option<Payoff>> {
        Ok(match self.kind(id) {
            NodeKind::Leaf(Leaf::Score(score)) => Some(Payoff::Score(score.clone())),
            NodeKind::Leaf(Leaf::Payoffs(payoffs)) => Some(Payoff::Each(payoffs.to_vec())),
            // These zeros only say what kind of end it is.
            NodeKind::Leaf(Leaf::Open(typed)) if typed.len() == 1 => Some(Payoff::Score(Fraction::ZERO)),
            NodeKind::Leaf(Leaf::Open(typed)) => Some(Payoff::Each(vec![Fraction::ZERO; typed.len()])),
            _ => None,
        })
    }

    fn typed_amounts(&self, &id: &NodeId) -> Option<Vec<String>> {
        Some(self.kind(id).arithmetic()?.iter().map(|own| own.typed.clone()).collect())
    }

    fn evaluate(&self, &id: &NodeId) -> Result<Option<Fraction>> {
        let missing = || {
            let name = self.spelt.tree[id].arrival.as_deref().map_or_else(|| self.spell(&id), str::to_owned);
            Error::input(sentence!("tree-game.no-estimate", name = cited(&name)))
                .advise(sentence!("tree-game.write-estimate"))
                .advise(sentence!("graph.leave-out-evaluate"))
        };
        self.spelt.tree[id].estimate.as_deref().cloned().map(Some).ok_or_else(missing)
    }

    fn turn(&self, &id: &NodeId) -> Result<Option<Player>> {
        Ok(Some(if self.is_first_to_move(id) { Player::First } else { Player::Second }))
    }

    fn label(&self, &id: &NodeId) -> Result<Option<String>> {
        let node = &self.spelt.tree[id];
        Ok(Some(match &node.name {
            Some(name) => name.to_string(),
            // Among payoffs, a letter would be taken for a player's name.
            None if node.kind == NodeKind::ByLevel && !self.spelt.has_payoffs => self.spell(&id),
            None => String::new(),
        }))
    }

    fn parse(&self, text: &str) -> Result<Option<NodeId>> {
        let SpeltTree { tree, spellings, .. } = &*self.spelt;
        let by_name = || tree.nodes.iter().position(|node| node.name.as_deref() == Some(text));
        let found =
            spellings.iter().position(|spelling| !text.is_empty() && **spelling == *text).or_else(by_name);
        found.map(|id| Some(id as NodeId)).ok_or_else(|| {
            let examples: Vec<&str> = spellings
                .iter()
                .map(|spelling| &**spelling)
                .filter(|name| !name.is_empty())
                .take(6)
                .collect();
            Error::input(sentence!("tree-game.tree-no-node", text = cited(text)))
                .advise(sentence!("tree-game.first-nodes", examples = examples.join(", ")))
        })
    }

    fn numbers(&self, _: &NodeId) -> Option<Vec<i64>> {
        None
    }

    fn seat(&self, &id: &NodeId) -> Option<usize> {
        // The first two go by `turn`.
        if let Some(Mover::Seat(seat @ 2..)) = self.mover(id) { Some(seat) } else { None }
    }

    fn information_set(&self, &id: &NodeId) -> Option<usize> {
        if let NodeKind::Player { set: Some(set), .. } = self.kind(id) { Some(*set as usize) } else { None }
    }
}
