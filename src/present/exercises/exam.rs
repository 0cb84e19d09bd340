//! The three questions of the Russian state exam, about a range of starts under one set of rules.

use super::answer::Picking;
use super::answers;
use super::deal::shuffle;
use super::exercise::{Exercise, Illustration};
use crate::analysis::Analysis;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::present::statement::fill;
use crate::present::subject::Subject;
use crate::rules::Scope;
use crate::solve::{Outcome, Solved};

/// The key's table of a strategy ends after so many plays.
const MOST_PLAYS: usize = 120;
const ORDERS_TRIED: usize = 20;

pub struct Exam {
    /// What comes before the questions: the start with its range.
    pub intro: String,
    pub questions: Vec<Exercise>,
}

/// The axis of S.
pub fn axis(analysis: &Analysis) -> Result<usize> {
    let axes = &analysis.sweep.axes;
    match (0..axes.len()).filter(|&axis| axes[axis].scope == Scope::Start).collect::<Vec<usize>>()[..] {
        [axis] if axes[axis].is_numeric() => Ok(axis),
        _ => Err(Error::input(sentence!("exam.task-exam-needs")).advise(sentence!("exam.give-range-stones"))),
    }
}

/// The exam under the rules of the subject, which is their first start, if each question has an answer.
/// If `is_sure`, the second player of question 1 needs no bad move, and question 2 asks for two values.
pub fn exam(subject: &Subject<'_>, is_sure: bool) -> Result<Option<Exam>> {
    let (analysis, language) = (subject.analysis, subject.language);
    let (sweep, axis) = (&analysis.sweep, axis(analysis)?);
    let indices = sweep.offsets(Scope::Start).into_iter().map(|offset| subject.index + offset);
    let starts: Vec<(i64, Solved<'_>)> = indices
        .map(|index| (sweep.value(axis, index), analysis.start(index)))
        // The questions name the player who begins.
        .filter(|(_, start)| !start.is_finished() && start.first_mover() == subject.start.first_mover())
        .collect();
    let on_move = |outcome: Outcome, number: u32| {
        let is_so = move |(_, start): &&(i64, Solved<'_>)| {
            start.outcome() == Some(outcome) && start.winner_move() == Some(number)
        };
        starts.iter().filter(is_so).copied()
    };
    let counts_fatal = analysis.search.count_fatal_move;
    let at_once = match is_sure {
        true => on_move(Outcome::Loss, 1).next().map(|start| (start.0, strategies(&[start]))),
        false => starts
            .iter()
            .find_map(|&(value, start)| Some((value, vec![(value, bad_play(start, counts_fatal)?)]))),
    };
    let won = Vec::from_iter(on_move(Outcome::Win, 2).take(if is_sure { 2 } else { usize::MAX }));
    let (Some(at_once), [_, ..], Some(lost)) = (at_once, &won[..], on_move(Outcome::Loss, 2).next()) else {
        return Ok(None);
    };

    let first = subject.start.first_mover();
    let (first, second) = (subject.player(first), subject.player(first.other()));
    let question = |number: usize, plays: Vec<(i64, Vec<Solved<'_>>)>, values: Vec<i64>| {
        let brief =
            values.iter().map(i64::to_string).collect::<Vec<String>>().join(&language.text("list.comma"));
        let own = if is_sure && (number == 1 || values.len() == 2) { "task.exam-sure" } else { "task.exam" };
        let say = |key: String| {
            language.sentence(&key, &[("first", &first), ("second", &second), ("values", &brief)])
        };
        Ok(Exercise {
            prompt: say(format!("{own}.{number}")),
            figure: Illustration::Explained(table(subject, &plays)?),
            answer: Some(say(format!(
                "task.exam.{}.answer",
                if is_sure && number == 1 { 3 } else { number }
            ))),
            answers: answers::starts(
                &values,
                if number == 2 { Picking::All } else { Picking::One },
                language,
            ),
            brief,
            ..Exercise::default()
        })
    };
    let (winning, losing) = (strategies(&won), strategies(&[lost]));
    let needs_counting =
        !counts_fatal && winning.iter().chain(&losing).any(|(_, play)| ends_by_fatal_move(play));
    let questions = [
        question(1, at_once.1, vec![at_once.0]),
        question(2, winning, won.iter().map(|&(value, _)| value).collect()),
        question(3, losing, vec![lost.0]),
    ];
    let range = language.say(
        "task.exam",
        &[("position", &start(subject, axis, &starts)?), ("range", &range(subject, &starts))],
    );
    let counting = needs_counting.then(|| language.text("task.exam.fatal-move"));
    let intro = language.join(&Vec::from_iter([range].into_iter().chain(counting)));
    Ok(Some(Exam { intro, questions: questions.into_iter().collect::<Result<_>>()? }))
}

/// Whether the loser makes the last move.
fn ends_by_fatal_move(play: &[Solved<'_>]) -> bool {
    matches!(play, [.., before, last] if before.loses_by(*last))
}

/// The start, a bad move, and the win that follows at once.
fn bad_play(start: Solved<'_>, counts_fatal: bool) -> Option<Vec<Solved<'_>>> {
    let fatal =
        || start.successors().find(|&after| counts_fatal && after.is_finished() && start.loses_by(after));
    match start.moves_allowing_win().next() {
        Some(after) => Some(vec![start, after, after.perfect_move()?]),
        None => Some(vec![start, fatal()?]),
    }
}

/// Every play in which the winner hurries, and one more than a table takes if there are too many.
fn strategies<'a>(starts: &[(i64, Solved<'a>)]) -> Vec<(i64, Vec<Solved<'a>>)> {
    let mut waiting: Vec<(i64, Vec<Solved<'a>>)> =
        starts.iter().rev().map(|&(value, start)| (value, vec![start])).collect();
    let mut plays = Vec::new();
    while plays.len() <= MOST_PLAYS
        && let Some((value, play)) = waiting.pop()
    {
        let last = play[play.len() - 1];
        let next: Vec<Solved<'a>> = match last.outcome() {
            Some(Outcome::Win) => last.perfect_move().into_iter().collect(),
            _ => last.successors().collect(),
        };
        waiting.extend(next.iter().rev().map(|&after| (value, [&play[..], &[after]].concat())));
        plays.extend(next.is_empty().then_some((value, play)));
    }
    plays
}

/// A row for each play and a column for each move. What a row shares with the one above is left empty.
fn table(subject: &Subject<'_>, plays: &[(i64, Vec<Solved<'_>>)]) -> Result<Vec<Vec<String>>> {
    let language = subject.language;
    let longest = plays.iter().map(|(_, play)| &play[..]).max_by_key(|play| play.len()).unwrap_or(&[]);
    let mut header = vec![language.text("task.exam.start")];
    for (ply, before) in longest.iter().enumerate().take(longest.len().saturating_sub(1)) {
        let own = longest[..=ply].iter().filter(|earlier| earlier.mover == before.mover).count();
        header.push(
            language
                .sentence("task.exam.move", &[("player", &subject.short_name(before.mover)), ("n", &own)]),
        );
    }
    let (mut rows, mut above) = (vec![header], &[][..]);
    for (_, play) in plays.iter().take(MOST_PLAYS) {
        let shared =
            play.iter().zip(above).take_while(|(a, b): &(&Solved<'_>, &Solved<'_>)| a.id == b.id).count();
        let cell = |(ply, &at): (usize, &Solved<'_>)| {
            if ply < shared { Ok(String::new()) } else { subject.in_words(at) }
        };
        let mut row: Vec<String> = play.iter().enumerate().map(cell).collect::<Result<_>>()?;
        if let Some(last) = row.last_mut().filter(|_| ends_by_fatal_move(play)) {
            *last = language.say("task.exam.loses", &[("position", last)]);
        }
        rows.push(row);
        above = play;
    }
    rows.extend((plays.len() > MOST_PLAYS).then(|| vec!["…".to_owned()]));
    Ok(rows)
}

/// The start with S in it, such as `(7, S)`.
fn start(subject: &Subject<'_>, axis: usize, starts: &[(i64, Solved<'_>)]) -> Result<String> {
    let (analysis, language) = (subject.analysis, subject.language);
    let named = starts.iter().map(|&(value, start)| Ok((value.to_string(), subject.in_words(start)?)));
    let named = named.collect::<Result<Vec<(String, String)>>>()?;
    let (value, words) = &named[0];
    let mut around =
        words.match_indices(value.as_str()).map(|(at, _)| (&words[..at], &words[at + value.len()..]));
    let fits_all = |(before, after): &(&str, &str)| {
        named.iter().all(|(value, words)| *words == format!("{before}{value}{after}"))
    };
    if let Some((before, after)) = around.find(fits_all) {
        return Ok(format!("{before}S{after}"));
    }
    // S has no fixed place in the position, as where piles are sorted.
    let mut arguments = subject.arguments();
    analysis.sweep.name_axis(&mut arguments, axis, "S");
    let phrase = fill(language, &format!("game.{}.start", analysis.identity.name), &arguments);
    Ok(phrase
        .filter(|_| analysis.identity.built_in)
        .unwrap_or_else(|| format!("{} = S", analysis.sweep.axes[axis].name)))
}

fn range(subject: &Subject<'_>, starts: &[(i64, Solved<'_>)]) -> String {
    let run = |run: &[(i64, Solved<'_>)]| match run {
        [(least, _), .., (greatest, _)] => format!("{least} ≤ S ≤ {greatest}"),
        _ => format!("S = {}", run[0].0),
    };
    subject.language.list("list.or", starts.chunk_by(|a, b| a.0 + 1 == b.0).map(run))
}

/// The places of `count` exams whose answers differ as much as they can.
pub fn most_different(answers: &[Vec<&str>], count: usize, random: &mut fastrand::Rng) -> Vec<usize> {
    // Two variants with all their answers alike are far worse than three pairs with one each.
    let likeness =
        |a: usize, b: usize| answers[a].iter().zip(&answers[b]).filter(|(a, b)| a == b).count().pow(2);
    let mut attempt = |_| {
        let mut left: Vec<(usize, usize)> = (0..answers.len()).map(|place| (place, 0)).collect();
        shuffle(&mut left, random);
        let (mut total, mut chosen) = (0, Vec::new());
        while chosen.len() < count
            && let Some(best) = (0..left.len()).min_by_key(|&at| left[at].1)
        {
            let (place, cost) = left.remove(best);
            left.iter_mut().for_each(|(other, cost)| *cost += likeness(place, *other));
            total += cost;
            chosen.push(place);
        }
        (total, chosen)
    };
    (0..ORDERS_TRIED)
        .map(&mut attempt)
        .min_by_key(|(total, _)| *total)
        .map_or(Vec::new(), |(_, chosen)| chosen)
}
