//! Every pure Nash equilibrium, by trying all profiles, and which of them are subgame-perfect (Selten, 1965).

use super::extensive::{Extensive, Occurrence, Profile};
use crate::base::error::Result;
use crate::base::fraction::Fraction;

const PROFILES_BETWEEN_REPORTS: usize = 1 << 16;

pub struct Equilibrium {
    pub profile: Profile,
    pub payoffs: Vec<Fraction>,
    /// Why it is not subgame-perfect, if it is not.
    pub threat: Option<Threat>,
}

/// A move that its player would not make, if play came to a subgame.
#[derive(Clone, Copy)]
pub struct Threat {
    pub subgame: usize,
    pub set: usize,
    /// The profile in which the player does best instead.
    pub better: Profile,
}

/// The payoffs of all profiles, ready to be compared.
pub struct StrategicForm<'a> {
    game: &'a Extensive,
    /// For each player and node, an end's payoff times its probability. A common factor makes them
    /// whole where that keeps them small, as whole numbers add many times faster.
    shares: Vec<Vec<Fraction>>,
}

impl<'a> StrategicForm<'a> {
    pub fn new(game: &'a Extensive) -> Self {
        let mut odds = vec![Fraction::ONE; game.nodes.len()];
        let mut shares = vec![vec![Fraction::ZERO; game.nodes.len()]; game.players()];
        for (index, node) in game.nodes.iter().enumerate() {
            if let Some((parent, place)) = node.parent {
                odds[index] = match &game.nodes[parent].event {
                    Occurrence::Chance(own) => &odds[parent] * &own[place],
                    _ => odds[parent].clone(),
                };
            }
            if let Occurrence::End(payoffs) = &node.event {
                shares.iter_mut().zip(payoffs).for_each(|(own, payoff)| own[index] = &odds[index] * payoff);
            }
        }
        for own in &mut shares {
            let widen = |factor: Fraction, share: &Fraction| {
                Some(&factor * &(&factor * share).denominator()).filter(|factor| factor.bits() < 40)
            };
            if let Some(factor) = own.iter().try_fold(Fraction::ONE, widen) {
                own.iter_mut().for_each(|share| *share = &*share * &factor);
            }
        }
        Self { game, shares }
    }

    fn score(&self, seat: usize, profile: Profile, waiting: &mut Vec<usize>) -> Fraction {
        let (mut sum, mut next) = (Fraction::ZERO, Some(0));
        while let Some(index) = next.take().or_else(|| waiting.pop()) {
            let node = &self.game.nodes[index];
            match node.event {
                Occurrence::End(_) => sum = &sum + &self.shares[seat][index],
                Occurrence::Chance(_) => waiting.extend(&node.children),
                Occurrence::Choice { set } => next = Some(node.children[self.game.choice(profile, set)]),
            }
        }
        sum
    }

    /// Clears each profile in which the player's strategy is no best reply. `report` may stop the work.
    pub fn keep_best_replies(
        &self,
        seat: usize,
        kept: &mut [bool],
        report: &dyn Fn(usize) -> Result<()>,
    ) -> Result<()> {
        let (count, stride) = (self.game.strategies(seat), self.game.stride(seat));
        let (mut scores, mut waiting, mut reported) = (Vec::new(), Vec::new(), 0);
        for others in (0..kept.len() / count).filter(|_| count > 1) {
            let own = (0..count)
                .map(|strategy| others / stride * stride * count + strategy * stride + others % stride);
            if own.clone().all(|profile| !kept[profile]) {
                continue;
            }
            if others * count >= reported + PROFILES_BETWEEN_REPORTS {
                reported = others * count;
                report(reported)?;
            }
            scores.clear();
            scores.extend(own.clone().map(|profile| self.score(seat, profile, &mut waiting)));
            let best = scores.iter().max();
            own.zip(&scores).for_each(|(profile, score)| kept[profile] &= Some(score) == best);
        }
        Ok(())
    }

    /// In the order of their profiles.
    pub fn equilibria(&self, report: &dyn Fn(usize) -> Result<()>) -> Result<Vec<Equilibrium>> {
        let game = self.game;
        let mut is_nash = vec![true; game.strategies(0) * game.stride(0)];
        (0..game.players()).try_for_each(|seat| self.keep_best_replies(seat, &mut is_nash, report))?;
        let layers = layers(game);
        let equilibrium = |(found, profile): (usize, Profile)| {
            if found % (PROFILES_BETWEEN_REPORTS / 16) == 0 {
                report(profile)?;
            }
            let threat = layers.iter().find_map(|layer| layer.threat(game, profile));
            Ok(Equilibrium { profile, payoffs: game.payoffs(0, profile), threat })
        };
        (0..is_nash.len()).filter(|&profile| is_nash[profile]).enumerate().map(equilibrium).collect()
    }
}

/// The sets of one player that lie in a subgame, and in no smaller one.
struct Layer {
    subgame: usize,
    seat: usize,
    sets: Vec<usize>,
}

/// Those of the proper subgames, each before the ones round it. Where a profile is an equilibrium in
/// all smaller subgames, a player can gain in this one only by other moves in its layer.
fn layers(game: &Extensive) -> Vec<Layer> {
    let (is_subgame, mut within) = (game.subgames(), vec![0; game.nodes.len()]);
    for (index, node) in game.nodes.iter().enumerate() {
        within[index] =
            node.parent.filter(|_| !is_subgame[index]).map_or(index, |(parent, _)| within[parent]);
    }
    let place = |&set: &usize| (std::cmp::Reverse(within[game.sets[set].nodes.start]), game.sets[set].seat);
    let mut sets: Vec<usize> =
        (0..game.sets.len()).filter(|set| place(set).0.0 > 0 && game.sets[*set].moves > 1).collect();
    sets.sort_by_key(place);
    let layer =
        |sets: &[usize]| Layer { subgame: place(&sets[0]).0.0, seat: place(&sets[0]).1, sets: sets.to_vec() };
    sets.chunk_by(|a, b| place(a) == place(b)).map(layer).collect()
}

impl Layer {
    fn threat(&self, game: &Extensive, profile: Profile) -> Option<Threat> {
        let with_moves = |mut number: usize| {
            self.sets.iter().fold(profile, |other, &set| {
                let (own, choice) = (&game.sets[set], number % game.sets[set].moves);
                number /= own.moves;
                other - game.choice(profile, set) * own.stride + choice * own.stride
            })
        };
        let payoff = |profile: Profile| game.payoffs(self.subgame, profile).swap_remove(self.seat);
        let others = (0..self.sets.iter().map(|&set| game.sets[set].moves).product()).map(with_moves);
        // Of equally good ones, the last in this order wins, and that is the profile itself.
        let others = others.rev().filter(|&other| other != profile).chain([profile]);
        let better = others.map(|other| (payoff(other), other)).max_by(|a, b| a.0.cmp(&b.0))?.1;
        let mut threat = None;
        if better != profile {
            game.play(self.subgame, better, |node, odds| {
                if let Occurrence::Choice { set } = game.nodes[node].event
                    && game.choice(better, set) != game.choice(profile, set)
                    && *odds > Fraction::ZERO
                {
                    threat.get_or_insert(Threat { subgame: self.subgame, set, better });
                }
            });
        }
        threat
    }
}
