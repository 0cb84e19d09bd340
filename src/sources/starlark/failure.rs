//! Turns Starlark's errors at run time into ones for someone who knows school Python.

use starlark::ErrorKind;

use super::limits;
use super::syntax::{NO_FORMAT, ParsedFile, Reading};
use super::values::{excerpt, lower_case_first};
use crate::base::error::Error;
use crate::base::sentence::{Sentence, sentence};
use crate::base::text::shortened;
use crate::sources::scripted::LONGEST_QUOTATION;

/// Advice by words in Starlark's message. The first entry whose words are all there is taken.
const HINTS: &[(&[&str], Sentence)] = &[
    (&["(iter)", "`string`"], sentence!("starlark.unlike-python-not")),
    (&["Operation `len()`", "`string`"], sentence!("starlark.unlike-python-not")),
    (&["(iter)", "`int`"], sentence!("starlark.count-up-number")),
    (&["NoneType"], sentence!("starlark.function-without-return")),
    (&["`+`", "tuple", "list"], sentence!("starlark.lists-position-arrive")),
    (&["`+`", "string", "int"], sentence!("starlark.turn-number-into")),
    (&["`struct"], sentence!("starlark.fraction-takes-comparisons")),
    (&["`bool"], sentence!("starlark.unlike-python-not-take")),
    (&["bool (repr"], sentence!("starlark.unlike-python-not-take")),
    (&["not supported for", "`set`"], sentence!("starlark.both-sides-must")),
    (&["format(%d)"], sentence!("starlark.unlike-python-takes")),
    (&["format character"], NO_FORMAT),
    (&["Key `:"], NO_FORMAT),
    (&["Replace final"], sentence!("starlark.unlike-python-replace")),
    (&["`tuple`", "attribute"], sentence!("starlark.position-tuple-even")),
    (&["no attribute"], sentence!("starlark.starlark-fewer-methods")),
    (&["cannot be changed"], sentence!("starlark.strings-tuples-what")),
    (&["mutate", "iterat"], sentence!("starlark.list-cannot-change")),
    (&["not hashable"], sentence!("starlark.keys-dict-members")),
    (&["referenced before assignment"], sentence!("starlark.give-variable-value")),
    (&["float"], sentence!("starlark.sqrt-pow-give")),
    (&["by zero"], sentence!("starlark.test-before-dividing")),
    (&["out of bound"], sentence!("starlark.first-item-index")),
    (&["Key", "not found"], sentence!("starlark.test-key-first")),
    (&["key repeated"], sentence!("starlark.two-moves-same")),
    (&["too big"], sentence!("starlark.ranges-indices-repetitions")),
    (&["Unpacked"], SHAPE),
    (&["`len()`"], SHAPE),
    (&["`[]`", "`int`"], SHAPE),
    (&["parameter"], sentence!("starlark.compare-call-functions")),
    (&["argument"], sentence!("starlark.compare-call-functions")),
];
const SHAPE: Sentence = sentence!("starlark.line-expects-value");
const LAST_HINT: Sentence = sentence!("starlark.print-line-before");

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
        || explained.message().hints.iter().any(|hint| hint.sentence == NO_FORMAT);
    match spans.first() {
        Some(marked) if is_habit => file.with_habits(explained, marked),
        _ => explained,
    }
}

fn cause(error: &starlark::Error, marked: &str) -> Error {
    let message = format!("{:#}", error.without_diagnostic());
    match error.kind() {
        ErrorKind::Native(inner) if let Some(ours) = inner.downcast_ref::<Error>() => return ours.clone(),
        ErrorKind::Fail(_) => {
            return Error::input(Sentence::verbatim(excerpt(&message)))
                .advise(sentence!("starlark.file-calls-fail"));
        }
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
        _ if matches!(error.kind(), ErrorKind::Scope(_)) => sentence!("starlark.check-spelling-define"),
        Some((_, hint)) => hint.clone(),
        None => LAST_HINT,
    };
    // Starlark's own guess at a missing name may be one of ours that no file should use.
    let guess = message.find(", did you mean `__");
    let message = message[..guess.unwrap_or(message.len())].lines().next().unwrap_or_default();
    Error::input(Sentence::verbatim(lower_case_first(&shortened(message, 2 * LONGEST_QUOTATION))))
        .advise(hint)
}
