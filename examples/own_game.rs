//! A game of your own through the library: Fibonacci nim.
//!
//! Take at least one stone, but at most twice as many as the last player took. The first move may
//! not take them all. Whoever takes the last stone wins.
//!
//! Run it with `cargo run --example own_game > strategy.svg`.

use std::io::Write;

use gametree::{Analysis, Format, Game, Moves, Outcome, Result, Search, Style, View};

struct FibonacciNim;

/// The earlier moves matter only through `most`, so that is all that a position keeps of them.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Pile {
    stones: u32,
    most: u32,
}

impl Game for FibonacciNim {
    type Position = Pile;

    fn moves(&self, pile: &Pile, moves: &mut Moves<'_, Pile>) -> Result<()> {
        for take in 1..=pile.most {
            let stones = pile.stones - take;
            moves.add(Pile { stones, most: stones.min(2 * take) }, || format!("-{take}"))?;
        }
        Ok(())
    }

    fn spell(&self, pile: &Pile) -> String {
        format!("{},{}", pile.stones, pile.most)
    }

    fn label(&self, pile: &Pile) -> Result<Option<String>> {
        Ok(Some(format!("{} (max {})", pile.stones, pile.most)))
    }
}

fn analyse(stones: u32) -> Result<Analysis> {
    Analysis::of("Fibonacci nim", FibonacciNim, Pile { stones, most: stones - 1 }, &Search::default())
}

fn lost_starts(up_to: u32) -> Result<Vec<u32>> {
    let mut lost = Vec::new();
    for stones in 2..=up_to {
        if analyse(stones)?.first().outcome() == Some(Outcome::Loss) {
            lost.push(stones);
        }
    }
    Ok(lost)
}

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    eprintln!("The first player loses with {:?} stones.", lost_starts(60)?);
    let analysis = analyse(7)?;
    let figures = analysis.figures(&Style::default().view(View::Strategy))?;
    Ok(std::io::stdout().write_all(&figures[0].export(Format::Svg)?[0])?)
}

#[test]
fn the_lost_starts_are_the_fibonacci_numbers() {
    assert_eq!(lost_starts(60).unwrap(), [2, 3, 5, 8, 13, 21, 34, 55]);
}
