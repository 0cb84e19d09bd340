//! What an exercise comes to, and the figures that the kinds share.

use super::answer::Answers;
use crate::base::error::Result;
use crate::present::figure::{Body, DiagramKind, Frame, Node};
use crate::present::options::{Options, Part, Viewpoint};
use crate::present::plan::PlayerNames;
use crate::present::subject::Subject;
use crate::present::views;
use crate::present::views::View;
use crate::rules::Theory;
use crate::solve::{Outcome, Solved};

/// No more nodes than this can be read on a sheet, so larger figures are not even laid out.
const MOST_NODES: usize = 130;
const LONGEST_NAME: usize = 12;

#[derive(Default)]
pub struct Exercise {
    pub prompt: String,
    /// A figure to look at, the same in the key.
    pub given: Option<Frame>,
    pub figure: Illustration,
    /// What the key writes on the lines.
    pub answer: Option<String>,
    /// The answer in a few words, for the table that opens the key.
    pub brief: String,
    /// The same as data. Without any, it is left out of a page that marks itself.
    pub answers: Answers,
    pub load: Load,
    /// Whether its tree runs from left to right, where the prompt depends on that.
    pub is_sideways: Option<bool>,
    /// It asks for what is not there, as the cuts of a tree that has none.
    pub is_idle: bool,
}

/// How hard an exercise is. What has no bearing on that is 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Load {
    /// The moves to look ahead.
    pub length: usize,
    /// The nodes, cells or gaps to work on.
    pub size: usize,
}

#[derive(Default)]
pub enum Illustration {
    #[default]
    None,
    /// The pupil adds to the figure. Its sizes are those of the question.
    Filled { question: Frame, key: Frame },
    /// The pupil restores a part of the figure. Its sizes are those of the key.
    Restored { question: Frame, key: Frame },
    /// The pupil draws it all, in an empty box.
    Drawn(Frame),
    /// The pupil has a box to work in, and the key a table of any length, with a header.
    Explained(Vec<Vec<String>>),
}

impl Load {
    pub fn of_size(size: usize) -> Self {
        Self { length: 0, size }
    }
}

/// The moves that best play lasts, or else the longest play.
pub fn length(start: Solved<'_>) -> Option<usize> {
    start.remoteness().or_else(|| start.solution.height(start.id)).map(|moves| moves as usize)
}

/// The user's options, narrowed to a plain figure in one view.
pub fn options_for(subject: &Subject<'_>, view: View) -> Options {
    let options = subject.options;
    let kept = |(part, _): &(Part, bool)| {
        matches!(part, Part::Pictures | Part::Symbols)
            || matches!(part, Part::Grundy | Part::Mex) && view == View::Table
            || *part == Part::Moves && view != View::Table
    };
    Options {
        parts: options.parts.iter().copied().filter(kept).collect(),
        search: options.search.clone(),
        tells_actions: options.tells_actions,
        marks: options.marks.clone(),
        viewpoint: options.viewpoint,
        language: options.language,
        players: options.players.clone(),
        max_nodes: if view == View::Table { 3 * MOST_NODES } else { MOST_NODES },
        max_edges: 2 * MOST_NODES,
        ..Options::default()
    }
}

/// Whether its positions are known by their pictures alone. The queen's have coordinates.
pub fn is_pictured(subject: &Subject<'_>) -> bool {
    let (start, graph) = (subject.start, subject.start.graph());
    let is_labelled = graph.label(start.id).is_ok_and(|label| label.is_some_and(|it| !it.trim().is_empty()));
    subject.has_boards().unwrap_or(false) && !is_labelled && !subject.facts().measured_from_corner
}

/// The start alone, if it is a board, whose spelling tells a pupil little, or if pictures are asked for.
pub fn start_board(subject: &Subject<'_>) -> Result<Option<Frame>> {
    let is_board = subject.has_boards()?;
    let has_picture = subject.start.graph().picture(subject.start.id)?.is_some();
    if !(is_board || has_picture && subject.options.shows(Part::Pictures, false)) {
        return Ok(None);
    }
    let mut board = views::unmarked(&frame(
        subject,
        View::Dag,
        &Options { depth: Some(0), ..options_for(subject, View::Dag) },
    )?);
    if let Body::Diagram(diagram) = &mut board.panels[0].body {
        diagram.nodes[0].contents.hidden = None;
        // Matches are crossed out with a pencil, so they are drawn large.
        if !is_board {
            (diagram.shape, diagram.nodes[0].contents.text) = (DiagramKind::Example, None);
        }
    }
    Ok(Some(Frame { legend: Vec::new(), ..board }))
}

/// The figure without captions, whose counts would answer some of the questions.
pub fn frame(subject: &Subject<'_>, view: View, options: &Options) -> Result<Frame> {
    let mut frame = view.frame(&subject.with_options(options))?;
    for panel in &mut frame.panels {
        panel.caption = None;
        // The questions and the key must be able to point at a node, even where its label is empty.
        let Body::Diagram(diagram) = &mut panel.body else { continue };
        for node in
            diagram.nodes.iter_mut().filter(|node| node.symbol().is_none() && node.contents.picture.is_none())
        {
            if node.contents.text.as_ref().is_some_and(|text| text.trim().is_empty())
                && serves_as_name(&node.position)
            {
                node.contents.text = Some(name_of(subject, node)?);
            }
        }
    }
    Ok(frame)
}

/// Whether a spelling is short enough to stand in the place of an empty label.
pub fn serves_as_name(spelling: &str) -> bool {
    spelling.chars().count() <= LONGEST_NAME
}

/// The node's position as a sentence has it.
pub fn name_of(subject: &Subject<'_>, node: &Node) -> Result<String> {
    match subject.start.graph().find(&node.position)? {
        Some(id) => subject.in_words(subject.start.later(id, 0)),
        None => Ok(node.position.clone()),
    }
}

/// The figure's positions in which the player to move loses.
pub fn lost_positions(subject: &Subject<'_>, frame: &Frame) -> Result<String> {
    let lost = frame.nodes().filter(|node| node.contents.outcome == Some(Outcome::Loss));
    let lost = lost.map(|node| name_of(subject, node)).collect::<Result<indexmap::IndexSet<String>>>()?;
    let language = subject.language;
    Ok(if lost.is_empty() { language.text("task.table.none") } else { language.list("list.and", lost) })
}

/// The same as a short answer, in words that agree with the marks.
pub fn lost_in_brief(subject: &Subject<'_>, frame: &Frame) -> Result<String> {
    let key = if subject.plan.viewpoint == Viewpoint::Previous {
        "task.table.brief.previous"
    } else {
        "task.table.brief"
    };
    Ok(subject.language.say(key, &[("positions", &lost_positions(subject, frame)?)]))
}

/// The rule by which the winner goes on, in a game that has a simple one.
pub fn rule_of_play(subject: &Subject<'_>) -> Option<String> {
    match subject.facts().theory.as_ref()? {
        Theory::Steps(steps) if steps.sizes.len() as i64 == steps.largest() => {
            Some(subject.language.say("argument.remainders.make-up", &[("total", &(steps.largest() + 1))]))
        }
        Theory::Binary if !subject.analysis.search.misere => Some(subject.language.text("task.nim.rule")),
        _ => None,
    }
}

/// Who wins, or what comes of the game, and by which first moves.
pub fn result_in_brief(subject: &Subject<'_>) -> Result<String> {
    let (language, start) = (subject.language, subject.start);
    let result = match (subject.winner(), start.outcome()) {
        (Some(winner), _) if subject.plan.player_names != PlayerNames::Ordinals => subject.player(winner),
        (Some(winner), _) => subject.short_name(winner),
        (None, Some(outcome)) => language.text(&format!("outcome.{}", outcome.name())),
        (None, None) => subject.mark(start, start.first_mover()).text,
    };
    if start.best_moves()?.is_empty() {
        return Ok(result);
    }
    Ok([result, subject.best_moves(usize::MAX)?].join(&language.text("title.comma")))
}
