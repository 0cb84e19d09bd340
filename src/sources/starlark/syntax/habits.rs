//! Finds the habits from Python that Starlark lacks, in a text that need not parse.
//!
//! The search goes by tokens and can be mistaken, so it only explains a file that has failed.

use std::ops::Range;

use super::tokens::{self, CodeToken, TokenKind};
use crate::base::error::Error;
use crate::base::sentence::{Sentence, sentence};
use crate::base::source::Source;

const MOST_LISTED_LINES: usize = 10;

const COMPARISONS: [&str; 7] = ["<", "<=", ">", ">=", "==", "!=", "in"];
const BLOCKS: [&str; 6] = ["def", "if", "elif", "else", "for", "while"];
const KEYWORDS: [&str; 13] =
    ["and", "or", "not", "in", "is", "if", "elif", "else", "for", "while", "return", "yield", "lambda"];
const TYPES: [&str; 8] = ["int", "str", "bool", "float", "list", "tuple", "dict", "set"];

const BUILT_IN: Sentence = sentence!("starlark.remove-line-sqrt");
pub const NO_FORMAT: Sentence = sentence!("starlark.unlike-python-format");

/// Words and signs that are wrong wherever they stand, and what to write instead.
const LACKING: &[(&[&str], Sentence)] = &[
    (&["while"], sentence!("starlark.write-range-leave")),
    (&["import"], BUILT_IN),
    (&["load"], sentence!("starlark.rule-file-stands")),
    (&["is"], sentence!("starlark.write-none-none")),
    (&["yield"], sentence!("starlark.collect-positions-list")),
    (&["class"], sentence!("starlark.position-made-numbers")),
    (&["try", "except", "finally"], sentence!("starlark.test-case-beforehand")),
    (&["raise", "assert"], sentence!("starlark.stop-message-own")),
    (&["global", "nonlocal"], sentence!("starlark.all-changes-during")),
    (&["del"], sentence!("starlark.remove-item-items")),
    (&["with"], sentence!("starlark.rule-file-cannot")),
    (&["@"], sentence!("starlark.remove-line-gametree")),
    (&[":="], sentence!("starlark.assign-line-own")),
];

/// Python's names that Starlark lacks, and what to write instead.
const SUBSTITUTES: &[(&[&str], Sentence)] = &[
    (&["math"], sentence!("starlark.sqrt-floor-ceil")),
    (&["itertools"], sentence!("starlark.product-combinations-without")),
    (&["divmod"], sentence!("starlark.write-4")),
    (&["round"], sentence!("starlark.floor-rounds-halves")),
    (&["bin"], sentence!("starlark.binary-digit-place")),
    (&["frozenset"], sentence!("starlark.position-write-tuple")),
    (&["isinstance"], sentence!("starlark.compare-name-type")),
    (&["next"], sentence!("starlark.make-list-take")),
    (&["input"], sentence!("starlark.take-values-command")),
    (&["__name__"], sentence!("starlark.remove-block-gametree")),
    (&["random", "randint"], sentence!("starlark.let-moves-return")),
    (&["Fraction"], sentence!("starlark.write-fraction")),
];

pub struct Objection {
    pub span: Range<usize>,
    pub message: Sentence,
    pub hint: Sentence,
    /// Python would take it.
    pub is_python: bool,
}

impl Objection {
    /// A mistake in Python too.
    pub fn mistake(span: Range<usize>, message: Sentence, hint: Sentence) -> Self {
        Self { span, message, hint, is_python: false }
    }

    fn habit(span: Range<usize>, message: Sentence, hint: Sentence) -> Self {
        Self { is_python: true, ..Self::mistake(span, message, hint) }
    }

    /// This as an error, which lists the other findings too.
    pub fn report(&self, all: &[Self], source: &Source) -> Error {
        let error =
            Error::input(self.message.clone()).at(source.mark(self.span.clone())).advise(self.hint.clone());
        let others = all.iter().filter(|other| other.span != self.span);
        add_findings(error, Some(self), others, source)
    }
}

/// Adds a hint for each kind of finding, so that one run shows all that needs mending.
pub fn add_findings<'a>(
    mut error: Error,
    cause: Option<&Objection>,
    findings: impl Iterator<Item = &'a Objection>,
    source: &Source,
) -> Error {
    let mut is_python = cause.is_some_and(|cause| cause.is_python);
    let mut kinds = indexmap::IndexMap::<(&Sentence, &Sentence), Vec<String>>::new();
    for finding in findings {
        is_python |= finding.is_python;
        let lines = kinds.entry((&finding.message, &finding.hint)).or_default();
        if lines.len() < MOST_LISTED_LINES {
            lines.push(source.line(finding.span.start).to_string());
            lines.dedup();
        }
    }
    for ((message, hint), lines) in kinds {
        let word = if lines.len() == 1 { "line" } else { "lines" };
        let more = if lines.len() == MOST_LISTED_LINES { "…" } else { "" };
        error = error.advise(sentence!(
            "starlark.also",
            word,
            lines = lines.join(", "),
            more,
            message = *message,
            hint = *hint
        ));
    }
    if is_python { error.advise(sentence!("starlark.name-file-game")) } else { error }
}

/// All the findings in the file, in its order.
pub fn find(text: &str) -> Vec<Objection> {
    let code = tokens::code(text);
    let lines = tokens::logical_lines(&code);
    let mut found = type_tests(&code);
    let bound: foldhash::HashSet<&str> = lines.iter().flat_map(|line| bound_names(line)).collect();
    // The first word of each open block's latest line, with its indentation.
    let mut blocks: Vec<(usize, &str)> = Vec::new();
    for line in &lines {
        let first = line[0];
        let indent = text[..first.start].bytes().rev().take_while(|&byte| byte == b' ').count();
        let level = blocks.partition_point(|&(other, _)| other < indent);
        if first.text == "else" && matches!(blocks.get(level), Some((_, "for" | "while"))) {
            let hint = sentence!("starlark.note-variable-whether");
            found.push(Objection::habit(first.span(), sentence!("starlark.loop-cannot-else"), hint));
        }
        blocks.truncate(level);
        blocks.push((indent, first.text));
        if matches!(first.text, "import" | "from") {
            found.push(Objection::habit(first.span(), sentence!("starlark.rule-files-no"), BUILT_IN));
        } else if first.text == "@" {
            found.extend(lacking(&first));
        } else {
            found.extend(line.iter().filter_map(lacking));
            found.extend(
                (0..line.len()).filter_map(|at| missing_name(line, at, &bound).or_else(|| format(line, at))),
            );
            structure(line, &mut found);
        }
    }
    found.sort_by_key(|finding| finding.span.start);
    found
}

fn lacking(token: &CodeToken<'_>) -> Option<Objection> {
    let message = sentence!("starlark.rule-files-no-2", text = token.text);
    let hint = match token.text {
        "&&" | "||" | "!" => sentence!("starlark.write-not"),
        "<>" | "=>" => sentence!("starlark.comparisons"),
        "`" => sentence!("starlark.remove-lines-came"),
        text => {
            let (_, hint) = LACKING.iter().find(|(words, _)| words.contains(&text))?;
            return Some(Objection {
                is_python: text != "load",
                ..Objection::mistake(token.span(), message, hint.clone())
            });
        }
    };
    Some(Objection::mistake(token.span(), message, hint))
}

/// The names that a line may give a value to, and some more.
fn bound_names<'a>(line: &[CodeToken<'a>]) -> Vec<&'a str> {
    let mut depth = 0;
    let sign = line.iter().position(|token| {
        depth += token.nesting();
        depth == 0 && token.text == "="
    });
    let end = if line[0].text == "def" { line.len() } else { sign.unwrap_or(0) };
    let mut is_target = false;
    let names = line.iter().enumerate().filter(|&(at, token)| {
        is_target =
            matches!(token.text, "for" | "lambda") || (is_target && !matches!(token.text, "in" | ":"));
        at < end || is_target
    });
    names.map(|(_, token)| token.text).collect()
}

fn missing_name(line: &[CodeToken<'_>], at: usize, bound: &foldhash::HashSet<&str>) -> Option<Objection> {
    let token = line[at];
    let is_attribute = at > 0 && line[at - 1].text == ".";
    if is_attribute || bound.contains(token.text) || line.get(at + 1).is_some_and(|next| next.text == "=") {
        return None;
    }
    let message = sentence!("starlark.variable-not-found", text = token.text);
    if ["true", "false", "none", "null"].contains(&token.text) {
        return Some(Objection::mistake(token.span(), message, sentence!("starlark.write-true-false")));
    }
    let (_, hint) = SUBSTITUTES.iter().find(|(names, _)| names.contains(&token.text))?;
    Some(Objection::habit(token.span(), message, hint.clone()))
}

/// A string with a format such as `%3d` or `{n:.2f}`.
fn format(line: &[CodeToken<'_>], at: usize) -> Option<Objection> {
    let token = Some(line[at]).filter(|token| token.kind == TokenKind::Text)?;
    let text_at = |index: usize| line.get(index).map(|token| token.text);
    let has_format = if text_at(at + 1) == Some("%") {
        let is_flag = |sign: char| sign.is_ascii_digit() || "-+.".contains(sign);
        token.text.replace("%%", "").split('%').skip(1).any(|rest| rest.starts_with(is_flag))
    } else if (at > 0 && text_at(at - 1) == Some("f")) || text_at(at + 2) == Some("format") {
        let plain = token.text.replace("{{", "");
        let mut fields = plain.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        fields
            .any(|(field, _)| field.rsplit([']', ')', '"', '\'']).next().is_some_and(|end| end.contains(':')))
    } else {
        false
    };
    has_format.then(|| Objection::habit(token.span(), sentence!("starlark.format-not-supported"), NO_FORMAT))
}

/// Starlark takes `type(x) == int` and `type(x) in (list, tuple)`, but they are never true.
pub fn type_tests(code: &[CodeToken<'_>]) -> Vec<Objection> {
    let text_at = |index: usize| code.get(index).map_or("", |token| token.text);
    let is_type =
        |index: usize| TYPES.contains(&text_at(index)) && !matches!(text_at(index + 1), "(" | "[" | ".");
    let mut names = Vec::new();
    for at in (0..code.len()).filter(|&at| text_at(at) == "type" && text_at(at + 1) == "(") {
        let mut depth = 0;
        let length = code[at + 1..].iter().position(|token| {
            depth += token.nesting();
            depth == 0
        });
        let Some(end) = length.map(|length| at + length + 2) else { break };
        let sign = end + usize::from(text_at(end) == "not");
        match (text_at(sign), text_at(sign + 1)) {
            ("==" | "!=", _) => names.push(sign + 1),
            ("in", "(" | "[") => names.push(sign + 2),
            _ if at >= 2 && matches!(text_at(at - 1), "==" | "!=") => names.push(at - 2),
            _ => {}
        }
    }
    let finding = |name: CodeToken<'_>| {
        let hint = sentence!("starlark.write-quotes", replace = name.text.replace("str", "string"));
        Objection::habit(name.span(), sentence!("starlark.type-gives-name"), hint)
    };
    names.into_iter().filter(|&at| is_type(at)).map(|at| finding(code[at])).collect()
}

/// What has been seen between a pair of brackets, or outside all of them.
#[derive(Default)]
struct Bracket<'a> {
    sign: &'a str,
    start: usize,
    is_call: bool,
    has_colon: bool,
    is_reported: bool,
    /// Between `lambda` and its colon.
    in_parameters: bool,
    /// Between `for` and its `in`.
    in_target: bool,
    has_comparison: bool,
    has_assignment: bool,
}

/// Tokens that are fine elsewhere.
fn structure(line: &[CodeToken<'_>], found: &mut Vec<Objection>) {
    let keyword = line[0].text;
    let mut open = vec![Bracket::default()];
    for (at, token) in line.iter().enumerate() {
        let depth = open.len() - 1;
        found.extend(misplaced(line, at, &mut open[depth]));
        let inside = &mut open[depth];
        match token.text {
            "(" | "[" | "{" => {
                let is_call = token.text == "(" && follows_value(line, at);
                open.push(Bracket { sign: token.text, start: token.start, is_call, ..Bracket::default() });
            }
            ")" | "]" | "}" if depth > 0 => drop(open.pop()),
            "lambda" => inside.in_parameters = true,
            ":" if inside.in_parameters => inside.in_parameters = false,
            ":" => (inside.has_colon, inside.has_comparison) = (true, false),
            "for" => (inside.in_target, inside.has_comparison) = (true, false),
            "in" if inside.in_target => inside.in_target = false,
            "=" => (inside.has_assignment, inside.has_comparison) = (true, false),
            ";" => (inside.has_assignment, inside.has_comparison) = (false, false),
            "and" | "or" | "if" | "else" | "," | "&&" | "||" => inside.has_comparison = false,
            text => inside.has_comparison |= COMPARISONS.contains(&text),
        }
    }
    if let ([outside], [.., last]) = (&open[..], line)
        && BLOCKS.contains(&keyword)
        && !outside.has_colon
    {
        let (end, hint) = (last.span().end, sentence!("starlark.end-line-begins", keyword));
        found.push(Objection::mistake(end..end, sentence!("starlark.colon-missing"), hint));
    }
}

fn follows_value(line: &[CodeToken<'_>], at: usize) -> bool {
    line[..at].last().is_some_and(|last| {
        last.nesting() < 0 || (last.kind != TokenKind::Sign && !KEYWORDS.contains(&last.text))
    })
}

fn misplaced(line: &[CodeToken<'_>], at: usize, inside: &mut Bracket<'_>) -> Option<Objection> {
    let (token, keyword) = (line[at], line[0].text);
    let habit = |message, hint| Some(Objection::habit(token.span(), message, hint));
    let mistake = |message, hint| Some(Objection::mistake(token.span(), message, hint));
    let in_head = inside.sign.is_empty() && !inside.has_colon;
    let previous = line[..at].last();
    match (token.text, inside.sign) {
        ("**", _) if follows_value(line, at) => {
            habit(sentence!("starlark.rule-files-no-3"), sentence!("starlark.write-pow"))
        }
        ("*" | "**", _) if !(follows_value(line, at) || inside.is_call || inside.in_parameters) => {
            inside.is_reported = true;
            let hint = sentence!("starlark.join-dicts-split");
            habit(sentence!("starlark.rule-files-cannot"), hint)
        }
        ("for", "(") if !std::mem::replace(&mut inside.is_reported, true) => {
            habit(sentence!("starlark.rule-files-no-generator"), sentence!("starlark.put-square-brackets"))
        }
        ("for" | "," | "}", "{") if !(inside.has_colon || inside.is_reported) && previous?.text != "{" => {
            inside.is_reported = true;
            let hint = sentence!("starlark.set-write-set");
            Some(Objection::habit(
                inside.start..token.span().end,
                sentence!("starlark.curly-brackets-make"),
                hint,
            ))
        }
        (",", "") if keyword == "for" && in_head && !inside.in_target => {
            habit(sentence!("starlark.items-loop-need"), sentence!("starlark.write"))
        }
        ("]", "[") if inside.has_colon && line.get(at + 1)?.text == "=" && keyword != "def" => {
            habit(sentence!("starlark.slice-cannot-assigned"), sentence!("starlark.write-items-items"))
        }
        (sign, _) if inside.has_comparison && COMPARISONS.contains(&sign) => {
            habit(sentence!("starlark.comparisons-cannot-chained"), sentence!("starlark.write-2"))
        }
        ("=", _) if inside.in_parameters => None,
        ("=", _) if ["if", "elif", "while"].contains(&keyword) && (in_head || inside.sign == "(") => {
            mistake(sentence!("starlark.assigns-value"), sentence!("starlark.compare"))
                .filter(|_| !inside.is_call)
        }
        ("=", "") if inside.has_assignment => {
            habit(sentence!("starlark.line-can-assign"), sentence!("starlark.write-3"))
        }
        ("if", "") if keyword == "else" && at == 1 => {
            mistake(sentence!("starlark.else-cannot-condition"), sentence!("starlark.write-elif"))
        }
        _ if token.kind == TokenKind::Text && previous?.kind == TokenKind::Text => {
            habit(sentence!("starlark.strings-side-side"), sentence!("starlark.put-between-them"))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_starlark_has_no_findings() {
        let text = r#"
def f(a, *rest, next = lambda x = 1, *y: x, **named) -> int:
    d = {}; e = {k: v for k, v in named.items() if k in d and not v < 1}
    if f(a = 1, *rest, **named) == 2 * (3): b = a < 1, a > 2
    elif a: pass
    else: round = [x < 1 for x in a[1:] for y in x if y == 1]
    for i, j in [(1, 2)]:
        if i:
            pass
        else:
            return next(round), f"{a[1:]}: {{x:y}}", "100%%5 %d" % \
                a.bin, type(a) == type(1), type(a) == str(a), a if a < 1 else a > 1
"#;
        let messages: Vec<String> = find(text).into_iter().map(|finding| finding.message.text()).collect();
        assert_eq!(messages, [""; 0]);
    }
}
