//! A directed graph as plain data.

use std::rc::Rc;

use indexmap::IndexSet;

use super::limits;
use crate::base::error::Result;

/// A vertex's place in the order in which the file first names them.
pub type VertexId = u32;

#[derive(Debug, Default, PartialEq)]
pub struct Arrows {
    pub description: String,
    pub names: IndexSet<String, foldhash::fast::FixedState>,
    /// For each vertex, its text if that is not its name.
    pub labels: Vec<Option<Rc<str>>>,
    /// For each vertex, where its arrows lead, and their names.
    pub leaving: Vec<Vec<(VertexId, Option<Rc<str>>)>>,
    count: usize,
}

impl Arrows {
    /// The vertex of this name, which is added if it is new.
    pub fn vertex(&mut self, name: String) -> Result<VertexId> {
        let (index, is_new) = self.names.insert_full(name);
        if is_new {
            limits::VERTICES.check(self.names.len())?;
            self.labels.push(None);
            self.leaving.push(Vec::new());
        }
        Ok(index as VertexId)
    }

    pub fn add(&mut self, from: VertexId, to: VertexId, name: Option<Rc<str>>) -> Result<()> {
        self.count += 1;
        limits::ARROWS.check(self.count)?;
        self.leaving[from as usize].push((to, name.filter(|name| !name.is_empty())));
        Ok(())
    }
}
