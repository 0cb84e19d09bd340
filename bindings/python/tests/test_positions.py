"""What a position may hold."""

import enum
from collections import Counter, deque, namedtuple
from dataclasses import dataclass, field
from fractions import Fraction

import numpy
import pytest

from gametree import Game, LimitError

Point = namedtuple("Point", "x y")
Colour = enum.Enum("Colour", "RED BLUE")


@dataclass
class Table:
    coins: list
    remark: str = field(default="", compare=False)


@dataclass(frozen=True)
class Max:
    n: int


@dataclass(frozen=True)
class Min:
    n: int


class Board:
    def __init__(self, cells):
        self.cells = cells

    def __eq__(self, other):
        return self.cells == other.cells

    def __hash__(self):
        return hash(tuple(self.cells))


def positions_after_one_move(*targets) -> list[str]:
    game = Game.from_functions(0, lambda p: [(target, 0) for target in targets] if p == 0 else [])
    return [move["to"].removesuffix(",0") for move in game.solve().best_moves]


@pytest.mark.parametrize(
    ("value", "spelling"),
    [
        ([1, [2, (3,)], "a b"], '(1,(2,(3,)),"a b")'),
        ({10, 9, "a"}, "{9,10,a}"),
        ((set(), frozenset(), [], ()), "({},{},(),())"),
        ({"b": [1, 2], "a": {3}}, "{a:{3},b:(1,2)}"),
        (Counter("aab"), "{a:2,b:1}"),
        (Point(1, [2, 3]), "(1,(2,3))"),
        (Table([1, 2]), "Table((1,2))"),
        (Max(3), "Max(3)"),
        (deque([1, 2]), "deque(1,2)"),
        ((Colour.RED, 0.5, Fraction(1, 3), b"x", 2**70, True, None), f"(RED,0.5,1/3,b'x',{2**70},True,None)"),
    ],
    ids=str,
)
def test_a_value_is_spelt_and_comes_back_in_its_types(value, spelling):
    seen = []
    answer = Game.from_functions((value, 0), lambda p: seen.append(p[0]) or []).solve()
    assert answer.position == f"{spelling},0"
    assert seen and all(back == value and type(back) is type(value) for back in seen)
    if isinstance(value, tuple | list):
        assert list(map(type, seen[0])) == list(map(type, value))


@pytest.mark.parametrize(
    ("start", "inside"),
    [
        ([1, 2, 3], lambda p: p),
        (([1, 2, 3], 0), lambda p: p[0]),
        ({1, 2, 3}, lambda p: p),
        ({"left": [1, 2, 3]}, lambda p: p["left"]),
        (Table([1, 2, 3]), lambda p: p.coins),
        (Max([1, 2, 3]), lambda p: p.n),
        (Board([1, 2, 3]), lambda p: p.cells),
    ],
)
def test_functions_may_change_what_they_are_given(start, inside):
    def moves(position):
        while inside(position):
            inside(position).pop()
            yield position

    game = Game.from_functions(start, moves, result=lambda position: inside(position).clear())
    counts = game.count()
    assert (counts.positions, counts.moves, game.solve().grundy, len(inside(start))) == (4, 6, 3, 3)


def test_equal_values_merge():
    assert positions_after_one_move([1, 2], (1, 2), Point(1, 2), (numpy.int64(1), 2)) == ["(1,2)"]
    assert positions_after_one_move({1, 2}, frozenset([2, 1])) == ["{1,2}"]
    assert positions_after_one_move({"a": 1, "b": 2}, {"b": 2, "a": 1}) == ["{a:1,b:2}"]
    assert len(positions_after_one_move(Table([1], "x"), Table([1], "y"))) == 1
    assert len(positions_after_one_move(numpy.eye(2), numpy.eye(2), numpy.zeros(2))) == 2


def test_different_values_stay_apart_and_are_spelt_apart():
    values = [1, True, 1.0, "1", (1,), {1}, {1: 1}, {}, set(), Max(1), Min(1), object(), object()]
    assert len(set(positions_after_one_move(*values))) == len(values)


def test_a_typed_position_has_the_types_of_the_start():
    def moves(p):
        return [Point([*p.x[1:]], p.y + [1])] if p.x else []

    answer = Game.from_functions(Point([1], []), moves).solve(from_="(5,6,7),(2,)")
    assert (answer.remoteness, answer.best_moves[0]["to"]) == (3, "(6,7),(2,1)")
    game = Game.from_functions({1, 2, 3}, lambda p: [p - {n} for n in p])
    assert game.solve(from_={3, 1}).remoteness == game.solve(from_="{1,2}").remoteness == 2


def test_large_sets_count_towards_the_limits():
    game = Game.from_functions(frozenset(range(1000)), lambda p: [p - {min(p)}] if p else [])
    with pytest.raises(LimitError, match="large positions count several times"):
        game.solve(max_positions=2000)


def test_a_position_that_holds_itself_is_refused():
    ring, table = [], {}
    ring.append(ring)
    table[0] = table
    for start in (ring, table):
        with pytest.raises(LimitError, match="inside one another"):
            Game.from_functions(start, lambda p: []).solve()


def test_a_game_may_be_a_million_moves_deep():
    assert Game.from_functions(1_000_000, lambda n: [n - 1] if n else []).solve().remoteness == 1_000_000
