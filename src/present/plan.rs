//! What the kind of game and the options mean for all that is shown. It is decided here, once. Other code
//! reads the answers, and does not ask whether a game is typed, has payoffs, is estimated or is solved by parts.

use super::figure::{Symbol, Tone};
use super::options::{Options, Part, Viewpoint};
use crate::analysis::Analysis;
use crate::graph::Owner;
use crate::rules::Facts;
use crate::solve::{Solved, Stakes};

#[derive(Clone, Copy)]
pub struct Plan {
    pub starts: Starts,
    pub solving: Solving,
    pub values: Values,
    /// Whom the marks speak of.
    pub viewpoint: Viewpoint,
    pub marking: Marking,
    pub look: NodeLook,
    pub player_names: PlayerNames,
    pub move_names: MoveNames,
    pub heavy_moves: HeavyMoves,
    pub telling: Telling,
    /// Whether two plays can lead to one position, so that there is a graph besides the tree.
    pub can_merge: bool,
    pub shows_grundy: bool,
    /// Each Grundy value comes with the set that it is the mex of.
    pub shows_mex: bool,
    pub phrases: &'static Phrases,
}

/// What is shown at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Starts {
    One,
    Sweep,
    /// Every vertex of a graph that names no start.
    WholeGraph,
}

/// How the answers were found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solving {
    /// From the graph of all positions, or of those within the horizon.
    Explored,
    /// The same, from estimates on the horizon.
    Estimated,
    /// From the Grundy values of the parts. There is no graph, and no length of play.
    ByParts,
    /// Not at all: the players do not know where they are, or a letter has no value.
    Unsolved,
}

/// What a mark holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Values {
    Outcomes,
    /// One number, which the first player wants high and the second low.
    Scores,
    /// A number for each player.
    Payoffs,
}

/// How a pupil marks a figure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    /// The rules decide the ends, and a position is won as soon as one move wins.
    FromRules,
    /// The leaves are given, and a node waits for all its children.
    FromLeaves,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeLook {
    Boxes,
    /// Triangles, circles, squares and dots, with their names beside them.
    Textbook,
}

/// What players are called if nobody has named them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayerNames {
    /// "The first player".
    Ordinals,
    MaxAndMin,
    /// "Player 1".
    Numbered,
}

/// How a sentence tells a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveNames {
    /// By the position that it leads to, unless that is a board.
    Targets,
    /// By its name, if it has one. A position tells little where chance moves next, and reads as payoffs among payoffs.
    Names,
    /// By its name, and then that of its node.
    NamesAndNodes,
}

/// The moves that stand out in a figure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeavyMoves {
    /// Moves that merely hold a draw are too many.
    Winning,
    Best,
    /// One at each node, as every player chooses for their own payoff. Of equal moves it is the first.
    Chosen,
}

/// What tells a reader the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Telling {
    Words,
    /// A figure with every move.
    Graph,
    Tree,
}

/// The keys of the phrases that depend on what is played for.
pub struct Phrases {
    /// The title of a game that has no name.
    pub topic: &'static str,
    /// The legend's sample of a number, and its meaning.
    pub sample: &'static str,
    pub number: &'static str,
    pub chance: &'static str,
    pub verdict: &'static str,
    /// The verdict's second sentence, on the best moves.
    pub best_moves: &'static str,
    /// The caption of a strategy that does not win outright.
    pub strategy: &'static str,
    /// The instruction of a blank figure, and of one that is cut off.
    pub blank: [&'static str; 2],
    /// What the players want, where a figure is all the rules.
    pub aim: &'static str,
    /// A worksheet's question about the result, and its words on how to read a figure.
    pub question: &'static str,
    pub reading: &'static str,
}

const OUTCOMES: Phrases = Phrases {
    blank: ["blank.marks", "blank.marks-cut"],
    aim: "rules.aim.outcomes",
    question: "task.winner",
    reading: "worksheet.figure.outcomes",
    ..SCORES
};

const SCORES: Phrases = Phrases {
    topic: "title.minimax",
    sample: "0",
    number: "legend.score",
    chance: "legend.chance",
    verdict: "verdict.score",
    best_moves: "verdict.holds",
    strategy: "caption.holding",
    blank: ["blank.scores", "blank.scores-cut"],
    aim: "rules.aim.scores",
    question: "task.winner.scored",
    reading: "worksheet.figure.scores",
};

const EXPECTATIONS: Phrases = Phrases {
    topic: "title.expectimax",
    number: "legend.expected",
    verdict: "verdict.expected",
    best_moves: "verdict.best",
    strategy: "caption.playing",
    question: "task.winner.expected",
    ..SCORES
};

const PAYOFFS: Phrases = Phrases {
    topic: "title.induction",
    sample: "(a, b)",
    number: "legend.payoff-pair",
    chance: "turn.chance",
    verdict: "verdict.payoffs",
    best_moves: "verdict.best",
    strategy: "caption.chosen",
    blank: ["blank.payoffs"; 2],
    aim: "rules.aim.payoffs",
    question: "task.winner.payoffs",
    reading: "worksheet.figure.payoffs",
};

const FROM_ESTIMATES: [&str; 2] = ["blank.estimates", "blank.scores-cut"];
const ESTIMATED_SCORES: Phrases = Phrases { blank: FROM_ESTIMATES, ..SCORES };
const ESTIMATED_EXPECTATIONS: Phrases = Phrases { blank: FROM_ESTIMATES, ..EXPECTATIONS };

impl Plan {
    pub fn new(
        analysis: &Analysis,
        facts: &Facts,
        starts: Starts,
        start: Solved<'_>,
        options: &Options,
    ) -> Self {
        let (is_typed, is_estimated) = (facts.is_typed_tree, analysis.search.evaluate);
        let (values, phrases) = match (start.stakes, is_estimated) {
            (Stakes::Payoffs | Stakes::HiddenPayoffs, _) => (Values::Payoffs, &PAYOFFS),
            (Stakes::Expectation, true) => (Values::Scores, &ESTIMATED_EXPECTATIONS),
            (Stakes::Expectation, false) => (Values::Scores, &EXPECTATIONS),
            (_, true) => (Values::Scores, &ESTIMATED_SCORES),
            (Stakes::Score, false) => (Values::Scores, &SCORES),
            (Stakes::Outcome, false) => (Values::Outcomes, &OUTCOMES),
        };
        let solving = match start.stakes {
            Stakes::HiddenPayoffs => Solving::Unsolved,
            _ if facts.lacks_values.is_some() => Solving::Unsolved,
            _ if start.is_by_parts() => Solving::ByParts,
            _ if is_estimated => Solving::Estimated,
            _ => Solving::Explored,
        };
        let has_picture = || !matches!(start.graph().picture(start.id), Ok(None));
        let is_textbook =
            is_typed || values == Values::Payoffs && !has_picture() && !options.shows(Part::Pictures, false);
        let look =
            if options.shows(Part::Symbols, is_textbook) { NodeLook::Textbook } else { NodeLook::Boxes };
        // By parts, the Grundy values are all that there is to show. Steps show how each is found.
        let shows_mex =
            options.shows(Part::Mex, options.steps && options.shows(Part::Grundy, start.is_by_parts()));
        Self {
            starts,
            solving,
            values,
            // A typed tree's leaves have no mover, and estimates and triangles are the first player's.
            viewpoint: if is_typed || is_estimated || look == NodeLook::Textbook {
                Viewpoint::First
            } else {
                options.viewpoint
            },
            marking: if is_typed { Marking::FromLeaves } else { Marking::FromRules },
            look,
            player_names: match values {
                Values::Payoffs => PlayerNames::Numbered,
                _ if !is_typed => PlayerNames::Ordinals,
                _ => PlayerNames::MaxAndMin,
            },
            move_names: match start.stakes {
                _ if is_typed => MoveNames::NamesAndNodes,
                Stakes::Outcome | Stakes::Score => MoveNames::Targets,
                _ => MoveNames::Names,
            },
            heavy_moves: match values {
                Values::Payoffs => HeavyMoves::Chosen,
                Values::Outcomes if !is_typed => HeavyMoves::Winning,
                _ => HeavyMoves::Best,
            },
            telling: Telling::of(facts),
            can_merge: !is_typed || facts.has_shared_nodes,
            shows_grundy: options.shows(Part::Grundy, start.is_by_parts() && !shows_mex),
            shows_mex,
            phrases,
        }
    }

    /// What a textbook draws for the position.
    pub fn symbol(&self, position: Solved<'_>) -> Symbol {
        match (position.owner(), self.values) {
            (_, Values::Payoffs) if position.is_finished() => Symbol::Payoffs,
            _ if position.is_finished() => Symbol::Leaf,
            (Owner::Chance, _) => Symbol::Chance,
            (Owner::Player(seat), Values::Payoffs) => Symbol::Player(seat),
            (Owner::Player(0), _) => Symbol::Max,
            (Owner::Player(_), _) => Symbol::Min,
        }
    }

    /// Whether the players are MAX and MIN in a caption, whatever a sentence calls them.
    pub fn is_minimax(&self) -> bool {
        self.values == Values::Scores || self.player_names == PlayerNames::MaxAndMin
    }

    /// Whether a line across the figure shows the horizon, and the nodes on it have numbers.
    pub fn draws_horizon(&self) -> bool {
        self.solving == Solving::Estimated
    }

    /// The tone of a bound that a search has found.
    pub fn tone_of_bounds(&self) -> Tone {
        if self.solving == Solving::Estimated { Tone::Estimate } else { Tone::Score }
    }

    /// Whether the positions beyond the start, and so the length of play, are known.
    pub fn has_graph(&self) -> bool {
        self.solving != Solving::ByParts
    }
}

impl Telling {
    pub fn of(facts: &Facts) -> Self {
        match facts {
            Facts { is_typed_tree: true, .. } => Self::Tree,
            Facts { is_arrows: true, .. } => Self::Graph,
            _ => Self::Words,
        }
    }
}
