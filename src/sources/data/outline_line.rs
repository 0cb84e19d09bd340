//! One line of an outline: `[move:] node ["name"]`.

use super::leaves::is_separator;
use super::typing::{closing_quotes, fault, is_blank, is_comment, quoted, tidy, trimmed};
use crate::base::error::Result;
use crate::base::source::Source;

/// The lines that say something, each with the width of its indent.
pub fn lines(text: &str, tab: usize) -> impl Iterator<Item = (usize, &str)> {
    text.lines().filter_map(move |line| {
        let rest = line.trim_start_matches(' ');
        let blanks = rest.chars().take_while(|&next| is_blank(next));
        let indent = blanks.fold(line.len() - rest.len(), |width, blank| match blank {
            '\t' => (width / tab + 1) * tab,
            '\u{3000}' => width + 2,
            _ => width + usize::from(blank.is_whitespace()),
        });
        Some((indent, trimmed(rest))).filter(|(_, text)| !text.is_empty() && !is_comment(text))
    })
}

pub struct Line<'a> {
    /// The move, or nothing.
    pub arrival: &'a str,
    /// A leaf or an owner.
    pub node: &'a str,
    pub name: Option<String>,
}

impl<'a> Line<'a> {
    pub fn read(source: &Source, text: &'a str) -> Result<Self> {
        // The places of the colons outside quotes, and the last quotation with its start and end.
        let (mut colons, mut quotation, mut rest) = (Vec::new(), None, text);
        let mut begins_word = true;
        while let Some(next) = rest.chars().next().filter(|_| !(begins_word && is_comment(rest))) {
            let at = text.len() - rest.len();
            if closing_quotes(next).is_some()
                && let Some((inside, after)) = quoted(source, rest)?
            {
                quotation = Some((inside, at, text.len() - after.len()));
                rest = after;
            } else {
                colons.extend(matches!(next, ':' | '：').then_some((at, at + next.len_utf8())));
                rest = &rest[next.len_utf8()..];
            }
            begins_word = is_blank(next);
        }
        let mut end =
            trimmed(&text[..text.len() - rest.len()]).trim_end_matches(is_separator).trim_end().len();
        // Those who know Python or YAML end a parent's line with a colon.
        if let Some(&(colon, after)) = colons.last()
            && after == end
            && (colons.len() > 1 || is_keyword(&text[..colon]))
        {
            end = text[..colon].trim_end().len();
            colons.pop();
        }
        let (arrival, start) =
            colons.last().map_or(("", 0), |&(colon, after)| (trimmed(&text[..colon]), after));
        let name = quotation
            .filter(|&(_, from, to)| to == end && from > start && !trimmed(&text[start..from]).is_empty());
        let node = trimmed(&text[start..name.as_ref().map_or(end.max(start), |&(_, from, _)| from)]);
        if node.is_empty() {
            return Err(fault(source, text, "this line has no node")
                .hint("after `move:` comes a leaf, or who moves next: MAX, MIN, chance or a player"));
        }
        Ok(Self { arrival, node, name: name.map(|(name, ..)| tidy(&name)).filter(|name| !name.is_empty()) })
    }

    /// The move of a branch of chance, split before its last word.
    pub fn name_and_probability(&self) -> (&'a str, &'a str) {
        let text = self.arrival;
        if let Some((name, chance)) = text.strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
            return (trimmed(name), trimmed(chance));
        }
        let before_word = |text: &'a str| text.trim_end_matches(|last: char| !is_blank(last));
        let mut name = before_word(text.strip_suffix('%').map_or(text, str::trim_end));
        // A fraction may have spaces in it: 1 / 4.
        if let Some(numerator) = name.trim_end().strip_suffix('/') {
            name = before_word(numerator.trim_end());
        }
        (trimmed(name).trim_end_matches(is_separator), &text[name.len()..])
    }

    /// The name of a move or a player, which may be in quotes.
    pub fn unquoted(source: &Source, text: &str) -> Result<String> {
        Ok(match quoted(source, text)? {
            Some((inside, "")) => tidy(&inside),
            _ => tidy(text),
        })
    }
}

fn is_keyword(text: &str) -> bool {
    let word = text.split(is_blank).next().unwrap_or(text);
    ["max", "min", "chance"].iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
}
