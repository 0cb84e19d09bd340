//! The sentences that say who wins, and how.

use std::fmt::Display;

use super::marks::signed;
use super::subject::Subject;
use crate::base::error::Result;
use crate::rules::Player;
use crate::solve::Outcome;

const MOST_MOVES_NAMED: usize = 5;

impl Subject<'_> {
    /// Who wins, and by which moves.
    pub fn verdict(&self) -> Result<String> {
        self.verdict_naming(MOST_MOVES_NAMED)
    }

    /// The verdict with at most `most` moves in it.
    pub fn verdict_naming(&self, most: usize) -> Result<String> {
        let is_turned = self.index.is_some_and(|index| self.analysis.turned.contains(&index));
        let turned =
            is_turned.then(|| self.language.say("verdict.turned", &[("position", &self.start.position())]));
        Ok(self.language.join(&turned.into_iter().chain([self.who_wins(most)?]).collect::<Vec<String>>()))
    }

    fn who_wins(&self, most: usize) -> Result<String> {
        let (language, start) = (self.language, self.start);
        let mover = self.player(start.first_mover());
        let say = |key: &str, fillers: &[(&str, &dyn Display)]| Ok(language.sentence(key, fillers));
        match (start.outcome(), self.winner()) {
            (_, Some(winner)) if start.is_finished() => {
                say("verdict.over", &[("winner", &self.player(winner))])
            }
            (Some(Outcome::Win), _) => {
                say("verdict.win", &[("winner", &mover), ("how", &self.best_moves(most)?)])
            }
            (_, Some(winner)) => say("verdict.loss", &[("winner", &self.player(winner)), ("loser", &mover)]),
            (Some(Outcome::Unknown), _) => say("verdict.unknown", &[("n", &start.ahead().unwrap_or(0))]),
            (Some(_), _) => say("verdict.draw", &[]),
            (None, _) => {
                let (first, score) = (self.player(Player::First), signed(start.value().unwrap_or(0)));
                let mut sentences = vec![say("verdict.score", &[("first", &first), ("score", &score)])?];
                if !start.is_finished() {
                    sentences.push(self.holding_moves(most)?);
                }
                Ok(language.join(&sentences))
            }
        }
    }

    /// The moves that keep a draw or a score.
    pub fn holding_moves(&self, most: usize) -> Result<String> {
        let mover = self.player(self.start.first_mover());
        Ok(self.language.sentence("verdict.holds", &[("player", &mover), ("how", &self.best_moves(most)?)]))
    }

    /// "by moving to 3,7 or 5,5". A board is too long for a sentence, so its move is named instead.
    pub fn best_moves(&self, most: usize) -> Result<String> {
        let graph = self.start.graph();
        let best = self.start.best_moves()?;
        let is_named = best.iter().all(|choice| choice.names[0] != choice.to().position());
        let by_name = is_named && self.has_boards()? && graph.label(self.start.id)?.is_none();
        let shown = if best.len() > most { 3 } else { best.len() };
        let mut names = Vec::new();
        for choice in &best[..shown] {
            names.push(if by_name { choice.names[0].clone() } else { graph.name(choice.to().id)? });
        }
        let key = if by_name { "how.playing" } else { "how.moving" };
        let how = self.language.say(key, &[("moves", &self.language.list("list.or", names))]);
        Ok(match shown < best.len() {
            true => self.language.say("how.among", &[("how", &how), ("n", &best.len())]),
            false => how,
        })
    }
}
