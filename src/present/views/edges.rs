//! The edges of a diagram: which are heavy, and what is written on them.

use indexmap::IndexSet;

use super::skeleton::{Branch, Skeleton};
use crate::base::text::abridged;
use crate::present::figure::{Edge, Node};
use crate::present::numbers;
use crate::present::options::Part;
use crate::present::plan::{HeavyMoves, NodeLook};
use crate::present::subject::Subject;
use crate::solve::Outcome;

/// Beyond this, move labels clutter more than they help.
const MOST_LABELLED_EDGES: usize = 60;
const MOST_NAMES_IN_A_LABEL: usize = 3;

pub fn edges(subject: &Subject<'_>, skeleton: &Skeleton<'_>, nodes: &[Node]) -> Vec<Edge> {
    let (options, facts) = (subject.options, subject.facts());
    let says_more = |link: &Branch| {
        let (target, node) = (skeleton.places[link.to].position, &nodes[link.to]);
        // A move without a name goes by its target's spelling, which symmetry may since have turned.
        let spells_image = |name: &str| {
            subject.analysis.search.symmetry
                && node.contents.picture.is_some()
                && matches!(target.graph().find(name), Ok(Some(id)) if id == target.id)
        };
        let is_own = |name: &String| match facts.typed_moves {
            Some(_) => !facts.is_invented(name),
            None => *name != node.position && !spells_image(name),
        };
        link.names.iter().any(is_own)
    };
    let labels_help = skeleton.links.len() <= MOST_LABELLED_EDGES
        && !facts.obvious_moves
        && skeleton.links.iter().any(says_more);
    let (is_labelled, is_asked) =
        (options.shows(Part::Moves, labels_help), options.shows(Part::Moves, false));
    let is_headless = !options.shows(Part::Arrowheads, subject.plan.look == NodeLook::Boxes);

    let mut edges = Vec::with_capacity(skeleton.links.len());
    for family in skeleton.links.chunk_by(|a, b| a.from == b.from) {
        let from = skeleton.places[family[0].from].position;
        let chances: Vec<_> = family.iter().filter_map(|link| link.probability.as_ref()).collect();
        let in_words = numbers::probabilities(&chances, subject.language);
        for (place, link) in family.iter().enumerate() {
            let typed = from.graph().typed_probability(from.id, skeleton.places[link.to].position.id);
            let chance = typed.as_deref().map(numbers::formula).or_else(|| in_words.get(place).cloned());
            let is_named = says_more(link) || chance.is_none() && (is_asked || facts.typed_moves.is_none());
            let name = (is_labelled && is_named).then(|| label(&link.names)).filter(|name| !name.is_empty());
            let parts: Vec<String> = name.into_iter().chain(chance).collect();
            edges.push(Edge {
                from: link.from,
                to: link.to,
                names: link.names.clone(),
                label: Some(parts.join(": ")).filter(|label| !label.is_empty()),
                best: link.best,
                heavy: is_heavy(subject, skeleton, edges.len()),
                is_headless,
                probability: typed.or_else(|| link.probability.as_ref().map(ToString::to_string)),
                ..Edge::default()
            });
        }
    }
    edges
}

fn is_heavy(subject: &Subject<'_>, skeleton: &Skeleton<'_>, link: usize) -> bool {
    let Branch { from, to, best, .. } = skeleton.links[link];
    let (from, to) = (skeleton.places[from].position, skeleton.places[to].position);
    best && match subject.plan.heavy_moves {
        HeavyMoves::Winning => from.outcome() != Some(Outcome::Draw),
        HeavyMoves::Best => true,
        HeavyMoves::Chosen => from.perfect_move().is_some_and(|chosen| chosen.id == to.id),
    }
}

/// The different names among `names`, in one short text.
pub fn label(names: &[String]) -> String {
    let names: IndexSet<&str> = names.iter().map(String::as_str).collect();
    abridged(names.into_iter().map(str::to_owned), MOST_NAMES_IN_A_LABEL).join(", ")
}
