//! The reason for an outcome, without the search. Each argument is checked against the solver.

mod binary;
mod mirror;
mod remainders;
mod stealing;

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::option::option;
use crate::present::figure::Frame;
use crate::present::subject::Subject;
use crate::rules::Theory;

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    if subject.start.ahead().is_some() {
        return Err(subject.misfit(format!(
            "an argument is checked against the whole game, and {} hides part of it",
            option("horizon")
        )));
    }
    match &subject.facts().theory {
        Some(Theory::Binary) => binary::frame(subject),
        &Some(Theory::Mirror { rows, columns, coin }) => {
            mirror::frame(subject, mirror::Tabletop { rows, columns, coin })
        }
        Some(Theory::StrategyStealing) => stealing::frame(subject),
        Some(Theory::Steps(steps)) => remainders::frame(subject, steps),
        None => Err(subject.misfit(
            "there is an argument only for nim, coin-table, chomp, and games of fixed steps such as subtract",
        )),
    }
}

/// A figure with a wrong proof would be worse than none.
fn confirm(solver_agrees: bool) -> Result<()> {
    solver_agrees.then_some(()).ok_or_else(|| {
        Error::new(ErrorKind::Other, "the argument and the solver disagree")
            .hint("this is a fault in gametree: please report it with the command")
    })
}
