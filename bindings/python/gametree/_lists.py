"""A tree of lists, tuples and dicts, as the text that the command takes."""

import json
from collections.abc import Iterator, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

from ._errors import InputError, LimitError
from ._faults import describe

# The command's limit. Lists that hold one list many times could otherwise fill the memory.
_MOST_VALUES = 10_000_000


def as_text(tree: object) -> str:
    """It does not recurse, as a tree can be 100,000 deep."""
    pieces: list[str] = []
    # For each open container: its members to come, its closing bracket, and whether its key may be ignored.
    inside: dict[int, tuple[Iterator[tuple[str, Any]], str, bool]] = {0: (iter([("", tree)]), "", False)}
    values = 0
    while inside:
        members, closing, is_extra = next(reversed(inside.values()))
        member = next(members, None)
        if member is None:
            inside.popitem()
            pieces.append(closing)
            continue
        if (values := values + 1) > _MOST_VALUES:
            raise LimitError(
                f"the game passes the limit of {_MOST_VALUES:,} values and brackets in a typed tree\n"
                "hint: name the nodes that are shared, as in {'a': ['b', 'b'], 'b': [1, 2]}"
            )
        key, node = member
        if pieces and pieces[-1] not in ("[", "(", "{"):
            pieces.append(",")
        pieces.append(key)
        is_extra = key != '"children":' and (is_extra or bool(key))
        node = node.tolist() if hasattr(node, "tolist") and not isinstance(node, Real) else node
        if id(node) in inside:
            if not is_extra:
                raise InputError(
                    "a list of this tree holds itself\nhint: for a game with cycles, give a graph"
                )
            pieces.append("null")
        elif isinstance(node, Mapping):
            inside[id(node)] = (_entries(node), "}", is_extra)
            pieces.append("{")
        elif isinstance(node, list | tuple):
            opening, closing = "[]" if isinstance(node, list) else "()"
            inside[id(node)] = (_members(node), closing, is_extra)
            pieces.append(opening)
        else:
            pieces.append(_extra(node) if is_extra or key else _atom(node))
    return "".join(pieces)


def _members(node: list[Any] | tuple[Any, ...]) -> Iterator[tuple[str, Any]]:
    # It keeps `node` alive, so that no other value gets its id.
    for member in node:
        yield "", member


def _entries(node: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in node.items():
        if not (isinstance(key, str) or _is_number(key)):
            raise InputError(f"a node cannot be called {describe(key)}\nhint: use strings or numbers as keys")
        yield f"{_atom(key)}:", value


def _is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _atom(value: object) -> str:
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if _is_number(value):
        return str(value)
    raise InputError(
        f"a tree cannot have {describe(value)} as a leaf or a payoff\n"
        "hint: a node is a list, and a leaf is a number or a tuple of payoffs, as in [[3, 12], [2, 4]]"
    )


def _extra(value: object) -> str:
    """A value under a key that may be ignored, such as a node's board. Where it matters, it is refused later."""
    if value is None or isinstance(value, bool):
        return str(value)
    return _atom(value) if isinstance(value, str) or _is_number(value) else type(value).__name__
