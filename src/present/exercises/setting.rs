//! How a sheet tells the game: its rules, and the start of an exercise.

use super::exercise::{is_pictured, serves_as_name};
use super::task::Task;
use super::young;
use crate::analysis::Analysis;
use crate::base::error::Result;
use crate::base::text::shortened;
use crate::present::naming::letters;
use crate::present::plan::{Telling, Values};
use crate::present::statement::{position_in_words, rules_in_words, value_in_words};
use crate::present::subject::Subject;
use crate::rules::{BOARD_SIDES, Player, Scope};
use crate::solve::Outcome;
use crate::sources::Identity;

const LONGEST_RULES: usize = 2000;

/// From what a pupil knows the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GivenAs {
    Words,
    /// A figure with every move. All of a variant's exercises are then about that one figure.
    Figure,
}

/// Whether no words could tell the game: it is data, or its positions have no names.
pub fn needs_figure(subject: &Subject<'_>) -> Result<bool> {
    Ok(subject.plan.telling != Telling::Words || is_nameless(subject)?)
}

pub fn has_rules_in_words(analysis: &Analysis) -> bool {
    let has_own = |game: &Identity| game.built_in || !game.description.trim().is_empty();
    let games = &analysis.identity.summands;
    has_own(&analysis.identity) || !games.is_empty() && games.iter().all(|(game, _)| has_own(game))
}

fn is_nameless(subject: &Subject<'_>) -> Result<bool> {
    let label = subject.start.graph().label(subject.start.id)?;
    Ok(label.is_some_and(|label| label.trim().is_empty()) && !subject.has_boards()?)
}

/// Whether the game ends just when a player cannot move, and that player loses.
pub fn is_normal_play(subject: &Subject<'_>) -> bool {
    let (start, graph) = (subject.start, subject.start.graph());
    let mut ends = graph.ids().filter(|&id| graph.is_finished(id));
    !graph.has_turns() && ends.all(|id| start.later(id, 0).outcome() == Some(Outcome::Loss))
}

/// The paragraph of rules. Unless `is_fixed`, the exercises differ in their rules, and each says in what.
pub fn rules(subject: &Subject<'_>, tasks: &[Task], given_as: GivenAs, is_fixed: bool) -> Option<String> {
    let (analysis, language) = (subject.analysis, subject.language);
    let (identity, search) = (&analysis.identity, &analysis.search);
    let mut arguments = subject.arguments();
    for (axis, letter) in letters(analysis).iter().enumerate() {
        if !is_fixed && analysis.sweep.axes[axis].scope == Scope::Rules {
            let letter = board_side(subject, axis).map_or(&**letter, |side| ["m", "n"][side]);
            analysis.sweep.name_axis(&mut arguments, axis, letter);
        }
    }
    let mut sentences =
        rules_in_words(identity, &arguments, search.misere && given_as == GivenAs::Words, language);
    // A rule file's comment may go on to give the solution away.
    sentences.truncate(usize::from(!identity.built_in || given_as == GivenAs::Words));
    sentences.iter_mut().for_each(|paragraph| *paragraph = shortened(paragraph, LONGEST_RULES));
    if given_as == GivenAs::Figure {
        sentences.extend(how_to_read(subject, tasks));
    } else if !identity.built_in && identity.summands.iter().all(|(game, _)| !game.built_in) {
        // Its words cannot know the values of its parameters.
        let is_told_later =
            |name: &str| !is_fixed && analysis.sweep.axes.iter().any(|axis| axis.name == name);
        let own = arguments.0.iter().filter(|it| it.scope == Scope::Rules && !is_told_later(&it.name));
        let settings =
            own.map(|argument| format!("{} = {}", argument.name, value_in_words(argument, language)));
        sentences.extend(here(subject, settings.collect()).map(|text| shortened(&text, LONGEST_RULES)));
    }
    if subject.options.players.is_some() && subject.plan.telling != Telling::Tree && has_one_opener(analysis)
    {
        let first = subject.start.first_mover();
        let names = [("first", subject.player(first)), ("second", subject.player(first.other()))];
        sentences.push(
            language.sentence("worksheet.players", &names.each_ref().map(|(key, name)| (*key, name as _))),
        );
    }
    let is_spelt = given_as == GivenAs::Words && !is_pictured(subject) && !young::has_matches(subject);
    sentences.extend(position_in_words(identity, &arguments, language).filter(|_| is_spelt));
    sentences.extend(search.symmetry.then(|| language.text("worksheet.symmetry")));
    sentences.extend(search.horizon.map(|moves| language.count("worksheet.horizon", moves)));
    sentences.extend(search.count_fatal_move.then(|| language.text("worksheet.fatal-move")));
    (!sentences.is_empty()).then(|| language.say("worksheet.rules", &[("rules", &language.join(&sentences))]))
}

fn how_to_read(subject: &Subject<'_>, tasks: &[Task]) -> Vec<String> {
    let language = subject.language;
    let [first, second] = [Player::First, Player::Second].map(|player| subject.turn_caption(player));
    let say = |key: &str| language.say(key, &[("first", &first), ("second", &second)]);
    let is_normal = !subject.has_numbers() && is_normal_play(subject);
    // The rule for ties belongs to backward induction, and would rule equilibria out.
    let is_strategic = tasks.iter().any(|task| matches!(task, Task::Matrix | Task::Equilibria));
    let mut sentences = vec![say(match subject.plan.values {
        Values::Payoffs if is_strategic => "worksheet.figure.strategies",
        _ if is_normal => "worksheet.figure.normal",
        _ => subject.plan.phrases.reading,
    })];
    sentences.extend(subject.facts().hides_information.then(|| say("worksheet.figure.sets")));
    sentences.extend(subject.start.graph().has_chance().then(|| say("worksheet.figure.chance")));
    sentences
}

fn here(subject: &Subject<'_>, settings: Vec<String>) -> Option<String> {
    let settings =
        Some(settings.join(&subject.language.text("list.semicolon"))).filter(|text| !text.is_empty())?;
    Some(subject.language.say("worksheet.here", &[("settings", &settings)]))
}

/// "Here N = 61", for the numbers of the rules that sweep.
pub fn swept_rules(subject: &Subject<'_>) -> Option<String> {
    let sweep = &subject.analysis.sweep;
    let swept = letters(subject.analysis)
        .into_iter()
        .enumerate()
        .filter(|(axis, _)| sweep.axes[*axis].scope == Scope::Rules && board_side(subject, *axis).is_none());
    let value = |axis: usize| match sweep.axes[axis].is_numeric() {
        true => sweep.typed_value(axis, subject.index),
        false => value_in_words(&sweep.argument(axis, subject.index), subject.language),
    };
    here(subject, swept.map(|(axis, letter)| format!("{letter} = {}", value(axis))).collect())
}

/// Which side of the board an axis sweeps, if the picture shows that.
fn board_side(subject: &Subject<'_>, axis: usize) -> Option<usize> {
    let side = BOARD_SIDES.iter().position(|side| *side == subject.analysis.sweep.axes[axis].name);
    side.filter(|_| subject.analysis.identity.built_in && is_pictured(subject))
}

fn has_one_opener(analysis: &Analysis) -> bool {
    analysis.results().all(|start| start.first_mover() == analysis.first().first_mover())
}

/// "The game starts from (7, 31)", unless a tree's root says it all, and who begins if the rules leave that open.
pub fn opening(subject: &Subject<'_>) -> Result<Option<String>> {
    let (language, start) = (subject.language, subject.start);
    if subject.plan.telling == Telling::Tree || is_nameless(subject)? && !serves_as_name(&start.position()) {
        return Ok(None);
    }
    let key = match is_pictured(subject) {
        true => "worksheet.start.board",
        false if young::has_matches(subject) => "worksheet.start.matches",
        false => "worksheet.start",
    };
    let position = subject.in_words(start)?;
    let mut sentences = vec![language.say(key, &[("position", &position), ("n", &position)])];
    let is_unusual = start.first_mover() == Player::Second && subject.options.players.is_none();
    if start.chances().is_none() && (is_unusual || !has_one_opener(subject.analysis)) {
        sentences
            .push(language.sentence("worksheet.opener", &[("player", &subject.player(start.first_mover()))]));
    }
    Ok(Some(language.join(&sentences)))
}
