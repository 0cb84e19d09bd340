//! Built-in games against what is proved about them.

use gametree::{Analysis, Outcome, Rules, Search};

fn sweep(game: &str, parameters: &[&str], search: Search) -> Analysis {
    Analysis::new(&Rules::open(game).unwrap(), parameters, &search).unwrap()
}

fn numbers(position: &str) -> Vec<u32> {
    position.split(',').filter_map(|number| number.parse().ok()).collect()
}

#[test]
fn nims_grundy_value_is_the_xor_of_its_piles() {
    // The large pile takes the positions past what fits into a packed word.
    for start in sweep("nim", &["piles=0..3,0..5,0..140"], Search::default()).results() {
        let xor = numbers(&start.position()).into_iter().fold(0, |xor, pile| xor ^ pile);
        assert_eq!(
            (start.grundy(), start.outcome() == Some(Outcome::Loss)),
            (Some(xor), xor == 0),
            "{start:?}"
        );
    }
}

#[test]
fn misere_nim_differs_only_when_no_pile_is_above_one() {
    for start in sweep("nim", &["piles=0..5,0..5,0..5,0..2"], Search::default().misere(true)).results() {
        let piles = numbers(&start.position());
        let losing_xor = u32::from(piles.iter().all(|&pile| pile == 1));
        assert_eq!(
            start.outcome() == Some(Outcome::Loss),
            piles.iter().fold(0, |xor, pile| xor ^ pile) == losing_xor
        );
    }
}

#[test]
fn the_queen_is_lost_on_wythoffs_pairs() {
    let golden_ratio = (1.0 + 5_f64.sqrt()) / 2.0;
    for start in sweep("queen", &["x=0..40", "y=0..40"], Search::default()).results() {
        let [x, y] = numbers(&start.position())[..] else { panic!("{start:?}") };
        assert_eq!(
            start.outcome() == Some(Outcome::Loss),
            (f64::from(x.abs_diff(y)) * golden_ratio) as u32 == x.min(y)
        );
    }
}

#[test]
fn grundys_game_has_its_published_values() {
    // OEIS A002188.
    let values: Vec<u32> = sweep("grundy", &["n=1..20"], Search::default())
        .results()
        .filter_map(|start| start.grundy())
        .collect();
    assert_eq!(values, [0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0]);
}

#[test]
fn chomp_has_a_position_for_each_lattice_path_and_the_first_player_wins() {
    let bars = sweep("chomp", &["rows=1..5", "cols=2..6"], Search::default());
    let choose = |n: usize, k: usize| (0..k).fold(1, |product, i| product * (n - i) / (i + 1));
    let expected = (1..=5).flat_map(|rows| (2..=6).map(move |columns| choose(rows + columns, rows) - 1));
    assert!(bars.counts().unwrap().iter().map(|counts| counts.positions()).eq(expected));
    assert!(bars.results().all(|start| start.outcome() == Some(Outcome::Win)));
}
