//! Shows one equilibrium, and the subgames, in a tree.

use super::skeleton::Skeleton;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::present::figure::{Diagram, Edge, Frame, Key, Mark, Sign, Tone};
use crate::present::numbers;
use crate::present::options::Part;
use crate::present::plan::Values;
use crate::present::strategies::Strategies;
use crate::present::subject::Subject;
use crate::solve::Value;
use crate::solve::extensive::Occurrence;

/// Whether the user asks for what only a tree can show.
pub fn needs_tree(subject: &Subject<'_>) -> bool {
    subject.options.equilibrium.is_some() || subject.options.shows(Part::Subgames, false)
}

/// `frame` has one diagram, which is that of `tree`.
pub fn apply(subject: &Subject<'_>, tree: &Skeleton<'_>, frame: &mut Frame) -> Result<()> {
    let Some(diagram) = frame.diagrams_mut().next() else { return Ok(()) };
    if subject.options.shows(Part::Subgames, false) {
        outline_subgames(subject, tree, diagram)?;
    }
    let Some(number) = subject.options.equilibrium.filter(|_| !subject.options.blank) else { return Ok(()) };
    let (strategies, language) = (Strategies::new(subject)?, subject.language);
    let (game, found, nodes) = (&strategies.game, strategies.equilibria()?, nodes_of(&strategies, tree));
    let own = found.get(number - 1).ok_or_else(|| {
        Error::input(sentence!("equilibrium.no-such", number, count = found.len()))
            .advise(sentence!("equilibrium.list-them"))
    })?;
    let is_paid = subject.plan.values == Values::Payoffs;
    for (node, &place) in diagram.nodes.iter_mut().zip(&nodes).filter(|(node, _)| !node.is_finished()) {
        // The values of best play need not be those of this equilibrium.
        node.forget_answers(Tone::Plain);
        if is_paid {
            let payoffs = game.payoffs(place, own.profile);
            node.contents.mark = Mark { tone: Tone::Score, text: strategies.outcome(&payoffs) };
            node.contents.payoffs = numbers::payoffs(&payoffs, language);
            node.contents.value = Some(Value::Payoffs(payoffs.into()));
        }
    }
    for edge in &mut diagram.edges {
        let from = &game.nodes[nodes[edge.from]];
        let Occurrence::Choice { set } = from.event else { continue };
        let chosen = from.children[game.choice(own.profile, set)];
        edge.heavy = strategies.positions[chosen].id == tree.places[edge.to].position.id
            && edge.names.contains(&strategies.arrivals[chosen]);
        edge.best = edge.heavy;
        edge.fresh = edge.heavy && own.threat.is_some_and(|threat| threat.set == set);
    }
    let threat = diagram.edges.iter().find(|edge| edge.fresh);
    let sample = threat.map(|edge| Edge {
        fresh: true,
        heavy: true,
        is_headless: edge.is_headless,
        ..Edge::default()
    });
    frame
        .legend
        .extend(sample.map(|edge| Key { sign: Sign::Edge(edge), meaning: language.text("legend.threat") }));
    let profile = strategies.profile(own.profile);
    let named = language
        .say("equilibria.drawn", &[("number", &number), ("all", &found.len()), ("profile", &profile)]);
    frame.lead = vec![language.join(&[named, strategies.standing(own)])];
    Ok(())
}

fn outline_subgames(subject: &Subject<'_>, tree: &Skeleton<'_>, diagram: &mut Diagram) -> Result<()> {
    // Where all is seen, a subgame begins at every node, and the game need not be unfolded to tell.
    let begins: Vec<bool> = if subject.facts().hides_information {
        let strategies = Strategies::unfolded(subject, usize::MAX)?;
        let subgames = strategies.game.subgames();
        nodes_of(&strategies, tree).into_iter().map(|node| subgames[node]).collect()
    } else {
        tree.places.iter().map(|place| !place.links.is_empty()).collect()
    };
    diagram.nodes.iter_mut().zip(begins).for_each(|(node, begins)| node.state.begins_subgame = begins);
    Ok(())
}

/// For each place of the tree, its node among the strategies'.
fn nodes_of(strategies: &Strategies<'_>, tree: &Skeleton<'_>) -> Vec<usize> {
    let mut nodes = vec![0; tree.places.len()];
    for link in &tree.links {
        let is_it = |&&child: &&usize| {
            strategies.positions[child].id == tree.places[link.to].position.id
                && link.names.contains(&strategies.arrivals[child])
        };
        nodes[link.to] =
            strategies.game.nodes[nodes[link.from]].children.iter().find(is_it).copied().unwrap_or(0);
    }
    nodes
}
