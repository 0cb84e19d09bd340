//! The JSON of `games`, `solve` and `count`. It has a line for each result.

use serde::Serialize;
use serde_json::{Number, json};

use super::answer::{Listed, all_positions, check_listed};
use super::catalogue::{about, meaning};
use super::equilibria;
use super::summary::classes;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::language::Language;
use crate::present::counts::{self, SearchSizes, Sizes};
use crate::present::figure::check_output_size;
use crate::present::numbers::{self, Numbers};
use crate::present::playouts::{FirstMove, Tally};
use crate::present::strategies::Strategies;
use crate::present::subject::Subject;
use crate::rules::Arguments;
use crate::solve::{Level, Move, Outcome, Solved, first_levels};
use crate::sources::Rules;

/// A document whose results are written one by one, as a sweep can have millions.
struct Results {
    bytes: Vec<u8>,
    is_empty: bool,
}

impl Results {
    fn begin(head: &serde_json::Value, key: &str) -> Self {
        let head = head.to_string();
        Self { bytes: format!("{},\"{key}\":[", &head[..head.len() - 1]).into_bytes(), is_empty: true }
    }

    fn add(&mut self, result: &impl Serialize) -> Result<()> {
        self.bytes.extend_from_slice(if std::mem::take(&mut self.is_empty) { b"\n" } else { b",\n" });
        serde_json::to_writer(&mut self.bytes, result)
            .map_err(|cause| Error::new(ErrorKind::Other, cause.to_string()))?;
        check_output_size(self.bytes.len())
    }

    /// Opens the last result again, to give it a list of its own.
    fn begin_inner(&mut self, key: &str) {
        self.bytes.pop();
        self.bytes.extend_from_slice(format!(",\"{key}\":[").as_bytes());
        self.is_empty = true;
    }

    fn end_list(&mut self) {
        self.bytes.extend_from_slice(b"]}");
        self.is_empty = false;
    }

    fn finish(mut self) -> Vec<u8> {
        self.end_list();
        self.bytes.push(b'\n');
        self.bytes
    }
}

#[derive(Default, Serialize)]
struct Answer<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    params: Option<&'a Arguments>,
    position: String,
    outcome: Option<Outcome>,
    remoteness: Option<u32>,
    grundy: Option<u64>,
    value: Option<Number>,
    exact: Option<String>,
    payoffs: Option<Vec<String>>,
    tie: Option<bool>,
    estimate: Option<Number>,
    winner_move: Option<u32>,
    can_blunder: Option<bool>,
    has_fatal_move: Option<bool>,
    can_allow_win: Option<bool>,
    best_moves: Vec<Edge<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Edge<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    playouts: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_off: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_moves: Option<Vec<serde_json::Value>>,
}

#[derive(Serialize)]
struct Edge<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<usize>,
    names: &'a [String],
    to: String,
}

impl<'a> Answer<'a> {
    fn new(position: Solved<'_>, moves: &'a [Move<'_>]) -> Self {
        let Numbers { value, exact, payoffs, .. } = Numbers::of(&position.valuation());
        let can_blunder = position.can_blunder();
        // Most positions have no bad move at all, and need no second look.
        let kind = |has: fn(&Solved<'_>) -> Option<bool>| {
            can_blunder.and_then(|any| if any { has(&position) } else { Some(false) })
        };
        Self {
            position: position.position(),
            outcome: position.outcome(),
            remoteness: position.remoteness(),
            grundy: position.nimber(),
            value,
            exact,
            tie: payoffs.is_some().then(|| position.reaches_tie()),
            payoffs,
            estimate: position.estimate().as_ref().and_then(numbers::plain),
            winner_move: position.winner_move(),
            can_blunder,
            has_fatal_move: kind(|at| at.has_fatal_move()),
            can_allow_win: kind(|at| at.can_allow_win()),
            best_moves: moves
                .iter()
                .filter(|choice| choice.is_best())
                .map(|choice| Edge::new(position, choice))
                .collect(),
            ..Self::default()
        }
    }
}

impl<'a> Edge<'a> {
    fn new(from: Solved<'_>, choice: &'a Move<'_>) -> Self {
        let part = from.graph().moved_part(from.id, choice.to().id).map(|index| index + 1);
        Self { part, names: choice.names(), to: choice.to().position() }
    }
}

pub fn answer_json(subject: &Subject<'_>, listed: Listed) -> Result<Vec<u8>> {
    let all = listed == Listed::AllPositions;
    let analysis = subject.analysis;
    if subject.options.playouts.is_some() {
        return playouts_json(subject);
    }
    if !subject.options.equilibria {
        subject.check_solvable()?;
    }
    check_listed(subject, listed)?;
    let head = json!({"format": 1, "game": analysis.identity.name, "pattern": analysis.pattern(), "grundy_pattern": analysis.grundy_pattern()});
    if subject.options.summary && !subject.has_one_start() && !subject.options.equilibria {
        let mut summary = Results::begin(&head, "summary");
        classes(analysis).try_for_each(|class| summary.add(&class))?;
        return Ok(summary.finish());
    }
    let (mut results, mut arguments) = (Results::begin(&head, "results"), analysis.sweep.arguments(0));
    let mut below = all_positions(analysis);
    for (index, start) in analysis.results().enumerate() {
        analysis.sweep.set(&mut arguments, index);
        results.add(&Answer { params: Some(&arguments), ..Answer::new(start, &start.best_moves()?) })?;
        if subject.options.equilibria {
            let strategies = Strategies::new(&Subject::new(analysis, index, subject.options))?;
            results.begin_inner("equilibria");
            strategies
                .equilibria()?
                .iter()
                .try_for_each(|own| results.add(&equilibria::data(&strategies, own)))?;
            results.end_list();
        }
        if all {
            results.begin_inner("positions");
            for position in below.next().into_iter().flatten() {
                let moves = position.moves()?;
                results.add(&Answer {
                    moves: Some(moves.iter().map(|choice| Edge::new(position, choice)).collect()),
                    ..Answer::new(position, &moves)
                })?;
            }
            results.end_list();
        }
    }
    Ok(results.finish())
}

/// A search proves nothing, so all that a solution would tell is null.
fn playouts_json(subject: &Subject<'_>) -> Result<Vec<u8>> {
    let head =
        json!({"format": 1, "game": subject.analysis.identity.name, "pattern": null, "grundy_pattern": null});
    let mut results = Results::begin(&head, "results");
    for subject in subject.each_start() {
        let (tally, arguments) = (Tally::new(&subject)?, subject.arguments());
        let first_move = |FirstMove { choice, visits, wins }: &FirstMove<'_>| {
            let share = (*visits > 0).then(|| wins / *visits as f64);
            json!({"names": choice.names(), "to": choice.to().position(), "visits": visits, "wins": wins, "share": share})
        };
        results.add(&Answer {
            params: Some(&arguments),
            position: subject.start.position(),
            outcome: Some(Outcome::Unknown),
            best_moves: Vec::from_iter(
                tally.most_visited().next().map(|best| Edge::new(subject.start, &best.choice)),
            ),
            playouts: Some(tally.search.playouts),
            cut_off: Some(tally.search.cut_off),
            first_moves: Some(tally.moves.iter().map(first_move).collect()),
            ..Answer::default()
        })?;
    }
    Ok(results.finish())
}

pub fn sizes_json(subject: &Subject<'_>) -> Result<Vec<u8>> {
    let analysis = subject.analysis;
    let mut results = Results::begin(&json!({"format": 1, "game": analysis.identity.name}), "results");
    let parts = analysis.part_counts()?;
    for (index, Sizes { counts, search }) in counts::sizes(subject)?.iter().enumerate() {
        let mut result = json!({
        "params": analysis.sweep.arguments(index),
        "positions": counts.positions(),
        "moves": counts.moves(),
        "tree_nodes": counts.tree_nodes(),
        "tree_leaves": counts.tree_leaves(),
        });
        if analysis.is_whole_graph() {
            result["position"] = analysis.start(index).position().into();
        }
        if let Some(parts) = &parts {
            result["parts"] = parts[index].into();
        }
        if let Some(SearchSizes { leaves, nodes, saved }) = search {
            for (field, count) in [("leaves_read", leaves), ("nodes_visited", nodes), ("table_saves", saved)]
            {
                result[field] = count.to_string().into();
            }
        }
        if subject.options.by_depth {
            let level = |(depth, level): (usize, &Level)| json!({"depth": depth, "positions": level.positions, "tree_nodes": level.nodes.to_string(), "tree_leaves": level.leaves.to_string()});
            let (levels, is_complete) = first_levels(analysis.start(index));
            result["depths"] = levels.iter().enumerate().map(level).collect();
            result["all_depths"] = is_complete.into();
        }
        results.add(&result)?;
    }
    Ok(results.finish())
}

pub fn catalogue_json(games: &[Rules], language: &Language) -> Result<Vec<u8>> {
    let mut results = Results::begin(&json!({"format": 1}), "games");
    for rules in games {
        let parameters: Vec<_> = (rules.parameters().iter())
            .map(|it| {
                let mut own =
                    json!({"name": it.name, "default": it.default, "meaning": meaning(rules, it, language)});
                it.replaces.into_iter().for_each(|other| own["replaces"] = other.into());
                own
            })
            .collect();
        results.add(
            &json!({"name": rules.name(), "rules": about(rules, language).join("\n"), "params": parameters}),
        )?;
    }
    Ok(results.finish())
}
