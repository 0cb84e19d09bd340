//! The figures of an interactive page. With its marks hidden, nothing in it may follow from the solution.

use crate::base::error::{ErrorKind, Result};
use crate::present::figure::{
    Body, Cell, Diagram, DiagramKind, Figure, Frame, Node, Panel, Presence, Remark, TableKind, Tone,
};
use crate::present::options::Options;
use crate::present::subject::Subject;
use crate::present::views::diagram::add_faces;
use crate::present::views::frames::check_total;
use crate::present::views::spec::{Blanking, Stepping};
use crate::present::views::{View, blank, steps};

/// Two frames, or one for an exercise, whose answers must not be in the page at all.
pub fn with_and_without_marks(view: View, subject: &Subject<'_>) -> Result<Figure> {
    if subject.hides_answers() {
        return view.figure(subject);
    }
    pair(view, subject, view.frame(subject)?)
}

fn pair(view: View, subject: &Subject<'_>, mut full: Frame) -> Result<Figure> {
    check_total(subject, &full, 2)?;
    let is_search = has_own_steps(view);
    full.diagrams_mut().filter(|diagram| !is_search && has_telling_sizes(diagram)).for_each(even_out);
    let question = if is_search { unsearched(&full) } else { full.clone() };
    // The marks in use would be a hint, so the legend is that of an exercise.
    let unmarked = steps::unmarked(&question);
    let unmarked = Frame { legend: blank(subject, question).legend, ..unmarked };
    Ok(Figure { name: subject.title(), frames: vec![unmarked, full] })
}

/// Whether some nodes need more room for their answers than others. A draw has no remoteness, for one.
fn has_telling_sizes(diagram: &Diagram) -> bool {
    let length =
        |node: &Node| node.contents.answers.iter().map(|remark| remark.text.chars().count()).sum::<usize>();
    diagram.nodes.iter().any(|node| length(node) != length(&diagram.nodes[0]))
}

/// Gives all nodes one size, and a line for answers, so that their text stands at one height.
fn even_out(diagram: &mut Diagram) {
    let first = diagram.nodes.iter().find_map(|node| node.contents.answers.first());
    let space = first.map(|remark| Remark { about: remark.about, text: " ".to_owned() });
    for node in
        diagram.nodes.iter_mut().filter(|node| node.contents.answers.is_empty() && node.symbol().is_none())
    {
        node.contents.answers.extend(space.clone());
    }
    diagram.uniform = true;
}

/// A frame of a search as it is before the first leaf is read.
fn unsearched(searched: &Frame) -> Frame {
    let mut frame = steps::unmarked(searched);
    for diagram in frame.diagrams_mut() {
        for node in &mut diagram.nodes {
            // A given leaf keeps its number, but its tone tells whether it was read.
            node.contents.mark.tone = Tone::Plain;
            if node.state.presence == Presence::Skipped {
                node.state.presence = Presence::Usual;
            }
            node.contents.answers.clear();
        }
        for edge in &mut diagram.edges {
            (edge.skipped, edge.is_cut) = (false, false);
        }
    }
    // It tells how little had to be searched.
    frame.panels.iter_mut().for_each(|panel| panel.caption = None);
    Frame { counts: None, ..frame }
}

/// The same two frames in a layout that gives nothing away, if that of `full` would.
pub fn plainly_laid_out(view: View, subject: &Subject<'_>, full: &Frame) -> Result<Option<Figure>> {
    if subject.hides_answers() || is_all_answer(view) {
        return Ok(None);
    }
    let plain = plainly_folded(view, subject, full)?.or_else(|| without_telling_gaps(full));
    plain.map(|plain| pair(view, subject, plain)).transpose()
}

/// As an exercise would have it, if `full` is a strip that is folded at its period or has its exceptions in bold.
fn plainly_folded(view: View, subject: &Subject<'_>, full: &Frame) -> Result<Option<Frame>> {
    let looks = |frame: &Frame| match &frame.panels.first()?.body {
        Body::Table(table) if table.kind == TableKind::Strip => {
            let has_bold = table.cells().any(|cell| matches!(cell, Cell::Stressed(_)));
            Some((table.bands.first()?.first()?.len(), table.fold_step, has_bold))
        }
        _ => None,
    };
    if looks(full).is_none() {
        return Ok(None);
    }
    let plain = view.frame(&subject.with_options(&Options { blank: true, ..subject.options.clone() }))?;
    Ok((looks(&plain) != looks(full)).then_some(plain))
}

/// Without the small print, if only some nodes are given room for it, as only those searched have α and β.
fn without_telling_gaps(full: &Frame) -> Option<Frame> {
    let tells = |diagram: &Diagram| has_telling_sizes(diagram) && (diagram.is_textbook() || !diagram.uniform);
    full.diagrams().any(tells).then(|| {
        // Nor may the length of the words that go with the answer shape the page.
        let mut plain =
            Frame { lead: Vec::new(), notes: Vec::new(), legend: Vec::new(), counts: None, ..full.clone() };
        plain
            .diagrams_mut()
            .flat_map(|diagram| &mut diagram.nodes)
            .for_each(|node| node.contents.answers.clear());
        plain
    })
}

/// A view that cannot be an exercise tells who wins by its very shape.
fn is_all_answer(view: View) -> bool {
    matches!(view.spec().blank, Blanking::OnlyPlain(_) | Blanking::Refused(_))
}

fn has_own_steps(view: View) -> bool {
    matches!(view.spec().steps, Stepping::Own { .. })
}

/// The start alone, to be shown in place of a figure that is all answer while the marks are hidden.
pub fn cover(view: View, subject: &Subject<'_>, full: &Frame) -> Result<Option<Figure>> {
    if subject.hides_answers() || !is_all_answer(view) {
        return Ok(None);
    }
    let mut nodes = vec![Node { position: subject.start.position(), ..Node::default() }];
    add_faces(subject, &mut nodes, std::iter::once(subject.start))?;
    let start =
        Diagram { shape: DiagramKind::Tree, nodes, edges: Vec::new(), levels: Vec::new(), uniform: false };
    let panels = vec![Panel { caption: None, body: Body::Diagram(start) }];
    let frames = vec![Frame { title: full.title.clone(), panels, ..Frame::default() }];
    Ok(Some(Figure { name: subject.title(), frames }))
}

/// The steps of a search, which are no rounds of marking, and their captions. Step 0 is the tree before
/// the search. Unless they are asked for, a page with too many goes without.
pub fn traced(view: View, subject: &Subject<'_>) -> Result<Option<(Figure, Vec<String>)>> {
    let options = subject.options;
    if !has_own_steps(view) || subject.hides_answers() {
        return Ok(None);
    }
    match view.figure(&subject.with_options(&Options { steps: true, ..options.clone() })) {
        Ok(mut trace) => {
            let first = &trace.frames[0];
            let (lead, notes) = (vec![subject.language.text("page.unsearched")], first.notes.clone());
            trace.frames.insert(0, Frame { lead, notes, ..unsearched(first) });
            let captions = take_captions(subject, &mut trace);
            Ok(Some((trace, captions)))
        }
        Err(error) if error.kind() == ErrorKind::Limit && !options.steps => Ok(None),
        Err(error) => Err(error),
    }
}

/// The sentences of each frame, which a page says under its figure and not in it.
pub fn take_captions(subject: &Subject<'_>, figure: &mut Figure) -> Vec<String> {
    figure.frames.iter_mut().map(|frame| subject.language.join(&std::mem::take(&mut frame.lead))).collect()
}
