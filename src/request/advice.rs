//! What to tell the user about a figure. It finds the changes that give a readable figure, by trying a few with all the user's other options.

use super::chapters;
use super::style::Style;
use crate::base::error::{Error, Result};
use crate::base::math::not_understood;
use crate::base::message::{Hint, Message};
use crate::base::option::Change;
use crate::base::sentence::sentence;
use crate::base::text::shortened;
use crate::present::options::Options;
use crate::present::plan::Telling;
use crate::present::subject::Subject;
use crate::present::views::{self, Chapter, View, is_numeric};
use crate::render::draw::{Look, Page, Scene, Text};
use crate::render::layout::Finish;
use crate::solve::Reach;

/// No figure of more nodes is tried, which keeps the advice quick.
const MOST_NODES: usize = 64;
const MOST_EDGES: usize = 100;
pub const MOST_CELLS: usize = 1200;
const DEEPEST: u32 = 8;

pub fn is_readable(scene: &Scene, look: &Look) -> bool {
    scene.text_size_on_page >= look.least_readable_size()
}

/// A rough layout is many times quicker, and settles it unless its text is near the least size.
fn would_be_readable(chapters: &[Chapter], style: &Style) -> Result<bool> {
    const DOUBTFUL: std::ops::Range<f64> = 0.8..1.25;
    let mut rough = style.clone();
    rough.look.finish = Finish::Rough;
    let share = chapters::scene(chapters, &rough)?.text_size_on_page / style.look.least_readable_size();
    Ok(if DOUBTFUL.contains(&share) {
        is_readable(&chapters::scene(chapters, style)?, &style.look)
    } else {
        share > 1.0
    })
}

/// What the formats that are asked for can hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WayOut {
    AnyView,
    Diagram,
}

/// The note on a figure that cannot be read.
pub fn on_size(subject: &Subject<'_>, scene: &Scene, style: &Style, way_out: WayOut) -> Option<Message> {
    (!is_readable(scene, &style.look)).then(|| Message {
        hints: ways_out(subject, style, way_out),
        ..Message::new(sentence!(
            "advice.figure-too-large",
            text_size_on_page = format!("{:.1}", scene.text_size_on_page)
        ))
    })
}

/// The notes on text that is smaller than was asked for, and on math that stays as it was typed.
pub fn on_text(scene: &Scene, look: &Look) -> impl Iterator<Item = Message> {
    let used = format!("{:.1}", scene.text_size_on_page);
    let smaller = look.text_size.filter(|wanted| scene.text_size_on_page < wanted - 0.05);
    let smaller = smaller.map(|wanted| sentence!("advice.text-smaller", wanted, used));
    let spans = scene
        .pages
        .iter()
        .flat_map(Page::texts)
        .filter(|text| text.content.contains('$'))
        .flat_map(Text::spans);
    let typed = spans.into_iter().find_map(|span| Some(shortened(not_understood(&span.text)?, 60)));
    smaller.into_iter().chain(typed.map(|typed| sentence!("advice.not-math", typed))).map(Message::new)
}

pub fn with_way_out(error: Error, subject: &Subject<'_>, style: &Style, way_out: WayOut) -> Error {
    // A note on a node that no view has would hide every way out, and has an error of its own.
    let bare = Options { notes: Vec::new(), labels: Vec::new(), ..subject.options.clone() };
    let hints = Some(ways_out(subject, style, way_out)).filter(|hints| {
        subject.options.notes.len() + subject.options.labels.len() == 0
            || hints.iter().any(|hint| !hint.changes.is_empty())
    });
    hints
        .unwrap_or_else(|| ways_out(&subject.with_options(&bare), style, way_out))
        .into_iter()
        .fold(error, Error::advise)
}

fn ways_out(subject: &Subject<'_>, style: &Style, way_out: WayOut) -> Vec<Hint> {
    let (options, look) = (subject.options, &style.look);
    let shown = style.shown();
    let reads = |views: &[View], options: &Options| {
        views::check_options(views, options)
            .and_then(|()| chapters::of(views, &subject.with_options(options), look))
            .and_then(|chapters| would_be_readable(&chapters, style))
            .unwrap_or(false)
    };
    let is_small =
        |depth: Option<u32>, most: usize| Reach::up_to(subject.start, depth, most).order.len() <= most;
    let mut found: Vec<Vec<Change>> = Vec::new();
    let mut is_table_too_large = shown == [View::Table];
    // No smaller figure shows the strategies of the whole game.
    let is_of_strategies = shown == [View::Matrix] || options.equilibrium.is_some();
    if subject.has_one_start() && subject.plan.has_graph() && !is_of_strategies {
        // A table shows the whole game, so it comes first.
        let suits_table = way_out == WayOut::AnyView
            && shown != [View::Table]
            && is_small(None, MOST_CELLS)
            && is_numeric(subject.start);
        if suits_table && reads(&[View::Table], &Options { depth: None, unfold: false, ..options.clone() }) {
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
        if matches!(shown, [View::Tree | View::Compare | View::Merge])
            && is_small(options.depth, MOST_NODES)
            && reads(&[View::Dag], &Options { max_nodes, max_edges, ..options.clone() })
        {
            found.push(vec![Change::Set("view", "dag".to_owned())]);
        }

        let keeps_view = shown.iter().any(|view| view.spec().uses.contains(&"depth"));
        let views = if keeps_view { shown } else { &[View::Dag] };
        let mut depths = (1..=DEEPEST).rev().filter(|&depth| {
            matches!(views, [View::Strategy | View::Partial]) || is_small(Some(depth), MOST_NODES)
        });
        if let Some(depth) = depths.find(|&depth| {
            reads(views, &Options { depth: Some(depth), max_nodes, max_edges, ..options.clone() })
        }) {
            let other_view =
                [Change::Remove("view"), Change::Remove("columns")].into_iter().filter(|_| !keeps_view);
            found.push(other_view.chain([Change::Set("depth", depth.to_string())]).collect());
        }
    }
    let tiles = (look.paper.is_some() && !look.tile && is_table_too_large)
        .then(|| Hint::new(sentence!("advice.view-table-tile")));
    if found.is_empty() {
        let text = match subject.plan.telling {
            _ if shown == [View::Matrix] => sentence!("advice.list-equilibria"),
            Telling::Tree => sentence!("advice.choose-larger-page"),
            _ => sentence!("advice.choose-smaller-start"),
        };
        return tiles.into_iter().chain([Hint::new(text)]).collect();
    }
    let hint = |changes: Vec<Change>| Hint {
        sentence: sentence!("advice.readable-figure"),
        changes: this_start(subject).into_iter().chain(changes).collect(),
    };
    tiles.into_iter().chain(found.into_iter().map(hint)).collect()
}

/// What picks the subject's start out of a sweep.
fn this_start(subject: &Subject<'_>) -> Option<Change> {
    let analysis = subject.analysis;
    (!analysis.sweep.axes.is_empty()).then(|| Change::Game(analysis.identity.words(&subject.arguments())))
}
