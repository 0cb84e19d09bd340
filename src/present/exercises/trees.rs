//! Picks trees that are equally hard to search.

use foldhash::HashMap;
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
    /// The place of the first best move among the moves.
    best_move: Option<usize>,
    /// Their places among the leaves.
    cut: Vec<usize>,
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
            .map(|node| (node.is_finished(), node.is_finished().then(|| node.contents.mark.text.clone())))
            .collect();
        if !looks.is_empty() && !seen.insert(looks) {
            continue;
        }
        let cut = leaves(&frame).into_iter().enumerate().filter(|(_, leaf)| asks_cuts && leaf.is_skipped());
        trees.push(MeasuredTree {
            start: Start { is_added: false, index, positions: subject.start.graph().len() },
            has_one_best_move: subject.start.best_successors().count() == 1,
            best_move: subject.start.successors().position(|after| subject.start.keeps_result(after)),
            cut: cut.map(|(place, _)| place).collect(),
            has_high_cut: asks_cuts && frame.nodes().any(|node| node.is_skipped() && !node.is_finished()),
        });
    }
    // Each wish holds where any tree can meet it.
    let wishes: [fn(&MeasuredTree) -> bool; 3] =
        [|tree| tree.has_one_best_move, |tree| !tree.cut.is_empty(), |tree| tree.has_high_cut];
    for wish in wishes {
        if trees.iter().any(wish) {
            trees.retain(wish);
        }
    }
    shuffle(&mut trees, random);
    let mut by_cut: IndexMap<(usize, usize), Vec<&MeasuredTree>> = IndexMap::new();
    trees
        .iter()
        .for_each(|tree| by_cut.entry((tree.start.positions, tree.cut.len())).or_default().push(tree));
    // The commonest number of leaves cut, and one more where that gives more variants or more answers.
    let hands = by_cut.iter().map(|(&(positions, cut), own)| {
        let next = by_cut.get(&(positions, cut + 1)).into_iter().flatten();
        let hand = most_different(own.iter().chain(next).copied().collect(), variants);
        let patterns = hand.iter().map(|tree| &tree.cut).collect::<IndexSet<_>>().len();
        ((hand.len(), patterns, own.len()), hand)
    });
    let best = hands.max_by_key(|(merit, _)| *merit);
    Ok(best.into_iter().flat_map(|(_, hand)| hand).map(|tree| tree.start).collect())
}

/// The cuts and the best moves take turns, or a pupil could guess them or copy them.
fn most_different(mut trees: Vec<&MeasuredTree>, count: usize) -> Vec<&MeasuredTree> {
    let (mut hand, mut cuts, mut moves) =
        (Vec::new(), HashMap::<&[usize], usize>::default(), HashMap::default());
    while hand.len() < count {
        let repeats = |&place: &usize| {
            (cuts.get(&*trees[place].cut).copied(), moves.get(&trees[place].best_move).copied())
        };
        let Some(tree) = (0..trees.len()).min_by_key(repeats).map(|place| trees.remove(place)) else { break };
        *cuts.entry(&tree.cut).or_default() += 1;
        *moves.entry(tree.best_move).or_insert(0_usize) += 1;
        hand.push(tree);
    }
    hand
}
