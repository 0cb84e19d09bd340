//! Mistakes of someone who knows school Python.

use crate::{countdown, refusal, run_text, with_moves};

#[test]
fn an_error_shows_the_line_the_position_and_a_hint() {
    let text = "def half(n):\n    return [k * 2 for k in range(1)][n % 2]\n".to_owned()
        + &with_moves("return [half(n)]");
    let message = refusal(text, "", 2, &["game.star:2:12\n"]);
    let expected = "
 2 |     return [k * 2 for k in range(1)][n % 2]
   |            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
   = called from line 7
   = in `moves`, at the position 5
hint: the first item has the index 0";
    assert!(message.contains(expected), "{message}");
}

#[test]
fn each_habit_from_python_has_its_hint() {
    for (body, hint) in [
        ("while n > 0:\n    n -= 1", "for _ in range("),
        ("return [n ** 2]", "pow(a, b)"),
        ("n **= 2", "pow(a, b)"),
        ("import math", "built in"),
        ("from math import gcd", "built in"),
        ("load('other.star', 'x')", "stands alone"),
        ("return [] if n is None else []", "x == None"),
        ("return [k for k in range(n) if 0 < k + 1 <= 3]", "a < b and b < c"),
        ("return [sum(k for k in range(n))]", "square brackets"),
        ("a, b = 'ab'", ".elems()"),
        ("for k in 1, 2, 3:\n    pass", "for k in (1, 2, 3):"),
        ("return (1, 2) - set([n])", "set(p) - other"),
        ("return type(n) in (list, tuple)", "\"list\""),
        ("return ['%3d' % n]", "no width"),
        ("return [math.sqrt(n)]", "`sqrt`, `floor`, `ceil`"),
        ("ходы = []", "Cyrillic"),
        ("сount = []", "type the `с` again"),
        ("return {n - 1, n - 2}", "set(["),
        ("a, *b = n", "p[1:]"),
        ("a = b = 0", "`a = 0` and `b = 0`"),
        ("if n = 1:\n    pass", "`==`"),
        ("if n > 1\n    pass", "colon"),
        ("x = [1, 2\nreturn x", "never closed"),
        ("return [f'{n:3d}']", "f-string"),
        ("return type(n) == int", "\"int\""),
        ("return [n − 1]", "type `-`"),
        ("return [n，1]", "type `,`"),
        ("\u{1b}[0mreturn []", "colour codes"),
        ("return true", "capital letter"),
        ("return [math.gcd(n, 2)]", "without `math.`"),
        ("return [(1,) + [2]]", "arrive as tuples"),
        ("return [[0, 1][n > 1]]", "int(condition)"),
        ("(1, 2)[0] = n", "change a copy"),
        ("a, b = n", "another shape"),
        ("return range(10000000000)", "2,147,483,647"),
        ("return [n / 2]", "`//`"),
        ("return [set([n])]", "tuple(sorted(s))"),
        ("return [(n, [{}])]", "tuple(sorted(d.items()))"),
        ("return [range(n)]", "tuple(range(n))"),
        ("return [moves]", "brackets after its name"),
        ("return n - 1", "list of the next positions"),
        ("return [param('goal', 7)]", "out of the function"),
        ("fail('too', n)", "too 5"),
    ] {
        refusal(with_moves(body), "", 2, &["game.star:5:", "\n 5 | ", "^", hint]);
    }
}

#[test]
fn bad_indentation_is_marked_on_its_own_line() {
    refusal(with_moves("if n:\n    x = 1\n  y = 2"), "", 2, &["game.star:7:", "four spaces"]);
}

#[test]
fn missing_and_misshapen_functions_are_named() {
    refusal("", "", 2, &["no function `start`"]);
    refusal(countdown("").replace("moves", "move"), "", 2, &["no function `moves`", "is `move` meant"]);
    refusal(countdown("").replace("moves(n)", "moves(n, m)"), "", 2, &["one parameter", "game.star:4:"]);
    refusal(countdown("def results(n):\n    return None"), "", 2, &["is `results` meant to be `result`"]);
    refusal(countdown("moves = [1, 2]"), "", 2, &["must be a function"]);
    refusal(countdown("").replace("return n\n", "pass\n"), "", 2, &["`start` returned nothing"]);
    refusal(
        with_moves("if n > 0:\n    return [n - 1]"),
        "",
        2,
        &["returned None", "position 0", "return []"],
    );
}

#[test]
fn a_wrong_result_or_turn_says_what_would_be_right() {
    let turn = "def turn(n):\n    return 1\n";
    for (answer, turn, hint) in [
        ("n == 0", "", "LAST_MOVER_WINS if"),
        ("True", turn, "FIRST_WINS if"),
        ("FIRST_WINS", "", "def turn"),
        ("3", "", "def turn"),
        ("LAST_MOVER_WINS", turn, "name the winner"),
        ("'DRAW'", "", "without quotes"),
        ("n / 2", "", "def turn"),
        ("(1, 2)", "", "def turn"),
        ("(1,)", turn, "a number for each player"),
        ("(1, 'a')", turn, "a number for each player"),
        ("float('nan')", turn, "2^63"),
        ("by_chance([(1, n)])", turn, "from `moves`"),
        ("pow(2, 70)", turn, "2^63"),
    ] {
        let text = countdown(&format!("def result(n):\n    return {answer}\n{turn}"));
        refusal(text, "", 2, &["game.star:7:", "in `result`, at the position 5", hint]);
    }
    refusal(
        countdown("def turn(n):\n    return n % 2"),
        "",
        2,
        &["the number 0", "position 4", "2 for the second"],
    );
    refusal(countdown("def canonical(n):\n    pass"), "--symmetry", 2, &["`canonical` returned None"]);
}

#[test]
fn a_wrong_label_or_picture_stops_the_figure() {
    for (function, answer, hint) in [
        ("label", "{}", "short string"),
        ("picture", "[n]", "draw_piles([3, 7])"),
        ("picture", "draw_piles(n)", "draw_piles([n])"),
        ("picture", "draw_piles([-1])", "at least 0"),
        ("picture", "draw_board('X.O')", "one for each row"),
    ] {
        let text = countdown(&format!("def {function}(n):\n    return {answer}"));
        let output = run_text("draw", text, "--show pictures");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(hint), "{answer}: {message}");
    }
}

#[test]
fn faulty_parameters_are_refused() {
    refusal(countdown("param('n', 1)"), "", 2, &["both of `start` and of the rules"]);
    refusal(countdown("param('a', 1)\nparam('a', 2)"), "", 2, &["two different defaults", "game.star:7:"]);
    refusal(countdown("param('a', 0.5)"), "", 2, &["the float 0.5"]);
    refusal(countdown("param('a=b', 1)"), "", 2, &["cannot be the name"]);
    refusal(countdown("").replace("return n\n", "return 10 // n\n"), "n=0", 2, &["in `start`, with n=0"]);
}
