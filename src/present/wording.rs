//! The sentences about a game: its title, its rules and its pattern.

use std::fmt::Display;

use indexmap::IndexSet;

use super::subject::Subject;
use crate::analysis::Claim;
use crate::analysis::Pattern;
use crate::base::language::{Language, capitalised};
use crate::rules::{Argument, Arguments, Kind, ParameterValue, Scope};
use crate::sources::Identity;

pub fn game_name(identity: &Identity, language: &Language) -> String {
    match identity {
        Identity { built_in: true, name, .. } => language.text(&format!("game.{name}.name")),
        // A program's own game is named as it should be shown, and a file as is handy to type.
        Identity { name, typed, has_title, .. } if typed.is_empty() || *has_title => name.clone(),
        Identity { name, .. } => capitalised(&name.replace(['-', '_'], " ")),
    }
}

impl Subject<'_> {
    /// "Coin-split, 9 coins", followed by whatever the user set that these words leave out.
    pub fn title(&self) -> String {
        if let Some(title) = &self.options.title {
            return title.clone();
        }
        let (language, search) = (self.language, &self.analysis.search);
        let mut arguments = self.arguments();
        let mut parts = vec![game_name(&self.analysis.identity, language)];
        if search.from.is_some() {
            arguments.0.retain(|argument| argument.scope == Scope::Rules);
            parts.push(language.say("title.from", &[("position", &self.start.position())]));
        }
        let key = format!("game.{}.start", self.analysis.identity.name);
        let phrase = self.analysis.identity.built_in.then(|| fill(language, &key, &arguments)).flatten();
        let is_said = phrase.is_some();
        parts.extend(phrase.filter(|phrase| !phrase.is_empty()));
        let unsaid = |argument: &&Argument| {
            argument.given && !(is_said && language.slots(&key).contains(&&*argument.name))
        };
        parts.extend(
            arguments
                .0
                .iter()
                .filter(unsaid)
                .map(|argument| format!("{} = {}", argument.name, argument.typed())),
        );
        parts.extend(search.misere.then(|| language.text("title.misere")));
        parts.extend(self.analysis.uses_symmetry().then(|| language.text("title.symmetry")));
        parts.join(&language.text("title.comma"))
    }
}

/// The phrase with the arguments filled in, unless it needs one that is missing or that sweeps.
fn fill(language: &Language, key: &str, arguments: &Arguments) -> Option<String> {
    let in_words = |argument: &Argument| match (&argument.value, argument.kind) {
        (ParameterValue::Text(_), _) => None,
        (ParameterValue::List(_), Kind::Set { .. }) if argument.typed().contains("..") => {
            Some(argument.typed().replace("..", "–"))
        }
        (ParameterValue::List(steps), Kind::Set { .. }) => Some(language.list("list.or", steps)),
        (ParameterValue::Words(words), _) => {
            Some(language.list("list.or", words.iter().map(|word| word.replace(['x', '*'], "×"))))
        }
        (value, _) => Some(value.to_string()),
    };
    let words: Vec<(&str, String)> = arguments
        .0
        .iter()
        .filter_map(|argument| Some((argument.name.as_str(), in_words(argument)?)))
        .collect();
    let fillers: Vec<(&str, &dyn Display)> =
        words.iter().map(|(name, text)| (*name, text as &dyn Display)).collect();
    let is_filled = |slot: &&str| fillers.iter().any(|(name, _)| name == slot);
    (language.template(key, "").is_some() && language.slots(key).iter().all(is_filled))
        .then(|| language.say(key, &fillers))
}

/// The rules for a pupil. A parameter that sweeps goes by its name.
pub fn rules_in_words(identity: &Identity, arguments: &Arguments, language: &Language) -> Vec<String> {
    if !identity.built_in {
        let unwrapped = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<&str>>().join(" ");
        return identity.description.split("\n\n").map(unwrapped).filter(|text| !text.is_empty()).collect();
    }
    let mut arguments = arguments.clone();
    for argument in
        arguments.0.iter_mut().filter(|argument| matches!(argument.value, ParameterValue::Text(_)))
    {
        argument.value = ParameterValue::Words(vec![argument.name.clone()]);
    }
    // Beside `rules` there may be a `rules.NAME` for a parameter that is not always in use, and a
    // `rules.NAME.SIGN` for when one of its words begins with that sign.
    let key = format!("game.{}.rules", identity.name);
    let mut further = IndexSet::new();
    for Argument { name, value, .. } in &arguments.0 {
        further.insert(format!("{key}.{name}"));
        if let ParameterValue::Words(words) = value {
            further.extend(
                words
                    .iter()
                    .filter_map(|word| word.chars().next())
                    .map(|sign| format!("{key}.{name}.{sign}")),
            );
        }
    }
    let sentences: Vec<String> = std::iter::once(key.clone())
        .chain(further)
        .filter_map(|key| fill(language, &key, &arguments))
        .collect();
    vec![language.join(&sentences)]
}

/// "The player to move loses when n mod 9 is 0, 2 or 4", and how sure that is.
pub fn pattern_in_words(pattern: &Pattern, name: &str, language: &Language) -> String {
    const MOST_REMAINDERS: usize = 200;
    let claim = match &pattern.claim {
        Claim::Period { period, losing } => {
            let shown = losing.iter().take(MOST_REMAINDERS).map(i64::to_string);
            let losing =
                language.list("list.or", shown.chain((losing.len() > MOST_REMAINDERS).then(|| "…".into())));
            language.say("pattern.period", &[("name", &name), ("period", period), ("losing", &losing)])
        }
        Claim::Formula { formula: "fibonacci(k)" } => language.say("pattern.fibonacci", &[("name", &name)]),
        Claim::Formula { formula } => {
            let formula =
                formula.replace("^k", "ᵏ").replace('*', "·").replace('-', " − ").replace('+', " + ");
            language.say("pattern.formula", &[("name", &name), ("formula", &formula)])
        }
    };
    let key = match (pattern.proved, pattern.to) {
        (true, None) => "pattern.proved",
        (true, Some(_)) => "pattern.proved-to",
        (false, _) => "pattern.seen",
    };
    let range =
        language.say(key, &[("name", &name), ("from", &pattern.from), ("to", &pattern.to.unwrap_or(0))]);
    language.join(&[claim, range])
}
