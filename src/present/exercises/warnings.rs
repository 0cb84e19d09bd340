//! What a teacher should know before handing a worksheet out.

use indexmap::{IndexMap, IndexSet};

use super::deal::Deal;
use super::fairness::{Candidate, LoadRange};
use super::offer::Offer;
use super::setting::GivenAs;
use super::starts::is_trivial;
use super::task::Task;
use super::variant::Variant;
use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::language::Language;
use crate::base::sentence::{Sentence, sentence};
use crate::base::text::abridged;
use crate::rules::Scope;

const MOST_LISTED: usize = 8;

fn listed(items: impl IntoIterator<Item = String>) -> String {
    abridged(items, MOST_LISTED).join("; ")
}

fn name<Body>(offer: &Offer<Body>) -> String {
    offer.tasks.iter().map(|task| task.name()).collect::<Vec<&str>>().join(",")
}

/// The starts that a task cannot use.
pub fn left_out<Body>(analysis: &Analysis, offer: &Offer<Body>, given_as: GivenAs) -> Option<Sentence> {
    let (name, sweep) = (name(offer), &analysis.sweep);
    let rules_of = |&start: &usize| {
        let axes = sweep.axes.iter().enumerate().filter(|(_, axis)| axis.scope == Scope::Rules);
        axes.map(|(index, axis)| format!("{}={}", axis.name, sweep.typed_value(index, start)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    Some(match offer.tasks[0] {
        task if task.is_exam() && offer.candidates.is_empty() => {
            sentence!("warnings.task-exam-left", name)
        }
        task if task.is_exam() && !offer.unfit.is_empty() => {
            sentence!("warnings.left-out-task", name, rules_of = listed(offer.unfit.iter().map(rules_of)))
        }
        _ if !offer.too_large.is_empty() => {
            sentence!("warnings.left-out-task-too", name, too_large = listed(offer.too_large.iter().cloned()))
        }
        task if given_as == GivenAs::Figure && task.needs_rules() => {
            sentence!("warnings.task-left-out", name)
        }
        Task::Grundy if offer.candidates.is_empty() && !analysis.identity.summands.is_empty() => {
            sentence!("warnings.task-grundy-left")
        }
        _ if offer.candidates.is_empty() => {
            sentence!("warnings.task-left-out-no", name)
        }
        _ => return None,
    })
}

/// The different starts that a task is dealt.
fn hand<'a, Body>(offer: &'a Offer<Body>, places: &[usize]) -> Vec<&'a Candidate> {
    let places: IndexSet<usize> = places.iter().copied().collect();
    places.into_iter().map(|place| &offer.candidates[place]).collect()
}

/// The worst way in which the variants are not as different, as even or as independent as they should be.
pub fn flaw<Body>(offers: &[Offer<Body>], deal: &Deal) -> Option<Sentence> {
    // An exam has notes of its own.
    offers.iter().find(|offer| !offer.tasks[0].is_exam())?;
    let hands = || {
        let dealt = offers.iter().zip(&deal.places).filter(|(offer, _)| !offer.tasks[0].is_exam());
        dealt.map(|(offer, places)| (name(offer), hand(offer, places), places.len()))
    };
    let uneven = |(name, own, _): (String, Vec<&Candidate>, usize)| {
        let range @ LoadRange { least, greatest } = LoadRange::of(own.iter().map(|candidate| candidate.load));
        let (least, greatest, unit) = if range.is_even_in_length() {
            (least.size, greatest.size, sentence!("warnings.places-work"))
        } else {
            (least.length, greatest.length, sentence!("warnings.moves"))
        };
        (!range.is_even()).then(|| sentence!("warnings.task-not-equally", name, least, greatest, unit))
    };
    let shared = hands().find(|(_, own, variants)| own.len() < *variants);
    (hands().find_map(uneven))
        .or(shared.map(|(name, own, _)| sentence!("warnings.only-starts-suit", count = own.len(), name)))
        .or((deal.faults.leaks > 0).then(|| sentence!("warnings.answer-each-other")))
        .or(deal.faults.is_one_sided.then(|| sentence!("warnings.one-winner")))
}

/// What else the teacher should know about the starts that are dealt.
pub fn on_deal<Body>(analysis: &Analysis, offers: &[Offer<Body>], deal: &Deal) -> Vec<Sentence> {
    let mut messages = IndexSet::new();
    for (task, offer) in offers.iter().enumerate() {
        let (own, is_exam) = (hand(offer, &deal.places[task]), offer.tasks[0].is_exam());
        if is_exam && own.len() < deal.places[task].len() {
            messages.insert(sentence!("warnings.only-sets-rules", count = own.len(), name = name(offer)));
        }
        if own.iter().any(|candidate| candidate.is_idle) {
            messages.insert(sentence!("warnings.alpha-beta-skips"));
        }
        if is_exam {
            messages.extend(same_answers(offer, &deal.places[task]));
        } else if own.iter().any(|candidate| is_trivial(analysis, candidate.start)) {
            messages.insert(sentence!("warnings.one-move-settles"));
        }
        if analysis.len() > 1
            && let Some((parameter, _)) = analysis.variety(0)
        {
            let starts = deal.places[task].iter().map(|&place| offer.candidates[place].start);
            let values: Vec<String> =
                starts.filter_map(|start| Some(analysis.variety(start)?.1.to_string())).collect();
            messages.insert(sentence!("warnings.order-variants-trees", parameter, values = values.join(",")));
        }
    }
    messages.into_iter().collect()
}

/// The variants that a pupil could answer from a neighbour's sheet.
pub fn alike<Body>(variants: &[Variant<Body>]) -> Option<Sentence> {
    let mut by_answers: IndexMap<Vec<&str>, Vec<usize>> = IndexMap::new();
    for (index, variant) in variants.iter().enumerate() {
        let answers = variant.questions.iter().map(|question| &*question.brief).collect();
        by_answers.entry(answers).or_default().push(index + 1);
    }
    // An exam has a note of its own on this.
    let is_exam =
        variants[0].questions.iter().all(|question| question.record.task.is_some_and(Task::is_exam));
    by_answers.retain(|_, numbers| numbers.len() > 1 && !is_exam);
    let groups = by_answers.into_values().map(|numbers| Language::english().list("list.and", numbers));
    Some(listed(groups))
        .filter(|groups| !groups.is_empty())
        .map(|groups| sentence!("warnings.all-short-answers", groups))
}

/// The exam's questions on which variants with different rules agree.
fn same_answers<Body>(offer: &Offer<Body>, places: &[usize]) -> Vec<Sentence> {
    let on_question = |question: usize| {
        let mut by_answer: IndexMap<&str, Vec<usize>> = IndexMap::new();
        for (variant, &place) in places.iter().enumerate() {
            by_answer.entry(&offer.questions[place][question].brief).or_default().push(variant);
        }
        by_answer
            .retain(|_, variants| variants.iter().any(|&variant| places[variant] != places[variants[0]]));
        let numbers = |variants: Vec<usize>| {
            Language::english().list("list.and", variants.iter().map(|variant| variant + 1))
        };
        (!by_answer.is_empty()).then(|| {
            let variants = listed(by_answer.into_values().map(numbers));
            sentence!("warnings.question-task-exam", question = question + 1, name = name(offer), variants)
        })
    };
    (0..offer.questions[0].len()).filter_map(on_question).collect()
}
