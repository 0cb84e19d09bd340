//! The game tree: the graph unfolded from the start.

use super::diagram::{build_diagram, frame_of, panel};
use super::skeleton::Skeleton;
use crate::base::digits::thousands;
use crate::base::error::Result;
use crate::present::figure::{About, Remark};
use crate::present::figure::{Diagram, Frame, Panel};
use crate::present::subject::Subject;
use crate::solve::{Count, levels};

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    frame_of(subject, vec![tree_panel(subject, &skeleton(subject)?)?])
}

/// Counts the tree before it unfolds it.
pub fn skeleton<'a>(subject: &Subject<'a>) -> Result<Skeleton<'a>> {
    let (options, mut nodes) = (subject.options, Count::default());
    for level in levels(subject.start).take(options.depth.map_or(usize::MAX, |depth| depth as usize + 1)) {
        nodes += &level.nodes;
        if !nodes.at_most(options.max_nodes) {
            break;
        }
    }
    let start = subject.start;
    let is_endless = options.depth.or(start.ahead()).or(start.solution.height(start.id)).is_none();
    let shown = nodes.small().filter(|_| !is_endless).unwrap_or(usize::MAX);
    subject.check_size(shown, shown - 1, || {
        match (options.depth, subject.analysis.counts_of(subject.start)) {
            (None, Ok(counts)) if counts.nodes == Count::Infinite => {
                "play can go on for ever, so the tree is infinite".into()
            }
            (None, Ok(counts)) => format!("the tree has {} nodes", thousands(counts.nodes.within_digits(60))),
            _ => format!("the tree has at least {} nodes to that depth", thousands(nodes.within_digits(60))),
        }
    })?;
    let all_moves = subject.analysis.search.all_moves;
    Skeleton::merged(subject, false, |_, moves| moves)?.unfolded(subject, |_| all_moves)
}

/// The tree, with the size of each subtree that the depth cuts off.
pub fn diagram(subject: &Subject<'_>, tree: &Skeleton<'_>) -> Result<Diagram> {
    let mut diagram = build_diagram(subject, tree, true)?;
    let cut = || tree.places.iter().enumerate().filter(|(_, place)| place.is_cut());
    if cut().next().is_some() && subject.start.ahead().is_none() {
        let sizes = subject.start.solution.trees(cut().map(|(_, place)| place.position.id));
        for ((index, _), (nodes, _)) in cut().zip(sizes) {
            let below = nodes.less_one().within_digits(7);
            let text = subject.language.count("detail.hidden-nodes", below);
            diagram.nodes[index].hidden = Some(Remark { about: About::CutOff, text });
        }
    }
    Ok(diagram)
}

pub fn tree_panel(subject: &Subject<'_>, tree: &Skeleton<'_>) -> Result<Panel> {
    let language = subject.language;
    let shown = language.count("count.nodes", tree.places.len());
    let caption = match tree.places.iter().any(|place| place.is_cut()) {
        true if subject.start.ahead().is_some() => language.say("caption.tree-ahead", &[("nodes", &shown)]),
        true => {
            let all = language.number(subject.analysis.counts_of(subject.start)?.nodes.within_digits(12));
            language.say("caption.tree-part", &[("shown", &shown), ("all", &all)])
        }
        false => {
            let games = tree.places.iter().filter(|place| place.links.is_empty()).count();
            language
                .say("caption.tree", &[("nodes", &shown), ("games", &language.count("count.games", games))])
        }
    };
    Ok(panel(caption, diagram(subject, tree)?))
}
