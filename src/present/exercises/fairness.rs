//! What makes variants fair: equal work, and no answer on a neighbour's sheet.

use foldhash::HashMap;

use super::exercise::Load;
use crate::graph::Id;
use crate::rules::Player;

/// A start that suits a task.
#[derive(Clone)]
pub struct Candidate {
    pub start: usize,
    /// The number of its set of rules.
    pub rules: usize,
    pub load: Load,
    /// What the pupil must find out.
    pub asks: Vec<Secret>,
    /// What its figure, once it is filled in, tells a pupil who has another exercise.
    pub tells: Vec<Secret>,
    /// In a few words.
    pub answer: String,
    /// If that is the question.
    pub winner: Option<Player>,
    /// It is not among the starts that the teacher gave.
    pub is_added: bool,
    pub is_idle: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Secret {
    /// The moves from this start on.
    Moves(usize),
    /// How many positions this start leads to.
    Count(usize),
    /// Who wins from this start.
    Winner(usize),
    /// How to win under these rules against a player who is left with this position.
    Strategy(usize, Id),
}

/// What is wrong with a deal, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Faults {
    /// The variants that are copies of others.
    pub copies: usize,
    /// The exercises whose rules are not those of their variant's first one.
    pub mixed: usize,
    /// The tasks whose starts are not equally hard.
    pub uneven: usize,
    /// The exercises that another one answers.
    pub leaks: usize,
    /// The exercises that an earlier variant has too.
    pub lacking: usize,
    /// One player wins in every exercise that asks who does.
    pub is_one_sided: bool,
    /// How often a variant has a start twice.
    pub doubles: usize,
    /// All that is merely less than ideal.
    pub blemishes: usize,
}

impl Faults {
    /// Those that a teacher would object to.
    pub fn serious(self) -> Self {
        Self { doubles: 0, blemishes: 0, ..self }
    }
}

/// For each secret, the variant that has it, or none if several do.
#[derive(Default)]
pub struct Holders(HashMap<Secret, Option<usize>>);

impl Holders {
    pub fn add(&mut self, secrets: &[Secret], variant: usize) {
        for &secret in secrets {
            let holder = self.0.entry(secret).or_insert(Some(variant));
            *holder = holder.filter(|&holder| holder == variant);
        }
    }

    /// Whether an exercise of this variant must not meet these. A pupil may use their own marks.
    pub fn clash(&self, secrets: &[Secret], variant: usize) -> bool {
        secrets.iter().any(|secret| match (secret, self.0.get(secret)) {
            (_, None) => false,
            (Secret::Moves(_) | Secret::Count(_), _) => true,
            (_, Some(&holder)) => holder != Some(variant),
        })
    }

    pub fn has_any(&self, secrets: &[Secret]) -> bool {
        secrets.iter().any(|secret| self.0.contains_key(secret))
    }
}

/// The least and the greatest of each part of some loads.
#[derive(Clone, Copy)]
pub struct LoadRange {
    pub least: Load,
    pub greatest: Load,
}

impl LoadRange {
    /// The widest that is even.
    pub fn from(least: Load) -> Self {
        Self {
            least,
            greatest: Load { length: least.length + (least.length / 4).max(2), size: least.size * 3 / 2 },
        }
    }

    pub fn of(mut loads: impl Iterator<Item = Load>) -> Self {
        let first = loads.next().unwrap_or_default();
        loads.fold(Self { least: first, greatest: first }, |range, Load { length, size }| Self {
            least: Load { length: range.least.length.min(length), size: range.least.size.min(size) },
            greatest: Load { length: range.greatest.length.max(length), size: range.greatest.size.max(size) },
        })
    }

    pub fn contains(self, load: Load) -> bool {
        (self.least.length..=self.greatest.length).contains(&load.length)
            && (self.least.size..=self.greatest.size).contains(&load.size)
    }

    pub fn is_even_in_length(self) -> bool {
        self.greatest.length <= Self::from(self.least).greatest.length
    }

    pub fn is_even(self) -> bool {
        Self::from(self.least).contains(self.greatest)
    }

    /// How far the loads are apart, and from what makes a good exercise.
    pub fn blemishes(self) -> usize {
        let (Self { least, greatest }, easy) = (self, Load { length: 3, size: 8 });
        let apart =
            4 * (greatest.length - least.length) + 12 * (greatest.size - least.size) / greatest.size.max(1);
        let shortfall = |own: usize, wanted: usize| if own == 0 { 0 } else { wanted.saturating_sub(own) };
        let too_easy = 12 * shortfall(least.length, easy.length) + 2 * shortfall(least.size, easy.size);
        apart
            + too_easy
            + greatest.length.saturating_sub(8).min(6)
            + greatest.size.saturating_sub(12).min(24) / 3
    }
}
