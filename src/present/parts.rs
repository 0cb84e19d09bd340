//! Which of the parts that can be shown or hidden a frame has.

use super::figure::{About, Body, Cell, Edge, Frame, Node, Tone};
use super::options::Part;

impl Frame {
    pub fn has(&self, part: Part) -> bool {
        let any_node = |is_so: &dyn Fn(&Node) -> bool| self.nodes().any(is_so);
        let any_edge = |is_so: &dyn Fn(&Edge) -> bool| self.diagrams().flat_map(|it| &it.edges).any(is_so);
        let remarks =
            |about: About| any_node(&|node| node.contents.answers.iter().any(|it| it.about == about));
        let mut cells = self.panels.iter().flat_map(|panel| match &panel.body {
            Body::Table(table) => Vec::from_iter(table.cells()),
            _ => Vec::new(),
        });
        match part {
            Part::Moves => any_edge(&|edge| edge.label.is_some()),
            Part::Pictures => any_node(&|node| node.contents.picture.is_some()),
            Part::Grundy => {
                remarks(About::Grundy)
                    || cells.any(|cell| matches!(cell, Cell::Answer { is_number: true, .. }))
            }
            Part::Mex => remarks(About::Mex),
            Part::Remoteness => remarks(About::Remoteness),
            Part::Bounds => remarks(About::Bounds),
            Part::Copies => any_node(&|node| node.contents.copies.is_some() || node.is_repeat()),
            Part::Turns => {
                self.diagrams().any(|it| !it.levels.is_empty()) || any_node(&|node| node.contents.shows_mover)
            }
            Part::Symbols => any_node(&|node| node.symbol().is_some()),
            Part::Legend => !self.legend.is_empty(),
            Part::Title => self.title.is_some(),
            Part::Values => {
                any_edge(&|edge| edge.heavy)
                    || any_node(&|node| !node.is_finished() && node.contents.mark.tone != Tone::Plain)
            }
            Part::Verdict => !self.lead.is_empty(),
            Part::Counts => self.counts.is_some() || self.panels.iter().any(|panel| panel.caption.is_some()),
            Part::Names => any_node(&|node| node.symbol().is_some() && node.contents.text.is_some()),
            Part::Skipped => any_node(&|node| node.is_skipped() && !node.is_stub()),
            Part::Sizes => {
                any_node(&|node| node.contents.hidden.as_ref().is_some_and(|it| it.text != Node::ELLIPSIS))
            }
            Part::Arrowheads => any_edge(&|edge| !edge.is_headless),
            Part::Subgames => any_node(&|node| node.state.begins_subgame),
        }
    }
}
