//! From a solved game to a figure. A view is a file that fills a `ViewSpec`, and a line here.

mod argument;
mod blank;
mod chapter;
mod compare;
mod dag;
mod diagram;
mod directions;
mod edges;
mod equilibrium;
mod frames;
mod growth;
mod legend;
mod lesson;
pub mod matrix;
mod mcts;
mod merge;
mod nodes;
mod partial;
pub mod play;
mod pruned;
mod rules;
mod skeleton;
mod spec;
mod steps;
mod strategy;
mod symbols;
mod table;
mod trace;
mod tree;

pub use argument::nim_sum;
pub use blank::{blank, may_draw};
pub use chapter::{chapters, check_options};
pub use edges::label;
pub use growth::growth;
pub use legend::mark_key;
pub use pruned::{rule_for_ties, rules_of_search};
pub use spec::{Chapter, DiagramListing, PartsSuffice, SeveralStarts, Stepping};
pub use steps::{plain, unmarked};
pub use table::is_numeric;

crate::base::choice::registry! {
    /// What a figure shows.
    ///
    /// ```
    /// assert_eq!("compare".parse::<gametree::View>()?, gametree::View::Compare);
    /// # Ok::<(), gametree::Error>(())
    /// ```
    #[derive(Default)]
    View: spec::ViewSpec, "view";

    /// The graph of positions, with transpositions merged.
    #[default]
    Dag => dag::VIEW,
    /// The game tree.
    Tree => tree::VIEW,
    /// The tree beside the graph.
    Compare => compare::VIEW,
    /// Frames that lead from the tree to the graph.
    Merge => merge::VIEW,
    /// The tree along one play.
    Partial => partial::VIEW,
    /// One fastest winning move at each of the winner's turns, and every reply.
    Strategy => strategy::VIEW,
    /// A strip, a grid or a list of positions with their marks.
    Table => table::VIEW,
    /// The tree, with what a search may skip greyed out.
    Pruned => pruned::VIEW,
    /// The tree that a Monte Carlo search has grown.
    Mcts => mcts::VIEW,
    /// The strategic form.
    Matrix => matrix::VIEW,
    /// The reason for the outcome, without the search.
    Argument => argument::VIEW,
    /// The rules in words, the start, and one move as an example.
    Rules => rules::VIEW,
    /// The sequence of views that teaches the game.
    Lesson => lesson::VIEW,
}
