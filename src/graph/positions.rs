//! The numbered positions of one game, behind a trait that hides their type.

use std::cell::RefCell;

use super::Id;
use super::numbering::Numbering;
use super::walker::{PositionStack, Walker};
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::rules::{Game, NamedMove, Picture, named_moves};

/// What the rules say about a position, asked by its number. The graph's positions have the first
/// numbers. Any other gets the next free one when a move to it is asked for.
pub trait Positions {
    fn spell(&self, id: Id) -> String;

    fn label(&self, _id: Id) -> Result<Option<String>> {
        Ok(None)
    }

    fn picture(&self, _id: Id) -> Result<Option<Picture>> {
        Ok(None)
    }

    fn numbers(&self, _id: Id) -> Option<Vec<i64>> {
        None
    }

    fn evaluate(&self, _id: Id) -> Result<Option<Fraction>> {
        Ok(None)
    }

    fn information_set(&self, _id: Id) -> Option<usize> {
        None
    }

    fn typed_amounts(&self, _id: Id) -> Option<Vec<String>> {
        None
    }

    /// A way to ask the rules about positions that get no number. A game that is solved by parts has none.
    fn walker(&self, _is_misere: bool) -> Option<Box<dyn Walker + '_>> {
        None
    }

    /// In a sum of games, the one in which this move is made, from 0.
    fn moved_part(&self, _from: Id, _to: Id) -> Option<usize> {
        None
    }

    /// Every move, in the rules' order.
    fn moves(&self, _id: Id, _images: Images) -> Result<Vec<NamedMove<Id>>> {
        Ok(Vec::new())
    }

    /// The position that stands for this one and its mirror images.
    fn canonical(&self, id: Id) -> Result<Id> {
        Ok(id)
    }

    /// The same for the position with this spelling.
    fn find(&self, _spelling: &str) -> Result<Option<Id>> {
        Ok(None)
    }
}

/// What becomes of mirror images, if the search uses symmetry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Images {
    /// They share one number, as in the graph.
    Merged,
    /// Each has its own number, as play reaches it.
    Apart,
}

pub struct Interned<G: Game> {
    pub game: G,
    pub known: RefCell<Numbering<G::Position>>,
    /// How many of them the graph has.
    pub explored: usize,
    pub symmetry: bool,
}

impl<G: Game> Interned<G> {
    fn number(&self, position: G::Position, images: Images) -> Result<Id> {
        let is_merged = self.symmetry && images == Images::Merged;
        let position = if is_merged { self.game.canonical(position)? } else { position };
        Ok(self.known.borrow_mut().insert(position))
    }

    fn ask<T>(&self, id: Id, question: impl FnOnce(&G, &G::Position) -> T) -> T {
        question(&self.game, &self.known.borrow()[id as usize])
    }
}

impl<G: Game> Positions for Interned<G> {
    fn spell(&self, id: Id) -> String {
        self.ask(id, G::spell)
    }

    fn label(&self, id: Id) -> Result<Option<String>> {
        self.ask(id, G::label)
    }

    fn picture(&self, id: Id) -> Result<Option<Picture>> {
        self.ask(id, G::picture)
    }

    fn numbers(&self, id: Id) -> Option<Vec<i64>> {
        self.ask(id, G::numbers)
    }

    fn evaluate(&self, id: Id) -> Result<Option<Fraction>> {
        self.ask(id, G::evaluate)
    }

    fn information_set(&self, id: Id) -> Option<usize> {
        self.ask(id, G::information_set)
    }

    fn typed_amounts(&self, id: Id) -> Option<Vec<String>> {
        self.ask(id, G::typed_amounts)
    }

    fn walker(&self, is_misere: bool) -> Option<Box<dyn Walker + '_>> {
        let Self { game, known, symmetry, .. } = self;
        Some(Box::new(PositionStack { game, known, symmetry: *symmetry, is_misere, stack: Vec::new() }))
    }

    fn moved_part(&self, from: Id, to: Id) -> Option<usize> {
        self.ask(from, |game, from| game.moved_part(from, &self.known.borrow()[to as usize]))
    }

    fn moves(&self, id: Id, images: Images) -> Result<Vec<NamedMove<Id>>> {
        let numbered =
            |NamedMove { to, name, weight }| Ok(NamedMove { to: self.number(to, images)?, name, weight });
        self.ask(id, named_moves)?.into_iter().map(numbered).collect()
    }

    fn canonical(&self, id: Id) -> Result<Id> {
        let position = self.ask(id, |_, position| position.clone());
        self.number(position, Images::Merged)
    }

    fn find(&self, spelling: &str) -> Result<Option<Id>> {
        match self.game.parse(spelling)? {
            Some(position) => self.number(position, Images::Merged).map(Some),
            None => Ok((0..self.explored as Id).find(|&id| self.spell(id) == spelling)),
        }
    }
}
