//! Sentences and aligned columns.

use unicode_width::UnicodeWidthStr;

use super::screen::folded;
use crate::base::error::Result;
use crate::base::text::printable;
use crate::present::figure::{Listing, Passage, Report, check_output_size};

pub fn text(report: &Report) -> Result<Vec<u8>> {
    let mut text = String::new();
    for (index, passage) in report.passages.iter().enumerate() {
        let follows_on = matches!(
            (index.checked_sub(1).map(|before| &report.passages[before]), passage),
            (None, _)
                | (Some(Passage::Heading(_)), Passage::Paragraph(_))
                | (Some(Passage::Paragraph(_)), Passage::Items(_))
        );
        text.push_str(if follows_on { "" } else { "\n" });
        match passage {
            Passage::Heading(line) | Passage::Paragraph(line) => {
                text.extend([printable(line).as_str(), "\n"])
            }
            Passage::Items(items) => {
                items.iter().for_each(|item| text.extend(["  ", &printable(item), "\n"]))
            }
            Passage::Listing(listing) => columns(listing, &mut text)?,
        }
    }
    Ok(if report.is_folded { folded(&text) } else { text }.into_bytes())
}

/// The columns of nothing but digits and their signs, which line up best flush right. That goes by looks
/// alone: a column of positions such as `3,7` is one too.
pub fn flush_right_columns(listing: &Listing) -> Vec<bool> {
    let mut right = vec![true; listing.columns()];
    for row in listing.rows().skip(1) {
        for (right, cell) in right.iter_mut().zip(row) {
            *right &=
                cell.chars().all(|character| character.is_numeric() || "-−,.×∞\u{a0}".contains(character));
        }
    }
    right
}

fn columns(listing: &Listing, text: &mut String) -> Result<()> {
    let mut widths = vec![0; listing.columns()];
    let mut right = flush_right_columns(listing);
    for row in listing.rows() {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    // A last column of long lists would push its short entries far from their rows.
    if let (Some(right), Some(30..)) = (right.last_mut(), widths.last()) {
        *right = false;
    }
    for row in listing.rows() {
        for ((cell, &width), &right) in row.zip(&widths).zip(&right) {
            let padding = " ".repeat(width - cell.width());
            let cell = printable(cell);
            text.extend(if right { [&padding, &cell, "  "] } else { [&cell, &padding, "  "] });
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
        check_output_size(text.len())?;
    }
    Ok(())
}
