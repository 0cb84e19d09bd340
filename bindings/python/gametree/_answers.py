"""Reads the values that the native code does not know by itself. What they mean is decided there."""

from collections.abc import Iterable, Mapping, MappingView, Sequence
from collections.abc import Set as AbstractSet
from decimal import Decimal
from numbers import Integral, Rational, Real
from typing import Any

from ._faults import describe
from ._library import Chance, Picture
from ._native import Positions

__all__ = ["describe", "plain_collection", "text", "value_type"]


def value_type(value: object) -> tuple[str, object]:
    """The name of a native `ValueType`, and its content. A float stands for the decimal that it prints as."""
    match value:
        case bool():
            return "flag", None
        case Integral() if -(2**63) <= int(value) < 2**63:
            return "integer", int(value)
        case Rational():
            return "number", f"{value.numerator}/{value.denominator}"
        case Real() | Decimal():
            return "number", str(value)
        case Chance():
            return "chance", None
        case Picture():
            return ("piles", value.piles) if value.rows is None else ("board", value.rows)
        case str() | bytes():
            return "other", None
        case Sequence():
            return "list", len(value)
    return "collection" if isinstance(value, Iterable) else "other", None


def plain_collection(value: Any, positions: Positions, start: object) -> Iterable[object]:
    """The items as a list, a dict or an iterator."""
    if isinstance(value, Chance):
        return [value.outcomes]
    if isinstance(value, Mapping):
        return dict(value.items())
    if isinstance(value, AbstractSet) and not isinstance(value, MappingView):
        return sorted(value, key=lambda target: positions.spell(target, start))
    return (item for item in value)


def text(value: object) -> str | None:
    return None if isinstance(value, Picture) else str(value)
