//! The tree as an alpha-beta search sees it. Where there are only wins and losses, that is a search
//! that stops at the first winning move.

use super::diagram::{frame_of, panel};
use super::skeleton::Skeleton;
use super::tree;
use crate::base::error::Result;
use crate::present::figure::{About, Frame, Remark, Tone};
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Rating;
use crate::solve::alpha_beta::{Event, Finding, SearchRole, SearchTree, Window, alpha_beta};

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let tree = tree::skeleton(subject)?;
    let mut diagram = tree::diagram(subject, &tree)?;
    let mut events = Vec::new();
    alpha_beta(&tree, 0, false, &mut events)?;
    let (mut windows, mut findings) = (vec![Window::FULL; tree.places.len()], vec![None; tree.places.len()]);
    for event in events {
        match event {
            Event::Enter { node, window } | Event::Update { node, window, .. } => windows[node] = window,
            Event::Read { leaf, rating } => findings[leaf] = Some(Finding::Exactly(rating)),
            Event::Leave { node, finding } => findings[node] = Some(finding),
            Event::Cut { .. } => {}
        }
    }
    for (index, node) in diagram.nodes.iter_mut().enumerate() {
        (node.skipped, node.repeat) = (findings[index].is_none(), false);
        if let Some(finding) = &findings[index]
            && node.mark.tone == Tone::Score
            && !tree.places[index].links.is_empty()
        {
            node.mark.text = match finding {
                Finding::Exactly(rating) => bound(rating),
                Finding::AtLeast(rating) => format!("≥{}", bound(rating)),
                Finding::AtMost(rating) => format!("≤{}", bound(rating)),
            };
            let text = format!("α={} β={}", bound(&windows[index].alpha), bound(&windows[index].beta));
            node.answers.push(Remark { about: About::Bounds, text });
        }
    }
    for edge in &mut diagram.edges {
        edge.skipped = findings[edge.to].is_none();
        // In a scored game the search settles the best move only where its bounds do not cut in.
        let is_settled = matches!(findings[edge.from], Some(Finding::Exactly(_)));
        edge.heavy &= !edge.skipped && (!subject.start.is_scored() || is_settled);
    }
    let visited = subject.language.number(findings.iter().flatten().count());
    let all = subject.language.number(findings.len());
    let caption = subject.language.say("caption.pruned", &[("visited", &visited), ("n", &all)]);
    frame_of(subject, vec![panel(caption, diagram)])
}

fn bound(rating: &Rating) -> String {
    match rating {
        Rating::Won => "∞".to_owned(),
        Rating::Lost => "−∞".to_owned(),
        Rating::Score(score) => score.to_string().replace('-', "−"),
    }
}

impl SearchTree for Skeleton<'_> {
    type Node = usize;

    fn role(&self, node: usize) -> SearchRole {
        let place = &self.places[node];
        match place.position.graph().chances(place.position.id) {
            _ if place.links.is_empty() => SearchRole::Leaf(place.position.valuation().rating(place.mover)),
            Some(chances) => SearchRole::Chance(chances.to_vec()),
            None if place.mover == Player::First => SearchRole::Max,
            None => SearchRole::Min,
        }
    }

    fn children(&self, node: usize) -> Vec<usize> {
        self.links_from(node).iter().map(|link| link.to).collect()
    }
}
