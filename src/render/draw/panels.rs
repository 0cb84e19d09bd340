//! Sets a frame's panels beside or above each other, whichever reads larger.

use super::align::align_levels;
use super::block::Block;
use super::chart;
use super::diagram::MeasuredDiagram;
use super::painter::{Font, Painter};
use super::paper::Direction;
use super::scene::{Item, Paint, Shape};
use super::table::MeasuredTable;
use crate::base::error::Result;
use crate::base::geometry::{Point, Size};
use crate::present::figure::{Body, Frame};
use crate::render::layout::{Flow, Layout, Room};

const BETWEEN: f64 = 40.0;
const UNDER_CAPTION: f64 = 14.0;
/// The usual arrangement gives way only to one that reads this much larger.
const CLEARLY_LARGER: f64 = 1.4;
/// Diagrams side by side are wide, which leaves height to spare between their ranks.
const LEAST_PITCH: f64 = 68.0;

enum MeasuredPanel {
    Diagram(MeasuredDiagram),
    Table(MeasuredTable),
    Chart(Block),
}

struct Placement {
    layouts: Vec<Option<Layout>>,
    beside: bool,
    scale: f64,
}

/// The panels of each frame as one block. All the blocks have one size and one geometry.
/// The caption of a lone panel is left to the heading.
pub fn panels(
    painter: &Painter<'_>,
    frames: &[Frame],
    direction: Direction,
    room: Room,
) -> Result<Vec<Block>> {
    let Some(model) = frames.last() else { return Ok(Vec::new()) };
    let measured: Vec<MeasuredPanel> =
        (0..model.panels.len()).map(|panel| measure(painter, frames, panel)).collect();
    let Placement { mut layouts, beside, scale } = arrange(painter, &measured, direction, room)?;
    let is_alone = measured.len() == 1;
    if beside && !is_alone {
        let diagrams = layouts.iter_mut().zip(&measured).filter_map(|pair| match pair {
            (Some(layout), MeasuredPanel::Diagram(plan)) => Some((layout, plan.node_sizes())),
            _ => None,
        });
        align_levels(&mut diagrams.collect::<Vec<_>>(), LEAST_PITCH);
    }
    let paint_frame = |frame: &Frame| {
        let painted = frame.panels.iter().enumerate().map(|(index, panel)| {
            let body = match (&measured[index], &panel.body, &layouts[index]) {
                (MeasuredPanel::Diagram(plan), Body::Diagram(diagram), Some(layout)) => {
                    plan.paint(painter, layout, diagram, index)
                }
                (MeasuredPanel::Table(plan), Body::Table(table), _) => plan.paint(painter, table, index),
                (MeasuredPanel::Chart(block), ..) => block.clone(),
                _ => Block::default(),
            };
            captioned(painter, panel.caption.as_deref().filter(|_| !is_alone), body, enlargement(scale))
        });
        join(painter, painted.collect(), beside)
    };
    Ok(frames.iter().map(paint_frame).collect())
}

/// How much headings grow, to stay legible when the figure is shrunk by `scale` to fit its page.
pub fn enlargement(scale: f64) -> f64 {
    (0.75 / scale).clamp(1.0, 12.0)
}

fn measure(painter: &Painter<'_>, frames: &[Frame], panel: usize) -> MeasuredPanel {
    let (mut diagrams, mut tables) = (Vec::new(), Vec::new());
    for frame in frames {
        match &frame.panels[panel].body {
            Body::Diagram(diagram) => diagrams.push(diagram),
            Body::Table(table) => tables.push(table),
            Body::Chart(chart) => return MeasuredPanel::Chart(chart::paint(painter, chart)),
        }
    }
    if tables.is_empty() {
        MeasuredPanel::Diagram(MeasuredDiagram::new(painter, &diagrams))
    } else {
        MeasuredPanel::Table(MeasuredTable::new(painter, &tables))
    }
}

fn arrange(
    painter: &Painter<'_>,
    measured: &[MeasuredPanel],
    Direction(flow): Direction,
    room: Room,
) -> Result<Placement> {
    let count = measured.len() as f64;
    // Diagrams side by side are easier to compare if they run the same way.
    let flows =
        if flow.is_none() && count > 1.0 { vec![Some(Flow::Down), Some(Flow::Right)] } else { vec![flow] };
    let mut best = Placement { layouts: Vec::new(), beside: true, scale: 0.0 };
    for flow in flows {
        let (mut layouts, mut sizes) = (Vec::new(), Vec::new());
        for panel in measured {
            let (layout, size) = match panel {
                MeasuredPanel::Diagram(plan) => {
                    let layout = plan.lay_out(
                        flow,
                        Room { size: Size::new(room.size.width / count, room.size.height), ..room },
                    )?;
                    let size = plan.size(painter, &layout);
                    (Some(layout), size)
                }
                MeasuredPanel::Table(plan) => (None, plan.size),
                MeasuredPanel::Chart(block) => (None, block.size),
            };
            layouts.push(layout);
            sizes.push(size);
        }
        let largest = sizes.iter().fold(Size::default(), |largest, &size| largest.max(size));
        let total = |side: fn(&Size) -> f64| sizes.iter().map(side).sum::<f64>() + BETWEEN * (count - 1.0);
        let in_a_row = Size::new(total(|size| size.width), largest.height).scale_into(room.size);
        let in_a_column = Size::new(largest.width, total(|size| size.height + BETWEEN)).scale_into(room.size);
        let reads_larger = |scale: f64, than: f64| scale.min(1.0) > CLEARLY_LARGER * than.min(1.0);
        let beside = !reads_larger(in_a_column, in_a_row);
        let scale = if beside { in_a_row } else { in_a_column };
        if best.layouts.is_empty() || reads_larger(scale, best.scale) {
            best = Placement { layouts, beside, scale };
        }
    }
    Ok(best)
}

fn captioned(painter: &Painter<'_>, caption: Option<&str>, body: Block, enlargement: f64) -> Block {
    let Some(caption) = caption else { return body };
    let caption = painter
        .paragraph(caption, Font::CAPTION, (body.size.width / enlargement).max(420.0))
        .scaled(enlargement);
    let width = body.size.width.max(caption.size.width);
    let mut block = caption.centred(width);
    block.add_below(body.centred(width), UNDER_CAPTION * enlargement);
    block
}

fn join(painter: &Painter<'_>, mut panels: Vec<Block>, beside: bool) -> Block {
    let largest = panels.iter().fold(Size::default(), |largest, panel| largest.max(panel.size));
    if !beside {
        panels = panels.into_iter().map(|panel| panel.centred(largest.width)).collect();
    }
    let (step, across) = if beside {
        (Point::new(BETWEEN / 2.0, 0.0), Point::new(0.0, largest.height))
    } else {
        (Point::new(0.0, BETWEEN / 2.0), Point::new(largest.width, 0.0))
    };
    let joined = panels.into_iter().reduce(|mut block, panel| {
        let end = if beside { Point::new(block.size.width, 0.0) } else { Point::new(0.0, block.size.height) };
        let rule = Item::Shape(
            Shape::line(Point::default(), across),
            Paint::stroke("rule", painter.theme.rule, 1.0),
        );
        block.add(Block::of(Size::default(), vec![rule]), end + step);
        block.add(panel, end + step * 2.0);
        block
    });
    joined.unwrap_or_default()
}
