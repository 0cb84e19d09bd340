//! Finds the node that a user names: by a spelling, by a name, or by a path of moves.

use foldhash::HashSet;

use crate::base::error::{Error, Result};
use crate::base::option::option;
use crate::base::sentence::sentence;
use crate::base::text::shortened;
use crate::graph::Id;
use crate::present::plan::Starts;
use crate::present::subject::Subject;
use crate::solve::{Reach, Solved};

const MOST_MOVES_LISTED: usize = 20;

pub enum Named {
    /// Wherever they occur. Several may share a name.
    Positions(Vec<Id>),
    /// From the start.
    Path(Vec<Id>),
}

impl Named {
    /// Those that it stands for in a graph.
    pub fn positions(&self) -> &[Id] {
        match self {
            Self::Positions(ids) => ids,
            Self::Path(path) => &path[path.len() - 1..],
        }
    }
}

/// The nodes that are to be stubs.
pub fn collapsed(subject: &Subject<'_>) -> Result<Vec<Named>> {
    let found = subject.options.collapse.iter().map(|text| find(subject, text, "collapse"));
    found.filter(|node| node.is_ok() || !is_in_sweep(subject)).collect()
}

/// A node need not be in every figure of a sweep.
pub fn is_in_sweep(subject: &Subject<'_>) -> bool {
    !subject.analysis.sweep.axes.is_empty()
}

/// A spelling wins over a node's name, and that over a move's. `name` is the option's, for errors.
pub fn find(subject: &Subject<'_>, text: &str, name: &str) -> Result<Named> {
    let (text, graph) = (text.trim(), subject.start.graph());
    if let Some(id) = spelt(subject.start, text) {
        return Ok(Named::Positions(vec![id]));
    }
    let near = Reach::up_to(subject.start, None, subject.options.max_nodes).order;
    let others = subject.analysis.results().filter(|_| subject.analysis.is_whole_graph());
    let mut ids = Vec::new();
    for position in near.into_iter().map(|(position, _)| position).chain(others) {
        ids.extend((graph.name(position.id)? == text).then_some(position.id));
    }
    if !ids.is_empty() {
        return Ok(Named::Positions(ids));
    }
    Ok(Named::Path(follow(subject, text, name)?.iter().map(|position| position.id).collect()))
}

/// Text that the game cannot read as a position may yet be a name.
fn spelt(near: Solved<'_>, text: &str) -> Option<Id> {
    near.graph().find(text).ok().flatten()
}

/// The play that `text` spells out step by step, from the start.
fn follow<'a>(subject: &Subject<'a>, text: &str, name: &str) -> Result<Vec<Solved<'a>>> {
    let mut in_quotes = false;
    let steps: Vec<&str> = text
        .split(|character: char| {
            in_quotes ^= character == '"';
            character == '>' && !in_quotes
        })
        .collect();
    // In a graph without a start, a play may begin anywhere.
    let has_no_start = subject.plan.starts == Starts::WholeGraph;
    let first = spelt(subject.start, steps[0].trim()).filter(|_| has_no_start);
    let mut here = first.map_or(subject.start, |id| subject.start.later(id, 0));
    let mut play = vec![here];
    for (index, step) in steps.iter().map(|step| step.trim()).enumerate() {
        let next = step_from(here, step)?;
        let is_named = next.is_none() && here.graph().name(here.id)? == step;
        let names_start = is_named || spelt(here, step) == Some(here.id);
        if index == 0 && names_start {
            continue;
        }
        here = next.ok_or_else(|| no_such_move(here, step, text, name))?;
        play.push(here);
    }
    Ok(play)
}

fn step_from<'a>(here: Solved<'a>, step: &str) -> Result<Option<Solved<'a>>> {
    let (id, moves) = (spelt(here, step), here.moves()?);
    let names =
        moves.iter().map(|choice| here.graph().name(choice.to().id)).collect::<Result<Vec<String>>>()?;
    // A keyboard has no arrows, and no sign for times.
    let plain = |name: &str| name.replace(['→', '−'], "-").replace(['×', '*'], "x");
    let found = (moves.iter().position(|choice| Some(choice.to().id) == id))
        .or_else(|| names.iter().position(|name| name == step))
        .or_else(|| moves.iter().position(|choice| choice.names.iter().any(|name| name == step)))
        .or_else(|| {
            moves.iter().position(|choice| choice.names.iter().any(|name| plain(name) == plain(step)))
        });
    Ok(found.map(|index| moves[index].to()))
}

fn no_such_move(from: Solved<'_>, step: &str, text: &str, name: &str) -> Error {
    if text.contains("->") || text.contains("=>") || step.contains(" → ") {
        let mended = text.replace("->", ">").replace("=>", ">").replace(" → ", " > ");
        return Error::input(sentence!("nodes.separator-between-positions", option = option(name)))
            .advise(sentence!("nodes.write", mended = shortened(&mended, 200)));
    }
    let error = Error::input(sentence!(
        "nodes.no-move-leads",
        option = option(name),
        position = from.position(),
        step
    ));
    let moves = match from.moves() {
        Ok(moves) if moves.is_empty() => {
            return error.advise(sentence!("nodes.game-horizon-ends"));
        }
        Ok(moves) => moves,
        Err(error) => return error,
    };
    let listed = || moves.iter().take(MOST_MOVES_LISTED);
    let targets: Vec<String> = listed().map(|choice| choice.to().position()).collect();
    let names: Vec<String> = listed().map(|choice| choice.names[0].clone()).collect();
    let error = error.advise(sentence!("nodes.moves-lead", targets = targets.join("  ")));
    if names == targets {
        error
    } else {
        error.advise(sentence!("nodes.their-names", names = names.join("  ")))
    }
}

/// The positions of each play to highlight, from the start. One node stands for the shortest play to it.
pub fn lines<'a>(subject: &Subject<'a>) -> Result<Vec<Vec<Solved<'a>>>> {
    lines_by(subject, &[])
}

/// Tells the moves that a play may take: from the first position to the second.
pub type MoveFilter<'f> = &'f dyn Fn(Solved<'_>, Solved<'_>) -> bool;

/// The same, where the play to one node keeps to the first of `preferred` that leads there.
pub fn lines_by<'a>(subject: &Subject<'a>, preferred: &[MoveFilter<'_>]) -> Result<Vec<Vec<Solved<'a>>>> {
    subject.options.lines.iter().map(|text| line(subject, text, preferred)).collect()
}

fn line<'a>(subject: &Subject<'a>, text: &str, preferred: &[MoveFilter<'_>]) -> Result<Vec<Solved<'a>>> {
    let Named::Positions(ids) = find(subject, text, "line")? else { return follow(subject, text, "line") };
    let any: MoveFilter<'_> = &|_, _| true;
    let play =
        preferred.iter().chain([&any]).find_map(|is_allowed| shortest_play(subject.start, &ids, is_allowed));
    play.map_or_else(|| follow(subject, text, "line"), Ok)
}

fn shortest_play<'a>(start: Solved<'a>, goals: &[Id], is_allowed: MoveFilter<'_>) -> Option<Vec<Solved<'a>>> {
    // Each position comes with the place in this queue of the one before it.
    let (mut queue, mut seen) = (vec![(start, None)], HashSet::from_iter([(start.id, start.mover)]));
    let mut next = 0;
    while !goals.contains(&queue.get(next)?.0.id) {
        let here = queue[next].0;
        let new = here
            .successors()
            .filter(|&after| is_allowed(here, after) && seen.insert((after.id, after.mover)));
        queue.extend(new.map(|after| (after, Some(next))));
        next += 1;
    }
    let places = std::iter::successors(Some(next), |&place| queue[place].1);
    let mut play: Vec<Solved<'a>> = places.map(|place| queue[place].0).collect();
    play.reverse();
    Some(play)
}

/// The node and the text of `NODE=text`. A spelling may itself hold a `=`.
pub fn with_text<'t>(subject: &Subject<'_>, given: &'t str, name: &str) -> Result<(Named, &'t str)> {
    let mut splits = given
        .match_indices('=')
        .filter(|&(at, _)| at > 0)
        .map(|(at, _)| Ok((find(subject, &given[..at], name)?, given[at + 1..].trim())));
    let first: Result<_> = splits.next().ok_or_else(|| {
        Error::input(sentence!("nodes.not-form-node", option = option(name), given = shortened(given, 80)))
            .advise(sentence!("nodes.name-node-first", position = subject.start.position()))
    })?;
    first.or_else(|error| splits.find(Result::is_ok).unwrap_or(Err(error)))
}
