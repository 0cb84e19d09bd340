//! The tree as an alpha-beta search sees it. Where there are only wins and losses, that is a search
//! that stops at the first winning move.

use super::diagram::{frame_of, panel};
use super::skeleton::{Place, Skeleton};
use super::tree;
use crate::base::error::Result;
use crate::present::figure::{Frame, Tone};
use crate::present::marks::signed;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::{Outcome, VICTORY};

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let tree = tree::skeleton(subject)?;
    let mut diagram = tree::diagram(subject, &tree)?;
    let visits = search(&tree);
    for ((node, visit), place) in diagram.nodes.iter_mut().zip(&visits).zip(&tree.places) {
        (node.skipped, node.repeat) = (visit.is_none(), false);
        if let Some(visit) = visit.filter(|_| node.mark.tone == Tone::Score && !place.links.is_empty()) {
            node.mark.text = visit.finding(value(place));
            node.answers.push(format!("α={} β={}", bound(visit.alpha), bound(visit.beta)));
        }
    }
    for edge in &mut diagram.edges {
        edge.skipped = visits[edge.to].is_none();
        // In a scored game the search settles the best move only where its bounds do not cut in.
        let is_settled =
            |place: usize| visits[place].is_some_and(|visit| visit.is_exact(value(&tree.places[place])));
        edge.heavy &= !edge.skipped && (!subject.start.scored || is_settled(edge.from));
    }
    let visited = subject.language.number(visits.iter().flatten().count());
    let all = subject.language.number(visits.len());
    let caption = subject.language.say("caption.pruned", &[("visited", &visited), ("n", &all)]);
    frame_of(subject, vec![panel(caption, diagram)])
}

/// What the search knows when it leaves a node.
#[derive(Clone, Copy)]
struct Visit {
    alpha: i64,
    beta: i64,
    /// The best value found for the mover.
    best: i64,
    /// The bounds with which the node was entered.
    window: (i64, i64),
    /// Whether any move below it was skipped.
    has_cut: bool,
}

impl Visit {
    fn is_exact(&self, true_value: i64) -> bool {
        self.best == true_value && (!self.has_cut || self.window.0 < self.best && self.best < self.window.1)
    }

    fn finding(&self, true_value: i64) -> String {
        let relation = match self.is_exact(true_value) {
            true => "",
            false if self.best <= self.window.0 => "≤",
            false => "≥",
        };
        format!("{relation}{}", bound(self.best))
    }
}

fn bound(value: i64) -> String {
    match value {
        VICTORY => "∞".to_owned(),
        _ if value == -VICTORY => "−∞".to_owned(),
        _ => signed(value),
    }
}

/// The place's value for the first player.
fn value(place: &Place<'_>) -> i64 {
    let sign = if place.mover == Player::First { 1 } else { -1 };
    match place.position.outcome() {
        Some(Outcome::Win) => sign * VICTORY,
        Some(Outcome::Loss) => -sign * VICTORY,
        _ => place.position.value().unwrap_or(0),
    }
}

fn search(tree: &Skeleton<'_>) -> Vec<Option<Visit>> {
    let enter = |index: usize, alpha: i64, beta: i64| {
        let place = &tree.places[index];
        let worst = if place.mover == Player::First { -VICTORY } else { VICTORY };
        let best = if place.links.is_empty() { value(place) } else { worst };
        (
            index,
            tree.links_from(index).iter(),
            Visit { alpha, beta, best, window: (alpha, beta), has_cut: false },
        )
    };
    let mut visits = vec![None; tree.places.len()];
    let mut stack = vec![enter(0, -VICTORY, VICTORY)];
    while let Some((index, mut links, mut visit)) = stack.pop() {
        match links.next() {
            Some(link) if visit.alpha < visit.beta => {
                stack.extend([(index, links, visit), enter(link.to, visit.alpha, visit.beta)]);
                continue;
            }
            unvisited => visit.has_cut |= unvisited.is_some(),
        }
        visits[index] = Some(visit);
        if let Some((parent, _, above)) = stack.last_mut() {
            above.has_cut |= visit.has_cut;
            if tree.places[*parent].mover == Player::First {
                (above.best, above.alpha) = (above.best.max(visit.best), above.alpha.max(visit.best));
            } else {
                (above.best, above.beta) = (above.best.min(visit.best), above.beta.min(visit.best));
            }
        }
    }
    visits
}
