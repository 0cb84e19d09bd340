//! Games of fixed steps: the losing numbers repeat, and each move from one has an answer that leads
//! to the next.

use super::confirm;
use crate::analysis::{Claim, Pattern};
use crate::base::error::Result;
use crate::base::sentence::{Sentence, sentence};
use crate::present::figure::{Body, Cell, Frame, Node, Panel, Table, TableKind};
use crate::present::options::Viewpoint;
use crate::present::subject::Subject;
use crate::present::wording::pattern_in_words;
use crate::rules::{Player, Steps};
use crate::solve::{Outcome, Reach, repetition};

const LONGEST_PERIOD: usize = 400;
/// How far from the end a period is looked for.
const SEARCHED: usize = 20_000;

/// The outcomes by distance from the end of the game.
pub struct Cycle {
    lost: Vec<bool>,
    period: usize,
    /// The distance from which the period holds.
    begins: usize,
}

/// The distance after a step, if that is legal. A race may overshoot its goal, but a pile cannot
/// give more than it has.
fn after(steps: &Steps, distance: usize, size: i64) -> Option<usize> {
    (steps.rising || size <= steps.number_at(distance as i64)).then(|| distance.saturating_sub(size as usize))
}

impl Cycle {
    fn find(steps: &Steps, misere: bool) -> Option<Self> {
        let largest = usize::try_from(steps.largest()).ok().filter(|&largest| largest <= LONGEST_PERIOD)?;
        let mut lost = vec![!misere];
        for distance in 1..SEARCHED {
            let mut successors =
                steps.sizes.iter().filter_map(|&size| after(steps, distance, size)).peekable();
            let is_lost =
                if successors.peek().is_some() { successors.all(|after| !lost[after]) } else { !misere };
            lost.push(is_lost);
        }
        let (period, begins) = repetition(&lost, |_, repeated| repeated >= largest)?;
        (period <= LONGEST_PERIOD).then_some(Self { lost, period, begins })
    }

    fn is_lost(&self, distance: usize) -> bool {
        self.lost
            [distance.checked_sub(self.begins).map_or(distance, |beyond| self.begins + beyond % self.period)]
    }
}

/// The start's number and the cycle of outcomes, or why there is no argument.
pub fn cycle(subject: &Subject<'_>, steps: &Steps) -> std::result::Result<(i64, Cycle), Sentence> {
    let start = subject
        .start
        .graph()
        .number(subject.start.id)
        .ok_or(sentence!("remainders.argument-remainders-needs"))?;
    let cycle = Cycle::find(steps, subject.analysis.search.misere)
        .ok_or_else(|| sentence!("remainders.outcomes-no-period", longest_period = LONGEST_PERIOD))?;
    if cycle.begins > LONGEST_PERIOD {
        return Err(sentence!("remainders.period-sets-too"));
    }
    Ok((start, cycle))
}

pub fn frame(subject: &Subject<'_>, steps: &Steps) -> Result<Frame> {
    let (language, graph) = (subject.language, subject.start.graph());
    let (start, cycle) = cycle(subject, steps).map_err(|why| super::VIEW.unsupported(why))?;
    for (position, _) in Reach::new(subject.start, None).order {
        let distance = steps.distance(graph.number(position.id).unwrap_or(steps.end)).max(0);
        confirm(cycle.is_lost(distance as usize) == (position.outcome() == Some(Outcome::Loss)))?;
    }

    // One distance for each remainder, so far from the end that a move and its answer stay in the period.
    let period = cycle.period as i64;
    let far = cycle.begins + 2 * steps.largest() as usize;
    let remainder = |distance: usize| steps.number_at(distance as i64).rem_euclid(period);
    let mut distances: Vec<usize> = (far..far + cycle.period).collect();
    distances.sort_by_key(|&distance| remainder(distance));
    let wins =
        |distance: usize, size: i64| after(steps, distance, size).is_some_and(|after| cycle.is_lost(after));
    // Of the steps that win far from the end, the one that fails least often near it.
    let winning_step = |distance: usize| {
        let alike = || (distance % cycle.period..far).step_by(cycle.period).filter(|&near| near > 0);
        let far_out = distance + far.div_ceil(cycle.period) * cycle.period;
        let winning = steps.sizes.iter().filter(|&&size| wins(far_out, size));
        winning.min_by_key(|&&size| alike().filter(|&near| !wins(near, size)).count())
    };
    let name = |size: &i64| format!("{}{size}", if steps.rising { '+' } else { '−' });
    let answer = |distance: usize| winning_step(distance).map_or(Cell::Empty, |size| Cell::Text(name(size)));
    let row = |heading: String, cells: &mut dyn Iterator<Item = Cell>| -> Vec<Cell> {
        std::iter::once(Cell::Heading(heading)).chain(cells).collect()
    };

    let mark = |distance: usize| {
        let outcome = if cycle.is_lost(distance) { Outcome::Loss } else { Outcome::Win };
        let (position, mark) = (remainder(distance).to_string(), subject.mark_of(outcome, Player::First));
        Cell::Marked(
            Node::of_mark(mark)
                .with(|node| (node.position, node.contents.outcome) = (position, Some(outcome)))
                .into(),
        )
    };
    let heading = format!("n mod {period}");
    let band = |distances: &[usize]| {
        vec![
            row(
                heading.clone(),
                &mut distances.iter().map(|&distance| Cell::Heading(remainder(distance).to_string())),
            ),
            row(String::new(), &mut distances.iter().map(|&distance| mark(distance))),
            row(
                language.text("legend.winning-move"),
                &mut distances.iter().map(|&distance| answer(distance)),
            ),
        ]
    };
    let strip = Table::new(TableKind::Strip, distances.chunks(20).map(band).collect());

    let losing: Vec<usize> = distances.iter().copied().filter(|&distance| cycle.is_lost(distance)).collect();
    subject.check_size(losing.len() * steps.sizes.len(), 0, || sentence!("remainders.too-many-moves"))?;
    let moves = &mut steps.sizes.iter().map(|size| Cell::Heading(name(size)));
    let mut answers = vec![row(language.text("argument.remainders.move"), moves)];
    for &distance in &losing {
        let cells = &mut steps.sizes.iter().map(|&size| answer(distance - size as usize));
        answers.push(row(format!("{heading} = {}", remainder(distance)), cells));
    }
    let answers = Table::new(TableKind::Grid, vec![answers]);

    let (edge, losing) =
        (steps.number_at(cycle.begins as i64), losing.iter().map(|&at| remainder(at)).collect());
    let (from, to) = if steps.rising { (start.min(edge).min(0), Some(edge)) } else { (edge, None) };
    let pattern = Pattern { claim: Claim::Period { period, losing }, from, to, proved: true };
    let reason = match subject.plan.viewpoint {
        Viewpoint::Previous => "argument.remainders.reason.previous",
        _ => "argument.remainders.reason",
    };
    let mut notes = vec![pattern_in_words(&pattern, "n", language), language.text(reason)];
    let exception = |distance: usize| {
        let real = steps.sizes.iter().find(|&&size| wins(distance, size));
        let holds = winning_step(distance).map_or(real.is_none(), |&size| wins(distance, size));
        (!holds)
            .then(|| format!("{} ({})", steps.number_at(distance as i64), real.map_or("–".to_owned(), name)))
    };
    let exceptions: Vec<String> = (1..far).filter_map(exception).collect();
    if !exceptions.is_empty() {
        notes.push(
            language.say(
                "argument.remainders.endgame",
                &[("exceptions", &language.list("list.and", exceptions))],
            ),
        );
    }
    if steps.sizes.len() as i64 == steps.largest() {
        notes.push(language.say("argument.remainders.make-up", &[("total", &period)]));
    }
    if steps.distance(start) >= cycle.begins as i64 {
        let rest = start.rem_euclid(period);
        notes.push(
            language
                .say("argument.remainders.start", &[("start", &start), ("period", &period), ("rest", &rest)]),
        );
    }
    let panel =
        |key: &str, table: Table| Panel { caption: Some(language.text(key)), body: Body::Table(table) };
    let panels =
        vec![panel("argument.remainders.strip", strip), panel("argument.remainders.answers", answers)];
    Ok(Frame { lead: vec![subject.verdict()?], panels, notes, ..Frame::default() })
}
