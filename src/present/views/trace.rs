//! Plays the events of a search back: what is known after each step, and a sentence on what has happened.

use std::collections::VecDeque;
use std::fmt::Display;

use super::skeleton::Skeleton;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::graph::Owner;
use crate::present::numbers;
use crate::present::options::Part;
use crate::present::plan::NodeLook;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Rating;
use crate::solve::alpha_beta::{Bound, Event, SearchRole, SearchTree, Window, alpha_beta};

/// What the search knows of one node.
#[derive(Clone, Default)]
pub struct Known {
    pub finding: Option<Bound>,
    /// Once the search has entered the node.
    pub window: Option<Window>,
    /// That of chance, if the leaves are bounded.
    pub interval: Option<[Fraction; 2]>,
    /// The child that is the best so far.
    pub best: Option<usize>,
    pub is_open: bool,
    pub has_cut: bool,
    pub is_skipped: bool,
}

impl Known {
    pub fn is_exact(&self) -> bool {
        matches!(self.finding, Some(Bound::Exactly(_)))
    }
}

pub struct Knowledge {
    pub nodes: Vec<Known>,
    pub leaves_read: usize,
}

/// A leaf read or a cut, with all that follows from it at once.
pub struct Step {
    /// The leaf, or the node that cuts.
    pub place: usize,
    /// The node whose child has been read or cut, and its window after that.
    pub name: String,
    pub window: Window,
    pub sentence: String,
}

pub struct Trace<'s, 'a> {
    subject: &'s Subject<'a>,
    tree: &'s Skeleton<'a>,
    events: VecDeque<Event<usize>>,
    pub knowledge: Knowledge,
}

fn is_step(event: &Event<usize>) -> bool {
    matches!(event, Event::Read { .. } | Event::Cut { .. })
}

impl<'s, 'a> Trace<'s, 'a> {
    pub fn new(subject: &'s Subject<'a>, tree: &'s Skeleton<'a>) -> Result<Self> {
        subject.check_searchable()?;
        subject.check_bounds()?;
        let mut events = Vec::new();
        alpha_beta(tree, 0, &subject.options.search.cutting(), &mut events)?;
        let knowledge = Knowledge { nodes: vec![Known::default(); tree.places.len()], leaves_read: 0 };
        Ok(Self { subject, tree, events: events.into(), knowledge })
    }

    /// How many steps are left.
    pub fn steps(&self) -> usize {
        self.events.iter().filter(|event| is_step(event)).count()
    }

    pub fn finish(&mut self) {
        while self.apply_if(|_| true).is_some() {}
    }

    /// Makes the next step, if one is left.
    pub fn advance(&mut self) -> Result<Option<Step>> {
        // A node that has cut stays open in its own frame, so what follows from that is told in the next.
        let before: Vec<_> = std::iter::from_fn(|| self.apply_if(|event| !is_step(event))).collect();
        let mut sentences = self.consequences(&before, true)?;
        let (place, node) = match self.apply_if(is_step) {
            Some(Event::Cut { node, window, .. }) => {
                sentences.push(self.why_cut(node, &window)?);
                (node, node)
            }
            Some(Event::Read { leaf, rating }) => {
                sentences.push(self.what_is_read(leaf, &rating)?);
                let follows = |event: &Event<usize>| {
                    matches!(
                        event,
                        Event::Update { .. } | Event::Narrow { .. } | Event::Leave { node: 1.., .. }
                    )
                };
                let after: Vec<_> = std::iter::from_fn(|| self.apply_if(follows)).collect();
                sentences.extend(self.consequences(&after, false)?);
                (leaf, self.tree.places[leaf].arrival.map_or(leaf, |link| self.tree.links[link].from))
            }
            _ => return Ok(None),
        };
        let window = self.knowledge.nodes[node].window.clone().unwrap_or(Window::FULL);
        Ok(Some(Step {
            place,
            name: self.name(node)?,
            window,
            sentence: self.subject.language.join(&sentences),
        }))
    }

    fn apply_if(&mut self, is_wanted: impl Fn(&Event<usize>) -> bool) -> Option<Event<usize>> {
        let (event, nodes) = (self.events.pop_front_if(|event| is_wanted(event))?, &mut self.knowledge.nodes);
        match event.clone() {
            Event::Enter { node, window } => {
                nodes[node].is_open = true;
                nodes[node].window = Some(window);
            }
            Event::Read { leaf, rating } => {
                nodes[leaf].finding = Some(Bound::Exactly(rating));
                self.knowledge.leaves_read += 1;
            }
            Event::Update { node, child, improves, finding, window } => {
                let best = if improves { Some(child) } else { nodes[node].best };
                // A child that is only a bound leaves its parent's value unknown.
                let is_sure = best.is_some_and(|best| {
                    nodes[best].finding.as_ref().is_some_and(|found| found.is_within(&finding))
                });
                let known = &mut nodes[node];
                (known.finding, known.window, known.best) =
                    (Some(finding).filter(|_| is_sure), Some(window), best);
            }
            Event::Narrow { node, interval } => nodes[node].interval = Some(interval),
            Event::Cut { node, mut skipped, .. } => {
                nodes[node].has_cut = true;
                while let Some(place) = skipped.pop() {
                    nodes[place].is_skipped = true;
                    skipped.extend(self.tree.children(place));
                }
            }
            Event::Leave { node, finding } => {
                (nodes[node].finding, nodes[node].is_open) = (Some(finding), false)
            }
        }
        Some(event)
    }

    /// What these events have settled: the highest node that is done, and what that does for its parent.
    fn consequences(&self, events: &[Event<usize>], is_after_cut: bool) -> Result<Vec<String>> {
        // A cut has told of its own node.
        let is_told = |node: usize| self.knowledge.nodes[node].has_cut;
        let done = events.iter().rev().find_map(|event| match event {
            Event::Leave { node, finding: finding @ Bound::Exactly(_) } if !is_told(*node) => {
                Some((*node, finding))
            }
            _ => None,
        });
        let mut sentences = Vec::new();
        if let Some((node, finding)) = done {
            let key = match self.owner(node) {
                Owner::Chance => "search.expected",
                _ if is_after_cut => "search.done-by-cut",
                _ => "search.done",
            };
            sentences.push(self.say(key, node, finding.rating(), &[])?);
        }
        // A node whose children have all been cut short has only a bound itself.
        let bounded = events.iter().rev().find_map(|event| match event {
            Event::Leave { node, finding: Bound::AtLeast(rating @ Rating::Score(_)) } => {
                Some(("search.at-least", *node, rating))
            }
            Event::Leave { node, finding: Bound::AtMost(rating @ Rating::Score(_)) } => {
                Some(("search.at-most", *node, rating))
            }
            _ => None,
        });
        if let Some((key, node, rating)) = bounded.filter(|&(_, node, _)| done.is_none() && !is_told(node)) {
            sentences.push(self.say(key, node, rating, &[])?);
        }
        if let Some(&Event::Update { node, improves, .. }) =
            events.iter().rfind(|event| !matches!(event, Event::Enter { .. }))
        {
            let cuts_now = is_after_cut && matches!(self.events.front(), Some(Event::Cut { .. }));
            let is_news = (improves || done.is_some() || events.len() == 1) && !cuts_now;
            let key = match &self.knowledge.nodes[node].finding {
                Some(Bound::AtLeast(rating @ Rating::Score(_))) if is_news => {
                    Some((["search.still-at-least", "search.at-least"], rating))
                }
                Some(Bound::AtMost(rating @ Rating::Score(_))) if is_news => {
                    Some((["search.still-at-most", "search.at-most"], rating))
                }
                _ => None,
            };
            sentences.extend(
                key.map(|(keys, rating)| self.say(keys[usize::from(improves)], node, rating, &[]))
                    .transpose()?,
            );
        }
        if let Some(Event::Narrow { node, interval }) =
            events.iter().rfind(|event| !matches!(event, Event::Enter { .. }))
        {
            let [low, high] = interval.clone().map(Rating::Score);
            sentences.push(self.say("search.between", *node, &low, &[("high", &self.value(&high))])?);
        }
        Ok(sentences)
    }

    fn what_is_read(&self, leaf: usize, rating: &Rating) -> Result<String> {
        let place = &self.tree.places[leaf];
        let key = match (place.is_on_horizon(), self.subject.plan.draws_horizon()) {
            (true, true) => "search.estimated",
            (true, false) => "search.unknown",
            (false, _) if self.is_nameless(leaf)? => "search.read-next",
            (false, _) => "search.read",
        };
        self.say(key, leaf, rating, &[])
    }

    fn is_nameless(&self, leaf: usize) -> Result<bool> {
        let (subject, position) = (self.subject, self.tree.places[leaf].position);
        let is_unlabelled = position.graph().label(position.id)?.is_some_and(|label| label.is_empty());
        Ok(subject.plan.look == NodeLook::Textbook
            && (is_unlabelled && position.is_finished() || !subject.options.shows(Part::Names, true)))
    }

    fn why_cut(&self, node: usize, Window { alpha, beta }: &Window) -> Result<String> {
        // Chance cuts as MAX does if it is sure to be high, and as MIN does if it is sure to be low.
        let interval = self.knowledge.nodes[node].interval.clone().map(|ends| ends.map(Rating::Score));
        let is_max = interval.as_ref().map_or(self.owner(node) == Owner::Player(0), |[low, _]| low >= beta);
        let [low, high] = interval.as_ref().map_or([alpha, beta], |ends| ends.each_ref());
        let (own, other, opponent) =
            if is_max { (low, beta, Player::Second) } else { (high, alpha, Player::First) };
        if *own == if is_max { Rating::Won } else { Rating::Lost } {
            return self.say("search.cut-won", node, own, &[]);
        }
        let fillers: [(&str, &dyn Display); 2] =
            [("player", &self.subject.player(opponent)), ("other", &self.value(other))];
        // Below chance, the bound is what the node would need for the average to matter.
        let parent =
            |&child: &usize| self.tree.links.iter().find(|link| link.to == child).map(|link| link.from);
        let is_averaged = self.subject.options.search.bounds.is_some()
            && std::iter::successors(parent(&node), parent).any(|above| self.owner(above) == Owner::Chance);
        let key = match (is_max, is_averaged) {
            (true, false) => "search.cut-max",
            (false, false) => "search.cut-min",
            (true, true) => "search.cut-max.averaged",
            (false, true) => "search.cut-min.averaged",
        };
        self.say(key, node, own, &fillers)
    }

    fn say(&self, key: &str, node: usize, rating: &Rating, more: &[(&str, &dyn Display)]) -> Result<String> {
        let own: [(&str, &dyn Display); 2] = [("node", &self.name(node)?), ("value", &self.value(rating))];
        let (language, fillers) = (self.subject.language, [&own, more].concat());
        // A node's own name keeps its spelling at the start of a sentence.
        let is_named = self.subject.options.shows(Part::Names, true);
        Ok(if is_named { language.say(key, &fillers) } else { language.sentence(key, &fillers) })
    }

    fn value(&self, rating: &Rating) -> String {
        let (subject, language) = (self.subject, self.subject.language);
        match rating {
            Rating::Won => language.say("search.win-for", &[("player", &subject.player(Player::First))]),
            Rating::Lost => language.say("search.win-for", &[("player", &subject.player(Player::Second))]),
            Rating::Score(score) if subject.has_numbers() => numbers::score(score, language),
            Rating::Score(_) => {
                language.text(if subject.start.is_wholly_seen() { "search.draw" } else { "search.undecided" })
            }
        }
    }

    fn owner(&self, node: usize) -> Owner {
        self.tree.places[node].position.owner()
    }

    /// A node as it can be found in the picture: by its text, or else by the moves that lead to it.
    fn name(&self, node: usize) -> Result<String> {
        let (position, graph) = (self.tree.places[node].position, self.subject.start.graph());
        let has_text =
            graph.label(position.id)?.map_or(!self.subject.has_boards()?, |label| !label.is_empty());
        let is_textbook = self.subject.plan.look == NodeLook::Textbook;
        if is_textbook && !self.subject.options.shows(Part::Names, true) {
            let player = self.subject.owner_caption(position.owner());
            return Ok(self.subject.language.say("search.this-node", &[("player", &player)]));
        }
        if has_text || is_textbook {
            return graph.name(position.id);
        }
        let mut moves: Vec<&str> = self
            .tree
            .path_to(node)
            .filter_map(|place| Some(&*self.tree.links[place.arrival?].names[0]))
            .collect();
        moves.reverse();
        Ok(if moves.is_empty() {
            self.subject.language.text("search.start")
        } else {
            format!("[{}]", moves.join(" > "))
        })
    }
}

impl SearchTree for Skeleton<'_> {
    type Node = usize;

    fn role(&self, node: usize) -> SearchRole {
        let place = &self.places[node];
        match place.position.owner() {
            _ if place.links.is_empty() => SearchRole::Leaf(place.position.rating()),
            Owner::Chance => SearchRole::Chance(
                self.links_from(node).iter().filter_map(|link| link.probability.clone()).collect(),
            ),
            Owner::Player(0) => SearchRole::Max,
            Owner::Player(_) => SearchRole::Min,
        }
    }

    fn children(&self, node: usize) -> Vec<usize> {
        self.links_from(node).iter().map(|link| link.to).collect()
    }
}
