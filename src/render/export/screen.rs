//! Folds text to the width of a terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const COLUMNS: usize = 79;

/// The text with its long lines folded. What continues an indented line is indented further.
pub fn folded(text: &str) -> String {
    let mut folded = String::new();
    for line in text.lines() {
        let (mut width, indent) = (0, if line.starts_with(' ') { "      " } else { "" });
        for piece in pieces(line, COLUMNS - indent.len()) {
            if width + piece.trim_end().width() > COLUMNS {
                folded.truncate(folded.trim_end_matches(' ').len());
                folded.extend(["\n", indent]);
                width = indent.len();
            }
            folded.push_str(piece);
            width += piece.width();
        }
        folded.push('\n');
    }
    folded
}

/// What stays together: a word with the space after it, or all that is in brackets, up to `most` columns.
fn pieces(line: &str, most: usize) -> Vec<&str> {
    let (mut pieces, mut begin, mut width, mut is_bracketed) = (Vec::new(), 0, 0, false);
    for (at, character) in line.char_indices() {
        is_bracketed = matches!(character, '(' | '（') || is_bracketed && !matches!(character, ')' | '）');
        width += character.width().unwrap_or(0);
        if !is_bracketed && matches!(character, ' ' | '，' | '。' | '：') || width + 1 >= most {
            let whole = &line[begin..at + character.len_utf8()];
            let piece = whole.rfind(' ').filter(|_| is_bracketed).map_or(whole, |space| &whole[..=space]);
            pieces.push(piece);
            (begin, width) = (begin + piece.len(), whole[piece.len()..].width());
        }
    }
    pieces.push(&line[begin..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_brackets_are_folded_between_words() {
        let text = format!("No. 1: ({})", ["accept"; 30].join(" / "));
        let lines = folded(&text);
        assert!(lines.lines().all(|line| line.width() <= COLUMNS), "{lines}");
        assert!(lines.split_whitespace().eq(text.split_whitespace()), "{lines}");
    }
}
