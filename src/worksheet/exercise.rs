//! The kinds of exercise, and what each one comes to.

use super::{complete, mark, repeats, strategy, table, winner};
use crate::choice::Choice;
use crate::error::Result;
use crate::figure::{Body, Frame};
use crate::view::{self, Options, Part, Subject, View};

/// No more nodes than this can be read on a sheet, so larger figures are not even laid out.
const MOST_NODES: usize = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Mark,
    Winner,
    Complete,
    Repeats,
    Table,
    Strategy,
}

impl Choice for Task {
    const WHAT: &'static str = "task";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("mark", Self::Mark),
        ("winner", Self::Winner),
        ("complete", Self::Complete),
        ("repeats", Self::Repeats),
        ("table", Self::Table),
        ("strategy", Self::Strategy),
    ];
}

impl Task {
    /// The exercise on this start, unless the start leaves nothing to ask.
    pub fn exercise(self, subject: &Subject<'_>, random: &mut fastrand::Rng) -> Result<Option<Exercise>> {
        match self {
            Self::Mark => mark::exercise(subject),
            Self::Winner => winner::exercise(subject),
            Self::Complete => complete::exercise(subject, random),
            Self::Repeats => repeats::exercise(subject),
            Self::Table => table::exercise(subject),
            Self::Strategy => strategy::exercise(subject),
        }
    }
}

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
        view::unmarked(&frame(subject, &Options { depth: Some(0), ..options_for(subject, View::Dag) })?);
    if let Body::Diagram(diagram) = &mut board.panels[0].body {
        diagram.nodes[0].hidden = None;
    }
    Ok(Some(board))
}

/// The figure without captions, whose counts would answer some of the questions.
pub fn frame(subject: &Subject<'_>, options: &Options) -> Result<Frame> {
    let mut frame = view::frame(&Subject { options, ..*subject })?;
    frame.panels.iter_mut().for_each(|panel| panel.caption = None);
    Ok(frame)
}
