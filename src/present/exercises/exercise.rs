//! What an exercise comes to, and the figures that the kinds share.

use crate::base::error::Result;
use crate::present::figure::{Body, Frame};
use crate::present::options::Options;
use crate::present::options::Part;
use crate::present::options::View;
use crate::present::subject::Subject;
use crate::present::views;

/// No more nodes than this can be read on a sheet, so larger figures are not even laid out.
const MOST_NODES: usize = 130;

pub struct Exercise {
    pub prompt: String,
    pub figure: Illustration,
    /// What the key writes on the lines.
    pub answer: Option<String>,
}

impl Exercise {
    /// The nodes of the figure that the pupil works on.
    pub fn size(&self) -> Option<usize> {
        match &self.figure {
            Illustration::Filled { key, .. } | Illustration::Restored { key, .. } => {
                Some(key.nodes().count())
            }
            _ => None,
        }
    }
}

pub enum Illustration {
    None,
    /// The pupil adds to the figure. Its sizes are those of the question.
    Filled {
        question: Frame,
        key: Frame,
    },
    /// The pupil restores a part of the figure. Its sizes are those of the key.
    Restored {
        question: Frame,
        key: Frame,
    },
    /// The pupil draws it all, in an empty box.
    Drawn(Frame),
}

/// The user's options, narrowed to a plain figure in one view.
pub fn options_for(subject: &Subject<'_>, view: View) -> Options {
    let options = subject.options;
    let kept =
        |(part, _): &(Part, bool)| *part == Part::Pictures || *part == Part::Moves && view != View::Table;
    Options {
        view,
        parts: options.parts.iter().copied().filter(kept).collect(),
        marks: options.marks.clone(),
        viewpoint: options.viewpoint,
        language: options.language,
        players: options.players.clone(),
        max_nodes: if view == View::Table { 3 * MOST_NODES } else { MOST_NODES },
        max_edges: 2 * MOST_NODES,
        ..Options::default()
    }
}

/// The start alone, if it is a board, whose spelling tells a pupil little.
pub fn start_board(subject: &Subject<'_>) -> Result<Option<Frame>> {
    if !subject.has_boards()? {
        return Ok(None);
    }
    let mut board =
        views::unmarked(&frame(subject, &Options { depth: Some(0), ..options_for(subject, View::Dag) })?);
    if let Body::Diagram(diagram) = &mut board.panels[0].body {
        diagram.nodes[0].hidden = None;
    }
    Ok(Some(board))
}

/// The figure without captions, whose counts would answer some of the questions.
pub fn frame(subject: &Subject<'_>, options: &Options) -> Result<Frame> {
    let mut frame = views::frame(&Subject { options, ..*subject })?;
    frame.panels.iter_mut().for_each(|panel| panel.caption = None);
    Ok(frame)
}
