//! What to tell the user about a figure. It finds the changes that give a readable figure, by trying a few with all the user's other options.

use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::message::{Hint, Message};
use crate::base::option::{Change, option};
use crate::present::figure::Figure;
use crate::present::options::{Options, Part, View};
use crate::present::subject::Subject;
use crate::present::views::{self, is_numeric};
use crate::render::draw::{self, Look, Scene};
use crate::render::layout::Finish;
use crate::solve::{Order, Reach, Solved};

/// No figure of more nodes is tried, which keeps the advice quick.
const MOST_NODES: usize = 64;
const MOST_EDGES: usize = 100;
pub const MOST_CELLS: usize = 1200;
const DEEPEST: u32 = 8;

pub fn is_readable(scene: &Scene, look: &Look) -> bool {
    scene.text_size_on_page >= look.least_readable_size()
}

/// A rough layout is many times quicker, and settles it unless its text is near the least size.
fn would_be_readable(figure: &Figure, look: &Look, language: &'static str) -> Result<bool> {
    const DOUBTFUL: std::ops::Range<f64> = 0.8..1.25;
    let rough = draw::scene(figure, &Look { finish: Finish::Rough, ..look.clone() }, language)?;
    let share = rough.text_size_on_page / look.least_readable_size();
    Ok(if DOUBTFUL.contains(&share) {
        is_readable(&draw::scene(figure, look, language)?, look)
    } else {
        share > 1.0
    })
}

/// The note on a figure that cannot be read. `takes_tables` says that the formats asked for can hold one.
pub fn on_size(subject: &Subject<'_>, scene: &Scene, look: &Look, takes_tables: bool) -> Option<Message> {
    (!is_readable(scene, look)).then(|| Message {
        hints: ways_out(subject, look, takes_tables),
        ..Message::new(format!(
            "the figure is too large to read on one page: its text would be {:.1} pt",
            scene.text_size_on_page
        ))
    })
}

pub fn with_way_out(error: Error, subject: &Subject<'_>, look: &Look, takes_tables: bool) -> Error {
    ways_out(subject, look, takes_tables).into_iter().fold(error, Error::advise)
}

fn ways_out(subject: &Subject<'_>, look: &Look, takes_tables: bool) -> Vec<Hint> {
    let options = subject.options;
    let reads = |options: &Options| {
        let figure = options.check().and_then(|()| views::figure(&Subject { options, ..*subject }));
        figure.and_then(|figure| would_be_readable(&figure, look, options.language.code)).unwrap_or(false)
    };
    let is_small =
        |depth: Option<u32>, most: usize| Reach::up_to(subject.start, depth, most).order.len() <= most;
    let mut found: Vec<Vec<Change>> = Vec::new();
    let mut is_table_too_large = options.view == View::Table;
    if subject.index.is_some() && !subject.start.is_by_parts() {
        // A table shows the whole game, so it comes first.
        let suits_table = takes_tables
            && options.view != View::Table
            && is_small(None, MOST_CELLS)
            && is_numeric(subject.start);
        if suits_table && reads(&Options { view: View::Table, depth: None, unfold: false, ..options.clone() })
        {
            found.push(vec![
                Change::Set("view", "table".to_owned()),
                Change::Remove("depth"),
                Change::Remove("unfold"),
            ]);
        } else if suits_table {
            is_table_too_large = true;
        }

        // So does its graph, which may be small where the tree is not.
        let (max_nodes, max_edges) = (options.max_nodes.min(MOST_NODES), options.max_edges.min(MOST_EDGES));
        if matches!(options.view, View::Tree | View::Compare)
            && is_small(options.depth, MOST_NODES)
            && reads(&Options { view: View::Dag, max_nodes, max_edges, ..options.clone() })
        {
            found.push(vec![Change::Set("view", "dag".to_owned())]);
        }

        let keeps_view = !matches!(options.view, View::Table | View::Argument);
        let view = if keeps_view { options.view } else { View::Dag };
        let mut depths =
            (1..=DEEPEST).rev().filter(|&depth| view == View::Strategy || is_small(Some(depth), MOST_NODES));
        if let Some(depth) = depths.find(|&depth| {
            reads(&Options { view, depth: Some(depth), max_nodes, max_edges, ..options.clone() })
        }) {
            let other_view =
                [Change::Remove("view"), Change::Remove("columns")].into_iter().filter(|_| !keeps_view);
            found.push(other_view.chain([Change::Set("depth", depth.to_string())]).collect());
        }
    }
    let tiles = (look.paper.is_some() && !look.tile && is_table_too_large).then(|| {
        Hint::new(format!(
            "{} with {} spreads the whole game over several pages",
            option("view table"),
            option("tile")
        ))
    });
    if found.is_empty() {
        let text = format!(
            "choose a smaller start, or a later position with {}; `gametree solve` answers without a figure",
            option("from")
        );
        return tiles.into_iter().chain([Hint::new(text)]).collect();
    }
    let hint = |changes: Vec<Change>| Hint {
        text: "for a readable figure".to_owned(),
        changes: this_start(subject).into_iter().chain(changes).collect(),
    };
    tiles.into_iter().chain(found.into_iter().map(hint)).collect()
}

/// What picks the subject's start out of a sweep.
fn this_start(subject: &Subject<'_>) -> Option<Change> {
    let analysis = subject.analysis;
    (!analysis.sweep.axes.is_empty()).then(|| Change::Game(analysis.identity.words(&subject.arguments())))
}

/// What a view has no use for.
pub fn on_unused(subject: &Subject<'_>) -> Vec<Message> {
    let (options, view) = (subject.options, subject.options.view);
    let unused = [
        (
            "depth",
            options.depth.is_some()
                && (subject.index.is_none() || matches!(view, View::Table | View::Argument)),
        ),
        ("collapse", !options.collapse.is_empty() && matches!(view, View::Table | View::Argument)),
        ("strict-cuts", options.search.strict_cuts && view != View::Pruned),
        ("order", options.search.order != Order::Given && matches!(view, View::Table | View::Argument)),
        (
            "stop-at-repeats",
            options.search.stop_at_repeats
                && !options.unfold
                && !matches!(view, View::Tree | View::Compare | View::Pruned),
        ),
        ("unfold", options.unfold && view != View::Strategy),
        ("columns", options.columns.is_some() && view != View::Table),
        (
            "line",
            options.line.is_some()
                && (view == View::Argument || view == View::Table && subject.index.is_none()),
        ),
    ];
    let why = format!("on this figure, in the view `{}`", view.name());
    let mut notes: Vec<Message> = unused
        .iter()
        .filter(|(_, is_unused)| *is_unused)
        .map(|(name, _)| Message::new(format!("{} has no effect {why}", option(name))))
        .collect();
    notes.extend(on_grundy(subject));
    notes
}

/// The note where Grundy values are asked for, and there are none.
pub fn on_grundy(subject: &Subject<'_>) -> Option<Message> {
    let is_asked = [Part::Grundy, Part::Mex].iter().any(|&part| subject.options.shows(part, false));
    let has_values = |start: Solved<'_>| start.nimber().is_some();
    let has_any =
        || has_values(subject.start) || subject.index.is_none() && subject.analysis.results().any(has_values);
    (is_asked && !has_any()).then(|| {
        Message::new("this game has no Grundy values: they need equal moves for both players, no cycles, and a win for the last mover")
    })
}
