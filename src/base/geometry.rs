//! Points, boxes and curves, in typographic points with y growing downwards.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The point a fraction `t` of the way to `other`.
    pub fn towards(self, other: Self, t: f64) -> Self {
        self + (other - self) * t
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    pub const fn new(width: f64, height: f64) -> Self {
        Self { width, height }
    }

    /// The least size that holds either.
    pub fn max(self, other: Self) -> Self {
        Self::new(self.width.max(other.width), self.height.max(other.height))
    }

    /// The factor by which this size just fits into `room`.
    pub fn scale_into(self, room: Self) -> f64 {
        (room.width / self.width).min(room.height / self.height)
    }
}

impl Add for Size {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.width + other.width, self.height + other.height)
    }
}

impl Mul<f64> for Size {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.width * factor, self.height * factor)
    }
}

/// It stops at nothing.
impl Sub for Size {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new((self.width - other.width).max(0.0), (self.height - other.height).max(0.0))
    }
}

/// An upright box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub centre: Point,
    pub size: Size,
}

impl Rect {
    pub const fn new(centre: Point, size: Size) -> Self {
        Self { centre, size }
    }

    pub fn from_corner(top_left: Point, size: Size) -> Self {
        Self::new(top_left + Point::new(size.width, size.height) * 0.5, size)
    }

    pub fn left(self) -> f64 {
        self.centre.x - self.size.width / 2.0
    }

    pub fn right(self) -> f64 {
        self.centre.x + self.size.width / 2.0
    }

    pub fn top(self) -> f64 {
        self.centre.y - self.size.height / 2.0
    }

    pub fn bottom(self) -> f64 {
        self.centre.y + self.size.height / 2.0
    }

    /// Larger by `margin` on every side, or smaller if that is negative.
    pub fn grown(self, margin: f64) -> Self {
        let Size { width, height } = self.size;
        Self::new(self.centre, Size::new(width + 2.0 * margin, height + 2.0 * margin))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left() < other.right()
            && other.left() < self.right()
            && self.top() < other.bottom()
            && other.top() < self.bottom()
    }

    /// The least box that holds both.
    pub fn with(self, other: Self) -> Self {
        let corner = Point::new(self.left().min(other.left()), self.top().min(other.top()));
        let far = Point::new(self.right().max(other.right()), self.bottom().max(other.bottom())) - corner;
        Self::from_corner(corner, Size::new(far.x, far.y))
    }

    /// Whether the line between two points meets it.
    pub fn is_crossed(self, from: Point, to: Point) -> bool {
        let (along, offset) = (to - from, self.centre - from);
        let span = Self::new(from.towards(to, 0.5), Size::new(along.x.abs(), along.y.abs())).grown(0.01);
        let reach = (along.x.abs() * self.size.height + along.y.abs() * self.size.width) / 2.0;
        span.overlaps(self) && (along.x * offset.y - along.y * offset.x).abs() <= reach
    }
}

/// A cubic Bézier segment that begins where the one before it ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Line(Point),
    Cubic(Point, Point, Point),
}

impl Segment {
    pub fn end(self) -> Point {
        match self {
            Self::Line(end) | Self::Cubic(_, _, end) => end,
        }
    }
}

/// One unbroken stroke of the pen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    pub start: Point,
    pub segments: Vec<Segment>,
}

impl Curve {
    /// Straight lines from `start` through each of `rest`.
    pub fn through(start: Point, rest: impl IntoIterator<Item = Point>) -> Self {
        Self { start, segments: rest.into_iter().map(Segment::Line).collect() }
    }

    pub fn end(&self) -> Point {
        self.segments.last().map_or(self.start, |segment| segment.end())
    }

    /// Moves every point, control points too.
    pub fn transform(&mut self, map: impl Fn(Point) -> Point) {
        self.start = map(self.start);
        for segment in &mut self.segments {
            *segment = match *segment {
                Segment::Line(end) => Segment::Line(map(end)),
                Segment::Cubic(a, b, end) => Segment::Cubic(map(a), map(b), map(end)),
            };
        }
    }

    /// A polyline that stays within a quarter of a point of the curve.
    pub fn flattened(&self) -> Vec<Point> {
        const TOLERANCE: f64 = 0.25;
        let mut points = vec![self.start];
        let mut from = self.start;
        for &segment in &self.segments {
            if let Segment::Cubic(a, b, end) = segment {
                // Wang's bound on the number of chords.
                let bend = (from - a * 2.0 + b).length().max((a - b * 2.0 + end).length());
                let chords = (0.75 * bend / TOLERANCE).sqrt().ceil().max(1.0);
                let inner = (1..chords as usize).map(|step| step as f64 / chords);
                points.extend(inner.map(|t| cubic_head([from, a, b, end], t)[3]));
            }
            from = segment.end();
            points.push(from);
        }
        points
    }
}

/// The control points of the part of a cubic that runs from its start to parameter `t`.
pub fn cubic_head([from, a, b, end]: [Point; 4], t: f64) -> [Point; 4] {
    let (first, middle, last) = (from.towards(a, t), a.towards(b, t), b.towards(end, t));
    let second = first.towards(middle, t);
    [from, first, second, second.towards(middle.towards(last, t), t)]
}

/// A length as every format writes it: two decimals at most, and never `-0`.
#[derive(Clone, Copy)]
pub struct Length(pub f64);

impl Length {
    /// Large figures have millions of numbers, and the general formatter would take most of their time.
    #[inline]
    pub fn write_to(self, out: &mut impl fmt::Write) -> fmt::Result {
        let hundredths = (self.0 * 100.0).round() as i64;
        let (mut whole, cents) = (hundredths.unsigned_abs() / 100, (hundredths.unsigned_abs() % 100) as u8);
        let (mut digits, mut count) = ([0; 20], 0);
        while count == 0 || whole > 0 {
            (digits[count], whole, count) = ((whole % 10) as u8, whole / 10, count + 1);
        }
        let digit = |value: u8| char::from(b'0' | value & 15);
        if hundredths < 0 {
            out.write_char('-')?;
        }
        digits[..count].iter().rev().try_for_each(|&value| out.write_char(digit(value)))?;
        if cents > 0 {
            out.write_char('.')?;
            out.write_char(digit(cents / 10))?;
        }
        if cents % 10 > 0 { out.write_char(digit(cents % 10)) } else { Ok(()) }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_never_minus_zero() {
        let written = [120.0, 0.5, -3.256, -0.001, 7.04].map(|value| Length(value).to_string());
        assert_eq!(written, ["120", "0.5", "-3.26", "0", "7.04"]);
    }

    #[test]
    fn a_flattened_quarter_circle_keeps_its_radius() {
        let (radius, handle) = (200.0, 200.0 * 0.5523);
        let arc =
            Segment::Cubic(Point::new(radius, handle), Point::new(handle, radius), Point::new(0.0, radius));
        let points = Curve { start: Point::new(radius, 0.0), segments: vec![arc] }.flattened();
        for pair in points.windows(2) {
            assert!((pair[0].towards(pair[1], 0.5).length() - radius).abs() < 0.35);
        }
    }
}
