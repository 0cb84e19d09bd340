//! The pure equilibria of each start: by outcome for a reader, and one by one as rows and as JSON.

use indexmap::IndexMap;
use serde::Serialize;

use super::Audience;
use crate::base::error::Result;
use crate::base::fraction::Fraction;
use crate::present::figure::{Listing, Passage, Report};
use crate::present::strategies::Strategies;
use crate::present::subject::Subject;
use crate::solve::equilibria::{Equilibrium, Threat};

/// More than these are a table with a row for each outcome.
const MOST_LISTED: usize = 10;
const MOST_OUTCOMES: usize = 15;
const MOST_PERFECT: usize = 3;

/// Each with its number, from 1.
type Numbered<'a> = Vec<(usize, &'a Equilibrium)>;

pub fn equilibria(subject: &Subject<'_>, audience: Audience) -> Result<Report> {
    let (sweep, mut passages) = (&subject.analysis.sweep, Vec::new());
    for (index, subject) in subject.each_start().enumerate() {
        let strategies = Strategies::new(&subject)?;
        let found = strategies.equilibria()?;
        if audience == Audience::Reader {
            passages.extend(in_words(&strategies, &found)?);
            continue;
        }
        if index == 0 {
            let for_each =
                |column: &'static str| (1..=strategies.game.players()).map(move |n| format!("{column}_{n}"));
            let header = (sweep.axes.iter().map(|axis| axis.name.clone()).chain(["equilibrium".to_owned()]))
                .chain(for_each("strategy").chain(for_each("payoff")))
                .chain(["subgame_perfect", "subgame", "threat"].map(str::to_owned));
            passages.push(Passage::Listing(Listing::new(&Vec::from_iter(header))?));
        }
        if let Some(Passage::Listing(listing)) = passages.last_mut() {
            add_rows(listing, &strategies, &found)?;
        }
    }
    Ok(Report { passages, is_folded: true })
}

fn add_rows(listing: &mut Listing, strategies: &Strategies<'_>, found: &[Equilibrium]) -> Result<()> {
    let (Subject { analysis, index, .. }, players) = (strategies.subject, strategies.game.players());
    let swept =
        Vec::from_iter((0..analysis.sweep.axes.len()).map(|axis| analysis.sweep.typed_value(axis, index)));
    for (number, Equilibrium { profile, payoffs, threat }) in (1..).zip(found) {
        let row = (swept.iter().cloned().chain([format!("{number}")]))
            .chain((0..players).map(|seat| strategies.strategy(*profile, seat)))
            .chain(payoffs.iter().map(Fraction::to_string))
            .chain([threat.is_none().to_string()])
            .chain(threat.iter().flat_map(|it| {
                [strategies.way_to(it.subgame), strategies.move_at(*profile, it.set).to_owned()]
            }));
        let is_number = |column: usize| {
            column <= swept.len() || (players + 1..=2 * players).contains(&(column - swept.len()))
        };
        listing.push_with_numbers(&Vec::from_iter(row), is_number)?;
    }
    Ok(())
}

fn in_words(strategies: &Strategies<'_>, found: &[Equilibrium]) -> Result<Vec<Passage>> {
    let (subject, language) = (&strategies.subject, strategies.subject.language);
    let mut sentences = vec![strategies.summary(found)];
    if found.is_empty() {
        let game = Some(subject.analysis.identity.typed.as_str())
            .filter(|name| !name.is_empty() && !name.contains([' ', '[', '{']));
        let command = format!("gametree draw {} -o game.efg", game.unwrap_or("GAME"));
        let gambit = Passage::Paragraph(language.say("equilibria.gambit", &[("command", &command)]));
        return Ok(vec![Passage::Heading(subject.title()), Passage::Paragraph(sentences.remove(0)), gambit]);
    }
    sentences.extend(strategies.orders());
    let mut passages = vec![Passage::Heading(subject.title()), Passage::Paragraph(language.join(&sentences))];
    let mut outcomes: IndexMap<&[Fraction], Numbered<'_>> = IndexMap::new();
    (1..).zip(found).for_each(|(number, own)| outcomes.entry(&own.payoffs).or_default().push((number, own)));
    outcomes.sort_by_cached_key(|_, own| own.iter().all(|(_, it)| it.threat.is_some()));
    let line = |&(number, own): &(usize, &Equilibrium)| {
        let named = language
            .say("equilibria.one", &[("number", &number), ("profile", &strategies.profile(own.profile))]);
        language.join(&[named, strategies.standing(own)])
    };
    if found.len() <= MOST_LISTED {
        for (payoffs, own) in &outcomes {
            passages.push(Passage::Paragraph(
                language.say("equilibria.outcome", &[("payoffs", &strategies.outcome(payoffs))]),
            ));
            passages.push(Passage::Items(own.iter().map(line).collect()));
        }
        return Ok(passages);
    }
    let perfect: Numbered<'_> =
        (1..).zip(found).filter(|(_, it)| it.threat.is_none()).take(MOST_PERFECT).collect();
    passages.push(Passage::Items(perfect.iter().map(line).collect()));
    passages.push(Passage::Listing(by_outcome(strategies, &outcomes)?));
    passages.push(Passage::Paragraph(language.text("equilibria.all-in-csv")));
    Ok(passages)
}

fn by_outcome(
    strategies: &Strategies<'_>,
    outcomes: &IndexMap<&[Fraction], Numbered<'_>>,
) -> Result<Listing> {
    let language = strategies.subject.language;
    let header = ["legend.payoffs", "column.equilibria", "column.perfect", "column.threat"];
    let mut listing = Listing::new(&header.map(|key| language.text(key)))?;
    for (payoffs, own) in outcomes.iter().take(MOST_OUTCOMES) {
        let example = own.iter().find_map(|(number, it)| {
            let Threat { subgame, set, .. } = it.threat?;
            let [name, way] = [strategies.move_at(it.profile, set), &strategies.way_to(subgame)]
                .map(|name| language.say("verdict.quoted", &[("name", &name)]));
            Some(
                language
                    .say("equilibria.short-threat", &[("number", number), ("move", &name), ("way", &way)]),
            )
        });
        let perfect = own.iter().filter(|(_, it)| it.threat.is_none()).count();
        listing.push(&[
            strategies.outcome(payoffs),
            language.number(own.len()),
            language.number(perfect),
            example.unwrap_or_default(),
        ])?;
    }
    if outcomes.len() > MOST_OUTCOMES {
        listing.push(&["…"])?;
    }
    Ok(listing)
}

#[derive(Serialize)]
pub struct EquilibriumData<'a> {
    strategies: Vec<Vec<&'a str>>,
    payoffs: Vec<String>,
    subgame_perfect: bool,
    threat: Option<ThreatData<'a>>,
}

#[derive(Serialize)]
struct ThreatData<'a> {
    subgame: String,
    player: usize,
    r#move: &'a str,
    better: &'a str,
}

pub fn data<'a>(strategies: &'a Strategies<'_>, own: &Equilibrium) -> EquilibriumData<'a> {
    EquilibriumData {
        strategies: (0..strategies.game.players()).map(|seat| strategies.moves(own.profile, seat)).collect(),
        payoffs: own.payoffs.iter().map(Fraction::to_string).collect(),
        subgame_perfect: own.threat.is_none(),
        threat: own.threat.map(|Threat { subgame, set, better, .. }| ThreatData {
            subgame: strategies.positions[subgame].position(),
            player: strategies.game.sets[set].seat + 1,
            r#move: strategies.move_at(own.profile, set),
            better: strategies.move_at(better, set),
        }),
    }
}
