//! Unfolds a game's graph into its whole tree.

use foldhash::HashMap;

use super::figure::{GameTree, TreeMoves, UnfoldedNode, UnfoldedNodeKind};
use super::plan::{Plan, PlayerNames, Telling};
use super::subject::Subject;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::option::option;
use crate::base::sentence::sentence;
use crate::graph::{GameGraph, Id, Owner, State};
use crate::rules::Player;
use crate::solve::Solved;

/// As much as can be read back.
const MOST_NODES: usize = 2_000_000;

pub fn game_tree<'a>(subject: &Subject<'a>) -> Result<GameTree<'a>> {
    subject.check_values()?;
    let root = root(subject)?;
    check_size(subject, root)?;
    let mut walk = TreeWalk {
        plan: subject.plan,
        all_moves: subject.analysis.search.all_moves,
        win: worth_of_a_win(root.graph()),
        waiting: vec![root],
        known: HashMap::default(),
    };
    Ok(GameTree {
        title: subject.title(),
        description: subject.analysis.identity.description.clone(),
        players: players(subject),
        nodes: Box::new(std::iter::from_fn(move || walk.waiting.pop().map(|position| walk.visit(position)))),
    })
}

/// The start, or of several the one to which no move leads.
fn root<'a>(subject: &Subject<'a>) -> Result<Solved<'a>> {
    if subject.has_one_start() {
        return Ok(subject.start);
    }
    if subject.analysis.sweep.axes.is_empty() {
        let graph = subject.start.graph();
        let mut is_reached = vec![false; graph.len()];
        graph.ids().flat_map(|id| graph.successors(id)).for_each(|id| is_reached[id as usize] = true);
        let mut sources = subject.analysis.results().filter(|start| !is_reached[start.id as usize]);
        if let (Some(only), None) = (sources.next(), sources.next()) {
            return Ok(only);
        }
    }
    Err(Error::input(sentence!("game-tree.efg-file-holds")).advise(sentence!(
        "game-tree.pick-one",
        option = option(format!("from {}", subject.start.position()))
    )))
}

fn check_size(subject: &Subject<'_>, root: Solved<'_>) -> Result<()> {
    let horizon = subject.analysis.search.horizon;
    if root.solution.height(root.id).is_none_or(|height| horizon.is_some_and(|ahead| height > ahead)) {
        return Err(match horizon {
            Some(_) => Error::input(sentence!("game-tree.efg-file-holds-whole"))
                .advise(sentence!("game-tree.leave-out-horizon")),
            None => Error::input(sentence!("game-tree.efg-file-holds-finite"))
                .advise(sentence!("game-tree.count-moves-position")),
        });
    }
    let (mut nodes, mut waiting) = (1, vec![root.id]);
    while let Some(id) = waiting.pop() {
        let before = waiting.len();
        waiting.extend(root.graph().branches(id));
        nodes += waiting.len() - before;
        if nodes > MOST_NODES {
            return Err(Error::limit(sentence!(
                "game-tree.games-tree-passes",
                most_nodes = thousands(MOST_NODES)
            ))
            .advise(sentence!("game-tree.try-smaller-start")));
        }
    }
    Ok(())
}

/// 1, unless there are scores too: a win is better than any of them.
pub fn worth_of_a_win(graph: &GameGraph) -> Fraction {
    let sizes = graph.ids().filter_map(|id| graph.score(id)).map(|score| (-score).max(score.clone()));
    &sizes.max().unwrap_or(Fraction::ZERO) + &Fraction::ONE
}

fn players(subject: &Subject<'_>) -> Vec<String> {
    let mut names = subject.facts().players.clone();
    if names.is_empty() {
        names = match subject.plan.player_names {
            PlayerNames::MaxAndMin => vec!["MAX".to_owned(), "MIN".to_owned()],
            PlayerNames::Numbered => {
                let seats = subject.start.valuation().payoffs().map_or(2, <[_]>::len);
                (0..seats).map(|seat| subject.seat_name(seat)).collect()
            }
            _ => vec![subject.short_name(Player::First), subject.short_name(Player::Second)],
        };
    }
    for (name, given) in names.iter_mut().zip(subject.options.players.iter().flatten()) {
        name.clone_from(given);
    }
    names
}

struct TreeWalk<'a> {
    plan: Plan,
    all_moves: bool,
    win: Fraction,
    waiting: Vec<Solved<'a>>,
    /// A position's children and moves, which are worked out once however often the tree repeats it.
    known: HashMap<Id, (Vec<Id>, TreeMoves)>,
}

impl<'a> TreeWalk<'a> {
    fn visit(&mut self, position: Solved<'a>) -> Result<UnfoldedNode> {
        let (graph, id) = (position.graph(), position.id);
        let label = if self.plan.telling == Telling::Tree { graph.label(id)? } else { None };
        let name = label.unwrap_or_else(|| position.position());
        if position.is_finished() {
            return Ok(UnfoldedNode { name, kind: UnfoldedNodeKind::End(payoffs(position, &self.win)) });
        }
        let (children, moves) = self.known.remove(&id).map_or_else(|| self.moves(position), Ok)?;
        self.waiting.extend(children.iter().rev().map(|&child| position.later(child, 1)));
        if self.plan.can_merge {
            self.known.insert(id, (children, moves.clone()));
        }
        let seat = if let Owner::Player(seat) = position.owner() { Some(seat) } else { None };
        Ok(UnfoldedNode {
            name,
            kind: UnfoldedNodeKind::Choice { seat, information_set: graph.information_set(id), moves },
        })
    }

    fn moves(&self, position: Solved<'_>) -> Result<(Vec<Id>, TreeMoves)> {
        let (chances, mut children, mut moves) = (position.chances(), Vec::new(), Vec::new());
        for edge in position.graph().named_edges(position.id, |_| true)? {
            let probability = chances.as_ref().map(|chances| chances[&edge.to].clone());
            let names =
                if self.all_moves && chances.is_none() { edge.names } else { vec![edge.names.join(", ")] };
            children.extend(std::iter::repeat_n(edge.to, names.len()));
            moves.extend(names.into_iter().map(|name| (name, probability.clone())));
        }
        Ok((children, moves.into()))
    }
}

/// What each player gets at an end. An outright win is worth `win`.
pub fn payoffs(end: Solved<'_>, win: &Fraction) -> Vec<Fraction> {
    let graph = end.graph();
    let score = match (graph.state(end.id), end.mover) {
        (State::Won, Player::First) | (State::Lost, Player::Second) => win.clone(),
        (State::Won | State::Lost, _) => -win,
        _ => graph.score(end.id).cloned().unwrap_or(Fraction::ZERO),
    };
    graph.payoffs(end.id).map_or_else(|| vec![score.clone(), -&score], |payoffs| payoffs.to_vec())
}
