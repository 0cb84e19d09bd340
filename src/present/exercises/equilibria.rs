//! Fill in the strategic form of a tree, and find its pure equilibria.

use super::answer::{Answer, Answers, Expected, Pick, Picking};
use super::exercise::{Exercise, Illustration, Load, frame, options_for};
use crate::base::error::Result;
use crate::present::figure::Frame;
use crate::present::strategies::Strategies;
use crate::present::subject::Subject;
use crate::present::views::{self, View, blank, plain};
use crate::solve::equilibria::Equilibrium;
use crate::solve::extensive::Profile;

/// More cells than this are no exercise by hand.
const MOST_PROFILES: usize = 64;

/// The strategies and their equilibria, unless the game has no choice or no end.
fn solved<'a>(subject: &Subject<'a>) -> Result<Option<(Strategies<'a>, Vec<Equilibrium>)>> {
    let start = subject.start;
    if !subject.plan.has_graph() || start.solution.height(start.id).is_none() || !start.is_wholly_seen() {
        return Ok(None);
    }
    let strategies = Strategies::unfolded(subject, MOST_PROFILES)?;
    let found = strategies.equilibria()?;
    Ok((strategies.profiles > 1).then_some((strategies, found)))
}

/// The tree with no more than the game itself.
fn tree(subject: &Subject<'_>) -> Result<Frame> {
    Ok(plain(subject, &frame(subject, View::Tree, &options_for(subject, View::Tree))?))
}

pub fn matrix(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let Some((strategies, _)) = solved(subject)? else { return Ok(None) };
    let (language, options) = (subject.language, options_for(subject, View::Matrix));
    let form = views::matrix::question(&subject.with_options(&options))?;
    let tree = tree(subject)?;
    let beside_tree =
        |form: &Frame| Frame { panels: [&tree.panels[..], &form.panels].concat(), ..tree.clone() };
    let cell = |profile: Profile| {
        let (name, payoffs) = (strategies.profile(profile), strategies.game.payoffs(0, profile));
        let why = language.say("why.cell", &[("profile", &name), ("payoffs", &strategies.outcome(&payoffs))]);
        Answer { why: Some(why), ..Answer::new(&name, name.clone(), Expected::Tuple(payoffs)) }
    };
    let profiles = || views::matrix::profiles(&strategies);
    let outcomes = profiles().map(|profile| strategies.outcome(&strategies.game.payoffs(0, profile)));
    let prompt = |key: &str| language.join(&[&[language.text(key)], &form.notes[..]].concat());
    Ok(Some(Exercise {
        prompt: prompt("task.matrix"),
        figure: Illustration::Restored {
            question: beside_tree(&blank(&subject.with_options(&options), form.clone())),
            key: beside_tree(&form),
        },
        brief: Vec::from_iter(outcomes).join(" "),
        answers: Answers {
            list: profiles().map(cell).collect(),
            screen_prompt: Some(prompt("screen.matrix")),
        },
        load: Load::of_size(strategies.profiles),
        ..Exercise::default()
    }))
}

pub fn exercise(subject: &Subject<'_>) -> Result<Option<Exercise>> {
    let Some((strategies, found)) = solved(subject)? else { return Ok(None) };
    let (language, game) = (subject.language, &strategies.game);
    let gains = |profile: Profile, seat: usize| {
        let (stride, count) = (game.stride(seat), game.strategies(seat));
        let mut others = (0..count).map(|own| profile - profile / stride % count * stride + own * stride);
        others.any(|other| game.payoffs(0, other)[seat] > game.payoffs(0, profile)[seat])
    };
    let picks = |must_be_perfect: bool| {
        let pick = |profile: Profile| {
            let (name, own) = (strategies.profile(profile), found.iter().find(|own| own.profile == profile));
            let why = match (own, (0..game.players()).find(|&seat| gains(profile, seat))) {
                (Some(own), _) if must_be_perfect => strategies.standing(own),
                (_, Some(seat)) => {
                    language.say("why.not-nash", &[("profile", &name), ("player", &subject.seat_name(seat))])
                }
                _ => language.say("why.nash", &[("profile", &name)]),
            };
            let is_right = own.is_some_and(|own| !must_be_perfect || own.threat.is_none());
            Pick { value: name.clone(), label: name, is_right, why: Some(why), ..Pick::default() }
        };
        Expected::Picks(Picking::All, (0..strategies.profiles).map(pick).collect())
    };
    let answer = |(about, label, must_be_perfect)| Answer {
        round: u32::from(must_be_perfect),
        ..Answer::new(about, language.text(label), picks(must_be_perfect))
    };
    let told =
        found.iter().map(|own| format!("{}: {}", strategies.profile(own.profile), strategies.standing(own)));
    let names = |must_be_perfect: bool| {
        let kept = found.iter().filter(|own| !must_be_perfect || own.threat.is_none());
        Vec::from_iter(kept.map(|own| strategies.profile(own.profile))).join(" ")
    };
    let brief = match (names(false), names(true)) {
        (nash, _) if nash.is_empty() => strategies.summary(&found),
        (nash, perfect) if perfect.is_empty() => nash,
        (nash, perfect) => format!("{nash}; {}: {perfect}", language.text("column.perfect")),
    };
    Ok(Some(Exercise {
        prompt: language.join(&[vec![language.text("task.equilibria")], strategies.orders()].concat()),
        given: Some(tree(subject)?),
        answer: Some(Vec::from_iter([strategies.summary(&found)].into_iter().chain(told)).join("\n")),
        brief,
        answers: Vec::from(
            [("nash", "screen.nash", false), ("subgame_perfect", "screen.perfect", true)].map(answer),
        )
        .into(),
        load: Load::of_size(strategies.profiles),
        ..Exercise::default()
    }))
}
