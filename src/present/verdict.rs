//! The sentences that say who wins, and how.

use std::fmt::Display;

use super::numbers;
use super::plan::{Solving, Starts};
use super::subject::Subject;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::base::text::shortened;
use crate::graph::{Id, Owner};
use crate::rules::Player;
use crate::solve::{Outcome, Reach, Solved, Value};

const MOST_MOVES_NAMED: usize = 5;
const MOST_VERTICES_NAMED: usize = 12;

impl Subject<'_> {
    /// Who wins, and by which moves.
    pub fn verdict(&self) -> Result<String> {
        self.verdict_naming(MOST_MOVES_NAMED)
    }

    /// The verdict with at most `most` moves in it.
    pub fn verdict_naming(&self, most: usize) -> Result<String> {
        if self.facts().lacks_values.is_some() {
            return Ok(String::new());
        }
        let is_turned = self.has_one_start() && self.analysis.turned.contains(&self.index);
        let turned = is_turned
            .then(|| self.language.say("verdict.turned", &[("position", &self.spelt_in_words(self.start))]));
        Ok(self.language.join(&turned.into_iter().chain([self.who_wins(most)?]).collect::<Vec<String>>()))
    }

    fn who_wins(&self, most: usize) -> Result<String> {
        if self.plan.starts == Starts::WholeGraph {
            return self.who_wins_where();
        }
        let (language, start) = (self.language, self.start);
        let (mover, first) = (self.player(start.first_mover()), self.player(Player::First));
        let say = |key: &str, fillers: &[(&str, &dyn Display)]| language.sentence(key, fillers);
        let (value, ahead) = (start.valuation(), start.ahead().unwrap_or(0));
        let result = match (&value, self.winner()) {
            (_, Some(winner)) if start.is_finished() => {
                return Ok(say("verdict.over", &[("winner", &self.player(winner))]));
            }
            (Value::Decided { outcome: Outcome::Win, .. } | Value::ByParts(Outcome::Win), _) => {
                return Ok(say("verdict.win", &[("winner", &mover), ("how", &self.best_moves(most)?)]));
            }
            (_, Some(winner)) => {
                return Ok(say("verdict.loss", &[("winner", &self.player(winner)), ("loser", &mover)]));
            }
            (Value::Unknown, _) if self.plan.solving == Solving::Unsolved => {
                return Ok(say("verdict.hidden", &[]));
            }
            (Value::Unknown, _) => return Ok(say("verdict.unknown", &[("n", &ahead)])),
            (Value::Drawn | Value::Decided { .. } | Value::ByParts(_), _) => {
                return Ok(say("verdict.draw", &[]));
            }
            (Value::Payoffs(payoffs), _) => {
                say("verdict.payoffs", &[("payoffs", &self.payoffs_in_words(payoffs))])
            }
            (Value::Estimate(score), _) => say(
                "verdict.estimate",
                &[("n", &ahead), ("first", &first), ("score", &numbers::score(score, language))],
            ),
            (Value::Score(score), _) => {
                let key = self.plan.phrases.verdict;
                say(key, &[("first", &first), ("score", &numbers::score(score, language))])
            }
        };
        let mut sentences = vec![result];
        if matches!(value, Value::Score(_)) && !self.facts().players.is_empty() && first != "MAX" {
            sentences.push(say("verdict.high", &[("first", &first)]));
        }
        if let (Owner::Player(seat), Some(_)) = (start.owner(), start.best_successors().next()) {
            let key = if matches!(value, Value::Estimate(_)) {
                "verdict.best"
            } else {
                self.plan.phrases.best_moves
            };
            sentences.push(say(key, &[("player", &self.seat_name(seat)), ("how", &self.best_moves(most)?)]));
        }
        sentences.extend(start.reaches_tie().then(|| language.text("verdict.tie")));
        Ok(language.join(&sentences))
    }

    /// "Ada 3 and Ben 1".
    fn payoffs_in_words(&self, payoffs: &[Fraction]) -> String {
        let share = |(seat, payoff): (usize, &String)| {
            self.language.say("verdict.payoff", &[("player", &self.seat_name(seat)), ("payoff", payoff)])
        };
        self.language.list("list.and", numbers::payoffs(payoffs, self.language).iter().enumerate().map(share))
    }

    /// The verdict on all the vertices of a graph.
    fn who_wins_where(&self) -> Result<String> {
        let (language, mut sentences) = (self.language, Vec::new());
        for outcome in [Outcome::Win, Outcome::Loss, Outcome::Draw, Outcome::Unknown] {
            let vertices: Vec<Solved<'_>> =
                self.analysis.results().filter(|at| at.outcome() == Some(outcome)).collect();
            let name = |&at: &Solved<'_>| {
                if self.shares_label(at)? { Ok(at.position()) } else { at.graph().name(at.id) }
            };
            let places = match vertices.len() {
                0 => continue,
                1..=MOST_VERTICES_NAMED => {
                    language.list("list.and", vertices.iter().map(name).collect::<Result<Vec<_>>>()?)
                }
                count => language.say("verdict.many", &[("n", &language.number(count))]),
            };
            sentences.push(language.say(&format!("verdict.at.{}", outcome.name()), &[("places", &places)]));
        }
        Ok(language.join(&sentences))
    }

    /// What each player chooses at each of their positions, as far as the first `most` of those.
    pub fn choices(&self, most: usize) -> Result<Vec<String>> {
        let (mut lines, mut ways) = (Vec::new(), foldhash::HashMap::<Id, String>::default());
        for (position, _) in Reach::up_to(self.start, None, 100 * most).order {
            // A node without a name goes by the moves that lead to it.
            let way = ways.remove(&position.id);
            for choice in position.moves()? {
                let name = &choice.names[0];
                ways.entry(choice.to().id).or_insert_with(|| {
                    way.as_ref().map_or(name.clone(), |way| shortened(&format!("{way} > {name}"), 200))
                });
            }
            let (Owner::Player(seat), best) = (position.owner(), position.best_moves()?) else { continue };
            let Some((chosen, others)) = best.split_first() else { continue };
            if lines.len() == most {
                lines.push("…".to_owned());
                break;
            }
            let place = match (position.graph().label(position.id)?.as_deref(), way) {
                (Some(""), Some(way)) => format!("[{way}]"),
                (Some(""), None) => self.language.text("search.start"),
                _ => self.in_words(position)?,
            };
            let others = others.iter().map(|other| &other.names[0]);
            let fillers: &[(&str, &dyn Display)] = &[
                ("player", &self.seat_name(seat)),
                ("place", &place),
                ("move", &chosen.names[0]),
                ("others", &self.language.list("list.and", others)),
            ];
            lines.push(self.language.sentence(
                if position.is_tied() { "verdict.choice-tied" } else { "verdict.choice" },
                fillers,
            ));
        }
        Ok(lines)
    }

    /// The moves that keep a draw or a score.
    pub fn holding_moves(&self, most: usize) -> Result<String> {
        let mover = self.player(self.start.first_mover());
        Ok(self.language.sentence("verdict.holds", &[("player", &mover), ("how", &self.best_moves(most)?)]))
    }
}
