//! Explains a file that does not parse.

use std::ops::Range;

use super::habits::{self, Objection};
use super::tokens::{self, CodeToken, TokenKind};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::Source;
use crate::sources::starlark::values::{excerpt, lower_case_first};

/// Parsing and compiling recurse on brackets and on chains of operators or of `elif`.
const DEEPEST_BRACKETS: usize = 60;
const LONGEST_CHAIN: usize = 2000;

const CURLY_QUOTES: [char; 10] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '″', '´'];

fn finding(span: Range<usize>, message: Sentence, hint: Sentence) -> Option<Objection> {
    Some(Objection::mistake(span, message, hint))
}

pub fn check_nesting(source: &Source) -> Result<()> {
    let (mut chains, mut branches) = (vec![0], 0);
    for token in tokens::code(&source.text) {
        let depth = chains.len();
        match token.text {
            ")" | "]" | "}" if depth > 1 => drop(chains.pop()),
            "(" | "[" | "{" => {
                chains[depth - 1] += 1;
                chains.push(0);
            }
            "," => chains[depth - 1] = 0,
            "\n" if depth == 1 && !source.text[..token.start].ends_with('\\') => chains[0] = 0,
            "\n" => {}
            "elif" => branches += 1,
            _ => chains[depth - 1] += 1,
        }
        let limit = if chains.len() > DEEPEST_BRACKETS {
            sentence!("starlark.brackets-inside-one", deepest_brackets = DEEPEST_BRACKETS)
        } else if chains.last() > Some(&LONGEST_CHAIN) || branches > LONGEST_CHAIN {
            sentence!("starlark.parts-formula-branches", longest_chain = thousands(LONGEST_CHAIN))
        } else {
            continue;
        };
        return Err(Error::limit(sentence!("starlark.rule-file-passes", limit))
            .at(source.mark(token.span()))
            .advise(sentence!("starlark.split-formula-into")));
    }
    Ok(())
}

pub fn explain(error: &starlark::Error, source: &Source) -> Error {
    let message = error.without_diagnostic().to_string();
    let mut span = error.span().map_or(0..0, |place| tokens::range(place.span));
    if message.contains("incorrect indentation") {
        // Starlark marks from the end of the line before.
        span.start = span.end;
    }
    let code = tokens::code(&source.text);
    let at = code.partition_point(|token| token.span().end <= span.start);
    let (before, after) = code.split_at(at);
    let line_start =
        before.iter().rposition(|token| token.kind == TokenKind::Newline).map_or(0, |index| index + 1);
    let line_end =
        at + after.iter().position(|token| token.kind == TokenKind::Newline).unwrap_or(after.len());
    let line = &code[line_start..line_end];

    let findings = habits::find(&source.text);
    if let Some(first) = line.iter().find_map(foreign).or_else(|| line.iter().find_map(foreign_in_string)) {
        return first.report(&findings, source);
    }
    if let Some(bracket) = never_closed(&code).filter(|bracket| bracket.start < span.start) {
        // From there on, the lines run together and look like all sorts of habits.
        let earlier = &findings[..findings.partition_point(|finding| finding.span.start < bracket.start)];
        let first = Objection::mistake(
            bracket.span(),
            sentence!("starlark.bracket-never-closed"),
            sentence!("starlark.add-closing-bracket"),
        );
        return first.report(earlier, source);
    }
    let on_line = |finding: &&Objection| source.line(finding.span.start) == source.line(span.start);
    let from_line = findings
        .partition_point(|finding| line.first().is_some_and(|first| finding.span.start < first.start));
    let distance = |finding: &&Objection| finding.span.end.abs_diff(span.end);
    let at_stop = findings.iter().find(|finding| finding.span.end == span.end);
    match at_stop.or_else(|| findings[from_line..].iter().take_while(on_line).min_by_key(distance)) {
        Some(first) => first.report(&findings, source),
        None => general(span, &message, line).report(&findings, source),
    }
}

/// The innermost bracket that is still open at the end of the file.
fn never_closed<'a>(code: &[CodeToken<'a>]) -> Option<CodeToken<'a>> {
    let mut open = Vec::new();
    for token in code {
        match token.nesting() {
            1 => open.push(*token),
            -1 => drop(open.pop()),
            _ => {}
        }
    }
    open.pop()
}

/// A token that no Starlark file has.
fn foreign(token: &CodeToken<'_>) -> Option<Objection> {
    let CodeToken { kind, text, .. } = *token;
    match kind {
        TokenKind::Word if let Some(odd) = text.chars().find(|letter| !letter.is_ascii()) => {
            let advice = if text.contains(|letter: char| letter.is_ascii_alphabetic()) {
                sentence!("starlark.type-again-latin", odd)
            } else {
                sentence!("starlark.cyrillic-other-scripts")
            };
            let message = sentence!("starlark.name-letters-not", text = excerpt(text));
            finding(token.span(), message, sentence!("starlark.names-use-only", advice))
        }
        TokenKind::Sign if text.starts_with(char::is_control) => finding(
            token.span(),
            sentence!("starlark.file-invisible-control", escape_unicode = text.escape_unicode()),
            sentence!("starlark.remove-text-copied"),
        ),
        TokenKind::Sign if text.starts_with(CURLY_QUOTES) => curly(token.span()),
        TokenKind::Sign if !text.is_ascii() => {
            let hint = match plain_sign(text.chars().next()?) {
                Some(plain) => sentence!("starlark.type-place", plain),
                None => sentence!("starlark.remove-put-into"),
            };
            finding(token.span(), sentence!("starlark.sign-not-part", text), hint)
        }
        _ => None,
    }
}

/// A string that opens with a straight quote and closes with a curly one.
fn foreign_in_string(token: &CodeToken<'_>) -> Option<Objection> {
    let is_open = token.kind == TokenKind::Text && !token.text[1..].ends_with(&token.text[..1]);
    let at = token.start + token.text.find(CURLY_QUOTES).filter(|_| is_open)?;
    curly(at..at)
}

fn curly(span: Range<usize>) -> Option<Objection> {
    let hint = sentence!("starlark.type-straight-quotes");
    finding(span, sentence!("starlark.string-needs-straight"), hint)
}

fn plain_sign(sign: char) -> Option<String> {
    let plain = match sign {
        '−' | '–' | '—' | '‑' => "-",
        '×' | '·' => "*",
        '÷' => "//",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        // The full-width forms of Chinese and Japanese keyboards.
        '！'..='～' => return char::from_u32(sign as u32 - 0xfee0).map(String::from),
        _ => return None,
    };
    Some(plain.to_owned())
}

fn general(span: Range<usize>, message: &str, line: &[CodeToken<'_>]) -> Objection {
    let is_formatted = line.windows(2).any(|pair| pair[0].text == "f" && pair[1].kind == TokenKind::Text);
    let hint = if message.contains("indent") {
        sentence!("starlark.indent-lines-block")
    } else if message.contains("unfinished string") {
        sentence!("starlark.close-string-quote")
    } else if is_formatted {
        sentence!("starlark.braces-string-take")
    } else {
        sentence!("starlark.look-missing-comma")
    };
    let cause = message.trim_start_matches("Parse error: ").lines().next().unwrap_or_default();
    Objection::mistake(
        span,
        sentence!("starlark.syntax-error", cause = lower_case_first(&excerpt(cause))),
        hint,
    )
}
