//! A variant as it goes to print, and what the exercises need to know of the paper.

use std::rc::Rc;

use super::exercise::Exercise;
use super::record::Record;
use crate::base::error::Result;

pub struct Variant<Body> {
    pub rules: Option<String>,
    pub questions: Vec<Question<Body>>,
}

#[derive(Clone)]
pub struct Question<Body> {
    /// A paragraph without a number, on which the next questions build.
    pub intro: Option<String>,
    pub prompt: String,
    /// The answer in a few words.
    pub brief: String,
    pub body: Body,
    pub record: Rc<Record>,
}

/// What a worksheet is printed on.
pub trait Medium {
    /// An exercise's figures and answer, set.
    type Body: Clone;

    /// It fails with a limit if the exercise cannot be read on a page.
    fn set(&self, exercise: Exercise) -> Result<Self::Body>;

    /// How many pages each of the variants takes.
    fn pages(&self, variants: &[Variant<Self::Body>]) -> usize;
}
