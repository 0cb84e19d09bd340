"""A game, and the four things to do with one."""

from __future__ import annotations

import copy
import dataclasses
import functools
import inspect
import os
import re
import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from . import _keywords, _lists, _openspiel
from ._documents import Answer, Document, Figure, Report, Worksheet
from ._errors import InputError
from ._faults import describe
from ._graphs import as_table, solved_graph
from ._keywords import listing_options
from ._request import GameWords, Request
from ._rules import FixedRules, Function, Functions, Source

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import CountOptions, DrawOptions, GamesOptions, SolveOptions, WorksheetOptions

D = TypeVar("D", bound=Document)


class Game:
    """A game with its parameters.

    `game` is a built-in game's name, the path of a rule file or a game as data, a tree of lists or dicts,
    a networkx `DiGraph`, or a game or a state of OpenSpiel.

    A parameter is a number, a string, a bool or a list. A `range` sweeps, also inside a list:

    >>> [row["outcome"] for row in Game("nim", piles=(2, range(1, 4))).solve().results]
    ['win', 'loss', 'win']

    The methods take the command's flags as keywords, with `_` for `-`, and `from_` for `--from`.
    """

    def __init__(self, game: object, /, **parameters: object) -> None:
        named = game if isinstance(game, GameWords) else _named(game)
        described = Report(Request("games", named, ()))
        names = {_keywords.keyword(declared["name"]): declared["name"] for declared in described.params}
        given = [
            word
            for name, value in parameters.items()
            if value is not None
            for word in _keywords.parameters(names.get(name, name), value)
        ]
        self._words = dataclasses.replace(named, words=(*named.words, *given))

    @classmethod
    def from_functions(
        cls,
        start: object,
        moves: Function,
        *,
        result: Function | None = None,
        turn: Function | None = None,
        label: Function | None = None,
        picture: Function | None = None,
        canonical: Function | None = None,
        evaluate: Function | None = None,
        name: str = "game",
        description: str = "",
        **parameters: object,
    ) -> Game:
        """A game of the functions that a rule file has.

        `start` is the first position, or a function that returns it. That function's parameters may be
        given here too, and swept:

        >>> Game.from_functions(lambda n=1: n, range, n=range(3)).solve().results[2]["grundy"]
        2

        `name` heads the figures, and worksheets print the first paragraph of `description`.
        """
        is_function = inspect.isroutine(start) or isinstance(start, functools.partial)
        first: Any = start if is_function else lambda: start

        def source() -> Source:
            functions = Functions(first, moves, result, turn, label, picture, canonical, evaluate)
            return FixedRules(name, description, functions)

        return cls(_own(name, source), **parameters)

    @listing_options("solve")
    def solve(self, **options: Unpack[SolveOptions]) -> Answer:
        """Who wins, how soon, and by which moves."""
        return _make(Answer, "solve", self._words, options)

    @listing_options("count")
    def count(self, **options: Unpack[CountOptions]) -> Report:
        """The size of the tree against that of the merged graph. Saved as a picture, it is a chart."""
        return _make(Report, "count", self._words, options)

    @listing_options("draw")
    def draw(self, **options: Unpack[DrawOptions]) -> Figure:
        """A figure, which shows itself in a notebook and can be saved in any format."""
        return _make(Figure, "draw", self._words, options)

    @listing_options("worksheet")
    def worksheet(self, **options: Unpack[WorksheetOptions]) -> Worksheet:
        """Exercises and their key."""
        return _make(Worksheet, "worksheet", self._words, options)

    @listing_options("games")
    def describe(self, **options: Unpack[GamesOptions]) -> Report:
        """The rules in words, and the parameters."""
        return _make(Report, "games", self._words, options)

    def to_networkx(self, **options: Unpack[SolveOptions]) -> Any:
        """The solved graph of positions: see `Answer.to_networkx`."""
        return solved_graph(Request("solve", self._words, tuple(_keywords.options("solve", options))))

    def __add__(self, other: Game) -> Game:
        """The sum of two games: a move is made in one of them."""
        if not isinstance(other, Game):
            return NotImplemented
        total = copy.copy(self)
        total._words = self._words + other._words
        return total

    def __repr__(self) -> str:
        return f"<gametree.Game {' '.join(self._words.words)[:200]}>"


@listing_options("games")
def games(**options: Unpack[GamesOptions]) -> Report:
    """The list of built-in games."""
    return _make(Report, "games", GameWords(), options)


def _make(kind: type[D], command: str, game: GameWords, options: Mapping[str, object]) -> D:
    words = _keywords.options(command, options)
    document = kind(Request(command, game, tuple(word for word in words if word[0] != "output")))
    for name, path in words:
        if name == "output" and path is not None:
            document.save(path)
    return document


def _named(game: Any) -> GameWords:
    if isinstance(game, str | os.PathLike):
        return GameWords((os.fsdecode(game),))
    if isinstance(game, list | tuple | Mapping) or _is_instance(game, "numpy", "ndarray"):
        return GameWords((_lists.as_text(game),))
    if _is_instance(game, "networkx", "Graph"):
        name = re.sub(r"[/\\=]", " ", str(game.name) or "graph") + ".csv"
        return GameWords((name,), files={name: as_table(game)}, graph=game.copy())
    if _is_instance(game, "pyspiel", "Game") or _is_instance(game, "pyspiel", "State"):
        is_state = _is_instance(game, "pyspiel", "State")
        rules = game.get_game() if is_state else game
        _openspiel.check(rules)
        root = _openspiel.without_colours(game if is_state else game.new_initial_state())
        return _own(rules.get_type().short_name, lambda: _openspiel.rules(root))
    raise InputError(
        f"{describe(game)} is not a game\n"
        "hint: give a name, a path, a tree of lists or dicts, a networkx DiGraph or a game of OpenSpiel\n"
        "hint: for rules in Python, use Game.from_functions(start=…, moves=…)"
    )


def _own(name: str, source: Callable[[], Source]) -> GameWords:
    # The brackets keep it apart from a built-in game or a file of that name.
    return GameWords((f"<{name}>",), sources={f"<{name}>": source})


def _is_instance(value: object, module: str, name: str) -> bool:
    """It imports nothing: whoever has such a value has its module."""
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))
