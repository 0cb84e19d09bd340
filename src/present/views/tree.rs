//! The game tree: the graph unfolded from the start.

use super::diagram::{Movers, build_diagram, frame_of, panel};
use super::equilibrium;
use super::skeleton::{Skeleton, Vertex};
use super::spec::ViewSpec;
use crate::base::digits::thousands;
use crate::base::error::Result;
use crate::base::sentence::sentence;
use crate::present::figure::{About, Diagram, Frame, Panel, Remark};
use crate::present::options::Part;
use crate::present::subject::Subject;
use crate::solve::{Count, levels};

pub const VIEW: ViewSpec = ViewSpec {
    uses: &["depth", "collapse", "line", "order", "stop-at-repeats", "equilibrium"],
    ..ViewSpec::new("tree", frame)
};

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let tree = skeleton(subject)?;
    let mut panel = tree_panel(subject, &tree)?;
    // The size of a whole tree tells something only where there is a graph to compare it with.
    let is_telling = subject.plan.can_merge || tree.places.iter().any(Vertex::is_cut);
    panel.caption.take_if(|_| !subject.options.shows(Part::Counts, is_telling));
    let mut frame = frame_of(subject, vec![panel])?;
    equilibrium::apply(subject, &tree, &mut frame)?;
    Ok(frame)
}

pub fn skeleton<'a>(subject: &Subject<'a>) -> Result<Skeleton<'a>> {
    if subject.options.collapse.is_empty() && !subject.options.search.stop_at_repeats {
        check_size(subject)?;
    }
    let all_moves = subject.analysis.search.all_moves;
    Skeleton::tree(subject, &|_| all_moves, |_, moves| moves)
}

/// Counts the tree before it is unfolded, so that a refusal can say how large it is.
fn check_size(subject: &Subject<'_>) -> Result<()> {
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
    subject
        .check_size(shown, shown - 1, || match (options.depth, subject.analysis.counts_of(subject.start)) {
            (None, Ok(counts)) if counts.nodes == Count::Infinite => {
                sentence!("tree.play-can-go")
            }
            (None, Ok(counts)) => {
                sentence!("tree.tree-nodes", nodes = thousands(counts.nodes.within_digits(60)))
            }
            _ => sentence!("tree.tree-least-nodes", nodes = thousands(nodes.within_digits(60))),
        })
        .map_err(|error| if is_endless { error.advise(sentence!("tree.end-branch-where")) } else { error })
}

/// The tree, with the size of each subtree that the depth cuts off.
pub fn diagram(subject: &Subject<'_>, tree: &Skeleton<'_>) -> Result<Diagram> {
    let mut diagram = build_diagram(subject, tree, Movers::Shown)?;
    let is_stub = |place: &Vertex<'_>| place.is_cut() && !place.is_loop && !place.is_on_horizon();
    let stubs: Vec<usize> = (0..tree.places.len()).filter(|&index| is_stub(&tree.places[index])).collect();
    if !stubs.is_empty() && subject.start.ahead().is_none() && subject.options.shows(Part::Sizes, true) {
        let sizes = subject.start.solution.trees(stubs.iter().map(|&index| tree.places[index].position.id));
        for (index, (nodes, _)) in stubs.into_iter().zip(sizes) {
            let text = subject.language.count("detail.hidden-nodes", nodes.minus(1).within_digits(7));
            diagram.nodes[index].contents.hidden = Some(Remark { about: About::CutOff, text });
        }
    }
    Ok(diagram)
}

pub fn tree_panel(subject: &Subject<'_>, tree: &Skeleton<'_>) -> Result<Panel> {
    Ok(panel(caption(subject, tree)?, diagram(subject, tree)?))
}

pub fn caption(subject: &Subject<'_>, tree: &Skeleton<'_>) -> Result<String> {
    let language = subject.language;
    let shown = language.count("count.nodes", tree.places.len());
    let cut = || tree.places.iter().filter(|place| place.is_cut());
    let caption = if cut().any(|place| !place.is_loop && !place.is_on_horizon()) {
        let all = language.number(subject.analysis.counts_of(subject.start)?.nodes.within_digits(12));
        language.say("caption.tree-part", &[("shown", &shown), ("all", &all)])
    } else if cut().any(|place| place.is_loop) {
        language.say("caption.tree-to-repeats", &[("nodes", &shown)])
    } else if cut().next().is_some() {
        language.say("caption.tree-ahead", &[("nodes", &shown)])
    } else {
        let games = tree.places.iter().filter(|place| place.links.is_empty()).count();
        language.say("caption.tree", &[("nodes", &shown), ("games", &language.count("count.games", games))])
    };
    Ok(caption)
}
