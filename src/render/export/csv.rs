//! A report's tables, for programs.

use std::borrow::Cow;

use crate::base::error::{Error, ErrorKind, Result};
use crate::present::figure::{Entry, Passage, Report};

/// Several tables have an empty line between them.
pub fn csv(report: &Report) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for passage in &report.passages {
        let Passage::Listing(listing) = passage else { continue };
        bytes.extend((!bytes.is_empty()).then_some(b'\n'));
        let mut writer = ::csv::Writer::from_writer(&mut bytes);
        let written = listing.entries().try_for_each(|row| writer.write_record(row.map(inert)));
        written
            .and_then(|()| Ok(writer.flush()?))
            .map_err(|cause| Error::new(ErrorKind::Other, cause.to_string()))?;
    }
    Ok(bytes)
}

/// An apostrophe keeps a spreadsheet from running the cell as a formula.
fn inert(entry: Entry<'_>) -> Cow<'_, [u8]> {
    let cell = entry.text;
    let is_harmless = entry.is_decimal()
        || matches!(cell, "-" | "+")
        || cell.strip_prefix('-').is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()));
    let begins_formula = cell.starts_with(['\t', '\r'])
        || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if begins_formula && !is_harmless {
        format!("'{cell}").into_bytes().into()
    } else {
        cell.as_bytes().into()
    }
}
