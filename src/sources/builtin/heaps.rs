//! Games in which a move changes one pile, and their solving by parts from the values of single piles.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashSet;

use super::family::BuiltIn;
use super::piles::Piles;
use crate::base::error::Result;
use crate::graph::{Allowance, Batch, Id, NamedEdge, Positions, Split, SplitResult, ValuedPart};
use crate::rules::{Arguments, Facts, Family, Game, Moves, Parameter, Picture, Token};
use crate::solve::{HeapMoves, HeapValues, Take};

pub enum HeapGame {
    /// A pile's Grundy value is its size, so its moves need no list.
    Nim,
    Listed(HeapMoves),
}

impl HeapGame {
    pub fn family(
        name: &'static str,
        parameters: Vec<Parameter>,
        game: fn(&Arguments) -> Result<Self>,
    ) -> BuiltIn<Self> {
        let start = |_: &Self, arguments: &Arguments| Ok(Piles::from_arguments(arguments));
        BuiltIn { name, parameters, game, start, facts: |_| Facts::obvious(None) }
    }

    /// Visits the smaller and the larger pile that each move leaves, where 0 is no pile.
    #[inline]
    fn each_move(&self, pile: u64, mut visit: impl FnMut(u64, u64) -> Result<()>) -> Result<()> {
        match self {
            Self::Nim => (0..pile).rev().try_for_each(|left| visit(0, left)),
            Self::Listed(moves) => moves.of(pile).try_for_each(|(small, large)| visit(small, large)),
        }
    }
}

impl Game for HeapGame {
    type Position = Piles;

    fn moves(&self, piles: &Piles, moves: &mut Moves<'_, Piles>) -> Result<()> {
        let editor = piles.editor();
        for run in &editor.runs {
            for _ in 0..run.count {
                self.each_move(run.size, |small, large| {
                    moves.add(editor.replace(run.size, small, large), || move_name(run.size, small, large))
                })?;
            }
        }
        Ok(())
    }

    fn spell(&self, piles: &Piles) -> String {
        piles.spell()
    }

    fn picture(&self, piles: &Piles) -> Result<Option<Picture>> {
        // In Kayles and its kin, a move may hit any place in a row.
        let hits_anywhere =
            |take: &Take| take.leaves_none == take.leaves_two && take.leaves_one == take.leaves_two;
        Ok(piles.picture(match self {
            Self::Nim => Token::Match,
            Self::Listed(moves) if moves.is_octal && moves.takes.iter().all(hits_anywhere) => Token::Pin,
            _ => Token::Coin,
        }))
    }

    fn parse(&self, spelling: &str) -> Result<Option<Piles>> {
        Piles::parse(spelling)
    }
}

/// `7→2+4`, `7→5` or `7→0`.
fn move_name(pile: u64, small: u64, large: u64) -> String {
    if small == 0 { format!("{pile}→{large}") } else { format!("{pile}→{small}+{large}") }
}

pub fn split(family: &BuiltIn<HeapGame>, mut batch: Batch<'_, '_>) -> Result<SplitResult> {
    let (game, starts) = batch.game_and_starts(family)?;
    let largest = starts.iter().filter_map(|piles| Some(piles.runs().last()?.size)).max().unwrap_or(0);
    let table = match &game {
        HeapGame::Listed(moves) => Some((HeapValues::up_to(largest, moves, batch.budget)?, moves.clone())),
        HeapGame::Nim => None,
    };
    let (facts, count, allowance) = (family.facts(&game), starts.len(), Allowance::new(batch.budget.search));
    let split = Rc::new(Heaps { game, table, allowance, positions: RefCell::new(starts) });
    Ok(SplitResult::Solved { split, starts: count, facts })
}

struct Heaps {
    game: HeapGame,
    table: Option<(HeapValues, HeapMoves)>,
    allowance: Allowance,
    positions: RefCell<Vec<Piles>>,
}

impl Heaps {
    fn piles(&self, id: Id) -> Piles {
        self.positions.borrow()[id as usize].clone()
    }

    fn add(&self, piles: Piles) -> Id {
        let mut positions = self.positions.borrow_mut();
        positions.push(piles);
        positions.len() as Id - 1
    }

    #[inline]
    fn value_of(&self, pile: u64) -> u64 {
        self.table.as_ref().map_or(pile, |(values, _)| values.of(pile).into())
    }

    /// As [`HeapGame::each_move`], at `cost` steps each.
    fn each_move(&self, pile: u64, cost: u64, visit: impl FnMut(u64, u64) -> Result<()>) -> Result<()> {
        let steps = self.table.as_ref().map_or(pile, |(_, moves)| moves.steps(pile));
        self.allowance.spend(steps.saturating_mul(cost))?;
        self.game.each_move(pile, visit)
    }
}

impl Positions for Heaps {
    fn spell(&self, id: Id) -> String {
        self.positions.borrow()[id as usize].spell()
    }

    fn picture(&self, id: Id) -> Result<Option<Picture>> {
        self.game.picture(&self.piles(id))
    }

    fn numbers(&self, id: Id) -> Option<Vec<i64>> {
        self.game.numbers(&self.piles(id))
    }
}

impl Split for Heaps {
    fn has_moves(&self, id: Id) -> bool {
        let can_move =
            |pile: u64| self.table.as_ref().is_none_or(|(_, moves)| moves.of(pile).next().is_some());
        self.piles(id).sizes().any(can_move)
    }

    fn value(&self, id: Id) -> u64 {
        self.positions.borrow()[id as usize].sizes().fold(0, |sum, pile| sum ^ self.value_of(pile))
    }

    fn moves_to(&self, id: Id, value: u64) -> Result<Vec<NamedEdge>> {
        let (editor, change, mut edges) = (self.piles(id).editor(), self.value(id) ^ value, Vec::new());
        // No move keeps the value.
        for run in editor.runs.iter().filter(|_| change != 0) {
            let (pile, wanted) = (run.size, self.value_of(run.size) ^ change);
            let mut add = |small: u64, large: u64| {
                self.allowance.spend(Allowance::LISTED * run.count.max(editor.runs.len() as u64))?;
                let names = vec![move_name(pile, small, large); run.count as usize];
                edges.push(NamedEdge { to: self.add(editor.replace(pile, small, large)), names });
                Ok(())
            };
            if let Some((_, moves)) = &self.table {
                self.allowance.check_one_part(moves.steps(pile))?;
                let is_wanted =
                    |small: u64, large: u64| self.value_of(small) ^ self.value_of(large) == wanted;
                self.each_move(
                    pile,
                    1,
                    |small, large| if is_wanted(small, large) { add(small, large) } else { Ok(()) },
                )?;
            } else if wanted < pile {
                add(0, wanted)?;
            }
        }
        Ok(edges)
    }

    fn rehearse_listing(&self, id: Id, allowance: &Allowance) -> Result<()> {
        let (Some((_, moves)), change @ 1..) = (&self.table, self.value(id)) else { return Ok(()) };
        for run in self.piles(id).runs() {
            let (steps, wanted) = (moves.steps(run.size), self.value_of(run.size) ^ change);
            allowance.check_one_part(steps)?;
            let wins = moves
                .of(run.size)
                .filter(|&(small, large)| self.value_of(small) ^ self.value_of(large) == wanted);
            allowance.spend(steps + Allowance::LISTED * wins.count() as u64)?;
        }
        Ok(())
    }

    fn option_values(&self, id: Id) -> Result<BTreeSet<u64>> {
        let (value, mut options) = (self.value(id), BTreeSet::new());
        for run in self.piles(id).runs() {
            let others = value ^ self.value_of(run.size);
            self.each_move(run.size, Allowance::MADE, |small, large| {
                options.insert(others ^ self.value_of(small) ^ self.value_of(large));
                Ok(())
            })?;
        }
        Ok(options)
    }

    fn parts(&self, id: Id) -> Result<Vec<ValuedPart>> {
        let valued = |pile: u64| {
            let picture = self.game.picture(&Piles::new([pile]))?;
            Ok(ValuedPart { name: pile.to_string(), picture, value: self.value_of(pile) })
        };
        self.piles(id).sizes().map(valued).collect()
    }

    fn count_parts(&self, id: Id) -> Result<usize> {
        let mut waiting: Vec<u64> = self.piles(id).runs().iter().map(|run| run.size).collect();
        let mut seen: HashSet<u64> = waiting.iter().copied().collect();
        while let Some(pile) = waiting.pop() {
            self.each_move(pile, 8, |small, large| {
                waiting.extend([small, large].into_iter().filter(|&left| left > 0 && seen.insert(left)));
                Ok(())
            })?;
        }
        Ok(seen.len())
    }

    fn row(&self, id: Id, most: usize) -> Result<Option<Vec<(i64, Id)>>> {
        let largest = self.piles(id).runs().last().map_or(0, |run| run.size);
        let entry = |pile: u64| (pile as i64, self.add(Piles::new([pile])));
        Ok((largest < most as u64).then(|| (0..=largest).map(entry).collect()))
    }

    fn proved_period(&self) -> Option<(usize, usize)> {
        self.table.as_ref()?.0.period
    }
}
