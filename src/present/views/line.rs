//! The play that `--line` names.

use super::skeleton::Skeleton;
use crate::base::error::{Error, Result};
use crate::base::option::option;
use crate::present::figure::Diagram;
use crate::present::subject::Subject;
use crate::solve::Solved;

const MOST_MOVES_LISTED: usize = 20;

/// The positions of the play, from the start. It is empty if no line is given.
pub fn resolve<'a>(subject: &Subject<'a>) -> Result<Vec<Solved<'a>>> {
    let Some(text) = &subject.options.line else { return Ok(Vec::new()) };
    let mut in_quotes = false;
    let spellings = text.split(|character: char| {
        in_quotes ^= character == '"';
        character == '>' && !in_quotes
    });
    let (mut play, mut here) = (vec![subject.start], subject.start);
    for (index, spelling) in spellings.map(str::trim).enumerate() {
        let id = here.graph().find(spelling)?;
        if index == 0 && id == Some(here.id) {
            continue;
        }
        here = here
            .successors()
            .find(|after| Some(after.id) == id)
            .ok_or_else(|| no_such_move(here, spelling))?;
        play.push(here);
    }
    Ok(play)
}

fn no_such_move(from: Solved<'_>, spelling: &str) -> Error {
    let error = Error::input(format!(
        "in {}, no move leads from {} to `{spelling}`",
        option("line"),
        from.position()
    ));
    let legal: Vec<String> =
        from.successors().take(MOST_MOVES_LISTED).map(|after| after.position()).collect();
    match legal.is_empty() {
        true => error.hint("the game or the horizon ends there, so end the line too"),
        false => error.hint(format!("moves lead to: {}", legal.join("  "))),
    }
}

/// Marks as much of the line as the diagram shows.
pub fn highlight(subject: &Subject<'_>, skeleton: &Skeleton<'_>, diagram: &mut Diagram) -> Result<()> {
    let play = resolve(subject)?;
    diagram.nodes[0].on_line = !play.is_empty();
    let mut here = 0;
    for after in play.iter().skip(1) {
        let leads_on = |&link: &usize| skeleton.places[skeleton.links[link].to].position.id == after.id;
        let Some(link) = skeleton.places[here].links.clone().find(leads_on) else { break };
        here = skeleton.links[link].to;
        diagram.edges[link].on_line = true;
        diagram.nodes[here].on_line = true;
    }
    Ok(())
}
