"""Nested lists as the text that the command takes."""

from collections.abc import Iterator
from decimal import Decimal
from numbers import Real
from typing import Any

from ._errors import InputError
from ._faults import describe

_END = object()


def as_text(tree: list[Any]) -> str:
    """It does not recurse, as a tree can be 100,000 deep."""
    pieces = ["["]
    inside: dict[int, Iterator[object]] = {id(tree): iter(tree)}
    while inside:
        node = next(next(reversed(inside.values())), _END)
        if node is _END:
            inside.popitem()
            pieces.append("]")
            continue
        if pieces[-1] != "[":
            pieces.append(",")
        if not isinstance(node, list):
            pieces.append(f"({','.join(map(_number, node))})" if isinstance(node, tuple) else _number(node))
        elif id(node) in inside:
            raise InputError("a list of this tree holds itself\nhint: for a game with cycles, give a graph")
        else:
            inside[id(node)] = iter(node)
            pieces.append("[")
    return "".join(pieces)


def _number(leaf: object) -> str:
    is_number = isinstance(leaf, Real | Decimal) and not isinstance(leaf, bool)
    if is_number or (isinstance(leaf, str) and leaf and not set(leaf) & set("[](),;#\n")):
        return str(leaf)
    raise InputError(
        f"a tree cannot have {describe(leaf)} as a leaf or a payoff\n"
        "hint: a node is a list, and a leaf is a number or a tuple of payoffs, as in [[3, 12], [2, 4]]"
    )
