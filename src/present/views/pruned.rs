//! The tree as an alpha-beta search sees it, at the end or step by step. Where there are only wins and
//! losses, that is a search that stops at the first winning move.

use super::diagram::{frame_of, panel};
use super::skeleton::Skeleton;
use super::trace::{Knowledge, Step, Trace};
use super::tree;
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::present::figure::{About, Diagram, Frame, Listing, Mark, Passage, Remark, Report, Tone};
use crate::present::numbers;
use crate::present::options::Viewpoint;
use crate::present::subject::Subject;
use crate::rules::Player;
use crate::solve::alpha_beta::Finding;
use crate::solve::{Order, Outcome, Rating};

struct Searched<'a> {
    tree: Skeleton<'a>,
    /// With every true value.
    solved: Diagram,
}

impl<'a> Searched<'a> {
    fn new(subject: &Subject<'a>) -> Result<Self> {
        subject.check_searchable()?;
        let tree = tree::skeleton(subject)?;
        let mut solved = tree::diagram(subject, &tree)?;
        solved.nodes.iter_mut().for_each(|node| node.repeat = false);
        Ok(Self { tree, solved })
    }

    /// The frame that shows what the search knows. At the end, no `step` is being made.
    fn frame(&self, subject: &Subject<'_>, knowledge: &Knowledge, step: Option<&Step>) -> Result<Frame> {
        let (language, mut diagram) = (subject.language, self.solved.clone());
        for (index, (node, known)) in diagram.nodes.iter_mut().zip(&knowledge.nodes).enumerate() {
            (node.skipped, node.fresh) = (known.is_skipped, step.is_some_and(|step| step.place == index));
            let mark = known.finding.as_ref().and_then(|finding| self.mark(subject, index, finding));
            if mark.is_none() {
                node.answers.clear();
            }
            // A leaf of a typed tree is there to be seen before the search reads it.
            let given = Mark {
                tone: Tone::Plain,
                text: if node.is_given { node.mark.text.clone() } else { String::new() },
            };
            node.mark = mark.unwrap_or(given);
            if let Some(window) =
                known.window.as_ref().filter(|_| subject.has_numbers() && (known.is_open || step.is_none()))
            {
                let [alpha, beta] =
                    [&window.alpha, &window.beta].map(|bound| numbers::rating(bound, language));
                node.answers.extend(
                    [format!("α={alpha}"), format!("β={beta}")]
                        .map(|text| Remark { about: About::Bounds, text }),
                );
            }
        }
        for edge in &mut diagram.edges {
            let (from, to) = (&knowledge.nodes[edge.from], &knowledge.nodes[edge.to]);
            (edge.skipped, edge.is_cut) = (to.is_skipped, to.is_skipped && !from.is_skipped);
            // A move is known to be the best only where no bound has cut in.
            let is_settled = to.is_exact() && (from.is_exact() || from.is_open && !from.has_cut);
            edge.heavy = from.best == Some(edge.to) && is_settled && (subject.has_numbers() || edge.heavy);
        }
        let leaves = self.tree.places.iter().filter(|place| place.links.is_empty()).count();
        let count = |n: usize| language.number(n);
        let visited = knowledge.nodes.iter().filter(|known| known.is_open || known.finding.is_some()).count();
        let caption = language.say(
            "caption.pruned",
            &[
                ("visited", &count(visited)),
                ("n", &count(diagram.nodes.len())),
                ("read", &count(knowledge.leaves_read)),
                ("leaves", &count(leaves)),
            ],
        );
        let panels = vec![panel(caption, diagram)];
        let mut frame =
            if step.is_some() { Frame { panels, ..Frame::default() } } else { frame_of(subject, panels)? };
        frame.notes.push(rules_of_search(subject));
        Ok(frame)
    }

    /// The mark for what the search has found, unless that tells nothing.
    fn mark(&self, subject: &Subject<'_>, index: usize, finding: &Finding) -> Option<Mark> {
        let (place, true_mark) = (&self.tree.places[index], &self.solved.nodes[index].mark);
        let (is_lower, rating) = match finding {
            Finding::Exactly(_) | Finding::AtLeast(Rating::Won) | Finding::AtMost(Rating::Lost) => {
                return Some(true_mark.clone());
            }
            Finding::AtLeast(Rating::Lost) | Finding::AtMost(Rating::Won) => return None,
            Finding::AtLeast(rating) => (true, rating),
            Finding::AtMost(rating) => (false, rating),
        };
        if subject.has_numbers() {
            let tone = if subject.analysis.search.evaluate { Tone::Estimate } else { Tone::Score };
            return Some(Mark {
                tone,
                text: format!(
                    "{}{}",
                    if is_lower { '≥' } else { '≤' },
                    numbers::rating(rating, subject.language)
                ),
            });
        }
        // The only value between a loss and a win is a draw, and the mark may speak of either player.
        let speaks_of_first = match subject.options.viewpoint {
            Viewpoint::First => true,
            viewpoint => (viewpoint == Viewpoint::Mover) == (place.mover == Player::First),
        };
        let between = if place.position.is_wholly_seen() { Outcome::Draw } else { Outcome::Unknown };
        let between = subject.options.mark_of(between, place.mover).text;
        Some(Mark {
            tone: Tone::Plain,
            text: format!("{}{between}", if is_lower == speaks_of_first { '≥' } else { '≤' }),
        })
    }
}

/// The order of the search, and its rule for ties.
pub fn rules_of_search(subject: &Subject<'_>) -> String {
    let (language, rules) = (subject.language, subject.options.search);
    let order =
        (rules.order != Order::Given).then(|| language.text(&format!("search.order.{}", rules.order.name())));
    let ties = language.text(if rules.strict_cuts { "search.strict" } else { "search.ties" });
    language.join(&order.into_iter().chain([ties]).collect::<Vec<String>>())
}

/// The search when it is over.
pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let searched = Searched::new(subject)?;
    let mut trace = Trace::new(subject, &searched.tree)?;
    trace.finish();
    searched.frame(subject, &trace.knowledge, None)
}

/// The same tree before the search, as an exercise.
pub fn question(subject: &Subject<'_>) -> Result<Frame> {
    let panels = vec![panel(subject.language.text("caption.search"), Searched::new(subject)?.solved)];
    Ok(Frame { panels, notes: vec![rules_of_search(subject)], ..Frame::default() })
}

/// A frame for each leaf read and each cut, and then `end`. `check` may refuse their number.
pub fn steps(
    subject: &Subject<'_>,
    mut end: Frame,
    check: impl FnOnce(&Frame, usize) -> Result<()>,
) -> Result<Vec<Frame>> {
    let (searched, language) = (Searched::new(subject)?, subject.language);
    let mut trace = Trace::new(subject, &searched.tree)?;
    let all = trace.steps() + 1;
    check(&end, all)?;
    let number = |step: usize| language.say("search.step", &[("step", &step), ("n", &all)]);
    let mut frames = Vec::new();
    while let Some(step) = trace.advance()? {
        let lead = vec![language.join(&[number(frames.len() + 1), step.sentence.clone()])];
        let frame = searched.frame(subject, &trace.knowledge, Some(&step))?;
        frames.push(Frame { title: end.title.clone(), lead, legend: end.legend.clone(), ..frame });
    }
    end.lead = vec![language.join(&[&[number(all)], &end.lead[..]].concat())];
    frames.push(end);
    Ok(frames)
}

/// The steps as a table, with a row for each.
pub fn report(subject: &Subject<'_>) -> Result<Report> {
    let (searched, language) = (Searched::new(subject)?, subject.language);
    let mut trace = Trace::new(subject, &searched.tree)?;
    let [step, node, event] =
        ["step", "node", "event"].map(|column| language.text(&format!("search.column.{column}")));
    let mut listing = Listing::new(&[step, node, "α".to_owned(), "β".to_owned(), event])?;
    let mut number = 0;
    while let Some(Step { name, window, sentence, .. }) = trace.advance()? {
        number += 1;
        let [alpha, beta] = [window.alpha, window.beta].map(|bound| numbers::rating(&bound, language));
        listing
            .push_with_numbers(&[number.to_string(), name, alpha, beta, sentence], |column| column == 0)?;
    }
    trace.finish();
    let end = searched.frame(subject, &trace.knowledge, None)?;
    let closing = end.lead.into_iter().chain(end.panels.into_iter().filter_map(|panel| panel.caption));
    let opening = [
        Passage::Heading(subject.title()),
        Passage::Paragraph(rules_of_search(subject)),
        Passage::Listing(listing),
    ];
    Ok(Report::of(opening.into_iter().chain(closing.map(Passage::Paragraph)).collect()))
}
