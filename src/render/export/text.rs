//! Sentences and aligned columns.

use unicode_width::UnicodeWidthStr;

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
    Ok(text.into_bytes())
}

/// Which columns hold numbers, to be set flush right.
pub fn numeric_columns(listing: &Listing) -> Vec<bool> {
    let mut numeric = vec![true; listing.columns()];
    for row in listing.rows().skip(1) {
        for (numeric, cell) in numeric.iter_mut().zip(row) {
            *numeric &=
                cell.chars().all(|character| character.is_numeric() || "-−,.×∞\u{a0}".contains(character));
        }
    }
    numeric
}

fn columns(listing: &Listing, text: &mut String) -> Result<()> {
    let (mut widths, mut numeric) = (vec![0; listing.columns()], numeric_columns(listing));
    for row in listing.rows() {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    // A last column of long lists would push its short entries far from their rows.
    if let (Some(numeric), Some(30..)) = (numeric.last_mut(), widths.last()) {
        *numeric = false;
    }
    for row in listing.rows() {
        for ((cell, &width), &numeric) in row.zip(&widths).zip(&numeric) {
            let (cell, padding) = (printable(cell), " ".repeat(width - cell.width()));
            text.extend(if numeric { [&padding, &cell, "  "] } else { [&cell, &padding, "  "] });
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
        check_output_size(text.len())?;
    }
    Ok(())
}
