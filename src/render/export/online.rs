//! A worksheet as one web page that marks itself.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::html::{BASE_STYLE, DOM_SCRIPT, colours, escape, script_data};
use super::pictures::{PICTURE_MARGIN, Pictures, with_margin};
use super::template::fill;
use crate::base::choice::Choice;
use crate::base::geometry::Rect;
use crate::present::exercises::{Answer, Expected, Pick, Picking, Record, Rule, Site};
use crate::render::draw;
use crate::render::sheets::{Handout, QuizExercise, QuizFigure, asked};
use crate::rules::Picture;

const PAGE: &str = include_str!("../../../templates/page/online/sheet.html");
const STYLE: &str = include_str!("../../../templates/page/online/sheet.css");
/// Each file uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("../../../templates/page/online/data.js"),
    include_str!("../../../templates/page/online/numbers.js"),
    include_str!("../../../templates/page/online/marking.js"),
    include_str!("../../../templates/page/online/fields.js"),
    include_str!("../../../templates/page/online/exercise.js"),
    include_str!("../../../templates/page/online/keeping.js"),
    include_str!("../../../templates/page/online/sheet.js"),
);

/// Where the page keeps a pupil's work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeper {
    Browser,
    Platform,
}

/// The shapes of its data are described in `data.js`.
pub fn page(handout: &Handout, keeper: Keeper) -> Vec<u8> {
    let language = handout.language;
    let mut writer = PageWriter { handout, pictures: Pictures::new(handout), bodies: IndexMap::new() };
    let mut variants = Vec::new();
    for variant in handout.quiz() {
        let exercises = variant.exercises.iter().map(|exercise| {
            let (number, body) = (exercise.number, writer.body(exercise));
            json!({"number": number, "intro": exercise.intro, "prompt": exercise.prompt, "body": body})
        });
        variants.push(json!({"rules": variant.rules, "exercises": Vec::from_iter(exercises)}));
    }
    let mut words = language.section("online.");
    words.insert("variant", language.text("worksheet.variants"));
    let bodies = Vec::from_iter(writer.bodies.values());
    let mut data = json!({"variants": variants, "bodies": bodies, "words": words});
    let pictures = Vec::from_iter(writer.pictures.elements()).join("\n");
    data["id"] = json!(fingerprint(&format!("{}{data}", handout.titles[0])));
    data["isOnPlatform"] = json!(keeper == Keeper::Platform);
    let slots = [
        ("language", language.code),
        ("title", &escape(&handout.titles[0])),
        ("colours", &colours(&handout.theme)),
        ("style", &[BASE_STYLE, STYLE].concat()),
        ("needs-script", &language.text("online.needs-script")),
        ("pictures", &pictures),
        ("data", &script_data(&data)),
        ("script", &[DOM_SCRIPT, SCRIPT].concat()),
    ];
    fill(PAGE, &slots).into_bytes()
}

/// It tells one worksheet's saved work from another's. FNV-1a is the same on every platform.
pub fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

struct PageWriter<'a> {
    handout: &'a Handout,
    pictures: Pictures,
    bodies: IndexMap<*const Record, Value>,
}

impl PageWriter<'_> {
    /// The number of the exercise's figure and answers, which variants may share.
    fn body(&mut self, exercise: &QuizExercise<'_>) -> usize {
        let (record, figure) = (exercise.record, exercise.figure);
        if let Some(known) = self.bodies.get_index_of(&std::ptr::from_ref(record)) {
            return known;
        }
        let mut answers = vec![Value::Null; record.answers.list.len()];
        for (index, answer) in asked(record) {
            answers[index] = self.answer(answer, figure);
        }
        let legend = figure.map(|figure| figure.legend).filter(|legend| legend.size.height > 0.0);
        let body = json!({
            "task": record.task.map(Choice::name),
            "figure": figure.map(|figure| self.pictures.add(&with_margin(figure.blank))),
            "legend": legend.map(|legend| self.pictures.add(&with_margin(legend))),
            "answers": answers,
            "solution": record.solution,
            "explanation": record.explanation,
        });
        self.bodies.insert_full(record, without_nulls(body)).0
    }

    fn answer(&mut self, answer: &Answer, figure: Option<QuizFigure<'_>>) -> Value {
        let kind = match answer.expected {
            Expected::Picks(Picking::Mark, _) => "mark",
            Expected::Picks(Picking::One | Picking::AnyOne, _) => "one",
            Expected::Picks(Picking::All, _) => "all",
            Expected::Number(_) => "number",
            Expected::Tuple(_) => "tuple",
            Expected::Set(_) => "set",
            Expected::Word(..) => "word",
        };
        let right = match &answer.expected {
            Expected::Picks(..) => Value::Null,
            Expected::Word(_, ways) => json!(ways),
            Expected::Number(_) => json!([answer.value()]),
            _ => answer.value(),
        };
        let derivation = answer.derivation.as_ref();
        let premises = derivation.iter().flat_map(|it| &it.premises).map(|premise| {
            without_nulls(json!({
                "position": premise.position,
                "answers": premise.answers,
                "value": premise.value,
                "probability": premise.probability,
                "keepsTurn": premise.keeps_turn.then_some(true),
            }))
        });
        without_nulls(json!({
            "kind": kind,
            "label": answer.label,
            "picture": self.board(answer.picture.as_ref()),
            "spot": spot(figure, answer.site),
            "picks": Vec::from_iter(answer.picks().iter().map(|pick| self.pick(pick, figure))),
            "right": right,
            "why": answer.why,
            "round": answer.round,
            "rule": derivation.map(|it| rule_name(it.rule)),
            "seat": derivation.and_then(|it| if let Rule::Payoff(seat) = it.rule { Some(seat) } else { None }),
            "premises": Vec::from_iter(premises),
        }))
    }

    fn pick(&mut self, pick: &Pick, figure: Option<QuizFigure<'_>>) -> Value {
        without_nulls(json!({
            "value": pick.value,
            "label": pick.label,
            "picture": self.board(pick.picture.as_ref()),
            "spot": spot(figure, pick.site),
            "isRight": pick.is_right.then_some(true),
            "why": pick.why,
        }))
    }

    fn board(&mut self, picture: Option<&Picture>) -> Option<usize> {
        draw::pieces(picture.into_iter(), &self.handout.theme).pop().map(|page| self.pictures.add_page(page))
    }
}

fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Outcome => "outcome",
        Rule::Greatest => "greatest",
        Rule::Least => "least",
        Rule::Mean => "mean",
        Rule::Payoff(_) => "payoff",
        Rule::Mex => "mex",
        Rule::LostAtZero => "lost-at-zero",
        Rule::Unpicked => "unpicked",
        Rule::NoMove => "no-move",
    }
}

fn spot(figure: Option<QuizFigure<'_>>, site: Option<Site>) -> Option<Value> {
    let numbers = |rect: Rect| {
        [rect.centre.x + PICTURE_MARGIN, rect.centre.y + PICTURE_MARGIN, rect.size.width, rect.size.height]
            .map(|length| (length * 10.0).round() / 10.0)
    };
    figure?.spot(site?).map(|spot| json!({"node": numbers(spot.node), "mark": numbers(spot.mark)}))
}

fn without_nulls(mut object: Value) -> Value {
    object.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    object
}
