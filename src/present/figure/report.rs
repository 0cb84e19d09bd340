//! Answers in words and rows, for text, Markdown and CSV.

use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;

const LARGEST_OUTPUT: usize = 400_000_000;

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub passages: Vec<Passage>,
    /// As plain text, its lines are folded to fit a screen.
    pub is_folded: bool,
}

#[derive(Clone, Debug)]
pub enum Passage {
    Heading(String),
    Paragraph(String),
    Items(Vec<String>),
    Listing(Listing),
}

/// Rows of equal length, the first of them the header. A sweep can have millions, so all the
/// cells share one string.
#[derive(Clone, Debug)]
pub struct Listing {
    columns: usize,
    text: String,
    ends: Vec<u32>,
    is_number: Vec<bool>,
}

/// A cell of a listing.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub text: &'a str,
    /// It is a count or a score. A position or a name is not, whatever it looks like.
    pub is_number: bool,
}

impl Entry<'_> {
    /// Whether it is a number in the digits that a spreadsheet reads, unlike `infinite`, `≤3` or `1/3`.
    pub fn is_decimal(&self) -> bool {
        let mut parts = self.text.strip_prefix('-').unwrap_or(self.text).splitn(2, '.');
        self.is_number && parts.all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()))
    }
}

impl Report {
    pub fn of(passages: Vec<Passage>) -> Self {
        Self { passages, is_folded: false }
    }

    pub fn paragraph(&mut self, text: impl Into<String>) {
        self.passages.push(Passage::Paragraph(text.into()));
    }
}

impl Listing {
    pub fn new<S: AsRef<str>>(header: &[S]) -> Result<Self> {
        let mut listing = Self::empty(header.len());
        listing.push(header)?;
        Ok(listing)
    }

    /// The first row that it gets is the header.
    pub fn empty(columns: usize) -> Self {
        Self { columns, text: String::new(), ends: Vec::new(), is_number: Vec::new() }
    }

    /// Adds a row of text, filled up with empty cells if it is short.
    pub fn push<S: AsRef<str>>(&mut self, row: &[S]) -> Result<()> {
        self.push_with_numbers(row, |_| false)
    }

    /// The same, where `is_number` tells the columns in which this row has a number.
    pub fn push_with_numbers<S: AsRef<str>>(
        &mut self,
        row: &[S],
        is_number: impl Fn(usize) -> bool,
    ) -> Result<()> {
        for column in 0..self.columns {
            self.text.push_str(row.get(column).map_or("", S::as_ref));
            self.ends.push(self.text.len() as u32);
            self.is_number.push(is_number(column));
        }
        check_output_size(self.text.len() + 4 * self.ends.len())
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        self.entries().map(|row| row.map(|entry| entry.text))
    }

    pub fn entries(&self) -> impl Iterator<Item = impl Iterator<Item = Entry<'_>>> {
        let cell = |index: usize| {
            let begin = index.checked_sub(1).map_or(0, |before| self.ends[before]);
            Entry {
                text: &self.text[begin as usize..self.ends[index] as usize],
                is_number: self.is_number[index],
            }
        };
        let firsts = (0..self.ends.len()).step_by(self.columns.max(1));
        firsts.map(move |first| (first..first + self.columns).map(cell))
    }
}

/// Output is held in memory until it is complete, so that a failed run writes nothing.
pub fn check_output_size(bytes: usize) -> Result<()> {
    if bytes > LARGEST_OUTPUT {
        return Err(Error::limit(sentence!("report.output-passes-limit"))
            .advise(sentence!("report.sweep-shorter-range")));
    }
    Ok(())
}

/// Who a report is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Sentences, translated headings and grouped digits.
    Reader,
    /// One plain table, with the column names of the JSON.
    Spreadsheet,
}
