//! Labels for Graphviz: plain strings where those do, and its HTML-like tables for boards and small print.

use unicode_width::UnicodeWidthChar;

use crate::base::geometry::Size;
use crate::base::text::{printable, shortened};
use crate::present::figure::{Coordinates, Frame, Node, Tone};
use crate::present::numbers::separator;
use crate::render::draw::{Colour, FontStyle, Theme, Typeface, Typesetter, player_colour};
use crate::rules::{Board, Drawing, Picture, Square};

/// In characters. Graphviz cannot read a string of over 16,384 bytes.
const LONGEST_TEXT: usize = 3000;
const HEADING_SIZE: f64 = 14.0;
const NODE_SIZE: f64 = 12.0;
const DETAIL_SIZE: f64 = 9.0;
/// In ems. Graphviz wraps nothing itself.
const WIDEST_HEADING: f64 = 38.0;
const WIDEST_NODE: f64 = 20.0;
/// Graphviz measures with whichever font it finds, so the room that we reserve is this much wider.
const SLACK: f64 = 1.12;
const SQUARE_SIDE: usize = 16;
const NODE_PADDING: Size = Size::new(14.0, 8.0);
/// An empty line would have no height.
const BLANK_LINE: &str = "\u{a0}";
const BARE_TABLE: &str = r#"<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0">"#;

pub struct Labeller<'f> {
    typesetter: Typesetter<'f>,
    /// Every node is measured with this mark, so that its size does not give its own away.
    widest_mark: String,
}

/// A heading or a caption, wrapped.
pub struct Paragraphs {
    lines: Vec<String>,
    size: Size,
    /// The room that it takes in every frame.
    room: Option<Size>,
}

pub struct NodeLabel<'a> {
    board: Option<&'a Board>,
    coordinates: Option<Coordinates>,
    lines: Vec<String>,
    details: Vec<String>,
    /// If they are its first line.
    payoffs: &'a [String],
    size: Size,
    /// The node's size in every frame.
    pub room: Option<Size>,
}

impl<'f> Labeller<'f> {
    pub fn new(frames: &[Frame], typeface: Option<&'f Typeface>) -> Self {
        let typesetter = Typesetter::new(typeface);
        let marks = frames.iter().flat_map(Frame::nodes).map(mark);
        let widest = marks.max_by(|a, b| {
            typesetter.width(a, FontStyle::Regular).total_cmp(&typesetter.width(b, FontStyle::Regular))
        });
        Self { widest_mark: widest.into_iter().collect(), typesetter }
    }

    pub fn heading<'t>(&self, texts: impl Iterator<Item = &'t String>) -> Paragraphs {
        self.paragraphs(texts, WIDEST_HEADING)
    }

    /// Captions stand side by side, so they are narrower.
    pub fn caption<'t>(&self, texts: impl Iterator<Item = &'t String>) -> Paragraphs {
        self.paragraphs(texts, WIDEST_HEADING / 2.0)
    }

    fn paragraphs<'t>(&self, texts: impl Iterator<Item = &'t String>, widest: f64) -> Paragraphs {
        let lines: Vec<String> = texts.flat_map(|text| self.wrap(text, widest)).collect();
        Paragraphs { size: self.size(&lines, HEADING_SIZE), lines, room: None }
    }

    /// Graphviz has no captions for ranks, so in a diagram that `has_levels` each node says who moves.
    pub fn node<'a>(&self, node: &'a Node, has_levels: bool) -> NodeLabel<'a> {
        let board = match &node.contents.picture {
            Some(Picture(Drawing::Board(board))) => Some(board),
            _ => None,
        };
        // A score beside a position made of numbers would read as a part of it.
        let separator =
            if matches!(node.contents.mark.tone, Tone::Score | Tone::Estimate) || node.symbol().is_some() {
                "\n"
            } else {
                "  "
            };
        let lines_with = |mark: &str| {
            let parts = [Some(mark), node.contents.text.as_deref(), node.contents.copies.as_deref()];
            let row: Vec<&str> = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
            self.wrap(&row.join(separator), WIDEST_NODE)
        };
        let lines = lines_with(mark(node));
        let mover = node.contents.mover.clone().filter(|_| {
            (has_levels || node.sign().is_some()) && !node.contents.shows_mover && node.symbol().is_none()
        });
        let details: Vec<String> = mover
            .into_iter()
            .chain(node.details())
            .flat_map(|detail| self.wrap(&detail, WIDEST_NODE))
            .collect();

        let side = |squares: usize| (board_side(squares, node.contents.coordinates) + 3) as f64;
        let picture = board.map(|board| Size::new(side(board.columns), side(board.rows())));
        let parts = [self.size(&lines_with(&self.widest_mark), NODE_SIZE), self.size(&details, DETAIL_SIZE)]
            .into_iter()
            .chain(picture);
        let size = parts.fold(NODE_PADDING, |all, part| {
            Size::new(all.width.max(part.width + NODE_PADDING.width), all.height + part.height)
        });
        let is_paid = node.symbol().is_some() && lines.first() == Some(&node.contents.mark.text);
        let payoffs = if is_paid { &node.contents.payoffs[..] } else { &[] };
        NodeLabel { board, coordinates: node.contents.coordinates, lines, details, payoffs, size, room: None }
    }

    fn wrap(&self, text: &str, widest: f64) -> Vec<String> {
        self.typesetter.wrap(&shortened(text, LONGEST_TEXT), FontStyle::Regular, widest)
    }

    fn size(&self, lines: &[String], font_size: f64) -> Size {
        let width =
            lines.iter().map(|line| self.typesetter.width(line, FontStyle::Regular)).fold(0.0, f64::max);
        // Chinese fonts set their lines further apart.
        let height = |line: &String| if line.chars().any(|c| c.width() == Some(2)) { 1.6 } else { 1.3 };
        Size::new(width * SLACK * font_size, lines.iter().map(height).sum::<f64>() * font_size)
    }
}

impl Paragraphs {
    /// Gives one text, as each frame has it, the room of the largest.
    pub fn equalise(versions: Vec<&mut Self>) {
        let room = versions.iter().fold(Size::default(), |room, version| room.max(version.size));
        versions.into_iter().for_each(|version| version.room = Some(room));
    }

    pub fn formatted(&self) -> String {
        let Some(room) = self.room.filter(|room| room.height > 0.0) else {
            return quoted(&self.lines.join("\n"));
        };
        let [width, height] = [room.width, room.height].map(|side| side.ceil().min(f64::from(u16::MAX)));
        let text = html_lines(&self.lines);
        format!(
            r#"<{BARE_TABLE}<TR><TD WIDTH="{width}" HEIGHT="{height}" VALIGN="TOP">{text}</TD></TR></TABLE>>"#
        )
    }
}

impl NodeLabel<'_> {
    /// Gives one node, as each frame has it, the size and the rows of the fullest.
    pub fn equalise(versions: Vec<&mut Self>) {
        let room = versions.iter().fold(Size::new(29.0, 24.0), |room, version| room.max(version.size));
        let details = versions.iter().map(|version| version.details.len()).max().unwrap_or(0);
        for version in versions {
            version.room = Some(room);
            version.details.resize(details, String::new());
        }
    }

    pub fn formatted(&self, theme: &Theme) -> String {
        if self.board.is_none() && self.details.is_empty() && self.payoffs.is_empty() {
            return quoted(&self.lines.join("\n"));
        }
        let details = (!self.details.is_empty())
            .then(|| format!(r#"<FONT POINT-SIZE="{DETAIL_SIZE}">{}</FONT>"#, html_lines(&self.details)));
        let cells = self
            .board
            .map(|own| board(own, self.coordinates, theme))
            .into_iter()
            .chain([self.lines_in_colour(theme)]);
        let rows: String = cells.chain(details).map(|cell| format!("<TR><TD>{cell}</TD></TR>")).collect();
        format!("<{BARE_TABLE}{rows}</TABLE>>")
    }

    fn lines_in_colour(&self, theme: &Theme) -> String {
        if self.payoffs.is_empty() {
            return html_lines(&self.lines);
        }
        let ink = |colour: Colour, text: &str| format!(r#"<FONT COLOR="{colour}">{}</FONT>"#, html(text));
        let payoffs =
            self.payoffs.iter().enumerate().map(|(seat, payoff)| ink(player_colour(theme, seat), payoff));
        let tuple = format!("({})", Vec::from_iter(payoffs).join(separator(self.payoffs)));
        Vec::from_iter([tuple].into_iter().chain(self.lines[1..].iter().map(|line| html(line)))).join("<BR/>")
    }
}

fn mark(node: &Node) -> &str {
    if node.contents.mark.tone == Tone::Blank { "___" } else { &node.contents.mark.text }
}

/// The letters and the numbers take a row and a column.
fn board_side(squares: usize, coordinates: Option<Coordinates>) -> usize {
    (squares + usize::from(coordinates.is_some())) * SQUARE_SIDE + 1
}

fn board(board: &Board, coordinates: Option<Coordinates>, theme: &Theme) -> String {
    // A coin lies on several squares. Each of them is outlined on the sides where the coin ends.
    let mut coin_sides: Vec<Option<String>> = vec![None; board.squares.len()];
    for (corner, square) in board.squares.iter().enumerate() {
        let (Square::Coin(across) | Square::NewCoin(across)) = *square else { continue };
        let last = usize::from(across) - 1;
        for (row, column) in (0..=last).flat_map(|row| (0..=last).map(move |column| (row, column))) {
            let sides = [(column == 0, "L"), (row == 0, "T"), (column == last, "R"), (row == last, "B")];
            coin_sides[corner + row * board.columns + column] =
                Some(sides.iter().filter(|(is_outer, _)| *is_outer).map(|(_, side)| *side).collect());
        }
    }
    let mut text = format!(
        r#"<TABLE BORDER="0" CELLBORDER="1" CELLSPACING="0" CELLPADDING="0" FIXEDSIZE="TRUE" WIDTH="{}" HEIGHT="{}" COLOR="{}">"#,
        board_side(board.columns, coordinates),
        board_side(board.rows(), coordinates),
        theme.edge.stroke
    );
    let caption = |text: String| {
        let font = format!(r#"<FONT POINT-SIZE="{DETAIL_SIZE}" COLOR="{}">{text}</FONT>"#, theme.muted);
        format!(r#"<TD WIDTH="{SQUARE_SIDE}" HEIGHT="{SQUARE_SIDE}" BORDER="0">{font}</TD>"#)
    };
    // The letters stand next to row 1.
    let letters = |side: Coordinates| {
        (coordinates == Some(side)).then(|| {
            let letters = BLANK_LINE.chars().chain('a'..='z').chain(BLANK_LINE.chars().cycle());
            let cells: String = letters.take(board.columns + 1).map(String::from).map(caption).collect();
            format!("<TR>{cells}</TR>")
        })
    };
    text.extend(letters(Coordinates::FromTop));
    let rows = board.squares.chunks(board.columns).zip(coin_sides.chunks(board.columns));
    for (row, (squares, sides)) in rows.enumerate() {
        let number =
            |side: Coordinates| if side == Coordinates::FromTop { row + 1 } else { board.rows() - row };
        text.push_str("<TR>");
        text.extend(coordinates.map(|side| caption(number(side).to_string())));
        text.extend(squares.iter().zip(sides).map(|(&own, sides)| square(own, sides.as_deref(), theme)));
        text.push_str("</TR>");
    }
    text.extend(letters(Coordinates::FromBottom));
    text + "</TABLE>"
}

fn square(square: Square, coin_sides: Option<&str>, theme: &Theme) -> String {
    let filled = |colour: Colour| format!(r#"BGCOLOR="{colour}""#);
    let look = match (square, coin_sides) {
        (_, Some("")) => format!(r#"{} BORDER="0""#, filled(theme.coin.fill)),
        (_, Some(sides)) => {
            format!(r#"{} COLOR="{}" SIDES="{sides}""#, filled(theme.coin.fill), theme.coin.stroke)
        }
        (Square::Absent, _) => r#"BORDER="0""#.to_owned(),
        (Square::Filled, _) => filled(theme.muted),
        (Square::Domino { is_upright }, _) => {
            filled(if is_upright { theme.win.stroke } else { theme.loss.fill })
        }
        (Square::Chocolate, _) => filled(theme.chocolate.fill),
        (Square::Goal, _) => filled(theme.coin.fill),
        _ => filled(theme.background),
    };
    let sign = match square {
        Square::Cross | Square::Poison => Some('X'),
        Square::Nought => Some('O'),
        Square::Queen => Some('♛'),
        Square::NewCoin(_) | Square::Goal => Some('•'),
        Square::Symbol(symbol) => Some(symbol),
        _ => None,
    };
    let sign: String = sign
        .map(|sign| format!(r#"<FONT POINT-SIZE="9">{}</FONT>"#, html(&sign.to_string())))
        .into_iter()
        .collect();
    format!(r#"<TD WIDTH="{SQUARE_SIDE}" HEIGHT="{SQUARE_SIDE}" {look}>{sign}</TD>"#)
}

/// Graphviz reads backslashes and HTML entities even inside quotes.
pub fn quoted(text: &str) -> String {
    let escape =
        |line: &str| printable(line).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    let lines: Vec<String> = shortened(text, LONGEST_TEXT).split('\n').map(escape).collect();
    format!("\"{}\"", lines.join("\\n"))
}

fn html_lines(lines: &[String]) -> String {
    lines.iter().map(|line| html(line)).collect::<Vec<String>>().join("<BR/>")
}

/// Backslashes are read here too, and some versions lose a closing bracket.
fn html(line: &str) -> String {
    let line = printable(line);
    if line.trim().is_empty() {
        return BLANK_LINE.to_owned();
    }
    let escapes = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), (']', "&#93;"), ('\\', "\\\\")];
    escapes.iter().fold(line, |line, (character, escape)| line.replace(*character, escape))
}
