//! Turns Starlark's errors at run time into ones for someone who knows school Python.

use starlark::ErrorKind;

use super::limits;
use super::syntax::{NO_FORMAT, ParsedFile, Reading};
use super::values::{excerpt, lower_case_first};
use crate::base::error::Error;
use crate::base::text::shortened;
use crate::sources::scripted::LONGEST_QUOTATION;

/// Advice by words in Starlark's message. The first entry whose words are all there is taken.
const HINTS: &[(&[&str], &str)] = &[
    (&["(iter)", "`string`"], "unlike Python, this does not take a string apart; write `word.elems()`"),
    (
        &["Operation `len()`", "`string`"],
        "unlike Python, this does not take a string apart; write `word.elems()`",
    ),
    (&["(iter)", "`int`"], "to count up to a number, write `range(n)`; a tuple of one number is `(n,)`"),
    (&["NoneType"], "a function without `return` gives None, and so do `append` and `extend`"),
    (
        &["`+`", "tuple", "list"],
        "lists in a position arrive as tuples; convert with `list(p)` or `tuple(items)`",
    ),
    (&["`+`", "string", "int"], "turn the number into text with `str(n)`, or write an f-string"),
    (
        &["`struct"],
        "a fraction takes `+`, `-`, `*`, `/` and comparisons; `by_chance(…)` must be the whole answer of `moves`",
    ),
    (&["`bool"], "unlike Python, this does not take True and False as numbers; write `int(condition)`"),
    (&["bool (repr"], "unlike Python, this does not take True and False as numbers; write `int(condition)`"),
    (
        &["not supported for", "`set`"],
        "both sides must be sets, as in `set(p) - other`; a position takes `tuple(sorted(s))`",
    ),
    (&["format(%d)"], "unlike Python, `%d` takes only a whole number; write `int(x)`"),
    (&["format character"], NO_FORMAT),
    (&["Key `:"], NO_FORMAT),
    (&["Replace final"], "unlike Python, `replace` takes no negative count; leave it out to replace all"),
    (&["`tuple`", "attribute"], "a position is a tuple, even if it was made as a list; work on `list(p)`"),
    (
        &["no attribute"],
        "Starlark has fewer methods than Python; write a function for it, or name the file .py and use the Python package",
    ),
    (
        &["cannot be changed"],
        "strings, tuples and what is made outside the functions are fixed; change a copy",
    ),
    (&["mutate", "iterat"], "a list cannot change during a loop over it; loop over `list(items)`"),
    (&["not hashable"], "keys of a dict and members of a set must be tuples, not lists"),
    (
        &["referenced before assignment"],
        "give the variable a value first; a function cannot change an outer one",
    ),
    (
        &["float"],
        "`/`, `sqrt` and `pow(n, 0.5)` give a float even when it is whole; divide with `//`, and put `floor(…)` round a root",
    ),
    (&["by zero"], "test for 0 before dividing"),
    (&["out of bound"], "the first item has the index 0, and the last one `len(items) - 1`"),
    (&["Key", "not found"], "test with `key in d` first, or use `d.get(key, default)`"),
    (&["key repeated"], "two moves have the same name; give each its own, or return a list"),
    (&["too big"], "ranges, indices and repetitions work with numbers up to 2,147,483,647"),
    (&["Unpacked"], SHAPE),
    (&["`len()`"], SHAPE),
    (&["`[]`", "`int`"], SHAPE),
    (&["parameter"], "compare the call with the function's parameters"),
    (&["argument"], "compare the call with the function's parameters"),
];
const SHAPE: &str = "this line expects a value of another shape; do `start` and `moves` agree on positions?";
const LAST_HINT: &str = "`print(…)` on the line before shows the values that it works with";

/// Whether the lenient reading may take what the strict one has refused.
#[cold]
pub fn may_be_python(error: &starlark::Error) -> bool {
    const REFUSALS: [&str; 5] =
        ["not supported", "no attribute", "out of bound", "positional arguments", "`default`"];
    let message = error.without_diagnostic().to_string();
    !matches!(error.kind(), ErrorKind::Fail(_)) && REFUSALS.iter().any(|words| message.contains(words))
}

/// `call` is the function that was called from outside, with a note on what it was called for.
#[cold]
pub fn explain(
    error: &starlark::Error,
    file: &ParsedFile,
    reading: Reading,
    call: Option<(&str, &str)>,
) -> Error {
    let calls = error.call_stack().frames.iter().rev().filter_map(|frame| frame.location.as_ref());
    let spans: Vec<_> =
        error.span().into_iter().chain(calls).map(|place| file.origin(place.span, reading)).collect();
    let mut place = match spans.first() {
        Some(span) => file.source.mark(span.clone()),
        None => file.head_of(call.map_or("", |(function, _)| function)),
    };
    let lines = [spans.first(), spans.last()].map(|span| span.map(|span| file.source.line(span.start)));
    let caller = lines[1].filter(|_| lines[0] != lines[1]).map(|line| format!("called from line {line}"));
    for line in caller.as_deref().into_iter().chain(call.map(|(_, note)| note)) {
        place = place.noting(line);
    }
    let explained = cause(error, spans.first().map_or("", |span| &file.source.text[span.clone()])).at(place);
    let is_habit = matches!(error.kind(), ErrorKind::Scope(_))
        || explained.message().hints.iter().any(|hint| hint.text == NO_FORMAT);
    match spans.first() {
        Some(marked) if is_habit => file.with_habits(explained, marked),
        _ => explained,
    }
}

fn cause(error: &starlark::Error, marked: &str) -> Error {
    let message = format!("{:#}", error.without_diagnostic());
    match error.kind() {
        ErrorKind::Native(inner) if let Some(ours) = inner.downcast_ref::<Error>() => return ours.clone(),
        ErrorKind::Fail(_) => return Error::input(excerpt(&message)).hint("the file calls `fail` here"),
        ErrorKind::StackOverflow(_) => return limits::too_many_calls(),
        _ if message.starts_with("Too many recursion") => return limits::too_deep_a_value(),
        _ if message.starts_with("Evaluation cancelled") => return limits::cancellation(),
        _ => {}
    }
    let message = match message.split_once(": Integer value") {
        Some((_, cause)) => format!("the number{cause}").replace(" to fit in i32", " here"),
        None if message == "Immutable" => format!("`{marked}` cannot be changed"),
        None => message,
    };
    let hint = match HINTS.iter().find(|(words, _)| words.iter().all(|word| message.contains(word))) {
        _ if matches!(error.kind(), ErrorKind::Scope(_)) => "check the spelling, or define it in the file",
        Some((_, hint)) => hint,
        None => LAST_HINT,
    };
    // Starlark's own guess at a missing name may be one of ours that no file should use.
    let guess = message.find(", did you mean `__");
    let message = message[..guess.unwrap_or(message.len())].lines().next().unwrap_or_default();
    Error::input(lower_case_first(&shortened(message, 2 * LONGEST_QUOTATION))).hint(hint)
}
