//! The graph of a game's positions, with the game's own types erased.

mod batch;
mod budget;
mod explore;
mod interner;
mod positions;
mod search;

use foldhash::HashMap;
use indexmap::IndexMap;
use petgraph::adj::List;
use petgraph::visit::IntoNeighbors;

pub(crate) use batch::{Batch, Explored};
pub(crate) use budget::Budget;
pub(crate) use explore::{Explorer, explore};
use positions::Positions;
pub use search::Search;

use crate::base::error::Result;
use crate::rules::{Ending, Facts, Picture, Player};

/// A position's number in its graph. Numbers depend on the starts, so they never reach the output.
pub(crate) type Id = u32;

pub(crate) struct GameGraph {
    /// Each position's different successors, in the rules' order.
    moves: List<(), Id>,
    /// Further moves to a successor that is already listed. Kept only for `all_moves`.
    repeats: HashMap<Id, Vec<Id>>,
    states: Vec<State>,
    /// Empty if the players simply alternate.
    turns: Vec<Player>,
    scores: HashMap<Id, i64>,
    positions: Box<dyn Positions>,
    pub facts: Facts,
    /// The places among the starts of those that symmetry has swapped for an image.
    pub turned_starts: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Open,
    /// It has moves, but they lie beyond the horizon.
    Unexplored,
    Won,
    Lost,
    Drawn,
    Scored,
}

/// All the moves from one position to another.
#[derive(Clone, Debug)]
pub(crate) struct NamedEdge {
    pub to: Id,
    pub names: Vec<String>,
}

impl GameGraph {
    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.len() as Id
    }

    #[inline]
    pub fn successors(&self, id: Id) -> impl DoubleEndedIterator<Item = Id> + '_ {
        (&self.moves).neighbors(id)
    }

    #[inline]
    pub fn degree(&self, id: Id) -> usize {
        (&self.moves).neighbors(id).size_hint().0
    }

    /// The position's children in the tree, which may repeat.
    pub fn branches(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        self.successors(id).chain(self.repeats.get(&id).into_iter().flatten().copied())
    }

    #[inline]
    pub fn ending(&self, id: Id) -> Option<Ending> {
        match self.states[id as usize] {
            State::Open | State::Unexplored => None,
            State::Won => Some(Ending::Win),
            State::Lost => Some(Ending::Loss),
            State::Drawn => Some(Ending::Draw),
            State::Scored => self.scores.get(&id).copied().map(Ending::Score),
        }
    }

    /// Whether positions say who is to move, or the players simply alternate.
    pub fn has_turns(&self) -> bool {
        !self.turns.is_empty()
    }

    pub fn has_scores(&self) -> bool {
        !self.scores.is_empty()
    }

    #[inline]
    pub fn turn(&self, id: Id) -> Option<Player> {
        self.turns.get(id as usize).copied()
    }

    /// Whether the move from `from` to `to` gives the mover another turn.
    #[inline]
    pub fn keeps_turn(&self, from: Id, to: Id) -> bool {
        self.has_turns() && self.turns[from as usize] == self.turns[to as usize]
    }

    pub fn spell(&self, id: Id) -> String {
        self.positions.spell(id)
    }

    /// The position as a sentence names it: by its label on one line, or else its spelling.
    pub fn name(&self, id: Id) -> Result<String> {
        Ok(self.label(id)?.map_or_else(|| self.spell(id), |label| label.replace('\n', " ")))
    }

    /// The numbers that the position is spelt with, if it is spelt with nothing else.
    pub fn numbers(&self, id: Id) -> Option<Vec<i64>> {
        let plain = |part: &str| part.parse::<i64>().ok().filter(|number| number.to_string() == part);
        self.spell(id).split(',').map(plain).collect()
    }

    pub fn label(&self, id: Id) -> Result<Option<String>> {
        self.positions.label(id)
    }

    pub fn picture(&self, id: Id) -> Result<Option<Picture>> {
        Ok(self.positions.picture(id)?.filter(Picture::is_legible))
    }

    /// The position with this spelling, or the one that symmetry has merged it into.
    pub fn find(&self, spelling: &str) -> Result<Option<Id>> {
        self.positions.find(spelling)
    }

    /// Every move on its own, with its name. Names are not stored: the rules are asked again.
    fn named_moves(&self, id: Id) -> Result<Vec<(Id, String)>> {
        if self.states[id as usize] == State::Open { self.positions.named_moves(id) } else { Ok(Vec::new()) }
    }

    /// The edges to the successors that are `wanted`.
    pub fn named_edges(&self, id: Id, wanted: impl Fn(Id) -> bool) -> Result<Vec<NamedEdge>> {
        let mut names: IndexMap<Id, Vec<String>, foldhash::fast::FixedState> = IndexMap::default();
        for (to, name) in self.named_moves(id)?.into_iter().filter(|&(to, _)| wanted(to)) {
            names.entry(to).or_default().push(name);
        }
        Ok(names.into_iter().map(|(to, names)| NamedEdge { to, names }).collect())
    }
}
