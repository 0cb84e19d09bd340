"""A program and a rule file written against 6426b76. Nothing in `released` may change."""

import runpy
from pathlib import Path

import pytest

import gametree

RELEASED = Path(__file__).parent / "released"


@pytest.mark.filterwarnings("ignore::gametree.Note")
def test_a_released_program_runs():
    runpy.run_path(str(RELEASED / "program.py"))


def test_a_released_rule_file_gives_its_values(desk):
    # From 3 every take loses, and a toss wins once in three. From 4 a toss gives 1/3 + 2/9.
    results = desk.json(f"solve {RELEASED}/rules.py n=1..4")["results"]
    assert [row["value"] for row in results] == pytest.approx([1, 1, -1 / 3, 5 / 9])
    assert results[3]["best_moves"][0]["names"] == ["toss"]
    assert desk.json(f"solve {RELEASED}/rules.py n=3 take=1..3")["results"][0]["value"] == 1

    game = gametree.Game(RELEASED / "rules.py", n=9)
    assert [move["names"] for move in game.solve(horizon=1, evaluate=True).best_moves] == [["toss"]]
    assert "9 left" in game.draw(depth=0).svg and "<svg" in game.draw(depth=0, show="pictures").svg
