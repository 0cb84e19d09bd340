//! The table that a page plays from.

use foldhash::HashSet;

use super::pieces::PieceSet;
use super::score::running_scores;
use super::walk::{Visited, Walk};
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::graph::{Owner, State};
use crate::present::figure::{Frame, Play, PlayMove, PlayPosition};
use crate::present::numbers;
use crate::present::plan::Solving;
use crate::present::subject::Subject;
use crate::present::views::edges::label;
use crate::rules::Player;
use crate::rules::spelling::NOTHING;
use crate::solve::{Outcome, Solved, Stakes};

/// The game of `frame`, without its steps.
pub fn game_of(subject: &Subject<'_>, frame: &Frame) -> Result<Play> {
    let start = subject.start;
    // The starts of a sweep may have different rules, and then there is no one game to play.
    let is_one_game = subject.has_one_start()
        || subject.analysis.results().all(|other| std::ptr::eq(other.solution, start.solution));
    if !is_one_game || subject.plan.solving == Solving::Unsolved {
        return Ok(Play::default());
    }
    let walk = Walk::new(start, &shown_positions(start, frame))?;
    let mut set = PieceSet::default();
    let mut positions = Vec::with_capacity(walk.places.len());
    for (&place, visited) in &walk.places {
        let (position, node) = (walk.game.spell(place), visited.solved.position());
        let empty = (position == NOTHING).then(|| format!("({})", subject.language.text("position.empty")));
        positions.push(PlayPosition {
            node: (node != position).then_some(node),
            position,
            label: walk.game.label(place)?.map(|label| label.replace('\n', " ")).or(empty),
            picture: walk.game.picture(place)?.map(|picture| set.signs(&picture)),
            moves: moves(&walk, visited),
            reply: visited.reply.and_then(|to| visited.ways.as_ref()?.get_index_of(&to)),
            ..standing(subject, visited.solved)
        });
    }
    let results = walk.places.values().map(|visited| start.graph().score(visited.solved.id));
    let spellings = positions.iter().map(|entry| entry.position.as_str());
    let scores = running_scores(&spellings.zip(results).collect::<Vec<_>>());
    for (entry, score) in positions.iter_mut().zip(scores.iter().flatten()) {
        entry.score = Some(numbers::score(score, subject.language));
    }
    Ok(Play {
        players: players(subject, &positions),
        chance: start.stakes == Stakes::Expectation || positions.iter().any(|entry| entry.chance),
        positions,
        pieces: set.pieces,
        whole: set.whole,
        ..Play::default()
    })
}

/// A figure may show positions that its start does not lead to, and a game can begin at any of them.
fn shown_positions<'a>(start: Solved<'a>, frame: &Frame) -> Vec<Solved<'a>> {
    /// Spelling more positions than this to find a few would take long.
    const MOST_SEARCHED: usize = 200_000;
    let shown: HashSet<&str> = frame.nodes().map(|node| node.position.as_str()).collect();
    let graph = start.graph();
    let ids = graph.ids().take(MOST_SEARCHED).filter(|&id| shown.contains(graph.spell(id).as_str()));
    ids.take(shown.len()).map(|id| start.solution.start(id)).collect()
}

/// Whose turn it is, and what best play makes of it.
fn standing(subject: &Subject<'_>, solved: Solved<'_>) -> PlayPosition {
    let (graph, value) = (solved.graph(), solved.valuation());
    let written = |number: &Fraction| numbers::score(number, subject.language);
    PlayPosition {
        turn: match solved.owner() {
            Owner::Player(seat) if graph.has_turns() => Some(seat),
            _ => None,
        },
        chance: solved.owner() == Owner::Chance,
        finished: solved.is_finished(),
        outcome: match graph.state(solved.id) {
            State::Won => Some(Outcome::Win),
            State::Lost => Some(Outcome::Loss),
            State::Drawn => Some(Outcome::Draw),
            _ => None,
        },
        value: value.score().map(written),
        payoffs: value.payoffs().into_iter().flatten().map(written).collect(),
        ..PlayPosition::default()
    }
}

fn moves(walk: &Walk<'_>, visited: &Visited<'_>) -> Vec<PlayMove> {
    let ways = || visited.ways.iter().flatten();
    let total: Fraction = ways().flat_map(|(_, way)| &way.weights).cloned().sum();
    let listed = ways().filter_map(|(to, way)| {
        let probability = way.weights.iter().cloned().sum::<Fraction>().divided_by(&total);
        // A move without a name of its own goes by its target's spelling.
        let name = label(&way.names);
        Some(PlayMove {
            to: walk.places.get_index_of(to)?,
            name: if name == walk.game.spell(*to) { String::new() } else { name },
            weight: probability.as_ref().map(Fraction::approximately),
            odds: probability.map(|probability| probability.to_string()),
        })
    });
    listed.collect()
}

/// Nobody needs a name where both sides have the same moves, or where the page can say "you lead".
fn players(subject: &Subject<'_>, positions: &[PlayPosition]) -> Vec<String> {
    let (start, both) = (subject.start, [Player::First, Player::Second]);
    let seats = positions.iter().map(|entry| entry.payoffs.len()).max().filter(|&seats| seats > 0);
    let name = |seat: usize| match both.get(seat) {
        Some(&player) if seats.is_none() && start.is_scored() => subject.turn_caption(player),
        _ => subject.seat_name(seat),
    };
    let sides_differ = start.graph().has_turns() || start.is_scored();
    let is_named = subject.options.players.is_some();
    let needs_names =
        !subject.facts().players.is_empty() || sides_differ && (is_named || positions[0].score.is_none());
    (0..seats.unwrap_or(if needs_names { 2 } else { 0 })).map(name).collect()
}
