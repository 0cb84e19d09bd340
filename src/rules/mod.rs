//! What a game is: its rules, its parameters, and the spellings and pictures of its positions.

mod assignment;
mod facts;
mod family;
mod game;
mod literal;
mod notation;
mod octal_code;
pub mod parameter;
mod parts;
mod picture;
pub mod spelling;
mod sweep;

pub use facts::{Facts, Steps, Theory};
pub use family::{Exploration, Family};
pub use game::{Ending, Game, Moves, NamedMove, Payoff, Player, named_moves};
pub use literal::{Element, Elements, Literal};
pub use notation::Notation;
pub use octal_code::OctalCode;
pub use parameter::{Argument, Arguments, BOARD_SIDES, Kind, Parameter, ParameterValue, Scope};
pub use parts::{Unfit, is_over, label_of_parts, moves_in_parts, not_a_part, picture_of_parts};
pub use picture::Picture;
pub(crate) use picture::{Board, Drawing, Square, Token};
pub use spelling::{board, commas, square_name};
pub use sweep::Sweep;
