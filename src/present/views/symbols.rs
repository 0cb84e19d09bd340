//! The textbook's symbols: in the place of boxes, or small in the boxes of a game of numbers.

use super::skeleton::Skeleton;
use crate::present::figure::{Diagram, Form, Symbol};
use crate::present::options::Part;
use crate::present::plan::{Marking, NodeLook, Values};
use crate::present::subject::Subject;

pub fn apply(subject: &Subject<'_>, skeleton: &Skeleton<'_>, diagram: &mut Diagram) {
    let shows_turns = subject.options.shows(Part::Turns, true);
    let is_textbook = subject.plan.look == NodeLook::Textbook;
    for (node, place) in diagram.nodes.iter_mut().zip(&skeleton.places) {
        let (position, symbol) = (place.position, subject.plan.symbol(place.position));
        let is_given =
            subject.plan.marking == Marking::FromLeaves && place.links.is_empty() && !place.is_on_horizon();
        if is_textbook {
            (node.form, node.state.is_given, node.contents.shows_mover) =
                (Form::Symbol(symbol), is_given, false);
            node.state.information_set = position.graph().information_set(position.id);
            node.contents.text = node.contents.text.take().filter(|name| !name.is_empty());
            if let Symbol::Player(seat) = symbol {
                let name = node.contents.text.take().map_or(String::new(), |name| format!("\n{name}"));
                node.contents.text = Some(subject.seat_name(seat) + &name);
            }
        } else if subject.has_numbers()
            && shows_turns
            && matches!(symbol, Symbol::Max | Symbol::Min | Symbol::Chance)
        {
            node.form = Form::SignedBox(symbol);
            node.contents.shows_mover &= subject.options.players.is_some();
        }
    }
    if is_textbook && subject.plan.values == Values::Payoffs {
        diagram.levels.clear();
    }
}
