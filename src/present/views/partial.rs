//! The tree along one play, with a few of the other moves beside it and "…" for all the rest.

use foldhash::HashSet;
use indexmap::IndexMap;

use super::diagram::{Movers, build_diagram, frame_of, panel};
use super::nodes;
use super::skeleton::{Branch, Skeleton, Vertex};
use super::spec::{Blanking, Stepping, ViewSpec};
use crate::base::error::Result;
use crate::base::sentence::sentence;
use crate::graph::Id;
use crate::present::figure::{Diagram, DiagramKind, Edge, Form, Frame, Node, Presence, Symbol};
use crate::present::options::Part;
use crate::present::plan::NodeLook;
use crate::present::subject::Subject;
use crate::solve::{Move, Outcome, Solved};

pub const VIEW: ViewSpec = ViewSpec {
    uses: &["depth", "line", "order", "branches"],
    steps: Stepping::Refused("partial.leaves-moves-out"),
    blank: Blanking::OnlyPlain("partial.leaves-moves-out"),
    ..ViewSpec::new("partial", frame)
};

/// With "…" they make a row of five, which has a middle.
const BRANCHES: usize = 4;
/// The moves shown of a play that the user has not given. Boards take more height than words.
const DEPTH: usize = 3;
const DEPTH_WITH_BOARDS: usize = 2;

/// A skeleton with what it leaves out.
#[derive(Default)]
struct Excerpt<'a> {
    skeleton: Skeleton<'a>,
    /// The places that have more moves than are shown.
    thinned: Vec<usize>,
    /// The links that stand for the rest of a play, and the places whose play has no end to jump to.
    jumps: Vec<usize>,
    endless: Vec<usize>,
    /// The places of the first play.
    spine: Vec<usize>,
}

fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let (given, language) = (subject.options, subject.language);
    let options = given.with_default(Part::Copies, false).with_default(Part::Sizes, false);
    let subject = &subject.with_options(&options);

    let mut lines = nodes::lines(subject)?;
    let longest_given = lines.iter().map(|line| line.len() - 1).max().unwrap_or(0);
    lines.extend(lines.is_empty().then(|| vec![subject.start]));
    let plays: Vec<Vec<Solved<'_>>> = lines.into_iter().map(played_out).collect();
    let usual = longest_given.max(if subject.has_boards()? { DEPTH_WITH_BOARDS } else { DEPTH });
    // A jump takes two rows, so it saves none unless it leaves out more than two moves.
    let is_short = plays.iter().all(|play| play.len() - 1 <= usual + 2);
    let depth = options.depth.map_or(if is_short { usize::MAX } else { usual }, |depth| depth as usize);

    let excerpt = Excerpt::new(subject, &plays, depth)?;
    let mut diagram = build_diagram(subject, &excerpt.skeleton, Movers::Shown)?;
    let shown = language.count("count.nodes", diagram.nodes.len());
    let all = language.number(subject.analysis.counts_of(subject.start)?.nodes.within_digits(12));
    diagram.levels.truncate(depth.saturating_add(1));
    // Only a verdict that names a move, or a label, needs the squares to be lettered.
    if matches!(subject.start.outcome(), Some(Outcome::Draw | Outcome::Loss))
        && diagram.edges.iter().all(|edge| edge.label.is_none())
    {
        diagram.nodes[0].contents.coordinates = None;
    }
    let spine = excerpt.add_ellipses(&mut diagram);
    if has_spine(subject, &plays) {
        diagram.shape = DiagramKind::Spine(spine);
    }
    let caption = language.say("caption.tree-part", &[("shown", &shown), ("all", &all)]);
    frame_of(subject, vec![panel(caption, diagram)])
}

/// The line, continued by best play until the game or the horizon ends, or a position comes again.
pub fn played_out(mut play: Vec<Solved<'_>>) -> Vec<Solved<'_>> {
    let mut seen = HashSet::default();
    while let Some(&here) = play.last().filter(|here| seen.insert(here.id)) {
        play.extend(here.perfect_move().or_else(|| here.successors().next()));
    }
    play
}

impl<'a> Excerpt<'a> {
    fn new(subject: &Subject<'a>, plays: &[Vec<Solved<'a>>], depth: usize) -> Result<Self> {
        let mut excerpt = Self::default();
        excerpt.skeleton.is_tree = true;
        excerpt.skeleton.places.push(Vertex::new(plays[0][0], 0, None));
        // For each place, the plays that go through it.
        let mut through: Vec<Vec<usize>> = vec![(0..plays.len()).collect()];
        let mut from = 0;
        while let Some(own) = through.get(from).cloned() {
            let Vertex { position, depth: level, .. } = excerpt.skeleton.places[from];
            let (level, first_link) = (level as usize, excerpt.skeleton.links.len());
            excerpt.spine.extend(own.contains(&0).then_some(from));
            let mut onwards: IndexMap<Id, (Solved<'a>, Vec<usize>)> = IndexMap::new();
            for &play in own.iter().filter(|&&play| level <= depth && plays[play].len() > level + 1) {
                let next = plays[play][if level < depth { level + 1 } else { plays[play].len() - 1 }];
                onwards.entry(next.id).or_insert((next, Vec::new())).1.push(play);
            }
            if level == depth {
                let goes_on = !onwards.is_empty();
                onwards.retain(|_, (end, _)| end.successors().next().is_none());
                excerpt.endless.extend((goes_on && onwards.is_empty()).then_some(from));
                for (end, plays) in onwards.into_values() {
                    excerpt.jumps.push(excerpt.skeleton.links.len());
                    excerpt.add(from, end, None);
                    through.push(plays);
                }
            } else if !onwards.is_empty() {
                let mut moves = position.moves()?;
                subject.options.search.order.arrange(position, &mut moves, Move::to);
                let (all, most) = (moves.len(), subject.options.branches.unwrap_or(BRANCHES));
                let is_played = |choice: &Move<'a>| onwards.contains_key(&choice.to().id);
                let mut spare = 0..most.saturating_sub(onwards.len());
                let mut shown: Vec<Move<'a>> =
                    moves.into_iter().filter(|choice| is_played(choice) || spare.next().is_some()).collect();
                if let Some(at) = shown.iter().position(is_played).filter(|_| has_spine(subject, plays)) {
                    let choice = shown.remove(at);
                    shown.insert(shown.len().div_ceil(2), choice);
                }
                excerpt.thinned.extend((shown.len() < all).then_some(from));
                for choice in shown {
                    through.push(onwards.swap_remove(&choice.to().id).map_or(Vec::new(), |(_, plays)| plays));
                    excerpt.add(from, choice.to(), Some(&choice));
                }
            }
            excerpt.skeleton.places[from].links = first_link..excerpt.skeleton.links.len();
            subject.check_size(through.len(), through.len() - 1, || sentence!("partial.too-long"))?;
            from += 1;
        }
        Ok(excerpt)
    }

    fn add(&mut self, from: usize, position: Solved<'a>, choice: Option<&Move<'a>>) {
        let Skeleton { places, links, .. } = &mut self.skeleton;
        let chances = places[from].position.chances().filter(|_| choice.is_some());
        places.push(Vertex::new(position, places[from].depth + 1, Some(links.len())));
        links.push(Branch {
            from,
            to: places.len() - 1,
            names: choice.map_or_else(Vec::new, |choice| choice.names.clone()),
            best: choice.is_some_and(Move::is_best),
            probability: chances.map(|chances| chances[&position.id].clone()),
        });
    }

    /// Puts "…" wherever something is left out, and returns the nodes of the first play.
    fn add_ellipses(&self, diagram: &mut Diagram) -> Vec<usize> {
        let form = if diagram.is_textbook() { Form::Symbol(Symbol::Leaf) } else { Form::Box };
        let Diagram { nodes, edges, .. } = diagram;
        let is_headless = edges.iter().any(|edge| edge.is_headless);
        self.endless.iter().for_each(|&place| nodes[place].contents.hidden = None);
        let mut ellipsis = || {
            nodes.push(
                Node { position: Node::ELLIPSIS.to_owned(), form, ..Node::default() }
                    .with(|node| node.state.presence = Presence::Omitted),
            );
            nodes.len() - 1
        };
        let mut spine = self.spine.clone();
        for &link in &self.jumps {
            let (dots, end) = (ellipsis(), edges[link].to);
            edges[link].to = dots;
            edges.push(Edge { from: dots, to: end, is_headless, ..Edge::default() });
            if spine.last() == Some(&end) {
                spine.insert(spine.len() - 1, dots);
            }
        }
        for &from in self.thinned.iter().chain(&self.endless) {
            let dots = ellipsis();
            edges.push(Edge { from, to: dots, is_headless, ..Edge::default() });
            spine.extend((spine.last() == Some(&from)).then_some(dots));
        }
        edges.sort_by_key(|edge| edge.from);
        spine
    }
}

/// One play runs down the middle. A textbook's tree keeps the order in which it is read.
fn has_spine(subject: &Subject<'_>, plays: &[Vec<Solved<'_>>]) -> bool {
    plays.len() == 1 && subject.plan.look == NodeLook::Boxes
}
