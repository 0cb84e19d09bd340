//! What a sweep comes to, without its rows: in words, as a table and as JSON.

use std::collections::BTreeMap;

use serde_json::json;

use super::Audience;
use super::groups::{Mistake, StartClass, compact, groups, totals};
use crate::analysis::Analysis;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::present::figure::{Listing, Passage, Report};
use crate::present::grundy_words::period_in_words;
use crate::present::subject::Subject;
use crate::present::wording::pattern_in_words;
use crate::rules::Player;

/// In words, the wins on this move or later share a line. A long game would have thousands.
const LATE_MOVE: u32 = 20;
/// By parts a sweep can be very long, and it is the period that is asked for. Past this, words give the first starts.
const MOST_BY_PARTS: usize = 500;

/// The summary alone.
pub fn summary(subject: &Subject<'_>, audience: Audience) -> Result<Report> {
    let passages = match audience {
        Audience::Spreadsheet => vec![Passage::Listing(listing(subject.analysis)?)],
        Audience::Reader => [vec![Passage::Heading(subject.title())], conclusions(subject)].concat(),
    };
    Ok(Report { passages, is_folded: true })
}

/// The groups of starts in words, and the pattern.
pub fn conclusions(subject: &Subject<'_>) -> Vec<Passage> {
    let (analysis, language) = (subject.analysis, subject.language);
    let axes = subject.axis_names();
    let names = language.list("list.and", &axes);
    let heading = if names.is_empty() { "group.heading.starts" } else { "group.heading" };
    let (mut results, mut mistakes) = (Vec::new(), Vec::new());
    for (group, starts) in with_late_wins_joined(groups(analysis)) {
        if group == StartClass::Losing && !subject.plan.has_graph() {
            continue;
        }
        if group <= StartClass::Losing {
            results.push(line(subject, &group, &starts));
            continue;
        }
        // These sentences name the player who begins, who need not be the same in all starts.
        let (of_first, of_second): (Vec<usize>, Vec<usize>) =
            starts.iter().partition(|&&start| analysis.start(start).first_mover() == Player::First);
        mistakes.extend(
            [of_first, of_second].iter().filter(|own| !own.is_empty()).map(|own| line(subject, &group, own)),
        );
    }
    let mut passages =
        vec![Passage::Paragraph(language.say(heading, &[("names", &names)])), Passage::Items(results)];
    if !mistakes.is_empty() {
        passages
            .extend([Passage::Paragraph(language.text("group.heading.mistakes")), Passage::Items(mistakes)]);
    }
    if let Some(pattern) = analysis.pattern() {
        passages.push(Passage::Paragraph(pattern_in_words(&pattern, &axes[0], language)));
    }
    if let Some(pattern) = subject.plan.shows_grundy.then(|| analysis.grundy_pattern()).flatten() {
        passages.push(Passage::Paragraph(period_in_words(&pattern, &axes[0], language)));
    }
    passages
}

fn with_late_wins_joined(groups: BTreeMap<StartClass, Vec<usize>>) -> BTreeMap<StartClass, Vec<usize>> {
    let mut joined: BTreeMap<StartClass, Vec<usize>> = BTreeMap::new();
    for (mut group, starts) in groups {
        if let StartClass::Won { own_move, .. } = &mut group {
            *own_move = LATE_MOVE.min(*own_move);
        }
        joined.entry(group).or_default().extend(starts);
    }
    joined.values_mut().for_each(|starts| starts.sort_unstable());
    joined
}

fn line(subject: &Subject<'_>, group: &StartClass, starts: &[usize]) -> String {
    let language = subject.language;
    let mover = subject.analysis.start(starts[0]).first_mover();
    let mut count = language.say("count.starts", &[("n", &starts.len())]);
    if let Some((least, greatest)) = totals(subject.analysis, starts) {
        let key = if least == greatest { "group.total" } else { "group.totals" };
        count = language.say(key, &[("count", &count), ("least", &least), ("greatest", &greatest)]);
    }
    let values = if !subject.plan.has_graph() && starts.len() > MOST_BY_PARTS {
        format!("{}, …", compact(subject.analysis, &starts[..MOST_BY_PARTS / 5]))
    } else {
        compact(subject.analysis, starts)
    };
    language
        .say("group.line", &[("group", &name(subject, group, mover)), ("values", &values), ("count", &count)])
}

fn name(subject: &Subject<'_>, group: &StartClass, mover: Player) -> String {
    let language = subject.language;
    let with_players = |key: &str| {
        language.say(key, &[("first", &subject.player(mover)), ("second", &subject.player(mover.other()))])
    };
    match group {
        &StartClass::Won { own_move, by_second, is_over } => {
            let player = subject.short_name(if by_second { Player::Second } else { Player::First });
            let key = match own_move {
                0 if is_over => "group.over",
                0 => "group.unmoved",
                LATE_MOVE => "group.won-late",
                _ => "group.won",
            };
            language.say(key, &[("player", &player), ("n", &own_move)])
        }
        &StartClass::WonByParts { by_second } => {
            subject.short_name(if by_second { Player::Second } else { Player::First })
        }
        StartClass::Score(score) => language.say("group.score", &[("score", score)]),
        StartClass::Payoffs(payoffs) => {
            language.say("group.payoffs", &[("payoffs", &exact(payoffs).join(", "))])
        }
        StartClass::Estimate(estimate) => language.say("group.estimate", &[("estimate", estimate)]),
        StartClass::Draw => language.text("outcome.draw"),
        StartClass::Unknown => language.text("outcome.unknown"),
        StartClass::Losing => language.text("group.losing"),
        StartClass::Mistake(Mistake::Fatal) => with_players("group.fatal"),
        StartClass::Mistake(Mistake::AllowsWin) => with_players("group.allows-win"),
        StartClass::Mistake(Mistake::WinsAfterError) => with_players("group.wins-after-error"),
    }
}

fn exact(numbers: &[Fraction]) -> Vec<String> {
    numbers.iter().map(Fraction::to_string).collect()
}

/// What says which group this is, in JSON and CSV.
fn fields(group: &StartClass) -> serde_json::Value {
    match group {
        StartClass::Won { own_move, by_second, .. } => {
            json!({"class": "won", "winner": if *by_second { "second" } else { "first" }, "winner_move": own_move})
        }
        StartClass::WonByParts { by_second } => {
            json!({"class": "won", "winner": if *by_second { "second" } else { "first" }, "winner_move": null})
        }
        StartClass::Score(score) => json!({"class": "score", "exact": score.to_string()}),
        StartClass::Payoffs(payoffs) => json!({"class": "payoffs", "payoffs": exact(payoffs)}),
        StartClass::Estimate(estimate) => json!({"class": "estimate", "exact": estimate.to_string()}),
        StartClass::Draw => json!({"class": "draw"}),
        StartClass::Unknown => json!({"class": "unknown"}),
        StartClass::Losing => json!({"class": "losing"}),
        StartClass::Mistake(Mistake::Fatal) => json!({"class": "has_fatal_move"}),
        StartClass::Mistake(Mistake::AllowsWin) => json!({"class": "can_allow_win"}),
        StartClass::Mistake(Mistake::WinsAfterError) => json!({"class": "wins_after_error"}),
    }
}

/// The groups for JSON. A start is its swept number, a list of several, or else its position.
pub fn classes(analysis: &Analysis) -> impl Iterator<Item = serde_json::Value> {
    let sweep = &analysis.sweep;
    let value = move |axis: usize, start: usize| match sweep.axes[axis].is_numeric() {
        true => json!(sweep.value(axis, start)),
        false => json!(sweep.typed_value(axis, start)),
    };
    let start = move |&start: &usize| match sweep.axes.len() {
        0 => json!(analysis.start(start).position()),
        1 => value(0, start),
        axes => (0..axes).map(|axis| value(axis, start)).collect(),
    };
    let class = move |(group, starts): (StartClass, Vec<usize>)| {
        let mut class = fields(&group);
        class["count"] = starts.len().into();
        if let Some((least, greatest)) = totals(analysis, &starts) {
            class["least_total"] = i64::try_from(least).ok().into();
            class["greatest_total"] = i64::try_from(greatest).ok().into();
        }
        class["starts"] = starts.iter().map(start).collect();
        class
    };
    groups(analysis).into_iter().map(class)
}

fn listing(analysis: &Analysis) -> Result<Listing> {
    const FIELDS: [&str; 5] = ["class", "winner", "winner_move", "exact", "payoffs"];
    let mut listing =
        Listing::new(&[&FIELDS[..], &["count", "least_total", "greatest_total", "starts"]].concat())?;
    for (group, starts) in groups(analysis) {
        let fields = fields(&group);
        let mut row: Vec<String> = Vec::from(FIELDS.map(|field| match &fields[field] {
            serde_json::Value::Null => String::new(),
            value => value.to_string().replace(['"', '[', ']'], "").replace(',', "; "),
        }));
        row.push(starts.len().to_string());
        row.extend(match totals(analysis, &starts) {
            Some((least, greatest)) => [least.to_string(), greatest.to_string()],
            None => [String::new(), String::new()],
        });
        row.push(compact(analysis, &starts));
        listing.push(&row)?;
    }
    Ok(listing)
}
