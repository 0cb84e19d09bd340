"""`game.py` on the command line."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import COMMAND, ROOT

import gametree

RULES = Path(__file__).parent / "rules"


def starts(results: list[dict], outcome: str, move: int) -> list[int]:
    return [row["params"]["s"] for row in results if (row["outcome"], row["winner_move"]) == (outcome, move)]


def test_files_with_the_habits_of_python_run_as_they_were_typed(desk):
    circle = desk.json(f"solve {RULES}/circle.py s=1..13")["results"]
    assert (starts(circle, "loss", 1), starts(circle, "win", 2)) == ([8, 9], [4, 5, 6, 7])
    second_move = starts(desk.json(f"solve {RULES}/larger-or-smaller.py a=12 s=1..47")["results"], "win", 2)
    assert (min(second_move), max(second_move)) == (24, 34)
    assert desk.json(f"solve {RULES}/word-chain.py")["results"][0]["outcome"] == "win"
    assert desk.json(f"solve {RULES}/coins-from-the-ends.py")["results"][0]["value"] == 15


@pytest.mark.parametrize("star", sorted(ROOT.glob("examples/*.star")), ids=lambda path: path.name)
def test_an_example_gives_the_same_as_python(star):
    text = star.read_text(encoding="utf-8")
    python = Path(star.with_suffix(".py").name)
    python.write_text(text.replace(".elems()", ""), encoding="utf-8")
    ours, theirs = gametree.Game(python), gametree.Game(star)
    assert ours.describe().to_dict() == theirs.describe().to_dict()
    assert ours.solve(all=True).to_dict() == theirs.solve(all=True).to_dict()
    options = {"depth": 1, "show": "pictures", "symmetry": "def canonical" in text}
    assert ours.draw(**options).svg == theirs.draw(**options).svg


@pytest.mark.parametrize(
    ("rules", "arguments"),
    [
        ("result = lambda p: None if p[0] else fraction(p[2], 3)", ""),
        ("result = lambda p: None if p[0] else p[2] / 4", ""),
        ("result = lambda p: None if p[0] else (p[2], -p[2] * p[2])", ""),
        ("result = lambda p: None if p[0] else [FIRST_WINS, SECOND_WINS, DRAW][p[2] % 3]", "--misere"),
        ("evaluate = lambda p: fraction(p[2], 7)", "--horizon 2 --evaluate"),
        (
            (
                "result = lambda p: None if p[0] else p[2]\nplay = moves\n"
                "def moves(p):\n    return by_chance(list(zip([1, 0.5], play(p)))) if p[0] % 2 else play(p)"
            ),
            "",
        ),
    ],
)
def test_scores_payoffs_chance_and_estimates_are_as_in_starlark(desk, rules, arguments):
    text = (
        "def start(n=4):\n    return (n, 1, 0)\nturn = lambda p: p[1]\n"
        "moves = lambda p: [(p[0] - 1, 3 - p[1], 2 * p[2] + k) for k in (0, 1) if p[0]]\n" + rules + "\n"
    )
    star, python = (
        desk.json(f"solve {desk.write(name, text)} --all {arguments}") for name in ("g.star", "g.py")
    )
    assert python == star


@pytest.mark.parametrize("kind", ["tuple", "list"])
@pytest.mark.parametrize(
    "line",
    ["solve {} --all", "solve {} n=1..30 --by-parts", "solve {} --from '3,x + 4,x' --misere", "draw {} n=3"],
)
def test_parts_are_as_in_starlark(desk, kind, line):
    text = f"""
        def row(n): return {kind}([n, "x"])
        def start(n=5): return parts(row(n), parts(row(2)))
        def moves(p):
            if type(p) != type(row(0)) and "{{python}}":
                fail("another type")
            return [parts(*[row(n) for n in (a, p[0] - k - a) if n]) for k in (1, 2) for a in range(p[0] - k + 1)]
        def label(p): return "I" * p[0]
    """
    star = desk.json(line.format(desk.write("g.star", text.format(python=""))))
    assert desk.json(line.format(desk.write("g.py", text.format(python="yes")))) == star


def test_parameters_arrive_as_in_starlark(desk):
    text = """
        take, words, wrap = param("take", (1, 2)), param("words", ["a"]), param("wrap-round", False)
        def start(size, piles=[3, 5], word="cat", limit=None):
            return (size, piles, word, limit, take, take == tuple(take), words, wrap)
        def moves(p):
            return []
    """
    line = "size=1,2 piles=4,1..2 word='a b' take=1..3 words=x,y wrap-round=true"
    star, python = (desk.json(f"solve {desk.write(name, text)} {line}") for name in ("g.star", "g.py"))
    assert python == star
    assert python["results"][0]["position"] == '1,(4,1),"a b",None,(1,2,3),True,(x,y),True'
    given = {"piles": (4, range(1, 3)), "word": "a b", "take": range(1, 4), "words": ["x", "y"]}
    assert gametree.Game("g.py", size=[1, 2], wrap_round=True, **given).solve().to_dict() == star
    assert "`size` has no value" in desk.run("solve g.py", 2).stderr


def test_equal_input_gives_equal_bytes_whatever_the_hash_seed(desk):
    line = f"draw {RULES}/word-chain.py --depth 1 --format svg"
    assert len({desk.run(line, PYTHONHASHSEED=seed).stdout for seed in ("1", "2", "random")}) == 1


@pytest.mark.parametrize("flag", ["-E", "-I", "-sE"])
def test_the_seed_is_fixed_where_python_ignores_the_environment(desk, flag):
    """pipx starts the command with `-E`."""
    desk.write(
        "g.py", "import os\ndef start(): return hash('a'), os.getenv('PYTHONPATH')\nmoves = lambda p: []"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONPATH": "ignored"}
    printed = subprocess.check_output(
        [sys.executable, flag, COMMAND, "solve", "g.py", "--format=json"], env=environment
    )
    seeded = subprocess.check_output([sys.executable, "-c", "print(hash('a'))"], env=environment)
    assert seeded.strip() + b",None" in printed


def test_a_set_of_moves_is_sorted_by_spelling():
    game = gametree.Game.from_functions("top", lambda p: {"b", "c", "a", 9, 10} if p == "top" else [])
    assert [move["to"] for move in game.solve().best_moves] == ["=10", "=9", "a", "b", "c"]


def test_an_error_shows_the_line_and_the_position(desk):
    text = """
        def half(n):
            return 6 // (n - 3)
        def start(): return (5, "x")
        def moves(p):
            yield p[0] - 1, half(p[0])
    """
    message = desk.run(f"solve {desk.write('g.py', text)}", 2).stderr
    for part in ["ZeroDivisionError", "g.py:2", "return 6 // (n - 3)", "from line 5", "at the position 3,6"]:
        assert part in message


@pytest.mark.parametrize(
    ("text", "status", "part"),
    [
        ("def start(:", 2, "g.py:1"),
        ("import no_such_module", 2, "ModuleNotFoundError"),
        ("raise SystemExit", 2, "__main__"),
        ("def start(): return 1", 2, "no function `moves`"),
        ("def start(): pass\nmoves = range", 2, "returned nothing"),
        ("start = 3\nmoves = range", 2, "must be a function"),
        ("{start}def moves(a, b): pass", 2, "must take one parameter"),
        ("{start}def moves(p): pass", 2, "`return []`"),
        ("{start}def moves(p): return 'ab'", 2, "even if there is only one"),
        ("{start}def moves(p): return moves(p)", 3, "RecursionError"),
        ("{start}def moves(p): return [param('a', 1)]", 2, "only at the top level"),
        ("{start}def moves(p): return [(p,)]", 3, "100 tuples inside one another"),
        ("{start}def moves(p): return [p * p + 1]", 3, "2^2048"),
        ("{start}def moves(p): return [[0] * 20000]", 3, "10,000"),
        ("{start}def moves(p): return [set(range(20000))]", 3, "10,000"),
        ("{start}def moves(p): return by_chance([(1, 0)])", 2, "needs a function `turn`"),
        ("{start}moves = range\ndef results(p): return DRAW", 2, "is `results` meant to be `result`?"),
        ("{start}moves = range\ndef result(p): return p == 0", 2, "does not say who has won"),
        ("{start}moves = range\ndef result(p): return 5", 2, "needs `def turn(p):`"),
        ("{start}moves = range\ndef turn(p): return 0", 2, "`turn` returned the number 0"),
        ("{start}moves = range\nturn = lambda p: 1\nresult = lambda p: float('nan')", 2, "the float nan"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(desk, text, status, part):
    message = desk.run(
        f"solve {desk.write('g.py', text.format(start='def start(): return 3' + chr(10)))}", status
    )
    assert part in message.stderr and "g.py" in message.stderr and "Traceback" not in message.stderr


def test_a_file_is_a_script_with_neighbours_whose_prints_stay_out_of_the_answer(desk):
    Path("folder").mkdir()
    desk.write("folder/steps.py", "STEPS = (1, 2)")
    text = """
        from __future__ import annotations
        from dataclasses import dataclass
        from gametree import LAST_MOVER_WINS, param, sum
        from steps import STEPS
        @dataclass
        class Pile:
            size: int
        def start(): return Pile(param_value)
        def moves(p):
            print("looking")
            return (Pile(p.size - step) for step in STEPS if step <= p.size)
        param_value = param("n", sum([1, 2]))
        if __name__ == "__main__":
            raise SystemExit
    """
    results = desk.json(f"solve {desk.write('folder/g.py', text)} n=3..4")["results"]
    assert [(row["position"], row["outcome"]) for row in results] == [("Pile(3)", "loss"), ("Pile(4)", "win")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_may_come_from_any_editor(desk, encoding):
    Path("g.py").write_bytes("# Камни\r\ndef start(): return 2\r\nmoves = range\r\n".encode(encoding))
    assert desk.json("games g.py")["games"][0]["rules"] == "Камни"


def test_a_file_may_name_its_encoding(desk):
    Path("g.py").write_bytes(
        "# coding: cp1251\n# Камни\ndef start(): return 2\nmoves = range\n".encode("cp1251")
    )
    assert "Камни" in desk.run("games g.py").stdout


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16-le"])
def test_other_encodings_are_refused_as_in_starlark(desk, encoding):
    for name in ("g.py", "g.star"):
        Path(name).write_bytes("# Камни\n".encode(encoding))
    assert desk.run("solve g.py", 2).stderr == desk.run("solve g.star", 2).stderr.replace("g.star", "g.py")


@pytest.mark.parametrize(
    "rules",
    [
        "param('n', 1)",
        "param('a', 1)\nparam('a', 2)",
        "param('a', 0.5)",
        "param('a=b', 1)",
        "result = lambda p: 'DRAW'",
        "result = lambda p: FIRST_WINS",
        "turn = lambda p: True",
        "turn = lambda p: 1\nresult = lambda p: (1, None)",
        "turn = lambda p: 1\nmoves = lambda p: by_chance([(-1, 0)])",
        "turn = lambda p: 1\nmoves = lambda p: by_chance([])",
    ],
)
def test_a_fault_has_the_same_cause_and_hints_as_in_starlark(desk, rules):
    def message(name: str) -> list[str]:
        desk.write(name, f"def start(n=3):\n    return n\nmoves = lambda p: []\n{rules}\n")
        printed = desk.run(f"solve {name}", 2).stderr.replace("'DRAW'", '"DRAW"')
        assert f"--> {name}" in printed
        return [line for line in printed.splitlines() if line.startswith(("error", "hint"))]

    assert message("g.py") == message("g.star")


def test_the_rule_file_is_not_overwritten(desk):
    shutil.copy(RULES / "circle.py", "g.py")
    desk.run("solve g.py -o g.py --format text", 2)
    for path in ("g.py", "missing/../g.py"):
        with pytest.raises(gametree.InputError, match="overwritten"):
            gametree.Game("g.py").solve().save(path, format="text")
    assert Path("g.py").read_bytes() == (RULES / "circle.py").read_bytes()


def test_ctrl_c_ends_the_command(desk):
    desk.write(
        "g.py", "def start(): return 1\ndef moves(p):\n    print('in', flush=True)\n    while True: pass"
    )
    with subprocess.Popen(
        [COMMAND, "solve", "g.py"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        assert process.stderr.readline() == b"in\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (-signal.SIGINT, b"")
