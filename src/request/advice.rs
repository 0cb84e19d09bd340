//! Finds a command that gives a readable figure, by trying a few.

use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::present::figure::Figure;
use crate::present::options::Options;
use crate::present::options::Part;
use crate::present::options::View;
use crate::present::subject::Subject;
use crate::present::views::{self, is_numeric};
use crate::render::draw::{self, Look, Scene};
use crate::solve::Reach;

/// In points. Below this, the text in the nodes cannot be read.
const SMALLEST_TEXT: f64 = 6.5;
/// No figure of more nodes is tried, which keeps the advice quick.
const MOST_NODES: usize = 64;
const MOST_EDGES: usize = 100;
const MOST_CELLS: usize = 1200;
const DEEPEST: u32 = 8;

pub fn notes(subject: &Subject<'_>, scene: Option<&Scene>, look: &Look) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(scene) = scene.filter(|scene| scene.text_size_on_page < SMALLEST_TEXT) {
        let mut note = format!(
            "the figure is too large to read on one page: its text would be {:.1} pt",
            scene.text_size_on_page
        );
        note.extend(ways_out(subject, look).iter().map(|hint| format!("\nhint: {hint}")));
        notes.push(note);
    }
    let (options, view) = (subject.options, subject.options.view);
    let idle = [
        ("--depth", options.depth.is_some() && matches!(view, View::Table | View::Argument)),
        ("--unfold", options.unfold && view != View::Strategy),
        ("--columns", options.columns.is_some() && view != View::Table),
        ("--line", options.line.is_some() && (view == View::Argument || subject.index.is_none())),
    ];
    for (flag, _) in idle.into_iter().filter(|(_, is_idle)| *is_idle) {
        notes.push(format!("{flag} has no effect on this figure, in the view `{}`", view.name()));
    }
    if subject.options.shows(Part::Grundy, false) && subject.start.grundy().is_none() {
        notes.push("this game has no Grundy values: they need equal moves for both players, no cycles, and a win for the last mover".to_owned());
    }
    notes
}

pub fn with_way_out(error: Error, subject: &Subject<'_>, look: &Look) -> Error {
    ways_out(subject, look).into_iter().fold(error, Error::hint)
}

fn ways_out(subject: &Subject<'_>, look: &Look) -> Vec<String> {
    let options = subject.options;
    let is_readable = |options: &Options| {
        let scene = views::frame(&Subject { options, ..*subject }).and_then(|frame| {
            draw::scene(&Figure { name: String::new(), frames: vec![frame] }, look, options.language.code)
        });
        scene.is_ok_and(|scene| scene.text_size_on_page >= SMALLEST_TEXT)
    };
    let is_small =
        |depth: Option<u32>, most: usize| Reach::up_to(subject.start, depth, most).order.len() <= most;
    let view = if matches!(options.view, View::Table | View::Argument) { View::Dag } else { options.view };
    let (max_nodes, max_edges) = (options.max_nodes.min(MOST_NODES), options.max_edges.min(MOST_EDGES));
    let shallow =
        (1..=DEEPEST).rev().filter(|&depth| view == View::Strategy || is_small(Some(depth), MOST_NODES));
    let mut shallow =
        shallow.map(|depth| Options { view, depth: Some(depth), max_nodes, max_edges, ..options.clone() });
    let table = Options { view: View::Table, depth: None, ..options.clone() };
    let suits_table = options.view != View::Table && is_small(None, MOST_CELLS) && is_numeric(subject.start);

    let mut found = Vec::new();
    if subject.index.is_some() {
        found.extend(shallow.find(is_readable));
        found.extend(Some(table).filter(|table| suits_table && is_readable(table)));
    }
    match found.is_empty() {
        true => vec!["choose a smaller start, or a later position with --from; `gametree solve` answers without a figure".to_owned()],
        false => found.iter().map(|options| format!("for a readable figure, run: {}", command(subject, options))).collect(),
    }
}

/// The command that draws the subject with these options. It leaves out what is mere looks.
fn command(subject: &Subject<'_>, options: &Options) -> String {
    let (identity, search) = (&subject.analysis.identity, &subject.analysis.search);
    let mut words = vec!["gametree".to_owned(), "draw".to_owned(), identity.typed.clone()];
    let arguments = subject.arguments().0.into_iter().filter(|argument| argument.given);
    words.extend(arguments.map(|argument| format!("{}={}", argument.name, argument.typed())));
    let values = [
        ("--from", search.from.clone()),
        ("--horizon", search.horizon.map(|moves| moves.to_string())),
        ("--view", (options.view != View::Dag).then(|| options.view.name().to_owned())),
        ("--depth", options.depth.map(|moves| moves.to_string())),
    ];
    words.extend(values.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten());
    let switches = [
        ("--misere", search.misere),
        ("--symmetry", search.symmetry),
        ("--all-moves", search.all_moves),
        ("--unfold", options.unfold),
    ];
    words.extend(switches.into_iter().filter(|(_, set)| *set).map(|(flag, _)| flag.to_owned()));
    let quoted = |word: &String| match word.chars().all(|c| c.is_alphanumeric() || "=,.+-_/:\\".contains(c)) {
        true => word.clone(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    };
    words.iter().map(quoted).collect::<Vec<String>>().join(" ")
}
