//! The argument view. It checks itself against the solver, so a run that succeeds is a test too.

use crate::support::{json, list, run};

fn argument(args: &str) -> String {
    run(&format!("draw {args} --view argument --format text")).text()
}

#[test]
fn nim_names_the_move_that_restores_the_balance() {
    assert!(argument("nim piles=9,11,6").contains("Take 4 from 6, which leaves the balanced (2, 9, 11)."));
    assert!(argument("nim piles=3,5,7,28,23").contains("Take 6 from 28"));
    assert!(argument("nim piles=1,1,5 --misere").contains("Take 4 from 5, which leaves (1, 1, 1)."));
    assert!(argument("nim piles=1,5 --misere").contains("Take 5 from 5"));
    for flags in ["", "--misere"] {
        assert_eq!(
            argument(&format!("nim piles=0..3,0..3,0..4 {flags}")).matches("The piles in blocks").count(),
            80
        );
    }
}

#[test]
fn mirroring_is_checked_against_every_reply_where_a_coin_fits_the_centre() {
    // On 4 × 6, six places are left beside the centre, and then two after each of the two corner pairs.
    assert!(argument("coin-table").contains("every reply: 10 in all"));
    assert!(argument("coin-table rows=6 cols=6 --symmetry").contains("every reply"));
    run("draw coin-table rows=5 --view argument").fails(2, &["does not apply", "strategy"]);
}

#[test]
fn chomp_steals_a_strategy_except_on_one_square() {
    assert!(argument("chomp rows=3 cols=3").contains("the first player wins by playing b2"));
    assert!(argument("chomp rows=1 cols=1").contains("exception"));
    assert_eq!(argument("chomp rows=1..4 cols=2..4 --symmetry").matches("can be stolen").count(), 12);
}

#[test]
fn periodic_games_answer_each_move() {
    assert!(argument("subtract").contains("make it up to 5"));
    assert!(argument("race").contains("n mod 11 is 1"));
    assert!(argument("subtract n=3 take=1,3,6").contains("n mod 9 is 0, 2 or 4"));
    for game in [
        "subtract take=2,4,7",
        "race add=3,5",
        "stones piles=40 moves=-3,-7 down-to=2",
        "stones piles=1 moves=+2,+3",
    ] {
        for flags in ["", "--misere"] {
            assert!(argument(&format!("{game} {flags}")).contains("proved"));
        }
    }
}

#[test]
fn following_the_remainders_and_their_exceptions_wins_to_the_very_end() {
    let mut random = fastrand::Rng::with_seed(7);
    for case in 0..30 {
        let steps =
            (0..random.usize(1..4)).map(|_| random.u32(1..8).to_string()).collect::<Vec<_>>().join(",");
        let game = [format!("subtract take={steps}"), format!("race goal=40 add={steps}")][case % 2].clone();
        let game = game + ["", " --misere"][case / 2 % 2];
        let figure = json(&format!("draw {game} --view argument"));
        let rows = list(&figure["panels"][0]["rows"]);
        let advice: Vec<&str> = rows
            .iter()
            .skip(2)
            .step_by(3)
            .flat_map(|row| &list(row)[1..])
            .map(|cell| cell.as_str().unwrap())
            .collect();
        let endgame = list(&figure["text"])
            .iter()
            .find_map(|text| text.as_str().unwrap().split_once("or none:"))
            .unwrap_or_default()
            .1;
        for (n, start) in list(&json(&format!("solve {game} n=0..39"))["results"]).iter().enumerate() {
            let exception =
                endgame.split_once(&format!(" {n} (")).map(|(_, rest)| rest.split(')').next().unwrap());
            let advised = exception.unwrap_or(advice[n % advice.len()]).replace('−', "-").replace('–', "");
            let winning: Vec<&str> =
                list(&start["best_moves"]).iter().map(|best| best["names"][0].as_str().unwrap()).collect();
            let is_right = winning.contains(&advised.as_str()) || winning.is_empty() && advised.is_empty();
            assert!(is_right || start["remoteness"] == 0, "{game} at {n}: {advised}");
        }
    }
}

#[test]
fn a_view_that_does_not_fit_names_those_that_do() {
    run("draw coin-split --view argument")
        .fails(2, &["nim", "dag, tree, compare, merge, partial, strategy, table, pruned"]);
    run("draw subtract --horizon 2 --view strategy")
        .fails(2, &["horizon", "dag, tree, compare, merge, partial, table, pruned"]);
    run("draw nim --view strategy --blank").fails(2, &["gives the answers away", "table"]);
}
