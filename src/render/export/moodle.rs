//! Moodle XML: a category for each exercise, with a cloze question for each variant.

use std::collections::{BTreeMap, HashSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use super::cloze::{self, html};
use super::html::escape;
use super::pictures::{Pictures, with_margin};
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect, Size};
use crate::base::text::shortened;
use crate::present::exercises::{Answer, Expected};
use crate::render::draw::{self, Anchor, Block, Font, Item, Look, Paint, Painter, Shape};
use crate::render::sheets::{Handout, QuizExercise, QuizFigure, asked};

/// One and a half dots to a CSS pixel.
const DPI: u32 = 144;
const PIXELS_PER_POINT: f64 = 4.0 / 3.0;
/// Moodle keeps 255 characters of a name.
const LONGEST_NAME: usize = 180;
const BADGE: Font = Font { name: "badge", size: 9.0, ..Font::MARK };

/// HTML, and the pictures that it shows.
#[derive(Default)]
struct RichText {
    html: String,
    pictures: Vec<usize>,
}

struct MoodleQuestion {
    kind: &'static str,
    name: String,
    text: RichText,
    feedback: RichText,
}

/// What an exercise takes from those before it, as a quiz may show it alone.
#[derive(Default)]
struct Context<'a> {
    rules: Option<&'a str>,
    intro: Option<&'a str>,
    figure: Option<QuizFigure<'a>>,
}

struct QuestionWriter<'a> {
    handout: &'a Handout,
    painter: Painter<'a>,
    pictures: Pictures,
}

pub fn moodle(handout: &Handout, look: &Look) -> Result<Vec<u8>> {
    let (language, title) = (handout.language, shortened(&handout.titles[0], LONGEST_NAME));
    let mut writer = QuestionWriter { handout, painter: handout.painter(), pictures: Pictures::new(handout) };
    let mut categories: BTreeMap<usize, Vec<MoodleQuestion>> = BTreeMap::new();
    let exercise_name = |n: usize| language.say("worksheet.exercise", &[("n", &n)]);
    let digits = handout.variants.len().to_string().len();
    for (index, variant) in handout.quiz().iter().enumerate() {
        let mut context = Context { rules: variant.rules, ..Context::default() };
        let variant_name = language.say("worksheet.variant", &[("n", &format!("{:0digits$}", index + 1))]);
        for (place, exercise) in variant.exercises.iter().enumerate() {
            let before = place.checked_sub(1).map(|before| variant.exercises[before].record);
            let is_same =
                |record: &crate::present::exercises::Record| record.position == exercise.record.position;
            if !before.is_some_and(is_same) {
                (context.intro, context.figure) = (None, None);
            }
            context.intro = exercise.intro.or(context.intro.filter(|_| exercise.record.task.is_some()));
            context.figure = exercise.figure.or(context.figure);
            let name = format!("{title} · {} · {variant_name}", exercise_name(exercise.number));
            categories.entry(exercise.number).or_default().push(writer.question(name, exercise, &context));
        }
    }

    let files: Vec<String> =
        writer.pictures.pngs(look, look.dpi.unwrap_or(DPI))?.iter().map(|png| STANDARD.encode(png)).collect();
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
    for (number, questions) in categories {
        // A slash would begin a category within it.
        let path = format!("$course$/top/{}/{}", title.replace('/', "∕"), exercise_name(number));
        xml += &format!(
            "<question type=\"category\"><category><text>{}</text></category></question>\n",
            escape(&path)
        );
        xml.extend(questions.iter().map(|question| question.xml(&files)));
    }
    Ok((xml + "</quiz>\n").into_bytes())
}

impl MoodleQuestion {
    fn xml(&self, files: &[String]) -> String {
        let field = |name: &str, text: &RichText| {
            let file = |&n: &usize| {
                format!("\n<file name=\"figure-{n}.png\" path=\"/\" encoding=\"base64\">{}</file>", files[n])
            };
            let files: String =
                text.pictures.iter().collect::<indexmap::IndexSet<_>>().into_iter().map(file).collect();
            format!("<{name} format=\"html\"><text>{}</text>{files}</{name}>\n", escape(&text.html))
        };
        let settings = match self.kind {
            "essay" => {
                "<defaultgrade>1</defaultgrade><responseformat>editor</responseformat><responserequired>1</responserequired><responsefieldlines>8</responsefieldlines>"
            }
            _ => "<penalty>0.3333333</penalty>",
        };
        format!(
            "<question type=\"{}\">\n<name><text>{}</text></name>\n{}{}{settings}<hidden>0</hidden>\n</question>\n",
            self.kind,
            escape(&self.name),
            field("questiontext", &self.text),
            field("generalfeedback", &self.feedback),
        )
    }
}

impl RichText {
    fn paragraph(&mut self, text: &str) {
        self.html += &format!("<p>{}</p>", html(text));
    }
}

impl QuestionWriter<'_> {
    fn question(
        &mut self,
        name: String,
        exercise: &QuizExercise<'_>,
        context: &Context<'_>,
    ) -> MoodleQuestion {
        let (record, none) = (exercise.record, self.handout.language.text("online.none"));
        let (mut text, mut feedback) = (RichText::default(), RichText::default());
        [context.rules, context.intro, Some(&exercise.prompt)]
            .into_iter()
            .flatten()
            .for_each(|it| text.paragraph(it));
        if record.task.is_none() {
            return MoodleQuestion { kind: "essay", name, text, feedback };
        }

        let (mut badges, mut rows, mut key) = (Vec::new(), RichText::default(), Vec::new());
        // Counted from 1, the blanks of the positions 0, 1, 2 would each be one off.
        let mut seen = HashSet::new();
        let are_numbers = asked(record).all(|(_, answer)| {
            answer.label.parse::<u16>().is_ok_and(|number| seen.insert(number))
                && answer.picks().iter().all(|pick| pick.site.is_none())
        });
        for (_, answer) in asked(record) {
            let spot = |site| exercise.figure?.spot(site?);
            let mut numbered = |label: &str, at: Option<Point>| match at {
                Some(at) => {
                    let number = if are_numbers { label.to_owned() } else { (badges.len() + 1).to_string() };
                    let text = format!("[{number}] {label}");
                    badges.push((number, at));
                    text
                }
                None => label.to_owned(),
            };
            let label = numbered(&answer.label, spot(answer.site).map(|spot| spot.mark.centre));
            let corner = |node: Rect| Point::new(node.centre.x, node.bottom() + 4.0);
            let labels: Vec<String> = answer
                .picks()
                .iter()
                .map(|it| numbered(&it.label, spot(it.site).map(|it| corner(it.node))))
                .collect();
            for page in draw::pieces(answer.picture.iter(), &self.handout.theme) {
                self.show(&mut rows, &Block { size: page.size, groups: page.groups }, &label);
            }
            // A block, as Moodle sets a list of boxes to tick as one.
            let blanks = cloze::blanks(&answer.expected, &labels, &none);
            rows.html += &format!("<div style=\"margin-bottom: 0.4em\">{}: {blanks}</div>", html(&label));
            key.push(html(&format!("{label}: {}", right_in_words(answer, &labels, &none))));
        }
        if let Some(figure) = context.figure {
            let mut block = figure.blank.clone();
            for (number, at) in badges {
                block.size.height = block.size.height.max(at.y + BADGE.size);
                block.add(self.badge(&number, at), Point::default());
            }
            block.add_below(figure.legend.clone(), 10.0);
            self.show(&mut text, &block, &name);
        }
        text.html += &rows.html;
        text.pictures.extend(rows.pictures);

        feedback.html += &format!("<p>{}</p>", key.join("<br>"));
        record.solution.iter().for_each(|solution| feedback.paragraph(solution));
        exercise
            .solved
            .into_iter()
            .for_each(|solved| self.show(&mut feedback, solved, &self.handout.titles[1]));
        feedback.html += &table(&record.explanation);
        MoodleQuestion { kind: "cloze", name, text, feedback }
    }

    fn show(&mut self, text: &mut RichText, block: &Block, alt: &str) {
        let block = with_margin(block);
        let (n, width) = (self.pictures.add(&block), (block.size.width * PIXELS_PER_POINT).round());
        let alt = html(alt).replace('"', "&quot;");
        text.html += &format!(
            "<p><img src=\"@@PLUGINFILE@@/figure-{n}.png\" alt=\"{alt}\" width=\"{width}\" class=\"img-fluid\"></p>"
        );
        text.pictures.push(n);
    }

    /// A blank's number, light on dark so that nobody takes it for a value.
    fn badge(&self, number: &str, at: Point) -> Block {
        let theme = &self.handout.theme;
        let size = Size::new(self.painter.width(number, BADGE) + 5.0, BADGE.size + 3.0);
        let ground = Item::Shape(Shape::Box(Rect::new(at, size), 3.0), Paint::fill("badge", theme.text));
        Block::of(
            Size::default(),
            vec![ground, self.painter.coloured(number, BADGE, at, Anchor::Middle, theme.background)],
        )
    }
}

fn right_in_words(answer: &Answer, labels: &[String], none: &str) -> String {
    let members: Vec<String> = match (&answer.expected, answer.value()) {
        (Expected::Picks(_, picks), _) => labels
            .iter()
            .zip(picks)
            .filter(|(_, pick)| pick.is_right)
            .map(|(label, _)| label.clone())
            .collect(),
        (Expected::Word(_, ways), _) => ways[..1].to_vec(),
        (_, Value::Array(values)) => values.iter().filter_map(Value::as_str).map(str::to_owned).collect(),
        (_, value) => Vec::from_iter(value.as_str().map(str::to_owned)),
    };
    if members.is_empty() { none.to_owned() } else { members.join("; ") }
}

fn table(rows: &[Vec<String>]) -> String {
    let row = |(index, row): (usize, &Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        format!(
            "<tr>{}</tr>",
            String::from_iter(row.iter().map(|cell| format!("<{tag}>{}</{tag}>", html(cell))))
        )
    };
    let rows: String = rows.iter().enumerate().map(row).collect();
    if rows.is_empty() { rows } else { format!("<table class=\"table table-sm\">{rows}</table>") }
}
