//! Paints the panels of each frame as one block, under their captions.

use super::arrange::{Arranger, BETWEEN_PANELS, Placed, Placement, Stacking, measure};
use super::block::Block;
use super::node::NodeShape;
use super::overlays;
use super::painter::{Font, Painter};
use super::paper::Direction;
use super::scene::{Item, Paint, Shape};
use crate::base::error::Result;
use crate::base::geometry::{Point, Size};
use crate::present::figure::{Body, DiagramKind, Frame};
use crate::render::layout::{Flow, Goal, RankGaps, Room};

const UNDER_CAPTION: f64 = 7.0;
const LEAST_ENLARGEMENT: f64 = 0.85;
const MOST_ENLARGEMENT: f64 = 12.0;

/// The panels for a place among other things, where they are not enlarged and take no spare room.
pub fn panels(
    painter: &Painter<'_>,
    frames: &[Frame],
    direction: Direction,
    room: Room,
) -> Result<Vec<Block>> {
    panels_for(painter, frames, direction, &Goal { room, largest_scale: 1.0, rank_gaps: RankGaps::Roomy })
}

/// The panels of each frame as one block. All the blocks have one size.
/// The caption of a lone panel is left to the heading.
pub fn panels_for(
    painter: &Painter<'_>,
    frames: &[Frame],
    Direction(flow): Direction,
    goal: &Goal,
) -> Result<Vec<Block>> {
    let is_alike = |a: &Frame, b: &Frame| a.diagrams().zip(b.diagrams()).all(|(a, b)| a.shape == b.shape);
    let mut runs = frames.chunk_by(is_alike);
    let open = Manner { flow, shape: None };
    let (mut blocks, first) = arranged(painter, runs.next().unwrap_or_default(), open, goal)?;
    let Some(mut size) = blocks.first().map(|block| block.size) else { return Ok(blocks) };
    // Frames with a layout of their own keep the manner and the scale, unless that is a small one.
    let scale = size.scale_into(goal.room.size).min(goal.largest_scale);
    let room = Room { size: goal.room.size * (1.0 / scale), ..goal.room };
    let goal = Goal { room, largest_scale: (1.0 / scale).max(1.0), ..goal.clone() };
    for run in runs {
        let is_line = run[0].diagrams().any(|diagram| matches!(diagram.shape, DiagramKind::Numbers(_)));
        let (later, _) = arranged(painter, run, if is_line { open } else { first }, &goal)?;
        let factor = later[0].size.scale_into(room.size).min(goal.largest_scale);
        size = size.max(later[0].size * factor);
        blocks.extend(later.into_iter().map(|block| block.scaled(factor)));
    }
    Ok(blocks.into_iter().map(|block| block.centred_in(size)).collect())
}

/// How diagrams are drawn, as far as that is settled.
#[derive(Clone, Copy)]
struct Manner {
    flow: Option<Flow>,
    shape: Option<NodeShape>,
}

/// The blocks of frames that share their geometry, and the manner that was chosen for them.
fn arranged(
    painter: &Painter<'_>,
    frames: &[Frame],
    Manner { flow, shape }: Manner,
    goal: &Goal,
) -> Result<(Vec<Block>, Manner)> {
    let measured = measure(painter, frames, shape)?;
    let count = measured.len();
    let caption = |frame: &Frame, panel: usize| {
        let text = frame.panels[panel].caption.as_ref().filter(|_| count > 1)?;
        let width = goal.room.size.width / count as f64 - BETWEEN_PANELS;
        let mut block = painter.paragraph(text, Font::CAPTION, width);
        block.size.height += UNDER_CAPTION;
        Some(block)
    };
    let largest_caption = |panel: usize| {
        let sizes = frames.iter().filter_map(|frame| caption(frame, panel)).map(|block| block.size);
        sizes.fold(Size::default(), Size::max)
    };
    let mut captions: Vec<Size> = (0..count).map(largest_caption).collect();
    let tallest = captions.iter().map(|size| size.height).fold(0.0, f64::max);
    captions.iter_mut().for_each(|size| size.height = tallest);

    let mut placement = Arranger { painter, panels: &measured, captions: captions.clone(), goal }.best(flow);
    // Captions have one size on the page, so they grow by what the figure shrinks.
    let enlarged = if goal.room.is_exact {
        (1.0 / placement.scale.min(goal.largest_scale)).min(MOST_ENLARGEMENT)
    } else {
        enlargement(placement.scale)
    };
    let first_level = placement.first_level();
    let paint_body = |placed: &Placed<'_>, body: &Body, index: usize| match (placed, body) {
        (Placed::Diagram(measured, layout), Body::Diagram(diagram)) => {
            measured.paint(painter, layout, diagram, index)
        }
        (Placed::Table(measured, fit), Body::Table(table)) => measured.paint(painter, table, *fit, index),
        (Placed::Matrix(measured, across), Body::Matrix(matrix)) => measured.paint(painter, matrix, *across),
        (Placed::Chart(block), _) => Block::clone(block),
        _ => unreachable!("the frames of a figure have the same panels"),
    };
    let paint_frame = |placement: &Placement<'_>, frame: &Frame| {
        let body = |index: usize| paint_body(&placement.panels[index], &frame.panels[index].body, index);
        let bodies: Vec<Block> = (0..count).map(body).collect();
        let tallest = bodies.iter().map(|body| body.size.height).fold(0.0, f64::max);
        let captioned = bodies.into_iter().enumerate().map(|(index, body)| {
            let lowered = match (&placement.panels[index], first_level) {
                (Placed::Diagram(_, layout), Some(level)) => level - layout.levels[0],
                (Placed::Diagram(..), None) if placement.stacking == Stacking::Beside => {
                    (tallest - body.size.height) / 2.0
                }
                _ => 0.0,
            };
            let above = captions[index] * enlarged;
            let width = body.size.width.max(above.width);
            let mut block = caption(frame, index)
                .map_or_else(Block::default, |text| text.scaled(enlarged).centred(width));
            block.add(body.centred(width), Point::new(0.0, above.height + lowered));
            block
        });
        join(painter, captioned.collect(), placement.stacking, enlarged)
    };
    let mut blocks = Vec::with_capacity(frames.len());
    for (before, frame) in frames.first().into_iter().chain(frames).zip(frames) {
        for ((measured, layout), (before, diagram)) in
            placement.layouts_mut().zip(before.diagrams().zip(frame.diagrams()))
        {
            measured.redirect(painter, layout, before, diagram);
        }
        blocks.push(paint_frame(&placement, frame));
    }
    overlays::add(painter, frames, &mut blocks);
    let (flow, shape) =
        placement.layouts_mut().next().map(|(diagram, layout)| (layout.flow, diagram.shape)).unzip();
    Ok((blocks, Manner { flow, shape }))
}

/// The scale of the words round a figure that has no page, and would be shown at `scale` on a slide.
/// They grow to stay legible beside a large figure, and give way a little to a small one.
pub fn enlargement(scale: f64) -> f64 {
    (1.0 / scale).clamp(LEAST_ENLARGEMENT, 1.0).max(0.85 / scale).min(MOST_ENLARGEMENT)
}

fn join(painter: &Painter<'_>, panels: Vec<Block>, stacking: Stacking, enlarged: f64) -> Block {
    let largest = panels.iter().fold(Size::default(), |largest, panel| largest.max(panel.size));
    let half = BETWEEN_PANELS * enlarged / 2.0;
    let (step, across) = if stacking == Stacking::Beside {
        (Point::new(half, 0.0), Point::new(0.0, largest.height))
    } else {
        (Point::new(0.0, half), Point::new(largest.width, 0.0))
    };
    let mut panels = panels
        .into_iter()
        .map(|panel| if stacking == Stacking::Beside { panel } else { panel.centred(largest.width) });
    let Some(mut block) = panels.next() else { return Block::default() };
    for panel in panels {
        let end = if stacking == Stacking::Beside {
            Point::new(block.size.width, 0.0)
        } else {
            Point::new(0.0, block.size.height)
        };
        let rule = Item::Shape(
            Shape::line(Point::default(), across),
            Paint::stroke("rule", painter.theme.rule, enlarged),
        );
        block.add(Block::of(Size::default(), vec![rule]), end + step);
        block.add(panel, end + step * 2.0);
    }
    block
}
