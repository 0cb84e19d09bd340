//! One line of an outline: `[move:] node ["name"] [~estimate]`.

use super::formula::Arithmetic;
use super::leaves::{is_separator, looks_like_leaf};
use super::numbers::looks_numeric;
use super::typing::{closing_quotes, fault, is_blank, is_comment, quoted, tidy, trimmed};
use crate::base::error::Result;
use crate::base::sentence::sentence;
use crate::base::source::Source;

/// Those of Markdown, and of Word as it pastes them: the last four come from its symbol fonts.
const BULLETS: &str = "•◦▪▫‣⁃●○■□·∙►▸➢➤\u{f0b7}\u{f0a7}\u{f0d8}\u{f0fc}";
/// These are bullets only before a space, and may then still be signs.
const SIGNS: &str = "-*+–—";

/// The lines that say something, each with the width of its indent and without its bullet.
pub fn lines(text: &str, tab: usize) -> impl Iterator<Item = (usize, &str)> {
    let all = text.lines().filter_map(move |line| {
        let rest = line.trim_start_matches(' ');
        // The lines that the command `tree` draws are an indent too.
        let is_indent = |next: char| is_blank(next) || matches!(next, '│' | '├' | '└' | '─');
        let blanks = rest.chars().take_while(|&next| is_indent(next));
        let indent = blanks.fold(line.len() - rest.len(), |width, blank| match blank {
            '\t' => (width / tab + 1) * tab,
            '\u{3000}' => width + 2,
            _ => width + usize::from(blank.is_whitespace() || !is_blank(blank)),
        });
        let text = trimmed(rest.trim_start_matches(is_indent));
        Some((indent, text)).filter(|_| !text.is_empty() && !is_comment(text))
    });
    let top = all.clone().next().map_or(0, |(indent, _)| indent);
    let is_list =
        all.clone().filter(|&(indent, _)| indent > top).all(|(_, text)| after_bullet(text).is_some());
    let has_bullet_at_root =
        all.clone().take(2).any(|(indent, text)| indent == top && after_bullet(text).is_some());
    all.map(move |(indent, text)| {
        // `- 3` may be a negative leaf, and `+ 1: 3` a move.
        let may_be_sign = |rest: &str| {
            text.starts_with(|sign| SIGNS.contains(sign))
                && rest.starts_with(|digit: char| digit.is_ascii_digit())
                && !(is_list && (has_bullet_at_root || !rest.contains(':')))
        };
        (indent, after_bullet(text).filter(|rest| !may_be_sign(rest)).unwrap_or(text))
    })
}

fn after_bullet(text: &str) -> Option<&str> {
    let (first, rest) = (text.chars().next()?, &text[text.ceil_char_boundary(1)..]);
    let is_bullet = BULLETS.contains(first)
        || SIGNS.contains(first) && rest.starts_with(is_blank)
        || matches!(first, 'o' | '§') && (rest.starts_with('\t') || rest.starts_with("  "));
    Some(trimmed(rest)).filter(|rest| is_bullet && !rest.is_empty() && !rest.starts_with([':', '：']))
}

pub struct Line<'a> {
    /// The move, or nothing.
    pub arrival: &'a str,
    /// A leaf or an owner.
    pub node: &'a str,
    pub name: Option<String>,
    pub estimate: Option<&'a str>,
    /// It is one word and a colon: `Entrant:`, or `left:`.
    pub may_be_a_move: bool,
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
        let last = colons.pop_if(|&mut (_, after)| after == end);
        end = last.map_or(end, |(colon, _)| text[..colon].trim_end().len());
        let may_be_a_move = last.is_some() && colons.is_empty();
        if colons
            .array_windows()
            .any(|&[(first, after), (second, _)]| has_second_node(&text[..first], &text[after..second]))
        {
            return Err(fault(source, text, sentence!("outline-line.two-nodes-stand"))
                .advise(sentence!("outline-line.put-line-own")));
        }
        let (arrival, start) =
            colons.last().map_or(("", 0), |&(colon, after)| (trimmed(&text[..colon]), after));
        let (before, after_name) = split_estimate(&text[start..end.max(start)]);
        end = start + before.len();
        let name = quotation
            .filter(|&(_, from, to)| to == end && from > start && !trimmed(&text[start..from]).is_empty());
        let (node, before_name) =
            split_estimate(trimmed(&text[start..name.as_ref().map_or(end, |&(_, from, _)| from)]));
        if node.is_empty() {
            return Err(fault(source, text, sentence!("outline.line-no-node"))
                .advise(sentence!("outline-line.after-move-comes")));
        }
        Ok(Self {
            arrival,
            node,
            may_be_a_move,
            estimate: after_name.or(before_name),
            name: name.map(|(name, ..)| tidy(&name)).filter(|name| !name.is_empty()),
        })
    }

    /// The name of a move or a player, which may be in quotes.
    pub fn unquoted(source: &Source, text: &str) -> Result<String> {
        Ok(match quoted(source, text)? {
            Some((inside, "")) => tidy(&inside),
            _ => tidy(text),
        })
    }
}

/// A node without the `~6` at its end, and that number.
fn split_estimate(text: &str) -> (&str, Option<&str>) {
    match text.rsplit_once(['~', '～', '≈', '∼']) {
        Some((node, number))
            if !trimmed(node).is_empty()
                && looks_numeric(number)
                && !number.contains(['"', '”', '“', '»']) =>
        {
            (node.trim_end_matches(is_blank), Some(trimmed(number)))
        }
        _ => (text, None),
    }
}

/// The move of a branch of chance, split before its last word.
pub fn name_and_probability<'a>(text: &'a str) -> (&'a str, &'a str) {
    if let Some((name, chance)) = text.strip_suffix(')').and_then(|text| text.rsplit_once('('))
        && !name.ends_with(['*', '/', '+', '-', ')'])
    {
        return (trimmed(name), trimmed(chance));
    }
    let before_word = |text: &'a str| text.trim_end_matches(|last: char| !is_blank(last));
    let mut name = before_word(text.strip_suffix('%').map_or(text, str::trim_end));
    // A fraction or arithmetic may have spaces in it: 1 / 4, 1 - p.
    let has_letters = Arithmetic::read(&text[name.len()..]).is_some();
    while let Some(before) =
        name.trim_end().strip_suffix(|sign| sign == '/' || has_letters && "+-−*".contains(sign))
    {
        let operand = trimmed(&before[before_word(before.trim_end()).len()..]);
        if !looks_numeric(operand) && Arithmetic::read(operand).is_none() {
            break;
        }
        name = before_word(before.trim_end());
    }
    (trimmed(name).trim_end_matches(is_separator), &text[name.len()..])
}

/// Whether a second node begins between these two colons, as in `a: 3, b: 5`. `at 12:30, late: 5` has one.
fn has_second_node(before: &str, between: &str) -> bool {
    let is_digit = |digit: char| digit.is_ascii_digit();
    let (first, more) =
        trimmed(between).split_once(|next| is_blank(next) || is_separator(next)).unwrap_or_default();
    let is_time = before.ends_with(is_digit)
        && between.starts_with(is_digit)
        && before.contains(|sign| !is_digit(sign));
    !more.is_empty() && !is_time && (looks_like_leaf(first) || ["MAX", "MIN"].contains(&first))
}
