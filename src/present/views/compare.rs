//! The tree beside the graph: the same game as sequences of moves, and as positions.

use super::diagram::frame_of;
use super::spec::{ViewSpec, needs_one_value_a_position};
use super::{dag, tree};
use crate::base::error::Result;
use crate::base::sentence::{Sentence, sentence};
use crate::present::figure::Frame;
use crate::present::subject::Subject;

pub const VIEW: ViewSpec = ViewSpec {
    needs: &[needs_one_value_a_position, needs_merging],
    uses: &["depth", "collapse", "line", "order", "stop-at-repeats"],
    merges: true,
    ..ViewSpec::new("compare", frame)
};

pub fn needs_merging(subject: &Subject<'_>) -> Option<Sentence> {
    (!subject.plan.can_merge).then(|| sentence!("compare.nodes-typed-tree"))
}

fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let tree = tree::skeleton(subject)?;
    let frame =
        frame_of(subject, vec![tree::tree_panel(subject, &tree)?, dag::merged_panel(subject, Some(&tree))?])?;
    let nodes = frame.nodes().count();
    subject.check_size(nodes, frame.edges().count(), || sentence!("compare.tree-graph-nodes", nodes))?;
    Ok(frame)
}
