//! Games that come through the `Game` trait.

use gametree::{
    Analysis, Ending, Error, ErrorKind, Format, Game, Moves, Outcome, Player, Result, Search, Style, View,
};

/// Take one stone and move again, or take two and pass the turn. Whoever cannot move loses.
struct ExtraTurns;

impl Game for ExtraTurns {
    type Position = (u32, Player);

    fn moves(&self, &(stones, mover): &(u32, Player), moves: &mut Moves<'_, (u32, Player)>) -> Result<()> {
        for (take, next) in [(1, mover), (2, mover.other())].into_iter().filter(|(take, _)| *take <= stones) {
            moves.add((stones - take, next), || format!("take {take}"))?;
        }
        Ok(())
    }

    fn spell(&self, (stones, mover): &(u32, Player)) -> String {
        format!("{stones} {mover:?}")
    }

    fn turn(&self, position: &(u32, Player)) -> Result<Option<Player>> {
        Ok(Some(position.1))
    }
}

#[test]
fn extra_turns_count_as_the_same_players_moves() {
    // From 4, taking two hands over the win. So take one, then two, and leave the last stone.
    let analysis = Analysis::of("extra", ExtraTurns, (4, Player::First), &Search::default()).unwrap();
    let start = analysis.first();
    assert_eq!(
        (start.outcome(), start.remoteness(), start.winner_move(), start.grundy()),
        (Some(Outcome::Win), Some(3), Some(2), None)
    );
    let strategy =
        analysis.figures(&Style::default().view(View::Strategy)).unwrap()[0].export(Format::Text).unwrap();
    assert!(String::from_utf8_lossy(&strategy[0]).contains("1st to move (2)"));
}

#[test]
fn a_game_that_cannot_parse_is_searched_for_its_position() {
    let from = |position: &str| {
        Analysis::of("extra", ExtraTurns, (4, Player::First), &Search::default().from(position))
    };
    assert_eq!(from("1 Second").unwrap().first().outcome(), Some(Outcome::Loss));
    assert!(from("9 First").unwrap_err().to_string().contains("no play leads"));
}

/// Counts up for ever, with a fault of choice.
enum Faulty {
    FailsAtThree,
    IgnoresLimits,
    ScoresOnACycle,
}

impl Game for Faulty {
    type Position = u32;

    fn moves(&self, &at: &u32, moves: &mut Moves<'_, u32>) -> Result<()> {
        match self {
            Self::FailsAtThree if at == 3 => Err(Error::new(ErrorKind::Input, "three is unlucky")),
            Self::FailsAtThree => moves.add(at + 1, String::new),
            Self::IgnoresLimits => moves.add(at + 1, String::new).or(Ok(())),
            Self::ScoresOnACycle => {
                [(at + 1) % 3, 9].into_iter().try_for_each(|to| moves.add(to, String::new))
            }
        }
    }

    fn spell(&self, at: &u32) -> String {
        at.to_string()
    }

    fn ending(&self, &at: &u32) -> Result<Option<Ending>> {
        Ok((matches!(self, Self::ScoresOnACycle) && at == 9).then_some(Ending::Score(1)))
    }

    fn turn(&self, _: &u32) -> Result<Option<Player>> {
        Ok(Some(Player::First))
    }
}

#[test]
fn faults_are_errors_and_never_outcomes() {
    let fault =
        |game: Faulty| Analysis::of("faulty", game, 0, &Search::default().max_positions(50)).unwrap_err();
    assert_eq!(fault(Faulty::FailsAtThree).to_string(), "three is unlucky");
    assert_eq!(fault(Faulty::IgnoresLimits).kind(), ErrorKind::Limit);
    assert!(fault(Faulty::ScoresOnACycle).to_string().contains("0 > 1 > 2 > 0"));
}
