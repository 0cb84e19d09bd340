//! The tree as an alpha-beta search sees it, at the end or step by step. Where there are only wins and
//! losses, that is a search that stops at the first winning move.

use super::diagram::{frame_of, panel};
use super::skeleton::{Skeleton, Vertex};
use super::spec::{Blanking, CheckFrames, Stepping, ViewSpec, needs_one_score, needs_values};
use super::trace::{Knowledge, Step, Trace};
use super::{legend, tree};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::graph::Owner;
use crate::present::figure::{
    About, Audience, Body, Contents, Diagram, Edge, Frame, Listing, Mark, Panel, Passage, Presence, Remark,
    Report, Sign, Tone,
};
use crate::present::numbers;
use crate::present::options::{Options, Part, Viewpoint};
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::alpha_beta::Bound;
use crate::solve::{Order, Outcome, Rating};

pub const VIEW: ViewSpec = ViewSpec {
    aliases: &["alpha-beta"],
    needs: &[needs_values, needs_one_score],
    uses: &["depth", "collapse", "line", "order", "stop-at-repeats", "strict-cuts", "bounds"],
    steps: Stepping::Own { frames: steps, report: Some(report) },
    blank: Blanking::Own(question, "blank.search"),
    topic: Some("caption.search"),
    ..ViewSpec::new("pruned", frame)
};

struct Searched<'a> {
    /// All that is searched, collapsed or not.
    tree: Skeleton<'a>,
    /// What is shown of it, with every true value.
    solved: Diagram,
    /// For each node shown, its place in `tree`.
    places: Vec<usize>,
}

impl<'a> Searched<'a> {
    fn new(subject: &Subject<'a>, uncollapsed: &'a Options) -> Result<Self> {
        let shown = tree::skeleton(subject)?;
        // The steps speak of the nodes, which need names for that.
        let named = subject.options.with_default(Part::Names, true);
        let mut solved = tree::diagram(
            &if subject.options.steps { subject.with_options(&named) } else { *subject },
            &shown,
        )?;
        let mut places: Vec<usize> = (0..shown.places.len()).collect();
        let tree = if subject.options.collapse.is_empty() {
            shown
        } else {
            let whole = tree::skeleton(&subject.with_options(uncollapsed))?;
            let mut open = vec![0];
            while let Some(node) = open.pop() {
                for (link, twin) in shown.links_from(node).iter().zip(whole.links_from(places[node])) {
                    places[link.to] = twin.to;
                    open.push(link.to);
                }
            }
            whole
        };
        for (node, &place) in solved.nodes.iter_mut().zip(&places) {
            node.state.presence = Presence::Usual;
            node.state.is_given &= tree.places[place].links.is_empty();
        }
        Ok(Self { tree, solved, places })
    }

    /// Without the nodes that the search will skip, if those are hidden. A move that is cut keeps a stub.
    fn into_shown(mut self, subject: &Subject<'_>) -> Result<Self> {
        if subject.options.shows(Part::Skipped, true) {
            return Ok(self);
        }
        let mut trace = Trace::new(subject, &self.tree)?;
        trace.finish();
        let is_skipped: Vec<bool> =
            self.places.iter().map(|&place| trace.knowledge.nodes[place].is_skipped).collect();
        let Diagram { nodes, edges, .. } = &mut self.solved;
        edges.retain(|edge| !is_skipped[edge.from]);
        // Nodes and edges are both in breadth-first order.
        let kept: Vec<usize> = [0].into_iter().chain(edges.iter().map(|edge| edge.to)).collect();
        for (index, edge) in edges.iter_mut().enumerate() {
            (edge.from, edge.to) = (kept.partition_point(|&node| node < edge.from), index + 1);
        }
        let shown = |&index: &usize| {
            nodes[index].clone().with(|node| {
                if is_skipped[index] {
                    (node.contents, node.state.presence) = (Contents::default(), Presence::Stub);
                }
            })
        };
        *nodes = kept.iter().map(shown).collect();
        self.places = kept.iter().map(|&index| self.places[index]).collect();
        Ok(self)
    }

    /// The frame that shows what the search knows. At the end, no `step` is being made.
    fn frame(&self, subject: &Subject<'_>, knowledge: &Knowledge, step: Option<&Step>) -> Result<Frame> {
        let (language, mut diagram) = (subject.language, self.solved.clone());
        let shows_bounds = subject.has_numbers() && subject.options.shows(Part::Bounds, true);
        let above = |place: &usize| Some(self.tree.links[self.tree.places[*place].arrival?].from);
        let fresh = std::iter::successors(step.map(|step| step.place), above)
            .find(|place| self.places.contains(place));
        for (index, (node, &place)) in diagram.nodes.iter_mut().zip(&self.places).enumerate() {
            let known = &knowledge.nodes[place];
            if node.is_stub() {
                continue;
            }
            node.state.presence = if known.is_skipped { Presence::Skipped } else { Presence::Usual };
            node.state.fresh = fresh == Some(place);
            let mark = known.finding.as_ref().and_then(|finding| self.mark(subject, index, finding));
            if mark.is_none() {
                node.contents.answers.clear();
            }
            // A leaf of a typed tree is there to be seen before the search reads it.
            let given = Mark {
                tone: Tone::Plain,
                text: if node.state.is_given { node.contents.mark.text.clone() } else { String::new() },
            };
            node.contents.mark = mark.unwrap_or(given);
            if let Some(interval) = known.interval.as_ref().filter(|_| shows_bounds && !known.is_exact()) {
                let ends = numbers::payoffs(interval, language);
                let text = format!("[{}]", ends.join(numbers::separator(&ends)));
                node.contents.answers.push(Remark { about: About::Interval, text });
            }
            let is_chance = self.tree.places[place].position.owner() == Owner::Chance;
            if let Some(window) = known
                .window
                .as_ref()
                .filter(|_| shows_bounds && !is_chance && (known.is_open || step.is_none()))
            {
                let [alpha, beta] =
                    [&window.alpha, &window.beta].map(|bound| numbers::rating(bound, language));
                node.contents.answers.extend(
                    [format!("α={alpha}"), format!("β={beta}")]
                        .map(|text| Remark { about: About::Bounds, text }),
                );
            }
        }
        for edge in &mut diagram.edges {
            let [from, to] = [edge.from, edge.to].map(|node| &knowledge.nodes[self.places[node]]);
            (edge.skipped, edge.is_cut) = (to.is_skipped, to.is_skipped && !from.is_skipped);
            // A move is known to be the best only where no bound has cut in.
            let is_settled = to.is_exact() && (from.is_exact() || from.is_open && !from.has_cut);
            edge.heavy = from.best == Some(self.places[edge.to])
                && is_settled
                && (subject.has_numbers() || edge.heavy);
        }
        let leaves = self.tree.places.iter().filter(|place| place.links.is_empty()).count();
        let count = |n: usize| language.number(n);
        let visited = knowledge.nodes.iter().filter(|known| known.is_open || known.finding.is_some()).count();
        let caption = language.say(
            "caption.pruned",
            &[
                ("visited", &count(visited)),
                ("n", &count(self.tree.places.len())),
                ("read", &count(knowledge.leaves_read)),
                ("leaves", &count(leaves)),
            ],
        );
        // The true best moves are in the verdict, but a search proves only the first of them.
        let is_unproved =
            |edge: &Edge| edge.from == 0 && edge.best && !knowledge.nodes[self.places[edge.to]].is_exact();
        let misses_a_move = subject.has_numbers() && diagram.edges.iter().any(is_unproved);
        let panels = vec![panel(caption, diagram)];
        let mut frame =
            if step.is_some() { Frame { panels, ..Frame::default() } } else { frame_of(subject, panels)? };
        if misses_a_move && step.is_none() {
            frame.lead =
                vec![language.join(&[&frame.lead[..], &[language.text("search.finds-one")]].concat())];
        }
        frame.notes.extend(subject.options.shows(Part::Legend, true).then(|| self.rules(subject)));
        Ok(frame)
    }

    /// The rules of the search, and what it does where the depth ends the tree early.
    fn rules(&self, subject: &Subject<'_>) -> String {
        let is_stub = |place: &Vertex<'_>| {
            Some(place.depth) == subject.options.depth && place.is_cut() && !place.is_on_horizon()
        };
        let stubs = self.tree.places.iter().any(is_stub).then(|| subject.language.text("search.stubs"));
        subject.language.join(&Vec::from_iter([rules_of_search(subject)].into_iter().chain(stubs)))
    }

    /// The mark for what the search has found, unless that tells nothing.
    fn mark(&self, subject: &Subject<'_>, index: usize, finding: &Bound) -> Option<Mark> {
        let (place, true_mark) =
            (&self.tree.places[self.places[index]], &self.solved.nodes[index].contents.mark);
        let (is_lower, rating) = match finding {
            Bound::Exactly(_) | Bound::AtLeast(Rating::Won) | Bound::AtMost(Rating::Lost) => {
                return Some(true_mark.clone());
            }
            Bound::AtLeast(Rating::Lost) | Bound::AtMost(Rating::Won) => return None,
            Bound::AtLeast(rating) => (true, rating),
            Bound::AtMost(rating) => (false, rating),
        };
        if subject.has_numbers() {
            let tone = subject.plan.tone_of_bounds();
            return Some(Mark {
                tone,
                text: format!(
                    "{}{}",
                    if is_lower { '≥' } else { '≤' },
                    numbers::rating(rating, subject.language)
                ),
            });
        }
        // The only value between a loss and a win is a draw, and the mark may speak of either player.
        let speaks_of_first = match subject.plan.viewpoint {
            Viewpoint::First => true,
            viewpoint => (viewpoint == Viewpoint::Mover) == (place.mover == Player::First),
        };
        let between = if place.position.is_wholly_seen() { Outcome::Draw } else { Outcome::Unknown };
        let between = subject.mark_of(between, place.mover).text;
        Some(Mark {
            tone: Tone::Plain,
            text: format!("{}{between}", if is_lower == speaks_of_first { '≥' } else { '≤' }),
        })
    }
}

/// Collapsing a node changes the picture, and not the search.
fn uncollapsed(subject: &Subject<'_>) -> Options {
    Options { collapse: Vec::new(), ..subject.options.clone() }
}

/// The order of the search, and its rule for ties.
pub fn rules_of_search(subject: &Subject<'_>) -> String {
    let (language, rules) = (subject.language, &subject.options.search);
    let order =
        (rules.order != Order::Given).then(|| language.text(&format!("search.order.{}", rules.order.name())));
    language.join(&order.into_iter().chain([rule_for_ties(subject)]).collect::<Vec<String>>())
}

pub fn rule_for_ties(subject: &Subject<'_>) -> String {
    let (language, rules) = (subject.language, &subject.options.search);
    let ties = language.text(if rules.strict_cuts { "search.strict" } else { "search.ties" });
    let bounds = rules.bounds.as_ref().map(|bounds| {
        let [low, high] = bounds.each_ref().map(|bound| numbers::score(bound, language));
        language.say("search.bounds", &[("low", &low), ("high", &high)])
    });
    language.join(&Vec::from_iter(bounds.into_iter().chain([ties])))
}

/// The search when it is over.
fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let options = uncollapsed(subject);
    let searched = Searched::new(subject, &options)?.into_shown(subject)?;
    let mut trace = Trace::new(subject, &searched.tree)?;
    trace.finish();
    searched.frame(subject, &trace.knowledge, None)
}

/// The same tree before the search, as an exercise.
fn question(subject: &Subject<'_>) -> Result<Frame> {
    let solved = Searched::new(subject, &uncollapsed(subject))?.solved;
    let panels = vec![Panel { caption: None, body: Body::Diagram(solved) }];
    Ok(Frame { panels, notes: vec![rules_of_search(subject)], ..Frame::default() })
}

/// A frame for each leaf read and each cut, and then `end`. `check` may refuse their number.
fn steps(subject: &Subject<'_>, mut end: Frame, check: CheckFrames<'_>) -> Result<Vec<Frame>> {
    let options = uncollapsed(subject);
    let (searched, language) = (Searched::new(subject, &options)?.into_shown(subject)?, subject.language);
    let mut trace = Trace::new(subject, &searched.tree)?;
    let all = trace.steps() + 1;
    check(&end, all)?;
    let number = |step: usize| language.say("search.step", &[("step", &step), ("n", &all)]);
    let mut frames = Vec::new();
    while let Some(step) = trace.advance()? {
        let lead = vec![language.join(&[number(frames.len() + 1), step.sentence.clone()])];
        let frame = searched.frame(subject, &trace.knowledge, Some(&step))?;
        // An interval narrows to a value, so the end may not use a sign that the steps do.
        for key in legend::keys(subject, &frame) {
            if matches!(key.sign, Sign::Text(_))
                && end.legend.iter().all(|known| known.meaning != key.meaning)
            {
                end.legend.push(key);
            }
        }
        frames.push(Frame { title: end.title.clone(), lead, ..frame });
    }
    for frame in &mut frames {
        frame.legend.clone_from(&end.legend);
    }
    end.lead.extend(end.lead.is_empty().then(|| language.text("search.over")));
    end.lead = vec![language.join(&[&[number(all)], &end.lead[..]].concat())];
    frames.push(end);
    Ok(frames)
}

/// The steps as a table, with a row for each.
fn report(subject: &Subject<'_>, audience: Audience) -> Result<Report> {
    let options = uncollapsed(subject);
    let (searched, language) = (Searched::new(subject, &options)?, subject.language);
    let mut trace = Trace::new(subject, &searched.tree)?;
    let [step, node, event] =
        ["step", "node", "event"].map(|column| language.text(&format!("search.column.{column}")));
    let mut listing = Listing::new(&[step, node, "α".to_owned(), "β".to_owned(), event])?;
    let mut number = 0;
    while let Some(Step { name, window, sentence, .. }) = trace.advance()? {
        number += 1;
        let [alpha, beta] = [window.alpha, window.beta].map(|bound| match (audience, &bound) {
            (Audience::Spreadsheet, Rating::Score(score)) if let Some(plain) = numbers::plain(score) => {
                (plain.to_string(), true)
            }
            _ => (numbers::rating(&bound, language), false),
        });
        let is_number = [true, false, alpha.1, beta.1, false];
        let row = [number.to_string(), name, alpha.0, beta.0, sentence];
        listing.push_with_numbers(&row, |column| is_number[column])?;
    }
    trace.finish();
    let end = searched.frame(subject, &trace.knowledge, None)?;
    let closing = end.lead.into_iter().chain(end.panels.into_iter().filter_map(|panel| panel.caption));
    let [first, second] = [Player::First, Player::Second].map(|player| subject.player(player));
    let scale = (!subject.has_numbers())
        .then(|| language.say("search.scale", &[("first", &first), ("second", &second)]));
    let rules = language.join(&Vec::from_iter([searched.rules(subject)].into_iter().chain(scale)));
    let opening = [Passage::Heading(subject.title()), Passage::Paragraph(rules), Passage::Listing(listing)];
    Ok(Report::of(opening.into_iter().chain(closing.map(Passage::Paragraph)).collect()))
}
