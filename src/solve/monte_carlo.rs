//! Monte Carlo tree search by UCB1 (Kocsis and Szepesvári, 2006).
//!
//! A seed fixes it for good. A node tries its moves in the rules' order, and of equal children the first
//! is selected. Each random move takes one number from the dice, and so does each move of chance.

use std::cmp::Ordering;

use foldhash::HashMap;

use crate::base::dice::Dice;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::sentence::sentence;
use crate::graph::{Budget, End, GameGraph, Id, Walker};
use crate::rules::Player;

/// A playout is cut off after so many moves, and counts as a draw.
pub const LONGEST_PLAYOUT: usize = 1000;
const PLAYOUTS_BETWEEN_REPORTS: usize = 64;

pub struct SearchNode {
    pub id: Id,
    pub parent: usize,
    /// Whose wins it counts: the player who has moved here, or under chance the last to have moved.
    pub credited: Player,
    pub visits: usize,
    /// A draw is a half.
    pub wins: f64,
    /// Known once play has reached it.
    pub turn: Option<Turn>,
}

pub enum Turn {
    Over(Option<Player>),
    /// The player, or none for chance, and the different positions that a move leads to.
    Open(Option<Player>, Vec<Successor>),
}

#[derive(Clone)]
pub struct Successor {
    pub to: Id,
    weight: f64,
    /// Its place among the nodes, once it has been added.
    pub node: Option<usize>,
}

/// One round of selecting, expanding, playing out and backing up.
#[derive(Clone)]
pub struct Playout {
    /// The nodes from the root down. The last is new, unless the game was known to be over there.
    pub path: Vec<usize>,
    pub adds_node: bool,
    pub moves: usize,
    pub winner: Option<Player>,
    pub is_cut_off: bool,
}

pub struct MonteCarlo {
    /// In the order in which they were added.
    pub nodes: Vec<SearchNode>,
    pub playouts: usize,
    pub cut_off: usize,
    pub exploration: f64,
    /// The last few, in their order.
    pub latest: Vec<Playout>,
}

/// The share of wins, and the bonus for a child that has been visited little.
pub fn ucb1(wins: f64, visits: usize, parent_visits: usize, exploration: f64) -> [f64; 2] {
    terms(wins, visits, logarithm(parent_visits), exploration)
}

/// A platform's own may differ in its last bit.
fn logarithm(visits: usize) -> f64 {
    libm::log(visits as f64)
}

fn terms(wins: f64, visits: usize, logarithm: f64, exploration: f64) -> [f64; 2] {
    [wins / visits as f64, exploration * (logarithm / visits as f64).sqrt()]
}

impl Playout {
    /// What it adds to the wins of a node that counts this player's.
    pub fn reward(&self, player: Player) -> f64 {
        self.winner.map_or(0.5, |winner| f64::from(u8::from(winner == player)))
    }
}

/// How much to search, and how many of the last playouts to keep.
pub struct Sampling {
    pub playouts: usize,
    pub seed: u64,
    pub exploration: f64,
    pub kept: usize,
}

pub fn monte_carlo(
    graph: &GameGraph,
    start: Id,
    sampling: &Sampling,
    budget: &mut Budget<'_>,
) -> Result<MonteCarlo> {
    let &Sampling { playouts, seed, exploration, kept } = sampling;
    let credited = graph.turn(start).unwrap_or(Player::First).other();
    let root = SearchNode { id: start, parent: 0, credited, visits: 0, wins: 0.0, turn: None };
    let mut searcher = Searcher {
        walker: graph.walker(),
        dice: Dice::new(seed),
        weights: Vec::new(),
        nodes: vec![root],
        exploration,
    };
    let (mut cut_off, mut latest, mut moves) = (0, Vec::new(), 0);
    for done in 0..playouts {
        let playout = searcher.playout(budget)?;
        for &node in &playout.path {
            let node = &mut searcher.nodes[node];
            (node.visits, node.wins) = (node.visits + 1, node.wins + playout.reward(node.credited));
        }
        (cut_off, moves) = (cut_off + usize::from(playout.is_cut_off), moves + playout.moves);
        latest.extend((done + kept >= playouts).then_some(playout));
        if done.is_multiple_of(PLAYOUTS_BETWEEN_REPORTS) {
            budget.report(done, moves)?;
        }
    }
    Ok(MonteCarlo { nodes: searcher.nodes, playouts, cut_off, exploration, latest })
}

/// No player stands for chance, and for a draw.
enum Progress {
    MovedBy(Option<Player>),
    WonBy(Option<Player>),
}

struct Searcher<'a> {
    walker: Box<dyn Walker + 'a>,
    dice: Dice,
    weights: Vec<Fraction>,
    nodes: Vec<SearchNode>,
    exploration: f64,
}

impl Searcher<'_> {
    fn playout(&mut self, budget: &mut Budget<'_>) -> Result<Playout> {
        let mut path = vec![0];
        loop {
            let here = path[path.len() - 1];
            let turn = match self.nodes[here].turn.take() {
                Some(turn) => turn,
                None => self.examine(here, budget)?,
            };
            let (mover, mut choices) = match turn {
                Turn::Over(winner) => {
                    self.nodes[here].turn = Some(turn);
                    return Ok(Playout { path, adds_node: false, moves: 0, winner, is_cut_off: false });
                }
                Turn::Open(mover, choices) => (mover, choices),
            };
            let place = match mover {
                None => self.dice.weighted(choices.iter().map(|choice| choice.weight)),
                Some(_) => self.select(here, &choices),
            };
            let (Successor { to, node, .. }, new) = (choices[place].clone(), self.nodes.len());
            path.push(*choices[place].node.get_or_insert(new));
            self.nodes[here].turn = Some(Turn::Open(mover, choices));
            if node.is_none() {
                let credited = mover.unwrap_or(self.nodes[here].credited);
                self.nodes.push(SearchNode {
                    id: to,
                    parent: here,
                    credited,
                    visits: 0,
                    wins: 0.0,
                    turn: None,
                });
                return self.play_out(path, budget);
            }
        }
    }

    /// The first move that is untried, or else the one of the highest UCB1.
    fn select(&self, parent: usize, choices: &[Successor]) -> usize {
        let (logarithm, mut best) = (logarithm(self.nodes[parent].visits), (0, f64::NEG_INFINITY));
        for (place, choice) in choices.iter().enumerate() {
            let Some(child) = choice.node.map(|node| &self.nodes[node]) else { return place };
            let [share, bonus] = terms(child.wins, child.visits, logarithm, self.exploration);
            if share + bonus > best.1 {
                best = (place, share + bonus);
            }
        }
        best.0
    }

    /// Asks the rules about a node.
    fn examine(&mut self, node: usize, budget: &mut Budget<'_>) -> Result<Turn> {
        self.begin_at(node);
        let mover = match self.advance(self.nodes[node].credited, budget)? {
            Progress::MovedBy(mover) => mover,
            Progress::WonBy(winner) => return Ok(Turn::Over(winner)),
        };
        let (mut choices, mut places) = (Vec::<Successor>::new(), HashMap::default());
        for slot in 1..self.walker.height() {
            let to = self.walker.number(slot)?;
            let place = *places.entry(to).or_insert(choices.len());
            choices.extend((place == choices.len()).then_some(Successor { to, weight: 0.0, node: None }));
            choices[place].weight += self.weights.get(slot - 1).map_or(0.0, Fraction::approximately);
        }
        Ok(Turn::Open(mover, choices))
    }

    fn begin_at(&mut self, node: usize) {
        self.walker.truncate(0);
        self.walker.push(self.nodes[node].id);
    }

    /// Puts the moves from slot 0 on the stack and says whose they are, or else says who has won.
    fn advance(&mut self, last_mover: Player, budget: &mut Budget<'_>) -> Result<Progress> {
        let end = self.walker.expand(0, &mut self.weights)?;
        budget.add_effort(1 + self.walker.height() / 16)?;
        if !self.weights.is_empty() {
            return Ok(Progress::MovedBy(None));
        }
        let mover = self.walker.turn(0)?.unwrap_or(last_mover.other());
        let by_lead = |lead: Ordering| {
            Some(if lead.is_gt() { Player::First } else { Player::Second }).filter(|_| lead.is_ne())
        };
        Ok(Progress::WonBy(match end {
            None => return Ok(Progress::MovedBy(Some(mover))),
            Some(End::Won) => Some(mover),
            Some(End::Lost) => Some(mover.other()),
            Some(End::Drawn) => None,
            Some(End::Score(score)) => by_lead(score.cmp(&Fraction::ZERO)),
            Some(End::Payoffs(payoffs)) if payoffs.len() == 2 => by_lead(payoffs[0].cmp(&payoffs[1])),
            Some(End::Payoffs(_)) => return Err(Error::input(sentence!("monte-carlo.two-players"))),
        }))
    }

    /// Random play from the last node of the path.
    fn play_out(&mut self, path: Vec<usize>, budget: &mut Budget<'_>) -> Result<Playout> {
        let new = path[path.len() - 1];
        budget.add_position(&new)?;
        self.begin_at(new);
        let mut last_mover = self.nodes[new].credited;
        for moves in 0..=LONGEST_PLAYOUT {
            let place = match self.advance(last_mover, budget)? {
                Progress::WonBy(winner) => {
                    self.nodes[new].turn = (moves == 0).then_some(Turn::Over(winner));
                    return Ok(Playout { path, adds_node: true, moves, winner, is_cut_off: false });
                }
                _ if moves == LONGEST_PLAYOUT => break,
                Progress::MovedBy(None) => {
                    self.dice.weighted(self.weights.iter().map(Fraction::approximately))
                }
                Progress::MovedBy(Some(mover)) => {
                    last_mover = mover;
                    self.dice.below(self.walker.height() as u64 - 1) as usize
                }
            };
            self.walker.keep_only(1 + place);
        }
        Ok(Playout { path, adds_node: true, moves: LONGEST_PLAYOUT, winner: None, is_cut_off: true })
    }
}
