//! The sizes of each start, with what the options add to them.

use super::subject::Subject;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::solve::pruning::{self, Counting, SearchCost};
use crate::solve::{Count, Counts, Effort, Solved};

pub struct Sizes {
    pub counts: Counts,
    /// By alpha-beta, if that is asked for.
    pub search: Option<SearchSizes>,
}

pub struct SearchSizes {
    pub leaves: Count,
    pub nodes: Count,
    /// The nodes that a table of the positions seen spares it.
    pub saved: Count,
}

pub fn sizes(subject: &Subject<'_>) -> Result<Vec<Sizes>> {
    let (analysis, options) = (subject.analysis, subject.options);
    let effort = &mut Effort::new(analysis.search.max_moves);
    let of_start = |(start, mut counts): (Solved<'_>, Counts)| {
        if options.search.stop_at_repeats && start.solution.height(start.id).is_none() {
            (counts.nodes, counts.leaves) = pruning::tree_to_repeats(start, effort)?;
        }
        let search = options.pruned.then(|| {
            let SearchCost { leaves, nodes, .. } = search(subject, start, Counting::Totals, effort)?;
            let is_tree = counts.nodes.at_most(counts.positions());
            let with_table =
                (!is_tree).then(|| search(subject, start, Counting::WithTable, effort)).transpose()?;
            let saved =
                with_table.map_or(Count::default(), |cost| nodes.minus(cost.nodes.small().unwrap_or(0)));
            Ok::<_, Error>(SearchSizes { leaves, nodes, saved })
        });
        Ok(Sizes { search: search.transpose()?, counts })
    };
    analysis.results().zip(analysis.counts()?).map(of_start).collect()
}

/// What alpha-beta reads, with the nodes that it visits at each depth.
pub fn search_by_depth(subject: &Subject<'_>, start: Solved<'_>, effort: &mut Effort) -> Result<SearchCost> {
    search(subject, start, Counting::ByDepth, effort)
}

fn search(
    subject: &Subject<'_>,
    start: Solved<'_>,
    counting: Counting,
    effort: &mut Effort,
) -> Result<SearchCost> {
    subject.check_searchable()?;
    subject.with_start(start).check_bounds()?;
    let rules = &subject.options.search;
    if start.ahead().or(start.solution.height(start.id)).is_none() && !rules.stop_at_repeats {
        return Err(
            Error::input(sentence!("counts.play-can-go")).advise(sentence!("counts.give-end-horizon"))
        );
    }
    pruning::read(start, rules, subject.analysis.search.all_moves, counting, effort)
}
