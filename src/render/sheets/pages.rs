//! Sets exercises on pages. The sheet and the key are set together, so they have one layout.

use std::rc::Rc;

use crate::analysis::Analysis;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect, Size};
use crate::base::language::Language;
use crate::base::text::shortened;
use crate::present::exercises::{Exercise, Illustration, start_board};
use crate::present::figure::Frame;
use crate::present::options::Options;
use crate::present::subject::Subject;
use crate::present::wording::game_name;
use crate::present::wording::rules_in_words;
use crate::render::draw::{
    Anchor, Block, Direction, Font, Item, Page, Paint, Painter, Paper, Scene, Shape, legend, panels,
};
use crate::render::layout::Room;
use crate::rules::Scope;

const MARGIN: f64 = 44.0;
const SMALLEST_TEXT: f64 = 8.0;
const NUMBER_WIDTH: f64 = 20.0;
const WRITING_LINE: f64 = 22.0;
const BETWEEN_EXERCISES: f64 = 20.0;
const TALLEST_FIGURE: f64 = 560.0;
/// The height that a figure is laid out for, so that two can share a page.
const USUAL_FIGURE: f64 = 330.0;
const LONGEST_TITLE: usize = 200;
const LONGEST_RULES: usize = 2000;
const HEADING: Font = Font { size: 16.0, ..Font::TITLE };
const BODY: Font = Font { name: "body", size: 10.5, ..Font::POSITION };
const STRONG: Font = Font { name: "strong", bold: true, ..BODY };

/// Something as the sheet has it and as the key has it.
type Pair = [Block; 2];

/// An exercise, all but its number.
pub type Printed = Rc<Pair>;

pub struct Printer<'a> {
    pub painter: Painter<'a>,
    pub paper: Paper,
    pub direction: Direction,
    pub language: &'static Language,
    /// Otherwise a later exercise may move up into a gap, which saves paper.
    pub keeps_order: bool,
}

/// Adds a part under each of the two, and leaves them equally tall.
fn add_below(pair: &mut Pair, parts: Pair, gap: f64) {
    let height = parts[0].size.height.max(parts[1].size.height);
    for (block, mut part) in pair.iter_mut().zip(parts) {
        part.size.height = height;
        block.add_below(part, gap);
    }
}

fn twice(block: Block) -> Pair {
    [block.clone(), block]
}

impl Printer<'_> {
    fn room(&self) -> Size {
        Size::new(self.paper.size().width - 2.0 * MARGIN, self.paper.size().height - 2.0 * MARGIN)
    }

    /// It fails with a limit if the exercise cannot be read on a page.
    pub fn print(&self, subject: &Subject<'_>, exercise: Exercise) -> Result<Printed> {
        let (language, width) = (self.language, self.room().width - NUMBER_WIDTH);
        let exercise_has_no_figure = exercise.size().is_none();
        let sweep = &subject.analysis.sweep;
        let swept = sweep.axes.iter().enumerate().filter(|(_, axis)| axis.scope == Scope::Rules);
        let settings = swept.map(|(index, axis)| {
            format!("{} = {}", axis.name, sweep.value(index, subject.index.unwrap_or(0)))
        });
        let start: Vec<String> =
            std::iter::once(subject.start.graph().name(subject.start.id)?).chain(settings).collect();
        let start =
            language.say("worksheet.start", &[("position", &start.join(&language.text("list.semicolon")))]);
        let mut pair = twice(self.painter.paragraph(&language.join(&[start, exercise.prompt]), BODY, width));

        if exercise_has_no_figure && let Some(board) = start_board(subject)? {
            let [board] = self.figures([&board], width)?;
            add_below(&mut pair, twice(board), 8.0);
        }
        let (figures, keys) = match exercise.figure {
            Illustration::None => Default::default(),
            Illustration::Filled { question, key } => {
                let [key_figure, figure] = self.figures([&key, &question], width)?;
                ([figure, key_figure], [question.legend, key.legend])
            }
            Illustration::Restored { question, key } => {
                (self.figures([&question, &key], width)?, Default::default())
            }
            Illustration::Drawn(key) => {
                let [figure] = self.figures([&key], width)?;
                // Rounded up, so that the box tells little of what goes into it.
                let size = Size::new(width, (figure.size.height / 120.0).ceil().max(2.0) * 120.0);
                let outline = Shape::Box(Rect::from_corner(Point::default(), size), 4.0);
                let empty = Block::of(
                    size,
                    vec![Item::Shape(outline, Paint::stroke("rule", self.painter.theme.rule, 0.7))],
                );
                ([empty, figure], [Vec::new(), key.legend])
            }
        };
        add_below(&mut pair, figures, 10.0);
        add_below(&mut pair, keys.map(|keys| legend(&self.painter, &keys, width / 0.8).scaled(0.8)), 10.0);
        if let Some(answer) = exercise.answer {
            add_below(&mut pair, self.lines(&answer, width), 6.0);
        }
        match pair[0].size.height <= self.room().height {
            true => Ok(Rc::new(pair)),
            false => Err(Error::limit("the exercise is taller than a page")),
        }
    }

    /// The frames, with the geometry of the last, as large as the page allows.
    fn figures<const N: usize>(&self, frames: [&Frame; N], width: f64) -> Result<[Block; N]> {
        let blocks = panels(
            &self.painter,
            &frames.map(Frame::clone),
            self.direction,
            Room { size: Size::new(width, USUAL_FIGURE), is_exact: true },
        )?;
        let least = SMALLEST_TEXT
            / blocks.iter().filter_map(Block::smallest_text).fold(Font::POSITION.size, f64::min)
            + 0.001;
        let scale_into = |height: f64| blocks[0].size.scale_into(Size::new(width, height));
        if scale_into(TALLEST_FIGURE) < least {
            return Err(Error::limit("the figure's text would be under 8 pt"));
        }
        let scale = scale_into(USUAL_FIGURE).clamp(least, 1.0);
        let mut blocks = blocks.into_iter();
        Ok(std::array::from_fn(|_| blocks.next().unwrap_or_default().scaled(scale).centred(width)))
    }

    /// Lines to write on, and the same with the answer on them.
    fn lines(&self, answer: &str, width: f64) -> Pair {
        let written = self.painter.wrap(answer, STRONG, width);
        let count = written.len().max(2);
        let foot = |line: usize| Point::new(0.0, (line + 1) as f64 * WRITING_LINE);
        let rules: Vec<Item> = (0..count).map(|line| self.rule(foot(line), width)).collect();
        let text = |(line, text): (usize, &String)| {
            self.painter.text(text, STRONG, foot(line) - Point::new(0.0, 8.0), Anchor::Start)
        };
        let filled = rules.iter().cloned().chain(written.iter().enumerate().map(text)).collect();
        [rules, filled].map(|items| Block::of(Size::new(width, count as f64 * WRITING_LINE), items))
    }

    fn rule(&self, from: Point, length: f64) -> Item {
        Item::Shape(
            Shape::line(from, from + Point::new(length, 0.0)),
            Paint::stroke("rule", self.painter.theme.rule, 0.7),
        )
    }

    /// The heading, the lines for name and date, and the rules in words.
    fn head(&self, subject: &Subject<'_>, titles: &[String; 2], variant: Option<&str>) -> Pair {
        let (language, width, painter) = (self.language, self.room().width, &self.painter);
        let variant_width = variant.map_or(0.0, |variant| painter.width(variant, STRONG) + 12.0);
        let mut pair = Pair::default();
        add_below(
            &mut pair,
            titles.clone().map(|title| painter.paragraph(&title, HEADING, width - variant_width)),
            0.0,
        );
        for block in &mut pair {
            let label =
                variant.map(|variant| painter.text(variant, STRONG, Point::new(width, 12.0), Anchor::End));
            block.add(Block::of(Size::default(), label.into_iter().collect()), Point::default());
        }

        let mut fields = Vec::new();
        for (key, left, right) in
            [("worksheet.name", 0.0, 0.62 * width), ("worksheet.date", 0.66 * width, width)]
        {
            let (label, y) = (language.text(key), 10.0);
            let begin = left + painter.width(&label, BODY) + 6.0;
            fields.extend([
                painter.text(&label, BODY, Point::new(left, y), Anchor::Start),
                self.rule(Point::new(begin, y + 6.0), right - begin),
            ]);
        }
        add_below(&mut pair, twice(Block::of(Size::new(width, 18.0), fields)), 10.0);

        let (identity, search) = (&subject.analysis.identity, &subject.analysis.search);
        let mut rules = rules_in_words(identity, &subject.arguments(), language);
        // A rule file's comment may go on to give the solution away.
        rules.truncate(1);
        rules.extend(search.misere.then(|| language.text("worksheet.misere")));
        rules.extend(identity.built_in.then(|| language.text(&format!("game.{}.position", identity.name))));
        rules.extend(search.symmetry.then(|| language.text("worksheet.symmetry")));
        rules.extend(search.horizon.map(|moves| language.count("worksheet.horizon", moves)));
        if !rules.is_empty() {
            let text = language
                .say("worksheet.rules", &[("rules", &shortened(&language.join(&rules), LONGEST_RULES))]);
            add_below(&mut pair, twice(painter.paragraph(&text, BODY, width)), 12.0);
        }
        pair
    }

    /// The sheet and the key. Each variant begins on a new page.
    pub fn scenes(&self, analysis: &Analysis, options: &Options, variants: Vec<Vec<Printed>>) -> [Scene; 2] {
        let (language, subject) = (self.language, Subject::whole(analysis, options));
        let name = shortened(
            &options.title.clone().unwrap_or_else(|| game_name(&analysis.identity, language)),
            LONGEST_TITLE,
        );
        let titles = [name.clone(), language.say("worksheet.key", &[("title", &name)])];
        let mut pages: Vec<Pair> = Vec::new();
        for (index, exercises) in variants.iter().enumerate() {
            let variant =
                (variants.len() > 1).then(|| language.say("worksheet.variant", &[("n", &(index + 1))]));
            let own = self.paginate(self.head(&subject, &titles, variant.as_deref()), exercises);
            let count = own.len();
            pages.extend(own.into_iter().enumerate().map(|(page, pair)| {
                let footer = variant
                    .iter()
                    .cloned()
                    .chain([format!("{}/{count}", page + 1)])
                    .collect::<Vec<String>>()
                    .join(" · ");
                pair.map(|body| self.framed(body, &footer))
            }));
        }
        let (size, background) = (self.paper.size(), self.painter.theme.background);
        [0, 1].map(|side| Scene {
            title: titles[side].clone(),
            description: titles[side].clone(),
            language: language.code,
            pages: pages
                .iter_mut()
                .map(|pair| Page { size, background, groups: std::mem::take(&mut pair[side].groups) })
                .collect(),
            text_size_on_page: BODY.size,
        })
    }

    /// Numbers the exercises and fills pages with them.
    fn paginate(&self, head: Pair, exercises: &[Printed]) -> Vec<Pair> {
        let (mut pages, mut page, mut waiting) = (Vec::new(), head, exercises.to_vec());
        for number in 1..=exercises.len() {
            let room = self.room().height - page[0].size.height - BETWEEN_EXERCISES;
            let choices = &waiting[..if self.keeps_order { 1 } else { waiting.len() }];
            let next =
                choices.iter().position(|exercise| exercise[0].size.height <= room).unwrap_or_else(|| {
                    pages.push(std::mem::take(&mut page));
                    0
                });
            let numbered = Pair::clone(&waiting.remove(next)).map(|body| {
                let mut block = self.painter.paragraph(&format!("{number}."), STRONG, f64::INFINITY);
                block.add(body, Point::new(NUMBER_WIDTH, 0.0));
                block
            });
            add_below(&mut page, numbered, BETWEEN_EXERCISES);
        }
        pages.push(page);
        pages
    }

    fn framed(&self, body: Block, footer: &str) -> Block {
        let size = self.paper.size();
        let at = Point::new(size.width - MARGIN, size.height - MARGIN + 14.0);
        let mut page = Block::default();
        page.add(body, Point::new(MARGIN, MARGIN));
        page.add(
            Block::of(
                size,
                vec![self.painter.text(footer, Font { size: 9.0, ..Font::SMALL }, at, Anchor::End)],
            ),
            Point::default(),
        );
        page
    }
}
