"""From the rules of a small two-player game to its solved tree and graph of positions.

>>> import gametree
>>> game = gametree.Game.from_functions(start=12, moves=lambda n: range(max(n - 3, 0), n))
>>> game.solve().outcome
'loss'

`Game` does all that the command does. The other names are those that a rule file has without an import.
"""

from builtins import filter, map, pow, set, sum  # noqa: UP029 (a rule file may import them from here)
from math import ceil, floor, gcd, isqrt, sqrt

from ._documents import Answer, Document, Figure, Page, Report, Worksheet
from ._errors import Error, InputError, LimitError, Note
from ._game import Game, games
from ._library import (
    DRAW,
    FIRST_WINS,
    LAST_MOVER_LOSES,
    LAST_MOVER_WINS,
    SECOND_WINS,
    by_chance,
    combinations,
    draw_board,
    draw_piles,
    fail,
    fraction,
    parts,
    product,
)
from ._native import VERSION
from ._parameters import param

__version__ = VERSION

__all__ = [
    "DRAW",
    "FIRST_WINS",
    "LAST_MOVER_LOSES",
    "LAST_MOVER_WINS",
    "SECOND_WINS",
    "Answer",
    "Document",
    "Error",
    "Figure",
    "Game",
    "InputError",
    "LimitError",
    "Note",
    "Page",
    "Report",
    "Worksheet",
    "by_chance",
    "ceil",
    "combinations",
    "draw_board",
    "draw_piles",
    "fail",
    "filter",
    "floor",
    "fraction",
    "games",
    "gcd",
    "isqrt",
    "map",
    "param",
    "parts",
    "pow",
    "product",
    "set",
    "sqrt",
    "sum",
]
