//! The reason for an outcome, without the search. Each argument is checked against the solver.

mod binary;
mod mirror;
mod nim_sum;
mod remainders;
mod stealing;

pub use self::nim_sum::frame as nim_sum;
use super::spec::Blanking;
use super::spec::PartsSuffice;
use super::spec::Stepping;
use super::spec::ViewSpec;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::option::option;
use crate::present::figure::Frame;
use crate::present::subject::Subject;
use crate::rules::Theory;
use crate::solve::Solution;

pub const VIEW: ViewSpec = ViewSpec {
    needs: &[needs_theory],
    steps: Stepping::Refused("it does not work backwards from the end"),
    blank: Blanking::Refused("its very shape gives the answers away"),
    by_parts: PartsSuffice::Yes,
    keeps_lead: true,
    ..ViewSpec::new("argument", frame)
};

fn needs_theory(subject: &Subject<'_>) -> Option<String> {
    if subject.start.ahead().is_some() {
        return Some(format!(
            "an argument is checked against the whole game, and {} hides part of it",
            option("horizon")
        ));
    }
    match &subject.facts().theory {
        _ if !subject.plan.has_graph() => None,
        Some(Theory::Binary) => None,
        &Some(Theory::Mirror { rows, columns, coin }) => {
            mirror::needs_centre(subject, mirror::Tabletop { rows, columns, coin })
        }
        Some(Theory::StrategyStealing) => stealing::needs_whole_bar(subject),
        Some(Theory::Steps(steps)) => remainders::cycle(subject, steps).err(),
        None => matches!(several_parts(subject), Ok(None)).then(|| {
            "there is an argument only for nim, coin-table, chomp, games of fixed steps such as subtract, \
             and positions of several parts that have Grundy values"
                .into()
        }),
    }
}

fn frame(subject: &Subject<'_>) -> Result<Frame> {
    match &subject.facts().theory {
        _ if !subject.plan.has_graph() => nim_sum(subject),
        Some(Theory::Binary) => binary::frame(subject),
        &Some(Theory::Mirror { rows, columns, coin }) => {
            mirror::frame(subject, mirror::Tabletop { rows, columns, coin })
        }
        Some(Theory::StrategyStealing) => stealing::frame(subject),
        Some(Theory::Steps(steps)) => remainders::frame(subject, steps),
        None => {
            let parts = several_parts(subject)?;
            nim_sum(&parts.as_ref().map_or(*subject, |parts| subject.with_start(parts.start(0))))
        }
    }
}

/// The start solved by parts, if it has several.
fn several_parts(subject: &Subject<'_>) -> Result<Option<Solution>> {
    let Some(solution) = subject.analysis.start_by_parts(subject.index)? else { return Ok(None) };
    let count = solution.graph.split().map_or(Ok(0), |split| split.parts(0).map(|parts| parts.len()))?;
    Ok((count > 1).then_some(solution))
}

/// A figure with a wrong proof would be worse than none.
fn confirm(solver_agrees: bool) -> Result<()> {
    solver_agrees.then_some(()).ok_or_else(|| {
        Error::new(ErrorKind::Other, "the argument and the solver disagree")
            .hint("this is a fault in gametree: please report it with the command")
    })
}
