"""The names that a rule file has without an import, beside Python's own."""

import itertools
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from numbers import Integral
from typing import Any, NoReturn, TypeVar

from ._errors import Fault
from ._faults import describe
from ._native import PARTS
from ._parameters import param

T = TypeVar("T")

_HIGHEST_PILE = 2**64 - 1


class Result(Enum):
    """How a game has ended."""

    DRAW = 0
    LAST_MOVER_WINS = 1
    LAST_MOVER_LOSES = 2
    FIRST_WINS = 3
    SECOND_WINS = 4

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


DRAW = Result.DRAW
LAST_MOVER_WINS = Result.LAST_MOVER_WINS
LAST_MOVER_LOSES = Result.LAST_MOVER_LOSES
FIRST_WINS = Result.FIRST_WINS
SECOND_WINS = Result.SECOND_WINS

fraction = Fraction


@dataclass(frozen=True)
class Chance:
    """What `by_chance` returns."""

    outcomes: object


@dataclass(frozen=True)
class Picture:
    """What `draw_piles` and `draw_board` return."""

    piles: tuple[int, ...] | None = None
    rows: tuple[str, ...] | None = None


def by_chance(outcomes: Iterable[tuple[Any, Any]] | Mapping[Any, tuple[Any, Any]]) -> Chance:
    """For `moves` to return where nobody chooses: pairs of a weight and a position, or a dict that names them."""
    return Chance(outcomes)


def parts(*positions: object) -> tuple[object, ...]:
    """As a start or a move: independent games side by side. A move is made in one of them."""
    return (PARTS, *positions)


def draw_piles(piles: Iterable[int]) -> Picture:
    """For `picture` to return: piles of coins of these heights."""
    hint = "give it a list of whole numbers of at least 0, as in `draw_piles([3, 7])` or `draw_piles([n])`"
    if not isinstance(piles, Iterable):
        raise Fault(f"`draw_piles` was given {describe(piles)}", hint)
    heights: list[Any] = list(piles)
    for height in heights:
        if not isinstance(height, Integral) or height < 0:
            raise Fault(f"`draw_piles` cannot draw {describe(height)} as a pile", hint)
    return Picture(piles=tuple(min(int(height), _HIGHEST_PILE) for height in heights))


def draw_board(rows: Iterable[str]) -> Picture:
    """For `picture` to return: a board, in which `.` is empty, `X` a cross, `O` a nought and `#` filled."""
    hint = 'give it a list of strings, one for each row, as in `draw_board(["X.O", "..."])`'
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise Fault(f"`draw_board` was given {describe(rows)}", hint)
    texts = tuple(rows)
    for text in texts:
        if not isinstance(text, str):
            raise Fault(f"`draw_board` cannot draw {describe(text)} as a row", hint)
    return Picture(rows=texts)


def fail(*words: object) -> NoReturn:
    """Stops the work with this message."""
    raise Fault(" ".join(map(str, ["fail:", *words])), "the rules call `fail` here")


def product(*factors: Iterable[T], repeat: int = 1) -> list[tuple[T, ...]]:
    """As in `itertools`, but a list."""
    return list(itertools.product(*factors, repeat=repeat))


def combinations(items: Iterable[T], r: int) -> list[tuple[T, ...]]:
    """As in `itertools`, but a list."""
    return list(itertools.combinations(items, r))


_OWN = (by_chance, combinations, draw_board, draw_piles, fail, param, parts, product)
_OF_MATH = (math.ceil, math.floor, math.gcd, math.isqrt, math.sqrt)
NAMES: dict[str, object] = {
    **Result.__members__,
    **{function.__name__: function for function in (*_OWN, *_OF_MATH)},
    "fraction": fraction,
}
