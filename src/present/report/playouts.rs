//! The first moves as a Monte Carlo search rates them.

use super::Audience;
use crate::base::error::Result;
use crate::present::figure::{Listing, Passage, Report};
use crate::present::playouts::{FirstMove, Tally};
use crate::present::subject::Subject;
use crate::present::views::label;

pub fn playouts(subject: &Subject<'_>, audience: Audience) -> Result<Report> {
    let (sweep, language, mut passages) = (&subject.analysis.sweep, subject.language, Vec::new());
    let axes = sweep.axes.iter().map(|axis| axis.name.as_str());
    let mut rows =
        Listing::new(&Vec::from_iter(axes.chain(["move", "to", "visits", "wins", "share", "best"])))?;
    for subject in subject.each_start() {
        let tally = Tally::new(&subject)?;
        let mut listing =
            Listing::new(&["column.move", "column.visits", "column.share"].map(|key| language.text(key)))?;
        for own @ FirstMove { choice, visits, wins } in &tally.moves {
            let share = Some(wins / *visits as f64).filter(|_| *visits > 0);
            let percent = share.map(|share| format!("{}%", language.number(format!("{:.1}", 100.0 * share))));
            listing.push(&[label(choice.names()), language.number(visits), percent.unwrap_or_default()])?;

            let swept = (0..sweep.axes.len()).map(|axis| sweep.typed_value(axis, subject.index));
            let is_best = tally.most_visited().any(|best| std::ptr::eq(best, own));
            let share = share.map_or(String::new(), |share| format!("{share:.4}"));
            let cells = [
                label(choice.names()),
                choice.to().position(),
                visits.to_string(),
                wins.to_string(),
                share,
                is_best.to_string(),
            ];
            let is_number =
                |column: usize| column.checked_sub(sweep.axes.len()).is_none_or(|own| (2..5).contains(&own));
            rows.push_with_numbers(&Vec::from_iter(swept.chain(cells)), is_number)?;
        }
        passages.extend([
            Passage::Heading(subject.title()),
            Passage::Paragraph(tally.in_words()?),
            Passage::Listing(listing),
        ]);
    }
    Ok(Report::of(if audience == Audience::Reader { passages } else { vec![Passage::Listing(rows)] }))
}
