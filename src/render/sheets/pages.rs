//! Sets variants on pages. All have their exercises on the same pages, so a class set prints double-sided.

use std::ops::Range;
use std::rc::Rc;

use super::body::{Allotment, ExerciseBody, Pair, add_below, twice};
use super::text::{BODY, NUMBER_WIDTH, STRONG, Sheet};
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::present::exercises::{Exercise, Medium, Question, Variant};
use crate::render::draw::{Block, Direction, Page, Scene};

const BETWEEN_EXERCISES: f64 = 18.0;
const UNDER_INTRO: f64 = 12.0;

type Set = Rc<ExerciseBody>;

pub struct Printer<'a> {
    pub sheet: Sheet<'a>,
    pub direction: Direction,
    /// Of the sheet and of the key.
    pub titles: [String; 2],
}

impl Medium for Printer<'_> {
    type Body = Set;

    fn set(&self, exercise: Exercise) -> Result<Set> {
        ExerciseBody::new(&self.sheet, self.direction, exercise).map(Rc::new)
    }

    fn pages(&self, variants: &[Variant<Set>]) -> usize {
        self.breaks(variants).len()
    }
}

impl Printer<'_> {
    /// The sheet and the key.
    pub fn scenes(&self, variants: &[Variant<Set>], zoom: f64) -> [Scene; 2] {
        let (sheet, breaks) = (&self.sheet, self.breaks(variants));
        let mut documents = [Vec::new(), self.short_answers(variants)];
        for (index, variant) in variants.iter().enumerate() {
            let name = self.variant_name(index, variants.len());
            let mut pages = self.paginate(variant, name.as_deref(), &breaks, &mut Vec::new());
            // The next variant must not begin on the back of this one.
            if variants.len() > 1 && pages.len() > 1 && pages.len() % 2 == 1 {
                pages.push(twice(self.paragraph(&sheet.language.text("worksheet.spare"))));
            }
            let (own, mut key): (Vec<Block>, Vec<Block>) =
                pages.into_iter().map(|[own, key]| (own, key)).unzip();
            if variant.questions.iter().any(|question| !question.body.explanation.is_empty()) {
                key = self.explained(variant, name.as_deref());
            }
            for (document, pages) in documents.iter_mut().zip([own, key]) {
                document.extend(self.numbered(pages, name.as_deref()));
            }
        }
        let (size, background) = (sheet.size * zoom, sheet.painter.theme.page_colour());
        [0, 1].map(|side| Scene {
            title: self.titles[side].clone(),
            description: self.titles[side].clone(),
            language: sheet.language.code,
            typeface: sheet.painter.typeface.cloned(),
            pages: documents[side]
                .drain(..)
                .map(|page| Page { size, background, groups: page.scaled(zoom).groups })
                .collect(),
            text_size_on_page: BODY.size * zoom,
        })
    }

    pub fn variant_name(&self, index: usize, count: usize) -> Option<String> {
        (count > 1).then(|| self.sheet.language.say("worksheet.variant", &[("n", &(index + 1))]))
    }

    fn numbered(&self, pages: Vec<Block>, name: Option<&str>) -> Vec<Block> {
        let (count, name) = (pages.len(), name.map_or(String::new(), |name| format!("{name} · ")));
        let framed =
            |(page, body): (usize, Block)| self.sheet.framed(body, &format!("{name}{}/{count}", page + 1));
        pages.into_iter().enumerate().map(framed).collect()
    }

    fn paragraph(&self, text: &str) -> Block {
        self.sheet.painter.paragraph(text, BODY, self.sheet.room().width)
    }

    /// The heading, the lines for name and date, and the rules in words.
    fn head(&self, variant: &Variant<Set>, name: Option<&str>) -> Pair {
        let mut pair = Pair::default();
        add_below(&mut pair, self.titles.each_ref().map(|title| self.sheet.heading(title, name)), 0.0);
        add_below(&mut pair, twice(self.sheet.fields()), 10.0);
        variant.rules.iter().for_each(|rules| add_below(&mut pair, twice(self.paragraph(rules)), 12.0));
        pair
    }

    fn prompt(&self, question: &Question<Set>) -> Block {
        self.sheet.painter.paragraph(&question.prompt, BODY, self.sheet.inner_width())
    }

    /// The question's intro, and below it the number beside `body`.
    fn with_number(&self, question: &Question<Set>, index: usize, body: Block) -> Block {
        let mut numbered = self.sheet.painter.paragraph(&format!("{}.", index + 1), STRONG, f64::INFINITY);
        numbered.add(body, Point::new(NUMBER_WIDTH, 0.0));
        let mut block = question.intro.as_ref().map_or(Block::default(), |intro| self.paragraph(intro));
        block.add_below(numbered, UNDER_INTRO);
        block
    }

    /// The least height, with the gap above.
    fn height(&self, question: &Question<Set>) -> f64 {
        let words = self.with_number(question, 0, self.prompt(question));
        BETWEEN_EXERCISES + words.size.height + question.body.height(&self.sheet)
    }

    /// The questions of each page.
    pub fn breaks(&self, variants: &[Variant<Set>]) -> Vec<Range<usize>> {
        let greatest =
            |height: &dyn Fn(&Variant<Set>) -> f64| variants.iter().map(height).fold(0.0, f64::max);
        let name = self.variant_name(variants.len() - 1, variants.len());
        let head = greatest(&|variant| self.head(variant, name.as_deref())[0].size.height);
        let count = variants[0].questions.len();
        let heights: Vec<f64> =
            (0..count).map(|index| greatest(&|variant| self.height(&variant.questions[index]))).collect();
        let first_page = |end: usize| head + heights[..end].iter().sum::<f64>();
        let later_page = |page: Range<usize>| heights[page].iter().sum::<f64>() - BETWEEN_EXERCISES;

        let (mut pages, mut begin, room) = (Vec::new(), 0, self.sheet.room().height);
        for end in 1..=count {
            if (if pages.is_empty() { first_page(end) } else { later_page(begin..end) }) > room {
                pages.push(begin..end - 1);
                begin = end - 1;
            }
        }
        pages.push(begin..count);
        // The two sides of a leaf are filled alike, unless a box to draw in can fill the second.
        let ends_in_box = variants[0].questions[count - 1].body.has_box();
        let fuller = |cut: &usize| first_page(*cut).max(later_page(*cut..count));
        match (1..=pages[0].end).min_by(|a, b| fuller(a).total_cmp(&fuller(b))) {
            Some(cut) if pages.len() == 2 && !ends_in_box => vec![0..cut, cut..count],
            _ => pages,
        }
    }

    /// The exercises share a page's spare height.
    pub fn paginate(
        &self,
        variant: &Variant<Set>,
        name: Option<&str>,
        breaks: &[Range<usize>],
        got: &mut Vec<Allotment>,
    ) -> Vec<Pair> {
        let mut head = self.head(variant, name);
        let fill = |range: &Range<usize>| {
            let (mut page, questions) = (std::mem::take(&mut head), &variant.questions[range.clone()]);
            let used =
                page[0].size.height + questions.iter().map(|question| self.height(question)).sum::<f64>();
            let mut spare = (self.sheet.room().height - used).max(0.0);
            let mut appetite: f64 = questions.iter().map(|question| question.body.appetite()).sum();
            for (index, question) in range.clone().zip(questions) {
                let mut pair = twice(self.prompt(question));
                let least = pair[0].size.height + question.body.height(&self.sheet);
                got.push(question.body.add_to(
                    &mut pair,
                    &self.sheet,
                    spare * question.body.appetite() / appetite,
                ));
                spare = (spare - (pair[0].size.height - least)).max(0.0);
                appetite -= question.body.appetite();
                add_below(
                    &mut page,
                    pair.map(|body| self.with_number(question, index, body)),
                    BETWEEN_EXERCISES,
                );
            }
            page
        };
        breaks.iter().map(fill).collect()
    }

    /// A key whose tables take the room that they need.
    fn explained(&self, variant: &Variant<Set>, name: Option<&str>) -> Vec<Block> {
        let mut head = self.sheet.heading(&self.titles[1], name);
        variant.rules.iter().for_each(|rules| head.add_below(self.paragraph(rules), 10.0));
        let mut pages = vec![head];
        for (index, question) in variant.questions.iter().enumerate() {
            let mut body = self.prompt(question);
            question.body.add_answer_to(&mut body, &self.sheet);
            let indented = |row: &Block| {
                let mut block = Block::default();
                block.add(row.clone(), Point::new(NUMBER_WIDTH, 0.0));
                block
            };
            let rows = question.body.explanation.iter().map(indented).collect();
            self.flow(&mut pages, self.with_number(question, index, body), rows);
        }
        pages
    }

    /// Adds a block and the table under it, whose header is repeated on each new page.
    fn flow(&self, pages: &mut Vec<Block>, mut lead: Block, rows: Vec<Block>) {
        let mut rows = rows.into_iter();
        let header: Vec<Block> = rows.next().into_iter().collect();
        header.iter().for_each(|header| lead.add_below(header.clone(), 6.0));
        rows.next().into_iter().for_each(|row| lead.add_below(row, 0.0));
        let parts = std::iter::once((lead, BETWEEN_EXERCISES, &[][..]))
            .chain(rows.map(|row| (row, 0.0, &header[..])));
        for (part, gap, repeated) in parts {
            match pages.last_mut() {
                Some(page) if page.size.height + gap + part.size.height <= self.sheet.room().height => {
                    page.add_below(part, gap)
                }
                _ => {
                    let mut page = Block::default();
                    repeated.iter().cloned().chain([part]).for_each(|block| page.add_below(block, 0.0));
                    pages.push(page);
                }
            }
        }
    }

    /// The table that opens the key of several variants.
    fn short_answers(&self, variants: &[Variant<Set>]) -> Vec<Block> {
        const MOST_COLUMNS: usize = 6;
        if variants.len() == 1 {
            return Vec::new();
        }
        let (sheet, language) = (&self.sheet, self.sheet.language);
        let corner = language.text("worksheet.variants");
        let mut pages = vec![sheet.heading(&self.titles[1], None)];
        for questions in Vec::from_iter(0..variants[0].questions.len()).chunks(MOST_COLUMNS) {
            let row = |first: String, cell: &dyn Fn(usize) -> String| {
                std::iter::once(first)
                    .chain(questions.iter().map(|&index| cell(index)))
                    .collect::<Vec<String>>()
            };
            let mut rows = vec![row(corner.clone(), &|index| {
                language.say("worksheet.exercise", &[("n", &(index + 1))])
            })];
            for (index, variant) in variants.iter().enumerate() {
                rows.push(row((index + 1).to_string(), &|index| variant.questions[index].brief.clone()));
            }
            let rows = sheet.grid(&rows, Some(sheet.cell_width(&corner)), sheet.room().width);
            self.flow(&mut pages, Block::default(), rows);
        }
        self.numbered(pages, Some(&language.text("worksheet.short")))
    }
}
