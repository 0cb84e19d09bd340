//! Who wins, and by which moves.

use indexmap::IndexSet;

use super::positions::{self, board, move_in_words, written};
use crate::base::error::Result;
use crate::base::language::{Language, capitalised};
use crate::present::exercises::answer::{Answer, Answers, Derivation, Expected, Pick, Picking, Rule, Usage};
use crate::present::figure::Frame;
use crate::present::grundy_words::by_parts;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::{Move, Outcome, Solved};

/// Of more moves that are wrong, a sample is offered.
const MOST_WRONG_MOVES: usize = 40;
/// By parts, the wrong moves on offer lead to Grundy values up to this.
const GREATEST_WRONG_VALUE: u64 = 7;

/// The winner or the value, and every best first move.
pub fn result(subject: &Subject<'_>) -> Result<Answers> {
    let (language, start) = (subject.language, subject.start);
    let (first, best) = if subject.has_numbers() {
        let expected = written(subject, &start.valuation(), start.mover);
        let answer = Answer::new("value", language.text("screen.value"), expected);
        (Answer { why: Some(subject.verdict()?), ..answer }, "screen.best-moves")
    } else {
        let answer = winner(subject)?;
        let label = if answer.picks().len() > 2 { "screen.best-moves" } else { "screen.winning-moves" };
        (answer, label)
    };
    let mut moves =
        Answer::new("best_moves", language.text(best), Expected::Picks(Picking::All, picks(subject, start)?));
    if start.chances().is_some() {
        moves.usage = Usage::KeyOnly;
    } else if !subject.has_numbers() {
        moves.derivation = Some(Derivation::of(Rule::NoMove, 0, ordinal(start.first_mover().other())));
    }
    Ok(vec![first, moves].into())
}

/// The same after the Grundy value.
pub fn sum(subject: &Subject<'_>) -> Result<Answers> {
    let (language, mut answers) = (subject.language, result(subject)?);
    if let Some(value) = subject.start.nimber().and_then(|value| i64::try_from(value).ok()) {
        let grundy = Answer::new("grundy", language.text("screen.grundy"), Expected::Number(value.into()));
        let why = language.join(&by_parts(subject.start, language)?);
        answers.list.insert(0, Answer { why: Some(why), round: 0, ..grundy });
        answers.list[1].derivation = Some(Derivation::of(Rule::LostAtZero, 0, value));
        answers.list[2].derivation = Some(Derivation::of(Rule::NoMove, 1, ordinal(Player::Second)));
    }
    Ok(answers)
}

/// One best first move, which follows from the values as the root's own does.
pub fn best_move(subject: &Subject<'_>, derivation: Option<Derivation>) -> Result<Option<Answer>> {
    let picks = picks(subject, subject.start)?;
    let has_choice = picks.len() > 1 && picks.iter().any(|pick| pick.is_right);
    let label = subject.language.text("screen.best-move");
    let answer = Answer::new("best_moves", label, Expected::Picks(Picking::AnyOne, picks));
    Ok(has_choice.then_some(Answer { usage: Usage::ScreenOnly, derivation, ..answer }))
}

/// A winning move at each of the winner's turns in the key's figure.
pub fn strategy(subject: &Subject<'_>, key: &Frame) -> Result<Answers> {
    let language = subject.language;
    // The turns that follow tell who wins.
    let mut list = vec![Answer { usage: Usage::KeyOnly, ..winner(subject)? }];
    let mut seen = IndexSet::new();
    for at in key.diagrams().flat_map(|diagram| positions::of_diagram(subject, diagram)).flatten() {
        if at.outcome() != Some(Outcome::Win) || at.is_finished() || !seen.insert(at.id) {
            continue;
        }
        let (picks, picture) = (picks(subject, at)?, board(subject, at)?);
        let usage = if picks.len() > 1 { Usage::Everywhere } else { Usage::KeyOnly };
        let label = match picture {
            Some(_) => language.text("screen.from-board"),
            None => language.say("screen.from", &[("position", &subject.in_words(at)?)]),
        };
        list.push(Answer {
            picture,
            usage,
            round: at.remoteness().unwrap_or(0),
            ..Answer::new(at.position(), label, Expected::Picks(Picking::AnyOne, picks))
        });
    }
    Ok(Answers { list, screen_prompt: Some(language.text("screen.strategy")) })
}

/// The exam's values of S. `picking` is `All` if the question asks for several.
pub fn starts(values: &[i64], picking: Picking, language: &Language) -> Answers {
    let (label, expected) = match (picking, values) {
        (Picking::One, &[value]) => ("S".to_owned(), Expected::Number(value.into())),
        _ => (language.text("screen.starts"), Expected::Set(values.to_vec())),
    };
    vec![Answer::new("S", label, expected)].into()
}

fn ordinal(player: Player) -> &'static str {
    if player == Player::First { "first" } else { "second" }
}

fn winner(subject: &Subject<'_>) -> Result<Answer> {
    let (language, start) = (subject.language, subject.start);
    let graph = start.graph();
    let is_drawn = |id| graph.is_finished(id) && start.later(id, 0).outcome() == Some(Outcome::Draw);
    let may_draw =
        subject.plan.has_graph() && (start.solution.height(start.id).is_none() || graph.ids().any(is_drawn));
    let pick = |player: Option<Player>| Pick {
        value: player.map_or("none", ordinal).to_owned(),
        label: player.map_or_else(|| language.text("screen.nobody"), |it| capitalised(&subject.player(it))),
        is_right: player == subject.winner(),
        ..Pick::default()
    };
    let nobody = (may_draw || subject.winner().is_none()).then_some(None);
    let picks = [Some(Player::First), Some(Player::Second)].into_iter().chain(nobody).map(pick).collect();
    let answer = Answer::new("winner", language.text("screen.winner"), Expected::Picks(Picking::One, picks));
    Ok(Answer { why: Some(subject.verdict()?), ..answer })
}

/// The moves, each with whether it is a best one.
fn moves<'a>(from: Solved<'a>) -> Result<Vec<(Move<'a>, bool)>> {
    let Some(split) = from.graph().split() else {
        return Ok(from.moves()?.into_iter().map(|choice| (choice.clone(), choice.is_best())).collect());
    };
    let mut moves = Vec::from_iter(from.best_moves()?.into_iter().map(|choice| (choice, true)));
    for value in 1..=GREATEST_WRONG_VALUE {
        // A limit that stops this only leaves fewer to choose from.
        let edges = split.moves_to(from.id, value).unwrap_or_default();
        moves.extend(from.moves_along(edges).into_iter().map(|choice| (choice, false)));
    }
    // In the order of their values, the winning ones would come first.
    moves.sort_by_cached_key(|(choice, _)| (choice.to().position().len(), choice.to().position()));
    Ok(moves)
}

fn picks(subject: &Subject<'_>, from: Solved<'_>) -> Result<Vec<Pick>> {
    let mut moves = moves(from)?;
    let step = moves.iter().filter(|(_, is_best)| !is_best).count().div_ceil(MOST_WRONG_MOVES);
    let mut wrong = 0_usize..;
    moves.retain(|(_, is_best)| *is_best || wrong.next().is_some_and(|number| number.is_multiple_of(step)));
    let pick = |(choice, is_right): (Move<'_>, bool)| {
        let (language, after) = (subject.language, choice.to());
        let (label, name) = move_in_words(subject, &choice)?;
        let result =
            match (after.outcome().map(|it| (it, positions::winner(it, after.mover))), after.valuation()) {
                (Some((_, Some(winner))), _) => {
                    language.say("why.result.win", &[("player", &subject.player(winner))])
                }
                (Some((Outcome::Draw, _)), _) => language.text("why.result.draw"),
                _ => language.say("why.result.value", &[("value", &subject.mark(after, after.mover).text)]),
            };
        let key = if is_right { "why.good-move" } else { "why.bad-move" };
        let mut sentences = vec![language.sentence(key, &[("move", &name), ("result", &result)])];
        if !is_right && after.outcome() == Some(Outcome::Win) && subject.plan.has_graph() {
            for reply in after.best_moves()?.first().into_iter() {
                sentences.push(language.say("why.reply", &[("move", &move_in_words(subject, reply)?.1)]));
            }
        }
        let (picture, why) = (board(subject, after)?, Some(language.join(&sentences)));
        Ok(Pick { value: after.position(), label, picture, site: None, is_right, why })
    };
    moves.into_iter().map(pick).collect()
}
