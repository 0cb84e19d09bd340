//! A game as strategies: its tree unfolded, and the words for profiles and for threats.

use super::game_tree::{payoffs, worth_of_a_win};
use super::numbers;
use super::subject::Subject;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::fraction::Fraction;
use crate::base::option::option;
use crate::base::sentence::sentence;
use crate::base::text::{abridged, shortened};
use crate::graph::{Budget, Owner};
use crate::solve::Solved;
use crate::solve::equilibria::{Equilibrium, StrategicForm, Threat};
use crate::solve::extensive::{Extensive, Occurrence, Profile};

const MOST_PROFILES: usize = 5_000_000;
const MOST_NODES: usize = 200_000;
/// The profiles, times the nodes that play can reach under one of them.
const MOST_WORK: usize = 500_000_000;
const LONGEST_WAY: usize = 80;

pub struct Strategies<'a> {
    pub subject: Subject<'a>,
    pub game: Extensive,
    /// For each node.
    pub positions: Vec<Solved<'a>>,
    /// For each node, the name of the move that leads to it.
    pub arrivals: Vec<String>,
    pub profiles: usize,
}

fn too_many_profiles() -> Error {
    Error::limit(sentence!("strategies.too-many", limit = thousands(MOST_PROFILES)))
        .advise(sentence!("strategies.solve-backwards", option = option("equilibria")))
}

impl<'a> Strategies<'a> {
    /// It refuses a game with too many profiles to try.
    pub fn new(subject: &Subject<'a>) -> Result<Self> {
        let strategies = Self::unfolded(subject, MOST_PROFILES)?;
        let mut reached = vec![1_usize; strategies.game.nodes.len()];
        for (index, node) in strategies.game.nodes.iter().enumerate().rev() {
            let below = node.children.iter().map(|&child| reached[child]);
            let is_chance = matches!(node.event, Occurrence::Chance(_));
            reached[index] += if is_chance { below.sum() } else { below.max().unwrap_or(0) };
        }
        if reached[0].saturating_mul(strategies.profiles) > MOST_WORK {
            let (profiles, nodes) = (thousands(strategies.profiles), thousands(reached[0]));
            return Err(Error::limit(sentence!("strategies.too-much-work", profiles, nodes))
                .advise(sentence!("game-tree.try-smaller-start")));
        }
        Ok(strategies)
    }

    /// Two moves with one result are two strategies.
    pub fn unfolded(subject: &Subject<'a>, most_profiles: usize) -> Result<Self> {
        let (start, graph) = (subject.start, subject.start.graph());
        if start.solution.height(start.id).is_none() || !start.is_wholly_seen() {
            return Err(Error::input(sentence!("strategies.needs-end"))
                .advise(sentence!("strategies.give-whole-game")));
        }
        if subject.facts().hides_information && subject.analysis.search.from.is_some() {
            return Err(Error::input(sentence!("strategies.from-cuts-sets"))
                .advise(sentence!("strategies.show-subgames")));
        }
        let (mut game, mut positions, mut arrivals) = (Extensive::default(), Vec::new(), Vec::new());
        let (win, mut waiting, mut profiles) =
            (worth_of_a_win(graph), vec![(start, None, String::new())], 1_usize);
        while let Some((position, parent, arrival)) = waiting.pop() {
            let (mut moves, chances, sets) = (Vec::new(), position.chances(), game.sets.len());
            for edge in graph.named_edges(position.id, |_| true)? {
                let names = edge.names.into_iter().take(if chances.is_some() { 1 } else { usize::MAX });
                moves.extend(names.map(|name| (position.later(edge.to, 1), Some(game.nodes.len()), name)));
            }
            let event = match (position.owner(), chances) {
                _ if position.is_finished() => Occurrence::End(payoffs(position, &win)),
                (Owner::Player(seat), _) => Occurrence::Choice {
                    set: game.set_of_next(seat, moves.len(), graph.information_set(position.id)),
                },
                (_, odds) => Occurrence::Chance(
                    moves.iter().filter_map(|(to, ..)| Some(odds.as_ref()?[&to.id].clone())).collect(),
                ),
            };
            profiles = profiles.saturating_mul(if game.sets.len() > sets { moves.len() } else { 1 });
            if profiles > most_profiles {
                return Err(too_many_profiles());
            }
            if game.add(parent, event) + waiting.len() > MOST_NODES {
                return Err(Error::limit(sentence!(
                    "game-tree.games-tree-passes",
                    most_nodes = thousands(MOST_NODES)
                ))
                .advise(sentence!("game-tree.try-smaller-start")));
            }
            waiting.extend(moves.into_iter().rev());
            positions.push(position);
            arrivals.push(arrival);
        }
        Ok(Self { subject: *subject, profiles: game.number_profiles(), game, positions, arrivals })
    }

    pub fn equilibria(&self) -> Result<Vec<Equilibrium>> {
        self.subject.check_values()?;
        let budget = Budget::new(&self.subject.analysis.search);
        StrategicForm::new(&self.game).equilibria(&|done| budget.report(self.game.nodes.len(), done))
    }

    pub fn move_at(&self, profile: Profile, set: usize) -> &str {
        let node = &self.game.nodes[self.game.sets[set].nodes.start];
        &self.arrivals[node.children[self.game.choice(profile, set)]]
    }

    /// The player's move at each of their sets.
    pub fn moves(&self, profile: Profile, seat: usize) -> Vec<&str> {
        self.game.owned[seat].iter().map(|&set| self.move_at(profile, set)).collect()
    }

    /// `yes / no`, or a dash for a player who never moves.
    pub fn strategy(&self, profile: Profile, seat: usize) -> String {
        Some(self.moves(profile, seat).join(" / "))
            .filter(|moves| !moves.is_empty())
            .unwrap_or("–".to_owned())
    }

    /// `(open, live with it)`.
    pub fn profile(&self, profile: Profile) -> String {
        numbers::tuple(&Vec::from_iter((0..self.game.players()).map(|seat| self.strategy(profile, seat))))
    }

    pub fn outcome(&self, payoffs: &[Fraction]) -> String {
        numbers::tuple(&numbers::payoffs(payoffs, self.subject.language))
    }

    /// The moves from the start to a node.
    pub fn way_to(&self, node: usize) -> String {
        let above = std::iter::successors(Some(node), |&node| Some(self.game.nodes[node].parent?.0));
        let mut moves: Vec<&str> =
            above.filter(|&node| node > 0).map(|node| self.arrivals[node].as_str()).collect();
        moves.reverse();
        shortened(&moves.join(" > "), LONGEST_WAY)
    }

    /// "after “open”", "after “strong > beer” or “weak > beer”", or "at the start".
    fn place(&self, nodes: &[usize]) -> String {
        const MOST_WAYS: usize = 3;
        let language = self.subject.language;
        let way = |&node: &usize| language.say("verdict.quoted", &[("name", &self.way_to(node))]);
        let way = language.list("list.or", abridged(nodes.iter().map(way), MOST_WAYS));
        language.say(if nodes == [0] { "equilibria.at-start" } else { "equilibria.after" }, &[("way", &way)])
    }

    /// For each player with several sets, where the moves of a strategy are made.
    pub fn orders(&self) -> Vec<String> {
        const MOST_PLACES: usize = 4;
        let order = |(seat, sets): (usize, &Vec<usize>)| {
            let places = sets.iter().map(|&set| self.place(&self.game.members(set)));
            let places = abridged(places, MOST_PLACES).join(" / ");
            self.subject.language.sentence(
                "equilibria.order",
                &[("player", &self.subject.seat_name(seat)), ("places", &places)],
            )
        };
        self.game.owned.iter().enumerate().filter(|(_, sets)| sets.len() > 1).map(order).collect()
    }

    /// "In the subgame after “open”, Shop would not play “undercut”: “live with it” gives 2, not 0."
    pub fn threat(&self, profile: Profile, Threat { subgame, set, better, .. }: Threat) -> String {
        let (subject, seat) = (&self.subject, self.game.sets[set].seat);
        let [(own, less), (other, more)] = [profile, better].map(|profile| {
            let payoff = numbers::score(&self.game.payoffs(subgame, profile)[seat], subject.language);
            (subject.quoted(self.move_at(profile, set)), payoff)
        });
        let (place, player) = (self.place(&[subgame]), subject.seat_name(seat));
        let fillers = [
            ("place", place),
            ("player", player),
            ("move", own),
            ("better", other),
            ("more", more),
            ("less", less),
        ];
        subject
            .language
            .sentence("equilibria.threat", &fillers.each_ref().map(|(name, text)| (*name, text as _)))
    }

    /// Whether it is subgame-perfect, and if not, why.
    pub fn standing(&self, equilibrium: &Equilibrium) -> String {
        let language = self.subject.language;
        match equilibrium.threat {
            None => language.text("equilibria.perfect"),
            Some(threat) => language
                .join(&[language.text("equilibria.nash-only"), self.threat(equilibrium.profile, threat)]),
        }
    }

    /// How many there are of each kind.
    pub fn summary(&self, equilibria: &[Equilibrium]) -> String {
        let (language, perfect) =
            (self.subject.language, equilibria.iter().filter(|it| it.threat.is_none()).count());
        if equilibria.is_empty() {
            return language.text("equilibria.none");
        }
        language.join(&[
            language.count("equilibria.count", equilibria.len()),
            language.count("equilibria.count-perfect", perfect),
        ])
    }
}
