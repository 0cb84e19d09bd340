//! What a teacher should know before handing a worksheet out.

use indexmap::{IndexMap, IndexSet};

use super::deal::{Candidate, Deal, Span};
use super::offer::Offer;
use super::setting::GivenAs;
use super::starts::is_trivial;
use super::task::Task;
use super::variant::Variant;
use crate::analysis::Analysis;
use crate::base::choice::Choice;
use crate::base::language::Language;
use crate::rules::Scope;

const MOST_LISTED: usize = 8;
const WIDEN: &str = "a wider range or fewer variants would help";

fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().take(MOST_LISTED + 1).collect();
    items.iter_mut().skip(MOST_LISTED).for_each(|item| *item = "…".to_owned());
    items.join("; ")
}

fn name<Body>(offer: &Offer<Body>) -> String {
    offer.tasks.iter().map(|task| task.name()).collect::<Vec<&str>>().join(",")
}

/// The starts that a task cannot use.
pub fn left_out<Body>(analysis: &Analysis, offer: &Offer<Body>, given_as: GivenAs) -> Option<String> {
    let (name, sweep) = (name(offer), &analysis.sweep);
    let rules_of = |&start: &usize| {
        let axes = sweep.axes.iter().enumerate().filter(|(_, axis)| axis.scope == Scope::Rules);
        axes.map(|(index, axis)| format!("{}={}", axis.name, sweep.value(index, start)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    Some(match offer.tasks[0] {
        Task::Exam if offer.candidates.is_empty() => {
            "the task `exam` is left out, as one of its questions has no answer in this range of starts"
                .to_owned()
        }
        Task::Exam if !offer.unfit.is_empty() => format!(
            "left out of the task `exam`, as one of its questions has no answer: {}",
            listed(offer.unfit.iter().map(rules_of))
        ),
        _ if !offer.too_large.is_empty() => format!(
            "left out of the task `{name}`, as too large for a page with text of 8 pt: {}",
            listed(offer.too_large.iter().cloned())
        ),
        task if given_as == GivenAs::Figure && task.needs_rules() => {
            format!(
                "the task `{name}` is left out, as it needs rules in words, and only a figure can tell this game"
            )
        }
        Task::Grundy if offer.candidates.is_empty() && !analysis.identity.summands.is_empty() => {
            "the task `grundy` is left out, as it is the row of one game; ask for it with each game of the sum alone"
                .to_owned()
        }
        _ if offer.candidates.is_empty() => {
            format!("the task `{name}` is left out, as no start gives it anything to ask")
        }
        _ => return None,
    })
}

/// Where the variants are not as different, as even or as independent as they should be.
pub fn on_deal<Body>(analysis: &Analysis, offers: &[Offer<Body>], deal: &Deal) -> Vec<String> {
    let hand = |task: usize| -> Vec<&Candidate> {
        let places: IndexSet<usize> = deal.places[task].iter().copied().collect();
        places.into_iter().map(|place| &offers[task].candidates[place]).collect()
    };
    let mut messages = IndexSet::new();
    for (task, offer) in offers.iter().enumerate() {
        let (name, own, is_exam) = (name(offer), hand(task), offer.tasks == [Task::Exam]);
        if own.len() < deal.places[task].len() {
            messages.insert(match (is_exam, own.len()) {
                (true, count) => format!("only {count} of the sets of rules suit the task `exam`, so variants share them; sweep a rule more widely, as in goal=61..76"),
                (false, count) if count == offer.candidates.len() => format!("only {count} of the starts suit the task `{name}`, so variants share them"),
                (false, count) => format!("only {count} of the starts suit the task `{name}` and go together, so variants share them"),
            });
        }
        let span @ Span { least, greatest } = Span::of(own.iter().map(|candidate| candidate.load));
        if !span.is_even() {
            let (least, greatest, unit) = if span.is_even_in_length() {
                (least.size, greatest.size, "places to work on")
            } else {
                (least.length, greatest.length, "moves")
            };
            messages.insert(format!("the task `{name}` is not equally hard in all variants: from {least} to {greatest} {unit}; {WIDEN}"));
        }
        if own.iter().any(|candidate| candidate.is_idle) {
            messages.insert("alpha-beta skips nothing here, so the task `cuts` has nothing to cross out; try another tree or order".to_owned());
        }
        if is_exam {
            messages.extend(same_answers(offer, &deal.places[task]));
        } else if own.iter().any(|candidate| is_trivial(analysis, candidate.start)) {
            messages.insert(
                "one move settles the game from every start, so the exercises are trivial".to_owned(),
            );
        }
        if analysis.len() > 1
            && let Some((parameter, _)) = analysis.variety(0)
        {
            let starts = deal.places[task].iter().map(|&place| offer.candidates[place].start);
            let values: Vec<String> =
                starts.filter_map(|start| Some(analysis.variety(start)?.1.to_string())).collect();
            messages.insert(format!(
                "in the order of the variants, the trees are those of {parameter}={}",
                values.join(",")
            ));
        }
        let is_told = |candidate: &&Candidate, by: usize| {
            candidate.asks.is_some_and(|secret| hand(by).iter().any(|other| other.tells.contains(&secret)))
        };
        for by in (0..offers.len()).filter(|&by| own.iter().any(|candidate| is_told(candidate, by))) {
            let starts =
                own.iter().filter(|it| is_told(it, by)).map(|it| analysis.start(it.start).position());
            messages.insert(format!(
                "exercises answer each other: a figure of the task `{}` gives away the task `{name}` from {}; {WIDEN}",
                self::name(&offers[by]),
                listed(starts)
            ));
        }
    }
    messages.into_iter().collect()
}

/// The variants that a pupil could answer from a neighbour's sheet.
pub fn alike<Body>(variants: &[Variant<Body>]) -> Option<String> {
    let mut by_answers: IndexMap<Vec<&str>, Vec<usize>> = IndexMap::new();
    for (index, variant) in variants.iter().enumerate() {
        let answers = variant.questions.iter().map(|question| &*question.brief).collect();
        by_answers.entry(answers).or_default().push(index + 1);
    }
    by_answers.retain(|_, numbers| numbers.len() > 1);
    let groups = by_answers.into_values().map(|numbers| Language::english().list("list.and", numbers));
    Some(listed(groups))
        .filter(|groups| !groups.is_empty())
        .map(|groups| format!("all the short answers are the same in the variants {groups}; {WIDEN}"))
}

/// The exam's questions on which variants with different rules agree.
fn same_answers<Body>(offer: &Offer<Body>, places: &[usize]) -> Vec<String> {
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
            format!(
                "question {} of the task `exam` has the same answer in the variants {variants}",
                question + 1
            )
        })
    };
    (0..offer.questions[0].len()).filter_map(on_question).collect()
}
