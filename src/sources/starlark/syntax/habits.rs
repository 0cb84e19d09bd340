//! Explains a syntax error, most often by a habit from Python that Starlark lacks.

use std::ops::Range;

use super::tokens::{self, CodeToken, TokenKind};
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::source::Source;
use crate::sources::starlark::values::{excerpt, lower_case_first};

/// Parsing and compiling recurse on brackets and on chains of operators or of `elif`.
const DEEPEST_BRACKETS: usize = 60;
const LONGEST_CHAIN: usize = 2000;

const CURLY_QUOTES: [char; 10] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '″', '´'];
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

/// Words and signs that are wrong wherever they stand, and what to write instead.
const LACKING: &[(&[&str], &str)] = &[
    (&["while"], "write `for _ in range(1000000):` and leave the loop with `if …: break`"),
    (
        &["import", "from"],
        "remove the line: `sum`, `pow`, `gcd`, `isqrt`, `product` and `combinations` are built in",
    ),
    (&["load"], "a rule file stands alone; copy what it needs into it"),
    (&["is"], "write `x == None` for `x is None`, and `x != None` for `x is not None`"),
    (&["yield"], "collect the positions in a list with `append`, and return the list"),
    (&["class"], "a position is made of numbers, strings and tuples, and the rules are plain functions"),
    (&["try", "except", "finally"], "test for the case with `if` beforehand"),
    (&["raise", "assert"], "stop with a message of your own by `if …: fail(\"message\")`"),
    (&["global", "nonlocal"], "all that changes during the game belongs in the position"),
    (&["del"], "remove an item with `items.pop(index)`"),
    (&["with"], "a rule file cannot open files; put the data into it"),
    (&["@"], "remove the line; gametree remembers the positions that it has seen by itself"),
    (&[":="], "assign on a line of its own, with `=`"),
    (&["&&", "||", "!"], "write `and`, `or` and `not`"),
    (&["<>", "=>"], "the comparisons are `==`, `!=`, `<`, `<=`, `>` and `>=`"),
    (&["`"], "remove the ``` lines that came with the copied text"),
];

struct Finding {
    span: Range<usize>,
    error: Error,
}

fn finding(span: Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Option<Finding> {
    Some(Finding { span, error: Error::input(message).hint(hint) })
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
            format!("{DEEPEST_BRACKETS} brackets inside one another")
        } else if chains.last() > Some(&LONGEST_CHAIN) || branches > LONGEST_CHAIN {
            format!("{} parts in a formula, or branches with `elif`", thousands(LONGEST_CHAIN))
        } else {
            continue;
        };
        return Err(Error::limit(format!("the rule file passes the limit of {limit}"))
            .at(source.mark(token.span()))
            .hint("split the formula into several lines, or look the values up in a dict"));
    }
    Ok(())
}

/// Starlark takes `type(x) == int`, but it is never true.
pub fn check_type_tests(source: &Source) -> Result<()> {
    let code = tokens::code(&source.text);
    for (index, pair) in code.windows(2).enumerate().filter(|(_, pair)| ["==", "!="].contains(&pair[0].text))
    {
        let name = pair[1].text;
        if ["int", "str", "bool", "float", "list", "tuple", "dict", "set"].contains(&name)
            && code.get(index + 2).is_none_or(|next| next.text != "(")
            && outer(&code[..index]).next().is_some_and(|called| called.text == "type")
        {
            return Err(Error::input("`type` gives the name of the type, as a string")
                .at(source.mark(pair[1].span()))
                .hint(format!("write \"{}\", with the quotes", name.replace("str", "string"))));
        }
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

    let found = (line.iter().find_map(foreign))
        .or_else(|| line.iter().find_map(foreign_in_string))
        .or_else(|| structure(before, after, line));
    let Finding { span, error } = found.unwrap_or_else(|| Finding { span, error: general(&message, line) });
    error.at(source.mark(span))
}

/// A token that no Starlark file has.
fn foreign(token: &CodeToken<'_>) -> Option<Finding> {
    let CodeToken { kind, text, .. } = *token;
    if let Some((_, hint)) = LACKING.iter().find(|(words, _)| words.contains(&text)) {
        let what = if text == "from" { "import" } else { text };
        return finding(token.span(), format!("rule files have no `{what}`"), *hint);
    }
    match kind {
        TokenKind::Word if let Some(odd) = text.chars().find(|letter| !letter.is_ascii()) => {
            let advice = if text.contains(|letter: char| letter.is_ascii_alphabetic()) {
                format!("type the `{odd}` again on a Latin keyboard")
            } else {
                "Cyrillic and other scripts are fine in strings and comments".to_owned()
            };
            let message = format!("the name `{}` has letters that are not Latin", excerpt(text));
            finding(token.span(), message, format!("names use only a to z, digits and `_`; {advice}"))
        }
        TokenKind::Sign if text.starts_with(char::is_control) => finding(
            token.span(),
            format!("the file has an invisible control character, {}", text.escape_unicode()),
            "remove it; text copied from a terminal may have colour codes in it",
        ),
        TokenKind::Sign if text.starts_with(CURLY_QUOTES) => curly(token.span()),
        TokenKind::Sign if !text.is_ascii() => {
            let hint = match plain_sign(text.chars().next()?) {
                Some(plain) => format!("type `{plain}` in its place"),
                None => "remove it, or put it into a string or a comment".to_owned(),
            };
            finding(token.span(), format!("the sign `{text}` is not part of the language"), hint)
        }
        _ => None,
    }
}

/// A string that opens with a straight quote and closes with a curly one.
fn foreign_in_string(token: &CodeToken<'_>) -> Option<Finding> {
    let is_open = token.kind == TokenKind::Text && !token.text[1..].ends_with(&token.text[..1]);
    let at = token.start + token.text.find(CURLY_QUOTES).filter(|_| is_open)?;
    curly(at..at)
}

fn curly(span: Range<usize>) -> Option<Finding> {
    let hint = "type straight quotes (\"); a word processor curls them, so use a plain text editor";
    finding(span, "a string needs straight quotes, not curly ones", hint)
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

/// Tokens that are fine elsewhere. `after` begins with the one at which the parser stopped.
fn structure(before: &[CodeToken<'_>], after: &[CodeToken<'_>], line: &[CodeToken<'_>]) -> Option<Finding> {
    let token = after.first()?;
    let (span, bracket) = (token.span(), open_bracket(before));
    let keyword = line.first().map_or("", |first| first.text);
    let is_starred = |pair: &[CodeToken<'_>]| pair[0].text == "," && pair[1].text == "*" && keyword != "def";
    let opens_block = ["def", "if", "elif", "else", "for"].contains(&keyword);
    match (token.text, bracket.map(|bracket| bracket.text)) {
        ("**", _) => finding(span, "rule files have no `**`", "write `pow(a, b)` for `a ** b`"),
        ("for", Some("(")) if before.last()?.kind != TokenKind::Newline || is_closed(before, after) => {
            finding(
                span,
                "rule files have no generator expressions",
                "put square brackets around it, as in `sum([x for x in items])`",
            )
        }
        ("for" | "," | "}", Some("{")) if !follows_colon(before) => finding(
            bracket?.start..span.end,
            "curly brackets make only dicts in rule files",
            "for a set, write `set([1, 2, 3])` or `set([x for x in items])`",
        ),
        (text, _) if text == "*" || (bracket.is_none() && line.windows(2).any(is_starred)) => finding(
            span,
            "rule files cannot unpack with `*` here",
            "join with `+`, and split with `p[0], p[1:]`",
        ),
        (text, _) if COMPARISONS.contains(&text) && is_chained(before) => {
            finding(span, "comparisons cannot be chained", "write `a < b and b < c` for `a < b < c`")
        }
        ("=", _) if opens_block && keyword != "def" => {
            finding(span, "`=` assigns a value", "compare with `==`")
        }
        ("=", None) if line.iter().any(|other| other.text == "=" && other.start < span.start) => {
            finding(span, "a line can assign only once", "write `a = 0` and `b = 0` for `a = b = 0`")
        }
        ("if", None) if keyword == "else" => finding(span, "`else` cannot have a condition", "write `elif`"),
        ("\n", None) if opens_block && line.last()?.text != ":" => {
            finding(span, "a colon is missing", format!("end a line that begins with `{keyword}` with `:`"))
        }
        _ => {
            let never_closed = bracket.filter(|_| !is_closed(before, after))?;
            finding(never_closed.span(), "this bracket is never closed", "add the closing bracket")
        }
    }
}

/// Whether the brackets that are open between the two parts of the file are closed later.
fn is_closed(before: &[CodeToken<'_>], after: &[CodeToken<'_>]) -> bool {
    let boundary = before.last().map_or(0, |last| last.start);
    open_bracket(&[before, after].concat()).is_none_or(|open| open.start > boundary)
}

/// The tokens before a place that are not inside brackets that have been closed, from the last.
fn outer<'a>(before: &[CodeToken<'a>]) -> impl Iterator<Item = CodeToken<'a>> {
    let mut depth = 0;
    before.iter().rev().copied().filter(move |token| {
        match token.text {
            ")" | "]" | "}" => depth += 1,
            "(" | "[" | "{" if depth > 0 => depth -= 1,
            _ => return depth == 0,
        }
        false
    })
}

fn open_bracket<'a>(before: &[CodeToken<'a>]) -> Option<CodeToken<'a>> {
    outer(before).find(|token| ["(", "[", "{"].contains(&token.text))
}

fn follows_colon(before: &[CodeToken<'_>]) -> bool {
    outer(before).take_while(|token| token.text != "{").any(|token| token.text == ":")
}

fn is_chained(before: &[CodeToken<'_>]) -> bool {
    let ends_formula = |text: &str| ["and", "or", "if", "else", ",", "(", "[", "{", "\n"].contains(&text);
    outer(before).take_while(|token| !ends_formula(token.text)).any(|token| COMPARISONS.contains(&token.text))
}

fn general(message: &str, line: &[CodeToken<'_>]) -> Error {
    let is_formatted = line.windows(2).any(|pair| pair[0].text == "f" && pair[1].kind == TokenKind::Text);
    let hint = if message.contains("indent") {
        "indent the lines of a block by the same four spaces, and only after a line that ends in `:`"
    } else if message.contains("unfinished string") {
        "close the string with the quote that opens it"
    } else if is_formatted {
        "the braces of an f-string take a plain formula, without a format such as `:3d`"
    } else {
        "look for a missing comma, colon or bracket here or just before"
    };
    let cause = message.trim_start_matches("Parse error: ").lines().next().unwrap_or_default();
    Error::input(format!("syntax error: {}", lower_case_first(&excerpt(cause)))).hint(hint)
}
