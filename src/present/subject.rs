//! One start of an analysis, as the user wants it shown.

use super::grundy_words::mex;
use super::numbers;
use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::option::option;
use crate::graph::Owner;
use crate::present::figure::{About, Node, Remark};
use crate::present::options::Options;
use crate::present::options::Part;
use crate::present::options::Viewpoint;
use crate::rules::Arguments;
use crate::rules::Facts;
use crate::rules::{Drawing, Picture, Player};
use crate::solve::{Outcome, Solved};
use crate::solve::{Stakes, Value};

const PLAYERS: [Player; 2] = [Player::First, Player::Second];

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub analysis: &'a Analysis,
    /// The start's number in the sweep, or `None` for the sweep as a whole.
    pub index: Option<usize>,
    /// The first start, for a whole sweep.
    pub start: Solved<'a>,
    pub options: &'a Options,
    pub language: &'static Language,
}

impl<'a> Subject<'a> {
    pub fn new(analysis: &'a Analysis, index: usize, options: &'a Options) -> Self {
        Self {
            analysis,
            index: Some(index),
            start: analysis.start(index),
            options,
            language: options.language,
        }
    }

    /// All the starts together.
    pub fn whole(analysis: &'a Analysis, options: &'a Options) -> Self {
        Self { index: (analysis.len() == 1).then_some(0), ..Self::new(analysis, 0, options) }
    }

    pub fn facts(&self) -> &'a Facts {
        self.analysis.facts(self.index.unwrap_or(0))
    }

    pub fn arguments(&self) -> Arguments {
        let sweep = &self.analysis.sweep;
        self.index.map_or_else(|| sweep.as_typed(), |index| sweep.arguments(index))
    }

    /// The options, with marks that speak of the first player where they stand among that player's numbers
    /// or in a typed tree, whose leaves have no mover.
    pub fn options_in_force(&self) -> Options {
        let is_for_first = self.facts().is_typed_tree || self.analysis.search.evaluate;
        Options {
            viewpoint: if is_for_first { Viewpoint::First } else { self.options.viewpoint },
            ..self.options.clone()
        }
    }

    /// Whether the players are after numbers, so that they are MAX and MIN.
    pub fn has_numbers(&self) -> bool {
        self.start.is_scored() || self.analysis.search.evaluate
    }

    pub fn has_payoffs(&self) -> bool {
        matches!(self.start.stakes, Stakes::Payoffs | Stakes::HiddenPayoffs)
    }

    /// The player's name in a sentence.
    pub fn player(&self, player: Player) -> String {
        self.seat_name(usize::from(player == Player::Second))
    }

    /// The same for any of several players, from 0.
    pub fn seat_name(&self, seat: usize) -> String {
        self.given_name(seat).unwrap_or_else(|| match PLAYERS.get(seat) {
            Some(&player) if !self.facts().is_typed_tree => self.for_player("player", player),
            Some(&player) if !self.has_payoffs() => self.for_player("turn.scored", player),
            _ => self.language.say("player.numbered", &[("n", &(seat + 1))]),
        })
    }

    /// The player's name where there is little room.
    pub fn short_name(&self, player: Player) -> String {
        self.given_name(usize::from(player == Player::Second))
            .unwrap_or_else(|| self.for_player("player.short", player))
    }

    /// A caption for positions in which it is this player's turn.
    pub fn turn_caption(&self, player: Player) -> String {
        let is_minimax = (self.has_numbers() || self.facts().is_typed_tree) && !self.has_payoffs();
        let role = self.for_player(if is_minimax { "turn.scored" } else { "turn" }, player);
        match self.given_name(usize::from(player == Player::Second)) {
            Some(name) if is_minimax && name != role => format!("{name} ({role})"),
            Some(name) if !is_minimax => self.language.say("turn.named", &[("player", &name)]),
            _ => role,
        }
    }

    /// The same for whoever or whatever moves.
    pub fn owner_caption(&self, owner: Owner) -> String {
        match owner {
            Owner::Chance => self.language.text("turn.chance"),
            Owner::Player(seat) if self.has_payoffs() && self.facts().is_typed_tree => self.seat_name(seat),
            Owner::Player(seat) => self.turn_caption(PLAYERS[seat.min(1)]),
        }
    }

    /// The user's name for the player, or else the game's.
    fn given_name(&self, seat: usize) -> Option<String> {
        let by_user = self.options.players.as_ref().and_then(|names| names.get(seat));
        by_user.or(self.facts().players.get(seat)).cloned()
    }

    fn for_player(&self, key: &str, player: Player) -> String {
        self.language.text(&format!("{key}.{}", if player == Player::First { "first" } else { "second" }))
    }

    /// Who wins from the start, if anyone does.
    pub fn winner(&self) -> Option<Player> {
        match self.start.outcome()? {
            Outcome::Win => Some(self.start.first_mover()),
            Outcome::Loss => Some(self.start.first_mover().other()),
            _ => None,
        }
    }

    /// Whether positions are boards, which a picture shows better than a spelling does.
    pub fn has_boards(&self) -> Result<bool> {
        Ok(matches!(self.start.graph().picture(self.start.id)?, Some(Picture(Drawing::Board(_)))))
    }

    /// By parts, the Grundy values are all that there is to show.
    pub fn shows_grundy(&self) -> bool {
        self.options.shows(Part::Grundy, self.start.is_by_parts() && !self.shows_mex())
    }

    /// Steps that show Grundy values show how each is found.
    pub fn shows_mex(&self) -> bool {
        let in_steps = self.options.steps && self.options.shows(Part::Grundy, self.start.is_by_parts());
        self.options.shows(Part::Mex, in_steps)
    }

    /// A node with the position's mark, and no text or picture yet.
    pub fn marked(&self, position: Solved<'_>, mover: Player) -> Node {
        let value = position.valuation();
        Node {
            position: position.position(),
            number: position.graph().number(position.id),
            mark: self.options.mark(position, mover),
            outcome: value.outcome().filter(|_| position.stakes != Stakes::HiddenPayoffs),
            payoffs: value
                .payoffs()
                .map_or_else(Vec::new, |payoffs| numbers::payoffs(payoffs, self.language)),
            round: self.round(position, &value).unwrap_or(Node::LAST_ROUND),
            value: Some(value),
            ..Node::default()
        }
    }

    /// When working backwards gets to the position. A win is known as soon as one move wins, but a
    /// number, a Grundy value too, needs those of all the moves.
    fn round(&self, position: Solved<'_>, value: &Value) -> Option<u32> {
        let height = || position.solution.height(position.id);
        let has_grundy = (self.shows_grundy() || self.shows_mex()) && position.nimber().is_some();
        match value {
            Value::Unknown | Value::ByParts(_) => None,
            Value::Estimate(_) => position.ahead(),
            Value::Decided { remoteness, .. } if !has_grundy && !self.facts().is_typed_tree => {
                Some(*remoteness)
            }
            Value::Decided { remoteness, .. } => {
                height().filter(|_| position.is_wholly_seen()).or(Some(*remoteness))
            }
            Value::Drawn if !self.analysis.search.evaluate && !self.facts().is_typed_tree => None,
            Value::Drawn | Value::Score(_) | Value::Payoffs(_) => height(),
        }
    }

    /// Refuses names for more players than there are.
    pub fn check_players(&self) -> Result<()> {
        let paid = self.start.valuation().payoffs().map_or(0, <[_]>::len);
        let seats = paid.max(self.facts().players.len()).max(PLAYERS.len());
        match &self.options.players {
            Some(names) if names.len() > seats => Err(Error::input(format!(
                "{} has {} names, but this game has {seats} players",
                option("players"),
                names.len()
            ))
            .hint(format!("put a comma only between two players, as in {}", option("players Ada,Ben")))),
            _ => Ok(()),
        }
    }

    /// Refuses a game in which the players do not know where they are.
    pub fn check_solvable(&self) -> Result<()> {
        if self.start.stakes != Stakes::HiddenPayoffs {
            return Ok(());
        }
        Err(Error::input("this game has hidden information: a player cannot tell the nodes of an information set apart, so working backwards does not solve it")
.hint("Gambit finds its Nash equilibria; gametree can draw its tree and count it"))
    }

    /// Refuses a game that alpha-beta cannot search.
    pub fn check_searchable(&self) -> Result<()> {
        self.check_solvable()?;
        if self.has_payoffs() {
            return Err(Error::input("alpha-beta needs one score, which one player wants high and the other low, but here each player has a payoff")
.hint("for a zero-sum game, give only the first player's score"));
        }
        Ok(())
    }

    /// The small print that the user asks to see in a node.
    pub fn answers(&self, position: Solved<'_>) -> Result<Vec<Remark>> {
        let mex = self.shows_mex().then(|| mex(position)).transpose()?.flatten();
        let grundy = (self.shows_grundy() && mex.is_none()).then(|| position.nimber()).flatten();
        let remoteness = position.remoteness().filter(|_| self.options.shows(Part::Remoteness, false));
        let remark = |about: About, key: &str, number: Option<u64>| {
            number.map(|n| Remark { about, text: self.language.say(key, &[("n", &n)]) })
        };
        let remarks = [
            mex.map(|text| Remark { about: About::Mex, text }),
            remark(About::Grundy, "detail.grundy", grundy),
            remark(About::Remoteness, "detail.remoteness", remoteness.map(u64::from)),
        ];
        Ok(remarks.into_iter().flatten().collect())
    }

    /// After an extra turn, the player who has just moved is not the opponent of the one to move.
    pub fn check_viewpoint(&self) -> Result<()> {
        let graph = self.start.graph();
        let has_extra_turns =
            || graph.ids().any(|id| graph.successors(id).any(|to| graph.keeps_turn(id, to)));
        if self.options.viewpoint == Viewpoint::Previous && has_extra_turns() {
            return Err(Error::input("with extra turns, a position does not tell who has just moved")
                .hint(format!("use {} or {}", option("viewpoint mover"), option("viewpoint first"))));
        }
        Ok(())
    }

    /// The refusal of a view that does not fit this game.
    pub fn misfit(&self, why: impl std::fmt::Display) -> Error {
        Error::input(format!("the view `{}` does not apply: {why}", self.options.view.name()))
    }

    /// Refuses more nodes or edges than the limits allow. `size` words what there is to draw.
    /// `usize::MAX` nodes are more than any limit could allow.
    pub fn check_size(&self, nodes: usize, edges: usize, size: impl FnOnce() -> String) -> Result<()> {
        let (what, limit) = match self.options {
            options if nodes > options.max_nodes => ("nodes", options.max_nodes),
            options if edges > options.max_edges => ("edges", options.max_edges),
            _ => return Ok(()),
        };
        let hint = match nodes {
            usize::MAX => format!("{} shows the first N moves", option("depth N")).to_owned(),
            _ => format!("{} raises the limit", option(format!("max-{what}"))),
        };
        Err(Error::limit(format!("{}, over the limit of {} drawn {what}", size(), thousands(limit)))
            .hint(hint))
    }
}
