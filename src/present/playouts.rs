//! What a Monte Carlo search says about the first moves. It proves nothing, and its words say so.

use super::plan::Values;
use super::subject::Subject;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::graph::Budget;
use crate::rules::Player;
use crate::solve::Move;
use crate::solve::monte_carlo::{LONGEST_PLAYOUT, MonteCarlo, Sampling, monte_carlo};

const USUAL_PLAYOUTS: usize = 12;
/// So few playouts all get steps. Of more, only the last few do.
const ALL_STEPPED: usize = 6;
const LAST_STEPPED: usize = 3;
const MOST_NAMED: usize = 3;

pub struct Tally<'a> {
    subject: Subject<'a>,
    pub search: MonteCarlo,
    /// In the rules' order.
    pub moves: Vec<FirstMove<'a>>,
}

pub struct FirstMove<'a> {
    pub choice: Move<'a>,
    pub visits: usize,
    pub wins: f64,
}

impl<'a> Tally<'a> {
    pub fn new(subject: &Subject<'a>) -> Result<Self> {
        subject.check_solvable()?;
        let (options, start, limits) = (subject.options, subject.start, &subject.analysis.search);
        let playouts = options.playouts.unwrap_or(USUAL_PLAYOUTS);
        if playouts > limits.max_positions {
            return Err(Error::limit(sentence!(
                "playouts.too-many",
                limit = thousands(limits.max_positions)
            ))
            .advise(sentence!("playouts.ask-for-fewer")));
        }
        let kept = if playouts <= ALL_STEPPED { playouts } else { LAST_STEPPED };
        let sampling = Sampling { playouts, seed: options.seed, exploration: options.exploration, kept };
        let search = monte_carlo(start.graph(), start.id, &sampling, &mut Budget::new(limits))?;
        let children = search.nodes.iter().skip(1).filter(|node| node.parent == 0);
        let children: foldhash::HashMap<_, _> =
            children.map(|node| (node.id, (node.visits, node.wins))).collect();
        let first_move = |choice: Move<'a>| {
            let (visits, wins) = children.get(&choice.to().id).copied().unwrap_or_default();
            FirstMove { choice, visits, wins }
        };
        let moves = start.moves()?.into_iter().map(first_move).collect();
        Ok(Self { subject: *subject, search, moves })
    }

    /// Of those with equal visits, all with the most wins. Where chance begins there is none.
    pub fn most_visited(&self) -> impl Iterator<Item = &FirstMove<'a>> {
        let best = self.moves.iter().max_by(|a, b| a.visits.cmp(&b.visits).then(a.wins.total_cmp(&b.wins)));
        let best = best.filter(|_| self.subject.start.chances().is_none()).map(|it| (it.visits, it.wins));
        self.moves.iter().filter(move |own| Some((own.visits, own.wins)) == best)
    }

    pub fn in_words(&self) -> Result<String> {
        let (subject, language) = (&self.subject, self.subject.language);
        let mut sentences = vec![language.count("mcts.after", self.search.playouts)];
        let best = Vec::from_iter(self.most_visited().map(|own| own.choice.clone()));
        if !best.is_empty() {
            let how = subject.how(subject.start, &best, MOST_NAMED)?;
            sentences.push(language.sentence(
                "mcts.advice",
                &[("player", &subject.player(subject.start.first_mover())), ("how", &how)],
            ));
        }
        // Playouts know only wins, which says little where the size of a result matters.
        sentences.extend(match subject.plan.values {
            Values::Payoffs => Some(language.text("mcts.by-lead")),
            _ if subject.has_numbers() => {
                Some(language.say("mcts.by-sign", &[("player", &subject.player(Player::First))]))
            }
            _ => None,
        });
        let (count, moves) = (language.number(self.search.cut_off), language.number(LONGEST_PLAYOUT));
        sentences.extend(
            (self.search.cut_off > 0)
                .then(|| language.say("mcts.cut-off", &[("count", &count), ("moves", &moves)])),
        );
        Ok(language.join(&sentences))
    }
}
