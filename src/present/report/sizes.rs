//! The tree's size against the graph's.

use super::Audience;
use crate::base::error::Result;
use crate::present::figure::{Listing, Passage, Report};
use crate::present::subject::Subject;
use crate::solve::{Count, first_levels};

/// Longer numbers are rounded for a reader, and left to CSV and JSON.
const MOST_DIGITS_READ: usize = 80;

pub fn sizes(subject: &Subject<'_>, audience: Audience) -> Result<Report> {
    let (analysis, language) = (subject.analysis, subject.language);
    let for_reader = audience == Audience::Reader;
    let heading = |column: &str| {
        if for_reader { language.text(&format!("column.{column}")) } else { column.to_owned() }
    };
    let number = |plain: String| if for_reader { language.number(plain) } else { plain };

    let size =
        |count: &Count| if for_reader { count.within_digits(MOST_DIGITS_READ) } else { count.to_string() };

    let axes = analysis.sweep.axes.iter().map(|axis| axis.name.clone());
    let columns = ["tree_nodes", "tree_leaves", "positions", "moves", "ratio"].map(heading);
    let mut listing = Listing::new(&axes.chain(columns).collect::<Vec<String>>())?;
    let all_counts = analysis.counts()?;
    for (index, counts) in all_counts.iter().enumerate() {
        let swept = (0..analysis.sweep.axes.len()).map(|axis| analysis.sweep.value(axis, index).to_string());
        let (positions, ratio) = (counts.positions().to_string(), counts.nodes.ratio(counts.positions()));
        let cells = [size(&counts.nodes), size(&counts.leaves), positions, counts.moves().to_string(), ratio];
        listing.push_with_numbers(&swept.chain(cells.map(number)).collect::<Vec<String>>(), |_| true)?;
    }
    if !for_reader {
        return Ok(Report::of(vec![Passage::Listing(listing)]));
    }

    let mut report = Report::of(vec![Passage::Heading(subject.title()), Passage::Listing(listing)]);
    if subject.index.is_some() {
        let (levels, complete) = first_levels(subject.start);
        let mut depths = Listing::new(&["depth", "tree_nodes", "tree_leaves", "positions"].map(heading))?;
        for (depth, level) in levels.iter().enumerate() {
            let (nodes, leaves) = (size(&level.nodes), size(&level.leaves));
            depths.push(&[depth.to_string(), nodes, leaves, level.positions.to_string()].map(number))?;
        }
        report.paragraph(language.text(if complete { "sizes.by-depth" } else { "sizes.first-depths" }));
        report.passages.push(Passage::Listing(depths));
    }
    if let Some(moves) = analysis.search.horizon {
        report.paragraph(language.count("sizes.horizon", moves));
    }
    Ok(report)
}
