//! Markdown, with the tables that GitHub and Pandoc read.

use super::text::flush_right_columns;
use crate::base::text::printable;
use crate::present::figure::{Listing, Passage, Report};

pub fn markdown(report: &Report) -> Vec<u8> {
    let passage = |passage: &Passage| match passage {
        Passage::Heading(text) => format!("## {}\n", escape(text)),
        Passage::Paragraph(text) => format!("{}\n", escape_line(text)),
        Passage::Items(items) => items.iter().map(|item| format!("- {}\n", escape_line(item))).collect(),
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
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' | '^' | '@' | '{' => {
                escaped.extend(['\\', character])
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// At the start of a line, more signs mean something: `1. Gruppe` would begin a list, and spaces code.
fn escape_line(text: &str) -> String {
    let mut line = escape(text).trim().to_owned();
    let word = line.split(' ').next().unwrap_or(&line);
    // Pandoc also numbers lists with letters, as in `(a)` and `iv.`.
    let is_numeral = |numeral: &str| {
        numeral.len() == 1
            || numeral.bytes().all(|byte| byte.is_ascii_digit())
            || numeral.bytes().all(|byte| b"ivxlcdm".contains(&byte.to_ascii_lowercase()))
    };
    if word.strip_suffix(['.', ')']).is_some_and(|numeral| is_numeral(numeral.trim_start_matches('('))) {
        line.insert(word.len() - 1, '\\');
    } else if !word.is_empty() && word.chars().all(|sign| "-+=:%".contains(sign)) {
        line.insert(0, '\\');
    }
    line
}

#[cfg(test)]
mod tests {
    use super::escape_line;

    #[test]
    fn no_line_begins_a_list_a_rule_or_code() {
        for (text, escaped) in [
            ("1. Gruppe wins.", r"1\. Gruppe wins."),
            ("12) wins", r"12\) wins"),
            ("(a) wins", r"(a\) wins"),
            ("IV. wins", r"IV\. wins"),
            ("- wins", r"\- wins"),
            ("+ wins", r"\+ wins"),
            ("---", r"\---"),
            ("     Anna wins", "Anna wins"),
            ("Draw. 1. -3", "Draw. 1. -3"),
            ("-3 wins", "-3 wins"),
            ("", ""),
        ] {
            assert_eq!(escape_line(text), escaped);
        }
    }
}
