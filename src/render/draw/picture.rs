//! Paints the piles and boards that games describe.

use super::painter::{Font, Painter};
use super::scene::{Anchor, Item, Paint, Shape, rounded};
use super::theme::Colours;
use crate::base::geometry::{Curve, Point, Rect, Segment, Size};
use crate::present::figure::Coordinates;
use crate::rules::{Board, Drawing, Picture, Square, Token};

/// A pile is split into columns of this many, to be counted at a glance.
const GROUP: u64 = 5;
const COIN: Size = Size::new(11.0, 4.0);
const MATCH: Size = Size::new(4.4, 17.0);
const PIN: Size = Size::new(6.4, 17.0);
const PILE_GAP: f64 = 7.0;

fn square_side(board: &Board, coordinates: Option<Coordinates>) -> f64 {
    let has_letters = board.squares.iter().any(|square| matches!(square, Square::Symbol(_)));
    match board.columns.max(board.rows()) {
        _ if has_letters => 13.0,
        ..=4 => 11.0,
        _ if coordinates.is_some() => 10.0,
        5..=6 => 9.0,
        _ => 7.0,
    }
}

/// Where a pile's `index`th token lies, from the pile's bottom left corner.
fn token_place(token: Token, index: u64) -> Rect {
    let (corner, size) = match token {
        Token::Coin => {
            let (column, row) = (index / (2 * GROUP), index % (2 * GROUP));
            (Point::new(column as f64 * (COIN.width + 1.0), -((row + 1) as f64) * COIN.height), COIN)
        }
        Token::Pin => (Point::new(index as f64 * PIN.width, -PIN.height), PIN),
        Token::Match => {
            let (row, column) = (index / (2 * GROUP), index % (2 * GROUP));
            let x = column as f64 * MATCH.width + (column / GROUP) as f64 * 2.0;
            (Point::new(x, -((row + 1) as f64) * (MATCH.height + 2.0) + 2.0), MATCH)
        }
    };
    Rect::from_corner(corner, size)
}

fn pile_size(token: Token, height: u64) -> Size {
    let places = (0..height.max(1)).map(|index| token_place(token, index));
    places.fold(Size::default(), |size, place| size.max(Size::new(place.right(), -place.top())))
}

/// What a board's numbers take to its left, and its letters above or below it.
fn border(board: &Board, coordinates: Option<Coordinates>) -> Size {
    coordinates.map_or(Size::default(), |_| Size::new(if board.rows() < 10 { 9.0 } else { 15.5 }, 11.0))
}

pub fn size(Picture(drawing): &Picture, coordinates: Option<Coordinates>) -> Size {
    match drawing {
        Drawing::Board(board) => {
            Size::new(board.columns as f64, board.rows() as f64) * square_side(board, coordinates)
                + border(board, coordinates)
        }
        Drawing::Piles(token, heights) => heights
            .iter()
            .map(|&height| pile_size(*token, height))
            .fold(Size::new(-PILE_GAP, 0.0), |all, pile| {
                Size::new(all.width + PILE_GAP + pile.width, all.height.max(pile.height))
            }),
    }
}

pub fn paint(
    painter: &Painter<'_>,
    picture: &Picture,
    coordinates: Option<Coordinates>,
    centre: Point,
    items: &mut Vec<Item>,
) {
    let whole = Rect::new(centre, size(picture, coordinates));
    match &picture.0 {
        Drawing::Piles(token, heights) => piles(painter, *token, heights, whole, items),
        Drawing::Board(board) => {
            let (side, border) = (square_side(board, coordinates), border(board, coordinates));
            let above = if coordinates == Some(Coordinates::FromTop) { border.height } else { 0.0 };
            let corner = Point::new(whole.left() + border.width, whole.top() + above);
            let bounds =
                Rect::from_corner(corner, Size::new(board.columns as f64, board.rows() as f64) * side);
            squares(painter, board, bounds, side, items);
            if let Some(coordinates) = coordinates {
                letters_and_numbers(painter, board, coordinates, bounds, items);
            }
        }
    }
}

/// The letters stand next to row 1.
fn letters_and_numbers(
    painter: &Painter<'_>,
    board: &Board,
    coordinates: Coordinates,
    bounds: Rect,
    items: &mut Vec<Item>,
) {
    let (font, side) = (Font { name: "coordinate", ..Font::SMALL }, bounds.size.width / board.columns as f64);
    let (edge, inwards, letters_y) = match coordinates {
        Coordinates::FromTop => (bounds.top(), 1.0, bounds.top() - 6.0),
        Coordinates::FromBottom => (bounds.bottom(), -1.0, bounds.bottom() + 6.0),
    };
    for (column, letter) in ('a'..='z').take(board.columns).enumerate() {
        let at = Point::new(bounds.left() + (column as f64 + 0.5) * side, letters_y);
        items.push(painter.text(&letter.to_string(), font, at, Anchor::Middle));
    }
    for row in 0..board.rows() {
        let at = Point::new(bounds.left() - 2.0, edge + inwards * (row as f64 + 0.5) * side);
        items.push(painter.text(&(row + 1).to_string(), font, at, Anchor::End));
    }
}

fn outlined(name: &'static str, colours: Colours) -> Paint {
    Paint::stroke(name, colours.stroke, 0.6).filled(colours.fill)
}

fn piles(painter: &Painter<'_>, token: Token, heights: &[u64], bounds: Rect, items: &mut Vec<Item>) {
    let (mut foot, mut places, mut empty) =
        (Point::new(bounds.left(), bounds.bottom()), Vec::new(), Vec::new());
    for &height in heights {
        let width = pile_size(token, height).width;
        places.extend(
            (0..height)
                .map(|index| token_place(token, index))
                .map(|place| Rect::new(place.centre + foot, place.size)),
        );
        empty.extend((height == 0).then(|| Curve::through(foot, [foot + Point::new(width, 0.0)])));
        foot.x += width + PILE_GAP;
    }
    let theme = painter.theme;
    let mut add = |shape: Shape, paint: Paint| items.push(Item::Shape(shape, paint));
    if !empty.is_empty() {
        add(Shape::Lines(empty), Paint::stroke("no pile", theme.muted, 0.8));
    }
    match token {
        _ if places.is_empty() => {}
        Token::Coin => add(
            Shape::Areas(places.iter().map(|&place| rounded(place, 1.8)).collect()),
            outlined("coin", theme.coin),
        ),
        Token::Pin => add(
            Shape::Areas(places.iter().map(|&place| pin(place)).collect()),
            outlined("pin", Colours { fill: theme.background, stroke: theme.text }),
        ),
        Token::Match => {
            let head = |place: &Rect| Point::new(place.centre.x, place.top() + 1.7);
            let stick =
                |place: &Rect| Curve::through(head(place), [Point::new(place.centre.x, place.bottom())]);
            add(
                Shape::Lines(places.iter().map(stick).collect()),
                Paint::stroke("match", theme.matchstick.fill, 1.8),
            );
            add(
                Shape::Circles(places.iter().map(head).collect(), 1.7),
                Paint::fill("match head", theme.matchstick.stroke),
            );
        }
    }
}

/// A bowling pin: a foot, a belly, a neck and a head.
fn pin(place: Rect) -> Curve {
    let at = |x: f64, y: f64| Point::new(place.centre.x + x, place.bottom() - y);
    let segments = vec![
        Segment::Cubic(at(-4.6, 7.0), at(-0.9, 8.5), at(-0.9, 12.0)),
        Segment::Cubic(at(-3.6, 18.5), at(3.6, 18.5), at(0.9, 12.0)),
        Segment::Cubic(at(0.9, 8.5), at(4.6, 7.0), at(1.4, 0.0)),
    ];
    Curve { start: at(-1.4, 0.0), segments }
}

/// The first and the last square of each domino that lies this way. A lone half is one square.
fn dominoes(board: &Board, is_upright: bool) -> Vec<[usize; 2]> {
    let (mut found, step) = (Vec::<[usize; 2]>::new(), if is_upright { board.columns } else { 1 });
    let is_half = |at: usize| board.squares.get(at) == Some(&Square::Domino { is_upright });
    for first in (0..board.squares.len()).filter(|&at| is_half(at)) {
        let goes_on = is_half(first + step) && (is_upright || (first + 1) % board.columns > 0);
        if found.iter().all(|&[_, last]| last != first) {
            found.push([first, if goes_on { first + step } else { first }]);
        }
    }
    found
}

/// Squares of one kind share one shape, which keeps a figure of thousands of boards small.
fn squares(painter: &Painter<'_>, board: &Board, bounds: Rect, side: f64, items: &mut Vec<Item>) {
    let theme = painter.theme;
    let corner = Point::new(bounds.left(), bounds.top());
    let centre = |index: usize| {
        corner + Point::new((index % board.columns) as f64 + 0.5, (index / board.columns) as f64 + 0.5) * side
    };
    let all = |wanted: &dyn Fn(Square) -> bool| -> Vec<Point> {
        board
            .squares
            .iter()
            .enumerate()
            .filter(|(_, square)| wanted(**square))
            .map(|(index, _)| centre(index))
            .collect()
    };
    let of = |kind: Square| all(&|square| square == kind);
    let tiles = |centres: Vec<Point>, inset: f64| {
        Shape::Areas(
            centres
                .into_iter()
                .map(|at| rounded(Rect::new(at, Size::new(side, side)).grown(-inset), 0.0))
                .collect(),
        )
    };
    let figures = |centres: Vec<Point>, strokes: &[&[(f64, f64)]]| -> Vec<Curve> {
        let stroke = |at: Point, points: &[(f64, f64)]| {
            let mut points = points.iter().map(|&(x, y)| at + Point::new(x, y) * side);
            Curve::through(points.next().unwrap_or(at), points)
        };
        centres.into_iter().flat_map(|at| strokes.iter().map(move |points| stroke(at, points))).collect()
    };
    let mut add = |shape: Shape, paint: Paint| {
        let is_empty = matches!(&shape, Shape::Lines(curves) | Shape::Areas(curves) if curves.is_empty())
            || matches!(&shape, Shape::Circles(centres, _) if centres.is_empty());
        items.extend((!is_empty).then_some(Item::Shape(shape, paint)));
    };

    let grid = Paint::stroke("board", theme.edge.stroke, 0.5);
    if board.beyond == Some(Square::Absent) {
        add(Shape::Box(bounds, 0.0), Paint { dash: Some((1.0, 1.5)), name: "eaten", ..grid });
        add(tiles(of(Square::Chocolate), 0.3), outlined("chocolate", theme.chocolate));
        add(
            tiles(of(Square::Poison), 0.3),
            Paint::stroke("poison", theme.chocolate.stroke, 0.6).filled(theme.background),
        );
    } else if board.squares.contains(&Square::Absent) {
        add(tiles(all(&|square| square != Square::Absent), 0.0), grid.filled(theme.background));
    } else {
        let down = (1..board.columns)
            .map(|column| (Point::new(column as f64 * side, 0.0), Point::new(0.0, bounds.size.height)));
        let across = (1..board.rows())
            .map(|row| (Point::new(0.0, row as f64 * side), Point::new(bounds.size.width, 0.0)));
        let lines =
            down.chain(across).map(|(from, along)| Curve::through(corner + from, [corner + from + along]));
        add(
            Shape::Areas(std::iter::once(rounded(bounds, 0.0)).chain(lines).collect()),
            grid.filled(theme.background),
        );
    }

    let sign = Paint::stroke("sign", theme.text, side / 9.0);
    let crosses = all(&|square| matches!(square, Square::Cross | Square::Poison));
    add(
        Shape::Lines(figures(crosses, &[&[(-0.27, -0.27), (0.27, 0.27)], &[(-0.27, 0.27), (0.27, -0.27)]])),
        sign,
    );
    add(Shape::Circles(of(Square::Nought), 0.29 * side), sign);
    add(tiles(of(Square::Filled), 0.8), Paint::fill("filled square", theme.muted));
    let upright = Colours { fill: theme.win.stroke, ..theme.win };
    for (is_upright, name, colours) in [(true, "upright domino", upright), (false, "flat domino", theme.loss)]
    {
        let half = |at: usize| Rect::new(centre(at), Size::new(side, side)).grown(-1.2);
        let whole = |[first, last]: [usize; 2]| rounded(half(first).with(half(last)), 1.5);
        add(
            Shape::Areas(dominoes(board, is_upright).into_iter().map(whole).collect()),
            outlined(name, colours),
        );
    }
    let crown =
        [(-0.32, 0.36), (-0.46, -0.3), (-0.17, 0.0), (0.0, -0.44), (0.17, 0.0), (0.46, -0.3), (0.32, 0.36)];
    add(Shape::Areas(figures(of(Square::Queen), &[&crown])), Paint::fill("queen", theme.text));
    add(Shape::Circles(of(Square::Goal), 0.27 * side), outlined("coin", theme.coin));

    for (index, &square) in board.squares.iter().enumerate() {
        match square {
            Square::Coin(across) | Square::NewCoin(across) => {
                let radius = f64::from(across) * side / 2.0;
                let middle = centre(index) + Point::new(1.0, 1.0) * (radius - side / 2.0);
                items.push(Item::Shape(
                    Shape::Circles(vec![middle], radius - 0.5),
                    outlined("coin", theme.coin),
                ));
                if square == Square::NewCoin(across) {
                    items.push(Item::Shape(
                        Shape::Circles(vec![middle], radius / 2.5),
                        Paint::fill("new coin", theme.coin.stroke),
                    ));
                }
            }
            Square::Symbol(symbol) => {
                let font = Font { name: "piece", size: 10.5, ..Font::POSITION };
                items.push(painter.text(&symbol.to_string(), font, centre(index), Anchor::Middle));
            }
            _ => {}
        }
    }
}

/// Counters in a block, for Nim's powers of two. Blocks too large to count show none.
pub fn counters(painter: &Painter<'_>, count: u64, centre: Point) -> Option<Item> {
    const STEP: f64 = 5.0;
    let rows = 1_u64 << (count.ilog2() / 2);
    let columns = count / rows;
    let place = |index: u64| {
        let along = |step: u64, steps: u64| (step as f64 - (steps - 1) as f64 / 2.0) * STEP;
        centre + Point::new(along(index % columns, columns), along(index / columns, rows))
    };
    (count <= 32).then(|| {
        Item::Shape(
            Shape::Circles((0..count).map(place).collect(), 1.9),
            Paint::fill("counter", painter.theme.text),
        )
    })
}
