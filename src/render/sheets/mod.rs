//! A worksheet and its key, on paper.

mod pages;

use self::pages::Printer;
use super::draw::{Look, Painter, Paper, Scene};
use crate::analysis::Analysis;
use crate::base::error::{Error, Result};
use crate::base::option::option;
use crate::present::exercises::{self, Worksheet};
use crate::present::options::Options;

/// The sheet and the key, and what the teacher should know about them.
pub fn make(
    analysis: &Analysis,
    worksheet: &Worksheet,
    options: &Options,
    look: &Look,
) -> Result<([Scene; 2], Vec<String>)> {
    worksheet.check()?;
    let paper = look.paper.unwrap_or(Paper::A4);
    if paper.is_projected() {
        return Err(Error::input("a worksheet is printed on paper").hint(format!(
            "use {} or {}",
            option("page a4"),
            option("page letter")
        )));
    }
    let theme = look.theme_or("print");
    let printer = Printer {
        painter: Painter::new(&theme),
        paper,
        direction: look.direction,
        language: options.language,
        keeps_order: worksheet.names_tasks(),
    };
    let (variants, messages) = exercises::variants(analysis, worksheet, options, |subject, exercise| {
        printer.print(subject, exercise)
    })?;
    Ok((printer.scenes(analysis, options, variants), messages))
}
