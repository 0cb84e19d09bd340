//! Solves any impartial game by its parts. A position that does not fall apart is one part.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::hash::Hash;
use std::rc::Rc;

use foldhash::HashSet;
use foldhash::fast::FixedState;
use indexmap::{IndexMap, IndexSet};

use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::graph::{Allowance, Batch, Budget, Id, NamedEdge, Positions, Split, SplitResult, ValuedPart};
use crate::rules::{
    Exploration, Family, Game, Moves, NamedMove, Picture, Unfit, is_over, named_moves, not_a_part,
};
use crate::solve::PartGraph;

const MOVES_AT_A_TIME: usize = 256;
const PARTS_BETWEEN_REPORTS: usize = 64;

pub fn split<F: Family>(family: &F, mut batch: Batch<'_, '_>) -> Result<SplitResult> {
    let (game, starts) = batch.game_and_starts(family)?;
    let (facts, search) = (family.facts(&game), batch.budget.search);
    let mut finder = PartFinder {
        known: IndexSet::default(),
        graph: PartGraph::default(),
        left: Vec::new(),
        has_images: false,
        budget: batch.budget,
    };
    for start in &starts {
        finder.number_parts(&game, start.clone())?;
    }
    family.explore(&game, &mut finder)?;
    let PartFinder { known, graph, has_images, .. } = finder;
    let values = match graph.values() {
        Ok(values) => values,
        Err(part) => return Ok(SplitResult::Endless(game.spell(&known[part as usize]))),
    };
    let (symmetry, allowance, count) = (search.symmetry, Allowance::new(search), starts.len());
    let split = SolvedParts {
        game,
        known,
        graph,
        values,
        symmetry,
        has_images,
        allowance,
        positions: RefCell::default(),
    };
    for start in starts {
        let parts = split.parts_of(&start)?;
        split.add(start, parts);
    }
    Ok(SplitResult::Solved { split: Rc::new(split), starts: count, facts })
}

/// Explores single parts. They are examined in the order of their numbers, so it needs no queue.
struct PartFinder<'a, 'search, P> {
    known: IndexSet<P, FixedState>,
    graph: PartGraph,
    /// The parts of the position that was numbered last.
    left: Vec<Id>,
    has_images: bool,
    budget: &'a mut Budget<'search>,
}

impl<P: Clone + Eq + Hash> PartFinder<'_, '_, P> {
    fn number_parts(&mut self, game: &impl Game<Position = P>, position: P) -> Result<()> {
        self.left.clear();
        match game.parts(&position) {
            Some(parts) => parts.into_iter().try_for_each(|part| self.number(game, part)),
            None => self.number(game, position),
        }
    }

    fn number(&mut self, game: &impl Game<Position = P>, mut part: P) -> Result<()> {
        if self.budget.search.symmetry {
            let image = game.canonical(part.clone())?;
            self.has_images |= image != part;
            part = image;
        }
        self.budget.add_effort(Budget::effort_of_move(&part))?;
        let (index, is_new) = self.known.insert_full(part);
        self.left.push(index as Id);
        if is_new { self.budget.add_position(&self.known[index]) } else { Ok(()) }
    }
}

impl<P: Clone + Eq + Hash> Exploration<P> for PartFinder<'_, '_, P> {
    fn step(&mut self, game: &impl Game<Position = P>) -> Result<bool> {
        let Some(part) = self.known.get_index(self.graph.len()).cloned() else { return Ok(false) };
        if self.graph.len().is_multiple_of(PARTS_BETWEEN_REPORTS) {
            self.budget.report_progress()?;
        }
        if !is_over(game, &part)? {
            let mut refusal = None;
            let mut hand_over = |found: &mut Vec<P>, effort: usize| {
                let result = found.drain(..).try_for_each(|to| {
                    self.number_parts(game, to)?;
                    self.graph.add_move(&self.left);
                    self.budget.add_effort(effort - 1)?;
                    self.budget.add_edges(1)
                });
                result.inspect_err(|error| refusal = Some(error.clone()))
            };
            let mut found = Vec::new();
            let mut moves = Moves::new(&mut found, MOVES_AT_A_TIME, &mut hand_over);
            game.moves(&part, &mut moves)?;
            (moves.when_full)(moves.found, moves.effort)?;
            if !moves.rolls.is_empty() {
                return Err(not_a_part(&game.spell(&part), Unfit::Turns));
            }
            refusal.map_or(Ok(()), Err)?;
        }
        if game.turn(&part)?.is_some() {
            return Err(not_a_part(&game.spell(&part), Unfit::Turns));
        }
        self.graph.end_part();
        Ok(true)
    }

    fn charge(&mut self, work: usize) -> Result<()> {
        self.budget.add_work(work)
    }
}

struct SolvedParts<G: Game> {
    game: G,
    known: IndexSet<G::Position, FixedState>,
    graph: PartGraph,
    values: Vec<u32>,
    symmetry: bool,
    has_images: bool,
    allowance: Allowance,
    /// Each with the numbers of its parts.
    positions: RefCell<Vec<(G::Position, Vec<Id>)>>,
}

impl<G: Game> SolvedParts<G> {
    fn parts_of(&self, position: &G::Position) -> Result<Vec<Id>> {
        let number = |part: G::Position| {
            let part = if self.symmetry { self.game.canonical(part)? } else { part };
            self.known.get_index_of(&part).map(|index| index as Id).ok_or_else(|| {
                Error::input(sentence!("by-parts.moves-changed-when", part = self.game.spell(&part)))
                    .advise(sentence!("graph.moves-must-depend"))
            })
        };
        self.game.parts(position).unwrap_or_else(|| vec![position.clone()]).into_iter().map(number).collect()
    }

    fn add(&self, position: G::Position, parts: Vec<Id>) -> Id {
        let mut positions = self.positions.borrow_mut();
        positions.push((position, parts));
        positions.len() as Id - 1
    }

    fn position(&self, id: Id) -> G::Position {
        self.positions.borrow()[id as usize].0.clone()
    }

    fn part_numbers(&self, id: Id) -> Vec<Id> {
        self.positions.borrow()[id as usize].1.clone()
    }

    fn nim_sum(&self, parts: &[Id]) -> u64 {
        parts.iter().fold(0, |sum, &part| sum ^ u64::from(self.values[part as usize]))
    }

    fn reached(&self, id: Id) -> Result<Vec<Id>> {
        let mut seen = HashSet::default();
        let mut reached = self.part_numbers(id);
        reached.retain(|&part| seen.insert(part));
        let mut next = 0;
        while let Some(&part) = reached.get(next) {
            for left in self.graph.moves(part) {
                self.allowance.spend(8)?;
                reached.extend(left.iter().filter(|&&part| seen.insert(part)));
            }
            next += 1;
        }
        Ok(reached)
    }
}

impl<G: Game> Positions for SolvedParts<G> {
    fn spell(&self, id: Id) -> String {
        self.game.spell(&self.position(id))
    }

    fn label(&self, id: Id) -> Result<Option<String>> {
        self.game.label(&self.position(id))
    }

    fn picture(&self, id: Id) -> Result<Option<Picture>> {
        self.game.picture(&self.position(id))
    }

    fn numbers(&self, id: Id) -> Option<Vec<i64>> {
        self.game.numbers(&self.position(id))
    }
}

impl<G: Game> Split for SolvedParts<G> {
    fn has_images(&self) -> bool {
        self.has_images
    }

    fn has_moves(&self, id: Id) -> bool {
        self.part_numbers(id).iter().any(|&part| self.graph.moves(part).next().is_some())
    }

    fn value(&self, id: Id) -> u64 {
        self.nim_sum(&self.positions.borrow()[id as usize].1)
    }

    fn moves_to(&self, id: Id, value: u64) -> Result<Vec<NamedEdge>> {
        if !self.option_values(id)?.contains(&value) {
            return Ok(Vec::new());
        }
        let found = named_moves(&self.game, &self.position(id))?;
        self.allowance.spend(found.len() as u64 * Allowance::MADE)?;
        let mut edges: IndexMap<G::Position, NamedEdge, FixedState> = IndexMap::default();
        for NamedMove { to, name, .. } in found {
            let parts = self.parts_of(&to)?;
            if self.nim_sum(&parts) == value {
                self.allowance.spend(Allowance::LISTED)?;
                let new_edge =
                    |to: &G::Position| NamedEdge { to: self.add(to.clone(), parts), names: Vec::new() };
                edges.entry(to).or_insert_with_key(new_edge).names.push(name);
            }
        }
        Ok(edges.into_values().collect())
    }

    fn option_values(&self, id: Id) -> Result<BTreeSet<u64>> {
        let (value, mut options) = (self.value(id), BTreeSet::new());
        for part in self.part_numbers(id) {
            for left in self.graph.moves(part) {
                self.allowance.spend(8)?;
                options.insert(value ^ self.nim_sum(&[part]) ^ self.nim_sum(left));
            }
        }
        Ok(options)
    }

    fn parts(&self, id: Id) -> Result<Vec<ValuedPart>> {
        let valued = |number: Id| {
            let part = &self.known[number as usize];
            let name = self.game.label(part)?.unwrap_or_else(|| self.game.spell(part));
            Ok(ValuedPart { name, picture: self.game.picture(part)?, value: self.nim_sum(&[number]) })
        };
        self.part_numbers(id).into_iter().map(valued).collect()
    }

    fn count_parts(&self, id: Id) -> Result<usize> {
        Ok(self.reached(id)?.len())
    }

    fn row(&self, id: Id, most: usize) -> Result<Option<Vec<(i64, Id)>>> {
        let reached = self.reached(id)?;
        let numbered = |&part: &Id| match self.game.numbers(&self.known[part as usize])?[..] {
            [number] => Some((number, part)),
            _ => None,
        };
        let row: Option<BTreeSet<(i64, Id)>> = reached.iter().map(numbered).collect();
        let entry =
            |(number, part): (i64, Id)| (number, self.add(self.known[part as usize].clone(), vec![part]));
        Ok(row.filter(|row| row.len() <= most).map(|row| row.into_iter().map(entry).collect()))
    }
}
