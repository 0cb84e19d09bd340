//! The rules in words, as they are played.

use std::fmt::Display;

use indexmap::IndexSet;

use super::brackets::in_brackets;
use super::octal_words;
use crate::base::language::Language;
use crate::rules::{Argument, Arguments, Kind, ParameterValue};
use crate::sources::{Identity, StonesMove};

/// The phrase with the arguments filled in, unless it needs one that is missing or that is a range.
pub fn fill(language: &Language, key: &str, arguments: &Arguments) -> Option<String> {
    // A list of amounts may be followed by a noun, which agrees with the last of them.
    let (with_noun, last) =
        (format!("{key}.amounts"), |it: &Argument| arguments.list(&it.name).last().copied());
    let in_words = |argument: &Argument| match (value_in_words(argument, language), argument.kind) {
        (amounts, Kind::Set { .. }) if language.template(&with_noun, "").is_some() => {
            language.say(&with_noun, &[("amounts", &amounts), ("n", &last(argument).unwrap_or(0))])
        }
        (words, _) => words,
    };
    let words: Vec<(&str, String)> = (arguments.0.iter())
        .filter(|argument| !matches!(argument.value, ParameterValue::Text(_)))
        .map(|argument| (argument.name.as_str(), in_words(argument)))
        .collect();
    let fillers: Vec<(&str, &dyn Display)> =
        words.iter().map(|(name, text)| (*name, text as &dyn Display)).collect();
    let is_filled = |slot: &&str| fillers.iter().any(|(name, _)| name == slot);
    (language.template(key, "").is_some() && language.slots(key).iter().all(is_filled))
        .then(|| language.say(key, &fillers))
}

pub fn value_in_words(argument: &Argument, language: &Language) -> String {
    let typed = argument.typed();
    match (&argument.value, argument.kind) {
        (_, Kind::List { .. } | Kind::Series) if typed.contains(',') => in_brackets(&typed),
        (ParameterValue::List(_), Kind::Set { .. }) if typed.contains("..") => typed.replace("..", "–"),
        (ParameterValue::List(steps), Kind::Set { .. }) => language.list("list.or", steps),
        (ParameterValue::Words(words), _) => {
            let shown =
                |word: &String| StonesMove::parse(word).map_or_else(|_| word.clone(), |it| it.to_string());
            language.list("list.or", words.iter().map(shown))
        }
        _ => typed,
    }
}

/// The rules for a pupil, in paragraphs.
pub fn rules_in_words(
    identity: &Identity,
    arguments: &Arguments,
    misere: bool,
    language: &Language,
) -> Vec<String> {
    let reversal = misere.then(|| language.text("worksheet.misere"));
    if !identity.summands.is_empty() {
        let part = |(index, (game, own)): (usize, (&Identity, Arguments))| {
            // Nobody wins a part, so its rules say only when it is over.
            let rules = if game.built_in {
                Some(language.join(&built_in_rules(game, &own, "as-part", language).concat()))
            } else {
                rules_in_words(game, &own, false, language).into_iter().next()
            };
            language.say(
                "sum.rules.part",
                &[("part", &(index + 1)), ("rules", rules.as_ref().unwrap_or(&game.name))],
            )
        };
        let parts = identity.games(arguments).into_iter().enumerate().map(part);
        let together = language.text(if misere { "sum.rules.misere" } else { "sum.rules" });
        return vec![language.join(&parts.chain([together]).collect::<Vec<String>>())];
    }
    if !identity.built_in {
        let unwrapped = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<&str>>().join(" ");
        let mut paragraphs: Vec<String> =
            identity.description.split("\n\n").map(unwrapped).filter(|text| !text.is_empty()).collect();
        // A user's own words cannot be turned round.
        if let (Some(first), Some(reversal)) = (paragraphs.first_mut(), reversal) {
            *first = language.join(&[first.clone(), reversal]);
        }
        return paragraphs;
    }
    let [mut sentences, ending] =
        built_in_rules(identity, arguments, if misere { "misere" } else { "ending" }, language);
    sentences.extend(reversal.filter(|_| ending.is_empty()));
    vec![language.join(&[sentences, ending].concat())]
}

/// The sentences on the moves, and those on the end, whose phrases are named by `end`.
fn built_in_rules(
    identity: &Identity,
    arguments: &Arguments,
    end: &str,
    language: &Language,
) -> [Vec<String>; 2] {
    let phrase = |key: &str| fill(language, &format!("game.{}.{key}", identity.name), arguments);
    // A phrase `rules.NAME` or `ending.NAME` is for a parameter that is not always in use.
    let with_further = |key: &str| -> Vec<String> {
        let further = arguments.0.iter().map(|argument| format!("{key}.{}", argument.name));
        std::iter::once(key.to_owned()).chain(further).filter_map(|key| phrase(&key)).collect()
    };
    let (mut sentences, mut ending) = (with_further("rules"), with_further(end));
    match identity.name.as_str() {
        "stones" => {
            let moves = stones_moves(arguments);
            sentences = vec![stones_in_words(&moves, arguments, language)];
            ending.extend(phrase(&format!("{end}-stuck")).filter(|_| can_get_stuck(&moves, arguments)));
        }
        "octal" if let Some(code) = octal_words::code(identity, arguments) => {
            sentences = vec![octal_words::rules(&code, language)]
        }
        "subtract" if arguments.list("take").contains(&1) => ending = with_further(&format!("{end}-last")),
        _ => {}
    }
    [sentences, ending]
}

/// How a built-in game writes a position, or each of those in a sum.
pub fn position_in_words(identity: &Identity, arguments: &Arguments, language: &Language) -> Option<String> {
    if !identity.summands.is_empty() {
        let part = |(index, (game, own)): (usize, (&Identity, Arguments))| {
            let words = position_in_words(game, &own, language)?;
            Some(language.say("sum.rules.part", &[("part", &(index + 1)), ("rules", &words)]))
        };
        let parts = identity.games(arguments).into_iter().enumerate().filter_map(part);
        return Some(
            language.join(&Vec::from_iter([language.text("sum.position")].into_iter().chain(parts))),
        );
    }
    for_piles(language, &format!("game.{}.position", identity.name), arguments).filter(|_| identity.built_in)
}

/// The phrase filled in, in its form for a single pile where that fits.
pub fn for_piles(language: &Language, key: &str, arguments: &Arguments) -> Option<String> {
    let for_one =
        (piles(arguments) == 1).then(|| fill(language, &format!("{key}.one-pile"), arguments)).flatten();
    for_one.or_else(|| fill(language, key, arguments))
}

fn piles(arguments: &Arguments) -> usize {
    arguments.get("piles").map_or(0, |piles| piles.to_string().split(',').count())
}

fn stones_moves(arguments: &Arguments) -> Vec<StonesMove> {
    match arguments.get("moves") {
        Some(ParameterValue::Words(words)) => words.iter().flat_map(|word| StonesMove::parse(word)).collect(),
        _ => Vec::new(),
    }
}

fn stones_in_words(moves: &[StonesMove], arguments: &Arguments, language: &Language) -> String {
    let in_words = |choice: &StonesMove| {
        let (key, n) = match *choice {
            StonesMove::Add(n) => ("add", n),
            StonesMove::Take(n) => ("take", n),
            StonesMove::Multiply(2) => ("double", 2),
            StonesMove::Multiply(n) => ("multiply", n),
            StonesMove::Divide(n) => ("divide", n),
        };
        language.say(&format!("game.stones.move.{key}"), &[("n", &n)])
    };
    let choices = language.list("list.or-clause", moves.iter().map(in_words).collect::<IndexSet<String>>());
    let piles = piles(arguments);
    let key = if piles == 1 { "game.stones.play.one-pile" } else { "game.stones.play" };
    let mut sentences = vec![language.say(key, &[("n", &piles), ("moves", &choices)])];
    if moves.iter().any(|choice| matches!(choice, StonesMove::Take(_) | StonesMove::Divide(_))) {
        sentences.push(language.text("game.stones.play.shrinking"));
    }
    language.join(&sentences)
}

/// Whether play can come to a stop before the total ends it.
fn can_get_stuck(moves: &[StonesMove], arguments: &Arguments) -> bool {
    let largest_stuck_pile = |choice: &StonesMove| match *choice {
        StonesMove::Add(_) => None,
        StonesMove::Take(amount) => Some(amount - 1),
        StonesMove::Multiply(_) | StonesMove::Divide(_) => Some(0),
    };
    let largest = moves.iter().map(largest_stuck_pile).min().flatten();
    let can_shrink = moves.iter().any(|choice| matches!(choice, StonesMove::Take(_) | StonesMove::Divide(_)));
    let ends_by = arguments.optional_number("down-to").map(i64::unsigned_abs);
    can_shrink && largest.is_some_and(|pile| Some(pile.saturating_mul(piles(arguments) as u64)) > ends_by)
}
