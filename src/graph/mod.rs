//! The graph of a game's positions, with the game's own types erased.

mod batch;
mod budget;
mod edges;
mod explore;
mod interner;
mod numbering;
mod positions;
mod search;
mod split;
mod walker;

use std::rc::Rc;
use std::sync::Arc;

pub use batch::{Batch, Explored};
pub use budget::Budget;
use edges::Edges;
use foldhash::HashMap;
use indexmap::IndexMap;
use positions::Images;
pub use positions::Positions;
pub use search::{Exploring, Search, Watcher};
pub use split::{Allowance, Split, SplitResult, ValuedPart};
pub use walker::{End, Slot, Walker};

use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::rules::{NamedMove, Picture, Player};

/// A position's number in its graph. Numbers depend on the starts, so they never reach the output.
pub type Id = u32;

pub struct GameGraph {
    /// Each position's different successors, in the rules' order.
    moves: Edges,
    /// Further moves to a successor that is already listed. Kept only for `all_moves`.
    repeats: HashMap<Id, Vec<Id>>,
    traits: Traits,
    positions: Rc<dyn Positions>,
    /// Whether symmetry has swapped any position for an image.
    pub has_images: bool,
    /// The ends are reversed already, but estimates are as the rules give them.
    pub is_misere: bool,
}

/// What is known of each position, apart from its moves.
#[derive(Default)]
struct Traits {
    states: Vec<State>,
    /// Empty if the players simply alternate.
    turns: Vec<Player>,
    seats: HashMap<Id, usize>,
    /// Where chance moves, the probability of each successor.
    chances: HashMap<Id, Vec<Fraction>>,
    scores: HashMap<Id, Fraction>,
    payoffs: HashMap<Id, Arc<[Fraction]>>,
    estimates: HashMap<Id, Fraction>,
    split: Option<Rc<dyn Split>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Open,
    /// It has moves, but they lie beyond the horizon.
    Unexplored,
    /// By the player who would move next.
    Won,
    Lost,
    Drawn,
    Scored,
    /// It ends the game with a payoff for each player.
    Paid,
}

/// Who makes the move in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// By their place among the payoffs, from 0.
    Player(usize),
    Chance,
}

/// All the moves from one position to another.
#[derive(Clone, Debug)]
pub struct NamedEdge {
    pub to: Id,
    pub names: Vec<String>,
}

/// A move as play makes it, before symmetry swaps the position that it leads to for an image.
pub struct UnmergedMove {
    /// It may lie outside the graph, but can be spelt, drawn and asked for its own moves.
    pub to: Id,
    /// The position of the graph that stands for `to`.
    pub id: Id,
    pub name: String,
    /// Where chance moves. The weights need not sum to 1.
    pub weight: Option<Fraction>,
}

impl GameGraph {
    pub fn len(&self) -> usize {
        self.traits.states.len()
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.len() as Id
    }

    #[inline]
    pub fn successors(&self, id: Id) -> impl DoubleEndedIterator<Item = Id> + '_ {
        self.moves.of(id).iter().copied()
    }

    #[inline]
    pub fn degree(&self, id: Id) -> usize {
        self.moves.of(id).len()
    }

    /// For each position, those with a move to it.
    pub fn predecessors(&self) -> Edges {
        self.moves.reversed()
    }

    /// The position's children in the tree, which may repeat.
    pub fn branches(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        self.successors(id).chain(self.repeats.get(&id).into_iter().flatten().copied())
    }

    #[inline]
    pub fn state(&self, id: Id) -> State {
        self.traits.states.get(id as usize).copied().unwrap_or_else(|| self.state_by_parts(id))
    }

    #[inline]
    pub fn is_finished(&self, id: Id) -> bool {
        !matches!(self.state(id), State::Open | State::Unexplored)
    }

    pub fn score(&self, id: Id) -> Option<&Fraction> {
        self.traits.scores.get(&id)
    }

    pub fn payoffs(&self, id: Id) -> Option<&Arc<[Fraction]>> {
        self.traits.payoffs.get(&id)
    }

    /// Where chance moves, the probability of each successor.
    #[inline]
    pub fn chances(&self, id: Id) -> Option<&[Fraction]> {
        self.traits.chances.get(&id).map(Vec::as_slice)
    }

    /// It means nothing in a game without turns.
    pub fn owner(&self, id: Id) -> Owner {
        if self.chances(id).is_some() {
            return Owner::Chance;
        }
        let by_turn = usize::from(self.turn(id) == Some(Player::Second));
        Owner::Player(self.traits.seats.get(&id).copied().unwrap_or(by_turn))
    }

    /// What the rules make of a position on the horizon.
    pub fn estimate(&self, id: Id) -> Result<Fraction> {
        let known = self.traits.estimates.get(&id).cloned();
        let estimate = known.map_or_else(|| self.positions.evaluate(id), |estimate| Ok(Some(estimate)))?;
        estimate.ok_or_else(|| {
            Error::input(sentence!("graph.game-no-estimate", id = self.spell(id)))
                .advise(sentence!("graph.rule-file-add"))
                .advise(sentence!("graph.rust-implement-game"))
                .advise(sentence!("graph.leave-out-evaluate"))
        })
    }

    pub fn information_set(&self, id: Id) -> Option<usize> {
        self.positions.information_set(id)
    }

    /// An end's payoffs as they were typed, while a letter in them has no value.
    pub fn typed_payoffs(&self, id: Id) -> Option<Vec<String>> {
        self.positions.typed_amounts(id).filter(|_| self.is_finished(id))
    }

    /// The same for a move of chance.
    pub fn typed_probability(&self, from: Id, to: Id) -> Option<String> {
        let typed = self.chances(from).and_then(|_| self.positions.typed_amounts(from))?;
        self.successors(from).zip(typed).find(|&(own, _)| own == to).map(|(_, typed)| typed)
    }

    pub fn walker(&self) -> Box<dyn Walker + '_> {
        self.positions.walker(self.is_misere).expect("no request searches a game that it solves by parts")
    }

    /// The names of the moves between two positions, which may lie outside the graph.
    pub fn move_names(&self, from: Id, to: Id) -> Result<Vec<String>> {
        let moves = self.positions.moves(from, Images::Merged)?;
        Ok(moves.into_iter().filter(|choice| choice.to == to).map(|choice| choice.name).collect())
    }

    pub fn has_chance(&self) -> bool {
        !self.traits.chances.is_empty()
    }

    /// The first at which someone other than the first two players moves.
    pub fn third_players_position(&self) -> Option<Id> {
        self.traits.seats.iter().filter(|&(_, &seat)| seat >= 2).map(|(&id, _)| id).min()
    }

    pub fn has_payoffs(&self) -> bool {
        !self.traits.payoffs.is_empty()
    }

    /// Whether positions say who is to move, or the players simply alternate.
    #[inline]
    pub fn has_turns(&self) -> bool {
        !self.traits.turns.is_empty()
    }

    pub fn has_scores(&self) -> bool {
        !self.traits.scores.is_empty()
    }

    #[inline]
    pub fn turn(&self, id: Id) -> Option<Player> {
        self.traits.turns.get(id as usize).copied()
    }

    /// Whether the move from `from` to `to` gives the mover another turn.
    #[inline]
    pub fn keeps_turn(&self, from: Id, to: Id) -> bool {
        self.has_turns() && self.traits.turns[from as usize] == self.traits.turns[to as usize]
    }

    pub fn spell(&self, id: Id) -> String {
        self.positions.spell(id)
    }

    /// The position as a sentence names it: by its label on one line, or else its spelling.
    pub fn name(&self, id: Id) -> Result<String> {
        Ok(self
            .label(id)?
            .filter(|label| !label.trim().is_empty())
            .map_or_else(|| self.spell(id), |label| label.replace('\n', " ")))
    }

    /// The numbers that the position consists of, if it is nothing else.
    pub fn numbers(&self, id: Id) -> Option<Vec<i64>> {
        self.positions.numbers(id)
    }

    /// The same for a position that is one number.
    pub fn number(&self, id: Id) -> Option<i64> {
        self.numbers(id).filter(|numbers| numbers.len() == 1).map(|numbers| numbers[0])
    }

    pub fn label(&self, id: Id) -> Result<Option<String>> {
        self.positions.label(id)
    }

    pub fn picture(&self, id: Id) -> Result<Option<Picture>> {
        Ok(self.positions.picture(id)?.filter(Picture::is_legible))
    }

    /// The position with this spelling, or the one that symmetry has merged it into.
    pub fn find(&self, spelling: &str) -> Result<Option<Id>> {
        Ok(self.positions.find(spelling)?.filter(|id| self.ids().contains(id)))
    }

    /// In a sum of games, the one in which this move is made, from 0.
    pub fn moved_part(&self, from: Id, to: Id) -> Option<usize> {
        self.positions.moved_part(from, to)
    }

    /// Every move from a position or from one of its images, or `None` if one of them leaves the graph.
    pub fn unmerged_moves(&self, from: Id) -> Result<Option<Vec<UnmergedMove>>> {
        let unmerged = |NamedMove { to, name, weight }| {
            let id = self.positions.canonical(to)?;
            Ok(self.ids().contains(&id).then_some(UnmergedMove { to, id, name, weight }))
        };
        self.positions.moves(from, Images::Apart)?.into_iter().map(unmerged).collect()
    }

    /// The edges to the successors that are `wanted`. Names are not stored: the rules are asked again.
    pub fn named_edges(&self, id: Id, wanted: impl Fn(Id) -> bool) -> Result<Vec<NamedEdge>> {
        if self.state(id) != State::Open {
            return Ok(Vec::new());
        }
        let mut names: IndexMap<Id, Vec<String>, foldhash::fast::FixedState> = IndexMap::default();
        for NamedMove { to, name, .. } in self.positions.moves(id, Images::Merged)? {
            if !self.ids().contains(&to) {
                return Err(Error::input(sentence!("graph.moves-changed-when", id = self.spell(id)))
                    .advise(sentence!("graph.moves-must-depend")));
            }
            if wanted(to) {
                names.entry(to).or_default().push(name);
            }
        }
        Ok(names.into_iter().map(|(to, names)| NamedEdge { to, names }).collect())
    }
}
