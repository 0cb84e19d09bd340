//! Typos in a command, named for what they are.

use super::command::Request;
use super::declaration::Takes;
use crate::base::error::{Error, Result};
use crate::base::message::{Hint, Message};
use crate::base::option::{Change, option};
use crate::base::sentence::sentence;
use crate::base::text::{printable, shortened};
use crate::rules::Kind;
use crate::sources::Rules;

/// Explains a word after the game that is not `name=value`, where it is plain what was meant.
pub fn check_parameters(request: &Request, rules: &Rules) -> Result<()> {
    let words = &request.game[1..];
    let Some(first) =
        words.iter().position(|word| !word.contains('=') || word.starts_with(['–', '—', '−', '=']))
    else {
        return Ok(());
    };
    let word = &words[first];
    let with_game = |error: Error, replaced: std::ops::Range<usize>, by: &[String], more: Option<Change>| {
        let game = [&request.game[..=replaced.start], by, &words[replaced.end..]].concat();
        let changes = std::iter::once(Change::Game(game)).chain(more).collect();
        Err(error.advise(Hint { sentence: sentence!("typos.what-mean"), changes }))
    };

    let name = word.trim_start_matches(['–', '—', '−', '-']);
    let plain = name.split('=').next().unwrap_or(name).replace('è', "e").to_lowercase();
    if let Ok(declared) = request.command.option(&plain) {
        let error = Error::input(if name == word {
            sentence!("typos.option-written", word, option = option(declared.name))
        } else {
            sentence!("typos.begins-long-dash", word, option = option(declared.name))
        });
        return match declared.takes {
            Takes::Nothing => with_game(error, first..first + 1, &[], Some(Change::Add(declared.name))),
            _ => {
                Err(error
                    .advise(sentence!("typos.write", option = option(format!("{} VALUE", declared.name)))))
            }
        };
    }

    let end = words
        .iter()
        .skip(first + 1)
        .position(|word| word.contains('='))
        .map_or(words.len(), |length| first + 1 + length);
    let members = |words: &[String]| {
        words
            .iter()
            .map(|word| word.trim_matches(','))
            .filter(|word| !word.is_empty())
            .collect::<Vec<&str>>()
            .join(",")
    };
    let split = |what: &str| {
        Error::input(sentence!("typos.spaces-split-into", end = words[first - 1..end].join(" "), what))
    };
    let as_list = || with_game(split("list"), first - 1..end, &[members(&words[first - 1..end])], None);
    let before = first.checked_sub(1).map(|before| &words[before]);
    if before.is_some_and(|before| before.ends_with(',') || word.starts_with(',')) {
        return as_list();
    }

    let is_numbers = |word: &String| word.chars().all(|sign| sign.is_ascii_digit() || ",.".contains(sign));
    let are_numbers = words[first..end].iter().all(is_numbers);
    let goes_on =
        are_numbers && before.is_some_and(|before| before.ends_with(|last: char| last.is_ascii_digit()));
    if goes_on && word.starts_with('0') && words[first..end].iter().all(|group| group.len() == 3) {
        return with_game(split("number"), first - 1..end, &[words[first - 1..end].concat()], None);
    }
    let values = members(&words[first..end]);
    let takes_list = |kind: Kind| !matches!(kind, Kind::Number { .. });
    let is_free = |name: &str| !words.iter().any(|word| word.split('=').next() == Some(name));
    let fitting = rules
        .parameters()
        .iter()
        .filter(|known| is_free(&known.name))
        .find(|known| takes_list(known.kind) == values.contains(','));
    match fitting {
        Some(parameter) if are_numbers => {
            let error = Error::input(sentence!("typos.not-form-name", end = words[first..end].join(" ")));
            with_game(error, first..end, &[format!("{}={values}", parameter.name)], None)
        }
        None if goes_on => as_list(),
        _ => Ok(()),
    }
}

/// Explains `-misere`, which would be read as the letters of several short options.
#[cfg(not(target_family = "wasm"))]
pub fn one_hyphen(arguments: &[String]) -> Option<Error> {
    let name = |word: &String| {
        let name = word.strip_prefix('-')?.split('=').next()?;
        super::options::OPTIONS.iter().map(|declared| declared.name).find(|&known| known == name)
    };
    let name = arguments.iter().find_map(name)?;
    Some(
        Error::input(sentence!("typos.one-hyphen-option", name))
            .advise(sentence!("typos.write", option = option(name))),
    )
}

/// Notes each string parameter that was given what looks like a list.
pub fn lists_taken_as_text(request: &Request, rules: &Rules) -> Vec<Message> {
    let note = |(name, text): (&str, &str)| {
        let parameter =
            rules.parameters().iter().find(|known| known.name == name && known.kind == Kind::Text)?;
        let expects_commas =
            parameter.default.as_ref().is_some_and(|default| default.to_string().contains(','));
        (text.contains(',') && !expects_commas).then(|| {
            Message::new(sentence!("typos.took-one-string", name, text = shortened(&printable(text), 60)))
        })
    };
    request.game[1..].iter().filter_map(|word| word.split_once('=')).filter_map(note).collect()
}

/// Explains `--n 10`, where `n` is a parameter of a game among the arguments.
#[cfg(not(target_family = "wasm"))]
pub fn parameter_as_flag(
    flag: &str,
    arguments: &[String],
    open: impl Fn(&str) -> Result<Rules>,
) -> Option<Error> {
    let name = flag.trim_start_matches('-');
    let games =
        arguments.iter().skip(1).filter(|word| !word.starts_with('-')).filter_map(|word| open(word).ok());
    let rules = games.into_iter().find(|rules| rules.parameters().iter().any(|known| known.name == name))?;
    let joined = arguments.iter().find_map(|word| word.strip_prefix(flag)?.strip_prefix('='));
    let following = arguments.iter().skip_while(|word| *word != flag).nth(1).map(String::as_str);
    let error = Error::input(sentence!("typos.parameter-not-option", name, other_name = rules.name()));
    Some(error.advise(sentence!(
        "typos.write-without-dashes",
        name,
        following = joined.or(following).unwrap_or("VALUE")
    )))
}
