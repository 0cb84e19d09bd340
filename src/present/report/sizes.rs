//! The tree's size against the graph's.

use super::Audience;
use crate::base::error::Result;
use crate::present::counts::{self, Sizes};
use crate::present::figure::{Listing, Passage, Report};
use crate::present::subject::Subject;
use crate::present::views::rules_of_search;
use crate::solve::{Count, Effort, first_levels};

/// Longer numbers are rounded for a reader, and left to CSV and JSON.
const MOST_DIGITS_READ: usize = 80;

pub fn sizes(subject: &Subject<'_>, audience: Audience) -> Result<Report> {
    let (analysis, language, options) = (subject.analysis, subject.language, subject.options);
    let table = Table { subject, for_reader: audience == Audience::Reader };
    if !table.for_reader {
        let listing = if options.by_depth { table.by_depth()?.0 } else { table.totals()? };
        return Ok(Report::of(vec![Passage::Listing(listing)]));
    }
    let mut report = Report::of(vec![Passage::Heading(subject.title()), Passage::Listing(table.totals()?)]);
    if options.pruned {
        report.paragraph(rules_of_search(subject));
        if let Some(horizon) = analysis.search.horizon.filter(|_| subject.has_one_start()) {
            report.passages.extend(leaves_to_horizon(subject, horizon).map(Passage::Paragraph));
        }
    }
    if options.by_depth || subject.has_one_start() && !options.search.stop_at_repeats {
        let (depths, is_complete) = table.by_depth()?;
        report.paragraph(language.text(if is_complete { "sizes.by-depth" } else { "sizes.first-depths" }));
        report.passages.push(Passage::Listing(depths));
    }
    if let Some(moves) = analysis.search.horizon {
        report.paragraph(language.count("sizes.horizon", moves));
    }
    Ok(report)
}

/// Within a horizon, most leaves are no complete games, so the table lacks their number.
fn leaves_to_horizon(subject: &Subject<'_>, horizon: u32) -> Option<String> {
    let (levels, _) = first_levels(subject.start);
    let (last, above) = levels.split_last().filter(|(_, above)| above.len() == horizon as usize)?;
    let mut leaves = last.nodes.clone();
    above.iter().for_each(|level| leaves += &level.leaves);
    let all = subject.language.number(leaves.within_digits(MOST_DIGITS_READ));
    (!subject.options.search.stop_at_repeats)
        .then(|| subject.language.say("sizes.all-leaves", &[("leaves", &all)]))
}

struct Table<'s, 'a> {
    subject: &'s Subject<'a>,
    for_reader: bool,
}

impl Table<'_, '_> {
    fn totals(&self) -> Result<Listing> {
        let read = self.subject.options.pruned.then_some("leaves_read");
        let searched = ["nodes_visited", "table_saves"].into_iter().filter(|_| read.is_some());
        let parts = self.subject.analysis.part_counts()?;
        let tree = ["tree_nodes", "tree_leaves"].into_iter().chain(read);
        let mut listing = self.listing(
            tree.chain(["positions", "moves", "ratio"])
                .chain(parts.is_some().then_some("parts"))
                .chain(searched),
        )?;
        for (index, Sizes { counts, search }) in counts::sizes(self.subject)?.iter().enumerate() {
            let tree = [&counts.nodes, &counts.leaves]
                .into_iter()
                .chain(search.iter().map(|it| &it.leaves))
                .map(|count| self.size(count));
            let graph = [
                counts.positions().to_string(),
                counts.moves().to_string(),
                counts.nodes.ratio(counts.positions()),
            ];
            self.push(
                &mut listing,
                index,
                tree.chain(graph)
                    .chain(parts.as_ref().map(|parts| parts[index].to_string()))
                    .chain(search.iter().flat_map(|it| [&it.nodes, &it.saved]).map(|count| self.size(count))),
            )?;
        }
        Ok(listing)
    }

    /// The table, and whether it has every depth.
    fn by_depth(&self) -> Result<(Listing, bool)> {
        // It takes a search that meets every node, so it is made only on request.
        let is_searched = self.subject.options.pruned && self.subject.options.by_depth;
        let columns = ["depth", "tree_nodes", "tree_leaves", "positions"];
        let mut listing = self.listing(columns.into_iter().chain(is_searched.then_some("nodes_visited")))?;
        let mut has_all = true;
        let effort = &mut Effort::new(self.subject.analysis.search.max_moves);
        for (index, start) in self.subject.analysis.results().enumerate() {
            let (levels, is_complete) = first_levels(start);
            has_all &= is_complete;
            let cost =
                is_searched.then(|| counts::search_by_depth(self.subject, start, effort)).transpose()?;
            for (depth, level) in levels.iter().enumerate() {
                let cells = [
                    depth.to_string(),
                    self.size(&level.nodes),
                    self.size(&level.leaves),
                    level.positions.to_string(),
                ];
                let visited = cost.iter().map(|cost| cost.visited.get(depth).unwrap_or(&0).to_string());
                self.push(&mut listing, index, cells.into_iter().chain(visited))?;
            }
        }
        Ok((listing, has_all))
    }

    /// Each row begins with what tells its start from the others.
    fn listing<'c>(&self, columns: impl Iterator<Item = &'c str>) -> Result<Listing> {
        let Subject { analysis, language, .. } = self.subject;
        let heading = |column: &str| {
            if self.for_reader { language.text(&format!("column.{column}")) } else { column.to_owned() }
        };
        let plain = || analysis.sweep.axes.iter().map(|axis| axis.name.clone()).collect();
        let axes = if self.for_reader { self.subject.axis_names() } else { plain() }.into_iter();
        let columns = analysis.is_whole_graph().then_some("position").into_iter().chain(columns);
        Listing::new(&axes.chain(columns.map(heading)).collect::<Vec<String>>())
    }

    fn push(&self, listing: &mut Listing, index: usize, cells: impl Iterator<Item = String>) -> Result<()> {
        let Subject { analysis, language, .. } = self.subject;
        let swept = (0..analysis.sweep.axes.len()).map(|axis| analysis.sweep.typed_value(axis, index));
        let vertex = analysis.is_whole_graph().then(|| analysis.start(index).position());
        let cells = cells.map(|plain| if self.for_reader { language.number(plain) } else { plain });
        let row: Vec<String> = swept.chain(vertex).chain(cells).collect();
        listing.push_with_numbers(&row, |column| {
            analysis
                .sweep
                .axes
                .get(column)
                .map_or(column > 0 || !analysis.is_whole_graph(), |axis| axis.is_numeric())
        })
    }

    fn size(&self, count: &Count) -> String {
        if self.for_reader { count.within_digits(MOST_DIGITS_READ) } else { count.to_string() }
    }
}
