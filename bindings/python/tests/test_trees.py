"""Trees as dicts and tuples."""

import math
from fractions import Fraction

import pytest

import gametree
from gametree import Game


@pytest.mark.parametrize(
    "tree",
    [
        {"name": "top", "children": [{"name": "west", "children": [4, 9]}, {"name": "east", "value": 1}]},
        {"top": ["west", "east"], "west": [4, math.inf], "east": [-math.inf, 7]},
        {"top": ("west", "east"), "west": [4, 9], "east": Fraction(1, 3)},
        {"root": "top", "nodes": {"top": {"children": ["west", 1]}, "west": {"value": 4, "children": None}}},
        ["top", ["west", ("w1", 4), ("w2", 9)], ["east", ("e1", 1), ("e2", 7)]],
        ("top", ("west", ("it's", 4), ('a "b", [c]', 9)), ("east", 1)),
    ],
)
def test_each_notation_is_worth_4_by_the_move_to_west(tree):
    result = Game(tree).solve().to_dict()["results"][0]
    assert (result["value"], [move["to"] for move in result["best_moves"]]) == (4, ["west"])


def test_other_keys_may_hold_anything():
    root = {"is_max": False, "board": [[None, object()]], "children": []}
    root["children"] += [{"value": value, "parent": root} for value in (3, 5)]
    assert Game(root).solve().value == 3


def test_parameters_apply():
    assert Game([4, 6, 8, 1, 2, 3, 9, 0], ways=2).solve().value == 6
    assert Game({"a": ["b", 1], "b": [4, 9]}, levels=["max", "max"]).solve().value == 9


def test_dicts_may_be_100_000_deep():
    deep = {"value": 7}
    for _ in range(100_000):
        deep = {"children": [deep]}
    assert Game(deep).solve().value == 7


def test_a_faulty_tree_is_refused():
    cycle = {"children": []}
    cycle["children"].append(cycle)
    for tree, words in [(cycle, "holds itself"), ({(0, 0): [1]}, "keys"), ({"a": ["b"]}, "`b` has no value")]:
        with pytest.raises(gametree.InputError, match=words):
            Game(tree).solve()
