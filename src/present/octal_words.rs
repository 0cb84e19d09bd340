//! An octal game's name and rules, read off its code.

use crate::base::language::Language;
use crate::rules::{Arguments, OctalCode};
use crate::sources::Identity;

/// The code, if this is the built-in octal game.
pub fn code(identity: &Identity, arguments: &Arguments) -> Option<OctalCode> {
    (identity.built_in && identity.name == "octal").then(|| OctalCode::of(arguments).ok()).flatten()
}

/// "Kayles" with "octal code 0.77", or just "Octal game 0.6" for one without a name.
pub fn name(code: &OctalCode, language: &Language) -> (String, Option<String>) {
    let (own, with_code) = (format!("octal.name.{code}"), |key: &str| language.say(key, &[("code", code)]));
    if language.template(&own, "").is_some() {
        (language.text(&own), Some(with_code("octal.code")))
    } else {
        (with_code("octal.name"), None)
    }
}

/// The moves that the code allows.
pub fn rules(code: &OctalCode, language: &Language) -> String {
    let mut sentences = vec![language.text("game.octal.rules")];
    // Amounts with one digit share a sentence.
    let mut amounts: indexmap::IndexMap<u8, Vec<u64>> = indexmap::IndexMap::new();
    for (amount, digit) in code.digits() {
        match amount {
            0 => sentences.push(language.text("octal.split")),
            _ => amounts.entry(digit).or_default().push(amount),
        }
    }
    for (digit, amounts) in amounts {
        let amounts = language.list("list.or", amounts);
        sentences.push(language.say(&format!("octal.digit.{digit}"), &[("amounts", &amounts)]));
    }
    sentences.extend((sentences.len() == 1).then(|| language.text("octal.no-moves")));
    language.join(&sentences)
}
