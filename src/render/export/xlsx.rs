//! A report's tables as a workbook, in which each cell says whether it is text or a number.
//!
//! The few parts are written here, as `rust_xlsxwriter` cannot make a workbook without reading the clock.

use std::io::{Cursor, Write};

use unicode_width::UnicodeWidthStr;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::template::fill;
use crate::base::digits::thousands;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::sentence::sentence;
use crate::base::text::printable;
use crate::present::figure::{Entry, Listing, Passage, Report};

const CONTENT_TYPES: &str = include_str!("../../../templates/xlsx/content-types.xml");
const PACKAGE_PARTS: &str = include_str!("../../../templates/xlsx/package-parts.xml");
const WORKBOOK: &str = include_str!("../../../templates/xlsx/workbook.xml");
const WORKBOOK_PARTS: &str = include_str!("../../../templates/xlsx/workbook-parts.xml");
const STYLES: &str = include_str!("../../../templates/xlsx/styles.xml");
const SHEET_START: &str = include_str!("../../../templates/xlsx/sheet-start.xml");

/// Excel's limits.
const MOST_ROWS: usize = 1 << 20;
const MOST_COLUMNS: usize = 1 << 14;
const LONGEST_TEXT: usize = 32_767;
/// A spreadsheet would round a longer number, so that stays text.
const MOST_DIGITS: usize = 15;
/// In characters.
const WIDEST_COLUMN: usize = 60;

/// Each table has a sheet, named by its number.
pub fn xlsx(report: &Report) -> Result<Vec<u8>> {
    let listings = report.passages.iter().filter_map(|passage| match passage {
        Passage::Listing(listing) => Some(listing),
        _ => None,
    });
    let mut listings: Vec<&Listing> = listings.collect();
    // A workbook must have a sheet.
    let empty = Listing::new(&[""])?;
    if listings.is_empty() {
        listings.push(&empty);
    }
    listings.iter().try_for_each(|listing| check_size(listing))?;
    package(&listings)
        .map_err(|cause| Error::of(ErrorKind::Other, sentence!("xlsx.cannot-make-workbook", cause)))
}

fn check_size(listing: &Listing) -> Result<()> {
    let longest = listing.rows().flatten().map(|cell| cell.encode_utf16().count()).max().unwrap_or(0);
    let sizes = [
        (listing.rows().count(), MOST_ROWS, "rows"),
        (listing.columns(), MOST_COLUMNS, "columns"),
        (longest, LONGEST_TEXT, "characters in a cell"),
    ];
    match sizes.into_iter().find(|(size, most, _)| size > most) {
        Some((size, most, what)) => Err(Error::limit(sentence!(
            "xlsx.pass-limit-spreadsheet",
            size = thousands(size),
            what,
            most = thousands(most)
        ))
        .advise(sentence!("xlsx.choose-smaller-start"))),
        None => Ok(()),
    }
}

fn package(listings: &[&Listing]) -> zip::result::ZipResult<Vec<u8>> {
    let for_sheets = |template: &str, entry: fn(usize) -> String| {
        fill(template, &[("sheets", &(1..=listings.len()).map(entry).collect::<String>())])
    };
    let content_type = |n: usize| {
        let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
        format!(r#"<Override PartName="/xl/worksheets/sheet{n}.xml" ContentType="{kind}"/>"#)
    };
    let part = |n: usize| {
        let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
        format!(r#"<Relationship Id="rId{n}" Type="{kind}" Target="worksheets/sheet{n}.xml"/>"#)
    };
    let name = |n: usize| format!(r#"<sheet name="{n}" sheetId="{n}" r:id="rId{n}"/>"#);
    let parts = [
        ("[Content_Types].xml", for_sheets(CONTENT_TYPES, content_type)),
        ("_rels/.rels", PACKAGE_PARTS.to_owned()),
        ("xl/workbook.xml", for_sheets(WORKBOOK, name)),
        ("xl/_rels/workbook.xml.rels", for_sheets(WORKBOOK_PARTS, part)),
        ("xl/styles.xml", STYLES.to_owned()),
    ];
    // Neither the time nor the machine may show in the bytes.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Dos);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive.start_file(name, options)?;
        archive.write_all(contents.as_bytes())?;
    }
    for (index, listing) in listings.iter().enumerate() {
        archive.start_file(format!("xl/worksheets/sheet{}.xml", index + 1), options)?;
        sheet(listing, &mut archive)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn sheet(listing: &Listing, out: &mut impl Write) -> std::io::Result<()> {
    let mut widths = vec![0; listing.columns()];
    for row in listing.rows() {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    let column = |(index, width): (usize, usize)| {
        let width = width.min(WIDEST_COLUMN) + 3;
        format!(r#"<col min="{0}" max="{0}" width="{width}" customWidth="1"/>"#, index + 1)
    };
    let columns: String = widths.into_iter().enumerate().map(column).collect();
    out.write_all(fill(SHEET_START, &[("columns", &columns)]).as_bytes())?;

    let letters: Vec<String> = (0..listing.columns()).map(column_letters).collect();
    for (row, entries) in (1..).zip(listing.entries()) {
        let mut xml = format!(r#"<row r="{row}">"#);
        let filled = letters.iter().zip(entries).filter(|(_, entry)| !entry.text.is_empty());
        xml.extend(filled.map(|(letters, entry)| cell(&format!("{letters}{row}"), entry, row == 1)));
        xml.push_str("</row>\n");
        out.write_all(xml.as_bytes())?;
    }
    out.write_all(b"</sheetData></worksheet>\n")
}

fn cell(place: &str, entry: Entry<'_>, is_heading: bool) -> String {
    // The styles are number, bold number, text and bold text.
    let bold = usize::from(is_heading);
    if entry.is_decimal() && entry.text.bytes().filter(u8::is_ascii_digit).count() <= MOST_DIGITS {
        return format!(r#"<c r="{place}" s="{bold}"><v>{}</v></c>"#, entry.text);
    }
    let text = svg::node::Text::new(escaped(&printable(entry.text)));
    format!(
        r#"<c r="{place}" s="{}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#,
        2 + bold
    )
}

/// `_x0041_` would be read as the letter A. Other underscores stay, as some readers undo no escapes.
fn escaped(text: &str) -> String {
    let is_code = |rest: &[u8]| match rest {
        [b'_', b'x', a, b, c, d, b'_', ..] => [a, b, c, d].into_iter().all(u8::is_ascii_hexdigit),
        _ => false,
    };
    let piece = |(at, sign): (usize, char)| {
        if is_code(&text.as_bytes()[at..]) { "_x005F_" } else { &text[at..at + sign.len_utf8()] }
    };
    text.char_indices().map(piece).collect()
}

/// A to Z, then AA.
fn column_letters(index: usize) -> String {
    let places = std::iter::successors(Some(index), |rest| (rest / 26).checked_sub(1));
    let letters: Vec<char> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    letters.into_iter().rev().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn columns_are_lettered_as_in_a_spreadsheet() {
        assert_eq!(
            [0, 25, 26, 701, 702, 16_383].map(super::column_letters),
            ["A", "Z", "AA", "ZZ", "AAA", "XFD"]
        );
    }

    #[test]
    fn only_what_looks_like_an_escape_is_escaped() {
        assert_eq!(super::escaped("pos_x _x0041_ é_x"), "pos_x _x005F_x0041_ é_x");
    }
}
