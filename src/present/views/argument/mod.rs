//! The reason for an outcome, without the search. Each argument is checked against the solver.

mod binary;
mod mirror;
mod nim_sum;
mod remainders;
mod stealing;

pub use self::nim_sum::frame as nim_sum;
use super::spec::{Blanking, PartsSuffice, Stepping, ViewSpec};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::sentence::{Sentence, sentence};
use crate::present::figure::Frame;
use crate::present::subject::Subject;
use crate::rules::Theory;
use crate::solve::Solution;

pub const VIEW: ViewSpec = ViewSpec {
    needs: &[needs_theory],
    steps: Stepping::Refused("view.has-no-rounds"),
    blank: Blanking::Refused("view.shape-tells"),
    by_parts: PartsSuffice::Yes,
    keeps_lead: true,
    ..ViewSpec::new("argument", frame)
};

fn needs_theory(subject: &Subject<'_>) -> Option<Sentence> {
    if subject.start.ahead().is_some() {
        return Some(sentence!("argument.argument-checked-against"));
    }
    match &subject.facts().theory {
        _ if !subject.plan.has_graph() => None,
        Some(Theory::Binary) => None,
        &Some(Theory::Mirror { rows, columns, coin }) => {
            mirror::needs_centre(subject, mirror::Tabletop { rows, columns, coin })
        }
        Some(Theory::StrategyStealing) => stealing::needs_whole_bar(subject),
        Some(Theory::Steps(steps)) => remainders::cycle(subject, steps).err(),
        None => matches!(several_parts(subject), Ok(None)).then(|| sentence!("argument.argument-only-nim")),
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
        Error::of(ErrorKind::Other, sentence!("argument.argument-solver-disagree"))
            .advise(sentence!("argument.fault-gametree-please"))
    })
}
