//! One start of an analysis, as the user wants it shown.

use super::plan::{Plan, PlayerNames, Starts, Values};
use crate::analysis::Analysis;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::option::option;
use crate::base::sentence::{Sentence, sentence};
use crate::graph::Owner;
use crate::present::options::{Options, Part, Viewpoint};
use crate::rules::{Arguments, Drawing, Facts, Picture, Player};
use crate::solve::{Outcome, Rating, Reach, Solved};

const PLAYERS: [Player; 2] = [Player::First, Player::Second];

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub analysis: &'a Analysis,
    /// The start's number in the sweep.
    pub index: usize,
    /// The first start, for a whole sweep.
    pub start: Solved<'a>,
    pub options: &'a Options,
    pub language: &'static Language,
    pub plan: Plan,
}

impl<'a> Subject<'a> {
    pub fn new(analysis: &'a Analysis, index: usize, options: &'a Options) -> Self {
        Self::planned(analysis, Starts::One, index, analysis.start(index), options)
    }

    /// All the starts together.
    pub fn whole(analysis: &'a Analysis, options: &'a Options) -> Self {
        let starts = match analysis.len() {
            1 => Starts::One,
            _ if analysis.is_whole_graph() => Starts::WholeGraph,
            _ => Starts::Sweep,
        };
        Self::planned(analysis, starts, 0, analysis.first(), options)
    }

    fn planned(
        analysis: &'a Analysis,
        starts: Starts,
        index: usize,
        start: Solved<'a>,
        options: &'a Options,
    ) -> Self {
        let plan = Plan::new(analysis, analysis.facts(index), starts, start, options);
        Self { analysis, index, start, options, language: options.language, plan }
    }

    /// A subject for each start of the analysis.
    pub fn each_start(&self) -> impl Iterator<Item = Self> {
        (0..self.analysis.len()).map(|index| Self::new(self.analysis, index, self.options))
    }

    pub fn with_options(&self, options: &'a Options) -> Self {
        Self::planned(self.analysis, self.plan.starts, self.index, self.start, options)
    }

    /// The same start as another solution has it.
    pub fn with_start(&self, start: Solved<'a>) -> Self {
        Self::planned(self.analysis, self.plan.starts, self.index, start, self.options)
    }

    pub fn speaking_of(&self, viewpoint: Viewpoint) -> Self {
        Self { plan: Plan { viewpoint, ..self.plan }, ..*self }
    }

    pub fn has_one_start(&self) -> bool {
        self.plan.starts == Starts::One
    }

    pub fn facts(&self) -> &'a Facts {
        self.analysis.facts(self.index)
    }

    pub fn arguments(&self) -> Arguments {
        let sweep = &self.analysis.sweep;
        if self.has_one_start() { sweep.arguments(self.index) } else { sweep.as_typed() }
    }

    /// Whether the figure is blank or plain, so that nothing in it may follow from the solution.
    pub fn hides_answers(&self) -> bool {
        self.options.blank || !self.options.shows(Part::Values, true) || self.facts().lacks_values.is_some()
    }

    /// Whether the marks are numbers, and not wins and losses.
    pub fn has_numbers(&self) -> bool {
        self.plan.values != Values::Outcomes
    }

    /// The player's name in a sentence.
    pub fn player(&self, player: Player) -> String {
        self.seat_name(usize::from(player == Player::Second))
    }

    /// The same for any of several players, from 0.
    pub fn seat_name(&self, seat: usize) -> String {
        // "1 gets 2" would be a riddle.
        let as_name = |name: String| match name.parse::<u32>() {
            Ok(number) => self.language.say("player.numbered", &[("n", &number)]),
            Err(_) => name,
        };
        self.given_name(seat).map(as_name).unwrap_or_else(|| {
            match (PLAYERS.get(seat), self.plan.player_names) {
                (Some(&player), PlayerNames::Ordinals) => self.for_player("player", player),
                (Some(&player), PlayerNames::MaxAndMin) => self.for_player("turn.scored", player),
                _ => self.language.say("player.numbered", &[("n", &(seat + 1))]),
            }
        })
    }

    /// The player's name where there is little room.
    pub fn short_name(&self, player: Player) -> String {
        self.given_name(usize::from(player == Player::Second))
            .unwrap_or_else(|| self.for_player("player.short", player))
    }

    /// A caption for positions in which it is this player's turn.
    pub fn turn_caption(&self, player: Player) -> String {
        let is_minimax = self.plan.is_minimax();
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
            Owner::Player(seat) if self.plan.player_names == PlayerNames::Numbered => self.seat_name(seat),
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

    /// Refuses names for more players than there are.
    pub fn check_players(&self) -> Result<()> {
        let paid = self.start.valuation().payoffs().map_or(0, <[_]>::len);
        let seats = paid.max(self.facts().players.len()).max(PLAYERS.len());
        match &self.options.players {
            Some(names) if names.len() > seats => {
                Err(Error::input(sentence!("subject.players-names-game", count = names.len(), seats))
                    .advise(sentence!("subject.put-comma-only")))
            }
            _ => Ok(()),
        }
    }

    pub fn check_solvable(&self) -> Result<()> {
        self.check_values()?;
        self.check_information()
    }

    /// Refuses a game with a letter that has no value.
    pub fn check_values(&self) -> Result<()> {
        self.facts().lacks_values.clone().map_or(Ok(()), Err)
    }

    /// Refuses a game in which the players do not know where they are.
    pub fn check_information(&self) -> Result<()> {
        if !self.facts().hides_information {
            return Ok(());
        }
        Err(Error::input(sentence!("subject.game-hidden-information"))
            .advise(sentence!("subject.gambit-finds-nash")))
    }

    /// Refuses a game that alpha-beta cannot search.
    pub fn check_searchable(&self) -> Result<()> {
        self.check_solvable()?;
        if self.plan.values == Values::Payoffs {
            return Err(Error::input(sentence!("subject.alpha-beta-needs"))
                .advise(sentence!("subject.zero-sum-game")));
        }
        Ok(())
    }

    /// Refuses a leaf outside the bounds that the user has promised.
    pub fn check_bounds(&self) -> Result<()> {
        let Some([least, greatest]) = &self.options.search.bounds else { return Ok(()) };
        for (position, _) in Reach::new(self.start, None).order {
            if position.successors().next().is_none()
                && let Rating::Score(value) = position.rating()
                && !(least..=greatest).contains(&&value)
            {
                let leaf = position.graph().name(position.id)?;
                return Err(Error::input(sentence!("subject.outside-bounds", leaf, value, least, greatest))
                    .advise(sentence!("subject.widen-bounds")));
            }
        }
        Ok(())
    }

    /// After an extra turn, the player who has just moved is not the opponent of the one to move.
    pub fn check_viewpoint(&self) -> Result<()> {
        let graph = self.start.graph();
        let has_extra_turns =
            || graph.ids().any(|id| graph.successors(id).any(|to| graph.keeps_turn(id, to)));
        if self.plan.viewpoint == Viewpoint::Previous && has_extra_turns() {
            return Err(Error::input(sentence!("subject.extra-turns-position"))
                .advise(sentence!("subject.use-viewpoint-mover")));
        }
        Ok(())
    }

    /// Refuses more nodes or edges than the limits allow. `size` words what there is to draw.
    /// `usize::MAX` nodes are more than any limit could allow.
    pub fn check_size(&self, nodes: usize, edges: usize, size: impl FnOnce() -> Sentence) -> Result<()> {
        let (what, limit) = match self.options {
            options if nodes > options.max_nodes => ("nodes", options.max_nodes),
            options if edges > options.max_edges => ("edges", options.max_edges),
            _ => return Ok(()),
        };
        let hint = match nodes {
            usize::MAX => sentence!("subject.depth-shows-first"),
            _ => sentence!("subject.raises-limit", option = option(format!("max-{what}"))),
        };
        Err(Error::limit(sentence!(
            "subject.over-limit-drawn",
            size = size(),
            limit = thousands(limit),
            what
        ))
        .advise(hint))
    }
}
