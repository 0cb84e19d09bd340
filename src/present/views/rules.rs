//! The slide with which a class starts to play: the rules, the start and one move. Nothing in it
//! follows from the solution.

use super::diagram::add_faces;
use super::edges::label;
use super::spec::{Blanking, PartsSuffice, SeveralStarts, Stepping, ViewSpec};
use super::{dag, steps};
use crate::base::error::Result;
use crate::base::text::shortened;
use crate::graph::Owner;
use crate::present::figure::{Body, Diagram, DiagramKind, Edge, Frame, Node, Panel, Symbol};
use crate::present::options::{Options, Part};
use crate::present::plan::Telling;
use crate::present::statement::{position_in_words, rules_in_words};
use crate::present::subject::Subject;
use crate::present::{numbers, square_names};
use crate::rules::Player;
use crate::solve::{Move, Outcome, Reach, Solved};

pub const VIEW: ViewSpec = ViewSpec {
    steps: Stepping::Refused("view.has-no-rounds"),
    blank: Blanking::Needless,
    several_starts: SeveralStarts::WholeGraph(&[]),
    by_parts: PartsSuffice::Yes,
    first_moves: Some(FIRST_MOVES),
    keeps_lead: true,
    ..ViewSpec::new("rules", frame)
};

const LONGEST_RULES: usize = 900;
/// Of a game that is a figure and has more positions, only the first moves are drawn.
const MOST_POSITIONS: usize = 40;
const FIRST_MOVES: u32 = 2;

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let (mut sentences, language) = (own_words(subject), subject.language);
    let example = example(subject.start)?;
    let (diagram, names) = if subject.plan.telling == Telling::Words {
        one_move(subject, example.as_ref())?
    } else {
        sentences.extend(aim(subject, &sentences));
        whole_game(subject, example.as_ref())?
    };
    let mover = match subject.start.owner() {
        Owner::Player(seat) if subject.has_numbers() => subject.seat_name(seat),
        _ => subject.player(subject.start.first_mover()),
    };
    let said = match (example, subject.start.owner(), names) {
        (None, ..) => language.text("rules.no-move"),
        (_, Owner::Chance, _) => language.text("rules.example.chance"),
        (_, _, Some([from, to])) => {
            language.sentence("rules.example.named", &[("player", &mover), ("from", &from), ("to", &to)])
        }
        _ => language.sentence("rules.example", &[("player", &mover)]),
    };
    let lead = (!sentences.is_empty()).then(|| language.join(&sentences)).into_iter().chain([said]).collect();
    let panels = vec![Panel { caption: None, body: Body::Diagram(diagram) }];
    Ok(Frame { lead, panels, ..Frame::default() })
}

fn own_words(subject: &Subject<'_>) -> Vec<String> {
    let (identity, language, arguments) = (&subject.analysis.identity, subject.language, subject.arguments());
    let is_in_words = subject.plan.telling == Telling::Words;
    let paragraphs =
        rules_in_words(identity, &arguments, subject.analysis.search.misere && is_in_words, language);
    // A rule file's comment may go on to give the solution away.
    let first = paragraphs.first().filter(|_| is_in_words || !identity.built_in);
    let mut sentences = Vec::from_iter(first.map(|text| shortened(text, LONGEST_RULES)));
    let shows_spelling = is_in_words && !subject.has_boards().unwrap_or(false);
    sentences.extend(position_in_words(identity, &arguments, language).filter(|_| shows_spelling));
    sentences
}

/// What the players of a figure want. A token game's own words have said that already.
fn aim(subject: &Subject<'_>, own_words: &[String]) -> Option<String> {
    let (start, graph, language) = (subject.start, subject.start.graph(), subject.language);
    let mut ends = graph.ids().filter(|&id| graph.is_finished(id));
    let is_token_game = !subject.has_numbers()
        && !graph.has_turns()
        && ends.all(|id| start.later(id, 0).outcome() == Some(Outcome::Loss));
    let key = if is_token_game { "rules.token" } else { subject.plan.phrases.aim };
    let [first, second] = [Player::First, Player::Second].map(|player| subject.turn_caption(player));
    (!is_token_game || own_words.is_empty())
        .then(|| language.say(key, &[("first", &first), ("second", &second)]))
}

/// A move that leaves something to play, chosen without regard to who wins. The very first is seldom typical.
fn example(start: Solved<'_>) -> Result<Option<Move<'_>>> {
    // By parts, moves are listed by the value that they lead to. Only those to 0 win.
    if let Some(split) = start.graph().split() {
        let Some(&highest) = split.option_values(start.id)?.last() else { return Ok(None) };
        return Ok(start.moves_along(split.moves_to(start.id, highest)?.into_iter().take(1).collect()).pop());
    }
    let mut moves = start.moves()?;
    if moves.iter().any(|choice| !choice.to().is_finished()) {
        moves.retain(|choice| !choice.to().is_finished());
    }
    Ok((!moves.is_empty()).then(|| moves.swap_remove(moves.len() / 3)))
}

/// A diagram, with the names that it has for the two ends of the example, if they serve in a sentence.
type Illustration = (Diagram, Option<[String; 2]>);

fn one_move(subject: &Subject<'_>, example: Option<&Move<'_>>) -> Result<Illustration> {
    let parts = [(Part::Pictures, true)].into_iter().chain(subject.options.parts.iter().copied());
    let options =
        Options { parts: parts.chain([(Part::Symbols, false)]).collect(), ..subject.options.clone() };
    let subject = &subject.with_options(&options);
    let positions: Vec<Solved<'_>> = [subject.start].into_iter().chain(example.map(Move::to)).collect();
    let mut nodes: Vec<Node> =
        positions.iter().map(|position| Node { position: position.position(), ..Node::default() }).collect();
    add_faces(subject, &mut nodes, positions.iter().copied())?;
    let edge = |choice: &Move<'_>| {
        let chance = subject.start.chances().map(|chances| chances[&choice.to().id].clone());
        let name = Some(label(&choice.names[..1]))
            .filter(|name| options.shows(Part::Moves, *name != nodes[1].position && !name.contains('→')));
        let chance_in_words = numbers::probabilities(&Vec::from_iter(&chance), subject.language);
        let parts: Vec<String> = name.into_iter().chain(chance_in_words).collect();
        Edge {
            to: 1,
            names: choice.names.clone(),
            label: Some(parts.join(": ")).filter(|label| !label.is_empty()),
            probability: chance.as_ref().map(ToString::to_string),
            ..Edge::default()
        }
    };
    let edges: Vec<Edge> = example.map(edge).into_iter().collect();
    if nodes[0].contents.picture.is_some() && edges.iter().any(|edge| edge.label.is_some()) {
        let coordinates = square_names::coordinates(subject)?;
        nodes.iter_mut().for_each(|node| node.contents.coordinates = coordinates);
    }
    let is_named = |node: &Node| node.contents.text.as_ref().is_some_and(|text| !text.trim().is_empty());
    let names = match positions[..] {
        [from, to] if nodes.iter().all(is_named) => Some([subject.in_words(from)?, subject.in_words(to)?]),
        _ => None,
    };
    Ok((Diagram { shape: DiagramKind::Example, nodes, edges, levels: Vec::new(), uniform: true }, names))
}

/// The figure that is the game, with the example standing out.
fn whole_game(subject: &Subject<'_>, example: Option<&Move<'_>>) -> Result<Illustration> {
    let is_large = Reach::up_to(subject.start, None, MOST_POSITIONS).order.len() > MOST_POSITIONS;
    let options = Options {
        depth: (is_large && subject.has_one_start()).then_some(FIRST_MOVES),
        lines: Vec::new(),
        collapse: Vec::new(),
        search: Default::default(),
        equilibrium: None,
        ..subject.options.clone()
    };
    let subject = &subject.with_options(&options);
    let mut frame = steps::plain(subject, &(dag::VIEW.frame)(subject)?);
    let Body::Diagram(mut diagram) = frame.panels.remove(0).body else {
        unreachable!("a graph is a diagram")
    };
    let ends = example.map(|choice| [subject.start.position(), choice.to().position()]);
    let Diagram { nodes, edges, .. } = &mut diagram;
    let has_ends =
        |edge: &&mut Edge| Some([edge.from, edge.to].map(|end| nodes[end].position.clone())) == ends;
    let names = edges.iter_mut().find(has_ends).and_then(|edge| {
        edge.fresh = true;
        // The text of a player's node is the player's name.
        let name = |end: usize| {
            nodes[end]
                .contents
                .text
                .clone()
                .filter(|_| !matches!(nodes[end].symbol(), Some(Symbol::Player(_))))
        };
        Some([name(edge.from)?, name(edge.to)?])
    });
    Ok((diagram, names))
}
