//! The key as data: JSON, and one table with a row for each answer.

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::Value;

use super::answer::{Answer, Expected, Usage};
use super::variant::{Question, Variant};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::present::figure::{Listing, Passage, Report};
use crate::rules::Arguments;

const FORMAT: u32 = 1;
/// What stands for the task of a teacher's own question.
const OWN_TASK: &str = "question";

#[derive(Serialize)]
struct KeyData<'a> {
    format: u32,
    variants: Vec<VariantData<'a>>,
}

#[derive(Serialize)]
struct VariantData<'a> {
    variant: usize,
    rules: Option<&'a str>,
    exercises: Vec<ExerciseData<'a>>,
}

#[derive(Serialize)]
struct ExerciseData<'a> {
    task: &'static str,
    params: Option<&'a Arguments>,
    position: Option<&'a str>,
    prompt: String,
    answers: Vec<AnswerData<'a>>,
}

#[derive(Serialize)]
struct AnswerData<'a> {
    about: &'a str,
    value: Value,
    #[serde(skip)]
    is_number: bool,
}

pub fn json<Body>(variants: &[Variant<Body>]) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(&data(variants)).expect("every key in it is a string");
    bytes.push(b'\n');
    bytes
}

pub fn table<Body>(variants: &[Variant<Body>]) -> Result<Report> {
    let mut listing = Listing::new(&["variant", "exercise", "task", "params", "position", "about", "value"])?;
    for variant in data(variants).variants {
        for (index, exercise) in variant.exercises.iter().enumerate() {
            let params = exercise.params.iter().flat_map(|params| &params.0);
            let params = Vec::from_iter(params.map(|it| format!("{}={}", it.name, it.typed()))).join(" ");
            let (variant, number) = (variant.variant.to_string(), (index + 1).to_string());
            for answer in &exercise.answers {
                let members =
                    answer.value.as_array().map_or(std::slice::from_ref(&answer.value), |list| list);
                let value = Vec::from_iter(members.iter().filter_map(Value::as_str)).join("; ");
                let position = exercise.position.unwrap_or_default();
                let row = [&*variant, &number, exercise.task, &params, position, answer.about, &value];
                listing.push_with_numbers(&row, |column| column < 2 || column == 6 && answer.is_number)?;
            }
        }
    }
    Ok(Report::of(vec![Passage::Listing(listing)]))
}

fn data<Body>(variants: &[Variant<Body>]) -> KeyData<'_> {
    let variants = variants.iter().enumerate().map(|(index, variant)| VariantData {
        variant: index + 1,
        rules: variant.rules.as_deref(),
        exercises: variant.questions.iter().map(exercise).collect(),
    });
    KeyData { format: FORMAT, variants: variants.collect() }
}

fn exercise<Body>(question: &Question<Body>) -> ExerciseData<'_> {
    let record = &question.record;
    // A tree may have a position several times.
    let mut seen = IndexSet::new();
    let is_listed = |answer: &&Answer| {
        answer.usage != Usage::ScreenOnly && seen.insert((answer.about.clone(), answer.value().to_string()))
    };
    let answers = record.answers.list.iter().filter(is_listed).map(|answer| AnswerData {
        about: &answer.about,
        value: answer.value(),
        is_number: matches!(answer.expected, Expected::Number(_)),
    });
    ExerciseData {
        task: record.task.map_or(OWN_TASK, Choice::name),
        params: record.params.as_ref(),
        position: record.position.as_deref(),
        prompt: Vec::from_iter(question.intro.iter().chain([&question.prompt]).cloned()).join("\n"),
        answers: answers.collect(),
    }
}
