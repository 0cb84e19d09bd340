//! Who wins, how soon, and by which moves.

use foldhash::HashSet;

use super::equilibria::equilibria;
use super::playouts::playouts;
use super::{Audience, summary};
use crate::analysis::Analysis;
use crate::base::digits::thousands;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::graph::Allowance;
use crate::present::figure::{Key, Listing, Passage, Report};
use crate::present::grundy_words;
use crate::present::numbers::{self, Numbers};
use crate::present::options::{Part, Viewpoint};
use crate::present::plan::{Solving, Values};
use crate::present::subject::Subject;
use crate::present::views::mark_key;
use crate::rules::Player;
use crate::solve::{Move, Outcome, Solved};

const MOST_MOVES_NAMED: usize = 30;
const NUMBER_COLUMNS: [&str; 5] = ["remoteness", "grundy", "value", "estimate", "winner_move"];

/// The positions that an answer has a row for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listed {
    Starts,
    /// Each with its moves.
    AllPositions,
}

pub fn answer(subject: &Subject<'_>, listed: Listed, audience: Audience) -> Result<Report> {
    if subject.options.equilibria {
        return equilibria(subject, audience);
    }
    if subject.options.playouts.is_some() {
        return playouts(subject, audience);
    }
    let all = listed == Listed::AllPositions;
    let subject = &subject.speaking_of(subject.options.viewpoint);
    subject.check_solvable()?;
    check_listed(subject, listed)?;
    subject.check_viewpoint()?;
    if subject.options.summary && !subject.has_one_start() {
        return summary::summary(subject, audience);
    }
    // Either player may face a listed position, so its mark can speak only of the one to move.
    let is_ambiguous =
        all && !subject.start.graph().has_turns() && subject.options.viewpoint == Viewpoint::First;
    let subject = &if is_ambiguous { subject.speaking_of(Viewpoint::Mover) } else { *subject };
    let mut report = Report::default();
    let is_sweep = !subject.has_one_start();
    if audience == Audience::Reader {
        report.passages.push(Passage::Heading(subject.title()));
        if !is_sweep {
            report.paragraph(in_sentences(subject)?);
        } else if subject.analysis.is_whole_graph() {
            report.paragraph(subject.verdict()?);
        }
        if !is_sweep && !all && subject.plan.values == Values::Payoffs {
            report.passages.push(Passage::Items(subject.choices(MOST_MOVES_NAMED)?));
            report.passages.extend(
                subject
                    .start
                    .reaches_tie()
                    .then(|| Passage::Paragraph(subject.language.text("equilibria.see"))),
            );
        }
    }
    if is_sweep || all || audience == Audience::Spreadsheet {
        report.passages.push(Passage::Listing(listing(subject, listed, audience)?));
    }
    if (is_sweep || all) && audience == Audience::Reader && subject.has_own_convention() {
        let key = |outcome: Outcome| mark_key(subject, subject.mark_of(outcome, Player::First));
        report.passages.push(Passage::Items(
            [Outcome::Win, Outcome::Loss].map(key).iter().filter_map(Key::in_words).collect(),
        ));
    }
    if is_sweep && audience == Audience::Reader && !subject.analysis.is_whole_graph() {
        report.passages.extend(summary::conclusions(subject));
    }
    Ok(report)
}

/// The positions that `--all` lists under each start. The vertices of a large graph are listed once in all,
/// as a list for each vertex grows with the square of their number.
pub fn all_positions<'a>(analysis: &'a Analysis) -> impl Iterator<Item = Vec<Solved<'a>>> {
    const MOST_LISTED_AGAIN: usize = 100;
    let mut listed = HashSet::default();
    analysis.results().map(move |start| {
        if !analysis.is_whole_graph() || analysis.len() <= MOST_LISTED_AGAIN {
            listed.clear();
        }
        let (mut own, mut next) = (Vec::from_iter(listed.insert(start.id).then_some(start)), 0);
        while let Some(&position) = own.get(next) {
            own.extend(position.successors().filter(|after| listed.insert(after.id)));
            next += 1;
        }
        own
    })
}

/// Each start lists its own graph or its winning moves, so a sweep can list far more than was explored.
pub fn check_listed(subject: &Subject<'_>, listed: Listed) -> Result<()> {
    let all = listed == Listed::AllPositions;
    let analysis = subject.analysis;
    if !subject.options.summary {
        let allowance = Allowance::new(&analysis.search);
        for start in analysis.results() {
            start.graph().split().map_or(Ok(()), |split| split.rehearse_listing(start.id, &allowance))?;
        }
    }
    let (limit, mut count) = (analysis.search.max_effort() / 4, 0);
    for positions in all.then(|| all_positions(analysis)).into_iter().flatten() {
        count += positions.iter().map(|position| 1 + position.successors().count()).sum::<usize>();
        if count > limit {
            return Err(Error::limit(sentence!("answer.all-passes-limit", limit = thousands(limit)))
                .advise(sentence!("answer.choose-smaller-start")));
        }
    }
    Ok(())
}

fn in_sentences(subject: &Subject<'_>) -> Result<String> {
    let (language, start) = (subject.language, subject.start);
    let mut sentences = vec![subject.verdict_naming(MOST_MOVES_NAMED)?];
    if let (Some(moves @ 1..), Some(own), Some(winner)) =
        (start.remoteness(), start.winner_move(), subject.winner())
    {
        sentences.push(language.say("answer.length", &[("n", &moves)]));
        let fillers: &[(&str, &dyn std::fmt::Display)] = &[("winner", &subject.player(winner)), ("n", &own)];
        sentences.extend((own > 0).then(|| language.sentence("answer.own-moves", fillers)));
    }
    if start.outcome() == Some(Outcome::Draw) && !start.is_finished() {
        sentences.push(subject.holding_moves(MOST_MOVES_NAMED)?);
    }
    if !subject.plan.has_graph() {
        sentences.extend(grundy_words::by_parts(start, language)?);
    } else if let Some(value) = subject.plan.shows_grundy.then(|| start.nimber()).flatten() {
        sentences.push(language.say("answer.grundy", &[("value", &value)]));
    }
    if let Some(mex) = subject.plan.shows_mex.then(|| grundy_words::mex(start)).transpose()?.flatten() {
        sentences.push(format!("{mex}."));
    }
    Ok(language.join(&sentences))
}

fn listing(subject: &Subject<'_>, listed: Listed, audience: Audience) -> Result<Listing> {
    let all = listed == Listed::AllPositions;
    let (analysis, language) = (subject.analysis, subject.language);
    let for_reader = audience == Audience::Reader;
    let scored = analysis.results().any(|start| start.is_scored());
    let wanted = [
        ("position", true),
        ("outcome", true),
        ("remoteness", !for_reader || !scored && subject.plan.has_graph()),
        (
            "grundy",
            !for_reader
                || subject
                    .options
                    .shows(Part::Grundy, analysis.is_whole_graph() || !subject.plan.has_graph()),
        ),
        ("mex", for_reader && subject.plan.shows_mex),
        ("value", !for_reader || scored),
        ("winner_move", !for_reader),
        ("can_blunder", !for_reader),
        ("best_moves", true),
        ("other_moves", all),
        (
            "exact",
            !for_reader
                && analysis.results().any(|start| {
                    start.graph().has_chance()
                        || start.valuation().score().is_some_and(|score| score.whole().is_none())
                }),
        ),
        ("payoffs", !for_reader && subject.plan.values == Values::Payoffs),
        ("estimate", subject.plan.solving == Solving::Estimated),
    ];
    let columns: Vec<&str> = wanted.iter().filter(|(_, wanted)| *wanted).map(|(column, _)| *column).collect();
    let heading = |column: &&str| {
        if for_reader { language.text(&format!("column.{column}")) } else { column.to_string() }
    };
    let plain = || analysis.sweep.axes.iter().map(|axis| axis.name.clone()).collect();
    let axes = if for_reader { subject.axis_names() } else { plain() }.into_iter();
    let mut listing = Listing::new(&axes.chain(columns.iter().map(heading)).collect::<Vec<String>>())?;
    let is_number = |column: usize| {
        let axes = &analysis.sweep.axes;
        axes.get(column)
            .map_or_else(|| NUMBER_COLUMNS.contains(&columns[column - axes.len()]), |axis| axis.is_numeric())
    };

    let mut below =
        (all && !analysis.is_whole_graph()).then(|| all_positions(analysis)).into_iter().flatten();
    for (index, start) in analysis.results().enumerate() {
        for position in below.next().unwrap_or_else(|| vec![start]) {
            let moves = if all { position.moves()? } else { position.best_moves()? };
            let swept = (0..analysis.sweep.axes.len()).map(|axis| analysis.sweep.typed_value(axis, index));
            let mex = columns.contains(&"mex").then(|| grundy_words::mex(position)).transpose()?.flatten();
            let cells = columns.iter().map(|&column| {
                let text = if column == "mex" {
                    mex.clone()
                } else {
                    cell(subject, column, position, &moves, audience)
                };
                text.unwrap_or_default()
            });
            listing.push_with_numbers(&swept.chain(cells).collect::<Vec<String>>(), is_number)?;
        }
    }
    Ok(listing)
}

fn cell(
    subject: &Subject<'_>,
    column: &str,
    position: Solved<'_>,
    moves: &[Move<'_>],
    audience: Audience,
) -> Option<String> {
    let targets = |best: bool| {
        let chosen = moves.iter().filter(|choice| choice.is_best() == best);
        chosen.map(|choice| choice.to().position()).collect::<Vec<String>>().join("; ")
    };
    Some(match column {
        "position" => position.position(),
        "outcome" if audience == Audience::Reader && subject.has_own_convention() => {
            subject.mark_of(position.outcome()?, position.first_mover()).text
        }
        "outcome" if audience == Audience::Reader => {
            subject.language.text(&format!("outcome.{}", position.outcome()?.name()))
        }
        "outcome" => position.outcome()?.name().to_owned(),
        "remoteness" => position.remoteness()?.to_string(),
        "grundy" => position.nimber()?.to_string(),
        "value" if audience == Audience::Reader => {
            Some(subject.mark(position, position.mover)).filter(|_| position.outcome().is_none())?.text
        }
        "value" => numbers::plain(position.valuation().score()?)?.to_string(),
        "exact" => position.valuation().score()?.to_string(),
        "payoffs" => Numbers::of(&position.valuation()).payoffs?.join("; "),
        "estimate" if audience == Audience::Reader => numbers::score(&position.estimate()?, subject.language),
        "estimate" => numbers::plain(&position.estimate()?)?.to_string(),
        "winner_move" => position.winner_move()?.to_string(),
        "can_blunder" => position.can_blunder()?.to_string(),
        "best_moves" => targets(true),
        _ => targets(false),
    })
}
