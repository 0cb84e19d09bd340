//! Reads a sum of games, and decides whether a request is answered by parts, by a search or from the graph.

use super::command::{Command, Request};
use super::declaration::Settings;
use super::{typos, unused};
use crate::base::error::{Error, Result};
use crate::base::message::{Hint, Message};
use crate::base::option::{Change, option};
use crate::base::sentence::sentence;
use crate::graph::Exploring;
use crate::present::views::PartsSuffice;
use crate::sources::Rules;

const PLUS: &str = "+";

/// The game that the request names, which may be a sum.
pub fn open(
    request: &Request,
    settings: &Settings,
    find: impl Fn(&str) -> Result<Rules>,
) -> Result<Option<Rules>> {
    if !request.game.iter().any(|word| word == PLUS) {
        let rules = request.game.first().map(|name| find(name)).transpose()?;
        rules.iter().try_for_each(|rules| typos::check_parameters(request, rules))?;
        return Ok(rules);
    }
    let (mut games, mut at) = (Vec::new(), 0);
    for words in request.game.split(|word| word == PLUS) {
        let name = words.first().filter(|name| !is_parameter(name)).ok_or_else(|| {
            Error::input(sentence!("parts.lone-stands-between")).advise(sentence!("parts.write-sum-nim"))
        })?;
        let (rules, own) = (find(name)?, at..at + words.len());
        typos::check_parameters(&Request { game: words.to_vec(), ..request.clone() }, &rules)
            .map_err(|error| error.revised(|hint| Some(within_sum(hint, &request.game, own.clone()))))?;
        games.push((rules, words[1..].iter().map(String::as_str).collect()));
        at += words.len() + 1;
    }
    Rules::sum(games, settings.search.max_positions).map(Some)
}

fn is_parameter(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, value)| {
        name.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign))
            && !value.ends_with(char::is_alphabetic)
    })
}

/// Advice on one game's words, as advice on all of them.
fn within_sum(mut hint: Hint, all: &[String], own: std::ops::Range<usize>) -> Hint {
    for change in &mut hint.changes {
        if let Change::Game(words) = change {
            *words = [&all[..own.start], words, &all[own.end..]].concat();
        }
    }
    hint
}

/// The words that are the game's parameters. A sum has its own already.
pub fn parameters<'a>(request: &'a Request, rules: &Rules) -> Vec<&'a str> {
    request.game[1..].iter().map(String::as_str).filter(|_| rules.identity.summands.is_empty()).collect()
}

/// Settles how the game is solved. Grundy values say who wins and by which move, and nothing of the
/// positions further on, so whatever shows those explores the whole. It returns a note where that
/// goes against the request.
pub fn plan(command: Command, rules: &Rules, settings: &mut Settings) -> Result<Option<Message>> {
    let (search, is_asked) = (&settings.search, settings.search.by_parts);
    let is_plain = !search.misere && search.horizon.is_none();
    if is_asked && !is_plain && !rules.prefers_parts {
        let (name, why) = if search.misere {
            ("misere", sentence!("parts.grundy-values-not"))
        } else {
            ("horizon", sentence!("parts.grundy-value-needs"))
        };
        return Err(Error::input(sentence!("parts.parts-not-go", option = option(name), why)).advise(Hint {
            sentence: sentence!("parts.explore-whole-game"),
            changes: vec![Change::Remove("by-parts")],
        }));
    }
    let is_wanted = is_plain && (is_asked || rules.prefers_parts);
    let is_one_sum = rules.fixed_sweep.as_ref().is_some_and(|sweep| sweep.len() == 1);
    let options = &settings.style.options;
    let suffices = match command {
        Command::Solve => !settings.all && !options.equilibria && options.playouts.is_none(),
        Command::Draw => settings.style.shown().iter().all(|view| match view.spec().by_parts {
            PartsSuffice::No => false,
            PartsSuffice::Yes => true,
            PartsSuffice::UnlessOneSum => !is_one_sum,
        }),
        Command::Worksheet => settings.worksheet.needs_only_parts(),
        _ => false,
    };
    let counts_parts = is_wanted && command == Command::Count;
    (settings.search.by_parts, settings.search.counts_parts) = (is_wanted && suffices, counts_parts);
    settings.search.exploring = exploring(command, settings);
    let is_unused = is_asked && !settings.search.by_parts && !counts_parts;
    Ok(is_unused.then(|| unused::note("by-parts", sentence!("parts.needs-whole-game"))))
}

/// What may take the place of a graph that is too large.
fn exploring(command: Command, settings: &Settings) -> Exploring {
    let Settings { search, style, .. } = settings;
    let first_moves = style.shown().iter().try_fold(0, |most, view| Some(view.spec().first_moves?.max(most)));
    match command {
        _ if search.by_parts => Exploring::Whole,
        Command::Draw => first_moves.map_or(Exploring::Whole, Exploring::OrFirstMoves),
        Command::Solve if style.options.playouts.is_some() => Exploring::OrFirstMoves(1),
        Command::Solve if search.horizon.is_some() && !settings.all && !style.options.equilibria => {
            Exploring::OrSearch
        }
        _ => Exploring::Whole,
    }
}
