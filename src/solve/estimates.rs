//! Backs estimates up from the horizon. A value here belongs to a position and the depth left at it.

use foldhash::HashMap;

use super::scores::{Reckoning, back_up};
use super::value::Rating;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::graph::{GameGraph, Id, State};
use crate::rules::Player;

/// A position with the moves that are left to the horizon, and who is to make the first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PositionAtDepth {
    pub id: Id,
    pub ahead: u32,
    pub mover: Player,
    /// The game has chance, so a win counts as the score 1.
    pub with_chance: bool,
}

pub type Estimates = HashMap<PositionAtDepth, Rating>;

/// Rates all that `starts` lead to. `exact` knows the positions of which the horizon hides nothing.
pub fn estimate(
    graph: &GameGraph,
    starts: impl Iterator<Item = PositionAtDepth>,
    exact: impl Fn(PositionAtDepth) -> Option<Rating>,
    limit: usize,
    arithmetic: &mut Reckoning,
) -> Result<Estimates> {
    let mut rated = Estimates::default();
    let has_wins =
        graph.has_chance() && graph.ids().any(|id| matches!(graph.state(id), State::Won | State::Lost));
    // A position comes off the stack twice: to put its successors on, and to be rated after them.
    let mut stack: Vec<(PositionAtDepth, bool)> = starts.map(|start| (start, false)).collect();
    while let Some((here, is_opened)) = stack.pop() {
        let successors = || {
            let mover = move |id: Id| graph.turn(id).unwrap_or(here.mover.other());
            graph.successors(here.id).map(move |id| PositionAtDepth {
                id,
                ahead: here.ahead - 1,
                mover: mover(id),
                ..here
            })
        };
        let rating = if is_opened {
            let below = successors().map(|after| &rated[&after]);
            back_up(graph, here.id, here.mover, below, arithmetic)?
        } else if rated.contains_key(&here) {
            continue;
        } else if let Some(rating) = exact(here) {
            rating
        } else if here.ahead == 0 {
            // Without turns, the rules cannot tell who the first player is, and speak of the mover.
            let estimate = graph.estimate(here.id)?;
            if here.with_chance && has_wins {
                check_scale(graph, here.id, &estimate)?;
            }
            let is_for_first = graph.has_turns() || here.mover == Player::First;
            Rating::Score(if is_for_first != graph.is_misere { estimate } else { -&estimate })
        } else {
            stack.push((here, true));
            stack.extend(successors().map(|after| (after, false)));
            check_size(stack.len(), limit)?;
            continue;
        };
        rated.insert(here, rating);
        check_size(rated.len(), limit)?;
    }
    Ok(rated)
}

/// Refuses an estimate that would outweigh a real win.
fn check_scale(graph: &GameGraph, id: Id, estimate: &Fraction) -> Result<()> {
    if (-&Fraction::ONE..=Fraction::ONE).contains(estimate) {
        return Ok(());
    }
    Err(Error::input(sentence!("estimates.chance-win-counts", id = graph.spell(id), estimate))
        .advise(sentence!("estimates.divide-estimates-they")))
}

fn check_size(size: usize, limit: usize) -> Result<()> {
    if size <= limit {
        return Ok(());
    }
    Err(Error::limit(sentence!("estimates.estimating-passes-limit", limit = thousands(limit)))
        .advise(sentence!("estimates.use-smaller-horizon")))
}
