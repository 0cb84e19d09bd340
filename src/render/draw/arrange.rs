//! Chooses the nodes' shape, the direction, the place of the panels and the gaps that make the text largest.
//!
//! Every combination is first rated by its size with the tightest gaps, which is quick and can only
//! flatter it. Then they are laid out, the most promising first, until none that is left could win.

use super::align::{common_pitches, first_level};
use super::block::Block;
use super::chart;
use super::diagram::MeasuredDiagram;
use super::matrix::MeasuredMatrix;
use super::node::NodeShape;
use super::painter::Painter;
use super::table::{MeasuredTable, TableFit};
use crate::base::error::Result;
use crate::base::geometry::Size;
use crate::present::figure::{Body, Diagram, Frame, Node};
use crate::render::layout::{Finish, Flow, Goal, Layout, Method, RankGaps, Room};

/// In points on the page, as the captions are.
pub const BETWEEN_PANELS: f64 = 24.0;
/// Panels are easier to compare side by side, and a node reads best in one line.
const IN_A_COLUMN: f64 = 0.85;
const UNUSUAL_SHAPE: f64 = 0.97;
const CRAMPED_CAPTIONS: f64 = 0.7;
const COLUMN_ON_WIDE_PAGE: f64 = 0.75;
/// How many nodes and edges may be laid out in all, once two combinations have been tried.
const WORK: usize = 900;
/// What level ranks and wider gaps may cost in scale.
const TOLERANCE: f64 = 0.95;

/// A panel as all frames have it.
pub enum MeasuredPanel {
    /// With each shape of node that is worth a try.
    Diagram(Vec<MeasuredDiagram>, Vec<Method>),
    Table(MeasuredTable),
    Matrix(MeasuredMatrix),
    Chart(Block),
}

/// A panel with everything chosen.
pub enum Placed<'a> {
    Diagram(&'a MeasuredDiagram, Layout),
    Table(&'a MeasuredTable, TableFit),
    /// With the number of tables side by side.
    Matrix(&'a MeasuredMatrix, usize),
    Chart(&'a Block),
}

pub struct Placement<'a> {
    pub panels: Vec<Placed<'a>>,
    pub stacking: Stacking,
    /// At which the whole fits its room.
    pub scale: f64,
}

/// Where a panel stands from the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stacking {
    Beside,
    Below,
}

#[derive(Clone, Copy)]
struct Choices {
    shape: usize,
    method: usize,
    flow: Flow,
    stacking: Stacking,
}

/// A combination that has not been laid out yet.
struct Candidate {
    choices: Choices,
    /// The scale with the tightest gaps, and each panel's part of the room at that scale.
    scale: f64,
    rooms: Vec<Size>,
    appeal: f64,
}

/// `shape: None` leaves the nodes' shape open.
pub fn measure(
    painter: &Painter<'_>,
    frames: &[Frame],
    shape: Option<NodeShape>,
) -> Result<Vec<MeasuredPanel>> {
    let nodes: Vec<&Node> =
        frames.iter().flat_map(Frame::diagrams).flat_map(|diagram| &diagram.nodes).collect();
    let shapes = shape.map_or_else(|| NodeShape::suited_to(&nodes), |shape| vec![shape]);
    let measure_panel = |panel: usize| {
        let (mut diagrams, mut tables, mut matrices): (Vec<&Diagram>, _, _) =
            (Vec::new(), Vec::new(), Vec::new());
        for frame in frames {
            match &frame.panels[panel].body {
                Body::Diagram(diagram) => diagrams.push(diagram),
                Body::Table(table) => tables.push(table),
                Body::Matrix(matrix) => matrices.push(matrix),
                Body::Chart(chart) => return Ok(MeasuredPanel::Chart(chart::paint(painter, chart))),
            }
        }
        if !matrices.is_empty() {
            return Ok(MeasuredPanel::Matrix(MeasuredMatrix::new(painter, &matrices)));
        }
        if diagrams.is_empty() {
            return Ok(MeasuredPanel::Table(MeasuredTable::new(painter, &tables)));
        }
        let shaped: Vec<_> =
            shapes.iter().map(|&shape| MeasuredDiagram::new(painter, &diagrams, shape)).collect();
        let methods = Method::all_for(shaped[0].sketch(Flow::Down), painter.finish)?;
        Ok(MeasuredPanel::Diagram(shaped, methods))
    };
    (0..frames.last().map_or(0, |model| model.panels.len())).map(measure_panel).collect()
}

impl MeasuredPanel {
    fn diagram(&self, choices: Choices) -> Option<(&MeasuredDiagram, &Method)> {
        let Self::Diagram(shaped, methods) = self else { return None };
        Some((&shaped[choices.shape], &methods[choices.method.min(methods.len() - 1)]))
    }
}

impl Placement<'_> {
    fn layouts(&self) -> impl Iterator<Item = (&MeasuredDiagram, &Layout)> {
        self.panels.iter().filter_map(|panel| match panel {
            Placed::Diagram(diagram, layout) => Some((*diagram, layout)),
            _ => None,
        })
    }

    pub fn layouts_mut(&mut self) -> impl Iterator<Item = (&MeasuredDiagram, &mut Layout)> {
        self.panels.iter_mut().filter_map(|panel| match panel {
            Placed::Diagram(diagram, layout) => Some((*diagram, layout)),
            _ => None,
        })
    }

    /// Where the first rank of each diagram goes, if they stand side by side.
    pub fn first_level(&self) -> Option<f64> {
        first_level(&self.layouts().map(|(_, layout)| layout).collect::<Vec<_>>())
            .filter(|_| self.stacking == Stacking::Beside)
    }
}

/// The mean of some factors, each weighted by the size of its diagram.
fn weighted<'a>(factors: impl Iterator<Item = (&'a MeasuredDiagram, f64)>) -> f64 {
    let (sum, weight) = factors.fold((0.0, 0.0), |(sum, all), (diagram, factor)| {
        let weight = diagram.sketch(Flow::Down).nodes.len() as f64;
        (sum + weight * factor, all + weight)
    });
    if weight > 0.0 { sum / weight } else { 1.0 }
}

/// The search for the best placement of some panels.
pub struct Arranger<'a> {
    pub painter: &'a Painter<'a>,
    pub panels: &'a [MeasuredPanel],
    /// What each panel's caption takes on the page, where it has one size whatever the scale.
    pub captions: Vec<Size>,
    pub goal: &'a Goal,
}

impl<'a> Arranger<'a> {
    /// `flow: None` leaves the direction open. Diagrams all run the same way, to be compared.
    pub fn best(&self, flow: Option<Flow>) -> Placement<'a> {
        let mut candidates: Vec<Candidate> =
            self.combinations(flow).into_iter().map(|choices| self.candidate(choices)).collect();
        let hope = |candidate: &Candidate| candidate.appeal * self.goal.worth(candidate.scale);
        candidates.sort_by(|a, b| hope(b).total_cmp(&hope(a)));

        let is_alone = self.panels.len() == 1;
        let trial = |candidate: &Candidate| {
            let placement = if is_alone {
                self.place(candidate, self.goal)
            } else {
                self.place(candidate, &self.goal_for(candidate.scale, RankGaps::Tight))
            };
            (candidate.appeal * self.rate(&placement), placement)
        };
        let (mut chosen, (mut rating, mut best)) = (&candidates[0], trial(&candidates[0]));
        let items = best.layouts().map(|(_, layout)| layout.centres.len() + layout.routes.len());
        let mut others: Vec<&Candidate> = candidates[1..].iter().collect();
        // If few can be tried, the other direction comes first: its gaps may turn out quite differently.
        others.sort_by_key(|other| other.choices.flow == chosen.choices.flow);
        let work = if self.painter.finish == Finish::Rough { 0 } else { WORK };
        let mut trials_left = (work / items.sum::<usize>().max(1)).max(1);
        for other in others {
            if trials_left > 0 && hope(other) > rating {
                trials_left -= 1;
                let (other_rating, placement) = trial(other);
                if other_rating > rating {
                    (chosen, rating, best) = (other, other_rating, placement);
                }
            }
        }
        if is_alone { best } else { self.spread_ranks(chosen, best) }
    }

    fn combinations(&self, flow: Option<Flow>) -> Vec<Choices> {
        let (mut shapes, mut methods) = (1, 1);
        for panel in self.panels {
            if let MeasuredPanel::Diagram(shaped, all) = panel {
                (shapes, methods) = (shaped.len(), all.len().max(methods));
            }
        }
        let flows = flow.map_or(vec![Flow::Down, Flow::Right], |flow| vec![flow]);
        let mut all = Vec::new();
        for &stacking in [Stacking::Beside, Stacking::Below].iter().take(self.panels.len().max(1)) {
            for (&flow, method) in
                flows.iter().flat_map(|flow| (0..methods).map(move |method| (flow, method)))
            {
                all.extend((0..shapes).map(|shape| Choices { shape, method, flow, stacking }));
            }
        }
        all
    }

    /// The goal for one of several panels, which will be shown at no more than `scale`.
    fn goal_for(&self, scale: f64, rank_gaps: RankGaps) -> Goal {
        let room = Room { is_exact: true, ..self.goal.room };
        Goal { room, largest_scale: scale.min(self.goal.largest_scale), rank_gaps }
    }

    /// The room that each panel has if all have the same.
    fn even_share(&self, stacking: Stacking) -> Goal {
        let (Size { width, height }, count) = (self.goal.room.size, self.panels.len() as f64);
        let size = if stacking == Stacking::Beside {
            Size::new(width / count, height)
        } else {
            Size::new(width, height / count)
        };
        Goal { room: Room { size, ..self.goal.room }, ..self.goal.clone() }
    }

    fn candidate(&self, choices: Choices) -> Candidate {
        let Choices { flow, stacking, .. } = choices;
        let share = self.even_share(stacking);
        let gutter = |panel: &MeasuredPanel| {
            panel
                .diagram(choices)
                .map_or(Size::default(), |(diagram, _)| diagram.levels.likely_gutter(self.painter, flow))
        };
        let least = |panel: &MeasuredPanel| match panel {
            MeasuredPanel::Table(table) => table.size(table.best_fit(&share)),
            MeasuredPanel::Matrix(matrix) => matrix.size(matrix.best_across(&share)),
            MeasuredPanel::Chart(block) => block.size,
            MeasuredPanel::Diagram(..) => {
                panel.diagram(choices).map_or(Size::default(), |(diagram, method)| {
                    method.least_size(diagram.sketch(flow), flow, &share)
                })
            }
        };
        let sizes: Vec<Size> = self.panels.iter().map(|panel| least(panel) + gutter(panel)).collect();
        let scale = self.scale(&sizes, stacking);

        let (room, shown) = (self.goal.room.size, scale.min(self.goal.largest_scale));
        let between = BETWEEN_PANELS * (self.panels.len() as f64 - 1.0);
        let total = self.total(&sizes, stacking, scale);
        let rooms = self.panels.iter().zip(&sizes).zip(&self.captions).map(|((panel, &size), caption)| {
            let own = captioned(size * scale, *caption);
            let part = if stacking == Stacking::Beside {
                Size::new(own.width * (room.width - between) / (total.width - between), room.height)
            } else {
                Size::new(room.width, own.height * (room.height - between) / (total.height - between))
            };
            let gutter = gutter(panel) * shown;
            Size::new(part.width - gutter.width, part.height - caption.height - gutter.height)
        });

        let diagrams = self.panels.iter().filter_map(|panel| panel.diagram(choices));
        let appeal = weighted(diagrams.map(|(diagram, method)| (diagram, diagram.appeal(method, flow))))
            * if stacking == Stacking::Beside { 1.0 } else { IN_A_COLUMN }
            * if choices.shape == 0 { 1.0 } else { UNUSUAL_SHAPE };
        Candidate { choices, scale, rooms: rooms.collect(), appeal }
    }

    /// Lays each panel out for `goal`, in its own part of the room.
    fn place(&self, candidate: &Candidate, goal: &Goal) -> Placement<'a> {
        let choices = candidate.choices;
        let (mut panels, mut sizes) = (Vec::new(), Vec::new());
        for (panel, &size) in self.panels.iter().zip(&candidate.rooms) {
            if let Some((diagram, method)) = panel.diagram(choices) {
                let goal = Goal { room: Room { size, ..goal.room }, ..goal.clone() };
                let layout = diagram.lay_out(method, choices.flow, &goal);
                sizes.push(diagram.levels.paint(self.painter, &layout).0.size);
                panels.push(Placed::Diagram(diagram, layout));
            } else if let MeasuredPanel::Table(table) = panel {
                let mut fit = table.best_fit(&self.even_share(choices.stacking));
                if goal.rank_gaps == RankGaps::Filling && self.are_loose_tables() {
                    fit = table.spread(fit, size.height / goal.largest_scale);
                }
                sizes.push(table.size(fit));
                panels.push(Placed::Table(table, fit));
            } else if let MeasuredPanel::Matrix(matrix) = panel {
                let across = matrix.best_across(&self.even_share(choices.stacking));
                sizes.push(matrix.size(across));
                panels.push(Placed::Matrix(matrix, across));
            } else if let MeasuredPanel::Chart(block) = panel {
                sizes.push(block.size);
                panels.push(Placed::Chart(block));
            }
        }
        Placement { panels, stacking: choices.stacking, scale: self.scale(&sizes, choices.stacking) }
    }

    /// Tables side by side would be a thin strip, so their rows take the spare height.
    fn are_loose_tables(&self) -> bool {
        let is_loose =
            |panel: &MeasuredPanel| matches!(panel, MeasuredPanel::Table(table) if table.is_loose());
        self.panels.len() > 1 && self.panels.iter().all(is_loose)
    }

    fn rate(&self, placement: &Placement<'_>) -> f64 {
        let clarity = placement.layouts().map(|(diagram, layout)| {
            let captions =
                if diagram.levels.are_cramped(self.painter, layout) { CRAMPED_CAPTIONS } else { 1.0 };
            let (Size { width, height }, room) = (layout.size, self.goal.room.size);
            let is_column = self.panels.len() == 1 && height > 3.0 * width && room.width > room.height;
            (diagram, captions * if is_column { COLUMN_ON_WIDE_PAGE } else { 1.0 } / (1.0 + layout.doubt))
        });
        self.goal.worth(placement.scale) * weighted(clarity)
    }

    /// Gives the length that `tight` leaves spare to the gaps between ranks, with the ranks level if they can be.
    fn spread_ranks(&self, candidate: &Candidate, tight: Placement<'a>) -> Placement<'a> {
        let scale = tight.scale.min(self.goal.largest_scale);
        let height = candidate.rooms.iter().map(|room| room.height).fold(f64::INFINITY, f64::min) / scale;
        let most_added = if self.goal.rank_gaps == RankGaps::Filling { 60.0 } else { 18.0 };
        let layouts: Vec<&Layout> = tight.layouts().map(|(_, layout)| layout).collect();
        let level =
            common_pitches(&layouts, height, most_added).filter(|_| tight.stacking == Stacking::Beside);
        let level = level.map(|pitches| self.goal_for(candidate.scale, RankGaps::Pitches(pitches)));
        let goals = level.into_iter().chain([self.goal_for(scale, self.goal.rank_gaps.clone())]);
        let mut spread = goals.map(|goal| self.place(candidate, &goal));
        spread.find(|placement| placement.scale >= TOLERANCE * scale).unwrap_or(tight)
    }

    /// What panels of these sizes take on the page at this scale, with their captions.
    fn total(&self, sizes: &[Size], stacking: Stacking, scale: f64) -> Size {
        let panels =
            sizes.iter().zip(&self.captions).map(|(&size, &caption)| captioned(size * scale, caption));
        let joined = panels.reduce(|all, next| {
            if stacking == Stacking::Beside {
                Size::new(all.width + BETWEEN_PANELS + next.width, all.height.max(next.height))
            } else {
                Size::new(all.width.max(next.width), all.height + BETWEEN_PANELS + next.height)
            }
        });
        joined.unwrap_or(self.goal.room.size)
    }

    /// The largest scale at which panels of these sizes fit the room.
    fn scale(&self, sizes: &[Size], stacking: Stacking) -> f64 {
        let room = self.goal.room.size;
        let mut high = sizes.iter().fold(Size::new(1.0, 1.0), |all, &size| all.max(size)).scale_into(room);
        // Captions that leave no room at all are shrunk with the rest.
        let mut low = high / (4 * sizes.len().max(1)) as f64;
        for _ in 0..20 {
            let middle = (low + high) / 2.0;
            let fits = self.total(sizes, stacking, middle).scale_into(room) >= 1.0;
            (low, high) = if fits { (middle, high) } else { (low, middle) };
        }
        low
    }
}

fn captioned(body: Size, caption: Size) -> Size {
    Size::new(body.width.max(caption.width), body.height + caption.height)
}
