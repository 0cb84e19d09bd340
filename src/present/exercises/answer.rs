//! An exercise's answers as data, which a key lists and a page or a platform marks.

use serde_json::{Value, json};

use crate::base::fraction::Fraction;
use crate::rules::Picture;

/// A node or a cell of the exercise's figure: its panel, and its number there.
pub type Site = (usize, usize);

#[derive(Clone, Default)]
pub struct Answers {
    pub list: Vec<Answer>,
    /// What a screen asks in place of the prompt, if that asks for a drawing or a sentence.
    pub screen_prompt: Option<String>,
}

#[derive(Clone)]
pub struct Answer {
    /// A position's spelling, or a word such as `winner`, in no language.
    pub about: String,
    /// The same for the pupil.
    pub label: String,
    /// The board that it is about, whose spelling tells little.
    pub picture: Option<Picture>,
    pub site: Option<Site>,
    pub expected: Expected,
    pub usage: Usage,
    /// Why it is so, unless its picks say.
    pub why: Option<String>,
    /// How it follows from other answers.
    pub derivation: Option<Derivation>,
    /// A pupil finds those of lower rounds first.
    pub round: u32,
}

#[derive(Clone)]
pub enum Expected {
    Picks(Picking, Vec<Pick>),
    Number(Fraction),
    /// A payoff for each player.
    Tuple(Vec<Fraction>),
    /// In any order.
    Set(Vec<i64>),
    /// An outright result among scores, and the ways to write it.
    Word(&'static str, Vec<String>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picking {
    /// One of a few signs.
    Mark,
    One,
    /// One, though several may be right.
    AnyOne,
    /// All that are right, which may be none.
    All,
}

/// One of the options of an answer.
#[derive(Clone, Default)]
pub struct Pick {
    /// In no language.
    pub value: String,
    pub label: String,
    pub picture: Option<Picture>,
    pub site: Option<Site>,
    pub is_right: bool,
    /// What to tell a pupil who gets this option wrong.
    pub why: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    Everywhere,
    /// A screen would give it away, or leave no choice.
    KeyOnly,
    /// The key's other answers imply it.
    ScreenOnly,
}

/// It lets a page tell a pupil's own mistake from one that is carried on.
#[derive(Clone)]
pub struct Derivation {
    pub rule: Rule,
    pub premises: Vec<Premise>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// The best outcome that a move gives.
    Outcome,
    Greatest,
    Least,
    /// By the premises' probabilities.
    Mean,
    /// The first payoffs that are best for this seat.
    Payoff(usize),
    Mex,
    /// Lost just when the Grundy value is 0.
    LostAtZero,
    /// The number of options that are left unpicked.
    Unpicked,
    /// No move is picked just when the winner is the premise's value.
    NoMove,
}

/// A position one move on, or another answer.
#[derive(Clone, Default)]
pub struct Premise {
    pub position: String,
    /// The answers that give its value: none if it is not asked for, and one for each part of a sum.
    pub answers: Vec<usize>,
    pub value: String,
    pub probability: Option<String>,
    pub keeps_turn: bool,
}

impl Answer {
    pub fn new(about: impl Into<String>, label: String, expected: Expected) -> Self {
        Self {
            about: about.into(),
            label,
            picture: None,
            site: None,
            expected,
            usage: Usage::Everywhere,
            why: None,
            derivation: None,
            round: u32::MAX,
        }
    }

    pub fn picks(&self) -> &[Pick] {
        if let Expected::Picks(_, picks) = &self.expected { picks } else { &[] }
    }

    /// A string, or a list of them.
    pub fn value(&self) -> Value {
        let mut right = self.picks().iter().filter(|pick| pick.is_right).map(|pick| &pick.value);
        match &self.expected {
            Expected::Picks(Picking::Mark | Picking::One, _) => json!(right.next()),
            Expected::Picks(..) => json!(Vec::from_iter(right)),
            Expected::Number(number) => json!(number.to_string()),
            Expected::Tuple(numbers) => numbers.iter().map(Fraction::to_string).collect(),
            Expected::Set(numbers) => numbers.iter().map(i64::to_string).collect(),
            Expected::Word(word, _) => json!(word),
        }
    }
}

impl Derivation {
    /// From one other answer.
    pub fn of(rule: Rule, answer: usize, value: impl ToString) -> Self {
        let premise = Premise { answers: vec![answer], value: value.to_string(), ..Premise::default() };
        Self { rule, premises: vec![premise] }
    }
}

impl From<Vec<Answer>> for Answers {
    fn from(list: Vec<Answer>) -> Self {
        Self { list, screen_prompt: None }
    }
}
