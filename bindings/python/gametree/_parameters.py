"""The parameters of rules in Python. As in a `.star` file, the default decides what one takes."""

import re
import sys
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from ._errors import Fault
from ._faults import describe

T = TypeVar("T")

MODULE_PREFIX = "gametree_rules_"


@dataclass(frozen=True)
class Parameter:
    """A parameter of the start or of the rules."""

    name: str
    of_start: bool
    kind: str
    value: object
    """The default, with a list for any collection."""
    collection: type = list
    """The type in which a list from the user arrives."""

    @classmethod
    def with_default(cls, name: str, of_start: bool, default: object) -> "Parameter | None":
        """The parameter, if a command line can spell such a value."""
        if default is None or _is_number(default):
            return cls(name, of_start, "number", default)
        if type(default) in (bool, str):
            return cls(name, of_start, "flag" if isinstance(default, bool) else "text", default)
        if not isinstance(default, list | tuple | range | set | frozenset):
            return None
        is_words = bool(default) and all(isinstance(member, str) for member in default)
        if not is_words and not all(map(_is_number, default)):
            return None
        members = sorted(default) if isinstance(default, set | frozenset) else list(default)
        if type(default) not in (list, tuple, range, set, frozenset):
            return None
        collection = list if isinstance(default, range) else type(default)
        return cls(name, of_start, "words" if is_words else "numbers", members, collection)

    def as_declared(self, given: object) -> object:
        """The user's value in the type of the default."""
        return self.collection(given) if isinstance(given, list) else given


@dataclass
class Declarations:
    """What a file declares while its top level runs, and the values that it gets."""

    given: Mapping[str, object]
    found: dict[str, Parameter] = field(default_factory=dict)


DECLARATIONS: ContextVar[Declarations | None] = ContextVar("declarations", default=None)


def param(name: str, default: T) -> T:
    """At the top level of a rule file, declares a parameter of the rules and returns its value.

    Where gametree is not running the file, as under `python game.py`, the value is the default.
    """
    declarations = DECLARATIONS.get()
    if declarations is None:
        if sys._getframe(1).f_globals.get("__name__", "").startswith(MODULE_PREFIX):
            raise Fault(
                "`param` works only at the top level of the file",
                "move the line out of the function; the function can still use the variable",
            )
        return default
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w-]*", name):
        raise Fault(
            f"`{name}` cannot be the name of a parameter",
            'use letters, digits and `_`, as in `goal = param("goal", 77)`',
        )
    declared = Parameter.with_default(name, False, default)
    if declared is None:
        raise Fault(
            f"the default of `{name}` cannot be {describe(default)}",
            "use a whole number, a string, True, False, or a list of whole numbers or of strings",
        )
    if declarations.found.setdefault(name, declared).value != declared.value:
        raise Fault(
            f"the parameter `{name}` has two different defaults",
            "declare it once, and use the variable from then on",
        )
    return cast(T, declared.as_declared(declarations.given[name])) if name in declarations.given else default


def _is_number(value: Any) -> bool:
    return type(value) is int and -(2**63) <= value < 2**63
