//! Reads a list of edges: `a -> b`, `a -> b -> c`, `a -> {b, c}`, `a: b, c`, `a b` or a lone name on each line.

use super::arrows::{Arrows, VertexId};
use super::typing::{cited, fault, first_character, is_blank, is_comment, opening_comment, quoted, tidy};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::base::source::Source;

const ARROWS: [&str; 8] = ["-->", "->", "=>", "→", "⟶", "−>", "–>", "—>"];
const NO_ARROWS: [&str; 5] = ["<-", "--", "←", "↔", ">"];

enum Piece {
    Name(String),
    Arrow,
    Colon,
    Comma,
    Semicolon,
}

/// A piece of a line, with its text.
type Found<'a> = (Piece, &'a str);

pub fn read(source: &Source) -> Result<Arrows> {
    let mut arrows = Arrows::default();
    arrows.description = opening_comment(&source.text);
    // Where arrows part the names, `3,4` is one name, as it is in Nim.
    let code = || source.text.lines().filter(|line| !is_comment(line.trim_start()));
    let has_arrows = code().any(|line| ARROWS.iter().any(|arrow| line.contains(arrow)));
    // Where a line begins with `{1, 2}`, sets are the vertices. Otherwise braces hold several.
    let is_group = |bracket: &char| !code().any(|line| line.trim_start().starts_with(*bracket));
    let groups: Vec<char> = ['{', '['].into_iter().filter(is_group).collect();
    for line in source.text.lines() {
        let pieces = pieces(source, line, has_arrows)?;
        if pieces.iter().any(|(piece, _)| matches!(piece, Piece::Arrow | Piece::Colon)) {
            for chain in pieces.split(|(piece, _)| matches!(piece, Piece::Semicolon)) {
                add_chain(source, chain, &groups, &mut arrows)?;
            }
        } else {
            add_pair(source, &pieces, &mut arrows)?;
        }
    }
    let doubt =
        |name: &str| Error::input(sentence!("edges.read-one-vertex", name = cited(name))).at(source.whole());
    if let Some(name) = joined_name(&arrows) {
        arrows.notes.add(doubt(name).advise(sentence!("edges.write-arrow")));
    }
    if let Some(name) = arrows.names.iter().find(|name| has_lone_bracket(name)) {
        arrows.notes.add(doubt(name).advise(sentence!("edges.pair-brackets")));
    }
    arrows.with_whole_numbers()
}

/// As in `{b, c`. Brackets alone may be positions, and `[0, 1)` is an interval.
fn has_lone_bracket(name: &str) -> bool {
    name.matches(['(', '[', '{']).count() != name.matches([')', ']', '}']).count()
        && name.contains(char::is_alphanumeric)
}

/// A vertex such as `b-c` or `(b, c)` whose parts are vertices too, and which is at an end of the graph.
fn joined_name(arrows: &Arrows) -> Option<&String> {
    let reached = arrows.reached();
    let is_joined = |&(at, name): &(usize, &String)| {
        let parts = || name.split(|sign: char| !sign.is_alphanumeric()).filter(|part| !part.is_empty());
        let (known, is_end) = (|part: &str| arrows.names.contains(part), arrows.leaving[at].is_empty());
        parts().nth(1).is_some()
            && if is_end && !reached[at] {
                parts().any(known)
            } else {
                (is_end || !reached[at]) && parts().all(known)
            }
    };
    arrows.names.iter().enumerate().find(is_joined).map(|(_, name)| name)
}

fn pieces<'a>(source: &Source, line: &'a str, commas_join: bool) -> Result<Vec<Found<'a>>> {
    let (mut pieces, mut rest) = (Vec::new(), line.trim_start_matches(is_blank));
    // networkx ends a line with the edge's attributes: `a b {}`.
    while !(rest.is_empty()
        || is_comment(rest)
        || pieces.len() == 2 && is_pair(&pieces) && rest.starts_with('{'))
    {
        let (piece, length) = if let Some((name, after)) = quoted(source, rest)? {
            (Piece::Name(tidy(&name)), rest.len() - after.len())
        } else if let Some(arrow) = ARROWS.iter().find(|arrow| rest.starts_with(**arrow)) {
            (Piece::Arrow, arrow.len())
        } else if let Some(sign) = NO_ARROWS.iter().find(|sign| rest.starts_with(**sign)) {
            return Err(fault(source, &rest[..sign.len()], sentence!("edges.not-arrow-left", sign))
                .advise(sentence!("edges.write-also-move")));
        } else if rest.starts_with([',', '，']) {
            (Piece::Comma, first_character(rest).len())
        } else if rest.starts_with([';', '；']) {
            (Piece::Semicolon, first_character(rest).len())
        } else if pieces.len() == 1 && is_colon(rest) {
            (Piece::Colon, first_character(rest).len())
        } else {
            let mut length = length_of_name(rest, commas_join);
            if pieces.is_empty()
                && let Some((at, _)) =
                    rest[..length].char_indices().skip(1).find(|&(at, _)| is_colon(&rest[at..]))
            {
                length = at;
            }
            (Piece::Name(tidy(&rest[..length])), length)
        };
        if matches!(&piece, Piece::Name(name) if name.is_empty()) {
            return Err(fault(source, &rest[..length], sentence!("edges.vertex-no-name"))
                .advise(sentence!("dot.give-one")));
        }
        pieces.push((piece, &rest[..length]));
        rest = rest[length..].trim_start_matches(is_blank);
    }
    while pieces.pop_if(|(piece, _)| matches!(piece, Piece::Comma | Piece::Semicolon)).is_some() {}
    Ok(pieces)
}

/// `a: b` and `a:[b]` have one. `12:30` and `a: -> b` have none.
fn is_colon(text: &str) -> bool {
    text.strip_prefix([':', '：']).is_some_and(|rest| {
        (text.starts_with('：') || !rest.starts_with(char::is_alphanumeric))
            && !ARROWS.iter().any(|arrow| rest.contains(arrow))
    })
}

fn is_pair(pieces: &[Found<'_>]) -> bool {
    matches!(pieces, [(Piece::Name(_), _), (Piece::Name(_), _)])
}

/// A name goes on to the next space, sign or separator, or to the end of its brackets: `(1, 2)`.
fn length_of_name(text: &str, commas_join: bool) -> usize {
    let mut brackets = 0_usize;
    for (at, next) in text.char_indices() {
        let rest = &text[at..];
        let is_digit = |digit: char| digit.is_ascii_digit();
        let joins =
            commas_join && next == ',' && text[..at].ends_with(is_digit) && rest[1..].starts_with(is_digit);
        let separates =
            brackets == 0 && (is_blank(next) || matches!(next, ',' | ';' | '，' | '；') && !joins);
        let is_sign =
            !next.is_alphanumeric() && ARROWS.iter().chain(&NO_ARROWS).any(|sign| rest.starts_with(sign));
        if separates || is_sign {
            return at;
        }
        match next {
            '(' | '[' | '{' => brackets += 1,
            ')' | ']' | '}' => brackets = brackets.saturating_sub(1),
            _ => {}
        }
    }
    text.len()
}

fn add_chain(source: &Source, chain: &[Found<'_>], groups: &[char], arrows: &mut Arrows) -> Result<()> {
    let (mut tails, mut heads, mut wants_name) = (Vec::<VertexId>::new(), Vec::new(), true);
    // After a colon, spaces part the names as well.
    let has_colon = matches!(chain, [_, (Piece::Colon, _), ..]);
    for (index, (piece, text)) in chain.iter().enumerate() {
        match piece {
            Piece::Name(name) if wants_name || has_colon => {
                for name in members(source, name, text, groups)? {
                    let vertex = arrows.vertex(name)?;
                    tails.iter().try_for_each(|&from| arrows.add(from, vertex, None))?;
                    heads.push(vertex);
                }
            }
            // In `a -> b, c -> d` the comma might end the first arrow.
            Piece::Comma
                if !wants_name
                    && (tails.is_empty()
                        || chain[index..]
                            .iter()
                            .take(3)
                            .all(|(piece, _)| !matches!(piece, Piece::Arrow))) => {}
            Piece::Colon => tails = std::mem::take(&mut heads),
            Piece::Arrow if !wants_name && index + 1 < chain.len() => tails = std::mem::take(&mut heads),
            Piece::Arrow => {
                return Err(fault(source, text, sentence!("edges.arrow-needs-vertex"))
                    .advise(sentence!("edges.write-line-put")));
            }
            _ => {
                let cause = if wants_name {
                    sentence!("edges.expected-vertex", text = cited(text))
                } else {
                    sentence!("edges.expected-arrow", text = cited(text))
                };
                return Err(fault(source, text, cause).advise(sentence!("edges.write-line-put")));
            }
        }
        wants_name = !matches!(piece, Piece::Name(_));
    }
    Ok(())
}

/// The names in `{b, c}`, or else the one name.
fn members(source: &Source, name: &str, text: &str, groups: &[char]) -> Result<Vec<String>> {
    let Some(inside) = text.strip_prefix(groups).and_then(|rest| rest.strip_suffix(['}', ']'])) else {
        return Ok(vec![name.to_owned()]);
    };
    let names = pieces(source, inside, false)?.into_iter();
    Ok(names.filter_map(|(piece, _)| if let Piece::Name(name) = piece { Some(name) } else { None }).collect())
}

fn add_pair(source: &Source, pieces: &[Found<'_>], arrows: &mut Arrows) -> Result<()> {
    let mut ends = Vec::new();
    for (piece, text) in pieces {
        let Piece::Name(name) = piece else { continue };
        if ends.len() == 2 {
            return Err(fault(source, text, sentence!("edges.line-without-arrow"))
                .advise(sentence!("edges.write-line-put"))
                .advise(sentence!("edges.moves-can-names")));
        }
        ends.push(arrows.vertex(name.clone())?);
    }
    if let [from, to] = ends[..] { arrows.add(from, to, None) } else { Ok(()) }
}
