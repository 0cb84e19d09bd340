//! A frame's diagrams for Graphviz, written to be edited: a line for each node and each edge.

use crate::base::geometry::Length;
use crate::base::text::printable;
use crate::present::figure::{Body, Diagram, DiagramKind, Edge, Frame, Key, Node, Tone};
use crate::render::draw::Theme;
use crate::render::layout::Flow;
use crate::rules::{Drawing, Picture};

/// Graphviz cannot read a longer string.
const LONGEST_TEXT: usize = 2000;

pub fn dot(frame: &Frame, theme: &Theme, flow: Option<Flow>) -> Vec<u8> {
    let marks = frame.legend.iter().filter_map(Key::in_words);
    let legend = Some(marks.collect::<Vec<String>>().join("    ")).filter(|legend| !legend.is_empty());
    let caption =
        frame.panels.iter().filter_map(|panel| panel.caption.as_ref()).filter(|_| frame.panels.len() == 1);
    let heading = frame.title.iter().chain(&frame.lead).chain(&frame.notes).chain(caption).chain(&legend);
    let font = format!("fontname=\"DejaVu Sans\", fontcolor=\"{}\"", theme.text);
    let direction = if flow == Some(Flow::Right) { "LR" } else { "TB" };
    let mut lines = vec![
        "digraph game {".to_owned(),
        format!("  label={};", quoted(&heading.cloned().collect::<Vec<String>>().join("\n"))),
        format!("  graph [labelloc=t, rankdir={direction}, bgcolor=\"{}\", {font}];", theme.background),
        format!("  node [{font}, fontsize=12, height=0.33, width=0.4, margin=\"0.1,0.05\"];"),
        format!(
            "  edge [{font}, fontsize=10, arrowsize=0.6, color=\"{}\", penwidth={}];",
            theme.edge.stroke,
            Length(theme.edge.width)
        ),
    ];
    for (index, panel) in frame.panels.iter().enumerate() {
        let Body::Diagram(diagram) = &panel.body else { continue };
        let body = statements(diagram, if index + 1 < frame.panels.len() { 't' } else { 'n' }, theme);
        lines.push(String::new());
        if frame.panels.len() == 1 {
            lines.extend(body.iter().map(|line| format!("  {line}")));
        } else {
            lines.push(format!("  subgraph cluster_{index} {{"));
            lines.push(format!(
                "    label={}; color=\"{}\";",
                quoted(panel.caption.as_deref().unwrap_or_default()),
                theme.rule
            ));
            lines.extend(body.iter().map(|line| format!("    {line}")));
            lines.push("  }".to_owned());
        }
    }
    lines.push("}\n".to_owned());
    lines.join("\n").into_bytes()
}

fn statements(diagram: &Diagram, prefix: char, theme: &Theme) -> Vec<String> {
    let mut lines: Vec<String> =
        (diagram.shape == DiagramKind::Tree).then(|| "ordering=out;".to_owned()).into_iter().collect();
    for (index, node) in diagram.nodes.iter().enumerate() {
        lines.push(format!("{prefix}{index} [label={}, {}];", quoted(&label(node)), node_style(node, theme)));
    }
    let edge =
        |edge: &Edge| format!("{prefix}{} -> {prefix}{}{};", edge.from, edge.to, edge_style(edge, theme));
    lines.extend(diagram.edges.iter().map(edge));
    lines
}

fn label(node: &Node) -> String {
    let mark = if node.mark.tone == Tone::Blank { "___" } else { &node.mark.text };
    let board = matches!(node.picture, Some(Picture(Drawing::Board(_)))) && node.text.is_none();
    let row = [mark, node.text.as_deref().unwrap_or_default(), node.copies.as_deref().unwrap_or_default()];
    let row = row.into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join("  ");
    let lines = board.then(|| node.position.replace('/', "\n")).into_iter().chain([row]);
    lines.chain(node.details()).collect::<Vec<String>>().join("\n")
}

fn node_style(node: &Node, theme: &Theme) -> String {
    let colours = if node.skipped { theme.skipped } else { theme.tone(node.mark.tone).1 };
    let fill = match (node.fresh || node.on_line, node.repeat) {
        (true, _) => theme.highlight,
        (_, true) => theme.background,
        _ => colours.fill,
    };
    let is_dotted = node.skipped || node.mark.tone == Tone::Unknown;
    let styles = [
        (true, "filled"),
        (node.mark.tone == Tone::Win, "rounded"),
        (node.repeat, "dashed"),
        (is_dotted, "dotted"),
    ];
    let style =
        styles.iter().filter(|(used, _)| *used).map(|(_, style)| *style).collect::<Vec<&str>>().join(",");
    let shape = if node.mark.tone == Tone::Draw { "octagon" } else { "box" };
    let mut attributes =
        vec![format!("shape={shape}, style=\"{style}\", color=\"{}\", fillcolor=\"{fill}\"", colours.stroke)];
    attributes.extend(node.finished.then(|| "peripheries=2".to_owned()));
    attributes.extend(node.skipped.then(|| format!("fontcolor=\"{}\"", colours.stroke)));
    attributes.extend(node.text.is_none().then(|| "fontname=\"DejaVu Sans Mono\"".to_owned()));
    attributes.join(", ")
}

fn edge_style(edge: &Edge, theme: &Theme) -> String {
    let line = if edge.heavy { theme.best } else { theme.edge };
    let mut attributes: Vec<String> =
        edge.label.iter().map(|label| format!("label={}", quoted(label))).collect();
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

/// Graphviz reads backslashes and HTML entities even inside quotes.
fn quoted(text: &str) -> String {
    let text: String = text.chars().take(LONGEST_TEXT).collect();
    let escape =
        |line: &str| printable(line).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{}\"", text.split('\n').map(escape).collect::<Vec<String>>().join("\\n"))
}
