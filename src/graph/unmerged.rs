//! Positions as play reaches them, before symmetry swaps them for their images.

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::Id;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::rules::{Game, Moves, Picture};

/// Positions are numbered from 0 as they are met. That number is their place.
pub trait Unmerged {
    /// The place of a position of the graph, as it is stored there.
    fn place_of(&mut self, id: Id) -> usize;
    /// Every move from a place, or `None` if one of them leaves the graph.
    fn moves(&mut self, place: usize) -> Result<Option<Vec<UnmergedMove>>>;
    fn spell(&self, place: usize) -> String;
    fn label(&self, place: usize) -> Result<Option<String>>;
    fn picture(&self, place: usize) -> Result<Option<Picture>>;
}

pub struct UnmergedMove {
    pub to: usize,
    /// The position of the graph that stands for `to`.
    pub id: Id,
    pub name: String,
    /// Where chance moves. The weights need not sum to 1.
    pub weight: Option<Fraction>,
}

pub(super) struct Unmerging<'a, G: Game> {
    pub game: &'a G,
    pub merged: &'a IndexSet<G::Position, FixedState>,
    pub symmetry: bool,
    pub met: IndexSet<G::Position, FixedState>,
}

impl<G: Game> Unmerged for Unmerging<'_, G> {
    fn place_of(&mut self, id: Id) -> usize {
        self.met.insert_full(self.merged[id as usize].clone()).0
    }

    fn moves(&mut self, place: usize) -> Result<Option<Vec<UnmergedMove>>> {
        let (mut found, mut names) = (Vec::new(), Vec::new());
        let never_full = &mut |_: &mut Vec<G::Position>, _: usize| Ok(());
        let mut moves = Moves { names: Some(&mut names), ..Moves::new(&mut found, usize::MAX, never_full) };
        self.game.moves(&self.met[place], &mut moves)?;
        let rolls = moves.rolls.into_iter().map(|(to, weight)| (to, Some(weight)));
        let mut listed = Vec::new();
        for ((to, weight), name) in found.into_iter().map(|to| (to, None)).chain(rolls).zip(names) {
            let image = if self.symmetry { self.game.canonical(to.clone())? } else { to.clone() };
            let Some(id) = self.merged.get_index_of(&image) else { return Ok(None) };
            listed.push(UnmergedMove { to: self.met.insert_full(to).0, id: id as Id, name, weight });
        }
        Ok(Some(listed))
    }

    fn spell(&self, place: usize) -> String {
        self.game.spell(&self.met[place])
    }

    fn label(&self, place: usize) -> Result<Option<String>> {
        self.game.label(&self.met[place])
    }

    fn picture(&self, place: usize) -> Result<Option<Picture>> {
        Ok(self.game.picture(&self.met[place])?.filter(Picture::is_legible))
    }
}
