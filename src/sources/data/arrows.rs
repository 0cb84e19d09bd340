//! A directed graph as plain data.

use std::rc::Rc;

use indexmap::IndexSet;

use super::limits;
use super::typing::Notes;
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
    pub notes: Notes,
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

    /// For each vertex, whether an arrow leads to it.
    pub fn reached(&self) -> Vec<bool> {
        let mut reached = vec![false; self.names.len()];
        self.leaving.iter().flatten().for_each(|&(to, _)| reached[to as usize] = true);
        reached
    }

    /// The graph of just these vertices, in this order. Those that get the same name become one.
    pub fn renamed(self, vertices: impl Iterator<Item = (VertexId, String)>) -> Result<Self> {
        let mut new = Self { description: self.description, notes: self.notes, ..Self::default() };
        let mut ids = vec![None; self.names.len()];
        for (old, name) in vertices {
            let id = new.vertex(name)?;
            (ids[old as usize], new.labels[id as usize]) = (Some(id), self.labels[old as usize].clone());
        }
        for (from, leaving) in ids.iter().zip(self.leaving) {
            for (to, name) in leaving {
                from.zip(ids[to as usize]).map_or(Ok(()), |(from, to)| new.add(from, to, name))?;
            }
        }
        Ok(new)
    }

    /// pandas writes 2 as `2.0` in a column that has gaps, and as `2` in the other.
    pub fn with_whole_numbers(self) -> Result<Self> {
        fn whole(name: &str) -> Option<&str> {
            let (whole, places) = name.split_once('.')?;
            (whole.parse::<i64>().is_ok() && !places.is_empty() && places.bytes().all(|byte| byte == b'0'))
                .then_some(whole)
        }
        if !self.names.iter().filter_map(|name| whole(name)).any(|whole| self.names.contains(whole)) {
            return Ok(self);
        }
        let names: Vec<String> =
            self.names.iter().map(|name| whole(name).unwrap_or(name).to_owned()).collect();
        self.renamed((0..).zip(names))
    }

    pub fn add(&mut self, from: VertexId, to: VertexId, name: Option<Rc<str>>) -> Result<()> {
        self.count += 1;
        limits::ARROWS.check(self.count)?;
        self.leaving[from as usize].push((to, name.filter(|name| !name.is_empty())));
        Ok(())
    }
}
