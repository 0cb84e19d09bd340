//! Which positions and moves a diagram has, before any of them is dressed.

use foldhash::HashMap;

use crate::base::error::Result;
use crate::graph::Id;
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
    pub position: Solved<'a>,
    /// Who is to move when the place is first reached.
    pub mover: Player,
    pub depth: u32,
    /// Its links, as a stretch of all links.
    pub links: std::ops::Range<usize>,
}

#[derive(Clone)]
pub struct Branch {
    pub from: usize,
    pub to: usize,
    pub names: Vec<String>,
    pub best: bool,
}

impl Vertex<'_> {
    /// Whether play goes on here but the diagram does not.
    pub fn is_cut(&self) -> bool {
        self.links.is_empty() && !self.position.is_finished()
    }

    /// What two places share if they are merged into one.
    pub fn key(&self, by_turn: bool) -> (Id, Option<Player>) {
        (self.position.id, by_turn.then_some(self.mover))
    }

    pub fn mover_after(&self, after: Solved<'_>) -> Player {
        after.graph().turn(after.id).unwrap_or(self.mover.other())
    }
}

impl<'a> Skeleton<'a> {
    /// The graph of the moves that `choose` keeps, down to the depth asked for. With `by_turn`, a
    /// position that both players can face is two places.
    pub fn merged(
        subject: &Subject<'a>,
        by_turn: bool,
        mut choose: impl FnMut(&Vertex<'a>, Vec<Move<'a>>) -> Vec<Move<'a>>,
    ) -> Result<Self> {
        let root =
            Vertex { position: subject.start, mover: subject.start.first_mover(), depth: 0, links: 0..0 };

        let mut index_of: HashMap<_, usize> = HashMap::from_iter([(root.key(by_turn), 0)]);
        let mut skeleton = Self { places: vec![root], ..Self::default() };
        let mut from = 0;
        while let Some(place) =
            skeleton.places.get(from).filter(|place| Some(place.depth) != subject.options.depth).cloned()
        {
            let first_link = skeleton.links.len();
            for choice in choose(&place, place.position.moves()?) {
                let (position, best) = (choice.to(), choice.is_best());
                let after = Vertex {
                    position,
                    mover: place.mover_after(position),
                    depth: place.depth + 1,
                    links: 0..0,
                };
                let to = *index_of.entry(after.key(by_turn)).or_insert_with(|| {
                    skeleton.places.push(after);
                    skeleton.places.len() - 1
                });
                skeleton.links.push(Branch { from, to, names: choice.names, best });
            }
            skeleton.places[from].links = first_link..skeleton.links.len();
            skeleton.check_size(subject)?;
            from += 1;
        }
        Ok(skeleton)
    }

    /// The tree of all plays through this graph, as deep as is asked for or the horizon allows.
    pub fn unfolded(
        &self,
        subject: &Subject<'a>,
        splits_moves: impl Fn(&Vertex<'_>) -> bool,
    ) -> Result<Self> {
        let deepest = subject.options.depth.into_iter().chain(subject.start.ahead()).min();
        let root = Vertex { links: 0..0, ..self.places[0].clone() };
        let (mut tree, mut originals) =
            (Self { places: vec![root], links: Vec::new(), is_tree: true }, vec![0]);
        let mut from = 0;
        while let Some(place) = tree.places.get(from).filter(|place| Some(place.depth) != deepest).cloned() {
            let first_link = tree.links.len();
            for link in &self.links[self.places[originals[from]].links.clone()] {
                let position = self.places[link.to].position;
                for names in link.names.chunks(if splits_moves(&place) { 1 } else { link.names.len() }) {
                    tree.links.push(Branch {
                        from,
                        to: tree.places.len(),
                        names: names.to_vec(),
                        best: link.best,
                    });
                    tree.places.push(Vertex {
                        position,
                        mover: place.mover_after(position),
                        depth: place.depth + 1,
                        links: 0..0,
                    });
                    originals.push(link.to);
                }
            }
            tree.places[from].links = first_link..tree.links.len();
            tree.check_size(subject)?;
            from += 1;
        }
        Ok(tree)
    }

    fn check_size(&self, subject: &Subject<'_>) -> Result<()> {
        subject.check_size(self.places.len(), self.links.len(), || "the figure is too large".to_owned())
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
    pub fn movers_by_depth(&self) -> Option<Vec<Player>> {
        if self.links.iter().any(|link| self.places[link.to].depth != self.places[link.from].depth + 1) {
            return None;
        }
        let mut movers = Vec::new();
        for place in self.places.iter().filter(|place| !place.position.is_finished()) {
            if movers.len() == place.depth as usize {
                movers.push(place.mover);
            }
            (movers.last() == Some(&place.mover)).then_some(())?;
        }
        Some(movers)
    }
}
