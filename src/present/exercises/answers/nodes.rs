//! A mark or a value for each empty node of a figure.

use super::moves::best_move;
use super::positions::{self, sited, state, written};
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::graph::Owner;
use crate::present::exercises::answer::{
    Answer, Answers, Derivation, Expected, Pick, Picking, Premise, Rule,
};
use crate::present::figure::{Frame, Node, Tone};
use crate::present::plan::Values;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::{Outcome, Rating, Solution, Solved, Value};

/// A table's cell that play from the start misses is solved anew, up to this size.
const MOST_RESOLVED: usize = 4000;
const OUTCOMES: [Outcome; 4] = [Outcome::Win, Outcome::Loss, Outcome::Draw, Outcome::Unknown];

/// A node to fill in, with the positions one move on and the answers that are about those.
struct Blank<'a> {
    node: &'a Node,
    at: Option<Solved<'a>>,
    next: Vec<(Solved<'a>, Option<usize>)>,
}

/// For a graph or a tree.
pub fn marks(subject: &Subject<'_>, question: &Frame, key: &Frame) -> Result<Answers> {
    let Some(diagram) = key.diagrams().next() else { return Ok(Answers::default()) };
    let found = positions::of_diagram(subject, diagram);
    let empty: Vec<usize> =
        sited(question).into_iter().filter(|(_, node)| is_empty(node)).map(|((_, index), _)| index).collect();
    let answer = |&index: &usize| {
        let edges = diagram.edges.iter().filter(|edge| edge.from == index);
        let next = edges.filter_map(|edge| Some((found[edge.to]?, empty.binary_search(&edge.to).ok())));
        let blank = Blank { node: &diagram.nodes[index], at: found[index], next: next.collect() };
        Ok(Answer { site: Some((0, index)), ..blank.answer(subject, &offered(subject, key))? })
    };
    // On paper a pupil marks the moves that are chosen.
    let screen_prompt =
        (subject.plan.values == Values::Payoffs).then(|| subject.language.text("screen.payoffs"));
    Ok(Answers { list: empty.iter().map(answer).collect::<Result<_>>()?, screen_prompt })
}

/// The same for a tree, and then its best first move.
pub fn values(subject: &Subject<'_>, question: &Frame, key: &Frame) -> Result<Answers> {
    let mut answers = marks(subject, question, key)?;
    let at_root = answers.list.first().and_then(|root| root.derivation.clone());
    answers.list.extend(best_move(subject, at_root)?);
    Ok(answers)
}

pub fn table(subject: &Subject<'_>, key: &Frame) -> Result<Answers> {
    let cells = sited(key);
    let find = |solution: &Solution, node: &Node| solution.graph.find(&node.position).ok().flatten();
    let mut others: Vec<Solution> = Vec::new();
    for (_, node) in cells.iter().rev() {
        if others.iter().chain([subject.start.solution]).all(|solution| find(solution, node).is_none()) {
            others.extend(subject.analysis.restart(subject.index, &node.position, MOST_RESOLVED).ok());
        }
    }
    let mut numbers = foldhash::HashMap::default();
    for (index, (_, node)) in cells.iter().enumerate().rev() {
        numbers.insert(node.position.clone(), index);
    }
    let outcomes = offered(subject, key);
    let answer = |&(site, node): &(_, &Node)| {
        let mut solutions = [subject.start.solution].into_iter().chain(&others);
        let mut at = solutions.find_map(|solution| Some(solution.start(find(solution, node)?)));
        // A strip may have a row for each player's turn.
        if let (Some(at), Some(outcome)) = (&mut at, node.contents.outcome)
            && subject.mark_of(outcome, at.mover) != node.contents.mark
        {
            at.mover = at.mover.other();
        }
        let next = at.iter().flat_map(Solved::successors);
        let next = next.map(|after| (after, numbers.get(&after.position()).copied())).collect();
        Ok(Answer { site: Some(site), ..Blank { node, at, next }.answer(subject, &outcomes)? })
    };
    let sentences = [&[subject.language.text("screen.table")], &key.notes[..]].concat();
    Ok(Answers {
        list: cells.iter().map(answer).collect::<Result<_>>()?,
        screen_prompt: Some(subject.language.join(&sentences)),
    })
}

fn is_empty(node: &Node) -> bool {
    node.contents.mark.tone == Tone::Blank
}

/// They follow from the kind of game, as the marks in use would be a hint.
fn offered(subject: &Subject<'_>, key: &Frame) -> Vec<Outcome> {
    let is_used = |outcome: Outcome| key.nodes().any(|node| node.contents.outcome == Some(outcome));
    let is_offered = |outcome: &Outcome| match outcome {
        Outcome::Draw => crate::present::views::may_draw(subject) || is_used(Outcome::Draw),
        Outcome::Unknown => subject.start.ahead().is_some(),
        _ => true,
    };
    OUTCOMES.into_iter().filter(is_offered).collect()
}

impl Blank<'_> {
    fn answer(&self, subject: &Subject<'_>, outcomes: &[Outcome]) -> Result<Answer> {
        let (node, mover) = (self.node, self.at.map_or(Player::First, |at| at.mover));
        let label = self.at.map_or_else(|| Ok(node.position.clone()), |at| positions::name(subject, at))?;
        let value = node.contents.value.as_ref().unwrap_or(&Value::Unknown);
        let (rule, why, expected) = if subject.plan.values == Values::Outcomes {
            let pick = |&outcome: &Outcome| {
                let is_right = value.outcome() == Some(outcome);
                Ok(Pick {
                    value: outcome.name().to_owned(),
                    label: subject.mark_of(outcome, mover).text,
                    is_right,
                    why: if is_right { None } else { self.why_not(subject, &label, outcome)? },
                    ..Pick::default()
                })
            };
            (
                Rule::Outcome,
                None,
                Expected::Picks(Picking::Mark, outcomes.iter().map(pick).collect::<Result<_>>()?),
            )
        } else {
            let rule = match self.at.map(|at| at.owner()) {
                Some(Owner::Chance) => Rule::Mean,
                Some(Owner::Player(seat)) if subject.plan.values == Values::Payoffs => Rule::Payoff(seat),
                Some(Owner::Player(1)) => Rule::Least,
                _ => Rule::Greatest,
            };
            (rule, self.why_this_value(subject, &label, rule), written(subject, value, mover))
        };
        let premises: Vec<Premise> = self.next.iter().map(|next| self.premise(subject, next)).collect();
        Ok(Answer {
            why,
            derivation: (!premises.is_empty()).then_some(Derivation { rule, premises }),
            round: node.state.round,
            ..Answer::new(&node.position, label, expected)
        })
    }

    fn premise(&self, subject: &Subject<'_>, &(after, answer): &(Solved<'_>, Option<usize>)) -> Premise {
        let value = match (after.valuation(), after.rating()) {
            (value, _) if !subject.has_numbers() => {
                value.outcome().unwrap_or(Outcome::Unknown).name().to_owned()
            }
            (Value::Payoffs(payoffs), _) => Vec::from_iter(payoffs.iter().map(Fraction::to_string)).join(";"),
            (_, Rating::Score(score)) => score.to_string(),
            (_, Rating::Won) => "inf".to_owned(),
            (_, Rating::Lost) => "-inf".to_owned(),
        };
        Premise {
            position: after.position(),
            answers: Vec::from_iter(answer),
            value,
            probability: self.at.and_then(|at| Some(at.chances()?.get(&after.id)?.to_string())),
            keeps_turn: self.at.is_some_and(|at| at.graph().keeps_turn(at.id, after.id)),
        }
    }

    /// Why the position is not as the pupil has marked it.
    fn why_not(&self, subject: &Subject<'_>, position: &str, given: Outcome) -> Result<Option<String>> {
        let Some((at, truth)) = self.at.zip(self.node.contents.outcome) else { return Ok(None) };
        let witness = match truth {
            Outcome::Win => at.perfect_move(),
            Outcome::Draw | Outcome::Unknown if given == Outcome::Loss => at.perfect_move(),
            _ => None,
        };
        let state_of = |at: Solved<'_>| state(subject, at.outcome().unwrap_or(Outcome::Unknown), at.mover);
        let mut states = self.next.iter().map(|&(after, _)| state_of(after));
        let (key, next, state) = match (witness, states.next()) {
            _ if at.is_finished() => ("why.over", String::new(), state_of(at)),
            (Some(after), _) => ("why.has-move", positions::name(subject, after)?, state_of(after)),
            (_, Some(first)) if truth == Outcome::Loss && states.all(|other| other == first) => {
                ("why.every-move", String::new(), first)
            }
            _ => ("why.no-win", String::new(), state_of(at)),
        };
        let given = self::state(subject, given, at.mover);
        Ok(Some(
            subject
                .language
                .say(key, &[("position", &position), ("given", &given), ("next", &next), ("state", &state)]),
        ))
    }

    fn why_this_value(&self, subject: &Subject<'_>, position: &str, rule: Rule) -> Option<String> {
        let (language, at) = (subject.language, self.at?);
        let key = match rule {
            _ if self.next.is_empty() => "why.value",
            Rule::Mean => "why.mean",
            Rule::Payoff(_) => "why.payoff",
            Rule::Least => "why.least",
            _ => "why.greatest",
        };
        let player = match at.owner() {
            Owner::Player(seat) => subject.seat_name(seat),
            Owner::Chance => String::new(),
        };
        let values = self.next.iter().map(|&(after, _)| subject.mark(after, after.mover).text);
        let (values, value) = (language.list("list.and", values), &self.node.contents.mark.text);
        Some(
            language.say(
                key,
                &[("position", &position), ("player", &player), ("values", &values), ("value", value)],
            ),
        )
    }
}
