"""The module does what the command does."""

import doctest
import itertools
import os
import pickle
import re
import signal
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import pandas
import pytest
from conftest import ROOT
from IPython.core.formatters import DisplayFormatter

import gametree
from gametree import Game, _game, _keywords, _native


def test_answers_equal_the_commands(desk):
    stones = Game("stones", piles=(7, range(1, 70)), goal=77)
    assert stones.solve().to_dict() == desk.json("solve stones piles=7,1..69 goal=77")
    assert pandas.DataFrame(stones.solve().results).shape[0] == 69
    game = Game("coin-split", n=10)
    answer = game.solve(misere=True, from_=(3, 7), all=False)
    assert answer.to_dict() == desk.json("solve coin-split n=10 --misere --from 3,7")
    assert (answer.position, answer.outcome) == ("3,7", answer.results[0]["outcome"])
    assert str(answer) + "\n" == desk.run("solve coin-split n=10 --misere --from 3,7").stdout
    assert game.count().to_dict() == desk.json("count coin-split n=10")
    assert game.describe(lang="de").to_dict() == desk.json("games coin-split --lang de")
    assert gametree.games().to_dict() == desk.json("games")
    assert [row["params"]["n"] for row in Game("coin-split", n=range(4, 9, 2)).solve().results] == [4, 6, 8]


@pytest.mark.filterwarnings("ignore:page=… has no effect on (dot|md)")
@pytest.mark.parametrize("format", ["svg", "png", "pdf", "tex", "html", "dot", "json", "md"])
def test_a_figure_equals_the_commands(desk, format):
    desk.run(
        f"draw coin-split n=8 --view compare --page 16:9 --show moves,grundy --players A,B -o a.{format}"
    )
    figure = Game("coin-split", n=8).draw(
        view="compare", page="16:9", show=["moves", "grundy"], players=("A", "B")
    )
    assert figure.save(f"new/b.{format}") == [Path(f"new/b.{format}")]
    assert (
        Path(f"new/b.{format}").read_bytes() == Path(f"a.{format}").read_bytes() == figure.export(format)[0]
    )
    assert os.listdir("new") == [f"b.{format}"]


def test_a_worksheet_equals_the_commands_and_shows_no_key(desk):
    desk.run("worksheet coin-split n=8..11 --variants 2 -o a.pdf")
    sheet = Game("coin-split", n=range(8, 12)).worksheet(variants=2, output="b.pdf")
    assert Path("b.pdf").read_bytes() == Path("a.pdf").read_bytes()
    assert Path("b-key.pdf").read_bytes() == Path("a-key.pdf").read_bytes()
    assert sheet.frames and sheet.key_frames and not set(sheet.frames) & set(sheet.key_frames)


def test_nodes_may_be_given_as_positions(desk):
    figure = Game("coin-split", n=10).draw(collapse=(2, 8), note={(3, 7): "here"}, line=[(3, 7), (2, 3, 5)])
    line = "draw coin-split n=10 --collapse 2,8 --note 3,7=here --line '3,7 > 2,3,5' --format svg"
    assert figure.svg == desk.run(line).stdout


def test_games_add_up(desk):
    total = Game("nim", piles=5) + Game("subtract", n=17, take=[1, 3, 4]) + Game("octal", code=0.77, n=9)
    line = "solve nim piles=5 + subtract n=17 take=1,3,4 + octal code=0.77 n=9"
    assert total.solve().to_dict() == desk.json(line)
    one, two, four = (Game.from_functions(n, range, name="nim") for n in (1, 2, 4))
    assert (one + two + (four + Game("nim", piles=8))).solve().grundy == 15


def test_nested_lists_equal_the_commands(desk):
    assert Game([[3, 12, 8], [2, 4, 6]]).solve().to_dict() == desk.json("solve [[3,12,8],[2,4,6]]")
    lottery = Game([[Fraction(1, 3), 0.5], [-5, 1]], levels=["max", "chance"])
    assert lottery.solve().to_dict() == desk.json("solve [[1/3,0.5],[-5,1]] levels=max,chance")
    assert Game([(2, 1), [(0, 0), (1, 2)]]).solve().to_dict() == desk.json("solve [(2,1),[(0,0),(1,2)]]")
    deep = [7]
    for _ in range(100_000):
        deep = [deep]
    assert Game(deep).solve().value == 7


@pytest.mark.parametrize(
    ("work", "kind", "part"),
    [
        (lambda: Game("nimm"), gametree.InputError, "did you mean `nim`?"),
        (lambda: Game("missing.py"), gametree.InputError, "cannot read the rule file missing.py"),
        (lambda: Game(3), gametree.InputError, "from_functions"),
        (lambda: Game([1, None]), gametree.InputError, "None as a leaf"),
        (lambda: Game("nim", piles=range(0)), gametree.InputError, "is empty"),
        (lambda: Game("nim", pile=3).solve(), gametree.InputError, "did you mean `piles`?"),
        (lambda: Game("nim").solve(max_position=3), gametree.InputError, "did you mean `max_positions`?"),
        (lambda: Game("nim").solve(misere="no"), gametree.InputError, "neither True nor False"),
        (lambda: Game("nim").draw(depth=-1), gametree.InputError, "depth=4"),
        (lambda: Game("nim").draw(dpi=0), gametree.InputError, "dpi=96"),
        (lambda: Game("nim").solve(max_positions=5), gametree.LimitError, "max_positions="),
        (lambda: Game("nim", piles=range(1, 3)).solve(from_=1), gametree.InputError, "from_="),
        (lambda: Game("nim").solve().save("answer"), gametree.InputError, 'save("answer.txt")'),
        (
            lambda: Game.from_functions(0, itertools.count).solve(max_moves=99),
            gametree.LimitError,
            "99 moves",
        ),
        (lambda: Game.from_functions(1, lambda p: None).solve(), gametree.InputError, "at the position 1"),
    ],
)
def test_errors_name_pythons_options(work, kind, part):
    with pytest.raises(kind) as caught:
        work()
    assert type(caught.value) is kind and part in str(caught.value)
    assert not re.search(r"(?<!\w)--?[a-z]", str(caught.value))


def test_a_failed_save_loses_no_file():
    Path("x-01.svg").write_text("old")
    Path("x-02.svg").mkdir()
    with pytest.raises(gametree.Error, match="cannot write x-02.svg"):
        Game("coin-split", n=6).draw(steps=True).save("x.svg")
    assert (Path("x-01.svg").read_text(), sorted(os.listdir())) == ("old", ["x-01.svg", "x-02.svg"])


def test_a_saved_file_is_drafted_in_its_own_folder_with_the_rights_of_any_other(monkeypatch):
    moved, replace = [], Path.replace
    monkeypatch.setattr(Path, "replace", lambda draft, to: moved.append(draft.parent) or replace(draft, to))
    Game("nim").solve().save("x.txt")
    Path("plain.txt").touch()
    assert moved == [Path.cwd()] and os.stat("x.txt").st_mode == os.stat("plain.txt").st_mode


def test_notes_are_warnings_at_the_callers_line():
    with pytest.warns(gametree.Note, match="columns=… has no effect") as caught:
        figure = Game("coin-split", n=6).draw(columns=3, dpi=100)
    assert [warning.filename for warning in caught] == [__file__] and len(figure.notes) == 1


def test_the_users_exception_arrives_as_itself():
    mine = KeyError("mine")

    def moves(n):
        yield n - 1
        if n == 2:
            raise mine

    with pytest.raises(KeyError) as caught:
        Game.from_functions(5, moves).solve()
    assert caught.value is mine and mine.__notes__ == ["in `moves`, at the position 2"]
    assert traceback.extract_tb(mine.__traceback__)[-1].line == "raise mine"


def test_a_turn_that_fails_after_the_end_hides_no_later_error():
    game = Game.from_functions(
        1, lambda n: [0], result=lambda n: None if n else gametree.FIRST_WINS, turn=lambda n: 1 // n
    )
    assert game.solve().outcome == "win"
    with pytest.raises(gametree.InputError):
        game.draw(line="7")


def test_everything_shows_itself_in_a_notebook():
    def shown(value):
        return DisplayFormatter().format(value)[0]

    game = Game("subtract", n=5)
    assert shown(game.draw(view="table"))["image/svg+xml"] == game.draw(view="table").svg
    steps = game.draw(steps=True)
    assert shown(steps)["text/html"].count("<img") == len(steps.frames) > 1
    assert "| ---" in shown(Game("subtract", n=range(5)).solve())["text/markdown"]
    assert "second player wins" in shown(game.solve())["text/plain"]
    frame = shown(game.draw(title='"></iframe>').interactive())["text/html"]
    assert frame.count("</iframe>") == 1 and "&lt;script" in frame


def test_objects_work_on_any_thread_and_can_be_pickled():
    game = Game.from_functions(30, lambda n: range(max(n - 3, 0), n))
    figure = game.draw(view="table")
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: game.solve().grundy, range(8))) == {2}
        assert pool.submit(figure.export, "pdf").result()[0].startswith(b"%PDF")
    assert pickle.loads(pickle.dumps(Game("nim").solve())).outcome == "loss"


def interrupt(game: Game) -> None:
    """Presses Ctrl-C from another thread, which can run only if the work lets go of the GIL."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
            game.solve(max_positions=20_000_000, max_moves=400_000_000)
    finally:
        signal.signal(signal.SIGINT, before)


def test_ctrl_c_stops_long_work():
    def forever(_):
        while True:
            pass

    interrupt(Game("chomp", rows=30, cols=30))
    interrupt(Game.from_functions(1, forever))
    without_bytecode = itertools.count()
    interrupt(Game.from_functions(1, lambda _: without_bytecode))
    assert next(without_bytecode) < 20_000_000


def test_the_docstrings_examples_hold():
    for module in (gametree, _game):
        failed, tried = doctest.testmod(module)
        assert tried and not failed
    assert "max_positions: Explore at most" in Game.solve.__doc__


def options_stub() -> str:
    types = {"nothing": "bool", "number": "int | None", "list": "str | Iterable[str] | None"}
    structured = {"from": "object", "collapse": "object", "line": "str | Iterable[object] | None"}
    structured |= dict.fromkeys(["marks", "players"], types["list"])
    lines = [
        "# Made from the declared options by `GAMETREE_RENEW=1 pytest -k stub`.\n",
        "from collections.abc import Iterable\nfrom os import PathLike\nfrom typing import TypedDict",
    ]
    for command in ("games", "solve", "count", "draw", "worksheet"):
        lines.append(f"\nclass {command.title()}Options(TypedDict, total=False):")
        for name, takes, repeats, _ in _native.options(command):
            one = "str | PathLike[str]" if takes == "file" else "str"
            other = f"{one} | Iterable[object] | None" if repeats else f"{one} | None"
            if name != "format":
                lines.append(
                    f"    {_keywords.keyword(name)}: {structured.get(name) or types.get(takes, other)}"
                )
    return "\n".join(lines) + "\n"


def test_the_stub_has_the_declared_options():
    stub = ROOT / "bindings/python/gametree/_options.pyi"
    if os.environ.get("GAMETREE_RENEW"):
        stub.write_text(options_stub(), encoding="utf-8")
    assert stub.read_text(encoding="utf-8") == options_stub(), "renew it: GAMETREE_RENEW=1 pytest -k stub"
