//! A figure for the interactive page: without its marks, with them, and the moves to play from.

use foldhash::HashMap;

use super::diagram::label;
use super::steps;
use crate::base::error::Result;
use crate::graph::Id;
use crate::present::figure::{Frame, Play, PlayMove, PlayPosition};
use crate::present::subject::Subject;
use crate::solve::{Reach, Solved};

/// Beyond this, the page would be too large to load.
const MOST_MOVES: usize = 200_000;

/// `full` is the figure's last frame.
pub fn play(subject: &Subject<'_>, full: &Frame) -> Result<Play> {
    if subject.options.blank {
        return Ok(Play::default());
    }
    let caption = |(step, round): (usize, u32)| (round, steps::caption(subject, full, step + 1, Some(round)));
    let rounds = steps::rounds(full).into_iter().enumerate().map(caption).collect();
    // The starts of a sweep may have different rules, so there is no one game to play.
    let positions = if subject.index.is_some() { table(subject.start)? } else { Vec::new() };
    Ok(Play { positions, rounds })
}

fn table(start: Solved<'_>) -> Result<Vec<PlayPosition>> {
    let graph = start.graph();
    let order: Vec<Solved<'_>> =
        Reach::up_to(start, None, 2 * MOST_MOVES).order.into_iter().map(|(position, _)| position).collect();
    let index_of: HashMap<Id, usize> =
        order.iter().enumerate().map(|(index, position)| (position.id, index)).collect();
    let (mut table, mut listed_moves, mut needed) = (Vec::new(), 0, 1);
    while let Some(&position) = order.get(table.len()).filter(|_| table.len() < needed) {
        listed_moves += graph.degree(position.id);
        let choices = if listed_moves <= MOST_MOVES { position.moves()? } else { Vec::new() };
        let perfect = position.perfect_move().map(|after| after.id);
        let moves: Vec<PlayMove> = choices
            .iter()
            .map(|choice| (choice.to().id, label(choice.names())))
            .map(|(to, name)| PlayMove { to: index_of[&to], name, again: graph.keeps_turn(position.id, to) })
            .collect();
        needed = moves.iter().map(|choice| choice.to + 1).fold(needed, usize::max);
        table.push(PlayPosition {
            position: position.position(),
            label: graph.name(position.id)?,
            outcome: position.outcome(),
            value: position.value(),
            finished: position.is_finished(),
            reply: choices.iter().position(|choice| Some(choice.to().id) == perfect),
            moves,
        });
    }
    Ok(table)
}
