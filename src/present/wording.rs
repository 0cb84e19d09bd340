//! The sentences about a game: its title and its pattern.

use super::naming::letters;
use super::octal_words;
use super::plan::Telling;
use super::statement::{for_piles, value_in_words};
use super::subject::Subject;
use crate::analysis::{Claim, Pattern};
use crate::base::language::{Language, capitalised};
use crate::base::text::abridged;
use crate::rules::spelling::BETWEEN_PARTS;
use crate::rules::{Argument, Arguments, ParameterValue, Scope};
use crate::sources::Identity;

/// The characters of a title that fit across a slide.
const ONE_LINE: usize = 72;

pub fn game_name(identity: &Identity, language: &Language) -> String {
    match identity {
        Identity { summands, .. } if !summands.is_empty() => summands
            .iter()
            .map(|(game, _)| game_name(game, language))
            .collect::<Vec<String>>()
            .join(BETWEEN_PARTS),
        Identity { name, .. } if name.is_empty() => language.text("title.tree"),
        Identity { built_in: true, name, .. } => language.text(&format!("game.{name}.name")),
        // A program's own game is named as it should be shown, and a file as is handy to type.
        Identity { name, typed, has_title, .. } if typed.is_empty() || *has_title => name.clone(),
        // The studio keeps what is typed or built there in a file of this name.
        Identity { name, .. } if name == "tree" => language.text("title.tree"),
        Identity { name, .. } => capitalised(&name.replace(['-', '_'], " ")),
    }
}

/// The game's name, which for an octal game depends on its code.
pub fn own_name(identity: &Identity, arguments: &Arguments, language: &Language) -> String {
    match octal_words::code(identity, arguments) {
        Some(code) => octal_words::name(&code, language).0,
        None if identity.summands.is_empty() => game_name(identity, language),
        None => {
            let names =
                identity.games(arguments).into_iter().map(|(game, own)| own_name(game, &own, language));
            names.collect::<Vec<String>>().join(BETWEEN_PARTS)
        }
    }
}

impl Subject<'_> {
    /// "Coin-split, 9 coins", followed by whatever the user set that these words leave out.
    pub fn title(&self) -> String {
        self.title_with("title.tree", usize::MAX)
    }

    /// The same over a figure, with the phrase `topic` for a game that has no name.
    pub fn title_as(&self, topic: &str) -> String {
        self.title_with(topic, ONE_LINE)
    }

    /// A sum whose title is longer than `most` leaves out its starts, which a figure shows anyway.
    fn title_with(&self, topic: &str, most: usize) -> String {
        if let Some(title) = &self.options.title {
            return title.clone();
        }
        let (analysis, language) = (self.analysis, self.language);
        let (identity, search, sweep) = (&analysis.identity, &analysis.search, &analysis.sweep);
        // The parameters' names are English, so another language has phrases for them and letters for ranges.
        let is_translated = identity.built_in && language.code != Language::english().code;
        let (mut arguments, mut ranges) = (self.arguments(), Vec::new());
        if is_translated && !self.has_one_start() {
            arguments = sweep.arguments(0);
            for (axis, letter) in letters(analysis).iter().enumerate() {
                sweep.name_axis(&mut arguments, axis, letter);
                ranges.push(format!("{letter} = {}", sweep.axes[axis].typed().replace(',', ", ")));
            }
        }
        let is_nameless = identity.name.is_empty() && identity.summands.is_empty();
        let names = Some(self.names(&arguments, true)).filter(|names| names.chars().count() <= most);
        let names = names.unwrap_or_else(|| self.names(&arguments, false));
        let mut parts = vec![if is_nameless { language.text(topic) } else { names }];
        if search.from.is_some() || self.is_from_a_vertex() {
            parts.push(language.say("title.from", &[("position", &self.spelt_in_words(self.start))]));
        }
        if identity.summands.is_empty() {
            parts.extend(self.details(identity, &arguments));
        }
        parts.extend(ranges);
        parts.extend(search.misere.then(|| language.text("title.misere")));
        parts.extend(self.analysis.uses_symmetry().then(|| language.text("title.symmetry")));
        parts.join(&language.text("title.comma"))
    }

    /// Whether the figure starts at one vertex of a graph that names no start.
    fn is_from_a_vertex(&self) -> bool {
        self.analysis.is_whole_graph() && self.has_one_start()
    }

    /// The game's name, or those of a sum's games, each with its details.
    fn names(&self, arguments: &Arguments, has_starts: bool) -> String {
        let (identity, language) = (&self.analysis.identity, self.language);
        if identity.summands.is_empty() {
            return own_name(identity, arguments, language);
        }
        let name = |(game, mut own): (&Identity, Arguments)| {
            own.0.retain(|argument| has_starts || argument.scope == Scope::Rules);
            let (name, details) = (own_name(game, &own, language), self.details(game, &own));
            if details.is_empty() {
                name
            } else {
                format!("{name} ({})", details.join(&language.text("title.comma")))
            }
        };
        identity.games(arguments).into_iter().map(name).collect::<Vec<String>>().join(BETWEEN_PARTS)
    }

    /// What a title says of the arguments: in the game's own words, and whatever those leave out.
    fn details(&self, identity: &Identity, arguments: &Arguments) -> Vec<String> {
        let (language, mut arguments, mut parts) = (self.language, arguments.clone(), Vec::new());
        let is_translated = identity.built_in && language.code != Language::english().code;
        if let Some(code) = octal_words::code(identity, &arguments) {
            parts.extend(octal_words::name(&code, language).1);
            arguments.0.retain(|argument| argument.name != "code");
        }
        if self.analysis.search.from.is_some() {
            arguments.0.retain(|argument| argument.scope == Scope::Rules);
        }
        let key = format!("game.{}.start", identity.name);
        let phrase = identity.built_in.then(|| for_piles(language, &key, &arguments)).flatten();
        let said = if phrase.is_some() { language.slots(&key) } else { Vec::new() };
        parts.extend(phrase.filter(|phrase| !phrase.is_empty()));
        let is_unsaid = |argument: &&Argument| {
            let is_range = argument.value == ParameterValue::Words(vec![argument.name.clone()]);
            // A typed tree shows its levels.
            let is_seen = self.plan.telling == Telling::Tree && argument.name == "levels";
            let is_said = said.contains(&&*argument.name) || is_translated && is_range;
            argument.given && !is_seen && !is_said
        };
        parts.extend(arguments.0.iter().filter(is_unsaid).map(|argument| {
            let key = format!("parameter.{}", argument.name);
            if is_translated && language.template(&key, "").is_some() {
                language.say(&key, &[("value", &value_in_words(argument, language))])
            } else {
                format!("{} = {}", argument.name, argument.typed())
            }
        }));
        parts
    }
}

/// "The player to move loses when n mod 9 is 0, 2 or 4", and how sure that is.
pub fn pattern_in_words(pattern: &Pattern, name: &str, language: &Language) -> String {
    const MOST_REMAINDERS: usize = 200;
    let claim = match &pattern.claim {
        Claim::Period { period, losing } => {
            let losing =
                language.list("list.or", abridged(losing.iter().map(i64::to_string), MOST_REMAINDERS));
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
