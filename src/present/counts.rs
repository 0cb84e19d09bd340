//! The sizes of each start, with what the options add to them.

use super::subject::Subject;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::solve::pruning::{self, SearchCost};
use crate::solve::{Count, Counts, Effort, Solved};

pub struct Sizes {
    pub counts: Counts,
    /// By alpha-beta, if that is asked for.
    pub leaves_read: Option<Count>,
}

pub fn sizes(subject: &Subject<'_>) -> Result<Vec<Sizes>> {
    let (analysis, options) = (subject.analysis, subject.options);
    let effort = &mut Effort::new(analysis.search.max_moves);
    let of_start = |(start, mut counts): (Solved<'_>, Counts)| {
        if options.search.stop_at_repeats && start.solution.height(start.id).is_none() {
            (counts.nodes, counts.leaves) = pruning::tree_to_repeats(start, effort)?;
        }
        let reading = options.pruned.then(|| search(subject, start, false, effort)).transpose()?;
        Ok(Sizes { counts, leaves_read: reading.map(|reading| reading.leaves) })
    };
    analysis.results().zip(analysis.counts()?).map(of_start).collect()
}

/// What alpha-beta reads, with the nodes that it visits at each depth.
pub fn search_by_depth(subject: &Subject<'_>, start: Solved<'_>, effort: &mut Effort) -> Result<SearchCost> {
    search(subject, start, true, effort)
}

fn search(
    subject: &Subject<'_>,
    start: Solved<'_>,
    by_depth: bool,
    effort: &mut Effort,
) -> Result<SearchCost> {
    subject.check_searchable()?;
    let rules = subject.options.search;
    if start.ahead().or(start.solution.height(start.id)).is_none() && !rules.stop_at_repeats {
        return Err(
            Error::input(sentence!("counts.play-can-go")).advise(sentence!("counts.give-end-horizon"))
        );
    }
    pruning::read(start, rules, subject.analysis.search.all_moves, by_depth, effort)
}
