//! The legend: just the signs that a frame uses.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use crate::base::choice::Choice;
use crate::present::figure::{
    About, Diagram, Edge, Form, Frame, Key, Mark, Node, Presence, Sign, Stage, Symbol, Tone,
};
use crate::present::options::{Marks, Part, Viewpoint};
use crate::present::plan::HeavyMoves;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Outcome;

pub fn keys(subject: &Subject<'_>, frame: &Frame) -> Vec<Key> {
    let (options, language) = (subject.options, subject.language);
    if !options.shows(Part::Legend, true) {
        return Vec::new();
    }
    let sample = |mark: &Mark| match mark.tone {
        Tone::Score | Tone::Estimate => Mark { text: subject.plan.phrases.sample.to_owned(), ..*mark },
        _ => mark.clone(),
    };
    // A symbol's own key explains the number in it.
    let needs_key = |node: &&Node| {
        node.contents.mark.tone != Tone::Plain
            && node.contents.playouts.is_none()
            && (node.symbol().is_none() || node.contents.mark.tone != Tone::Score)
    };
    let mut marks: IndexSet<Mark> =
        frame.nodes().filter(needs_key).map(|node| sample(&node.contents.mark)).collect();
    marks.retain(|mark| !mark.text.is_empty());
    marks.sort_by(|a, b| (a.tone, &a.text).cmp(&(b.tone, &b.text)));
    let mut keys: Vec<Key> = marks.into_iter().map(|mark| mark_key(subject, mark)).collect();
    if frame.diagrams().any(Diagram::is_textbook) {
        for key in &mut keys {
            if let Sign::Node(node) = &mut key.sign {
                node.form = Form::Symbol(Symbol::Leaf);
            }
        }
    }
    keys.extend(frame.legend.iter().cloned());
    keys.extend(symbol_keys(subject, frame));

    let is_headless = frame.edges().any(|edge| edge.is_headless);
    let mut add = |used: bool, mut sign: Sign, key: &str| {
        if let Sign::Edge(edge) = &mut sign {
            edge.is_headless = is_headless;
        }
        keys.extend(used.then(|| Key { sign, meaning: language.text(key) }))
    };
    let node = |change: fn(&mut Node)| Sign::Node(Box::new(Node::default().with(change)));
    let any_node = |test: fn(&Node) -> bool| frame.nodes().any(test);
    add(
        any_node(|node| node.is_finished() && node.symbol().is_none()),
        node(|node| node.state.stage = Stage::Finished),
        "legend.finished",
    );
    add(any_node(Node::is_repeat), node(|node| node.state.presence = Presence::Repeat), "legend.repeat");
    let is_greyed = any_node(|node| node.state.presence == Presence::Skipped);
    add(is_greyed, node(|node| node.state.presence = Presence::Skipped), "legend.skipped");
    add(
        frame.edges().any(|edge| edge.is_cut),
        Sign::Edge(Edge { skipped: true, is_cut: true, ..Edge::default() }),
        "legend.cut",
    );
    add(any_node(Node::is_on_horizon), Sign::Dashes, "legend.horizon");
    add(any_node(|node| node.state.information_set.is_some()), Sign::Dashes, "legend.information-set");
    add(any_node(|node| node.state.begins_subgame), Sign::Subgame, "legend.subgame");
    let only_wins = frame.diagrams().all(|diagram| {
        diagram
            .edges
            .iter()
            .all(|edge| !edge.heavy || diagram.nodes[edge.from].contents.outcome == Some(Outcome::Win))
    });
    let heavy = if any_node(|node| node.contents.playouts.is_some()) {
        "legend.most-visited"
    } else if subject.plan.heavy_moves == HeavyMoves::Chosen || options.equilibrium.is_some() {
        "legend.chosen-move"
    } else if only_wins {
        "legend.winning-move"
    } else {
        "legend.best-move"
    };
    add(frame.edges().any(|edge| edge.heavy), Sign::Edge(Edge { heavy: true, ..Edge::default() }), heavy);
    add(
        any_node(|node| node.state.on_line),
        Sign::Edge(Edge { on_line: true, ..Edge::default() }),
        "legend.line",
    );

    let remark = |about: About| {
        frame
            .nodes()
            .flat_map(|node| node.contents.answers.iter().chain(&node.contents.hidden))
            .find(|remark| remark.about == about)
    };
    let example = |about: About| remark(about).map(|remark| remark.text.clone());
    let letter = |about: About, key: &str| remark(about).map(|_| language.text(key));
    let omitted = any_node(Node::is_omitted).then(|| Node::ELLIPSIS.to_owned());
    // Below chance they are what a node would need for the average to matter.
    let bounds = if options.search.bounds.is_some() { "legend.bounds.averaged" } else { "legend.bounds" };
    let texts = [
        (frame.nodes().find_map(|node| node.contents.copies.clone()), "legend.copies"),
        (example(About::CutOff).or(omitted), "legend.hidden"),
        (example(About::Horizon), "legend.beyond"),
        (example(About::Loop), "legend.loop"),
        (example(About::Tie), "legend.tie"),
        (letter(About::Grundy, "sign.grundy"), "legend.grundy"),
        (letter(About::Mex, "column.mex"), "legend.mex"),
        (letter(About::Remoteness, "sign.remoteness"), "legend.remoteness"),
        (example(About::Interval), "legend.interval"),
        (remark(About::Bounds).map(|_| "α, β".to_owned()), bounds),
    ];
    keys.extend(
        texts
            .into_iter()
            .filter_map(|(text, key)| Some(Key { sign: Sign::Text(text?), meaning: language.text(key) })),
    );
    keys
}

fn symbol_keys(subject: &Subject<'_>, frame: &Frame) -> Vec<Key> {
    let used: BTreeSet<Symbol> = frame.nodes().filter_map(|node| node.any_symbol()).collect();
    let (language, is_textbook) = (subject.language, frame.diagrams().any(Diagram::is_textbook));
    let to_move = |player: Player| match subject.turn_caption(player) {
        name if subject.plan.is_minimax() => language.say("legend.to-move", &[("player", &name)]),
        caption => caption,
    };
    let key = |symbol: Symbol| {
        let names = || {
            (0..frame.nodes().map(|node| node.contents.payoffs.len()).max().unwrap_or(0))
                .map(|seat| subject.seat_name(seat))
        };
        let (meaning, payoffs) = match symbol {
            Symbol::Max => (to_move(Player::First), Vec::new()),
            Symbol::Min => (to_move(Player::Second), Vec::new()),
            Symbol::Chance => (language.text(subject.plan.phrases.chance), Vec::new()),
            Symbol::Payoffs => (language.text("legend.payoffs"), names().collect()),
            Symbol::Leaf | Symbol::Player(_) => return None,
        };
        let form = if is_textbook { Form::Symbol(symbol) } else { Form::SignedBox(symbol) };
        // Where colours tell who wins, they cannot also tell who moves.
        let mark =
            Mark { tone: if subject.has_numbers() { Tone::Score } else { Tone::Plain }, text: String::new() };
        Some(Key {
            sign: Sign::Node(Box::new(
                Node::of_mark(mark).with(|node| (node.form, node.contents.payoffs) = (form, payoffs)),
            )),
            meaning,
        })
    };
    used.into_iter().filter_map(key).collect()
}

/// A mark with its meaning, which says whom "win" speaks of.
pub fn mark_key(subject: &Subject<'_>, mark: Mark) -> Key {
    let (language, viewpoint) = (subject.language, subject.plan.viewpoint);
    let for_player = |key: &str, player: Player| language.say(key, &[("player", &subject.player(player))]);
    let meaning = match (mark.tone, viewpoint) {
        (Tone::Win, Viewpoint::First) => for_player("legend.player-wins", Player::First),
        (Tone::Loss, Viewpoint::First) => for_player("legend.player-wins", Player::Second),
        (Tone::Win, _) => language.text(&format!("legend.win.{}", viewpoint.name())),
        (Tone::Loss, _) => language.text(&format!("legend.loss.{}", viewpoint.name())),
        (Tone::Score, _) => {
            let [first, second] = [Player::First, Player::Second].map(|player| subject.player(player));
            language.say(
                subject.plan.phrases.number,
                &[("player", &first), ("first", &first), ("second", &second)],
            )
        }
        (Tone::Estimate, _) => for_player("legend.estimate", Player::First),
        (Tone::Draw, _) => language.text("legend.draw"),
        _ => language.text("legend.unknown"),
    };
    // In Russian, В for a win and П for a loss are also the initials of the exam's Ваня and Петя.
    let is_initial = |name: &&String| mark.text.chars().count() == 1 && name.starts_with(&mark.text);
    let namesake = subject.options.players.iter().flatten().find(is_initial);
    let meaning = match (namesake, mark.tone) {
        (Some(_), Tone::Win | Tone::Loss) if subject.options.marks != Marks::NextPrevious => {
            let key = if mark.tone == Tone::Win { "mark.position.win" } else { "mark.position.loss" };
            language.say(key, &[("meaning", &meaning)])
        }
        _ => meaning,
    };
    Key { sign: Sign::Node(Box::new(Node::of_mark(mark))), meaning }
}
