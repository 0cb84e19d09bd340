//! A sweep as exams ask about it: which starts each player wins, and on which of their own moves.

use std::collections::BTreeMap;

use crate::present::figure::Passage;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::Outcome;

/// In the order in which they are listed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Won { own_move: u32, by_second: bool, is_over: bool },
    Score(i64),
    Draw,
    Unknown,
    Blunder,
}

pub fn summary(subject: &Subject<'_>) -> Vec<Passage> {
    let (analysis, language) = (subject.analysis, subject.language);
    let mut groups: BTreeMap<Group, Vec<usize>> = BTreeMap::new();
    for (index, start) in analysis.results().enumerate() {
        let group = match (start.outcome(), Subject::new(analysis, index, subject.options).winner()) {
            (_, Some(winner)) => Group::Won {
                own_move: start.winner_move().unwrap_or(0),
                by_second: winner == Player::Second,
                is_over: start.is_finished(),
            },
            (None, _) => Group::Score(start.value().unwrap_or(0)),
            (Some(Outcome::Unknown), _) => Group::Unknown,
            _ => Group::Draw,
        };
        groups.entry(group).or_default().push(index);
        if start.can_blunder() == Some(true) {
            groups.entry(Group::Blunder).or_default().push(index);
        }
    }
    let item = |(group, starts): (Group, Vec<usize>)| {
        let name = match group {
            Group::Won { own_move, by_second, is_over } => {
                let player = subject.short_name(if by_second { Player::Second } else { Player::First });
                let key = match own_move {
                    0 if is_over => "group.over",
                    0 => "group.unmoved",
                    _ => "group.won",
                };
                language.say(key, &[("player", &player), ("n", &own_move)])
            }
            Group::Score(score) => language.say("group.score", &[("score", &score)]),
            Group::Draw => language.text("outcome.draw"),
            Group::Unknown => language.text("outcome.unknown"),
            Group::Blunder => language.text("group.blunder"),
        };
        let (values, count) = (compact(subject, &starts), language.count("count.starts", starts.len()));
        language.say("group.line", &[("group", &name), ("values", &values), ("count", &count)])
    };
    let names = language.list("list.and", analysis.sweep.axes.iter().map(|axis| &axis.name));
    vec![
        Passage::Paragraph(language.say("group.heading", &[("names", &names)])),
        Passage::Items(groups.into_iter().map(item).collect()),
    ]
}

/// `31, 34..40`. With several swept numbers, `(2, 1..5)`: only the last one forms ranges.
fn compact(subject: &Subject<'_>, starts: &[usize]) -> String {
    let sweep = &subject.analysis.sweep;
    let last = sweep.axes.len() - 1;
    let follows = |&a: &usize, &b: &usize| b == a + 1 && sweep.value(last, b) == sweep.value(last, a) + 1;
    let mut parts = Vec::new();
    for run in starts.chunk_by(follows) {
        let leading: String = (0..last).map(|axis| format!("{}, ", sweep.value(axis, run[0]))).collect();
        let value = |start: &usize| sweep.value(last, *start).to_string();
        let ranges: Vec<String> = match run {
            [first, _, .., end] => vec![format!("{}..{}", value(first), value(end))],
            _ => run.iter().map(value).collect(),
        };
        parts.extend(
            ranges.into_iter().map(|range| if last == 0 { range } else { format!("({leading}{range})") }),
        );
    }
    parts.join(", ")
}
