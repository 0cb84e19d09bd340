"""The values in positions that are not whole numbers, strings or tuples."""

import copy
import dataclasses
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Hashable
from enum import Enum
from numbers import Number
from typing import Any

from ._errors import Fault
from ._faults import describe
from ._library import Chance
from ._native import PARTS, Positions

_MOST_VALUES = 10_000
_DEEPEST = 100
_ATOMS = frozenset([int, str, type(None)])
_COPIED = 2

Kept = tuple[int, int, int | None]
"""An object's number, how many values it holds, and the maker of its copies if it can be changed."""


class Objects:
    """Gives equal objects one number. The native code reads the first three attributes."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.unchangeable: defaultdict[type, dict[object, Kept]] = defaultdict(dict)
        self.makers: list[Callable[[Any], Any]] = [list, set, _copied]
        self._by_content: dict[object, Kept] = {}
        self._makers_of_tuples: dict[type, int] = {}
        self._spellings: dict[int, str] = {}
        self._times_spelt: Counter[str] = Counter()

    def keep(self, value: Any) -> Kept | None:
        """`None` if the value has a `plain` form."""
        kind = type(value)
        if kind is frozenset:
            size = 1 + len(value) if _ATOMS.issuperset(map(type, value)) else _Content(value).size
            return self.unchangeable[kind].setdefault(value, self._add(value, size, None))
        if _is_named_tuple(value) or _is_array_scalar(value):
            return None
        content = _Content(value)
        kept = self._by_content.get(content.key)
        if kept is None and content.can_change:
            value = _copied(value)
            kept = self._by_content[_Content(value).key] = self._add(value, content.size, _COPIED)
        elif kept is None:
            kept = self._by_content[content.key] = self._add(value, content.size, None)
            if isinstance(value, Hashable):
                self.unchangeable[kind][value] = kept
        return kept

    def plain(self, value: Any) -> tuple[object, int | None]:
        """The value as a built-in type, and the maker that turns that back."""
        if not _is_named_tuple(value):
            return value.item(), None
        maker = self._makers_of_tuples.setdefault(type(value), len(self.makers))
        if maker == len(self.makers):
            self.makers.append(type(value)._make)
        return tuple(value), maker

    def spelling(self, number: int, positions: Positions) -> str:
        """Where different objects look alike, the later ones are numbered."""
        if number not in self._spellings:
            text = _spelt(self.values[number], lambda member: positions.spell((member,), None)[1:-2])
            self._times_spelt[text] += 1
            times = self._times_spelt[text]
            self._spellings[number] = text if times == 1 else f"{text}#{times}"
        return self._spellings[number]

    def _add(self, value: object, size: int, copier: int | None) -> Kept:
        self.values.append(value)
        return len(self.values) - 1, size, copier


class _Content:
    """A value as a key, which is equal for equal contents in equal types."""

    def __init__(self, value: object) -> None:
        self.size = 1
        self.can_change = False
        self.key = self._of(value, 0)

    def _of(self, value: Any, depth: int) -> object:
        kind = type(value)
        if kind in _ATOMS:
            return value
        if kind is Chance:
            raise Fault(
                "a position cannot hold `by_chance(…)`",
                "`moves` returns it as its whole answer; let the player move to a position in which chance moves",
            )
        members = _members(value)
        if members is None:
            if not isinstance(value, Hashable):
                raise Fault(
                    f"a position cannot hold {describe(value)}",
                    "use lists, sets, dicts, dataclasses or anything hashable",
                )
            self.can_change |= _is_changeable_object(value)
            return kind, value
        self.size += len(members)
        if self.size > _MOST_VALUES or depth >= _DEEPEST:
            raise Fault(
                f"a position passes the limit of {_MOST_VALUES:,} values, or {_DEEPEST} inside one another",
                "keep in a position only what matters for the rest of the game, and end the game in `result`",
                is_limit=True,
            )
        self.can_change |= not (isinstance(value, tuple | frozenset) or _is_frozen_dataclass(value))
        if not _ATOMS.issuperset(map(type, members)):
            members = [self._of(member, depth + 1) for member in members]
        is_unordered = isinstance(value, set | frozenset | dict) and not isinstance(value, OrderedDict)
        return kind, frozenset(members) if is_unordered else tuple(members)


def _members(value: Any) -> Any:
    """What a value is compared by, or `None` if it knows that itself."""
    if isinstance(value, tuple | list | set | frozenset | deque | bytearray):
        return value
    if isinstance(value, dict):
        return value.items()
    if dataclasses.is_dataclass(type(value)):
        return [getattr(value, field.name) for field in dataclasses.fields(value) if field.compare]
    if isinstance(value, Hashable):
        return None
    if hasattr(value, "tolist"):
        return [value.tolist()]
    return [vars(value)] if hasattr(value, "__dict__") else None


def _copied(value: Any) -> Any:
    """A copy that shares nothing changeable, but for objects that are equal only to themselves."""
    kind = type(value)
    if kind in _ATOMS or kind is frozenset:
        return value
    if kind in (list, tuple):
        return kind(map(_copied, value))
    if _is_named_tuple(value):
        return kind._make(map(_copied, value))
    if isinstance(value, set | dict):
        twin = copy.copy(value)
        for key, member in value.items() if isinstance(value, dict) else ():
            twin[key] = _copied(member)  # type: ignore[index]
        return twin
    if dataclasses.is_dataclass(kind):
        twin = copy.copy(value)
        for field in dataclasses.fields(value):
            if field.compare:
                object.__setattr__(twin, field.name, _copied(getattr(value, field.name)))
        return twin
    if not isinstance(value, Hashable):
        return copy.deepcopy(value)
    deep = copy.deepcopy(value) if _is_changeable_object(value) else value
    return deep if deep == value else value


def _spelt(value: Any, spell: Callable[[object], str]) -> str:
    def in_order(texts: Any) -> str:
        return ",".join(
            sorted(texts, key=lambda text: (len(text) if text[0].isdigit() else _MOST_VALUES, text))
        )

    if isinstance(value, Enum):
        return str(value.name)
    if isinstance(value, frozenset | set):
        return "{" + in_order(map(spell, value)) + "}"
    if isinstance(value, dict):
        return "{" + (in_order(f"{spell(key)}:{spell(member)}" for key, member in value.items()) or ":") + "}"
    if isinstance(value, Number):
        return str(value)
    members = _members(value)
    if members is not None:
        return f"{type(value).__name__}({','.join(map(spell, members))})"
    text = " ".join(repr(value).split())
    # An address differs from run to run, and `>` parts the moves of a line.
    return getattr(value, "__name__", type(value).__name__) if ">" in text else text


def in_types_of(value: Any, example: Any) -> Any:
    """A position that was typed has only tuples. It gets lists and named tuples where the example has them."""
    if _has_parts(example):
        return in_types_of(value, example[-1])
    if _has_parts(value):
        return (PARTS, *(in_types_of(part, example) for part in value[1:]))
    if not isinstance(value, tuple) or not isinstance(example, tuple | list):
        return value
    likes = [*example, *example[-1:] * len(value), *[None] * len(value)]
    members = [in_types_of(member, like) for member, like in zip(value, likes, strict=False)]
    if _is_named_tuple(example) and len(example) == len(members):
        return type(example)._make(members)  # type: ignore[union-attr]
    return members if isinstance(example, list) else tuple(members)


def _has_parts(value: object) -> bool:
    return isinstance(value, tuple) and value[:1] == (PARTS,)


def _is_named_tuple(value: object) -> bool:
    return isinstance(value, tuple) and hasattr(value, "_make")


def _is_array_scalar(value: Any) -> bool:
    """NumPy's numbers and strings, which are equal to Python's own."""
    return (
        type(value).__module__ == "numpy"
        and getattr(value, "shape", None) == ()
        and type(value.item()) in (int, bool, str)
    )


def _is_frozen_dataclass(value: Any) -> bool:
    return dataclasses.is_dataclass(type(value)) and bool(value.__dataclass_params__.frozen)


def _is_changeable_object(value: object) -> bool:
    """An object of the user's own class, which is compared by its contents."""
    has_state = hasattr(value, "__dict__") or bool(getattr(value, "__slots__", ()))
    return (
        has_state and type(value).__eq__ is not object.__eq__ and not isinstance(value, Enum | Number | type)
    )
