//! Turns Starlark's errors at run time into ones for someone who knows school Python.

use starlark::ErrorKind;

use super::limits;
use super::syntax::ParsedFile;
use super::values::{LONGEST_QUOTATION, excerpt, lower_case_first};
use crate::base::error::Error;
use crate::base::text::shortened;

/// Advice by words in Starlark's message. The first entry whose words are all there is taken.
const HINTS: &[(&[&str], &str)] = &[
    (
        &["(iter)", "`string`"],
        "a string has no letters to loop over until you ask for them: write `word.elems()`",
    ),
    (&["(iter)", "`int`"], "to count up to a number, write `range(n)`; a tuple of one number is `(n,)`"),
    (&["NoneType"], "a function without `return` gives None, and so do `append` and `extend`"),
    (
        &["`+`", "tuple", "list"],
        "lists in a position arrive as tuples; convert with `list(p)` or `tuple(items)`",
    ),
    (&["`+`", "string", "int"], "turn the number into text with `str(n)`, or write an f-string"),
    (&["`bool`", "not supported"], "True and False are not numbers here; write `int(condition)`"),
    (&["attribute `sort`"], "there is no `sort`; write `items = sorted(items)`"),
    (&["attribute `reverse`"], "there is no `reverse`; write `items = items[::-1]`"),
    (&["attribute `copy`"], "there is no `copy`; write `list(items)`, `dict(d)` or `set(s)`"),
    (&["attribute `count`"], "only strings have `count`; write `len([x for x in items if x == wanted])`"),
    (&["`tuple`", "attribute"], "a position is a tuple, even if it was made as a list; work on `list(p)`"),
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
    (&["float"], "`/` gives a fraction even when the division is exact; use `//` for whole numbers"),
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

/// Python's names that Starlark lacks, and what to write instead.
const SUBSTITUTES: &[(&[&str], &str)] = &[
    (&["true", "false", "none", "null"], "write True, False and None with a capital letter"),
    (&["math"], "`gcd`, `isqrt` and `pow` are there without `math.`"),
    (&["itertools"], "`product` and `combinations` are there without `itertools.`"),
    (&["sqrt"], "`isqrt(n)` is the square root, rounded down"),
    (&["divmod"], "write `a // b, a % b`"),
    (&["round", "floor", "ceil"], "`a // b` rounds down, and `(a + b - 1) // b` rounds up"),
    (&["bin"], "`n >> i & 1` is the binary digit at place i"),
    (&["frozenset"], "in a position, write `tuple(sorted(items))`"),
    (&["isinstance"], "compare the name of the type, as in `type(x) == \"int\"`"),
    (&["next"], "make a list, and take its first item with `[0]`"),
    (&["input"], "take values from the command line, as in `def start(n = 10):` or `param(\"goal\", 77)`"),
    (&["__name__"], "remove this block; gametree calls the functions by itself"),
    (&["random", "randint"], "the rules must not depend on chance"),
];

/// `call` is the function that was called from outside, with a note on what it was called for.
#[cold]
pub fn explain(error: &starlark::Error, file: &ParsedFile, call: Option<(&str, &str)>) -> Error {
    let calls = error.call_stack().frames.iter().rev().filter_map(|frame| frame.location.as_ref());
    let spans: Vec<_> = error.span().into_iter().chain(calls).map(|place| file.origin(place.span)).collect();
    let mut place = match spans.first() {
        Some(span) => file.source.mark(span.clone()),
        None => file.head_of(call.map_or("", |(function, _)| function)),
    };
    let lines = [spans.first(), spans.last()].map(|span| span.map(|span| file.source.line(span.start)));
    let caller = lines[1].filter(|_| lines[0] != lines[1]).map(|line| format!("called from line {line}"));
    for line in caller.as_deref().into_iter().chain(call.map(|(_, note)| note)) {
        place = place.noting(line);
    }
    cause(error, spans.first().map_or("", |span| &file.source.text[span.clone()])).at(place)
}

fn cause(error: &starlark::Error, marked: &str) -> Error {
    let message = format!("{:#}", error.without_diagnostic());
    match error.kind() {
        ErrorKind::Native(inner) if let Some(ours) = inner.downcast_ref::<Error>() => return ours.clone(),
        ErrorKind::Fail(_) => return Error::input(excerpt(&message)).hint("the file calls `fail` here"),
        ErrorKind::StackOverflow(_) => return limits::too_many_calls(),
        _ if message.starts_with("Too many recursion") => return limits::too_deep_a_value(),
        _ if message.starts_with("Evaluation cancelled") => return limits::too_many_steps(),
        _ => {}
    }
    let message = match message.split_once(": Integer value") {
        Some((_, cause)) => format!("the number{cause}").replace(" to fit in i32", " here"),
        None if message == "Immutable" => format!("`{marked}` cannot be changed"),
        None => message,
    };
    let substitute = SUBSTITUTES.iter().find(|(names, _)| names.contains(&marked));
    let hint = match error.kind() {
        ErrorKind::Scope(_) => {
            substitute.map_or("check the spelling, or define it in the file", |(_, hint)| hint)
        }
        _ => {
            let fitting = HINTS.iter().find(|(words, _)| words.iter().all(|word| message.contains(word)));
            fitting.map_or(LAST_HINT, |(_, hint)| hint)
        }
    };
    // Starlark's own guess at a missing name may be one of ours that no file should use.
    let guess =
        message.find(", did you mean").filter(|_| substitute.is_some() || message.contains("mean `__"));
    let message = message[..guess.unwrap_or(message.len())].lines().next().unwrap_or_default();
    Error::input(lower_case_first(&shortened(message, 2 * LONGEST_QUOTATION))).hint(hint)
}
