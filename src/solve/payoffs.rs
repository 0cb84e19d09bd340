//! Backward induction for games with a payoff for each player.

use std::sync::Arc;

use super::finite::Finite;
use super::scores::Reckoning;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::graph::{GameGraph, Id, Owner};

#[derive(Clone)]
pub struct Induced {
    pub payoffs: Arc<[Fraction]>,
    /// The player here has equally good moves that differ for another player. The first counts.
    pub is_tied: bool,
    /// The same, here or at any later position.
    pub reaches_tie: bool,
}

/// The payoffs of each position from which play must end.
pub fn induce(
    graph: &GameGraph,
    finite: &Finite,
    arithmetic: &mut Reckoning,
) -> Result<Vec<Option<Induced>>> {
    let players = count_players(graph)?;
    let mut induced: Vec<Option<Induced>> = vec![None; graph.len()];
    for &id in &finite.order {
        let below: Vec<&Induced> =
            graph.successors(id).filter_map(|to| induced[to as usize].as_ref()).collect();
        let (payoffs, is_tied) = match (graph.payoffs(id), graph.owner(id)) {
            (Some(payoffs), _) => (Arc::clone(payoffs), false),
            (None, Owner::Player(seat)) => choose(&below, seat),
            (None, Owner::Chance) => {
                let expected = |seat: usize| {
                    let chances = graph.chances(id).into_iter().flatten();
                    arithmetic
                        .weighted_sum(chances.zip(below.iter().map(|after| after.payoffs[seat].clone())))
                };
                ((0..players).map(expected).collect::<Result<_>>()?, false)
            }
        };
        let reaches_tie = is_tied || below.iter().any(|after| after.reaches_tie);
        induced[id as usize] = Some(Induced { payoffs, is_tied, reaches_tie });
    }
    Ok(induced)
}

/// What the first of the player's best moves gives, and whether another of them gives something else.
fn choose(moves: &[&Induced], seat: usize) -> (Arc<[Fraction]>, bool) {
    let most = moves.iter().map(|after| &after.payoffs[seat]).max();
    let best: Vec<_> =
        moves.iter().map(|after| &after.payoffs).filter(|payoffs| Some(&payoffs[seat]) == most).collect();
    (Arc::clone(best[0]), best.iter().any(|&other| other != best[0]))
}

/// It checks that every end pays each player who moves.
fn count_players(graph: &GameGraph) -> Result<usize> {
    let players = graph.ids().find_map(|id| graph.payoffs(id)).map_or(0, |payoffs| payoffs.len());
    let fault = |id: Id| match (graph.payoffs(id), graph.owner(id)) {
        (Some(payoffs), _) if payoffs.len() != players => {
            Some(format!("has {} payoffs, where another end has {players}", payoffs.len()))
        }
        (None, _) if graph.is_finished(id) => {
            Some("ends the game without a payoff for each player".to_owned())
        }
        (None, Owner::Player(seat)) if seat >= players => {
            Some(format!("belongs to player {}, but the ends have only {players} payoffs", seat + 1))
        }
        _ => None,
    };
    match graph.ids().find_map(|id| Some((id, fault(id)?))) {
        Some((id, fault)) => Err(Error::input(sentence!("payoffs.position", id = graph.spell(id), fault))
            .advise(sentence!("payoffs.where-one-end"))),
        None => Ok(players),
    }
}
