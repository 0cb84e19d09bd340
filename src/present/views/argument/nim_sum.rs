//! The argument of Sprague and Grundy: each part is as good as a Nim pile of its value.

use super::confirm;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::sentence::sentence;
use crate::graph::ValuedPart;
use crate::present::brackets::part_in_words;
use crate::present::figure::{Body, Cell, Contents, Frame, Node, Panel, Table, TableKind};
use crate::present::grundy_words::PartMove;
use crate::present::options::Part;
use crate::present::subject::Subject;
use crate::present::wording::own_name;

/// The subject's start must be solved by parts.
pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    let (language, start) = (subject.language, subject.start);
    let split =
        start.graph().split().ok_or_else(|| super::VIEW.unsupported(sentence!("nim-sum.game-no-grundy")))?;
    let parts = split.parts(start.id)?;
    subject.check_size(8 * parts.len(), 0, || sentence!("nim-sum.parts", count = parts.len()))?;
    let (sum, best) = (nim_sum(&parts), start.best_moves()?);
    confirm(best.is_empty() == (sum == 0))?;
    let step = best.last().map(|choice| PartMove::new(start, choice.to())).transpose()?.flatten();

    let all = parts.iter().chain(step.iter().flat_map(|step| &step.parts));
    let largest = all.map(|part| part.value).max().unwrap_or(0).max(1);
    let columns: Vec<u64> = (0..=largest.ilog2()).rev().map(|bit| 1 << bit).collect();
    let mut panels = vec![
        panel(language.text("sum.parts"), side_by_side(subject, &parts)),
        panel(language.text("sum.in-binary"), binary(&parts, &columns, language)),
    ];
    let mut notes = vec![language.text("sum.rule")];
    match step {
        Some(step) => {
            confirm(nim_sum(&step.parts) == 0)?;
            let (words, value) = (step.in_words(language), step.before.value);
            panels.push(panel(
                language.say("sum.after", &[("move", &words)]),
                binary(&step.parts, &columns, language),
            ));
            notes.push(language.say(
                "sum.why",
                &[("move", &words), ("value", &value), ("sum", &sum), ("new", &(value ^ sum))],
            ));
        }
        None => notes.extend((sum == 0).then(|| language.text("sum.lost"))),
    }
    Ok(Frame { lead: vec![subject.verdict()?], panels, notes, ..Frame::default() })
}

fn nim_sum(parts: &[ValuedPart]) -> u64 {
    parts.iter().fold(0, |sum, part| sum ^ part.value)
}

fn panel(caption: String, rows: Vec<Vec<Cell>>) -> Panel {
    Panel { caption: Some(caption), body: Body::Table(Table::new(TableKind::Grid, vec![rows])) }
}

fn side_by_side(subject: &Subject<'_>, parts: &[ValuedPart]) -> Vec<Vec<Cell>> {
    let (language, games) = (subject.language, subject.analysis.identity.games(&subject.arguments()));
    let names: Vec<String> =
        games.iter().map(|(game, arguments)| own_name(game, arguments, language)).collect();
    let row = |key: &str, cell: &dyn Fn(usize, &ValuedPart) -> Cell| -> Vec<Cell> {
        let cells = parts.iter().enumerate().map(|(place, part)| cell(place, part));
        std::iter::once(Cell::Heading(language.text(key))).chain(cells).collect()
    };
    let node = |part: &ValuedPart| {
        let picture = part
            .picture
            .clone()
            .filter(|picture| picture.is_legible() && subject.options.shows(Part::Pictures, true));
        let contents = Contents { text: Some(part_in_words(&part.name)), picture, ..Contents::default() };
        Node { position: part.name.clone(), contents, ..Node::default() }
    };
    let mut rows = vec![row("sum.part", &|place, _| Cell::Heading((place + 1).to_string()))];
    if names.windows(2).any(|pair| pair[0] != pair[1]) {
        rows.push(row("column.game", &|place, _| Cell::Text(names[place].clone())));
    }
    rows.push(row("column.position", &|_, part| Cell::Marked(node(part).into())));
    rows.push(row("column.grundy", &|_, part| Cell::Stressed(part.value.to_string())));
    rows
}

/// A row of binary digits for each part, and one for their nim-sum.
fn binary(parts: &[ValuedPart], columns: &[u64], language: &Language) -> Vec<Vec<Cell>> {
    let row = |heading: String, cell: &dyn Fn(u64) -> Cell| -> Vec<Cell> {
        std::iter::once(Cell::Heading(heading)).chain(columns.iter().map(|&column| cell(column))).collect()
    };
    let digit = |value: u64, column: u64| u8::from(value & column != 0).to_string();
    let mut rows = vec![row(language.text("sum.value"), &|column| Cell::Heading(column.to_string()))];
    for &ValuedPart { value, .. } in parts {
        rows.push(row(format!("{value} ="), &|column| Cell::Text(digit(value, column))));
    }
    let sum = nim_sum(parts);
    rows.push(row(language.say("sum.binary", &[("sum", &sum)]) + " =", &|column| {
        Cell::Stressed(digit(sum, column))
    }));
    rows
}
