//! A worksheet for a screen: what can be marked, and where in each figure the answers go.

use super::handout::Handout;
use crate::base::choice::Choice;
use crate::base::geometry::{Rect, Size};
use crate::base::sentence::{Sentence, sentence};
use crate::present::exercises::{Answer, Record, Site, Usage};
use crate::render::draw::{Block, Group, Item, Role, Shape, Text};

/// The least room for an answer, in points.
const SMALLEST_SPOT: Size = Size::new(20.0, 16.0);

pub struct QuizVariant<'a> {
    pub rules: Option<&'a str>,
    pub exercises: Vec<QuizExercise<'a>>,
}

pub struct QuizExercise<'a> {
    /// As on paper.
    pub number: usize,
    pub intro: Option<&'a str>,
    pub prompt: String,
    /// Exercises that are the same share it.
    pub record: &'a Record,
    pub figure: Option<QuizFigure<'a>>,
    /// The key's figure, if it shows more.
    pub solved: Option<&'a Block>,
}

#[derive(Clone, Copy)]
pub struct QuizFigure<'a> {
    pub blank: &'a Block,
    pub legend: &'a Block,
    /// With the same geometry.
    key: &'a Block,
}

/// Where an answer goes.
#[derive(Clone, Copy)]
pub struct Spot {
    /// The whole node or cell.
    pub node: Rect,
    /// The place of its mark or value.
    pub mark: Rect,
}

impl Handout {
    /// Without the exercises that cannot be marked. A teacher's own questions stay.
    pub fn quiz(&self) -> Vec<QuizVariant<'_>> {
        let mut variants = Vec::new();
        for variant in &self.variants {
            let mut exercises = Vec::new();
            for (index, question) in variant.questions.iter().enumerate() {
                let (record, body) = (&*question.record, &question.body);
                if is_left_out(record) {
                    continue;
                }
                let prompt =
                    match (&record.answers.screen_prompt, question.prompt.strip_suffix(&record.wording)) {
                        (Some(own), Some(opening)) => format!("{opening}{own}"),
                        _ => question.prompt.clone(),
                    };
                let figure =
                    body.unscaled().map(|([blank, key], [legend, _])| QuizFigure { blank, legend, key });
                let is_filled = asked(record).any(|(_, answer)| sites(answer).next().is_some());
                let solved = body.drawn().or(figure.filter(|_| is_filled).map(|figure| figure.key));
                let intro = question.intro.as_deref();
                exercises.push(QuizExercise { number: index + 1, intro, prompt, record, figure, solved });
            }
            variants.push(QuizVariant { rules: variant.rules.as_deref(), exercises });
        }
        variants
    }

    /// What a teacher should know about the quiz.
    pub fn quiz_notes(&self) -> Vec<Sentence> {
        let records = self.variants.iter().flat_map(|it| &it.questions).map(|question| &*question.record);
        let note = |record: &Record| match record.task {
            None => Some(sentence!("quiz.question-unmarked")),
            Some(task) => is_left_out(record).then(|| sentence!("quiz.task-left-out", name = task.name())),
        };
        records.filter_map(note).collect::<indexmap::IndexSet<Sentence>>().into_iter().collect()
    }
}

fn is_left_out(record: &Record) -> bool {
    record.task.is_some() && asked(record).next().is_none()
}

/// The answers that a screen asks for, with their numbers among all.
pub fn asked(record: &Record) -> impl Iterator<Item = (usize, &Answer)> {
    record.answers.list.iter().enumerate().filter(|(_, answer)| answer.usage != Usage::KeyOnly)
}

fn sites(answer: &Answer) -> impl Iterator<Item = Site> {
    answer.site.into_iter().chain(answer.picks().iter().filter_map(|pick| pick.site))
}

impl QuizFigure<'_> {
    pub fn spot(&self, site: Site) -> Option<Spot> {
        let (blank, key) = (group(self.blank, site)?, group(self.key, site)?);
        let answer_box = blank.items.iter().find_map(|item| match item {
            Item::Shape(Shape::Box(rect, _), paint) if paint.name == "answer box" => Some(*rect),
            _ => None,
        });
        let node = if let Role::Node { bounds, .. } = blank.role { bounds } else { answer_box? };
        let is_given = |text: &Text| blank.items.iter().filter_map(Item::text).any(|it| it.at == text.at);
        let written =
            key.items.iter().filter_map(Item::text).filter(|text| !is_given(text)).map(Text::bounds);
        let mark = answer_box.or_else(|| written.reduce(Rect::with)).unwrap_or(node);
        Some(Spot { node, mark: Rect::new(mark.centre, mark.size.max(SMALLEST_SPOT)) })
    }
}

fn group(block: &Block, site: Site) -> Option<&Group> {
    block.groups.iter().find(|group| match group.role {
        Role::Node { panel, index, .. } | Role::Answer { panel, index, .. } => (panel, index) == site,
        _ => false,
    })
}
