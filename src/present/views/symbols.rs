//! The textbook's symbols: in the place of a typed tree's boxes, or small in the boxes of a game of numbers.

use super::skeleton::{Skeleton, Vertex};
use crate::graph::Owner;
use crate::present::figure::{Diagram, Symbol};
use crate::present::options::{Part, View};
use crate::present::subject::Subject;

pub fn apply(subject: &Subject<'_>, skeleton: &Skeleton<'_>, diagram: &mut Diagram) {
    let shows_turns = subject.options.shows(Part::Turns, true);
    // Beside its graph, a tree is drawn as that is.
    let is_textbook =
        subject.facts().is_typed_tree && skeleton.is_tree && subject.options.view != View::Compare;
    for (node, place) in diagram.nodes.iter_mut().zip(&skeleton.places) {
        let (position, symbol) = (place.position, symbol(subject, place));
        if is_textbook {
            (node.symbol, node.is_given, node.shows_mover) =
                (Some(symbol), place.links.is_empty() && !place.is_on_horizon(), false);
            node.information_set = position.graph().information_set(position.id);
            node.text = node.text.take().filter(|name| !name.is_empty());
            if let Symbol::Player(seat) = symbol {
                let name = node.text.take().map_or(String::new(), |name| format!("\n{name}"));
                node.text = Some(subject.seat_name(seat) + &name);
            }
        } else if subject.has_numbers()
            && shows_turns
            && matches!(symbol, Symbol::Max | Symbol::Min | Symbol::Chance)
        {
            node.turn_sign = Some(symbol);
            node.shows_mover &= subject.options.players.is_some();
        }
    }
    if is_textbook && subject.has_payoffs() {
        diagram.levels.clear();
    }
}

fn symbol(subject: &Subject<'_>, place: &Vertex<'_>) -> Symbol {
    match (place.position.owner(), place.position.is_finished(), subject.has_payoffs()) {
        (_, true, true) => Symbol::Payoffs,
        (_, true, false) => Symbol::Leaf,
        (Owner::Chance, ..) => Symbol::Chance,
        (Owner::Player(seat), _, true) => Symbol::Player(seat),
        (Owner::Player(0), ..) => Symbol::Max,
        (Owner::Player(_), ..) => Symbol::Min,
    }
}
