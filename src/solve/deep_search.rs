//! Alpha-beta that asks the rules as it goes, with a table of the positions that it has seen.
//!
//! It looks one move ahead, then two, and so on. Each round tries first the moves that the last found
//! best, and those whose place among the moves has often cut.

use std::cell::RefCell;
use std::cmp::Reverse;

use super::alpha_beta::{Bound, Cutting, Event, Listener, SearchRole, SearchTree, Window, alpha_beta};
use super::outcome::Outcome;
use super::value::{Rating, Value};
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::graph::{Budget, End, GameGraph, Id, Slot, Walker};
use crate::rules::Player;

const NODES_BETWEEN_REPORTS: usize = 4096;
/// Nearer to the horizon, searching a position again costs less than remembering it.
const LEAST_AHEAD_IN_TABLE: u32 = 2;

/// What a search has found out about one start.
pub struct SearchResult {
    pub value: Value,
    pub best: Vec<Id>,
    pub has_estimates: bool,
    pub has_scores: bool,
    pub has_extra_turns: bool,
    /// Some play was seen to go on beyond the horizon.
    reaches_horizon: bool,
}

impl SearchResult {
    /// Whether the whole graph could say no more: not that the game is seen to its end, nor on which move it is won.
    pub fn is_as_explored(&self) -> bool {
        self.reaches_horizon && !(self.has_extra_turns && matches!(self.value, Value::Decided { .. }))
    }
}

#[derive(Clone, Copy)]
struct Node {
    slot: Slot,
    ahead: u32,
    /// Who made the move to it, and that move's place in the rules' order.
    last_mover: Player,
    place: u32,
}

#[derive(Clone)]
struct Entry {
    /// With the moves ahead, the mover and the round that it holds for.
    bound: Option<(Bound, u32, Player, u32)>,
    best_place: u32,
}

/// A node that the search is inside of.
struct Open {
    /// The height of the stack without its children.
    height: usize,
    mover: Player,
    id: Option<Id>,
    best_place: u32,
}

struct Searcher<'a, 'b> {
    graph: &'a GameGraph,
    walker: Box<dyn Walker + 'a>,
    budget: &'a mut Budget<'b>,
    /// By the positions' numbers.
    table: Vec<Entry>,
    /// For each player and place among the moves, how often and how high up it has cut.
    history: [Vec<u64>; 2],
    /// The last is the node whose role was asked for, until it is entered or recalled.
    open: Vec<Open>,
    round: u32,
    /// Only at the real horizon must the rules have an estimate.
    needs_estimates: bool,
    nodes: usize,
    found: SearchResult,
    /// It has met chance or payoffs.
    is_unsuited: bool,
    failure: Option<Error>,
}

/// `None` if the game has chance or payoffs, where alpha-beta cuts little or nothing.
pub fn deep_search(
    graph: &GameGraph,
    start: Id,
    horizon: u32,
    budget: &mut Budget<'_>,
) -> Result<Option<SearchResult>> {
    let has_estimates = budget.search.evaluate;
    let found = SearchResult {
        value: Value::Unknown,
        best: Vec::new(),
        has_estimates,
        has_scores: graph.has_scores(),
        has_extra_turns: false,
        reaches_horizon: false,
    };
    let searcher = RefCell::new(Searcher {
        graph,
        walker: graph.walker(),
        budget,
        table: Vec::new(),
        history: Default::default(),
        open: Vec::new(),
        round: 0,
        needs_estimates: false,
        nodes: 0,
        found,
        is_unsuited: graph.has_chance() || graph.has_payoffs(),
        failure: None,
    });
    let mover = graph.turn(start).unwrap_or(Player::First);
    let result = rate(&searcher, start, mover, horizon);
    let Searcher { found, is_unsuited, .. } = searcher.into_inner();
    if is_unsuited {
        Ok(None)
    } else {
        result.map(|(value, best)| Some(SearchResult { value, best, ..found }))
    }
}

/// The start's value, and all its best moves.
fn rate(
    searcher: &RefCell<Searcher<'_, '_>>,
    start: Id,
    mover: Player,
    horizon: u32,
) -> Result<(Value, Vec<Id>)> {
    let search = |id: Id, ahead: u32, last_mover: Player, window: Window| {
        let slot = searcher.borrow_mut().walker.push(id);
        let cutting = Cutting { window, ..Cutting::default() };
        let bound = alpha_beta(
            &Shared(searcher),
            Node { slot, ahead, last_mover, place: 0 },
            &cutting,
            &mut Shared(searcher),
        );
        searcher.borrow_mut().walker.truncate(slot);
        bound.map(|bound| bound.rating().clone())
    };
    let begin_round = |ahead: u32| {
        let own = &mut *searcher.borrow_mut();
        (own.round, own.needs_estimates, own.found.reaches_horizon) = (ahead, ahead == horizon, false);
    };
    let (mut rating, mut moves) = (Rating::DRAW, 0);
    for ahead in 0..=horizon {
        begin_round(ahead);
        (rating, moves) = (search(start, ahead, mover.other(), Window::FULL)?, ahead);
        if !matches!(rating, Rating::Score(_)) || !searcher.borrow().found.reaches_horizon {
            break;
        }
    }
    if moves < horizon {
        begin_round(horizon);
    }
    let (graph, has_estimates) = (searcher.borrow().graph, searcher.borrow().found.has_estimates);
    let value = match &rating {
        Rating::Score(score) if has_estimates => Value::Estimate(score.clone()),
        Rating::Score(_) => return Ok((Value::Unknown, Vec::new())),
        _ if (rating == Rating::Won) == (mover == Player::First) => {
            Value::Decided { outcome: Outcome::Win, remoteness: moves }
        }
        _ => return Ok((Value::Decided { outcome: Outcome::Loss, remoteness: moves }, Vec::new())),
    };
    // No move is better than `rating`, so any window that ends there tells whether one is as good.
    let step = Fraction::from(if mover == Player::First { -1 } else { 1 });
    let short = Rating::Score(if let Rating::Score(score) = &rating {
        score + &step
    } else {
        -&(&step * &i64::MAX.into())
    });
    let window = Window { alpha: short.clone().min(rating.clone()), beta: short.max(rating.clone()) };
    let mut best = Vec::new();
    for after in graph.successors(start) {
        best.extend((search(after, horizon - 1, mover, window.clone())? == rating).then_some(after));
    }
    Ok((value, best))
}

impl Searcher<'_, '_> {
    fn examine(&mut self, node: Node) -> Result<SearchRole> {
        let (height, mut weights) = (self.walker.height(), Vec::new());
        let id = (node.ahead >= LEAST_AHEAD_IN_TABLE).then(|| self.remember(node.slot)).transpose()?;
        let end = self.walker.expand(node.slot, &mut weights)?;
        self.nodes += 1;
        // With its estimate, a node takes at least as long as two moves of exploring.
        self.budget.add_effort(2 + (self.walker.height() - height) / 8)?;
        if self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS) {
            self.budget.report(self.table.len(), self.nodes)?;
        }
        self.is_unsuited |= !weights.is_empty() || matches!(end, Some(End::Payoffs(_)));
        if self.is_unsuited {
            return Err(Error::limit(sentence!("subject.alpha-beta-needs")));
        }
        let turn = self.walker.turn(node.slot)?;
        let mover = turn.unwrap_or(node.last_mover.other());
        self.found.has_extra_turns |= mover == node.last_mover;
        let for_first =
            |is_won: bool| if is_won == (mover == Player::First) { Rating::Won } else { Rating::Lost };
        Ok(SearchRole::Leaf(match end {
            Some(End::Won) => for_first(true),
            Some(End::Lost) => for_first(false),
            Some(End::Score(score)) => {
                self.found.has_scores = true;
                Rating::Score(score)
            }
            Some(_) => Rating::DRAW,
            None if node.ahead == 0 => {
                self.walker.truncate(height);
                self.found.reaches_horizon = true;
                let (estimate, is_for_first) =
                    (self.estimate(node.slot)?, turn.is_some() || mover == Player::First);
                Rating::Score(if is_for_first != self.graph.is_misere { estimate } else { -&estimate })
            }
            None => {
                let best_place = id.map_or(u32::MAX, |id| self.table[id as usize].best_place);
                self.open.push(Open { height, mover, id, best_place });
                return Ok(if mover == Player::First { SearchRole::Max } else { SearchRole::Min });
            }
        }))
    }

    fn remember(&mut self, slot: Slot) -> Result<Id> {
        let id = self.walker.number(slot)?;
        if id as usize >= self.table.len() {
            self.budget.add_position(&id)?;
            self.table.resize(id as usize + 1, Entry { bound: None, best_place: u32::MAX });
        }
        Ok(id)
    }

    fn estimate(&mut self, slot: Slot) -> Result<Fraction> {
        match self.found.has_estimates.then(|| self.walker.evaluate(slot)) {
            Some(Ok(Some(estimate))) => Ok(estimate),
            // The graph words the error.
            Some(_) if self.needs_estimates => self.graph.estimate(self.walker.number(slot)?),
            _ => Ok(Fraction::ZERO),
        }
    }

    fn close(&mut self) -> Option<Open> {
        self.open.pop().inspect(|open| self.walker.truncate(open.height))
    }
}

/// The searcher is both the tree and its listener.
struct Shared<'s, 'a, 'b>(&'s RefCell<Searcher<'a, 'b>>);

impl SearchTree for Shared<'_, '_, '_> {
    type Node = Node;

    /// A failure waits until the leaf that stands for it is read.
    fn role(&self, node: Node) -> SearchRole {
        let own = &mut *self.0.borrow_mut();
        own.examine(node).unwrap_or_else(|error| {
            own.failure = Some(error);
            SearchRole::Leaf(Rating::DRAW)
        })
    }

    fn children(&self, node: Node) -> Vec<Node> {
        let own = self.0.borrow();
        let Some(&Open { height, mover, best_place, .. }) = own.open.last() else { return Vec::new() };
        let child = |(place, slot)| Node { slot, ahead: node.ahead - 1, last_mover: mover, place };
        let mut children: Vec<Node> = (0..).zip(height..own.walker.height()).map(child).collect();
        let history = &own.history[mover as usize];
        children.sort_by_key(|child| (child.place != best_place, Reverse(history.get(child.place as usize))));
        children
    }
}

impl Listener<Node> for Shared<'_, '_, '_> {
    fn hear(&mut self, event: Event<Node>) -> Result<()> {
        let own = &mut *self.0.borrow_mut();
        match event {
            Event::Read { .. } => return own.failure.take().map_or(Ok(()), Err),
            Event::Update { child, improves: true, .. } => {
                own.open.last_mut().into_iter().for_each(|open| open.best_place = child.place)
            }
            Event::Leave { node, finding } => {
                let Some(Open { mover, id, best_place, .. }) = own.close() else { return Ok(()) };
                let (history, place) = (&mut own.history[mover as usize], best_place as usize);
                if !matches!(
                    (&finding, mover),
                    (Bound::AtMost(_), Player::First) | (Bound::AtLeast(_), Player::Second)
                ) {
                    history.resize(history.len().max(place + 1), 0);
                    history[place] += u64::from(node.ahead.min(1000).pow(2));
                }
                if let Some(id) = id {
                    own.table[id as usize] =
                        Entry { bound: Some((finding, node.ahead, mover, own.round)), best_place };
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn recall(&mut self, node: Node, window: &Window) -> Option<Bound> {
        let own = &mut *self.0.borrow_mut();
        let &Open { mover, id, .. } = own.open.last()?;
        let (bound, ahead, seen_by, round) = own.table[id? as usize].bound.clone()?;
        let holds = (ahead, seen_by, round) == (node.ahead, mover, own.round) && bound.settles(window, false);
        holds.then(|| own.close()).map(|_| bound)
    }
}
