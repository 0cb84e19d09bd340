//! The interned positions of one game, behind a trait that hides their type.

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::Id;
use super::unmerged::{Unmerged, Unmerging};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::rules::{Game, Moves, Picture};

pub trait Positions {
    fn spell(&self, id: Id) -> String;
    fn label(&self, id: Id) -> Result<Option<String>>;
    fn picture(&self, id: Id) -> Result<Option<Picture>>;
    fn named_moves(&self, id: Id) -> Result<Vec<(Id, String)>>;
    fn find(&self, spelling: &str) -> Result<Option<Id>>;
    fn unmerged(&self) -> Box<dyn Unmerged + '_>;
    fn numbers(&self, id: Id) -> Option<Vec<i64>>;
    fn evaluate(&self, id: Id) -> Result<Option<Fraction>>;
    fn information_set(&self, id: Id) -> Option<usize>;
    fn moved_part(&self, from: Id, to: Id) -> Option<usize>;
}

pub struct Interned<G: Game> {
    pub game: G,
    pub known: IndexSet<G::Position, FixedState>,
    pub symmetry: bool,
}

impl<G: Game> Interned<G> {
    fn id_of(&self, position: G::Position) -> Result<Option<Id>> {
        let position = if self.symmetry { self.game.canonical(position)? } else { position };
        Ok(self.known.get_index_of(&position).map(|index| index as Id))
    }
}

impl<G: Game> Positions for Interned<G> {
    fn spell(&self, id: Id) -> String {
        self.game.spell(&self.known[id as usize])
    }

    fn label(&self, id: Id) -> Result<Option<String>> {
        self.game.label(&self.known[id as usize])
    }

    fn picture(&self, id: Id) -> Result<Option<Picture>> {
        self.game.picture(&self.known[id as usize])
    }

    fn numbers(&self, id: Id) -> Option<Vec<i64>> {
        self.game.numbers(&self.known[id as usize])
    }

    fn evaluate(&self, id: Id) -> Result<Option<Fraction>> {
        self.game.evaluate(&self.known[id as usize])
    }

    fn information_set(&self, id: Id) -> Option<usize> {
        self.game.information_set(&self.known[id as usize])
    }

    fn moved_part(&self, from: Id, to: Id) -> Option<usize> {
        self.game.moved_part(&self.known[from as usize], &self.known[to as usize])
    }

    fn named_moves(&self, id: Id) -> Result<Vec<(Id, String)>> {
        let (mut found, mut names) = (Vec::new(), Vec::new());
        let never_full = &mut |_: &mut Vec<G::Position>, _: usize| Ok(());
        let mut moves = Moves { names: Some(&mut names), ..Moves::new(&mut found, usize::MAX, never_full) };
        self.game.moves(&self.known[id as usize], &mut moves)?;
        let rolls = moves.rolls;
        found.extend(rolls.into_iter().map(|(to, _)| to));
        let changed = || {
            Error::input(format!("the moves from {} changed when asked for again", self.spell(id)))
                .hint("the moves must depend on nothing but the position")
        };
        found
            .into_iter()
            .zip(names)
            .map(|(to, name)| Ok((self.id_of(to)?.ok_or_else(changed)?, name)))
            .collect()
    }

    fn unmerged(&self) -> Box<dyn Unmerged + '_> {
        let (game, merged, symmetry) = (&self.game, &self.known, self.symmetry);
        Box::new(Unmerging { game, merged, symmetry, met: IndexSet::default() })
    }

    fn find(&self, spelling: &str) -> Result<Option<Id>> {
        match self.game.parse(spelling)? {
            Some(position) => self.id_of(position),
            None => Ok((0..self.known.len() as Id).find(|&id| self.spell(id) == spelling)),
        }
    }
}
