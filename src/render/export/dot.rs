//! A figure's diagrams for Graphviz, written to be edited: a line for each node and each edge.

use super::dot_labels::{Labeller, NodeLabel, Paragraphs, quoted};
use super::spec::Written;
use crate::base::error::Result;
use crate::base::geometry::{Length, Size};
use crate::present::figure::{
    Body, Diagram, DiagramKind, Edge, Frame, Node, Symbol, Tone, check_output_size,
};
use crate::render::draw::{Colours, Look, Theme, Typeface, player_colour};
use crate::render::layout::Flow;

const POINTS_PER_INCH: f64 = 72.0;

/// The texts of one frame.
struct FrameLabels<'a> {
    heading: Paragraphs,
    /// For each diagram, its caption and its nodes.
    panels: Vec<(Paragraphs, Vec<NodeLabel<'a>>)>,
}

impl FrameLabels<'_> {
    /// The number of nodes in each diagram.
    fn shape(&self) -> impl Iterator<Item = usize> {
        self.panels.iter().map(|(_, nodes)| nodes.len())
    }
}

/// A file for each frame.
pub fn dot(frames: &[Frame], look: &Look) -> Written {
    let theme = &look.theme_or("light");
    let labeller = Labeller::new(frames, look.typeface.as_ref());
    let mut labels: Vec<FrameLabels<'_>> = frames.iter().map(|frame| labels(frame, &labeller)).collect();
    labels.chunk_by_mut(|a, b| a.shape().eq(b.shape())).filter(|run| run.len() > 1).for_each(equalise);
    let mut written = 0;
    frames
        .iter()
        .zip(&labels)
        .map(|(frame, labels)| graph(frame, labels, theme, look, &mut written))
        .collect()
}

fn labels<'a>(frame: &'a Frame, labeller: &Labeller<'_>) -> FrameLabels<'a> {
    let marks: Vec<String> =
        frame.legend.iter().filter_map(|key| key.in_words().or_else(|| key.symbol_in_words())).collect();
    let legend = (!marks.is_empty()).then(|| marks.join("    "));
    let caption =
        frame.panels.iter().filter_map(|panel| panel.caption.as_ref()).filter(|_| frame.panels.len() == 1);
    let heading = frame.title.iter().chain(&frame.lead).chain(&frame.notes).chain(caption).chain(&legend);
    let panels = frame.panels.iter().filter_map(|panel| {
        let Body::Diagram(diagram) = &panel.body else { return None };
        let nodes = diagram.nodes.iter().map(|node| labeller.node(node, !diagram.levels.is_empty()));
        Some((labeller.caption(panel.caption.iter()), nodes.collect()))
    });
    FrameLabels { heading: labeller.heading(heading), panels: panels.collect() }
}

/// Graphviz lays out each file alone. Nothing moves between them if each text has the same room in all.
fn equalise(frames: &mut [FrameLabels<'_>]) {
    Paragraphs::equalise(frames.iter_mut().map(|frame| &mut frame.heading).collect());
    for panel in 0..frames[0].panels.len() {
        Paragraphs::equalise(frames.iter_mut().map(|frame| &mut frame.panels[panel].0).collect());
        for node in 0..frames[0].panels[panel].1.len() {
            NodeLabel::equalise(frames.iter_mut().map(|frame| &mut frame.panels[panel].1[node]).collect());
        }
    }
}

/// `written` counts the bytes of all frames.
fn graph(
    frame: &Frame,
    labels: &FrameLabels<'_>,
    theme: &Theme,
    look: &Look,
    written: &mut usize,
) -> Result<Vec<u8>> {
    let family = look.typeface.as_ref().map_or("Arial".to_owned(), Typeface::name);
    let font = format!("fontname=\"{family}\", fontcolor=\"{}\"", theme.text);
    let is_one_play = frame.diagrams().all(|diagram| diagram.shape == DiagramKind::Sequence);
    let direction =
        if look.direction.0.map_or(is_one_play, |flow| flow == Flow::Right) { "LR" } else { "TB" };
    let has_clusters = frame.panels.len() > 1;
    let mut text = String::new();
    let mut line = |depth: usize, line: &str| {
        text.extend([&"  ".repeat(depth), line, "\n"]);
        *written += line.len();
        check_output_size(*written)
    };
    line(0, "digraph game {")?;
    line(1, &format!("label={};", labels.heading.formatted()))?;
    let background = theme.page_colour().map_or("transparent".to_owned(), |colour| colour.to_string());
    line(1, &format!("graph [labelloc=t, rankdir={direction}, bgcolor=\"{background}\", {font}];"))?;
    if has_clusters {
        // A second pass over the clusters would forget the order of siblings.
        line(1, "remincross=false;")?;
    }
    line(1, &format!("node [{font}, fontsize=12, height=0.33, width=0.4, margin=\"0.1,0.05\"];"))?;
    let stroke = format!("color=\"{}\", penwidth={}", theme.edge.stroke, Length(theme.edge.width));
    line(1, &format!("edge [{font}, fontsize=10, arrowsize=0.6, {stroke}];"))?;

    for (index, (diagram, (caption, nodes))) in frame.diagrams().zip(&labels.panels).enumerate() {
        let prefix = match index {
            _ if index + 1 == labels.panels.len() => "n".to_owned(),
            0 => "t".to_owned(),
            _ => format!("p{index}_"),
        };
        line(0, "")?;
        if has_clusters {
            line(1, &format!("subgraph cluster_{index} {{"))?;
            line(2, &format!("label={}; color=\"{}\";", caption.formatted(), theme.rule))?;
        }
        for statement in statements(diagram, nodes, &prefix, theme) {
            line(1 + usize::from(has_clusters), &statement)?;
        }
        if has_clusters {
            line(1, "}")?;
        }
    }
    line(0, "}")?;
    Ok(text.into_bytes())
}

fn statements(
    diagram: &Diagram,
    labels: &[NodeLabel<'_>],
    prefix: &str,
    theme: &Theme,
) -> impl Iterator<Item = String> {
    let ordering = matches!(diagram.shape, DiagramKind::Tree | DiagramKind::Spine(_))
        .then(|| "ordering=out;".to_owned());
    let nodes = diagram.nodes.iter().zip(labels).enumerate().map(move |(index, (node, label))| {
        format!(
            "{prefix}{index} [label={}, {}];",
            label.formatted(theme),
            node_style(node, label.room, theme)
        )
    });
    let edge = move |edge: &Edge| {
        format!("{prefix}{} -> {prefix}{}{};", edge.from, edge.to, edge_style(edge, theme))
    };
    let mut latest = foldhash::HashMap::default();
    let information_sets = diagram.nodes.iter().enumerate().filter_map(move |(index, node)| {
        let before = latest.insert(node.state.information_set?, index)?;
        Some(format!("{prefix}{before} -> {prefix}{index} [style=dashed, dir=none, constraint=false];"))
    });
    ordering.into_iter().chain(nodes).chain(diagram.edges.iter().map(edge)).chain(information_sets)
}

fn node_style(node: &Node, room: Option<Size>, theme: &Theme) -> String {
    let colours = match node.symbol() {
        _ if node.is_skipped() => theme.skipped,
        Some(Symbol::Player(seat)) => Colours { fill: theme.background, stroke: player_colour(theme, seat) },
        _ => theme.tone(node.contents.mark.tone).1,
    };
    let fill = match (node.state.fresh || node.state.on_line, node.is_repeat()) {
        (true, _) => theme.highlight,
        (_, true) => theme.background,
        _ => colours.fill,
    };
    let is_dotted = node.is_skipped() || matches!(node.contents.mark.tone, Tone::Unknown | Tone::Estimate);
    // An octagon would cut into a board or a node of fixed size, so there a box has its corners crossed off.
    let is_octagon =
        node.contents.mark.tone == Tone::Draw && node.contents.picture.is_none() && room.is_none();
    let styles = [
        (true, "filled"),
        (node.contents.mark.tone == Tone::Win, "rounded"),
        (node.contents.mark.tone == Tone::Draw && !is_octagon, "diagonals"),
        (node.is_repeat(), "dashed"),
        (is_dotted, "dotted"),
    ];
    let style =
        styles.iter().filter(|(used, _)| *used).map(|(_, style)| *style).collect::<Vec<&str>>().join(",");
    let shape = match node.symbol() {
        _ if node.is_stub() => "point",
        Some(Symbol::Max) => "triangle",
        Some(Symbol::Min) => "invtriangle",
        Some(Symbol::Chance | Symbol::Player(_)) => "ellipse",
        _ if is_octagon => "octagon",
        _ => "box",
    };
    let mut attributes =
        vec![format!("shape={shape}, style=\"{style}\", color=\"{}\", fillcolor=\"{fill}\"", colours.stroke)];
    attributes.extend((node.is_finished() && node.symbol().is_none()).then(|| "peripheries=2".to_owned()));
    // Graphviz puts it wherever there is room, so it says which node it is about.
    let name = node
        .contents
        .text
        .as_ref()
        .filter(|name| !name.is_empty())
        .map_or(String::new(), |name| format!("{name}: "));
    attributes
        .extend(node.contents.note.iter().map(|note| format!("xlabel={}", quoted(&format!("{name}{note}")))));
    let is_coloured = node.is_skipped() || matches!(node.symbol(), Some(Symbol::Player(_)));
    attributes.extend(is_coloured.then(|| format!("fontcolor=\"{}\"", colours.stroke)));
    attributes.extend(room.map(|room| {
        // The text needs far more room in a triangle or an ellipse than in a box.
        let room = if matches!(shape, "box" | "octagon") { room } else { room * 1.6 };
        let [width, height] = [room.width, room.height].map(|side| Length(side / POINTS_PER_INCH));
        format!("fixedsize=true, width={width}, height={height}")
    }));
    attributes.join(", ")
}

fn edge_style(edge: &Edge, theme: &Theme) -> String {
    let line = if edge.heavy { theme.best } else { theme.edge };
    let mut attributes: Vec<String> =
        edge.label.iter().map(|label| format!("label={}", quoted(label))).collect();
    attributes.extend(edge.is_cut.then(|| {
        format!(
            "headlabel=\"×\", labelfontcolor=\"{}\", labelfontsize=18, labeldistance=1.6, labelangle=0",
            theme.loss.stroke
        )
    }));
    attributes.extend(edge.is_headless.then(|| "arrowhead=none".to_owned()));
    if edge.skipped {
        attributes.push(format!("style=dotted, color=\"{}\"", theme.skipped.stroke));
    } else if edge.on_line {
        attributes.push(format!(
            "color=\"{0}:{1}:{0}\", penwidth={2}",
            theme.highlight,
            line.stroke,
            Length(line.width)
        ));
    } else if edge.heavy {
        attributes.push(format!("color=\"{}\", penwidth={}", line.stroke, Length(line.width)));
    }
    if attributes.is_empty() { String::new() } else { format!(" [{}]", attributes.join(", ")) }
}
