//! What a rule file can say.

use serde_json::json;

use crate::{best_targets, countdown, refusal, results, run_text, solve, with_moves};

/// The spelling of a formula's value.
fn value_of(formula: &str) -> String {
    let text = format!("def start():\n    return {formula}\ndef moves(p):\n    return []\n");
    solve(text, "")["position"].as_str().unwrap().to_owned()
}

#[test]
fn the_library_works_as_in_python() {
    for (formula, expected) in [
        ("(sum([1, 2], 4), sum([True, False, True]), sum([(1,), (2,)], ()), sum(range(5)))", "7,2,(1,2),10"),
        (
            "(pow(2, 70), pow(-2, 3), pow(0, 0), pow(3, 4, 5), pow(-1, pow(10, 30)))",
            "1180591620717411303424,-8,1,1,1",
        ),
        ("(gcd(12, -18), gcd(0, 0), gcd(8, 12, 6), isqrt(24), isqrt(25))", "6,0,2,4,5"),
        ("product([1, 2], 'ab')", "(1,a),(1,b),(2,a),(2,b)"),
        ("(product([0, 1], repeat = 2), product([], [1]), product())", "((0,0),(0,1),(1,0),(1,1)),(),((),)"),
        ("combinations(range(4), 2)", "(0,1),(0,2),(0,3),(1,2),(1,3),(2,3)"),
        ("(combinations([1], 2), combinations([1], 0))", "(),((),)"),
        ("(sorted([3, -1, 2]), sorted([1, 2], reverse = True), sorted(['b', 'a']))", "(-1,2,3),(2,1),(a,b)"),
        ("(min(2, 1), max(2, 1), min([4, 3]), max(1, 2, 3), min(1, 2, key = lambda x: -x))", "1,2,3,3,2"),
        ("(tuple([1]), tuple(), tuple(set([2, 2])), str(-7), repr('a'))", r#"(1,),(),(2,),"-7","""a""""#),
        ("(65536 * 65536, 2 * 'ab', [0] * 2, [1] * -1, int(2 * 1.5))", "4294967296,abab,(0,0),(),3"),
        ("f'{1 + 2}x'", "3x"),
    ] {
        assert_eq!(value_of(formula), expected);
    }
}

#[test]
fn a_file_may_reuse_the_librarys_names_and_have_statements_at_the_top() {
    let text = "
def range(n):
    return [n]
product = 1
for k in [2, 3]:
    if k > 2:
        product *= k
result = 4
def start():
    sum = product + result
    return range(sum)
def moves(p):
    return []
";
    assert_eq!(solve(text, "")["position"], "7");
}

#[test]
fn parameters_take_the_kind_of_their_defaults() {
    let text = "
steps = param('steps', (1, 2))
name = param('name', 'x')
def start(n = -1, piles = [1], words = ['a'], flag = False, extra = None, fixed = {}):
    return (n, piles + [0], words, flag, extra, steps + (0,), name)
def moves(p):
    return []
";
    assert_eq!(solve(text, "")["position"], "-1,(1,0),(a,),False,None,(1,2,0),x");
    let given = "n=-5 piles=3,4 words=b,c flag=true extra=2 steps=1..3 name=12";
    assert_eq!(solve(text, given)["position"], r#"-5,(3,4,0),(b,c),True,2,(1,2,3,0),"12""#);
    assert_eq!(results(&run_text("solve", text, "n=1..2 piles=1,1..3 steps=1..3")).len(), 6);
    refusal(text, "fixed=1", 2, &["unknown parameter"]);
}

#[test]
fn a_string_parameter_says_that_it_took_a_list_as_one_string() {
    let text =
        countdown("word = param('word', 'a')\nrows = param('rows', 'a,b')\nsize = {'a': 1, 'a,b': 2}[word]");
    let note = |arguments| String::from_utf8(run_text("count", &text, arguments).stderr).unwrap();
    assert!(note("word=a,b").contains("took `a,b` as one string"));
    assert_eq!(note("word=a rows=c,d"), "");
    refusal(&text, "word=a,e,f", 2, &["not found", "took `a,e,f` as one string"]);
}

#[test]
fn a_parameter_of_the_rules_sweeps() {
    let text = countdown(
        "goal = param('goal', 0)\ndef result(n):\n    return LAST_MOVER_WINS if n == goal else None",
    );
    let all = results(&run_text("solve", text, "goal=1..3"));
    assert_eq!(all.iter().map(|result| result["remoteness"].clone()).collect::<Vec<_>>(), [4, 3, 2]);
}

#[test]
fn a_parameter_without_a_default_must_be_given() {
    let text = countdown("").replace("n = 5", "n");
    assert_eq!(solve(&text, "n=3")["remoteness"], 3);
    refusal(&text, "", 2, &["`n` has no value", "n=10"]);
}

#[test]
fn moves_come_in_any_collection_and_keys_name_them() {
    for (moves, names) in [
        ("[0]", json!(["0"])),
        ("(0,)", json!(["0"])),
        ("set([0])", json!(["0"])),
        ("range(1)", json!(["0"])),
        ("{'all': 0, 5: 0, (1, 2): 0}", json!(["all", "5", "(1, 2)"])),
    ] {
        let result = solve(with_moves(&format!("return {moves} if n else []")), "");
        assert_eq!(result["best_moves"], json!([{"names": names, "to": "0"}]));
    }
}

#[test]
fn lookalikes_differ_but_lists_are_tuples() {
    let text = with_moves("return [1, '1', True, (1,), [1], None, 'None'] if n == 5 else []");
    assert_eq!(best_targets(&solve(text, "")), ["1", "\"1\"", "True", "(1,)", "None", "\"None\""]);
}

#[test]
fn play_can_begin_at_any_spelling() {
    let text =
        "def start():\n    return (9, '')\ndef moves(p):\n    return [(p[0] - 1, '+1')] if p[0] else []";
    assert_eq!(solve(text, "--from 3,+1")["remoteness"], 3);
    assert_eq!(solve(text, r#"--from (20,"")"#)["position"], r#"20,"""#);
    refusal(text, "--from (3", 2, &["not a position"]);
}

#[test]
fn results_name_the_winner() {
    let ending = |constant: &str| format!("def result(n):\n    return {constant} if n == 4 else None\n");
    let turn = "def turn(n):\n    return 1\n";
    for (constant, turn, outcome) in [
        ("LAST_MOVER_WINS", "", "win"),
        ("LAST_MOVER_LOSES", "", "loss"),
        ("DRAW", "", "draw"),
        ("FIRST_WINS", turn, "win"),
        ("SECOND_WINS", turn, "loss"),
        ("DRAW", turn, "draw"),
    ] {
        assert_eq!(solve(countdown(&(ending(constant) + turn)), "")["outcome"], outcome, "{constant}");
    }
}

#[test]
fn turn_may_fail_only_where_result_has_ended_the_game() {
    let turn = "def turn(n):\n    return {5: 1, 4: 2, 3: 2, 2: 1, 1: 1}[n]\n";
    let result = "def result(n):\n    return SECOND_WINS if n == 0 else None\n";
    assert_eq!(solve(countdown(&format!("{turn}{result}")), "")["outcome"], "loss");
    refusal(countdown(turn), "", 2, &["in `turn`, at the position 0"]);
}

#[test]
fn print_goes_to_standard_error_once() {
    let text = "print('top')\ndef start():\n    print('start')\n    return 0\ndef moves(n):\n    return []";
    let output = run_text("count", text, "");
    assert_eq!(results(&output)[0]["positions"], 1);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "top\nstart\n");
}

#[test]
fn a_long_range_may_stand_in_for_while() {
    let body = "for k in range(2000000000):\n    if k * k > n and n in range(2000000000):\n        return []";
    assert_eq!(solve(with_moves(body), "")["outcome"], "loss");
}

#[test]
fn a_long_game_outlasts_many_interpreters() {
    assert_eq!(solve(countdown(""), "n=100000")["remoteness"], 100_000);
}
