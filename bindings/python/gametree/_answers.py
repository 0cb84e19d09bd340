"""What the rules may return, and what to say when they return something else.

The native code reads the common answers by itself, and calls these for the rest. Numbers go back as text.
"""

from collections.abc import Iterable, Iterator, Mapping, MappingView, Sequence
from collections.abc import Set as AbstractSet
from decimal import Decimal
from numbers import Integral, Rational, Real

from ._errors import Fault
from ._faults import describe
from ._library import Chance, Picture, Result
from ._native import Positions

Move = tuple[object, str | None, object]
"""A name or `None`, the weight of a move of chance, and the next position."""

_CHANCE_FORM = (
    "give it pairs of a weight and a position, as in `by_chance([(1, n + 1), (2, n + 2)])`, "
    "or a dict from names to such pairs"
)


def moves(answer: object, has_turn: bool, positions: Positions, start: object) -> Iterable[Move]:
    if isinstance(answer, Chance):
        return _outcomes(answer.outcomes, has_turn, positions, start)
    if isinstance(answer, Mapping):
        return ((str(name), None, target) for name, target in answer.items())
    if isinstance(answer, AbstractSet) and not isinstance(answer, MappingView):
        answer = sorted(answer, key=lambda target: positions.spell(target, start))
    if isinstance(answer, Iterable) and not isinstance(answer, str | bytes):
        return ((None, None, target) for target in answer)
    raise Fault(
        f"`moves` returned {describe(answer)}",
        "every way through `moves` must return a list; `return []` says that there is no move"
        if answer is None
        else "return a list of the next positions, even if there is only one, or a dict from names to them",
    )


def _outcomes(given: object, has_turn: bool, positions: Positions, start: object) -> Iterator[Move]:
    if not has_turn:
        raise Fault(
            "`by_chance` needs a function `turn`",
            "add `def turn(p):`, returning 1 or 2; it is not asked where chance moves",
        )
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise Fault(f"`by_chance` was given {describe(given)}", _CHANCE_FORM)
    can_happen = False
    for name, _, pair in moves(given, has_turn, positions, start):
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise Fault(f"`by_chance` was given {describe(pair)} as an outcome", _CHANCE_FORM)
        weight = _number(pair[0])
        if weight is None or pair[0] < 0:
            raise Fault(
                f"`by_chance` was given {describe(pair[0])} as a weight",
                "the weight comes before the position, and is a number of at least 0, "
                "such as 1 or `fraction(1, 6)`",
            )
        can_happen |= bool(pair[0] > 0)
        yield name, weight, pair[1]
    if not can_happen:
        raise Fault(
            "`by_chance` was given no outcome with a weight above 0",
            "where nothing can happen any more, end the game in `result`",
        )


def payoffs(answer: object, has_turn: bool) -> list[str]:
    """The score, or a payoff for each player."""
    parts = answer if isinstance(answer, Sequence) and len(answer) == 2 else [answer]
    numbers = [number for number in map(_score, parts) if number is not None]
    if has_turn and len(numbers) == len(parts):
        return numbers
    raise Fault(
        f"`result` returned {describe(answer)}",
        *filter(None, [_slip_in_result(answer, has_turn)]),
        "with `turn`, return None while play goes on, FIRST_WINS, SECOND_WINS, DRAW, a score or a pair of payoffs"
        if has_turn
        else "without `turn`, return None while play goes on, LAST_MOVER_WINS, LAST_MOVER_LOSES or DRAW",
    )


def _slip_in_result(answer: object, has_turn: bool) -> str | None:
    def either(with_turn: str, without: str) -> str:
        return with_turn if has_turn else f"{without} `def turn(p):`, returning 1 or 2"

    match answer:
        case bool():
            win = "FIRST_WINS" if has_turn else "LAST_MOVER_WINS"
            return f"that does not say who has won; write `return {win} if … else None`"
        case Chance():
            return "return None here, and `by_chance(…)` from `moves`"
        case tuple() | list():
            return either("payoffs are two numbers, the first player's and the second's", "payoffs need")
        case Real() | Decimal():
            return either(
                "a score must lie between -2^63 and 2^63", "a score is the first player's, so it needs"
            )
        case Result():
            return either(
                "with `turn`, a player may move twice, so name the winner", "to tell the players apart, add"
            )
        case str() if answer in Result.__members__:
            return f"write {answer} without quotes"
    return None


def estimate(answer: object, has_turn: bool) -> str:
    score = _score(answer)
    if score is None:
        whose = "the first player" if has_turn else "the player to move"
        raise Fault(
            f"`evaluate` returned {describe(answer)}",
            f"return one number between -2^63 and 2^63, which is higher the better it looks for {whose}",
        )
    return score


def player(answer: object, _has_turn: bool) -> int:
    if isinstance(answer, Integral) and not isinstance(answer, bool) and int(answer) in (1, 2):
        return int(answer)
    raise Fault(
        f"`turn` returned {describe(answer)}",
        "return 1 for the first player or 2 for the second, also where there is no move left",
    )


def label(answer: object, _has_turn: bool) -> str | None:
    if isinstance(answer, Picture):
        raise Fault("`label` returned a picture", "name the function `picture`")
    return None if answer is None else str(answer)


def picture(answer: object, _has_turn: bool) -> tuple[Sequence[int] | None, Sequence[str] | None]:
    if answer is None:
        return None, None
    if not isinstance(answer, Picture):
        raise Fault(
            f"`picture` returned {describe(answer)}",
            'return `draw_piles([3, 7])`, `draw_board(["X.O", "..."])` or None',
        )
    return answer.piles, answer.rows


def _number(value: object) -> str | None:
    """A float stands for the decimal that it prints as."""
    if isinstance(value, bool):
        return None
    if isinstance(value, Rational):
        return f"{value.numerator}/{value.denominator}"
    return str(value) if isinstance(value, Real | Decimal) and Decimal(str(value)).is_finite() else None


def _score(value: object) -> str | None:
    number = _number(value)
    return number if number is not None and -(2**63) <= value < 2**63 else None  # type: ignore[operator]
