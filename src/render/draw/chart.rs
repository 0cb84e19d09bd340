//! Lines on a logarithmic axis, each named at its end.

use super::block::Block;
use super::painter::{Font, Painter};
use super::scene::{Anchor, Item, Paint, Shape, rounded};
use crate::base::geometry::{Curve, Point, Rect, Size};
use crate::base::language::superscript;
use crate::present::figure::{Chart, Series};

const PLOT: Size = Size::new(470.0, 215.0);
const MOST_TICKS: f64 = 10.0;
const MOST_MARKERS: usize = 80;

/// The least of 1, 2, 5, 10, 20 and so on that cuts `span` into few enough steps.
fn tick_step(span: f64) -> f64 {
    let steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    steps.into_iter().find(|step| span / step <= MOST_TICKS).unwrap_or(span)
}

fn power_of_ten(exponent: f64) -> String {
    if exponent < 4.0 {
        10_f64.powf(exponent).round().to_string()
    } else {
        format!("10{}", superscript(&exponent.to_string()))
    }
}

pub fn paint(painter: &Painter<'_>, chart: &Chart) -> Block {
    let theme = painter.theme;
    let points = || chart.series.iter().flat_map(|series| &series.points);
    let first = points().map(|point| point.0).min().unwrap_or(0);
    let span = points().map(|point| point.0 - first).max().unwrap_or(0).max(1);
    let highest = points().map(|point| point.1).fold(1.0, f64::max);
    let y_step = tick_step(highest);
    let top = (highest / y_step).ceil() * y_step;

    let origin =
        Point::new(painter.width(&power_of_ten(top), Font::NOTE).max(30.0) + 8.0, 28.0 + PLOT.height);
    let place = |x: i64, y: f64| {
        origin + Point::new((x - first) as f64 / span as f64 * PLOT.width, -y / top * PLOT.height)
    };
    let mut items = vec![painter.text(&chart.y_label, Font::NOTE, Point::new(0.0, 7.0), Anchor::Start)];
    let mut line = |from: Point, along: Point, paint: Paint, text: &str, at: Point, anchor: Anchor| {
        items.extend([
            Item::Shape(Shape::line(from, from + along), paint),
            painter.text(text, Font::NOTE, from + at, anchor),
        ]);
    };
    let (grid, axis) = (Paint::stroke("rule", theme.rule, 0.7), Paint::stroke("axis", theme.muted, 0.9));
    for tick in 0..=(top / y_step).round() as u32 {
        let (y, paint) = (f64::from(tick) * y_step, if tick == 0 { axis } else { grid });
        line(
            place(first, y),
            Point::new(PLOT.width, 0.0),
            paint,
            &power_of_ten(y),
            Point::new(-8.0, 0.0),
            Anchor::End,
        );
    }
    let x_step = tick_step(span as f64 * ((first + span).to_string().len() as f64 / 6.0).max(1.0)) as i64;
    for x in (first + (-first).rem_euclid(x_step)..=first + span).step_by(x_step as usize) {
        line(
            place(x, 0.0),
            Point::new(0.0, 4.0),
            axis,
            &x.to_string(),
            Point::new(0.0, 14.0),
            Anchor::Middle,
        );
    }
    items.push(painter.text(
        &chart.x_label,
        Font::POSITION,
        origin + Point::new(PLOT.width / 2.0, 34.0),
        Anchor::Middle,
    ));

    let (mut right, mut free_from) = (origin.x + PLOT.width + 8.0, 0.0_f64);
    // Squares, circles and dashes keep the lines apart in black and white.
    let looks = [
        ("tree", theme.loss, 0.0, None),
        ("graph", theme.win, 3.0, None),
        ("search", theme.score, 1.5, Some((5.0, 3.0))),
    ];
    let mut lines: Vec<_> = chart.series.iter().zip(looks).collect();
    let last = |series: &Series| series.points.last().map_or(0.0, |point| point.1);
    lines.sort_by(|a, b| last(b.0).total_cmp(&last(a.0)));
    for (below, (series, (name, colours, corner, dash))) in (0..lines.len()).rev().zip(lines) {
        let points: Vec<Point> = series.points.iter().map(|&(x, y)| place(x, y)).collect();
        let Some((&start, rest)) = points.split_first() else { continue };
        let curve = Curve::through(start, rest.iter().copied());
        let end = Point::new(
            origin.x + PLOT.width + 12.0,
            curve.end().y.min(origin.y - 14.0 - 34.0 * below as f64).max(free_from),
        );
        items.push(Item::Shape(
            Shape::Lines(vec![curve]),
            Paint { dash, ..Paint::stroke(name, colours.stroke, 2.0) },
        ));
        if points.len() <= MOST_MARKERS {
            let marker = |&at: &Point| rounded(Rect::new(at, Size::new(6.0, 6.0)), corner);
            items.push(Item::Shape(
                Shape::Areas(points.iter().map(marker).collect()),
                Paint::stroke(name, colours.stroke, 1.1).filled(colours.fill),
            ));
        }
        for (text, font, dy) in [(&series.name, Font::MARK, -7.5), (&series.last, Font::POSITION, 7.5)] {
            items.push(painter.coloured(
                text,
                font,
                end + Point::new(0.0, dy),
                Anchor::Start,
                colours.stroke,
            ));
            right = right.max(end.x + painter.width(text, font));
        }
        free_from = end.y + 34.0;
    }
    Block::of(Size::new(right, origin.y + 50.0), items)
}
