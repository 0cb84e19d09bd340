//! A rule file that is valid Python gives Python's answer, or says why not.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::{best_targets, countdown, refusal, results, run, run_text, solve, with_moves};

const BINARY: &str = env!("CARGO_BIN_EXE_gametree");

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/rules/{name}.star"))
}

#[test]
#[ignore = "needs Python"]
fn generated_formulas_agree_with_cpython() {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rule_files/against_python.py");
    assert!(Command::new("python3").arg(script).arg(BINARY).status().unwrap().success());
}

#[test]
fn the_winner_is_pythons() {
    for size in [31, 32, 33, 64, 65] {
        let result = results(&run("solve", &stored("bit-mask"), &format!("size={size}"))).remove(0);
        assert_eq!(result["remoteness"], size);
    }
    assert_eq!(results(&run("solve", &stored("filter-none"), "piles=1,1"))[0]["outcome"], "win");
}

#[test]
fn statements_and_formulas_have_pythons_values() {
    for (body, expected) in [
        ("x = [n, n]\nx[0] <<= 30\nx[len(x) - 1] <<= 31\nreturn x", "5368709120,10737418240"),
        ("return 'abcdefghi'[n - 4:9:3]", "beh"),
        ("return filter(None, [0, 1, '', False, (), 'a'])", "1,a"),
        ("x = [1, 2, 3]\nreturn (x.pop(-1), (x + x).pop(-n + 2), x)", "3,2,(1,2)"),
        (
            "return (sorted(set('abca')), map(max, [1, 5], [2, 3, 4]), map(list, ['ab']))",
            "(a,b,c),(2,5),((a,b),)",
        ),
        ("a, b = set([1]), set([2])\nreturn (a <= a | b, a < a, a <= b, a >= b)", "True,False,False,False"),
        ("a = set([1, 2])\nb = a\nb |= set([3])\nb -= set([1])\nreturn sorted(a)", "2,3"),
        ("a = [1]\nb = a\nb *= 2\nreturn a", "1,1"),
        (
            "return (sqrt(200) > 14, floor(-2.5), ceil(n / 2), int(pow(n * n, 0.5)), int(1 // 0.1))",
            "True,-3,3,5,9",
        ),
        (
            "x = [c for c in 'bca']\nx.sort()\ny = x.copy()\ny.reverse()\nreturn (''.join(y), x.count('a'))",
            "cba,1",
        ),
        ("return (n + (n > 1), max([], default = 7))", "6,7"),
    ] {
        let body = body.replace('\n', "\n    ");
        let text =
            format!("def start(n: int = 5) -> str:\n    {body}\ndef moves(p: List[int]):\n    return []\n");
        assert_eq!(solve(text, "")["position"], expected, "{body}");
    }
}

#[test]
fn a_second_try_shows_nowhere() {
    let text = "
print('top')
def start(piles = [1]):
    print('start')
    piles.append(2)
    return piles + [piles.count(2)]
def moves(p):
    print('moves')
    return [p[1:] for _ in 'a' if p]
";
    let output = run_text("count", text, "piles=3");
    assert_eq!(results(&output)[0]["positions"], 4);
    assert_eq!(String::from_utf8_lossy(&output.stderr), format!("top\nstart\n{}", "moves\n".repeat(4)));
    let output = run_text("count", countdown("print(1)\nLETTERS = list('ab')\nprint(2)"), "");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "1\n2\n");
}

#[test]
fn a_set_that_cannot_change_is_replaced_by_a_copy() {
    let body = "s = ALL\ns -= set([1])\nfor k in s:\n    s |= set([k + 1])\nreturn s if n == 5 else []";
    assert_eq!(best_targets(&solve(with_moves(body) + "ALL = set([1, 2])", "")), ["2", "3"]);
}

#[test]
fn many_calls_back_are_not_taken_for_a_runaway() {
    let body = "return [] if map(min, range(50000), range(50000)) else None";
    assert_eq!(solve(with_moves(body), "")["outcome"], "loss");
}

#[test]
fn all_habits_come_out_in_one_run() {
    let text = "import math
def start(n = 9):
    return n ** 2
def moves(n):
    while n is None:
        pass
    for k in 1, 2:
        if 0 < k < n and k in {1, 2}:
            return [sum(j for j in range(k)), math.sqrt(n), round(n ** 3)]
";
    let words = [
        "no `import`",
        "lines 3, 9: rule files have no `**`",
        "line 5: rule files have no `while`",
        "line 5: rule files have no `is`",
        "line 7: the items of a loop",
        "line 8: comparisons",
        "line 8: curly brackets",
        "line 9: rule files have no generator",
        "line 9: variable `math`",
        "line 9: variable `round`",
        "game.py",
    ];
    assert_eq!(refusal(text, "", 2, &words).matches("hint: ").count(), words.len());
    refusal(with_moves("x = divmod(n, 2)\nreturn [bin(n)]"), "", 2, &["a // b", "line 6: variable `bin`"]);
}

#[test]
fn a_reader_may_stop_reading_what_is_printed() {
    let mut command = Command::new(BINARY);
    command.arg("solve").arg(stored("prints")).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stderr.take());
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn a_small_address_space_is_enough() {
    let mut command = Command::new("sh");
    command
        .args(["-c", r#"ulimit -v 250000 && exec "$0" solve "$1" size=3"#, BINARY])
        .arg(stored("bit-mask"));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// Unoptimised, the deadline is minutes away. The watchdog's unit tests set a nearer one.
#[cfg(not(debug_assertions))]
#[test]
fn time_inside_built_in_functions_meets_the_deadline() {
    let output = run("solve", &stored("slow-and-endless"), "");
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("seconds for all positions"));
}
