//! The list of built-in games, and one game's rules and parameters.

use super::Audience;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::present::figure::{Listing, Passage, Report};
use crate::present::statement::{fill, rules_in_words};
use crate::present::wording::own_name;
use crate::rules::Parameter;
use crate::sources::Rules;

pub fn about(rules: &Rules, language: &Language) -> Vec<String> {
    rules_in_words(&rules.identity, &rules.defaults(), false, language)
}

pub fn meaning(rules: &Rules, parameter: &Parameter, language: &Language) -> String {
    let key = format!("game.{}.parameter.{}", rules.name(), parameter.name);
    if rules.identity.built_in { language.text(&key) } else { String::new() }
}

pub fn catalogue(language: &Language, audience: Audience) -> Result<Report> {
    let mut listing =
        Listing::new(&["game", "parameters", "rules"].map(|key| language.text(&format!("column.{key}"))))?;
    for rules in Rules::built_in() {
        let typed: Vec<String> =
            rules.defaults().0.iter().map(|it| format!("{}={}", it.name, it.typed())).collect();
        listing.push(&[
            rules.name(),
            &typed.join(" "),
            &language.text(&format!("game.{}.summary", rules.name())),
        ])?;
    }
    let mut report = Report::of(vec![Passage::Listing(listing)]);
    if audience == Audience::Reader {
        report.paragraph(language.text("games.more"));
    }
    Ok(report)
}

pub fn description(rules: &Rules, language: &Language) -> Result<Report> {
    let (name, built_in) = (rules.name(), rules.identity.built_in);

    let mut report =
        Report::of(vec![Passage::Heading(own_name(&rules.identity, &rules.defaults(), language))]);
    report.passages.extend(about(rules, language).into_iter().map(Passage::Paragraph));
    if built_in {
        report.paragraph(language.text(&format!("game.{name}.position")));
        let estimate = fill(language, &format!("game.{name}.estimate"), &rules.defaults());
        report.passages.extend(estimate.map(Passage::Paragraph));
    }
    let columns = &["parameter", "default", "meaning"][..if built_in { 3 } else { 2 }];
    let mut listing =
        Listing::new(&columns.iter().map(|key| language.text(&format!("column.{key}"))).collect::<Vec<_>>())?;
    let defaults = rules.defaults();
    for parameter in rules.parameters() {
        let default = defaults.0.iter().find(|argument| argument.name == parameter.name).map(|it| it.typed());
        listing.push(&[
            &parameter.name,
            &default.unwrap_or_default(),
            &meaning(rules, parameter, language),
        ])?;
    }
    report.passages.extend((!rules.parameters().is_empty()).then_some(Passage::Listing(listing)));
    Ok(report)
}
