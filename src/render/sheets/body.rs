//! Sets one exercise, for the sheet and the key together, so that they have one layout.

use super::text::{BODY, Sheet, WRITING_LINE};
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect, Size};
use crate::base::sentence::sentence;
use crate::present::exercises::{Exercise, Illustration};
use crate::present::figure::Frame;
use crate::render::draw::{Block, Direction, Font, Item, Paint, Shape, legend, panels};
use crate::render::layout::{Flow, Room};

const SMALLEST_TEXT: f64 = 8.0;
const TALLEST_FIGURE: f64 = 620.0;
/// The height that a figure is laid out for, so that two can share a page.
const USUAL_FIGURE: f64 = 220.0;
const SMALLEST_BOX: f64 = 120.0;
/// Where a page has room to spare, a box grows by this share and an answer gets these lines more.
const LARGER_BOX: f64 = 0.6;
const MORE_LINES: usize = 2;
const SMALLEST_WORKING: f64 = 48.0;
/// A figure with room to spare grows to this scale at most.
const LARGEST_SCALE: f64 = 1.2;

/// Something as the sheet has it and as the key has it.
pub type Pair = [Block; 2];

/// Adds a part under each of the two, and leaves them equally tall.
pub fn add_below(pair: &mut Pair, parts: Pair, gap: f64) {
    let height = parts[0].size.height.max(parts[1].size.height);
    for (block, mut part) in pair.iter_mut().zip(parts) {
        part.size.height = height;
        block.add_below(part, gap);
    }
}

pub fn twice(block: Block) -> Pair {
    [block.clone(), block]
}

/// All of an exercise that is below its prompt.
#[derive(Default)]
pub struct ExerciseBody {
    figures: Option<SetFigures>,
    /// What the key has in the place of the sheet's empty box.
    boxed: Option<SetFigures>,
    answer: Option<String>,
    /// The rows of a table that only the key has. It then has a layout of its own.
    pub explanation: Vec<Block>,
}

/// What an exercise has got of its page.
#[derive(Default)]
pub struct Allotment {
    pub figures: Pair,
    /// What the key has in the box.
    pub drawn: Block,
    pub box_height: f64,
    pub lines: usize,
}

/// A figure of the sheet and the key's, with one geometry and before they are scaled.
#[derive(Default)]
struct SetFigures {
    blocks: Pair,
    legends: Pair,
    /// The scale where room is short.
    least: f64,
}

impl SetFigures {
    /// They have the geometry of `frames[model]`, and shrink to `height` as far as their text allows.
    fn new(
        sheet: &Sheet<'_>,
        direction: Direction,
        frames: [Frame; 2],
        model: usize,
        height: f64,
    ) -> Result<Self> {
        let width = sheet.inner_width();
        let legends =
            frames.each_ref().map(|frame| legend(&sheet.painter, &frame.legend, width / 0.8).scaled(0.8));
        // Panels may stand one above the other.
        let room =
            Room { size: Size::new(width, USUAL_FIGURE * frames[0].panels.len() as f64), is_exact: true };
        let set =
            panels(&sheet.painter, &[frames[1 - model].clone(), frames[model].clone()], direction, room)?;
        let blocks = [0, 1].map(|side| set[usize::from(side == model)].clone());
        let readable = SMALLEST_TEXT
            / blocks.iter().filter_map(Block::smallest_text).fold(Font::POSITION.size, f64::min)
            + 0.001;
        let scale_into = |height: f64| blocks[0].size.scale_into(Size::new(width, height));
        if scale_into(TALLEST_FIGURE) < readable {
            return Err(Error::limit(sentence!("body.figures-text-would")));
        }
        let least = scale_into(height).min(1.0).max(readable);
        Ok(Self { blocks, legends, least })
    }

    fn height(&self) -> f64 {
        let legend = self.legends[0].size.height.max(self.legends[1].size.height);
        self.blocks[0].size.height * self.least + if legend > 0.0 { legend + 10.0 } else { 0.0 }
    }

    /// With up to `spare` more than the least height.
    fn grown(&self, width: f64, spare: f64) -> Pair {
        let size = self.blocks[0].size;
        let room = Size::new(width, size.height * self.least + spare);
        let mut pair = Pair::default();
        if size.height > 0.0 {
            let scale = size.scale_into(room).min(LARGEST_SCALE).max(self.least);
            add_below(&mut pair, self.blocks.clone().map(|block| block.scaled(scale).centred(width)), 0.0);
            add_below(&mut pair, self.legends.clone(), 10.0);
        }
        pair
    }
}

impl ExerciseBody {
    /// It fails with a limit if the exercise cannot be read on a page.
    pub fn new(sheet: &Sheet<'_>, direction: Direction, exercise: Exercise) -> Result<Self> {
        let wanted =
            exercise.is_sideways.map(|is_sideways| if is_sideways { Flow::Right } else { Flow::Down });
        if wanted.is_some() && direction.0.is_some_and(|flow| Some(flow) != wanted) {
            return Err(Error::limit(sentence!("body.figure-not-run")));
        }
        let direction = Direction(wanted.or(direction.0));
        let set = |frames, model, height| SetFigures::new(sheet, direction, frames, model, height).map(Some);
        let mut body = Self { answer: exercise.answer, ..Self::default() };
        if let Some(given) = exercise.given {
            body.figures = set([given.clone(), given], 0, USUAL_FIGURE)?;
        }
        match exercise.figure {
            Illustration::None => {}
            Illustration::Filled { question, key } => body.figures = set([question, key], 0, USUAL_FIGURE)?,
            Illustration::Restored { question, key } => body.figures = set([question, key], 1, USUAL_FIGURE)?,
            Illustration::Drawn(key) => body.boxed = set([key.clone(), key], 1, SMALLEST_BOX)?,
            Illustration::Explained(rows) => {
                body.boxed = Some(SetFigures::default());
                body.explanation = sheet.grid(&rows, None, sheet.inner_width());
            }
        }
        let prompt = sheet.painter.paragraph(&exercise.prompt, BODY, sheet.inner_width());
        if prompt.size.height + BODY.line_height() + body.height(sheet) > sheet.room().height {
            return Err(Error::limit(sentence!("body.exercise-taller-page")));
        }
        Ok(body)
    }

    /// The least height.
    pub fn height(&self, sheet: &Sheet<'_>) -> f64 {
        let parts = [
            self.figures.as_ref().map(SetFigures::height),
            self.boxed.as_ref().map(|key| self.box_height(key)),
            self.answer.as_ref().map(|answer| self.line_count(sheet, answer) as f64 * WRITING_LINE),
        ];
        parts.into_iter().flatten().map(|height| height + 8.0).sum()
    }

    fn box_height(&self, key: &SetFigures) -> f64 {
        key.height().max(if self.explanation.is_empty() { SMALLEST_BOX } else { SMALLEST_WORKING })
    }

    fn line_count(&self, sheet: &Sheet<'_>, answer: &str) -> usize {
        if self.explanation.is_empty() {
            sheet.written(answer).len().max(if self.has_box() { 1 } else { 2 })
        } else {
            1
        }
    }

    /// Its figure and its legend, before they are fitted to a page.
    pub fn unscaled(&self) -> Option<(&Pair, &Pair)> {
        self.figures.as_ref().map(|figures| (&figures.blocks, &figures.legends))
    }

    /// The same for what the key draws in the box.
    pub fn drawn(&self) -> Option<&Block> {
        self.boxed.as_ref().map(|key| &key.blocks[1]).filter(|block| block.size.height > 0.0)
    }

    pub fn has_box(&self) -> bool {
        self.boxed.is_some()
    }

    /// How much of a page's spare height it can use, against the others.
    pub fn appetite(&self) -> f64 {
        if self.has_box() { 4.0 } else { 1.0 + f64::from(u8::from(self.figures.is_some())) }
    }

    /// Puts it below `pair`. Its figure takes what it can of `spare`, and the rest is to write or draw in.
    pub fn add_to(&self, pair: &mut Pair, sheet: &Sheet<'_>, mut spare: f64) -> Allotment {
        let (width, mut got) = (sheet.inner_width(), Allotment::default());
        if let Some(figures) = &self.figures {
            let grown = figures.grown(width, if self.has_box() { 0.0 } else { spare });
            spare -= grown[0].size.height - figures.height();
            got.figures.clone_from(&grown);
            add_below(pair, grown, 8.0);
        }
        if let Some(key) = &self.boxed {
            let size = Size::new(
                width,
                self.box_height(key) + spare.min(LARGER_BOX * self.box_height(key).max(SMALLEST_BOX)),
            );
            let outline = Shape::Box(Rect::from_corner(Point::default(), size), 4.0);
            let paint = Paint::stroke("rule", sheet.painter.theme.rule, 0.7);
            let [_, drawn] = key.grown(width, size.height - key.height());
            (got.drawn, got.box_height) = (drawn.clone(), size.height);
            add_below(pair, [Block::of(size, vec![Item::Shape(outline, paint)]), drawn], 8.0);
        }
        if let Some(answer) = &self.answer {
            let more = if self.has_box() { 0 } else { MORE_LINES.min((spare / WRITING_LINE) as usize) };
            got.lines = self.line_count(sheet, answer) + more;
            add_below(pair, sheet.lines(answer, got.lines), 8.0);
        }
        got
    }

    /// Puts the key's part below `block`, without the room to write in.
    pub fn add_answer_to(&self, block: &mut Block, sheet: &Sheet<'_>) {
        for [_, key] in
            self.figures.iter().chain(&self.boxed).map(|figures| figures.grown(sheet.inner_width(), 0.0))
        {
            block.add_below(key, 8.0);
        }
        self.answer.iter().for_each(|answer| block.add_below(sheet.answer(answer), 6.0));
    }
}
