//! Which positions and moves a diagram has, before any of them is given text or marks.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::nodes::{self, Named};
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::graph::{Id, NamedEdge, Owner};
use crate::present::plan::Starts;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::{Count, Move, Solved};

/// Places are in breadth-first order, and links in the order of their sources.
#[derive(Default)]
pub struct Skeleton<'a> {
    pub places: Vec<Vertex<'a>>,
    pub links: Vec<Branch>,
    pub is_tree: bool,
}

#[derive(Clone)]
pub struct Vertex<'a> {
    /// With what is left of the horizon when the place is first reached.
    pub position: Solved<'a>,
    /// Who is to move then.
    pub mover: Player,
    pub depth: u32,
    /// The link by which it is first reached.
    pub arrival: Option<usize>,
    /// Its links, as a stretch of all links.
    pub links: Range<usize>,
    /// Its position is also that of a place above it, so the tree stops here.
    pub is_loop: bool,
}

#[derive(Clone)]
pub struct Branch {
    pub from: usize,
    pub to: usize,
    pub names: Vec<String>,
    pub best: bool,
    pub probability: Option<Fraction>,
}

/// Which places of a graph are one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merging {
    ByPosition,
    /// A position that both players can face is two places.
    ByPositionAndTurn,
}

/// What two places share if they are merged into one.
type MergeKey = (Id, Option<Player>, Option<u32>);

impl<'a> Vertex<'a> {
    pub fn new(position: Solved<'a>, depth: u32, arrival: Option<usize>) -> Self {
        Self { position, mover: position.mover, depth, arrival, links: 0..0, is_loop: false }
    }

    /// Whether play goes on here but the diagram does not.
    pub fn is_cut(&self) -> bool {
        self.links.is_empty() && !self.position.is_finished()
    }

    pub fn is_on_horizon(&self) -> bool {
        let position = self.position;
        !position.is_finished() && (position.ahead() == Some(0) || position.graph().degree(position.id) == 0)
    }

    /// An estimate depends on the depth left, so positions that have one merge only at one depth.
    pub fn key(&self, merging: Merging) -> MergeKey {
        let ahead = self.position.ahead().filter(|_| self.position.estimate().is_some());
        (self.position.id, (merging == Merging::ByPositionAndTurn).then_some(self.mover), ahead)
    }
}

/// How a skeleton grows from its roots.
enum Growth<'s> {
    Merged(Merging),
    /// At some places, moves with one result are separate branches.
    Tree {
        splits_moves: &'s dyn Fn(&Vertex<'_>) -> bool,
    },
}

impl<'a> Skeleton<'a> {
    /// The graph of the moves that `choose` keeps, down to the depth asked for.
    pub fn merged(
        subject: &Subject<'a>,
        merging: Merging,
        choose: impl FnMut(&Vertex<'a>, Vec<Move<'a>>) -> Vec<Move<'a>>,
    ) -> Result<Self> {
        Self::grow(subject, &Growth::Merged(merging), choose)
    }

    /// The tree of all plays by those moves.
    pub fn tree(
        subject: &Subject<'a>,
        splits_moves: &dyn Fn(&Vertex<'_>) -> bool,
        choose: impl FnMut(&Vertex<'a>, Vec<Move<'a>>) -> Vec<Move<'a>>,
    ) -> Result<Self> {
        Self::grow(subject, &Growth::Tree { splits_moves }, choose)
    }

    fn grow(
        subject: &Subject<'a>,
        growth: &Growth<'_>,
        mut choose: impl FnMut(&Vertex<'a>, Vec<Move<'a>>) -> Vec<Move<'a>>,
    ) -> Result<Self> {
        let options = subject.options;
        let collapsed = nodes::collapsed(subject)?;
        let mut skeleton = Self { is_tree: matches!(growth, Growth::Tree { .. }), ..Self::default() };
        let (mut index_of, mut named): (HashMap<MergeKey, usize>, HashMap<Id, Vec<NamedEdge>>) =
            Default::default();
        let mut add = |places: &mut Vec<Vertex<'a>>, place: Vertex<'a>| {
            let index = match growth {
                Growth::Merged(merging) => *index_of.entry(place.key(*merging)).or_insert(places.len()),
                Growth::Tree { .. } => places.len(),
            };
            places.extend((index == places.len()).then_some(place));
            index
        };
        for root in roots(subject, &collapsed) {
            add(&mut skeleton.places, Vertex::new(root, 0, None));
        }
        let mut from = 0;
        while let Some(place) =
            skeleton.places.get(from).filter(|place| Some(place.depth) != options.depth).cloned()
        {
            let (position, first_link) = (place.position, skeleton.links.len());
            let is_stub = place.is_loop
                || position.ahead() == Some(0)
                || collapsed.iter().any(|node| skeleton.is_named(from, node));
            if !is_stub && !named.contains_key(&position.id) {
                named.insert(position.id, position.graph().named_edges(position.id, |_| true)?);
            }
            let moves = if is_stub { Vec::new() } else { position.moves_along(named[&position.id].clone()) };
            let (mut moves, chances) = (choose(&place, moves), position.chances());
            options.search.order.arrange(position, &mut moves, Move::to);
            let splits =
                matches!(growth, Growth::Tree { splits_moves } if chances.is_none() && splits_moves(&place));
            for choice in moves {
                let (after, best) = (choice.to(), choice.is_best());
                let is_loop = skeleton.is_tree
                    && options.search.stop_at_repeats
                    && skeleton.path_to(from).any(|above| above.position.id == after.id);
                for names in choice.names.chunks(if splits { 1 } else { choice.names.len() }) {
                    let to = add(
                        &mut skeleton.places,
                        Vertex { is_loop, ..Vertex::new(after, place.depth + 1, Some(skeleton.links.len())) },
                    );
                    let probability = chances.as_ref().map(|chances| chances[&after.id].clone());
                    skeleton.links.push(Branch { from, to, names: names.to_vec(), best, probability });
                }
            }
            skeleton.places[from].links = first_link..skeleton.links.len();
            skeleton.check_size(subject)?;
            from += 1;
        }
        Ok(skeleton)
    }

    /// The places from this one back to the root.
    pub fn path_to(&self, place: usize) -> impl Iterator<Item = &Vertex<'a>> {
        std::iter::successors(Some(&self.places[place]), |place| {
            Some(&self.places[self.links[place.arrival?].from])
        })
    }

    /// A path of moves names one copy in a tree, and the position that it leads to in a graph.
    pub fn is_named(&self, place: usize, node: &Named) -> bool {
        let id = self.places[place].position.id;
        match node {
            Named::Path(path) if self.is_tree => {
                self.path_to(place).map(|above| above.position.id).eq(path.iter().rev().copied())
            }
            _ => node.positions().contains(&id),
        }
    }

    fn check_size(&self, subject: &Subject<'_>) -> Result<()> {
        subject.check_size(self.places.len(), self.links.len(), || sentence!("skeleton.figure-too-large"))
    }

    pub fn links_from(&self, place: usize) -> &[Branch] {
        &self.links[self.places[place].links.clone()]
    }

    /// The places with each before all that it leads to, unless there is a cycle.
    pub fn topological_order(&self) -> Option<Vec<usize>> {
        let mut graph = petgraph::Graph::<(), ()>::from_edges(
            self.links.iter().map(|link| (link.from as u32, link.to as u32)),
        );
        if self.links.is_empty() {
            graph.add_node(());
        }
        Some(petgraph::algo::toposort(&graph, None).ok()?.into_iter().map(|node| node.index()).collect())
    }

    /// How many plays lead to each place, unless there is a cycle.
    pub fn copies(&self, all_moves: bool) -> Option<Vec<Count>> {
        let mut copies = vec![Count::default(); self.places.len()];
        copies[0] = 1.into();
        for place in self.topological_order()? {
            let own = copies[place].clone();
            for link in self.links_from(place) {
                (0..if all_moves { link.names.len() } else { 1 }).for_each(|_| copies[link.to] += &own);
            }
        }
        Some(copies)
    }

    /// Who moves at each depth, if every link goes down one and the mover is the same all across.
    pub fn movers_by_depth(&self) -> Option<Vec<Owner>> {
        let is_level = |link: &Branch| self.places[link.to].depth == self.places[link.from].depth + 1;
        if !self.links.iter().all(is_level) || self.places.get(1).is_some_and(|second| second.depth == 0) {
            return None;
        }
        let mut movers = Vec::new();
        for place in self.places.iter().filter(|place| !place.position.is_finished()) {
            if movers.len() == place.depth as usize {
                movers.push(place.position.owner());
            }
            (movers.last() == Some(&place.position.owner())).then_some(())?;
        }
        Some(movers)
    }
}

/// The start, or every vertex of a graph that has no start, but for those that lie only below `collapsed` nodes.
fn roots<'a>(subject: &Subject<'a>, collapsed: &[Named]) -> Vec<Solved<'a>> {
    if subject.plan.starts != Starts::WholeGraph {
        return vec![subject.start];
    }
    let graph = subject.start.graph();
    let stubs: HashSet<Id> = collapsed.iter().flat_map(Named::positions).copied().collect();
    let reached_from = |mut waiting: Vec<Id>, stops: &HashSet<Id>| {
        let mut seen: HashSet<Id> = waiting.iter().copied().collect();
        while let Some(id) = waiting.pop() {
            waiting.extend(graph.successors(id).filter(|&to| !stops.contains(&id) && seen.insert(to)));
        }
        seen
    };
    let below = reached_from(stubs.iter().copied().collect(), &HashSet::default());
    let mut shown = reached_from(graph.ids().filter(|id| !below.contains(id)).collect(), &stubs);
    // A stub that nothing else leads to is drawn too, unless it lies below another stub.
    let mut unseen: Vec<Id> = stubs.difference(&shown).copied().collect();
    unseen.sort_unstable();
    while let Some(stub) = unseen.pop() {
        if !reached_from(unseen.iter().copied().chain(shown.iter().copied()).collect(), &HashSet::default())
            .contains(&stub)
        {
            shown.insert(stub);
        }
    }
    let vertices = subject.analysis.results().filter(|vertex| shown.contains(&vertex.id));
    vertices.map(|vertex| subject.start.later(vertex.id, 0)).collect()
}
