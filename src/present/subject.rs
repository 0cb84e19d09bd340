//! One start of an analysis, as the user wants it shown.

use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::option::option;
use crate::present::figure::{About, Node, Remark};
use crate::present::options::Options;
use crate::present::options::Part;
use crate::present::options::Viewpoint;
use crate::rules::Arguments;
use crate::rules::Facts;
use crate::rules::{Drawing, Picture, Player};
use crate::solve::{Outcome, Solved};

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

    /// The player's name in a sentence.
    pub fn player(&self, player: Player) -> String {
        self.given_name(player).unwrap_or_else(|| self.for_player("player", player))
    }

    /// The player's name where there is little room.
    pub fn short_name(&self, player: Player) -> String {
        self.given_name(player).unwrap_or_else(|| self.for_player("player.short", player))
    }

    /// A caption for positions in which it is this player's turn.
    pub fn turn_caption(&self, player: Player) -> String {
        match self.given_name(player) {
            _ if self.start.is_scored() => self.for_player("turn.scored", player),
            Some(name) => self.language.say("turn.named", &[("player", &name)]),
            None => self.for_player("turn", player),
        }
    }

    fn given_name(&self, player: Player) -> Option<String> {
        self.options.players.as_ref().map(|names| names[usize::from(player == Player::Second)].clone())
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

    /// A node with the position's mark, and no text or picture yet.
    pub fn marked(&self, position: Solved<'_>, mover: Player) -> Node {
        let by_height = || position.solution.height(position.id).filter(|_| position.outcome().is_none());
        Node {
            position: position.position(),
            number: position.graph().number(position.id),
            mark: self.options.mark(position, mover),
            outcome: position.outcome(),
            value: position.value(),
            round: position.remoteness().or_else(by_height).unwrap_or(Node::LAST_ROUND),
            ..Node::default()
        }
    }

    /// The small print that the user asks to see in a node.
    pub fn answers(&self, position: Solved<'_>) -> Vec<Remark> {
        let grundy = self.options.shows(Part::Grundy, false).then(|| position.grundy()).flatten();
        let remoteness = position.remoteness().filter(|_| self.options.shows(Part::Remoteness, false));
        let remark = |about: About, key: &str, number: Option<u32>| {
            number.map(|n| Remark { about, text: self.language.say(key, &[("n", &n)]) })
        };
        let remarks = [
            remark(About::Grundy, "detail.grundy", grundy),
            remark(About::Remoteness, "detail.remoteness", remoteness),
        ];
        remarks.into_iter().flatten().collect()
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
