//! Brings the ranks of diagrams that stand side by side level with each other.

use crate::base::geometry::{Point, Size};
use crate::render::layout::{Flow, Layout};

/// Gives every rank the most room that it has in any of the layouts, and at least `pitch`.
/// Each layout comes with the sizes of its nodes.
pub fn align_levels(layouts: &mut [(&mut Layout, Vec<Size>)], pitch: f64) {
    if layouts.iter().any(|(layout, _)| layout.levels.is_empty() || layout.flow != Flow::Down) {
        return;
    }
    let ranks = layouts.iter().map(|(layout, _)| layout.levels.len()).max().unwrap_or(0);
    let mut levels = vec![layouts.iter().map(|(layout, _)| layout.levels[0]).fold(0.0, f64::max)];
    for rank in 1..ranks {
        let own_pitch = |layout: &Layout| Some(layout.levels.get(rank)? - layout.levels[rank - 1]);
        levels.push(
            levels[rank - 1]
                + layouts.iter().filter_map(|(layout, _)| own_pitch(layout)).fold(pitch, f64::max),
        );
    }
    layouts.iter_mut().for_each(|(layout, sizes)| stretch(layout, sizes, &levels));
}

/// Moves each rank down as a whole, and stretches what lies between the ranks.
fn stretch(layout: &mut Layout, sizes: &[Size], levels: &[f64]) {
    let old = std::mem::take(&mut layout.levels);
    let mut bands: Vec<(f64, f64)> = old.iter().map(|&level| (level, level)).collect();
    for (centre, size) in layout.centres.iter().zip(sizes) {
        let (top, bottom) = (centre.y - size.height / 2.0, centre.y + size.height / 2.0);
        let band = &mut bands[old.partition_point(|&level| level < top).min(old.len() - 1)];
        *band = (band.0.min(top), band.1.max(bottom));
    }
    let shift = |rank: usize| levels[rank] - old[rank];
    let moved = |point: Point| {
        let rank = bands.partition_point(|band| band.1 < point.y).min(bands.len() - 1);
        let dy = match rank.checked_sub(1).filter(|_| point.y < bands[rank].0) {
            Some(above) => {
                let share = (point.y - bands[above].1) / (bands[rank].0 - bands[above].1);
                shift(above) + share * (shift(rank) - shift(above))
            }
            None => shift(rank),
        };
        Point::new(point.x, point.y + dy)
    };
    layout.centres.iter_mut().for_each(|centre| *centre = moved(*centre));
    for route in &mut layout.routes {
        route.curve.transform(moved);
        route.label = route.label.map(moved);
    }
    layout.size.height += shift(old.len() - 1);
    layout.levels = levels[..old.len()].to_vec();
}
