//! Sets one exercise, for the sheet and the key together, so that they have one layout.

use super::text::{BODY, Sheet, WRITING_LINE};
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect, Size};
use crate::present::exercises::{Exercise, Illustration};
use crate::present::figure::{Frame, Key};
use crate::render::draw::{Block, Direction, Font, Item, Paint, Shape, legend, panels};
use crate::render::layout::Room;

const SMALLEST_TEXT: f64 = 8.0;
const TALLEST_FIGURE: f64 = 560.0;
/// The height that a figure is laid out for, so that two can share a page.
const USUAL_FIGURE: f64 = 300.0;
const SMALLEST_BOX: f64 = 150.0;
const SMALLEST_WORKING: f64 = 48.0;
const MOST_SPARE_LINES: usize = 6;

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
    figures: Pair,
    /// The least height of the sheet's empty box, and what the key has in its place.
    boxed: Option<(f64, Block)>,
    answer: Option<String>,
    /// The rows of a table that only the key has. It then has a layout of its own.
    pub explanation: Vec<Block>,
}

impl ExerciseBody {
    /// It fails with a limit if the exercise cannot be read on a page.
    pub fn new(sheet: &Sheet<'_>, direction: Direction, exercise: Exercise) -> Result<Self> {
        let mut body = Self { answer: exercise.answer, ..Self::default() };
        if let Some(given) = exercise.given {
            let [figure] = figures(sheet, direction, [&given])?;
            body.add(sheet, twice(figure), [&given.legend; 2]);
        }
        match exercise.figure {
            Illustration::None => {}
            Illustration::Filled { question, key } => {
                let [solved, blank] = figures(sheet, direction, [&key, &question])?;
                body.add(sheet, [blank, solved], [&question.legend, &key.legend]);
            }
            Illustration::Restored { question, key } => {
                body.add(
                    sheet,
                    figures(sheet, direction, [&question, &key])?,
                    [&question.legend, &key.legend],
                );
            }
            Illustration::Drawn(key) => {
                let [mut figure] = figures(sheet, direction, [&key])?;
                figure.add_below(small_legend(sheet, &key.legend), 10.0);
                body.boxed = Some((figure.size.height.max(SMALLEST_BOX), figure));
            }
            Illustration::Explained(rows) => {
                body.boxed = Some((SMALLEST_WORKING, Block::default()));
                body.explanation = sheet.grid(&rows, None, sheet.inner_width());
            }
        }
        let prompt = sheet.painter.paragraph(&exercise.prompt, BODY, sheet.inner_width());
        if prompt.size.height + BODY.line_height() + body.height(sheet) > sheet.room().height {
            return Err(Error::limit("the exercise is taller than a page"));
        }
        Ok(body)
    }

    fn add(&mut self, sheet: &Sheet<'_>, figures: Pair, legends: [&Vec<Key>; 2]) {
        add_below(&mut self.figures, figures, 10.0);
        add_below(&mut self.figures, legends.map(|keys| small_legend(sheet, keys)), 10.0);
    }

    /// The least height.
    pub fn height(&self, sheet: &Sheet<'_>) -> f64 {
        let parts = [
            Some(self.figures[0].size.height).filter(|&height| height > 0.0),
            self.boxed.as_ref().map(|&(height, _)| height),
            self.answer.as_ref().map(|answer| self.line_count(sheet, answer) as f64 * WRITING_LINE),
        ];
        parts.into_iter().flatten().map(|height| height + 8.0).sum()
    }

    fn line_count(&self, sheet: &Sheet<'_>, answer: &str) -> usize {
        if self.explanation.is_empty() { sheet.written(answer).len().max(2) } else { 1 }
    }

    pub fn has_box(&self) -> bool {
        self.boxed.is_some()
    }

    pub fn has_lines(&self) -> bool {
        self.answer.is_some()
    }

    /// Puts it below `pair`, with up to `spare` more height to write or draw in.
    pub fn add_to(&self, pair: &mut Pair, sheet: &Sheet<'_>, spare: f64) {
        add_below(pair, self.figures.clone(), 8.0);
        if let Some((least, key)) = &self.boxed {
            let size = Size::new(sheet.inner_width(), least + spare);
            let outline = Shape::Box(Rect::from_corner(Point::default(), size), 4.0);
            let paint = Paint::stroke("rule", sheet.painter.theme.rule, 0.7);
            add_below(pair, [Block::of(size, vec![Item::Shape(outline, paint)]), key.clone()], 8.0);
        }
        if let Some(answer) = &self.answer {
            let more = if self.has_box() { 0 } else { MOST_SPARE_LINES.min((spare / WRITING_LINE) as usize) };
            add_below(pair, sheet.lines(answer, self.line_count(sheet, answer) + more), 8.0);
        }
    }

    /// Puts the key's part below `block`, without the room to write in.
    pub fn add_answer_to(&self, block: &mut Block, sheet: &Sheet<'_>) {
        block.add_below(self.figures[1].clone(), 8.0);
        self.boxed.iter().for_each(|(_, key)| block.add_below(key.clone(), 8.0));
        self.answer.iter().for_each(|answer| block.add_below(sheet.answer(answer), 6.0));
    }
}

fn small_legend(sheet: &Sheet<'_>, keys: &[Key]) -> Block {
    legend(&sheet.painter, keys, sheet.inner_width() / 0.8).scaled(0.8)
}

/// The frames, with the geometry of the last, as large as the page allows.
fn figures<const N: usize>(
    sheet: &Sheet<'_>,
    direction: Direction,
    frames: [&Frame; N],
) -> Result<[Block; N]> {
    let width = sheet.inner_width();
    let room = Room { size: Size::new(width, USUAL_FIGURE), is_exact: true };
    let blocks = panels(&sheet.painter, &frames.map(Frame::clone), direction, room)?;
    let least = SMALLEST_TEXT
        / blocks.iter().filter_map(Block::smallest_text).fold(Font::POSITION.size, f64::min)
        + 0.001;
    let scale_into = |height: f64| blocks[0].size.scale_into(Size::new(width, height));
    if scale_into(TALLEST_FIGURE) < least {
        return Err(Error::limit("the figure's text would be under 8 pt"));
    }
    let scale = scale_into(USUAL_FIGURE).min(1.0).max(least);
    Ok(std::array::from_fn(|frame| blocks[frame].clone().scaled(scale).centred(width)))
}
