//! Reads arrows from CSV: from, to and perhaps the move's name, with or without a header.

use super::arrows::Arrows;
use super::typing::{cited, fault, is_blank, is_comment, tidy};
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;
use crate::base::source::Source;

/// A header may have this many rows of titles and remarks above it.
const MOST_ROWS_ABOVE: usize = 20;

/// The names of the two columns, in lower case.
const HEADERS: [(&str, &str); 18] = [
    ("from", "to"),
    ("source", "target"),
    ("source", "destination"),
    ("source", "dest"),
    ("src", "dst"),
    ("src", "dest"),
    ("origin", "destination"),
    ("parent", "child"),
    ("tail", "head"),
    ("von", "nach"),
    ("de", "vers"),
    ("desde", "hasta"),
    ("origen", "destino"),
    ("откуда", "куда"),
    ("из", "в"),
    ("от", "до"),
    ("起点", "终点"),
    ("从", "到"),
];
/// These may also be vertices, so they are a header only if they do not come again.
const LIKELY_HEADERS: [(&str, &str); 20] = [
    ("fra", "til"),
    ("kilde", "mål"),
    ("start", "slutt"),
    ("start", "end"),
    ("start", "finish"),
    ("start", "stop"),
    ("begin", "end"),
    ("start", "ziel"),
    ("start", "ende"),
    ("quelle", "ziel"),
    ("von", "zu"),
    ("von", "bis"),
    ("начало", "конец"),
    ("источник", "цель"),
    ("源", "目标"),
    ("before", "after"),
    ("current", "next"),
    ("position", "next"),
    ("state", "next"),
    ("node", "neighbor"),
];
/// The same, with 1 and 2 or A and B after them.
const NUMBERED_HEADERS: [&str; 10] =
    ["node", "vertex", "state", "position", "column", "knoten", "вершина", "узел", "节点", "顶点"];
const MOVE_HEADERS: [&str; 5] = ["move", "label", "action", "name", "ход"];
/// Columns that other programs put third, and that name no move.
const OTHER_HEADERS: [&str; 8] = ["weight", "cost", "type", "id", "key", "note", "notes", "comment"];

struct Row<'a> {
    cells: Vec<String>,
    text: &'a str,
}

impl Row<'_> {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn is_comment(&self) -> bool {
        is_comment(self.text) && (self.cell(1).is_empty() || self.text.starts_with("# "))
    }
}

#[derive(Clone, Copy)]
struct Columns {
    from: usize,
    to: usize,
    name: Option<usize>,
}

pub fn read(source: &Source) -> Result<Arrows> {
    let (text, separator) = separator(source);
    let mut rows = rows(source, text, separator);
    let top: Vec<Row<'_>> = rows.by_ref().take(MOST_ROWS_ABOVE + 1).collect::<Result<_>>()?;
    let mut arrows = Arrows::default();
    let header = header(&top)
        .or_else(|| likely_header(source, &top, self::rows(source, text, separator), &mut arrows));
    let above = header.map_or_else(|| top.iter().take_while(|row| row.is_comment()).count(), |(row, _)| row);
    let title = |row: &Row<'_>| tidy(row.cells.join(" ").trim_start_matches('#'));
    arrows.description = top[..above].iter().map(title).collect::<Vec<String>>().join("\n");

    let columns = header.map_or(Columns { from: 0, to: 1, name: Some(2) }, |(_, columns)| columns);
    for row in top.into_iter().skip(above + usize::from(header.is_some())).map(Ok).chain(rows) {
        let row = row?;
        if row.is_comment() {
            continue;
        }
        if header.is_none() && row.cells.iter().skip(3).any(|cell| !cell.is_empty()) {
            return Err(fault(source, row.text, sentence!("table.row-more-three"))
                .advise(sentence!("table.row-perhaps-moves"))
                .advise(sentence!("table.header-further-columns")));
        }
        if row.cell(columns.from).is_empty() {
            return Err(fault(source, row.text, sentence!("table.row-not-say"))
                .advise(sentence!("table.fill-cell-lone")));
        }
        let from = arrows.vertex(row.cell(columns.from).to_owned())?;
        if !row.cell(columns.to).is_empty() {
            let to = arrows.vertex(row.cell(columns.to).to_owned())?;
            arrows.add(from, to, columns.name.map(|column| row.cell(column).into()))?;
        } else if header.is_none() && row.text.contains("->") {
            return Err(fault(source, row.text, sentence!("table.arrow-not-row"))
                .advise(sentence!("table.write-line-end")));
        }
    }
    if let Some(gap) = ["NaN", "nan", "NA", "N/A", "NULL", "null", "None"]
        .into_iter()
        .find(|gap| arrows.names.contains(*gap))
    {
        let doubt = Error::input(sentence!("table.read-vertex", gap = cited(gap))).at(source.whole());
        arrows.notes.add(doubt.advise(sentence!("table.where-no-move")));
    }
    arrows.with_whole_numbers()
}

/// The table without Excel's line `sep=;`, and what stands between its cells.
fn separator(source: &Source) -> (&str, u8) {
    let text = source.text.trim_start_matches('\n');
    if let [b's', b'e', b'p', b'=', separator, b'\n', ..] = text.as_bytes() {
        return (&text[6..], *separator);
    }
    // The last of equals wins: where semicolons part every row, commas belong to the names.
    let fitness = |&separator: &u8| {
        let top: Vec<Row<'_>> = rows(source, text, separator).take(1000).map_while(Result::ok).collect();
        (header(&top).is_some(), top.iter().filter(|row| !row.is_comment() && row.cells.len() > 1).count())
    };
    (text, [b'|', b',', b';', b'\t'].into_iter().max_by_key(fitness).unwrap_or(b','))
}

/// The rows that are not empty.
fn rows<'a>(source: &'a Source, text: &'a str, separator: u8) -> impl Iterator<Item = Result<Row<'a>>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let next = move || {
        let start = reader.position().byte() as usize;
        match reader.read_record(&mut record) {
            Ok(false) => None,
            Ok(true) => {
                let text = text[start..reader.position().byte() as usize].trim_matches('\n');
                Some(row(source, text, &record))
            }
            Err(cause) => {
                Some(Err(Error::input(sentence!("table.cannot-read-table", cause)).at(source.whole())))
            }
        }
    };
    std::iter::from_fn(next)
        .filter(|row| !row.as_ref().is_ok_and(|row| row.cells.iter().all(String::is_empty)))
}

fn row<'a>(source: &Source, text: &'a str, record: &csv::StringRecord) -> Result<Row<'a>> {
    // A quote opens a cell only directly after the separator, but people put a space there.
    let is_late_quote = |cell: &&str| cell.starts_with(is_blank) && cell.trim_start().starts_with('"');
    let is_split = record.iter().filter(is_late_quote).any(|cell| cell.matches('"').count() == 1);
    let is_unclosed = text.matches('"').count() % 2 == 1
        && (text.contains('\n') || record.iter().any(|cell| cell.contains('\n')));
    if is_split || is_unclosed {
        return Err(
            fault(source, text, sentence!("table.quote-row-not")).advise(sentence!("table.close-put-no"))
        );
    }
    let cell = |cell: &str| tidy(if is_late_quote(&cell) { cell.trim().trim_matches('"') } else { cell });
    Ok(Row { cells: record.iter().map(cell).collect(), text })
}

/// The header's place among the first rows, and what it says.
fn header(top: &[Row<'_>]) -> Option<(usize, Columns)> {
    let (place, columns) =
        top.iter().enumerate().find_map(|(place, row)| Some((place, columns(row, &HEADERS)?)))?;
    // Rows above it are titles, unless they are arrows of the same graph.
    let comes_again =
        |name: &String| !name.is_empty() && top[place..].iter().any(|row| row.cells.contains(name));
    let is_arrow = |row: &Row<'_>| !row.cell(1).is_empty() && row.cells.iter().take(2).any(comes_again);
    (!top[..place].iter().any(is_arrow)).then_some((place, columns))
}

/// A row near the top whose first two cells come nowhere else may name the columns in other words.
fn likely_header<'a>(
    source: &Source,
    top: &[Row<'_>],
    all: impl Iterator<Item = Result<Row<'a>>>,
    arrows: &mut Arrows,
) -> Option<(usize, Columns)> {
    let (place, row) =
        top.iter().enumerate().find(|(_, row)| !row.is_comment() && !row.cell(1).is_empty())?;
    let plain = |column: usize| row.cell(column).to_lowercase().replace([' ', '_', '-'], "");
    let is_numbered = NUMBERED_HEADERS.iter().any(|word| {
        [["1", "2"], ["a", "b"]]
            .iter()
            .any(|ends| (0..2).all(|column| plain(column) == format!("{word}{}", ends[column])))
    });
    let first_two = Columns { from: 0, to: 1, name: (!OTHER_HEADERS.contains(&&*plain(2))).then_some(2) };
    let known = columns(row, &LIKELY_HEADERS).or(is_numbered.then_some(first_two));
    let Columns { from, to, .. } = known.unwrap_or(first_two);
    let (names, mut count, mut are_numbers) = ([row.cell(from), row.cell(to)], 0, true);
    for later in all.skip(place + 1).map_while(Result::ok) {
        let ends = [later.cell(from), later.cell(to)];
        if ends.iter().any(|end| names.contains(end)) {
            return None;
        }
        (count, are_numbers) = (count + 1, are_numbers && !ends.concat().contains(char::is_alphabetic));
    }
    let are_words = names.iter().all(|name| name.contains(char::is_alphabetic));
    if known.is_none() && count > 0 && are_words && (are_numbers || names.iter().all(|name| name.len() > 2)) {
        let cause = sentence!("table.read-arrow-although", text = cited(row.text));
        arrows.notes.add(fault(source, row.text, cause).advise(sentence!("table.call-columns")));
    }
    known.filter(|_| count > 0).map(|columns| (place, columns))
}

fn columns(row: &Row<'_>, headers: &[(&str, &str)]) -> Option<Columns> {
    // `From node`, `source_id` and `Move name` go by their first word.
    let first_word = |cell: &String| {
        let lower = cell.to_lowercase();
        let mut words = lower.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
        let first = words.next().map_or_else(String::new, str::to_owned);
        let is_filler = |word: &str| ["node", "vertex", "position", "state", "id", "name"].contains(&word);
        if words.all(is_filler) { first } else { lower }
    };
    let words: Vec<String> = row.cells.iter().map(first_word).collect();
    let column = |name: &str| words.iter().position(|word| word == name);
    let (from, to) = headers.iter().find_map(|(from, to)| column(from).zip(column(to)))?;
    let third = words.get(2).filter(|word| from.max(to) == 1 && !OTHER_HEADERS.contains(&word.as_str()));
    Some(Columns { from, to, name: MOVE_HEADERS.into_iter().find_map(column).or(third.map(|_| 2)) })
}
