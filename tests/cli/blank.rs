//! A blank figure gives nothing away.

use crate::support::{Desk, field, formats_of, json};

/// The two games have the same positions and moves, and different answers.
fn assert_alike(first: impl Fn(&str) -> Vec<u8>, second: impl Fn(&str) -> Vec<u8>) {
    for view in ["dag", "tree", "compare", "table"] {
        let figure = format!("--view {view} --title Exercise --show moves,grundy,remoteness --dpi 30");
        assert_ne!(first(&format!("{figure} --format json")), second(&format!("{figure} --format json")));
        // Gambit's file is the game itself, and no figure.
        for format in formats_of(&format!("draw nim piles=1,2 --view {view}"))
            .into_iter()
            .filter(|format| *format != "efg")
        {
            let flags = format!("{figure} --blank --format {format}");
            assert!(first(&flags) == second(&flags), "{flags}");
        }
    }
}

#[test]
fn misere_play_changes_no_byte() {
    let desk = Desk::new();
    for game in ["coin-split n=9", "subtract n=7 take=1,3", "queen x=2 y=1"] {
        let draw = |flags: &str| desk.run(&format!("draw {game} {flags}")).ok().stdout;
        assert_alike(draw, |flags| draw(&format!("{flags} --misere")));
    }
}

#[test]
#[cfg(feature = "rule-files")]
fn other_results_change_no_byte() {
    let game = |result: &str| {
        let desk = Desk::new();
        let rules = "def start():\n    return 6\ndef moves(n):\n    return [n - 1, n - 2]\ndef result(n):\n    return RESULT if n < 2 else None\n";
        desk.write("game.star", rules.replace("RESULT", result));
        move |flags: &str| desk.run(&format!("draw game.star {flags}")).ok().stdout
    };
    assert_alike(game("LAST_MOVER_WINS"), game("[DRAW, LAST_MOVER_LOSES][n]"));
}

#[test]
#[cfg(feature = "rule-files")]
fn final_scores_stay_as_the_question() {
    let marks = field(&json("draw rules/minimax.star --blank")["panels"][0]["nodes"], "mark");
    assert_eq!(marks, ["", "", "", "", "3", "12", "8", "2", "4", "6", "14", "5", "2"]);
}

#[test]
fn the_boxes_have_one_size() {
    let nodes = &json("draw coin-split --blank")["panels"][0]["nodes"];
    for name in ["width", "height", "outcome"] {
        assert!(field(nodes, name).windows(2).all(|pair| pair[0] == pair[1]), "{name}");
    }
}
