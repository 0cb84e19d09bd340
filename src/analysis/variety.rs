//! More games of one kind, for the variants of a worksheet.

use std::ops::RangeInclusive;

use indexmap::IndexSet;

use super::Analysis;
use crate::base::error::Result;
use crate::rules::ParameterValue::{List, Number};
use crate::rules::spelling::LARGEST_NUMBER;
use crate::rules::{Argument, BOARD_SIDES, Kind, Scope, commas};
use crate::solve::{Outcome, Reach, Solved};

/// A larger game fits no sheet.
const MOST_POSITIONS: usize = 150;
/// Enough to find a class set of games that are alike.
const GAMES: usize = 400;
const GAMES_FOR_A_VARIANT: usize = 10;
/// The positions of a game whose larger starts are still quick to solve.
const MOST_WIDENED: usize = 2000;
const MOST_NUMBERS: usize = 4;
const OTHER_PILES: usize = 60;
/// The positions of a start that is worth adding.
const FITTING: RangeInclusive<usize> = 5..=40;

/// A parameter's name, the least that it takes, and the first and the last value of each of its numbers.
type Ends<'a> = (&'a str, i64, Vec<(i64, i64)>);

impl Analysis {
    /// The parameter that gives other games like this one, with its value at a start.
    pub(crate) fn variety(&self, index: usize) -> Option<(&'static str, i64)> {
        let name = self.facts(index).variety?;
        Some((name, self.sweep.arguments(index).optional_number(name).unwrap_or(0)))
    }

    /// The same with that parameter swept, unless the user has swept it or has named the one game wanted.
    pub(crate) fn varied(&self, variants: usize) -> Result<Option<Self>> {
        let Some((name, first)) = self.variety(0) else { return Ok(None) };
        let arguments = self.sweep.as_typed();
        let is_default = arguments.0.iter().any(|argument| argument.name == name && !argument.given);
        let is_fixed = self.search.from.is_some() || self.sweep.axes.iter().any(|axis| axis.name == name);
        let is_large = self.results().any(|start| start.graph().len() > MOST_POSITIONS);
        let count = (GAMES + GAMES_FOR_A_VARIANT * variants) / self.len();
        if is_fixed || is_large || count < 2 || variants == 1 && !is_default {
            return Ok(None);
        }
        self.with(&[format!("{name}={first}..{}", LARGEST_NUMBER.min(first + count as i64 - 1))]).map(Some)
    }

    /// A range of starts round the only one, if the user has given none and wants several variants.
    pub(crate) fn around_start(&self, variants: usize) -> Option<Self> {
        let is_ranged = self.sweep.axes.iter().any(|axis| axis.scope == Scope::Start || axis.is_numeric());
        (variants > 1 && !is_ranged).then(|| self.widened(variants)).flatten()
    }

    /// The same with each number of the start swept further. A game that refuses that gets a narrower range.
    fn widened(&self, variants: usize) -> Option<Self> {
        let is_small = self.results().all(|start| start.graph().len() <= MOST_WIDENED);
        let [first, last] = [0, self.sweep.len() - 1].map(|index| self.sweep.arguments(index).0);
        let is_of_start = |argument: &Argument| {
            argument.scope == Scope::Start || self.identity.built_in && BOARD_SIDES.contains(&&*argument.name)
        };
        let ends = first.iter().zip(&last).filter(|(argument, _)| is_of_start(argument));
        let ends: Vec<Ends<'_>> = ends
            .filter_map(|(first, last)| match (first.kind, &first.value, &last.value) {
                (Kind::Number { least }, &Number(a), &Number(b)) => Some((&*first.name, least, vec![(a, b)])),
                (Kind::List { least }, List(a), List(b)) => {
                    Some((&*first.name, least, a.iter().copied().zip(b.iter().copied()).collect()))
                }
                _ => None,
            })
            .collect();
        let numbers: usize = ends.iter().map(|(.., ends)| ends.len()).sum();
        if self.search.from.is_some()
            || !self.identity.summands.is_empty()
            || !(1..=MOST_NUMBERS).contains(&numbers)
        {
            return None;
        }
        let reach = [(variants as i64).clamp(3, 12) + 1, 2, 1][(numbers - 1).min(2)];
        // A larger game is only made smaller.
        let ways = [(reach, reach, is_small), (0, reach, is_small), (2 * reach, 0, true), (reach, 0, true)];
        ways.into_iter().filter(|&(.., is_open)| is_open).find_map(|(down, up, _)| {
            let assignment = |(name, least, ends): &Ends<'_>| {
                let range =
                    |&(a, b): &(i64, i64)| format!("{}..{}", (a - down).max(*least).max(a.min(1)), b + up);
                format!("{name}={}", Vec::from_iter(ends.iter().map(range)).join(","))
            };
            self.with(&Vec::from_iter(ends.iter().map(assignment))).ok()
        })
    }

    /// The same starts and some of the positions that they lead to, in a game that can start from any piles.
    pub(crate) fn with_other_piles(&self, variants: usize) -> Option<Self> {
        let parameters = self.rules.parameters();
        let has_piles =
            self.identity.built_in && parameters.iter().any(|parameter| parameter.name == "piles");
        let (first, given) = (self.first(), self.results().map(|start| start.position()));
        if !has_piles || first.graph().split().is_some() || self.search.from.is_some() || self.len() > GAMES {
            return None;
        }
        let fits = |position: &Solved<'_>| {
            !position.is_finished()
                && FITTING.contains(&Reach::up_to(*position, None, *FITTING.end()).order.len())
        };
        let small = first.graph().ids().take(MOST_WIDENED).map(|id| first.solution.start(id)).filter(fits);
        let mut others = Vec::from_iter(small.map(|position| position.position()));
        others.sort_by_key(|position| position.matches(',').count());
        others.truncate((OTHER_PILES + variants) / self.solutions.len());
        let piles: IndexSet<String> = given.chain(others).map(|piles| format!("piles={piles}")).collect();
        let mut words = self.words_with(&Vec::from_iter(piles));
        words.retain(|word| name_of(word) != "n");
        Self::new(&self.rules, &Vec::from_iter(words.iter().map(String::as_str)), &self.search).ok()
    }

    /// Requests like this one that have more to draw on: several sets of rules, or a wider range.
    pub(crate) fn richer(&self, variants: usize) -> impl Iterator<Item = Self> {
        let ways: [fn(&Self, usize) -> Option<Self>; 4] = [
            Self::with_other_steps,
            Self::widened,
            |analysis, variants| analysis.widened(variants)?.with_other_steps(variants),
            |analysis, variants| analysis.widened(variants)?.widened(variants),
        ];
        ways.into_iter().filter_map(move |way| way(self, variants))
    }

    /// The same with as many sets of steps, each with a pattern of its own.
    fn with_other_steps(&self, variants: usize) -> Option<Self> {
        let arguments = self.sweep.arguments(0).0;
        let argument = arguments.iter().find(|argument| matches!(argument.kind, Kind::Set { .. }))?;
        let List(steps) = &argument.value else { return None };
        let (&largest, kept) = steps.split_last()?;
        let is_unbroken = largest == steps.len() as i64;
        let set = |last: i64| match is_unbroken {
            true => format!("{}=1..{last}", argument.name),
            false => format!("{}={}", argument.name, commas(kept.iter().chain([&last]))),
        };
        let least = if is_unbroken {
            2.max(largest - variants as i64 / 2)
        } else {
            kept.last().map_or(1, |it| it + 1)
        };
        // With odd steps alone, no choice of move matters.
        let is_trivial = |last: i64| !is_unbroken && kept.iter().chain([&last]).all(|step| step % 2 == 1);
        let others = (least..).filter(|&last| last != largest && !is_trivial(last)).take(3 * variants);
        let lasts = std::iter::once(largest).chain(others);
        let mut patterns = IndexSet::new();
        let is_new = |word: &String| {
            let pattern = |game: Self| {
                let game = game.around_start(variants).unwrap_or(game);
                Vec::from_iter(game.results().map(|start| start.outcome() == Some(Outcome::Loss)))
            };
            self.with(std::slice::from_ref(word)).is_ok_and(|game| patterns.insert(pattern(game)))
        };
        self.with(&Vec::from_iter(lasts.map(set).filter(is_new).take(variants))).ok()
    }

    /// The same game with these assignments in place of any that name the same parameters.
    fn with(&self, assignments: &[String]) -> Result<Self> {
        let words = self.words_with(assignments);
        Self::new(&self.rules, &words.iter().map(String::as_str).collect::<Vec<&str>>(), &self.search)
    }

    fn words_with(&self, assignments: &[String]) -> Vec<String> {
        let is_kept = |word: &&String| assignments.iter().all(|new| name_of(new) != name_of(word));
        self.sweep.assignments.iter().filter(is_kept).chain(assignments).cloned().collect()
    }
}

fn name_of(assignment: &str) -> String {
    assignment.split('=').next().unwrap_or_default().trim().replace('_', "-")
}
