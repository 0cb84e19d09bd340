//! The tree beside the graph: the same game as sequences of moves, and as positions.

use super::diagram::frame_of;
use super::{dag, tree};
use crate::base::error::Result;
use crate::present::figure::Frame;
use crate::present::subject::Subject;

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let tree = tree::skeleton(subject)?;
    let frame =
        frame_of(subject, vec![tree::tree_panel(subject, &tree)?, dag::merged_panel(subject, Some(&tree))?])?;
    let nodes = frame.nodes().count();
    subject
        .check_size(nodes, frame.edges().count(), || format!("the tree and the graph have {nodes} nodes"))?;
    Ok(frame)
}
