//! Scores that are not whole, payoffs, chance and estimates.

use crate::{best_targets, countdown, refusal, run_text, solve, with_moves};

const TURN: &str = "def turn(n):\n    return 1\n";

/// A game whose first position, 5, has these moves, and in which all others have this result.
fn one_move(moves: &str, result: &str) -> String {
    with_moves(&format!("return {moves}"))
        + &format!("def result(n):\n    return None if n == 5 else {result}\n{TURN}")
}

#[test]
fn a_score_need_not_be_whole() {
    for (score, exact) in [
        ("0.1", "1/10"),
        ("fraction(2, -6)", "-1/3"),
        ("1 - fraction(1, 3) * 2 / 5", "13/15"),
        ("-fraction(1, 3) + sum([fraction(1, 2), 1])", "7/6"),
        ("max(0, fraction(1, 3), fraction(2, 7))", "1/3"),
        ("sorted([fraction(1, 2), fraction(2, 5), fraction(3, 4)])[0]", "2/5"),
        ("pow(fraction(2, 3), -2)", "9/4"),
        ("fraction(1, 2) + 0.25", "3/4"),
        ("int(fraction(1, 2) == fraction(2, 4) and 0 < fraction(1, 2) and fraction(4, 2) == 2)", "1"),
    ] {
        // Only a score that is exactly this ties with it.
        let result = format!("{score} if n else fraction({})", exact.replace('/', ","));
        assert_eq!(best_targets(&solve(one_move("[0, 1]", &result), "")), ["0", "1"], "{score}");
    }
}

#[test]
fn a_pair_gives_each_player_a_payoff() {
    let text = one_move("[1, 2, 3]", "(n / 4, [0, 1, 7, 2][n])");
    assert_eq!(best_targets(&solve(&text, "")), ["3"]);
    assert_eq!(best_targets(&solve(text.replace("return 1\n", "return 2\n"), "")), ["2"]);
}

#[test]
fn weights_are_scaled_and_add_up() {
    for outcomes in [
        "[(1, 0), (2, 1), (1, 1)]",
        "[(0.25, 0), (fraction(3, 4), 1), (0, 7)]",
        "{'low': (10, 0), 'high': [30, 1]}",
    ] {
        let text = one_move(&format!("by_chance({outcomes})"), "4 * n")
            .replace("return 1\n", "return {0: 1, 1: 1, 7: 1}[n]\n");
        assert_eq!(solve(text, "")["value"], 3, "{outcomes}");
    }
}

#[test]
fn result_is_asked_once_for_each_position() {
    let output = run_text("count", one_move("[0, 1]", "print(n) or 0.5"), "");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "0\n1\n");
}

#[test]
fn each_misuse_is_named() {
    for (moves, words) in [
        ("by_chance([1, 2])", "the number 1 as an outcome"),
        ("by_chance((1, 0), (1, 1))", "one list"),
        ("by_chance(range(6))", "pairs of a weight"),
        ("by_chance([((1, 2), 1)])", "comes before the position"),
        ("by_chance([(-1, 0), (2, 1)])", "at least 0"),
        ("by_chance([])", "no outcome"),
        ("by_chance([(0, 1)])", "no outcome"),
        ("by_chance([(1, 0.5)])", "cannot hold the float"),
        ("[0, by_chance([(1, 0)])]", "whole answer"),
        ("[0] + by_chance([(1, 0)])", "whole answer"),
        ("[fraction(1, 2)]", "the fraction 1/2"),
        ("[fraction(1, 0)]", "by zero"),
        ("[fraction(0.5, 2)]", "two whole numbers"),
    ] {
        refusal(one_move(moves, "n"), "", 2, &["game.star:5:", words]);
    }
    refusal(with_moves("return by_chance([(1, 0)])"), "", 2, &["needs a function `turn`"]);
}

#[test]
fn evaluate_is_asked_on_the_horizon() {
    let game = with_moves("return [n + 1, n + 2]") + TURN;
    let flags = "--horizon 2 --evaluate";
    let result = solve(game.clone() + "def evaluate(n):\n    return fraction(1, n)\n", flags);
    assert_eq!(best_targets(&result), ["6"]);
    for (function, words) in [
        ("def evaluate(n):\n    return None", "`evaluate` returned None"),
        ("def evaluate(n, depth):\n    return 0", "one parameter"),
        ("def evalute(n):\n    return 0", "is `evalute` meant"),
        ("", "def evaluate(p):"),
    ] {
        refusal(game.clone() + function, flags, 2, &[words]);
        assert_eq!(solve(game.clone() + function, "--horizon 2")["outcome"], "unknown");
    }
}

#[test]
fn a_file_keeps_its_own_meaning_of_the_new_names() {
    for name in ["fraction", "by_chance", "evaluate", "sqrt", "floor", "ceil"] {
        let text = countdown(&format!("def {name}(a, b):\n    return a - b\n"))
            .replace("n - 1", &format!("{name}(n, 1)"));
        assert_eq!(solve(text, "")["remoteness"], 5, "{name}");
    }
}
