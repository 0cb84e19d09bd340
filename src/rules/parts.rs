//! Independent games side by side, for an interpreter whose functions see one part at a time.

use super::game::{Ending, Game, Moves};
use super::picture::Picture;
use super::spelling::BETWEEN_PARTS;
use crate::base::error::{Error, Result};
use crate::base::sentence::sentence;

/// The refusal of a game that cannot be played beside others.
pub fn not_a_part(position: &str, why: Unfit) -> Error {
    let why = match why {
        Unfit::Turns => "its players have different moves, or chance moves",
        Unfit::Won => "it ends with a loss for the last mover",
        Unfit::Drawn => "it ends in a draw",
        Unfit::Scored => "it ends with a score",
    };
    Error::input(sentence!("parts.position-cannot-part", position, why))
        .advise(sentence!("parts.sum-both-players"))
}

#[derive(Clone, Copy)]
pub enum Unfit {
    Turns,
    Won,
    Drawn,
    Scored,
}

/// Whether the rules end a part, which they may do only with a win for the last mover.
pub fn is_over<G: Game>(game: &G, part: &G::Position) -> Result<bool> {
    let unfit = match game.ending(part)? {
        Some(Ending::Loss) => return Ok(true),
        None if game.payoff(part)?.is_none() => return Ok(false),
        Some(Ending::Win) => Unfit::Won,
        Some(Ending::Draw) => Unfit::Drawn,
        Some(Ending::Score(_)) | None => Unfit::Scored,
    };
    Err(not_a_part(&game.spell(part), unfit))
}

/// Adds each part's moves, with the other parts left as they are. `join` makes one position of parts.
pub fn moves_in_parts<P: Clone>(
    game: &impl Game<Position = P>,
    parts: &[P],
    join: impl Fn(Vec<P>) -> Result<P>,
    moves: &mut Moves<'_, P>,
) -> Result<()> {
    for (place, part) in parts.iter().enumerate() {
        if game.turn(part)?.is_some() {
            return Err(not_a_part(&game.spell(part), Unfit::Turns));
        }
        if is_over(game, part)? {
            continue;
        }
        let (mut found, mut names) = (Vec::new(), Vec::new());
        let never_full = &mut |_: &mut Vec<P>, _: usize| Ok(());
        let wanted = moves.names.is_some().then_some(&mut names);
        game.moves(part, &mut Moves { names: wanted, ..Moves::new(&mut found, usize::MAX, never_full) })?;
        for (index, left) in found.into_iter().enumerate() {
            let is_named = names.get(index).is_some_and(|name| *name != game.spell(&left));
            let others = parts[..place].iter().chain(&parts[place + 1..]).cloned();
            let to = join(others.chain([left]).collect())?;
            // A move without a name of its own goes by its target's spelling, as any other does.
            let name =
                || if is_named { format!("{}: {}", game.spell(part), names[index]) } else { game.spell(&to) };
            moves.add(to.clone(), name)?;
        }
    }
    Ok(())
}

/// The parts' labels side by side.
pub fn label_of_parts<P>(game: &impl Game<Position = P>, parts: &[P]) -> Result<Option<String>> {
    let name = |part: &P| Ok(game.label(part)?.unwrap_or_else(|| game.spell(part)).replace('\n', " "));
    let names = parts.iter().map(name).collect::<Result<Vec<String>>>()?;
    Ok((!names.is_empty()).then(|| names.join(BETWEEN_PARTS)))
}

/// The parts' pictures side by side.
pub fn picture_of_parts<P>(game: &impl Game<Position = P>, parts: &[P]) -> Result<Option<Picture>> {
    let pictures = parts.iter().map(|part| game.picture(part)).collect::<Result<Option<Vec<Picture>>>>()?;
    Ok(pictures.and_then(|pictures| Picture::side_by_side(&pictures)))
}
