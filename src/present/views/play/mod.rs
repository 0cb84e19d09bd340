//! What an interactive page shows, steps through and plays from.

mod figures;
mod pieces;
mod positions;
mod score;
mod walk;

pub use figures::{cover, plainly_laid_out, take_captions, traced, with_and_without_marks};

use super::steps;
use crate::base::error::Result;
use crate::present::figure::{Frame, Play};
use crate::present::subject::Subject;

/// `full` is the figure's last frame.
pub fn play(subject: &Subject<'_>, full: &Frame) -> Result<Play> {
    if subject.hides_answers() {
        return Ok(Play::default());
    }
    let caption = |(step, round): (usize, u32)| (round, steps::caption(subject, full, step + 1, Some(round)));
    let rounds = steps::rounds(full).into_iter().enumerate().map(caption).collect();
    if !subject.plan.has_graph() {
        return Ok(Play { rounds, ..Play::default() });
    }
    Ok(Play { rounds, ..positions::game_of(subject, full)? })
}
