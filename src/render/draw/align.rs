//! Brings the ranks of diagrams that stand side by side level with each other.

use crate::render::layout::{Flow, Layout};

/// Where the first rank of them all goes, if their ranks can be brought level.
pub fn first_level(layouts: &[&Layout]) -> Option<f64> {
    let first = |layout: &&Layout| layout.levels.first().copied().filter(|_| layout.flow == Flow::Down);
    layouts.iter().map(first).try_fold(0.0, |lowest: f64, level| Some(lowest.max(level?)))
}

/// The distances between ranks that suit all the layouts, with what that leaves of `height` shared
/// out among them, up to `most_added` each.
pub fn common_pitches(layouts: &[&Layout], height: f64, most_added: f64) -> Option<Vec<f64>> {
    let top = first_level(layouts)?;
    let mut pitches = vec![0.0_f64; layouts.iter().map(|layout| layout.levels.len() - 1).max()?];
    for layout in layouts {
        for (pitch, [upper, lower]) in pitches.iter_mut().zip(layout.levels.array_windows()) {
            *pitch = pitch.max(lower - upper);
        }
    }
    let spare_per_gap = |layout: &&Layout| {
        let gaps = layout.levels.len() - 1;
        let taken = top + pitches[..gaps].iter().sum::<f64>() + layout.size.height - layout.levels[gaps];
        (height - taken) / gaps as f64
    };
    let added = layouts.iter().map(spare_per_gap).fold(most_added, f64::min).max(0.0);
    Some(pitches.iter().map(|pitch| pitch + added).collect())
}
