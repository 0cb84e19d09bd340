//! Sets a line that has math or several colours, as pieces of plain text and thin strokes.

use super::theme::Colour;
use super::typeface::FontStyle;
use crate::base::geometry::Point;
use crate::base::math::{Atom, Stretch, flattened, is_between_terms, stretches};

/// All lengths here are in ems.
const SCRIPT: f64 = 0.72;
/// The height of a fraction's bar.
const AXIS: f64 = 0.3;
const OPERATOR_SPACE: f64 = 0.2;
pub const STROKE: f64 = 0.055;

/// The width of plain text.
pub type Measure<'a> = &'a dyn Fn(&str, FontStyle) -> f64;

/// A part of a line as it was typed.
#[derive(Clone, Debug)]
pub struct Span {
    pub text: String,
    pub style: FontStyle,
    pub colour: Colour,
}

/// From the left end of the baseline, with y downwards.
#[derive(Clone, Debug, Default)]
pub struct Setting {
    pub width: f64,
    /// How far it reaches above the baseline.
    pub height: f64,
    pub pieces: Vec<SetPiece>,
    pub strokes: Vec<(Vec<Point>, Colour)>,
}

#[derive(Clone, Debug)]
pub struct SetPiece {
    pub span: Span,
    /// The middle of its baseline. Centred, it keeps clear of both neighbours in a font of other widths.
    pub at: Point,
    pub size: f64,
    pub width: f64,
}

impl Setting {
    pub fn of(measure: Measure<'_>, spans: &[Span], is_flat: bool) -> Self {
        let mut line = Self::default();
        for Span { text, style, colour } in spans {
            let setter = Setter { measure, style: *style, colour: *colour };
            for stretch in stretches(text) {
                line.append(match stretch {
                    Stretch::Words(words) => setter.words(words, *style),
                    Stretch::Math(formula) if is_flat => setter.row(&flattened(&formula), OPERATOR_SPACE),
                    Stretch::Math(formula) => setter.row(&formula, OPERATOR_SPACE),
                });
            }
        }
        line
    }

    fn append(&mut self, next: Self) {
        self.put(next, 1.0, Point::new(self.width, 0.0));
    }

    fn put(&mut self, inner: Self, scale: f64, at: Point) {
        self.width = self.width.max(at.x + inner.width * scale);
        self.height = self.height.max(inner.height * scale - at.y);
        self.pieces.extend(inner.pieces.into_iter().map(|piece| SetPiece {
            at: piece.at * scale + at,
            size: piece.size * scale,
            width: piece.width * scale,
            ..piece
        }));
        let moved = |points: Vec<Point>| points.into_iter().map(|point| point * scale + at).collect();
        self.strokes.extend(inner.strokes.into_iter().map(|(points, colour)| (moved(points), colour)));
    }
}

struct Setter<'a> {
    measure: Measure<'a>,
    style: FontStyle,
    colour: Colour,
}

impl Setter<'_> {
    fn words(&self, text: &str, style: FontStyle) -> Setting {
        let measure = |text: &str| (self.measure)(text, style);
        let (inner, is_low) = (text.trim(), text.chars().all(|it| "acegmnopqrsuvwxyzαεμπρστω".contains(it)));
        let at = Point::new(measure(text.trim_end()) - measure(inner) / 2.0, 0.0);
        let span = Span { text: inner.to_owned(), style, colour: self.colour };
        let piece = (!inner.is_empty()).then(|| SetPiece { span, at, size: 1.0, width: measure(inner) });
        let height = if is_low { 0.54 } else { 0.73 };
        Setting { width: measure(text), height, pieces: piece.into_iter().collect(), strokes: Vec::new() }
    }

    fn row(&self, formula: &[Atom], space: f64) -> Setting {
        let (mut row, mut done) = (Setting::default(), 0);
        let is_digit = |atom: &Atom| matches!(atom, Atom::Sign('0'..='9' | '.'));
        for run in formula.chunk_by(|a, b| is_digit(a) && is_digit(b)) {
            let around = if is_between_terms(formula, done) { space } else { 0.0 };
            row.width += around;
            row.append(match run {
                [atom] => self.atom(atom),
                digits => {
                    let sign = |atom: &Atom| if let Atom::Sign(sign) = *atom { Some(sign) } else { None };
                    self.words(&String::from_iter(digits.iter().filter_map(sign)), self.style)
                }
            });
            row.width += if run == [Atom::Sign(',')] { space } else { around };
            done += run.len();
        }
        row
    }

    fn atom(&self, atom: &Atom) -> Setting {
        let mut set = Setting::default();
        let stroke =
            |points: &[(f64, f64)]| (points.iter().map(|&(x, y)| Point::new(x, y)).collect(), self.colour);
        match atom {
            Atom::Letter(letter) => {
                set = self.words(&letter.to_string(), self.style.italic());
                // An italic letter leans over its right edge.
                set.width += 0.04;
            }
            Atom::Sign(sign) => set = self.words(&sign.to_string(), self.style),
            Atom::Text(text) => set = self.words(text, self.style),
            Atom::Scripts { below, above } => {
                for (script, y) in
                    [(below, 0.22), (above, -0.38)].into_iter().filter(|(it, _)| !it.is_empty())
                {
                    set.put(self.row(script, 0.0), SCRIPT, Point::new(0.0, y));
                }
            }
            Atom::Fraction(above, below) => {
                let [above, below] = [above, below].map(|row| self.row(row, OPERATOR_SPACE / 2.0));
                let width = SCRIPT * above.width.max(below.width) + 0.24;
                let lowered = SCRIPT * below.height.max(0.73) - AXIS + 0.12;
                for (row, y) in [(above, -AXIS - 0.2), (below, lowered)] {
                    let left = (width - SCRIPT * row.width) / 2.0;
                    set.put(row, SCRIPT, Point::new(left, y));
                }
                set.strokes.push(stroke(&[(0.06, -AXIS), (width - 0.06, -AXIS)]));
                set.width = width;
            }
            Atom::Root(inner) => {
                set.put(self.row(inner, OPERATOR_SPACE), 1.0, Point::new(0.58, 0.0));
                (set.width, set.height) = (set.width + 0.08, set.height.max(0.73) + 0.13);
                let top = -set.height;
                set.strokes.push(stroke(&[
                    (0.04, -0.3),
                    (0.15, -0.37),
                    (0.3, 0.06),
                    (0.53, top),
                    (set.width, top),
                ]));
            }
            Atom::Bar(inner) | Atom::Hat(inner) => {
                set = self.row(inner, OPERATOR_SPACE);
                let (left, right, y) = (0.1, set.width + 0.02, -set.height - 0.12);
                let peak = if matches!(atom, Atom::Hat(_)) { 0.17 } else { 0.0 };
                set.strokes.push(stroke(&[(left, y), ((left + right) / 2.0, y - peak), (right, y)]));
                set.height = peak - y;
            }
        }
        set
    }
}
