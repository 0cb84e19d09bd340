//! The textbook's symbols: in the place of boxes, or small in the boxes of a game of numbers.

use super::skeleton::Skeleton;
use crate::present::figure::{Diagram, Form, Symbol};
use crate::present::options::Part;
use crate::present::plan::{Marking, NodeLook, Telling, Values};
use crate::present::subject::Subject;

pub fn apply(subject: &Subject<'_>, skeleton: &Skeleton<'_>, diagram: &mut Diagram) {
    let (options, is_told) = (subject.options, subject.plan.telling == Telling::Words);
    let shows_turns = options.shows(Part::Turns, true);
    let is_textbook = subject.plan.look == NodeLook::Textbook;
    for (node, place) in diagram.nodes.iter_mut().zip(&skeleton.places) {
        let (position, symbol) = (place.position, subject.plan.symbol(place.position));
        let is_given =
            subject.plan.marking == Marking::FromLeaves && place.links.is_empty() && !place.is_on_horizon();
        if is_textbook {
            (node.form, node.state.is_given, node.contents.shows_mover) =
                (Form::Symbol(symbol), is_given, false);
            node.state.information_set = position.graph().information_set(position.id);
            // A node that is called as the move to it is needs that only once.
            let arrival = place.arrival.and_then(|link| diagram.edges[link].label.as_ref());
            let is_said = |name: &String| {
                arrival.is_some_and(|label| label == name || node.contents.is_spelling && is_told)
            };
            let own = node.contents.text.take().filter(|name| !name.is_empty() && !is_said(name));
            let letter = || {
                (options.shows(Part::Names, false) && !position.is_finished()).then(|| position.position())
            };
            node.contents.text = own.or_else(letter).filter(|_| options.shows(Part::Names, true));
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
