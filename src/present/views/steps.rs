//! Working backwards from the end, a frame for each round.

use std::collections::BTreeSet;

use crate::base::choice::Choice;
use crate::present::figure::{Body, Cell, Frame, Key, MatrixCell, Node, Sign, Symbol, Tone};
use crate::present::subject::Subject;
use crate::solve::{Outcome, Value};

/// In the order in which a caption gives them.
const RULES: [&str; 11] = [
    "steps.finished",
    "steps.mex",
    "steps.horizon",
    "steps.win",
    "steps.loss",
    "steps.score",
    "steps.payoffs",
    "steps.chance",
    "steps.held",
    "steps.draw",
    "steps.unknown",
];

/// The rounds in which the frame's positions get their marks, ascending.
pub fn rounds(frame: &Frame) -> BTreeSet<u32> {
    frame
        .nodes()
        .filter(|node| node.contents.mark.tone != Tone::Plain && !node.state.is_given)
        .map(|node| node.state.round)
        .collect()
}

pub fn frames(subject: &Subject<'_>, full: &Frame) -> Vec<Frame> {
    let rounds = rounds(full);
    let stages = std::iter::once(None).chain(rounds.iter().copied().map(Some));
    let staged = stages.enumerate().map(|(step, round)| {
        let mut frame = known_by(full, round, Tone::Plain);
        frame.lead = vec![caption(subject, full, step, round)];
        if step == rounds.len() {
            frame.lead.extend(full.lead.iter().cloned());
        } else {
            frame.notes.clear();
        }
        frame.legend.extend((!full.legend.is_empty()).then(|| Key {
            sign: Sign::Node(Box::new(Node::default().with(|node| node.state.fresh = true))),
            meaning: subject.language.text("legend.fresh"),
        }));
        frame
    });
    staged.collect()
}

/// The frame before any answer is known.
pub fn unmarked(full: &Frame) -> Frame {
    Frame { lead: Vec::new(), notes: Vec::new(), ..known_by(full, None, Tone::Plain) }
}

/// The same with the final scores, which are a part of the question, and with only the keys that it still needs.
pub fn plain(subject: &Subject<'_>, full: &Frame) -> Frame {
    let mut frame = unmarked(full);
    for (diagram, full) in frame.diagrams_mut().zip(full.diagrams()) {
        for (node, full) in diagram.nodes.iter_mut().zip(&full.nodes) {
            if subject.has_numbers() && (full.is_finished() || full.is_on_horizon()) {
                node.clone_from(full);
            }
            node.state.fresh = full.state.fresh;
        }
    }
    let is_needed = |key: &Key| match &key.sign {
        Sign::Node(node) => node.contents.mark.tone == Tone::Plain || subject.has_numbers(),
        Sign::Edge(edge) => !edge.heavy,
        Sign::Matrix(_) => false,
        Sign::Text(text) => {
            !full.nodes().flat_map(|node| &node.contents.answers).any(|remark| remark.text.starts_with(text))
        }
        _ => true,
    };
    frame.legend.retain(is_needed);
    frame
}

/// The frame with the answers up to `round` and no others. Unmarked nodes get the tone `unmarked`.
pub fn known_by(full: &Frame, round: Option<u32>, unmarked: Tone) -> Frame {
    let is_known = |own: u32| Some(own) <= round;
    let is_shown = |node: &Node| node.state.is_given || is_known(node.state.round);
    let stage = |node: &mut Node| {
        if is_shown(node) {
            node.state.fresh =
                Some(node.state.round) == round && unmarked != Tone::Blank && !node.state.is_given;
        } else {
            node.forget_answers(unmarked);
        }
    };
    let mut frame = full.clone();
    for panel in &mut frame.panels {
        match &mut panel.body {
            Body::Diagram(diagram) => {
                for edge in &mut diagram.edges {
                    let known = is_shown(&diagram.nodes[edge.from]) && is_shown(&diagram.nodes[edge.to]);
                    edge.fresh &= known || !edge.heavy;
                    (edge.best, edge.heavy) = (edge.best && known, edge.heavy && known);
                }
                diagram.nodes.iter_mut().for_each(stage);
                diagram.uniform = unmarked == Tone::Blank;
            }
            Body::Table(table) => table.cells_mut().for_each(|cell| match cell {
                Cell::Marked(node) => stage(node),
                Cell::Answer { text, round, .. } if !is_known(*round) => (*text, *round) = (String::new(), 0),
                _ => {}
            }),
            Body::Matrix(matrix) => matrix.cells_mut().for_each(|cell| {
                let payoffs = std::mem::take(&mut cell.payoffs);
                *cell = MatrixCell {
                    payoffs: if unmarked == Tone::Blank { Vec::new() } else { payoffs },
                    ..MatrixCell::default()
                };
            }),
            Body::Chart(_) => {}
        }
    }
    frame
}

/// The rule by which the positions of this round are marked.
pub fn caption(subject: &Subject<'_>, full: &Frame, step: usize, round: Option<u32>) -> String {
    let language = subject.language;
    let Some(round) = round else {
        return language.text(if full.nodes().any(|node| node.state.is_given) {
            "steps.leaves"
        } else {
            "steps.begin"
        });
    };
    let rule = |node: &Node| {
        let is_chance = node.any_symbol() == Some(Symbol::Chance);
        match node.contents.value.as_ref() {
            _ if node.is_on_horizon() => "steps.horizon",
            _ if round == 0 => "steps.finished",
            _ if subject.plan.shows_mex && subject.start.nimber().is_some() => "steps.mex",
            _ if is_chance => "steps.chance",
            Some(Value::Payoffs(_)) => "steps.payoffs",
            Some(Value::Score(_) | Value::Estimate(_)) => "steps.score",
            _ => match node.contents.outcome {
                Some(Outcome::Win) => "steps.win",
                Some(Outcome::Loss) => "steps.loss",
                Some(Outcome::Draw) if round == Node::LAST_ROUND => "steps.draw",
                Some(Outcome::Draw) => "steps.held",
                _ => "steps.unknown",
            },
        }
    };
    let used: BTreeSet<&str> = full.nodes().filter(|node| node.state.round == round).map(rule).collect();
    let rules = RULES.iter().filter(|key| used.contains(*key)).map(|&key| match key {
        // Their words for won and lost must be those of the marks.
        "steps.win" | "steps.loss" => language.text(&format!("{key}.{}", subject.plan.viewpoint.name())),
        _ => language.text(key),
    });
    language.join(
        &std::iter::once(language.say("steps.number", &[("n", &step)])).chain(rules).collect::<Vec<String>>(),
    )
}
