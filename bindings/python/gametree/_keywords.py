"""From Python's keywords to the words of a request."""

import difflib
import os
import textwrap
from collections.abc import Callable, Collection, Iterable, Mapping
from collections.abc import Set as AbstractSet
from typing import Any, TypeVar

from . import _native
from ._errors import InputError

F = TypeVar("F", bound=Callable[..., object])
Option = tuple[str, str | None]


def keyword(name: str) -> str:
    return "from_" if name == "from" else name.replace("-", "_")


def options(command: str, given: Mapping[str, Any]) -> list[Option]:
    """`None` leaves an option out, and so does `False`."""
    declared = {keyword(name): (name, takes, repeats) for name, takes, repeats, _ in _native.options(command)}
    del declared["format"]
    words: list[Option] = []
    for key, value in given.items():
        if key not in declared:
            raise _unknown_option(command, key, declared)
        name, takes, repeats = declared[key]
        if value is None or value is False:
            continue
        if takes == "nothing":
            if value not in (0, 1):
                raise InputError(f"{key}={value!r} is neither True nor False")
            words.extend([(name, None)] if value else [])
        elif value is True:
            raise InputError(f"{key}= needs a value, not True")
        else:
            words.extend((name, text) for text in _values(name, value, repeats))
    return words


def _values(name: str, value: Any, repeats: bool) -> list[str]:
    if isinstance(value, str | os.PathLike):
        return [os.fsdecode(value)]
    if name == "from" or (name == "collapse" and isinstance(value, tuple)):
        return [spelling(value)]
    if isinstance(value, Mapping):
        return [f"{spelling(node)}={text}" for node, text in value.items()]
    if not isinstance(value, Iterable):
        return [str(value)]
    items = list(_in_order(value))
    texts = [os.fsdecode(each) if isinstance(each, os.PathLike) else spelling(each) for each in items]
    # A list is one play, unless its items are whole plays themselves.
    if name == "line" and not any(isinstance(each, str) and " > " in each for each in items):
        return [" > ".join(texts)]
    return texts if repeats else [",".join(texts)]


def spelling(position: object) -> str:
    """A string is taken to be a spelling already."""
    return position if isinstance(position, str) else _native.Positions().spell(position, position)


def _unknown_option(command: str, key: str, known: Collection[str]) -> InputError:
    hints = [f"did you mean `{near}`?" for near in difflib.get_close_matches(key, known, n=1)]
    if key == "format":
        hints = ['a result has every format: use its `save("name.csv")` or `export("csv")`']
    hints.append(f"choose from: {', '.join(known)}")
    if command != "games":
        hints.append('a parameter of the game goes where that is made, as in Game("nim", piles=(3, 5))')
    return InputError("\nhint: ".join([f"unknown option of `{command}`: `{key}`", *hints]))


def parameters(name: str, value: object) -> list[str]:
    """`name=value`, as on the command line. A list of lists gives the parameter several times."""
    if (
        isinstance(value, list | tuple)
        and value
        and all(isinstance(each, list | tuple | set) for each in value)
    ):
        return [_parameter(name, each) for each in value]
    return [_parameter(name, value)]


def _parameter(name: str, value: object) -> str:
    if isinstance(value, range) and value.step != 1:
        value = list(value)
    members = _in_order(value) if isinstance(value, Iterable) and not isinstance(value, str | range) else None
    if members is None:
        return f"{name}={_member(name, value)}"
    texts = [_member(name, member) for member in members]
    if not texts or any("," in text for text in texts):
        fault = "has a member with a comma in it" if texts else "is empty"
        raise InputError(f"{name}={value!r} {fault}\nhint: give one or more numbers, ranges or words")
    return f"{name}={','.join(texts)}"


def _member(name: str, value: object) -> str:
    if isinstance(value, range):
        if not value or value.step != 1:
            fault = "has a step" if value else "is empty"
            raise InputError(f"{value} in `{name}` {fault}\nhint: give a range such as range(1, 70)")
        return f"{value[0]}..{value[-1]}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _in_order(members: Iterable[Any]) -> list[Any]:
    return (
        sorted(members, key=lambda each: (len(str(each)), str(each)))
        if isinstance(members, AbstractSet)
        else list(members)
    )


def listing_options(command: str) -> Callable[[F], F]:
    """Ends a method's docstring with the options that the command declares."""

    def add(method: F) -> F:
        lines = [
            f"{keyword(name)}: {text}" for name, _, _, text in _native.options(command) if name != "format"
        ]
        listed = "Options:\n" + textwrap.indent("\n".join(lines), "    ")
        first, _, rest = (method.__doc__ or "").partition("\n")
        method.__doc__ = "\n\n".join(filter(None, [first, textwrap.dedent(rest).strip(), listed]))
        return method

    return add
