//! A Grundy value and a mark for each entry of a table.

use foldhash::HashMap;

use super::positions::{sited, state};
use crate::base::error::Result;
use crate::present::exercises::answer::{
    Answer, Answers, Derivation, Expected, Pick, Picking, Premise, Rule, Usage,
};
use crate::present::figure::{Body, Cell, Frame};
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::{Outcome, Solved};

/// By parts, the moves of a longer row are too many to follow a mistake through.
const LONGEST_FOLLOWED: usize = 40;

pub fn grundy(subject: &Subject<'_>, key: &Frame) -> Result<Answers> {
    let (language, start) = (subject.language, subject.start);
    let Body::Table(table) = &key.panels[0].body else { return Ok(Answers::default()) };
    let value_cell = |(index, cell): (usize, &Cell)| match cell {
        Cell::Answer { is_number: true, text, position, round } => {
            Some((index, position.clone(), text.parse::<i64>().ok()?, *round))
        }
        _ => None,
    };
    let cells: Vec<(usize, String, i64, u32)> = table.cells().enumerate().filter_map(value_cell).collect();
    let numbers: HashMap<&str, usize> = cells.iter().enumerate().map(|(at, cell)| (&*cell.1, at)).collect();
    let row = start.graph().split().map(|split| split.row(start.id, cells.len())).transpose()?.flatten();
    let parts: HashMap<String, _> =
        row.into_iter().flatten().map(|(_, id)| (start.graph().spell(id), id)).collect();

    let mut list = Vec::new();
    for (index, position, value, round) in &cells {
        let id = match start.graph().split() {
            Some(_) => parts.get(position).copied(),
            None => start.graph().find(position).ok().flatten(),
        };
        let mut answer = Answer::new(position, position.clone(), Expected::Number((*value).into()));
        (answer.site, answer.round) = (Some((0, *index)), *round);
        if let Some(at) = id.map(|id| start.solution.start(id)) {
            let reached = at.option_values()?;
            let key = if reached.is_empty() { "why.mex.none" } else { "why.mex" };
            let values = language.list("list.and", &reached);
            answer.why =
                Some(language.say(key, &[("position", position), ("values", &values), ("value", value)]));
            if subject.plan.has_graph() || cells.len() <= LONGEST_FOLLOWED {
                // A limit that stops this only leaves mistakes untraced.
                answer.derivation =
                    premises(at, &numbers).ok().map(|premises| Derivation { rule: Rule::Mex, premises });
            }
        }
        list.push(answer);
    }
    for (site, node) in sited(key) {
        let Some(&own) = numbers.get(&*node.position) else { continue };
        let (position, value) = (&node.position, cells[own].2);
        let pick = |outcome: Outcome| Pick {
            value: outcome.name().to_owned(),
            label: subject.mark_of(outcome, Player::First).text,
            is_right: (outcome == Outcome::Loss) == (value == 0),
            ..Pick::default()
        };
        let truth = state(subject, if value == 0 { Outcome::Loss } else { Outcome::Win }, Player::First);
        let picks = Expected::Picks(Picking::Mark, [Outcome::Win, Outcome::Loss].map(pick).into());
        list.push(Answer {
            site: Some(site),
            usage: Usage::ScreenOnly,
            why: Some(
                language.say("why.zero", &[("position", position), ("value", &value), ("state", &truth)]),
            ),
            derivation: Some(Derivation::of(Rule::LostAtZero, own, value)),
            ..Answer::new(position, position.clone(), picks)
        });
    }
    Ok(list.into())
}

/// `numbers` has the answer of each entry.
fn premises(at: Solved<'_>, numbers: &HashMap<&str, usize>) -> Result<Vec<Premise>> {
    let premise = |value: u64, parts: Vec<String>| Premise {
        answers: parts.iter().filter_map(|part| numbers.get(&**part).copied()).collect(),
        value: value.to_string(),
        ..Premise::default()
    };
    let Some(split) = at.graph().split() else {
        return Ok(at
            .successors()
            .filter_map(|to| Some(premise(to.nimber()?, vec![to.position()])))
            .collect());
    };
    let mut premises = Vec::new();
    for value in split.option_values(at.id)? {
        for edge in split.moves_to(at.id, value)? {
            premises.push(premise(value, split.parts(edge.to)?.into_iter().map(|part| part.name).collect()));
        }
    }
    Ok(premises)
}
