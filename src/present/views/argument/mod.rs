//! The reason for an outcome, without the search. Each argument is checked against the solver.

mod binary;
mod mirror;
mod nim_sum;
mod remainders;
mod stealing;

pub use self::nim_sum::frame as nim_sum;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::option::option;
use crate::present::figure::Frame;
use crate::present::subject::Subject;
use crate::rules::Theory;
use crate::solve::Solved;

pub fn frame(subject: &Subject<'_>) -> Result<Frame> {
    if subject.start.ahead().is_some() {
        return Err(subject.misfit(format!(
            "an argument is checked against the whole game, and {} hides part of it",
            option("horizon")
        )));
    }
    if subject.start.is_by_parts() {
        return nim_sum(subject);
    }
    match &subject.facts().theory {
        Some(Theory::Binary) => binary::frame(subject),
        &Some(Theory::Mirror { rows, columns, coin }) => {
            mirror::frame(subject, mirror::Tabletop { rows, columns, coin })
        }
        Some(Theory::StrategyStealing) => stealing::frame(subject),
        Some(Theory::Steps(steps)) => remainders::frame(subject, steps),
        None => match subject.analysis.start_by_parts(subject.index.unwrap_or(0))? {
            Some(parts) if falls_apart(parts.start(0))? => nim_sum(&Subject { start: parts.start(0), ..*subject }),
            _ => Err(subject.misfit(
                "there is an argument only for nim, coin-table, chomp, games of fixed steps such as subtract, \
                 and positions of several parts that have Grundy values",
            )),
        },
    }
}

fn falls_apart(start: Solved<'_>) -> Result<bool> {
    start.graph().split().map_or(Ok(false), |split| Ok(split.parts(start.id)?.len() > 1))
}

/// A figure with a wrong proof would be worse than none.
fn confirm(solver_agrees: bool) -> Result<()> {
    solver_agrees.then_some(()).ok_or_else(|| {
        Error::new(ErrorKind::Other, "the argument and the solver disagree")
            .hint("this is a fault in gametree: please report it with the command")
    })
}
