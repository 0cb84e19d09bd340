//! A frame with the very geometry that its picture has.

use foldhash::HashMap;
use serde::Serialize;
use serde_json::{Value, json};

use crate::base::geometry::{Curve, Rect};
use crate::present::figure::{Body, Cell, Diagram, Frame, Node, Table, TableKind};
use crate::present::numbers::{Numbers, tuple};
use crate::render::draw::{Item, Page, Role};
use crate::solve::Outcome;

fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}

#[derive(Clone, Copy, Default, Serialize)]
struct Bounds {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl From<Rect> for Bounds {
    fn from(Rect { centre, size }: Rect) -> Self {
        Self {
            x: rounded(centre.x),
            y: rounded(centre.y),
            width: rounded(size.width),
            height: rounded(size.height),
        }
    }
}

/// Where the page has each panel's nodes, edges and labels.
#[derive(Default)]
struct Geometry<'a> {
    nodes: HashMap<(usize, usize), Bounds>,
    labels: HashMap<(usize, usize), Bounds>,
    curves: HashMap<(usize, usize), &'a Curve>,
}

#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    width: f64,
    height: f64,
    title: &'a Option<String>,
    text: Vec<&'a String>,
    panels: Vec<Panel<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Panel<'a> {
    Graph {
        kind: &'static str,
        caption: &'a Option<String>,
        nodes: Vec<PlacedNode<'a>>,
        edges: Vec<PlacedEdge<'a>>,
    },
    Table {
        kind: &'static str,
        caption: &'a Option<String>,
        shape: &'static str,
        rows: Vec<Vec<String>>,
        cells: Vec<PlacedNode<'a>>,
    },
    Other(Value),
}

#[derive(Serialize)]
struct PlacedNode<'a> {
    id: usize,
    position: &'a str,
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<serde_json::Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    payoffs: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<serde_json::Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<f64>,
    mark: &'a str,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    finished: bool,
    skipped: bool,
}

#[derive(Serialize)]
struct PlacedEdge<'a> {
    from: usize,
    to: usize,
    names: &'a [String],
    best: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<&'a str>,
    path: Vec<[f64; 2]>,
    label: Option<Bounds>,
}

pub fn json(frame: &Frame, page: &Page) -> Vec<u8> {
    let mut geometry = Geometry::default();
    for group in &page.groups {
        match (&group.role, group.items.last()) {
            (&Role::Node { panel, index, bounds, .. }, _) => {
                geometry.nodes.extend([((panel, index), bounds.into())])
            }
            (&Role::Label { panel, index, bounds, .. }, _) => {
                geometry.labels.extend([((panel, index), bounds.into())])
            }
            (&Role::Edge { panel, index, .. }, Some(Item::Arrow(curve, ..))) => {
                geometry.curves.extend([((panel, index), curve)])
            }
            _ => {}
        }
    }
    let panels = frame.panels.iter().enumerate().map(|(index, panel)| match &panel.body {
        Body::Diagram(diagram) => geometry.graph(index, &panel.caption, diagram),
        Body::Table(table) => geometry.table(index, &panel.caption, table),
        Body::Matrix(matrix) => {
            let rows = matrix.as_rows(|cell| if cell.payoffs.is_empty() { String::new() } else { tuple(&cell.payoffs) });
            let caption = &panel.caption;
            Panel::Other(json!({"kind": "table", "caption": caption, "shape": "matrix", "rows": rows, "cells": [], "matrix": matrix}))
        }
        Body::Chart(chart) => {
            let points = |points: &[(i64, f64)]| {
                points
                    .iter()
                    .map(|(x, y)| json!({"x": x, "log10": (y * 1e4).round() / 1e4}))
                    .collect::<Value>()
            };
            let series: Value = chart
                .series
                .iter()
                .map(|series| json!({"name": series.name, "points": points(&series.points)}))
                .collect();
            Panel::Other(json!({"kind": "chart", "x_label": chart.x_label, "series": series}))
        }
    });
    let document = Document {
        format: 1,
        width: rounded(page.size.width),
        height: rounded(page.size.height),
        title: &frame.title,
        text: frame.lead.iter().chain(&frame.notes).collect(),
        panels: panels.collect(),
    };
    let mut bytes = serde_json::to_vec(&document).expect("strings, numbers and lists always serialise");
    bytes.push(b'\n');
    bytes
}

impl Geometry<'_> {
    fn node<'a>(&self, place: (usize, usize), id: usize, node: &'a Node) -> PlacedNode<'a> {
        let Bounds { x, y, width, height } = self.nodes.get(&place).copied().unwrap_or_default();
        let (outcome, finished, skipped) = (node.contents.outcome, node.is_finished(), node.is_skipped());
        let Numbers { value, exact, payoffs, estimate } =
            node.contents.value.as_ref().map_or_else(Numbers::default, Numbers::of);
        PlacedNode {
            id,
            position: &node.position,
            outcome,
            value,
            exact,
            payoffs,
            estimate,
            note: node.contents.note.as_deref(),
            visits: node.contents.playouts.map(|(visits, _)| visits),
            wins: node.contents.playouts.map(|(_, wins)| wins),
            mark: if skipped { "" } else { &node.contents.mark.text },
            x,
            y,
            width,
            height,
            finished,
            skipped,
        }
    }

    fn graph<'a>(&self, panel: usize, caption: &'a Option<String>, diagram: &'a Diagram) -> Panel<'a> {
        let nodes =
            diagram.nodes.iter().enumerate().map(|(index, node)| self.node((panel, index), index, node));
        let edges = diagram.edges.iter().enumerate().map(|(index, edge)| {
            let points = self.curves.get(&(panel, index)).map(|curve| curve.flattened()).unwrap_or_default();
            let path = points.into_iter().map(|point| [rounded(point.x), rounded(point.y)]).collect();
            let label = self.labels.get(&(panel, index)).copied();
            PlacedEdge {
                from: edge.from,
                to: edge.to,
                names: &edge.names,
                best: edge.best,
                probability: edge.probability.as_deref(),
                path,
                label,
            }
        });
        Panel::Graph { kind: "graph", caption, nodes: nodes.collect(), edges: edges.collect() }
    }

    fn table<'a>(&self, panel: usize, caption: &'a Option<String>, table: &'a Table) -> Panel<'a> {
        let shape = match table.kind {
            TableKind::Strip => "strip",
            TableKind::Grid => "grid",
            TableKind::List => "list",
        };
        let rows = table.bands.iter().flatten().map(|row| row.iter().map(Cell::text).collect()).collect();
        let marked = table.cells().enumerate().filter_map(|(index, cell)| Some((index, cell.node()?)));
        let cells =
            marked.enumerate().map(|(id, (index, node))| self.node((panel, index), id, node)).collect();
        Panel::Table { kind: "table", caption, shape, rows, cells }
    }
}
