//! Arrows as a game: a token follows them, and a player with no move loses.

use std::rc::Rc;

use super::arrows::{Arrows, VertexId};
use super::typing::cited;
use crate::base::error::{Error, Result};
use crate::rules::{Arguments, Facts, Family, Game, Moves};

#[derive(Clone)]
pub struct ArrowGame {
    name: String,
    arrows: Rc<Arrows>,
}

impl ArrowGame {
    pub fn new(name: &str, arrows: Arrows) -> Self {
        Self { name: name.to_owned(), arrows: Rc::new(arrows) }
    }
}

impl Family for ArrowGame {
    type Game = Self;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn description(&self) -> String {
        self.arrows.description.clone()
    }

    fn game(&self, _: &Arguments) -> Result<Self> {
        Ok(self.clone())
    }

    fn start(&self, _: &Self, _: &Arguments) -> Result<VertexId> {
        Ok(0)
    }

    fn all_starts(&self, _: &Self) -> Option<Vec<VertexId>> {
        Some((0..self.arrows.names.len() as VertexId).collect())
    }

    fn facts(&self, _: &Self) -> Facts {
        let obvious_moves = self.arrows.leaving.iter().flatten().all(|(_, name)| name.is_none());
        Facts { obvious_moves, is_arrows: true, ..Facts::default() }
    }
}

impl Game for ArrowGame {
    type Position = VertexId;

    fn moves(&self, &from: &VertexId, moves: &mut Moves<'_, VertexId>) -> Result<()> {
        for (to, name) in &self.arrows.leaving[from as usize] {
            moves.add(*to, || name.as_deref().map_or_else(|| self.spell(to), str::to_owned))?;
        }
        Ok(())
    }

    fn spell(&self, &vertex: &VertexId) -> String {
        self.arrows.names[vertex as usize].clone()
    }

    fn label(&self, &vertex: &VertexId) -> Result<Option<String>> {
        Ok(self.arrows.labels[vertex as usize]
            .as_deref()
            .filter(|label| !label.is_empty())
            .map(str::to_owned))
    }

    fn parse(&self, text: &str) -> Result<Option<VertexId>> {
        let Arrows { names, labels, .. } = &*self.arrows;
        let by_label = || labels.iter().position(|label| label.as_deref() == Some(text));
        names.get_index_of(text).or_else(by_label).map(|vertex| Some(vertex as VertexId)).ok_or_else(|| {
            let examples: Vec<&str> = names.iter().take(6).map(String::as_str).collect();
            Error::input(format!("this graph has no vertex {}", cited(text)))
                .hint(format!("its first vertices are: {}", examples.join(", ")))
        })
    }

    /// A vertex called 3 is no pile of three.
    fn numbers(&self, _: &VertexId) -> Option<Vec<i64>> {
        None
    }
}
