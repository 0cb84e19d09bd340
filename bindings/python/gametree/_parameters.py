"""The parameters of rules in Python. As in a `.star` file, the default decides what one takes."""

import sys
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from ._errors import Fault
from ._faults import describe
from ._native import Parameters

T = TypeVar("T")

MODULE_PREFIX = "gametree_rules_"


def plain_default(default: Any) -> tuple[object, str | None]:
    """The default as `Parameters` takes it, or else its description: a command line cannot give such a value."""
    if default is None or type(default) in (bool, str) or _is_number(default):
        return default, None
    if type(default) in (list, tuple, range, set, frozenset) and (
        all(map(_is_number, default)) or all(isinstance(member, str) for member in default)
    ):
        return sorted(default) if isinstance(default, set | frozenset) else list(default), None
    return None, describe(default)


def in_type_of(default: object, given: object) -> object:
    """A list from the user arrives in the type of the default."""
    is_converted = isinstance(given, list) and type(default) in (tuple, set, frozenset)
    return cast(Any, type(default))(given) if is_converted else given


@dataclass
class Declarations:
    """What a file declares while its top level runs, and the values that it gets."""

    given: Mapping[str, object]
    found: Parameters = field(default_factory=Parameters)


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
    declarations.found.of_rules(name, *plain_default(default))
    return cast(T, in_type_of(default, declarations.given[name])) if name in declarations.given else default


def _is_number(value: Any) -> bool:
    return type(value) is int and -(2**63) <= value < 2**63
