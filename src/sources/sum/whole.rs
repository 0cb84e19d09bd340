//! A sum as one game, whose position is a position in the graph of each of its games.

use smallvec::SmallVec;

use super::summands::{self, Summands};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::message::Hint;
use crate::base::sentence::sentence;
use crate::graph::{Batch, Explored, GameGraph, Id, Search, State};
use crate::rules::{Facts, Game, Moves, Unfit, not_a_part};
use crate::sources::rules::Rules;
use crate::sources::single::Single;

type Ids = SmallVec<[Id; 4]>;

pub fn explore(summands: &Summands, mut batch: Batch<'_, '_>) -> Result<Explored> {
    let explore_part = |rules: &Rules, batch: Batch<'_, '_>| {
        let explored = rules.explore(batch)?;
        check(&explored.graph)?;
        Ok(explored)
    };
    let (parts, places) = summands.each(&mut batch, explore_part)?;
    let start =
        |places: &Vec<usize>| parts.iter().zip(places).map(|(part, &place)| part.starts[place].0).collect();
    let starts: Vec<Ids> = places.iter().map(start).collect();
    if let [start] = &starts[..] {
        check_size(&parts, start, batch.budget.search)?;
    }
    let is_turned = |places: &Vec<usize>| parts.iter().zip(places).any(|(part, &place)| part.starts[place].1);
    let turned: Vec<bool> = places.iter().map(is_turned).collect();
    let has_images = parts.iter().any(|part| part.graph.has_images);
    let game = Sum(parts.into_iter().map(|part| part.graph).collect());

    // The games have begun where they were told to.
    let mut search = batch.budget.search.clone();
    search.from = None;
    let family = Single::new("sum", game, starts, Facts::obvious(None));
    let Batch { sweep, starts, arguments, budget } = batch;
    let mut explored =
        budget.lend(&search, |budget| Batch { sweep, starts, arguments, budget }.explore(&family))?;
    explored.graph.has_images = has_images;
    explored.starts.iter_mut().zip(turned).for_each(|(start, is_turned)| start.1 = is_turned);
    Ok(explored)
}

/// Every combination of the games' positions can arise, so the size is known beforehand.
fn check_size(parts: &[Explored], start: &Ids, search: &Search) -> Result<()> {
    let is_all_reached = parts.iter().zip(start).all(|(part, &id)| part.starts.len() == 1 && id == 0);
    let size = parts.iter().fold(1_u64, |size, part| size.saturating_mul(part.graph.len() as u64));
    if !is_all_reached || search.horizon.is_some() || size <= search.max_positions as u64 {
        return Ok(());
    }
    let (size, limit) = (thousands(size), thousands(search.max_positions));
    Err(Error::limit(sentence!("whole.whole-sum-least", size, limit))
        .advise(sentence!("whole.try-smaller-parts"))
        .advise(Hint::look_ahead())
        .advise(sentence!("sweep.enough-memory-raise")))
}

fn check(graph: &GameGraph) -> Result<()> {
    for id in graph.ids() {
        let unfit = match graph.state(id) {
            _ if graph.has_turns() => Unfit::Turns,
            State::Open | State::Unexplored | State::Lost => continue,
            State::Won => Unfit::Won,
            State::Drawn => Unfit::Drawn,
            State::Scored | State::Paid => Unfit::Scored,
        };
        return Err(not_a_part(&graph.spell(id), unfit));
    }
    Ok(())
}

struct Sum(Vec<GameGraph>);

impl Game for Sum {
    type Position = Ids;

    fn moves(&self, ids: &Ids, moves: &mut Moves<'_, Ids>) -> Result<()> {
        for (index, (graph, &id)) in self.0.iter().zip(ids).enumerate() {
            let after = |to: Id| {
                let mut after = ids.clone();
                after[index] = to;
                after
            };
            if graph.state(id) == State::Unexplored {
                // The sum is on the horizon too, where it is only asked whether there is a move.
                moves.add(after(id), String::new)?;
            } else if moves.names.is_some() {
                for edge in graph.named_edges(id, |_| true)? {
                    edge.names.into_iter().try_for_each(|name| moves.add(after(edge.to), || name))?;
                }
            } else {
                graph.branches(id).try_for_each(|to| moves.add(after(to), String::new))?;
            }
        }
        Ok(())
    }

    fn spell(&self, ids: &Ids) -> String {
        summands::spell(self.0.iter().zip(ids).map(|(graph, &id)| graph.spell(id)))
    }

    fn label(&self, ids: &Ids) -> Result<Option<String>> {
        let parts = self.0.iter().zip(ids).map(|(graph, &id)| Ok((graph.label(id)?, graph.spell(id))));
        Ok(summands::label(parts.collect::<Result<_>>()?))
    }

    fn parse(&self, spelling: &str) -> Result<Option<Ids>> {
        let parts = summands::spellings(spelling, self.0.len())?;
        self.0.iter().zip(parts).map(|(graph, part)| graph.find(part)).collect()
    }

    fn moved_part(&self, from: &Ids, to: &Ids) -> Option<usize> {
        let stays =
            |index: &usize| self.0[*index].successors(from[*index]).any(|after| after == from[*index]);
        let parts = || 0..self.0.len();
        parts().find(|&index| from[index] != to[index]).or_else(|| parts().find(stays))
    }
}
