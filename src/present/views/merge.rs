//! From the tree to the graph, one position at a time. Every frame unfolds to the same tree.

use std::cmp::Reverse;

use foldhash::HashMap;
use indexmap::IndexSet;

use super::compare::needs_merging;
use super::diagram::{frame_of, panel};
use super::skeleton::{Merging, Skeleton};
use super::spec::{Blanking, CheckFrames, Stepping, ViewSpec, needs_one_value_a_position};
use super::{dag, tree};
use crate::base::error::Result;
use crate::present::figure::{Diagram, DiagramKind, Edge, Frame, Key, Node, Presence, Sign};
use crate::present::options::{Options, Part, Viewpoint};
use crate::present::subject::Subject;

pub const VIEW: ViewSpec = ViewSpec {
    needs: &[needs_one_value_a_position, needs_merging],
    uses: &["depth", "line", "order", "stop-at-repeats"],
    steps: Stepping::Always(frames),
    blank: Blanking::OnlyPlain("merge.has-no-boxes"),
    merges: true,
    keeps_lead: true,
    ..ViewSpec::new("merge", graph)
};

/// With more positions to merge than this, all but the first few go a level at a time.
const MOST_SINGLE_STEPS: usize = 20;
const FIRST_FEW: usize = 3;
const MOST_WAYS_NAMED: usize = 3;
const LONGEST_NAME: usize = 24;
/// The step at which a node goes, if it is the first copy of its position.
const NEVER: usize = usize::MAX;

/// The copies are lit in their turn, so they are not marked beforehand. A stub would hide some of them.
/// An infinite tree ends where a position comes again.
fn own_options(subject: &Subject<'_>) -> Options {
    let (options, start) = (subject.options, subject.start);
    let mut search = options.search.clone();
    search.stop_at_repeats |= options.depth.or(start.ahead()).or(start.solution.height(start.id)).is_none();
    Options { search, collapse: Vec::new(), ..options.with_default(Part::Copies, false) }
}

fn graph(subject: &Subject<'_>) -> Result<Frame> {
    let options = own_options(subject);
    let subject = &subject.with_options(&options);
    let tree = tree::skeleton(subject)?;
    let mut frame = frame_of(subject, vec![dag::merged_panel(subject, Some(&tree))?])?;
    // Where all copies of a position lie in one row, the graph has the tree's rows.
    let first = Schedule::new(subject, &tree).first;
    if first.iter().zip(&tree.places).all(|(&first, place)| tree.places[first].depth == place.depth) {
        let levels = tree::diagram(subject, &tree)?.levels;
        frame.diagrams_mut().for_each(|graph| graph.levels.clone_from(&levels));
    }
    // The narration stays when the title is hidden, and the verdict does not.
    frame.lead.retain(|_| options.shows_in_heading(Part::Verdict) && !subject.hides_answers());
    Ok(frame)
}

/// When each node of a tree goes.
struct Schedule {
    /// For each place, the first with the same position.
    first: Vec<usize>,
    /// For each place, the step in which it goes, from 0.
    goes: Vec<usize>,
    /// For each step, the places that take in their copies.
    steps: Vec<Vec<usize>>,
}

impl Schedule {
    fn new(subject: &Subject<'_>, tree: &Skeleton<'_>) -> Self {
        let merging = if subject.plan.viewpoint == Viewpoint::First {
            Merging::ByPositionAndTurn
        } else {
            Merging::ByPosition
        };
        let places = &tree.places;
        let mut seen = HashMap::default();
        let first: Vec<usize> =
            (0..places.len()).map(|place| *seen.entry(places[place].key(merging)).or_insert(place)).collect();
        let mut copies: Vec<usize> = (0..places.len()).filter(|&place| first[place] != place).collect();
        copies.sort_by_key(|&copy| first[copy]);

        // A copy takes all below it along, so many positions have none left when their turn comes.
        let (mut goes, mut merged) = (vec![NEVER; places.len()], IndexSet::new());
        for copy in copies {
            let mut waiting = vec![copy];
            while let Some(place) = waiting.pop() {
                if goes[place] == NEVER {
                    goes[place] = merged.insert_full(first[copy]).0;
                    waiting.extend(tree.links_from(place).iter().map(|link| link.to));
                }
            }
        }
        let (mut steps, mut step_of): (Vec<Vec<usize>>, _) = (Vec::new(), Vec::new());
        for (number, &place) in merged.iter().enumerate() {
            let is_in_bulk = merged.len() > MOST_SINGLE_STEPS && number > FIRST_FEW;
            match steps.last_mut() {
                Some(step) if is_in_bulk && places[step[0]].depth == places[place].depth => step.push(place),
                _ => steps.push(vec![place]),
            }
            step_of.push(steps.len() - 1);
        }
        goes.iter_mut().for_each(|step| *step = step_of.get(*step).copied().unwrap_or(NEVER));
        Self { first, goes, steps }
    }
}

/// A tree on its way to the graph.
struct Folding {
    tree: Diagram,
    schedule: Schedule,
    /// The places, with those that go last coming first. So a node has one number in all frames.
    order: Vec<usize>,
    numbers: Vec<usize>,
}

impl Folding {
    fn new(mut tree: Diagram, schedule: Schedule) -> Self {
        let mut order: Vec<usize> = (0..tree.nodes.len()).collect();
        order.sort_by_key(|&place| Reverse(schedule.goes[place]));
        let mut numbers = vec![0; order.len()];
        order.iter().enumerate().for_each(|(number, &place)| numbers[place] = number);
        tree.edges.sort_by_key(|edge| numbers[edge.from]);
        Self { tree, schedule, order, numbers }
    }

    /// The diagram after `done` steps, in which the copies of the places in `lit` stand out.
    fn after(&self, done: usize, lit: &[usize]) -> Diagram {
        let Schedule { first, goes, .. } = &self.schedule;
        let is_lit = |place: usize| lit.binary_search(&first[place]).is_ok();
        let node = |&place: &usize| {
            self.tree.nodes[place].clone().with(|node| {
                node.state.fresh = is_lit(place);
                if is_lit(place) && first[place] != place {
                    node.state.presence = Presence::Repeat;
                }
            })
        };
        let edge = |edge: &Edge| {
            let to = if goes[edge.to] < done { first[edge.to] } else { edge.to };
            let fresh = lit.len() == 1 && is_lit(to);
            Edge { from: self.numbers[edge.from], to: self.numbers[to], fresh, ..edge.clone() }
        };
        Diagram {
            shape: DiagramKind::Tree,
            nodes: self.order.iter().take_while(|&&place| goes[place] >= done).map(node).collect(),
            edges: self.tree.edges.iter().take_while(|edge| goes[edge.from] >= done).map(edge).collect(),
            levels: self.tree.levels.clone(),
            uniform: false,
        }
    }
}

/// `graph` is the finished frame, which tidies what the merging leaves.
fn frames(subject: &Subject<'_>, mut graph: Frame, check: CheckFrames<'_>) -> Result<Vec<Frame>> {
    let (options, language) = (own_options(subject), subject.language);
    let subject = &subject.with_options(&options);
    let skeleton = tree::skeleton(subject)?;
    let (schedule, places) = (Schedule::new(subject, &skeleton), &skeleton.places);
    if schedule.steps.is_empty() {
        graph.lead.insert(0, language.text("merge.nothing"));
        return Ok(vec![graph]);
    }
    let mut diagram = tree::diagram(subject, &skeleton)?;
    // Either player may come to face a merged position, and then its row does not tell who moves.
    if schedule.first.iter().zip(places).any(|(&first, place)| places[first].mover != place.mover) {
        diagram.levels.clear();
        diagram.nodes.iter_mut().for_each(|node| node.contents.shows_mover = false);
    }
    let folding = Folding::new(diagram, schedule);
    let steps = &folding.schedule.steps;

    let whole = tree::caption(subject, &skeleton)?;
    let frame = |diagram: Diagram, sentence: String| {
        let caption = match diagram.nodes.len() {
            count if count == places.len() => whole.clone(),
            count => language.say("caption.merging", &[("nodes", &language.count("count.nodes", count))]),
        };
        let lit = Sign::Node(Box::new(Node::default().with(|node| node.state.fresh = true)));
        let legend = vec![Key { sign: lit, meaning: language.text("legend.same-position") }];
        Frame { lead: vec![sentence], panels: vec![panel(caption, diagram)], legend, ..Frame::default() }
    };
    let mut frames = vec![frame(folding.after(0, &[]), language.text("merge.begin"))];
    check(&frames[0], steps.len() + 4)?;
    for (done, lit) in steps.iter().enumerate() {
        let diagram = folding.after(done, lit);
        let sentence =
            if lit.len() == 1 { same_position(subject, &diagram) } else { language.text("merge.several") };
        frames.push(frame(diagram, sentence));
        // The first merging has a frame of its own. Each later one shows in the frame that lights the next.
        if done == 0 {
            frames.push(frame(folding.after(1, lit), language.text("merge.one")));
        }
    }
    if steps.len() > 1 {
        frames.push(frame(folding.after(steps.len(), &[]), language.text("merge.done")));
    }
    graph.lead.insert(0, language.text("merge.end"));
    graph.lead = vec![language.join(&graph.lead)];
    frames.push(graph);
    Ok(frames)
}

/// "2,8 → 2,3,5 and 3,7 → 2,3,5 lead to the same position", if the nodes have such names.
fn same_position(subject: &Subject<'_>, diagram: &Diagram) -> String {
    let name = |node: usize| {
        let node = &diagram.nodes[node];
        let is_short =
            |text: &&str| !text.contains('\n') && (1..=LONGEST_NAME).contains(&text.chars().count());
        let name = node.contents.text.as_deref().filter(is_short)?;
        // With a space in it, a name would run into the words round it.
        Some(if name.contains(' ') { format!("({name})") } else { name.to_owned() })
    };
    let ways = diagram.edges.iter().filter(|edge| edge.fresh);
    let ways: Option<IndexSet<String>> =
        ways.map(|edge| Some(format!("{} → {}", name(edge.from)?, name(edge.to)?))).collect();
    let language = subject.language;
    match ways.filter(|ways| (2..=MOST_WAYS_NAMED).contains(&ways.len())) {
        Some(ways) => language.say("merge.ways", &[("ways", &language.list("list.and", ways))]),
        None => language.text("merge.copies"),
    }
}
