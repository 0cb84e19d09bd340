//! The teacher's own words: an introduction in place of the rules, and further questions.

use std::rc::Rc;

use super::exercise::Exercise;
use super::record::Record;
use super::variant::{Medium, Question, Variant};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::language::Language;
use crate::base::sentence::{Sentence, sentence};

/// The key has no answer by which to size the room.
const LINES: usize = 4;

/// A swept rule that only the rules stated follows the introduction, and the teacher is told so.
pub fn introduce<Body>(variants: &mut [Variant<Body>], intro: &str, language: &Language) -> Option<Sentence> {
    let mut example = None;
    for variant in variants {
        let is_told = |rules: &String| {
            let mut texts = variant.questions.iter().flat_map(|it| it.intro.iter().chain([&it.prompt]));
            texts.any(|text| text.contains(rules))
        };
        let swept = variant.questions[0].record.swept_rules.clone().filter(|rules| !is_told(rules));
        example = example.or(swept.clone());
        let own = Some(intro.trim().to_owned()).filter(|text| !text.is_empty());
        variant.rules = Some(language.join(&Vec::from_iter(own.into_iter().chain(swept))))
            .filter(|text| !text.is_empty());
    }
    example.map(|example| sentence!("own-words.rules-differ", example))
}

/// Adds the question to each variant.
pub fn ask<M: Medium>(variants: &mut [Variant<M::Body>], text: &str, medium: &M) -> Result<()> {
    let prompt = text.trim().to_owned();
    if prompt.is_empty() {
        return Err(
            Error::input(sentence!("own-words.question-empty")).advise(sentence!("own-words.write-question"))
        );
    }
    let empty_lines = "\n".repeat(LINES - 1);
    let exercise = Exercise { prompt: prompt.clone(), answer: Some(empty_lines), ..Exercise::default() };
    let body = medium.set(exercise).map_err(|error| match error.kind() {
        ErrorKind::Limit => too_long("question"),
        _ => error,
    })?;
    let question =
        Question { intro: None, prompt, brief: String::new(), body, record: Rc::new(Record::default()) };
    variants.iter_mut().for_each(|variant| variant.questions.push(question.clone()));
    Ok(())
}

pub fn too_long(name: &str) -> Error {
    Error::limit(sentence!("own-words.too-long", option = crate::base::option::option(name)))
        .advise(sentence!("own-words.shorten"))
}
