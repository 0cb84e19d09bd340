//! The tree that a Monte Carlo search has grown, and its last playouts step by step.

use std::collections::BTreeSet;

use super::diagram::{add_faces, panel};
use super::edges::label;
use super::spec::{Blanking, CheckFrames, Stepping, ViewSpec, needs_values};
use crate::base::error::Result;
use crate::base::sentence::{Sentence, sentence};
use crate::present::figure::{
    About, Diagram, DiagramKind, Edge, Frame, Key, Mark, Node, Presence, Remark, Sign, Stage, Tone,
};
use crate::present::options::{Options, Part};
use crate::present::playouts::Tally;
use crate::present::square_names;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::monte_carlo::{Playout, Turn, ucb1};

pub const VIEW: ViewSpec = ViewSpec {
    aliases: &["monte-carlo"],
    needs: &[needs_values, needs_two_players],
    uses: &["playouts", "seed", "exploration", "depth"],
    steps: Stepping::Own { frames: steps, report: None },
    blank: Blanking::Refused("view.shape-tells"),
    first_moves: Some(1),
    topic: Some("title.mcts"),
    ..ViewSpec::new("mcts", frame)
};

/// A larger tree is shown by its most visited nodes. Boards take more room.
const MOST_NODES: usize = 32;
const MOST_BOARDS: usize = 20;

fn needs_two_players(subject: &Subject<'_>) -> Option<Sentence> {
    subject.start.graph().third_players_position().map(|_| sentence!("monte-carlo.two-players"))
}

/// The search, and a diagram of all that any frame shows of it.
struct Grown<'a> {
    subject: Subject<'a>,
    tally: Tally<'a>,
    /// For each of the diagram's first nodes, its place in the search. Results of playouts follow them.
    shown: Vec<usize>,
    whole: Diagram,
}

/// The visits and the wins of each node that is shown.
type Counts = Vec<(usize, f64)>;

fn in_boxes(subject: &Subject<'_>) -> Options {
    Options {
        parts: [&subject.options.parts[..], &[(Part::Symbols, false)]].concat(),
        ..subject.options.clone()
    }
}

impl<'a> Grown<'a> {
    fn new(subject: &Subject<'a>, has_steps: bool) -> Result<Self> {
        let (tally, start, graph) = (Tally::new(subject)?, subject.start, subject.start.graph());
        let (all, most) = (&tally.search.nodes, if subject.has_boards()? { MOST_BOARDS } else { MOST_NODES });
        let mut depths = vec![0; all.len()];
        (1..all.len()).for_each(|node| depths[node] = depths[all[node].parent] + 1);
        // A parent has more visits than its child, or as many and an earlier place.
        let mut ranked: Vec<usize> = (0..all.len())
            .filter(|&node| subject.options.depth.is_none_or(|most| depths[node] <= most))
            .collect();
        ranked.sort_by_key(|&node| std::cmp::Reverse(all[node].visits));
        let stepped =
            tally.search.latest.iter().filter(|_| has_steps).flat_map(|playout| playout.path.iter().copied());
        let mut shown: BTreeSet<usize> = stepped.collect();
        for (rank, node) in ranked.into_iter().enumerate() {
            shown.extend((shown.len() < most || rank < most / 2).then_some(node));
        }
        let shown = Vec::from_iter(shown);
        subject.check_size(shown.len(), shown.len() - 1, || sentence!("skeleton.figure-too-large"))?;

        let mut nodes = Vec::from_iter(
            shown.iter().map(|&node| Node { position: graph.spell(all[node].id), ..Node::default() }),
        );
        add_faces(subject, &mut nodes, shown.iter().map(|&node| start.later(all[node].id, 0)))?;
        let mut edges = Vec::new();
        for (to, &node) in shown.iter().enumerate().skip(1) {
            nodes[to].state.stage = Stage::finished_if(matches!(all[node].turn, Some(Turn::Over(_))));
            // A typed leaf has no name, and is known by its result.
            if nodes[to].contents.text.take_if(|text| text.is_empty()).is_some()
                && subject.facts().is_typed_tree
            {
                let at = start.later(all[node].id, 0);
                nodes[to].contents.text =
                    Some(if at.is_finished() { subject.mark(at, at.mover).text } else { at.position() });
            }
            let names = graph.move_names(all[all[node].parent].id, all[node].id)?;
            let is_telling = !subject.facts().obvious_moves
                && names.iter().any(|name| *name != nodes[to].position && !subject.facts().is_invented(name));
            let label = subject.options.shows(Part::Moves, is_telling).then(|| label(&names));
            let is_headless = !subject.options.shows(Part::Arrowheads, true);
            edges.push(Edge {
                from: shown.partition_point(|&other| other < all[node].parent),
                to,
                names,
                label,
                is_headless,
                ..Edge::default()
            });
        }
        if nodes[0].contents.picture.is_some() {
            nodes[0].contents.coordinates = square_names::coordinates(subject)?;
        }
        let whole = Diagram { shape: DiagramKind::Tree, nodes, edges, levels: Vec::new(), uniform: false };
        Ok(Self { subject: *subject, tally, shown, whole })
    }

    fn place(&self, node: usize) -> usize {
        self.shown.partition_point(|&other| other < node)
    }

    fn counts(&self) -> Counts {
        self.shown
            .iter()
            .map(|&node| &self.tally.search.nodes[node])
            .map(|node| (node.visits, node.wins))
            .collect()
    }

    /// Adds a playout to the counts, or with a `sign` of −1 takes it out.
    fn count(&self, counts: &mut Counts, playout: &Playout, sign: isize) {
        for &node in &playout.path {
            let (visits, wins) = &mut counts[self.place(node)];
            *visits = visits.saturating_add_signed(sign);
            *wins += sign as f64 * playout.reward(self.tally.search.nodes[node].credited);
        }
    }

    /// The nodes that have no visits yet are absent, but for the root and `new`.
    fn diagram(&self, counts: &Counts, new: Option<usize>) -> Diagram {
        let mut diagram = self.whole.clone();
        for (place, (node, &(visits, wins))) in diagram.nodes.iter_mut().zip(counts).enumerate() {
            let text = format!(
                "{}/{visits}",
                wins.to_string().replace('.', &self.subject.language.text("number.decimal"))
            );
            node.contents.mark =
                Mark { tone: tone(self.tally.search.nodes[self.shown[place]].credited), text };
            node.contents.playouts = Some((visits, wins));
            if visits == 0 && place > 0 && new != Some(place) {
                node.state.presence = Presence::Absent;
            }
        }
        diagram
    }

    fn frame(&self, diagram: Diagram, lead: String) -> Frame {
        let (subject, language) = (&self.subject, self.subject.language);
        let key = |player: Player| Key {
            sign: Sign::Node(Box::new(Node::of_mark(Mark {
                tone: tone(player),
                text: language.text("mcts.sample"),
            }))),
            meaning: language.say("legend.wins-visits", &[("player", &subject.player(player))]),
        };
        let (all, playouts) = (
            self.tally.search.nodes.len(),
            diagram.nodes[0].contents.playouts.map_or(0, |(visits, _)| visits),
        );
        let mut caption = language.count("count.playouts", playouts);
        if self.shown.len() < all {
            let shown = language.count("count.nodes", self.shown.len());
            caption = language.say(
                "caption.most-visited",
                &[("playouts", &caption), ("shown", &shown), ("all", &language.number(all))],
            );
        }
        let legend = [Player::First, Player::Second].map(key).into();
        Frame { lead: vec![lead], panels: vec![panel(caption, diagram)], legend, ..Frame::default() }
    }

    fn end(&self) -> Result<Frame> {
        let mut diagram = self.diagram(&self.counts(), None);
        let best = Vec::from_iter(self.tally.most_visited().map(|best| best.choice.to().id));
        for edge in diagram.edges.iter_mut().filter(|edge| edge.from == 0 && !edge.is_playout) {
            edge.best = best.contains(&self.tally.search.nodes[self.shown[edge.to]].id);
            edge.heavy = edge.best;
        }
        Ok(self.frame(diagram, self.tally.in_words()?))
    }

    /// Works UCB1 out beside the children of each node on the path at which they compete, and says whether any do.
    fn compete(&self, diagram: &mut Diagram, counts: &Counts, path: &[usize]) -> bool {
        let number = |term: f64| self.subject.language.number(format!("{term:.2}"));
        let mut any = false;
        for &parent in &path[..path.len() - 1] {
            let Some(Turn::Open(Some(_), successors)) = &self.tally.search.nodes[parent].turn else {
                continue;
            };
            for place in successors.iter().filter_map(|it| self.shown.binary_search(&it.node?).ok()) {
                let ((visits, wins), parent_visits) = (counts[place], counts[self.place(parent)].0);
                let [share, bonus] = ucb1(wins, visits, parent_visits, self.tally.search.exploration);
                let lines =
                    [format!("{}+{}", number(share), number(bonus)), format!("= {}", number(share + bonus))];
                diagram.nodes[place].contents.answers =
                    lines.map(|text| Remark { about: About::Urgency, text }).into();
                any = true;
            }
        }
        any
    }

    /// The four frames of a playout. `result` is the node that keeps a place for its result.
    fn playout(&self, counts: &mut Counts, playout: &Playout, result: Option<usize>) -> Vec<Frame> {
        let (subject, language, number) = (&self.subject, self.subject.language, counts[0].0 + 1);
        let selected = &playout.path[..playout.path.len() - usize::from(playout.adds_node)];
        let last = self.place(playout.path[playout.path.len() - 1]);
        let along = |counts: &Counts, path: &[usize]| {
            let mut diagram = self.diagram(counts, (path.len() == playout.path.len()).then_some(last));
            // The edge to a node has the place before that node's.
            path[1..].iter().for_each(|&node| diagram.edges[self.place(node) - 1].heavy = true);
            diagram
        };
        let frame = |diagram: Diagram, step: &str, key: &str| {
            let outcome = playout.winner.map_or(language.text("search.draw"), |winner| {
                language.say("search.win-for", &[("player", &subject.player(winner))])
            });
            let heading = language.say("mcts.step", &[("number", &number), ("step", &language.text(step))]);
            let what = language.say(key, &[("result", &outcome), ("n", &language.number(playout.moves))]);
            self.frame(diagram, language.join(&[heading, what]))
        };
        let mut diagram = along(counts, selected);
        let key = if self.compete(&mut diagram, counts, selected) {
            "mcts.select.ucb"
        } else if selected.len() > 1 {
            "mcts.select.chance"
        } else {
            "mcts.select.root"
        };
        let mut frames = vec![frame(diagram, "mcts.select", key)];

        let mut diagram = along(counts, &playout.path);
        diagram.nodes[last].state.fresh = true;
        frames.push(frame(
            diagram.clone(),
            "mcts.expand",
            if playout.adds_node { "mcts.expand.new" } else { "mcts.expand.over" },
        ));
        let with_result = |mut diagram: Diagram| {
            result.iter().for_each(|&result| diagram.nodes[result].state.presence = Presence::Result);
            diagram
        };
        let key = match playout {
            Playout { is_cut_off: true, .. } => "mcts.play.cut-off",
            Playout { moves: 0, .. } => "mcts.play.over",
            _ => "mcts.play.random",
        };
        frames.push(frame(with_result(diagram), "mcts.play", key));

        self.count(counts, playout, 1);
        let mut diagram = along(counts, &playout.path);
        playout.path.iter().for_each(|&node| diagram.nodes[self.place(node)].state.fresh = true);
        frames.push(frame(
            with_result(diagram),
            "mcts.back-up",
            if playout.winner.is_some() { "mcts.back-up.win" } else { "mcts.back-up.draw" },
        ));
        frames
    }

    /// Keeps a place for the result of a playout that has random moves.
    fn add_result(&mut self, playout: &Playout) -> Option<usize> {
        let (from, to) =
            (self.place(*playout.path.last().filter(|_| playout.moves > 0)?), self.whole.nodes.len());
        let (subject, language) = (self.subject, self.subject.language);
        let text = match playout.winner {
            Some(winner) => language.say("mcts.result", &[("player", &subject.short_name(winner))]),
            None => language.text(if playout.is_cut_off { "outcome.unknown" } else { "outcome.draw" }),
        };
        let result = Node::default()
            .with(|node| (node.contents.text, node.state.presence) = (Some(text), Presence::Absent));
        self.whole.nodes.push(result);
        self.whole.edges.push(Edge { from, to, is_playout: true, ..Edge::default() });
        Some(to)
    }
}

fn tone(credited: Player) -> Tone {
    if credited == Player::First { Tone::Score } else { Tone::Plain }
}

fn frame(subject: &Subject<'_>) -> Result<Frame> {
    Grown::new(&subject.with_options(&in_boxes(subject)), false)?.end()
}

fn steps(subject: &Subject<'_>, end: Frame, check: CheckFrames<'_>) -> Result<Vec<Frame>> {
    let (options, language) = (in_boxes(subject), subject.language);
    let mut grown = Grown::new(&subject.with_options(&options), true)?;
    let playouts = grown.tally.search.latest.clone();
    check(&end, 4 * playouts.len() + 1)?;
    let results: Vec<Option<usize>> = playouts.iter().map(|playout| grown.add_result(playout)).collect();
    let mut counts = grown.counts();
    playouts.iter().for_each(|playout| grown.count(&mut counts, playout, -1));
    let mut frames: Vec<Frame> = playouts
        .iter()
        .zip(results)
        .flat_map(|(playout, result)| grown.playout(&mut counts, playout, result))
        .collect();
    frames.push(Frame { lead: end.lead.clone(), ..grown.end()? });

    let exploration = language.number(format!("{:.2}", grown.tally.search.exploration));
    let mut legend = end.legend.clone();
    legend.retain(|key| !matches!(key.sign, Sign::Edge(_)));
    let keys = [
        (Sign::Edge(Edge { heavy: true, ..Edge::default() }), language.text("legend.selected")),
        (Sign::Edge(Edge { is_playout: true, ..Edge::default() }), language.text("legend.playout")),
        (Sign::Text("UCB1".to_owned()), language.say("legend.ucb", &[("c", &exploration)])),
    ];
    legend.extend(
        keys.into_iter().filter(|_| !end.legend.is_empty()).map(|(sign, meaning)| Key { sign, meaning }),
    );
    frames.iter_mut().for_each(|frame| (frame.title, frame.legend) = (end.title.clone(), legend.clone()));
    Ok(frames)
}
