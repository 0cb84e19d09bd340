//! Markdown, with the tables that GitHub and Pandoc read.

use super::text::flush_right_columns;
use crate::base::text::printable;
use crate::present::figure::{Listing, Passage, Report};

pub fn markdown(report: &Report) -> Vec<u8> {
    let passage = |passage: &Passage| match passage {
        Passage::Heading(text) => format!("## {}\n", escape(text)),
        Passage::Paragraph(text) => format!("{}\n", escape(text)),
        Passage::Items(items) => items.iter().map(|item| format!("- {}\n", escape(item))).collect(),
        Passage::Listing(listing) => table(listing),
    };
    report.passages.iter().map(passage).collect::<Vec<String>>().join("\n").into_bytes()
}

fn table(listing: &Listing) -> String {
    let mut text = String::new();
    for (index, row) in listing.rows().enumerate() {
        text.extend(row.map(|cell| format!("| {} ", escape(cell))));
        text.push_str("|\n");
        if index == 0 {
            text.extend(
                flush_right_columns(listing)
                    .into_iter()
                    .map(|right| if right { "| ---: " } else { "| --- " }),
            );
            text.push_str("|\n");
        }
    }
    text
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in printable(text).chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}
