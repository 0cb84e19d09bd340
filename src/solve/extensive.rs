//! A game's whole tree with its information sets, in which a strategy is a move at each of a player's sets.

use std::ops::Range;

use foldhash::HashMap;

use crate::base::fraction::Fraction;

/// A strategy for each player, as one number. The first player's first set changes slowest.
pub type Profile = usize;

#[derive(Default)]
pub struct Extensive {
    /// Depth first.
    pub nodes: Vec<ExtensiveNode>,
    /// In the order in which the walk meets them.
    pub sets: Vec<InformationSet>,
    /// For each player, their sets.
    pub owned: Vec<Vec<usize>>,
    /// The sets of several nodes, by the game's own numbers for them.
    shared: HashMap<usize, usize>,
}

pub struct ExtensiveNode {
    /// With the place of the move that leads here.
    pub parent: Option<(usize, usize)>,
    pub children: Vec<usize>,
    pub event: Occurrence,
}

pub enum Occurrence {
    End(Vec<Fraction>),
    Chance(Vec<Fraction>),
    Choice { set: usize },
}

pub struct InformationSet {
    pub seat: usize,
    pub moves: usize,
    /// Its first node, and the one after its last.
    pub nodes: Range<usize>,
    /// What its next move adds to a profile.
    pub stride: usize,
}

impl Extensive {
    pub fn add(&mut self, parent: Option<usize>, event: Occurrence) -> usize {
        let index = self.nodes.len();
        if let Occurrence::End(payoffs) = &event {
            self.owned.resize(self.owned.len().max(payoffs.len()), Vec::new());
        }
        let parent = parent.map(|parent| (parent, self.nodes[parent].children.len()));
        parent.iter().for_each(|&(parent, _)| self.nodes[parent].children.push(index));
        self.nodes.push(ExtensiveNode { parent, children: Vec::new(), event });
        index
    }

    /// The set of the node that is added next. Nodes with the same `shared` are in one.
    pub fn set_of_next(&mut self, seat: usize, moves: usize, shared: Option<usize>) -> usize {
        let (new, node) = (self.sets.len(), self.nodes.len());
        let set = shared.map_or(new, |shared| *self.shared.entry(shared).or_insert(new));
        if set == new {
            self.sets.push(InformationSet { seat, moves, nodes: node..node, stride: 0 });
            self.owned.resize(self.owned.len().max(seat + 1), Vec::new());
            self.owned[seat].push(set);
        }
        self.sets[set].nodes.end = node + 1;
        set
    }

    /// Numbers the profiles once all nodes are there, and says how many there are, or `usize::MAX`.
    pub fn number_profiles(&mut self) -> usize {
        let mut count = 1_usize;
        for &set in self.owned.iter().flatten().rev() {
            self.sets[set].stride = count;
            count = count.saturating_mul(self.sets[set].moves);
        }
        count
    }

    pub fn players(&self) -> usize {
        self.owned.len()
    }

    pub fn strategies(&self, seat: usize) -> usize {
        self.owned[seat].iter().map(|&set| self.sets[set].moves).product()
    }

    /// What the player's next strategy adds to a profile.
    pub fn stride(&self, seat: usize) -> usize {
        (seat + 1..self.players()).map(|later| self.strategies(later)).product()
    }

    #[inline]
    pub fn choice(&self, profile: Profile, set: usize) -> usize {
        profile / self.sets[set].stride % self.sets[set].moves
    }

    /// Tells `visit` each node that play from `from` can reach, with its probability.
    pub fn play(&self, from: usize, profile: Profile, mut visit: impl FnMut(usize, &Fraction)) {
        let (mut next, mut waiting) = (Some((from, Fraction::ONE)), Vec::new());
        while let Some((index, odds)) = next.take().or_else(|| waiting.pop()) {
            visit(index, &odds);
            let ExtensiveNode { children, event, .. } = &self.nodes[index];
            match event {
                Occurrence::End(_) => {}
                &Occurrence::Choice { set } => next = Some((children[self.choice(profile, set)], odds)),
                Occurrence::Chance(own) => {
                    waiting.extend(children.iter().zip(own).rev().map(|(&child, own)| (child, &odds * own)))
                }
            }
        }
    }

    /// What each player can expect of play from `from`.
    pub fn payoffs(&self, from: usize, profile: Profile) -> Vec<Fraction> {
        let mut sums = vec![Fraction::ZERO; self.players()];
        self.play(from, profile, |index, odds| {
            if let Occurrence::End(payoffs) = &self.nodes[index].event {
                sums.iter_mut().zip(payoffs).for_each(|(sum, payoff)| *sum = &*sum + &(odds * payoff));
            }
        });
        sums
    }

    pub fn members(&self, set: usize) -> Vec<usize> {
        let is_member =
            |&node: &usize| matches!(self.nodes[node].event, Occurrence::Choice { set: own } if own == set);
        self.sets[set].nodes.clone().filter(is_member).collect()
    }

    /// For each node, whether a subgame begins there: no information set reaches out of what lies below it.
    pub fn subgames(&self) -> Vec<bool> {
        // The nodes below each, and the nodes that share a set with any of those.
        let mut spans: Vec<[Range<usize>; 2]> =
            (0..self.nodes.len()).map(|at| [at..at + 1, at..at + 1]).collect();
        let widen = |span: &mut Range<usize>, by: &Range<usize>| {
            *span = span.start.min(by.start)..span.end.max(by.end)
        };
        for (index, node) in self.nodes.iter().enumerate().rev() {
            if let Occurrence::Choice { set } = node.event {
                widen(&mut spans[index][1], &self.sets[set].nodes);
            }
            if let Some((parent, _)) = node.parent {
                let own = spans[index].clone();
                spans[parent].iter_mut().zip(&own).for_each(|(span, own)| widen(span, own));
            }
        }
        let is_closed = |(index, [below, linked]): (usize, &[Range<usize>; 2])| {
            let is_alone = |set: usize| self.sets[set].nodes.len() == 1;
            below == linked
                && match self.nodes[index].event {
                    Occurrence::End(_) => false,
                    Occurrence::Chance(_) => true,
                    Occurrence::Choice { set } => index == 0 || is_alone(set),
                }
        };
        spans.iter().enumerate().map(is_closed).collect()
    }
}
