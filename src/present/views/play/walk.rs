//! The moves that a page holds, on the game as it lies.

use std::collections::VecDeque;

use foldhash::HashSet;
use indexmap::IndexMap;

use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::graph::{GameGraph, Id, Owner, State, UnmergedMove};
use crate::solve::Solved;

/// Beyond this, the page would be too large to load.
const MOST_MOVES: usize = 200_000;

/// A position that play can reach.
pub struct Visited<'a> {
    /// What the graph has for it, which may be an image.
    pub solved: Solved<'a>,
    /// By the place that they lead to. `None` until they are listed.
    pub ways: Option<IndexMap<Id, Way>>,
    /// The place to which a perfect player moves.
    pub reply: Option<Id>,
}

/// All the moves from one place to another.
#[derive(Default)]
pub struct Way {
    pub names: Vec<String>,
    pub weights: Vec<Fraction>,
}

pub struct Walk<'a> {
    pub game: &'a GameGraph,
    pub places: IndexMap<Id, Visited<'a>, foldhash::fast::FixedState>,
    listed_moves: usize,
}

impl<'a> Walk<'a> {
    /// All that the start and the `others` lead to, as far as there is room.
    pub fn new(start: Solved<'a>, others: &[Solved<'a>]) -> Result<Self> {
        let mut walk = Self { game: start.graph(), places: IndexMap::default(), listed_moves: 0 };
        let first = walk.add(start);
        // A position has the most of a horizon before it on the shortest way there.
        if start.ahead().is_none() {
            walk.list_games_from(first)?;
        }
        walk.list_all_from(0)?;
        let reached: HashSet<Id> = walk.places.values().map(|visited| visited.solved.id).collect();
        let known = walk.places.len();
        for &other in others.iter().filter(|other| !reached.contains(&other.id)) {
            walk.add(other);
        }
        walk.list_all_from(known)?;
        Ok(walk)
    }

    fn add(&mut self, solved: Solved<'a>) -> Id {
        self.places.entry(solved.id).or_insert(Visited { solved, ways: None, reply: None });
        solved.id
    }

    /// The computer has one reply where the user has many moves, so these are far fewer than all.
    fn list_games_from(&mut self, start: Id) -> Result<()> {
        let mut queue: VecDeque<(Id, Solved<'_>, usize)> =
            [0, 1].map(|user| (start, self.places[&start].solved, user)).into();
        let mut seen = HashSet::default();
        while let Some((place, solved, user)) = queue.pop_front() {
            self.list(place)?;
            let Visited { ways, reply, .. } = &self.places[&place];
            let is_open = [Owner::Chance, Owner::Player(user)].contains(&solved.owner());
            for &to in ways.iter().flat_map(IndexMap::keys).filter(|&&to| is_open || Some(to) == *reply) {
                let after = solved.later(self.places[&to].solved.id, 1);
                if seen.insert((to, after.owner(), user)) {
                    queue.push_back((to, after, user));
                }
            }
        }
        Ok(())
    }

    fn list_all_from(&mut self, mut index: usize) -> Result<()> {
        while let Some((&place, _)) = self.places.get_index(index) {
            self.list(place)?;
            index += 1;
        }
        Ok(())
    }

    fn list(&mut self, place: Id) -> Result<()> {
        let Visited { solved, ref ways, .. } = self.places[&place];
        let is_open = solved.graph().state(solved.id) == State::Open && solved.ahead() != Some(0);
        if ways.is_some() || !is_open || self.listed_moves + solved.graph().degree(solved.id) > MOST_MOVES {
            return Ok(());
        }
        let moves = self.moves(place, solved)?;
        self.listed_moves += moves.len();
        let perfect = solved.perfect_move().map(|after| after.id);
        let reply = moves.iter().find(|each| Some(each.id) == perfect).map(|each| each.to);
        let mut ways: IndexMap<Id, Way> = IndexMap::new();
        for UnmergedMove { to, id, name, weight } in moves {
            self.places.entry(to).or_insert(Visited { solved: solved.later(id, 1), ways: None, reply: None });
            let way = ways.entry(to).or_default();
            way.names.push(name);
            way.weights.extend(weight);
        }
        self.places[&place] = Visited { solved, ways: Some(ways), reply };
        Ok(())
    }

    /// Rules may merge positions that are no mirror images and have other moves. Play then goes on from
    /// the one that was solved.
    fn moves(&mut self, place: Id, solved: Solved<'_>) -> Result<Vec<UnmergedMove>> {
        let successors: HashSet<Id> = solved.graph().successors(solved.id).collect();
        let are_alike = |moves: &Vec<UnmergedMove>| successors == moves.iter().map(|each| each.id).collect();
        if let Some(moves) = self.game.unmerged_moves(place)?.filter(are_alike) {
            return Ok(moves);
        }
        Ok(self.game.unmerged_moves(solved.id)?.into_iter().flatten().collect())
    }
}
