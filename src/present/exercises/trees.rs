//! Picks trees that are equally hard to search.

use indexmap::{IndexMap, IndexSet};

use super::deal::shuffle;
use super::search::{leaves, searched};
use super::starts::Start;
use crate::analysis::Analysis;
use crate::base::error::{ErrorKind, Result};
use crate::present::figure::Frame;
use crate::present::options::Options;
use crate::present::subject::Subject;

const MOST_MEASURED: usize = 2500;

struct MeasuredTree {
    start: Start,
    has_one_best_move: bool,
    leaves_cut: usize,
    /// The search skips more than leaves.
    has_high_cut: bool,
}

/// A tree for each variant, as far as there are enough that are alike, and nothing if they are too large.
pub fn alike(
    analysis: &Analysis,
    options: &Options,
    asks_cuts: bool,
    variants: usize,
    random: &mut fastrand::Rng,
) -> Result<Vec<Start>> {
    let (mut trees, mut seen) = (Vec::new(), IndexSet::new());
    for index in 0..analysis.len().min(MOST_MEASURED) {
        let subject = Subject::new(analysis, index, options);
        let frame = match searched(&subject) {
            Err(error) if error.kind() == ErrorKind::Limit => continue,
            frame => frame?.unwrap_or_else(Frame::default),
        };
        let looks: Vec<_> = frame
            .nodes()
            .map(|node| (node.finished, node.finished.then(|| node.mark.text.clone())))
            .collect();
        if !looks.is_empty() && !seen.insert(looks) {
            continue;
        }
        trees.push(MeasuredTree {
            start: Start { index, positions: subject.start.graph().len() },
            has_one_best_move: subject.start.best_successors().count() == 1,
            leaves_cut: if asks_cuts { leaves(&frame).iter().filter(|leaf| leaf.skipped).count() } else { 0 },
            has_high_cut: asks_cuts && frame.nodes().any(|node| node.skipped && !node.finished),
        });
    }
    // Each wish holds where any tree can meet it.
    let wishes: [fn(&MeasuredTree) -> bool; 3] =
        [|tree| tree.has_one_best_move, |tree| tree.leaves_cut > 0, |tree| tree.has_high_cut];
    for wish in wishes {
        if trees.iter().any(wish) {
            trees.retain(wish);
        }
    }
    shuffle(&mut trees, random);
    // The best moves take turns, or a pupil could guess them.
    let mut counts = foldhash::HashMap::<_, usize>::default();
    trees.sort_by_cached_key(|tree| {
        let start = analysis.start(tree.start.index);
        let best = start.successors().position(|after| start.keeps_result(after));
        *counts.entry((tree.leaves_cut, best)).and_modify(|count| *count += 1).or_insert(0)
    });
    let mut by_cut: IndexMap<(usize, usize), Vec<Start>> = IndexMap::new();
    trees
        .iter()
        .for_each(|tree| by_cut.entry((tree.start.positions, tree.leaves_cut)).or_default().push(tree.start));
    // The commonest number of leaves cut, and one more where that is not enough.
    let hands = by_cut.iter().map(|(&(positions, cut), own)| {
        let next = by_cut.get(&(positions, cut + 1)).into_iter().flatten();
        (own.iter().chain(next).copied().take(variants).collect::<Vec<Start>>(), own.len())
    });
    Ok(hands.max_by_key(|(hand, own)| (hand.len(), *own)).map_or(Vec::new(), |(hand, _)| hand))
}
