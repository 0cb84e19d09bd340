//! The leaves of nested lists and outlines, and the commas between them.

use super::formula::Arithmetic;
use super::limits;
use super::numbers::{ambiguous_comma, distribution, looks_numeric, number, plain, probability};
use super::tree::{Leaf, NodeKind, Tree};
use super::typing::{cited, fault, first_character, trimmed};
use crate::base::error::Result;
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::Source;

/// Whether the text is meant as a leaf, well formed or not.
pub fn looks_like_leaf(text: &str) -> bool {
    text.starts_with(['(', '（']) || looks_numeric(text) || Leaf::from_word(text).is_some()
}

/// Reads the leaves of one tree, and sees that they go together.
pub struct Leaves<'a> {
    source: &'a Source,
    /// The first leaf's text, and its number of payoffs.
    first: Option<(&'a str, Option<usize>)>,
    first_score: Option<&'a str>,
    first_win: Option<&'a str>,
}

impl<'a> Leaves<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, first: None, first_score: None, first_win: None }
    }

    pub fn first(&self) -> Option<&'a str> {
        self.first.map(|(text, _)| text)
    }

    pub fn check_chance(&self, tree: &Tree) -> Result<()> {
        match self.first_win.zip(self.first_score) {
            Some((win, score)) if tree.nodes.iter().any(|node| node.kind.is_chance()) => {
                let cause = sentence!("leaves.game-chance-cannot", win = cited(win), score = cited(score));
                Err(fault(self.source, win, cause).advise(sentence!("leaves.write-every-leaf")))
            }
            _ => Ok(()),
        }
    }

    pub fn read(&mut self, text: &'a str) -> Result<Leaf> {
        let leaf = leaf(self.source, text)?;
        match leaf {
            Leaf::Score(_) | Leaf::Open(_) => self.first_score = self.first_score.or(Some(text)),
            Leaf::Win | Leaf::Loss => self.first_win = self.first_win.or(Some(text)),
            Leaf::Draw | Leaf::Payoffs(_) => {}
        }
        let (first, width) = *self.first.get_or_insert((text, leaf.width()));
        if width == leaf.width() {
            return Ok(leaf);
        }
        let in_words = |width: Option<usize>| {
            width.map_or(sentence!("leaves.one-result"), |n| sentence!("leaves.payoffs", n))
        };
        let (here, there) = (in_words(leaf.width()), in_words(width));
        let error = fault(self.source, text, sentence!("leaves.leaf", here, first = cited(first), there))
            .advise(sentence!("leaves.give-every-leaf"));
        let has_odd_comma =
            [text, first].iter().any(|text| text.split([' ', ';']).any(is_decimal_with_comma));
        Err(if has_odd_comma { error.advise(sentence!("leaves.decimal-comma-ambiguous")) } else { error })
    }
}

pub fn leaf(source: &Source, text: &str) -> Result<Leaf> {
    // JSON has no fractions and no bare words, so it puts them in quotes. Nor has it tuples.
    fn unquoted(text: &str) -> &str {
        text.trim_matches(['"', '\'', '“', '”', '‘', '’'])
    }
    if let Some(arithmetic) =
        Arithmetic::read(unquoted(text)).filter(|_| Leaf::from_word(unquoted(text)).is_none())
    {
        return Ok(Leaf::Open([arithmetic].into()));
    }
    let closing: &[char] = if text.starts_with('[') { &[']'] } else { &[')', '）'] };
    if let Some(rest) = text.strip_prefix(['(', '（', '[']) {
        let inside = rest.strip_suffix(closing).ok_or_else(|| {
            fault(source, text, sentence!("leaves.these-payoffs-not")).advise(sentence!("leaves.write-them"))
        })?;
        let is_nested =
            |item: &str| item.contains(['(', '[']) && Arithmetic::read(unquoted(trimmed(item))).is_none();
        if split_outside_math(inside, is_separator).any(is_nested) {
            return Err(fault(source, text, sentence!("leaves.round-brackets-hold"))
                .advise(sentence!("leaves.put-nodes-children")));
        }
        let items = items(source, inside, false)?;
        limits::PLAYERS.check(items.len())?;
        return match items[..] {
            [] => Err(fault(source, text, sentence!("leaves.no-payoffs"))
                .advise(sentence!("leaves.leaf-number-payoffs"))),
            _ if items.iter().any(|item| Arithmetic::read(unquoted(item)).is_some()) => {
                let read = |item: &str| {
                    Arithmetic::read(item).map_or_else(|| number(source, item).map(Arithmetic::of_number), Ok)
                };
                items.iter().map(|item| read(unquoted(item))).collect::<Result<_>>().map(Leaf::Open)
            }
            [score] => number(source, unquoted(score)).map(Leaf::Score),
            _ => items
                .iter()
                .map(|item| number(source, unquoted(item)))
                .collect::<Result<_>>()
                .map(Leaf::Payoffs),
        };
    }
    let bare = unquoted(text);
    if looks_numeric(bare) {
        return number(source, bare).map(Leaf::Score);
    }
    Leaf::from_word(bare).ok_or_else(|| {
        fault(source, text, sentence!("leaves.not-leaf", text = cited(text)))
            .advise(sentence!("leaves.leaf-number-payoffs"))
    })
}

/// Whether the text could be a decimal with a comma, as `-1,5` could.
pub fn is_decimal_with_comma(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let text =
        text.trim_matches(['(', ')', ',']).trim_start_matches(|sign: char| matches!(plain(sign), '-' | '+'));
    text.split_once(',').is_some_and(|(whole, places)| is_digits(whole) && is_digits(places))
}

/// The items of a row of plain leaves, with commas or semicolons between them and perhaps one after them.
///
/// Between semicolons, a comma is a decimal comma. `semicolons_elsewhere` says that other rows have them.
pub fn items<'a>(source: &Source, row: &'a str, semicolons_elsewhere: bool) -> Result<Vec<&'a str>> {
    const AS_TWO: Sentence = sentence!("leaves.two-numbers-use");
    let row = trimmed(row);
    let row = row.strip_suffix(is_separator).map_or(row, trimmed);
    if row.is_empty() {
        return Ok(Vec::new());
    }
    let has_semicolons = row.contains([';', '；']);
    if has_semicolons {
        let odd = |item: &&str| item.contains([',', '，']) && !is_decimal_with_comma(item);
        if let Some(item) = row.split([';', '；']).map(trimmed).find(odd) {
            return Err(fault(source, item, sentence!("leaves.commas-among-semicolons"))
                .advise(sentence!("leaves.use-one-kind")));
        }
    } else {
        // As in `1,5, 2,5`, where only some of the commas have a space after them.
        let groups = || row.split(", ").map(trimmed);
        let could_be_decimals =
            groups().all(|group| !group.contains([',', '.']) || is_decimal_with_comma(group));
        if could_be_decimals
            && let Some(group) = groups().find(|group| is_decimal_with_comma(group))
            && (semicolons_elsewhere || group != row)
        {
            return Err(ambiguous_comma(source, group, AS_TWO));
        }
    }
    let mut items = Vec::new();
    for piece in split_outside_math(row, |mark| plain(mark) == if has_semicolons { ';' } else { ',' }) {
        let item = trimmed(piece);
        if item.is_empty() {
            return Err(fault(source, first_character(piece), sentence!("leaves.number-missing-between"))
                .advise(sentence!("leaves.add-remove-one")));
        }
        if !has_semicolons && !items.is_empty() && matches!(piece.as_bytes(), [b'0', b'0'..=b'9', ..]) {
            let cause = sentence!("leaves.comma-before-ambiguous", item = cited(item));
            return Err(fault(source, item, cause).advise(sentence!("leaves.write-decimals-point")));
        }
        if item.split_whitespace().nth(1).is_some() && item.split_whitespace().all(looks_numeric) {
            return Err(fault(source, item, sentence!("leaves.comma-missing-between"))
                .advise(sentence!("leaves.write-one-number")));
        }
        limits::NODES.check(items.len())?;
        items.push(item);
    }
    Ok(items)
}

/// A comma in `$u(L,H)$` is a part of the math.
fn split_outside_math(text: &str, separates: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let (is_paired, mut is_inside) = (text.matches('$').count().is_multiple_of(2), false);
    text.split(move |mark: char| {
        is_inside ^= is_paired && mark == '$';
        !is_inside && separates(mark)
    })
}

pub fn is_separator(character: char) -> bool {
    matches!(plain(character), ',' | ';')
}

/// A node of chance with these probabilities, among which there may be letters. `node` is its text.
pub fn chance(source: &Source, node: &str, odds: &[&str]) -> Result<NodeKind> {
    if odds.iter().all(|typed| Arithmetic::read(typed).is_none()) {
        let odds = odds.iter().map(|typed| probability(source, typed)).collect::<Result<Vec<_>>>()?;
        return Ok(NodeKind::Chance(distribution(source, node, &odds)?.into()));
    }
    let number = |typed: &str| {
        let own = Arithmetic::of_number(probability(source, typed)?.value);
        Ok(own.spelt(typed))
    };
    let read = |typed: &&str| Arithmetic::read(typed).map_or_else(|| number(typed), Ok);
    odds.iter().map(read).collect::<Result<_>>().map(NodeKind::OpenChance)
}
