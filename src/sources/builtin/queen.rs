//! Wythoff's game: move a queen any distance right, down or diagonally between the two.
//! Whoever brings her to the bottom right corner wins.

use super::family::BuiltIn;
use crate::base::error::Result;
use crate::rules::{Board, Facts, Game, Moves, Parameter, Picture, Scope, Square, spelling};

pub struct Queen;

/// The columns and the rows between the queen and the corner.
type Distances = [u64; 2];

pub fn family() -> BuiltIn<Queen> {
    BuiltIn {
        name: "queen",
        parameters: ["x", "y"].map(|name| Parameter::number(name, Scope::Start, 0, 9)).into(),
        game: |_| Ok(Queen),
        start: |_, arguments| Ok([arguments.number("x"), arguments.number("y")]),
        facts: |_| Facts { measured_from_corner: true, ..Facts::obvious(None) },
    }
}

impl Game for Queen {
    type Position = Distances;

    fn moves(&self, &[x, y]: &Distances, moves: &mut Moves<'_, Distances>) -> Result<()> {
        (1..=x).try_for_each(|step| moves.add([x - step, y], || format!("→{step}")))?;
        (1..=y).try_for_each(|step| moves.add([x, y - step], || format!("↓{step}")))?;
        (1..=x.min(y)).try_for_each(|step| moves.add([x - step, y - step], || format!("↘{step}")))
    }

    fn spell(&self, distances: &Distances) -> String {
        spelling::commas(distances)
    }

    /// Counting squares in a small picture is a chore, so the numbers stay beside it.
    fn label(&self, distances: &Distances) -> Result<Option<String>> {
        Ok(Some(self.spell(distances)))
    }

    fn picture(&self, &[x, y]: &Distances) -> Result<Option<Picture>> {
        Ok(Board::picture(y + 1, x + 1, Some(Square::Empty), |row, column| {
            match (row as u64, column as u64) {
                (0, 0) => Square::Queen,
                corner if corner == (y, x) => Square::Goal,
                _ => Square::Empty,
            }
        }))
    }

    fn canonical(&self, [x, y]: Distances) -> Result<Distances> {
        Ok([x.max(y), x.min(y)])
    }

    fn parse(&self, spelling: &str) -> Result<Option<Distances>> {
        spelling::exactly(spelling, "x,y: the distances from the corner, such as 7,4").map(Some)
    }
}
