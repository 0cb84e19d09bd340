//! A sheet for young pupils, which the teacher asks for by showing pictures.

use crate::present::options::Part;
use crate::present::subject::Subject;
use crate::solve::{Outcome, Reach, Solved};

/// The moves of the example: the winner's, a reply, and the last.
const EXAMPLE_MOVES: u32 = 3;
const SEARCHED: usize = 2000;

pub fn wants_pictures(subject: &Subject<'_>) -> bool {
    subject.options.shows(Part::Pictures, false) && subject.plan.has_graph()
}

/// Whether the game is one pile of matches, and they are to be drawn.
pub fn has_matches(subject: &Subject<'_>) -> bool {
    let start = subject.start;
    let is_taken_from = subject.facts().steps().is_some_and(|steps| !steps.rising);
    wants_pictures(subject) && is_taken_from && start.graph().picture(start.id).is_ok_and(|it| it.is_some())
}

/// A short game played to its end, from a pile that none of these exercises asks about.
pub fn example(exercises: &[Subject<'_>]) -> Option<String> {
    let subject = exercises.iter().filter(|it| has_matches(it)).max_by_key(|it| it.start.remoteness())?;
    let (language, number) = (subject.language, |at: Solved<'_>| at.graph().number(at.id));
    let piles =
        Reach::up_to(subject.start, None, SEARCHED).order.into_iter().map(|(at, _)| at.solution.start(at.id));
    let is_fit = |at: &Solved<'_>| {
        at.remoteness().is_some_and(|moves| (1..=EXAMPLE_MOVES).contains(&moves))
            && exercises.iter().all(|exercise| exercise.start.id != at.id)
    };
    let start = piles.filter(is_fit).max_by_key(|&at| (at.remoteness(), number(at).map(|n| -n)))?;
    let mut sentences = vec![language.count("worksheet.example", number(start)?)];
    let mut at = start;
    while let Some(after) = at.perfect_move() {
        let (player, left) = (subject.player(at.mover), number(after)?);
        let taken = number(at)? - left;
        sentences.push(
            language.sentence(
                "worksheet.example.move",
                &[("player", &player), ("taken", &taken), ("left", &left)],
            ),
        );
        at = after;
    }
    let winner = if start.outcome() == Some(Outcome::Win) { start.mover } else { start.mover.other() };
    sentences.push(language.sentence("task.strategy.answer", &[("winner", &subject.player(winner))]));
    Some(language.join(&sentences))
}
