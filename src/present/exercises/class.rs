//! Finds starts enough for a class: the teacher's, others like them, or a request that has them.

use foldhash::HashSet;

use super::choose::{ClassSet, class_set};
use super::starts::{Start, worth_asking};
use super::task::Task;
use super::variant::Medium;
use super::{Worksheet, exam, trees};
use crate::analysis::Analysis;
use crate::base::error::Result;
use crate::base::option::option;
use crate::base::sentence::{Sentence, sentence};
use crate::present::options::Options;
use crate::present::plan::Telling;
use crate::present::subject::Subject;

/// A request for more variants than this takes too long to try for the sake of a note.
const MOST_TRIED: usize = 12;
const FEWER: [usize; 4] = [8, 4, 3, 2];

pub fn variants<M: Medium>(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    medium: &M,
) -> Result<ClassSet<M::Body>> {
    let mut options = Options { tells_actions: true, ..options.clone() };
    if worksheet.has_exam() {
        exam::axis(analysis)?;
        let names = options.language.text("task.exam.players");
        let usual = names.split_once(',').map(|(first, second)| vec![first.to_owned(), second.to_owned()]);
        options.players = options.players.or(usual);
    }
    let mut set = fairest(analysis, worksheet, &options, medium)?;
    set.messages.splice(..0, set.missed.drain(..));
    if let Some(flaw) = set.flaw.clone() {
        let cure = cure(analysis, worksheet, &options, medium);
        set.messages.push(sentence!("class.unfair", flaw, cure));
    }
    Ok(set)
}

fn fairest<M: Medium>(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    medium: &M,
) -> Result<ClassSet<M::Body>> {
    let (count, order) = (worksheet.variants, (worksheet, options, medium));
    let chosen = analysis.varied(count)?.or_else(|| analysis.around_start(count));
    let (analysis, mut random) =
        (chosen.as_ref().unwrap_or(analysis), fastrand::Rng::with_seed(worksheet.seed));
    let mut starts = Vec::new();
    if Subject::whole(analysis, options).plan.telling == Telling::Tree && analysis.len() > 1 {
        let asks_cuts = worksheet.tasks.is_empty() || worksheet.tasks.contains(&Task::Cuts);
        starts = trees::alike(analysis, options, asks_cuts, count, &mut random)?;
    }
    if starts.is_empty() {
        starts = worth_asking(analysis, count);
    }
    let mut own = class_set(analysis, &starts, None, order, &random)?;
    // The teacher has not asked for starts that were chosen here.
    own.missed.retain(|_| chosen.is_none() || count == 1);
    let is_poor = count > 1 && !worksheet.has_exam() && (own.flaw.is_some() || own.dropped > 0);
    let Some(wider) = is_poor.then(|| analysis.with_other_piles(count)).flatten() else { return Ok(own) };

    let given: HashSet<String> = analysis.results().map(|start| start.position()).collect();
    let marked =
        |start: Start| Start { is_added: !given.contains(&wider.start(start.index).position()), ..start };
    let starts = Vec::from_iter(worth_asking(&wider, usize::MAX).into_iter().map(marked));
    let rank =
        |set: &ClassSet<M::Body>| (set.flaw.is_some(), set.faults.copies, set.dropped, set.faults.serious());
    Ok(match class_set(&wider, &starts, Some(&own.tasks), order, &random) {
        Ok(other) if rank(&other) < rank(&own) => ClassSet { missed: Vec::new(), ..other },
        _ => own,
    })
}

/// A request that has been tried, and gives fair variants.
fn cure<M: Medium>(analysis: &Analysis, worksheet: &Worksheet, options: &Options, medium: &M) -> Sentence {
    let counts = FEWER.into_iter().filter(|&fewer| fewer < worksheet.variants);
    for count in (worksheet.variants <= MOST_TRIED).then_some(worksheet.variants).into_iter().chain(counts) {
        let same = worksheet.clone().variants(count);
        let is_fair = |analysis: &Analysis, worksheet: &Worksheet| {
            fairest(analysis, worksheet, options, medium).is_ok_and(|set| set.flaw.is_none())
        };
        let (variants, tasks) = (option("variants"), option("tasks"));
        if count < worksheet.variants && is_fair(analysis, &same) {
            return sentence!("class.fewer", variants, count);
        }
        let richer = Vec::from_iter(analysis.richer(count));
        let parameters = |analysis: &Analysis| analysis.sweep.assignments.join(" ");
        if let Some(other) = richer.iter().find(|other| is_fair(other, &same)) {
            return sentence!("class.richer", parameters = parameters(other), variants, count);
        }
        // Tables of one game always hold each other, but a question without a figure tells nothing.
        let plain = Worksheet { tasks: vec![Task::Winner], ..same };
        if is_fair(analysis, &plain) {
            return sentence!("class.plain", tasks, variants, count);
        }
        if let Some(other) = richer.iter().find(|other| is_fair(other, &plain)) {
            return sentence!("class.richer-plain", parameters = parameters(other), tasks, variants, count);
        }
    }
    sentence!("class.one", option = option("variants"))
}
