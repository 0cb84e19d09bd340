//! The solver against a naive minimax, on random graphs with cycles, draws and extra turns.

use std::collections::BTreeSet;

use gametree::{Analysis, Ending, Game, Moves, Outcome, Player, Result, Search};
use proptest::prelude::*;

#[derive(Clone, Debug)]
struct Graph {
    moves: Vec<Vec<usize>>,
    endings: Vec<Option<Ending>>,
    turns: Option<Vec<Player>>,
}

impl Game for Graph {
    type Position = usize;

    fn moves(&self, &at: &usize, moves: &mut Moves<'_, usize>) -> Result<()> {
        self.moves[at].iter().try_for_each(|&to| moves.add(to, || format!("{at}-{to}")))
    }

    fn spell(&self, at: &usize) -> String {
        at.to_string()
    }

    fn ending(&self, &at: &usize) -> Result<Option<Ending>> {
        Ok(self.endings[at])
    }

    fn turn(&self, &at: &usize) -> Result<Option<Player>> {
        Ok(self.turns.as_ref().map(|turns| turns[at]))
    }
}

impl Graph {
    fn successors(&self, at: usize) -> BTreeSet<usize> {
        self.moves[at].iter().copied().filter(|_| self.endings[at].is_none()).collect()
    }

    fn sign(&self, from: usize, to: usize) -> i64 {
        if self.turns.as_ref().is_some_and(|turns| turns[from] == turns[to]) { 1 } else { -1 }
    }

    /// 1 if the mover can force a win within `depth` moves, -1 if the opponent can, and else 0.
    fn minimax(&self, at: usize, depth: usize) -> i64 {
        match self.endings[at] {
            Some(Ending::Win) => 1,
            Some(Ending::Loss) => -1,
            Some(_) => 0,
            None if self.moves[at].is_empty() => -1,
            None if depth == 0 => 0,
            None => self
                .successors(at)
                .into_iter()
                .map(|to| self.sign(at, to) * self.minimax(to, depth - 1))
                .max()
                .unwrap(),
        }
    }

    fn score(&self, at: usize) -> i64 {
        let scores = self.successors(at).into_iter().map(|to| self.score(to));
        match (self.endings[at], self.turns.as_ref().unwrap()[at]) {
            (Some(Ending::Score(score)), _) => score,
            (_, Player::First) => scores.max().unwrap(),
            (_, Player::Second) => scores.min().unwrap(),
        }
    }

    fn tree(&self, at: usize, all_moves: bool) -> (u64, u64) {
        let branches = if all_moves && self.endings[at].is_none() {
            self.moves[at].clone()
        } else {
            self.successors(at).into_iter().collect()
        };
        let own = (1, u64::from(branches.is_empty()));
        branches.into_iter().map(|to| self.tree(to, all_moves)).fold(own, |a, b| (a.0 + b.0, a.1 + b.1))
    }

    fn without_cycles(mut self) -> Self {
        self.moves.iter_mut().enumerate().for_each(|(at, moves)| moves.retain(|&to| to > at));
        self
    }

    fn solve(&self, search: Search) -> Analysis {
        Analysis::of("graph", self.clone(), 0, &search).unwrap()
    }
}

const SIZE: usize = 8;

fn graphs() -> impl Strategy<Value = Graph> {
    let ending =
        prop::option::weighted(0.15, prop::sample::select(&[Ending::Win, Ending::Loss, Ending::Draw][..]));
    let turns = prop::option::of(prop::collection::vec(
        prop::sample::select(&[Player::First, Player::Second][..]),
        SIZE,
    ));
    (
        prop::collection::vec(prop::collection::vec(0..SIZE, 0..4), SIZE),
        prop::collection::vec(ending, SIZE),
        turns,
    )
        .prop_map(|(moves, endings, turns)| Graph { moves, endings, turns })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn outcome_remoteness_and_best_moves_match_minimax(graph in graphs()) {
        let (analysis, value) = (graph.solve(Search::default()), graph.minimax(0, SIZE));
        let start = analysis.first();
        prop_assert_eq!(start.outcome(), Some([Outcome::Loss, Outcome::Draw, Outcome::Win][(value + 1) as usize]));
        prop_assert_eq!(start.remoteness(), (0..=SIZE).find(|&depth| graph.minimax(0, depth) != 0).map(|depth| depth as u32));
        for choice in start.moves().unwrap() {
            let to: usize = choice.to().position().parse().unwrap();
            prop_assert_eq!(choice.is_best(), value >= 0 && graph.sign(0, to) * graph.minimax(to, SIZE) == value);
            prop_assert_eq!(choice.names().len(), graph.moves[0].iter().filter(|&&other| other == to).count());
        }
    }

    #[test]
    fn a_horizon_decides_what_minimax_decides_at_that_depth(graph in graphs(), depth in 0..5_usize) {
        let outcome = graph.solve(Search::default().horizon(depth as u32)).first().outcome().unwrap();
        match graph.minimax(0, depth) {
            1 => prop_assert_eq!(outcome, Outcome::Win),
            -1 => prop_assert_eq!(outcome, Outcome::Loss),
            _ => prop_assert!(outcome == Outcome::Unknown || outcome == Outcome::Draw && graph.minimax(0, SIZE) == 0),
        }
    }

    #[test]
    fn counts_match_the_tree_walked_in_full(graph in graphs(), all_moves: bool) {
        let graph = graph.without_cycles();
        let (counts, (nodes, leaves)) = (graph.solve(Search::default().all_moves(all_moves)).counts().unwrap(), graph.tree(0, all_moves));
        prop_assert_eq!((counts[0].tree_nodes(), counts[0].tree_leaves()), (nodes.to_string(), leaves.to_string()));
    }

    #[test]
    fn scores_match_minimax(graph in graphs(), scores in prop::collection::vec(-9..9_i64, SIZE)) {
        let mut graph = graph.without_cycles();
        graph.turns.get_or_insert(vec![Player::Second; SIZE]);
        graph.endings = graph.moves.iter().zip(scores).map(|(moves, score)| moves.is_empty().then_some(Ending::Score(score))).collect();
        prop_assert_eq!(graph.solve(Search::default()).first().value(), Some(graph.score(0)));
    }
}
