//! Sentences and aligned columns.

use unicode_width::UnicodeWidthStr;

use crate::draw::printable;
use crate::error::Result;
use crate::figure::{Block, Listing, Report, check_output_size};

pub fn text(report: &Report) -> Result<Vec<u8>> {
    let mut text = String::new();
    for (index, block) in report.blocks.iter().enumerate() {
        let follows_on = matches!(
            (index.checked_sub(1).map(|before| &report.blocks[before]), block),
            (None, _)
                | (Some(Block::Heading(_)), Block::Paragraph(_))
                | (Some(Block::Paragraph(_)), Block::Items(_))
        );
        text.push_str(if follows_on { "" } else { "\n" });
        match block {
            Block::Heading(line) | Block::Paragraph(line) => text.extend([printable(line).as_str(), "\n"]),
            Block::Items(items) => items.iter().for_each(|item| text.extend(["  ", &printable(item), "\n"])),
            Block::Listing(listing) => columns(listing, &mut text)?,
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
