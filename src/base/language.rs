//! Every word of an answer or a figure, from a folder for each language.

use std::fmt::Display;
use std::sync::OnceLock;

use indexmap::IndexMap;
use serde::Deserialize;

use super::digits::grouped;
use super::error::{Error, Result};

/// A language's phrases, from a file for each topic.
macro_rules! language {
    ($code:literal, $plural:expr) => {
        language!($code, $plural, "words" "answers" "figures" "values" "equilibria" "search" "arguments" "worksheets" "online" "page" "games" "sums")
    };
    ($code:literal, $plural:expr, $($topic:literal)+) => {
        Language::new(
            $code,
            &[$(include_str!(concat!("../../templates/languages/", $code, "/", $topic, ".json"))),+],
            $plural,
        )
    };
}

static LANGUAGES: [Language; 5] = [
    language!("en", one_or_other),
    language!("ru", russian_plural),
    language!("de", one_or_other),
    language!("zh", |_| "other"),
    language!("nb", one_or_other),
];

#[derive(Debug)]
pub struct Language {
    pub code: &'static str,
    sources: &'static [&'static str],
    /// The plural form that a string of digits takes.
    plural: fn(&str) -> &'static str,
    phrases: OnceLock<IndexMap<String, Phrase>>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Phrase {
    Fixed(String),
    Plural(IndexMap<String, String>),
}

/// What goes in place of each `{name}`. The one called `n` picks the plural form.
pub type Fillers<'a> = [(&'a str, &'a dyn Display)];

fn one_or_other(digits: &str) -> &'static str {
    if digits == "1" { "one" } else { "other" }
}

fn russian_plural(digits: &str) -> &'static str {
    match digits.as_bytes() {
        [.., b'1', _] => "other",
        [.., b'1'] => "one",
        [.., b'2'..=b'4'] => "few",
        _ => "other",
    }
}

impl Language {
    const fn new(
        code: &'static str,
        sources: &'static [&'static str],
        plural: fn(&str) -> &'static str,
    ) -> Self {
        Self { code, sources, plural, phrases: OnceLock::new() }
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn codes() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|language| language.code)
    }

    pub fn named(code: &str) -> Result<&'static Self> {
        let known = LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code));
        known.ok_or_else(|| Error::unknown("language", code, Self::codes()))
    }

    fn phrases(&self) -> &IndexMap<String, Phrase> {
        let read = |source: &&str| -> IndexMap<String, Phrase> {
            serde_json::from_str(source).expect("a test reads every language that is compiled in")
        };
        self.phrases.get_or_init(|| self.sources.iter().flat_map(read).collect())
    }

    /// The phrase as it stands in the file, in the form that suits `count`.
    pub fn template(&self, key: &str, count: &str) -> Option<&str> {
        match self.phrases().get(key)? {
            Phrase::Fixed(text) => Some(text),
            Phrase::Plural(forms) => {
                let is_rounded = count.contains(['e', '×', '∞', '.']);
                let digits: String = count.chars().filter(char::is_ascii_digit).collect();
                let form = if is_rounded { "other" } else { (self.plural)(&digits) };
                forms.get(form).or_else(|| forms.get("other")).map(String::as_str)
            }
        }
    }

    /// The names that a phrase has a `{name}` for.
    pub fn slots(&self, key: &str) -> Vec<&str> {
        let pieces = self.template(key, "").into_iter().flat_map(|template| template.split('{').skip(1));
        pieces.filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
    }

    pub fn text(&self, key: &str) -> String {
        self.say(key, &[])
    }

    /// A count with its noun, such as "29 nodes".
    pub fn count(&self, key: &str, count: impl Display) -> String {
        self.say(key, &[("n", &self.number(count))])
    }

    /// Fills in the phrase in one pass, so that braces in users' text stay as they are.
    pub fn say(&self, key: &str, fillers: &Fillers<'_>) -> String {
        let filler =
            |name: &str| fillers.iter().find(|(known, _)| *known == name).map(|(_, text)| text.to_string());
        let template = self.template(key, &filler("n").unwrap_or_default());
        debug_assert!(template.is_some(), "{} lacks the phrase {key}", self.code);
        let (mut text, mut rest) = (String::new(), template.unwrap_or(key));
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
        {
            text.push_str(before);
            text.push_str(&filler(name).unwrap_or_else(|| format!("{{{name}}}")));
            rest = after;
        }
        text + rest
    }

    /// The same as a sentence, which may begin with a player's name.
    pub fn sentence(&self, key: &str, fillers: &Fillers<'_>) -> String {
        capitalised(&self.say(key, fillers))
    }

    /// A count as a reader likes it: with its thousands apart, or as a power of ten.
    pub fn number(&self, count: impl Display) -> String {
        let plain = count.to_string();
        let decimal = |text: &str| text.replace('.', &self.text("number.decimal"));
        match plain.split_once('e') {
            _ if plain == "infinite" => "∞".to_owned(),
            Some((mantissa, exponent)) => format!("{}×10{}", decimal(mantissa), superscript(exponent)),
            None if plain.contains('.') => decimal(&plain),
            None if plain.len() > 3 => grouped(&plain, &self.text("number.thousands")),
            None => plain,
        }
    }

    /// "a, b or c", with the conjunction `list.or` or `list.and`.
    pub fn list<T: Display>(&self, conjunction: &str, items: impl IntoIterator<Item = T>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        // Positions such as 3,7 would run together with mere commas between them.
        let is_bare = |item: &String| item.contains(',') && !item.starts_with('(');
        let comma = if items.iter().any(is_bare) { "list.semicolon" } else { "list.comma" };
        if items.is_empty() {
            last
        } else {
            self.say(conjunction, &[("a", &items.join(&self.text(comma))), ("b", &last)])
        }
    }

    /// Sentences one after the other.
    pub fn join(&self, sentences: &[String]) -> String {
        sentences.join(&self.text("list.sentences"))
    }

    /// The phrases whose keys begin with `prefix`, without it.
    pub fn section(&self, prefix: &str) -> IndexMap<&str, String> {
        self.phrases().keys().filter_map(|key| Some((key.strip_prefix(prefix)?, self.text(key)))).collect()
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

pub fn superscript(number: &str) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.chars().map(|digit| digit.to_digit(10).map_or(digit, |digit| DIGITS[digit as usize])).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn placeholders(text: &str) -> BTreeSet<&str> {
        text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
    }

    #[test]
    fn every_language_has_every_phrase_with_the_same_placeholders() {
        let english = Language::english();
        assert!(english.phrases().len() > 200);
        for language in &LANGUAGES {
            let keys = |language: &'static Language| language.phrases().keys().collect::<BTreeSet<_>>();
            let (own, all) = (keys(language), keys(english));
            assert_eq!(
                own.symmetric_difference(&all).collect::<Vec<_>>(),
                [] as [&&String; 0],
                "{}",
                language.code
            );
            for (key, phrase) in language.phrases() {
                let expected = placeholders(english.template(key, "5").unwrap());
                assert_eq!(
                    placeholders(language.template(key, "5").unwrap()),
                    expected,
                    "{} {key}",
                    language.code
                );
                if let Phrase::Plural(forms) = phrase {
                    for count in ["1", "2", "5"] {
                        assert!(
                            forms.contains_key((language.plural)(count)),
                            "{} {key} {count}",
                            language.code
                        );
                    }
                    assert!(forms.values().all(|form| placeholders(form).is_subset(&expected)), "{key}");
                }
            }
        }
    }

    #[test]
    fn each_language_is_in_its_own_script() {
        for language in &LANGUAGES {
            for (key, phrase) in language.phrases() {
                let Phrase::Fixed(text) = phrase else { continue };
                let has =
                    |script: std::ops::RangeInclusive<char>| text.chars().any(|it| script.contains(&it));
                assert!(language.code == "zh" || !has('一'..='鿿'), "{} {key}", language.code);
                assert!(language.code == "ru" || !has('а'..='я'), "{} {key}", language.code);
            }
        }
    }

    #[test]
    fn russian_plurals_follow_the_last_digits() {
        let russian = Language::named("ru").unwrap();
        let counted = [1, 2, 5, 11, 12, 21, 24, 111].map(|n| russian.count("count.positions", n));
        let expected = [
            "1 позиция",
            "2 позиции",
            "5 позиций",
            "11 позиций",
            "12 позиций",
            "21 позиция",
            "24 позиции",
            "111 позиций",
        ];
        assert_eq!(counted, expected);
    }

    #[test]
    fn braces_in_a_name_are_not_placeholders() {
        let sentence = Language::english().say("verdict.loss", &[("winner", &"{loser}"), ("loser", &"Bo")]);
        assert_eq!(sentence, "{loser} wins, whatever Bo does.");
    }
}
