//! The strategic form, with its best replies and its equilibria.

use super::spec::{Blanking, CheckFrames, Stepping, ViewSpec};
use crate::base::digits::thousands;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::base::sentence::{Sentence, sentence};
use crate::present::figure::{Body, Frame, Key, Matrix, MatrixCell, MatrixTable, Panel, Sign, Standing};
use crate::present::marks::typed_payoffs;
use crate::present::numbers;
use crate::present::strategies::Strategies;
use crate::present::subject::Subject;
use crate::solve::equilibria::StrategicForm;
use crate::solve::extensive::{Occurrence, Profile};

pub const VIEW: ViewSpec = ViewSpec {
    aliases: &["normal-form", "strategic-form"],
    needs: &[needs_end],
    steps: Stepping::Own { frames: steps, report: None },
    blank: Blanking::Own(question, "blank.matrix"),
    topic: Some("title.matrix"),
    ..ViewSpec::new("matrix", frame)
};

fn needs_end(subject: &Subject<'_>) -> Option<Sentence> {
    let start = subject.start;
    let ends = start.solution.height(start.id).is_some() && start.is_wholly_seen();
    (subject.plan.has_graph() && !ends).then(|| sentence!("strategies.needs-end"))
}

/// The profile of each cell, table by table.
pub fn profiles(strategies: &Strategies<'_>) -> impl Iterator<Item = Profile> + use<> {
    let tables = strategies.game.stride(1);
    let cells = strategies.profiles / tables;
    (0..tables).flat_map(move |table| (0..cells).map(move |cell| cell * tables + table))
}

fn payoffs_only(strategies: &Strategies<'_>) -> Result<Matrix> {
    let Strategies { subject, game, profiles: count, .. } = strategies;
    subject.check_size(*count, 0, || sentence!("matrix.cells", cells = thousands(*count)))?;
    let names = |seat: usize| {
        (0..game.strategies(seat)).map(|own| strategies.strategy(own * game.stride(seat), seat)).collect()
    };
    let cell =
        |&profile: &Profile| MatrixCell { payoffs: payoffs(strategies, profile), ..MatrixCell::default() };
    let table = |profiles: &[Profile]| MatrixTable {
        strategies: (2..game.players()).map(|seat| strategies.strategy(profiles[0], seat)).collect(),
        cells: profiles.iter().map(cell).collect(),
    };
    Ok(Matrix {
        players: (0..game.players()).map(|seat| subject.seat_name(seat)).collect(),
        rows: names(0),
        columns: names(1),
        tables: Vec::from_iter(profiles(strategies)).chunks(count / game.stride(1)).map(table).collect(),
    })
}

fn around(strategies: &Strategies<'_>, matrix: Matrix) -> Frame {
    let notes = Some(strategies.orders())
        .filter(|all| !all.is_empty())
        .map(|all| strategies.subject.language.join(&all));
    Frame {
        panels: vec![Panel { caption: None, body: Body::Matrix(matrix) }],
        notes: Vec::from_iter(notes),
        ..Frame::default()
    }
}

pub fn question(subject: &Subject<'_>) -> Result<Frame> {
    let strategies = Strategies::new(subject)?;
    Ok(around(&strategies, payoffs_only(&strategies)?))
}

fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let (strategies, language) = (Strategies::new(subject)?, subject.language);
    let (mut matrix, found) = (payoffs_only(&strategies)?, strategies.equilibria()?);
    let form = StrategicForm::new(&strategies.game);
    for seat in 0..strategies.game.players() {
        let mut is_best = vec![true; strategies.profiles];
        form.keep_best_replies(seat, &mut is_best, &|_| Ok(()))?;
        for (cell, profile) in matrix.cells_mut().zip(profiles(&strategies)) {
            cell.best_replies.extend(is_best[profile].then_some(seat));
        }
    }
    for (cell, profile) in matrix.cells_mut().zip(profiles(&strategies)) {
        let Ok(place) = found.binary_search_by_key(&profile, |own| own.profile) else { continue };
        cell.standing = if found[place].threat.is_some() { Standing::Nash } else { Standing::SubgamePerfect };
    }
    let keys = [
        (Standing::None, "legend.best-reply", true),
        (Standing::Nash, "legend.nash", !found.is_empty()),
        (Standing::SubgamePerfect, "legend.perfect", found.iter().any(|own| own.threat.is_none())),
    ];
    let key = |(standing, key, is_used): (Standing, &str, bool)| {
        is_used.then(|| Key { sign: Sign::Matrix(standing), meaning: language.text(key) })
    };
    let legend = keys.into_iter().filter_map(key).collect();
    Ok(Frame { lead: vec![strategies.summary(&found)], legend, ..around(&strategies, matrix) })
}

/// The payoffs, each player's best replies in turn, the Nash equilibria, and then `end`.
fn steps(subject: &Subject<'_>, end: Frame, _: CheckFrames<'_>) -> Result<Vec<Frame>> {
    let Body::Matrix(whole) = &end.panels[0].body else { return Ok(vec![end]) };
    let (language, players) = (subject.language, whole.players.len());
    let step = |seats: usize| {
        let mut matrix = whole.clone();
        for cell in matrix.cells_mut() {
            cell.best_replies.retain(|&seat| seat < seats);
            cell.standing = if seats > players && cell.standing != Standing::None {
                Standing::Nash
            } else {
                Standing::None
            };
        }
        let lead = match seats {
            0 => language.text("matrix.begin"),
            _ if seats > players => language.text("matrix.nash"),
            _ => language.say("matrix.best-replies", &[("player", &subject.seat_name(seats - 1))]),
        };
        Frame {
            lead: vec![lead],
            panels: vec![Panel { caption: None, body: Body::Matrix(matrix) }],
            ..end.clone()
        }
    };
    let has_any = whole.cells().any(|cell| cell.standing != Standing::None);
    Ok((0..=players + usize::from(has_any)).map(step).chain([end.clone()]).collect())
}

/// What each player can expect. Letters stay letters, weighted by their probabilities.
fn payoffs(strategies: &Strategies<'_>, profile: Profile) -> Vec<String> {
    let Strategies { subject, game, positions, .. } = strategies;
    if subject.facts().lacks_values.is_none() {
        return numbers::payoffs(&game.payoffs(0, profile), subject.language);
    }
    let mut ends = Vec::new();
    game.play(0, profile, |node, _| {
        ends.extend(matches!(game.nodes[node].event, Occurrence::End(_)).then_some(node))
    });
    let amount = |end: usize, seat: usize| match (&typed_payoffs(positions[end])[..], &game.nodes[end].event)
    {
        ([], Occurrence::End(payoffs)) => numbers::score(&payoffs[seat], subject.language),
        ([score], _) if seat == 1 => format!("−{}", as_factor(score)),
        (typed, _) => typed[seat].clone(),
    };
    let expected = |seat: usize| {
        if ends.iter().all(|&end| amount(end, seat) == amount(ends[0], seat)) {
            return amount(ends[0], seat);
        }
        let term = |&end: &usize| {
            let factors =
                odds(strategies, end).into_iter().chain([amount(end, seat)]).filter(|factor| factor != "1");
            let factors = Vec::from_iter(factors);
            let is_alone = factors.len() == 1 && !factors[0].starts_with(['−', '-']);
            let factors = if is_alone { factors } else { factors.iter().map(|it| as_factor(it)).collect() };
            (!factors.contains(&"0".to_owned()))
                .then(|| if factors.is_empty() { "1".to_owned() } else { factors.join("·") })
        };
        Some(Vec::from_iter(ends.iter().filter_map(term)).join(" + "))
            .filter(|sum| !sum.is_empty())
            .unwrap_or("0".to_owned())
    };
    (0..game.players()).map(expected).collect()
}

/// The probabilities on the way to a node.
fn odds(strategies: &Strategies<'_>, mut node: usize) -> Vec<String> {
    let mut odds = Vec::new();
    while let Some((parent, place)) = strategies.game.nodes[node].parent {
        let [from, to] = [parent, node].map(|node| strategies.positions[node]);
        if let Occurrence::Chance(own) = &strategies.game.nodes[parent].event {
            let typed = from.graph().typed_probability(from.id, to.id);
            odds.insert(0, numbers::formula(&typed.unwrap_or_else(|| Fraction::to_string(&own[place]))));
        }
        node = parent;
    }
    odds
}

fn as_factor(amount: &str) -> String {
    if amount.contains(['+', '−', '-']) { format!("({amount})") } else { amount.to_owned() }
}
