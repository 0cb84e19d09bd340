//! The sentences about Grundy values: the mex, the nim-sum, and a period.

use std::collections::BTreeSet;

use super::brackets::part_in_words;
use crate::analysis::GrundyPattern;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::graph::ValuedPart;
use crate::solve::Solved;

/// A longer set is written with its runs closed up.
const LONGEST_SET: usize = 8;
const MOST_NAMED: usize = 30;

/// `mex{0, 1, 3} = 2`, if the position has a Grundy value.
pub fn mex(position: Solved<'_>) -> Result<Option<String>> {
    let Some(value) = position.nimber() else { return Ok(None) };
    Ok(Some(format!("mex{{{}}} = {value}", members(&position.option_values()?))))
}

fn members(set: &BTreeSet<u64>) -> String {
    let values: Vec<u64> = set.iter().copied().collect();
    let run = |run: &[u64]| match run {
        [first, _, _, .., last] if values.len() > LONGEST_SET => vec![format!("{first}, …, {last}")],
        _ => run.iter().map(u64::to_string).collect(),
    };
    values.chunk_by(|low, high| low + 1 == *high).flat_map(run).collect::<Vec<String>>().join(", ")
}

pub fn period_in_words(pattern: &GrundyPattern, name: &str, language: &Language) -> String {
    let (period, from) = (pattern.period, pattern.from);
    let claim = match pattern.to {
        Some(to) => language.say("period.to", &[("period", &period), ("name", &name), ("to", &to)]),
        None => language.say("period.from", &[("period", &period), ("name", &name), ("from", &from)]),
    };
    language.join(&[claim, language.text(if pattern.proved { "period.proved" } else { "period.seen" })])
}

/// What a winning move does to the parts.
pub struct PartMove {
    /// The part's place, from 0.
    pub place: usize,
    pub before: ValuedPart,
    /// What is left of it.
    pub left: Vec<ValuedPart>,
    /// All the parts after the move.
    pub parts: Vec<ValuedPart>,
}

impl PartMove {
    /// The move from `start`, which is solved by parts, to `after`.
    pub fn new(start: Solved<'_>, after: Solved<'_>) -> Result<Option<Self>> {
        let Some(split) = start.graph().split() else { return Ok(None) };
        let (before, parts) = (split.parts(start.id)?, split.parts(after.id)?);
        if let Some(place) = split.moved_part(start.id, after.id) {
            return Ok(Some(Self {
                place,
                before: before[place].clone(),
                left: vec![parts[place].clone()],
                parts,
            }));
        }
        let (mut left, mut moved) = (parts.clone(), None);
        for (place, part) in before.into_iter().enumerate() {
            match left.iter().position(|other| *other == part) {
                Some(kept) => drop(left.remove(kept)),
                None => moved = Some((place, part)),
            }
        }
        Ok(moved.map(|(place, before)| Self { place, before, left, parts }))
    }

    /// "14 → 13 in part 3".
    pub fn in_words(&self, language: &Language) -> String {
        let names: Vec<String> = self.left.iter().map(|part| part_in_words(&part.name)).collect();
        let to = if names.is_empty() { language.text("sum.nothing") } else { names.join(" + ") };
        let step = format!("{} → {to}", part_in_words(&self.before.name)).replace('\n', " ");
        language.say("sum.move", &[("move", &step), ("part", &(self.place + 1))])
    }
}

/// The parts' values and the moves in them, or just the value of a position in one piece. There is
/// nothing to say unless it was solved by parts.
pub fn by_parts(start: Solved<'_>, language: &Language) -> Result<Vec<String>> {
    let Some(split) = start.graph().split() else { return Ok(Vec::new()) };
    let (parts, value) = (split.parts(start.id)?, split.value(start.id));
    if !(2..=MOST_NAMED).contains(&parts.len()) {
        return Ok(vec![language.say("answer.grundy", &[("value", &value)])]);
    }
    let values = language.list("list.and", parts.iter().map(|part| part.value));
    let mut sentences = vec![language.say("sum.values", &[("values", &values), ("sum", &value)])];
    sentences.extend(winning_moves(start, language)?);
    Ok(sentences)
}

/// "Winning moves: 10 → 7 in part 2 and 14 → 13 in part 3."
fn winning_moves(start: Solved<'_>, language: &Language) -> Result<Option<String>> {
    let best = start.best_moves()?;
    let mut moves = Vec::new();
    for choice in best.iter().take(MOST_NAMED) {
        moves.extend(PartMove::new(start, choice.to())?.map(|step| step.in_words(language)));
    }
    moves.extend((best.len() > MOST_NAMED).then(|| "…".to_owned()));
    let list = language.list("list.and", &moves);
    Ok((!moves.is_empty()).then(|| language.say("sum.moves", &[("moves", &list), ("n", &best.len())])))
}
