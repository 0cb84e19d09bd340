//! A row of Grundy values as the books print it: a period in each line, and the exceptions in bold.

use crate::analysis::GrundyPattern;
use crate::base::error::Result;
use crate::base::sentence::sentence;
use crate::present::figure::{Cell, Table, TableKind};
use crate::present::grundy_words::period_in_words;
use crate::present::numbers::signed;
use crate::present::octal_words;
use crate::present::options::{Marks, Part, Viewpoint};
use crate::present::subject::Subject;
use crate::solve::Solved;

/// A longer period does not fit in a line.
const LONGEST_LINE: usize = 60;
/// An octal game is followed to this heap, to see whether a short row ends in its period.
const FAR_HEAP: &str = "1000";

/// Numbers with their positions, and what is known of the period of their values.
pub struct ValueRow<'a> {
    pub name: String,
    pub entries: Vec<(i64, Solved<'a>)>,
    pattern: Option<GrundyPattern>,
    /// Places among the entries.
    exceptions: Vec<usize>,
}

impl<'a> ValueRow<'a> {
    pub fn new(subject: &Subject<'a>, name: &str, entries: Vec<(i64, Solved<'a>)>) -> Self {
        let is_wanted = subject.plan.shows_grundy && !subject.hides_answers();
        let own = is_wanted.then(|| GrundyPattern::find(&entries, subject.facts().steps())).flatten();
        let further = || is_wanted.then(|| proved_further_on(subject, &entries)).flatten();
        let pattern = own.filter(|own| own.proved).or_else(further).or(own);
        // Bold type would show in the steps before its value is known.
        let marked = pattern.filter(|_| !subject.options.steps);
        let exceptions = marked.map_or_else(Vec::new, |pattern| pattern.exceptions(&entries));
        Self { name: name.to_owned(), entries, pattern, exceptions }
    }

    /// The starts of a sweep whose values are shown, or the single parts up to a start that is solved by parts.
    pub fn of_subject(subject: &Subject<'a>) -> Result<Option<Self>> {
        let (analysis, start) = (subject.analysis, subject.start);
        if !subject.has_one_start() {
            let Some(axis) = analysis.sweep.lone_number() else { return Ok(None) };
            let entries = || axis.values.iter().copied().zip(analysis.results()).collect();
            let is_wanted = !subject.plan.has_graph() || subject.plan.shows_grundy;
            return Ok(is_wanted.then(|| Self::new(subject, &subject.axis_names()[0], entries())));
        }
        let Some(split) = start.graph().split() else { return Ok(None) };
        let row = split.row(start.id, subject.options.max_nodes)?.ok_or_else(|| {
            let most = subject.options.max_nodes;
            super::VIEW.unsupported(sentence!("values.parts-table-needs", most))
        })?;
        Ok(Some(Self::new(
            subject,
            "n",
            row.into_iter().map(|(number, id)| (number, start.solution.start(id))).collect(),
        )))
    }

    fn place(&self, number: i64) -> Option<usize> {
        self.entries.binary_search_by_key(&number, |&(own, _)| own).ok()
    }

    pub fn is_exception(&self, number: i64) -> bool {
        self.place(number).is_some_and(|place| self.exceptions.binary_search(&place).is_ok())
    }

    /// The step that finds a number's value. By parts, that is one after the other.
    pub fn round(&self, number: i64) -> Option<u32> {
        let place = self.place(number).filter(|&place| self.entries[place].1.graph().split().is_some())?;
        Some(if self.entries[place].1.is_finished() { 0 } else { place as u32 + 1 })
    }

    /// The sentences on the period and on the bold type.
    pub fn in_words(&self, subject: &Subject<'_>) -> Option<String> {
        let mut sentences = vec![period_in_words(&self.pattern?, &self.name, subject.language)];
        sentences.extend((!self.exceptions.is_empty()).then(|| subject.language.text("period.exceptions")));
        Some(subject.language.join(&sentences))
    }

    /// The period, or a multiple of a short one.
    pub fn line_length(&self) -> Option<usize> {
        let period = self.pattern?.period;
        let least = (self.entries.len() / 12).clamp(1, 24);
        (2..=LONGEST_LINE)
            .contains(&period)
            .then(|| if period >= 10 { period } else { least.next_multiple_of(period) })
    }

    /// The values alone, unless more is to be shown or the numbers have gaps.
    pub fn alone(&self, subject: &Subject<'_>) -> Option<Table> {
        let options = subject.options;
        let shows_more = options.steps
            || subject.hides_answers()
            || options.marks != Marks::Usual
            || subject.plan.viewpoint != Viewpoint::Mover
            || [Part::Mex, Part::Moves].iter().any(|&part| options.shows(part, false));
        let (&(first, start), &(last, _)) = (self.entries.first()?, self.entries.last()?);
        let is_unbroken = last.abs_diff(first) == self.entries.len() as u64 - 1;
        if shows_more || !is_unbroken || !subject.plan.shows_grundy || start.graph().split().is_none() {
            return None;
        }
        let plain = 10 * (self.entries.len() * 2).isqrt().div_ceil(15).max(1);
        let length =
            options.columns.or(self.line_length()).unwrap_or(plain).min(self.entries.len() + LONGEST_LINE)
                as i64;
        let cell = |number: i64| {
            let value = self.entries[self.place(number)?].1.nimber()?.to_string();
            Some(if self.is_exception(number) { Cell::Stressed(value) } else { Cell::Text(value) })
        };
        // In a long line the headings are what sets the width.
        let plus = if length > 20 { "" } else { "+" };
        let offsets = (0..length).map(|offset| Cell::Heading(format!("{plus}{offset}")));
        let mut rows =
            vec![std::iter::once(Cell::Heading(self.name.to_owned())).chain(offsets).collect::<Vec<Cell>>()];
        for base in (first - first.rem_euclid(length)..=last).step_by(length as usize) {
            let cells = (base..base + length).map(|number| cell(number).unwrap_or(Cell::Empty));
            rows.push(std::iter::once(Cell::Heading(signed(base))).chain(cells).collect());
        }
        Some(Table::new(TableKind::Grid, vec![rows]))
    }
}

/// An octal game's period, if the entries show all of it once but are too few to prove it.
fn proved_further_on(subject: &Subject<'_>, entries: &[(i64, Solved<'_>)]) -> Option<GrundyPattern> {
    let analysis = subject.analysis;
    octal_words::code(&analysis.identity, &subject.arguments())?;
    let &(last, heap) = entries.last()?;
    if subject.plan.has_graph() || heap.graph().number(heap.id) != Some(last) {
        return None;
    }
    // Limits that stop this leave the row as it is.
    let far = analysis.restart(subject.index, FAR_HEAP, analysis.search.max_positions).ok()?;
    let (period, from) = far.graph.split()?.proved_period()?;
    let is_shown = last + 1 - entries[0].0.max(from as i64) >= period as i64;
    let is_unbroken = last.abs_diff(entries[0].0) == entries.len() as u64 - 1;
    (is_shown && is_unbroken).then_some(GrundyPattern { period, from: from as i64, to: None, proved: true })
}
