"""OpenSpiel's games. A position is the actions that lead to it."""

import functools
import re
import string
import sys
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ._errors import Fault, InputError
from ._library import DRAW, FIRST_WINS, SECOND_WINS, Picture, by_chance, draw_board
from ._rules import FixedRules, Functions, Restart

History = tuple[int, ...]

# In these, the text and the turn are all that matters for the rest of the game. Other games keep more
# than they print: a ko, a count of moves or repetitions, half a move, the board to play on.
MERGED = frozenset(
    [
        "breakthrough",
        "clobber",
        "connect_four",
        "dots_and_boxes",
        "gomoku",
        "havannah",
        "hex",
        "mancala",
        "mnk",
        "nim",
        "othello",
        "pentago",
        "tic_tac_toe",
        "y",
    ]
)

_COLOURS = re.compile(r"\x1b\[[\d;]*m")
_ROW = re.compile(r"[A-Za-z.#+*]{1,32}")
_LARGEST_DENOMINATOR = 10**6


def check(game: Any) -> None:
    """Refuses a game that has no tree of the kind that gametree solves."""
    kind = game.get_type()
    reasons = [
        (game.num_players() != 2, f"its number of players is {game.num_players()}"),
        (kind.dynamics != kind.Dynamics.SEQUENTIAL, "its players do not take turns"),
        (kind.information != kind.Information.PERFECT_INFORMATION, "it has hidden information"),
        (kind.chance_mode == kind.ChanceMode.SAMPLED_STOCHASTIC, "it does not list the outcomes of chance"),
    ]
    if found := [reason for applies, reason in reasons if applies]:
        raise InputError(
            f"OpenSpiel's {kind.short_name} cannot be solved: {', and '.join(found)}\n"
            "hint: gametree takes games of two players who take turns and see everything"
        )


def without_colours(state: Any) -> Any:
    """A copy of the state. With `ansi_color_output`, only colour would tell the players' stones apart."""
    name = str(state.get_game())
    plain_name = name.replace("ansi_color_output=True", "ansi_color_output=False")
    if plain_name == name:
        return state.clone()
    plain = sys.modules["pyspiel"].load_game(plain_name).new_initial_state()
    for action in state.history():
        plain.apply_action(action)
    return plain


def rules(root: Any) -> FixedRules:
    """The game from this state on. Returns of 1, 0 and -1 are a win, a draw and a loss."""
    game = root.get_game()
    is_zero_sum = game.get_type().utility == game.get_type().Utility.ZERO_SUM
    has_winner = is_zero_sum and (game.min_utility(), game.max_utility()) == (-1, 1)
    return _Play(root, {1: FIRST_WINS, 0: DRAW, -1: SECOND_WINS} if has_winner else {}).rules()


class _Play:
    def __init__(self, root: Any, results: Mapping[object, object]) -> None:
        """`results` has the first player's returns that stand for a result, and not for a score."""
        kind = root.get_game().get_type()
        self._name, self._results = kind.short_name, results
        self._is_zero_sum = kind.utility == kind.Utility.ZERO_SUM
        self._has_chance = kind.chance_mode != kind.ChanceMode.DETERMINISTIC
        self._merges = kind.short_name in MERGED
        self._first_histories: dict[tuple[str, int], History] = {}
        # The states along the latest history. The next one asked for mostly begins alike.
        self._history: History = ()
        self._states = [root.clone()]

    def rules(self) -> FixedRules:
        functions = Functions(lambda: (), self.moves, self.result, self.turn, self.label, self.picture)
        return FixedRules(self._name, "", functions)

    def moves(self, history: History) -> object:
        state = self._state(history)
        if not state.is_chance_node():
            actions = state.legal_actions()
            return {name: self._after(state, history, action) for name, action in _named(state, actions)}
        weights = dict(state.chance_outcomes())
        return by_chance(
            {
                name: (_exactly(weights[action]), self._after(state, history, action))
                for name, action in _named(state, list(weights))
            }
        )

    def result(self, history: History) -> object:
        state = self._state(history)
        if not state.is_terminal():
            return None
        first, second = map(_exactly, state.returns())
        if first in self._results:
            return self._results[first]
        if self._results and self._has_chance:
            # Chance cannot average wins with scores, and OpenSpiel does not say beforehand that both occur.
            raise Restart(_Play(self._states[0], {}).rules())
        return first if self._is_zero_sum else (first, second)

    def turn(self, history: History) -> int:
        state = self._state(history)
        if state.is_terminal():
            # Whoever has not made the last move.
            return 2 if history and self._states[-2].current_player() == 0 else 1
        return int(state.current_player()) + 1

    def label(self, history: History) -> str | None:
        lines = self._lines(history)
        return None if _board(lines) else "\n".join(lines) or None

    def picture(self, history: History) -> Picture | None:
        return _board(self._lines(history))

    def _lines(self, history: History) -> list[str]:
        return [line.rstrip() for line in _COLOURS.sub("", str(self._state(history))).strip("\n").split("\n")]

    def _after(self, state: Any, history: History, action: int) -> History:
        if not self._merges:
            return (*history, action)
        child = state.child(action)
        return self._first_histories.setdefault((str(child), child.current_player()), (*history, action))

    def _state(self, history: History) -> Any:
        if history == self._history:
            return self._states[-1]
        if not isinstance(history, tuple):
            raise _no_position(history)
        shared = 0
        while shared < min(len(history), len(self._history)) and history[shared] == self._history[shared]:
            shared += 1
        states = self._states[: shared + 1]
        for action in history[shared:]:
            # OpenSpiel trusts its caller, and a history may have been typed.
            if action not in states[-1].legal_actions():
                raise _no_position(history)
            states.append(states[-1].child(action))
        self._history, self._states = history, states
        return states[-1]


def _board(lines: list[str]) -> Picture | None:
    """The text as a board, if it is a plain grid of letters, perhaps with coordinates."""
    if lines[-1].startswith(" ") and string.ascii_lowercase.startswith(lines[-1].strip()):
        lines = [line.lstrip(" 0123456789") for line in lines[:-1]]
    if len(lines) < 2 or not all(len(row) == len(lines[0]) and _ROW.fullmatch(row) for row in lines):
        return None
    has_only_marks = set("".join(lines)) <= set(".xo")
    return draw_board(row.upper() if has_only_marks else row for row in lines)


def _named(state: Any, actions: list[int]) -> list[tuple[str, int]]:
    """Two actions of one name are told apart by their numbers."""
    names = [state.action_to_string(state.current_player(), action) for action in actions]
    times = Counter(names)
    return [
        (name if times[name] == 1 else f"{name} #{action}", action)
        for name, action in zip(names, actions, strict=True)
    ]


@functools.lru_cache(maxsize=1024)
def _exactly(number: float) -> Fraction:
    """OpenSpiel has only floats, in which a third is not exact."""
    simple = Fraction(number).limit_denominator(_LARGEST_DENOMINATOR)
    return simple if abs(simple - number) <= 1e-14 * abs(number) else Fraction(repr(number))


def _no_position(history: object) -> Fault:
    return Fault(
        f"no play has the actions {history}", "a position is the numbers of its actions, such as 4,0"
    )
