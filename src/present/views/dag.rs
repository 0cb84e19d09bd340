//! The graph of positions.

use super::diagram::{Movers, build_diagram, frame_of, panel};
use super::skeleton::{Merging, Skeleton};
use super::spec::{SeveralStarts, ViewSpec, needs_one_value_a_position};
use super::{equilibrium, tree};
use crate::base::digits::thousands;
use crate::base::error::Result;
use crate::base::sentence::sentence;
use crate::present::figure::{DiagramKind, Frame, Panel};
use crate::present::options::{Part, Viewpoint};
use crate::present::subject::Subject;
use crate::solve::{Count, Reach};

pub const VIEW: ViewSpec = ViewSpec {
    needs: &[needs_one_value_a_position],
    uses: &["depth", "collapse", "line", "order", "equilibrium"],
    several_starts: SeveralStarts::WholeGraph(&["depth"]),
    merges: true,
    ..ViewSpec::new("dag", frame)
};

fn frame(subject: &Subject<'_>) -> Result<Frame> {
    if subject.plan.can_merge && !(equilibrium::needs_tree(subject) && subject.has_one_start()) {
        frame_of(subject, vec![merged_panel(subject, None)?])
    } else {
        tree::frame(subject)
    }
}

/// The graph. Beside a `tree`, its nodes say how many of that tree's nodes they stand for.
pub fn merged_panel(subject: &Subject<'_>, tree: Option<&Skeleton<'_>>) -> Result<Panel> {
    let (options, language) = (subject.options, subject.language);
    let reach = Reach::new(subject.start, options.depth);
    let (positions, moves) = (reach.order.len(), reach.moves);
    if options.collapse.is_empty() {
        subject.check_size(positions, moves, || {
            sentence!("dag.graph-positions-moves", positions = thousands(positions), moves = thousands(moves))
        })?;
    }
    // A position has one mark here, so it gets the best that any way to it can tell.
    let marked = &subject.with_start(subject.start.seeing_all());
    let by_turn =
        subject.plan.viewpoint == Viewpoint::First || tree.is_none() && options.shows(Part::Turns, false);
    let merging = if by_turn { Merging::ByPositionAndTurn } else { Merging::ByPosition };
    let skeleton = Skeleton::merged(marked, merging, |_, moves| moves)?;
    let knows_movers = by_turn || subject.start.graph().has_turns() || skeleton.movers_by_depth().is_some();
    let mut diagram =
        build_diagram(marked, &skeleton, if knows_movers { Movers::Known } else { Movers::Unknown })?;

    if tree.is_some() && diagram.shape == DiagramKind::Graph {
        diagram.shape = DiagramKind::Merged;
    }
    if options.shows(Part::Copies, tree.is_some()) {
        let copies = match tree {
            Some(tree) => Some(tally(&skeleton, tree, merging)),
            None => skeleton.copies(subject.analysis.search.all_moves),
        };
        for (node, count) in diagram.nodes.iter_mut().zip(copies.unwrap_or_default()) {
            node.contents.copies =
                (!count.at_most(1)).then(|| format!("×{}", language.number(count.within_digits(7))));
        }
    }

    let all = if options.depth.is_some() {
        subject.analysis.counts_of(subject.start)?.positions()
    } else {
        positions
    };
    let shown = language.count("count.positions", skeleton.places.len());
    let is_cut = skeleton.places.iter().any(|place| place.is_cut() && !place.is_on_horizon());
    // A graph without a start is drawn from every vertex.
    let is_part = subject.has_one_start() && (all > positions || is_cut && skeleton.places.len() != all);
    let caption = match (is_part, tree) {
        (true, _) => {
            language.say("caption.merged-part", &[("shown", &shown), ("all", &language.number(all))])
        }
        (false, Some(_)) => language.say("caption.merged", &[("positions", &shown)]),
        (false, None) => {
            let moves = language.count("count.moves", skeleton.links.len());
            language.say("caption.graph", &[("positions", &shown), ("moves", &moves)])
        }
    };
    Ok(panel(caption, diagram))
}

fn tally(graph: &Skeleton<'_>, tree: &Skeleton<'_>, merging: Merging) -> Vec<Count> {
    let mut copies: foldhash::HashMap<_, usize> = foldhash::HashMap::default();
    tree.places.iter().for_each(|place| *copies.entry(place.key(merging)).or_default() += 1);
    graph.places.iter().map(|place| copies.get(&place.key(merging)).copied().unwrap_or(0).into()).collect()
}
